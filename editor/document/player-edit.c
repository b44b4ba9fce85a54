#include "editor/document/player-edit.h"

#include "editor/document/map-edit.h"
#include "shared/base/text.h"

/* The JSON is laid out as Atlas does it, so that an edit changes only its own lines. */
static void append_json(GString *text, JsonNode *node, int depth);

static void append_value(GString *text, JsonNode *node)
{
  if (JSON_NODE_HOLDS_VALUE(node) && json_node_get_value_type(node) == G_TYPE_DOUBLE) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    double number = json_node_get_double(node);
    if (g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, "%.15g", number), NULL) != number)
      g_ascii_dtostr(digits, sizeof digits, number);
    g_string_append(text, digits);
    return;
  }
  g_autofree char *value = json_to_string(node, FALSE);
  g_string_append(text, value);
}

static void begin_line(GString *text, gboolean follows_item, int depth)
{
  g_string_append_printf(text, "%s\n%*s", follows_item ? "," : "", 2 * depth, "");
}

static void append_object(GString *text, JsonObject *object, int depth)
{
  g_autoptr(GList) keys = json_object_get_members(object);
  g_string_append_c(text, '{');
  for (GList *key = keys; key != NULL; key = key->next) {
    g_autoptr(JsonNode) name = json_node_init_string(json_node_alloc(), key->data);
    begin_line(text, key != keys, depth + 1);
    append_value(text, name);
    g_string_append(text, ": ");
    append_json(text, json_object_get_member(object, key->data), depth + 1);
  }
  if (keys != NULL)
    begin_line(text, FALSE, depth);
  g_string_append_c(text, '}');
}

static void append_array(GString *text, JsonArray *array, int depth)
{
  g_string_append_c(text, '[');
  for (guint i = 0; i < json_array_get_length(array); i++) {
    begin_line(text, i > 0, depth + 1);
    append_json(text, json_array_get_element(array, i), depth + 1);
  }
  if (json_array_get_length(array) > 0)
    begin_line(text, FALSE, depth);
  g_string_append_c(text, ']');
}

static void append_json(GString *text, JsonNode *node, int depth)
{
  if (JSON_NODE_HOLDS_OBJECT(node))
    append_object(text, json_node_get_object(node), depth);
  else if (JSON_NODE_HOLDS_ARRAY(node))
    append_array(text, json_node_get_array(node), depth);
  else
    append_value(text, node);
}

char *kiln_script_settings_dup_text(JsonObject *settings)
{
  GString *text = g_string_new("\n");
  append_object(text, settings, 0);
  g_string_append_c(text, '\n');

  /* Within a string, this would end the CDATA section. */
  kiln_string_replace(text, "]]>", "]]\\u003e");
  return g_string_free(text, FALSE);
}

void kiln_map_write_script_settings(KilnTransaction *transaction, KilnDocument *map, JsonObject *settings)
{
  g_autoptr(JsonObject) current = kiln_map_dup_script_settings(map->xml, NULL);
  g_autofree char *text = kiln_script_settings_dup_text(settings),
                  *current_text = current != NULL ? kiln_script_settings_dup_text(current) : NULL;
  if (g_strcmp0(text, current_text) == 0)
    return;

  KilnNode root = kiln_xml_root(map->xml), node = kiln_xml_child(map->xml, root, "ScriptSettings");
  if (node == 0)
    node = kiln_transaction_insert(transaction, map, root, kiln_xml_child(map->xml, root, "Camera"),
                                   "<ScriptSettings><![CDATA[{}]]></ScriptSettings>", NULL);
  kiln_transaction_set_text(transaction, map, node, text);
}

static JsonObject *ensure_object(JsonObject *parent, const char *key)
{
  if (kiln_json_get_object(parent, key) == NULL)
    json_object_set_object_member(parent, key, json_object_new());
  return kiln_json_get_object(parent, key);
}

static void remove_member(JsonObject *object, const char *key)
{
  if (json_object_has_member(object, key))
    json_object_remove_member(object, key);
}

void kiln_script_settings_set_player_count(JsonObject *settings, int count)
{
  if (kiln_json_get_array(settings, "PlayerData") == NULL)
    json_object_set_array_member(settings, "PlayerData", json_array_new());
  JsonArray *data = kiln_json_get_array(settings, "PlayerData");
  guint length = kiln_player_data_get_start(data) + count;
  while (json_array_get_length(data) > length)
    json_array_remove_element(data, length);
  while (json_array_get_length(data) < length)
    json_array_add_object_element(data, json_object_new());
}

JsonObject *kiln_script_settings_ensure_player(JsonObject *settings, int player)
{
  if (kiln_players_read(settings).count < player)
    kiln_script_settings_set_player_count(settings, player);
  JsonArray *data = kiln_json_get_array(settings, "PlayerData");
  JsonNode *entry = json_array_get_element(data, kiln_player_data_get_start(data) + player - 1);
  if (!JSON_NODE_HOLDS_OBJECT(entry)) {
    g_autoptr(JsonObject) empty = json_object_new();
    json_node_init_object(entry, empty);
  }
  return json_node_get_object(entry);
}

void kiln_player_set_name(JsonObject *player, const char *name)
{
  if (*name != '\0')
    json_object_set_string_member(player, "Name", name);
  else
    remove_member(player, "Name");
}

void kiln_player_set_team(JsonObject *player, int team)
{
  json_object_set_int_member(player, "Team", team - 1);
}

void kiln_player_set_colour(JsonObject *player, vec3s colour)
{
  JsonObject *object = ensure_object(player, "Color");
  for (int channel = 0; channel < 3; channel++)
    json_object_set_int_member(object, (char[]){"rgb"[channel], '\0'}, lroundf(255 * colour.raw[channel]));
}

static void set_rounded(JsonObject *object, const char *key, double value)
{
  json_object_set_double_member(object, key, round(value * 1000) / 1000 + 0.0);
}

void kiln_player_set_camera(JsonObject *player, const KilnStartCamera *camera)
{
  if (camera == NULL) {
    remove_member(player, "StartingCamera");
    return;
  }

  JsonObject *object = ensure_object(player, "StartingCamera");
  const double degrees[] = {glm_deg(camera->pitch), glm_deg(camera->yaw), 0};
  set_rounded(object, "Distance", camera->distance);
  for (int axis = 0; axis < 3; axis++) {
    const char key[] = {"xyz"[axis], '\0'};
    set_rounded(ensure_object(object, "Position"), key, camera->target.raw[axis]);
    set_rounded(ensure_object(object, "Rotation"), key, degrees[axis]);
  }
  if (camera->span > 0)
    set_rounded(object, "Span", camera->span);
  else
    remove_member(object, "Span");
}

void kiln_player_shift_camera(JsonObject *player, double east, double north)
{
  JsonObject *position = ensure_object(ensure_object(player, "StartingCamera"), "Position");
  set_rounded(position, "x", kiln_json_get_number(position, "x", 0) + east);
  set_rounded(position, "z", kiln_json_get_number(position, "z", 0) + north);
}
