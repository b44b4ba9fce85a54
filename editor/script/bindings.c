/* The functions of the table `editor`. Each does its work in a function that raises no Lua error. */
#include "editor/script/script-private.h"
#include "editor/script/values.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/extensions.h"

enum {
  INSTRUCTIONS_PER_CALL = 200
};

typedef gboolean (*Work)(KilnEditorLua *script, lua_State *lua, GError **error);

static gboolean add_argument(GPtrArray *pairs, const char *key, lua_State *lua, int index, GError **error)
{
  g_autoptr(GString) text = g_string_new(NULL);
  if (!kiln_lua_append_text(lua, index, text))
    return kiln_fail(error, NULL, 0, _("“%s” must be text, a number, a boolean or a list of those"), key);
  g_ptr_array_add(pairs, g_strdup(key));
  g_ptr_array_add(pairs, g_strdup(text->str));
  return TRUE;
}

static gboolean add_named_arguments(GPtrArray *pairs, lua_State *lua, int table, GError **error)
{
  for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
    if (lua_type(lua, -2) != LUA_TSTRING)
      return kiln_fail(error, NULL, 0, _("every value in the table needs a name"));
    if (!add_argument(pairs, lua_tostring(lua, -2), lua, -1, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean has_names(lua_State *lua, int index)
{
  if (!lua_istable(lua, index) || lua_rawlen(lua, index) > 0)
    return FALSE;
  lua_pushnil(lua);
  gboolean has_member = lua_next(lua, index);
  lua_pop(lua, has_member ? 2 : 0);
  return has_member;
}

/* Keys and texts in turn. Arguments come in the parameters' order, and a last table may name further ones. */
static gboolean read_arguments(GPtrArray *pairs, const KilnCommand *command, lua_State *lua, GError **error)
{
  int count = lua_gettop(lua);
  for (int i = 1; i <= count; i++) {
    if (i == count && has_names(lua, i))
      return add_named_arguments(pairs, lua, i, error);
    gboolean takes_list =
        i <= (int)command->n_parameters && command->parameters[i - 1].type == KILN_FIELD_TEXT;
    if (lua_isnil(lua, i) || (!takes_list && lua_istable(lua, i) && lua_rawlen(lua, i) == 0))
      continue;
    if (i > (int)command->n_parameters)
      return kiln_fail(error, NULL, 0, _("too many arguments; it takes %u"), command->n_parameters);
    if (!add_argument(pairs, command->parameters[i - 1].key, lua, i, error))
      return FALSE;
  }
  return TRUE;
}

/* A result is JSON, or else plain text. */
static void keep_result(KilnEditorLua *script, const char *result)
{
  script->result = json_from_string(result, NULL);
  if (script->result == NULL)
    script->result = json_node_init_string(json_node_alloc(), result);
}

static gboolean run_command(KilnEditorLua *script, lua_State *lua, GError **error)
{
  const KilnCommand *command = lua_touserdata(lua, lua_upvalueindex(3));
  g_autoptr(GPtrArray) pairs = g_ptr_array_new_with_free_func(g_free);
  if (!read_arguments(pairs, command, lua, error) ||
      (!command->needs_no_map && !kiln_editor_lua_need_map(script, error)))
    return FALSE;

  g_auto(KilnCall) call = kiln_call_init(command, script->desc.project, script->toolbox);
  for (guint i = 0; i < pairs->len; i += 2)
    if (!kiln_call_set_argument(&call, pairs->pdata[i], pairs->pdata[i + 1], error))
      return FALSE;
  if (!kiln_call_run(&call, error))
    return FALSE;

  if (call.result != NULL)
    keep_result(script, call.result);
  if (call.notice != NULL && script->run->shows_values)
    g_ptr_array_add(script->log, g_strdup(call.notice));
  return call.map_to_show == NULL || kiln_editor_lua_open_map(script, call.map_to_show, error);
}

static gboolean set_option(KilnToolbox *toolbox, const char *key, const char *text, GError **error)
{
  const KilnTool *tool = kiln_toolbox_get_tool(toolbox);
  const KilnOption *option = kiln_tool_find_option(tool, key);
  if (option == NULL)
    return kiln_fail(error, NULL, 0, _("the tool “%s” has no option “%s”"), tool->name, key);
  KilnField field = kiln_option_get_field(toolbox, option);
  KilnValue value;
  if (!kiln_field_parse(&field, text, &value, error))
    return FALSE;
  KilnVfs *vfs = kiln_stage_get_project(kiln_toolbox_get_stage(toolbox))->vfs;
  if (option->check != NULL && !option->check(vfs, text, error))
    return FALSE;
  kiln_option_set(toolbox, option, value);
  return TRUE;
}

static gboolean take_tool(KilnEditorLua *script, lua_State *lua, GError **error)
{
  const char *name = lua_type(lua, 1) == LUA_TSTRING ? lua_tostring(lua, 1) : "";
  const KilnTool *tool = kiln_tool_find(name);
  if (tool == NULL)
    return kiln_fail(error, NULL, 0, _("there is no tool called “%s”"), name);
  if (!lua_isnoneornil(lua, 2) && !lua_istable(lua, 2))
    return kiln_fail(error, NULL, 0, _("the options must be a table"));

  g_autoptr(GPtrArray) pairs = g_ptr_array_new_with_free_func(g_free);
  if ((lua_istable(lua, 2) && !add_named_arguments(pairs, lua, 2, error)) ||
      !kiln_editor_lua_need_map(script, error))
    return FALSE;
  kiln_toolbox_set_tool(script->toolbox, tool);
  for (guint i = 0; i < pairs->len; i += 2)
    if (!set_option(script->toolbox, pairs->pdata[i], pairs->pdata[i + 1], error))
      return FALSE;
  return TRUE;
}

static gboolean run_extension(KilnEditorLua *script, lua_State *lua, GError **error)
{
  const char *name = lua_type(lua, 1) == LUA_TSTRING ? lua_tostring(lua, 1) : "";
  const KilnExtensions *extensions = kiln_catalogue_get_extensions();
  if (extensions == NULL)
    return kiln_fail(error, NULL, 0, _("no enabled plugin has a command called “%s”"), name);
  if (!lua_isnoneornil(lua, 2) && !lua_istable(lua, 2))
    return kiln_fail(error, NULL, 0, _("the options must be a table"));

  g_autoptr(GPtrArray) pairs = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  if (lua_istable(lua, 2) && !add_named_arguments(pairs, lua, 2, error))
    return FALSE;

  /* If there is no map to be had, a command that needs one says so. */
  kiln_editor_lua_need_map(script, NULL);
  return extensions->run_command(name, script->toolbox, (const char *const *)pairs->pdata, error);
}

/* A step that has been saved, or that the script did not make, is no longer the run's to merge or to undo. */
static void note_history(KilnEditorLua *script)
{
  const KilnProject *project = script->desc.project;
  guint position = kiln_history_get_position(project->history);
  if (position < script->first_step || !kiln_project_is_dirty(project))
    script->first_step = position;
}

/* Its upvalues are the function's name, the Work, and for a command the KilnCommand. */
static int dispatch(lua_State *lua)
{
  KilnEditorLua *script = kiln_sandbox_get_owner(lua);
  kiln_sandbox_charge(lua, INSTRUCTIONS_PER_CALL);
  if (script->deadline != 0 && g_get_monotonic_time() > script->deadline)
    kiln_sandbox_charge(lua, script->desc.max_instructions);

  g_clear_pointer(&script->result, json_node_unref);
  g_clear_error(&script->error);
  const Work *work = lua_touserdata(lua, lua_upvalueindex(2));
  gboolean has_worked = (*work)(script, lua, &script->error);
  note_history(script);
  kiln_editor_lua_flush_log(script);
  if (!has_worked)
    return luaL_error(lua, "editor.%s: %s", lua_tostring(lua, lua_upvalueindex(1)), script->error->message);
  if (script->result == NULL)
    return 0;
  kiln_lua_push_json(lua, script->result);
  return 1;
}

static void add_function(lua_State *lua, const char *name, const Work *work, const KilnCommand *command)
{
  lua_pushstring(lua, name);
  lua_pushlightuserdata(lua, (gpointer)work);
  lua_pushlightuserdata(lua, (gpointer)command);
  lua_pushcclosure(lua, dispatch, 3);
  lua_setfield(lua, -2, name);
}

/* These reach the disk or move through the history. A new command that does either belongs here. */
static gboolean is_withheld_from_plugins(const KilnCommand *command)
{
  static const char *const withheld[] = {"add-stamp",
                                         "adjust-spline",
                                         "export-heightmap",
                                         "generate-map",
                                         "import-heightmap",
                                         "new-map",
                                         "new-tile-map",
                                         "redo",
                                         "save",
                                         "undo",
                                         NULL};
  return g_strv_contains(withheld, command->name);
}

static gboolean withhold(KilnEditorLua *script, lua_State *lua, GError **error)
{
  return kiln_fail(error, NULL, 0, _("a plugin may not use this"));
}

/* A new state is far from its memory limit, so nothing here raises an error. */
void kiln_editor_lua_push_api(lua_State *lua)
{
  static const Work command_work = run_command, tool_work = take_tool, extension_work = run_extension,
                    no_work = withhold;
  gboolean is_plugin = ((const KilnEditorLua *)kiln_sandbox_get_owner(lua))->is_plugin;
  g_autoptr(GPtrArray) commands = kiln_editor_lua_list_commands();
  lua_newtable(lua);
  add_function(lua, "tool", &tool_work, NULL);
  add_function(lua, "run", is_plugin ? &no_work : &extension_work, NULL);
  for (guint i = 0; i < commands->len; i++) {
    g_autofree char *name = kiln_editor_lua_dup_function_name(commands->pdata[i]);
    gboolean is_withheld = is_plugin && is_withheld_from_plugins(commands->pdata[i]);
    add_function(lua, name, is_withheld ? &no_work : &command_work, commands->pdata[i]);
  }
}
