#include "shared/vfs/zip.h"

#include "shared/base/binary.h"
#include "shared/base/error.h"
#include "shared/base/file.h"
#include "shared/base/limits.h"
#include "shared/vfs/path.h"

#include <zlib.h>

enum {
  END_SIZE = 22,
  END64_SIZE = 56,
  LOCATOR64_SIZE = 20,
  LOCAL_HEADER_SIZE = 30,
  MAX_COMMENT_SIZE = 65535,
  EXTRA_ZIP64 = 1,
  METHOD_STORED = 0,
  METHOD_DEFLATE = 8,
  GREATEST_DEFLATE_RATIO = 1032,
  UNIX_TYPE_MASK = 0170000,
  UNIX_TYPE_LINK = 0120000,
};

struct KilnZip {
  char *filename;
  KilnFile file;
  GArray *entries;
  guint64 packed_size, unpacked_size; /* Of all the entries. */
};

typedef struct {
  guint64 offset, size;
} Range;

/* NULL when the range is not wholly inside the file. */
static GBytes *read_range(KilnZip *zip, Range range)
{
  if (range.offset > zip->file.size || range.size > zip->file.size - range.offset ||
      range.size > KILN_MAX_FILE_BYTES)
    return NULL;

  g_autofree guint8 *data = g_malloc(range.size);
  if (!kiln_file_read_at(&zip->file, range.offset, data, range.size))
    return NULL;
  return g_bytes_new_take(g_steal_pointer(&data), range.size);
}

static gboolean read_zip64_end(KilnZip *zip, guint64 offset, Range *directory)
{
  g_autoptr(GBytes) record = read_range(zip, (Range){offset, END64_SIZE});
  if (record == NULL)
    return FALSE;
  KilnReader reader = kiln_reader_for_bytes(record);
  kiln_read_span(&reader, END64_SIZE - 2 * sizeof(guint64));
  directory->size = kiln_read_u64(&reader);
  directory->offset = kiln_read_u64(&reader);
  return TRUE;
}

static gboolean find_directory(KilnZip *zip, Range *directory)
{
  guint64 tail_size = MIN(zip->file.size, LOCATOR64_SIZE + END_SIZE + MAX_COMMENT_SIZE);
  g_autoptr(GBytes) tail = read_range(zip, (Range){zip->file.size - tail_size, tail_size});
  if (tail == NULL)
    return FALSE;

  KilnReader reader = kiln_reader_for_bytes(tail);
  for (gssize end = (gssize)tail_size - END_SIZE; end >= 0; end--) {
    if (memcmp(reader.data + end, "PK\5\6", 4) != 0)
      continue;
    if (end >= LOCATOR64_SIZE && memcmp(reader.data + end - LOCATOR64_SIZE, "PK\6\7", 4) == 0) {
      reader.position = end - LOCATOR64_SIZE + 8;
      return read_zip64_end(zip, kiln_read_u64(&reader), directory);
    }
    reader.position = end + 12;
    directory->size = kiln_read_u32(&reader);
    directory->offset = kiln_read_u32(&reader);
    return TRUE;
  }
  return FALSE;
}

/* Values too large for the directory's 32 bits are in an extra field, in this order. */
static void read_wide_values(KilnReader extra, KilnZipEntry *entry)
{
  while (!extra.overrun && kiln_read_u16(&extra) != EXTRA_ZIP64)
    kiln_read_span(&extra, kiln_read_u16(&extra));
  kiln_read_u16(&extra);

  guint64 *values[] = {&entry->size, &entry->packed_size, &entry->header_offset};
  for (gsize i = 0; i < G_N_ELEMENTS(values) && !extra.overrun; i++)
    if (*values[i] == G_MAXUINT32)
      *values[i] = kiln_read_u64(&extra);
}

/* A name that is not UTF-8 is in the character set of DOS, which Windows still uses in zips. */
static char *dup_entry_name(const guint8 *stored, gsize size)
{
  g_autofree char *written = g_strndup((const char *)stored, size);
  g_autofree char *converted =
      g_utf8_validate(written, -1, NULL) ? NULL : g_convert(written, -1, "UTF-8", "CP437", NULL, NULL, NULL);
  g_autofree char *valid = g_utf8_make_valid(converted != NULL ? converted : written, -1);
  g_autofree char *path = kiln_path_normalise_foreign(valid);
  return g_strdup(g_str_has_prefix(path, "./") ? path + strlen("./") : path);
}

/* Entries that share their data are how a small archive unpacks without end. */
static gboolean count_entry(KilnZip *zip, const KilnZipEntry *entry, GError **error)
{
  const guint64 most_unpacked = (guint64)KILN_MAX_UNPACKED_GIB << 30;
  if (zip->entries->len == KILN_MAX_MOD_FILES)
    return kiln_fail(error, zip->filename, 0, _("more than the limit of %d files"), KILN_MAX_MOD_FILES);
  if (entry->size > most_unpacked - zip->unpacked_size)
    return kiln_fail(error, zip->filename, 0, _("would unpack to more than the limit of %d GiB"),
                     KILN_MAX_UNPACKED_GIB);
  if (entry->packed_size > zip->file.size - zip->packed_size)
    return kiln_fail(error, zip->filename, 0, _("the archive's directory is damaged"));
  zip->unpacked_size += entry->size;
  zip->packed_size += entry->packed_size;
  return TRUE;
}

static gboolean read_entry(KilnZip *zip, KilnReader *reader, GError **error)
{
  KilnZipEntry entry = {0};
  const guint8 *signature = kiln_read_span(reader, 10); /* With versions and flags. */
  entry.method = kiln_read_u16(reader);
  kiln_read_u32(reader); /* Time and date. */
  entry.checksum = kiln_read_u32(reader);
  entry.packed_size = kiln_read_u32(reader);
  entry.size = kiln_read_u32(reader);
  guint16 name_size = kiln_read_u16(reader);
  guint16 extra_size = kiln_read_u16(reader);
  guint16 comment_size = kiln_read_u16(reader);
  kiln_read_span(reader, 6); /* Disk number, and attributes other than those of Unix. */
  entry.is_link = (kiln_read_u16(reader) & UNIX_TYPE_MASK) == UNIX_TYPE_LINK;
  entry.header_offset = kiln_read_u32(reader);
  const guint8 *name = kiln_read_span(reader, name_size);
  const guint8 *extra = kiln_read_span(reader, extra_size);
  kiln_read_span(reader, comment_size);
  if (reader->overrun || memcmp(signature, "PK\1\2", 4) != 0)
    return kiln_fail(error, zip->filename, 0, _("the archive's directory is damaged"));

  read_wide_values((KilnReader){.data = extra, .size = extra_size}, &entry);
  g_autofree char *path = dup_entry_name(name, name_size);
  if (*path != '\0' && !kiln_path_is_safe(path))
    return kiln_fail(error, zip->filename, 0, _("the name “%s” leads outside the archive"), path);
  if (*kiln_path_get_name(path) == '\0')
    return TRUE;
  if (!count_entry(zip, &entry, error))
    return FALSE;
  entry.name = g_steal_pointer(&path);
  g_array_append_val(zip->entries, entry);
  return TRUE;
}

KilnZip *kiln_zip_open(const char *filename, GError **error)
{
  g_autoptr(KilnZip) zip = g_atomic_rc_box_new0(KilnZip);
  zip->filename = g_strdup(filename);
  zip->entries = g_array_new(FALSE, FALSE, sizeof(KilnZipEntry));
  if (!kiln_file_open(&zip->file, filename)) {
    kiln_fail_errno(error, filename, _("cannot open"));
    return NULL;
  }

  Range range;
  g_autoptr(GBytes) directory = find_directory(zip, &range) ? read_range(zip, range) : NULL;
  if (directory == NULL) {
    kiln_fail(error, filename, 0, _("not a zip archive, or cut short"));
    return NULL;
  }

  KilnReader reader = kiln_reader_for_bytes(directory);
  while (reader.position < reader.size)
    if (!read_entry(zip, &reader, error))
      return NULL;
  return g_steal_pointer(&zip);
}

KilnZip *kiln_zip_ref(KilnZip *zip)
{
  return g_atomic_rc_box_acquire(zip);
}

static void zip_finalize(gpointer data)
{
  KilnZip *zip = data;
  for (guint i = 0; i < zip->entries->len; i++)
    g_free(g_array_index(zip->entries, KilnZipEntry, i).name);
  g_array_unref(zip->entries);
  kiln_file_close(&zip->file);
  g_free(zip->filename);
}

void kiln_zip_unref(KilnZip *zip)
{
  g_atomic_rc_box_release_full(zip, zip_finalize);
}

const KilnZipEntry *kiln_zip_get_entries(const KilnZip *zip, guint *count)
{
  *count = zip->entries->len;
  return (const KilnZipEntry *)zip->entries->data;
}

gint64 kiln_zip_get_modified_time(const KilnZip *zip)
{
  return zip->file.modified_time;
}

static GBytes *read_packed(KilnZip *zip, const KilnZipEntry *entry)
{
  g_autoptr(GBytes) header = read_range(zip, (Range){entry->header_offset, LOCAL_HEADER_SIZE});
  if (header == NULL)
    return NULL;

  KilnReader reader = kiln_reader_for_bytes(header);
  kiln_read_span(&reader, LOCAL_HEADER_SIZE - 2 * sizeof(guint16));
  guint64 name_size = kiln_read_u16(&reader);
  guint64 extra_size = kiln_read_u16(&reader);
  guint64 start = entry->header_offset + LOCAL_HEADER_SIZE + name_size + extra_size;
  return read_range(zip, (Range){start, entry->packed_size});
}

static GBytes *inflate_bytes(GBytes *packed, gsize size)
{
  if (size / GREATEST_DEFLATE_RATIO > g_bytes_get_size(packed))
    return NULL;
  g_autofree guint8 *data = g_malloc(size + 1);
  z_stream stream = {
      .next_in = (Bytef *)g_bytes_get_data(packed, NULL),
      .avail_in = (uInt)g_bytes_get_size(packed),
      .next_out = data,
      .avail_out = (uInt)size + 1,
  };
  if (inflateInit2(&stream, -MAX_WBITS) != Z_OK)
    return NULL;
  gboolean whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.total_out == size;
  inflateEnd(&stream);
  return whole ? g_bytes_new_take(g_steal_pointer(&data), size) : NULL;
}

GBytes *kiln_zip_read(KilnZip *zip, const KilnZipEntry *entry, GError **error)
{
  if (!kiln_file_check_size(entry->name, entry->size, error))
    return NULL;
  if (entry->method != METHOD_STORED && entry->method != METHOD_DEFLATE) {
    kiln_fail(error, entry->name, 0, _("compressed in %s by a method other than deflate"), zip->filename);
    return NULL;
  }

  g_autoptr(GBytes) bytes = read_packed(zip, entry);
  if (bytes != NULL && entry->method == METHOD_DEFLATE) {
    g_autoptr(GBytes) packed = bytes;
    bytes = inflate_bytes(packed, entry->size);
  }
  if (bytes == NULL || g_bytes_get_size(bytes) != entry->size ||
      crc32_z(0, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) != entry->checksum) {
    kiln_fail(error, entry->name, 0, _("damaged or encrypted in %s"), zip->filename);
    return NULL;
  }
  return g_steal_pointer(&bytes);
}
