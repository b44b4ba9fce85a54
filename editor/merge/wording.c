#include "editor/merge/wording.h"

#include "editor/merge/markers.h"
#include "shared/base/json.h"
#include "shared/formats/map.h"
#include "shared/formats/tiles.h"

enum {
  MOST_SHOWN_LETTERS = 120
};

/* An entity of a map goes by its name or its template, and most other elements by their tag. */
static void append_name(GString *subject, const KilnXml *xml, KilnNode node)
{
  const char *name = kiln_xml_attribute(xml, node, "name"), *id = kiln_xml_attribute(xml, node, "id");
  const char *template_name = kiln_xml_text(xml, kiln_xml_child(xml, node, "Template"));
  if (kiln_map_read_id(xml, node) != 0)
    g_string_append(subject, name != NULL ? name : template_name);
  else if (name != NULL || id != NULL)
    g_string_append_printf(subject, "%s “%s”", kiln_xml_name(xml, node), name != NULL ? name : id);
  else
    g_string_append(subject, kiln_xml_name(xml, node));
}

static void append_subject(GString *subject, const KilnXml *xml, KilnNode node)
{
  KilnNode parent = kiln_xml_parent(xml, node);
  if (parent != 0 && parent != kiln_xml_root(xml) && kiln_map_read_id(xml, node) == 0) {
    append_subject(subject, xml, parent);
    g_string_append(subject, " › ");
  }
  append_name(subject, xml, node);
}

/* `label` may be NULL; so may `value`, for one that is not set. */
static void append_value(GString *side, const char *label, const char *value)
{
  g_string_append(side, side->len > 0 ? ", " : "");
  if (label != NULL)
    g_string_append_printf(side, "%s = ", label);
  g_autoptr(GRegex) space = g_regex_new("\\s+", 0, 0, NULL);
  g_autofree char *line =
      g_regex_replace_literal(space, value != NULL ? value : _("not set"), -1, 0, " ", 0, NULL);
  g_string_append(side, *line != '\0' ? line : _("nothing"));
}

static guint count_elements(JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_ARRAY(node) ? json_array_get_length(json_node_get_array(node)) : 0;
}

/* A list counts from 1, as players do. */
static void append_json_differences(GString *mine, GString *theirs, const char *path, JsonNode *own,
                                    JsonNode *rival)
{
  if (own != NULL && rival != NULL && JSON_NODE_HOLDS_OBJECT(own) && JSON_NODE_HOLDS_OBJECT(rival)) {
    JsonObject *first = json_node_get_object(own), *second = json_node_get_object(rival);
    g_autoptr(GList) keys = json_object_get_members(first), others = json_object_get_members(second);
    for (const GList *key = others; key != NULL; key = key->next)
      keys = json_object_has_member(first, key->data) ? keys : g_list_prepend(keys, key->data);
    for (const GList *key = keys; key != NULL; key = key->next) {
      g_autofree char *inner = g_strconcat(path, *path != '\0' ? " " : "", key->data, NULL);
      append_json_differences(mine, theirs, inner, json_object_get_member(first, key->data),
                              json_object_get_member(second, key->data));
    }
  } else if (count_elements(own) > 0 && count_elements(own) == count_elements(rival)) {
    JsonArray *first = json_node_get_array(own), *second = json_node_get_array(rival);
    for (guint i = 0; i < count_elements(own); i++) {
      g_autofree char *inner = g_strdup_printf("%s %u", path, i + !json_array_get_null_element(first, 0));
      append_json_differences(mine, theirs, inner, json_array_get_element(first, i),
                              json_array_get_element(second, i));
    }
  } else if (own == NULL || rival == NULL || !json_node_equal(own, rival)) {
    g_autofree char *own_text = own != NULL ? json_to_string(own, FALSE) : NULL;
    g_autofree char *rival_text = rival != NULL ? json_to_string(rival, FALSE) : NULL;
    append_value(mine, path, own_text);
    append_value(theirs, path, rival_text);
  }
}

/* NULL unless it is a JSON object. */
static JsonNode *parse_settings(const char *text)
{
  g_autoptr(JsonObject) object =
      *text == '{' ? kiln_json_parse_object("", 1, text, strlen(text), NULL) : NULL;
  return object != NULL ? json_node_init_object(json_node_alloc(), object) : NULL;
}

static void append_cells(GString *mine, GString *theirs, const KilnXml *xml, KilnNode row, const char *rival)
{
  g_auto(GStrv) own_cells = g_strsplit(kiln_xml_text(xml, row), " ", -1),
                rival_cells = g_strsplit(rival, " ", -1);
  for (int i = 0; own_cells[i] != NULL && rival_cells[i] != NULL; i++) {
    if (g_str_equal(own_cells[i], rival_cells[i]))
      continue;
    g_autofree char *cell = g_strdup_printf(_("tile at %g, %g"), kiln_xml_number(xml, row, "x", 0, NULL) + i,
                                            kiln_xml_number(xml, row, "z", 0, NULL));
    append_value(mine, cell, own_cells[i]);
    append_value(theirs, cell, rival_cells[i]);
  }
}

static void append_texts(GString *mine, GString *theirs, const KilnXml *xml, KilnNode node, const char *rival)
{
  g_autoptr(JsonNode) own_settings = parse_settings(kiln_xml_text(xml, node)),
                      rival_settings = parse_settings(rival);
  if (own_settings != NULL && rival_settings != NULL) {
    append_json_differences(mine, theirs, "", own_settings, rival_settings);
  } else if (kiln_map_is_tile_layer(xml, kiln_xml_parent(xml, node))) {
    append_cells(mine, theirs, xml, node, rival);
  } else {
    append_value(mine, NULL, kiln_xml_text(xml, node));
    append_value(theirs, NULL, rival);
  }
}

/* Each child goes by its first attribute that says what it is, or else by its tag. */
static void append_orders(GString *mine, GString *theirs, const KilnXml *xml, KilnNode node,
                          const char *order)
{
  const char *telling[] = {"name", "type", "id"};
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  KILN_XML_FOREACH (child, xml, node) {
    const char *name = NULL;
    for (gsize i = 0; name == NULL && i < G_N_ELEMENTS(telling); i++)
      name = kiln_xml_attribute(xml, child, telling[i]);
    g_ptr_array_add(names, (gpointer)(name != NULL ? name : kiln_xml_name(xml, child)));
    append_value(mine, NULL, names->pdata[names->len - 1]);
  }
  g_auto(GStrv) places = g_strsplit(order, " ", -1);
  for (char **place = places; *place != NULL; place++) {
    guint64 index = g_ascii_strtoull(*place, NULL, 10);
    append_value(theirs, NULL, index < names->len ? names->pdata[index] : "?");
  }
}

static void describe_mark(const KilnXml *xml, KilnNode node, const char *name, const char *value,
                          GString *mine, GString *theirs)
{
  gboolean is_unset = g_str_has_prefix(name, KILN_MARK_UNSET);
  if (is_unset || g_str_has_prefix(name, KILN_MARK_THEIRS)) {
    const char *attribute = name + strlen(is_unset ? KILN_MARK_UNSET : KILN_MARK_THEIRS);
    append_value(mine, attribute, kiln_xml_attribute(xml, node, attribute));
    append_value(theirs, attribute, is_unset ? NULL : value);
  } else if (g_str_equal(name, KILN_MARK_TEXT)) {
    append_texts(mine, theirs, xml, node, value);
  } else if (g_str_equal(name, KILN_MARK_DELETED)) {
    append_value(g_str_equal(value, "ours") ? mine : theirs, NULL, _("deleted"));
    append_value(g_str_equal(value, "ours") ? theirs : mine, NULL, _("changed"));
  } else if (g_str_equal(name, KILN_MARK_ORDER)) {
    append_orders(mine, theirs, xml, node, value);
  }
}

/* Takes `side`. */
static char *shorten(GString *side)
{
  if (g_utf8_strlen(side->str, -1) > MOST_SHOWN_LETTERS)
    g_string_append(
        g_string_truncate(side, g_utf8_offset_to_pointer(side->str, MOST_SHOWN_LETTERS) - side->str), "…");
  return g_string_free(side, FALSE);
}

void kiln_conflict_word_sides(const KilnXml *xml, KilnNode node, char *sides[2])
{
  GString *mine = g_string_new(NULL), *theirs = g_string_new(NULL);
  for (const char *name = NULL, *value; kiln_xml_next_stored_attribute(xml, node, &name, &value);)
    describe_mark(xml, node, name, value, mine, theirs);
  sides[KILN_SIDE_MINE] = shorten(mine);
  sides[KILN_SIDE_THEIRS] = shorten(theirs);
}

char *kiln_conflict_dup_subject(const KilnXml *xml, KilnNode node)
{
  GString *subject = g_string_new(NULL);
  append_subject(subject, xml, node);
  return g_string_free(subject, FALSE);
}
