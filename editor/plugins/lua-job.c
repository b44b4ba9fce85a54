/* The table that a Lua check, importer or exporter is given. */
#include "editor/plugins/guest-private.h"
#include "editor/plugins/services.h"

enum {
  INSTRUCTIONS_PER_CALL = 500,
  BYTES_PER_INSTRUCTION = 16
};

static KilnPluginJob *get_job(lua_State *lua)
{
  KilnPluginJob *job = kiln_guest_get(lua)->job;
  if (lua_istable(lua, 1))
    luaL_error(lua, "%s", _("call a job's functions with a dot, not with a colon"));
  kiln_sandbox_charge(lua, INSTRUCTIONS_PER_CALL);
  if (!kiln_progress_may_go_on(job->is_cancelled, kiln_guest_prepare_refusal(lua)))
    kiln_guest_refuse(lua);
  return job;
}

static int list_files(lua_State *lua)
{
  KilnPluginJob *job = get_job(lua);
  const char *folder = kiln_guest_opt_text(lua, 1, ""), *suffix = kiln_guest_opt_text(lua, 2, "");
  const GPtrArray *paths =
      kiln_guest_hold(lua, kiln_vfs_list(job->vfs, folder, suffix), (GDestroyNotify)g_ptr_array_unref);
  kiln_sandbox_charge(lua, (gint64)paths->len * INSTRUCTIONS_PER_CALL);
  lua_createtable(lua, (int)paths->len, 0);
  for (guint i = 0; i < paths->len; i++) {
    lua_pushstring(lua, paths->pdata[i]);
    lua_rawseti(lua, -2, i + 1);
  }
  return 1;
}

static int read_file(lua_State *lua)
{
  KilnPluginJob *job = get_job(lua);
  GBytes *bytes = kiln_plugin_job_read(job, kiln_guest_check_text(lua, 1));
  if (bytes != NULL)
    kiln_guest_push_bytes(lua, bytes);
  else
    lua_pushnil(lua);
  return 1;
}

static int read_source(lua_State *lua)
{
  KilnPluginJob *job = get_job(lua);
  const char *name = kiln_guest_opt_text(lua, 1, kiln_plugin_job_get_text(job, "source"));
  GBytes *bytes = kiln_plugin_job_read_source(job, name, kiln_guest_prepare_refusal(lua));
  if (bytes == NULL)
    return kiln_guest_refuse(lua);
  kiln_guest_push_bytes(lua, bytes);
  return 1;
}

static int write_file(lua_State *lua)
{
  KilnPluginJob *job = get_job(lua);
  size_t size;
  const char *path = kiln_guest_check_text(lua, 1), *data = luaL_checklstring(lua, 2, &size);
  kiln_sandbox_charge(lua, (gint64)(size / BYTES_PER_INSTRUCTION));
  return kiln_plugin_job_write(job, path, data, size, kiln_guest_prepare_refusal(lua))
             ? 0
             : kiln_guest_refuse(lua);
}

static int append(lua_State *lua)
{
  size_t size;
  KilnPluginJob *job = kiln_guest_get(lua)->job;
  const char *data = luaL_checklstring(lua, 1, &size);
  return kiln_plugin_job_append(job, data, size, kiln_guest_prepare_refusal(lua)) ? 0
                                                                                  : kiln_guest_refuse(lua);
}

static int report(lua_State *lua, KilnSeverity severity)
{
  KilnPluginJob *job = get_job(lua);
  const char *message = kiln_guest_check_text(lua, 1), *file = kiln_guest_opt_text(lua, 2, NULL);
  kiln_plugin_job_report(job, severity, message, file, (int)luaL_optinteger(lua, 3, 0));
  return 0;
}

static int add_warning(lua_State *lua)
{
  return report(lua, KILN_SEVERITY_WARNING);
}

static int add_error(lua_State *lua)
{
  return report(lua, KILN_SEVERITY_ERROR);
}

static int progress(lua_State *lua)
{
  KilnPluginJob *job = get_job(lua);
  kiln_plugin_job_advance(job, luaL_checknumber(lua, 1), NULL);
  return 0;
}

static int get_heights(lua_State *lua)
{
  KilnPluginJob *job = get_job(lua);
  const char *map = kiln_guest_opt_text(lua, 1, NULL);
  KilnGrid *grid = kiln_plugin_job_dup_heights(job, map, kiln_guest_prepare_refusal(lua));
  if (grid == NULL)
    return kiln_guest_refuse(lua);
  kiln_guest_push_grid(lua, kiln_guest_hold(lua, grid, (GDestroyNotify)kiln_grid_free));
  return 1;
}

void kiln_guest_push_job(lua_State *lua)
{
  static const luaL_Reg functions[] = {
      {"files", list_files},    {"read", read_file},   {"read_source", read_source}, {"write", write_file},
      {"append", append},       {"warn", add_warning}, {"error", add_error},         {"progress", progress},
      {"heights", get_heights}, {NULL, NULL}};
  static const char *const keys[] = {"source", "name", "map"};
  const KilnPluginJob *job = kiln_guest_get(lua)->job;
  lua_newtable(lua);
  luaL_setfuncs(lua, functions, 0);
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
    lua_pushstring(lua, g_hash_table_lookup(job->values, keys[i]));
    lua_setfield(lua, -2, keys[i]);
  }
}
