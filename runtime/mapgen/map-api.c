/* The functions that make the map and change it. data/lua/map.lua describes them. */
#include "runtime/mapgen/arguments.h"
#include "runtime/mapgen/generator.h"
#include "shared/base/limits.h"
#include "shared/formats/actor.h"

/* Metres, of an orthographic camera. */
#define FLAT_VIEW_HEIGHT 30.0

enum {
  MAX_TILES = 1024,
  MAX_HEIGHT = 10000,
  TEXELS = KILN_GENERATED_TEXELS_PER_TILE,
};

/* In Lua instructions that would take as long. */
enum {
  COPY_EFFORT = 1,
  SLOPE_EFFORT = 2,
  TEXEL_EFFORT = 1,
  ENTITY_EFFORT = 400,
  TEMPLATE_EFFORT = 100000,
};

KilnGenerator *kiln_generator_check(lua_State *lua)
{
  KilnGenerator *generator = kiln_sandbox_get_owner(lua);
  if (generator->heights == NULL)
    luaL_error(lua, "%s", _("there is no map yet; generate must call kiln.create first"));
  return generator;
}

void kiln_generator_charge(lua_State *lua, gint64 effort)
{
  /* A larger map pays no more, or the budget would not stretch to an ordinary script. */
  const int most_corners = 400 * 400;
  int n_corners = kiln_grid_count(&kiln_generator_check(lua)->grid);
  kiln_sandbox_charge(lua, effort * MIN(n_corners, most_corners));
}

/* Zeroes that last as long as the Lua state. */
static void *allocate_for_good(lua_State *lua, gsize size)
{
  void *block = lua_newuserdatauv(lua, size, 0);
  luaL_ref(lua, LUA_REGISTRYINDEX);
  return memset(block, 0, size);
}

/* Returns the name interned. */
static const char *check_ground_type(lua_State *lua, const KilnGenerator *generator, const char *name)
{
  if (!g_hash_table_contains(generator->ground_types, name))
    luaL_error(lua, _("no ground type “%s” under art/terrains/"), name);
  return g_intern_string(name);
}

static int create(lua_State *lua)
{
  KilnGenerator *generator = kiln_sandbox_get_owner(lua);
  if (generator->heights != NULL || kiln_sandbox_is_loading(lua))
    return luaL_error(lua, "%s", _("kiln.create must be called once, from generate"));
  kiln_options_check(lua, "tiles, tiles_z, tile_size, ground, height, water");

  KilnGrid *grid = &generator->grid;
  grid->tiles_x = kiln_option_integer(lua, "tiles", 1, MAX_TILES, KILN_REQUIRED);
  grid->tiles_z = kiln_option_integer(lua, "tiles_z", 1, MAX_TILES, grid->tiles_x);
  grid->tile_size = kiln_option_number(lua, "tile_size", 0.1, 200, 1);
  double height = kiln_option_number(lua, "height", -MAX_HEIGHT, MAX_HEIGHT, 0);
  generator->has_water = kiln_option_is_given(lua, "water");
  generator->water_height = kiln_option_number(lua, "water", -MAX_HEIGHT, MAX_HEIGHT, 0);
  KilnGeneratedLayer base = {check_ground_type(lua, generator, kiln_option_text(lua, "ground")), NULL};

  generator->heights = allocate_for_good(lua, kiln_grid_count(grid) * sizeof(double));
  for (int i = 0; i < kiln_grid_count(grid); i++)
    generator->heights[i] = height;
  g_array_append_val(generator->layers, base);
  return 0;
}

static int get_size(lua_State *lua)
{
  const KilnGrid *grid = &kiln_generator_check(lua)->grid;
  lua_pushnumber(lua, grid->tiles_x * grid->tile_size);
  lua_pushnumber(lua, grid->tiles_z * grid->tile_size);
  lua_pushnumber(lua, grid->tile_size);
  return 3;
}

static int get_heights(lua_State *lua)
{
  const KilnGenerator *generator = kiln_generator_check(lua);
  memcpy(kiln_generator_push_field(lua, COPY_EFFORT), generator->heights,
         kiln_grid_count(&generator->grid) * sizeof(double));
  return 1;
}

static int set_heights(lua_State *lua)
{
  KilnGenerator *generator = kiln_generator_check(lua);
  const double *heights = kiln_generator_check_field(lua, 1);
  int count = kiln_grid_count(&generator->grid);
  kiln_generator_charge(lua, COPY_EFFORT);
  for (int i = 0; i < count; i++)
    if (fabs(heights[i]) > MAX_HEIGHT)
      return luaL_error(lua, _("heights must be within %d metres of 0, and one is %f"), MAX_HEIGHT,
                        heights[i]);
  memcpy(generator->heights, heights, count * sizeof *heights);
  return 0;
}

static int get_slopes(lua_State *lua)
{
  const KilnGenerator *generator = kiln_generator_check(lua);
  kiln_grid_measure_slopes(&generator->grid, generator->heights,
                           kiln_generator_push_field(lua, SLOPE_EFFORT));
  return 1;
}

static guint ensure_layer(lua_State *lua, KilnGenerator *generator, const char *interned_type)
{
  GArray *layers = generator->layers;
  for (guint i = 0; i < layers->len; i++)
    if (g_array_index(layers, KilnGeneratedLayer, i).type == interned_type)
      return i;

  gsize n_texels = (gsize)generator->grid.tiles_x * generator->grid.tiles_z * TEXELS * TEXELS;
  KilnGeneratedLayer layer = {interned_type, allocate_for_good(lua, n_texels)};
  g_array_append_val(layers, layer);
  return layers->len - 1;
}

/* The layer gains and those above it give way, as under the editor's brush. */
static void paint_texel(const GArray *layers, guint layer, int texel, double weight)
{
  for (guint other = MAX(layer, 1); other < layers->len; other++) {
    guint8 *alpha = &g_array_index(layers, KilnGeneratedLayer, other).alpha[texel];
    *alpha = (guint8)(kiln_grid_mix(*alpha, other == layer ? G_MAXUINT8 : 0, weight) + 0.5);
  }
}

/* Coverage is cut to 0…1 only after it is blended, so an edge can be sharper than a tile. */
static void paint_tile(const KilnGenerator *generator, guint layer, int x, int z, KilnCorners coverage,
                       double opacity)
{
  for (int north = 0; north < TEXELS; north++) {
    int row = (z * TEXELS + north) * generator->grid.tiles_x * TEXELS + x * TEXELS;
    for (int east = 0; east < TEXELS; east++) {
      double weight = kiln_corners_blend(coverage, (east + 0.5) / TEXELS, (north + 0.5) / TEXELS);
      if (weight > 0)
        paint_texel(generator->layers, layer, row + east, MIN(weight, 1) * opacity);
    }
  }
}

static int paint(lua_State *lua)
{
  KilnGenerator *generator = kiln_generator_check(lua);
  const KilnGrid *grid = &generator->grid;
  const char *type = check_ground_type(lua, generator, luaL_checkstring(lua, 1));
  const double *coverage = kiln_generator_check_field(lua, 2);
  double opacity = lua_isnoneornil(lua, 3) ? 1 : kiln_argument_number(lua, 3, "opacity", 0, 1);
  guint layer = ensure_layer(lua, generator, type);

  gint64 n_texels = 0;
  for (int z = 0; z < grid->tiles_z; z++) {
    for (int x = 0; x < grid->tiles_x; x++) {
      KilnCorners corners = kiln_grid_get_corners(grid, coverage, x, z);
      if (kiln_corners_count_positive(corners) == 0)
        continue;
      paint_tile(generator, layer, x, z, corners, opacity);
      n_texels += TEXELS * TEXELS;
    }
  }
  gint64 texels_per_corner = n_texels * (generator->layers->len - layer) / kiln_grid_count(grid);
  kiln_generator_charge(lua, COPY_EFFORT + texels_per_corner * TEXEL_EFFORT);
  return 0;
}

/* Fills `message` if the template cannot be used. It is the caller's buffer, as a Lua error frees nothing. */
static gboolean load_template(KilnGenerator *generator, const char *name, char *message, gsize size)
{
  if (g_str_has_prefix(name, KILN_SCENERY_PREFIX)) {
    g_autofree char *actor = g_strconcat(KILN_ACTOR_FOLDER, name + strlen(KILN_SCENERY_PREFIX), NULL);
    g_snprintf(message, size, _("%s: no such file"), actor);
    return kiln_vfs_exists(generator->vfs, actor);
  }

  kiln_problems_clear(generator->template_problems);
  if (kiln_templates_get(generator->templates, name, (KilnOrigin){0}) != NULL)
    return TRUE;
  g_autoptr(GArray) problems = kiln_problems_dup_list(generator->template_problems);
  const KilnProblem *problem = &g_array_index(problems, KilnProblem, 0);
  g_autofree char *reason = kiln_origin_format(problem->origin, problem->text);
  g_strlcpy(message, reason, size);
  return FALSE;
}

static const char *check_template(lua_State *lua, KilnGenerator *generator, const char *name)
{
  if (g_hash_table_contains(generator->good_templates, name))
    return name;
  char reason[1024];
  kiln_sandbox_charge(lua, TEMPLATE_EFFORT);
  if (!load_template(generator, name, reason, sizeof reason))
    luaL_error(lua, _("cannot place “%s”: %s"), name, reason);
  g_hash_table_add(generator->good_templates, g_strdup(name));
  return name;
}

static int place(lua_State *lua)
{
  KilnGenerator *generator = kiln_generator_check(lua);
  const KilnGrid *grid = &generator->grid;
  kiln_options_check(lua, "template, at, yaw, player, name");
  kiln_sandbox_charge(lua, ENTITY_EFFORT);

  KilnGeneratedEntity entity;
  entity.template_name = check_template(lua, generator, kiln_option_text(lua, "template"));
  entity.position = kiln_option_point(lua, "at");
  entity.yaw = kiln_option_number(lua, "yaw", -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE, 0);
  entity.player = kiln_option_integer(lua, "player", 0, KILN_MAX_PLAYERS, 0);
  entity.name = kiln_option_is_given(lua, "name") ? kiln_option_text(lua, "name") : NULL;

  KilnGridPoint at = entity.position;
  if (at.x < 0 || at.z < 0 || at.x > grid->tiles_x * grid->tile_size ||
      at.z > grid->tiles_z * grid->tile_size)
    return luaL_error(lua, _("x = %f, z = %f is outside the map"), at.x, at.z);
  if (generator->n_entities == KILN_MAX_ENTITIES || generator->entities->len > KILN_MAX_SCRIPT_BYTES)
    return luaL_error(lua, "%s", _("the map cannot hold more entities; is there an endless loop?"));
  if (entity.name != NULL && !g_hash_table_add(generator->entity_names, g_strdup(entity.name)))
    return luaL_error(lua, _("another entity is called “%s”"), entity.name);
  kiln_generator_add_entity(generator, &entity);
  return 0;
}

static int add_player(lua_State *lua)
{
  KilnPlayers *players = &kiln_generator_check(lua)->players;
  kiln_options_check(lua, "name, team");
  if (players->count == KILN_MAX_PLAYERS)
    return luaL_error(lua, _("a map has at most %d players"), KILN_MAX_PLAYERS);
  KilnPlayer player = {.team = kiln_option_integer(lua, "team", 0, KILN_MAX_PLAYERS, 0)};
  if (kiln_option_is_given(lua, "name"))
    player.name = g_intern_string(kiln_option_text(lua, "name"));
  players->each[++players->count] = player;
  lua_pushinteger(lua, players->count);
  return 1;
}

static int set_camera(lua_State *lua)
{
  KilnGenerator *generator = kiln_generator_check(lua);
  kiln_options_check(lua, "at, height, yaw, pitch, span");
  generator->camera_span = kiln_option_number(lua, "span", KILN_LEAST_SPAN, KILN_MOST_SPAN, 0);
  gboolean is_flat = generator->camera_span > 0;
  generator->camera_position = kiln_option_point(lua, "at");
  generator->camera_height = kiln_option_number(lua, "height", -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE,
                                                is_flat ? FLAT_VIEW_HEIGHT : KILN_REQUIRED);
  generator->camera_yaw = kiln_option_number(lua, "yaw", -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE, 0);
  generator->camera_pitch = kiln_option_number(lua, "pitch", -G_PI_2, G_PI_2, is_flat ? G_PI_2 : G_PI_4);
  generator->has_camera = TRUE;
  return 0;
}

static void update_number(lua_State *lua, const char *key, double min, double max, double *value)
{
  *value = kiln_option_number(lua, key, min, max, *value);
}

static int set_environment(lua_State *lua)
{
  KilnGeneratedEnvironment *environment = &kiln_generator_check(lua)->environment;
  kiln_options_check(lua, "sun_colour, sun_elevation, sun_rotation, ambient_colour, fog_colour, fog_density, "
                          "fog_transparency, water_colour, water_tint, water_murkiness");
  kiln_option_colour(lua, "sun_colour", environment->sun_colour);
  kiln_option_colour(lua, "ambient_colour", environment->ambient_colour);
  kiln_option_colour(lua, "fog_colour", environment->fog_colour);
  kiln_option_colour(lua, "water_colour", environment->water_colour);
  kiln_option_colour(lua, "water_tint", environment->water_tint);
  update_number(lua, "sun_elevation", 0, G_PI_2, &environment->sun_elevation);
  update_number(lua, "sun_rotation", -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE, &environment->sun_rotation);
  update_number(lua, "fog_density", 0, 1, &environment->fog_density);
  update_number(lua, "fog_transparency", 0, 1, &environment->fog_transparency);
  update_number(lua, "water_murkiness", 0, 1, &environment->water_murkiness);
  return 0;
}

void kiln_generator_offer_map(lua_State *lua)
{
  static const luaL_Reg functions[] = {
      {"create", create},
      {"size", get_size},
      {"heights", get_heights},
      {"set_heights", set_heights},
      {"slopes", get_slopes},
      {"paint", paint},
      {"place", place},
      {"add_player", add_player},
      {"set_camera", set_camera},
      {"set_environment", set_environment},
      {NULL, NULL},
  };
  kiln_sandbox_offer(lua, functions);
}
