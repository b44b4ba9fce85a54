/* The facts that a dialogue names, each with the value that a play-through starts from and the one it has
 * now. */
#pragma once
#include "editor/dialogue/walk.h"

#include <gtk/gtk.h>

/* Borrows the walk, changes its `first_facts`, and then calls `changed`. A field is named "fact:NAME". */
GtkWidget *kiln_fact_list_new(KilnWalk *walk, void (*changed)(gpointer data), gpointer data);
void kiln_fact_list_show(GtkWidget *widget, const KilnDialogue *dialogue);
