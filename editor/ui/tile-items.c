#include "editor/ui/tile-items.h"

#include "editor/tools/selection.h"
#include "runtime/render/placeholders.h"
#include "shared/formats/tiles.h"

void kiln_tile_items_list(GPtrArray *items, KilnVfs *vfs)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, KILN_TILE_SET_FOLDER, ".xml");
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i], *name = path + strlen(KILN_TILE_SET_FOLDER);
    g_autofree KilnTileSet *set = kiln_tile_set_load(vfs, path, NULL, NULL);
    g_autofree char *set_title = kiln_template_dup_title(name);
    for (int tile = 0; set != NULL && tile < kiln_sheet_count_frames(&set->sheet);
         tile += set->frames[tile].frame_step == 1 ? set->frames[tile].n_frames : 1) {
      g_autofree char *title = g_strdup_printf("%s %d", set_title, tile);
      kiln_items_add(items, title, NULL, kiln_tile_key_intern(name, (guint16)tile), 0);
    }
  }
}

const char *kiln_tile_key_intern(const char *set, guint16 tile)
{
  g_autofree char *key = set != NULL ? g_strdup_printf(KILN_TILE_PREFIX "%s|%d", set, tile) : NULL;
  return g_intern_string(key);
}

const char *kiln_tile_key_parse(const char *key, guint16 *tile)
{
  const char *start = key + strlen(KILN_TILE_PREFIX), *bar = strrchr(key, '|');
  g_autofree char *set = g_strndup(start, bar - start);
  *tile = (guint16)g_ascii_strtoull(bar + 1, NULL, 10);
  return g_intern_string(set);
}

GdkTexture *kiln_tile_picture_new(KilnVfs *vfs, const char *key, int side)
{
  guint16 tile;
  const char *path = kiln_path_intern(KILN_TILE_SET_FOLDER, kiln_tile_key_parse(key, &tile));
  g_autofree KilnTileSet *set = kiln_tile_set_load(vfs, path, NULL, NULL);
  KilnSheet sheet = set != NULL && tile < kiln_sheet_count_frames(&set->sheet) ? set->sheet : (KilnSheet){0};
  g_autoptr(KilnImage) image =
      sheet.texture.path != NULL ? kiln_image_load(vfs, sheet.texture.path, NULL) : NULL;
  if (image == NULL) {
    image = kiln_placeholder_chequer_new();
    sheet.columns = sheet.rows = 1;
    tile = 0;
  }

  /* Taking the nearest pixel keeps pixel art crisp. */
  g_autoptr(GBytes) whole = kiln_image_dup_rgba(image, 0);
  const guint8 *source = g_bytes_get_data(whole, NULL);
  gsize width = image->levels[0].width, height = image->levels[0].height, stride = (gsize)side * 4;
  guint8 *rgba = g_malloc(side * stride);
  for (gsize y = 0; y < (gsize)side; y++) {
    gsize row = (tile / sheet.columns * (gsize)side + y) * height / sheet.rows / side;
    for (gsize x = 0; x < (gsize)side; x++) {
      gsize column = (tile % sheet.columns * (gsize)side + x) * width / sheet.columns / side;
      memcpy(rgba + y * stride + 4 * x, source + 4 * (row * width + column), 4);
    }
  }
  g_autoptr(GBytes) pixels = g_bytes_new_take(rgba, side * stride);
  return gdk_memory_texture_new(side, side, GDK_MEMORY_R8G8B8A8, pixels, stride);
}
