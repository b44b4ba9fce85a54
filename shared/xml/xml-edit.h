/* Changes to a KilnXml. The editor reaches these only through transactions. */
#pragma once
#include "shared/xml/xml.h"

/* A range of the document's source text, which is only ever added to. */
typedef struct {
  guint32 start, length;
} KilnXmlSpan;

/* Everything about an element that an edit can change. Putting an earlier state back restores the
 * earlier bytes exactly. */
typedef struct {
  KilnXmlSpan open_tag;
  KilnXmlSpan tail; /* From the last child, or the open tag, to the close tag. */
  /* Each is "name\0trimmed\0written\0", where the last is empty unless it differs. An empty name ends them.
   */
  const char *attributes;
  const char *text;
  gboolean removed;
  guint32 comments_length; /* How much of the text before it is left out while it is removed. */
} KilnXmlState;

KilnXmlState kiln_xml_get_state(const KilnXml *xml, KilnNode node);
void kiln_xml_set_state(KilnXml *xml, KilnNode node, KilnXmlState state);

/* Control characters are dropped: XML cannot hold them in any form. */
void kiln_xml_append_escaped(GString *out, const char *text, gboolean in_attribute);

/* Comments in the element stay. */
void kiln_xml_set_text(KilnXml *xml, KilnNode node, const char *text);

/* The rest of the tag keeps its layout. A NULL `value` removes the attribute. */
void kiln_xml_set_attribute(KilnXml *xml, KilnNode node, const char *name, const char *value);

/* Adds the one element in `source` to `parent`, after `previous`: at the end if that is 0, and at the start
 * if it is `parent`. It takes the file's indentation and line ends; a tab at the start of a line is one
 * level. Returns 0 if `source` is malformed. */
KilnNode kiln_xml_insert(KilnXml *xml, KilnNode parent, KilnNode previous, const char *source,
                         GError **error);

/* Edits leave line numbers approximate. This makes them those of the file as it would be saved. */
void kiln_xml_renumber_lines(KilnXml *xml);

/* Comments before the element stay. */
void kiln_xml_remove(KilnXml *xml, KilnNode node);

/* Removes the element with the comments on the lines above it, and gives both as source to insert elsewhere.
 */
char *kiln_xml_take(KilnXml *xml, KilnNode node);
