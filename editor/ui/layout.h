/* The three panes around the view. They resize and collapse, and come back as the user left them. */
#pragma once
#include <gtk/gtk.h>

#define KILN_TYPE_LAYOUT (kiln_layout_get_type())
G_DECLARE_FINAL_TYPE(KilnLayout, kiln_layout, KILN, LAYOUT, GObject)

/* A page may hold, as data under this key, the widget that takes the focus when a key shows the page. */
#define KILN_FIRST_FOCUS "first-focus"

KilnLayout *kiln_layout_new(void);

/* For the pane that holds `pages`, which is filled and within a GtkPaned. Adds the switch "NAME-pane" to
 * `actions`, and names each button of the pane's GtkStackSwitcher "page-PAGE". */
void kiln_layout_add_pane(KilnLayout *self, const char *name, GtkStack *pages, GActionMap *actions);

/* Opens the pane that has that page, and returns the page. */
GtkWidget *kiln_layout_show_page(KilnLayout *self, const char *page);

/* Collapses the pane with that page while it has nothing to do with what is shown. This is not remembered. */
void kiln_layout_set_aside(KilnLayout *self, const char *page, gboolean is_aside);

/* Collapses every pane, or else brings them back. */
void kiln_layout_toggle_all(KilnLayout *self);

/* From `middle` through each open pane, and back. */
void kiln_layout_focus_next(KilnLayout *self, GtkWidget *middle);
void kiln_layout_remember(KilnLayout *self);
