/* One layer in the list of a map's ground, which shows the highest first. */
#pragma once
#include "editor/ui/item.h"
#include "editor/ui/thumbnails.h"

typedef enum {
  KILN_LAYER_ROW_MOVABLE,
  KILN_LAYER_ROW_BASE,
  KILN_LAYER_ROW_OF_TILES, /* On a terrain that is painted by tile. */
} KilnLayerRowKind;

/* Rows for KilnItem whose key is a layer's name, whose detail is its ground, and whose number is a
 * KilnLayerRowKind. Hidden layers are dimmed. Rows can be hidden and dragged. */
GtkListItemFactory *kiln_layer_row_factory_new(KilnSession *session, KilnThumbnails *thumbnails);

void kiln_layer_row_toggle_hidden(KilnSession *session, const KilnItem *item);
