#pragma once
#include <gtk/gtk.h>

/* Once they have been laid out, scrolls as little as shows all from `first` to `last`, with so many pixels
 * around. If that does not fit, `first` is shown. Both are within one viewport. */
void kiln_reveal_soon(GtkWidget *first, GtkWidget *last, double margin);
