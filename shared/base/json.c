#include "shared/base/json.h"

#include "shared/base/file.h"
#include "shared/base/json-screen.h"
#include "shared/base/text.h"

static GString *dup_screened(KilnOrigin start, const char *data, gsize size, GError **error)
{
  g_autoptr(GBytes) stored = g_bytes_new_static(data, size);
  g_autoptr(GBytes) decoded = kiln_text_decode(stored);
  int invalid_line = kiln_text_find_invalid_line(decoded);
  if (invalid_line > 0) {
    kiln_fail(error, start.path, start.line + invalid_line - 1, "%s",
              _("the file is not in UTF-8; save it again in that encoding"));
    return NULL;
  }
  g_autoptr(GString) text =
      g_string_new_len(g_bytes_get_data(decoded, NULL), (gssize)g_bytes_get_size(decoded));
  return kiln_json_screen(start, text, error) ? g_steal_pointer(&text) : NULL;
}

JsonObject *kiln_json_parse_object(const char *path, int first_line, const char *text, gsize length,
                                   GError **error)
{
  g_autoptr(GString) screened = dup_screened((KilnOrigin){path, first_line}, text, length, error);
  if (screened == NULL)
    return NULL;

  g_autoptr(JsonParser) parser = json_parser_new();
  g_autoptr(GError) failure = NULL;
  if (screened->len > 0 &&
      !json_parser_load_from_data(parser, screened->str, (gssize)screened->len, &failure)) {
    /* The message reads "<data>:LINE:COLUMN: reason", and is the only place that gives the line. */
    g_auto(GStrv) parts = g_strsplit(failure->message, ":", 4);
    gboolean located = g_strv_length(parts) == 4;
    int line = located ? (int)g_ascii_strtoll(parts[1], NULL, 10) : 1;
    kiln_fail(error, path, first_line + MAX(line, 1) - 1, "%s",
              located ? g_strchug(parts[3]) : failure->message);
    return NULL;
  }

  JsonNode *root = json_parser_get_root(parser);
  if (root == NULL || !JSON_NODE_HOLDS_OBJECT(root)) {
    kiln_fail(error, path, first_line, _("expected a JSON object"));
    return NULL;
  }
  return json_node_dup_object(root);
}

JsonObject *kiln_json_read_object(const char *filename, GError **error)
{
  g_autoptr(GBytes) bytes = kiln_file_read(filename, filename, error);
  if (bytes == NULL)
    return NULL;
  return kiln_json_parse_object(filename, 1, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

static JsonNode *get_member(JsonObject *object, const char *key, JsonNodeType type)
{
  JsonNode *member = object != NULL ? json_object_get_member(object, key) : NULL;
  return member != NULL && JSON_NODE_TYPE(member) == type ? member : NULL;
}

const char *kiln_json_get_string(JsonObject *object, const char *key, const char *fallback)
{
  JsonNode *member = get_member(object, key, JSON_NODE_VALUE);
  const char *text = member != NULL ? json_node_get_string(member) : NULL;
  return text != NULL ? text : fallback;
}

double kiln_json_get_number(JsonObject *object, const char *key, double fallback)
{
  JsonNode *member = get_member(object, key, JSON_NODE_VALUE);
  if (member == NULL || json_node_get_value_type(member) == G_TYPE_STRING)
    return fallback;
  return json_node_get_double(member);
}

gboolean kiln_json_get_boolean(JsonObject *object, const char *key, gboolean fallback)
{
  JsonNode *member = get_member(object, key, JSON_NODE_VALUE);
  return member != NULL && json_node_get_value_type(member) == G_TYPE_BOOLEAN ? json_node_get_boolean(member)
                                                                              : fallback;
}

JsonObject *kiln_json_get_object(JsonObject *object, const char *key)
{
  JsonNode *member = get_member(object, key, JSON_NODE_OBJECT);
  return member != NULL ? json_node_get_object(member) : NULL;
}

JsonArray *kiln_json_get_array(JsonObject *object, const char *key)
{
  JsonNode *member = get_member(object, key, JSON_NODE_ARRAY);
  return member != NULL ? json_node_get_array(member) : NULL;
}

char *kiln_json_format(JsonObject *object)
{
  g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), object);
  g_autofree char *text = json_to_string(root, TRUE);
  return g_strconcat(text, "\n", NULL);
}
