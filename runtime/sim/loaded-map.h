/* A map read for playing. It never changes, so any thread may hold a reference. */
#pragma once
#include "shared/formats/camera-path.h"

typedef struct {
  const char *path; /* Interned. */
  KilnXml *xml;     /* For the simulation's thread alone. */
  KilnTerrain *terrain;
  KilnEnvironment environment;
  KilnCamera camera;
  GPtrArray *camera_paths; /* KilnCameraPath. */
  GPtrArray *tile_layers;  /* KilnTileLayer. */
} KilnLoadedMap;

/* `path` is a map, or a random-map script, which is run with `seed`. */
KilnLoadedMap *kiln_loaded_map_new(KilnVfs *vfs, const char *path, guint64 seed, KilnProblems *problems,
                                   GError **error);
KilnLoadedMap *kiln_loaded_map_ref(KilnLoadedMap *map);
void kiln_loaded_map_unref(KilnLoadedMap *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnLoadedMap, kiln_loaded_map_unref)
