/* Changes to the XML of a page. */
#pragma once
#include "editor/art/address.h"
#include "runtime/gui/vocabulary.h"

/* A place among the children of an element. */
typedef struct {
  KilnNode parent;
  KilnNode next; /* The child that it comes before, or 0 for the end. */
} KilnSpot;

/* −1 for an element that is no widget. */
int kiln_node_get_kind(const KilnXml *xml, KilnNode node);
gboolean kiln_node_is_within(const KilnXml *xml, KilnNode node, KilnNode ancestor);
KilnNode kiln_node_get_previous(const KilnXml *xml, KilnNode node);

/* Whether it is in the file now. `node` may be of an earlier version of it. */
gboolean kiln_node_exists(const KilnXml *xml, KilnNode node);

/* A few words that tell it from its siblings: its id, text or picture. May be "". */
const char *kiln_node_get_caption(const KilnXml *xml, KilnNode node);

/* `moved` is the element that would go there, or 0 for a new one. */
gboolean kiln_page_accepts(const KilnXml *xml, KilnNode parent, int kind, KilnNode moved);

/* Inside the element if that is a container, and otherwise after it. The parent is 0 if there is no room. */
KilnSpot kiln_page_find_spot(const KilnXml *xml, KilnNode near, int kind);

/* Both give the new element. Ids that are taken get a number. The first gives 0 for malformed `source`. */
KilnNode kiln_page_edit_insert(KilnArtEdit edit, KilnSpot spot, const char *source);
KilnNode kiln_page_edit_move(KilnArtEdit edit, KilnNode node, KilnSpot spot);

/* NULL removes it. */
void kiln_page_edit_set(KilnArtEdit edit, KilnNode node, KilnGuiAttribute attribute, const char *text);

/* The element that a new widget starts as, in a page that is `units` high. */
char *kiln_widget_dup_starter(KilnWidgetKind kind, float units);

/* The element that shows a picture, a page, a film, an actor or a template. NULL for any other file. */
char *kiln_widget_dup_starter_for_file(KilnVfs *vfs, const char *path, float units);

/* The kind of the one element in `source`, or −1. */
int kiln_widget_source_get_kind(const char *source);
