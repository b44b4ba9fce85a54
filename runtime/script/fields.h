/* A component's fields as Lua values. For use within a sandbox's body. */
#pragma once
#include "runtime/script/sandbox.h"
#include "shared/schema/description.h"

void kiln_field_push(lua_State *lua, const KilnField *field, KilnValue value);

/* Raises an error unless the value at `index` suits the field. */
KilnValue kiln_field_check(lua_State *lua, int index, const KilnField *field);
