/* The records of a journal. The file is a header as in binary.h and then records: a u32 kind, a u32 length, a
 * u64 checksum and the payload. Each says what has changed since the ones before, and counts only once a STEP
 * follows. Samples are in the machine's own byte order, since a journal never leaves it. */
#pragma once
#include "shared/base/binary.h"

#define KILN_JOURNAL_MAGIC "KJNL"
#define KILN_JOURNAL_FORMAT 1

enum {
  KILN_JOURNAL_HEADER_SIZE = 12,
  KILN_JOURNAL_RECORD_HEADER_SIZE = 16,
  KILN_JOURNAL_STEP_SIZE = KILN_JOURNAL_RECORD_HEADER_SIZE + 12
};

/* All from DOCUMENT on start with the document's path. A string or a blob is a u32 length and the bytes. */
typedef enum {
  KILN_JOURNAL_STEP = 1, /* u64 seconds since 1970, u32 unsaved documents. */
  KILN_JOURNAL_DIGESTS,  /* All the project's, as pairs of strings; "" is no file. */
  KILN_JOURNAL_DOCUMENT, /* u32 flags. */
  KILN_JOURNAL_FILE,     /* Not a map: all its bytes. */
  KILN_JOURNAL_SOURCE,   /* A map's XML source: encoding, u32 bytes that stay, and what follows them. */
  KILN_JOURNAL_PIECES,   /* u32 pieces that stay at the start, u32 at the end, and the spans between. */
  KILN_JOURNAL_TERRAIN,  /* A new one, without chunks: its shape, and its flaws as path, u32 line and text. */
  KILN_JOURNAL_LAYERS,   /* For each: type, id, u32 line, u32 hidden. */
  KILN_JOURNAL_UNSAVED,  /* u32 count of page keys, those as u32, and then the ids of dropped layers. */
  KILN_JOURNAL_CONFLICTS, /* For each: name and blob. */
  KILN_JOURNAL_RELIEF,    /* u32 chunk, its heights with those of its north and east edges, and its holes. */
  KILN_JOURNAL_PAINT, /* u32 chunk, and its tiles; or for each layer that it holds, the id and the alpha. */
} KilnJournalKind;

enum {
  KILN_JOURNAL_IS_UNSAVED = 1 << 0,
  KILN_JOURNAL_EXISTS = 1 << 1,
  KILN_JOURNAL_IS_MAP = 1 << 2,
  KILN_JOURNAL_WAS_MOVED_HERE = 1 << 3,
  KILN_JOURNAL_IS_REVERTED = 1 << 4,
};

typedef struct {
  int descriptor;
  GByteArray *waiting; /* Not yet written. The record being made is at its end. */
  guint record_start;
  guint64 size; /* Of the file, without what is waiting. */
  int failure;  /* The errno of the first write that failed, after which nothing more is written; or 0. */
} KilnRecordWriter;

/* Returns the array to append the payload to. `path` may be NULL. */
GByteArray *kiln_journal_begin_record(KilnRecordWriter *writer, KilnJournalKind kind, const char *path);

/* With a `last_checksum`, a record that repeats that one is dropped, and any other takes its place. */
void kiln_journal_end_record(KilnRecordWriter *writer, guint64 *last_checksum);
void kiln_journal_flush(KilnRecordWriter *writer);

guint64 kiln_journal_checksum(guint32 kind, const guint8 *payload, gsize size);

/* FALSE at the end, and at a record that is cut short or damaged. */
gboolean kiln_journal_next_record(KilnReader *file, KilnJournalKind *kind, KilnReader *payload);

static inline gsize kiln_reader_count_left(const KilnReader *reader)
{
  return reader->overrun ? 0 : reader->size - reader->position;
}
