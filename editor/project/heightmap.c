#include "editor/project/heightmap.h"

#include "editor/document/terrain-copy.h"
#include "shared/base/limits.h"
#include "shared/base/number.h"
#include "shared/formats/png.h"
#include "shared/vfs/path.h"

#include <glib/gstdio.h>

/* One reading of a raw file must be this many times smoother than the other to be taken unasked. */
#define CLEARLY_SMOOTHER 8

/* Turns 255 into 65,535. */
#define COARSE_STEP 257

const char *const kiln_byte_order_names[] = {"auto", "little", "big", NULL};

G_DEFINE_QUARK(kiln_heightmap_question, kiln_heightmap_question)

KilnHeightmap *kiln_heightmap_new(int width, int depth)
{
  KilnHeightmap *heightmap = g_new(KilnHeightmap, 1);
  *heightmap = (KilnHeightmap){width, depth, g_new0(guint16, (gsize)width * depth)};
  return heightmap;
}

void kiln_heightmap_free(KilnHeightmap *heightmap)
{
  if (heightmap != NULL)
    g_free(heightmap->samples);
  g_free(heightmap);
}

KilnHeightmap kiln_heightmap_of_terrain(const KilnTerrain *terrain)
{
  return (KilnHeightmap){terrain->shape.tiles_x + 1, terrain->shape.tiles_z + 1, terrain->heights};
}

static gsize count_samples(const KilnHeightmap *heightmap)
{
  return (gsize)heightmap->width * heightmap->depth;
}

static guint16 *dup_flipped(const KilnHeightmap *heightmap)
{
  return (guint16 *)kiln_rows_dup_flipped((const guint8 *)heightmap->samples,
                                          heightmap->width * sizeof(guint16),
                                          count_samples(heightmap) * sizeof(guint16));
}

gboolean kiln_heightmap_is_raw(const char *filename)
{
  return kiln_path_has_extension(filename, ".raw") || kiln_path_has_extension(filename, ".r16") ||
         kiln_path_has_extension(filename, ".r8");
}

static gboolean check_size(const char *filename, gsize width, gsize depth, GError **error)
{
  if (MIN(width, depth) >= 2 && MAX(width, depth) <= KILN_MAX_IMAGE_SIDE)
    return TRUE;
  return kiln_fail(error, filename, 0, _("a heightmap has from 2 to %d samples each way, not %zu×%zu"),
                   KILN_MAX_IMAGE_SIDE, width, depth);
}

static KilnHeightmap *decode_png(const char *filename, GBytes *bytes, GError **error)
{
  KilnPngHeader header;
  if (!kiln_png_read_header(bytes, &header)) {
    kiln_fail(error, filename, 0, _("not a PNG image, and not named .raw, .r16 or .r8"));
    return NULL;
  }
  if (!check_size(filename, header.width, header.height, error))
    return NULL;

  g_autoptr(KilnHeightmap) heightmap = kiln_heightmap_new((int)header.width, (int)header.height);
  heightmap->is_coarse = header.bit_depth < 16;
  if (!kiln_png_decode_grey(filename, bytes, KILN_PNG_GREY16, heightmap->width, heightmap->depth,
                            heightmap->samples, error))
    return NULL;
  return g_steal_pointer(&heightmap);
}

static KilnHeightmap *new_for_raw_size(const KilnHeightmapSource *source, gsize size, GError **error)
{
  gsize width = source->raw_width, depth = source->raw_depth;
  gsize count = kiln_path_has_extension(source->filename, ".r8") ? size : size / 2;
  if (width == 0 && depth == 0)
    width = depth = (gsize)round(sqrt((double)count));
  else if (width == 0)
    width = count / depth;
  else if (depth == 0)
    depth = count / width;

  gboolean is_given = source->raw_width > 0 && source->raw_depth > 0;
  gboolean is_coarse = width * depth == size && (is_given || count == size);
  if (!is_coarse && 2 * width * depth != size) {
    if (source->raw_width + source->raw_depth > 0)
      g_set_error(error, KILN_HEIGHTMAP_QUESTION, KILN_HEIGHTMAP_NEEDS_SIZE,
                  _("%s: its %zu bytes do not make %zu×%zu samples; give its width and depth"),
                  source->filename, size, width, depth);
    else
      g_set_error(error, KILN_HEIGHTMAP_QUESTION, KILN_HEIGHTMAP_NEEDS_SIZE,
                  _("%s: its %zu bytes do not make a square; give its width and depth"), source->filename,
                  size);
    return NULL;
  }
  if (!check_size(source->filename, width, depth, error))
    return NULL;
  KilnHeightmap *heightmap = kiln_heightmap_new((int)width, (int)depth);
  heightmap->is_coarse = is_coarse;
  return heightmap;
}

static int read_raw_sample(const guint8 *data, gsize index, gboolean is_big_endian)
{
  const guint8 *pair = data + 2 * index;
  return is_big_endian ? pair[0] << 8 | pair[1] : pair[1] << 8 | pair[0];
}

/* The sum of the steps between neighbours. Read in the wrong order, a landscape is noise. */
static guint64 measure_roughness(const KilnHeightmap *shape, const guint8 *data, gboolean is_big_endian)
{
  guint64 sum = 0;
  for (gsize i = 0; i < count_samples(shape); i++) {
    int here = read_raw_sample(data, i, is_big_endian);
    if (i % shape->width > 0)
      sum += abs(here - read_raw_sample(data, i - 1, is_big_endian));
    if (i >= (gsize)shape->width)
      sum += abs(here - read_raw_sample(data, i - shape->width, is_big_endian));
  }
  return sum;
}

typedef struct {
  gboolean has_even_bytes, has_odd_bytes, has_unlike_pairs;
} BytePattern;

static BytePattern find_pattern(const KilnHeightmap *shape, const guint8 *data)
{
  BytePattern pattern = {0};
  for (gsize i = 0; i < count_samples(shape); i++) {
    pattern.has_even_bytes |= data[2 * i] != data[0];
    pattern.has_odd_bytes |= data[2 * i + 1] != data[1];
    pattern.has_unlike_pairs |= data[2 * i] != data[2 * i + 1];
  }
  return pattern;
}

static KilnByteOrder infer_byte_order(const KilnHeightmap *shape, const guint8 *data)
{
  BytePattern pattern = find_pattern(shape, data);
  if (!pattern.has_unlike_pairs)
    return KILN_BYTES_LITTLE_ENDIAN;

  /* With one byte of each pair the same throughout, both readings are the same land at different scales. */
  if (!pattern.has_even_bytes || !pattern.has_odd_bytes)
    return KILN_BYTES_UNKNOWN;
  guint64 little = measure_roughness(shape, data, FALSE), big = measure_roughness(shape, data, TRUE);
  if (little * CLEARLY_SMOOTHER < big)
    return KILN_BYTES_LITTLE_ENDIAN;
  return big * CLEARLY_SMOOTHER < little ? KILN_BYTES_BIG_ENDIAN : KILN_BYTES_UNKNOWN;
}

static KilnHeightmap *decode_raw(const KilnHeightmapSource *source, GBytes *bytes, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data(bytes, &size);
  g_autoptr(KilnHeightmap) heightmap = new_for_raw_size(source, size, error);
  if (heightmap == NULL)
    return NULL;

  KilnByteOrder order = source->byte_order;
  if (order == KILN_BYTES_UNKNOWN && !heightmap->is_coarse)
    order = infer_byte_order(heightmap, data);
  if (order == KILN_BYTES_UNKNOWN && !heightmap->is_coarse) {
    g_set_error(error, KILN_HEIGHTMAP_QUESTION, KILN_HEIGHTMAP_NEEDS_BYTE_ORDER,
                _("%s: it could be little-endian or big-endian; give its byte order"), source->filename);
    return NULL;
  }

  heightmap->is_big_endian = order == KILN_BYTES_BIG_ENDIAN;
  for (gsize i = 0; i < count_samples(heightmap); i++)
    heightmap->samples[i] =
        heightmap->is_coarse ? data[i] * COARSE_STEP : read_raw_sample(data, i, heightmap->is_big_endian);
  return g_steal_pointer(&heightmap);
}

static GBytes *read_file(const char *filename, GError **error)
{
  GStatBuf status;
  char *data;
  gsize size;
  if (g_stat(filename, &status) != 0)
    kiln_fail_errno(error, filename, _("cannot read"));
  else if (!S_ISREG(status.st_mode) || status.st_size > KILN_MAX_FILE_BYTES)
    kiln_fail(error, filename, 0, _("not a file of at most %d MiB"), KILN_MAX_FILE_BYTES >> 20);
  else if (g_file_get_contents(filename, &data, &size, error))
    return g_bytes_new_take(data, size);
  return NULL;
}

KilnHeightmap *kiln_heightmap_read(const KilnHeightmapSource *source, GError **error)
{
  g_autoptr(GBytes) bytes = read_file(source->filename, error);
  if (bytes == NULL)
    return NULL;
  KilnHeightmap *heightmap = kiln_heightmap_is_raw(source->filename)
                                 ? decode_raw(source, bytes, error)
                                 : decode_png(source->filename, bytes, error);
  if (heightmap == NULL)
    return NULL;

  g_autofree guint16 *north_first = heightmap->samples;
  heightmap->samples = dup_flipped(heightmap);
  if (source->smooths && heightmap->is_coarse)
    kiln_heightmap_smooth(heightmap);
  return heightmap;
}

char *kiln_heightmap_dup_description(const KilnTerrain *terrain)
{
  KilnHeightmap heightmap = kiln_heightmap_of_terrain(terrain);
  KilnNumberText black = kiln_number_format(terrain->shape.min_height);
  KilnNumberText white = kiln_number_format(kiln_terrain_shape_get_max_height(&terrain->shape));
  return g_strdup_printf("{\"width\": %d, \"depth\": %d, \"min_height\": %s, \"max_height\": %s}",
                         heightmap.width, heightmap.depth, black.text, white.text);
}

gboolean kiln_heightmap_write(const KilnTerrain *terrain, const char *filename, KilnByteOrder byte_order,
                              GError **error)
{
  gboolean is_png = kiln_path_has_extension(filename, ".png");
  if (!is_png && (!kiln_heightmap_is_raw(filename) || kiln_path_has_extension(filename, ".r8")))
    return kiln_fail(error, filename, 0, _("a heightmap's name ends in .png, .raw or .r16"));

  KilnHeightmap heightmap = kiln_heightmap_of_terrain(terrain);
  g_autofree guint16 *picture = dup_flipped(&heightmap);
  for (gsize i = 0; !is_png && i < count_samples(&heightmap); i++)
    picture[i] = byte_order == KILN_BYTES_BIG_ENDIAN ? GUINT16_TO_BE(picture[i]) : GUINT16_TO_LE(picture[i]);
  g_autoptr(GBytes) bytes = is_png
                                ? kiln_png_encode(KILN_PNG_GREY16, heightmap.width, heightmap.depth, picture)
                                : g_bytes_new(picture, count_samples(&heightmap) * sizeof *picture);
  return g_file_set_contents(filename, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), error);
}
