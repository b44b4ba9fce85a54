/* The indexes of the current map in a running world. All follow from the entities, apart from what has been
 * explored and the tiles. */
#pragma once
#include "runtime/base/jobs.h"
#include "runtime/nav/nav.h"
#include "runtime/sim/grid.h"
#include "runtime/sim/sight.h"

/* How many entities each player has in one cell of the places grid. */
typedef struct {
  guint counts[KILN_MAX_PLAYERS + 1];
  guint players; /* A bit for each count above 0. */
} KilnCensus;

typedef struct {
  const KilnTerrain *terrain;
  KilnPoint size;
  KilnWaters *waters;

  KilnGrid grids[KILN_N_GRIDS];
  KilnCensus *census;
  KilnSight *sight;
  KilnNav *nav;
  KilnLiveTiles *tiles;

  double watch_reach; /* The widest that a watch has been, and the players that any has been for. */
  guint watched_players;
} KilnSpace;

/* Builds the space of the world's map, and enters every entity into it. */
void kiln_world_open_space(KilnWorld *world);
void kiln_world_close_space(KilnWorld *world);

/* Keeps the places grid and its census. A NULL `at` takes the entity out. */
void kiln_space_place(KilnWorld *world, KilnEntity *entity, const KilnPoint *at);

KilnPoint kiln_space_clamp(const KilnSpace *space, KilnPoint point);
