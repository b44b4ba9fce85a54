#include "shared/terrain/blend.h"

#include "shared/base/limits.h"
#include "shared/terrain/speckle.h"

enum {
  BORDERED_TILES = KILN_CHUNK_TILES + 2,
  NEIGHBOURHOOD = 9,
  CENTRE = 4,
  MAX_TILE_TEXELS = KILN_MAX_TEXELS_PER_TILE * KILN_MAX_TEXELS_PER_TILE
};

/* A higher tile spreads about half-way onto its neighbour. In tiles: how far that border wanders, and how far
 * to either side of it the ground fades. */
#define WANDER 0.36f
#define FADE 0.42f

/* Tiles: about half the length of the border's waves. */
#define WAVE_TILES 0.8f

typedef struct {
  const KilnTerrain *terrain;
  int texels, side;
  int first_x, first_z; /* The south-west tile, border included; can be -1. */
  GArray *layers;
  float gaps[NEIGHBOURHOOD][MAX_TILE_TEXELS]; /* Tiles from each neighbour to each texel. */
} Blend;

typedef struct {
  int layer, priority;
  int place; /* 0 to 8, row by row from the south-west. */
} Neighbour;

int kiln_terrain_blend_side(const KilnTerrain *terrain)
{
  return BORDERED_TILES * terrain->shape.texels_per_tile;
}

static guint8 *ensure_layer(Blend *blend, int layer)
{
  guint place = kiln_chunk_layers_ensure(blend->layers, layer, (gsize)blend->side * blend->side);
  return g_array_index(blend->layers, KilnChunkLayer, place).alpha;
}

static void copy_alpha_with_border(Blend *blend, int layer)
{
  KilnRect wanted = {blend->first_x * blend->texels, blend->first_z * blend->texels, blend->side,
                     blend->side};
  KilnRect held = kiln_rect_intersect(wanted, kiln_terrain_plane_rect(blend->terrain, layer));
  g_autofree guint8 *samples = g_malloc((gsize)held.width * held.depth);
  kiln_terrain_read(blend->terrain, layer, held, samples);

  guint8 *alpha = ensure_layer(blend, layer);
  for (int z = 0; z < blend->side; z++) {
    int row = CLAMP(wanted.z + z - held.z, 0, held.depth - 1);
    for (int x = 0; x < blend->side; x++)
      alpha[z * blend->side + x] =
          samples[row * held.width + CLAMP(wanted.x + x - held.x, 0, held.width - 1)];
  }
}

static void blend_alpha_maps(Blend *blend, int lone_layer)
{
  const KilnTerrain *terrain = blend->terrain;
  memset(ensure_layer(blend, 0), 255, (gsize)blend->side * blend->side);

  KilnRect tiles = {blend->first_x, blend->first_z, BORDERED_TILES, BORDERED_TILES};
  KilnRect chunks = kiln_rect_to_cells(
      kiln_rect_intersect(tiles, kiln_terrain_plane_rect(terrain, KILN_PLANE_TILES)), KILN_CHUNK_TILES);
  g_autofree gboolean *is_near = g_new0(gboolean, terrain->layers->len);
  for (int z = chunks.z; z < chunks.z + chunks.depth; z++) {
    for (int x = chunks.x; x < chunks.x + chunks.width; x++) {
      const GArray *held = terrain->chunks[z * terrain->chunks_x + x].layers;
      for (guint i = 0; held != NULL && i < held->len; i++)
        is_near[g_array_index(held, KilnChunkLayer, i).layer] = TRUE;
    }
  }
  for (int layer = 1; layer < (int)terrain->layers->len; layer++) {
    gboolean is_wanted =
        lone_layer > 0 ? layer == lone_layer : !kiln_terrain_get_layer(terrain, layer)->is_hidden;
    if (is_near[layer] && is_wanted)
      copy_alpha_with_border(blend, layer);
  }
}

static void measure_gaps(Blend *blend)
{
  for (int place = 0; place < NEIGHBOURHOOD; place++) {
    int east = place % 3 - 1, north = place / 3 - 1;
    for (int i = 0; i < blend->texels * blend->texels; i++) {
      int column = i % blend->texels, row = i / blend->texels;
      float u = (float)column / (float)blend->texels, v = (float)row / (float)blend->texels;
      float gap_x = east == 0 ? 0 : fabsf((east > 0 ? 1.0f : 0.0f) - u);
      float gap_z = north == 0 ? 0 : fabsf((north > 0 ? 1.0f : 0.0f) - v);

      /* Flatter than a circle, so that a staircase of tiles has a straighter border. */
      blend->gaps[place][i] = (hypotf(gap_x, gap_z) + gap_x + gap_z) / 2;
    }
  }
}

/* From a texel to the nearest of the neighbours in `places`, one bit each, with inner corners cut off. */
static float find_gap(const Blend *blend, guint places, int texel)
{
  static const int corners[4][2] = {{1, 3}, {1, 5}, {7, 3}, {7, 5}};
  const float cut = 0.8f;
  float gap = 1;
  for (int place = 0; place < NEIGHBOURHOOD; place++)
    if (places >> place & 1)
      gap = MIN(gap, blend->gaps[place][texel]);
  for (int i = 0; i < 4; i++)
    if (places >> corners[i][0] & places >> corners[i][1] & 1)
      gap = MIN(gap, blend->gaps[corners[i][0]][texel] + blend->gaps[corners[i][1]][texel] - cut);
  return gap;
}

/* How much the neighbours in `places` cover a texel: fully at their edges, and not at all a tile away. */
static float find_cover(const Blend *blend, guint places, int column, int row, int texel)
{
  float gap = find_gap(blend, places, texel);
  if (gap <= 0 || gap >= 1)
    return gap <= 0 ? 1 : 0;

  int x = (blend->first_x + column) * blend->texels + texel % blend->texels;
  int z = (blend->first_z + row) * blend->texels + texel / blend->texels;
  float scale = 1 / (WAVE_TILES * (float)blend->texels);
  float noise = 0.75f * kiln_patches_at((float)x * scale, (float)z * scale) + 0.25f * kiln_chance_at(x, z, 0);
  float border = 0.5f + WANDER * (2 * noise - 1);
  return 1 - glm_smoothstep(MAX(border - FADE, 0), MIN(border + FADE, 1), gap);
}

static gboolean lies_above(const KilnTerrain *terrain, Neighbour a, Neighbour b)
{
  if (a.priority != b.priority || a.layer == b.layer)
    return a.priority > b.priority;
  return strcmp(g_array_index(terrain->layers, KilnLayer, a.layer).type,
                g_array_index(terrain->layers, KilnLayer, b.layer).type) > 0;
}

/* The tile and its neighbours, topmost first. */
static void sort_neighbours(const KilnTerrain *terrain, int tile_x, int tile_z, Neighbour *sorted)
{
  for (int place = 0; place < NEIGHBOURHOOD; place++) {
    int x = CLAMP(tile_x + place % 3 - 1, 0, terrain->shape.tiles_x - 1);
    int z = CLAMP(tile_z + place / 3 - 1, 0, terrain->shape.tiles_z - 1);
    KilnTile tile = terrain->tiles[z * terrain->shape.tiles_x + x];
    Neighbour neighbour = {tile.layer, tile.priority, place};

    int slot = place;
    for (; slot > 0 && lies_above(terrain, neighbour, sorted[slot - 1]); slot--)
      sorted[slot] = sorted[slot - 1];
    sorted[slot] = neighbour;
  }
}

/* Adds the share of each texel that each layer ends up with. */
static void weigh_tile(Blend *blend, int column, int row)
{
  Neighbour sorted[NEIGHBOURHOOD];
  sort_neighbours(blend->terrain, blend->first_x + column, blend->first_z + row, sorted);

  int n_texels = blend->texels * blend->texels;
  guint8 uncovered[MAX_TILE_TEXELS];
  memset(uncovered, 255, n_texels);

  gboolean reached_own = FALSE;
  for (int first = 0, end = 0; !reached_own; first = end) {
    guint places = 0;
    for (; end < NEIGHBOURHOOD && sorted[end].layer == sorted[first].layer; end++)
      places |= 1U << sorted[end].place;
    reached_own = (places >> CENTRE & 1) != 0;

    guint8 *weights =
        ensure_layer(blend, sorted[first].layer) + (gsize)(row * blend->side + column) * blend->texels;
    for (int i = 0; i < n_texels; i++) {
      float cover = reached_own ? 1 : find_cover(blend, places, column, row, i);
      guint8 share = (guint8)((float)uncovered[i] * cover);
      weights[i / blend->texels * blend->side + i % blend->texels] += share;
      uncovered[i] -= share;
    }
  }
}

static void blend_tiles(Blend *blend)
{
  measure_gaps(blend);
  for (int row = 0; row < BORDERED_TILES; row++)
    for (int column = 0; column < BORDERED_TILES; column++)
      weigh_tile(blend, column, row);

  /* Drawn over the layers before it, a layer needs its share of their sum as alpha. */
  gsize n_texels = (gsize)blend->side * blend->side;
  g_autofree guint8 *sums = g_malloc0(n_texels);
  for (guint layer = 0; layer < blend->layers->len; layer++) {
    guint8 *alpha = g_array_index(blend->layers, KilnChunkLayer, layer).alpha;
    for (gsize i = 0; i < n_texels; i++) {
      sums[i] += alpha[i];
      if (alpha[i] != 0)
        alpha[i] = (guint8)(alpha[i] * 255 / sums[i]);
    }
  }
}

GArray *kiln_terrain_blend_chunk(const KilnTerrain *terrain, int chunk, int lone_layer)
{
  Blend blend = {
      .terrain = terrain,
      .texels = terrain->shape.texels_per_tile,
      .side = kiln_terrain_blend_side(terrain),
      .first_x = chunk % terrain->chunks_x * KILN_CHUNK_TILES - 1,
      .first_z = chunk / terrain->chunks_x * KILN_CHUNK_TILES - 1,
      .layers = kiln_chunk_layers_new(),
  };
  if (terrain->shape.is_tiled)
    blend_tiles(&blend);
  else
    blend_alpha_maps(&blend, lone_layer);
  return blend.layers;
}
