/* A map's <Paths>: flights of the camera. The eye and the target each glide through the nodes that have one.
 */
#pragma once
#include "shared/formats/map.h"

#define KILN_MOST_NODE_SECONDS 3600.0

typedef struct {
  KilnNode node;
  double seconds; /* Since the path began, at its timescale. */
  gboolean has_eye, has_target;
  vec3s eye, target;
} KilnPathNode;

typedef struct {
  const char *name; /* Interned. */
  KilnNode node;
  double timescale;
  GArray *nodes; /* KilnPathNode. */
} KilnCameraPath;

/* The KilnCameraPath of a map, in its order. */
GPtrArray *kiln_map_read_camera_paths(const KilnXml *map, KilnProblems *problems);

/* NULL if none has that name. */
const KilnCameraPath *kiln_camera_paths_find(const GPtrArray *paths, const char *name);

double kiln_camera_path_get_seconds(const KilnCameraPath *path);

/* FALSE for a path with no eye. One with no target looks the way it flies. */
gboolean kiln_camera_path_locate(const KilnCameraPath *path, double seconds, vec3s *eye, vec3s *target);
gboolean kiln_camera_path_get_camera(const KilnCameraPath *path, double seconds, KilnCamera *camera);
