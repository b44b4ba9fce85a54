#include "shared/formats/map.h"

#include "shared/base/number.h"
#include "shared/terrain/surface.h"

#define PLAYER_DEFAULTS "simulation/data/settings/player_defaults.json"

gboolean kiln_map_check_format(const KilnXml *xml, GError **error)
{
  if (!kiln_xml_expect_root(xml, "Scenario", error))
    return FALSE;
  KilnOrigin origin = kiln_xml_origin(xml, kiln_xml_root(xml));
  return kiln_xml_number(xml, kiln_xml_root(xml), "kiln", 0, NULL) <= KILN_MAP_FORMAT ||
         kiln_fail(error, origin.path, origin.line, _("made by a newer Kiln"));
}

KilnXml *kiln_map_load(KilnVfs *vfs, const char *path, GError **error)
{
  g_autoptr(KilnXml) xml = kiln_xml_load(vfs, path, NULL, error);
  return xml != NULL && kiln_map_check_format(xml, error) ? g_steal_pointer(&xml) : NULL;
}

gboolean kiln_path_is_map(const char *path)
{
  return g_str_has_prefix(path, "maps/") && kiln_path_has_extension(path, ".xml");
}

GPtrArray *kiln_map_list(KilnVfs *vfs)
{
  return kiln_vfs_list(vfs, "maps/", ".xml");
}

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
  result.sun_direction =
      sun_direction(read_float(map, node, "SunElevation", "angle", 0.6f, problems), result.sun_rotation);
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

KilnCamera kiln_map_read_camera(const KilnXml *map, const KilnTerrain *terrain, KilnProblems *problems)
{
  KilnBox bounds = kiln_terrain_bounds(terrain);
  KilnNode node = kiln_xml_child(map, kiln_xml_root(map), "Camera");
  KilnCamera camera = {
      .eye = kiln_vec3(bounds.max.x / 2, bounds.max.y + bounds.max.z / 4, bounds.max.z / 4),
      .yaw = read_float(map, node, "Rotation", "angle", 0, problems),
      .pitch = read_float(map, node, "Declination", "angle", KILN_PI / 4, problems),
  };
  read_triple(map, node, "Position", "xyz", &camera.eye, problems);
  return camera;
}

KilnNode kiln_map_get_entities(const KilnXml *map)
{
  return kiln_xml_child(map, kiln_xml_root(map), "Entities");
}

guint32 kiln_map_read_id(const KilnXml *map, KilnNode node)
{
  double id = kiln_xml_is(map, node, "Entity") ? kiln_xml_number(map, node, "uid", 0, NULL) : 0;
  return id >= 1 && id <= G_MAXINT32 && id == floor(id) ? (guint32)id : 0;
}

static double read_limited(const KilnXml *map, KilnNode node, const char *attribute, double fallback,
                           double min, double max, KilnProblems *problems)
{
  double value = kiln_xml_number(map, node, attribute, fallback, problems);
  if (value >= min && value <= max)
    return value;
  kiln_problems_add(problems, KILN_SEVERITY_ERROR, kiln_xml_origin(map, node),
                    _("%s must be from %.0f to %.0f"), kiln_xml_name(map, node), min, max);
  return fallback;
}

KilnPlacement kiln_map_read_placement(const KilnXml *map, KilnNode node, KilnProblems *problems)
{
  const double far = KILN_MAX_COORDINATE;
  KilnNode template_node = kiln_xml_child(map, node, "Template"),
           position = kiln_xml_child(map, node, "Position");
  const char *name = kiln_xml_attribute(map, node, "name");
  guint32 id = kiln_map_read_id(map, node);

  return (KilnPlacement){
      .id = id,
      .node = node,
      .name = name != NULL ? name : "",
      .template_name = kiln_xml_text(map, template_node),
      .template_origin = kiln_xml_origin(map, template_node != 0 ? template_node : node),
      .overrides = kiln_xml_child(map, node, "Components"),
      .parent = (guint32)read_limited(map, node, "parent", 0, 0, G_MAXINT32, problems),
      .player =
          (int)read_limited(map, kiln_xml_child(map, node, "Player"), NULL, 0, 0, KILN_MAX_PLAYERS, problems),
      .x = read_limited(map, position, "x", 0, -far, far, problems),
      .z = read_limited(map, position, "z", 0, -far, far, problems),
      .yaw = read_limited(map, kiln_xml_child(map, node, "Orientation"), "y", 0, -far, far, problems),
      .seed = (guint32)read_limited(map, kiln_xml_child(map, node, "Actor"), "seed", id, 0, G_MAXUINT32,
                                    problems),
  };
}
