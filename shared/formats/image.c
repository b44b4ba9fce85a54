#include "shared/formats/image.h"

#include "shared/base/error.h"
#include "shared/base/limits.h"
#include "shared/formats/dds.h"

#include <stb/stb_image.h>

KilnImage *kiln_image_new_rgba(int width, int height, GBytes *pixels)
{
  KilnImage *image = g_new0(KilnImage, 1);
  image->n_levels = 1;
  image->levels[0] =
      (KilnImageLevel){width, height, g_bytes_get_data(pixels, NULL), g_bytes_get_size(pixels)};
  image->storage = pixels;
  return image;
}

gboolean kiln_image_check_size(const char *path, guint64 width, guint64 height, GError **error)
{
  if (MAX(width, height) > KILN_MAX_IMAGE_SIDE)
    return kiln_fail(error, path, 0, _("wider or taller than the limit of %d pixels"), KILN_MAX_IMAGE_SIDE);
  return width * height <= KILN_MAX_IMAGE_PIXELS ||
         kiln_fail(error, path, 0, _("more than the limit of %d pixels"), KILN_MAX_IMAGE_PIXELS);
}

KilnImage *kiln_image_decode(const char *path, GBytes *bytes, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data(bytes, &size);
  if (size >= 4 && memcmp(data, "DDS ", 4) == 0)
    return kiln_dds_decode(path, bytes, error);

  int width = 0, height = 0, channels;
  if (stbi_info_from_memory(data, (int)size, &width, &height, &channels) &&
      !kiln_image_check_size(path, ABS((gint64)width), ABS((gint64)height), error))
    return NULL;

  guint8 *pixels = stbi_load_from_memory(data, (int)size, &width, &height, &channels, 4);
  if (pixels == NULL) {
    kiln_fail(error, path, 0, _("not a readable PNG, JPEG, TGA or DDS image"));
    return NULL;
  }
  return kiln_image_new_rgba(
      width, height, g_bytes_new_with_free_func(pixels, (gsize)width * height * 4, stbi_image_free, pixels));
}

KilnImage *kiln_image_load(KilnVfs *vfs, const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = kiln_vfs_read_converted(vfs, path, ".dds", error);
  return bytes != NULL ? kiln_image_decode(path, bytes, error) : NULL;
}

void kiln_image_free(KilnImage *image)
{
  if (image == NULL)
    return;
  g_bytes_unref(image->storage);
  g_free(image);
}

GBytes *kiln_image_dup_rgba(const KilnImage *image, int level)
{
  if (image->format == KILN_PIXELS_RGBA)
    return g_bytes_new(image->levels[level].data, image->levels[level].size);
  return kiln_dds_decompress(image->format, &image->levels[level]);
}
