#include "shared/base/text.h"
#include "shared/xml/xml-pieces.h"
#include "shared/xml/xml-private.h"

/* What a document may need that its source need not hold. A span refers to it by starting this far up. */
#define LITERALS "</>\r\n"
#define LITERALS_START 0xFFFFFFF0u

static const KilnXmlSpan closing_start = {LITERALS_START, 2}, tag_end = {LITERALS_START + 2, 1},
                         crlf = {LITERALS_START + 3, 2}, line_feed = {LITERALS_START + 4, 1};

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

typedef struct {
  const KilnXml *xml;
  GArray *pieces; /* KilnXmlSpan. */
  gsize length;   /* Of them all. */
  GArray *starts; /* May be NULL. */
} Writer;

static void add_span(Writer *writer, KilnXmlSpan span)
{
  GArray *pieces = writer->pieces;
  KilnXmlSpan *last = pieces->len > 0 ? &g_array_index(pieces, KilnXmlSpan, pieces->len - 1) : NULL;
  if (last != NULL && last->start + last->length == span.start)
    last->length += span.length;
  else if (span.length > 0)
    g_array_append_val(pieces, span);
  writer->length += span.length;
}

static KilnXmlSpan get_whole_span(const KilnXmlElement *element)
{
  KilnXmlSpan open_tag = element->state.open_tag;
  KilnXmlSpan last_tag = element->close_tag.length > 0 ? element->close_tag : open_tag;
  return (KilnXmlSpan){open_tag.start, last_tag.start + last_tag.length - open_tag.start};
}

static gboolean is_edited(const KilnXml *xml, KilnNode node)
{
  return node < xml->edited->len && g_array_index(xml->edited, guint8, node);
}

/* The last of the siblings that follow `first` with no edit among them, found without visiting each. */
static KilnNode find_end_of_unedited(const KilnXml *xml, KilnNode first)
{
  const char *marks = xml->edited->data;
  const char *mark = first < xml->edited->len ? memchr(marks + first, 1, xml->edited->len - first) : NULL;
  KilnNode parent = kiln_xml_parent(xml, first);
  KilnNode last = mark != NULL ? (KilnNode)(mark - marks) - 1 : 0;
  while (last != 0 && kiln_xml_parent(xml, last) != parent)
    last = kiln_xml_parent(xml, last);
  return last != 0 ? last : kiln_xml_element(xml, parent)->last_child;
}

/* Returns the last sibling that it added. */
static KilnNode add_unedited_siblings(Writer *writer, KilnNode first)
{
  KilnNode last = find_end_of_unedited(writer->xml, first);
  guint32 start = kiln_xml_element(writer->xml, first)->lead.start;
  KilnXmlSpan end = get_whole_span(kiln_xml_element(writer->xml, last));
  add_span(writer, (KilnXmlSpan){start, end.start + end.length - start});
  return last;
}

static void add_element(Writer *writer, KilnNode node);

static void add_child(Writer *writer, KilnNode node)
{
  const KilnXml *xml = writer->xml;
  const KilnXmlElement *child = kiln_xml_element(xml, node);
  KilnXmlSpan lead = child->lead;
  if (child->state.removed)
    lead.length -= child->state.comments_length;
  while (child->state.removed && lead.length > 0 &&
         g_ascii_isspace(xml->source->str[lead.start + lead.length - 1]))
    lead.length--;
  add_span(writer, lead);
  if (!child->state.removed)
    add_element(writer, node);
}

static void add_children(Writer *writer, KilnNode parent)
{
  const KilnXml *xml = writer->xml;
  KilnNode node = kiln_xml_element(xml, parent)->first_child;
  for (; node != 0; node = kiln_xml_element(xml, node)->next) {
    if (writer->starts != NULL || is_edited(xml, node))
      add_child(writer, node);
    else
      node = add_unedited_siblings(writer, node);
  }
}

static void add_element(Writer *writer, KilnNode node)
{
  const KilnXml *xml = writer->xml;
  const KilnXmlElement *element = kiln_xml_element(xml, node);
  KilnXmlSpan open_tag = element->state.open_tag, close_tag = element->close_tag;
  if (writer->starts != NULL) {
    g_array_append_vals(writer->starts, &(Start){node, writer->length}, 1);
  } else if (!is_edited(xml, node)) {
    add_span(writer, get_whole_span(element));
    return;
  }

  gboolean has_children = kiln_xml_first_child(xml, node) != 0;
  gboolean must_open_up = close_tag.length == 0 && (has_children || element->state.tail.length > 0);
  add_span(writer, (KilnXmlSpan){open_tag.start, open_tag.length - (must_open_up ? strlen("/>") : 0)});
  if (must_open_up)
    add_span(writer, tag_end);
  add_children(writer, node);
  add_span(writer, element->state.tail);

  /* Children that were all added by edits start on lines of their own, so the close tag needs one too. */
  if (has_children && element->children_are_new && element->state.tail.length == 0) {
    add_span(writer, xml->line_end[0] == '\r' ? crlf : line_feed);
    add_span(writer, kiln_xml_get_indent(xml, node));
  }
  if (must_open_up) {
    add_span(writer, closing_start);
    add_span(writer, (KilnXmlSpan){open_tag.start + strlen("<"), strlen(element->name)});
  }
  add_span(writer, must_open_up ? tag_end : close_tag);
}

static GArray *list_pieces(const KilnXml *xml, GArray *starts)
{
  Writer writer = {xml, g_array_new(FALSE, FALSE, sizeof(KilnXmlSpan)), .starts = starts};
  add_span(&writer, kiln_xml_element(xml, xml->root)->lead);
  add_element(&writer, xml->root);
  add_span(&writer, xml->epilogue);
  return writer.pieces;
}

GArray *kiln_xml_list_pieces(const KilnXml *xml)
{
  return list_pieces(xml, NULL);
}

KilnXmlSource kiln_xml_get_source(const KilnXml *xml)
{
  return (KilnXmlSource){xml->source->str, xml->source->len, xml->encoding, xml->serial, xml->line_end};
}

char *kiln_xml_dup_part(const KilnXml *xml, KilnNode node, KilnXmlPart part)
{
  if (node == 0)
    return g_strdup("");
  const KilnXmlElement *element = kiln_xml_element(xml, node);
  KilnXmlSpan head = element->state.open_tag;
  head.length -= strlen(element->close_tag.length > 0 ? ">" : "/>");
  const KilnXmlSpan spans[] = {[KILN_XML_PART_LEAD] = element->lead,
                               [KILN_XML_PART_HEAD] = head,
                               [KILN_XML_PART_TAIL] = element->state.tail,
                               [KILN_XML_PART_WHOLE] = get_whole_span(element),
                               [KILN_XML_PART_EPILOGUE] = xml->epilogue};
  GString *text = g_string_new_len(xml->source->str + spans[part].start, spans[part].length);
  kiln_string_replace(text, "\r\n", "\n");
  return g_string_free(text, FALSE);
}

GString *kiln_xml_join_pieces(KilnXmlSource source, const GArray *pieces, gsize most_bytes)
{
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < pieces->len; i++) {
    KilnXmlSpan piece = g_array_index(pieces, KilnXmlSpan, i);
    gboolean is_literal = piece.start >= LITERALS_START;
    gsize start = piece.start - (is_literal ? LITERALS_START : 0);
    if (start + piece.length > (is_literal ? strlen(LITERALS) : source.length) ||
        piece.length > most_bytes - text->len)
      return NULL;
    g_string_append_len(text, (is_literal ? LITERALS : source.text) + start, piece.length);
  }
  return g_steal_pointer(&text);
}

static GString *write_document(const KilnXml *xml, GArray *starts)
{
  g_autoptr(GArray) pieces = list_pieces(xml, starts);
  return kiln_xml_join_pieces(kiln_xml_get_source(xml), pieces, G_MAXSIZE);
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
  KilnXmlSpan indent = kiln_xml_get_indent(xml, node);
  g_string_append_len(indented_break, xml->source->str + indent.start, indent.length);
  kiln_string_replace(text, "\r\n", "\n");
  kiln_string_replace(text, indented_break->str, "\n");
}

char *kiln_xml_dup_source(const KilnXml *xml, KilnNode node)
{
  g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(KilnXmlSpan));
  add_element(&(Writer){xml, pieces}, node);
  GString *out = kiln_xml_join_pieces(kiln_xml_get_source(xml), pieces, G_MAXSIZE);
  kiln_xml_unindent(xml, node, out);
  return g_string_free(out, FALSE);
}
