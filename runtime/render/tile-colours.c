#include "runtime/render/tile-colours.h"

#include "runtime/render/census.h"
#include "shared/formats/image.h"
#include "shared/formats/tiles.h"

enum {
  SAMPLES_PER_SIDE = 8
};

typedef struct {
  const KilnTileLayer *layer;
  float metres;
  const GArray *means; /* A vec4s for each frame, multiplied by its alpha. */
} Coat;

struct KilnTileColours {
  GHashTable *means; /* The interned path of a tile set to its array. */
  GPtrArray *layers; /* Keeps those of `coats` alive. */
  GArray *coats;     /* Lowest first. */
};

KilnTileColours *kiln_tile_colours_new(void)
{
  KilnTileColours *colours = g_new(KilnTileColours, 1);
  *colours = (KilnTileColours){g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
                               g_ptr_array_new(), g_array_new(FALSE, FALSE, sizeof(Coat))};
  return colours;
}

void kiln_tile_colours_free(KilnTileColours *colours)
{
  if (colours == NULL)
    return;
  g_hash_table_unref(colours->means);
  g_ptr_array_unref(colours->layers);
  g_array_unref(colours->coats);
  g_free(colours);
}

static vec4s measure_frame(const KilnImageLevel *level, const guint8 *pixels, const KilnSheet *sheet,
                           int frame)
{
  int left = frame % sheet->columns * SAMPLES_PER_SIDE, top = frame / sheet->columns * SAMPLES_PER_SIDE;
  vec4s sum = {0};
  for (int row = top; row < top + SAMPLES_PER_SIDE; row++) {
    for (int column = left; column < left + SAMPLES_PER_SIDE; column++) {
      gsize x = (gsize)column * level->width / SAMPLES_PER_SIDE / sheet->columns;
      gsize y = (gsize)row * level->height / SAMPLES_PER_SIDE / sheet->rows;
      const guint8 *pixel = pixels + 4 * (y * level->width + x);
      vec4s opaque = {{pixel[0], pixel[1], pixel[2], G_MAXUINT8}};
      sum = glms_vec4_muladds(opaque, (float)pixel[3] / G_MAXUINT8, sum);
    }
  }
  return glms_vec4_divs(sum, SAMPLES_PER_SIDE * SAMPLES_PER_SIDE * G_MAXUINT8);
}

/* NULL while the sheet is loading. */
static const GArray *get_means(KilnTileColours *colours, KilnAssets *assets, const char *path,
                               const KilnSheet *sheet)
{
  GArray *means = g_hash_table_lookup(colours->means, path);
  if (means != NULL)
    return means;
  KilnAsset *texture = kiln_assets_get(assets, KILN_ASSET_TEXTURE, sheet->texture);
  if (!kiln_asset_request(texture))
    return NULL;

  const KilnImage *image = kiln_asset_get_data(texture);
  g_autoptr(GBytes) pixels = kiln_image_dup_rgba(image, 0);
  means = g_array_new(FALSE, FALSE, sizeof(vec4s));
  for (int frame = 0; frame < kiln_sheet_count_frames(sheet); frame++) {
    vec4s mean = measure_frame(&image->levels[0], g_bytes_get_data(pixels, NULL), sheet, frame);
    g_array_append_val(means, mean);
  }
  kiln_asset_release(texture);
  g_hash_table_insert(colours->means, (gpointer)path, means);
  return means;
}

gboolean kiln_tile_colours_update(KilnTileColours *colours, KilnScene *scene, GPtrArray *layers,
                                  KilnHash *hash)
{
  const KilnSceneDesc *desc = kiln_scene_get_desc(scene);
  g_ptr_array_ref(layers);
  g_ptr_array_unref(colours->layers);
  colours->layers = layers;
  g_array_set_size(colours->coats, 0);
  for (guint i = 0; i < layers->len; i++) {
    const KilnTileLayer *layer = layers->pdata[i];
    const KilnTileSet *set = kiln_flat_art_get_tile_set(kiln_scene_get_flat_art(scene), layer->set);
    if (set == NULL || layer->is_hidden || set->sheet.texture.path == NULL)
      continue;
    Coat coat = {layer, set->metres, get_means(colours, desc->assets, layer->set.path, &set->sheet)};
    if (coat.means == NULL)
      return FALSE;
    g_array_append_val(colours->coats, coat);
    kiln_hash_add_integer(hash, layer->digest);
    kiln_hash_add_bytes(hash, (const char *)&coat.metres, sizeof coat.metres);
    kiln_hash_add_bytes(hash, coat.means->data, coat.means->len * sizeof(vec4s));
  }
  return TRUE;
}

vec3s kiln_tile_colours_cover(const KilnTileColours *colours, vec3s ground, float x, float z)
{
  for (guint i = 0; i < colours->coats->len; i++) {
    const Coat *coat = &g_array_index(colours->coats, Coat, i);
    guint tile = kiln_tile_layer_get(coat->layer, (int)(x / coat->metres), (int)(z / coat->metres));
    vec4s mean = tile < coat->means->len ? g_array_index(coat->means, vec4s, tile) : glms_vec4_zero();
    ground = glms_vec3_muladds(ground, 1 - mean.a, glms_vec3(mean));
  }
  return ground;
}
