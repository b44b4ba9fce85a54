/* Plain Lua data as JSON and back. A table whose keys are 1 to n is an array; any other needs string keys. */
#pragma once
#include "runtime/script/sandbox.h"
#include "shared/base/json.h"

/* NULL for nil. Raises an error, having made nothing, if JSON cannot hold the value or it is too large. */
JsonNode *kiln_json_from_lua(lua_State *lua, int index);

/* Pushes nil for NULL. It can raise an error, so something that outlives the call must own `node`. */
void kiln_json_push(lua_State *lua, JsonNode *node);
void kiln_json_push_object(lua_State *lua, JsonObject *object);
