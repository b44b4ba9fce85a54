/* The functions that lay tiles. data/lua/map.lua describes them. */
#include "runtime/mapgen/arguments.h"
#include "runtime/mapgen/generator.h"
#include "runtime/script/tile-values.h"

/* In Lua instructions that would take as long. */
enum {
  CELL_EFFORT = 10,
  LAYER_EFFORT = 100000
};

static KilnTileGrid *find_layer(const KilnGenerator *generator, const char *name)
{
  for (int i = 0; i < generator->n_tile_layers; i++)
    if (g_str_equal(generator->tile_layers[i].name, name))
      return generator->tile_layers[i].grid;
  return NULL;
}

static KilnTileGrid *check_layer(lua_State *lua)
{
  const char *name = luaL_checkstring(lua, 1);
  KilnTileGrid *grid = find_layer(kiln_generator_check(lua), name);
  if (grid == NULL)
    luaL_error(lua, _("there is no tile layer called “%s”"), name);
  return grid;
}

/* Fills `message` if the set cannot be used. It is the caller's buffer, as a Lua error frees nothing. */
static KilnTileSet *load_set(KilnVfs *vfs, const char *name, char *message, gsize size)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autofree KilnTileSet *set =
      kiln_tile_set_load(vfs, kiln_path_intern(KILN_TILE_SET_FOLDER, name), problems, &error);
  if (set == NULL) {
    g_strlcpy(message, error->message, size);
    return NULL;
  }

  g_autoptr(GArray) list = kiln_problems_dup_list(problems);
  for (guint i = 0; i < list->len; i++) {
    const KilnProblem *problem = &g_array_index(list, KilnProblem, i);
    if (problem->severity != KILN_SEVERITY_ERROR)
      continue;
    g_autofree char *reason = kiln_origin_format(problem->origin, problem->text);
    g_strlcpy(message, reason, size);
    return NULL;
  }
  return g_steal_pointer(&set);
}

static int add_tile_layer(lua_State *lua)
{
  KilnGenerator *generator = kiln_generator_check(lua);
  kiln_options_check(lua, "name, set, order");
  kiln_sandbox_charge(lua, LAYER_EFFORT);
  const char *name = kiln_option_text(lua, "name"), *file = kiln_option_text(lua, "set");
  int order = kiln_option_integer(lua, "order", -KILN_MOST_TILE_ORDER, KILN_MOST_TILE_ORDER, 0);
  if (find_layer(generator, name) != NULL)
    return luaL_error(lua, _("another tile layer is called “%s”"), name);
  if (generator->n_tile_layers == KILN_MAX_TILE_LAYERS)
    return luaL_error(lua, _("a map has at most %d tile layers"), KILN_MAX_TILE_LAYERS);

  char reason[1024];
  KilnTileSet *set = load_set(generator->vfs, file, reason, sizeof reason);
  if (set == NULL)
    return luaL_error(lua, "%s", reason);
  const KilnGrid *map = &generator->grid;
  generator->tile_layers[generator->n_tile_layers++] = (KilnGeneratedTiles){
      g_intern_string(name), g_intern_string(file), order, set,
      kiln_tile_grid_new(NULL, set, map->tiles_x * map->tile_size, map->tiles_z * map->tile_size)};
  return 0;
}

static int get_tile(lua_State *lua)
{
  const KilnTileGrid *grid = check_layer(lua);
  KilnGridPoint at = kiln_argument_point(lua, 2, "point");
  int x, z;
  gboolean is_on_map = kiln_tile_grid_find_cell(grid, at.x, at.z, &x, &z);
  return kiln_lua_push_tile(lua, grid->set, is_on_map ? grid->tiles[z][x] : KILN_NO_TILE);
}

static int set_tile(lua_State *lua)
{
  KilnTileGrid *grid = check_layer(lua);
  KilnGridPoint at = kiln_argument_point(lua, 2, "point");
  KilnTileChoice choice = kiln_lua_check_tile(lua, 3, grid->set);
  int x, z;
  if (!kiln_tile_grid_find_cell(grid, at.x, at.z, &x, &z))
    return luaL_error(lua, _("x = %f, z = %f is outside the map"), at.x, at.z);
  kiln_sandbox_charge(lua, CELL_EFFORT);
  kiln_tile_grid_lay(grid, x, z, choice);
  return 0;
}

static int fill_tiles(lua_State *lua)
{
  const KilnGenerator *generator = kiln_generator_check(lua);
  KilnTileGrid *grid = check_layer(lua);
  const double *area = kiln_generator_check_field(lua, 2);
  KilnTileChoice choice = kiln_lua_check_tile(lua, 3, grid->set);
  kiln_sandbox_charge(lua, (gint64)CELL_EFFORT * grid->width * grid->depth);
  for (int z = 0; z < grid->depth; z++) {
    for (int x = 0; x < grid->width; x++) {
      KilnGridPoint centre = {(x + 0.5) * grid->metres, (z + 0.5) * grid->metres};
      if (kiln_grid_sample(&generator->grid, area, centre) > 0)
        kiln_tile_grid_lay(grid, x, z, choice);
    }
  }
  return 0;
}

void kiln_generator_offer_tiles(lua_State *lua)
{
  static const luaL_Reg functions[] = {
      {"add_tile_layer", add_tile_layer}, {"tile", get_tile}, {"set_tile", set_tile},
      {"fill_tiles", fill_tiles},         {NULL, NULL},
  };
  kiln_sandbox_offer(lua, functions);
}
