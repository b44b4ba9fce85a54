/* The light, sky, weather and time of day, and the map's players. */
#include "runtime/script/api.h"
#include "shared/base/number.h"

static void push_colour(lua_State *lua, vec3s colour)
{
  lua_createtable(lua, 3, 0);
  for (int i = 0; i < 3; i++) {
    lua_pushnumber(lua, colour.raw[i]);
    lua_rawseti(lua, -2, i + 1);
  }
}

static void push_setting(lua_State *lua, const KilnSetting *setting, KilnSettingValue value)
{
  switch (setting->type) {
  case KILN_SETTING_TYPE_NUMBER:
    lua_pushnumber(lua, value.number);
    break;
  case KILN_SETTING_TYPE_COLOUR:
    push_colour(lua, value.colour);
    break;
  case KILN_SETTING_TYPE_CHOICE:
    lua_pushstring(lua, setting->choices[value.choice]);
    break;
  case KILN_SETTING_TYPE_FILE:
    lua_pushstring(lua, kiln_setting_get_file_name(setting, value));
    break;
  case KILN_SETTING_TYPE_PRESENCE:
    lua_pushboolean(lua, value.is_present);
    break;
  }
}

static int api_environment(lua_State *lua)
{
  KilnEnvironment environment = kiln_live_environment_get(kiln_api_get_world(lua));
  kiln_sandbox_charge(lua, KILN_N_SETTINGS);
  lua_createtable(lua, 0, KILN_N_SETTINGS);
  for (const KilnSetting *setting = kiln_settings; setting < kiln_settings + KILN_N_SETTINGS; setting++) {
    if (setting->is_simulated)
      continue;
    push_setting(lua, setting, kiln_setting_get(setting, &environment));
    lua_setfield(lua, -2, setting->key);
  }
  return 1;
}

static int api_team(lua_State *lua)
{
  const KilnLoadedMap *map = kiln_api_get_world(lua)->desc.map;
  int player = kiln_api_check_player(lua, 1);
  lua_pushinteger(lua, map != NULL ? map->players.each[player].team : 0);
  return 1;
}

static int api_players(lua_State *lua)
{
  const KilnLoadedMap *map = kiln_api_get_world(lua)->desc.map;
  lua_newtable(lua);
  for (int number = 1; map != NULL && number <= map->players.count; number++) {
    const KilnPlayer *player = &map->players.each[number];
    lua_createtable(lua, 0, 3);
    lua_pushstring(lua, player->name);
    lua_setfield(lua, -2, "name");
    push_colour(lua, map->environment.player_colours[number]);
    lua_setfield(lua, -2, "colour");
    lua_pushinteger(lua, player->team);
    lua_setfield(lua, -2, "team");
    lua_rawseti(lua, -2, number);
  }
  return 1;
}

const luaL_Reg kiln_api_environment_readers[] = {
    {"environment", api_environment}, {"team", api_team}, {"players", api_players}, {NULL, NULL}};

/* Each of these takes the value on top of the stack. */

static gboolean is_in_range(lua_State *lua, const KilnSetting *setting)
{
  double number = lua_tonumber(lua, -1);
  return lua_type(lua, -1) == LUA_TNUMBER && number >= setting->min && number <= setting->max;
}

static vec3s check_colour(lua_State *lua, const KilnSetting *setting)
{
  vec3s colour = {0};
  for (int i = 0; i < 3; i++) {
    if (!lua_istable(lua, -1) || lua_rawgeti(lua, -1, i + 1) == LUA_TNIL || !is_in_range(lua, setting))
      luaL_error(lua, _("“%s” must be a colour: { red, green, blue }, each from 0 to %d"), setting->key,
                 (int)setting->max);
    colour.raw[i] = (float)lua_tonumber(lua, -1);
    lua_pop(lua, 1);
  }
  return colour;
}

static int check_choice(lua_State *lua, const KilnSetting *setting)
{
  const char *text = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "";
  char listed[128] = "";
  for (int i = 0; setting->choices[i] != NULL; i++) {
    if (g_str_equal(text, setting->choices[i]))
      return i;
    g_strlcat(listed, i > 0 ? ", " : "", sizeof listed);
    g_strlcat(listed, setting->choices[i], sizeof listed);
  }
  return luaL_error(lua, _("“%s” must be one of %s"), setting->key, listed);
}

static KilnReference check_file(lua_State *lua, const KilnSetting *setting)
{
  if (lua_type(lua, -1) != LUA_TSTRING)
    luaL_error(lua, _("“%s” must be a string"), setting->key);
  const char *name = lua_rawlen(lua, -1) > 0 ? kiln_api_check_name(lua, lua_gettop(lua)) : NULL;
  return (KilnReference){kiln_path_intern(setting->folder, name), kiln_sandbox_locate(lua)};
}

static KilnSettingValue check_value(lua_State *lua, const KilnSetting *setting)
{
  switch (setting->type) {
  case KILN_SETTING_TYPE_NUMBER:
    if (!is_in_range(lua, setting))
      luaL_error(lua, _("“%s” must be a number from %s to %s"), setting->key,
                 kiln_number_format(setting->min).text, kiln_number_format(setting->max).text);
    return (KilnSettingValue){.number = (float)lua_tonumber(lua, -1)};
  case KILN_SETTING_TYPE_COLOUR:
    return (KilnSettingValue){.colour = check_colour(lua, setting)};
  case KILN_SETTING_TYPE_CHOICE:
    return (KilnSettingValue){.choice = check_choice(lua, setting)};
  case KILN_SETTING_TYPE_FILE:
    return (KilnSettingValue){.file = check_file(lua, setting)};
  case KILN_SETTING_TYPE_PRESENCE:
    break;
  }
  if (!lua_isboolean(lua, -1))
    luaL_error(lua, _("“%s” must be true or false"), setting->key);
  return (KilnSettingValue){.is_present = lua_toboolean(lua, -1)};
}

static void check_keys(lua_State *lua)
{
  char keys[1024] = " ";
  for (int i = 0; i < KILN_N_SETTINGS; i++) {
    if (kiln_settings[i].is_simulated)
      continue;
    g_strlcat(keys, kiln_settings[i].key, sizeof keys);
    g_strlcat(keys, " ", sizeof keys);
  }
  luaL_checktype(lua, 1, LUA_TTABLE);
  kiln_api_check_options(lua, 1, keys);
}

/* Nothing changes unless every value is good. */
static int api_set_environment(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  KilnSettingValue values[KILN_N_SETTINGS];
  gboolean is_given[KILN_N_SETTINGS];
  kiln_sandbox_charge(lua, KILN_N_SETTINGS);
  check_keys(lua);
  for (int i = 0; i < KILN_N_SETTINGS; i++) {
    is_given[i] = !kiln_settings[i].is_simulated && kiln_api_push_option(lua, 1, kiln_settings[i].key);
    if (is_given[i])
      values[i] = check_value(lua, &kiln_settings[i]);
    lua_settop(lua, 1);
  }

  if (is_given[KILN_SETTING_HOUR] || is_given[KILN_SETTING_DAY_MINUTES])
    kiln_live_environment_set(world, KILN_SETTING_CLOCK, (KilnSettingValue){.is_present = TRUE});
  for (KilnSettingId id = 0; id < KILN_N_SETTINGS; id++)
    if (is_given[id])
      kiln_live_environment_set(world, id, values[id]);
  return 0;
}

const luaL_Reg kiln_api_environment_changers[] = {{"set_environment", api_set_environment}, {NULL, NULL}};
