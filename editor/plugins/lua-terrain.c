/* How a Lua plugin's commands, tools and brushes read and change the ground, a grid at a time. */
#include "editor/plugins/guest-private.h"
#include "editor/tools/paint-tool.h"

enum {
  INSTRUCTIONS_PER_VERTEX = 4
};

static void set_integer(lua_State *lua, const char *key, int value)
{
  lua_pushinteger(lua, value);
  lua_setfield(lua, -2, key);
}

void kiln_guest_push_grid(lua_State *lua, const KilnGrid *grid)
{
  gsize count = kiln_grid_count(grid);
  kiln_sandbox_charge(lua, (gint64)count * INSTRUCTIONS_PER_VERTEX);
  lua_createtable(lua, (int)count, 0);
  for (gsize i = 0; i < count; i++) {
    lua_pushnumber(lua, grid->values[i]);
    lua_rawseti(lua, -2, (lua_Integer)i + 1);
  }
  set_integer(lua, "column", grid->rect.x);
  set_integer(lua, "row", grid->rect.z);
  set_integer(lua, "width", grid->rect.width);
  set_integer(lua, "depth", grid->rect.depth);
  lua_pushnumber(lua, grid->spacing);
  lua_setfield(lua, -2, "spacing");
}

static KilnDocument *get_map(lua_State *lua)
{
  KilnGuest *guest = kiln_guest_get(lua);
  if (guest->call == NULL)
    luaL_error(lua, "%s", _("only commands, tools and brushes work on the open map"));
  if (!kiln_editor_lua_need_map(&guest->script, kiln_guest_prepare_refusal(lua)))
    kiln_guest_refuse(lua);
  return kiln_stage_get_map(kiln_toolbox_get_stage(guest->script.toolbox));
}

static int get_integer(lua_State *lua, int table, const char *key, int fallback)
{
  int is_integer = TRUE;
  lua_Integer value =
      lua_getfield(lua, table, key) != LUA_TNIL ? lua_tointegerx(lua, -1, &is_integer) : fallback;
  if (!is_integer)
    luaL_error(lua, _("“%s” must be a whole number"), key);
  lua_pop(lua, 1);
  return (int)CLAMP(value, -G_MAXINT16, G_MAXINT16);
}

/* What is left out is as for the whole map. */
static KilnRect read_area(lua_State *lua, int index, KilnRect all)
{
  if (lua_isnoneornil(lua, index))
    return all;
  luaL_checktype(lua, index, LUA_TTABLE);
  KilnRect area = {get_integer(lua, index, "column", 0), get_integer(lua, index, "row", 0)};
  area.width = get_integer(lua, index, "width", all.width);
  area.depth = get_integer(lua, index, "depth", all.depth);
  luaL_argcheck(lua, area.width >= 0 && area.depth >= 0, index, _("its width or depth is negative"));
  return area;
}

static int push_measured(lua_State *lua, KilnGrid *(*measure)(const KilnTerrain *terrain, KilnRect rect))
{
  const KilnTerrain *terrain = get_map(lua)->terrain;
  KilnRect all = kiln_terrain_plane_rect(terrain, KILN_PLANE_HEIGHTS);
  KilnGrid *grid = measure(terrain, kiln_rect_intersect(all, read_area(lua, 1, all)));
  kiln_guest_push_grid(lua, kiln_guest_hold(lua, grid, (GDestroyNotify)kiln_grid_free));
  return 1;
}

static int get_heights(lua_State *lua)
{
  return push_measured(lua, kiln_grid_new_of_heights);
}

static int get_slopes(lua_State *lua)
{
  return push_measured(lua, kiln_grid_new_of_slopes);
}

/* The guest holds the result. */
static const KilnGrid *read_grid(lua_State *lua, int index, const KilnTerrain *terrain)
{
  luaL_checktype(lua, index, LUA_TTABLE);
  KilnRect all = kiln_terrain_plane_rect(terrain, KILN_PLANE_HEIGHTS), area = read_area(lua, index, all);
  if (area.x < 0 || area.z < 0 || area.x + area.width > all.width || area.z + area.depth > all.depth)
    luaL_error(lua, _("the grid reaches beyond the map's %d × %d vertices"), all.width, all.depth);

  KilnGrid *grid =
      kiln_guest_hold(lua, kiln_grid_new(area, terrain->shape.tile_size), (GDestroyNotify)kiln_grid_free);
  kiln_sandbox_charge(lua, (gint64)kiln_grid_count(grid) * INSTRUCTIONS_PER_VERTEX);
  for (int i = 0; i < area.width * area.depth; i++) {
    if (lua_rawgeti(lua, index, i + 1) != LUA_TNUMBER)
      luaL_error(lua, _("the grid has no number at %d"), i + 1);
    grid->values[i] = (float)lua_tonumber(lua, -1);
    lua_pop(lua, 1);
  }
  return grid;
}

static int set_heights(lua_State *lua)
{
  KilnDocument *map = get_map(lua);
  kiln_grid_set_heights(read_grid(lua, 1, map->terrain), kiln_guest_get(lua)->call->transaction, map);
  return 0;
}

static int paint(lua_State *lua)
{
  KilnDocument *map = get_map(lua);
  KilnGuest *guest = kiln_guest_get(lua);
  const char *ground = kiln_guest_check_text(lua, 1);
  if (kiln_terrain_find_layer(map->terrain, ground) < 0 &&
      !kiln_paint_check_ground(guest->script.desc.project->vfs, ground, kiln_guest_prepare_refusal(lua)))
    return kiln_guest_refuse(lua);
  kiln_grid_paint(read_grid(lua, 2, map->terrain), ground, guest->call->transaction, map);
  return 0;
}

const luaL_Reg kiln_guest_terrain_functions[] = {
    {"heights", get_heights}, {"slopes", get_slopes}, {"set_heights", set_heights},
    {"paint", paint},         {NULL, NULL},
};
