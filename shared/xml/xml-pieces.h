/* A document as pieces of its source. Edits only add to the source, so the pieces of a large document are
 * few, and little of either differs from one edit to the next. */
#pragma once
#include "shared/xml/xml-edit.h"

typedef struct {
  const char *text; /* UTF-8; lent until the next edit. */
  gsize length;
  const char *encoding; /* Of the file; NULL for UTF-8. */
  guint serial;         /* Tells documents apart. */
  const char *line_end;
} KilnXmlSource;

KilnXmlSource kiln_xml_get_source(const KilnXml *xml);

typedef enum {
  KILN_XML_PART_LEAD,     /* From the tag before. */
  KILN_XML_PART_HEAD,     /* The open tag, without its closing ">" or "/>". */
  KILN_XML_PART_TAIL,     /* From the last child, or the open tag, to the close tag. */
  KILN_XML_PART_WHOLE,    /* From the open tag to the end of the close tag. */
  KILN_XML_PART_EPILOGUE, /* What follows the root. */
} KilnXmlPart;

/* As it is written in a document that has not been edited, but with "\n" line ends. "" for node 0. */
char *kiln_xml_dup_part(const KilnXml *xml, KilnNode node, KilnXmlPart part);

/* KilnXmlSpan elements, in the file's order. */
GArray *kiln_xml_list_pieces(const KilnXml *xml);

/* NULL if a piece lies outside the source, or they come to more than `most_bytes`. */
GString *kiln_xml_join_pieces(KilnXmlSource source, const GArray *pieces, gsize most_bytes);
