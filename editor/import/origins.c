#include "editor/import/origins.h"

#include "editor/import/converter.h"
#include "shared/base/text.h"

#include <glib/gstdio.h>

static char *dup_note_filename(KilnVfs *vfs, const char *record_path)
{
  g_autofree char *record = g_build_filename(kiln_vfs_get_top(vfs)->location, record_path, NULL);
  g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, record, -1);
  return g_build_filename(g_get_user_cache_dir(), "kiln", "import-origins", name, NULL);
}

void kiln_import_remember_origin(KilnVfs *vfs, const char *record_path, const char *filename)
{
  g_autofree char *note = dup_note_filename(vfs, record_path), *folder = g_path_get_dirname(note);
  g_autofree char *absolute = filename != NULL ? g_canonicalize_filename(filename, NULL) : NULL;
  if (absolute == NULL) {
    g_unlink(note);
    return;
  }
  g_mkdir_with_parents(folder, 0700);
  g_file_set_contents_full(note, absolute, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

gboolean kiln_import_is_namesake(KilnVfs *vfs, const KilnImportRecord *record, const char *filename)
{
  g_autofree char *note = dup_note_filename(vfs, record->path), *origin = NULL;
  g_autofree char *absolute = g_canonicalize_filename(filename, NULL);
  g_autofree char *copy =
      g_build_filename(kiln_vfs_get_top(vfs)->location, record->folder, record->source, NULL);
  if (!g_file_get_contents(note, &origin, NULL, NULL) || g_str_equal(absolute, origin) ||
      g_str_equal(absolute, copy))
    return FALSE;
  g_autoptr(GBytes) bytes = kiln_read_outside_file(filename, NULL);
  for (guint i = 0; i < record->sources->len; i++)
    if (g_array_index(record->sources, KilnImportedFile, i).digest == kiln_import_digest(bytes))
      return FALSE;
  return TRUE;
}

gboolean kiln_stale_import_repeats(const KilnStaleImport *stale, const KilnImportRecord *earlier)
{
  g_autoptr(GString) unexplained = g_string_new(stale->digest);
  for (guint i = 0; i < earlier->sources->len; i++)
    kiln_string_replace(unexplained, g_array_index(earlier->sources, KilnImportedFile, i).digest, "");
  return *g_strstrip(unexplained->str) == '\0';
}

/* 0 for a file that is not there. */
static gint64 get_modified_time(const char *filename)
{
  GStatBuf status;
  return g_stat(filename, &status) == 0 ? status.st_mtime : 0;
}

/* Adds the digest of the file, unless it is not there or that is the `known` one, which may be NULL. */
static void note_change(GString *changes, KilnVfs *vfs, const char *path, gboolean is_outside,
                        const char *known)
{
  g_autoptr(GBytes) bytes = is_outside ? kiln_read_outside_file(path, NULL) : kiln_vfs_read(vfs, path, NULL);
  if (bytes != NULL && kiln_import_digest(bytes) != known)
    g_string_append_printf(changes, "%s ", kiln_import_digest(bytes));
}

/* NULL if none of the sources differs from what was imported, and no missed texture has turned up. Outside
 * sources older than the record do not count, since it may have come from someone with a newer model. */
static const char *digest_changes(KilnVfs *vfs, const KilnImportRecord *record, const char *outside_folder)
{
  g_autofree char *record_filename = kiln_mod_dup_filename(kiln_vfs_get_top(vfs), record->path);
  gboolean is_outside = outside_folder != NULL;
  const char *folder = is_outside ? outside_folder : record->folder;
  g_autoptr(GString) changes = g_string_new(NULL);
  for (guint i = 0; i < record->sources->len; i++) {
    const KilnImportedFile *source = &g_array_index(record->sources, KilnImportedFile, i);
    g_autofree char *path = g_build_filename(folder, source->name, NULL);
    if (!is_outside || get_modified_time(path) >= get_modified_time(record_filename))
      note_change(changes, vfs, path, is_outside, source->digest);
  }
  for (guint i = 0; i < record->missed->len; i++) {
    g_autofree char *path = g_build_filename(folder, record->missed->pdata[i], NULL);
    note_change(changes, vfs, path, is_outside, NULL);
  }
  return changes->len > 0 ? g_intern_string(changes->str) : NULL;
}

gboolean kiln_import_has_changed_copy(KilnVfs *vfs, const KilnImportRecord *record)
{
  return digest_changes(vfs, record, NULL) != NULL;
}

GArray *kiln_import_list_stale(KilnVfs *vfs)
{
  GArray *stale = g_array_new(FALSE, FALSE, sizeof(KilnStaleImport));
  g_autoptr(GPtrArray) paths = kiln_import_list_records(vfs);
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(KilnImportRecord) record = kiln_import_record_load(vfs, paths->pdata[i], NULL);
    if (record == NULL)
      continue;
    KilnStaleImport entry = {record->path, NULL, digest_changes(vfs, record, NULL)};
    g_autofree char *note = dup_note_filename(vfs, record->path), *origin = NULL;
    if (entry.digest == NULL && g_file_get_contents(note, &origin, NULL, NULL)) {
      g_autofree char *folder = g_path_get_dirname(origin);
      entry = (KilnStaleImport){record->path, g_intern_string(origin), digest_changes(vfs, record, folder)};
    }
    if (entry.digest != NULL)
      g_array_append_val(stale, entry);
  }
  return stale;
}
