/* The map's tile layers. */
#include "runtime/script/api.h"
#include "runtime/script/tile-values.h"
#include "runtime/sim/live-tiles.h"

enum {
  LAYING_CHARGE = 20
};

static KilnTileGrid *check_layer(lua_State *lua, const KilnWorld *world)
{
  const char *name = luaL_checkstring(lua, 1);
  KilnTileGrid *grid = kiln_live_tiles_find(world->space->tiles, name);
  if (grid == NULL)
    luaL_error(lua, _("there is no tile layer called “%s”"), name);
  return grid;
}

static gboolean is_hidden_from_ai(const KilnWorld *world, KilnPoint at)
{
  return world->onlooker != 0 && kiln_sight_get(world->space->sight, world->onlooker, at) == KILN_UNEXPLORED;
}

static int api_tile(lua_State *lua)
{
  const KilnWorld *world = kiln_api_get_world(lua);
  const KilnTileGrid *grid = check_layer(lua, world);
  KilnPoint at = kiln_api_check_point(lua, 2);
  int x, z;
  gboolean is_known = kiln_tile_grid_find_cell(grid, at.x, at.z, &x, &z) && !is_hidden_from_ai(world, at);
  return kiln_lua_push_tile(lua, grid->set, is_known ? grid->tiles[z][x] : KILN_NO_TILE);
}

static int api_is_tile_solid(lua_State *lua)
{
  const KilnWorld *world = kiln_api_get_world(lua);
  KilnPoint at = kiln_api_check_point(lua, 1);
  const KilnSolidTiles *solids = kiln_live_tiles_get_solids(world->space->tiles);
  return kiln_api_push_boolean(lua, kiln_solid_tiles_cover(solids, at) && !is_hidden_from_ai(world, at));
}

const luaL_Reg kiln_api_tile_readers[] = {
    {"is_tile_solid", api_is_tile_solid}, {"tile", api_tile}, {NULL, NULL}};

static int api_set_tile(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  KilnTileGrid *grid = check_layer(lua, world);
  KilnPoint at = kiln_api_check_point(lua, 2);
  KilnTileChoice choice = kiln_lua_check_tile(lua, 4, grid->set);
  int x, z;
  if (!kiln_tile_grid_find_cell(grid, at.x, at.z, &x, &z))
    return luaL_error(lua, _("x = %f, z = %f is outside the map"), at.x, at.z);
  kiln_sandbox_charge(lua, LAYING_CHARGE);
  kiln_live_tiles_lay(world, grid, x, z, choice);
  return 0;
}

const luaL_Reg kiln_api_tile_changers[] = {{"set_tile", api_set_tile}, {NULL, NULL}};
