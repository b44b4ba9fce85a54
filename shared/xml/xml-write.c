#include "shared/xml/xml-private.h"

static void append_span(GString *out, const KilnXml *xml, KilnXmlSpan span)
{
  g_string_append_len(out, xml->source->str + span.start, span.length);
}

KilnXmlSpan kiln_xml_get_indent(const KilnXml *xml, KilnNode node)
{
  KilnXmlSpan lead = kiln_xml_element(xml, node)->lead;
  const char *text = xml->source->str + lead.start;
  guint32 start = lead.length;
  while (start > 0 && (text[start - 1] == ' ' || text[start - 1] == '\t'))
    start--;
  gboolean starts_line = start > 0 && text[start - 1] == '\n';
  return (KilnXmlSpan){lead.start + start, starts_line ? lead.length - start : 0};
}

/* Where an element starts in the text being written. */
typedef struct {
  KilnNode node;
  gsize offset;
} Start;

/* `starts` may be NULL. */
static void append_element(GString *out, const KilnXml *xml, KilnNode node, GArray *starts);

static void append_children(GString *out, const KilnXml *xml, KilnNode parent, GArray *starts)
{
  for (KilnNode node = kiln_xml_element(xml, parent)->first_child; node != 0;) {
    const KilnXmlElement *child = kiln_xml_element(xml, node);
    KilnXmlSpan lead = child->lead;
    if (child->state.removed)
      lead.length -= child->state.comments_length;
    while (child->state.removed && lead.length > 0 &&
           g_ascii_isspace(xml->source->str[lead.start + lead.length - 1]))
      lead.length--;
    append_span(out, xml, lead);
    if (!child->state.removed)
      append_element(out, xml, node, starts);
    node = child->next;
  }
}

static void append_element(GString *out, const KilnXml *xml, KilnNode node, GArray *starts)
{
  if (starts != NULL)
    g_array_append_vals(starts, &(Start){node, out->len}, 1);
  const KilnXmlElement *element = kiln_xml_element(xml, node);
  gboolean has_children = kiln_xml_first_child(xml, node) != 0;
  gboolean must_open_up = element->close_tag.length == 0 && (has_children || element->state.tail.length > 0);

  append_span(out, xml, element->state.open_tag);
  if (must_open_up)
    g_string_erase(out, (gssize)(out->len - strlen("/>")), 1);
  append_children(out, xml, node, starts);
  append_span(out, xml, element->state.tail);

  /* Children that were all added by edits start on lines of their own, so the close tag needs one too. */
  if (has_children && element->children_are_new && element->state.tail.length == 0) {
    g_string_append(out, xml->line_end);
    append_span(out, xml, kiln_xml_get_indent(xml, node));
  }
  if (must_open_up)
    g_string_append_printf(out, "</%s>", element->name);
  else
    append_span(out, xml, element->close_tag);
}

static GString *write_document(const KilnXml *xml, GArray *starts)
{
  GString *out = g_string_sized_new(xml->source->len);
  append_span(out, xml, kiln_xml_element(xml, xml->root)->lead);
  append_element(out, xml, xml->root, starts);
  append_span(out, xml, xml->epilogue);
  return out;
}

GBytes *kiln_xml_serialise(const KilnXml *xml)
{
  return kiln_xml_encode(write_document(xml, NULL), xml->encoding);
}

void kiln_xml_renumber_lines(KilnXml *xml)
{
  g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(Start));
  g_autoptr(GString) text = write_document(xml, starts);
  gsize offset = 0;
  int line = 1;
  for (guint i = 0; i < starts->len; i++) {
    Start start = g_array_index(starts, Start, i);
    for (; offset < start.offset; offset++)
      line += text->str[offset] == '\n';
    kiln_xml_element(xml, start.node)->line = line;
  }
}

void kiln_xml_unindent(const KilnXml *xml, KilnNode node, GString *text)
{
  g_autoptr(GString) indented_break = g_string_new("\n");
  append_span(indented_break, xml, kiln_xml_get_indent(xml, node));
  g_string_replace(text, "\r\n", "\n", 0);
  g_string_replace(text, indented_break->str, "\n", 0);
}

char *kiln_xml_dup_source(const KilnXml *xml, KilnNode node)
{
  GString *out = g_string_new(NULL);
  append_element(out, xml, node, NULL);
  kiln_xml_unindent(xml, node, out);
  return g_string_free(out, FALSE);
}
