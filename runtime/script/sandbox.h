/* A Lua state for guests: an allow-list of functions, and budgets for memory and instructions. */
#pragma once
#include "runtime/script/debugger.h"
#include "shared/vfs/vfs.h"

#include <lauxlib.h>
#include <lua.h>

typedef struct KilnSandbox KilnSandbox;

typedef struct {
  KilnVfs *vfs;                  /* Borrowed. Scripts are read from here. */
  gpointer owner;                /* What kiln_sandbox_get_owner() gives to bindings. */
  guint64 *random_state;         /* Of `math.random`. */
  GPtrArray *log;                /* `print` adds owned lines to it. NULL drops them. */
  gint64 max_instructions;       /* In one call; 0 selects KILN_MAX_SCRIPT_INSTRUCTIONS. */
  KilnDebugger *const *debugger; /* Where the owner keeps it, if it ever has one. */
  double max_seconds;            /* Of one call; 0 selects as many as go with its instructions. */
} KilnSandboxDesc;

/* The global `kiln` is an empty table, for the owner to fill. No further global can be made. */
KilnSandbox *kiln_sandbox_new(const KilnSandboxDesc *desc);
void kiln_sandbox_free(KilnSandbox *sandbox);
gpointer kiln_sandbox_get_owner(lua_State *lua);

/* The way into the state; a binding may come in again. `body` may raise Lua errors, which skip cleanup
 * attributes, so it must own nothing while it calls Lua. An error is placed at the script's file and line,
 * names its mod, and ends with a traceback. */
typedef void (*KilnSandboxBody)(lua_State *lua, gpointer data);
gboolean kiln_sandbox_run(KilnSandbox *sandbox, KilnSandboxBody body, gpointer data, GError **error);

/* Around a tick, a frame or a load, whose calls then also share a budget. */
void kiln_sandbox_begin_round(KilnSandbox *sandbox);
void kiln_sandbox_end_round(KilnSandbox *sandbox);

/* Whether the last failure was for using too much time or memory. It says so once. */
gboolean kiln_sandbox_take_stop(KilnSandbox *sandbox);

/* Drops a reference in the registry. Needs no body. */
void kiln_sandbox_release(KilnSandbox *sandbox, int reference);

/* The rest are for use within a body. */

/* Like lua_pcall(), with a budget of its own, and with errors as above. */
gboolean kiln_sandbox_call(lua_State *lua, int n_arguments, int n_results, GError **error);

/* Compiles source text, never bytecode. Pushes the function or a message, and returns Lua's status. */
int kiln_module_compile(lua_State *lua, const char *chunk_name, GBytes *source);

/* Runs a file of the stack, and pushes what it returns. */
void kiln_sandbox_run_file(lua_State *lua, const char *path);

/* TRUE while a file's top level runs. That must not touch a game, as it runs again when a game is loaded. */
gboolean kiln_sandbox_is_loading(lua_State *lua);

/* Counts work done in C against the budget, in instructions' worth. */
void kiln_sandbox_charge(lua_State *lua, gint64 instructions);

/* Adds functions to the global `kiln`. */
void kiln_sandbox_offer(lua_State *lua, const luaL_Reg *functions);

/* Pushes a function that the prelude exports. */
void kiln_sandbox_push_helper(lua_State *lua, const char *name);

/* The file and line of the innermost script that is running. */
KilnOrigin kiln_sandbox_locate(lua_State *lua);
