/* libxml2 checks the text and decodes values. It gives no exact positions, so a scanner follows it
 * through the source, one tag an event, over text that libxml2 has already accepted. */
#include "shared/base/limits.h"
#include "shared/base/text.h"
#include "shared/xml/xml-private.h"
#include "shared/xml/xml-scan.h"

#include <libxml/parser.h>
#include <libxml/parserInternals.h>

enum {
  FEED_SIZE = 1 << 18,
  VALUES_PER_ATTRIBUTE = 5
};

typedef struct {
  KilnXml *xml;
  xmlParserCtxt *context;
  gsize position; /* Just after the last tag. */
  int line;       /* At `position`. */
  KilnNode current, root;
  int depth;
  GString *text; /* Character data of all open elements, outermost first. */
  gsize text_starts[KILN_MAX_XML_DEPTH];
  GString *scratch, *value;
  GError *error;
} Parser;

static void advance_to(Parser *parser, const char *target, KilnXmlSpan *passed)
{
  const char *at = parser->xml->source->str + parser->position;
  *passed = (KilnXmlSpan){(guint32)parser->position, (guint32)(target - at)};
  parser->position += passed->length;
  for (; at < target; at++)
    parser->line += *at == '\n';
}

/* Returns the line on which the tag starts. */
static int scan_tag(Parser *parser, KilnXmlSpan *before, KilnXmlSpan *tag)
{
  const char *start = kiln_xml_find_element_tag(parser->xml->source->str + parser->position);
  advance_to(parser, start, before);
  int line = parser->line;
  advance_to(parser, kiln_xml_skip_tag(start), tag);
  return line;
}

static void stop(Parser *parser, int line, const char *reason)
{
  if (parser->error == NULL)
    kiln_fail(&parser->error, parser->xml->path, MAX(line, 1), "%s", reason);
}

static void append_name(GString *out, const xmlChar *prefix, const xmlChar *name)
{
  if (prefix != NULL) {
    g_string_append(out, (const char *)prefix);
    g_string_append_c(out, ':');
  }
  g_string_append(out, (const char *)name);
}

static const char *store_attributes(Parser *parser, int count, const xmlChar **values)
{
  if (count == 0)
    return "";

  GString *packed = g_string_truncate(parser->scratch, 0);
  for (int i = 0; i < count; i++, values += VALUES_PER_ATTRIBUTE) {
    append_name(packed, values[1], values[0]);
    g_string_append_c(packed, '\0');
    GString *value = g_string_truncate(parser->value, 0);
    for (const char *at = (const char *)values[3]; at < (const char *)values[4]; at++) {
      g_string_append_c(value, *at);

      /* With entity substitution off, libxml2 leaves an ampersand in this form. */
      if (*at == '&' && g_str_has_prefix(at, "&#38;"))
        at += strlen("#38;");
    }
    kiln_xml_pack_value(packed, value->str);
  }
  return g_string_chunk_insert_len(parser->xml->strings, packed->str, (gssize)packed->len);
}

static void on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
                     const xmlChar **attributes)
{
  Parser *parser = data;
  KilnXml *xml = parser->xml;
  if (parser->depth == KILN_MAX_XML_DEPTH) {
    g_autofree char *reason = g_strdup_printf(_("elements nest more than %d deep"), KILN_MAX_XML_DEPTH);
    stop(parser, parser->line, reason);
  }
  if (parser->xml->source->str[parser->position] == '\0')
    stop(parser, parser->line, _("there is no complete XML element"));
  if (parser->error != NULL)
    return;

  KilnXmlElement element = {.state.text = ""};
  element.line = scan_tag(parser, &element.lead, &element.state.open_tag);
  append_name(g_string_truncate(parser->scratch, 0), prefix, name);
  element.name = g_string_chunk_insert_const(xml->strings, parser->scratch->str);
  element.state.attributes = store_attributes(parser, n_attributes - n_defaulted, attributes);

  KilnNode node = xml->elements->len;
  g_array_append_val(xml->elements, element);
  if (parser->current != 0)
    kiln_xml_link(xml, parser->current, 0, node);
  else
    parser->root = node;
  parser->current = node;
  parser->text_starts[parser->depth++] = parser->text->len;
}

static void on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Parser *parser = data;
  if (parser->error != NULL)
    return;

  KilnXmlElement *element = kiln_xml_element(parser->xml, parser->current);
  KilnXmlSpan open_tag = element->state.open_tag;
  if (parser->xml->source->str[open_tag.start + open_tag.length - 2] != '/')
    scan_tag(parser, &element->state.tail, &element->close_tag);

  gsize start = parser->text_starts[--parser->depth];
  const char *text = g_strstrip(parser->text->str + start);
  if (*text != '\0')
    element->state.text = g_string_chunk_insert(parser->xml->strings, text);
  g_string_truncate(parser->text, start);
  parser->current = element->parent;
}

static void on_characters(void *data, const xmlChar *characters, int length)
{
  g_string_append_len(((Parser *)data)->text, (const char *)characters, length);
}

static void on_entity_declaration(void *data, const xmlChar *name, int type, const xmlChar *public_id,
                                  const xmlChar *system_id,
                                  xmlChar *content) // NOLINT(readability-non-const-parameter)
{
  Parser *parser = data;
  stop(parser, parser->context->input->line, _("entity declarations are not allowed"));
  xmlStopParser(parser->context);
}

/* Its defaults would give values that no element shows. */
static void on_attribute_declaration(void *data, const xmlChar *element, const xmlChar *name, int type,
                                     int default_kind, const xmlChar *default_value, xmlEnumeration *choices)
{
  Parser *parser = data;
  xmlFreeEnumeration(choices);
  if (default_value != NULL)
    stop(parser, parser->context->input->line, _("a DOCTYPE may not give attributes default values"));
}

static void on_error(void *data, const xmlError *failure)
{
  Parser *parser = data;
  gboolean undefined_entity = failure->code == XML_WAR_UNDECLARED_ENTITY;
  if (failure->level != XML_ERR_FATAL && !undefined_entity)
    return;

  g_autofree char *reason = g_utf8_make_valid(failure->message, (gssize)strcspn(failure->message, "\n"));
  if (strstr(parser->xml->source->str, "\n<<<<<<< ") != NULL) {
    g_free(reason);
    reason = g_strdup(_("git has left a conflict here; run “kiln merge --register”, and merge again"));
  } else if (failure->code == XML_ERR_DOCUMENT_END && parser->current != 0) {
    const KilnXmlElement *open = kiln_xml_element(parser->xml, parser->current);
    g_free(reason);
    reason = g_strdup_printf(_("the file ends before <%s> of line %d is closed"), open->name, open->line);
  } else if (failure->code == XML_ERR_DOCUMENT_END && parser->root == 0) {
    g_free(reason);
    reason = g_strdup(_("there is no XML element"));
  } else if (g_str_has_prefix(reason, "Input is not proper UTF-8")) {
    g_free(reason);
    reason = g_strdup(_("the file is not in UTF-8; save it again in that encoding"));
  } else if (g_str_has_prefix(reason, "xmlParseEntityRef") ||
             failure->code == XML_ERR_ENTITYREF_SEMICOL_MISSING) {
    g_free(reason);
    reason = g_strdup(_("an “&” on its own must be written as “&amp;”"));
  }
  stop(parser, failure->line, reason);
}

KilnNode kiln_xml_parse_source(KilnXml *xml, gsize start, GError **error)
{
  static gsize initialised;
  if (g_once_init_enter(&initialised)) {
    xmlInitParser();
    g_once_init_leave(&initialised, 1);
  }

  if (!kiln_xml_check_limits(xml->path, xml->source->str + start, error))
    return 0;

  xmlSAXHandler handler = {
      .initialized = XML_SAX2_MAGIC,
      .startElementNs = on_start,
      .endElementNs = on_end,
      .characters = on_characters,
      .ignorableWhitespace = on_characters,
      .cdataBlock = on_characters,
      .entityDecl = on_entity_declaration,
      .attributeDecl = on_attribute_declaration,
      .serror = (xmlStructuredErrorFunc)on_error,
  };
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GString) scratch = g_string_new(NULL), value = g_string_new(NULL);
  Parser parser = {
      .xml = xml, .position = start, .line = 1, .text = text, .scratch = scratch, .value = value};
  parser.context = xmlCreatePushParserCtxt(&handler, &parser, NULL, 0, NULL);
  /* Or libxml2 would guess another encoding from the first bytes, and see other tags than the scanner does.
   */
  xmlSwitchEncoding(parser.context, XML_CHAR_ENCODING_UTF8);
  xmlCtxtUseOptions(parser.context, XML_PARSE_NONET | XML_PARSE_IGNORE_ENC);

  gsize fed =
      start +
      (g_str_has_prefix(xml->source->str + start, KILN_BYTE_ORDER_MARK) ? strlen(KILN_BYTE_ORDER_MARK) : 0);
  do {
    gsize size = MIN(FEED_SIZE, xml->source->len - fed);
    xmlParseChunk(parser.context, xml->source->str + fed, (int)size, fed + size == xml->source->len);
    fed += size;
  } while (fed < xml->source->len && parser.error == NULL);
  if (parser.root == 0 || parser.current != 0)
    stop(&parser, parser.line, _("there is no complete XML element"));
  xmlFreeDoc(parser.context->myDoc);
  xmlFreeParserCtxt(parser.context);

  if (parser.error != NULL) {
    g_propagate_error(error, parser.error);
    return 0;
  }
  if (start == 0)
    xml->epilogue = (KilnXmlSpan){(guint32)parser.position, (guint32)(xml->source->len - parser.position)};
  return parser.root;
}

KilnXml *kiln_xml_parse(const char *path, GBytes *bytes, GError **error)
{
  g_autoptr(KilnXml) xml = g_new0(KilnXml, 1);
  static gint last_serial;
  xml->path = g_intern_string(path);
  xml->serial = g_atomic_int_add(&last_serial, 1) + 1;
  xml->strings = g_string_chunk_new(4096);
  xml->elements = g_array_new(FALSE, FALSE, sizeof(KilnXmlElement));
  xml->edited = g_array_new(FALSE, TRUE, sizeof(guint8));
  KilnXmlElement blank = {.name = "", .state = {.attributes = "", .text = ""}};
  g_array_append_val(xml->elements, blank);

  xml->source = kiln_xml_decode(path, bytes, &xml->encoding, error);
  if (xml->source == NULL)
    return NULL;
  const char *first_break = strchr(xml->source->str, '\n');
  gboolean is_crlf = first_break != NULL && first_break > xml->source->str && first_break[-1] == '\r';
  xml->line_end = is_crlf ? "\r\n" : "\n";

  xml->root = kiln_xml_parse_source(xml, 0, error);
  return xml->root != 0 ? g_steal_pointer(&xml) : NULL;
}
