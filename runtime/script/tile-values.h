/* Tiles as the scripts of games and of random maps pass them. */
#pragma once
#include "runtime/script/sandbox.h"
#include "shared/formats/tile-grid.h"

/* A kind's name, a frame's number or nil. Raises an error for one that the set lacks. */
KilnTileChoice kiln_lua_check_tile(lua_State *lua, int index, const KilnTileSet *set);

/* Pushes the name of the tile's kind, and its frame; either may be nil. Returns 2. */
int kiln_lua_push_tile(lua_State *lua, const KilnTileSet *set, guint16 tile);
