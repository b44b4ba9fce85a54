/* Every action with its keys, to search and to change, and what the mouse does. */
#pragma once
#include <gtk/gtk.h>

void kiln_shortcuts_window_show(GtkWindow *parent);
