/* New terrains made from old ones. */
#pragma once
#include "shared/terrain/terrain.h"

double kiln_terrain_shape_get_max_height(const KilnTerrainShape *shape);

/* Returns FALSE, and changes nothing, if a map's file would hold the same range as before. */
gboolean kiln_terrain_shape_set_range(KilnTerrainShape *shape, double min_height, double max_height);

/* The same ground in another shape, moved by whole tiles. New land carries the old edge on, and then levels
 * out. Heights outside the new range are cut off. Only the size and the height range may differ. */
KilnTerrain *kiln_terrain_dup_reshaped(const KilnTerrain *old, KilnTerrainShape shape, int east, int north);

/* A terrain that is painted by tile, with an alpha map for each ground type in use instead. */
KilnTerrain *kiln_terrain_dup_with_alpha(const KilnTerrain *tiled);
