/* The functions of data/lua/text.lua. */
#pragma once
#include "runtime/text/translator.h"

#include <lua.h>

/* Adds them to the global `kiln`. The translator must outlive the state. */
void kiln_translator_open_api(lua_State *lua, KilnTranslator *translator);
