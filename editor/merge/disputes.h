/* The samples of a terrain file on which the two sides of a merge disagree. */
#pragma once
#include "editor/document/history.h"
#include "shared/formats/both-sides.h"

/* Each array has a member for each KilnMergeSide. The rest is known only if both sides fit the terrain. */
typedef struct {
  gboolean fits[2];
  KilnBox region;  /* Around the samples, in metres and at height 0. */
  double means[2]; /* Metres of height, or the share that is painted or cut. NAN if a .pmp's heights agree. */
} KilnDispute;

KilnDispute kiln_dispute_measure(const KilnTerrain *terrain, const KilnTerrainConflict *conflict);

/* Their side goes on those samples alone. Ours leaves the terrain as it is. A side that does not fit fails.
 */
gboolean kiln_dispute_settle(KilnTransaction *transaction, KilnDocument *map,
                             const KilnTerrainConflict *conflict, KilnMergeSide side, GError **error);
