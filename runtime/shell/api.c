/* What the GUI's bindings have in common. data/lua/shell.lua documents them. */
#include "runtime/script/api.h"
#include "runtime/audio/audio-api.h"
#include "runtime/gui/page-api.h"
#include "runtime/script/json-values.h"
#include "runtime/shell/shell-private.h"
#include "runtime/text/translator-api.h"

enum {
  MAX_WAITING_COMMANDS = 10000
};

void kiln_shell_open_api(lua_State *lua, gpointer data)
{
  KilnShell *shell = data;
  kiln_onlooker_open_api(lua, &shell->lender);
  kiln_audio_open_api(lua, shell->audio);
  kiln_translator_open_api(lua, shell->gui->translator);
  kiln_page_open_api(lua, shell->gui->kit);

  const luaL_Reg *subjects[] = {kiln_shell_api_modes,    kiln_shell_api_input, kiln_shell_api_games,
                                kiln_shell_api_services, kiln_shell_api_view,  kiln_shell_api_marks,
                                kiln_shell_api_mods};
  lua_getglobal(lua, "kiln");
  for (gsize i = 0; i < G_N_ELEMENTS(subjects); i++) {
    lua_pushlightuserdata(lua, shell);
    luaL_setfuncs(lua, subjects[i], 1);
  }
}

KilnShell *kiln_shell_from_lua(lua_State *lua)
{
  return lua_touserdata(lua, lua_upvalueindex(1));
}

KilnGame *kiln_shell_check_game(lua_State *lua)
{
  KilnGame *game = kiln_shell_from_lua(lua)->game;
  if (game == NULL)
    luaL_error(lua, "%s", _("no game has been started"));
  return game;
}

const char *kiln_shell_check_path(lua_State *lua, int index)
{
  const char *path = kiln_api_check_name(lua, index);
  if (!kiln_path_is_safe(path))
    luaL_error(lua, _("“%s” is not a path in the game"), path);
  return path;
}

static int push_result(lua_State *lua, JsonNode *result)
{
  KilnShell *shell = kiln_shell_from_lua(lua);
  g_clear_pointer(&shell->result, json_node_unref);
  shell->result = result;
  kiln_json_push(lua, result);
  return 1;
}

int kiln_shell_push_array(lua_State *lua, JsonArray *array)
{
  JsonNode *node = json_node_new(JSON_NODE_ARRAY);
  json_node_take_array(node, array);
  return push_result(lua, node);
}

int kiln_shell_push_text(lua_State *lua, char *text)
{
  JsonNode *node = json_node_init_string(json_node_alloc(), text);
  g_free(text);
  return push_result(lua, node);
}

int kiln_shell_push_outcome(lua_State *lua, GError *error)
{
  lua_pushboolean(lua, error == NULL);
  if (error == NULL)
    return 1;
  char *message = g_utf8_make_valid(error->message, -1);
  g_error_free(error);
  return 1 + kiln_shell_push_text(lua, message);
}

void kiln_shell_give_command(KilnShell *shell, lua_State *lua, const char *name, int data_index)
{
  if (shell->commands->len >= MAX_WAITING_COMMANDS)
    luaL_error(lua, "%s", _("too many commands at once"));
  KilnParcel command = {name, kiln_plain_pack(lua, data_index), KILN_HUMAN_PLAYER};
  g_array_append_val(shell->commands, command);
}
