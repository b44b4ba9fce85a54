/* Copies Lua values out for showing. It runs no Lua and makes no Lua object, so it is safe at a breakpoint
 * and cannot change a game. */
#pragma once
#include "runtime/base/reading.h"

#include <lua.h>

/* Adds the value at the top of the stack to `parent`, and leaves it there. A large table is cut short. */
KilnReading *kiln_lua_peek(lua_State *lua, KilnReading *parent, const char *name);
