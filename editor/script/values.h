/* Lua's values as the text that commands take, and their results as Lua's values. */
#pragma once
#include "shared/base/json.h"

#include <lua.h>

/* Appends a string, a number, a boolean, or a list of those with spaces between. Lists may hold lists. FALSE
 * for anything else. It raises no Lua error. */
gboolean kiln_lua_append_text(lua_State *lua, int index, GString *text);

/* Whole numbers become integers. */
void kiln_lua_push_json(lua_State *lua, JsonNode *node);
