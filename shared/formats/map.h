/* A map's XML: its surroundings, its stored camera and the entities placed on it. */
#pragma once
#include "shared/base/limits.h"
#include "shared/formats/map-terrain.h"

/* The "kiln" attribute of <Scenario>. */
#define KILN_MAP_FORMAT 1

typedef struct {
  vec3s sun_direction; /* The way the light travels. */
  vec3s sun_colour, ambient_colour, fog_colour;
  float sun_rotation;
  float fog_density;      /* Per metre. */
  float fog_transparency; /* The share of a surface's colour that no depth of fog hides. */
  KilnReference sky;      /* A folder of sky-box faces; without one the sky is computed. */
  gboolean has_water;
  float water_height, water_murkiness;
  vec3s water_colour, water_tint;
  vec3s player_colours[KILN_MAX_PLAYERS + 1]; /* Player 0 is nature. */
} KilnEnvironment;

typedef struct {
  vec3s eye;
  float yaw, pitch; /* Radians; pitch is downwards. */
} KilnCamera;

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
} KilnPlacement;

/* Fails unless `xml` is a map that this Kiln can read. */
gboolean kiln_map_check_format(const KilnXml *xml, GError **error);
KilnXml *kiln_map_load(KilnVfs *vfs, const char *path, GError **error);

/* Paths of every map in the stack, sorted. */
GPtrArray *kiln_map_list(KilnVfs *vfs);
gboolean kiln_path_is_map(const char *path);

/* Plain daylight and the usual player colours. */
KilnEnvironment kiln_environment_default(void);
KilnEnvironment kiln_map_read_environment(KilnVfs *vfs, const KilnXml *map, KilnProblems *problems);

/* A map that stores no camera is seen from above its middle. */
KilnCamera kiln_map_read_camera(const KilnXml *map, const KilnTerrain *terrain, KilnProblems *problems);

KilnNode kiln_map_get_entities(const KilnXml *map);

/* 0 unless `node` is an <Entity> with a usable uid. */
guint32 kiln_map_read_id(const KilnXml *map, KilnNode node);
KilnPlacement kiln_map_read_placement(const KilnXml *map, KilnNode node, KilnProblems *problems);
