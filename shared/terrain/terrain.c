#include "shared/terrain/terrain.h"

KilnTerrain *kiln_terrain_new(KilnTerrainShape shape)
{
  static gint last_serial;
  KilnTerrain *terrain = g_new0(KilnTerrain, 1);
  terrain->shape = shape;
  terrain->serial = g_atomic_int_add(&last_serial, 1) + 1;
  terrain->heights = g_new0(guint16, (gsize)(shape.tiles_x + 1) * (shape.tiles_z + 1));
  if (shape.is_tiled)
    terrain->tiles = g_new0(KilnTile, (gsize)shape.tiles_x * shape.tiles_z);
  terrain->layers = g_array_new(FALSE, FALSE, sizeof(KilnLayer));
  terrain->chunks_x = (shape.tiles_x + KILN_CHUNK_TILES - 1) / KILN_CHUNK_TILES;
  terrain->chunks_z = (shape.tiles_z + KILN_CHUNK_TILES - 1) / KILN_CHUNK_TILES;
  terrain->chunks = g_new0(KilnChunk, (gsize)terrain->chunks_x * terrain->chunks_z);
  terrain->unsaved_pages = g_hash_table_new(NULL, NULL);
  terrain->dropped_ids = g_hash_table_new(NULL, NULL);
  terrain->flaws = kiln_problems_new();
  terrain->conflicts = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_bytes_unref);
  return terrain;
}

void kiln_terrain_free(KilnTerrain *terrain)
{
  if (terrain == NULL)
    return;
  for (int i = 0; i < terrain->chunks_x * terrain->chunks_z; i++)
    g_clear_pointer(&terrain->chunks[i].layers, g_array_unref);
  g_hash_table_unref(terrain->unsaved_pages);
  g_hash_table_unref(terrain->dropped_ids);
  kiln_problems_unref(terrain->flaws);
  g_hash_table_unref(terrain->conflicts);
  g_array_unref(terrain->layers);
  g_free(terrain->chunks);
  g_free(terrain->holes);
  g_free(terrain->tiles);
  g_free(terrain->heights);
  g_free(terrain);
}

int kiln_terrain_add_layer(KilnTerrain *terrain, KilnLayer layer)
{
  layer.type = g_intern_string(layer.type);
  layer.id = g_intern_string(layer.id);
  g_array_append_val(terrain->layers, layer);
  return (int)terrain->layers->len - 1;
}

int kiln_terrain_find_layer(const KilnTerrain *terrain, const char *type)
{
  int layer = (int)terrain->layers->len - 1;
  while (layer >= 0 && !g_str_equal(g_array_index(terrain->layers, KilnLayer, layer).type, type))
    layer--;
  return layer;
}

KilnRect kiln_terrain_plane_rect(const KilnTerrain *terrain, KilnPlane plane)
{
  const KilnTerrainShape *shape = &terrain->shape;
  if (plane == KILN_PLANE_HEIGHTS)
    return (KilnRect){0, 0, shape->tiles_x + 1, shape->tiles_z + 1};
  int density = plane < 0 ? 1 : shape->texels_per_tile;
  return (KilnRect){0, 0, shape->tiles_x * density, shape->tiles_z * density};
}

float kiln_terrain_get_spacing(const KilnTerrain *terrain, KilnPlane plane)
{
  return terrain->shape.tile_size / (float)(plane < 0 ? 1 : terrain->shape.texels_per_tile);
}

static int to_sample(float metres, float spacing, int count)
{
  return (int)fminf(fmaxf(floorf(metres / spacing), -1), (float)count);
}

KilnRect kiln_terrain_cover(const KilnTerrain *terrain, KilnPlane plane, float x, float z, float reach_x,
                            float reach_z)
{
  KilnRect all = kiln_terrain_plane_rect(terrain, plane);
  float spacing = kiln_terrain_get_spacing(terrain, plane);
  int west = to_sample(x - reach_x, spacing, all.width), east = to_sample(x + reach_x, spacing, all.width);
  int south = to_sample(z - reach_z, spacing, all.depth), north = to_sample(z + reach_z, spacing, all.depth);
  return kiln_rect_intersect(all, (KilnRect){west, south, east - west + 1, north - south + 1});
}

gsize kiln_plane_sample_size(KilnPlane plane)
{
  if (plane == KILN_PLANE_HEIGHTS)
    return sizeof(guint16);
  return plane == KILN_PLANE_TILES ? sizeof(KilnTile) : sizeof(guint8);
}

KilnRect kiln_rect_intersect(KilnRect a, KilnRect b)
{
  int x = MAX(a.x, b.x), z = MAX(a.z, b.z);
  int width = MIN(a.x + a.width, b.x + b.width) - x;
  int depth = MIN(a.z + a.depth, b.z + b.depth) - z;
  return width > 0 && depth > 0 ? (KilnRect){x, z, width, depth} : (KilnRect){0};
}

KilnRect kiln_rect_grow(KilnRect rect, int margin)
{
  return (KilnRect){rect.x - margin, rect.z - margin, rect.width + 2 * margin, rect.depth + 2 * margin};
}

KilnRect kiln_rect_to_cells(KilnRect rect, int side)
{
  if (rect.width == 0)
    return rect;
  int x = rect.x / side, z = rect.z / side;
  return (KilnRect){x, z, (rect.x + rect.width - 1) / side - x + 1, (rect.z + rect.depth - 1) / side - z + 1};
}

gpointer kiln_terrain_page_key(KilnPlane plane, int page_x, int page_z)
{
  /* The largest plane has 64 pages each way. */
  return GINT_TO_POINTER(((plane - KILN_PLANE_HOLES + 1) * 128 + page_z) * 128 + page_x);
}

void kiln_rect_copy(void *to, KilnRect to_rect, const void *from, KilnRect from_rect, KilnRect part,
                    gsize sample_size)
{
  for (int z = part.z; z < part.z + part.depth; z++) {
    gsize to_index = (gsize)(z - to_rect.z) * to_rect.width + (part.x - to_rect.x);
    gsize from_index = (gsize)(z - from_rect.z) * from_rect.width + (part.x - from_rect.x);
    memcpy((guint8 *)to + to_index * sample_size, (const guint8 *)from + from_index * sample_size,
           part.width * sample_size);
  }
}

gboolean kiln_terrain_has_hole_at(const KilnTerrain *terrain, double x, double z)
{
  double column = x / terrain->shape.tile_size, row = z / terrain->shape.tile_size;
  return column >= 0 && column < terrain->shape.tiles_x && row >= 0 && row < terrain->shape.tiles_z &&
         kiln_terrain_is_hole(terrain, (int)column, (int)row);
}

KilnRect kiln_terrain_chunk_tiles(const KilnTerrain *terrain, int chunk)
{
  KilnRect square = {chunk % terrain->chunks_x * KILN_CHUNK_TILES,
                     chunk / terrain->chunks_x * KILN_CHUNK_TILES, KILN_CHUNK_TILES, KILN_CHUNK_TILES};
  return kiln_rect_intersect(square, kiln_terrain_plane_rect(terrain, KILN_PLANE_TILES));
}

const guint8 *kiln_chunk_get_alpha(const KilnChunk *chunk, int layer)
{
  for (guint i = 0; chunk->layers != NULL && i < chunk->layers->len; i++)
    if (g_array_index(chunk->layers, KilnChunkLayer, i).layer == layer)
      return g_array_index(chunk->layers, KilnChunkLayer, i).alpha;
  return NULL;
}

static void chunk_layer_clear(gpointer data)
{
  g_free(((KilnChunkLayer *)data)->alpha);
}

GArray *kiln_chunk_layers_new(void)
{
  GArray *layers = g_array_new(FALSE, FALSE, sizeof(KilnChunkLayer));
  g_array_set_clear_func(layers, chunk_layer_clear);
  return layers;
}

guint kiln_chunk_layers_ensure(GArray *layers, int layer, gsize size)
{
  guint place = 0;
  while (place < layers->len && g_array_index(layers, KilnChunkLayer, place).layer < layer)
    place++;
  if (place == layers->len || g_array_index(layers, KilnChunkLayer, place).layer != layer) {
    KilnChunkLayer added = {layer, g_malloc0(size)};
    g_array_insert_val(layers, place, added);
  }
  return place;
}

gboolean kiln_alpha_is_blank(const guint8 *samples, gsize count)
{
  return samples[0] == 0 && memcmp(samples, samples + 1, count - 1) == 0;
}

/* A chunk holds a layer only while some of it shows there. */
static void write_chunk_alpha(KilnChunk *chunk, KilnRect chunk_rect, int layer, KilnRect rect,
                              const guint8 *samples)
{
  if (chunk->layers == NULL)
    chunk->layers = kiln_chunk_layers_new();
  gsize size = (gsize)chunk_rect.width * chunk_rect.depth;
  guint place = kiln_chunk_layers_ensure(chunk->layers, layer, size);

  guint8 *alpha = g_array_index(chunk->layers, KilnChunkLayer, place).alpha;
  kiln_rect_copy(alpha, chunk_rect, samples, rect, kiln_rect_intersect(rect, chunk_rect), 1);
  if (kiln_alpha_is_blank(alpha, size))
    g_array_remove_index(chunk->layers, place);
}

static void *get_flat_plane(const KilnTerrain *terrain, KilnPlane plane)
{
  if (plane == KILN_PLANE_HOLES)
    return terrain->holes;
  return plane == KILN_PLANE_HEIGHTS ? (void *)terrain->heights : (void *)terrain->tiles;
}

void kiln_terrain_read(const KilnTerrain *terrain, KilnPlane plane, KilnRect rect, void *samples)
{
  if (plane == KILN_PLANE_HOLES && terrain->holes == NULL) {
    memset(samples, 0, (gsize)rect.width * rect.depth);
    return;
  }
  if (plane < 0) {
    kiln_rect_copy(samples, rect, get_flat_plane(terrain, plane), kiln_terrain_plane_rect(terrain, plane),
                   rect, kiln_plane_sample_size(plane));
    return;
  }

  int side = KILN_CHUNK_TILES * terrain->shape.texels_per_tile;
  KilnRect chunks = kiln_rect_to_cells(rect, side);
  memset(samples, 0, (gsize)rect.width * rect.depth);
  for (int z = chunks.z; z < chunks.z + chunks.depth; z++) {
    for (int x = chunks.x; x < chunks.x + chunks.width; x++) {
      const guint8 *alpha = kiln_chunk_get_alpha(&terrain->chunks[z * terrain->chunks_x + x], plane);
      KilnRect chunk_rect = {x * side, z * side, side, side};
      if (alpha != NULL)
        kiln_rect_copy(samples, rect, alpha, chunk_rect, kiln_rect_intersect(rect, chunk_rect), 1);
    }
  }
}

static void measure_chunk(KilnTerrain *terrain, int chunk_x, int chunk_z)
{
  KilnChunk *chunk = &terrain->chunks[chunk_z * terrain->chunks_x + chunk_x];
  KilnRect all = kiln_terrain_plane_rect(terrain, KILN_PLANE_HEIGHTS);
  KilnRect own = {chunk_x * KILN_CHUNK_TILES, chunk_z * KILN_CHUNK_TILES, KILN_CHUNK_TILES + 1,
                  KILN_CHUNK_TILES + 1};
  own = kiln_rect_intersect(own, all);

  chunk->lowest = G_MAXUINT16;
  chunk->highest = 0;
  for (int z = own.z; z < own.z + own.depth; z++) {
    for (int x = own.x; x < own.x + own.width; x++) {
      chunk->lowest = MIN(chunk->lowest, terrain->heights[z * all.width + x]);
      chunk->highest = MAX(chunk->highest, terrain->heights[z * all.width + x]);
    }
  }
  chunk->shape_revision++;
  terrain->shape_revision++;
}

static void measure_all(KilnTerrain *terrain)
{
  guint16 lowest = G_MAXUINT16, highest = 0;
  for (int i = 0; i < terrain->chunks_x * terrain->chunks_z; i++) {
    lowest = MIN(lowest, terrain->chunks[i].lowest);
    highest = MAX(highest, terrain->chunks[i].highest);
  }
  terrain->lowest = lowest;
  terrain->highest = highest;
}

static void note_change(KilnTerrain *terrain, KilnPlane plane, KilnRect rect)
{
  KilnRect pages = kiln_rect_to_cells(rect, KILN_PAGE_SIDE);
  for (int z = pages.z; z < pages.z + pages.depth; z++)
    for (int x = pages.x; x < pages.x + pages.width; x++)
      g_hash_table_add(terrain->unsaved_pages, kiln_terrain_page_key(plane, x, z));

  /* Normals and blending reach two tiles into the neighbouring chunks. */
  KilnRect tiles = plane < 0 ? rect : kiln_rect_to_cells(rect, terrain->shape.texels_per_tile);
  tiles = kiln_rect_intersect(kiln_rect_grow(tiles, 2), kiln_terrain_plane_rect(terrain, KILN_PLANE_TILES));
  KilnRect chunks = kiln_rect_to_cells(tiles, KILN_CHUNK_TILES);
  for (int z = chunks.z; z < chunks.z + chunks.depth; z++) {
    for (int x = chunks.x; x < chunks.x + chunks.width; x++) {
      if (plane == KILN_PLANE_HEIGHTS || plane == KILN_PLANE_HOLES)
        measure_chunk(terrain, x, z);
      else
        terrain->chunks[z * terrain->chunks_x + x].paint_revision++;
    }
  }
  if (plane == KILN_PLANE_HEIGHTS)
    measure_all(terrain);
}

void kiln_terrain_write(KilnTerrain *terrain, KilnPlane plane, KilnRect rect, const void *samples)
{
  if (plane == KILN_PLANE_HOLES && terrain->holes == NULL)
    terrain->holes = g_malloc0((gsize)terrain->shape.tiles_x * terrain->shape.tiles_z);
  if (plane < 0) {
    kiln_rect_copy(get_flat_plane(terrain, plane), kiln_terrain_plane_rect(terrain, plane), samples, rect,
                   rect, kiln_plane_sample_size(plane));
  } else {
    int side = KILN_CHUNK_TILES * terrain->shape.texels_per_tile;
    KilnRect chunks = kiln_rect_to_cells(rect, side);
    for (int z = chunks.z; z < chunks.z + chunks.depth; z++)
      for (int x = chunks.x; x < chunks.x + chunks.width; x++)
        write_chunk_alpha(&terrain->chunks[z * terrain->chunks_x + x],
                          (KilnRect){x * side, z * side, side, side}, plane, rect, samples);
  }
  note_change(terrain, plane, rect);
}
