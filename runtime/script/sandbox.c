#include "runtime/base/builtin.h"
#include "runtime/script/sandbox-private.h"
#include "shared/base/limits.h"

#include <lualib.h>
#include <math.h>

#define HELPERS_KEY "kiln.helpers"

/* Memory may pass its limit by this factor for one instruction, so that the next can fail with a line. */
#define MEMORY_GRACE 3

enum {
  INSTRUCTIONS_PER_HOOK = 1000,
  LEAST_CHARGED_BYTES = 16 << 10,
  BYTES_PER_INSTRUCTION = 32,
  CALLEE_DISCOUNT = 8, /* A caller pays this fraction of what the components it calls use. */
  BUDGETS_IN_ALL = 3,  /* What all of them together may use. */
  SHORT_CALLS_IN_A_BUDGET = 1000,
  LONGEST_COUNTED_MICROSECONDS = 4 * G_USEC_PER_SEC, /* A longer gap may be a process that was suspended. */
  MAX_CALL_DEPTH = 40,
  MAX_TRACEBACK_FRAMES = 12,
  MAX_MESSAGE_LENGTH = 1000,
};

typedef struct {
  KilnSandboxBody body;
  gpointer data;
} Call;

KilnSandbox *kiln_sandbox_get(lua_State *lua)
{
  return *(KilnSandbox **)lua_getextraspace(lua);
}

gpointer kiln_sandbox_get_owner(lua_State *lua)
{
  return kiln_sandbox_get(lua)->desc.owner;
}

static void watch_budgets(lua_State *lua, lua_Debug *event);

static void restart_hook(lua_State *lua, int instructions)
{
  int lines = kiln_sandbox_get(lua)->debugger != NULL ? LUA_MASKLINE : 0;
  lua_sethook(lua, watch_budgets, LUA_MASKCOUNT | lines, instructions);
}

/* The next collection waits for some growth, or a state just under its limit would do nothing else. */
static void check_memory(lua_State *lua, KilnSandbox *sandbox)
{
  const gsize limit = KILN_MAX_SCRIPT_BYTES;
  lua_gc(lua, LUA_GCCOLLECT);
  sandbox->collect_at = CLAMP(sandbox->bytes_used + limit / 8, limit, 2 * limit);
  if (sandbox->bytes_used <= limit)
    return;
  sandbox->is_stopped = TRUE;
  luaL_error(lua, _("stopped after using more than %d MiB of memory"), KILN_MAX_SCRIPT_BYTES >> 20);
}

/* One instruction can compare two long strings, or pass on a million arguments, so counting them is not
 * enough. Only a script that is already far too slow to play with depends on the clock. */
static void count_time(KilnSandbox *sandbox)
{
  gint64 now = g_get_monotonic_time();
  sandbox->microseconds_left -= MIN(now - sandbox->clock_reading, LONGEST_COUNTED_MICROSECONDS);
  sandbox->clock_reading = now;
}

static void stop_for_time(lua_State *lua)
{
  kiln_sandbox_get(lua)->is_stopped = TRUE;
  luaL_error(lua, "%s", _("stopped after running too long; is there an endless loop?"));
}

static void watch_budgets(lua_State *lua, lua_Debug *event)
{
  KilnSandbox *sandbox = kiln_sandbox_get(lua);
  if (event->event == LUA_HOOKLINE) {
    count_time(sandbox);
    if (sandbox->loading_depth == 0)
      kiln_debugger_reach_line(sandbox->debugger, lua, event);
    sandbox->clock_reading = g_get_monotonic_time();
    return;
  }
  if (lua_gethookcount(lua) != INSTRUCTIONS_PER_HOOK)
    restart_hook(lua, INSTRUCTIONS_PER_HOOK);
  if (sandbox->bytes_used > sandbox->collect_at)
    check_memory(lua, sandbox);
  kiln_sandbox_charge(lua, INSTRUCTIONS_PER_HOOK);
}

void kiln_sandbox_charge(lua_State *lua, gint64 instructions)
{
  KilnSandbox *sandbox = kiln_sandbox_get(lua);
  sandbox->instructions_left -= CLAMP(instructions, 0, G_MAXINT32);
  sandbox->shared_instructions_left -= CLAMP(instructions, 0, G_MAXINT32);
  count_time(sandbox);
  if (sandbox->instructions_left < 0 || sandbox->shared_instructions_left < 0 ||
      sandbox->microseconds_left < 0)
    stop_for_time(lua);
}

static void *allocate(void *data, void *block, size_t old_size, size_t new_size)
{
  KilnSandbox *sandbox = data;
  gsize others = sandbox->bytes_used - (block != NULL ? old_size : 0);
  if (new_size > (gsize)KILN_MAX_SCRIPT_BYTES * MEMORY_GRACE - others)
    return NULL;

  /* Making a long string is one instruction, however long it takes. */
  gboolean is_long_string = block == NULL && old_size == LUA_TSTRING && new_size >= LEAST_CHARGED_BYTES;
  if (is_long_string)
    sandbox->instructions_left -= (gint64)(new_size / BYTES_PER_INSTRUCTION);
  sandbox->bytes_used = others + new_size;
  if (sandbox->bytes_used < KILN_MAX_SCRIPT_BYTES / 2)
    sandbox->collect_at = KILN_MAX_SCRIPT_BYTES;
  if (new_size > 0 &&
      (sandbox->bytes_used > sandbox->collect_at || (is_long_string && sandbox->instructions_left < 0)))
    restart_hook(sandbox->lua, 1);
  return g_realloc(block, new_size);
}

static gboolean is_script(const lua_Debug *frame)
{
  return frame->source[0] == '@' && frame->currentline > 0;
}

KilnOrigin kiln_sandbox_locate(lua_State *lua)
{
  lua_Debug frame;
  for (int level = 0; lua_getstack(lua, level, &frame); level++) {
    lua_getinfo(lua, "Sl", &frame);
    if (is_script(&frame))
      return (KilnOrigin){g_intern_string(frame.source + 1), frame.currentline};
  }
  return (KilnOrigin){0};
}

/* Runs where the error was raised, before the stack unwinds. */
static int note_failure(lua_State *lua)
{
  KilnSandbox *sandbox = kiln_sandbox_get(lua);
  if (sandbox->failed_at.path == NULL)
    sandbox->failed_at = kiln_sandbox_locate(lua);

  lua_Debug frame;
  for (int level = 0, shown = 0; shown < MAX_TRACEBACK_FRAMES && lua_getstack(lua, level, &frame); level++) {
    lua_getinfo(lua, "Sln", &frame);
    if (!is_script(&frame))
      continue;
    g_string_append_printf(sandbox->traceback, _("\n    at %s:%d"), frame.source + 1, frame.currentline);
    if (frame.name != NULL)
      g_string_append_printf(sandbox->traceback, _(" in %s"), frame.name);
    shown++;
  }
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

static void describe_failure(KilnSandbox *sandbox, int status, GError **error)
{
  KilnOrigin origin = sandbox->failed_at;
  const char *message = _("an error with no message");
  if (status == LUA_ERRMEM)
    message = _("stopped after asking for too much memory at once");
  else if (lua_type(sandbox->lua, -1) == LUA_TSTRING)
    message = skip_position(lua_tostring(sandbox->lua, -1), &origin.line);

  KilnVfs *vfs = sandbox->desc.vfs;
  int mod = origin.path != NULL && vfs != NULL ? kiln_vfs_find(vfs, origin.path) : -1;
  g_autofree char *whose =
      mod >= 0 ? g_strdup_printf(_(" (mod %s)"), kiln_vfs_get_mod(vfs, mod)->name) : g_strdup("");
  kiln_fail(error, origin.path, origin.line, "%.*s%s%s", MAX_MESSAGE_LENGTH, message, whose,
            sandbox->traceback->str);
  sandbox->is_stopped |= status == LUA_ERRMEM;
  sandbox->failed_at = (KilnOrigin){0};
  g_string_truncate(sandbox->traceback, 0);
}

static int refuse_call(lua_State *lua)
{
  kiln_sandbox_get(lua)->is_stopped = TRUE;
  return luaL_error(lua, "%s", _("stopped because components call or spawn one another without end"));
}

void kiln_sandbox_begin_round(KilnSandbox *sandbox)
{
  sandbox->budgets_left = KILN_MAX_BUDGETS_IN_A_ROUND;
}

void kiln_sandbox_end_round(KilnSandbox *sandbox)
{
  sandbox->budgets_left = INFINITY;
}

/* For a call from outside. Once the round's budgets are spent, it must be a short one. */
static void grant_budgets(KilnSandbox *sandbox)
{
  gint64 share = sandbox->budgets_left > 0 ? 1 : SHORT_CALLS_IN_A_BUDGET;
  sandbox->shared_instructions_left = BUDGETS_IN_ALL * sandbox->desc.max_instructions / share;
  sandbox->microseconds_left = (gint64)(sandbox->desc.max_seconds * G_USEC_PER_SEC) / share;
  sandbox->clock_reading = g_get_monotonic_time();
}

static void settle_budgets(KilnSandbox *sandbox)
{
  if (sandbox->budgets_left <= 0)
    return;
  double instructions =
      BUDGETS_IN_ALL - (double)sandbox->shared_instructions_left / (double)sandbox->desc.max_instructions;
  double time = 1 - (double)sandbox->microseconds_left / G_USEC_PER_SEC / sandbox->desc.max_seconds;
  sandbox->budgets_left -= MAX(instructions, time);
}

gboolean kiln_sandbox_call(lua_State *lua, int n_arguments, int n_results, GError **error)
{
  KilnSandbox *sandbox = kiln_sandbox_get(lua);
  gint64 callers_instructions = sandbox->instructions_left;
  guint loading_depth = sandbox->loading_depth;
  sandbox->instructions_left = sandbox->desc.max_instructions;
  sandbox->is_stopped = FALSE;

  /* Restarting the count keeps one call's budget from depending on the last. */
  if (sandbox->call_depth++ == 0) {
    KilnDebugger *debugger = sandbox->desc.debugger != NULL ? *sandbox->desc.debugger : NULL;
    sandbox->debugger = debugger != NULL && kiln_debugger_wants_lines(debugger) ? debugger : NULL;
    restart_hook(lua, INSTRUCTIONS_PER_HOOK);
    grant_budgets(sandbox);
  }
  int handler = lua_gettop(lua) - n_arguments;
  if (sandbox->call_depth > MAX_CALL_DEPTH) {
    lua_pushcfunction(lua, refuse_call);
    lua_replace(lua, handler);
  }
  lua_pushcfunction(lua, note_failure);
  lua_insert(lua, handler);
  int status = lua_pcall(lua, n_arguments, n_results, handler);
  if (--sandbox->call_depth == 0)
    settle_budgets(sandbox);

  gint64 used = sandbox->desc.max_instructions - sandbox->instructions_left;
  sandbox->instructions_left = callers_instructions - used / CALLEE_DISCOUNT;
  sandbox->loading_depth = loading_depth;
  if (status != LUA_OK) {
    describe_failure(sandbox, status, error);
    lua_pop(lua, 1);
  }
  lua_remove(lua, handler);
  return status == LUA_OK;
}

static int enter(lua_State *lua)
{
  const Call *call = lua_touserdata(lua, 1);
  lua_pop(lua, 1);
  call->body(lua, call->data);

  /* A call of few instructions never reaches the hook. */
  KilnSandbox *sandbox = kiln_sandbox_get(lua);
  count_time(sandbox);
  if (sandbox->microseconds_left < 0 && isfinite(sandbox->budgets_left))
    stop_for_time(lua);
  return 0;
}

gboolean kiln_sandbox_run(KilnSandbox *sandbox, KilnSandboxBody body, gpointer data, GError **error)
{
  Call call = {body, data};
  if (!lua_checkstack(sandbox->lua, LUA_MINSTACK))
    return kiln_fail(error, NULL, 0, _("scripts call one another too deeply"));
  lua_pushcfunction(sandbox->lua, enter);
  lua_pushlightuserdata(sandbox->lua, &call);
  return kiln_sandbox_call(sandbox->lua, 1, 0, error);
}

gboolean kiln_sandbox_take_stop(KilnSandbox *sandbox)
{
  gboolean was_stopped = sandbox->is_stopped;
  sandbox->is_stopped = FALSE;
  return was_stopped;
}

void kiln_sandbox_release(KilnSandbox *sandbox, int reference)
{
  if (reference > 0)
    luaL_unref(sandbox->lua, LUA_REGISTRYINDEX, reference);
}

void kiln_sandbox_offer(lua_State *lua, const luaL_Reg *functions)
{
  lua_getglobal(lua, "kiln");
  luaL_setfuncs(lua, functions, 0);
  lua_pop(lua, 1);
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
                                {LUA_TABLIBNAME, luaopen_table},
                                {LUA_DBLIBNAME, luaopen_debug}};
  for (gsize i = 0; i < G_N_ELEMENTS(libraries); i++) {
    luaL_requiref(lua, libraries[i].name, libraries[i].func, TRUE);
    lua_pop(lua, 1);
  }
  kiln_library_open(lua);
  if (kiln_module_compile(lua, "=prelude.lua", prelude) != LUA_OK)
    lua_error(lua);
  lua_call(lua, 0, 1);
  lua_setfield(lua, LUA_REGISTRYINDEX, HELPERS_KEY);
}

KilnSandbox *kiln_sandbox_new(const KilnSandboxDesc *desc)
{
  KilnSandbox *sandbox = g_new0(KilnSandbox, 1);
  sandbox->desc = *desc;
  if (desc->max_instructions == 0)
    sandbox->desc.max_instructions = KILN_MAX_SCRIPT_INSTRUCTIONS;
  if (desc->max_seconds == 0)
    sandbox->desc.max_seconds = KILN_MAX_SCRIPT_SECONDS * fmax(1, (double)sandbox->desc.max_instructions /
                                                                      KILN_MAX_SCRIPT_INSTRUCTIONS);
  kiln_sandbox_end_round(sandbox);
  sandbox->traceback = g_string_new(NULL);
  sandbox->lua = lua_newstate(allocate, sandbox);
  *(KilnSandbox **)lua_getextraspace(sandbox->lua) = sandbox;

  g_autoptr(GBytes) prelude = kiln_builtin_read("lua/prelude.lua");
  g_autoptr(GError) error = NULL;
  if (!kiln_sandbox_run(sandbox, open_libraries, prelude, &error))
    g_error("The Lua prelude failed: %s", error->message);
  return sandbox;
}

void kiln_sandbox_free(KilnSandbox *sandbox)
{
  if (sandbox == NULL)
    return;
  lua_close(sandbox->lua);
  g_bytes_unref(sandbox->source);
  g_string_free(sandbox->traceback, TRUE);
  g_free(sandbox);
}
