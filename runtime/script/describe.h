#pragma once
#include "runtime/script/sandbox.h"
#include "shared/schema/description.h"

/* Reads the description table at `index`, raising a Lua error if it is wrong.
 * Whatever is allocated goes into `storage` at once, so an error leaks nothing. */
KilnDescription *kiln_describe_component(lua_State *lua, int index, GPtrArray *storage);
