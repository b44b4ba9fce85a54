#pragma once
#include "runtime/script/sandbox.h"

/* Adds the simulation's functions to the table on top of the stack, and `print` and the deterministic
 * parts of `math` to the globals. The sandbox's owner must be the KilnWorld. */
void kiln_api_open(lua_State *lua);
