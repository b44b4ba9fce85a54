/* Tile layers, when one branch has shifted the map. A merge has no tile sets to tell it how large the cells
 * are, so that is found from how far the tiles have gone. */
#pragma once
#include "shared/xml/xml.h"

/* Whether most of the tiles of `base` lie so many metres away in `shifted`, and fewer where they were. */
gboolean kiln_merge_have_tiles_shifted(const KilnXml *base, const KilnXml *shifted, double east,
                                       double north);

/* Moves the tiles of `other`, and then those of `base`, as `shifted` has. */
void kiln_merge_shift_tiles(KilnXml *base, const KilnXml *shifted, KilnXml *other, double east, double north);
