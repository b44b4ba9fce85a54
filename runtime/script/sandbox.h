/* A Lua state for guests: an allow-list of functions, and budgets for memory and instructions. */
#pragma once
#include "shared/base/error.h"

#include <lauxlib.h>
#include <lua.h>

typedef struct KilnSandbox KilnSandbox;

/* `owner` is what kiln_sandbox_get_owner() gives to bindings. */
KilnSandbox *kiln_sandbox_new(gpointer owner);
void kiln_sandbox_free(KilnSandbox *sandbox);
gpointer kiln_sandbox_get_owner(lua_State *lua);

/* The only way into the state. `body` may raise Lua errors, which skip cleanup attributes,
 * so it must own nothing while it calls Lua. An error is placed at the script's file and line. */
typedef void (*KilnSandboxBody)(lua_State *lua, gpointer data);
gboolean kiln_sandbox_run(KilnSandbox *sandbox, KilnSandboxBody body, gpointer data, GError **error);

/* Within a body: compiles source text, never bytecode, and pushes the function. */
void kiln_sandbox_load(lua_State *lua, const char *path, GBytes *source);

/* Within a body: pushes a function that the prelude exports. */
void kiln_sandbox_push_helper(lua_State *lua, const char *name);

/* The file and line of the innermost script that is running. */
KilnOrigin kiln_sandbox_locate(lua_State *lua);
