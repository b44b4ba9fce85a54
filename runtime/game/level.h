/* A map loaded for playing or looking at. The player, the editor's Play and `kiln render` all load this way.
 */
#pragma once
#include "runtime/render/scene.h"
#include "runtime/sim/world.h"

typedef struct {
  KilnVfs *vfs;
  KilnProblems *problems;
  KilnTerrain *terrain;
  KilnEnvironment environment;
  KilnCamera camera;
  KilnWorld *world; /* Not yet started. */
} KilnLevel;

/* The map that mod.json names, or else the first in the stack. */
char *kiln_level_dup_start_map(KilnVfs *vfs, GError **error);

/* May run on any thread. */
KilnLevel *kiln_level_load(KilnVfs *vfs, const char *map_path, guint64 seed, KilnProblems *problems,
                           GError **error);
void kiln_level_free(KilnLevel *level);

/* A scene of the level that has no visuals yet. */
KilnScene *kiln_level_new_scene(const KilnLevel *level, KilnAssets *assets);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnLevel, kiln_level_free)
