#include "editor/plugins/grid.h"

#include "editor/document/layer-edit.h"
#include "editor/document/map-edit.h"
#include "editor/tools/paint-stroke.h"
#include "shared/terrain/surface.h"

KilnGrid *kiln_grid_new(KilnRect rect, float spacing)
{
  KilnGrid *grid = g_new(KilnGrid, 1);
  *grid = (KilnGrid){rect, spacing, g_new0(float, (gsize)rect.width *rect.depth)};
  return grid;
}

void kiln_grid_free(KilnGrid *grid)
{
  if (grid == NULL)
    return;
  g_free(grid->values);
  g_free(grid);
}

static KilnGrid *measure(const KilnTerrain *terrain, KilnRect rect,
                         double (*get)(const KilnTerrain *terrain, int x, int z))
{
  KilnGrid *grid = kiln_grid_new(rect, terrain->shape.tile_size);
  for (int z = 0; z < rect.depth; z++)
    for (int x = 0; x < rect.width; x++)
      grid->values[(gsize)z * rect.width + x] = (float)get(terrain, rect.x + x, rect.z + z);
  return grid;
}

static double get_slope(const KilnTerrain *terrain, int x, int z)
{
  return glm_deg(acosf(fminf(kiln_terrain_vertex_normal(terrain, x, z).y, 1)));
}

KilnGrid *kiln_grid_new_of_heights(const KilnTerrain *terrain, KilnRect rect)
{
  return measure(terrain, rect, kiln_terrain_vertex_height);
}

KilnGrid *kiln_grid_new_of_slopes(const KilnTerrain *terrain, KilnRect rect)
{
  return measure(terrain, rect, get_slope);
}

void kiln_grid_set_heights(const KilnGrid *metres, KilnTransaction *transaction, KilnDocument *map)
{
  const KilnTerrainShape *shape = &map->terrain->shape;
  gsize count = kiln_grid_count(metres);
  if (count == 0)
    return;
  g_autofree guint16 *samples = g_new(guint16, count);
  kiln_terrain_read(map->terrain, KILN_PLANE_HEIGHTS, metres->rect, samples);
  for (gsize i = 0; i < count; i++) {
    double sample = round((metres->values[i] - shape->min_height) / shape->height_step);
    if (!isnan(sample))
      samples[i] = (guint16)CLAMP(sample, 0, G_MAXUINT16);
  }
  kiln_transaction_patch_terrain(transaction, map, KILN_PLANE_HEIGHTS, metres->rect, samples);
}

static float get_weight(const KilnGrid *weights, int x, int z)
{
  float weight = weights->values[(gsize)(z - weights->rect.z) * weights->rect.width + x - weights->rect.x];
  return weight > 0 ? MIN(weight, 1) : 0;
}

static gboolean has_weight(const KilnGrid *weights, KilnRect tiles)
{
  for (int z = tiles.z; z <= tiles.z + tiles.depth; z++)
    for (int x = tiles.x; x <= tiles.x + tiles.width; x++)
      if (get_weight(weights, x, z) > 0)
        return TRUE;
  return FALSE;
}

/* `across` and `up` run from 0 to 1 over the tile. */
static float blend(const KilnGrid *weights, int x, int z, float across, float up)
{
  return glm_lerp(glm_lerp(get_weight(weights, x, z), get_weight(weights, x + 1, z), across),
                  glm_lerp(get_weight(weights, x, z + 1), get_weight(weights, x + 1, z + 1), across), up);
}

static void paint_tiles(const KilnGrid *weights, KilnRect tiles, const KilnPaint *paint,
                        KilnTransaction *transaction)
{
  const KilnTerrainShape *shape = &paint->map->terrain->shape;
  int side = shape->is_tiled ? 1 : shape->texels_per_tile;
  KilnRect rect = {tiles.x * side, tiles.z * side, tiles.width * side, tiles.depth * side};
  g_auto(KilnFootprint) footprint = kiln_footprint_init(rect);
  for (int z = 0; z < rect.depth; z++) {
    for (int x = 0; x < rect.width; x++) {
      float weight =
          blend(weights, tiles.x + x / side, tiles.z + z / side, ((float)(x % side) + 0.5f) / (float)side,
                ((float)(z % side) + 0.5f) / (float)side);
      footprint.weights[z * rect.width + x] = shape->is_tiled ? roundf(weight) : weight;
    }
  }
  g_autoptr(KilnPaintStroke) stroke = kiln_paint_stroke_new(paint);
  kiln_paint_stroke_dab(stroke, transaction, &footprint, 1);
}

void kiln_grid_paint(const KilnGrid *weights, const char *ground, KilnTransaction *transaction,
                     KilnDocument *map)
{
  KilnRect tiles = {weights->rect.x, weights->rect.z, weights->rect.width - 1, weights->rect.depth - 1};
  if (tiles.width <= 0 || tiles.depth <= 0 || !has_weight(weights, tiles))
    return;
  KilnPaint paint = {map, KILN_PAINT_COVERS, kiln_map_ensure_layer(transaction, map, ground), .opacity = 1,
                     .masks.terrain = map->terrain};
  if (!map->terrain->shape.is_tiled)
    kiln_map_set_layer_hidden(transaction, map, paint.layer, FALSE);

  /* A chunk at a time, which bounds the memory and passes over those with nothing to paint. */
  KilnRect chunks = kiln_rect_to_cells(tiles, KILN_CHUNK_TILES);
  for (int z = chunks.z; z < chunks.z + chunks.depth; z++) {
    for (int x = chunks.x; x < chunks.x + chunks.width; x++) {
      KilnRect part = kiln_rect_intersect(
          tiles, (KilnRect){x * KILN_CHUNK_TILES, z * KILN_CHUNK_TILES, KILN_CHUNK_TILES, KILN_CHUNK_TILES});
      if (has_weight(weights, part))
        paint_tiles(weights, part, &paint, transaction);
    }
  }
}
