/* Traces occlusion and lamp light into a map's ground and static scenery. */
#pragma once
#include "editor/project/progress.h"
#include "shared/formats/baked-light.h"

typedef struct {
  KilnVfs *vfs;
  const char *map_path;
  KilnProblems *problems; /* Gets the flaws found while loading the map. */
  guint n_threads;        /* 0 means one for each processor. The result does not depend on it. */
  KilnProgress progress;
  const gint *is_cancelled; /* Atomic, and may be NULL. Once it is set, the bake soon fails. */
} KilnBakeDesc;

/* The bytes of the map's .kbake. May run on any thread. */
GBytes *kiln_bake(const KilnBakeDesc *desc, GError **error);

/* Reports a map's bake if it is damaged or out of date. */
void kiln_bake_check(KilnVfs *vfs, const char *map_path, KilnProblems *problems);
