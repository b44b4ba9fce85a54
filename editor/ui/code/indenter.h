/* Indents after a line that opens a block, and goes back out for the word that ends one. */
#pragma once
#include <gtksourceview/gtksource.h>

void kiln_indenter_attach(GtkSourceView *view, const char *path);
