#include "editor/export/bundle.h"

#include "editor/export/zip-writer.h"

#include <glib/gstdio.h>

/* Lists the files that an export wrote, so that the next one knows which it may replace and remove. */
#define INVENTORY "kiln-export.json"
#define INVENTORY_FORMAT 1

struct KilnBundle {
  GHashTable *files;    /* Name to GBytes. */
  GHashTable *programs; /* The names of those that are executable. */
};

KilnBundle *kiln_bundle_new(void)
{
  KilnBundle *bundle = g_new(KilnBundle, 1);
  *bundle = (KilnBundle){kiln_file_set_new(), g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  return bundle;
}

void kiln_bundle_free(KilnBundle *bundle)
{
  g_hash_table_unref(bundle->files);
  g_hash_table_unref(bundle->programs);
  g_free(bundle);
}

void kiln_bundle_add(KilnBundle *bundle, const char *name, GBytes *bytes)
{
  g_hash_table_replace(bundle->files, g_strdup(name), g_bytes_ref(bytes));
}

void kiln_bundle_add_program(KilnBundle *bundle, const char *name, GBytes *bytes)
{
  kiln_bundle_add(bundle, name, bytes);
  g_hash_table_add(bundle->programs, g_strdup(name));
}

void kiln_bundle_add_text(KilnBundle *bundle, const char *name, const char *text)
{
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  kiln_bundle_add(bundle, name, bytes);
}

GBytes *kiln_bundle_map_file(const char *filename, GError **error)
{
  g_autoptr(GMappedFile) file = g_mapped_file_new(filename, FALSE, error);
  return file != NULL ? g_mapped_file_get_bytes(file) : NULL;
}

gboolean kiln_bundle_add_file(KilnBundle *bundle, const char *name, const char *filename, GError **error)
{
  g_autoptr(GBytes) bytes = kiln_bundle_map_file(filename, error);
  if (bytes != NULL)
    kiln_bundle_add(bundle, name, bytes);
  return bytes != NULL;
}

gboolean kiln_bundle_add_folder(KilnBundle *bundle, const char *prefix, const char *folder, GError **error)
{
  g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
  gboolean is_added = listing != NULL;
  for (const char *entry; is_added && (entry = g_dir_read_name(listing)) != NULL;) {
    g_autofree char *filename = g_build_filename(folder, entry, NULL);
    gboolean is_folder = g_file_test(filename, G_FILE_TEST_IS_DIR);
    g_autofree char *name = g_strconcat(prefix, entry, is_folder ? "/" : "", NULL);
    is_added = is_folder ? kiln_bundle_add_folder(bundle, name, filename, error)
                         : kiln_bundle_add_file(bundle, name, filename, error);
  }
  return is_added;
}

GBytes *kiln_bundle_steal(KilnBundle *bundle, const char *name)
{
  GBytes *bytes = g_hash_table_lookup(bundle->files, name);
  if (bytes != NULL)
    g_bytes_ref(bytes);
  g_hash_table_remove(bundle->files, name);
  return bytes;
}

/* Sorted, and lent by the bundle. The inventory is added, and comes first, so that a folder whose writing is
 * cut short is still known to be an export. */
static GPtrArray *list_with_inventory(KilnBundle *bundle)
{
  GPtrArray *names = g_ptr_array_new();
  GHashTableIter iterator;
  g_hash_table_iter_init(&iterator, bundle->files);
  for (gpointer name; g_hash_table_iter_next(&iterator, &name, NULL);)
    g_ptr_array_add(names, name);
  g_ptr_array_sort(names, kiln_compare_strings);

  JsonArray *files = json_array_new();
  for (guint i = 0; i < names->len; i++)
    json_array_add_string_element(files, names->pdata[i]);
  g_autoptr(JsonObject) inventory = json_object_new();
  json_object_set_int_member(inventory, "format", INVENTORY_FORMAT);
  json_object_set_string_member(inventory, "kiln", KILN_VERSION);
  json_object_set_array_member(inventory, "files", files);
  g_autofree char *text = kiln_json_format(inventory);
  kiln_bundle_add_text(bundle, INVENTORY, text);
  g_ptr_array_insert(names, 0, INVENTORY);
  return names;
}

static JsonObject *read_inventory(const char *folder)
{
  g_autofree char *filename = g_build_filename(folder, INVENTORY, NULL), *text = NULL;
  gsize length;
  if (!g_file_get_contents(filename, &text, &length, NULL))
    return NULL;
  return kiln_json_parse_object(filename, 1, text, length, NULL);
}

gboolean kiln_bundle_check_folder(const char *folder, GError **error)
{
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  g_autoptr(JsonObject) inventory = read_inventory(folder);
  gboolean is_free = listing != NULL ? g_dir_read_name(listing) == NULL || inventory != NULL
                                     : !g_file_test(folder, G_FILE_TEST_EXISTS);
  return is_free || kiln_fail(error, folder, 0, _("is neither an empty folder nor an earlier export"));
}

static gboolean write_draft(KilnBundle *bundle, const char *name, const char *draft)
{
  gsize size;
  const char *data = g_bytes_get_data(g_hash_table_lookup(bundle->files, name), &size);
  int mode = g_hash_table_contains(bundle->programs, name) ? 0777 : 0666;
  return g_file_set_contents_full(draft, size > 0 ? data : "", (gssize)size, G_FILE_SET_CONTENTS_NONE, mode,
                                  NULL);
}

/* Such as the program from before the game was renamed, and the folders that this empties. */
static void remove_stale_files(KilnBundle *bundle, const char *folder, JsonArray *earlier)
{
  for (guint i = 0; earlier != NULL && i < json_array_get_length(earlier); i++) {
    JsonNode *node = json_array_get_element(earlier, i);
    const char *name = json_node_get_value_type(node) == G_TYPE_STRING ? json_node_get_string(node) : NULL;
    if (name == NULL || !kiln_path_is_safe(name) || g_hash_table_contains(bundle->files, name))
      continue;
    g_autofree char *filename = g_build_filename(folder, name, NULL);
    g_unlink(filename);
    char *slash = strrchr(filename, '/');
    while (slash > filename + strlen(folder)) {
      *slash = '\0';
      slash = g_rmdir(filename) == 0 ? strrchr(filename, '/') : filename;
    }
  }
}

static char *dup_draft_name(const char *scratch, guint index)
{
  return g_strdup_printf("%s/%u", scratch, index);
}

gboolean kiln_bundle_write_folder(KilnBundle *bundle, const char *scratch, const KilnExportDesc *desc,
                                  GError **error)
{
  g_autoptr(GPtrArray) names = list_with_inventory(bundle);
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *draft = dup_draft_name(scratch, i);
    if (!kiln_export_advance(desc, i, names->len, error))
      return FALSE;
    if (!write_draft(bundle, names->pdata[i], draft))
      return kiln_fail_errno(error, desc->output, _("cannot write"));
  }

  g_autoptr(JsonObject) earlier = read_inventory(desc->output);
  remove_stale_files(bundle, desc->output, kiln_json_get_array(earlier, "files"));
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *draft = dup_draft_name(scratch, i);
    g_autofree char *filename = g_build_filename(desc->output, names->pdata[i], NULL);
    g_autofree char *folder = g_path_get_dirname(filename);
    if (g_mkdir_with_parents(folder, 0777) != 0 || g_rename(draft, filename) != 0)
      return kiln_fail_errno(error, filename, _("cannot write"));
  }
  return TRUE;
}

gboolean kiln_bundle_write_zip(KilnBundle *bundle, const char *root, const KilnExportDesc *desc,
                               GError **error)
{
  g_autoptr(KilnZipWriter) zip = kiln_zip_writer_new(desc->output, error);
  if (zip == NULL)
    return FALSE;

  g_autoptr(GPtrArray) names = list_with_inventory(bundle);
  for (guint i = 0; i < names->len; i++) {
    const char *name = names->pdata[i];
    g_autofree char *path = g_strconcat(root, "/", name, NULL);
    KilnZipMode mode =
        g_hash_table_contains(bundle->programs, name) ? KILN_ZIP_PROGRAM : kiln_zip_mode_for(name);
    if (!kiln_export_advance(desc, i, names->len, error) ||
        !kiln_zip_writer_add(zip, path, g_hash_table_lookup(bundle->files, name), mode, error))
      return FALSE;
  }
  return kiln_zip_writer_finish(zip, error);
}
