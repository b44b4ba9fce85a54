/* An actor's groups and variants, with the buttons that rearrange them. It changes the fitting's selection
 * and level, and then refreshes the page. */
#pragma once
#include "editor/art/fitting.h"
#include "editor/ui/art/art-page.h"

/* `fitting` outlives it. As widgets, rows are "variant-G-V" and "group-G", counted from 1. */
GtkWidget *kiln_variant_list_new(KilnArtPage *page, KilnFitting *fitting);
void kiln_variant_list_show(GtkWidget *widget);
