/* The menu of a file or a folder, and its keys. */
#pragma once
#include "editor/ui/assets/browser.h"

/* Points at (x, y) in `over`, which is inside a widget that was given to the next function. */
void kiln_file_menu_show(KilnBrowser *browser, GtkWidget *over, const char *path, double x, double y);

/* `holder` is a box around a list of entries. It holds the menu, and hears Menu, F2 and Delete for the entry
 * that has the focus. */
void kiln_file_menu_attach(KilnBrowser *browser, GtkWidget *holder);

/* Says why not, for a file that the project only inherits. */
void kiln_file_ask_to_move(KilnBrowser *browser, const char *path);

/* Import, and each command that makes a new file. */
GMenuModel *kiln_new_file_menu_new(void);
