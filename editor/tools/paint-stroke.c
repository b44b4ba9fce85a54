#include "editor/tools/paint-stroke.h"

#include "editor/tools/paint-tiles.h"

/* Paint is worked in squares of this many texels each way. None straddles two chunks. */
enum {
  SIDE = KILN_CHUNK_TILES,
  TEXELS = SIDE * SIDE
};

/* The alpha maps are worked out from how they were and how far the stroke has got, so rounding never adds up.
 */
typedef struct {
  KilnRect rect;
  int count;
  GArray *earlier; /* KilnChunkLayer: those that the stroke may change. NULL where it can do nothing. */
  guint8 ceilings[TEXELS];  /* The opacity, through the masks. */
  guint16 progress[TEXELS]; /* The share of the ceiling that has been reached. */
} Square;

struct KilnPaintStroke {
  KilnPaint paint;
  GHashTable *squares;
};

static void square_free(Square *square)
{
  g_clear_pointer(&square->earlier, g_array_unref);
  g_free(square);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Square, square_free)

static const KilnChunk *get_chunk(const KilnTerrain *terrain, int texel_x, int texel_z)
{
  int side = KILN_CHUNK_TILES * terrain->shape.texels_per_tile;
  return &terrain->chunks[texel_z / side * terrain->chunks_x + texel_x / side];
}

static gboolean may_change(const KilnPaint *paint, int layer)
{
  if (paint->action == KILN_PAINT_ERASES)
    return layer == paint->layer;
  int lowest = paint->action == KILN_PAINT_REPLACES ? MIN(paint->layer, paint->replaced) : paint->layer;
  return layer >= lowest && !kiln_terrain_get_layer(paint->map->terrain, layer)->is_hidden;
}

static void keep_earlier_alphas(const KilnPaint *paint, Square *square)
{
  const GArray *held = get_chunk(paint->map->terrain, square->rect.x, square->rect.z)->layers;
  square->earlier = kiln_chunk_layers_new();
  for (guint i = 0; held != NULL && i < held->len; i++) {
    guint8 alpha[TEXELS];
    int layer = g_array_index(held, KilnChunkLayer, i).layer;
    if (!may_change(paint, layer))
      continue;
    kiln_terrain_read(paint->map->terrain, layer, square->rect, alpha);
    if (kiln_alpha_is_blank(alpha, square->count))
      continue;
    KilnChunkLayer kept = {layer, g_memdup2(alpha, square->count)};
    g_array_append_val(square->earlier, kept);
  }
  if (paint->layer > 0 && paint->action != KILN_PAINT_ERASES)
    kiln_chunk_layers_ensure(square->earlier, paint->layer, square->count);
}

static Square *square_new(const KilnPaint *paint, int x, int z)
{
  Square *square = g_new0(Square, 1);
  square->rect = kiln_rect_intersect(kiln_terrain_plane_rect(paint->map->terrain, 1),
                                     (KilnRect){x * SIDE, z * SIDE, SIDE, SIDE});
  square->count = square->rect.width * square->rect.depth;
  g_auto(KilnFootprint) passed = kiln_footprint_init(square->rect);
  if (!kiln_masks_apply(&paint->masks, 1, square->rect, passed.weights))
    return square;
  for (int i = 0; i < square->count; i++)
    square->ceilings[i] = (guint8)(passed.weights[i] * paint->opacity * G_MAXUINT8 + 0.5f);
  keep_earlier_alphas(paint, square);
  return square;
}

static float to_share(guint8 alpha)
{
  return (float)alpha / G_MAXUINT8;
}

/* How much of the texel the replaced layer had. */
static float get_replaced_share(const KilnPaint *paint, const Square *square, int texel)
{
  float uncovered = 1;
  for (guint i = square->earlier->len; i > 0; i--) {
    const KilnChunkLayer *layer = &g_array_index(square->earlier, KilnChunkLayer, i - 1);
    if (layer->layer == paint->replaced)
      return uncovered * to_share(layer->alpha[texel]);
    uncovered *= 1 - to_share(layer->alpha[texel]);
  }
  return paint->replaced == 0 ? uncovered : 0;
}

/* What one sees of a layer is its alpha times what those above leave uncovered. Paint moves those shares, and
 * the alphas follow from the top down; so it shows whatever its place in the order, and no third ground shows
 * through at its edge. `alphas` has TEXELS for each of the square's layers. */
static void paint_texel(const KilnPaint *paint, const Square *square, int texel, float amount, guint8 *alphas)
{
  gboolean replaces = paint->action == KILN_PAINT_REPLACES;
  float gain = replaces ? amount * get_replaced_share(paint, square, texel) : amount;
  float was_uncovered = 1, uncovered = 1;
  for (gsize i = square->earlier->len; i > 0 && uncovered > 0 && gain > 0; i--) {
    const KilnChunkLayer *layer = &g_array_index(square->earlier, KilnChunkLayer, i - 1);
    float share = was_uncovered * to_share(layer->alpha[texel]);
    was_uncovered *= 1 - to_share(layer->alpha[texel]);
    if (!replaces || layer->layer == paint->replaced)
      share *= 1 - amount;
    if (layer->layer == paint->layer && paint->action != KILN_PAINT_ERASES)
      share += gain;

    guint8 alpha = (guint8)(MIN(share / uncovered, 1) * G_MAXUINT8 + 0.5f);
    alphas[(i - 1) * TEXELS + texel] = alpha;
    uncovered *= 1 - to_share(alpha);
  }
}

static void write_square(const KilnPaint *paint, KilnTransaction *transaction, const Square *square)
{
  gsize n_layers = square->earlier->len;
  g_autofree guint8 *alphas = g_malloc(n_layers * TEXELS);
  for (gsize i = 0; i < n_layers; i++)
    memcpy(&alphas[i * TEXELS], g_array_index(square->earlier, KilnChunkLayer, i).alpha, square->count);
  for (int texel = 0; texel < square->count; texel++) {
    float amount = to_share(square->ceilings[texel]) * (float)square->progress[texel] / G_MAXUINT16;
    if (amount > 0)
      paint_texel(paint, square, texel, amount, alphas);
  }
  for (gsize i = 0; i < n_layers; i++)
    kiln_transaction_patch_terrain(transaction, paint->map,
                                   g_array_index(square->earlier, KilnChunkLayer, i).layer, square->rect,
                                   &alphas[i * TEXELS]);
}

/* Returns whether any texel got further. */
static gboolean advance(Square *square, const KilnFootprint *footprint, float flow)
{
  KilnRect dab = footprint->rect, part = kiln_rect_intersect(dab, square->rect);
  gboolean has_advanced = FALSE;
  for (int z = part.z; z < part.z + part.depth; z++) {
    for (int x = part.x; x < part.x + part.width; x++) {
      guint16 *progress = &square->progress[(z - square->rect.z) * square->rect.width + x - square->rect.x];
      float share = flow * footprint->weights[(z - dab.z) * dab.width + x - dab.x];
      guint16 step = (guint16)((float)(G_MAXUINT16 - *progress) * share);
      *progress += step;
      has_advanced |= step > 0;
    }
  }
  return has_advanced;
}

KilnPaintStroke *kiln_paint_stroke_new(const KilnPaint *paint)
{
  KilnPaintStroke *stroke = g_new(KilnPaintStroke, 1);
  *stroke = (KilnPaintStroke){*paint, g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)square_free)};
  return stroke;
}

void kiln_paint_stroke_free(KilnPaintStroke *stroke)
{
  if (stroke == NULL)
    return;
  g_hash_table_unref(stroke->squares);
  g_free(stroke);
}

void kiln_paint_stroke_dab(KilnPaintStroke *stroke, KilnTransaction *transaction,
                           const KilnFootprint *footprint, float flow)
{
  const KilnPaint *paint = &stroke->paint;
  if (paint->map->terrain->shape.is_tiled) {
    kiln_paint_tiles(paint, transaction, footprint);
    return;
  }

  KilnRect squares = kiln_rect_to_cells(footprint->rect, SIDE);
  for (int z = squares.z; z < squares.z + squares.depth; z++) {
    for (int x = squares.x; x < squares.x + squares.width; x++) {
      gpointer key = GINT_TO_POINTER(z << 16 | x);
      Square *square = g_hash_table_lookup(stroke->squares, key);
      if (square == NULL) {
        square = square_new(paint, x, z);
        g_hash_table_insert(stroke->squares, key, square);
      }
      if (square->earlier != NULL && advance(square, footprint, flow))
        write_square(paint, transaction, square);
    }
  }
}

/* Without that layer, a chunk has nothing to erase or replace. */
static gboolean has_work(const KilnPaint *paint, const KilnChunk *chunk)
{
  int needed = paint->action == KILN_PAINT_REPLACES ? paint->replaced : paint->layer;
  return paint->action == KILN_PAINT_COVERS || needed == 0 || kiln_chunk_get_alpha(chunk, needed) != NULL;
}

void kiln_paint_everywhere(const KilnPaint *paint, KilnTransaction *transaction)
{
  const KilnTerrain *terrain = paint->map->terrain;
  KilnRect all = kiln_terrain_plane_rect(terrain, kiln_paint_get_plane(terrain));
  if (terrain->shape.is_tiled) {
    g_auto(KilnFootprint) footprint = kiln_footprint_init(all);
    kiln_paint_tiles(paint, transaction, &footprint);
    return;
  }

  KilnRect squares = kiln_rect_to_cells(all, SIDE);
  for (int z = 0; z < squares.depth; z++) {
    for (int x = 0; x < squares.width; x++) {
      if (!has_work(paint, get_chunk(terrain, x * SIDE, z * SIDE)))
        continue;
      g_autoptr(Square) square = square_new(paint, x, z);
      memset(square->progress, G_MAXUINT8, sizeof square->progress);
      if (square->earlier != NULL)
        write_square(paint, transaction, square);
    }
  }
}

int kiln_paint_find_layer_at(const KilnTerrain *terrain, float x, float z)
{
  KilnRect sample = kiln_terrain_cover(terrain, kiln_paint_get_plane(terrain), x, z, 0, 0);
  if (terrain->shape.is_tiled)
    return terrain->tiles[sample.z * terrain->shape.tiles_x + sample.x].layer;

  const GArray *held = get_chunk(terrain, sample.x, sample.z)->layers;
  float uncovered = 1, most = 0;
  int found = 0;
  for (guint i = held != NULL ? held->len : 0; i > 0; i--) {
    int layer = g_array_index(held, KilnChunkLayer, i - 1).layer;
    guint8 alpha = 0;
    if (!kiln_terrain_get_layer(terrain, layer)->is_hidden)
      kiln_terrain_read(terrain, layer, sample, &alpha);
    if (uncovered * to_share(alpha) > most) {
      most = uncovered * to_share(alpha);
      found = layer;
    }
    uncovered *= 1 - to_share(alpha);
  }
  return uncovered > most ? 0 : found;
}
