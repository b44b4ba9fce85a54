#include "editor/document/nesting.h"
#include "editor/plugins/guest-private.h"
#include "editor/plugins/services.h"

#define MODULES_KEY "kiln.plugin-modules"

/* Opening a project waits for the declarations, and an edit holds up the window. */
#define MAX_DECLARING_INSTRUCTIONS 20000000
#define MAX_EDITING_INSTRUCTIONS 1000000000
#define MAX_EDITING_SECONDS 20.0
#define MAX_JOB_INSTRUCTIONS 2000000000

enum {
  COMPARED_BYTES = 200
};

gpointer kiln_guest_hold(lua_State *lua, gpointer data, GDestroyNotify destroy)
{
  KilnGuest *guest = kiln_guest_get(lua);
  if (guest->held != NULL)
    guest->free_held(guest->held);
  guest->free_held = destroy;
  return guest->held = data;
}

GError **kiln_guest_prepare_refusal(lua_State *lua)
{
  g_clear_error(&kiln_guest_get(lua)->refusal);
  return &kiln_guest_get(lua)->refusal;
}

int kiln_guest_refuse(lua_State *lua)
{
  lua_pushstring(lua, kiln_guest_get(lua)->refusal->message);
  return lua_error(lua);
}

const char *kiln_guest_check_text(lua_State *lua, int index)
{
  size_t length;
  const char *text = luaL_checklstring(lua, index, &length);
  luaL_argcheck(lua, g_utf8_validate_len(text, length, NULL), index, _("not UTF-8 text"));
  return text;
}

const char *kiln_guest_opt_text(lua_State *lua, int index, const char *fallback)
{
  return lua_isnoneornil(lua, index) ? fallback : kiln_guest_check_text(lua, index);
}

void kiln_guest_push_bytes(lua_State *lua, GBytes *bytes)
{
  kiln_guest_hold(lua, bytes, (GDestroyNotify)g_bytes_unref);
  lua_pushlstring(lua, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* Leaves what the file returns. */
static void run_script(lua_State *lua, const char *path)
{
  const KilnPlugin *plugin = kiln_guest_get(lua)->plugin;
  GBytes *source = g_hash_table_lookup(plugin->scripts, path);
  if (source == NULL)
    luaL_error(lua, _("the plugin has no file %s"), path);

  const char *chunk_name = lua_pushfstring(lua, "@%s/%s", plugin->folder, path);
  if (kiln_module_compile(lua, chunk_name, source) != LUA_OK) {
    const char *place = strstr(lua_tostring(lua, -1), ".lua:");
    kiln_guest_get(lua)->malformed =
        (KilnOrigin){g_intern_string(chunk_name + 1),
                     place != NULL ? (int)g_ascii_strtoll(place + strlen(".lua:"), NULL, 10) : 0};
    lua_error(lua);
  }
  lua_call(lua, 0, 1);
}

/* In place of the sandbox's own, which reads the game's files. */
static int require_module(lua_State *lua)
{
  const char *name = kiln_guest_check_text(lua, 1);
  luaL_getsubtable(lua, LUA_REGISTRYINDEX, MODULES_KEY);
  int modules = lua_gettop(lua);
  if (lua_getfield(lua, modules, name) != LUA_TNIL)
    return lua_toboolean(lua, -1)
               ? 1
               : luaL_error(lua, _("%s requires itself, directly or through other files"), name);

  lua_pushboolean(lua, FALSE);
  lua_setfield(lua, modules, name);
  run_script(lua, lua_pushfstring(lua, "%s.lua", name));
  if (!lua_toboolean(lua, -1))
    lua_pushboolean(lua, TRUE);
  lua_pushvalue(lua, -1);
  lua_setfield(lua, modules, name);
  return 1;
}

static int translate(lua_State *lua)
{
  const char *text = kiln_guest_check_text(lua, 1);
  lua_pushstring(lua, _(text));
  return 1;
}

static int fail(lua_State *lua)
{
  const char *message = kiln_guest_check_text(lua, 1), *file = kiln_guest_opt_text(lua, 2, NULL);
  KilnOrigin origin = kiln_plugin_job_locate(kiln_guest_get(lua)->job, file, (int)luaL_optinteger(lua, 3, 0));
  kiln_fail(kiln_guest_prepare_refusal(lua), origin.path, origin.line, "%s", message);
  return kiln_guest_refuse(lua);
}

static void set_global(lua_State *lua, const char *name)
{
  lua_pushglobaltable(lua);
  lua_pushstring(lua, name);
  lua_rotate(lua, -3, -1);
  lua_rawset(lua, -3);
  lua_pop(lua, 1);
}

static void load(lua_State *lua, gpointer data)
{
  KilnGuest *guest = data;
  static const luaL_Reg functions[] = {{"tr", translate}, {"fail", fail}, {NULL, NULL}};
  kiln_sandbox_offer(lua, functions);
  kiln_sandbox_offer(lua, kiln_guest_declaring_functions);
  kiln_sandbox_offer(lua, kiln_guest_data_functions);
  kiln_sandbox_offer(lua, kiln_guest_terrain_functions);
  lua_pushcfunction(lua, require_module);
  set_global(lua, "require");

  run_script(lua, KILN_MAIN_SCRIPT);
  guest->is_loaded = TRUE;
  if (guest->script.desc.project != NULL) {
    kiln_editor_lua_push_api(lua);
    set_global(lua, "editor");
  }
}

static gboolean tells_of(const GError *failure, const GError *reason)
{
  if (reason == NULL)
    return FALSE;
  g_autofree char *start = g_strndup(kiln_error_get_text(reason), COMPARED_BYTES);
  return strstr(failure->message, start) != NULL;
}

/* A traceback of one line says no more than the error's own place. */
static char *dup_reason(const GError *failure)
{
  char *text = g_utf8_make_valid(kiln_error_get_text(failure), -1), *last_line = strrchr(text, '\n');
  if (last_line != NULL && last_line == strchr(text, '\n') && last_line[1] == ' ')
    *last_line = '\0';
  return text;
}

/* Gives a syntax error the file that it is in, rather than the one that required that. */
static void place_failure(const KilnGuest *guest, const GError *failure, GError **error)
{
  KilnOrigin origin = kiln_error_get_origin(failure);
  g_autofree char *text = dup_reason(failure);
  if (guest->malformed.path != NULL)
    origin = guest->malformed;
  kiln_fail(error, origin.path != NULL ? origin.path : guest->plugin->folder, origin.line, "%s", text);
}

static gboolean enter(KilnGuest *guest, KilnSandboxBody body, GError **error)
{
  g_clear_error(&guest->refusal);
  g_clear_error(&guest->script.error);
  guest->malformed = (KilnOrigin){0};
  g_autoptr(GError) failure = NULL;
  gboolean has_worked = kiln_sandbox_run(guest->script.sandbox, body, guest, &failure);
  kiln_editor_lua_flush_log(&guest->script);
  if (has_worked)
    return TRUE;
  if (guest->is_loaded && tells_of(failure, guest->refusal)) {
    g_propagate_error(error, g_steal_pointer(&guest->refusal));
    return FALSE;
  }

  GError *placed = NULL;
  place_failure(guest, failure, &placed);
  if (!guest->is_describing && !tells_of(failure, guest->script.error))
    kiln_plugin_fail(guest->plugin, placed);
  g_propagate_error(error, placed);
  return FALSE;
}

static void print_nothing(const char *line, gpointer unused)
{
}

static void print_aside(const char *line, gpointer unused)
{
  g_printerr("%s\n", line);
}

static KilnGuest *guest_new(KilnPlugin *plugin, KilnEditorLuaDesc desc)
{
  KilnGuest *guest = g_new(KilnGuest, 1);
  *guest = (KilnGuest){
      {desc, .log = g_ptr_array_new_with_free_func(g_free), .random_state = 1, .is_plugin = TRUE}, plugin};
  guest->script.sandbox =
      kiln_sandbox_new(&(KilnSandboxDesc){NULL, guest, &guest->script.random_state, guest->script.log,
                                          desc.max_instructions, .max_seconds = desc.max_seconds});
  return guest;
}

KilnGuest *kiln_guest_new(KilnPlugin *plugin, KilnProject *project,
                          void (*print)(const char *line, gpointer data), gpointer print_data, GError **error)
{
  g_autoptr(KilnGuest) guest = guest_new(
      plugin, (KilnEditorLuaDesc){project, MAX_EDITING_INSTRUCTIONS, MAX_EDITING_SECONDS, print, print_data});
  return enter(guest, load, error) ? g_steal_pointer(&guest) : NULL;
}

void kiln_guest_free(KilnGuest *guest)
{
  if (guest == NULL)
    return;
  if (guest->held != NULL)
    guest->free_held(guest->held);
  g_clear_error(&guest->refusal);
  kiln_editor_lua_free(&guest->script);
}

gboolean kiln_guest_declare(KilnPlugin *plugin, GError **error)
{
  g_autoptr(KilnGuest) guest = guest_new(
      plugin, (KilnEditorLuaDesc){.max_instructions = MAX_DECLARING_INSTRUCTIONS, .print = print_nothing});
  guest->is_describing = TRUE;
  return enter(guest, load, error);
}

/* FALSE if the feature has no such function. */
static gboolean push_function(lua_State *lua, const KilnFeature *feature, const char *name)
{
  luaL_getsubtable(lua, LUA_REGISTRYINDEX, KILN_DECLARATIONS_KEY);
  return lua_getfield(lua, -1, feature->name) == LUA_TTABLE && lua_getfield(lua, -1, name) == LUA_TFUNCTION;
}

static void push_values(lua_State *lua, const KilnFeature *feature, GHashTable *values)
{
  lua_newtable(lua);
  KILN_FEATURE_FOREACH_OPTION(option, feature)
  {
    const KilnField *field = &(*option)->field;
    const char *text = g_hash_table_lookup(values, field->key);
    KilnValue value = {0};
    if (field->type != KILN_FIELD_TEXT)
      kiln_field_parse(&(KilnField){.key = field->key, .type = field->type, .choices = field->choices}, text,
                       &value, NULL);
    if (field->type == KILN_FIELD_NUMBER)
      lua_pushnumber(lua, value.number);
    else if (field->type == KILN_FIELD_INTEGER)
      lua_pushinteger(lua, (lua_Integer)value.number);
    else if (field->type == KILN_FIELD_BOOLEAN)
      lua_pushboolean(lua, value.boolean);
    else
      lua_pushstring(lua, text);
    lua_setfield(lua, -2, field->key);
  }
}

static void call_job(lua_State *lua, gpointer data)
{
  const KilnPluginJob *job = ((KilnGuest *)data)->job;
  if (!push_function(lua, job->feature, "run"))
    return;
  kiln_guest_push_job(lua);
  push_values(lua, job->feature, job->values);
  lua_call(lua, 2, 0);
}

gboolean kiln_guest_run_job(KilnPluginJob *job, GError **error)
{
  g_autoptr(KilnGuest) guest =
      guest_new(job->feature->plugin,
                (KilnEditorLuaDesc){.max_instructions = MAX_JOB_INSTRUCTIONS, .print = print_nothing});
  if (!enter(guest, load, error))
    return FALSE;
  guest->job = job;
  guest->script.desc.print = print_aside;
  return enter(guest, call_job, error);
}

static void call_edit(lua_State *lua, gpointer data)
{
  KilnGuestCall *call = ((KilnGuest *)data)->call;
  if (!push_function(lua, call->feature, call->function))
    return;
  if (call->push_event != NULL)
    call->push_event(lua, call->event);
  push_values(lua, call->feature, call->values);
  lua_call(lua, call->push_event != NULL ? 2 : 1, 1);
  if (lua_type(lua, -1) == LUA_TSTRING)
    call->notice = g_utf8_make_valid(lua_tostring(lua, -1), -1);
}

typedef struct {
  KilnHistory *history;
  GError *error;
} Watch;

/* Whichever of the editor's functions is used, a plugin must not leave, say, a hook for git to run. */
static void watch_paths(const KilnChange *change, gpointer data)
{
  Watch *watch = data;
  if (change->kind == KILN_CHANGE_FILE && watch->error == NULL)
    kiln_plugin_check_path(change->document->path, &watch->error);
}

gboolean kiln_guest_call(KilnGuest *guest, KilnGuestCall *call, GError **error)
{
  Watch watch = {guest->script.desc.project->history};
  KilnEditorLuaRun run = {.toolbox = call->toolbox};
  guest->call = call;
  kiln_history_add_observer(watch.history, watch_paths, &watch);
  kiln_transaction_enter(call->transaction);
  kiln_editor_lua_begin_run(&guest->script, &run);

  gboolean has_worked = enter(guest, call_edit, error);

  kiln_editor_lua_end_run(&guest->script, has_worked);
  kiln_transaction_leave(call->transaction);
  kiln_history_remove_observer(watch.history, &watch);
  guest->call = NULL;
  call->last_map = run.last_map;
  if (watch.error != NULL)
    g_propagate_error(has_worked ? error : NULL, watch.error);
  return has_worked && watch.error == NULL;
}
