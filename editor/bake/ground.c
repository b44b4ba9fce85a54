/* Bakes the picture that lies over the ground. */
#include "editor/bake/bake-private.h"
#include "editor/bake/chance.h"
#include "shared/terrain/surface.h"

enum {
  RAY_BUDGET = 24000000,
  FEWEST_RAYS = 6,
  MOST_RAYS = 16,

  /* The texels of a block this wide share out one set of directions. A blur as wide then takes in the whole
   * set wherever it lies, which leaves very little noise. */
  BLOCK_SIDE = 3,

  /* Texels that light spreads under a building, so that filtering draws no pale or dark rim around it. */
  FILL_DISTANCE = 4,
};

typedef struct {
  const KilnBaker *baker;
  int width, depth;
  guint n_rays;
  KilnGathered *texels, *spare;
} Ground;

static void trace_row(guint row, guint worker, gpointer data)
{
  const Ground *ground = data;
  const KilnTerrain *terrain = ground->baker->scenery->terrain;
  vec2s extent = ground->baker->baked->extent;
  for (guint column = 0; column < (guint)ground->width; column++) {
    float x = ((float)column + 0.5f) * extent.x / (float)ground->width;
    float z = ((float)row + 0.5f) * extent.y / (float)ground->depth;
    KilnSpot spot = {
        .position = kiln_vec3(x, (float)kiln_terrain_height_at(terrain, x, z), z),
        .normal = kiln_terrain_normal_at(terrain, x, z),
        .first_ray = (row % BLOCK_SIDE * BLOCK_SIDE + column % BLOCK_SIDE) * ground->n_rays,
        .n_rays = ground->n_rays,
        .seed = kiln_scramble(row, column),
    };
    spot.lift = spot.normal;
    ground->texels[row * ground->width + column] = kiln_gather(ground->baker->gatherer, &spot);
  }
}

static KilnGathered average_block(const Ground *ground, int column, int row)
{
  const int radius = BLOCK_SIDE / 2;
  KilnGathered sum = {0};
  for (int z = MAX(row - radius, 0); z <= MIN(row + radius, ground->depth - 1); z++)
    for (int x = MAX(column - radius, 0); x <= MIN(column + radius, ground->width - 1); x++)
      kiln_gathered_add(&sum, ground->texels[z * ground->width + x], 1);
  return kiln_gathered_average(sum, sum);
}

/* Buried texels have no weight, so they take their neighbours' light and give none. */
static void blur(Ground *ground, gboolean only_fills)
{
  KilnGathered *blurred = ground->spare;
  for (int row = 0; row < ground->depth; row++) {
    for (int column = 0; column < ground->width; column++) {
      int index = row * ground->width + column;
      gboolean is_kept = only_fills && ground->texels[index].weight > 0;
      blurred[index] = is_kept ? ground->texels[index] : average_block(ground, column, row);
    }
  }
  ground->spare = ground->texels;
  ground->texels = blurred;
}

void kiln_baker_trace_ground(const KilnBaker *baker)
{
  /* What lies deep under a building shows only once that has gone. */
  const KilnGathered deep_under_cover = {{{0, 0, 0, 0.6f}}, 1};

  KilnBakedLight *baked = baker->baked;
  guint n_texels = baked->ground_width * baked->ground_depth;
  Ground ground = {baker,
                   baked->ground_width,
                   baked->ground_depth,
                   CLAMP(RAY_BUDGET / n_texels, FEWEST_RAYS, MOST_RAYS),
                   g_new0(KilnGathered, n_texels),
                   g_new0(KilnGathered, n_texels)};
  kiln_baker_run(baker, ground.depth, trace_row, &ground);
  for (int pass = 0; pass < FILL_DISTANCE; pass++)
    blur(&ground, pass > 0);
  for (guint i = 0; i < n_texels; i++)
    baked->ground[i] = kiln_gathered_encode(kiln_gathered_average(ground.texels[i], deep_under_cover));
  g_free(ground.texels);
  g_free(ground.spare);
}
