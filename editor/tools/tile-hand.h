/* What the Tiles tool holds: a tile, a kind or a block of tiles, and the layer to lay it on. */
#pragma once
#include "editor/tools/tile-stroke.h"
#include "editor/tools/toolbox.h"

typedef enum {
  KILN_TILE_BRUSH,
  KILN_TILE_RECTANGLE,
  KILN_TILE_FILL,
  KILN_TILE_ERASE,
  KILN_TILE_PICK
} KilnTileMode;

extern const KilnOption kiln_tile_mode, kiln_tile_layer, kiln_tile_kind, kiln_tile_size,
    kiln_tile_passability, kiln_tile_passage, kiln_tile_grid;

static inline KilnTileMode kiln_tile_hand_get_mode(const KilnToolbox *toolbox)
{
  return kiln_option_get(toolbox, &kiln_tile_mode).choice;
}

static inline gboolean kiln_tile_hand_paints_passability(KilnToolbox *toolbox)
{
  return kiln_option_get(toolbox, &kiln_tile_passability).boolean;
}

/* The chosen set, or else that of the chosen layer or the lowest. Without a path if there is none. */
KilnReference kiln_tile_hand_get_set(KilnToolbox *toolbox);

/* The layer that tiles would be laid on; NULL if that is yet to be added. */
KilnTileLayer *kiln_tile_hand_get_layer(KilnToolbox *toolbox);

/* Along the side of a cell that would be changed; 0 if none can be. */
float kiln_tile_hand_get_metres(KilnToolbox *toolbox);

/* The tile in hand stays, if the layer can hold it. */
void kiln_tile_hand_choose_layer(KilnToolbox *toolbox, const KilnTileLayer *layer);

/* `set` is under art/tiles/, and `kind` may be NULL. They also leave any mode that lays no tiles. */
void kiln_tile_hand_take(KilnToolbox *toolbox, const char *set, const char *kind, guint16 frame);
void kiln_tile_hand_take_block(KilnToolbox *toolbox, const char *set, KilnTileBlock *block);

/* Takes what some cells of a layer hold. One cell gives its kind, unless `is_exact`. */
void kiln_tile_hand_take_cells(KilnToolbox *toolbox, const KilnTileLayer *layer, KilnRect cells,
                               gboolean is_exact);

/* NULL unless it holds one. */
const KilnTileBlock *kiln_tile_hand_get_block(KilnToolbox *toolbox);

/* On the layer, or the passability, that is to be changed. NULL if there can be none. */
KilnTileStroke *kiln_tile_hand_begin_stroke(KilnToolbox *toolbox);

/* FALSE if the stroke's set lacks what is in hand. */
gboolean kiln_tile_hand_get_paint(KilnToolbox *toolbox, const KilnTileStroke *stroke, KilnTilePaint *paint);
