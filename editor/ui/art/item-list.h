/* A section that is a list: a line for each element, of which one at a time is open to show its properties.
 * It emits "opened" (index) when the user opens or adds one, and with −1 on closing it. */
#pragma once
#include "editor/ui/art/art-page.h"

#define KILN_TYPE_ITEM_LIST (kiln_item_list_get_type())
G_DECLARE_FINAL_TYPE(KilnItemList, kiln_item_list, KILN, ITEM_LIST, GtkBox)

/* As widgets, its buttons are "art-KEY-add", "art-KEY-N" and "art-KEY-N-remove", with N from 1. */
KilnItemList *kiln_item_list_new(KilnArtPage *page, const KilnArtSection *section);
void kiln_item_list_show(KilnItemList *self, const char *scope);

/* These take effect when it is next shown, and emit nothing. −1 is none. */
void kiln_item_list_open(KilnItemList *self, int index);
int kiln_item_list_get_open(KilnItemList *self);

/* The list within the open item, or NULL if the section has none. */
KilnItemList *kiln_item_list_get_inner(KilnItemList *self);

/* Scrolls to the item that is shown open. */
void kiln_item_list_reveal(KilnItemList *self);
