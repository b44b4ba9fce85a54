/* Finding the tile layers of a stage. Each KilnTileLayer is lent until the next edit. */
#pragma once
#include "editor/tools/stage.h"
#include "shared/formats/tile-grid.h"

/* Those that hold tiles, which come first in kiln_stage_get_tile_layers(). */
guint kiln_tile_layers_count(KilnStage *stage);
KilnTileLayer *kiln_tile_layers_get(KilnStage *stage, guint number);

/* NULL if none has been painted. */
KilnTileLayer *kiln_tile_layers_get_passability(KilnStage *stage);

/* What commands and options call a layer: its name, or else "#1" for the lowest, and so on. Interned. */
const char *kiln_tile_layers_get_key(KilnStage *stage, const KilnTileLayer *layer);

/* NULL if there is none. */
KilnTileLayer *kiln_tile_layers_find(KilnStage *stage, const char *key);

/* `stem`, or that with a number, which no layer has for its name. Interned. */
const char *kiln_tile_layers_make_name(KilnStage *stage, const char *stem);

/* The layer's tiles over the stage's map; see kiln_tile_grid_new(). */
KilnTileGrid *kiln_tile_layers_new_grid(KilnStage *stage, const KilnTileLayer *layer, const KilnTileSet *set);
