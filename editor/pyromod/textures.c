/* The game takes only colour pictures of 8 bits whose sides are powers of two, and no JPEG. Any other becomes
 * such a PNG. It keeps its name, as the game too goes by a file's content, so nothing that names it changes.
 */
#include "editor/pyromod/conversion.h"
#include "shared/formats/image.h"
#include "shared/formats/png.h"

/* The game compresses blocks of this side. */
#define LEAST_SIDE 4

enum {
  PNG_COLOUR_TYPE_OFFSET = 25,
  PNG_COLOUR = 2,
  PNG_COLOUR_AND_ALPHA = 6
};

/* The game reads these as they are, and not through its converter. */
static gboolean is_read_directly(const char *path)
{
  return !g_str_has_prefix(path, "art/textures/") || g_str_has_prefix(path, "art/textures/cursors/") ||
         g_str_has_prefix(path, "art/textures/terrain/alphamaps/") || g_str_has_suffix(path, ".cached.dds");
}

static int fit_side(int side)
{
  return MAX(LEAST_SIDE, 1 << g_bit_storage(side - 1));
}

static gboolean has_usable_format(GBytes *bytes)
{
  const guint8 *data = g_bytes_get_data(bytes, NULL);
  KilnPngHeader header;
  if (!kiln_png_read_header(bytes, &header))
    return memcmp(data, "DDS ", 4) == 0;
  guint8 type = data[PNG_COLOUR_TYPE_OFFSET];
  return header.bit_depth == 8 && (type == PNG_COLOUR || type == PNG_COLOUR_AND_ALPHA);
}

/* The two old pixels around the middle of a new one, along one axis. */
typedef struct {
  gsize first, second;
  float share; /* Of the second. */
} Between;

static Between locate(int pixel, int side, int old_side)
{
  float place =
      glm_clamp(((float)pixel + 0.5f) * (float)old_side / (float)side - 0.5f, 0, (float)old_side - 1);
  return (Between){(gsize)place, MIN((int)place + 1, old_side - 1), place - floorf(place)};
}

static GBytes *encode_enlarged(const KilnImage *image, int width, int height)
{
  g_autoptr(GBytes) bytes = kiln_image_dup_rgba(image, 0);
  const guint8 *old = g_bytes_get_data(bytes, NULL);
  int old_width = image->levels[0].width, old_height = image->levels[0].height;
  g_autofree guint8 *pixels = g_malloc((gsize)width * height * 4);
  guint8 *next = pixels;
  for (int y = 0; y < height; y++) {
    Between rows = locate(y, height, old_height);
    const guint8 *upper = old + rows.first * old_width * 4, *lower = old + rows.second * old_width * 4;
    for (int x = 0; x < width; x++) {
      Between columns = locate(x, width, old_width);
      for (gsize channel = 0; channel < 4; channel++) {
        gsize left = columns.first * 4 + channel, right = columns.second * 4 + channel;
        *next++ = (guint8)lroundf(glm_lerp(glm_lerp(upper[left], upper[right], columns.share),
                                           glm_lerp(lower[left], lower[right], columns.share), rows.share));
      }
    }
  }
  return kiln_png_encode(KILN_PNG_RGBA, width, height, pixels);
}

void kiln_pyromod_add_texture(KilnPyromod *mod, const char *path)
{
  g_autoptr(GBytes) bytes = kiln_pyromod_read(mod, path);
  if (bytes == NULL || is_read_directly(path)) {
    kiln_pyromod_take(mod, path, g_steal_pointer(&bytes));
    return;
  }
  g_autoptr(KilnImage) image = kiln_image_decode(path, bytes, &mod->error);
  if (image == NULL)
    return;

  int width = fit_side(image->levels[0].width), height = fit_side(image->levels[0].height);
  gboolean fits =
      width == image->levels[0].width && height == image->levels[0].height && has_usable_format(bytes);
  kiln_pyromod_take(mod, path, fits ? g_steal_pointer(&bytes) : encode_enlarged(image, width, height));
}
