#include "runtime/script/tile-values.h"

KilnTileChoice kiln_lua_check_tile(lua_State *lua, int index, const KilnTileSet *set)
{
  if (lua_isnoneornil(lua, index))
    return (KilnTileChoice){NULL, KILN_NO_TILE};
  if (lua_type(lua, index) == LUA_TSTRING) {
    const KilnTileKind *kind = kiln_tile_set_find_kind(set, lua_tostring(lua, index));
    if (kind == NULL)
      luaL_error(lua, _("the layer’s tile set has no kind called “%s”"), lua_tostring(lua, index));
    return (KilnTileChoice){kind};
  }

  int is_integer, n_frames = kiln_sheet_count_frames(&set->sheet);
  lua_Integer frame = lua_tointegerx(lua, index, &is_integer);
  if (!is_integer || frame < 0 || frame >= n_frames)
    luaL_error(lua, _("a tile is the name of a kind, a frame from 0 to %d, or nil"), n_frames - 1);
  return (KilnTileChoice){NULL, (guint16)frame};
}

int kiln_lua_push_tile(lua_State *lua, const KilnTileSet *set, guint16 tile)
{
  const KilnTileKind *kind = kiln_tile_set_get_kind(set, tile);
  lua_pushstring(lua, kind != NULL ? kind->name : NULL);
  if (tile != KILN_NO_TILE)
    lua_pushinteger(lua, tile);
  else
    lua_pushnil(lua);
  return 2;
}
