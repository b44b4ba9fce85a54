/* One line of a list, or one tile of the palette. */
#pragma once
#include <gtk/gtk.h>

#define KILN_TYPE_ITEM (kiln_item_get_type())
G_DECLARE_FINAL_TYPE(KilnItem, kiln_item, KILN, ITEM, GObject)

struct _KilnItem {
  GObject parent;
  char *title, *detail;
  char *tooltip;      /* NULL shows the key, or else the title. */
  const char *icon;   /* A literal, or NULL. */
  const char *button; /* The label of a button at the end of its row; interned, or NULL. */
  gboolean is_dimmed;
  char *key; /* These two are for whoever made the item. */
  guint number;
  char *folded; /* What a filter searches; NULL until one does. */
};

/* Adds a new item to `items`, which then owns it. `detail` and `key` may be NULL. */
KilnItem *kiln_items_add(GPtrArray *items, const char *title, const char *detail, const char *key,
                         guint number);
GPtrArray *kiln_items_new(void);
void kiln_items_replace(GListStore *store, const GPtrArray *items);

/* The items of `store` whose title, detail or key holds every word typed in `search`. */
GListModel *kiln_items_filter_new(GListStore *store, GtkSearchEntry *search);
