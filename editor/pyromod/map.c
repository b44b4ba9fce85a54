/* A map's terrain, surroundings and settings. entities.c has the rest. */
#include "editor/document/player-edit.h"
#include "editor/pyromod/conversion.h"
#include "shared/base/number.h"
#include "shared/formats/environment-settings.h"

static void set_if_absent(KilnXml *map, KilnNode node, const char *attribute, const char *text)
{
  if (attribute != NULL && kiln_xml_attribute(map, node, attribute) == NULL)
    kiln_xml_set_attribute(map, node, attribute, text);
  else if (attribute == NULL && *kiln_xml_text(map, node) == '\0')
    kiln_xml_set_text(map, node, text);
}

static void write_setting(KilnXml *map, KilnNode node, const KilnSetting *setting, KilnSettingValue value)
{
  if (setting->type == KILN_SETTING_TYPE_NUMBER)
    set_if_absent(map, node, setting->attribute, kiln_number_format(value.number).text);
  else if (setting->type == KILN_SETTING_TYPE_CHOICE)
    set_if_absent(map, node, NULL, setting->choices[value.choice]);
  else if (setting == &kiln_settings[KILN_SETTING_SKY])
    set_if_absent(map, node, NULL, "default");
  for (int i = 0; setting->type == KILN_SETTING_TYPE_COLOUR && i < 3; i++)
    set_if_absent(map, node, (char[]){"rgb"[i], '\0'}, kiln_number_format(value.colour.raw[i]).text);
}

/* The game's defaults are not Kiln's, so whatever the map leaves out is written. It always has a sea, which
 * shows nowhere at height 0. */
static void complete_environment(KilnXml *map, double lift)
{
  KilnEnvironment environment = kiln_environment_default();
  kiln_environment_read_settings(&environment, map, NULL);
  KilnNode parent = kiln_pyromod_ensure(map, kiln_xml_root(map), "Environment");
  for (const KilnSetting *setting = kiln_settings; setting < kiln_settings + KILN_N_SETTINGS; setting++)
    if (!setting->is_addition)
      write_setting(map, kiln_pyromod_ensure(map, parent, setting->element), setting,
                    kiln_setting_get(setting, &environment));

  KilnNode level = kiln_pyromod_ensure(map, parent, kiln_settings[KILN_SETTING_WATER_HEIGHT].element);
  if (environment.has_water && lift > 0)
    kiln_xml_set_text(map, level, kiln_number_format(environment.water_height + lift).text);
  if (kiln_xml_attribute(map, kiln_xml_child(map, parent, "Wind"), "angle") != NULL)
    kiln_xml_set_text(map,
                      kiln_pyromod_ensure(map, parent, kiln_settings[KILN_SETTING_WIND_ANGLE].older_element),
                      kiln_number_format(environment.wind_angle).text);
}

/* Raises every point of a camera or a camera path. */
static void raise_points(KilnXml *map, KilnNode node, double lift)
{
  if (kiln_xml_attribute(map, node, "y") != NULL)
    kiln_xml_set_attribute(map, node, "y",
                           kiln_number_format(kiln_xml_number(map, node, "y", 0, NULL) + lift).text);
  KILN_XML_FOREACH (child, map, node)
    raise_points(map, child, lift);
}

/* Returns whether it changed them. The game neither lists nor starts a map without these. */
static gboolean complete_settings(JsonObject *settings, const char *path, int highest_player)
{
  g_autofree char *stem = kiln_path_dup_stem(path);
  gboolean lacks_name = !json_object_has_member(settings, "Name");
  gboolean lacks_description = !json_object_has_member(settings, "Description");
  gboolean lacks_players = kiln_players_read(settings).count < MAX(highest_player, 1);
  if (lacks_name)
    json_object_set_string_member(settings, "Name", stem);
  if (lacks_description)
    json_object_set_string_member(settings, "Description", "");
  if (lacks_players)
    kiln_script_settings_set_player_count(settings, MAX(highest_player, 2));
  return lacks_name || lacks_description || lacks_players;
}

static void raise_start_cameras(JsonObject *settings, double lift)
{
  KilnPlayers players = kiln_players_read(settings);
  for (int number = 1; number <= players.count; number++) {
    if (!players.each[number].has_camera)
      continue;
    players.each[number].camera.target.y += (float)lift;
    kiln_player_set_camera(kiln_script_settings_ensure_player(settings, number),
                           &players.each[number].camera);
  }
}

static void convert_settings(KilnPyromod *mod, KilnXml *map, int highest_player, double lift)
{
  g_autoptr(JsonObject) settings = mod->error == NULL ? kiln_map_dup_script_settings(map, &mod->error) : NULL;
  KilnNode root = kiln_xml_root(map), node = kiln_xml_child(map, root, "ScriptSettings");
  if (settings == NULL ||
      (!complete_settings(settings, kiln_xml_origin(map, root).path, highest_player) && lift == 0))
    return;
  raise_start_cameras(settings, lift);
  if (node == 0)
    node = kiln_xml_insert(map, root, kiln_xml_child(map, root, "Environment"),
                           "<ScriptSettings><![CDATA[{}]]></ScriptSettings>", NULL);
  g_autofree char *text = kiln_script_settings_dup_text(settings);
  kiln_xml_set_text(map, node, text);
}

static gboolean has_holes(const KilnTerrain *terrain)
{
  for (int z = 0; terrain->holes != NULL && z < terrain->shape.tiles_z; z++)
    for (int x = 0; x < terrain->shape.tiles_x; x++)
      if (kiln_terrain_is_hole(terrain, x, z))
        return TRUE;
  return FALSE;
}

/* Returns the metres by which the ground was raised. */
static double convert_terrain(KilnPyromod *mod, KilnXml *map)
{
  g_autoptr(KilnTerrain) terrain = kiln_map_terrain_load(mod->vfs, map, &mod->error);
  KilnNode root = kiln_xml_root(map), node = kiln_xml_child(map, root, "Terrain");
  KilnOrigin origin = kiln_xml_origin(map, node != 0 ? node : root);
  if (terrain != NULL && has_holes(terrain))
    kiln_pyromod_list(mod, origin, _("the ground in 0 A.D. has no holes, so they are filled"));
  if (terrain == NULL || terrain->shape.is_tiled)
    return 0;
  kiln_xml_remove(map, node);
  return kiln_pyromod_add_terrain(mod, terrain, origin);
}

void kiln_pyromod_add_map(KilnPyromod *mod, const char *path)
{
  g_autoptr(KilnXml) map = kiln_map_load(mod->vfs, path, &mod->error);
  if (map == NULL)
    return;
  if (!g_regex_match_simple("^maps/(scenarios|skirmishes|tutorials)/", path, 0, 0))
    kiln_pyromod_list(
        mod, kiln_whole_file(path),
        _("0 A.D. offers only the maps in maps/scenarios/ and maps/skirmishes/; move this one there"));

  KilnNode root = kiln_xml_root(map), bookmarks = kiln_xml_child(map, root, "Bookmarks");
  double lift = convert_terrain(mod, map);
  complete_environment(map, lift);
  if (lift > 0) {
    raise_points(map, kiln_xml_child(map, root, "Camera"), lift);
    raise_points(map, kiln_xml_child(map, root, "Paths"), lift);
  }
  convert_settings(mod, map, kiln_pyromod_convert_entities(mod, map), lift);
  if (bookmarks != 0)
    kiln_xml_remove(map, bookmarks);
  kiln_xml_set_attribute(map, root, "kiln", NULL);
  kiln_pyromod_fit_to_grammar(mod, map, "maps/scenario.rng");
  kiln_pyromod_take(mod, path, kiln_xml_serialise(map));
}
