/* Edits to a map's tile layers, made of primitives. */
#pragma once
#include "editor/document/history.h"
#include "shared/formats/tiles.h"

/* The last <TileLayer> of that set and order, or 0. `set` is a path under art/tiles/. */
KilnNode kiln_map_find_tile_layer(const KilnDocument *map, const char *set, int order);

/* The same, added if there is none. 0 only when the map has all the layers that it may. */
KilnNode kiln_map_ensure_tile_layer(KilnTransaction *transaction, KilnDocument *map, const char *set,
                                    int order);

/* Sets the cells to one tile, or to KILN_NO_TILE. Only the rows that change are rewritten. */
void kiln_map_fill_tiles(KilnTransaction *transaction, KilnDocument *map, KilnNode layer, KilnRect cells,
                         guint16 tile);
