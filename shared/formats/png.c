#include "shared/formats/png.h"

#include "shared/base/binary.h"
#include "shared/base/error.h"

#include <png.h>

/* Saving must be quick, and higher levels gain little on this data. */
enum {
  COMPRESSION_LEVEL = 3
};

guint8 *kiln_rows_dup_flipped(const guint8 *rows, gsize stride, gsize size)
{
  guint8 *flipped = g_malloc(size);
  for (gsize offset = 0; offset < size; offset += stride)
    memcpy(flipped + offset, rows + size - stride - offset, stride);
  return flipped;
}

static void on_error(png_structp png, const char *message)
{
  GString *reason = png_get_error_ptr(png);
  g_string_assign(reason, message);
  png_longjmp(png, 1);
}

static void on_warning(png_structp png, const char *message)
{
}

static void on_write(png_structp png, png_bytep data, gsize size)
{
  g_byte_array_append(png_get_io_ptr(png), data, (guint)size);
}

static void on_flush(png_structp png)
{
}

static void on_read(png_structp png, png_bytep data, gsize size)
{
  const guint8 *span = kiln_read_span(png_get_io_ptr(png), size);
  if (span == NULL)
    png_error(png, _("the image is cut short"));
  memcpy(data, span, size);
}

GBytes *kiln_png_encode(KilnPngLayout layout, int width, int height, const void *pixels)
{
  GByteArray *file = g_byte_array_new();
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct(png);

  png_set_write_fn(png, file, on_write, on_flush);
  png_set_compression_level(png, COMPRESSION_LEVEL);
  png_set_IHDR(png, info, width, height, layout == KILN_PNG_GREY16 ? 16 : 8,
               layout == KILN_PNG_RGBA ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_write_info(png, info);
  if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
    png_set_swap(png);
  for (gsize row = 0; row < (gsize)height; row++)
    png_write_row(png, (const guint8 *)pixels + row * width * layout);
  png_write_end(png, NULL);
  png_destroy_write_struct(&png, &info);
  return g_byte_array_free_to_bytes(file);
}

gboolean kiln_png_read_header(GBytes *bytes, KilnPngHeader *header)
{
  /* The signature, and then the length and name of the chunk that every PNG starts with. */
  static const char start[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
  const gsize fields = sizeof start - 1;
  gsize size;
  const guint8 *data = g_bytes_get_data(bytes, &size);
  if (size <= fields + 9 || memcmp(data, start, fields) != 0)
    return FALSE;
  *header = (KilnPngHeader){png_get_uint_32(data + fields), png_get_uint_32(data + fields + 4),
                            data[fields + 8], data[fields + 9] == PNG_COLOR_TYPE_GRAY};
  return TRUE;
}

/* libpng leaves by longjmp, so this function owns nothing. */
static gboolean read_rows(png_structp png, png_infop info, KilnPngLayout layout, int width, int height,
                          guint8 *pixels)
{
  if (setjmp(png_jmpbuf(png)))
    return FALSE;

  /* Knowing a file's gamma, libpng would take colour to grey through tables that lose the low bits. */
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_read_info(png, info);
  if (png_get_image_width(png, info) != (guint)width || png_get_image_height(png, info) != (guint)height) {
    g_string_printf(png_get_error_ptr(png), _("expected %d×%d pixels but found %u×%u"), width, height,
                    png_get_image_width(png, info), png_get_image_height(png, info));
    return FALSE;
  }

  png_set_expand(png);
  png_set_strip_alpha(png);
  if (png_get_color_type(png, info) & PNG_COLOR_MASK_COLOR)
    png_set_rgb_to_gray(png, PNG_ERROR_ACTION_NONE, -1, -1);
  if (layout == KILN_PNG_GREY16)
    png_set_expand_16(png);
  else
    png_set_scale_16(png);
  if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
    png_set_swap(png);

  int passes = png_set_interlace_handling(png);
  png_read_update_info(png, info);
  for (int pass = 0; pass < passes; pass++)
    for (gsize row = 0; row < (gsize)height; row++)
      png_read_row(png, pixels + row * width * layout, NULL);
  return TRUE;
}

gboolean kiln_png_decode_grey(const char *path, GBytes *bytes, KilnPngLayout layout, int width, int height,
                              void *pixels, GError **error)
{
  g_autoptr(GString) reason = g_string_new(NULL);
  KilnReader reader = kiln_reader_for_bytes(bytes);
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, reason, on_error, on_warning);
  png_infop info = png_create_info_struct(png);
  png_set_read_fn(png, &reader, on_read);

  gboolean done = read_rows(png, info, layout, width, height, pixels);
  png_destroy_read_struct(&png, &info, NULL);
  return done || kiln_fail(error, path, 0, "%s", reason->str);
}
