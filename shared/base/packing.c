#include "shared/base/packing.h"

#include <zlib.h>

/* No zlib stream unpacks to more than this many times its size. */
enum {
  MOST_GROWTH = 1032
};

GBytes *kiln_pack_file(const char *magic, guint32 version, GBytes *body)
{
  gsize size;
  const guint8 *data = g_bytes_get_data(body, &size);
  uLongf packed_size = compressBound(size);
  g_autofree guint8 *packed = g_malloc(packed_size);
  compress(packed, &packed_size, data, size);

  GByteArray *file = kiln_write_header(magic, version);
  kiln_write_u32(file, (guint32)size);
  g_byte_array_append(file, packed, (guint)packed_size);
  return kiln_write_finish(file);
}

GBytes *kiln_read_packed(KilnReader *reader, gsize most_bytes)
{
  uLongf size = kiln_read_u32(reader);
  gsize packed_size = reader->size - reader->position;
  if (reader->overrun || size == 0 || size > most_bytes || size / MOST_GROWTH > packed_size)
    return NULL;
  g_autofree guint8 *body = g_malloc(size);
  if (uncompress(body, &size, reader->data + reader->position, packed_size) != Z_OK)
    return NULL;
  return g_bytes_new_take(g_steal_pointer(&body), size);
}
