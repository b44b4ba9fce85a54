#include "runtime/audio/audio-api.h"

#include "runtime/script/sandbox.h"
#include "shared/base/limits.h"

enum {
  LONGEST_PLAYLIST = 256,
  COST_OF_A_SOUND = 2000 /* In instructions. */
};

#define USUAL_MUSIC_FADE 2.0
#define LONGEST_FADE 600.0

static KilnAudio *get_audio(lua_State *lua)
{
  kiln_sandbox_charge(lua, COST_OF_A_SOUND);
  return lua_touserdata(lua, lua_upvalueindex(1));
}

/* Leaves a table as the second argument, and refuses any key that is not one of `keys`. */
static void check_options(lua_State *lua, const char *const *keys)
{
  if (lua_isnoneornil(lua, 2)) {
    lua_settop(lua, 1);
    lua_newtable(lua);
  }
  luaL_checktype(lua, 2, LUA_TTABLE);
  for (lua_pushnil(lua); lua_next(lua, 2) != 0; lua_pop(lua, 1))
    if (lua_type(lua, -2) != LUA_TSTRING || !g_strv_contains(keys, lua_tostring(lua, -2)))
      luaL_error(lua, _("there is no option “%s”"), luaL_tolstring(lua, -2, NULL));
}

static float read_number(lua_State *lua, const char *key, double fallback, double least, double most)
{
  gboolean is_given = lua_getfield(lua, 2, key) != LUA_TNIL;
  double value = is_given ? lua_tonumber(lua, -1) : fallback;
  if (is_given && (lua_type(lua, -1) != LUA_TNUMBER || !(value >= least && value <= most)))
    luaL_error(lua, _("“%s” must be a number from %f to %f"), key, least, most);
  lua_pop(lua, 1);
  return (float)value;
}

static gboolean read_flag(lua_State *lua, const char *key, gboolean fallback)
{
  gboolean value = lua_getfield(lua, 2, key) != LUA_TNIL ? lua_toboolean(lua, -1) : fallback;
  lua_pop(lua, 1);
  return value;
}

static KilnBus check_bus(lua_State *lua, int index)
{
  const char *name = luaL_tolstring(lua, index, NULL);
  for (KilnBus bus = 0; bus < KILN_N_BUSES; bus++)
    if (g_str_equal(name, kiln_bus_names[bus]))
      return bus;
  return luaL_error(lua, _("“%s” is no bus; choose master, music, effects, ambience, interface or voice"),
                    name);
}

static float check_between(lua_State *lua, int index, double fallback, double least, double most)
{
  double value = luaL_optnumber(lua, index, fallback);
  if (!(value >= least && value <= most))
    luaL_argerror(lua, index, lua_pushfstring(lua, _("expected a number from %f to %f"), least, most));
  return (float)value;
}

/* Nil stands for a sound that was not heard. */
static KilnSoundId check_sound(lua_State *lua)
{
  return (KilnSoundId)luaL_optinteger(lua, 1, 0);
}

static int api_play_sound(lua_State *lua)
{
  const char *name = luaL_checkstring(lua, 1);
  check_options(lua,
                (const char *const[]){"volume", "pitch", "bus", "priority", "loop", "x", "y", "z", NULL});
  const double far = KILN_MAX_COORDINATE;
  KilnSoundOptions options = {
      .origin = kiln_sandbox_locate(lua),
      .gain = fmaxf(read_number(lua, "volume", 1, 0, 10), FLT_MIN),
      .pitch = read_number(lua, "pitch", 1, 0.05, 10),
      .priority = (int)read_number(lua, "priority", 0, 1, 1000),
      .loops = read_flag(lua, "loop", FALSE),
      .is_positioned = read_flag(lua, "x", FALSE) || read_flag(lua, "z", FALSE),
      .position = {{read_number(lua, "x", 0, -far, far), read_number(lua, "y", 0, -far, far),
                    read_number(lua, "z", 0, -far, far)}},
  };
  if (lua_getfield(lua, 2, "bus") != LUA_TNIL)
    options.bus = check_bus(lua, lua_gettop(lua));

  KilnSoundId id = kiln_audio_play_sound(get_audio(lua), name, &options);
  if (id != 0)
    lua_pushinteger(lua, id);
  else
    lua_pushnil(lua);
  return 1;
}

static int api_pause_sound(lua_State *lua)
{
  kiln_audio_pause_sound(get_audio(lua), check_sound(lua), TRUE);
  return 0;
}

static int api_resume_sound(lua_State *lua)
{
  kiln_audio_pause_sound(get_audio(lua), check_sound(lua), FALSE);
  return 0;
}

static int api_stop_sound(lua_State *lua)
{
  kiln_audio_stop_sound(get_audio(lua), check_sound(lua), check_between(lua, 2, 0, 0, LONGEST_FADE));
  return 0;
}

static int api_move_sound(lua_State *lua)
{
  vec3s position;
  for (int i = 0; i < 3; i++)
    position.raw[i] = check_between(lua, 2 + i, NAN, -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE);
  kiln_audio_move_sound(get_audio(lua), check_sound(lua), position);
  return 0;
}

static int api_is_playing(lua_State *lua)
{
  lua_pushboolean(lua, kiln_audio_is_playing(get_audio(lua), check_sound(lua)));
  return 1;
}

static int api_load_sound(lua_State *lua)
{
  kiln_audio_load_sound(get_audio(lua), luaL_checkstring(lua, 1), kiln_sandbox_locate(lua));
  return 0;
}

static int api_unload_sound(lua_State *lua)
{
  kiln_audio_unload_sound(get_audio(lua), luaL_checkstring(lua, 1), kiln_sandbox_locate(lua));
  return 0;
}

static int api_play_music(lua_State *lua)
{
  check_options(lua, (const char *const[]){"fade", "loop", "shuffle", NULL});
  KilnMusicOptions options = {kiln_sandbox_locate(lua),
                              read_number(lua, "fade", USUAL_MUSIC_FADE, 0, LONGEST_FADE),
                              !read_flag(lua, "loop", TRUE), read_flag(lua, "shuffle", FALSE)};
  const char *names[LONGEST_PLAYLIST + 1] = {NULL};
  if (lua_istable(lua, 1)) {
    lua_Unsigned count = lua_rawlen(lua, 1);
    luaL_argcheck(lua, count <= LONGEST_PLAYLIST, 1, _("the playlist is too long"));
    for (int i = 0; i < (int)count; i++) {
      luaL_argcheck(lua, lua_rawgeti(lua, 1, i + 1) == LUA_TSTRING, 1, _("a playlist holds names"));
      names[i] = lua_tostring(lua, -1);
      lua_pop(lua, 1);
    }
  } else {
    names[0] = luaL_checkstring(lua, 1);
  }
  kiln_audio_play_music(get_audio(lua), names, &options);
  return 0;
}

static int api_pause_music(lua_State *lua)
{
  kiln_audio_pause_music(get_audio(lua), TRUE);
  return 0;
}

static int api_resume_music(lua_State *lua)
{
  kiln_audio_pause_music(get_audio(lua), FALSE);
  return 0;
}

static int api_stop_music(lua_State *lua)
{
  kiln_audio_stop_music(get_audio(lua), check_between(lua, 1, USUAL_MUSIC_FADE, 0, LONGEST_FADE));
  return 0;
}

static int api_music(lua_State *lua)
{
  double seconds;
  lua_pushstring(lua, kiln_audio_get_music(get_audio(lua), &seconds));
  lua_pushnumber(lua, seconds);
  return 2;
}

static int api_set_volume(lua_State *lua)
{
  float volume = check_between(lua, 2, NAN, 0, 1);
  kiln_audio_set_volume(get_audio(lua), check_bus(lua, 1), volume);
  return 0;
}

static int api_volume(lua_State *lua)
{
  luaL_checkany(lua, 1);
  lua_pushnumber(lua, kiln_audio_get_volume(get_audio(lua), check_bus(lua, 1)));
  return 1;
}

void kiln_audio_open_api(lua_State *lua, KilnAudio *audio)
{
  static const luaL_Reg functions[] = {
      {"play_sound", api_play_sound},
      {"pause_sound", api_pause_sound},
      {"resume_sound", api_resume_sound},
      {"stop_sound", api_stop_sound},
      {"move_sound", api_move_sound},
      {"is_playing", api_is_playing},
      {"load_sound", api_load_sound},
      {"unload_sound", api_unload_sound},
      {"play_music", api_play_music},
      {"pause_music", api_pause_music},
      {"resume_music", api_resume_music},
      {"stop_music", api_stop_music},
      {"music", api_music},
      {"set_volume", api_set_volume},
      {"volume", api_volume},
      {NULL},
  };
  lua_getglobal(lua, "kiln");
  lua_pushlightuserdata(lua, audio);
  luaL_setfuncs(lua, functions, 1);
  lua_pop(lua, 1);
}
