/* The keys and the main menu, both made from the list of actions. */
#pragma once
#include <gtk/gtk.h>

void kiln_shortcuts_install(GtkWidget *workspace);
GMenuModel *kiln_main_menu_new(void);

/* Gives the widget a tooltip: `help`, then the keys of the detailed action. */
void kiln_shortcuts_explain(GtkWidget *widget, const char *help, const char *action);
