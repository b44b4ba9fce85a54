#include "runtime/render/grass.h"

#include "runtime/base/hash.h"
#include "shared/terrain/surface.h"

/* One layer's tufts in one square. */
typedef struct {
  gint64 key;
  guint64 signature; /* Of the ground that they were sown on. */
  float distance;    /* That they were sown for. */
  guint64 serial;
  GArray *tufts;
  guint last_frame;
} Meadow;

typedef struct {
  KilnDrawGrass drawn;
  KilnWaters *waters;  /* Borrowed. */
  GHashTable *meadows; /* Each Meadow, by its key. */
  GPtrArray *shown;    /* Meadow, by layer. */
  guint frame;
  guint64 signature; /* Of what the drawn tufts were gathered from. */
} Grass;

static void meadow_free(gpointer meadow)
{
  g_array_unref(((Meadow *)meadow)->tufts);
  g_free(meadow);
}

static void init(gpointer self, const KilnContributorContext *context)
{
  Grass *grass = self;
  grass->drawn.tufts = g_array_new(FALSE, FALSE, sizeof(KilnTuft));
  grass->drawn.swards = g_array_new(FALSE, FALSE, sizeof(KilnDrawSward));
  grass->meadows = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, meadow_free);
  grass->shown = g_ptr_array_new();
}

static void clear(gpointer self)
{
  Grass *grass = self;
  g_ptr_array_unref(grass->shown);
  g_hash_table_unref(grass->meadows);
  g_array_unref(grass->drawn.swards);
  g_array_unref(grass->drawn.tufts);
}

static gboolean has_coat(const KilnGroundChunk *chunk, int layer)
{
  for (guint i = 0; i < chunk->coats->coats->len; i++)
    if (g_array_index(chunk->coats->coats, KilnCoat, i).layer == layer)
      return TRUE;
  return FALSE;
}

/* Changes with anything that a square's tufts depend on; 0 if the layer is not there. Sets the heights of
 * `box`. */
static guint64 sign_ground(const KilnDrawList *list, KilnWaters *waters, int layer, KilnBox *box)
{
  const KilnTerrain *terrain = list->terrain;
  const float reach = KILN_MEADOW_METRES / 2;
  KilnRect chunks = kiln_landscape_cover(terrain, (vec2s){{box->min.x + reach, box->min.z + reach}},
                                         (vec2s){{reach, reach}});
  KilnHash hash = {0};
  for (int i = 0; i < chunks.width * chunks.depth; i++) {
    int index = (chunks.z + i / chunks.width) * terrain->chunks_x + chunks.x + i % chunks.width;
    const KilnGroundChunk *chunk = list->parts.landscape->shown[index];
    if (chunk == NULL || !has_coat(chunk, layer))
      continue;
    KilnBox bounds = kiln_terrain_chunk_bounds(terrain, index);
    box->min.y = MIN(box->min.y, bounds.min.y);
    box->max.y = MAX(box->max.y, bounds.max.y);
    kiln_hash_add_integer(&hash, 2 * index + chunk->is_coarse + 1);
    kiln_hash_add_integer(&hash, (guint64)chunk->paint_revision << 32 | chunk->shape_revision);
    kiln_hash_add_number(&hash, kiln_waters_get_sea_level(waters));
    if (kiln_waters_get_chunk_top(waters, index) > -INFINITY)
      kiln_hash_add_integer(&hash, kiln_waters_get_revision(waters));
  }
  return hash.value;
}

static Meadow *get_meadow(Grass *grass, const KilnDrawList *list, KilnMeadowPlace square, guint64 signature)
{
  gint64 key = ((gint64)square.layer << 20 | square.z) << 20 | square.x;
  Meadow *meadow = g_hash_table_lookup(grass->meadows, &key);
  if (meadow == NULL) {
    meadow = g_new(Meadow, 1);
    *meadow = (Meadow){key, .tufts = g_array_new(FALSE, FALSE, sizeof(KilnTuft))};
    g_hash_table_insert(grass->meadows, &meadow->key, meadow);
  }
  if (meadow->signature != signature || meadow->distance != square.distance) {
    kiln_meadow_sow(list, grass->waters, square, meadow->tufts);
    meadow->distance = square.distance;
    meadow->signature = signature;
    meadow->serial = kiln_serial_next();
  }
  meadow->last_frame = grass->frame;
  return meadow;
}

/* In steps, so that a camera must move some way before a square is sown again. */
static float round_distance_down(float distance, KilnGrassRange range)
{
  const float steps_per_doubling = 6;
  float doublings = log2f(MAX(distance / range.full, 1));
  return range.full * exp2f(floorf(doublings * steps_per_doubling) / steps_per_doubling);
}

/* Returns how many of the square's tufts are shown. */
static guint show_square(Grass *grass, const KilnDrawList *list, int layer, int x, int z)
{
  const KilnGrass *kind = &g_array_index(list->parts.landscape->layers, KilnDrawLayer, layer).grass;
  float west = (float)x * KILN_MEADOW_METRES, south = (float)z * KILN_MEADOW_METRES;
  KilnBox box = {kiln_vec3(west, FLT_MAX, south),
                 kiln_vec3(west + KILN_MEADOW_METRES, -FLT_MAX, south + KILN_MEADOW_METRES)};
  guint64 signature = sign_ground(list, grass->waters, layer, &box);
  if (signature == 0)
    return 0;
  vec3s nearest = glms_vec3_minv(glms_vec3_maxv(list->view.camera.eye, box.min), box.max);
  float distance = kiln_view_get_distance(&list->view, nearest);
  if (distance >= kiln_grass_get_range(kind).last ||
      !kiln_frustum_touches(&list->passes[KILN_PASS_MAIN].frustum, kiln_box_centre(box),
                            kiln_box_radius(box) + kind->height + kind->width))
    return 0;

  KilnMeadowPlace square = {layer, x, z, round_distance_down(distance, kiln_grass_get_range(kind))};
  Meadow *meadow = get_meadow(grass, list, square, signature);
  g_ptr_array_add(grass->shown, meadow);
  return meadow->tufts->len;
}

static guint show_layer(Grass *grass, const KilnDrawList *list, int layer, float reach)
{
  /* An orthographic camera is no nearer to one place than to another, so the grass grows round what it faces.
   */
  vec3s centre = list->view.camera.eye;
  if (list->view.camera.span > 0)
    centre = kiln_view_find_ground(&list->view, list->terrain, list->view.width / 2, list->view.height / 2);

  KilnRect tiles = kiln_terrain_cover(list->terrain, KILN_PLANE_TILES, centre.x, centre.z, reach, reach);
  if (tiles.width == 0)
    return 0;
  int west = (int)(MAX(centre.x - reach, 0) / KILN_MEADOW_METRES),
      east = (int)((centre.x + reach) / KILN_MEADOW_METRES);
  int south = (int)(MAX(centre.z - reach, 0) / KILN_MEADOW_METRES),
      north = (int)((centre.z + reach) / KILN_MEADOW_METRES);
  guint count = 0;
  for (int z = south; z <= north; z++)
    for (int x = west; x <= east; x++)
      count += show_square(grass, list, layer, x, z);
  return count;
}

static gboolean is_out_of_sight(gpointer key, gpointer meadow, gpointer grass)
{
  return ((Meadow *)meadow)->last_frame != ((Grass *)grass)->frame;
}

static void gather_tufts(Grass *grass)
{
  KilnHash hash = {0};
  for (guint i = 0; i < grass->shown->len; i++) {
    const Meadow *meadow = grass->shown->pdata[i];
    kiln_hash_add_integer(&hash, meadow->serial);
  }
  if (hash.value == grass->signature)
    return;

  grass->signature = hash.value;
  grass->drawn.serial = kiln_serial_next();
  g_array_set_size(grass->drawn.tufts, 0);
  for (guint i = 0; i < grass->shown->len; i++) {
    const Meadow *meadow = grass->shown->pdata[i];
    g_array_append_vals(grass->drawn.tufts, meadow->tufts->data, meadow->tufts->len);
  }
  g_hash_table_foreach_remove(grass->meadows, is_out_of_sight, grass);
}

static void add(gpointer self, const KilnContributorContext *context, KilnDrawList *list)
{
  Grass *grass = self;
  if (list->parts.landscape == NULL || !(list->effects & KILN_WITH(GRASS)))
    return;

  grass->frame++;
  grass->waters = context->waters;
  g_ptr_array_set_size(grass->shown, 0);
  g_array_set_size(grass->drawn.swards, 0);
  const GArray *layers = list->parts.landscape->layers;
  guint n_tufts = 0;
  for (guint i = 0; i < layers->len; i++) {
    KilnDrawSward sward = {&g_array_index(layers, KilnDrawLayer, i), .first = n_tufts};
    const KilnGrass *kind = &sward.layer->grass;
    if (kind->density > 0)
      sward.count = show_layer(grass, list, (int)i, kiln_grass_get_range(kind).last);
    if (sward.count == 0)
      continue;
    if (kind->texture.path != NULL)
      sward.texture = kiln_assets_get(context->desc->assets, KILN_ASSET_TEXTURE, kind->texture);
    g_array_append_val(grass->drawn.swards, sward);
    n_tufts += sward.count;
  }

  gather_tufts(grass);
  if (n_tufts > 0)
    list->parts.grass = &grass->drawn;
}

const KilnContributor kiln_grass_contributor = {sizeof(Grass), init, clear, .add = add};
