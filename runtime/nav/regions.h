/* Which open cells can reach each other. A region is a connected part of one chunk, and an island is a
 * connected set of regions. No move cuts a corner, so only cells that share a side are neighbours. */
#pragma once
#include "runtime/nav/area.h"

enum {
  KILN_ANY_ISLAND = -1
};

/* Borrows `open`, the rows of the area, which are all closed at first. */
KilnRegions *kiln_regions_new(const KilnBitGrid *open, KilnNavLayout layout);
void kiln_regions_free(KilnRegions *regions);

/* `chunks` (int) are those whose cells changed. */
void kiln_regions_update(KilnRegions *regions, const GArray *chunks);

/* The cell is open. The number holds until the next update. */
int kiln_regions_get_island(const KilnRegions *regions, KilnCell cell);

gboolean kiln_regions_chunk_has_island(const KilnRegions *regions, int chunk, int island);

/* The island's cells in one row of a chunk, counted from the chunk's south. */
guint64 kiln_regions_get_island_row(const KilnRegions *regions, int chunk, int row, int island);
