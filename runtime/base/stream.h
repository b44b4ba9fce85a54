/* Writes state to bytes, or reads it back, through the same calls. One function then describes a piece of
 * state for saving, loading and hashing, and the three cannot disagree. A value that cannot be right reads as
 * a harmless one and marks the stream as damaged, so a reader checks once, when it has finished. */
#pragma once
#include "runtime/base/vectors.h"
#include "shared/base/binary.h"

typedef struct {
  GByteArray *output; /* NULL when reading. */
  KilnReader reader;
  GHashTable *numbers; /* Writing: each interned name so far, to its number. */
  GPtrArray *names;    /* Reading: the same the other way. */
} KilnStream;

KilnStream kiln_stream_for_writing(void);

/* Borrows `bytes`. */
KilnStream kiln_stream_for_reading(GBytes *bytes);
void kiln_stream_clear(KilnStream *stream);

/* Ends writing. */
GBytes *kiln_stream_steal_bytes(KilnStream *stream);

static inline gboolean kiln_stream_is_reading(const KilnStream *stream)
{
  return stream->output == NULL;
}

static inline gboolean kiln_stream_is_damaged(const KilnStream *stream)
{
  return stream->reader.overrun;
}

/* Marks the stream as damaged unless `holds`, which it returns. */
gboolean kiln_stream_expect(KilnStream *stream, gboolean holds);

void kiln_stream_u64(KilnStream *stream, guint64 *value);
void kiln_stream_u32(KilnStream *stream, guint32 *value);
void kiln_stream_int(KilnStream *stream, int *value, int min, int max);
void kiln_stream_boolean(KilnStream *stream, gboolean *value);

/* Only the first takes infinities and NaNs. */
void kiln_stream_any_number(KilnStream *stream, double *value);
void kiln_stream_number(KilnStream *stream, double *value);
void kiln_stream_point(KilnStream *stream, KilnPoint *point);
void kiln_stream_vector(KilnStream *stream, KilnVector *vector);

/* Interned UTF-8, or NULL. A repeat takes a byte or two. */
void kiln_stream_name(KilnStream *stream, const char **name);

/* The same, but never NULL. */
void kiln_stream_word(KilnStream *stream, const char **word);

/* Writes `count`, or reads one that the remaining bytes could hold. */
guint kiln_stream_count(KilnStream *stream, guint count);

/* When reading, the stream lends `*data`. */
void kiln_stream_span(KilnStream *stream, const char **data, gsize *size);

/* `*bytes` may be NULL, and is never empty. When reading, the caller owns it. */
void kiln_stream_bytes(KilnStream *stream, GBytes **bytes);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnStream, kiln_stream_clear)
