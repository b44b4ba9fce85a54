#include "shared/formats/both-sides.h"

#include "shared/base/binary.h"

#define MAGIC "KILNBOTH"

enum {
  MAGIC_SIZE = sizeof MAGIC - 1,
  FOOTER_SIZE = 2 * sizeof(guint32) + MAGIC_SIZE
};

static void append_bytes(GByteArray *array, GBytes *bytes)
{
  g_byte_array_append(array, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

GBytes *kiln_both_sides_pack(GBytes *mine, GBytes *theirs)
{
  GByteArray *sides = g_byte_array_new();
  append_bytes(sides, mine);
  append_bytes(sides, theirs);
  kiln_write_u32(sides, g_bytes_get_size(mine));
  kiln_write_u32(sides, g_bytes_get_size(theirs));
  g_byte_array_append(sides, (const guint8 *)MAGIC, MAGIC_SIZE);
  return g_byte_array_free_to_bytes(sides);
}

/* Fills in the size of each side, and of both with the footer. */
static gboolean read_footer(GBytes *file, guint64 sizes[2], guint64 *whole_size)
{
  KilnReader reader = kiln_reader_for_bytes(file);
  if (reader.size < FOOTER_SIZE || memcmp(reader.data + reader.size - MAGIC_SIZE, MAGIC, MAGIC_SIZE) != 0)
    return FALSE;
  reader.position = reader.size - FOOTER_SIZE;
  sizes[KILN_SIDE_MINE] = kiln_read_u32(&reader);
  sizes[KILN_SIDE_THEIRS] = kiln_read_u32(&reader);
  *whole_size = sizes[KILN_SIDE_MINE] + sizes[KILN_SIDE_THEIRS] + FOOTER_SIZE;
  return *whole_size <= reader.size;
}

GBytes *kiln_both_sides_find(GBytes *file)
{
  guint64 sizes[2], whole_size;
  if (!read_footer(file, sizes, &whole_size))
    return NULL;
  return g_bytes_new_from_bytes(file, g_bytes_get_size(file) - whole_size, whole_size);
}

GBytes *kiln_both_sides_dup_side(GBytes *sides, KilnMergeSide side)
{
  guint64 sizes[2], whole_size;
  if (!read_footer(sides, sizes, &whole_size))
    return NULL;
  return g_bytes_new_from_bytes(sides, side == KILN_SIDE_MINE ? 0 : sizes[KILN_SIDE_MINE], sizes[side]);
}

GBytes *kiln_both_sides_append(GBytes *file, GBytes *sides)
{
  if (sides == NULL)
    return file;
  GByteArray *whole = g_bytes_unref_to_array(file);
  append_bytes(whole, sides);
  return g_byte_array_free_to_bytes(whole);
}
