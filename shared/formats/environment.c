#include "shared/formats/environment.h"

#define PLAYER_DEFAULTS "simulation/data/settings/player_defaults.json"

static float read_float(const KilnXml *map, KilnNode parent, const char *child, const char *attribute,
                        float fallback, KilnProblems *problems)
{
  double value = kiln_xml_number(map, kiln_xml_child(map, parent, child), attribute, fallback, problems);
  return (float)CLAMP(value, -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE);
}

/* `axes` holds three one-letter attribute names. */
static void read_triple(const KilnXml *map, KilnNode parent, const char *child, const char *axes,
                        vec3s *value, KilnProblems *problems)
{
  for (int i = 0; i < 3; i++)
    value->raw[i] = read_float(map, parent, child, (char[]){axes[i], '\0'}, value->raw[i], problems);
}

static vec3s sun_direction(float elevation, float rotation)
{
  /* Pyrogenesis has 1 − sin here, not cos, and its maps are lit to suit. */
  float level = 1 - sinf(elevation);
  return glms_vec3_normalize(kiln_vec3(level * sinf(rotation), -sinf(elevation), level * cosf(rotation)));
}

KilnEnvironment kiln_environment_default(void)
{
  return (KilnEnvironment){
      .sun_direction = sun_direction(0.6f, 0.7f),
      .sun_rotation = 0.7f,
      .sun_elevation = 0.6f,
      .day = {.hour = 12, .moon_phase = 0.5f},
      .weather = {.clouds = 0.35f},
      .wind_strength = 1,
      .grading = {.contrast = 1, .saturation = 0.99f, .bloom = 0.1999f},
      .water_waviness = 4,
      .sun_colour = {{0.75f, 0.72f, 0.65f}},
      .ambient_colour = {{0.52f, 0.54f, 0.6f}},
      .fog_colour = {{0.8f, 0.8f, 0.9f}},
      .fog_transparency = 0.5f,
      .water_murkiness = 0.5f,
      .water_colour = {{0.2f, 0.4f, 0.55f}},
      .water_tint = {{0.4f, 0.6f, 0.6f}},
      .player_colours = {{{1, 1, 1}},
                         {{0.2f, 0.42f, 0.85f}},
                         {{0.82f, 0.2f, 0.18f}},
                         {{0.25f, 0.65f, 0.25f}},
                         {{0.95f, 0.8f, 0.2f}},
                         {{0.2f, 0.72f, 0.72f}},
                         {{0.6f, 0.3f, 0.75f}},
                         {{0.95f, 0.5f, 0.15f}},
                         {{0.3f, 0.3f, 0.33f}}},
  };
}

static void read_player_colours(JsonObject *settings, gboolean starts_with_nature, vec3s *colours)
{
  JsonArray *players = kiln_json_get_array(settings, "PlayerData");
  guint count = players != NULL ? json_array_get_length(players) : 0;

  /* In a map, a first entry that is not an object holds the place of player 0. */
  guint first =
      starts_with_nature || (count > 0 && !JSON_NODE_HOLDS_OBJECT(json_array_get_element(players, 0))) ? 0
                                                                                                       : 1;
  for (guint i = 0; i < count && first + i <= KILN_MAX_PLAYERS; i++) {
    JsonNode *player = json_array_get_element(players, i);
    JsonObject *colour =
        JSON_NODE_HOLDS_OBJECT(player) ? kiln_json_get_object(json_node_get_object(player), "Color") : NULL;
    for (int channel = 0; colour != NULL && channel < 3; channel++)
      colours[first + i].raw[channel] =
          (float)kiln_json_get_number(colour, (char[]){"rgb"[channel], '\0'}, 255) / 255;
  }
}

static void read_players(KilnVfs *vfs, const KilnXml *map, KilnEnvironment *environment,
                         KilnProblems *problems)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = kiln_vfs_read(vfs, PLAYER_DEFAULTS, NULL);
  g_autoptr(JsonObject) defaults =
      bytes != NULL ? kiln_json_parse_object(PLAYER_DEFAULTS, 1, g_bytes_get_data(bytes, NULL),
                                             g_bytes_get_size(bytes), &error)
                    : NULL;
  read_player_colours(defaults, TRUE, environment->player_colours);

  KilnNode node = kiln_xml_child(map, kiln_xml_root(map), "ScriptSettings");
  KilnOrigin origin = kiln_xml_origin(map, node);
  const char *text = kiln_xml_text(map, node);
  g_autoptr(JsonObject) settings = *text != '\0'
                                       ? kiln_json_parse_object(origin.path, origin.line, text, strlen(text),
                                                                error == NULL ? &error : NULL)
                                       : NULL;
  read_player_colours(settings, FALSE, environment->player_colours);
  if (error != NULL)
    kiln_problems_add_error(problems, error, origin);
}

KilnEnvironment kiln_map_read_environment(KilnVfs *vfs, const KilnXml *map, KilnProblems *problems)
{
  KilnEnvironment result = kiln_environment_default();
  KilnNode node = kiln_xml_child(map, kiln_xml_root(map), "Environment");
  result.sky = kiln_xml_reference(map, kiln_xml_child(map, node, "SkySet"), NULL, "art/textures/skies/");
  result.sun_rotation = read_float(map, node, "SunRotation", "angle", 0.7f, problems);
  result.sun_elevation = read_float(map, node, "SunElevation", "angle", 0.6f, problems);
  result.sun_direction = sun_direction(result.sun_elevation, result.sun_rotation);
  read_triple(map, node, "SunColor", "rgb", &result.sun_colour, problems);
  read_triple(map, node, "AmbientColor", "rgb", &result.ambient_colour, problems);

  KilnNode fog = kiln_xml_child(map, node, "Fog");
  result.fog_density = read_float(map, fog, "FogFactor", NULL, 0, problems);
  result.fog_transparency = read_float(map, fog, "FogThickness", NULL, result.fog_transparency, problems);
  read_triple(map, fog, "FogColor", "rgb", &result.fog_colour, problems);

  KilnNode water = kiln_xml_child(map, kiln_xml_child(map, node, "Water"), "WaterBody");
  result.has_water = water != 0;
  result.water_height = read_float(map, water, "Height", NULL, 0, problems);
  result.water_murkiness = read_float(map, water, "Murkiness", NULL, result.water_murkiness, problems);
  read_triple(map, water, "Color", "rgb", &result.water_colour, problems);
  read_triple(map, water, "Tint", "rgb", &result.water_tint, problems);

  read_players(vfs, map, &result, problems);
  return result;
}
