/* Following a signal of every widget, those that the toolkit makes for itself included. */
#pragma once
#include <gtk/gtk.h>

/* For as long as the process lives. `notice` runs after the widget's own handler. */
void kiln_watch_all_widgets(const char *signal, void (*notice)(GtkWidget *widget));
