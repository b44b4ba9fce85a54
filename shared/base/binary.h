/* Little-endian reading and writing. A read past the end gives zeroes and sets `overrun`,
 * so a parser checks once, when it has finished. */
#pragma once
#include <glib.h>

typedef struct {
  const guint8 *data;
  gsize size, position;
  gboolean overrun;
} KilnReader;

KilnReader kiln_reader_for_bytes(GBytes *bytes);

/* Lends the next `size` bytes, or gives NULL. */
const guint8 *kiln_read_span(KilnReader *reader, guint64 size);
guint8 kiln_read_u8(KilnReader *reader);
guint16 kiln_read_u16(KilnReader *reader);
guint32 kiln_read_u32(KilnReader *reader);
guint64 kiln_read_u64(KilnReader *reader);

/* Infinities and NaNs read as zero. */
void kiln_read_floats(KilnReader *reader, float *values, gsize count);

/* A u32 count, or 0 and an overrun if that many records of `record_size` bytes cannot follow. */
guint32 kiln_read_count(KilnReader *reader, guint64 record_size);

/* A u32 length and that many bytes. The result is interned. */
const char *kiln_read_string(KilnReader *reader);

/* The header that meshes, clips and .pmp files share: magic, version and payload length. */
gboolean kiln_read_header(KilnReader *reader, const char *magic, guint32 *version);

/* Starts a file with that header; kiln_write_finish() fills in the length and takes the array. */
GByteArray *kiln_write_header(const char *magic, guint32 version);
GBytes *kiln_write_finish(GByteArray *file);

void kiln_write_u16(GByteArray *file, guint16 value);
void kiln_write_u32(GByteArray *file, guint32 value);
void kiln_write_u64(GByteArray *file, guint64 value);
void kiln_write_floats(GByteArray *file, const float *values, gsize count);
void kiln_write_string(GByteArray *file, const char *text);
