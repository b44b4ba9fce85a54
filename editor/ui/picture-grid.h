/* A small, searchable grid of thumbnails to choose one from. It emits "chosen" (item) on a click or on Enter.
 */
#pragma once
#include "editor/ui/item.h"
#include "editor/ui/thumbnails.h"

#define KILN_TYPE_PICTURE_GRID (kiln_picture_grid_get_type())
G_DECLARE_FINAL_TYPE(KilnPictureGrid, kiln_picture_grid, KILN, PICTURE_GRID, GtkBox)

/* `name` is the search field's as a widget, and with a slash and an item's detail it is that item's. */
KilnPictureGrid *kiln_picture_grid_new(KilnThumbnails *thumbnails, const char *name, const char *label,
                                       int min_columns);

/* Shows one item for each name. Its detail is the name, and its key the thumbnail's, which begins with
 * `prefix`. */
void kiln_picture_grid_set_names(KilnPictureGrid *self, const char *prefix, const GPtrArray *names);

/* The same, for KilnItem that the caller made. */
void kiln_picture_grid_set_items(KilnPictureGrid *self, const GPtrArray *items);

/* Highlights the item of that name, without emitting anything. */
void kiln_picture_grid_mark(KilnPictureGrid *self, const char *name);
