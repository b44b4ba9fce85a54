#include "shared/formats/environment-settings.h"

#include "shared/base/number.h"
#include "shared/formats/players.h"

#define PLAYER_DEFAULTS "simulation/data/settings/player_defaults.json"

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

gboolean kiln_day_is_passing(const KilnDay *day)
{
  return day->has_clock && day->minutes > 0;
}

float kiln_day_get_hour(const KilnDay *day, double seconds)
{
  if (!kiln_day_is_passing(day))
    return day->hour;
  double hour = day->hour + 24 * (seconds - day->since) / (60.0 * day->minutes);
  return (float)(hour - 24 * floor(hour / 24));
}

const char *kiln_setting_get_file_name(const KilnSetting *setting, KilnSettingValue value)
{
  const char *path = value.file.path;
  return path != NULL && g_str_has_prefix(path, setting->folder) ? path + strlen(setting->folder) : "";
}

const KilnSetting *kiln_setting_find(const char *key)
{
  for (int i = 0; i < KILN_N_SETTINGS; i++)
    if (strcmp(kiln_settings[i].key, key) == 0)
      return &kiln_settings[i];
  return NULL;
}

static gsize get_size(const KilnSetting *setting)
{
  static const gsize sizes[] = {
      [KILN_SETTING_TYPE_NUMBER] = sizeof(float),      [KILN_SETTING_TYPE_COLOUR] = sizeof(vec3s),
      [KILN_SETTING_TYPE_CHOICE] = sizeof(int),        [KILN_SETTING_TYPE_FILE] = sizeof(KilnReference),
      [KILN_SETTING_TYPE_PRESENCE] = sizeof(gboolean),
  };
  return sizes[setting->type];
}

KilnSettingValue kiln_setting_get(const KilnSetting *setting, const KilnEnvironment *environment)
{
  KilnSettingValue value = {.file = {0}};
  memcpy(&value, (const char *)environment + setting->offset, get_size(setting));
  return value;
}

void kiln_setting_set(const KilnSetting *setting, KilnEnvironment *environment, KilnSettingValue value)
{
  if (setting->type == KILN_SETTING_TYPE_NUMBER)
    value.number = glm_clamp(value.number, setting->min, setting->max);
  else if (setting->type == KILN_SETTING_TYPE_COLOUR)
    value.colour = glms_vec3_clamp(value.colour, setting->min, setting->max);
  memcpy((char *)environment + setting->offset, &value, get_size(setting));
  environment->sun_direction = sun_direction(environment->sun_elevation, environment->sun_rotation);
}

static void read_player_colours(JsonObject *settings, gboolean starts_with_nature, vec3s *colours)
{
  JsonArray *players = kiln_json_get_array(settings, "PlayerData");
  guint count = players != NULL ? json_array_get_length(players) : 0;

  guint first = starts_with_nature ? 0 : 1 - kiln_player_data_get_start(players);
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

  KilnOrigin origin = kiln_xml_origin(map, kiln_xml_child(map, kiln_xml_root(map), "ScriptSettings"));
  g_autoptr(JsonObject) settings = kiln_map_dup_script_settings(map, error == NULL ? &error : NULL);
  read_player_colours(settings, FALSE, environment->player_colours);
  if (error != NULL)
    kiln_problems_add_error(problems, error, origin);
}

KilnNode kiln_environment_find_element(const KilnXml *map, const char *path)
{
  g_auto(GStrv) names = g_strsplit(path, "/", -1);
  KilnNode node = kiln_xml_child(map, kiln_xml_root(map), "Environment");
  for (char **name = names; *name != NULL; name++)
    node = kiln_xml_child(map, node, *name);
  return node;
}

/* Pyrogenesis takes anything without complaint, so in its maps only Kiln's additions earn a warning. */
static gboolean is_checked(const KilnSetting *setting, const KilnXml *map)
{
  return setting->is_addition || kiln_map_is_native(map);
}

static gboolean has_attribute(const KilnSetting *setting, const char *name)
{
  if (setting->type == KILN_SETTING_TYPE_COLOUR)
    return strlen(name) == 1 && strchr("rgbRGB", *name) != NULL;
  return setting->attribute != NULL && g_ascii_strcasecmp(setting->attribute, name) == 0;
}

/* Whether `path` is `element` or one of its ancestors. `element` may be NULL. */
static gboolean leads_to(const char *path, const char *element)
{
  gsize length = strlen(path);
  return element != NULL && g_ascii_strncasecmp(path, element, length) == 0 &&
         (element[length] == '\0' || element[length] == '/');
}

static void check_attribute_name(const KilnXml *map, KilnNode node, const char *path, const char *name,
                                 KilnProblems *problems)
{
  gboolean is_strict = kiln_map_is_native(map);
  for (int i = 0; i < KILN_N_SETTINGS; i++) {
    if (g_ascii_strcasecmp(kiln_settings[i].element, path) != 0)
      continue;
    if (has_attribute(&kiln_settings[i], name))
      return;
    is_strict |= kiln_settings[i].is_addition;
  }
  if (is_strict)
    kiln_problems_add(problems, KILN_SEVERITY_WARNING, kiln_xml_origin(map, node),
                      _("<%s> has no attribute “%s”"), kiln_xml_name(map, node), name);
}

/* Warns of what no setting reads. `prefix` is the path of `parent` and a slash, or "" for <Environment>. */
static void check_names(const KilnXml *map, KilnNode parent, const char *prefix, KilnProblems *problems)
{
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  KILN_XML_FOREACH (node, map, parent) {
    g_autofree char *path = g_strconcat(prefix, kiln_xml_name(map, node), NULL);
    gboolean is_known = FALSE;
    for (int i = 0; i < KILN_N_SETTINGS; i++)
      is_known |= leads_to(path, kiln_settings[i].element) || leads_to(path, kiln_settings[i].older_element);
    if (!is_known) {
      if (kiln_map_is_native(map))
        kiln_problems_add(problems, KILN_SEVERITY_WARNING, kiln_xml_origin(map, node),
                          _("<%s> has no setting <%s>"), kiln_xml_name(map, parent),
                          kiln_xml_name(map, node));
      continue;
    }

    if (!g_hash_table_add(seen, g_ascii_strdown(path, -1)))
      kiln_xml_report_repeat(map, node, KILN_SEVERITY_WARNING, problems);
    const char *name = NULL, *value = NULL;
    while (kiln_xml_next_attribute(map, node, &name, &value))
      check_attribute_name(map, node, path, name, problems);
    g_autofree char *inner_prefix = g_strconcat(path, "/", NULL);
    check_names(map, node, inner_prefix, problems);
  }
}

static float read_number(const KilnSetting *setting, const KilnXml *map, KilnNode node, const char *attribute,
                         float fallback, KilnProblems *problems)
{
  double value = kiln_xml_number(map, node, attribute, fallback, problems);
  if (is_checked(setting, map) && (value < setting->min || value > setting->max))
    kiln_problems_add(problems, KILN_SEVERITY_WARNING, kiln_xml_origin(map, node),
                      _("%s must be from %s to %s"), attribute != NULL ? attribute : kiln_xml_name(map, node),
                      kiln_number_format(setting->min).text, kiln_number_format(setting->max).text);
  return (float)CLAMP(value, setting->min, setting->max);
}

/* A mod of 0 A.D. may name effects and waves of its own, which get the fallback. */
static int read_choice(const KilnSetting *setting, const KilnXml *map, KilnNode node, int fallback,
                       KilnProblems *problems)
{
  const char *text = kiln_xml_text(map, node);
  for (int i = 0; setting->choices[i] != NULL; i++)
    if (g_ascii_strcasecmp(text, setting->choices[i]) == 0)
      return i;
  if (*text != '\0' && kiln_map_is_native(map)) {
    g_autofree char *choices = g_strjoinv(", ", (char **)setting->choices);
    kiln_problems_add(problems, KILN_SEVERITY_WARNING, kiln_xml_origin(map, node),
                      _("%s: “%s” is not one of %s"), kiln_xml_name(map, node), text, choices);
  }
  return fallback;
}

static KilnSettingValue read_setting(const KilnSetting *setting, const KilnXml *map, KilnSettingValue value,
                                     KilnProblems *problems)
{
  KilnNode node = kiln_environment_find_element(map, setting->element);
  switch (setting->type) {
  case KILN_SETTING_TYPE_NUMBER:
    if (setting->older_element != NULL)
      value.number = read_number(setting, map, kiln_environment_find_element(map, setting->older_element),
                                 NULL, value.number, problems);
    value.number = read_number(setting, map, node, setting->attribute, value.number, problems);
    break;
  case KILN_SETTING_TYPE_COLOUR:
    for (int i = 0; i < 3; i++)
      value.colour.raw[i] =
          read_number(setting, map, node, (char[]){"rgb"[i], '\0'}, value.colour.raw[i], problems);
    break;
  case KILN_SETTING_TYPE_CHOICE:
    value.choice = read_choice(setting, map, node, value.choice, problems);
    break;
  case KILN_SETTING_TYPE_FILE:
    value.file = kiln_xml_reference(map, node, setting->attribute, setting->folder);
    break;
  case KILN_SETTING_TYPE_PRESENCE:
    value.is_present = node != 0;
    break;
  }
  return value;
}

gboolean kiln_map_is_native(const KilnXml *map)
{
  return kiln_xml_attribute(map, kiln_xml_root(map), "kiln") != NULL;
}

void kiln_environment_read_settings(KilnEnvironment *environment, const KilnXml *map, KilnProblems *problems)
{
  KilnEnvironment defaults = kiln_environment_default();
  if (kiln_map_is_native(map))
    defaults.grading.effect = KILN_POST_HDR;
  for (int i = 0; i < KILN_N_SETTINGS; i++) {
    const KilnSetting *setting = &kiln_settings[i];
    kiln_setting_set(setting, environment,
                     read_setting(setting, map, kiln_setting_get(setting, &defaults), problems));
  }
}

KilnEnvironment kiln_map_read_environment(KilnVfs *vfs, const KilnXml *map, KilnProblems *problems)
{
  KilnEnvironment result = kiln_environment_default();
  kiln_environment_read_settings(&result, map, problems);
  check_names(map, kiln_xml_child(map, kiln_xml_root(map), "Environment"), "", problems);
  read_players(vfs, map, &result, problems);
  return result;
}
