/* The words of the table's one selected cell, such as a shop's wares, as chips to take out and add to. */
#pragma once
#include "editor/entity/comparison.h"

#include <gtk/gtk.h>

/* `change` is given the new text of the cell. Its field is named "sheet-words". */
GtkWidget *kiln_cell_words_new(KilnProject *project, void (*change)(gpointer data, const char *text),
                               gpointer data);

/* It hides unless `cells` is one KilnCell of words. */
void kiln_cell_words_show(GtkWidget *widget, const GArray *cells);
