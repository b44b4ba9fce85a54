/* What component scripts can do. data/lua/kiln.lua documents each function. */
#include "runtime/script/api.h"

#include "runtime/base/exact.h"
#include "runtime/sim/world-private.h"
#include "shared/terrain/surface.h"

enum {
  MAX_QUEUED = 1000000,
  MAX_NAME_LENGTH = 256,
  MAX_LINE_LENGTH = 4096,
  MAX_EVENTS_PER_TICK = 1000
};

static KilnWorld *get_world(lua_State *lua)
{
  KilnWorld *world = kiln_sandbox_get_owner(lua);
  if (!kiln_scripts_have_started(world->scripts))
    luaL_error(lua, "%s", _("the world can be used only in handlers such as init and tick"));
  return world;
}

static double check_finite(lua_State *lua, int argument)
{
  double value = luaL_checknumber(lua, argument);
  luaL_argcheck(lua, fabs(value) <= KILN_MAX_COORDINATE, argument, _("too large, or not a number"));
  return value;
}

static const char *check_name(lua_State *lua, int argument)
{
  gsize length;
  const char *name = luaL_checklstring(lua, argument, &length);
  luaL_argcheck(lua, length > 0 && length <= MAX_NAME_LENGTH, argument, _("empty or too long"));
  return name;
}

static KilnEntityId check_entity(lua_State *lua, int argument)
{
  lua_Integer id = luaL_checkinteger(lua, argument);
  gboolean exists =
      id > 0 && id <= G_MAXUINT32 && kiln_world_find_entity(get_world(lua), (KilnEntityId)id) != NULL;
  luaL_argcheck(lua, exists, argument, _("no such entity"));
  return (KilnEntityId)id;
}

static void *check_component(lua_State *lua, int argument, KilnNativeKind kind)
{
  void *component = kiln_world_get_component(get_world(lua), check_entity(lua, argument), kind);
  if (component == NULL)
    luaL_error(lua, _("the entity has no %s component"), kiln_native_types[kind]->description.name);
  return component;
}

static KilnPosition *check_position_to_change(lua_State *lua)
{
  KilnPosition *position = check_component(lua, 1, KILN_POSITION);
  kiln_world_mark_changed(get_world(lua), position->entity);
  return position;
}

static int push_number(lua_State *lua, double value)
{
  lua_pushnumber(lua, value);
  return 1;
}

static int api_find(lua_State *lua)
{
  const char *name = check_name(lua, 1);
  const GArray *entities = get_world(lua)->entities;
  for (guint slot = 0; slot < entities->len; slot++) {
    if (g_strcmp0(g_array_index(entities, KilnEntity, slot).name, name) == 0) {
      lua_pushinteger(lua, g_array_index(entities, KilnEntity, slot).id);
      return 1;
    }
  }
  lua_pushnil(lua);
  return 1;
}

static int api_position(lua_State *lua)
{
  const KilnPosition *position = check_component(lua, 1, KILN_POSITION);
  lua_pushnumber(lua, position->x);
  lua_pushnumber(lua, position->z);
  return 2;
}

static int api_set_position(lua_State *lua)
{
  double x = check_finite(lua, 2), z = check_finite(lua, 3);
  KilnPosition *position = check_position_to_change(lua);
  position->x = x;
  position->z = z;
  return 0;
}

static int api_yaw(lua_State *lua)
{
  return push_number(lua, ((KilnPosition *)check_component(lua, 1, KILN_POSITION))->yaw);
}

static int api_set_yaw(lua_State *lua)
{
  double yaw = check_finite(lua, 2);
  check_position_to_change(lua)->yaw = kiln_exact_wrap_angle(yaw);
  return 0;
}

static int api_altitude(lua_State *lua)
{
  return push_number(lua, ((KilnPosition *)check_component(lua, 1, KILN_POSITION))->altitude);
}

static int api_set_altitude(lua_State *lua)
{
  double altitude = check_finite(lua, 2);
  check_position_to_change(lua)->altitude = altitude;
  return 0;
}

static int api_ground_height(lua_State *lua)
{
  double x = check_finite(lua, 1), z = check_finite(lua, 2);
  return push_number(lua, kiln_terrain_height_at(get_world(lua)->terrain, x, z));
}

static int api_walk_to(lua_State *lua)
{
  KilnUnitMotion *motion = check_component(lua, 1, KILN_UNIT_MOTION);
  double x = check_finite(lua, 2), z = check_finite(lua, 3);
  kiln_unit_motion_walk_to(get_world(lua), motion, x, z);
  return 0;
}

static int api_is_walking(lua_State *lua)
{
  const KilnUnitMotion *motion =
      kiln_world_get_component(get_world(lua), check_entity(lua, 1), KILN_UNIT_MOTION);
  lua_pushboolean(lua, motion != NULL && motion->is_walking);
  return 1;
}

static int api_play_animation(lua_State *lua)
{
  const KilnVisualActor *visual = check_component(lua, 1, KILN_VISUAL_ACTOR);
  kiln_visual_actor_play(get_world(lua), visual->entity, check_name(lua, 2));
  return 0;
}

static int api_play_sound(lua_State *lua)
{
  KilnWorld *world = get_world(lua);
  KilnSoundEvent sound = {
      .group = {kiln_path_intern("audio/", check_name(lua, 1)), kiln_sandbox_locate(lua)}};
  if (!lua_isnoneornil(lua, 2)) {
    const KilnPosition *position = check_component(lua, 2, KILN_POSITION);
    sound.is_positioned = TRUE;
    sound.x = (float)position->x;
    sound.y = (float)(kiln_terrain_height_at(world->terrain, position->x, position->z) + position->altitude);
    sound.z = (float)position->z;
  }
  if (world->unpublished->sounds->len < MAX_EVENTS_PER_TICK)
    g_array_append_val(world->unpublished->sounds, sound);
  return 0;
}

static int api_follow(lua_State *lua)
{
  const KilnPosition *position = check_component(lua, 1, KILN_POSITION);
  get_world(lua)->unpublished->followed = position->entity;
  return 0;
}

static int api_send(lua_State *lua)
{
  KilnWorld *world = get_world(lua);
  KilnEntityId target = check_entity(lua, 1);
  if (world->messages->len >= MAX_QUEUED)
    luaL_error(lua, "%s", _("too many messages in one tick"));
  kiln_world_send(world, target, check_name(lua, 2));
  return 0;
}

static int api_print(lua_State *lua)
{
  int count = lua_gettop(lua);
  lua_pushliteral(lua, "");
  for (int i = 1; i <= count; i++) {
    lua_pushstring(lua, i > 1 ? "\t" : "");
    luaL_tolstring(lua, i, NULL);
    lua_concat(lua, 3);
  }

  GPtrArray *log = ((KilnWorld *)kiln_sandbox_get_owner(lua))->unpublished->log;
  if (log->len < MAX_EVENTS_PER_TICK)
    g_ptr_array_add(
        log, g_utf8_make_valid(lua_tostring(lua, -1), (gssize)MIN(lua_rawlen(lua, -1), MAX_LINE_LENGTH)));
  return 0;
}

static int math_sin(lua_State *lua)
{
  return push_number(lua, kiln_exact_sin(luaL_checknumber(lua, 1)));
}

static int math_cos(lua_State *lua)
{
  return push_number(lua, kiln_exact_cos(luaL_checknumber(lua, 1)));
}

static int math_atan(lua_State *lua)
{
  return push_number(lua, kiln_exact_atan2(luaL_checknumber(lua, 1), luaL_optnumber(lua, 2, 1)));
}

static int math_random(lua_State *lua)
{
  double fraction = kiln_exact_random(&get_world(lua)->random_state);
  int count = lua_gettop(lua);
  if (count == 0)
    return push_number(lua, fraction);

  lua_Integer low = count > 1 ? luaL_checkinteger(lua, 1) : 1, high = luaL_checkinteger(lua, count);
  luaL_argcheck(lua, low <= high && (double)high - (double)low < 0x1p53, count,
                _("the interval is empty or too large"));
  lua_pushinteger(lua, low + (lua_Integer)(fraction * (double)(high - low + 1)));
  return 1;
}

void kiln_api_open(lua_State *lua)
{
  static const luaL_Reg kiln_functions[] = {
      {"find", api_find},
      {"position", api_position},
      {"set_position", api_set_position},
      {"yaw", api_yaw},
      {"set_yaw", api_set_yaw},
      {"altitude", api_altitude},
      {"set_altitude", api_set_altitude},
      {"ground_height", api_ground_height},
      {"walk_to", api_walk_to},
      {"is_walking", api_is_walking},
      {"play_animation", api_play_animation},
      {"play_sound", api_play_sound},
      {"follow", api_follow},
      {"send", api_send},
      {NULL, NULL},
  };
  static const luaL_Reg math_functions[] = {
      {"sin", math_sin}, {"cos", math_cos}, {"atan", math_atan}, {"random", math_random}, {NULL, NULL}};

  luaL_setfuncs(lua, kiln_functions, 0);
  lua_register(lua, "print", api_print);
  lua_getglobal(lua, "math");
  luaL_setfuncs(lua, math_functions, 0);
  lua_pop(lua, 1);
}
