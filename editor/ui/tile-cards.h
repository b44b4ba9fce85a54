/* The cards of the Tiles tool. */
#pragma once
#include "editor/ui/thumbnails.h"

/* The map's tile layers, highest first, with a line where the sprites are drawn. */
GtkWidget *kiln_tile_layer_card_new(KilnSession *session, KilnThumbnails *thumbnails);

/* The sheet of the set in hand, to take a tile or a block of them from. */
GtkWidget *kiln_tile_sheet_card_new(KilnSession *session, KilnThumbnails *thumbnails);
