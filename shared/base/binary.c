#include "shared/base/binary.h"

#include <math.h>

enum {
  MAGIC_SIZE = 4,
  HEADER_SIZE = 12
};

KilnReader kiln_reader_for_bytes(GBytes *bytes)
{
  return (KilnReader){.data = g_bytes_get_data(bytes, NULL), .size = g_bytes_get_size(bytes)};
}

const guint8 *kiln_read_span(KilnReader *reader, guint64 size)
{
  if (reader->overrun || reader->data == NULL || size > reader->size - reader->position) {
    reader->overrun = TRUE;
    return NULL;
  }
  reader->position += size;
  return reader->data + reader->position - size;
}

static inline guint64 read_unsigned(KilnReader *reader, gsize size)
{
  const guint8 *span = kiln_read_span(reader, size);
  guint64 value = 0;
  if (span != NULL)
    memcpy(&value, span, size);
  return GUINT64_FROM_LE(value);
}

guint8 kiln_read_u8(KilnReader *reader)
{
  return (guint8)read_unsigned(reader, 1);
}

guint16 kiln_read_u16(KilnReader *reader)
{
  return (guint16)read_unsigned(reader, 2);
}

guint32 kiln_read_u32(KilnReader *reader)
{
  return (guint32)read_unsigned(reader, 4);
}

guint64 kiln_read_u64(KilnReader *reader)
{
  return read_unsigned(reader, 8);
}

void kiln_read_floats(KilnReader *reader, float *values, gsize count)
{
  for (gsize i = 0; i < count; i++) {
    guint32 bits = kiln_read_u32(reader);
    memcpy(&values[i], &bits, sizeof bits);
    if (!isfinite(values[i]))
      values[i] = 0;
  }
}

guint32 kiln_read_count(KilnReader *reader, guint64 record_size)
{
  guint32 count = kiln_read_u32(reader);
  if (count <= (reader->size - reader->position) / MAX(record_size, 1))
    return count;
  reader->overrun = TRUE;
  return 0;
}

const char *kiln_read_string(KilnReader *reader)
{
  guint32 length = kiln_read_u32(reader);
  const guint8 *span = kiln_read_span(reader, length);
  g_autofree char *text = span != NULL ? g_strndup((const char *)span, length) : g_strdup("");
  return g_intern_string(text);
}

gboolean kiln_read_header(KilnReader *reader, const char *magic, guint32 *version)
{
  if (reader->size < HEADER_SIZE || memcmp(reader->data, magic, MAGIC_SIZE) != 0)
    return FALSE;
  reader->position = MAGIC_SIZE;
  *version = kiln_read_u32(reader);
  kiln_read_u32(reader);
  return TRUE;
}

GByteArray *kiln_write_header(const char *magic, guint32 version)
{
  GByteArray *file = g_byte_array_new();
  g_byte_array_append(file, (const guint8 *)magic, MAGIC_SIZE);
  kiln_write_u32(file, version);
  kiln_write_u32(file, 0);
  return file;
}

GBytes *kiln_write_finish(GByteArray *file)
{
  guint32 length = GUINT32_TO_LE(file->len - HEADER_SIZE);
  memcpy(file->data + HEADER_SIZE - sizeof length, &length, sizeof length);
  return g_byte_array_free_to_bytes(file);
}

void kiln_write_u16(GByteArray *file, guint16 value)
{
  value = GUINT16_TO_LE(value);
  g_byte_array_append(file, (const guint8 *)&value, sizeof value);
}

void kiln_write_u32(GByteArray *file, guint32 value)
{
  value = GUINT32_TO_LE(value);
  g_byte_array_append(file, (const guint8 *)&value, sizeof value);
}

void kiln_write_u64(GByteArray *file, guint64 value)
{
  value = GUINT64_TO_LE(value);
  g_byte_array_append(file, (const guint8 *)&value, sizeof value);
}

void kiln_write_floats(GByteArray *file, const float *values, gsize count)
{
  for (gsize i = 0; i < count; i++) {
    guint32 bits;
    memcpy(&bits, &values[i], sizeof bits);
    kiln_write_u32(file, bits);
  }
}

void kiln_write_string(GByteArray *file, const char *text)
{
  kiln_write_u32(file, (guint32)strlen(text));
  g_byte_array_append(file, (const guint8 *)text, (guint)strlen(text));
}
