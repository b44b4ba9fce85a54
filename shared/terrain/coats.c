#include "shared/terrain/coats.h"

#include "shared/terrain/blend.h"

/* An alpha this near to either end is not worth drawing a tile twice for. */
enum {
  UNSEEN_ALPHA = 2
};

static void coat_clear(gpointer coat)
{
  g_free(((KilnCoat *)coat)->alpha);
}

static guint8 *dup_one_texel_a_tile(const guint8 *alpha, int side, int texels)
{
  int tiles = side / texels;
  guint8 *means = g_malloc((gsize)tiles * tiles);
  for (int tile = 0; tile < tiles * tiles; tile++) {
    const guint8 *corner = alpha + (gsize)(tile / tiles * side + tile % tiles) * texels;
    int sum = 0;
    for (int z = 0; z < texels; z++)
      for (int x = 0; x < texels; x++)
        sum += corner[z * side + x];
    means[tile] = (guint8)(sum / (texels * texels));
  }
  return means;
}

/* Of all the texels that filtering reads on the tile. */
static KilnCoverage measure_tile(const KilnCoats *coats, const guint8 *alpha, int tile)
{
  int first = (int)(coats->inset - 0.5f), last = 2 * coats->texels;
  const guint8 *corner =
      alpha + (gsize)(tile / KILN_CHUNK_TILES * coats->side + tile % KILN_CHUNK_TILES) * coats->texels;
  guint8 least = G_MAXUINT8, most = 0;
  for (int z = first; z <= last; z++) {
    for (int x = first; x <= last; x++) {
      least = MIN(least, corner[z * coats->side + x]);
      most = MAX(most, corner[z * coats->side + x]);
    }
  }
  if (most <= UNSEEN_ALPHA)
    return KILN_COAT_ABSENT;
  return least >= G_MAXUINT8 - UNSEEN_ALPHA ? KILN_COAT_OPAQUE : KILN_COAT_BLENDED;
}

/* Takes `alpha`. */
static void add_coat(KilnCoats *coats, int layer, guint8 *alpha)
{
  KilnCoat coat = {layer, alpha};
  gboolean is_uniform = TRUE;
  for (int tile = 0; tile < KILN_TILES_PER_CHUNK; tile++) {
    coat.tiles[tile] = measure_tile(coats, alpha, tile);
    is_uniform &= coat.tiles[tile] == coat.tiles[0] && coat.tiles[tile] != KILN_COAT_BLENDED;
  }
  if (is_uniform)
    g_clear_pointer(&coat.alpha, g_free);
  if (!is_uniform || coat.tiles[0] == KILN_COAT_OPAQUE)
    g_array_append_val(coats->coats, coat);
}

static void hide_what_is_covered(KilnCoats *coats)
{
  for (int tile = 0; tile < KILN_TILES_PER_CHUNK; tile++) {
    gboolean is_covered = FALSE;
    for (guint i = coats->coats->len; i > 0; i--) {
      guint8 *coverage = &g_array_index(coats->coats, KilnCoat, i - 1).tiles[tile];
      if (is_covered)
        *coverage = KILN_COAT_ABSENT;
      is_covered |= *coverage == KILN_COAT_OPAQUE;
      coats->paints[tile] = coats->paints[tile] * 3 + *coverage;
    }
  }
}

KilnCoats *kiln_coats_new(const KilnTerrain *terrain, int chunk, gboolean is_coarse, int lone_layer)
{
  int texels = terrain->shape.texels_per_tile, side = kiln_terrain_blend_side(terrain);
  KilnCoats *coats = g_new0(KilnCoats, 1);
  coats->coats = g_array_new(FALSE, FALSE, sizeof(KilnCoat));
  g_array_set_clear_func(coats->coats, coat_clear);
  coats->texels = is_coarse ? 1 : texels;
  coats->side = side / texels * coats->texels;
  coats->inset = (float)coats->texels + (terrain->shape.is_tiled && !is_coarse ? 0.5f : 0);

  g_autoptr(GArray) layers = kiln_terrain_blend_chunk(terrain, chunk, lone_layer);
  for (guint i = 0; i < layers->len; i++) {
    KilnChunkLayer *layer = &g_array_index(layers, KilnChunkLayer, i);
    add_coat(coats, layer->layer,
             is_coarse ? dup_one_texel_a_tile(layer->alpha, side, texels) : g_steal_pointer(&layer->alpha));
  }
  hide_what_is_covered(coats);
  return coats;
}

void kiln_coats_free(KilnCoats *coats)
{
  if (coats == NULL)
    return;
  g_array_unref(coats->coats);
  g_free(coats);
}

static KilnCoverage measure_cell(const KilnCoat *coat, KilnTerrainCell cell)
{
  KilnCoverage first = coat->tiles[cell.z * KILN_CHUNK_TILES + cell.x];
  for (int z = cell.z; z < cell.z + cell.side; z++)
    for (int x = cell.x; x < cell.x + cell.side; x++)
      if (coat->tiles[z * KILN_CHUNK_TILES + x] != first)
        return KILN_COAT_BLENDED;
  return first;
}

void kiln_coats_cover_cell(const KilnCoats *coats, KilnTerrainCell cell, guint8 *coverages)
{
  gboolean has_base = FALSE;
  for (guint i = 0; i < coats->coats->len; i++) {
    coverages[i] = measure_cell(&g_array_index(coats->coats, KilnCoat, i), cell);
    if (coverages[i] != KILN_COAT_ABSENT && !has_base) {
      coverages[i] = KILN_COAT_OPAQUE;
      has_base = TRUE;
    }
  }
}

static float get_share(const KilnCoats *coats, int layer, int texel)
{
  float uncovered = 1;
  for (guint i = coats->coats->len; i > 0; i--) {
    const KilnCoat *coat = &g_array_index(coats->coats, KilnCoat, i - 1);
    float alpha = coat->alpha != NULL ? (float)coat->alpha[texel] / G_MAXUINT8 : 1;
    if (coat->layer <= layer)
      return coat->layer == layer ? alpha * uncovered : 0;
    uncovered *= 1 - alpha;
  }
  return 0;
}

float kiln_coats_get_share(const KilnCoats *coats, int layer, float x, float z)
{
  int column = (int)(coats->inset + x * (float)coats->texels),
      row = (int)(coats->inset + z * (float)coats->texels);
  return get_share(coats, layer, row * coats->side + column);
}

guint8 *kiln_coats_dup_shares(const KilnCoats *coats, int layer)
{
  guint8 *shares = g_malloc((gsize)coats->side * coats->side);
  for (int texel = 0; texel < coats->side * coats->side; texel++)
    shares[texel] = (guint8)(G_MAXUINT8 * get_share(coats, layer, texel));
  return shares;
}
