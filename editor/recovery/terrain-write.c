#include "editor/recovery/terrain-records.h"

static void write_double(GByteArray *payload, double value)
{
  g_byte_array_append(payload, (const guint8 *)&value, sizeof value);
}

static void write_shape(KilnRecordWriter *writer, const char *path, const KilnTerrain *terrain)
{
  const KilnTerrainShape *shape = &terrain->shape;
  GByteArray *payload = kiln_journal_begin_record(writer, KILN_JOURNAL_TERRAIN, path);
  kiln_write_u32(payload, shape->tiles_x);
  kiln_write_u32(payload, shape->tiles_z);
  kiln_write_u32(payload, shape->texels_per_tile);
  kiln_write_u32(payload, shape->is_tiled);
  write_double(payload, shape->tile_size);
  write_double(payload, shape->min_height);
  write_double(payload, shape->height_step);

  g_autoptr(GArray) flaws = kiln_problems_dup_list(terrain->flaws);
  for (guint i = 0; i < flaws->len; i++) {
    const KilnProblem *flaw = &g_array_index(flaws, KilnProblem, i);
    kiln_write_string(payload, flaw->origin.path != NULL ? flaw->origin.path : path);
    kiln_write_u32(payload, flaw->origin.line);
    kiln_write_string(payload, flaw->text);
  }
  kiln_journal_end_record(writer, NULL);
}

static void write_layers(KilnRecordWriter *writer, const char *path, const KilnTerrain *terrain,
                         guint64 *last)
{
  GByteArray *payload = kiln_journal_begin_record(writer, KILN_JOURNAL_LAYERS, path);
  for (int i = 0; i < (int)terrain->layers->len; i++) {
    const KilnLayer *layer = kiln_terrain_get_layer(terrain, i);
    kiln_write_string(payload, layer->type);
    kiln_write_string(payload, layer->id != NULL ? layer->id : "");
    kiln_write_u32(payload, layer->origin.line);
    kiln_write_u32(payload, layer->is_hidden);
  }
  kiln_journal_end_record(writer, last);
}

static void write_unsaved(KilnRecordWriter *writer, const char *path, const KilnTerrain *terrain,
                          guint64 *last)
{
  GByteArray *payload = kiln_journal_begin_record(writer, KILN_JOURNAL_UNSAVED, path);
  GHashTableIter iter;
  gpointer key;
  kiln_write_u32(payload, g_hash_table_size(terrain->unsaved_pages));
  for (g_hash_table_iter_init(&iter, terrain->unsaved_pages); g_hash_table_iter_next(&iter, &key, NULL);)
    kiln_write_u32(payload, GPOINTER_TO_UINT(key));
  for (g_hash_table_iter_init(&iter, terrain->dropped_ids); g_hash_table_iter_next(&iter, &key, NULL);)
    kiln_write_string(payload, key);
  kiln_journal_end_record(writer, last);
}

static void write_conflicts(KilnRecordWriter *writer, const char *path, const KilnTerrain *terrain,
                            guint64 *last)
{
  GByteArray *payload = kiln_journal_begin_record(writer, KILN_JOURNAL_CONFLICTS, path);
  GHashTableIter iter;
  gpointer name, sides;
  for (g_hash_table_iter_init(&iter, terrain->conflicts); g_hash_table_iter_next(&iter, &name, &sides);) {
    kiln_write_string(payload, name);
    kiln_write_u32(payload, g_bytes_get_size(sides));
    g_byte_array_append(payload, g_bytes_get_data(sides, NULL), g_bytes_get_size(sides));
  }
  kiln_journal_end_record(writer, last);
}

static void write_samples(GByteArray *payload, const KilnTerrain *terrain, KilnPlane plane, KilnRect rect)
{
  guint start = payload->len;
  g_byte_array_set_size(payload, start + (guint)(kiln_plane_sample_size(plane) * rect.width * rect.depth));
  kiln_terrain_read(terrain, plane, rect, payload->data + start);
}

static void write_relief(KilnRecordWriter *writer, const char *path, const KilnTerrain *terrain, int chunk,
                         guint64 *last)
{
  GByteArray *payload = kiln_journal_begin_record(writer, KILN_JOURNAL_RELIEF, path);
  KilnRect tiles = kiln_terrain_chunk_tiles(terrain, chunk);
  kiln_write_u32(payload, chunk);
  write_samples(payload, terrain, KILN_PLANE_HEIGHTS,
                (KilnRect){tiles.x, tiles.z, tiles.width + 1, tiles.depth + 1});
  write_samples(payload, terrain, KILN_PLANE_HOLES, tiles);
  kiln_journal_end_record(writer, last);
}

static void write_paint(KilnRecordWriter *writer, const char *path, const KilnTerrain *terrain, int chunk,
                        guint64 *last)
{
  GByteArray *payload = kiln_journal_begin_record(writer, KILN_JOURNAL_PAINT, path);
  const GArray *held = terrain->shape.is_tiled ? NULL : terrain->chunks[chunk].layers;
  guint side = KILN_CHUNK_TILES * terrain->shape.texels_per_tile;
  kiln_write_u32(payload, chunk);
  if (terrain->shape.is_tiled)
    write_samples(payload, terrain, KILN_PLANE_TILES, kiln_terrain_chunk_tiles(terrain, chunk));
  for (guint i = 0; held != NULL && i < held->len; i++) {
    const KilnChunkLayer *layer = &g_array_index(held, KilnChunkLayer, i);
    kiln_write_string(payload, kiln_terrain_get_layer(terrain, layer->layer)->id);
    g_byte_array_append(payload, layer->alpha, side * side);
  }
  kiln_journal_end_record(writer, last);
}

void kiln_journal_write_terrain(KilnRecordWriter *writer, const char *path, const KilnTerrain *terrain,
                                KilnTerrainMirror *mirror)
{
  int n_chunks = terrain->chunks_x * terrain->chunks_z;
  gboolean is_new = mirror->serial != terrain->serial;
  if (is_new) {
    g_free(mirror->chunks);
    *mirror = (KilnTerrainMirror){terrain->serial, g_new0(KilnChunkMirror, n_chunks)};
    write_shape(writer, path, terrain);
  }
  write_layers(writer, path, terrain, &mirror->layers_checksum);
  write_unsaved(writer, path, terrain, &mirror->unsaved_checksum);
  write_conflicts(writer, path, terrain, &mirror->conflicts_checksum);

  for (int i = 0; i < n_chunks; i++) {
    const KilnChunk *chunk = &terrain->chunks[i];
    KilnChunkMirror *held = &mirror->chunks[i];
    if (is_new || held->shape_revision != chunk->shape_revision)
      write_relief(writer, path, terrain, i, &held->relief_checksum);
    if (is_new || held->paint_revision != chunk->paint_revision)
      write_paint(writer, path, terrain, i, &held->paint_checksum);
    held->shape_revision = chunk->shape_revision;
    held->paint_revision = chunk->paint_revision;
  }
}
