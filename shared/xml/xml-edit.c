#include "shared/xml/xml-private.h"

#include "shared/base/text.h"

KilnXmlState kiln_xml_get_state(const KilnXml *xml, KilnNode node)
{
  return kiln_xml_element(xml, node)->state;
}

static void mark_edited(KilnXml *xml, KilnNode node)
{
  g_array_set_size(xml->edited, xml->elements->len);
  for (; node != 0; node = kiln_xml_parent(xml, node))
    g_array_index(xml->edited, guint8, node) = 1;
}

void kiln_xml_set_state(KilnXml *xml, KilnNode node, KilnXmlState state)
{
  mark_edited(xml, node);
  kiln_xml_element(xml, node)->state = state;
}

static char *dup_span(const KilnXml *xml, KilnXmlSpan span)
{
  return g_strndup(xml->source->str + span.start, span.length);
}

static KilnXmlSpan store_source(KilnXml *xml, const char *text)
{
  KilnXmlSpan span = {(guint32)xml->source->len, (guint32)strlen(text)};
  g_string_append(xml->source, text);
  return span;
}

void kiln_xml_append_escaped(GString *out, const char *text, gboolean in_attribute)
{
  for (; *text != '\0'; text++) {
    if (*text == '&')
      g_string_append(out, "&amp;");
    else if (*text == '<')
      g_string_append(out, "&lt;");
    else if (*text == '>')
      g_string_append(out, "&gt;");
    else if (in_attribute && strchr("\"'\n\t", *text) != NULL)
      g_string_append_printf(out, "&#%d;", *text);
    else if ((guchar)*text >= ' ' || *text == '\n' || *text == '\t')
      g_string_append_c(out, *text);
  }
}

/* A text that was one CDATA section stays one, with its line ends, unless the new text cannot be. */
static gboolean append_as_section(GString *tail, const char *old_tail, const char *text)
{
  g_autofree char *old = g_strstrip(g_strdup(old_tail));
  if (!g_str_has_prefix(old, "<![CDATA[") || !g_str_has_suffix(old, "]]>") || strstr(text, "]]>") != NULL)
    return FALSE;
  for (const char *letter = text; *letter != '\0'; letter++)
    if ((guchar)*letter < ' ' && *letter != '\n' && *letter != '\t')
      return FALSE;
  g_string_printf(tail, "<![CDATA[%s]]>", text);
  if (strstr(old_tail, "\r\n") != NULL)
    kiln_string_replace(tail, "\n", "\r\n");
  return TRUE;
}

static void append_comments(GString *tail, const char *old_tail)
{
  for (const char *comment = strstr(old_tail, "<!--"); comment != NULL; comment = strstr(comment, "<!--")) {
    const char *end = strstr(comment, "-->");
    if (end == NULL)
      break;
    g_string_append_len(tail, comment, end + strlen("-->") - comment);
    comment = end;
  }
}

void kiln_xml_set_text(KilnXml *xml, KilnNode node, const char *text)
{
  g_return_if_fail(node != 0);
  KilnXmlState *state = &kiln_xml_element(xml, node)->state;
  g_autofree char *old_tail = dup_span(xml, state->tail);
  g_autoptr(GString) tail = g_string_new(NULL);
  if (!append_as_section(tail, old_tail, text)) {
    kiln_xml_append_escaped(tail, text, FALSE);
    append_comments(tail, old_tail);
  }
  mark_edited(xml, node);
  state->tail = store_source(xml, tail->str);
  state->text = g_strstrip(g_string_chunk_insert(xml->strings, text));
}

/* Offsets in an open tag. For an absent attribute all three are where it would be added. */
typedef struct {
  gssize start;      /* Includes the space before the name. */
  gssize value, end; /* `end` is after the closing quote. */
} AttributePlace;

static AttributePlace find_attribute(const char *tag, const char *name)
{
  const char *space = " \t\r\n";
  const char *at = tag + strcspn(tag, " \t\r\n/>");
  for (;;) {
    const char *key = at + strspn(at, space);
    if (*key == '/' || *key == '>')
      return (AttributePlace){at - tag, at - tag, at - tag};

    const char *quote = strpbrk(key, "\"'");
    const char *end = strchr(quote + 1, *quote) + 1;
    gsize length = strcspn(key, " \t\r\n=");
    if (length == strlen(name) && g_ascii_strncasecmp(key, name, length) == 0)
      return (AttributePlace){at - tag, quote + 1 - tag, end - tag};
    at = end;
  }
}

static void append_pair(GString *packed, const char *name, const char *value)
{
  if (value == NULL)
    return;
  g_string_append_len(packed, name, (gssize)strlen(name) + 1);
  kiln_xml_pack_value(packed, value);
}

static const char *repack_attributes(KilnXml *xml, KilnNode node, const char *name, const char *value)
{
  g_autoptr(GString) packed = g_string_new(NULL);
  const char *key = NULL, *old_value = NULL;
  while (kiln_xml_next_stored_attribute(xml, node, &key, &old_value))
    append_pair(packed, key, g_ascii_strcasecmp(key, name) == 0 ? value : kiln_xml_untrim(old_value));
  if (kiln_xml_attribute(xml, node, name) == NULL)
    append_pair(packed, name, value);
  return g_string_chunk_insert_len(xml->strings, packed->str, (gssize)packed->len);
}

void kiln_xml_set_attribute(KilnXml *xml, KilnNode node, const char *name, const char *value)
{
  g_return_if_fail(node != 0);
  KilnXmlState *state = &kiln_xml_element(xml, node)->state;
  g_autofree char *old_tag = dup_span(xml, state->open_tag);
  AttributePlace place = find_attribute(old_tag, name);
  gboolean present = place.end > place.start;

  g_autoptr(GString) tag = g_string_new_len(old_tag, value != NULL ? place.value : place.start);
  if (value != NULL) {
    if (!present)
      g_string_append_printf(tag, " %s=\"", name);
    kiln_xml_append_escaped(tag, value, TRUE);
    g_string_append_c(tag, present ? old_tag[place.end - 1] : '"');
  }
  g_string_append(tag, old_tag + place.end);

  state->attributes = repack_attributes(xml, node, name, value);
  state->open_tag = store_source(xml, tag->str);
  mark_edited(xml, node);
}

void kiln_xml_link(KilnXml *xml, KilnNode parent, KilnNode previous, KilnNode node)
{
  KilnXmlElement *owner = kiln_xml_element(xml, parent);
  if (previous == 0)
    previous = owner->last_child;
  else if (previous == parent)
    previous = 0;

  KilnNode *link = previous != 0 ? &kiln_xml_element(xml, previous)->next : &owner->first_child;
  kiln_xml_element(xml, node)->parent = parent;
  kiln_xml_element(xml, node)->next = *link;
  *link = node;
  if (previous == owner->last_child)
    owner->last_child = node;
}

static char *dup_indent_unit(const KilnXml *xml)
{
  KilnXmlSpan unit = kiln_xml_get_indent(xml, kiln_xml_element(xml, xml->root)->first_child);
  return unit.length > 0 ? dup_span(xml, unit) : g_strdup("  ");
}

/* A line end and the indentation of `parent`'s children. */
static char *dup_child_break(const KilnXml *xml, KilnNode parent, const char *unit)
{
  KilnNode sibling = kiln_xml_element(xml, parent)->last_child;
  g_autofree char *indent = dup_span(xml, kiln_xml_get_indent(xml, sibling != 0 ? sibling : parent));
  return g_strconcat(xml->line_end, indent, sibling != 0 ? "" : unit, NULL);
}

KilnNode kiln_xml_insert(KilnXml *xml, KilnNode parent, KilnNode previous, const char *source, GError **error)
{
  g_return_val_if_fail(parent != 0, 0);
  g_autofree char *unit = dup_indent_unit(xml);
  g_autofree char *line_break = dup_child_break(xml, parent, unit);
  g_autofree char *trimmed = g_strstrip(g_strdup(source));
  g_auto(GStrv) lines = g_strsplit(trimmed, "\n", -1);

  g_autoptr(GString) text = g_string_new(NULL);
  for (char **line = lines; *line != NULL; line++) {
    g_string_append(text, line_break);
    const char *at = *line;
    for (; *at == '\t'; at++)
      g_string_append(text, unit);
    g_string_append_len(text, at, (gssize)strcspn(at, "\r"));
  }

  /* Parsing starts after the first break, so that an error's line counts within `source`. */
  KilnXmlSpan span = store_source(xml, text->str);
  KilnNode node = kiln_xml_parse_source(xml, span.start + MIN(span.length, strlen(line_break)), error);
  if (node == 0)
    return 0;

  KilnXmlElement *element = kiln_xml_element(xml, node), *owner = kiln_xml_element(xml, parent);
  element->lead = (KilnXmlSpan){span.start, element->state.open_tag.start - span.start};
  element->state.comments_length = element->lead.length; /* Undoing takes all that was added. */
  int line = kiln_xml_element(xml, previous != 0 ? previous : parent)->line;
  for (KilnNode added = node; added < xml->elements->len; added++)
    kiln_xml_element(xml, added)->line = line;
  owner->children_are_new |= owner->first_child == 0;
  mark_edited(xml, previous != 0 ? previous : owner->last_child);
  kiln_xml_link(xml, parent, previous, node);
  mark_edited(xml, node);
  return node;
}

void kiln_xml_remove(KilnXml *xml, KilnNode node)
{
  g_return_if_fail(node != 0 && node != xml->root);
  kiln_xml_element(xml, node)->state.removed = TRUE;
  kiln_xml_element(xml, node)->state.comments_length = 0;
  mark_edited(xml, node);
}

/* The end of `lead` that is lines of nothing but comments. One on the line of the previous tag is that tag's.
 */
static const char *find_own_comments(const char *lead)
{
  const char *own = NULL, *at = lead;
  while (*at != '\0') {
    const char *comment_end = g_str_has_prefix(at, "<!--") ? strstr(at, "-->") : NULL;
    if (comment_end != NULL) {
      at = comment_end + strlen("-->");
      continue;
    }
    if (!g_ascii_isspace(*at))
      own = NULL;
    else if (*at == '\n' && own == NULL)
      own = at;
    at++;
  }
  return own != NULL ? own : at;
}

char *kiln_xml_take(KilnXml *xml, KilnNode node)
{
  g_return_val_if_fail(node != 0 && node != xml->root, NULL);
  KilnXmlElement *element = kiln_xml_element(xml, node);
  g_autofree char *lead = dup_span(xml, element->lead), *source = kiln_xml_dup_source(xml, node);
  GString *taken = g_string_new(find_own_comments(lead));
  mark_edited(xml, node);
  element->state.removed = TRUE;
  element->state.comments_length = (guint32)taken->len;
  kiln_xml_unindent(xml, node, taken);
  return g_string_free(g_string_append(taken, source), FALSE);
}
