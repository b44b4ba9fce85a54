#include "editor/script/script-private.h"
#include "runtime/base/builtin.h"
#include "runtime/game/level.h"
#include "shared/base/text.h"

static void close_own_map(KilnEditorLua *script)
{
  if (script->own_toolbox == NULL)
    return;
  KilnStage *stage = kiln_toolbox_get_stage(script->own_toolbox);
  g_clear_pointer(&script->own_toolbox, kiln_toolbox_free);
  kiln_stage_free(stage);
}

static gboolean has_map(KilnToolbox *toolbox, const char *path)
{
  return toolbox != NULL && g_str_equal(kiln_stage_get_map(kiln_toolbox_get_stage(toolbox))->path, path);
}

gboolean kiln_editor_lua_open_map(KilnEditorLua *script, const char *path, GError **error)
{
  if (has_map(script->toolbox, path))
    return TRUE;
  if (has_map(script->run->toolbox, path)) {
    close_own_map(script);
    script->toolbox = script->run->toolbox;
    return TRUE;
  }

  KilnStage *stage = kiln_stage_load(script->desc.project, path, error);
  if (stage == NULL)
    return FALSE;
  kiln_stage_attach(stage);
  close_own_map(script);
  script->toolbox = script->own_toolbox = kiln_toolbox_new(stage);
  return TRUE;
}

gboolean kiln_editor_lua_need_map(KilnEditorLua *script, GError **error)
{
  if (script->toolbox != NULL)
    return TRUE;
  KilnVfs *vfs = script->desc.project->vfs;
  if (kiln_vfs_find_setting(vfs, "start_map") == NULL)
    return kiln_fail(error, NULL, 0, _("no map is open; call editor.open first"));
  g_autofree char *path = kiln_level_dup_start_map(vfs, error);
  return path != NULL && kiln_editor_lua_open_map(script, path, error);
}

void kiln_editor_lua_flush_log(KilnEditorLua *script)
{
  for (guint i = 0; i < script->log->len; i++)
    script->desc.print(script->log->pdata[i], script->desc.print_data);
  g_ptr_array_set_size(script->log, 0);
}

static int load(lua_State *lua, const char *source, const char *chunk_name)
{
  return luaL_loadbufferx(lua, source, strlen(source), chunk_name, "t");
}

/* Scripts get a table of their own for globals, since the sandbox's allows no new ones. */
static void set_up(lua_State *lua, gpointer library)
{
  KilnEditorLua *script = kiln_sandbox_get_owner(lua);
  if (load(lua, g_bytes_get_data(library, NULL), "=console.lua") != LUA_OK)
    lua_error(lua);
  lua_call(lua, 0, 1);
  script->show = luaL_ref(lua, LUA_REGISTRYINDEX);

  lua_pushglobaltable(lua);
  lua_pushliteral(lua, "editor");
  kiln_editor_lua_push_api(lua);
  lua_rawset(lua, -3);

  lua_newtable(lua);
  lua_newtable(lua);
  lua_pushglobaltable(lua);
  lua_setfield(lua, -2, "__index");
  lua_setmetatable(lua, -2);
  script->environment = luaL_ref(lua, LUA_REGISTRYINDEX);
}

KilnEditorLua *kiln_editor_lua_new(const KilnEditorLuaDesc *desc)
{
  KilnEditorLua *script = g_new(KilnEditorLua, 1);
  *script = (KilnEditorLua){*desc, .log = g_ptr_array_new_with_free_func(g_free), .random_state = 1};
  script->sandbox = kiln_sandbox_new(&(KilnSandboxDesc){
      desc->project->vfs, script, &script->random_state, script->log, desc->max_instructions,
      .max_seconds = desc->max_seconds > 0 ? desc->max_seconds : G_MAXINT32});
  g_autoptr(GBytes) library = kiln_builtin_read("lua/console.lua");
  g_autoptr(GError) error = NULL;
  if (!kiln_sandbox_run(script->sandbox, set_up, library, &error))
    g_error("The editor's Lua library failed: %s", error->message);
  return script;
}

void kiln_editor_lua_free(KilnEditorLua *script)
{
  if (script == NULL)
    return;
  kiln_sandbox_free(script->sandbox);
  g_ptr_array_unref(script->log);
  g_clear_pointer(&script->result, json_node_unref);
  g_clear_error(&script->error);
  g_free(script);
}

static void execute(lua_State *lua, gpointer data)
{
  KilnEditorLua *script = data;
  const KilnEditorLuaRun *run = script->run;
  const char *chunk_name = lua_pushfstring(lua, "@%s", run->name);
  const char *expression = lua_pushfstring(lua, "return %s", run->shows_values ? run->source : "");
  lua_rawgeti(lua, LUA_REGISTRYINDEX, script->show);
  int show = lua_gettop(lua);
  if (!run->shows_values || load(lua, expression, chunk_name) != LUA_OK) {
    lua_settop(lua, show);
    if (load(lua, run->source, chunk_name) != LUA_OK)
      lua_error(lua);
  }

  lua_rawgeti(lua, LUA_REGISTRYINDEX, script->environment);
  lua_setupvalue(lua, -2, 1);
  lua_call(lua, 0, run->shows_values ? LUA_MULTRET : 0);
  lua_call(lua, lua_gettop(lua) - show, 0);
}

void kiln_editor_lua_begin_run(KilnEditorLua *script, KilnEditorLuaRun *run)
{
  script->run = run;
  script->toolbox = run->toolbox;
  script->first_step = kiln_history_get_position(script->desc.project->history);
  script->deadline = script->desc.max_seconds > 0
                         ? g_get_monotonic_time() + (gint64)(script->desc.max_seconds * G_USEC_PER_SEC)
                         : 0;
}

void kiln_editor_lua_end_run(KilnEditorLua *script, gboolean has_worked)
{
  kiln_editor_lua_flush_log(script);
  if (has_worked && script->own_toolbox != NULL)
    script->run->last_map = kiln_stage_get_map(kiln_toolbox_get_stage(script->own_toolbox))->path;
  close_own_map(script);
}

gboolean kiln_editor_lua_run(KilnEditorLua *script, KilnEditorLuaRun *run, GError **error)
{
  KilnHistory *history = script->desc.project->history;
  if (run->toolbox != NULL)
    kiln_toolbox_finish(run->toolbox);
  kiln_project_begin_gesture(script->desc.project);
  kiln_editor_lua_begin_run(script, run);
  guint first_serial = kiln_history_count_commits(history);

  g_autoptr(GError) failure = NULL;
  gboolean has_worked = kiln_sandbox_run(script->sandbox, execute, script, &failure);
  kiln_editor_lua_end_run(script, has_worked);

  /* Steps that the run only redid are the user's, and stay apart. */
  guint first_own = MAX(script->first_step, kiln_history_find_step_after(history, first_serial));
  kiln_history_merge(history, first_own, run->step_name);
  if (!has_worked)
    kiln_history_go_to(history, script->first_step);
  kiln_project_end_gesture(script->desc.project);
  if (has_worked)
    return TRUE;

  /* An error of syntax knows its line but not its file. */
  KilnOrigin origin = kiln_error_get_origin(failure);
  return kiln_fail(error, origin.path != NULL ? origin.path : run->name, origin.line, "%s",
                   kiln_error_get_text(failure));
}

char *kiln_editor_lua_read_file(const char *filename, GError **error)
{
  g_autofree char *source = NULL;
  gsize length;
  if (!g_file_get_contents(filename, &source, &length, NULL)) {
    kiln_fail_errno(error, filename, _("cannot read it"));
    return NULL;
  }
  g_autoptr(GBytes) stored = g_bytes_new_static(source, length);
  g_autoptr(GBytes) text = kiln_text_decode(stored);
  int invalid_line = kiln_text_find_invalid_line(text);
  if (invalid_line > 0) {
    kiln_fail(error, filename, invalid_line, _("not UTF-8 text"));
    return NULL;
  }
  return kiln_text_dup_string(text);
}
