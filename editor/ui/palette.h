/* Everything that can be placed or painted. Clicking a tile takes up its tool; an entity or an actor
 * can also be dragged onto the map. */
#pragma once
#include "editor/ui/thumbnails.h"

#define KILN_TYPE_PALETTE (kiln_palette_get_type())
G_DECLARE_FINAL_TYPE(KilnPalette, kiln_palette, KILN, PALETTE, GtkBox)

KilnPalette *kiln_palette_new(KilnSession *session, KilnThumbnails *thumbnails);

/* The kind chooser, the search field and Import, for the caller to place. */
GtkWidget *kiln_palette_get_controls(KilnPalette *self);
