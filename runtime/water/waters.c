#include "runtime/water/waters-private.h"
#include "shared/terrain/surface.h"

enum {
  BLOCK_SIDE = KILN_CHUNK_TILES
};

KilnWaters *kiln_waters_new(const KilnTerrain *terrain, double sea_level)
{
  KilnWaters *waters = g_new0(KilnWaters, 1);
  waters->terrain = terrain;
  waters->sea_level = sea_level;
  waters->sources = g_array_new(FALSE, FALSE, sizeof(KilnWaterSource));
  waters->is_stale = TRUE;
  waters->blocks_x = terrain->shape.tiles_x / BLOCK_SIDE + 1;
  waters->blocks_z = terrain->shape.tiles_z / BLOCK_SIDE + 1;
  waters->blocks = g_new0(KilnWaterVertex *, (gsize)waters->blocks_x * waters->blocks_z);
  waters->chunk_tops = g_new(float, (gsize)terrain->chunks_x * terrain->chunks_z);
  waters->faults = g_hash_table_new(NULL, NULL);
  return waters;
}

static void free_blocks(KilnWaters *waters)
{
  for (int i = 0; i < waters->blocks_x * waters->blocks_z; i++)
    g_clear_pointer(&waters->blocks[i], g_free);
}

void kiln_waters_free(KilnWaters *waters)
{
  if (waters == NULL)
    return;
  free_blocks(waters);
  g_free(waters->blocks);
  g_free(waters->chunk_tops);
  g_hash_table_unref(waters->faults);
  g_array_unref(waters->sources);
  g_free(waters);
}

/* Rivers come first, since they hold lakes back. */
static int compare_sources(gconstpointer first, gconstpointer second)
{
  const KilnWaterSource *a = first, *b = second;
  if (a->is_river != b->is_river)
    return a->is_river ? -1 : 1;
  return (a->id > b->id) - (a->id < b->id);
}

gboolean kiln_waters_put(KilnWaters *waters, const KilnWaterSource *source)
{
  GArray *sources = waters->sources;
  guint place = 0;
  while (place < sources->len && compare_sources(&g_array_index(sources, KilnWaterSource, place), source) < 0)
    place++;

  KilnWaterSource *old = place < sources->len ? &g_array_index(sources, KilnWaterSource, place) : NULL;
  if (old == NULL || compare_sources(old, source) != 0)
    g_array_insert_vals(sources, place, source, 1);
  else if (memcmp((const char *)old, (const char *)source, sizeof *old) != 0)
    *old = *source;
  else
    return FALSE;
  waters->is_stale = TRUE;
  return TRUE;
}

gboolean kiln_waters_remove(KilnWaters *waters, guint32 id, gboolean is_river)
{
  for (guint i = 0; i < waters->sources->len; i++) {
    const KilnWaterSource *source = &g_array_index(waters->sources, KilnWaterSource, i);
    if (source->id == id && source->is_river == is_river) {
      g_array_remove_index(waters->sources, i);
      waters->is_stale = TRUE;
      return TRUE;
    }
  }
  return FALSE;
}

void kiln_waters_set_sources(KilnWaters *waters, const GArray *sources)
{
  waters->is_stale |= waters->sources->len > 0 || sources->len > 0;
  g_array_append_vals(g_array_set_size(waters->sources, 0), sources->data, sources->len);
  g_array_sort(waters->sources, compare_sources);
}

void kiln_waters_set_sea_level(KilnWaters *waters, double sea_level)
{
  waters->is_stale |= waters->sea_level != sea_level;
  waters->sea_level = sea_level;
}

void kiln_waters_note_sculpting(KilnWaters *waters)
{
  waters->is_stale |= waters->sources->len > 0;
}

static KilnWaterVertex **find_block(const KilnWaters *waters, int x, int z)
{
  return &waters->blocks[z / BLOCK_SIDE * waters->blocks_x + x / BLOCK_SIDE];
}

static int get_place_in_block(int x, int z)
{
  return z % BLOCK_SIDE * BLOCK_SIDE + x % BLOCK_SIDE;
}

KilnWaterVertex *kiln_waters_ensure_vertex(KilnWaters *waters, int x, int z)
{
  KilnWaterVertex **block = find_block(waters, x, z);
  if (*block == NULL)
    *block = g_new0(KilnWaterVertex, (gsize)BLOCK_SIDE * BLOCK_SIDE);
  return *block + get_place_in_block(x, z);
}

static const KilnWaterVertex *find_vertex(const KilnWaters *waters, int x, int z)
{
  const KilnTerrainShape *shape = &waters->terrain->shape;
  if (x < 0 || z < 0 || x > shape->tiles_x || z > shape->tiles_z)
    return NULL;
  const KilnWaterVertex *block = *find_block(waters, x, z);
  const KilnWaterVertex *vertex = block != NULL ? block + get_place_in_block(x, z) : NULL;
  return vertex != NULL && vertex->source != NULL ? vertex : NULL;
}

/* A tile is covered only if its south-west corner is, which lies in the chunk's own block. */
static float find_chunk_top(const KilnWaters *waters, int chunk)
{
  int west = chunk % waters->terrain->chunks_x * BLOCK_SIDE,
      south = chunk / waters->terrain->chunks_x * BLOCK_SIDE;
  float top = -INFINITY;
  if (*find_block(waters, west, south) == NULL)
    return top;
  for (int z = south; z <= south + BLOCK_SIDE; z++) {
    for (int x = west; x <= west + BLOCK_SIDE; x++) {
      const KilnWaterVertex *vertex = find_vertex(waters, x, z);
      if (vertex != NULL)
        top = fmaxf(top, vertex->level);
    }
  }
  return top;
}

static void settle(KilnWaters *waters)
{
  if (!waters->is_stale)
    return;
  waters->is_stale = FALSE;
  waters->revision++;
  free_blocks(waters);
  g_hash_table_remove_all(waters->faults);
  for (guint i = 0; i < waters->sources->len; i++) {
    const KilnWaterSource *source = &g_array_index(waters->sources, KilnWaterSource, i);
    const char *fault =
        source->is_river ? kiln_waters_run_river(waters, source) : kiln_waters_fill_lake(waters, source);
    if (fault != NULL)
      g_hash_table_insert(waters->faults, GUINT_TO_POINTER(source->id), (gpointer)fault);
  }
  for (int i = 0; i < waters->terrain->chunks_x * waters->terrain->chunks_z; i++)
    waters->chunk_tops[i] = find_chunk_top(waters, i);
}

guint kiln_waters_get_revision(KilnWaters *waters)
{
  settle(waters);
  return waters->revision;
}

double kiln_waters_get_sea_level(const KilnWaters *waters)
{
  return waters->sea_level;
}

const KilnWaterVertex *kiln_waters_get_vertex(KilnWaters *waters, int x, int z)
{
  settle(waters);
  return find_vertex(waters, x, z);
}

gboolean kiln_waters_cover_tile(KilnWaters *waters, int x, int z)
{
  if (waters->sources->len == 0)
    return FALSE;
  settle(waters);
  return find_vertex(waters, x, z) != NULL && find_vertex(waters, x + 1, z) != NULL &&
         find_vertex(waters, x, z + 1) != NULL && find_vertex(waters, x + 1, z + 1) != NULL;
}

double kiln_waters_get_level(KilnWaters *waters, double x, double z)
{
  const KilnTerrainShape *shape = &waters->terrain->shape;
  double grid_x = fmin(fmax(x / shape->tile_size, 0), shape->tiles_x);
  double grid_z = fmin(fmax(z / shape->tile_size, 0), shape->tiles_z);
  int tile_x = MIN((int)grid_x, shape->tiles_x - 1), tile_z = MIN((int)grid_z, shape->tiles_z - 1);
  if (!kiln_waters_cover_tile(waters, tile_x, tile_z))
    return waters->sea_level;

  double rows[2];
  for (int row = 0; row < 2; row++) {
    double west = kiln_waters_ensure_vertex(waters, tile_x, tile_z + row)->level;
    double east = kiln_waters_ensure_vertex(waters, tile_x + 1, tile_z + row)->level;
    rows[row] = west + (east - west) * (grid_x - tile_x);
  }
  return fmax(rows[0] + (rows[1] - rows[0]) * (grid_z - tile_z), waters->sea_level);
}

double kiln_waters_get_depth(KilnWaters *waters, double x, double z)
{
  return fmax(kiln_waters_get_level(waters, x, z) - kiln_terrain_height_at(waters->terrain, x, z), 0);
}

float kiln_waters_get_chunk_top(KilnWaters *waters, int chunk)
{
  settle(waters);
  return waters->chunk_tops[chunk];
}

const char *kiln_waters_find_fault(KilnWaters *waters, guint32 id)
{
  settle(waters);
  return g_hash_table_lookup(waters->faults, GUINT_TO_POINTER(id));
}
