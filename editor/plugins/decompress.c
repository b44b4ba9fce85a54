#include "editor/plugins/decompress.h"

#include "shared/base/error.h"

#include <archive.h>
#include <gio/gio.h>

#define GZIP_MAGIC "\x1F\x8B"
#define ZSTD_MAGIC "\x28\xB5\x2F\xFD"

enum {
  BLOCK_BYTES = 16384
};

static gboolean starts_with(const void *data, gsize size, const char *magic)
{
  return size >= strlen(magic) && memcmp(data, magic, strlen(magic)) == 0;
}

/* Each stops early, and successfully, once the result is above the limit. */
static gboolean inflate_into(GByteArray *result, const guint8 *data, gsize size, gsize limit)
{
  g_autoptr(GZlibDecompressor) inflater = g_zlib_decompressor_new(
      starts_with(data, size, GZIP_MAGIC) ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  GConverterResult state = G_CONVERTER_CONVERTED;
  for (gsize offset = 0; state == G_CONVERTER_CONVERTED && result->len <= limit;) {
    guint8 block[BLOCK_BYTES];
    gsize n_read = 0, n_written = 0;
    state = g_converter_convert(G_CONVERTER(inflater), data + offset, size - offset, block, sizeof block,
                                G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL);
    g_byte_array_append(result, block, (guint)n_written);
    offset += n_read;
  }
  return state != G_CONVERTER_ERROR;
}

static gboolean read_zstd_into(GByteArray *result, const void *data, gsize size, gsize limit)
{
  struct archive *archive = archive_read_new();
  struct archive_entry *entry;
  gboolean is_good = archive_read_support_filter_zstd(archive) == ARCHIVE_OK &&
                     archive_read_support_format_raw(archive) == ARCHIVE_OK &&
                     archive_read_open_memory(archive, data, size) == ARCHIVE_OK &&
                     archive_read_next_header(archive, &entry) == ARCHIVE_OK;
  for (la_ssize_t n_read = 1; is_good && n_read > 0 && result->len <= limit;) {
    guint8 block[BLOCK_BYTES];
    n_read = archive_read_data(archive, block, sizeof block);
    is_good = n_read >= 0;
    g_byte_array_append(result, block, (guint)MAX(n_read, 0));
  }
  archive_read_free(archive);
  return is_good;
}

GBytes *kiln_decompress(const void *data, gsize size, gsize limit, GError **error)
{
  g_autoptr(GByteArray) result = g_byte_array_new();
  gboolean is_good = starts_with(data, size, ZSTD_MAGIC) ? read_zstd_into(result, data, size, limit)
                                                         : inflate_into(result, data, size, limit);
  if (!is_good)
    kiln_fail(error, NULL, 0, _("the compressed data is damaged"));
  else if (result->len > limit)
    kiln_fail(error, NULL, 0, _("the result is larger than the limit of %d MiB"), (int)(limit >> 20));
  else
    return g_byte_array_free_to_bytes(g_steal_pointer(&result));
  return NULL;
}
