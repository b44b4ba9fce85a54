/* A document as pieces of its source. Edits only add to the source, so the pieces of a large document are few,
 * and little of either differs from one edit to the next. */
#pragma once
#include "shared/xml/xml-edit.h"

typedef struct {
  const char *text; /* UTF-8; lent until the next edit. */
  gsize length;
  const char *encoding; /* Of the file; NULL for UTF-8. */
  guint serial;         /* Tells documents apart. */
} KilnXmlSource;

KilnXmlSource kiln_xml_get_source(const KilnXml *xml);

/* KilnXmlSpan elements, in the file's order. */
GArray *kiln_xml_list_pieces(const KilnXml *xml);

/* NULL if a piece lies outside the source, or they come to more than `most_bytes`. */
GString *kiln_xml_join_pieces(KilnXmlSource source, const GArray *pieces, gsize most_bytes);
