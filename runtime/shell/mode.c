#include "runtime/gui/page-api.h"
#include "runtime/script/api.h"
#include "runtime/shell/shell-private.h"

typedef struct {
  KilnShell *shell;
  KilnMode *mode;
  KilnCall call;
  gboolean result;
} Visit;

int kiln_call_push_text(lua_State *lua, gconstpointer text)
{
  lua_pushstring(lua, text);
  return 1;
}

int kiln_call_push_number(lua_State *lua, gconstpointer number)
{
  lua_pushnumber(lua, *(const double *)number);
  return 1;
}

int kiln_call_push_reference(lua_State *lua, gconstpointer reference)
{
  if (*(const int *)reference > 0)
    lua_rawgeti(lua, LUA_REGISTRYINDEX, *(const int *)reference);
  else
    lua_pushnil(lua);
  return 1;
}

/* In the rest of this file, `self` is first on the stack. */
static gboolean has_member(lua_State *lua, const char *name)
{
  lua_getfield(lua, 1, name);
  gboolean is_true = lua_toboolean(lua, -1);
  lua_pop(lua, 1);
  return is_true;
}

static void read_contexts(lua_State *lua, const Visit *visit)
{
  GHashTable *known = kiln_input_get_bindings(visit->shell->gui->input)->context_labels;
  g_ptr_array_set_size(visit->mode->contexts, 0);
  if (lua_getfield(lua, 1, "contexts") == LUA_TNIL)
    return;
  int list = lua_gettop(lua);
  if (!lua_istable(lua, list))
    luaL_error(lua, "%s", _("“contexts” must be a list of names"));
  for (lua_Integer i = 1; lua_rawgeti(lua, list, i) != LUA_TNIL; i++) {
    const char *name = lua_type(lua, -1) == LUA_TSTRING ? kiln_api_check_name(lua, list + 1) : "?";
    if (!g_hash_table_contains(known, name))
      luaL_error(lua, _("no file in %s has a context called “%s”"), KILN_INPUT_FOLDER, name);
    if (!g_ptr_array_find(visit->mode->contexts, name, NULL))
      g_ptr_array_add(visit->mode->contexts, (gpointer)name);
    lua_pop(lua, 1);
  }
}

static void read_members(lua_State *lua, const Visit *visit)
{
  KilnMode *mode = visit->mode;
  mode->shows_below = has_member(lua, "shows_below");
  mode->shows_world = has_member(lua, "shows_world");
  mode->runs_world = has_member(lua, "runs_world");
  mode->handles_pointer = has_member(lua, "pointer");
  read_contexts(lua, visit);
}

static void load_page(lua_State *lua, const Visit *visit)
{
  if (lua_getfield(lua, 1, "page") == LUA_TNIL)
    return;
  if (lua_type(lua, -1) != LUA_TSTRING)
    luaL_error(lua, _("“page” must be the name of a file in %s"), KILN_PAGE_FOLDER);
  GError *error = NULL;
  KilnPage *page = kiln_page_load(visit->shell->gui->kit, lua_tostring(lua, -1), &error);
  if (page == NULL)
    kiln_api_raise(lua, error);
  kiln_page_push(lua, page);
  lua_pushvalue(lua, -1);
  visit->mode->page_object = luaL_ref(lua, LUA_REGISTRYINDEX);
  visit->mode->page = page;
  lua_setfield(lua, 1, "page");

  const KilnShell *shell = visit->shell;
  kiln_page_update(page, shell->width * shell->pixel_ratio, shell->height * shell->pixel_ratio, 0);
}

static void make_instance(lua_State *lua, gpointer data)
{
  const Visit *visit = data;
  const char *path = visit->mode->path;
  lua_newtable(lua);
  lua_createtable(lua, 0, 1);
  lua_getglobal(lua, "require");
  lua_pushlstring(lua, path, strlen(path) - strlen(".lua"));
  lua_call(lua, 1, 1);
  if (!lua_istable(lua, -1))
    luaL_error(lua, _("%s must return its table"), path);
  lua_setfield(lua, -2, "__index");
  lua_setmetatable(lua, 1);
  lua_pushvalue(lua, 1);
  visit->mode->self = luaL_ref(lua, LUA_REGISTRYINDEX);
  load_page(lua, visit);
  read_members(lua, visit);
}

static void run_script(lua_State *lua, gpointer data)
{
  const Visit *visit = data;
  kiln_sandbox_run_file(lua, visit->mode->path);
  if (!lua_istable(lua, -1))
    luaL_error(lua, "%s", _("a GUI script must return its table"));
  visit->mode->self = luaL_ref(lua, LUA_REGISTRYINDEX);
}

static gboolean enter(KilnShell *shell, KilnMode *mode, KilnSandboxBody body, KilnCall call)
{
  Visit visit = {shell, mode, call};
  if (!mode->has_failed)
    mode->has_failed = !kiln_gui_run(shell, mode->path, body, &visit);
  return visit.result;
}

static KilnMode *make(KilnShell *shell, const char *path, int data, KilnSandboxBody body)
{
  KilnMode *mode = g_new(KilnMode, 1);
  *mode = (KilnMode){g_intern_string(path), shell->gui->sandbox, .data = data, .contexts = g_ptr_array_new()};
  enter(shell, mode, body, (KilnCall){0});
  return mode;
}

KilnMode *kiln_mode_new(KilnShell *shell, const char *path, int data)
{
  return make(shell, path, data, make_instance);
}

KilnMode *kiln_mode_new_script(KilnShell *shell, const char *path)
{
  return make(shell, path, 0, run_script);
}

void kiln_mode_free(gpointer data)
{
  KilnMode *mode = data;
  kiln_sandbox_release(mode->sandbox, mode->self);
  kiln_sandbox_release(mode->sandbox, mode->data);
  kiln_sandbox_release(mode->sandbox, mode->page_object);
  g_ptr_array_unref(mode->contexts);
  g_free(mode);
}

static void call_handler(lua_State *lua, gpointer data)
{
  Visit *visit = data;
  lua_rawgeti(lua, LUA_REGISTRYINDEX, visit->mode->self);
  if (lua_getfield(lua, 1, visit->call.handler) == LUA_TNIL)
    return;
  lua_pushvalue(lua, 1);
  int n_arguments = visit->call.push != NULL ? visit->call.push(lua, visit->call.data) : 0;
  lua_call(lua, 1 + n_arguments, 1);
  visit->result = lua_toboolean(lua, -1);
  read_members(lua, visit);
}

gboolean kiln_mode_call(KilnShell *shell, KilnMode *mode, KilnCall call)
{
  return enter(shell, mode, call_handler, call);
}

static void deliver(lua_State *lua, gpointer data)
{
  const Visit *visit = data;
  lua_rawgeti(lua, LUA_REGISTRYINDEX, visit->mode->self);
  kiln_page_deliver(lua, visit->mode->page, 1);
  read_members(lua, visit);
}

void kiln_mode_deliver(KilnShell *shell, KilnMode *mode)
{
  if (mode->page != NULL)
    enter(shell, mode, deliver, (KilnCall){0});
}
