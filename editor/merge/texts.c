#include "editor/merge/texts.h"

#include "shared/base/json.h"
#include "shared/formats/tiles.h"

#define NO_TILE "."

void kiln_merged_text_clear(KilnMergedText *merged)
{
  g_free(merged->text);
  g_free(merged->theirs);
}

static GPtrArray *split_words(const char *text)
{
  GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
  const char *space = " \t\r\n";
  for (text += strspn(text, space); *text != '\0'; text += strspn(text, space)) {
    g_ptr_array_add(words, g_strndup(text, strcspn(text, space)));
    text += strcspn(text, space);
  }
  return words;
}

static void append_word(GString *text, const char *word)
{
  g_string_append(text->len > 0 ? g_string_append_c(text, ' ') : text, word);
}

static GHashTable *make_set(const GPtrArray *words)
{
  GHashTable *set = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < words->len; i++)
    g_hash_table_add(set, words->pdata[i]);
  return set;
}

char *kiln_merge_tokens(const char *const texts[KILN_N_VERSIONS])
{
  g_autoptr(GPtrArray) base = split_words(texts[KILN_BASE]), ours = split_words(texts[KILN_OURS]);
  g_autoptr(GPtrArray) theirs = split_words(texts[KILN_THEIRS]);
  g_autoptr(GHashTable) in_base = make_set(base), in_ours = make_set(ours), in_theirs = make_set(theirs);
  GString *merged = g_string_new(NULL);
  for (guint i = 0; i < ours->len; i++)
    if (g_hash_table_contains(in_theirs, ours->pdata[i]) || !g_hash_table_contains(in_base, ours->pdata[i]))
      append_word(merged, ours->pdata[i]);
  for (guint i = 0; i < theirs->len; i++)
    if (!g_hash_table_contains(in_ours, theirs->pdata[i]) &&
        !g_hash_table_contains(in_base, theirs->pdata[i]))
      append_word(merged, theirs->pdata[i]);
  return g_string_free(merged, FALSE);
}

static gboolean is_same_json(JsonNode *first, JsonNode *second)
{
  return first == NULL || second == NULL ? first == second : json_node_equal(first, second);
}

static JsonNode *merge_json(JsonNode *base, JsonNode *preferred, JsonNode *other);

static JsonNode *merge_objects(JsonObject *base, JsonObject *preferred, JsonObject *other)
{
  JsonObject *merged = json_object_new();
  g_autoptr(GList) keys = g_list_concat(json_object_get_members(preferred), json_object_get_members(other));
  for (const GList *key = keys; key != NULL; key = key->next) {
    JsonNode *value = json_object_has_member(merged, key->data)
                          ? NULL
                          : merge_json(base != NULL ? json_object_get_member(base, key->data) : NULL,
                                       json_object_get_member(preferred, key->data),
                                       json_object_get_member(other, key->data));
    if (value != NULL)
      json_object_set_member(merged, key->data, value);
  }
  JsonNode *node = json_node_new(JSON_NODE_OBJECT);
  json_node_take_object(node, merged);
  return node;
}

static JsonNode *get_element(JsonArray *array, guint index)
{
  return array != NULL && index < json_array_get_length(array) ? json_array_get_element(array, index) : NULL;
}

/* By place, as players are. Neither branch has shortened it. */
static JsonNode *merge_arrays(JsonArray *base, JsonArray *preferred, JsonArray *other)
{
  JsonArray *merged = json_array_new();
  for (guint i = 0; i < MAX(json_array_get_length(preferred), json_array_get_length(other)); i++)
    json_array_add_element(
        merged, merge_json(get_element(base, i), get_element(preferred, i), get_element(other, i)));
  JsonNode *node = json_node_new(JSON_NODE_ARRAY);
  json_node_take_array(node, merged);
  return node;
}

static gboolean holds(JsonNode *node, JsonNodeType type)
{
  return node != NULL && JSON_NODE_HOLDS(node, type);
}

static guint count_elements(JsonNode *array)
{
  return array != NULL ? json_array_get_length(json_node_get_array(array)) : 0;
}

/* `preferred` wins a conflict. NULL stands for a member that is not there. */
static JsonNode *merge_json(JsonNode *base, JsonNode *preferred, JsonNode *other)
{
  if (is_same_json(base, preferred))
    return other != NULL ? json_node_copy(other) : NULL;
  if (holds(preferred, JSON_NODE_OBJECT) && holds(other, JSON_NODE_OBJECT))
    return merge_objects(holds(base, JSON_NODE_OBJECT) ? json_node_get_object(base) : NULL,
                         json_node_get_object(preferred), json_node_get_object(other));
  if ((base == NULL || holds(base, JSON_NODE_ARRAY)) && holds(preferred, JSON_NODE_ARRAY) &&
      holds(other, JSON_NODE_ARRAY) &&
      MIN(count_elements(preferred), count_elements(other)) >= count_elements(base))
    return merge_arrays(base != NULL ? json_node_get_array(base) : NULL, json_node_get_array(preferred),
                        json_node_get_array(other));
  return preferred != NULL ? json_node_copy(preferred) : NULL;
}

static JsonObject *parse_settings(const char *text)
{
  return *text == '\0' ? json_object_new() : kiln_json_parse_object("", 1, text, strlen(text), NULL);
}

static gboolean merge_settings(const char *const texts[KILN_N_VERSIONS], KilnMergedText *merged)
{
  g_autoptr(JsonObject) base = parse_settings(texts[KILN_BASE]), ours = parse_settings(texts[KILN_OURS]);
  g_autoptr(JsonObject) theirs = parse_settings(texts[KILN_THEIRS]);
  if (base == NULL || ours == NULL || theirs == NULL)
    return FALSE;
  g_autoptr(JsonNode) mine = merge_objects(base, ours, theirs), rival = merge_objects(base, theirs, ours);
  merged->text = g_strchomp(kiln_json_format(json_node_get_object(mine)));
  if (!json_node_equal(mine, rival))
    merged->theirs = g_strchomp(kiln_json_format(json_node_get_object(rival)));
  return TRUE;
}

typedef struct {
  int first;
  GPtrArray *cells;
} Row;

static const char *get_cell(const Row *row, int column)
{
  int index = column - row->first;
  return index >= 0 && index < (int)row->cells->len ? row->cells->pdata[index] : NO_TILE;
}

static KilnMergedText merge_row(const KilnVersions *versions, KilnMatch match)
{
  Row rows[KILN_N_VERSIONS];
  int first = KILN_MAX_TILE_CELLS, end = 0;
  for (KilnVersion version = 0; version < KILN_N_VERSIONS; version++) {
    double x = kiln_xml_number(versions->xml[version], match.node[version], "x", 0, NULL);
    rows[version] = (Row){(int)CLAMP(x, 0, KILN_MAX_TILE_CELLS),
                          split_words(kiln_xml_text(versions->xml[version], match.node[version]))};
    if (version != KILN_BASE) {
      first = MIN(first, rows[version].first);
      end = MAX(end, rows[version].first + (int)rows[version].cells->len);
    }
  }

  GString *mine = g_string_new(NULL), *rival = g_string_new(NULL);
  for (int column = first; column < end; column++) {
    const char *base = get_cell(&rows[KILN_BASE], column), *ours = get_cell(&rows[KILN_OURS], column);
    const char *theirs = get_cell(&rows[KILN_THEIRS], column);
    append_word(mine, g_str_equal(ours, base) ? theirs : ours);
    append_word(rival, g_str_equal(theirs, base) ? ours : theirs);
  }
  for (KilnVersion version = 0; version < KILN_N_VERSIONS; version++)
    g_ptr_array_unref(rows[version].cells);
  char *theirs = g_string_free(rival, g_string_equal(mine, rival));
  return (KilnMergedText){g_string_free(mine, FALSE), theirs, TRUE, first};
}

KilnMergedText kiln_merge_text(const KilnVersions *versions, KilnMatch match)
{
  const KilnXml *xml = versions->xml[KILN_OURS];
  KilnNode node = match.node[KILN_OURS];
  if (kiln_xml_is(xml, node, "Row") && kiln_map_is_tile_layer(xml, kiln_xml_parent(xml, node)))
    return merge_row(versions, match);

  const char *texts[KILN_N_VERSIONS];
  for (KilnVersion version = 0; version < KILN_N_VERSIONS; version++)
    texts[version] = kiln_xml_text(versions->xml[version], match.node[version]);
  if (kiln_values_agree(texts[KILN_BASE], texts[KILN_THEIRS]) ||
      kiln_values_agree(texts[KILN_OURS], texts[KILN_THEIRS]))
    return (KilnMergedText){g_strdup(texts[KILN_OURS])};
  if (kiln_values_agree(texts[KILN_BASE], texts[KILN_OURS]))
    return (KilnMergedText){g_strdup(texts[KILN_THEIRS])};

  KilnMergedText merged = {NULL};
  if (g_strcmp0(kiln_xml_attribute(xml, node, "datatype"), "tokens") == 0)
    merged.text = kiln_merge_tokens(texts);
  else if (!kiln_xml_is(xml, node, "ScriptSettings") || !merge_settings(texts, &merged))
    merged = (KilnMergedText){g_strdup(texts[KILN_OURS]), g_strdup(texts[KILN_THEIRS])};
  return merged;
}
