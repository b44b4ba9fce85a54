/* Reading the arguments of bindings. */
#include "runtime/script/api.h"

enum {
  MAX_NAME_LENGTH = 256
};

/* Its address is the registry's key for the names met so far. Element 0 of that table counts them. */
static const char names_key;

const luaL_Reg *const kiln_api_readers[] = {kiln_api_entity_readers,      kiln_api_component_readers,
                                            kiln_api_place_readers,       kiln_api_query_readers,
                                            kiln_api_event_readers,       kiln_api_scene_readers,
                                            kiln_api_environment_readers, kiln_api_story_readers,
                                            kiln_api_tile_readers,        NULL};

void kiln_api_open_for_reading(lua_State *lua)
{
  for (const luaL_Reg *const *subject = kiln_api_readers; *subject != NULL; subject++)
    kiln_sandbox_offer(lua, *subject);
}

void kiln_api_open_for_simulation(lua_State *lua)
{
  const luaL_Reg *subjects[] = {kiln_api_entity_changers,      kiln_api_component_changers,
                                kiln_api_place_changers,       kiln_api_query_changers,
                                kiln_api_event_changers,       kiln_api_scene_changers,
                                kiln_api_environment_changers, kiln_api_tile_changers};
  kiln_api_open_for_reading(lua);
  for (gsize i = 0; i < G_N_ELEMENTS(subjects); i++)
    kiln_sandbox_offer(lua, subjects[i]);
}

KilnWorld *kiln_api_get_world(lua_State *lua)
{
  KilnWorld *world = kiln_sandbox_get_owner(lua);
  if (world->space == NULL || kiln_sandbox_is_loading(lua))
    luaL_error(lua, "%s", _("the world can be used only in handlers such as init and tick"));
  return world;
}

int kiln_api_raise(lua_State *lua, GError *error)
{
  char message[512];
  g_strlcpy(message, error->message, sizeof message);
  g_error_free(error);
  return luaL_error(lua, "%s", message);
}

/* Interned strings are never freed, so each Lua state may make only so many. */
static const char *intern_new_name(lua_State *lua, int index, int names)
{
  gsize length;
  const char *text = lua_tolstring(lua, index, &length);
  if (length == 0 || length > MAX_NAME_LENGTH || !g_utf8_validate_len(text, length, NULL))
    luaL_error(lua, _("a name must be UTF-8 of 1 to %d bytes"), MAX_NAME_LENGTH);
  lua_rawgeti(lua, names, 0);
  lua_Integer count = lua_tointeger(lua, -1) + 1;
  if (count > KILN_MAX_SCRIPT_NAMES)
    luaL_error(lua, "%s", _("too many different names; pass what varies as data"));
  lua_pushinteger(lua, count);
  lua_rawseti(lua, names, 0);

  const char *name = g_intern_string(text);
  lua_pushvalue(lua, index);
  lua_pushlightuserdata(lua, (gpointer)name);
  lua_rawset(lua, names);
  return name;
}

const char *kiln_api_check_name(lua_State *lua, int index)
{
  luaL_checktype(lua, index, LUA_TSTRING);
  int top = lua_gettop(lua);
  if (lua_rawgetp(lua, LUA_REGISTRYINDEX, &names_key) == LUA_TNIL) {
    lua_newtable(lua);
    lua_copy(lua, -1, top + 1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &names_key);
  }
  lua_pushvalue(lua, index);
  const char *name =
      lua_rawget(lua, top + 1) != LUA_TNIL ? lua_touserdata(lua, -1) : intern_new_name(lua, index, top + 1);
  lua_settop(lua, top);
  return name;
}

double kiln_api_check_number(lua_State *lua, int index, double min, double max)
{
  double value = luaL_checknumber(lua, index);
  if (isnan(value))
    luaL_argerror(lua, index, _("not a number"));
  if (value < min || value > max)
    luaL_argerror(lua, index, lua_pushfstring(lua, _("must be from %f to %f"), min, max));
  return value;
}

double kiln_api_check_finite(lua_State *lua, int index)
{
  return kiln_api_check_number(lua, index, -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE);
}

KilnPoint kiln_api_check_point(lua_State *lua, int index)
{
  double x = kiln_api_check_finite(lua, index), z = kiln_api_check_finite(lua, index + 1);
  return (KilnPoint){x, z};
}

int kiln_api_check_player(lua_State *lua, int index)
{
  int is_integer;
  lua_Integer player = lua_tointegerx(lua, index, &is_integer);
  if (!is_integer || player < 0 || player > KILN_MAX_PLAYERS)
    luaL_error(lua, _("a player is a whole number from 0 to %d"), KILN_MAX_PLAYERS);
  return (int)player;
}

int kiln_api_check_layer(lua_State *lua, int index)
{
  const char *name = luaL_checkstring(lua, index);
  int layer = kiln_layers_find(&kiln_api_get_world(lua)->layers, name);
  if (layer < 0)
    luaL_error(lua, _("there is no layer called %s"), name);
  return layer;
}

const KilnDescription *kiln_api_check_description(lua_State *lua, int index)
{
  luaL_checktype(lua, index, LUA_TSTRING);
  const KilnDescription *description =
      kiln_world_find_description(kiln_api_get_world(lua), lua_tostring(lua, index));
  if (description == NULL)
    luaL_error(lua, _("there is no component called %s"), lua_tostring(lua, index));
  return description;
}

KilnEntity *kiln_api_find_entity(lua_State *lua, int index)
{
  KilnWorld *world = kiln_api_get_world(lua);
  lua_Integer id = luaL_optinteger(lua, index, 0);
  KilnEntity *entity = id > 0 && id <= G_MAXUINT32 ? kiln_world_find_entity(world, (KilnEntityId)id) : NULL;
  return entity != NULL && (world->onlooker == 0 || kiln_entity_is_seen_by(world, entity, world->onlooker))
             ? entity
             : NULL;
}

KilnEntity *kiln_api_check_entity(lua_State *lua, int index)
{
  KilnEntity *entity = kiln_api_find_entity(lua, index);
  luaL_argcheck(lua, entity != NULL, index, _("no such entity"));
  return entity;
}

void *kiln_api_check_component(lua_State *lua, int index, KilnNativeKind kind)
{
  void *component = kiln_entity_get(kiln_sandbox_get_owner(lua), kiln_api_check_entity(lua, index), kind);
  if (component == NULL)
    luaL_error(lua, _("the entity has no %s component"), kiln_native_types[kind]->description.name);
  return component;
}

static gboolean lists_key(const char *keys, const char *key, gsize length)
{
  for (const char *at = length > 0 ? strstr(keys, key) : NULL; at != NULL; at = strstr(at + 1, key))
    if (at > keys && at[-1] == ' ' && strlen(key) == length && at[length] == ' ')
      return TRUE;
  return FALSE;
}

void kiln_api_check_options(lua_State *lua, int index, const char *keys)
{
  /* Options are read onto the stack, where an absent table's index must not come to mean one of them. */
  lua_settop(lua, index);
  if (lua_isnil(lua, index))
    return;
  luaL_checktype(lua, index, LUA_TTABLE);
  luaL_checkstack(lua, 2 * LUA_MINSTACK, NULL);
  for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
    gboolean is_text = lua_type(lua, -2) == LUA_TSTRING;
    if (!is_text || !lists_key(keys, lua_tostring(lua, -2), lua_rawlen(lua, -2)))
      luaL_error(lua, _("there is no option “%s”; the options are:%s"), is_text ? lua_tostring(lua, -2) : "?",
                 keys);
  }
}

int kiln_api_push_option(lua_State *lua, int index, const char *key)
{
  if (lua_isnil(lua, index))
    return 0;
  if (lua_getfield(lua, index, key) != LUA_TNIL)
    return lua_gettop(lua);
  lua_pop(lua, 1);
  return 0;
}

double kiln_api_get_number_option(lua_State *lua, int index, const char *key, double min, double max,
                                  double fallback)
{
  if (!kiln_api_push_option(lua, index, key))
    return fallback;
  double value = lua_tonumber(lua, -1);
  if (lua_type(lua, -1) != LUA_TNUMBER || !(value >= min && value <= max))
    luaL_error(lua, _("“%s” must be a number from %f to %f"), key, min, max);
  lua_pop(lua, 1);
  return value;
}

const char *kiln_api_get_name_option(lua_State *lua, int index, const char *key)
{
  int option = kiln_api_push_option(lua, index, key);
  if (option == 0)
    return NULL;
  if (lua_type(lua, option) != LUA_TSTRING)
    luaL_error(lua, _("“%s” must be a string"), key);
  const char *name = kiln_api_check_name(lua, option);
  lua_pop(lua, 1);
  return name;
}

static guint32 read_players(lua_State *lua, int index)
{
  if (!lua_istable(lua, index))
    return 1U << kiln_api_check_player(lua, index);
  guint32 players = 0;
  for (lua_Integer i = 1; lua_rawgeti(lua, index, i) != LUA_TNIL; i++) {
    kiln_sandbox_charge(lua, 1);
    players |= 1U << kiln_api_check_player(lua, lua_gettop(lua));
    lua_pop(lua, 1);
  }
  return players;
}

KilnFilter kiln_api_read_filter(lua_State *lua, int index)
{
  const KilnWorld *world = kiln_api_get_world(lua);
  KilnFilter filter = KILN_FILTER_ANY;
  int top = lua_gettop(lua);
  filter.class_name = kiln_api_get_name_option(lua, index, "class");
  filter.component = kiln_api_get_name_option(lua, index, "component");
  if (filter.component != NULL && kiln_world_find_description(world, filter.component) == NULL)
    luaL_error(lua, _("there is no component called %s"), filter.component);
  if (kiln_api_push_option(lua, index, "player"))
    filter.players = read_players(lua, lua_gettop(lua));
  if (kiln_api_push_option(lua, index, "layer"))
    filter.layer = kiln_api_check_layer(lua, lua_gettop(lua));
  if (kiln_api_push_option(lua, index, "seen_by"))
    filter.seen_by = kiln_api_check_player(lua, lua_gettop(lua));
  filter.except = (KilnEntityId)kiln_api_get_number_option(lua, index, "except", 0, G_MAXUINT32, 0);
  if (world->onlooker != 0)
    filter.seen_by = world->onlooker;
  lua_settop(lua, top);
  return filter;
}

int kiln_api_push_entity(lua_State *lua, const KilnEntity *entity)
{
  const KilnWorld *world = kiln_sandbox_get_owner(lua);
  if (entity != NULL && (world->onlooker == 0 || kiln_entity_is_seen_by(world, entity, world->onlooker)))
    lua_pushinteger(lua, entity->id);
  else
    lua_pushnil(lua);
  return 1;
}

int kiln_api_push_number(lua_State *lua, double value)
{
  lua_pushnumber(lua, value);
  return 1;
}

int kiln_api_push_boolean(lua_State *lua, gboolean value)
{
  lua_pushboolean(lua, value);
  return 1;
}
