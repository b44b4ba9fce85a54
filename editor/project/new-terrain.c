#include "editor/project/new-terrain.h"

#include "runtime/mapgen/grid.h"
#include "shared/formats/map-terrain.h"
#include "shared/formats/map.h"
#include "shared/formats/pmp.h"

#define SQUARE_METRES_IN_A_HECTARE 1e4

/* Plants keep off slopes that rise more than this in a metre, and this many tiles above a sea. */
#define STEEPEST_SOIL 0.5
#define LOWEST_SOIL 1.4

/* The open ground in the middle, as a share of the map's shorter side. */
#define CLEARING_RADIUS 0.1

enum {
  MOST_PREVIEW_TILES = 256,

  /* Tiles of height that are left free for sculpting. */
  ROOM_BELOW = 32,
  ROOM_ABOVE = 96,

  /* A .pmp has no heights below 0, so its land lies this many metres up. */
  PMP_LAND_HEIGHT = 40,

  /* Along a side. Larger maps get fewer texels a tile instead. */
  MOST_TEXELS = 4096,
  FINEST_TEXELS_PER_TILE = 4,

  /* Places tried for one kind of plant. A vast map is planted more thinly instead. */
  MOST_PLOTS = 40000,
};

/* What the biome's layers are painted by. Each field has a value for every vertex. */
typedef struct {
  KilnGrid grid;
  double unit; /* The metres of a tile of the real map, which a preview's may exceed. */
  guint64 random_state;
  double *heights, *slopes;
  double lowest, highest;
} Land;

/* 0 up to `from`, and 1 from `to` on. */
static double ramp(double value, double from, double to)
{
  return glm_smoothstep((float)from, (float)to, (float)value);
}

static KilnGrid choose_grid(const KilnMapRecipe *recipe)
{
  KilnGrid grid = {recipe->tiles_x, recipe->tiles_z, recipe->tile_size};
  if (recipe->heightmap != NULL)
    grid = (KilnGrid){recipe->heightmap->width - 1, recipe->heightmap->depth - 1, recipe->tile_size};
  double shrinkage = fmin((double)MAX(grid.tiles_x, grid.tiles_z) / MOST_PREVIEW_TILES,
                          KILN_MOST_TILE_SIZE / grid.tile_size);
  if (!recipe->is_preview || shrinkage <= 1)
    return grid;
  return (KilnGrid){(int)ceil(grid.tiles_x / shrinkage), (int)ceil(grid.tiles_z / shrinkage),
                    grid.tile_size * shrinkage};
}

static double *dup_noise(Land *land, double size_in_tiles, int octaves)
{
  double *field = g_new(double, kiln_grid_count(&land->grid));
  kiln_grid_fill_with_noise(&land->grid, (KilnNoiseDesc){size_in_tiles * land->unit, octaves, 0.45},
                            &land->random_state, field);
  return field;
}

/* Lifts the land clear of a sea at height 0, and lets it down to the sea bed towards the edges. */
static void shape_coast(Land *land, double hills, double depth)
{
  const KilnGrid *grid = &land->grid;
  g_autofree double *bays =
      dup_noise(land, MIN(grid->tiles_x, grid->tiles_z) * grid->tile_size / land->unit / 3, 3);
  for (int i = 0; i < kiln_grid_count(grid); i++) {
    KilnGridPoint at = kiln_grid_locate(grid, i);
    double reach = hypot(2 * at.x / (grid->tiles_x * grid->tile_size) - 1,
                         2 * at.z / (grid->tiles_z * grid->tile_size) - 1);
    double outwards = reach + 0.35 * bays[i];
    double inland = fmax(land->heights[i] + hills / 2, 0) * (1 - ramp(outwards, 0.3, 0.68));
    land->heights[i] = kiln_grid_mix(1.5 * land->unit + inland, -depth, ramp(outwards, 0.58, 1));
  }
}

static void raise_hills(Land *land, const KilnMapRecipe *recipe, const KilnBiome *biome)
{
  double hills = biome->hills * recipe->hills * land->unit;
  land->heights = dup_noise(land, biome->hill_size, hills > 0 ? 4 : 1);
  for (int i = 0; i < kiln_grid_count(&land->grid); i++)
    land->heights[i] *= hills;
  if (biome->coast > 0)
    shape_coast(land, hills, biome->coast * land->unit);
}

static void take_heightmap(Land *land, const KilnMapRecipe *recipe)
{
  g_autoptr(KilnHeightmap) fitted =
      kiln_heightmap_dup_resampled(recipe->heightmap, land->grid.tiles_x + 1, land->grid.tiles_z + 1);
  land->heights = g_new(double, kiln_grid_count(&land->grid));
  for (int i = 0; i < kiln_grid_count(&land->grid); i++)
    land->heights[i] = kiln_grid_mix(recipe->black, recipe->white, (double)fitted->samples[i] / G_MAXUINT16);
}

static void survey(Land *land)
{
  land->lowest = INFINITY;
  land->highest = -INFINITY;
  for (int i = 0; i < kiln_grid_count(&land->grid); i++) {
    land->lowest = fmin(land->lowest, land->heights[i]);
    land->highest = fmax(land->highest, land->heights[i]);
  }
  land->slopes = g_new(double, kiln_grid_count(&land->grid));
  kiln_grid_measure_slopes(&land->grid, land->heights, land->slopes);
}

static KilnTerrain *new_untiled(const Land *land, const KilnMapRecipe *recipe, const char *ground)
{
  const KilnGrid *grid = &land->grid;
  double lowest = floor(land->lowest - ROOM_BELOW * land->unit);
  double highest = ceil(land->highest + ROOM_ABOVE * land->unit);
  if (recipe->heightmap != NULL) {
    lowest = recipe->black;
    highest = recipe->white;
  }
  int texels = CLAMP(MOST_TEXELS / MAX(grid->tiles_x, grid->tiles_z), 1, FINEST_TEXELS_PER_TILE);
  KilnTerrain *terrain =
      kiln_terrain_new((KilnTerrainShape){grid->tiles_x, grid->tiles_z, (float)grid->tile_size, lowest,
                                          (highest - lowest) / G_MAXUINT16, texels});
  kiln_map_terrain_add_layer(terrain, ground);
  return terrain;
}

static void write_heights(KilnTerrain *terrain, const Land *land)
{
  double lowest = terrain->shape.is_tiled ? -PMP_LAND_HEIGHT : terrain->shape.min_height;
  g_autofree guint16 *samples = g_new(guint16, kiln_grid_count(&land->grid));
  for (int i = 0; i < kiln_grid_count(&land->grid); i++) {
    double sample = round((land->heights[i] - lowest) / terrain->shape.height_step);
    samples[i] = (guint16)CLAMP(sample, 0, G_MAXUINT16);
  }
  kiln_terrain_write(terrain, KILN_PLANE_HEIGHTS, kiln_terrain_plane_rect(terrain, KILN_PLANE_HEIGHTS),
                     samples);
}

/* From 0 to 1. `noise`, from −1 to 1, makes the patches and frays every other edge. */
static double measure_cover(const Land *land, const KilnBiomeLayer *layer, int vertex, double noise)
{
  double cover = 1, height = land->heights[vertex], relief = land->highest - land->lowest;
  if (!isnan(layer->patches))
    cover *= ramp(noise * 1.4 + layer->patches - 0.5, -0.12, 0.12);
  if (!isnan(layer->steeper))
    cover *= ramp(atan(land->slopes[vertex]) * 180 / G_PI + 8 * noise - layer->steeper, -5, 5);
  if (!isnan(layer->below))
    cover *= ramp((layer->below - height) / land->unit + 0.6 * noise, -0.25, 0.25);
  if (!isnan(layer->above))
    cover *=
        relief > 0 ? ramp((height - land->lowest) / relief + 0.2 * noise - layer->above, -0.04, 0.04) : 0;
  return cover;
}

static void paint_tiles(KilnTerrain *terrain, const KilnGrid *grid, const double *cover, const char *type)
{
  int layer = kiln_terrain_add_layer(terrain, (KilnLayer){.type = type});
  for (int z = 0; z < grid->tiles_z; z++) {
    for (int x = 0; x < grid->tiles_x; x++) {
      KilnTile *tile = &terrain->tiles[z * grid->tiles_x + x];
      if (kiln_corners_blend(kiln_grid_get_corners(grid, cover, x, z), 0.5, 0.5) > 0.5)
        *tile = (KilnTile){(guint16)layer, tile->unused, layer};
    }
  }
}

static void paint_alpha(KilnTerrain *terrain, const KilnGrid *grid, const double *cover, const char *type)
{
  int layer = kiln_map_terrain_add_layer(terrain, type), density = terrain->shape.texels_per_tile;
  KilnRect all = kiln_terrain_plane_rect(terrain, layer);
  g_autofree guint8 *alpha = g_malloc((gsize)all.width * all.depth);
  for (int z = 0; z < all.depth; z++) {
    for (int x = 0; x < all.width; x++) {
      KilnCorners corners = kiln_grid_get_corners(grid, cover, x / density, z / density);
      double share =
          kiln_corners_blend(corners, (x % density + 0.5) / density, (z % density + 0.5) / density);
      alpha[(gsize)z * all.width + x] = (guint8)lround(G_MAXUINT8 * share);
    }
  }
  kiln_terrain_write(terrain, layer, all, alpha);
}

static void paint_layer(KilnTerrain *terrain, Land *land, const KilnBiomeLayer *layer)
{
  g_autofree double *cover = dup_noise(land, layer->patch_size, 3);
  for (int i = 0; i < kiln_grid_count(&land->grid); i++)
    cover[i] = measure_cover(land, layer, i, cover[i]);
  if (terrain->shape.is_tiled)
    paint_tiles(terrain, &land->grid, cover, layer->type);
  else
    paint_alpha(terrain, &land->grid, cover, layer->type);
}

/* The chance, at each vertex, that a plant takes root. */
static double *dup_fertility(Land *land, const KilnBiome *biome, const KilnBiomeLayer *plant)
{
  const KilnGrid *grid = &land->grid;
  KilnGridPoint middle = {grid->tiles_x * grid->tile_size / 2, grid->tiles_z * grid->tile_size / 2};
  double clearing = CLEARING_RADIUS * 2 * fmin(middle.x, middle.z);
  double *chances = dup_noise(land, plant->patch_size, 2);
  for (int i = 0; i < kiln_grid_count(grid); i++) {
    gboolean is_ashore = biome->coast == 0 || land->heights[i] > LOWEST_SOIL * land->unit;
    double distance = sqrt(kiln_grid_squared_distance(kiln_grid_locate(grid, i), middle));
    chances[i] =
        is_ashore && land->slopes[i] < STEEPEST_SOIL
            ? measure_cover(land, plant, i, chances[i]) * ramp(distance, clearing / 2, clearing * 1.5)
            : 0;
  }
  return chances;
}

static double roll_rounded(GRand *random, double from, double to)
{
  return round(100 * g_rand_double_range(random, from, to)) / 100;
}

/* One try in each square plot, away from its edges, so that plants of a kind never crowd. */
static void sow(Land *land, const KilnBiome *biome, const KilnBiomeLayer *plant, double amount,
                GArray *plants)
{
  const KilnGrid *grid = &land->grid;
  double width = grid->tiles_x * grid->tile_size, depth = grid->tiles_z * grid->tile_size;
  double plot =
      sqrt(fmax(SQUARE_METRES_IN_A_HECTARE / (plant->density * amount), width * depth / MOST_PLOTS));
  g_autofree double *chances = dup_fertility(land, biome, plant);
  g_autoptr(GRand) random = g_rand_new_with_seed((guint32)land->random_state);
  for (int row = 0; row < (int)ceil(depth / plot); row++) {
    for (int column = 0; column < (int)ceil(width / plot); column++) {
      KilnPlacement placement = {.template_name = plant->type, .player = -1};
      placement.x = roll_rounded(random, (column + 0.1) * plot, (column + 0.9) * plot);
      placement.z = roll_rounded(random, (row + 0.1) * plot, (row + 0.9) * plot);
      placement.yaw = roll_rounded(random, -G_PI, G_PI);
      placement.scale = roll_rounded(random, 0.8, 1.25);
      placement.seed = g_rand_int_range(random, 0, G_MAXUINT16);
      double chance = kiln_grid_sample(grid, chances, (KilnGridPoint){placement.x, placement.z});
      if (g_rand_double(random) < chance && placement.x < width && placement.z < depth)
        g_array_append_val(plants, placement);
    }
  }
}

KilnTerrain *kiln_new_terrain(const KilnMapRecipe *recipe, const KilnBiome *biome, gboolean is_tiled,
                              GArray *plants)
{
  Land land = {choose_grid(recipe), recipe->tile_size, recipe->seed};
  if (recipe->heightmap != NULL)
    take_heightmap(&land, recipe);
  else
    raise_hills(&land, recipe, biome);
  survey(&land);

  const char *ground = g_array_index(biome->layers, KilnBiomeLayer, 0).type;
  KilnTerrain *terrain =
      is_tiled && land.grid.tile_size == recipe->tile_size
          ? kiln_pmp_new_flat(land.grid.tiles_x / KILN_PMP_PATCH_TILES, (KilnLayer){.type = ground}, 0, 0)
          : new_untiled(&land, recipe, ground);
  write_heights(terrain, &land);
  for (guint i = 1; i < biome->layers->len; i++)
    paint_layer(terrain, &land, &g_array_index(biome->layers, KilnBiomeLayer, i));
  for (guint i = 0; recipe->plants > 0 && i < biome->plants->len; i++)
    sow(&land, biome, &g_array_index(biome->plants, KilnBiomeLayer, i), recipe->plants, plants);
  g_free(land.heights);
  g_free(land.slopes);
  return terrain;
}
