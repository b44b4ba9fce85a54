#include "shared/formats/collada.h"

#include "shared/base/error.h"

/* Raise it when the same source comes to convert differently. */
#define CONVERTER_VERSION "2"

static void add_bytes(GChecksum *checksum, GBytes *bytes)
{
  if (bytes != NULL && g_bytes_get_size(bytes) > 0)
    g_checksum_update(checksum, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
}

static char *dup_cache_filename(KilnVfs *vfs, GBytes *source, KilnConversion conversion)
{
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
  add_bytes(checksum, source);
  g_autoptr(GPtrArray) skeletons = kiln_vfs_list(vfs, KILN_SKELETON_FOLDER, ".xml");
  for (guint i = 0; i < skeletons->len; i++) {
    g_autoptr(GBytes) skeleton = kiln_vfs_read(vfs, skeletons->pdata[i], NULL);
    add_bytes(checksum, skeleton);
  }
  g_autofree char *name = g_strconcat(g_checksum_get_string(checksum),
                                      conversion == KILN_CONVERT_TO_MESH ? ".kmesh" : ".kanim", NULL);
  return g_build_filename(g_get_user_cache_dir(), "kiln", "collada-" CONVERTER_VERSION, name, NULL);
}

/* Without room for it, the file is simply converted again next time. */
static void store(const char *filename, GBytes *converted)
{
  g_autofree char *folder = g_path_get_dirname(filename);
  g_mkdir_with_parents(folder, 0700);
  g_file_set_contents(filename, g_bytes_get_data(converted, NULL), (gssize)g_bytes_get_size(converted), NULL);
}

GBytes *kiln_collada_read_converted(KilnVfs *vfs, const char *path, KilnConversion conversion, GError **error)
{
  g_autofree char *stored_path =
      kiln_vfs_dup_converted_path(vfs, path, conversion == KILN_CONVERT_TO_MESH ? ".pmd" : ".psa");
  g_autoptr(GBytes) stored = kiln_vfs_read(vfs, stored_path, error);
  if (stored == NULL || !kiln_path_has_extension(stored_path, ".dae"))
    return g_steal_pointer(&stored);

  g_autofree char *filename = dup_cache_filename(vfs, stored, conversion);
  char *data;
  gsize size;
  if (g_file_get_contents(filename, &data, &size, NULL))
    return g_bytes_new_take(data, size);
  if (kiln_vfs_get_converter(vfs) == NULL) {
    kiln_fail(error, path, 0, _("has not been converted; run kiln check on the mod, or pack it"));
    return NULL;
  }
  GBytes *converted = kiln_vfs_get_converter(vfs)(vfs, path, stored, conversion, error);
  if (converted != NULL)
    store(filename, converted);
  return converted;
}
