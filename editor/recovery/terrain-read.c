#include "editor/recovery/terrain-records.h"

#include "shared/base/limits.h"
#include "shared/formats/pmp.h"

void kiln_terrain_records_clear(KilnTerrainRecords *records)
{
  g_clear_pointer(&records->reliefs, g_hash_table_unref);
  g_clear_pointer(&records->paints, g_hash_table_unref);
  *records = (KilnTerrainRecords){0};
}

void kiln_terrain_records_add(KilnTerrainRecords *records, KilnJournalKind kind, KilnReader payload)
{
  if (kind == KILN_JOURNAL_TERRAIN) {
    kiln_terrain_records_clear(records);
    records->terrain = payload;
    records->reliefs = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    records->paints = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  } else if (kind == KILN_JOURNAL_LAYERS) {
    records->layers = payload;
  } else if (kind == KILN_JOURNAL_UNSAVED) {
    records->unsaved = payload;
  } else if (kind == KILN_JOURNAL_CONFLICTS) {
    records->conflicts = payload;
  } else if (records->reliefs != NULL) {
    guint32 chunk = kiln_read_u32(&payload);
    g_hash_table_replace(kind == KILN_JOURNAL_RELIEF ? records->reliefs : records->paints,
                         GUINT_TO_POINTER(chunk), g_memdup2(&payload, sizeof payload));
  }
}

static double read_double(KilnReader *reader)
{
  double value = 0;
  const guint8 *bytes = kiln_read_span(reader, sizeof value);
  if (bytes != NULL)
    memcpy(&value, bytes, sizeof value);
  return value;
}

static gboolean read_shape(KilnReader *reader, KilnTerrainShape *shape)
{
  guint32 tiles_x = kiln_read_u32(reader), tiles_z = kiln_read_u32(reader);
  guint32 texels = kiln_read_u32(reader), is_tiled = kiln_read_u32(reader);
  double tile_size = read_double(reader), min_height = read_double(reader), step = read_double(reader);
  gboolean fits_pmp = tiles_x == tiles_z && tiles_x % KILN_PMP_PATCH_TILES == 0;
  if (reader->overrun || MIN(tiles_x, tiles_z) == 0 || MAX(tiles_x, tiles_z) > KILN_MAX_MAP_TILES ||
      texels == 0 || texels > KILN_MAX_TEXELS_PER_TILE || (is_tiled && !fits_pmp) ||
      !(tile_size > 0 && step > 0 && tile_size + step + fabs(min_height) < KILN_MAX_COORDINATE))
    return FALSE;
  *shape = (KilnTerrainShape){(int)tiles_x, (int)tiles_z, (float)tile_size, min_height,
                              step,         (int)texels,  is_tiled != 0};
  return TRUE;
}

static void read_flaws(KilnReader reader, KilnTerrain *terrain)
{
  while (kiln_reader_count_left(&reader) > 0) {
    KilnOrigin origin = {kiln_read_string(&reader)};
    origin.line = (int)kiln_read_u32(&reader);
    kiln_problems_add(terrain->flaws, KILN_SEVERITY_ERROR, origin, "%s", kiln_read_string(&reader));
  }
}

/* Fills `numbers` with each id's layer. */
static gboolean read_layers(KilnReader reader, const char *path, KilnTerrain *terrain, GHashTable *numbers)
{
  while (kiln_reader_count_left(&reader) > 0 && terrain->layers->len < G_MAXUINT16) {
    KilnLayer layer = {.type = kiln_read_string(&reader), .origin.path = path};
    const char *id = kiln_read_string(&reader);
    layer.id = *id != '\0' || !terrain->shape.is_tiled ? id : NULL;
    layer.origin.line = (int)kiln_read_u32(&reader);
    layer.is_hidden = kiln_read_u32(&reader) != 0;
    g_hash_table_insert(numbers, (gpointer)id, GINT_TO_POINTER(kiln_terrain_add_layer(terrain, layer)));
  }
  return !reader.overrun && terrain->layers->len > 0;
}

static gboolean copy_samples(KilnReader *reader, const KilnTerrain *terrain, KilnPlane plane, KilnRect rect,
                             void *whole)
{
  gsize sample_size = kiln_plane_sample_size(plane);
  const guint8 *samples = kiln_read_span(reader, sample_size * rect.width * rect.depth);
  if (samples != NULL)
    kiln_rect_copy(whole, kiln_terrain_plane_rect(terrain, plane), samples, rect, rect, sample_size);
  return samples != NULL;
}

static KilnReader find_chunk(GHashTable *payloads, int chunk)
{
  const KilnReader *payload = g_hash_table_lookup(payloads, GINT_TO_POINTER(chunk));
  return payload != NULL ? *payload : (KilnReader){.overrun = TRUE};
}

static gboolean read_relief(const KilnTerrainRecords *records, KilnTerrain *terrain)
{
  KilnRect vertices = kiln_terrain_plane_rect(terrain, KILN_PLANE_HEIGHTS);
  KilnRect all = kiln_terrain_plane_rect(terrain, KILN_PLANE_HOLES);
  g_autofree guint16 *heights = g_new(guint16, (gsize)vertices.width * vertices.depth);
  g_autofree guint8 *holes = g_malloc((gsize)all.width * all.depth);
  for (int chunk = 0; chunk < terrain->chunks_x * terrain->chunks_z; chunk++) {
    KilnReader reader = find_chunk(records->reliefs, chunk);
    KilnRect tiles = kiln_terrain_chunk_tiles(terrain, chunk);
    KilnRect corners = {tiles.x, tiles.z, tiles.width + 1, tiles.depth + 1};
    if (!copy_samples(&reader, terrain, KILN_PLANE_HEIGHTS, corners, heights) ||
        !copy_samples(&reader, terrain, KILN_PLANE_HOLES, tiles, holes))
      return FALSE;
  }
  kiln_terrain_write(terrain, KILN_PLANE_HEIGHTS, vertices, heights);
  if (!kiln_alpha_is_blank(holes, (gsize)all.width * all.depth))
    kiln_terrain_write(terrain, KILN_PLANE_HOLES, all, holes);
  return TRUE;
}

static gboolean read_tiles(const KilnTerrainRecords *records, KilnTerrain *terrain)
{
  KilnRect all = kiln_terrain_plane_rect(terrain, KILN_PLANE_TILES);
  g_autofree KilnTile *tiles = g_new0(KilnTile, (gsize)all.width * all.depth);
  for (int chunk = 0; chunk < terrain->chunks_x * terrain->chunks_z; chunk++) {
    KilnReader reader = find_chunk(records->paints, chunk);
    if (!copy_samples(&reader, terrain, KILN_PLANE_TILES, kiln_terrain_chunk_tiles(terrain, chunk), tiles))
      return FALSE;
  }
  for (int i = 0; i < all.width * all.depth; i++)
    if (tiles[i].layer >= terrain->layers->len)
      return FALSE;
  kiln_terrain_write(terrain, KILN_PLANE_TILES, all, tiles);
  return TRUE;
}

static gboolean read_alphas(const KilnTerrainRecords *records, KilnTerrain *terrain, GHashTable *numbers)
{
  int side = KILN_CHUNK_TILES * terrain->shape.texels_per_tile;
  for (int chunk = 0; chunk < terrain->chunks_x * terrain->chunks_z; chunk++) {
    KilnReader reader = find_chunk(records->paints, chunk);
    KilnRect square = {chunk % terrain->chunks_x * side, chunk / terrain->chunks_x * side, side, side};
    while (kiln_reader_count_left(&reader) > 0) {
      int layer = GPOINTER_TO_INT(g_hash_table_lookup(numbers, kiln_read_string(&reader)));
      const guint8 *alpha = kiln_read_span(&reader, (gsize)side * side);
      if (layer == 0 || alpha == NULL)
        return FALSE;
      kiln_terrain_write(terrain, layer, square, alpha);
    }
    if (reader.overrun)
      return FALSE;
  }
  return TRUE;
}

static gboolean read_unsaved(KilnReader reader, KilnTerrain *terrain)
{
  g_hash_table_remove_all(terrain->unsaved_pages);
  for (guint32 n_left = kiln_read_count(&reader, sizeof(guint32)); n_left > 0; n_left--)
    g_hash_table_add(terrain->unsaved_pages, GUINT_TO_POINTER(kiln_read_u32(&reader)));
  while (kiln_reader_count_left(&reader) > 0)
    g_hash_table_add(terrain->dropped_ids, (gpointer)kiln_read_string(&reader));
  return !reader.overrun;
}

static gboolean read_conflicts(KilnReader reader, KilnTerrain *terrain)
{
  while (kiln_reader_count_left(&reader) > 0) {
    const char *name = kiln_read_string(&reader);
    guint32 size = kiln_read_count(&reader, 1);
    g_hash_table_replace(terrain->conflicts, (gpointer)name,
                         g_bytes_new(kiln_read_span(&reader, size), size));
  }
  return !reader.overrun;
}

KilnTerrain *kiln_terrain_records_build(const KilnTerrainRecords *records, const char *path)
{
  KilnReader header = records->terrain;
  KilnTerrainShape shape;
  if (!read_shape(&header, &shape))
    return NULL;
  KilnRect chunks = kiln_rect_to_cells((KilnRect){0, 0, shape.tiles_x, shape.tiles_z}, KILN_CHUNK_TILES);
  if (g_hash_table_size(records->reliefs) != (guint)(chunks.width * chunks.depth))
    return NULL;

  g_autoptr(KilnTerrain) terrain = kiln_terrain_new(shape);
  g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
  read_flaws(header, terrain);
  gboolean is_whole =
      read_layers(records->layers, path, terrain, numbers) && read_relief(records, terrain) &&
      (shape.is_tiled ? read_tiles(records, terrain) : read_alphas(records, terrain, numbers)) &&
      read_unsaved(records->unsaved, terrain) && read_conflicts(records->conflicts, terrain);
  return is_whole ? g_steal_pointer(&terrain) : NULL;
}
