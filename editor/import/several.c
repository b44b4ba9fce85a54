#include "editor/import/several.h"

#include "editor/import/conversions.h"

enum {
  MAX_FOLDER_DEPTH = 4
};

static void collect_within(KilnVfs *vfs, GPtrArray *filenames, const char *folder, int depth)
{
  g_autoptr(GDir) listing = depth < MAX_FOLDER_DEPTH ? g_dir_open(folder, 0, NULL) : NULL;
  for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
    g_autofree char *child = g_build_filename(folder, name, NULL);
    if (name[0] == '.')
      continue;
    if (g_file_test(child, G_FILE_TEST_IS_DIR))
      collect_within(vfs, filenames, child, depth + 1);
    else if (kiln_import_takes(vfs, child))
      g_ptr_array_add(filenames, g_steal_pointer(&child));
  }
}

void kiln_import_collect(KilnVfs *vfs, GPtrArray *filenames, const char *chosen)
{
  if (!g_file_test(chosen, G_FILE_TEST_IS_DIR)) {
    g_ptr_array_add(filenames, g_strdup(chosen));
    return;
  }
  GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
  collect_within(vfs, found, chosen, 0);
  g_ptr_array_sort(found, kiln_compare_strings);
  g_ptr_array_extend_and_steal(filenames, found);
}

/* Whether a model of the batch has this very file among its sources. */
static gboolean came_with_a_model(const KilnImportBatch *batch, const char *filename)
{
  g_autofree char *absolute = g_canonicalize_filename(filename, NULL);
  return g_hash_table_contains(batch->read, absolute);
}

void kiln_import_several(KilnImportBatch *batch, const GPtrArray *filenames, const KilnImportWishes *wishes,
                         KilnProgress progress, GString *failures)
{
  g_autoptr(GPtrArray) later = g_ptr_array_new();
  guint n_done = 0;
  for (guint i = 0; i < filenames->len; i++) {
    g_autoptr(GError) error = NULL;
    KilnImportKind kind = kiln_import_choose_kind(batch->vfs, filenames->pdata[i]);
    gboolean brings_others = kind == KILN_IMPORTS_MODEL || kind == KILN_IMPORTS_OTHER;
    if (brings_others)
      kiln_import_file(batch, filenames->pdata[i], wishes, &error);
    if (!brings_others || g_error_matches(error, KILN_IMPORT_ERROR, KILN_IMPORT_ERROR_NO_MODEL)) {
      g_ptr_array_add(later, filenames->pdata[i]);
      continue;
    }
    if (error != NULL)
      g_string_append_printf(failures, "%s\n", error->message);
    kiln_progress_report(progress, ++n_done, filenames->len);
  }
  for (guint i = 0; i < later->len; i++) {
    g_autoptr(GError) error = NULL;
    if (!came_with_a_model(batch, later->pdata[i]) &&
        !kiln_import_file(batch, later->pdata[i], wishes, &error))
      g_string_append_printf(failures, "%s\n", error->message);
    kiln_progress_report(progress, ++n_done, filenames->len);
  }
}
