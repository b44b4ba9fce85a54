#include "editor/export/elf.h"

#include "shared/base/binary.h"

#include <string.h>

/* From the System V ABI. Offsets and sizes are in bytes. */
#define MAGIC_OF_64_BIT_LITTLE_ENDIAN "\177ELF\2\1"
enum {
  SECTIONS_OFFSET_AT = 0x28,
  SECTION_COUNT_AT = 0x3C,
  SECTION_SIZE = 64,
  SECTION_TYPE_DYNAMIC = 6,
  ENTRY_SIZE = 16,
  TAG_NEEDED = 1,
  TAG_RPATH = 15,
  TAG_RUNPATH = 29,
};

typedef struct {
  guint32 type, link;
  guint64 offset, size;
} Section;

static KilnReader read_from(GBytes *file, guint64 offset)
{
  KilnReader reader = kiln_reader_for_bytes(file);
  kiln_read_span(&reader, offset);
  return reader;
}

/* All zeroes if it does not lie within the file. */
static Section read_section(GBytes *file, guint index)
{
  KilnReader reader = read_from(file, SECTIONS_OFFSET_AT);
  reader = read_from(file, kiln_read_u64(&reader) + (guint64)index * SECTION_SIZE);
  Section section;
  kiln_read_u32(&reader); /* Its name. */
  section.type = kiln_read_u32(&reader);
  kiln_read_span(&reader, 2 * sizeof(guint64)); /* Its flags and address. */
  section.offset = kiln_read_u64(&reader);
  section.size = kiln_read_u64(&reader);
  section.link = kiln_read_u32(&reader);
  gboolean fits = section.offset <= reader.size && section.size <= reader.size - section.offset;
  return fits && !reader.overrun ? section : (Section){0};
}

static Section find_dynamic_section(GBytes *file)
{
  KilnReader reader = kiln_reader_for_bytes(file);
  const guint8 *magic = kiln_read_span(&reader, strlen(MAGIC_OF_64_BIT_LITTLE_ENDIAN));
  if (magic == NULL || memcmp(magic, MAGIC_OF_64_BIT_LITTLE_ENDIAN, reader.position) != 0)
    return (Section){0};

  reader = read_from(file, SECTION_COUNT_AT);
  for (guint i = 0, count = kiln_read_u16(&reader); i < count; i++) {
    Section section = read_section(file, i);
    if (section.type == SECTION_TYPE_DYNAMIC)
      return section;
  }
  return (Section){0};
}

GPtrArray *kiln_elf_list_needed(GBytes *file)
{
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  Section dynamic = find_dynamic_section(file), strings = read_section(file, dynamic.link);
  const char *data = g_bytes_get_data(file, NULL);
  KilnReader reader = read_from(file, dynamic.offset);
  for (guint64 i = 0; i < dynamic.size / ENTRY_SIZE; i++) {
    guint64 tag = kiln_read_u64(&reader);
    guint64 value = kiln_read_u64(&reader);
    if (tag == TAG_NEEDED && value < strings.size) {
      const char *name = data + strings.offset + value;
      g_ptr_array_add(names, g_strndup(name, strnlen(name, strings.size - value)));
    }
  }
  return names;
}

GBytes *kiln_elf_dup_sharing_search_path(GBytes *file)
{
  Section dynamic = find_dynamic_section(file);
  for (guint64 i = 0; i < dynamic.size / ENTRY_SIZE; i++) {
    guint64 offset = dynamic.offset + i * ENTRY_SIZE;
    KilnReader reader = read_from(file, offset);
    if (kiln_read_u64(&reader) != TAG_RUNPATH)
      continue;
    guint8 *copy = g_memdup2(reader.data, reader.size);
    copy[offset] = TAG_RPATH;
    return g_bytes_new_take(copy, reader.size);
  }
  return g_bytes_ref(file);
}
