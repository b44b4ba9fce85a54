#include "editor/recovery/records.h"

#include "editor/project/disk.h"

#include <errno.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum {
  MOST_WAITING_BYTES = 1 << 20
};

guint64 kiln_journal_checksum(guint32 kind, const guint8 *payload, gsize size)
{
  return XXH3_64bits_withSeed(payload, size, kind);
}

GByteArray *kiln_journal_begin_record(KilnRecordWriter *writer, KilnJournalKind kind, const char *path)
{
  writer->record_start = writer->waiting->len;
  kiln_write_u32(writer->waiting, kind);
  kiln_write_u32(writer->waiting, 0);
  kiln_write_u64(writer->waiting, 0);
  if (path != NULL)
    kiln_write_string(writer->waiting, path);
  return writer->waiting;
}

void kiln_journal_end_record(KilnRecordWriter *writer, guint64 *last_checksum)
{
  guint8 *header = writer->waiting->data + writer->record_start;
  guint32 length = writer->waiting->len - writer->record_start - KILN_JOURNAL_RECORD_HEADER_SIZE;
  guint32 kind = kiln_read_u32(&(KilnReader){header, sizeof kind});
  guint64 checksum = kiln_journal_checksum(kind, header + KILN_JOURNAL_RECORD_HEADER_SIZE, length);
  if (last_checksum != NULL && *last_checksum == checksum) {
    g_byte_array_set_size(writer->waiting, writer->record_start);
    return;
  }
  if (last_checksum != NULL)
    *last_checksum = checksum;

  length = GUINT32_TO_LE(length);
  checksum = GUINT64_TO_LE(checksum);
  memcpy(header + sizeof kind, &length, sizeof length);
  memcpy(header + sizeof kind + sizeof length, &checksum, sizeof checksum);
  if (writer->waiting->len > MOST_WAITING_BYTES)
    kiln_journal_flush(writer);
}

void kiln_journal_flush(KilnRecordWriter *writer)
{
  if (writer->failure == 0 &&
      !kiln_disk_write_all(writer->descriptor, writer->waiting->data, writer->waiting->len))
    writer->failure = errno;
  writer->size += writer->waiting->len;

  /* A new array, since one large record would otherwise hold its memory for good. */
  g_byte_array_unref(writer->waiting);
  writer->waiting = g_byte_array_new();
}

gboolean kiln_journal_next_record(KilnReader *file, KilnJournalKind *kind, KilnReader *payload)
{
  guint32 number = kiln_read_u32(file), length = kiln_read_u32(file);
  guint64 checksum = kiln_read_u64(file);
  *kind = (KilnJournalKind)number;
  *payload = (KilnReader){kiln_read_span(file, length), length};
  return !file->overrun && checksum == kiln_journal_checksum(number, payload->data, length);
}
