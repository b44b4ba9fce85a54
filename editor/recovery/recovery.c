#include "editor/recovery/recovery.h"

#include "editor/project/disk.h"
#include "editor/project/stored.h"

#include <glib/gstdio.h>
#include <unistd.h>

/* A journal that no running Kiln writes. */
typedef struct {
  char *filename;
  int lock;
  gint64 modified_time; /* Nanoseconds. */
} Orphan;

static void orphan_clear(gpointer data)
{
  Orphan *orphan = data;
  if (orphan->lock >= 0)
    close(orphan->lock);
  g_free(orphan->filename);
}

static int compare_ages(gconstpointer first, gconstpointer second)
{
  const Orphan *a = first, *b = second;
  return (a->modified_time < b->modified_time) - (a->modified_time > b->modified_time);
}

static GBytes *map_journal(const Orphan *orphan, GError **error)
{
  g_autoptr(GMappedFile) file = g_mapped_file_new_from_fd(orphan->lock, FALSE, error);
  return file != NULL ? g_mapped_file_get_bytes(file) : NULL;
}

static gboolean may_hold_work(const Orphan *orphan)
{
  g_autoptr(GBytes) bytes = map_journal(orphan, NULL);
  return g_str_has_suffix(orphan->filename, KILN_JOURNAL_EXTENSION) &&
         (bytes == NULL || kiln_journal_may_hold_work(bytes));
}

/* Newest first, and each locked. Drafts, and journals that ended with all saved, are removed. */
static GArray *list_orphans(const char *folder)
{
  GArray *orphans = g_array_new(FALSE, FALSE, sizeof(Orphan));
  g_array_set_clear_func(orphans, orphan_clear);
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
    if (strstr(name, KILN_JOURNAL_EXTENSION) == NULL)
      continue;
    Orphan orphan = {g_build_filename(folder, name, NULL)};
    orphan.lock = kiln_disk_try_lock(orphan.filename);

    /* One without a name has just been written afresh by its living owner. */
    struct stat status;
    gboolean is_orphan = orphan.lock >= 0 && fstat(orphan.lock, &status) == 0 && status.st_nlink > 0;
    if (is_orphan && may_hold_work(&orphan)) {
      orphan.modified_time = status.st_mtim.tv_sec * G_GINT64_CONSTANT(1000000000) + status.st_mtim.tv_nsec;
      g_array_append_val(orphans, orphan);
      continue;
    }
    if (is_orphan)
      g_unlink(orphan.filename);
    orphan_clear(&orphan);
  }
  g_array_sort(orphans, compare_ages);
  return orphans;
}

gboolean kiln_recovery_is_waiting(const char *folder)
{
  g_autoptr(GArray) orphans = list_orphans(folder);
  return orphans->len > 0;
}

static gboolean is_stored_as(KilnVfs *vfs, const char *path, GBytes *bytes)
{
  g_autoptr(GBytes) stored = kiln_vfs_read(vfs, path, NULL);
  return bytes == NULL ? !kiln_vfs_exists(vfs, path) : stored != NULL && g_bytes_equal(stored, bytes);
}

/* As after a crash between the end of a save and the journal's hearing of it. */
static gboolean is_saved_already(const KilnProject *project, const KilnDocument *document)
{
  g_autoptr(GBytes) bytes = kiln_document_dup_bytes(document);
  if (!is_stored_as(project->vfs, document->path, bytes))
    return FALSE;
  g_autoptr(GHashTable) files = kiln_file_set_new();
  kiln_document_collect_changes(document, files);
  g_autoptr(GPtrArray) paths = kiln_file_set_list(files);
  for (guint i = 0; i < paths->len; i++)
    if (!is_stored_as(project->vfs, paths->pdata[i], g_hash_table_lookup(files, paths->pdata[i])))
      return FALSE;
  return TRUE;
}

static KilnRecovery *read_orphan(const KilnProject *project, Orphan *orphan)
{
  KilnRecovery *recovery = g_new0(KilnRecovery, 1);
  g_autoptr(GBytes) bytes = map_journal(orphan, &recovery->failure);
  if (bytes != NULL)
    recovery->work = kiln_journal_read(orphan->filename, bytes, &recovery->failure);
  recovery->filename = g_steal_pointer(&orphan->filename);
  recovery->lock = orphan->lock;
  orphan->lock = -1;

  for (guint i = recovery->work != NULL ? recovery->work->documents->len : 0; i > 0; i--)
    if (is_saved_already(project, recovery->work->documents->pdata[i - 1]))
      g_ptr_array_remove_index(recovery->work->documents, i - 1);
  return recovery;
}

KilnRecovery *kiln_recovery_find(const KilnProject *project, const char *folder)
{
  g_autoptr(GArray) orphans = list_orphans(folder);
  for (guint i = 0; i < orphans->len; i++) {
    g_autoptr(KilnRecovery) recovery = read_orphan(project, &g_array_index(orphans, Orphan, i));
    recovery->n_others = orphans->len - 1 - i;
    if (recovery->work == NULL || recovery->work->documents->len > 0)
      return g_steal_pointer(&recovery);
    kiln_recovery_discard(recovery);
  }
  return NULL;
}

/* Adopting takes those of the files that the map has now. Saving must also know the ones it has outgrown. */
static void take_former_digests(KilnProject *project, const KilnDocument *map)
{
  GHashTableIter iter;
  gpointer path, digest;
  g_hash_table_iter_init(&iter, map->digests);
  while (g_hash_table_iter_next(&iter, &path, &digest))
    if (kiln_path_is_part_of_map(path, map->path))
      kiln_project_take_digest(project, path, g_strdup(digest));
}

void kiln_recovery_apply(KilnRecovery *recovery, KilnProject *project)
{
  gsize count;
  g_autofree KilnDocument **documents = (KilnDocument **)g_ptr_array_steal(recovery->work->documents, &count);
  for (gsize i = 0; i < count; i++) {
    if (documents[i]->terrain != NULL)
      take_former_digests(project, documents[i]);
    kiln_project_adopt(project, documents[i]);
    kiln_history_notify(project->history, (KilnChange){KILN_CHANGE_FILE, documents[i]});
  }
  kiln_history_notify(project->history, (KilnChange){KILN_CHANGE_SETTLED});
}

void kiln_recovery_discard(KilnRecovery *recovery)
{
  g_autofree char *folder = g_path_get_dirname(recovery->filename);
  g_unlink(recovery->filename);
  g_rmdir(folder);
}

void kiln_recovery_free(KilnRecovery *recovery)
{
  close(recovery->lock);
  g_clear_pointer(&recovery->work, kiln_unsaved_work_free);
  g_clear_error(&recovery->failure);
  g_free(recovery->filename);
  g_free(recovery);
}

char *kiln_recovery_dup_time(const KilnRecovery *recovery)
{
  g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(recovery->work->time);
  return time != NULL ? g_date_time_format(time, "%F %R") : g_strdup("?");
}
