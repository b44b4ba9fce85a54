/* Where the tiles of a map that is being edited are in the way, worked out again only when they change. */
#pragma once
#include "editor/tools/stage.h"
#include "runtime/nav/solid-tiles.h"

/* All zeroes is an empty one. */
typedef struct {
  KilnSolidTiles *solids; /* NULL if nothing is. Only for reading. */
  guint64 signature;
} KilnTileSolids;

void kiln_tile_solids_clear(KilnTileSolids *known);

/* For those KilnTileLayer over the stage's map. TRUE if it had to look again. */
gboolean kiln_tile_solids_update(KilnTileSolids *known, KilnStage *stage, const GPtrArray *layers);
