/* A map read for playing. It never changes, so any thread may hold a reference. */
#pragma once
#include "shared/formats/camera-path.h"
#include "shared/formats/players.h"

/* Its tile layers as a game has changed them. */
typedef struct KilnLiveTiles KilnLiveTiles;

typedef struct {
  const char *path; /* Interned. */
  KilnXml *xml;     /* For the simulation's thread alone. */
  KilnTerrain *terrain;
  KilnEnvironment environment;
  GPtrArray *camera_paths; /* KilnCameraPath. */
  GPtrArray *tile_layers;  /* KilnTileLayer. */
  GHashTable *tile_sets;   /* The interned path of each that they use to its KilnTileSet, or to NULL. */
  KilnCamera camera;       /* The map's own. */
  KilnCamera start_camera; /* Player 1's, or else the same. */
  KilnPlayers players;
} KilnLoadedMap;

/* `path` is a map, or a random-map script, which is run with `seed`. */
KilnLoadedMap *kiln_loaded_map_new(KilnVfs *vfs, const char *path, guint64 seed, KilnProblems *problems,
                                   GError **error);
KilnLoadedMap *kiln_loaded_map_ref(KilnLoadedMap *map);
void kiln_loaded_map_unref(KilnLoadedMap *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnLoadedMap, kiln_loaded_map_unref)
