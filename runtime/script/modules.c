/* Reading, compiling and running the stack's Lua files. */
#include "runtime/script/precompile.h"
#include "runtime/script/sandbox-private.h"
#include "shared/base/text.h"

#define MODULES_KEY "kiln.modules"

enum {
  MAX_LOADING_DEPTH = 32
};

int kiln_module_compile(lua_State *lua, const char *chunk_name, GBytes *source)
{
  g_autoptr(GBytes) text = kiln_text_decode(source);
  gsize size = g_bytes_get_size(text);
  return luaL_loadbufferx(lua, size > 0 ? g_bytes_get_data(text, NULL) : "", size, chunk_name, "t");
}

static int append_piece(lua_State *lua, const void *piece, size_t size, void *bytecode)
{
  g_byte_array_append(bytecode, piece, (guint)size);
  return 0;
}

GBytes *kiln_script_precompile(const char *path, GBytes *source)
{
  g_autofree char *chunk_name = g_strconcat("@", path, NULL);
  lua_State *lua = luaL_newstate();
  GByteArray *bytecode = kiln_module_compile(lua, chunk_name, source) == LUA_OK ? g_byte_array_new() : NULL;
  if (bytecode != NULL)
    lua_dump(lua, append_piece, bytecode, FALSE);
  lua_close(lua);
  return bytecode != NULL ? g_byte_array_free_to_bytes(bytecode) : NULL;
}

/* Bytecode from another build of Lua is passed over, and the source beside it is used. */
static gboolean push_precompiled(lua_State *lua, KilnVfs *vfs, const char *path)
{
  int supplier = kiln_vfs_find(vfs, path);
  if (supplier < 0 || !kiln_vfs_is_own_mod(vfs, supplier) || !kiln_path_has_extension(path, ".lua"))
    return FALSE;
  g_autofree char *compiled_path = g_strconcat(path, KILN_PRECOMPILED_SUFFIX, NULL);
  /* A zip inside the archive was packed as it came, with whatever bytecode a stranger put in it. */
  const KilnMod *mod = kiln_vfs_get_mod(vfs, supplier);
  const KilnModFile *file = g_hash_table_lookup(mod->files, compiled_path);
  g_autoptr(GBytes) bytecode =
      file != NULL && file->zip == mod->archive ? kiln_mod_read(mod, compiled_path, NULL) : NULL;
  if (bytecode == NULL)
    return FALSE;
  if (luaL_loadbufferx(lua, g_bytes_get_data(bytecode, NULL), g_bytes_get_size(bytecode), path, "b") ==
      LUA_OK)
    return TRUE;
  lua_pop(lua, 1);
  return FALSE;
}

void kiln_module_push_compiled(lua_State *lua, const char *path)
{
  KilnSandbox *sandbox = kiln_sandbox_get(lua);
  const char *chunk_name = lua_pushfstring(lua, "@%s", path);
  GError *error = NULL;
  g_bytes_unref(sandbox->source);
  sandbox->source = kiln_vfs_read(sandbox->desc.vfs, path, &error);
  if (sandbox->source == NULL) {
    char message[512];
    g_strlcpy(message, error->message, sizeof message);
    g_error_free(error);
    luaL_error(lua, "%s", message);
  }

  if (kiln_module_compile(lua, chunk_name, sandbox->source) != LUA_OK) {
    sandbox->failed_at.path = g_intern_string(path);
    lua_error(lua);
  }
  lua_remove(lua, -2);
}

void kiln_sandbox_run_file(lua_State *lua, const char *path)
{
  KilnSandbox *sandbox = kiln_sandbox_get(lua);
  if (sandbox->loading_depth == MAX_LOADING_DEPTH)
    luaL_error(lua, _("%s requires itself, directly or through other files"), path);
  if (!push_precompiled(lua, sandbox->desc.vfs, path))
    kiln_module_push_compiled(lua, path);
  sandbox->loading_depth++;
  lua_call(lua, 0, 1);
  sandbox->loading_depth--;
}

gboolean kiln_sandbox_is_loading(lua_State *lua)
{
  return kiln_sandbox_get(lua)->loading_depth > 0;
}

int kiln_module_require(lua_State *lua)
{
  luaL_checktype(lua, 1, LUA_TSTRING);
  lua_settop(lua, 1);
  luaL_getsubtable(lua, LUA_REGISTRYINDEX, MODULES_KEY);
  lua_pushvalue(lua, 1);
  if (lua_rawget(lua, 2) != LUA_TNIL)
    return 1;

  const char *path = lua_pushfstring(lua, "%s.lua", lua_tostring(lua, 1));
  luaL_argcheck(lua, g_utf8_validate(path, -1, NULL) && kiln_path_is_safe(path), 1,
                _("not a path in the game"));
  kiln_sandbox_run_file(lua, path);
  if (lua_isnil(lua, -1))
    luaL_error(lua, _("%s must return its table"), path);

  kiln_sandbox_push_helper(lua, "note_file");
  lua_pushvalue(lua, -2);
  lua_pushstring(lua, path);
  lua_call(lua, 2, 0);
  lua_pushvalue(lua, 1);
  lua_pushvalue(lua, -2);
  lua_rawset(lua, 2);
  return 1;
}
