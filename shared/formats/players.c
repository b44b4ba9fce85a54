#include "shared/formats/players.h"

/* Metres from which Pyrogenesis looks at the start. */
#define USUAL_DISTANCE 120

JsonObject *kiln_map_dup_script_settings(const KilnXml *map, GError **error)
{
  KilnNode node = kiln_xml_child(map, kiln_xml_root(map), "ScriptSettings");
  KilnOrigin origin = kiln_xml_origin(map, node);
  const char *text = kiln_xml_text(map, node);
  if (*text == '\0')
    return json_object_new();
  return kiln_json_parse_object(origin.path, origin.line, text, strlen(text), error);
}

guint kiln_player_data_get_start(JsonArray *player_data)
{
  return player_data != NULL && json_array_get_length(player_data) > 0 &&
         !JSON_NODE_HOLDS_OBJECT(json_array_get_element(player_data, 0));
}

static float read_limited(JsonObject *object, const char *key, double fallback, double min, double max)
{
  double value = kiln_json_get_number(object, key, fallback);
  return (float)CLAMP(value, min, max);
}

static KilnStartCamera read_camera(JsonObject *object)
{
  const double far = KILN_MAX_COORDINATE;
  JsonObject *position = kiln_json_get_object(object, "Position");
  JsonObject *rotation = kiln_json_get_object(object, "Rotation");
  KilnStartCamera camera = {
      .yaw = glm_rad(read_limited(rotation, "y", 0, -far, far)),
      .pitch = glm_rad(read_limited(rotation, "x", 35, -90, 90)),
      .distance = read_limited(object, "Distance", USUAL_DISTANCE, 0, far),
  };
  if (kiln_json_get_number(object, "Span", 0) > 0)
    camera.span = read_limited(object, "Span", 0, KILN_LEAST_SPAN, KILN_MOST_SPAN);
  for (int axis = 0; axis < 3; axis++)
    camera.target.raw[axis] = read_limited(position, (char[]){"xyz"[axis], '\0'}, 0, -far, far);
  return camera;
}

static KilnPlayer read_player(JsonObject *object)
{
  JsonObject *camera = kiln_json_get_object(object, "StartingCamera");
  KilnPlayer player = {
      .name = g_intern_string(kiln_json_get_string(object, "Name", NULL)),
      .team = (int)read_limited(object, "Team", -1, -1, KILN_MAX_PLAYERS - 1) + 1,
      .camera = read_camera(camera),
  };

  /* Atlas writes a camera of zeroes for a player who has none. */
  player.has_camera = player.camera.target.x != 0 || player.camera.target.z != 0;
  return player;
}

KilnPlayers kiln_players_read(JsonObject *settings)
{
  KilnPlayers players = {0};
  JsonArray *data = kiln_json_get_array(settings, "PlayerData");
  guint length = data != NULL ? json_array_get_length(data) : 0;
  for (guint i = kiln_player_data_get_start(data); i < length && players.count < KILN_MAX_PLAYERS; i++) {
    JsonNode *entry = json_array_get_element(data, i);
    players.each[++players.count] =
        read_player(JSON_NODE_HOLDS_OBJECT(entry) ? json_node_get_object(entry) : NULL);
  }
  return players;
}

KilnPlayers kiln_map_read_players(const KilnXml *map)
{
  g_autoptr(JsonObject) settings = kiln_map_dup_script_settings(map, NULL);
  return kiln_players_read(settings);
}

KilnCamera kiln_start_camera_to_camera(const KilnStartCamera *start)
{
  float level = cosf(start->pitch);
  vec3s forward = kiln_vec3(level * sinf(start->yaw), -sinf(start->pitch), level * cosf(start->yaw));
  vec3s eye = glms_vec3_sub(start->target, glms_vec3_scale(forward, start->distance));
  return (KilnCamera){eye, start->yaw, start->pitch, start->span};
}
