#include "editor/tools/ground-colours.h"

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
  KilnProject *project;
  guint content_revision;
  GHashTable *type_files; /* NULL until it is needed. */
  GHashTable *grounds;    /* A type's name to its Ground. */
};

KilnGroundColours *kiln_ground_colours_new(KilnProject *project)
{
  KilnGroundColours *colours = g_new0(KilnGroundColours, 1);
  colours->project = project;
  colours->grounds = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  return colours;
}

void kiln_ground_colours_free(KilnGroundColours *colours)
{
  g_clear_pointer(&colours->type_files, g_hash_table_unref);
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
  const KilnProject *project = colours->project;
  if (colours->type_files == NULL || colours->content_revision != project->content_revision) {
    colours->content_revision = project->content_revision;
    g_clear_pointer(&colours->type_files, g_hash_table_unref);
    colours->type_files = kiln_terrain_types_index(project->vfs);
    g_hash_table_remove_all(colours->grounds);
  }

  Ground *ground = g_hash_table_lookup(colours->grounds, name);
  if (ground != NULL)
    return ground;
  KilnTerrainType type;
  ground = g_new0(Ground, 1);
  ground->texture = kiln_terrain_type_load(project->vfs, colours->type_files, name, &type, NULL, NULL)
                        ? kiln_assets_get(project->assets, KILN_ASSET_TEXTURE, type.maps[KILN_MAP_BASE])
                        : kiln_assets_get_placeholder(project->assets);
  g_hash_table_insert(colours->grounds, (gpointer)name, ground);
  return ground;
}

gboolean kiln_ground_colours_find(KilnGroundColours *colours, const char *type, vec3s *colour)
{
  Ground *ground = get_ground(colours, type);
  if (!ground->is_known && kiln_asset_request(ground->texture)) {
    ground->is_known = TRUE;
    ground->mean = measure_mean(kiln_asset_get_data(ground->texture));
    kiln_asset_release(ground->texture);
  }
  *colour = ground->mean;
  return ground->is_known;
}
