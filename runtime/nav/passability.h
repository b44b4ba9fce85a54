/* Passability classes, from simulation/data/pathfinder.xml: where each kind of mover may stand. */
#pragma once
#include "shared/base/problems.h"
#include "shared/vfs/vfs.h"

#define KILN_PASSABILITY_FILE "simulation/data/pathfinder.xml"

/* Files here have the same format and are read after it, so that several mods can each add classes. */
#define KILN_PASSABILITY_FOLDER "simulation/data/passability/"

typedef struct {
  const char *name;                        /* Interned. */
  double max_slope;                        /* Rise over run. */
  double min_water_depth, max_water_depth; /* Metres; dry land has depth 0. */
  double clearance;                        /* Metres kept from whatever is impassable. */
  gboolean heeds_obstacles;
  gboolean heeds_doors; /* Obstructions that do not block the paths of other classes. */
} KilnPassability;

typedef struct {
  double cell_size; /* Metres. */
  GArray *classes;  /* KilnPassability. The first is always "default". */
} KilnPassabilities;

/* Never NULL: what is missing or broken takes a default, and what is broken is reported. */
KilnPassabilities *kiln_passabilities_load(KilnVfs *vfs, KilnProblems *problems);
void kiln_passabilities_free(KilnPassabilities *passabilities);

/* The class's number, or -1. */
int kiln_passabilities_find(const KilnPassabilities *passabilities, const char *name);

gboolean kiln_passabilities_heed_doors(const KilnPassabilities *passabilities);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnPassabilities, kiln_passabilities_free)
