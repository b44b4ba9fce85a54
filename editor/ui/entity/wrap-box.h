/* Lays its children out in lines, like words. A child that expands fills what is left of its line. */
#pragma once
#include <gtk/gtk.h>

/* A GtkBox with this layout, so the usual functions add and remove children. */
GtkWidget *kiln_wrap_box_new(void);
