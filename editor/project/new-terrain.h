/* The relief and the paint of a new map. */
#pragma once
#include "editor/project/new-map.h"

/* Metres. */
#define KILN_LEAST_TILE_SIZE 0.01
#define KILN_MOST_TILE_SIZE 200.0

/* The recipe has passed kiln_new_map_check_recipe(). A preview may not be tiled though that is asked. Adds a
 * KilnPlacement with no id to `plants` for each plant. */
KilnTerrain *kiln_new_terrain(const KilnMapRecipe *recipe, const KilnBiome *biome, gboolean is_tiled,
                              GArray *plants);
