/* A map's XML: its surroundings, its stored camera and the entities placed on it. */
#pragma once
#include "shared/base/versions.h"
#include "shared/formats/environment.h"
#include "shared/formats/map-terrain.h"

typedef struct {
  vec3s eye;
  float yaw, pitch; /* Radians; pitch is downwards. */
  float span;       /* Metres from the bottom of an orthographic view to its top. 0 for perspective. */
} KilnCamera;

#define KILN_LEAST_SPAN 0.5f
#define KILN_MOST_SPAN 100000.0f

#define KILN_LEAST_SCALE 0.01
#define KILN_MOST_SCALE 100.0
#define KILN_MOST_HEIGHT 10000.0

/* One <Entity>. Strings are lent by the XML. */
typedef struct {
  guint32 id;
  KilnNode node;
  const char *name; /* "" for none. */
  const char *template_name;
  KilnOrigin template_origin;
  KilnNode overrides; /* <Components>, applied on top of the template; or 0. */
  guint32 parent;     /* A uid, or 0. The position below is the map's, with or without a parent. */
  int player;
  double x, z, yaw;
  guint32 seed;
  double scale;       /* 0 stands for 1, but kiln_map_read_placement() never gives 0. */
  double height;      /* Metres above where its template would have it rest. */
  double pitch, roll; /* Radians: nose up, and then right side down. */
} KilnPlacement;

static inline double kiln_placement_get_scale(const KilnPlacement *placement)
{
  return placement->scale > 0 ? placement->scale : 1;
}

gboolean kiln_map_check_entity_count(const KilnXml *map, GError **error);
KilnXml *kiln_map_load(KilnVfs *vfs, const char *path, GError **error);

/* Paths of every map in the stack, sorted. */
GPtrArray *kiln_map_list(KilnVfs *vfs);
gboolean kiln_path_is_map(const char *path);

/* Reports a section that is there twice. */
void kiln_map_check_sections(const KilnXml *map, KilnProblems *problems);

/* A map that stores no camera is seen from above its middle. */
KilnCamera kiln_map_read_camera(const KilnXml *map, const KilnTerrain *terrain, KilnProblems *problems);

KilnNode kiln_map_get_entities(const KilnXml *map);

/* 0 unless `node` is an <Entity> with a usable uid. */
guint32 kiln_map_read_id(const KilnXml *map, KilnNode node);
KilnPlacement kiln_map_read_placement(const KilnXml *map, KilnNode node, KilnProblems *problems);
