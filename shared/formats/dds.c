#include "shared/formats/dds.h"

#include "shared/base/binary.h"
#include "shared/base/error.h"

enum {
  FLAG_ALPHA = 0x1,
  FLAG_ALPHA_ONLY = 0x2,
  FLAG_FOURCC = 0x4,
  FLAG_LUMINANCE = 0x20000,
  BLOCK_SIDE = 4
};

typedef struct {
  guint32 height, width, n_levels, flags, bits_per_pixel, masks[4];
  const guint8 *fourcc;
} Header;

static Header read_header(KilnReader *reader)
{
  Header header;
  kiln_read_span(reader, 12);
  header.height = kiln_read_u32(reader);
  header.width = kiln_read_u32(reader);
  kiln_read_span(reader, 8);
  header.n_levels = kiln_read_u32(reader);
  kiln_read_span(reader, 48);
  header.flags = kiln_read_u32(reader);
  header.fourcc = kiln_read_span(reader, 4);
  header.bits_per_pixel = kiln_read_u32(reader);
  for (int i = 0; i < 4; i++)
    header.masks[i] = kiln_read_u32(reader);
  kiln_read_span(reader, 20);

  if ((header.flags & (FLAG_ALPHA | FLAG_ALPHA_ONLY)) == 0)
    header.masks[3] = 0;
  if (header.flags & FLAG_LUMINANCE)
    header.masks[1] = header.masks[2] = header.masks[0];
  return header;
}

static gboolean choose_format(const Header *header, KilnPixelFormat *format)
{
  *format = KILN_PIXELS_RGBA;
  if ((header->flags & FLAG_FOURCC) == 0)
    return header->bits_per_pixel % 8 == 0 && header->bits_per_pixel > 0 && header->bits_per_pixel <= 32;

  if (memcmp(header->fourcc, "DXT1", 4) == 0)
    *format = (header->flags & FLAG_ALPHA) ? KILN_PIXELS_DXT1_ALPHA : KILN_PIXELS_DXT1;
  else if (memcmp(header->fourcc, "DXT3", 4) == 0)
    *format = KILN_PIXELS_DXT3;
  else if (memcmp(header->fourcc, "DXT5", 4) == 0)
    *format = KILN_PIXELS_DXT5;
  return *format != KILN_PIXELS_RGBA;
}

static gsize block_size(KilnPixelFormat format)
{
  return format == KILN_PIXELS_DXT3 || format == KILN_PIXELS_DXT5 ? 16 : 8;
}

static gboolean is_plain_rgba(const Header *header)
{
  const guint32 masks[] = {0xFF, 0xFF00, 0xFF0000, 0xFF000000};
  return header->bits_per_pixel == 32 && memcmp(header->masks, masks, sizeof masks) == 0;
}

/* Keeps the largest level only; the renderer makes the others. */
static KilnImage *expand_masks(const Header *header, const KilnImageLevel *level)
{
  gsize count = (gsize)level->width * level->height, stride = header->bits_per_pixel / 8;
  guint8 *pixels = g_malloc(count * 4);
  for (gsize i = 0; i < count; i++) {
    guint32 value = 0;
    memcpy(&value, level->data + i * stride, stride);
    for (int channel = 0; channel < 4; channel++) {
      guint64 mask = header->masks[channel];
      pixels[i * 4 + channel] = mask != 0 ? (guint8)((GUINT32_FROM_LE(value) & mask) * 255 / mask) : 255;
    }
  }
  return kiln_image_new_rgba(level->width, level->height, g_bytes_new_take(pixels, count * 4));
}

KilnImage *kiln_dds_decode(const char *path, GBytes *bytes, GError **error)
{
  KilnReader reader = kiln_reader_for_bytes(bytes);
  Header header = read_header(&reader);
  g_autoptr(KilnImage) image = g_new0(KilnImage, 1);
  if (reader.overrun || MIN(header.width, header.height) == 0) {
    kiln_fail(error, path, 0, _("the DDS header is damaged"));
    return NULL;
  }
  if (!kiln_image_check_size(path, header.width, header.height, error))
    return NULL;
  if (!choose_format(&header, &image->format)) {
    kiln_fail(error, path, 0, _("DDS images must be DXT1, DXT3, DXT5 or uncompressed"));
    return NULL;
  }

  image->storage = g_bytes_ref(bytes);
  image->n_levels = (int)CLAMP(header.n_levels, 1, g_bit_storage(MAX(header.width, header.height)));
  for (int i = 0; i < image->n_levels; i++) {
    KilnImageLevel *level = &image->levels[i];
    level->width = MAX((int)header.width >> i, 1);
    level->height = MAX((int)header.height >> i, 1);
    if (image->format == KILN_PIXELS_RGBA)
      level->size = (gsize)level->width * level->height * (header.bits_per_pixel / 8);
    else
      level->size = block_size(image->format) * ((level->width + 3) / 4) * ((level->height + 3) / 4);
    level->data = kiln_read_span(&reader, level->size);
  }
  if (reader.overrun) {
    kiln_fail(error, path, 0, _("the image is cut short"));
    return NULL;
  }

  if (image->format == KILN_PIXELS_RGBA && !is_plain_rgba(&header))
    return expand_masks(&header, &image->levels[0]);
  return g_steal_pointer(&image);
}

static void decode_colours(KilnReader *block, KilnPixelFormat format, guint8 pixels[16][4])
{
  guint16 ends[2];
  guint8 palette[4][4];
  for (int i = 0; i < 2; i++) {
    ends[i] = kiln_read_u16(block);
    palette[i][0] = (ends[i] >> 11) * 255 / 31;
    palette[i][1] = ((ends[i] >> 5) & 63) * 255 / 63;
    palette[i][2] = (ends[i] & 31) * 255 / 31;
    palette[i][3] = 255;
  }

  gboolean four_colours = ends[0] > ends[1] || block_size(format) == 16;
  for (int channel = 0; channel < 4; channel++) {
    int first = palette[0][channel], second = palette[1][channel];
    palette[2][channel] = four_colours ? (2 * first + second) / 3 : (first + second) / 2;
    palette[3][channel] = four_colours ? (first + 2 * second) / 3 : 0;
  }
  if (format == KILN_PIXELS_DXT1)
    palette[3][3] = 255;

  guint32 indices = kiln_read_u32(block);
  for (int i = 0; i < 16; i++)
    memcpy(pixels[i], palette[(indices >> (2 * i)) & 3], sizeof palette[0]);
}

static guint8 decode_dxt5_alpha(guint64 bits, int index)
{
  int first = (int)(bits & 255), second = (int)((bits >> 8) & 255);
  if (index < 2)
    return (guint8)(index == 0 ? first : second);
  if (first > second)
    return (guint8)(((8 - index) * first + (index - 1) * second) / 7);
  if (index < 6)
    return (guint8)(((6 - index) * first + (index - 1) * second) / 5);
  return index == 6 ? 0 : 255;
}

static void decode_block(KilnReader *block, KilnPixelFormat format, guint8 pixels[16][4])
{
  guint64 alpha = block_size(format) == 16 ? kiln_read_u64(block) : 0;
  decode_colours(block, format, pixels);
  if (format == KILN_PIXELS_DXT3) {
    for (int i = 0; i < 16; i++)
      pixels[i][3] = (guint8)(((alpha >> (4 * i)) & 15) * 17);
  } else if (format == KILN_PIXELS_DXT5) {
    guint8 palette[8];
    for (int i = 0; i < 8; i++)
      palette[i] = decode_dxt5_alpha(alpha, i);
    for (int i = 0; i < 16; i++)
      pixels[i][3] = palette[(alpha >> (16 + 3 * i)) & 7];
  }
}

GBytes *kiln_dds_decompress(KilnPixelFormat format, const KilnImageLevel *level)
{
  gsize size = (gsize)level->width * level->height * 4;
  guint8 *rgba = g_malloc(size);
  KilnReader blocks = {.data = level->data, .size = level->size};

  for (int top = 0; top < level->height; top += BLOCK_SIDE) {
    for (int left = 0; left < level->width; left += BLOCK_SIDE) {
      guint8 pixels[16][4];
      decode_block(&blocks, format, pixels);
      int n_columns = MIN(BLOCK_SIDE, level->width - left), n_rows = MIN(BLOCK_SIDE, level->height - top);
      for (gsize row = 0; row < (gsize)n_rows; row++) {
        guint8 *place = rgba + ((top + row) * level->width + left) * 4;
        /* A copy of constant size is a single instruction. */
        if (n_columns == BLOCK_SIDE)
          memcpy(place, (guint8 *)pixels + row * BLOCK_SIDE * 4, BLOCK_SIDE * sizeof pixels[0]);
        else
          memcpy(place, (guint8 *)pixels + row * BLOCK_SIDE * 4, n_columns * sizeof pixels[0]);
      }
    }
  }
  return g_bytes_new_take(rgba, size);
}
