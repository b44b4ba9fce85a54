/* Finding and replacing in one code view. Ctrl+F in the view opens it. */
#pragma once
#include <gtksourceview/gtksource.h>

GtkWidget *kiln_find_bar_new(GtkSourceView *view);
