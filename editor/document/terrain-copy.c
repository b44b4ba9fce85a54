#include "editor/document/terrain-copy.h"

#include "shared/base/number.h"
#include "shared/formats/map-terrain.h"

/* Tiles from the old edge at which new land is level and of one kind. */
#define FADE_TILES 16.0

/* One plane on its way from the old terrain to the new. */
typedef struct {
  const KilnTerrain *old;
  KilnPlane plane;
  KilnRect old_rect; /* Where the old samples lie in the new plane. */
  int density;       /* Samples a tile. */
  double far_value;
} Move;

double kiln_terrain_shape_get_max_height(const KilnTerrainShape *shape)
{
  return shape->min_height + shape->height_step * G_MAXUINT16;
}

static double as_written(double metres)
{
  return g_ascii_strtod(kiln_number_format(metres).text, NULL);
}

gboolean kiln_terrain_shape_set_range(KilnTerrainShape *shape, double min_height, double max_height)
{
  if (as_written(min_height) == as_written(shape->min_height) &&
      as_written(max_height) == as_written(kiln_terrain_shape_get_max_height(shape)))
    return FALSE;
  shape->min_height = as_written(min_height);
  shape->height_step = (as_written(max_height) - shape->min_height) / G_MAXUINT16;
  return TRUE;
}

static int get_sample(const void *samples, KilnPlane plane, gsize index)
{
  return plane == KILN_PLANE_HEIGHTS ? ((const guint16 *)samples)[index] : ((const guint8 *)samples)[index];
}

static double average_edge(const KilnTerrain *terrain, KilnPlane plane)
{
  KilnRect all = kiln_terrain_plane_rect(terrain, plane);
  const KilnRect edges[] = {{0, 0, all.width, 1},
                            {0, all.depth - 1, all.width, 1},
                            {0, 0, 1, all.depth},
                            {all.width - 1, 0, 1, all.depth}};
  g_autofree void *samples = g_malloc(MAX(all.width, all.depth) * kiln_plane_sample_size(plane));
  double sum = 0;
  for (gsize edge = 0; edge < G_N_ELEMENTS(edges); edge++) {
    kiln_terrain_read(terrain, plane, edges[edge], samples);
    for (int i = 0; i < edges[edge].width * edges[edge].depth; i++)
      sum += get_sample(samples, plane, i);
  }
  return sum / (2 * (all.width + all.depth));
}

static Move plan_move(const KilnTerrain *old, KilnPlane plane, int east, int north)
{
  Move move = {old, plane, kiln_terrain_plane_rect(old, plane), plane < 0 ? 1 : old->shape.texels_per_tile};
  move.old_rect.x = east * move.density;
  move.old_rect.z = north * move.density;
  return move;
}

/* The old samples that lie nearest to those of `rect`, in the old plane. */
static KilnRect find_nearest(const Move *move, KilnRect rect)
{
  const KilnRect *old = &move->old_rect;
  int west = CLAMP(rect.x - old->x, 0, old->width - 1), south = CLAMP(rect.z - old->z, 0, old->depth - 1);
  int east = CLAMP(rect.x + rect.width - 1 - old->x, 0, old->width - 1);
  int north = CLAMP(rect.z + rect.depth - 1 - old->z, 0, old->depth - 1);
  return (KilnRect){west, south, east - west + 1, north - south + 1};
}

/* `samples` are those of `source`. `x` and `z` are in the new plane. */
static double extend(const Move *move, KilnRect source, const void *samples, int x, int z)
{
  int column = x - move->old_rect.x - source.x, row = z - move->old_rect.z - source.z;
  int near_column = CLAMP(column, 0, source.width - 1), near_row = CLAMP(row, 0, source.depth - 1);
  double nearest = get_sample(samples, move->plane, (gsize)near_row * source.width + near_column);
  if (column == near_column && row == near_row)
    return nearest;
  double distance = hypot(column - near_column, row - near_row) / move->density;
  return nearest + (move->far_value - nearest) * glm_smooth((float)fmin(distance / FADE_TILES, 1));
}

static void move_heights(const KilnTerrain *old, KilnTerrain *terrain, int east, int north)
{
  Move move = plan_move(old, KILN_PLANE_HEIGHTS, east, north);
  move.far_value = average_edge(old, KILN_PLANE_HEIGHTS);
  KilnRect source = kiln_terrain_plane_rect(old, KILN_PLANE_HEIGHTS);
  KilnRect all = kiln_terrain_plane_rect(terrain, KILN_PLANE_HEIGHTS);
  g_autofree guint16 *heights = g_new(guint16, (gsize)all.width * all.depth);
  for (int z = 0; z < all.depth; z++) {
    for (int x = 0; x < all.width; x++) {
      double metres =
          old->shape.min_height + old->shape.height_step * extend(&move, source, old->heights, x, z);
      double sample = round((metres - terrain->shape.min_height) / terrain->shape.height_step);
      heights[(gsize)z * all.width + x] = (guint16)CLAMP(sample, 0, G_MAXUINT16);
    }
  }
  kiln_terrain_write(terrain, KILN_PLANE_HEIGHTS, all, heights);
}

static gboolean has_paint(const KilnTerrain *terrain, int layer, KilnRect texels)
{
  KilnRect chunks = kiln_rect_to_cells(texels, KILN_CHUNK_TILES * terrain->shape.texels_per_tile);
  for (int z = chunks.z; z < chunks.z + chunks.depth; z++)
    for (int x = chunks.x; x < chunks.x + chunks.width; x++)
      if (kiln_chunk_get_alpha(&terrain->chunks[z * terrain->chunks_x + x], layer) != NULL)
        return TRUE;
  return FALSE;
}

static KilnRect get_chunk_texels(const KilnTerrain *terrain, int chunk)
{
  KilnRect tiles = kiln_terrain_chunk_tiles(terrain, chunk);
  int density = terrain->shape.texels_per_tile;
  return (KilnRect){tiles.x * density, tiles.z * density, tiles.width * density, tiles.depth * density};
}

static void move_layer(const KilnTerrain *old, KilnTerrain *terrain, int layer, int east, int north)
{
  Move move = plan_move(old, layer, east, north);
  move.far_value = 2 * average_edge(old, layer) > G_MAXUINT8 ? G_MAXUINT8 : 0;
  gsize side = (gsize)KILN_CHUNK_TILES * move.density;
  g_autofree guint8 *samples = g_malloc(side * side), *extended = g_malloc(side * side);
  for (int chunk = 0; chunk < terrain->chunks_x * terrain->chunks_z; chunk++) {
    KilnRect rect = get_chunk_texels(terrain, chunk), source = find_nearest(&move, rect);
    if (move.far_value == 0 && !has_paint(old, layer, source))
      continue;
    kiln_terrain_read(old, layer, source, samples);
    KilnRect covered = kiln_rect_intersect(rect, move.old_rect);
    gboolean is_all_old = covered.width == rect.width && covered.depth == rect.depth;
    for (int i = 0; !is_all_old && i < rect.width * rect.depth; i++)
      extended[i] =
          (guint8)lround(extend(&move, source, samples, rect.x + i % rect.width, rect.z + i / rect.width));
    kiln_terrain_write(terrain, layer, rect, is_all_old ? samples : extended);
  }
}

/* Leaves the samples that the old plane does not reach as they are. */
static void move_overlap(const KilnTerrain *old, KilnTerrain *terrain, KilnPlane plane, int east, int north)
{
  Move move = plan_move(old, plane, east, north);
  KilnRect rect = kiln_rect_intersect(move.old_rect, kiln_terrain_plane_rect(terrain, plane));
  if (rect.width == 0)
    return;
  g_autofree void *samples = g_malloc((gsize)rect.width * rect.depth * kiln_plane_sample_size(plane));
  kiln_terrain_read(old, plane, find_nearest(&move, rect), samples);
  kiln_terrain_write(terrain, plane, rect, samples);
}

/* For each layer, how many tiles have it. */
static int *count_tiles(const KilnTerrain *terrain, gboolean at_edge_only)
{
  int *counts = g_new0(int, terrain->layers->len);
  int width = terrain->shape.tiles_x, depth = terrain->shape.tiles_z;
  for (int z = 0; z < depth; z++)
    for (int x = 0; x < width; x++)
      if (!at_edge_only || x == 0 || z == 0 || x == width - 1 || z == depth - 1)
        counts[terrain->tiles[z * width + x].layer]++;
  return counts;
}

static int find_commonest(const KilnTerrain *terrain, const int *counts)
{
  int commonest = 0;
  for (int layer = 1; layer < (int)terrain->layers->len; layer++)
    if (counts[layer] > counts[commonest])
      commonest = layer;
  return commonest;
}

static void move_tiles(const KilnTerrain *old, KilnTerrain *terrain, int east, int north)
{
  g_autofree int *counts = count_tiles(old, TRUE);
  KilnTile filler = {(guint16)find_commonest(old, counts), G_MAXUINT16, 0};
  for (int i = 0; i < terrain->shape.tiles_x * terrain->shape.tiles_z; i++)
    terrain->tiles[i] = filler;
  move_overlap(old, terrain, KILN_PLANE_TILES, east, north);
}

KilnTerrain *kiln_terrain_dup_reshaped(const KilnTerrain *old, KilnTerrainShape shape, int east, int north)
{
  KilnTerrain *terrain = kiln_terrain_new(shape);
  for (guint layer = 0; layer < old->layers->len; layer++)
    kiln_terrain_add_layer(terrain, g_array_index(old->layers, KilnLayer, layer));
  move_heights(old, terrain, east, north);
  if (old->holes != NULL)
    move_overlap(old, terrain, KILN_PLANE_HOLES, east, north);
  if (shape.is_tiled)
    move_tiles(old, terrain, east, north);
  for (int layer = 1; !shape.is_tiled && layer < (int)old->layers->len; layer++)
    move_layer(old, terrain, layer, east, north);
  return terrain;
}

/* From painting by tile to alpha maps. `ranks` has the new number of each old layer. */
typedef struct {
  const KilnTerrain *tiled;
  int *ranks;
} Conversion;

static int get_rank(const Conversion *conversion, int x, int z)
{
  const KilnTerrainShape *shape = &conversion->tiled->shape;
  int index = CLAMP(z, 0, shape->tiles_z - 1) * shape->tiles_x + CLAMP(x, 0, shape->tiles_x - 1);
  return conversion->ranks[conversion->tiled->tiles[index].layer];
}

/* A texel mixes the four tiles whose middles surround it. A layer's alpha is its share of what lies at or
 * below it, so that drawing the layers in order gives that mix. */
static void blend_texel(const Conversion *conversion, GArray *layers, KilnRect rect, int texel)
{
  float density = (float)conversion->tiled->shape.texels_per_tile;
  int column = rect.x + texel % rect.width, row = rect.z + texel / rect.width;
  float x = ((float)column + 0.5f) / density - 0.5f, z = ((float)row + 0.5f) / density - 0.5f;
  float east = x - floorf(x), north = z - floorf(z);
  const float weights[4] = {(1 - east) * (1 - north), east * (1 - north), (1 - east) * north, east * north};
  int ranks[4];
  for (int i = 0; i < 4; i++)
    ranks[i] = get_rank(conversion, (int)floorf(x) + i % 2, (int)floorf(z) + i / 2);

  for (int i = 0; i < 4; i++) {
    float own = 0, at_or_below = 0;
    for (int other = 0; other < 4; other++) {
      own += ranks[other] == ranks[i] ? weights[other] : 0;
      at_or_below += ranks[other] <= ranks[i] ? weights[other] : 0;
    }
    if (ranks[i] == 0 || own == 0)
      continue;
    guint place = kiln_chunk_layers_ensure(layers, ranks[i], (gsize)rect.width * rect.depth);
    g_array_index(layers, KilnChunkLayer, place).alpha[texel] =
        (guint8)lroundf(G_MAXUINT8 * own / at_or_below);
  }
}

KilnTerrain *kiln_terrain_dup_with_alpha(const KilnTerrain *tiled)
{
  KilnTerrainShape shape = tiled->shape;
  shape.is_tiled = FALSE;
  KilnTerrain *terrain = kiln_terrain_new(shape);
  move_heights(tiled, terrain, 0, 0);
  if (tiled->holes != NULL)
    move_overlap(tiled, terrain, KILN_PLANE_HOLES, 0, 0);

  g_autofree int *counts = count_tiles(tiled, FALSE), *ranks = g_new0(int, tiled->layers->len);
  for (int layer = find_commonest(tiled, counts); counts[layer] > 0; layer = find_commonest(tiled, counts)) {
    ranks[layer] = kiln_map_terrain_add_layer(terrain, g_array_index(tiled->layers, KilnLayer, layer).type);
    counts[layer] = 0;
  }

  for (int chunk = 0; chunk < terrain->chunks_x * terrain->chunks_z; chunk++) {
    KilnRect rect = get_chunk_texels(terrain, chunk);
    g_autoptr(GArray) layers = kiln_chunk_layers_new();
    for (int texel = 0; texel < rect.width * rect.depth; texel++)
      blend_texel(&(Conversion){tiled, ranks}, layers, rect, texel);
    for (guint i = 0; i < layers->len; i++) {
      const KilnChunkLayer *painted = &g_array_index(layers, KilnChunkLayer, i);
      kiln_terrain_write(terrain, painted->layer, rect, painted->alpha);
    }
  }
  return terrain;
}
