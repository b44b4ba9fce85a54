/* A scrolling column of cards, one for each section of a format. */
#pragma once
#include "editor/ui/art/item-list.h"

GtkWidget *kiln_art_form_new(KilnArtPage *page, const KilnArtSection *sections);

/* Each is an address, or NULL to hide the sections that count from it. */
void kiln_art_form_show(GtkWidget *scroller, const char *scope, const char *general_scope);

/* Of the section with that key, which must be a list. */
KilnItemList *kiln_art_form_get_list(GtkWidget *scroller, const char *key);
