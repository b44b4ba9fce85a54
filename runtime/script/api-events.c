/* Messages, timers, and what the player sees and hears. */
#include "runtime/script/api.h"
#include "runtime/script/plain.h"
#include "runtime/script/scripts-private.h"

#define LONGEST_TIMER 1e9

enum {
  MAX_EVENTS_PER_TICK = 1000
};

static int api_time(lua_State *lua)
{
  const KilnWorld *world = kiln_api_get_world(lua);
  lua_pushnumber(lua, (double)world->tick / world->tick_rate);
  lua_pushinteger(lua, (lua_Integer)world->tick);
  return 2;
}

static int api_age(lua_State *lua)
{
  const KilnWorld *world = kiln_api_get_world(lua);
  return kiln_api_push_number(lua, (double)kiln_entity_get_age(world, kiln_api_check_entity(lua, 1)) /
                                       world->tick_rate);
}

const luaL_Reg kiln_api_event_readers[] = {{"age", api_age}, {"time", api_time}, {NULL, NULL}};

static int keep_data(lua_State *lua, int index)
{
  if (lua_isnoneornil(lua, index))
    return 0;
  luaL_argcheck(lua, !lua_isfunction(lua, index), index,
                _("a function cannot be saved; pass a handler's name"));
  lua_pushvalue(lua, index);
  return luaL_ref(lua, LUA_REGISTRYINDEX);
}

static int send_message(lua_State *lua, KilnEntityId target, int name_index)
{
  KilnWorld *world = kiln_api_get_world(lua);
  const char *name = kiln_api_check_name(lua, name_index);
  if (world->messages->len >= KILN_MAX_QUEUED)
    luaL_error(lua, "%s", _("too many messages in one tick"));
  kiln_world_send(world, target, name, keep_data(lua, name_index + 1));
  return 0;
}

static int api_send(lua_State *lua)
{
  luaL_checkinteger(lua, 1);
  const KilnEntity *entity = kiln_api_find_entity(lua, 1);
  return entity != NULL ? send_message(lua, entity->id, 2) : 0;
}

static int api_broadcast(lua_State *lua)
{
  kiln_sandbox_charge(lua, kiln_api_get_world(lua)->entities.length);
  return send_message(lua, 0, 1);
}

static KilnScript *check_self(lua_State *lua)
{
  int top = lua_gettop(lua);
  const KilnScriptType *type = NULL;
  if (lua_istable(lua, 1) && lua_getmetatable(lua, 1) && lua_rawgeti(lua, -1, 1) == LUA_TLIGHTUSERDATA)
    type = lua_touserdata(lua, -1);
  const KilnEntity *entity = NULL;
  if (type != NULL && lua_getfield(lua, 1, "entity") == LUA_TNUMBER)
    entity = kiln_api_find_entity(lua, lua_gettop(lua));
  KilnScript *script = entity != NULL ? kiln_script_find(entity, type->description->name) : NULL;
  luaL_argcheck(lua, script != NULL, 1, _("expected a component, such as self"));
  lua_settop(lua, top);
  return script;
}

static const char *check_handler(lua_State *lua, int index, const KilnScript *script)
{
  luaL_argcheck(lua, !lua_isfunction(lua, index), index, _("a function cannot be saved; pass its name"));
  const char *handler = kiln_api_check_name(lua, index);
  if (kiln_script_type_find(script->type, handler) == 0)
    luaL_error(lua, _("%s has no function called %s"), script->type->description->name, handler);
  return handler;
}

static int start_timer(lua_State *lua, gboolean repeats)
{
  KilnWorld *world = kiln_api_get_world(lua);
  const KilnScript *script = check_self(lua);
  guint64 ticks = kiln_world_count_ticks(world, kiln_api_check_number(lua, 2, 0, LONGEST_TIMER));
  KilnTimer timer = {script->type->description->name, check_handler(lua, 3, script),
                     .period = repeats ? ticks : 0};
  if (world->n_timers >= KILN_MAX_QUEUED)
    luaL_error(lua, "%s", _("too many timers"));
  timer.data = keep_data(lua, 4);
  kiln_timers_add(world, script->entity, &timer, ticks);
  return 0;
}

static int api_after(lua_State *lua)
{
  return start_timer(lua, FALSE);
}

static int api_every(lua_State *lua)
{
  return start_timer(lua, TRUE);
}

static int api_cancel(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  const KilnScript *script = check_self(lua);
  const char *handler = lua_isnoneornil(lua, 2) ? NULL : check_handler(lua, 2, script);
  kiln_timers_cancel(world, script->entity, script->type->description->name, handler);
  return 0;
}

/* Whether a notice is dropped depends on when the output was last taken, so that must not be an error. */
static int api_notify(lua_State *lua)
{
  GArray *notices = kiln_api_get_world(lua)->unpublished->notices;
  KilnParcel notice = {.name = kiln_api_check_name(lua, 1)};
  notice.data = kiln_plain_pack(lua, 2);
  g_array_append_val(notices, notice);
  g_array_set_size(notices, MIN(notices->len, MAX_EVENTS_PER_TICK));
  return 0;
}

static int api_play_animation(lua_State *lua)
{
  const KilnVisualActor *visual = kiln_api_check_component(lua, 1, KILN_VISUAL_ACTOR);
  kiln_visual_actor_play(kiln_sandbox_get_owner(lua), visual->entity, kiln_api_check_name(lua, 2));
  return 0;
}

static int api_play_sound(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  KilnSoundEvent sound = {
      .group = {kiln_path_intern("audio/", kiln_api_check_name(lua, 1)), kiln_sandbox_locate(lua)}};
  if (!lua_isnoneornil(lua, 2)) {
    KilnVector place = kiln_position_get_vector(world, kiln_api_check_component(lua, 2, KILN_POSITION));
    sound.is_positioned = TRUE;
    sound.x = (float)place.x;
    sound.y = (float)place.y;
    sound.z = (float)place.z;
  }
  if (world->unpublished->sounds->len < MAX_EVENTS_PER_TICK)
    g_array_append_val(world->unpublished->sounds, sound);
  return 0;
}

static int api_follow(lua_State *lua)
{
  const KilnPosition *position =
      lua_isnoneornil(lua, 1) ? NULL : kiln_api_check_component(lua, 1, KILN_POSITION);
  kiln_api_get_world(lua)->followed = position != NULL ? position->entity->id : 0;
  return 0;
}

static int api_play_camera_path(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  if (lua_isnoneornil(lua, 1)) {
    world->unpublished->camera_path = g_intern_static_string("");
    lua_pushnumber(lua, 0);
    return 1;
  }
  const char *name = luaL_checkstring(lua, 1);
  const KilnCameraPath *path = kiln_camera_paths_find(world->desc.map->camera_paths, name);
  if (path == NULL)
    return luaL_error(lua, _("this map has no camera path “%s”"), name);
  world->unpublished->camera_path = path->name;
  lua_pushnumber(lua, kiln_camera_path_get_seconds(path));
  return 1;
}

const luaL_Reg kiln_api_event_changers[] = {
    {"after", api_after},
    {"broadcast", api_broadcast},
    {"cancel", api_cancel},
    {"every", api_every},
    {"follow", api_follow},
    {"notify", api_notify},
    {"play_animation", api_play_animation},
    {"play_camera_path", api_play_camera_path},
    {"play_sound", api_play_sound},
    {"send", api_send},
    {NULL, NULL},
};
