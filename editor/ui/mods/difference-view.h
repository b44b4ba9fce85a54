/* One file's conflicts, changed values, pictures and lines. */
#pragma once
#include "editor/mods/conflicts.h"
#include "editor/mods/difference.h"

#include <gtk/gtk.h>

/* `difference` may be NULL, and `conflicts` holds KilnConflict. It keeps neither. */
GtkWidget *kiln_difference_view_new(const KilnDifference *difference, const GPtrArray *conflicts);
