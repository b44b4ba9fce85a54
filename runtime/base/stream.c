#include "runtime/base/stream.h"

#include <string.h>

/* No state comes near this, and products of a few such numbers stay finite. */
#define LARGEST_NUMBER 1e18

enum {
  NO_NAME,
  NEW_NAME,
  FIRST_KNOWN_NAME
};

KilnStream kiln_stream_for_writing(void)
{
  return (KilnStream){.output = g_byte_array_new(), .numbers = g_hash_table_new(NULL, NULL)};
}

KilnStream kiln_stream_for_reading(GBytes *bytes)
{
  return (KilnStream){.reader = kiln_reader_for_bytes(bytes), .names = g_ptr_array_new()};
}

void kiln_stream_clear(KilnStream *stream)
{
  g_clear_pointer(&stream->output, g_byte_array_unref);
  g_clear_pointer(&stream->numbers, g_hash_table_unref);
  g_clear_pointer(&stream->names, g_ptr_array_unref);
}

GBytes *kiln_stream_steal_bytes(KilnStream *stream)
{
  return g_byte_array_free_to_bytes(g_steal_pointer(&stream->output));
}

gboolean kiln_stream_expect(KilnStream *stream, gboolean holds)
{
  stream->reader.overrun |= !holds;
  return holds;
}

/* Seven bits a byte, lowest first; the top bit says that more follow. */
void kiln_stream_u64(KilnStream *stream, guint64 *value)
{
  if (kiln_stream_is_reading(stream)) {
    guint8 byte = 0x80;
    *value = 0;
    for (int shift = 0; byte >= 0x80 && kiln_stream_expect(stream, shift < 64); shift += 7) {
      byte = kiln_read_u8(&stream->reader);
      *value |= (guint64)(byte & 0x7F) << shift;
    }
    return;
  }

  guint8 bytes[10];
  guint size = 0;
  guint64 rest = *value;
  for (; rest >= 0x80; rest >>= 7)
    bytes[size++] = (guint8)(rest | 0x80);
  bytes[size++] = (guint8)rest;
  g_byte_array_append(stream->output, bytes, size);
}

void kiln_stream_u32(KilnStream *stream, guint32 *value)
{
  guint64 wide = *value;
  kiln_stream_u64(stream, &wide);
  *value = kiln_stream_expect(stream, wide <= G_MAXUINT32) ? (guint32)wide : 0;
}

void kiln_stream_int(KilnStream *stream, int *value, int min, int max)
{
  guint32 bits = (guint32)*value;
  kiln_stream_u32(stream, &bits);
  *value = kiln_stream_expect(stream, (int)bits >= min && (int)bits <= max) ? (int)bits : min;
}

void kiln_stream_boolean(KilnStream *stream, gboolean *value)
{
  *value = *value != FALSE;
  kiln_stream_int(stream, value, FALSE, TRUE);
}

void kiln_stream_any_number(KilnStream *stream, double *value)
{
  guint64 bits;
  if (kiln_stream_is_reading(stream)) {
    bits = kiln_read_u64(&stream->reader);
    memcpy(value, &bits, sizeof bits);
    return;
  }

  /* Processors differ in the bits of a NaN. */
  memcpy(&bits, value, sizeof bits);
  bits = GUINT64_TO_LE(isnan(*value) ? G_GUINT64_CONSTANT(0x7FF8000000000000) : bits);
  g_byte_array_append(stream->output, (const guint8 *)&bits, sizeof bits);
}

void kiln_stream_number(KilnStream *stream, double *value)
{
  kiln_stream_any_number(stream, value);
  if (kiln_stream_is_reading(stream) && !kiln_stream_expect(stream, fabs(*value) <= LARGEST_NUMBER))
    *value = 0;
}

void kiln_stream_point(KilnStream *stream, KilnPoint *point)
{
  kiln_stream_number(stream, &point->x);
  kiln_stream_number(stream, &point->z);
}

void kiln_stream_vector(KilnStream *stream, KilnVector *vector)
{
  kiln_stream_number(stream, &vector->x);
  kiln_stream_number(stream, &vector->y);
  kiln_stream_number(stream, &vector->z);
}

guint kiln_stream_count(KilnStream *stream, guint count)
{
  kiln_stream_u32(stream, &count);
  if (!kiln_stream_is_reading(stream))
    return count;
  kiln_stream_expect(stream, count <= stream->reader.size - stream->reader.position);
  return kiln_stream_is_damaged(stream) ? 0 : count;
}

void kiln_stream_span(KilnStream *stream, const char **data, gsize *size)
{
  *size = kiln_stream_count(stream, (guint)*size);
  if (kiln_stream_is_reading(stream))
    *data = *size > 0 ? (const char *)kiln_read_span(&stream->reader, *size) : "";
  else
    g_byte_array_append(stream->output, (const guint8 *)*data, (guint)*size);
}

static const char *read_name(KilnStream *stream)
{
  guint32 number = 0;
  kiln_stream_u32(stream, &number);
  if (number == NO_NAME || !kiln_stream_expect(stream, number < FIRST_KNOWN_NAME + stream->names->len))
    return NULL;
  if (number != NEW_NAME)
    return stream->names->pdata[number - FIRST_KNOWN_NAME];

  const char *data = NULL;
  gsize size = 0;
  kiln_stream_span(stream, &data, &size);
  if (!kiln_stream_expect(stream, g_utf8_validate_len(data, size, NULL)))
    return NULL;
  g_autofree char *text = g_strndup(data, size);
  const char *name = g_intern_string(text);
  g_ptr_array_add(stream->names, (gpointer)name);
  return name;
}

void kiln_stream_name(KilnStream *stream, const char **name)
{
  if (kiln_stream_is_reading(stream)) {
    *name = read_name(stream);
    return;
  }

  guint32 number = GPOINTER_TO_UINT(g_hash_table_lookup(stream->numbers, *name));
  gboolean is_new = *name != NULL && number == NO_NAME;
  kiln_stream_u32(stream, is_new ? &(guint32){NEW_NAME} : &number);
  if (!is_new)
    return;
  number = FIRST_KNOWN_NAME + g_hash_table_size(stream->numbers);
  g_hash_table_insert(stream->numbers, (gpointer)*name, GUINT_TO_POINTER(number));
  kiln_stream_span(stream, name, &(gsize){strlen(*name)});
}

void kiln_stream_word(KilnStream *stream, const char **word)
{
  kiln_stream_name(stream, word);
  if (!kiln_stream_expect(stream, *word != NULL))
    *word = g_intern_static_string("");
}

void kiln_stream_bytes(KilnStream *stream, GBytes **bytes)
{
  gsize size = 0;
  const char *data = !kiln_stream_is_reading(stream) && *bytes != NULL ? g_bytes_get_data(*bytes, &size) : "";
  kiln_stream_span(stream, &data, &size);
  if (kiln_stream_is_reading(stream))
    *bytes = size > 0 ? g_bytes_new(data, size) : NULL;
}
