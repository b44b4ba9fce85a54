/* Changing the stack of modes, and the program as a whole. */
#include "runtime/script/api.h"
#include "runtime/shell/shell-private.h"
#include "shared/base/limits.h"
#include "shared/vfs/stack.h"

static int ask_for_change(lua_State *lua, KilnModeChangeKind kind)
{
  KilnGui *gui = kiln_shell_from_lua(lua)->gui;
  KilnModeChange change = {kind};
  if (kind != KILN_MODE_POP) {
    change.path = kiln_mode_get_path(kiln_shell_check_path(lua, 1));
    if (!kiln_vfs_exists(gui->vfs, change.path))
      return luaL_error(lua, _("there is no mode %s"), change.path);
  }
  if (gui->changes->len >= KILN_MAX_MODES)
    return luaL_error(lua, "%s", _("too many changes of mode at once"));

  lua_settop(lua, kind == KILN_MODE_POP ? 1 : 2);
  change.data = luaL_ref(lua, LUA_REGISTRYINDEX);
  g_array_append_val(gui->changes, change);
  return 0;
}

static int api_push_mode(lua_State *lua)
{
  return ask_for_change(lua, KILN_MODE_PUSH);
}

static int api_pop_mode(lua_State *lua)
{
  return ask_for_change(lua, KILN_MODE_POP);
}

static int api_switch_mode(lua_State *lua)
{
  return ask_for_change(lua, KILN_MODE_SWITCH);
}

static int api_set_modes(lua_State *lua)
{
  return ask_for_change(lua, KILN_MODE_SET);
}

static int api_modes(lua_State *lua)
{
  const GPtrArray *modes = kiln_shell_from_lua(lua)->gui->modes;
  lua_newtable(lua);
  for (guint i = 0; i < modes->len; i++) {
    const char *name = ((const KilnMode *)modes->pdata[i])->path + strlen(KILN_MODE_FOLDER);
    lua_pushlstring(lua, name, strlen(name) - strlen(".lua"));
    lua_rawseti(lua, -2, i + 1);
  }
  return 1;
}

static int api_quit(lua_State *lua)
{
  kiln_shell_from_lua(lua)->has_quit = TRUE;
  return 0;
}

static int api_about(lua_State *lua)
{
  const char *const hosts[] = {
      [KILN_HOST_PLAYER] = "player", [KILN_HOST_EDITOR] = "editor", [KILN_HOST_HEADLESS] = "headless"};
  const KilnShell *shell = kiln_shell_from_lua(lua);
  const KilnMod *mod = kiln_vfs_get_game(shell->desc.vfs);
  const char *const members[][2] = {{"name", mod->label},
                                    {"version", mod->version},
                                    {"description", kiln_json_get_string(mod->manifest, "description", "")},
                                    {"host", hosts[shell->desc.host.kind]}};
  lua_newtable(lua);
  for (gsize i = 0; i < G_N_ELEMENTS(members); i++) {
    lua_pushstring(lua, members[i][1]);
    lua_setfield(lua, -2, members[i][0]);
  }
  return 1;
}

static int api_show_audio_overlay(lua_State *lua)
{
  luaL_checktype(lua, 1, LUA_TBOOLEAN);
  kiln_shell_from_lua(lua)->shows_audio_overlay = lua_toboolean(lua, 1);
  return 0;
}

const luaL_Reg kiln_shell_api_modes[] = {
    {"about", api_about},
    {"modes", api_modes},
    {"pop_mode", api_pop_mode},
    {"push_mode", api_push_mode},
    {"quit", api_quit},
    {"set_modes", api_set_modes},
    {"switch_mode", api_switch_mode},
    {"show_audio_overlay", api_show_audio_overlay},
    {NULL, NULL},
};
