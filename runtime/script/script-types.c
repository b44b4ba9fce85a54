/* Loading the component files. */
#include "runtime/script/api.h"
#include "runtime/script/describe.h"
#include "runtime/script/scripts-private.h"

#define LISTENER_PREFIX "on_"

static void type_free(gpointer data)
{
  KilnScriptType *type = data;
  g_hash_table_unref(type->functions);
  g_hash_table_unref(type->listeners);
  g_free(type);
}

static int declare_component(lua_State *lua)
{
  KilnWorld *world = kiln_sandbox_get_owner(lua);
  KilnScripts *scripts = world->scripts;
  luaL_checktype(lua, 1, LUA_TTABLE);
  if (scripts->loading_path == NULL || scripts->loading_type != NULL)
    luaL_error(lua, _("call kiln.component once, at the top of a file in %s"), KILN_COMPONENT_FOLDER);

  KilnDescription *description = kiln_describe_component(lua, 1, scripts->storage);
  description->script = scripts->loading_path;
  if (kiln_world_find_description(world, description->name) != NULL)
    luaL_error(lua, _("there is already a component called %s"), description->name);

  KilnScriptType *type = scripts->loading_type = g_new0(KilnScriptType, 1);
  type->description = description;
  type->functions = g_hash_table_new(NULL, NULL);
  type->listeners = g_hash_table_new(NULL, NULL);
  lua_getfield(lua, 1, "early");
  type->starts_early = lua_toboolean(lua, -1);
  lua_newtable(lua);
  lua_createtable(lua, 1, 1);
  lua_pushvalue(lua, -2);
  lua_setfield(lua, -2, "__index");
  lua_pushlightuserdata(lua, type);
  lua_rawseti(lua, -2, 1);
  type->metatable = luaL_ref(lua, LUA_REGISTRYINDEX);
  lua_pushvalue(lua, -1);
  type->class_table = luaL_ref(lua, LUA_REGISTRYINDEX);
  return 1;
}

static void open_api(lua_State *lua, gpointer unused)
{
  static const luaL_Reg declaring[] = {{"component", declare_component}, {NULL, NULL}};
  kiln_sandbox_offer(lua, declaring);
  kiln_api_open_for_simulation(lua);
}

KilnScripts *kiln_scripts_new(KilnWorld *world)
{
  KilnScripts *scripts = g_new0(KilnScripts, 1);
  scripts->world = world;
  scripts->sandbox = kiln_sandbox_new(&(KilnSandboxDesc){
      world->desc.vfs, world, &world->random_state, world->unpublished->log, .debugger = &world->debugger});
  scripts->storage = g_ptr_array_new_with_free_func(g_free);
  scripts->types = g_ptr_array_new_with_free_func(type_free);
  scripts->types_by_name = g_hash_table_new(NULL, NULL);
  kiln_sandbox_run(scripts->sandbox, open_api, NULL, NULL);
  return scripts;
}

void kiln_scripts_free(KilnScripts *scripts)
{
  kiln_sandbox_free(scripts->sandbox);
  g_hash_table_unref(scripts->types_by_name);
  g_ptr_array_unref(scripts->types);
  g_ptr_array_unref(scripts->storage);
  g_free(scripts);
}

KilnSandbox *kiln_scripts_get_sandbox(const KilnScripts *scripts)
{
  return scripts->sandbox;
}

static void index_functions(lua_State *lua, KilnScriptType *type)
{
  lua_rawgeti(lua, LUA_REGISTRYINDEX, type->class_table);
  for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
    if (lua_type(lua, -2) != LUA_TSTRING || !lua_isfunction(lua, -1))
      continue;
    const char *name = kiln_api_check_name(lua, lua_absindex(lua, -2));
    lua_pushvalue(lua, -1);
    gpointer function = GINT_TO_POINTER(luaL_ref(lua, LUA_REGISTRYINDEX));
    g_hash_table_insert(type->functions, (gpointer)name, function);
    if (g_str_has_prefix(name, LISTENER_PREFIX))
      g_hash_table_insert(type->listeners, (gpointer)g_intern_string(name + strlen(LISTENER_PREFIX)),
                          function);
  }
  lua_pop(lua, 1);

  type->init = kiln_script_type_find(type, g_intern_static_string("init"));
  type->tick = kiln_script_type_find(type, g_intern_static_string("tick"));
  type->command = kiln_script_type_find(type, g_intern_static_string("command"));
  type->message = kiln_script_type_find(type, g_intern_static_string("message"));
  type->destroy = kiln_script_type_find(type, g_intern_static_string("destroy"));
  type->migrate = kiln_script_type_find(type, g_intern_static_string("migrate"));
}

static void run_file(lua_State *lua, gpointer data)
{
  KilnScripts *scripts = data;
  kiln_sandbox_run_file(lua, scripts->loading_path);
  KilnScriptType *type = scripts->loading_type;
  if (type == NULL) {
    luaL_error(lua, "%s", _("the file never calls kiln.component"));
    return;
  }

  index_functions(lua, type);
  for (const char *const *action = type->description->actions; action != NULL && *action != NULL; action++)
    if (kiln_script_type_find(type, *action) == 0)
      luaL_error(lua, _("the action %s needs a function %s:%s"), *action, type->description->name, *action);

  kiln_sandbox_push_helper(lua, "note_file");
  lua_rawgeti(lua, LUA_REGISTRYINDEX, type->class_table);
  lua_pushstring(lua, scripts->loading_path);
  lua_pushstring(lua, type->description->name);
  lua_call(lua, 3, 0);
}

static void watch_files(lua_State *lua, gpointer unused)
{
  kiln_sandbox_push_helper(lua, "watch_files");
  lua_call(lua, 0, 0);
}

void kiln_scripts_load(KilnScripts *scripts)
{
  KilnWorld *world = scripts->world;
  g_autoptr(GPtrArray) paths = kiln_vfs_list(world->desc.vfs, KILN_COMPONENT_FOLDER, ".lua");
  kiln_sandbox_begin_round(scripts->sandbox);
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GError) error = NULL;
    scripts->loading_path = g_intern_string(paths->pdata[i]);
    if (kiln_sandbox_run(scripts->sandbox, run_file, scripts, &error)) {
      KilnScriptType *type = g_steal_pointer(&scripts->loading_type);
      g_ptr_array_add(scripts->types, type);
      g_hash_table_insert(scripts->types_by_name, (gpointer)type->description->name, type);
      kiln_world_add_description(world, type->description);
      continue;
    }
    g_clear_pointer(&scripts->loading_type, type_free);
    kiln_world_report(world, kiln_error_get_origin_or(error, scripts->loading_path), "%s",
                      kiln_error_get_text(error));
  }
  kiln_sandbox_end_round(scripts->sandbox);
  scripts->loading_path = NULL;
  if (world->desc.map != NULL)
    kiln_sandbox_run(scripts->sandbox, watch_files, NULL, NULL);
}
