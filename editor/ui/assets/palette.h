/* The Assets pane: pictures of everything that can be placed or painted, and of every other file. Clicking a
 * tile takes up its tool, and a double click opens it. */
#pragma once
#include "editor/ui/assets/browser.h"

#define KILN_TYPE_PALETTE (kiln_palette_get_type())
G_DECLARE_FINAL_TYPE(KilnPalette, kiln_palette, KILN, PALETTE, GtkBox)

KilnPalette *kiln_palette_new(KilnBrowser *browser);

/* The choosers of kind and folder, the search field and the menu of new files, for the caller to place. */
GtkWidget *kiln_palette_get_controls(KilnPalette *self);
