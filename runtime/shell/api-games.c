/* Finding maps, starting a game on one, and commanding it. */
#include "runtime/gui/value.h"
#include "runtime/script/api.h"
#include "runtime/shell/shell-private.h"

#define LEAST_SPEED 0.1
#define MOST_SPEED 64.0

static int api_command(lua_State *lua)
{
  luaL_argexpected(lua, lua_isnoneornil(lua, 2) || lua_istable(lua, 2), 2, "table");
  kiln_shell_give_command(kiln_shell_from_lua(lua), lua, kiln_api_check_name(lua, 1), 2);
  return 0;
}

static const char *get_start_map(lua_State *lua)
{
  GError *error = NULL;
  char *path = kiln_level_dup_start_map(kiln_shell_from_lua(lua)->desc.vfs, &error);
  if (path == NULL)
    kiln_api_raise(lua, error);
  const char *interned = g_intern_string(path);
  g_free(path);
  return interned;
}

/* From the table of options that is the first argument. */
static KilnLevelDesc read_level(lua_State *lua)
{
  const KilnShell *shell = kiln_shell_from_lua(lua);
  double any_seed = shell->desc.host.kind == KILN_HOST_HEADLESS ? 0 : g_random_int();
  KilnLevelDesc desc = {.seed =
                            (guint64)kiln_api_get_number_option(lua, 1, "seed", 0, G_MAXUINT32, any_seed)};
  desc.map_path =
      kiln_api_push_option(lua, 1, "map") ? kiln_shell_check_path(lua, lua_gettop(lua)) : get_start_map(lua);
  return desc;
}

static int api_start_game(lua_State *lua)
{
  kiln_api_check_options(lua, 1, " map seed setup ");
  KilnLevelDesc desc = read_level(lua);
  int setup = kiln_api_push_option(lua, 1, "setup");
  if (setup != 0 && !lua_istable(lua, setup))
    return luaL_error(lua, "%s", _("“setup” must be a table"));
  kiln_shell_load_game(kiln_shell_from_lua(lua), desc, setup != 0 ? kiln_plain_pack(lua, setup) : NULL);
  return 0;
}

static int api_preview_map(lua_State *lua)
{
  KilnShell *shell = kiln_shell_from_lua(lua);
  if (lua_isnoneornil(lua, 1)) {
    kiln_game_minimap_preview(shell->minimap, NULL);
    return 0;
  }
  kiln_api_check_options(lua, 1, " map seed ");
  KilnLevelDesc desc = read_level(lua);
  desc.vfs = shell->desc.vfs;
  desc.problems = shell->desc.problems;
  kiln_game_minimap_preview(shell->minimap, &desc);
  return 0;
}

static int api_loading(lua_State *lua)
{
  const KilnShell *shell = kiln_shell_from_lua(lua);
  if (shell->loading != KILN_LOADING_NOTHING)
    return kiln_api_push_number(lua, shell->progress);
  lua_pushnil(lua);
  return 1;
}

static int api_has_game(lua_State *lua)
{
  return kiln_api_push_boolean(lua, kiln_shell_from_lua(lua)->game != NULL);
}

static int api_set_game_speed(lua_State *lua)
{
  kiln_game_set_speed(kiln_shell_check_game(lua), kiln_api_check_number(lua, 1, LEAST_SPEED, MOST_SPEED));
  return 0;
}

static int api_game_speed(lua_State *lua)
{
  return kiln_api_push_number(lua, kiln_game_get_speed(kiln_shell_check_game(lua)));
}

static JsonObject *describe_map(KilnVfs *vfs, const char *path)
{
  g_autoptr(KilnXml) xml = kiln_map_load(vfs, path, NULL);
  g_autoptr(JsonObject) settings = xml != NULL ? kiln_map_dup_script_settings(xml, NULL) : NULL;
  g_autofree char *stem = kiln_path_dup_stem(path);
  JsonObject *map = json_object_new();
  json_object_set_string_member(map, "path", path);
  json_object_set_string_member(map, "name", kiln_json_get_string(settings, "Name", stem));
  json_object_set_string_member(map, "description", kiln_json_get_string(settings, "Description", ""));
  json_object_set_int_member(map, "players", kiln_players_read(settings).count);
  return map;
}

static int api_maps(lua_State *lua)
{
  const char *folder = luaL_optstring(lua, 1, "maps/");
  KilnVfs *vfs = kiln_shell_from_lua(lua)->desc.vfs;
  JsonArray *maps = json_array_new();
  GPtrArray *paths = kiln_map_list(vfs);
  for (guint i = 0; i < paths->len; i++)
    if (g_str_has_prefix(paths->pdata[i], folder))
      json_array_add_object_element(maps, describe_map(vfs, paths->pdata[i]));
  g_ptr_array_unref(paths);
  return kiln_shell_push_array(lua, maps);
}

/* What is no map, such as a random-map script, has the settings of an empty one. */
static KilnEnvironment read_environment(const KilnShell *shell, const char *path)
{
  static const char empty_text[] = "<Scenario/>";
  g_autoptr(KilnXml) map = kiln_map_load(shell->desc.vfs, path, NULL);
  g_autoptr(GBytes) empty = g_bytes_new_static(empty_text, strlen(empty_text));
  if (map == NULL)
    map = kiln_xml_parse(path, empty, NULL);
  return kiln_map_read_environment(shell->desc.vfs, map, shell->desc.problems);
}

static int api_player_colours(lua_State *lua)
{
  KilnEnvironment environment = read_environment(kiln_shell_from_lua(lua), kiln_shell_check_path(lua, 1));
  JsonArray *colours = json_array_new();
  for (int player = 1; player <= KILN_MAX_PLAYERS; player++) {
    vec3s colour = environment.player_colours[player];
    g_autofree char *text =
        kiln_gui_value_format(KILN_GUI_FILL, &(KilnGuiValue){.numbers = {colour.r, colour.g, colour.b, 1}});
    json_array_add_string_element(colours, text);
  }
  return kiln_shell_push_array(lua, colours);
}

const luaL_Reg kiln_shell_api_games[] = {
    {"command", api_command},
    {"game_speed", api_game_speed},
    {"has_game", api_has_game},
    {"loading", api_loading},
    {"maps", api_maps},
    {"player_colours", api_player_colours},
    {"preview_map", api_preview_map},
    {"set_game_speed", api_set_game_speed},
    {"start_game", api_start_game},
    {NULL, NULL},
};
