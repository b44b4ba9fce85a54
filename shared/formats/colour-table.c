#include "shared/formats/colour-table.h"

#include "shared/base/error.h"
#include "shared/formats/image.h"

KilnColourTable *kiln_colour_table_load(KilnVfs *vfs, const char *path, GError **error)
{
  g_autoptr(KilnImage) image = kiln_image_load(vfs, path, error);
  if (image == NULL)
    return NULL;
  int width = image->levels[0].width, side = image->levels[0].height;
  if (side < 2 || width != side * side) {
    kiln_fail(error, path, 0,
              _("a colour table is a row of squares, such as 256×16 or 1024×32, and this is %d×%d"), width,
              side);
    return NULL;
  }

  g_autoptr(GBytes) pixels = kiln_image_dup_rgba(image, 0);
  const guint8 *rows = g_bytes_get_data(pixels, NULL);
  gsize run = (gsize)side * 4;
  KilnColourTable *table = g_new(KilnColourTable, 1);
  *table = (KilnColourTable){side, g_malloc(g_bytes_get_size(pixels))};
  for (int blue = 0; blue < side; blue++)
    for (int green = 0; green < side; green++)
      memcpy(table->texels + (blue * side + green) * run, rows + (green * side + blue) * run, run);
  return table;
}

void kiln_colour_table_free(KilnColourTable *table)
{
  if (table != NULL)
    g_free(table->texels);
  g_free(table);
}
