/* The samples of a terrain file on which the two sides of a merge disagree. */
#pragma once
#include "editor/document/history.h"
#include "shared/formats/both-sides.h"

/* The box around them, in metres and at height 0. FALSE unless both sides fit the terrain. */
gboolean kiln_dispute_measure(const KilnTerrain *terrain, const KilnTerrainConflict *conflict,
                              KilnBox *region);

/* Their side goes on those samples alone. Ours leaves the terrain as it is. */
gboolean kiln_dispute_settle(KilnTransaction *transaction, KilnDocument *map,
                             const KilnTerrainConflict *conflict, KilnMergeSide side, GError **error);
