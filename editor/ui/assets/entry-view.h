/* One file or folder, as a tile of the Assets pane or a row of the Files pane: its picture, its name, and a
 * mark if it is inherited or overrides. It can be dragged, has the file's menu, and as a folder takes what is
 * dropped on it. It emits "clicked", and "opened" on a double click. */
#pragma once
#include "editor/ui/assets/browser.h"
#include "editor/ui/item.h"

#define KILN_TYPE_ENTRY_VIEW (kiln_entry_view_get_type())
G_DECLARE_FINAL_TYPE(KilnEntryView, kiln_entry_view, KILN, ENTRY_VIEW, GtkBox)

GtkWidget *kiln_entry_tile_new(KilnBrowser *browser);
GtkWidget *kiln_entry_row_new(KilnBrowser *browser);

/* The item's `key` is its thumbnail's, and its `tooltip` is its path, or NULL for what is no file. In a row,
 * `number` is its depth in the tree and `icon` the arrow of a folder. */
void kiln_entry_view_bind(KilnEntryView *self, const KilnItem *item);
const char *kiln_entry_view_get_path(KilnEntryView *self);

/* Adds an item for a file or a folder. */
KilnItem *kiln_items_add_entry(GPtrArray *items, const char *path);

/* Makes `store` hold `items`, and keeps what they share at either end, so that a list does not scroll. */
void kiln_items_update(GListStore *store, const GPtrArray *items);
