/* A file is dragged as a string (G_TYPE_STRING): its key, "file|PATH". */
#pragma once
#include <gtk/gtk.h>

GdkContentProvider *kiln_asset_drag_content_new(const char *path);

/* Lends the path in a dragged or dropped value. NULL for any other value, or for none. */
const char *kiln_asset_drag_get_path(const GValue *value);

/* A drop target that knows the value while it hovers, through gtk_drop_target_get_value(). */
GtkDropTarget *kiln_asset_drop_target_new(void);
