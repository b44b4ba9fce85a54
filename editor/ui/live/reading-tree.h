/* Lua values as a tree that unfolds. If it is editable, it emits "entered" (path, text). */
#pragma once
#include "runtime/base/reading.h"

#include <gtk/gtk.h>

#define KILN_TYPE_READING_TREE (kiln_reading_tree_get_type())
G_DECLARE_FINAL_TYPE(KilnReadingTree, kiln_reading_tree, KILN, READING_TREE, GtkBox)

/* Paths, which are also the names of its widgets, start with `prefix` and a slash. */
KilnReadingTree *kiln_reading_tree_new(const char *prefix, gboolean is_editable);

/* Shows the KilnReading in `members`, which it copies. Rows that still fit are kept, so call it at will. */
void kiln_reading_tree_show(KilnReadingTree *self, const GPtrArray *members);
void kiln_reading_tree_unfold(KilnReadingTree *self, const char *path);
