#include "editor/export/pe.h"

#include "shared/base/binary.h"
#include "shared/base/error.h"

/* From the PE format, in its 64-bit form. All are in bytes, and those ending in _AT count from the signature.
 */
enum {
  SIGNATURE_POINTER = 0x3C,
  SECTION_COUNT_AT = 6,
  OPTIONAL_HEADER_SIZE_AT = 20,
  OPTIONAL_HEADER_AT = 24,
  SECTION_ALIGNMENT_AT = 56,
  FILE_ALIGNMENT_AT = 60,
  IMAGE_SIZE_AT = 80,
  HEADERS_SIZE_AT = 84,
  CHECKSUM_AT = 88,
  RESOURCE_TABLE_AT = 152,
  SECTION_HEADER_SIZE = 40,
  DIRECTORY_SIZE = 16,
  DIRECTORY_ENTRY_SIZE = 8,
  DATA_ENTRY_SIZE = 16,
  DATA_ALIGNMENT = 8,
};

#define SIGNATURE 0x4550u /* "PE" and two zeroes. */
#define MAGIC_OF_64_BITS 0x20Bu
#define POINTS_TO_DIRECTORY 0x80000000u
#define READABLE_DATA 0x40000040u
#define NEUTRAL_LANGUAGE 0

static guint32 round_up(guint32 size, guint32 alignment)
{
  return (size + alignment - 1) / alignment * alignment;
}

static void pad(GByteArray *bytes, guint32 alignment)
{
  while (bytes->len % alignment != 0)
    g_byte_array_append(bytes, (const guint8 *)"", 1);
}

static void put_u32(GByteArray *bytes, guint32 offset, guint32 value)
{
  guint32 stored = GUINT32_TO_LE(value);
  memcpy(bytes->data + offset, &stored, sizeof stored);
}

/* 0 beyond the end. */
static guint32 get_u32(GBytes *bytes, guint64 offset)
{
  KilnReader reader = kiln_reader_for_bytes(bytes);
  kiln_read_span(&reader, offset);
  return kiln_read_u32(&reader);
}

static guint16 get_u16(GBytes *bytes, guint64 offset)
{
  return (guint16)get_u32(bytes, offset);
}

/* Appends a directory with blank entries, and gives the offset of the first. */
static guint32 add_directory(GByteArray *section, guint n_entries)
{
  guint32 start = section->len;
  for (guint i = 0; i < (DIRECTORY_SIZE + n_entries * DIRECTORY_ENTRY_SIZE) / sizeof(guint32); i++)
    kiln_write_u32(section, 0);
  put_u32(section, start + DIRECTORY_SIZE - sizeof(guint32), n_entries << 16); /* No entry has a name. */
  return start + DIRECTORY_SIZE;
}

/* Makes the entry point at whatever is appended next, and gives the offset of the entry after it. */
static guint32 fill_entry(GByteArray *section, guint32 entry, guint32 id, guint32 flag)
{
  put_u32(section, entry, id);
  put_u32(section, entry + sizeof(guint32), section->len | flag);
  return entry + DIRECTORY_ENTRY_SIZE;
}

static guint count_of_type(const GArray *resources, guint16 type)
{
  guint count = 0;
  for (guint i = 0; i < resources->len; i++)
    count += g_array_index(resources, KilnPeResource, i).type == type;
  return count;
}

static gboolean starts_type(const GArray *resources, guint index)
{
  const KilnPeResource *resource = &g_array_index(resources, KilnPeResource, index);
  return index == 0 || resource[-1].type != resource->type;
}

/* A tree by type, id and language, and then the contents. `address` is where the section will be loaded. */
static GByteArray *build_section(const GArray *resources, guint32 address)
{
  guint n_types = 0;
  for (guint i = 0; i < resources->len; i++)
    n_types += starts_type(resources, i);

  GByteArray *section = g_byte_array_new();
  g_autofree guint32 *language_entries = g_new(guint32, resources->len);
  guint32 type_entry = add_directory(section, n_types), id_entry = 0;
  for (guint i = 0; i < resources->len; i++) {
    const KilnPeResource *resource = &g_array_index(resources, KilnPeResource, i);
    if (starts_type(resources, i)) {
      type_entry = fill_entry(section, type_entry, resource->type, POINTS_TO_DIRECTORY);
      id_entry = add_directory(section, count_of_type(resources, resource->type));
    }
    id_entry = fill_entry(section, id_entry, resource->id, POINTS_TO_DIRECTORY);
    language_entries[i] = add_directory(section, 1);
  }

  guint32 contents = section->len + resources->len * DATA_ENTRY_SIZE;
  for (guint i = 0; i < resources->len; i++) {
    guint32 size = (guint32)g_bytes_get_size(g_array_index(resources, KilnPeResource, i).bytes);
    fill_entry(section, language_entries[i], NEUTRAL_LANGUAGE, 0);
    kiln_write_u32(section, address + contents);
    kiln_write_u32(section, size);
    kiln_write_u32(section, 0); /* The code page. */
    kiln_write_u32(section, 0);
    contents += round_up(size, DATA_ALIGNMENT);
  }
  for (guint i = 0; i < resources->len; i++) {
    GBytes *bytes = g_array_index(resources, KilnPeResource, i).bytes;
    g_byte_array_append(section, g_bytes_get_data(bytes, NULL), (guint)g_bytes_get_size(bytes));
    pad(section, DATA_ALIGNMENT);
  }
  return section;
}

static void put_section_header(GByteArray *file, guint32 offset, guint32 address, guint32 size,
                               guint32 file_offset)
{
  const char name[8] = ".rsrc";
  const guint32 fields[] = {size, address, file->len - file_offset, file_offset, 0, 0, 0, READABLE_DATA};
  memcpy(file->data + offset, name, sizeof name);
  for (guint32 i = 0; i < G_N_ELEMENTS(fields); i++)
    put_u32(file, offset + sizeof name + i * sizeof(guint32), fields[i]);
}

GBytes *kiln_pe_dup_with_resources(const char *name, GBytes *program, const GArray *resources, GError **error)
{
  guint64 header = get_u32(program, SIGNATURE_POINTER);
  guint32 n_sections = get_u16(program, header + SECTION_COUNT_AT);
  guint32 section_alignment = get_u32(program, header + SECTION_ALIGNMENT_AT);
  guint32 file_alignment = get_u32(program, header + FILE_ALIGNMENT_AT);
  guint64 headers_size = MIN(get_u32(program, header + HEADERS_SIZE_AT), g_bytes_get_size(program));
  guint64 new_header = header + OPTIONAL_HEADER_AT + get_u16(program, header + OPTIONAL_HEADER_SIZE_AT) +
                       (guint64)n_sections * SECTION_HEADER_SIZE;
  if (get_u32(program, header) != SIGNATURE ||
      get_u16(program, header + OPTIONAL_HEADER_AT) != MAGIC_OF_64_BITS || section_alignment == 0 ||
      file_alignment == 0 || file_alignment > G_MAXUINT16 + 1 ||
      new_header < header + RESOURCE_TABLE_AT + 2 * sizeof(guint32) ||
      new_header + SECTION_HEADER_SIZE > headers_size) {
    kiln_fail(error, name, 0, _("the kit's player is not a 64-bit Windows program with room for an icon"));
    return NULL;
  }

  guint32 address = round_up(get_u32(program, header + IMAGE_SIZE_AT), section_alignment);
  g_autoptr(GByteArray) section = build_section(resources, address);
  GByteArray *file = g_bytes_unref_to_array(g_bytes_ref(program));
  pad(file, file_alignment);
  guint32 file_offset = file->len;
  g_byte_array_append(file, section->data, section->len);
  pad(file, file_alignment);

  put_section_header(file, new_header, address, section->len, file_offset);
  guint16 count = GUINT16_TO_LE((guint16)(n_sections + 1));
  memcpy(file->data + header + SECTION_COUNT_AT, &count, sizeof count);
  put_u32(file, header + IMAGE_SIZE_AT, address + round_up(section->len, section_alignment));
  put_u32(file, header + CHECKSUM_AT, 0); /* Which Windows then does not check. */
  put_u32(file, header + RESOURCE_TABLE_AT, address);
  put_u32(file, header + RESOURCE_TABLE_AT + sizeof(guint32), section->len);
  return g_byte_array_free_to_bytes(file);
}
