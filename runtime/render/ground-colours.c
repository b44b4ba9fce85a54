#include "runtime/render/ground-colours.h"

#include "shared/formats/image.h"
#include "shared/formats/terrain-type.h"

enum {
  SAMPLED_SIDE = 32
};

typedef struct {
  KilnAsset *texture;
  gboolean is_known;
  vec3s mean;
} Ground;

struct KilnGroundColours {
  KilnVfs *vfs;
  KilnAssets *assets;
  GHashTable *type_files;
  GHashTable *grounds; /* A type's name to its Ground. */
};

KilnGroundColours *kiln_ground_colours_new(KilnVfs *vfs, KilnAssets *assets)
{
  KilnGroundColours *colours = g_new0(KilnGroundColours, 1);
  colours->vfs = vfs;
  colours->assets = assets;
  colours->type_files = kiln_terrain_types_index(vfs);
  colours->grounds = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  return colours;
}

void kiln_ground_colours_free(KilnGroundColours *colours)
{
  if (colours == NULL)
    return;
  g_hash_table_unref(colours->type_files);
  g_hash_table_unref(colours->grounds);
  g_free(colours);
}

static vec3s measure_mean(const KilnImage *image)
{
  int level = 0;
  while (level + 1 < image->n_levels && image->levels[level].width > SAMPLED_SIDE)
    level++;
  g_autoptr(GBytes) bytes = kiln_image_dup_rgba(image, level);
  const guint8 *pixels = g_bytes_get_data(bytes, NULL);

  /* An odd stride keeps the samples from lining up in columns. */
  gsize count = g_bytes_get_size(bytes) / 4, stride = (count / SAMPLED_SIDE / SAMPLED_SIDE) | 1;
  vec3s sum = {0};
  float n_samples = 0;
  for (gsize i = 0; i < count; i += stride) {
    sum = glms_vec3_add(sum, kiln_vec3(pixels[4 * i], pixels[4 * i + 1], pixels[4 * i + 2]));
    n_samples++;
  }
  return glms_vec3_divs(sum, n_samples * G_MAXUINT8);
}

static Ground *get_ground(KilnGroundColours *colours, const char *name)
{
  Ground *ground = g_hash_table_lookup(colours->grounds, name);
  if (ground != NULL)
    return ground;
  KilnTerrainType type;
  ground = g_new0(Ground, 1);
  ground->texture = kiln_terrain_type_load(colours->vfs, colours->type_files, name, &type, NULL, NULL)
                        ? kiln_assets_get(colours->assets, KILN_ASSET_TEXTURE, type.maps[KILN_MAP_BASE])
                        : kiln_assets_get_placeholder(colours->assets);
  g_hash_table_insert(colours->grounds, (gpointer)name, ground);
  return ground;
}

gboolean kiln_ground_colours_find(KilnGroundColours *colours, const KilnTerrain *terrain, GArray *found)
{
  gboolean has_all = TRUE;
  g_array_set_size(found, terrain->layers->len);
  for (guint i = 0; i < terrain->layers->len; i++) {
    Ground *ground = get_ground(colours, g_array_index(terrain->layers, KilnLayer, i).type);
    if (!ground->is_known && kiln_asset_request(ground->texture)) {
      ground->is_known = TRUE;
      ground->mean = measure_mean(kiln_asset_get_data(ground->texture));
      kiln_asset_release(ground->texture);
    }
    g_array_index(found, vec3s, i) = ground->mean;
    has_all &= ground->is_known;
  }
  return has_all;
}
