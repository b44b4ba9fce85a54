/* Layers and scenes. */
#include "runtime/script/api.h"

#define MAX_PRIORITY 1000000

enum {
  LOADING_CHARGE = 100000
};

static int api_in_layer(lua_State *lua)
{
  const KilnEntity *entity = kiln_api_check_entity(lua, 1);
  return kiln_api_push_boolean(lua, (entity->layers & kiln_layer_bit(kiln_api_check_layer(lua, 2))) != 0);
}

static int api_is_frozen(lua_State *lua)
{
  int layer = kiln_api_check_layer(lua, 1);
  return kiln_api_push_boolean(lua, kiln_api_get_world(lua)->layers.all[layer].is_frozen);
}

static int api_scene(lua_State *lua)
{
  lua_pushstring(lua, kiln_api_get_world(lua)->desc.map->path);
  return 1;
}

const luaL_Reg kiln_api_scene_readers[] = {
    {"in_layer", api_in_layer}, {"is_frozen", api_is_frozen}, {"scene", api_scene}, {NULL, NULL}};

static int api_join_layer(lua_State *lua)
{
  KilnEntity *entity = kiln_api_check_entity(lua, 1);
  int layer = kiln_api_check_layer(lua, 2);
  double priority = lua_isnoneornil(lua, 3) ? 0 : kiln_api_check_number(lua, 3, -MAX_PRIORITY, MAX_PRIORITY);
  kiln_entity_join_layer(kiln_sandbox_get_owner(lua), entity, layer, (int)priority);
  return 0;
}

static int api_leave_layer(lua_State *lua)
{
  KilnEntity *entity = kiln_api_check_entity(lua, 1);
  kiln_entity_leave_layer(kiln_sandbox_get_owner(lua), entity, kiln_api_check_layer(lua, 2));
  return 0;
}

static int api_freeze_layer(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  int layer = kiln_api_check_layer(lua, 1);
  kiln_sandbox_charge(lua, world->entities.length);
  kiln_world_freeze_layer(world, layer, lua_isnone(lua, 2) || lua_toboolean(lua, 2));
  return 0;
}

static const char *check_map_path(lua_State *lua)
{
  return kiln_path_intern("", kiln_api_check_name(lua, 1));
}

static KilnLoadedMap *check_map(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  const char *path = check_map_path(lua);
  kiln_sandbox_charge(lua, LOADING_CHARGE);
  GError *error = NULL;
  KilnLoadedMap *map = kiln_scenes_load(world, path, &error);
  if (map == NULL)
    kiln_api_raise(lua, error);
  return map;
}

static int api_load_scene(lua_State *lua)
{
  check_map(lua);
  return 0;
}

static int api_drop_scene(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  kiln_scenes_drop(world, check_map_path(lua));
  return 0;
}

/* With a NULL `ids` it only checks the list. */
static void read_carried(lua_State *lua, int list, GArray *ids)
{
  if (list != 0 && !lua_istable(lua, list))
    luaL_error(lua, "%s", _("“carry” must be a list of entities"));
  for (lua_Integer i = 1; list != 0 && i <= (lua_Integer)lua_rawlen(lua, list); i++) {
    lua_rawgeti(lua, list, i);
    const KilnEntity *entity = kiln_api_check_entity(lua, lua_gettop(lua));
    if (ids != NULL)
      g_array_append_val(ids, entity->id);
    lua_pop(lua, 1);
  }
}

static int api_switch_scene(lua_State *lua)
{
  KilnSwitch *next = &kiln_api_get_world(lua)->scenes.next;
  kiln_api_check_options(lua, 2, " carry arrive keep ");
  const char *arrival = kiln_api_get_name_option(lua, 2, "arrive");
  gboolean keeps = kiln_api_push_option(lua, 2, "keep") && lua_toboolean(lua, -1);
  int carried = kiln_api_push_option(lua, 2, "carry");
  read_carried(lua, carried, NULL);
  KilnLoadedMap *map = kiln_loaded_map_ref(check_map(lua));

  /* Several may go through one door in one tick. */
  if (next->map == NULL || next->map->path != map->path)
    g_array_set_size(next->carried, 0);
  kiln_loaded_map_unref(next->map);
  *next = (KilnSwitch){map, next->carried, arrival, keeps, kiln_sandbox_locate(lua)};
  read_carried(lua, carried, next->carried);
  return 0;
}

const luaL_Reg kiln_api_scene_changers[] = {
    {"drop_scene", api_drop_scene},
    {"freeze_layer", api_freeze_layer},
    {"join_layer", api_join_layer},
    {"leave_layer", api_leave_layer},
    {"load_scene", api_load_scene},
    {"switch_scene", api_switch_scene},
    {NULL, NULL},
};
