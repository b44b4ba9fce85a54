/* Edits to a map's tile layers, made of primitives. */
#pragma once
#include "editor/document/history.h"
#include "shared/formats/tile-grid.h"

/* Adds an empty <TileLayer>, or <Passability>, that is otherwise like `layer`. */
KilnNode kiln_map_add_tile_layer(KilnTransaction *transaction, KilnDocument *map, const KilnTileLayer *layer);

/* <TileLayers> goes with the last that it holds. */
void kiln_map_remove_tile_layer(KilnTransaction *transaction, KilnDocument *map, KilnNode layer);

/* Rewrites the rows of a layer that have changed in the grid. */
void kiln_map_write_tiles(KilnTransaction *transaction, KilnDocument *map, KilnNode layer,
                          const KilnTileGrid *grid);

/* The file as a map names it, under art/tiles/. */
static inline const char *kiln_tile_layer_get_set_name(const KilnTileLayer *layer)
{
  gboolean is_in_folder = g_str_has_prefix(layer->set.path, KILN_TILE_SET_FOLDER);
  return layer->set.path + (is_in_folder ? strlen(KILN_TILE_SET_FOLDER) : 0);
}
