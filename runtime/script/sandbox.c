#include "runtime/script/sandbox.h"

#include "runtime/base/builtin.h"
#include "shared/base/limits.h"

#include <lualib.h>

#define HELPERS_KEY "kiln.helpers"

enum {
  INSTRUCTIONS_PER_HOOK = 1000
};

struct KilnSandbox {
  lua_State *lua;
  gpointer owner;
  gsize bytes_used;
  int instructions_left;
  KilnOrigin failed_at;
};

typedef struct {
  KilnSandboxBody body;
  gpointer data;
} Call;

static KilnSandbox *get_sandbox(lua_State *lua)
{
  void *sandbox;
  lua_getallocf(lua, &sandbox);
  return sandbox;
}

gpointer kiln_sandbox_get_owner(lua_State *lua)
{
  return get_sandbox(lua)->owner;
}

static void *allocate(void *data, void *block, size_t old_size, size_t new_size)
{
  KilnSandbox *sandbox = data;
  gsize others = sandbox->bytes_used - (block != NULL ? old_size : 0);
  if (new_size > KILN_MAX_SCRIPT_BYTES - others)
    return NULL;
  sandbox->bytes_used = others + new_size;
  return g_realloc(block, new_size);
}

static void spend_instructions(lua_State *lua, lua_Debug *event)
{
  KilnSandbox *sandbox = get_sandbox(lua);
  sandbox->instructions_left -= INSTRUCTIONS_PER_HOOK;
  if (sandbox->instructions_left < 0)
    luaL_error(lua, "%s", _("stopped after running too long; is there an endless loop?"));
}

KilnOrigin kiln_sandbox_locate(lua_State *lua)
{
  lua_Debug frame;
  for (int level = 0; lua_getstack(lua, level, &frame); level++) {
    lua_getinfo(lua, "Sl", &frame);
    if (frame.source[0] == '@' && frame.currentline > 0)
      return (KilnOrigin){g_intern_string(frame.source + 1), frame.currentline};
  }
  return (KilnOrigin){0};
}

static int note_failure(lua_State *lua)
{
  KilnOrigin origin = kiln_sandbox_locate(lua);
  if (origin.path != NULL)
    get_sandbox(lua)->failed_at = origin;
  return 1;
}

/* Lua starts a message with "name:line: ", where the name may be cut short. Returns the rest. */
static const char *skip_position(const char *message, int *line)
{
  const char *colon = strstr(message, ".lua:");
  char *end = NULL;
  gint64 number = colon != NULL ? g_ascii_strtoll(colon + strlen(".lua:"), &end, 10) : 0;
  if (number <= 0 || !g_str_has_prefix(end, ": "))
    return message;
  if (*line == 0)
    *line = (int)number;
  return end + strlen(": ");
}

static int enter(lua_State *lua)
{
  const Call *call = lua_touserdata(lua, 1);
  lua_pop(lua, 1);
  call->body(lua, call->data);
  return 0;
}

gboolean kiln_sandbox_run(KilnSandbox *sandbox, KilnSandboxBody body, gpointer data, GError **error)
{
  lua_State *lua = sandbox->lua;
  Call call = {body, data};
  sandbox->instructions_left = KILN_MAX_SCRIPT_INSTRUCTIONS;
  sandbox->failed_at = (KilnOrigin){0};

  /* Setting the hook again restarts its count, so one call's budget never depends on the last. */
  lua_sethook(lua, spend_instructions, LUA_MASKCOUNT, INSTRUCTIONS_PER_HOOK);
  lua_pushcfunction(lua, note_failure);
  lua_pushcfunction(lua, enter);
  lua_pushlightuserdata(lua, &call);
  int status = lua_pcall(lua, 1, 0, 1);

  if (status == LUA_ERRMEM) {
    kiln_fail(error, NULL, 0, _("stopped after using more than %d MiB of memory"),
              KILN_MAX_SCRIPT_BYTES >> 20);
  } else if (status != LUA_OK) {
    KilnOrigin origin = sandbox->failed_at;
    const char *message =
        lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : _("an error with no message");
    message = skip_position(message, &origin.line);
    kiln_fail(error, origin.path, origin.line, "%s", message);
  }
  lua_settop(lua, 0);
  return status == LUA_OK;
}

static void load_chunk(lua_State *lua, const char *chunk_name, GBytes *source)
{
  gsize size;
  const char *text = g_bytes_get_data(source, &size);
  gsize mark = size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
  if (luaL_loadbufferx(lua, size > 0 ? text + mark : "", size - mark, chunk_name, "t") != LUA_OK)
    lua_error(lua);
}

void kiln_sandbox_load(lua_State *lua, const char *path, GBytes *source)
{
  get_sandbox(lua)->failed_at.path = g_intern_string(path);
  load_chunk(lua, lua_pushfstring(lua, "@%s", path), source);
  lua_remove(lua, -2);
}

void kiln_sandbox_push_helper(lua_State *lua, const char *name)
{
  lua_getfield(lua, LUA_REGISTRYINDEX, HELPERS_KEY);
  lua_getfield(lua, -1, name);
  lua_remove(lua, -2);
}

/* The prelude sees the full libraries once, and prunes them to the allow-list. */
static void open_libraries(lua_State *lua, gpointer prelude)
{
  const luaL_Reg libraries[] = {{LUA_GNAME, luaopen_base},
                                {LUA_MATHLIBNAME, luaopen_math},
                                {LUA_STRLIBNAME, luaopen_string},
                                {LUA_TABLIBNAME, luaopen_table}};
  for (gsize i = 0; i < G_N_ELEMENTS(libraries); i++) {
    luaL_requiref(lua, libraries[i].name, libraries[i].func, TRUE);
    lua_pop(lua, 1);
  }
  load_chunk(lua, "=prelude.lua", prelude);
  lua_call(lua, 0, 1);
  lua_setfield(lua, LUA_REGISTRYINDEX, HELPERS_KEY);
}

KilnSandbox *kiln_sandbox_new(gpointer owner)
{
  KilnSandbox *sandbox = g_new0(KilnSandbox, 1);
  sandbox->owner = owner;
  sandbox->lua = lua_newstate(allocate, sandbox);

  g_autoptr(GBytes) prelude = kiln_builtin_read("lua/prelude.lua");
  g_autoptr(GError) error = NULL;
  if (!kiln_sandbox_run(sandbox, open_libraries, prelude, &error))
    g_error("The Lua prelude failed: %s", error->message);
  return sandbox;
}

void kiln_sandbox_free(KilnSandbox *sandbox)
{
  lua_close(sandbox->lua);
  g_free(sandbox);
}
