/* Names an element or a value of an XML file by its way down from the root, as in
 * "group[2]/variant[1]/textures/texture[name=baseTex]/@file". Unlike a node, an address outlives retyping the
 * file.
 *
 *   name          The first child of that name.
 *   name[2]       The second.
 *   name[key=x]   The last whose attribute has that value, which is the one that loaders obey.
 *   @key          An attribute; only at the end. Without one, the value is the element's text.
 *
 * "" is the root, and empty steps are skipped. */
#pragma once
#include "editor/document/history.h"

typedef struct {
  KilnTransaction *transaction;
  KilnDocument *document; /* With its `xml`. */
} KilnArtEdit;

char *kiln_address_join(const char *scope, const char *address);

/* Of one of the elements that `list` names, counted from 0. */
char *kiln_address_dup_item(const char *list, guint index);

/* The element, or the one that would hold the attribute; 0 if there is none. */
KilnNode kiln_address_find(const KilnXml *xml, const char *address);

/* NULL if it is absent. */
const char *kiln_address_read(const KilnXml *xml, const char *address);
guint kiln_address_count(const KilnXml *xml, const char *list);

/* Adds the elements on the way that are missing. 0 if a numbered one is, other than the first. */
KilnNode kiln_address_ensure(KilnArtEdit edit, const char *address);

/* NULL takes the value away, and with it the unnumbered elements that are left with nothing in them. */
void kiln_address_write(KilnArtEdit edit, const char *address, const char *text);

/* Adds the element in `source` after the last of the list, and returns its index. */
guint kiln_address_append(KilnArtEdit edit, const char *list, const char *source);

/* The element with all that it holds, and the unnumbered ones that this empties. */
void kiln_address_remove(KilnArtEdit edit, const char *address);

/* The copy follows the original. */
void kiln_address_duplicate(KilnArtEdit edit, const char *list, guint index);

/* Exchanges an item with the next. */
void kiln_address_swap(KilnArtEdit edit, const char *list, guint index);
