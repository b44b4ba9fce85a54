#pragma once
#include "shared/xml/xml-edit.h"
#include "shared/xml/xml-encoding.h"

/* An element is written as: lead, open tag, children, tail, close tag. */
typedef struct {
  const char *name;
  KilnXmlState state;
  KilnXmlSpan lead;      /* Space, text and comments since the previous tag. */
  KilnXmlSpan close_tag; /* Empty for <a/>. */
  KilnNode parent, first_child, last_child, next;
  int line;
  guint8 children_are_new; /* It had none in the file. */
} KilnXmlElement;

struct KilnXml {
  const char *path; /* Interned. */
  guint serial;
  char *encoding; /* NULL for UTF-8. */
  const char *line_end;
  GString *source; /* The file as UTF-8, then the text of each edit. */
  GStringChunk *strings;
  GArray *elements; /* Element 0 is blank, so that reading node 0 needs no test. */
  /* A byte for each element, which is 1 if the element differs from the source, or something within it, or
   * what comes next. It may end early. Elements are numbered in the order of the source, so this tells at
   * once how far the source goes on unchanged. */
  GArray *edited;
  KilnNode root;
  KilnXmlSpan epilogue;
};

static inline KilnXmlElement *kiln_xml_element(const KilnXml *xml, KilnNode node)
{
  return &g_array_index(xml->elements, KilnXmlElement, node);
}

/* Appends an attribute's value to the `attributes` of a KilnXmlState that is being made. */
void kiln_xml_pack_value(GString *packed, const char *written);

/* Parses the source from `start` to its end, and returns the root element found there, unlinked. */
KilnNode kiln_xml_parse_source(KilnXml *xml, gsize start, GError **error);

/* Links `node` into `parent` after `previous`: last if that is 0, and first if it is `parent`. */
void kiln_xml_link(KilnXml *xml, KilnNode parent, KilnNode previous, KilnNode node);

/* Gives `text`, which is of the element, "\n" line ends, and takes the element's indentation out of it. */
void kiln_xml_unindent(const KilnXml *xml, KilnNode node, GString *text);

/* The spaces and tabs before an element that starts a line; empty otherwise. */
KilnXmlSpan kiln_xml_get_indent(const KilnXml *xml, KilnNode node);
