/* A section's properties, each as a label, a control and a way back to its initial value. */
#pragma once
#include "editor/ui/art/art-page.h"

GtkWidget *kiln_property_rows_new(KilnArtPage *page, const KilnArtSection *section);

/* Shows the values at that address, and edits them there from now on. */
void kiln_property_rows_show(GtkWidget *box, const char *scope);
