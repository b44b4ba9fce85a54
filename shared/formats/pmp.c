#include "shared/formats/pmp.h"

#include "shared/base/binary.h"
#include "shared/base/limits.h"
#include "shared/base/versions.h"

enum {
  UNITS_PER_METRE = 92,
  BLEND_TEXELS = 4,
  NO_TEXTURE = 0xFFFF
};

static KilnTerrain *terrain_new(int patches)
{
  return kiln_terrain_new((KilnTerrainShape){
      .tiles_x = patches * KILN_PMP_PATCH_TILES,
      .tiles_z = patches * KILN_PMP_PATCH_TILES,
      .tile_size = KILN_PMP_TILE_METRES,
      .height_step = 1.0 / UNITS_PER_METRE,
      .texels_per_tile = BLEND_TEXELS,
      .is_tiled = TRUE,
  });
}

/* The file lists tiles patch by patch. */
static KilnTile *get_tile(const KilnTerrain *terrain, int record)
{
  const int side = KILN_PMP_PATCH_TILES;
  int patches = terrain->shape.tiles_x / side, patch = record / (side * side);
  int x = patch % patches * side + record % side;
  int z = patch / patches * side + record / side % side;
  return &terrain->tiles[z * terrain->shape.tiles_x + x];
}

static void set_heights(KilnTerrain *terrain, const guint16 *heights)
{
  kiln_terrain_write(terrain, KILN_PLANE_HEIGHTS, kiln_terrain_plane_rect(terrain, KILN_PLANE_HEIGHTS),
                     heights);
  g_hash_table_remove_all(terrain->unsaved_pages);
}

KilnTerrain *kiln_pmp_new_flat(int patches, KilnLayer layer, gint32 priority, guint16 height)
{
  KilnTerrain *terrain = terrain_new(patches);
  int side = terrain->shape.tiles_x, n_vertices = (side + 1) * (side + 1);
  g_autofree guint16 *heights = g_new(guint16, n_vertices);
  for (int i = 0; i < n_vertices; i++)
    heights[i] = height;
  set_heights(terrain, heights);

  kiln_terrain_add_layer(terrain, layer);
  for (int i = 0; i < side * side; i++)
    terrain->tiles[i] = (KilnTile){0, NO_TEXTURE, priority};
  return terrain;
}

static gboolean read_body(const char *path, KilnReader *reader, KilnTerrain *terrain, GError **error)
{
  int side = terrain->shape.tiles_x, n_vertices = (side + 1) * (side + 1);
  g_autofree guint16 *heights = g_new(guint16, n_vertices);
  for (int i = 0; i < n_vertices; i++)
    heights[i] = kiln_read_u16(reader);
  set_heights(terrain, heights);

  guint32 n_textures = kiln_read_count(reader, sizeof(guint32));
  for (guint32 i = 0; i < MIN(n_textures, NO_TEXTURE); i++)
    kiln_terrain_add_layer(
        terrain, (KilnLayer){.type = kiln_read_string(reader), .origin.path = g_intern_string(path)});

  for (int record = 0; record < side * side; record++) {
    KilnTile *tile = get_tile(terrain, record);
    tile->layer = kiln_read_u16(reader);
    tile->unused = kiln_read_u16(reader);
    tile->priority = (gint32)kiln_read_u32(reader);
    if (reader->overrun)
      return kiln_fail(error, path, 0, _("the terrain is cut short"));
    if (tile->layer >= terrain->layers->len)
      return kiln_fail(error, path, 0, _("tile %d names a texture that is not listed"), record);
  }
  return TRUE;
}

KilnTerrain *kiln_pmp_decode(const char *path, GBytes *bytes, GError **error)
{
  KilnReader reader = kiln_reader_for_bytes(bytes);
  guint32 version = 0;
  if (!kiln_read_header(&reader, KILN_PMP_MAGIC, &version) || version != KILN_PMP_FORMAT) {
    if (version > KILN_PMP_FORMAT)
      kiln_fail(error, path, 0, _("made by a newer Kiln"));
    else
      kiln_fail(error, path, 0, _("not a version %d .pmp terrain"), KILN_PMP_FORMAT);
    return NULL;
  }

  guint32 patches = kiln_read_u32(&reader);
  if (patches == 0 || patches > KILN_MAX_MAP_TILES / KILN_PMP_PATCH_TILES) {
    kiln_fail(error, path, 0, _("a map has from 1 to %d tiles each way"), KILN_MAX_MAP_TILES);
    return NULL;
  }
  guint64 side = (guint64)patches * KILN_PMP_PATCH_TILES;
  if (reader.size < side * side * sizeof(KilnTile)) {
    kiln_fail(error, path, 0, _("the terrain is cut short"));
    return NULL;
  }
  g_autoptr(KilnTerrain) terrain = terrain_new((int)patches);
  return read_body(path, &reader, terrain, error) ? g_steal_pointer(&terrain) : NULL;
}

GBytes *kiln_pmp_encode(const KilnTerrain *terrain)
{
  int side = terrain->shape.tiles_x;
  GByteArray *file = kiln_write_header(KILN_PMP_MAGIC, KILN_PMP_FORMAT);
  kiln_write_u32(file, side / KILN_PMP_PATCH_TILES);
  for (int i = 0; i < (side + 1) * (side + 1); i++)
    kiln_write_u16(file, terrain->heights[i]);

  /* Textures are listed in order of first use, and unused ones not at all. `places` counts from 1. */
  g_autofree guint16 *places = g_new0(guint16, terrain->layers->len);
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  for (int record = 0; record < side * side; record++) {
    guint16 layer = get_tile(terrain, record)->layer;
    if (places[layer] == 0) {
      g_ptr_array_add(names, (gpointer)g_array_index(terrain->layers, KilnLayer, layer).type);
      places[layer] = (guint16)names->len;
    }
  }
  kiln_write_u32(file, names->len);
  for (guint i = 0; i < names->len; i++)
    kiln_write_string(file, names->pdata[i]);

  for (int record = 0; record < side * side; record++) {
    const KilnTile *tile = get_tile(terrain, record);
    kiln_write_u16(file, places[tile->layer] - 1);
    kiln_write_u16(file, tile->unused);
    kiln_write_u32(file, (guint32)tile->priority);
  }
  return kiln_write_finish(file);
}
