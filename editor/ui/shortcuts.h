/* The keys, the main menu and the tooltips that name keys. All follow the keymap. */
#pragma once
#include <gtk/gtk.h>

/* Gives `widget` the keys of every action whose name starts with `prefix`. */
void kiln_shortcuts_install(GtkWidget *widget, const char *prefix);
GMenuModel *kiln_main_menu_new(void);

/* Adds a section of the project's actions, with their labels and keys. `names` has spaces between. */
void kiln_menu_add_actions(GMenu *menu, const char *names);

/* Gives the widget a tooltip: `help`, then the keys of the detailed action. */
void kiln_shortcuts_explain(GtkWidget *widget, const char *help, const char *action);

/* The same for each button within `widget` that has a tooltip and an action. */
void kiln_shortcuts_explain_all(GtkWidget *widget);

/* Keys such as Delete, pressed within `widget`, no longer reach the selection of a map that is out of sight.
 */
void kiln_shortcuts_spare_map(GtkWidget *widget);
