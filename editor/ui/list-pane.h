/* A searchable list of KilnItem. It emits "chosen" (item) on a click, or on Enter in the search field,
 * and, when it shows a selection, "opened" (item) on a double click. An item's button emits "pressed" (item).
 */
#pragma once
#include "editor/ui/item.h"

#define KILN_TYPE_LIST_PANE (kiln_list_pane_get_type())
G_DECLARE_FINAL_TYPE(KilnListPane, kiln_list_pane, KILN, LIST_PANE, GtkBox)

typedef struct {
  const char *name; /* Of the search field, as a widget. */
  const char *empty_text;
  gboolean shows_selection;
  gboolean stacks_detail; /* Below the title instead of beside it. */
  gboolean wraps_title;
} KilnListStyle;

KilnListPane *kiln_list_pane_new(KilnListStyle style);
void kiln_list_pane_set_items(KilnListPane *self, const GPtrArray *items, const char *search_prompt);

/* Makes it the button's popover, of that size. The popover closes on a choice, before any handler that is
 * connected after this call. */
void kiln_list_pane_drop_from(KilnListPane *self, GtkMenuButton *button, int width, int height);

/* `text` must outlive the pane. */
void kiln_list_pane_set_empty_text(KilnListPane *self, const char *text);

/* Marks the item with that number and scrolls to it, without emitting anything. */
void kiln_list_pane_select(KilnListPane *self, guint number);
GtkEditable *kiln_list_pane_get_search(KilnListPane *self);
void kiln_list_pane_start_search(KilnListPane *self);

/* Adds a widget at the end of the search field's row. */
void kiln_list_pane_add_control(KilnListPane *self, GtkWidget *control);
