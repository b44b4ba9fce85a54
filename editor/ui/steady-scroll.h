#pragma once
#include <gtk/gtk.h>

/* In GTK 4.8, a long GtkGridView leaps by thousands of items if it is scrolled twice within one frame. This
 * gathers a frame's turns of the wheel into one, until GTK 4.12, which lays grids out anew. */
void kiln_scroller_steady(GtkScrolledWindow *scroller);
