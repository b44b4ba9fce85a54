/* What to draw on one chunk: its layers, lowest first, each with an alpha map. Terrain painted by tile
 * is turned into the same form here, so the renderer knows only one. */
#pragma once
#include "shared/terrain/terrain.h"

/* Texels along one side of the maps below: the chunk, and one tile of its neighbours all round. */
int kiln_terrain_blend_side(const KilnTerrain *terrain);

/* KilnChunkLayer elements. On each tile the lowest layer that shows at all counts as opaque.
 * A tile's texels lie in the middle of their squares, except on terrain painted by tile. There they lie on
 * the south-west corners, so that filtering carries nothing over a tile's edge.
 * Hidden layers are left out. A `lone_layer` above 0 is the only alpha map used, even if it is hidden. */
GArray *kiln_terrain_blend_chunk(const KilnTerrain *terrain, int chunk, int lone_layer);
