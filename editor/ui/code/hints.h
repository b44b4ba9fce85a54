/* What a code view says of its text: flaws are underlined, and explained under the pointer; so is the API. */
#pragma once
#include <gtksourceview/gtksource.h>

/* Gives a label for the foot of the view, with help on the call that the cursor is in. */
GtkWidget *kiln_hints_attach(GtkSourceView *view, const char *path);

/* Takes a reference to the array of KilnFlaw. */
void kiln_hints_set_flaws(GtkSourceView *view, GArray *flaws);
