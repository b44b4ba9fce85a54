#include "editor/assets/flat-pictures.h"

#include "runtime/render/placeholders.h"

typedef struct {
  const guint8 *rgba;
  gsize width, height;
  guint least_alpha;
} Source;

/* A pixel that covers less than one of the source's takes the nearest, which keeps pixel art crisp. */
static void average(const Source *source, gsize left, gsize top, gsize right, gsize bottom, guint8 *result)
{
  guint64 sums[4] = {0}, count = 0;
  for (gsize y = top; y < MAX(bottom, top + 1); y++) {
    for (gsize x = left; x < MAX(right, left + 1); x++) {
      const guint8 *pixel = source->rgba + 4 * (y * source->width + x);
      guint alpha = MAX(pixel[3], source->least_alpha);
      for (int channel = 0; channel < 3; channel++)
        sums[channel] += pixel[channel] * alpha / G_MAXUINT8;
      sums[3] += alpha;
      count++;
    }
  }
  for (int channel = 0; channel < 4; channel++)
    result[channel] = (guint8)(sums[channel] / MAX(count, 1));
}

KilnImage *kiln_flat_picture_new(KilnVfs *vfs, const char *path, float least_opacity, int side)
{
  g_autoptr(KilnImage) image = path != NULL ? kiln_image_load(vfs, path, NULL) : NULL;
  if (image == NULL)
    image = kiln_placeholder_chequer_new();

  int level = 0;
  while (level + 1 < image->n_levels && MAX(image->levels[level].width, image->levels[level].height) > side)
    level++;
  g_autoptr(GBytes) whole = kiln_image_dup_rgba(image, level);
  Source source = {g_bytes_get_data(whole, NULL), image->levels[level].width, image->levels[level].height,
                   (guint)(least_opacity * G_MAXUINT8)};

  /* A strip, such as a palette of colours, is stretched until it can be seen. */
  gsize longer = MAX(source.width, source.height), least = (gsize)side / 4;
  gsize width = MAX(source.width * side / longer, least), height = MAX(source.height * side / longer, least);
  guint8 *rgba = g_malloc(width * height * 4);
  for (gsize y = 0; y < height; y++)
    for (gsize x = 0; x < width; x++)
      average(&source, x * source.width / width, y * source.height / height, (x + 1) * source.width / width,
              (y + 1) * source.height / height, rgba + 4 * (y * width + x));
  return kiln_image_new_rgba((int)width, (int)height, g_bytes_new_take(rgba, width * height * 4));
}
