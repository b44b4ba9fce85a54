#include "editor/export/bundle.h"

#include "editor/export/staging.h"
#include "editor/export/swap.h"
#include "editor/export/zip-writer.h"
#include "editor/project/disk.h"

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

/* Sorted, and lent by the bundle. The inventory is added, and comes first. */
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
  g_autofree char *filename = g_build_filename(folder, INVENTORY, NULL);
  return kiln_json_read_object(filename, NULL);
}

static gboolean is_empty(GDir *listing)
{
  for (const char *name; (name = g_dir_read_name(listing)) != NULL;)
    if (!g_str_has_prefix(name, KILN_STAGING_PREFIX))
      return FALSE;
  return TRUE;
}

gboolean kiln_bundle_check_folder(const char *folder, GError **error)
{
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  g_autoptr(JsonObject) inventory = read_inventory(folder);
  gboolean is_free =
      listing != NULL ? is_empty(listing) || inventory != NULL : !g_file_test(folder, G_FILE_TEST_EXISTS);
  return is_free || kiln_fail(error, folder, 0, _("is neither an empty folder nor an earlier export"));
}

static gboolean write_file(KilnBundle *bundle, const char *name, const char *folder)
{
  g_autofree char *filename = g_build_filename(folder, name, NULL), *parent = g_path_get_dirname(filename);
  int mode = g_hash_table_contains(bundle->programs, name) ? 0777 : 0666;
  return g_mkdir_with_parents(parent, 0777) == 0 &&
         kiln_disk_create(filename, g_hash_table_lookup(bundle->files, name), mode);
}

/* A set of the files that an earlier export wrote, such as the program from before the game was renamed. */
static GHashTable *list_earlier_files(const char *folder)
{
  GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(JsonObject) inventory = read_inventory(folder);
  JsonArray *files = kiln_json_get_array(inventory, "files");
  for (guint i = 0; files != NULL && i < json_array_get_length(files); i++) {
    JsonNode *node = json_array_get_element(files, i);
    if (json_node_get_value_type(node) == G_TYPE_STRING)
      g_hash_table_add(names, json_node_dup_string(node));
  }
  return names;
}

gboolean kiln_bundle_write_folder(KilnBundle *bundle, const char *staging, const KilnExportDesc *desc,
                                  GError **error)
{
  g_autofree char *fresh = g_build_filename(staging, "game", NULL);
  g_autoptr(GPtrArray) names = list_with_inventory(bundle);
  for (guint i = 0; i < names->len; i++) {
    if (!kiln_export_advance(desc, i, names->len, error))
      return FALSE;
    if (!write_file(bundle, names->pdata[i], fresh))
      return kiln_fail_errno(error, desc->output, _("cannot write"));
  }

  g_autoptr(GHashTable) earlier = list_earlier_files(desc->output);
  return kiln_swap_folders(&(KilnSwap){fresh, desc->output, names, earlier}) ||
         kiln_fail_errno(error, desc->output, _("cannot write"));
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
