#pragma once
#include "runtime/script/sandbox.h"

struct KilnSandbox {
  KilnSandboxDesc desc;
  lua_State *lua;
  gsize bytes_used;
  gsize collect_at; /* Bytes at which garbage is collected to see whether the limit has been passed. */
  gint64 instructions_left;
  gint64 shared_instructions_left;         /* For a call and all the calls within it. */
  gint64 microseconds_left, clock_reading; /* The same in time, and when that was last counted. */
  double budgets_left;                     /* For the rest of the round. */
  guint call_depth, loading_depth;
  KilnDebugger *debugger; /* If it wants the lines of the call in progress. */
  gboolean is_stopped;    /* A budget has run out, which `pcall` may not hide. */

  KilnOrigin failed_at;
  GString *traceback;
  GBytes *source; /* Being compiled. It is held here because compiling can raise an error. */
};

KilnSandbox *kiln_sandbox_get(lua_State *lua);

/* Replaces or adds the standard functions that are written in C here. */
void kiln_library_open(lua_State *lua);

/* Pushes a file of the stack as a function, compiled from its source. */
void kiln_module_push_compiled(lua_State *lua, const char *path);

/* `require`. */
int kiln_module_require(lua_State *lua);
