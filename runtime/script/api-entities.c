/* Making, naming, relating and owning entities. */
#include "runtime/base/exact.h"
#include "runtime/script/api.h"

#define SPAWN_KEYS " x z yaw scale altitude player name parent seed components "

enum {
  MAX_ENTITY_NAME = 256,
  SPAWN_CHARGE = 200
};

static int api_exists(lua_State *lua)
{
  const KilnEntity *entity = kiln_api_find_entity(lua, 1);
  return kiln_api_push_boolean(lua, entity != NULL && !entity->is_doomed);
}

static int api_find(lua_State *lua)
{
  const char *name = luaL_checkstring(lua, 1);
  return kiln_api_push_entity(lua, kiln_world_find_named(kiln_api_get_world(lua), name));
}

static int api_name(lua_State *lua)
{
  lua_pushstring(lua, kiln_api_check_entity(lua, 1)->name);
  return 1;
}

static int api_template(lua_State *lua)
{
  lua_pushstring(lua, kiln_api_check_entity(lua, 1)->template_name);
  return 1;
}

static int api_has_class(lua_State *lua)
{
  const KilnEntity *entity = kiln_api_check_entity(lua, 1);
  return kiln_api_push_boolean(lua, kiln_entity_has_class(entity, kiln_api_check_name(lua, 2)));
}

static int api_parent(lua_State *lua)
{
  return kiln_api_push_entity(lua, kiln_api_check_entity(lua, 1)->parent);
}

static int api_children(lua_State *lua)
{
  const GPtrArray *children = kiln_api_check_entity(lua, 1)->children;
  lua_newtable(lua);
  for (guint i = 0; children != NULL && i < children->len; i++) {
    kiln_sandbox_charge(lua, 1);
    kiln_api_push_entity(lua, children->pdata[i]);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
  }
  return 1;
}

static int api_owner(lua_State *lua)
{
  lua_pushinteger(lua, kiln_entity_get_player(kiln_sandbox_get_owner(lua), kiln_api_check_entity(lua, 1)));
  return 1;
}

const luaL_Reg kiln_api_entity_readers[] = {
    {"children", api_children},   {"exists", api_exists},     {"find", api_find},
    {"has_class", api_has_class}, {"name", api_name},         {"owner", api_owner},
    {"parent", api_parent},       {"template", api_template}, {NULL, NULL},
};

static const char *check_entity_name(lua_State *lua, int index)
{
  gsize length = 0;
  const char *name = luaL_optlstring(lua, index, "", &length);
  if (length > MAX_ENTITY_NAME || !g_utf8_validate_len(name, length, NULL))
    luaL_error(lua, _("a name must be UTF-8 of at most %d bytes"), MAX_ENTITY_NAME);
  return name;
}

static void adopt(lua_State *lua, KilnEntity *entity, KilnEntity *parent)
{
  KilnWorld *world = kiln_api_get_world(lua);
  if (!kiln_entity_set_parent(world, entity, parent))
    luaL_error(lua, _("an entity cannot be its own ancestor, or have more than %d"), KILN_MAX_PARENT_DEPTH);
  kiln_position_remember_offset(world, entity);
  kiln_entity_refresh_family(world, entity);
}

/* In sorted order, since the order in which components are added is state. */
static void configure_all(lua_State *lua, KilnEntity *entity, int components)
{
  kiln_sandbox_push_helper(lua, "list_keys");
  lua_pushvalue(lua, components);
  lua_call(lua, 1, 1);
  int names = lua_gettop(lua);
  for (lua_Integer i = 1; lua_rawgeti(lua, names, i) != LUA_TNIL; i++) {
    const KilnDescription *description = kiln_api_check_description(lua, names + 1);
    lua_rawget(lua, components);
    kiln_api_configure(lua, entity, description, names + 1);
    lua_settop(lua, names);
  }
  lua_settop(lua, names - 1);
}

static KilnPlacement read_placement(lua_State *lua, const KilnPosition *parent)
{
  const double far = KILN_MAX_COORDINATE;
  KilnWorld *world = kiln_api_get_world(lua);
  KilnPlacement placement = {.template_name = kiln_api_check_name(lua, 1)};
  if (kiln_templates_get(world->templates, placement.template_name, kiln_sandbox_locate(lua)) == NULL)
    luaL_error(lua, _("the template “%s” cannot be loaded"), placement.template_name);
  placement.x = kiln_api_get_number_option(lua, 2, "x", -far, far, parent != NULL ? parent->at.x : 0);
  placement.z = kiln_api_get_number_option(lua, 2, "z", -far, far, parent != NULL ? parent->at.z : 0);
  placement.yaw = kiln_exact_wrap_angle(
      kiln_api_get_number_option(lua, 2, "yaw", -far, far, parent != NULL ? parent->yaw : 0));
  placement.scale = kiln_api_get_number_option(lua, 2, "scale", KILN_LEAST_SCALE, KILN_MOST_SCALE, 1);
  if (kiln_api_push_option(lua, 2, "player"))
    placement.player = kiln_api_check_player(lua, lua_gettop(lua));
  if (kiln_api_push_option(lua, 2, "name"))
    placement.name = check_entity_name(lua, lua_gettop(lua));
  return placement;
}

/* Everything is checked before the entity is made, so that an error leaves none half built. */
static int api_spawn(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  kiln_api_check_options(lua, 2, SPAWN_KEYS);
  kiln_sandbox_charge(lua, SPAWN_CHARGE);
  KilnEntity *parent =
      kiln_api_push_option(lua, 2, "parent") ? kiln_api_check_entity(lua, lua_gettop(lua)) : NULL;
  KilnPlacement placement =
      read_placement(lua, parent != NULL ? kiln_entity_get(world, parent, KILN_POSITION) : NULL);
  double altitude =
      kiln_api_get_number_option(lua, 2, "altitude", -KILN_MAX_ALTITUDE, KILN_MAX_ALTITUDE, NAN);
  double seed = kiln_api_get_number_option(lua, 2, "seed", 0, G_MAXUINT32, -1);
  int components = kiln_api_push_option(lua, 2, "components");
  if (components != 0)
    configure_all(lua, NULL, components);
  if (parent != NULL && !kiln_entity_may_adopt(parent, &(KilnEntity){0}))
    luaL_error(lua, _("an entity can have at most %d ancestors"), KILN_MAX_PARENT_DEPTH);
  if (world->entities.length >= KILN_MAX_ENTITIES)
    luaL_error(lua, _("there can be at most %d entities"), KILN_MAX_ENTITIES);

  placement.id = kiln_world_make_id(world);
  placement.seed = seed >= 0 ? (guint32)seed : placement.id;
  KilnEntity *entity = kiln_entity_spawn(world, NULL, &placement);
  KilnPosition *position = kiln_entity_get(world, entity, KILN_POSITION);
  KilnUnitMotion *motion = kiln_entity_get(world, entity, KILN_UNIT_MOTION);
  if (position != NULL && !isnan(altitude))
    position->altitude = altitude;
  if (motion != NULL)
    kiln_unit_motion_unsettle(world, motion);

  kiln_entity_wake(world, entity);
  if (components != 0) {
    configure_all(lua, entity, components);
    kiln_entity_refresh(world, entity);
  }
  if (parent != NULL)
    adopt(lua, entity, parent);
  kiln_scripts_start(world->scripts, entity);
  return kiln_api_push_entity(lua, entity);
}

static int api_destroy(lua_State *lua)
{
  KilnEntity *entity = kiln_api_find_entity(lua, 1);
  if (entity != NULL)
    kiln_entity_doom(kiln_api_get_world(lua), entity);
  return 0;
}

static int api_set_name(lua_State *lua)
{
  KilnEntity *entity = kiln_api_check_entity(lua, 1);
  kiln_entity_set_name(kiln_sandbox_get_owner(lua), entity, check_entity_name(lua, 2));
  return 0;
}

static int api_set_class(lua_State *lua)
{
  KilnEntity *entity = kiln_api_check_entity(lua, 1);
  gboolean has = lua_isnone(lua, 3) || lua_toboolean(lua, 3);
  kiln_entity_set_class(kiln_sandbox_get_owner(lua), entity, kiln_api_check_name(lua, 2), has);
  return 0;
}

static int api_set_parent(lua_State *lua)
{
  KilnEntity *entity = kiln_api_check_entity(lua, 1);
  adopt(lua, entity, lua_isnoneornil(lua, 2) ? NULL : kiln_api_check_entity(lua, 2));
  return 0;
}

static int api_set_owner(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  KilnOwnership *ownership = kiln_api_check_component(lua, 1, KILN_OWNERSHIP);
  int player = kiln_api_check_player(lua, 2);
  if (player == ownership->player)
    return 0;
  ownership->player = player;
  kiln_entity_refresh(world, ownership->entity);
  kiln_entity_announce(world, ownership->entity, "OwnerChanged", 0);
  return 0;
}

const luaL_Reg kiln_api_entity_changers[] = {
    {"destroy", api_destroy},
    {"set_class", api_set_class},
    {"set_name", api_set_name},
    {"set_owner", api_set_owner},
    {"set_parent", api_set_parent},
    {"spawn", api_spawn},
    {NULL, NULL},
};
