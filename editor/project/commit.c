/* New contents are written and synced in a staging folder, next to a link to each old file. A manifest
 * then marks the commit as under way, the new files are renamed into place, and removing the manifest
 * completes it. While a manifest exists, recovery puts the old files back. */
#include "editor/project/commit.h"

#include "shared/base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define STAGING_FOLDER ".kiln/saving"

/* The first character of a manifest's line; the path follows. */
enum {
  HAD_OLD_FILE = '=',
  WAS_ABSENT = '+'
};

typedef struct {
  const char *folder;
  char *staging, *manifest;
  int lock; /* The project folder, open and locked against other processes. */
} Commit;

static void commit_clear(Commit *commit)
{
  if (commit->lock >= 0)
    close(commit->lock);
  g_free(commit->staging);
  g_free(commit->manifest);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Commit, commit_clear)

static Commit commit_init(const char *folder)
{
  Commit commit = {folder, g_build_filename(folder, STAGING_FOLDER, NULL),
                   g_build_filename(folder, STAGING_FOLDER, "manifest", NULL),
                   g_open(folder, O_RDONLY | O_CLOEXEC, 0)};
  if (commit.lock >= 0)
    flock(commit.lock, LOCK_EX);
  return commit;
}

static char *dup_staged_name(const Commit *commit, const char *kind, guint index)
{
  return g_strdup_printf("%s/%s-%u", commit->staging, kind, index);
}

/* Some file systems cannot sync a folder, which is no reason to refuse a save. */
static void sync_parent(const char *filename)
{
  g_autofree char *parent = g_path_get_dirname(filename);
  int descriptor = g_open(parent, O_RDONLY | O_CLOEXEC, 0);
  if (descriptor >= 0) {
    fsync(descriptor);
    close(descriptor);
  }
}

/* Leaves the reason for a failure in errno. */
static gboolean write_synced(const char *filename, const guint8 *data, gsize size)
{
  int descriptor = g_open(filename, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (descriptor < 0)
    return FALSE;

  gsize done = 0;
  while (done < size) {
    gssize count = write(descriptor, data + done, size - done);
    if (count < 0 && errno != EINTR)
      break;
    done += MAX(count, 0);
  }
  gboolean is_whole = done == size && fsync(descriptor) == 0;
  int reason = errno;
  close(descriptor);
  errno = reason;
  return is_whole;
}

static void remove_staging(const Commit *commit)
{
  g_autoptr(GDir) listing = g_dir_open(commit->staging, 0, NULL);
  for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
    g_autofree char *filename = g_build_filename(commit->staging, name, NULL);
    g_unlink(filename);
  }
  g_autofree char *parent = g_path_get_dirname(commit->staging);
  g_rmdir(commit->staging);
  g_rmdir(parent);
}

static gboolean roll_back(const Commit *commit, GError **error)
{
  g_autofree char *manifest = NULL;
  if (g_file_get_contents(commit->manifest, &manifest, NULL, NULL)) {
    g_auto(GStrv) lines = g_strsplit(manifest, "\n", -1);
    for (guint i = 0; lines[i] != NULL && lines[i][0] != '\0' && kiln_path_is_safe(lines[i] + 1); i++) {
      g_autofree char *target = g_build_filename(commit->folder, lines[i] + 1, NULL);
      g_autofree char *old = dup_staged_name(commit, "old", i);
      if (lines[i][0] == WAS_ABSENT)
        g_unlink(target);
      else if (g_file_test(old, G_FILE_TEST_EXISTS) && g_rename(old, target) != 0)
        return kiln_fail_errno(error, target, _("cannot restore the file after an unfinished save"));
      sync_parent(target);
    }
    if (g_unlink(commit->manifest) != 0)
      return kiln_fail_errno(error, commit->manifest, _("cannot clear up after an unfinished save"));
  }
  remove_staging(commit);
  return TRUE;
}

gboolean kiln_commit_recover(const char *folder, GError **error)
{
  g_auto(Commit) commit = commit_init(folder);
  return roll_back(&commit, error);
}

static gboolean keep_old_file(const char *target, const char *old)
{
  if (link(target, old) == 0)
    return TRUE;

  /* Not every file system has links. */
  g_autofree char *data = NULL;
  gsize size;
  return g_file_get_contents(target, &data, &size, NULL) && write_synced(old, (const guint8 *)data, size);
}

static gboolean stage_file(const Commit *commit, guint index, const char *path, GBytes *bytes,
                           GString *manifest, GError **error)
{
  g_autofree char *target = g_build_filename(commit->folder, path, NULL);
  g_autofree char *old = dup_staged_name(commit, "old", index),
                  *fresh = dup_staged_name(commit, "new", index);
  if (!kiln_path_is_safe(path))
    return kiln_fail(error, path, 0, _("the name leads outside the project"));

  GStatBuf status;
  gboolean exists = g_stat(target, &status) == 0;
  if (exists && !S_ISREG(status.st_mode))
    return kiln_fail(error, target, 0, _("cannot write: a folder has that name"));
  if (exists && !keep_old_file(target, old))
    return kiln_fail_errno(error, target, _("cannot keep the old file while saving"));
  if (bytes != NULL && !write_synced(fresh, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)))
    return kiln_fail_errno(error, target, _("cannot write"));
  if (bytes != NULL && exists)
    g_chmod(fresh, status.st_mode & 0777);

  g_string_append_printf(manifest, "%c%s\n", exists ? HAD_OLD_FILE : WAS_ABSENT, path);
  return TRUE;
}

static gboolean install_file(const Commit *commit, guint index, const char *path, gboolean deletes,
                             GError **error)
{
  g_autofree char *target = g_build_filename(commit->folder, path, NULL);
  g_autofree char *parent = g_path_get_dirname(target), *fresh = dup_staged_name(commit, "new", index);
  if (deletes && g_unlink(target) != 0 && errno != ENOENT)
    return kiln_fail_errno(error, target, _("cannot delete"));
  if (!deletes && (g_mkdir_with_parents(parent, 0777) != 0 || g_rename(fresh, target) != 0))
    return kiln_fail_errno(error, target, _("cannot write"));
  sync_parent(target);
  return TRUE;
}

static gboolean run_commit(const Commit *commit, GHashTable *files, GError **error)
{
  if (g_mkdir_with_parents(commit->staging, 0777) != 0)
    return kiln_fail_errno(error, commit->folder, _("cannot write in this folder"));

  g_autofree const char **paths = (const char **)g_hash_table_get_keys_as_array(files, NULL);
  qsort(paths, g_hash_table_size(files), sizeof *paths, kiln_compare_strings);
  g_autoptr(GString) manifest = g_string_new(NULL);
  for (guint i = 0; paths[i] != NULL; i++)
    if (!stage_file(commit, i, paths[i], g_hash_table_lookup(files, paths[i]), manifest, error))
      return FALSE;

  g_autofree char *draft = dup_staged_name(commit, "manifest", 0);
  if (!write_synced(draft, (const guint8 *)manifest->str, manifest->len) ||
      g_rename(draft, commit->manifest) != 0)
    return kiln_fail_errno(error, commit->folder, _("cannot write in this folder"));
  sync_parent(commit->manifest);

  for (guint i = 0; paths[i] != NULL; i++)
    if (!install_file(commit, i, paths[i], g_hash_table_lookup(files, paths[i]) == NULL, error))
      return FALSE;
  if (g_unlink(commit->manifest) != 0)
    return kiln_fail_errno(error, commit->folder, _("cannot finish saving"));
  sync_parent(commit->manifest);
  return TRUE;
}

/* A folder whose last file has gone goes too. */
static void remove_empty_parents(gpointer path, gpointer bytes, gpointer folder)
{
  g_autofree char *parent = g_strdup(path);
  for (char *slash; bytes == NULL && (slash = strrchr(parent, '/')) != NULL;) {
    *slash = '\0';
    g_autofree char *filename = g_build_filename(folder, parent, NULL);
    if (g_rmdir(filename) != 0)
      return;
  }
}

gboolean kiln_commit_files(const char *folder, GHashTable *files, GError **error)
{
  g_auto(Commit) commit = commit_init(folder);
  if (!roll_back(&commit, error))
    return FALSE;
  gboolean done = g_hash_table_size(files) == 0 || run_commit(&commit, files, error);

  /* After success there is no manifest, and this only clears the staging folder. */
  roll_back(&commit, NULL);
  if (done)
    g_hash_table_foreach(files, remove_empty_parents, (gpointer)folder);
  return done;
}
