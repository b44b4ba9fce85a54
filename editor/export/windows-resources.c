#include "editor/export/windows-resources.h"

#include "editor/export/identity.h"
#include "editor/export/pe.h"
#include "shared/base/binary.h"

enum {
  TYPE_ICON = 3,
  TYPE_ICON_GROUP = 14,
  TYPE_VERSION = 16,
  TYPE_MANIFEST = 24,
  MAX_VALUE_LENGTH = 1000, /* In characters. The whole version resource has 16 bits for its size. */
};

/* No elevation, UTF-8 as the code page, real pixels on dense screens, and paths of any length. */
static const char manifest[] =
    "<?xml version='1.0' encoding='UTF-8' standalone='yes'?>\n"
    "<assembly xmlns='urn:schemas-microsoft-com:asm.v1' manifestVersion='1.0'>\n"
    "<trustInfo xmlns='urn:schemas-microsoft-com:asm.v3'><security><requestedPrivileges>\n"
    "<requestedExecutionLevel level='asInvoker' uiAccess='false'/>\n"
    "</requestedPrivileges></security></trustInfo>\n"
    "<application xmlns='urn:schemas-microsoft-com:asm.v3'><windowsSettings>\n"
    "<activeCodePage xmlns='http://schemas.microsoft.com/SMI/2019/WindowsSettings'>UTF-8</activeCodePage>\n"
    "<dpiAware xmlns='http://schemas.microsoft.com/SMI/2005/WindowsSettings'>true</dpiAware>\n"
    "<longPathAware xmlns='http://schemas.microsoft.com/SMI/2016/WindowsSettings'>true</longPathAware>\n"
    "</windowsSettings></application>\n"
    "</assembly>\n";

/* Takes `bytes`. */
static void add(GArray *resources, guint16 type, guint16 id, GBytes *bytes)
{
  KilnPeResource resource = {type, id, bytes};
  g_array_append_val(resources, resource);
}

static void add_icon(GArray *resources, KilnVfs *vfs)
{
  const int sides[] = {16, 24, 32, 48, 64, 256};
  g_autoptr(GByteArray) group = g_byte_array_new();
  kiln_write_u16(group, 0);
  kiln_write_u16(group, 1); /* Icons, as opposed to cursors. */
  kiln_write_u16(group, G_N_ELEMENTS(sides));
  for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
    GBytes *picture = kiln_identity_dup_icon(vfs, sides[i]);
    if (picture == NULL)
      return;
    guint16 id = (guint16)(i + 1);
    const guint8 size_and_palette[] = {(guint8)sides[i], (guint8)sides[i], 0, 0}; /* 256 is written as 0. */
    g_byte_array_append(group, size_and_palette, sizeof size_and_palette);
    kiln_write_u16(group, 1);  /* Planes. */
    kiln_write_u16(group, 32); /* Bits a pixel. */
    kiln_write_u32(group, (guint32)g_bytes_get_size(picture));
    kiln_write_u16(group, id);
    add(resources, TYPE_ICON, id, picture);
  }
  add(resources, TYPE_ICON_GROUP, 1, g_byte_array_free_to_bytes(g_steal_pointer(&group)));
}

static void align(GByteArray *block)
{
  if (block->len % sizeof(guint32) != 0)
    kiln_write_u16(block, 0);
}

/* As UTF-16. Gives the number of units, with the final zero. */
static guint16 write_text(GByteArray *block, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autofree char *start = g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), MAX_VALUE_LENGTH));
  glong length = 0;
  g_autofree gunichar2 *units = g_utf8_to_utf16(start, -1, NULL, &length, NULL);
  for (glong i = 0; i <= length; i++)
    kiln_write_u16(block, units[i]);
  return (guint16)(length + 1);
}

/* The version resource is a tree of nodes, each with its size, that of its value, a key and the value. */
static guint begin_node(GByteArray *block, const char *key, gboolean is_text)
{
  align(block);
  guint start = block->len;
  kiln_write_u32(block, 0);
  kiln_write_u16(block, is_text);
  write_text(block, key);
  align(block);
  return start;
}

static void end_node(GByteArray *block, guint start, guint16 value_size)
{
  const guint16 sizes[] = {GUINT16_TO_LE((guint16)(block->len - start)), GUINT16_TO_LE(value_size)};
  memcpy(block->data + start, sizes, sizeof sizes);
}

static void write_string(GByteArray *block, const char *key, const char *value)
{
  guint node = begin_node(block, key, TRUE);
  end_node(block, node, write_text(block, value));
}

/* VS_FIXEDFILEINFO, with the first four numbers of `version`. Gives its size. */
static guint16 write_fixed_information(GByteArray *block, const char *version)
{
  guint32 numbers[4] = {0};
  g_auto(GStrv) parts = g_strsplit(version, ".", 0);
  for (gsize i = 0; i < G_N_ELEMENTS(numbers) && parts[i] != NULL; i++)
    numbers[i] = (guint32)MIN(g_ascii_strtoull(parts[i], NULL, 10), G_MAXUINT16);

  const guint32 signature = 0xFEEF04BD, layout = 0x10000, known_flags = 0x3F, windows_nt = 0x40004;
  const guint32 application = 1, high = numbers[0] << 16 | numbers[1], low = numbers[2] << 16 | numbers[3];
  const guint32 fields[13] = {signature, layout,      high, low,        high,
                              low,       known_flags, 0,    windows_nt, application};
  for (gsize i = 0; i < G_N_ELEMENTS(fields); i++)
    kiln_write_u32(block, fields[i]);
  return sizeof fields;
}

static GBytes *dup_version_information(const KilnMod *game, const char *program_name)
{
  GByteArray *block = g_byte_array_new();
  guint root = begin_node(block, "VS_VERSION_INFO", FALSE);
  guint16 fixed_size = write_fixed_information(block, game->version);

  /* Both the key and the translation say: no language, and UTF-16. */
  guint strings = begin_node(block, "StringFileInfo", TRUE);
  guint table = begin_node(block, "000004B0", TRUE);
  write_string(block, "FileDescription", game->label);
  write_string(block, "FileVersion", game->version);
  write_string(block, "OriginalFilename", program_name);
  write_string(block, "ProductName", game->label);
  write_string(block, "ProductVersion", game->version);
  end_node(block, table, 0);
  end_node(block, strings, 0);

  guint variables = begin_node(block, "VarFileInfo", TRUE);
  guint translation = begin_node(block, "Translation", FALSE);
  kiln_write_u32(block, 0x04B00000);
  end_node(block, translation, sizeof(guint32));
  end_node(block, variables, 0);
  end_node(block, root, fixed_size);
  return g_byte_array_free_to_bytes(block);
}

static void clear_resource(gpointer resource)
{
  g_bytes_unref(((KilnPeResource *)resource)->bytes);
}

GArray *kiln_windows_resources_new(KilnVfs *vfs, const char *program_name)
{
  GArray *resources = g_array_new(FALSE, FALSE, sizeof(KilnPeResource));
  g_array_set_clear_func(resources, clear_resource);
  add_icon(resources, vfs);
  add(resources, TYPE_VERSION, 1, dup_version_information(kiln_vfs_get_top(vfs), program_name));
  add(resources, TYPE_MANIFEST, 1, g_bytes_new_static(manifest, strlen(manifest)));
  return resources;
}
