#include "runtime/script/gui.h"

#include "runtime/script/api.h"
#include "runtime/script/plain.h"

enum {
  HUMAN_PLAYER = 1,
  MAX_WAITING_COMMANDS = 10000
};

typedef struct {
  const char *path; /* Interned. */
  int table;        /* A registry reference; 0 once it has failed. */
} Script;

struct KilnGui {
  KilnProblems *problems;
  KilnSandbox *sandbox;
  GArray *scripts;
  GArray *commands;
  GPtrArray *log;
  guint64 random_state;
  guint n_errors;
};

/* One call to a handler, with whichever arguments are set. */
typedef struct {
  const char *handler;
  const KilnClick *click;
  const KilnParcel *notice;
  const double *seconds;
  const char *event;
  KilnEntityId entity; /* Whose event it is. */
  Script *script;
  gboolean is_taken; /* The handler returned true. */
} Call;

static void give_command(lua_State *lua, const char *name, int data_index)
{
  KilnGui *gui = kiln_sandbox_get_owner(lua);
  if (gui->commands->len >= MAX_WAITING_COMMANDS)
    luaL_error(lua, "%s", _("too many commands at once"));
  KilnParcel command = {name, kiln_plain_pack(lua, data_index), HUMAN_PLAYER};
  g_array_append_val(gui->commands, command);
}

static int api_command(lua_State *lua)
{
  luaL_argexpected(lua, lua_isnoneornil(lua, 2) || lua_istable(lua, 2), 2, "table");
  give_command(lua, kiln_api_check_name(lua, 1), 2);
  return 0;
}

static void open_api(lua_State *lua, gpointer unused)
{
  static const luaL_Reg functions[] = {{"command", api_command}, {NULL, NULL}};
  kiln_sandbox_offer(lua, functions);
}

static void push_click(lua_State *lua, const KilnClick *click)
{
  lua_newtable(lua);
  lua_pushnumber(lua, click->x);
  lua_setfield(lua, -2, "x");
  lua_pushnumber(lua, click->z);
  lua_setfield(lua, -2, "z");
  lua_pushboolean(lua, click->shift);
  lua_setfield(lua, -2, "shift");
  lua_pushboolean(lua, click->control);
  lua_setfield(lua, -2, "control");
  if (click->entity == 0)
    return;
  lua_pushinteger(lua, click->entity);
  lua_setfield(lua, -2, "entity");
}

static void call_handler(lua_State *lua, gpointer data)
{
  Call *call = data;
  lua_rawgeti(lua, LUA_REGISTRYINDEX, call->script->table);
  if (lua_getfield(lua, 1, call->handler) == LUA_TNIL)
    return;
  lua_insert(lua, 1);
  if (call->click != NULL)
    push_click(lua, call->click);
  if (call->seconds != NULL)
    lua_pushnumber(lua, *call->seconds);
  if (call->event != NULL) {
    lua_pushinteger(lua, call->entity);
    lua_pushstring(lua, call->event);
  }
  if (call->notice != NULL) {
    lua_pushstring(lua, call->notice->name);
    kiln_plain_push(lua, call->notice->data);
  }
  lua_call(lua, lua_gettop(lua) - 1, 1);
  call->is_taken = lua_toboolean(lua, -1);
}

static void run(KilnGui *gui, Script *script, KilnSandboxBody body, gpointer data)
{
  g_autoptr(GError) error = NULL;
  if (kiln_sandbox_run(gui->sandbox, body, data, &error))
    return;
  kiln_problems_add(gui->problems, KILN_SEVERITY_ERROR, kiln_error_get_origin_or(error, script->path), "%s",
                    kiln_error_get_text(error));
  gui->n_errors++;
  kiln_sandbox_release(gui->sandbox, script->table);
  script->table = 0;
}

/* A click goes no further than the script that takes it. TRUE if one did. */
static gboolean dispatch(KilnGui *gui, Call call)
{
  for (guint i = 0; i < gui->scripts->len && !(call.is_taken && call.click != NULL); i++) {
    call.script = &g_array_index(gui->scripts, Script, i);
    if (call.script->table != 0)
      run(gui, call.script, call_handler, &call);
  }
  return call.is_taken;
}

static void load_script(lua_State *lua, gpointer data)
{
  Script *script = data;
  kiln_sandbox_run_file(lua, script->path);
  if (!lua_istable(lua, -1))
    luaL_error(lua, "%s", _("a GUI script must return its table"));
  script->table = luaL_ref(lua, LUA_REGISTRYINDEX);
}

KilnGui *kiln_gui_new(KilnVfs *vfs, KilnProblems *problems)
{
  KilnGui *gui = g_new0(KilnGui, 1);
  gui->problems = problems;
  gui->scripts = g_array_new(FALSE, FALSE, sizeof(Script));
  gui->commands = kiln_parcels_new();
  gui->log = g_ptr_array_new_with_free_func(g_free);
  gui->sandbox = kiln_sandbox_new(&(KilnSandboxDesc){vfs, gui, &gui->random_state, gui->log});
  kiln_sandbox_run(gui->sandbox, open_api, NULL, NULL);

  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, KILN_GUI_SCRIPT_FOLDER, ".lua");
  for (guint i = 0; i < paths->len; i++) {
    Script script = {g_intern_string(paths->pdata[i]), 0};
    run(gui, &script, load_script, &script);
    g_array_append_val(gui->scripts, script);
  }
  dispatch(gui, (Call){.handler = "init"});
  return gui;
}

void kiln_gui_free(KilnGui *gui)
{
  kiln_sandbox_free(gui->sandbox);
  g_ptr_array_unref(gui->log);
  g_array_unref(gui->commands);
  g_array_unref(gui->scripts);
  g_free(gui);
}

gboolean kiln_gui_has_scripts(const KilnGui *gui)
{
  return gui->scripts->len > 0;
}

guint kiln_gui_count_errors(const KilnGui *gui)
{
  return gui->n_errors;
}

static void command_click(lua_State *lua, gpointer click)
{
  push_click(lua, click);
  give_command(lua, g_intern_static_string("click"), 1);
}

void kiln_gui_click(KilnGui *gui, const KilnClick *click)
{
  if (!dispatch(gui, (Call){.handler = "click", .click = click}))
    kiln_sandbox_run(gui->sandbox, command_click, (gpointer)click, NULL);
}

void kiln_gui_hear_animation(KilnGui *gui, KilnEntityId entity, const char *event)
{
  dispatch(gui, (Call){.handler = "animation_event", .event = event, .entity = entity});
}

void kiln_gui_update(KilnGui *gui, const GArray *notices, double seconds)
{
  for (guint i = 0; i < notices->len; i++)
    dispatch(gui, (Call){.handler = "notice", .notice = &g_array_index(notices, KilnParcel, i)});
  dispatch(gui, (Call){.handler = "update", .seconds = &seconds});
}

GArray *kiln_gui_get_commands(KilnGui *gui)
{
  return gui->commands;
}

GPtrArray *kiln_gui_get_log(KilnGui *gui)
{
  return gui->log;
}
