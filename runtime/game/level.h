/* A game loaded for playing or looking at. The player, the editor's Play and `kiln render` all load this way.
 */
#pragma once
#include "runtime/game/record.h"
#include "runtime/render/scene.h"

typedef struct {
  KilnVfs *vfs;
  KilnProblems *problems;
  const char *map_path; /* With `seed`, for a new game. */
  guint64 seed;
  const char *save_file, *replay_file; /* Either takes the place of those two. */
  guint n_threads;
} KilnLevelDesc;

typedef struct {
  KilnVfs *vfs;
  KilnProblems *problems;
  KilnLoadedMap *map;      /* The one that it starts on. */
  KilnWorld *world;        /* Not yet started, unless it was restored. */
  KilnRecord *replay;      /* How it starts; and for a replay, what is still to happen. */
  const char *replay_file; /* Interned; NULL unless it is a replay. */

  /* An editor may set these before the level starts. */
  gsize timeline_bytes;   /* Memory for going back in time; with 0 it cannot. */
  KilnDebugger *debugger; /* Owned, or NULL. */
} KilnLevel;

/* The map that mod.json names, or else the first in the stack. */
char *kiln_level_dup_start_map(KilnVfs *vfs, GError **error);

/* Both may run on any thread. The second starts a new game. */
KilnLevel *kiln_level_open(const KilnLevelDesc *desc, GError **error);
KilnLevel *kiln_level_load(KilnVfs *vfs, const char *map_path, guint64 seed, KilnProblems *problems,
                           GError **error);
void kiln_level_free(KilnLevel *level);

/* A scene of the map that has no visuals yet. It borrows the map, which supplies the rest of `desc`. */
KilnScene *kiln_loaded_map_new_scene(const KilnLoadedMap *map, KilnSceneDesc desc);

/* The same, for one of the level's maps. */
KilnScene *kiln_level_new_scene(const KilnLevel *level, const KilnLoadedMap *map, KilnAssets *assets);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnLevel, kiln_level_free)
