/* New contents are written and synced in a staging folder, next to a link to each old file. A manifest
 * then marks the commit as under way, the new files are renamed into place, and removing the manifest
 * completes it. While a manifest exists, recovery puts the old files back. */
#include "editor/project/commit.h"

#include "editor/project/disk.h"
#include "shared/base/file.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define STAGING_FOLDER ".kiln/saving"

/* The first character of a manifest's line; the path follows. */
enum {
  HAD_OLD_FILE = '=',
  WAS_ABSENT = '+'
};

struct KilnCommit {
  char *folder, *staging, *manifest;
  int lock;
};

void kiln_commit_free(KilnCommit *commit)
{
  if (commit->lock >= 0)
    close(commit->lock);
  g_free(commit->folder);
  g_free(commit->staging);
  g_free(commit->manifest);
  g_free(commit);
}

static char *dup_staged_name(const KilnCommit *commit, const char *kind, guint index)
{
  return g_strdup_printf("%s/%s-%u", commit->staging, kind, index);
}

/* The names of the folders that hold `path`, innermost first, without the project's own. */
static GPtrArray *list_parents(const KilnCommit *commit, const char *path)
{
  GPtrArray *parents = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *parent = g_strdup(path);
  for (char *slash; (slash = strrchr(parent, '/')) != NULL;) {
    *slash = '\0';
    g_ptr_array_add(parents, g_build_filename(commit->folder, parent, NULL));
  }
  return parents;
}

static gboolean check_no_links(const KilnCommit *commit, const char *path, GError **error)
{
  g_autoptr(GPtrArray) parents = list_parents(commit, path);
  for (guint i = 0; i < parents->len; i++)
    if (g_file_test(parents->pdata[i], G_FILE_TEST_IS_SYMLINK))
      return kiln_fail(error, parents->pdata[i], 0, _("is a link, and Kiln writes through none"));
  return TRUE;
}

/* A path may come from a stranger's script or manifest, and what lies in ".git" can run programs. */
static gboolean check_path(const KilnCommit *commit, const char *path, GError **error)
{
  gboolean is_for_git = g_str_equal(path, ".gitattributes") || g_str_equal(path, ".gitignore");
  if (!kiln_path_is_safe(path) || strchr(path, '\n') != NULL)
    return kiln_fail(error, path, 0, _("the name leads outside the project"));
  if (kiln_path_is_hidden(path) && !is_for_git)
    return kiln_fail(error, path, 0, _("a name that starts with a dot is hidden, and cannot be used"));
  return check_no_links(commit, path, error);
}

static gboolean sync_parents(const KilnCommit *commit, const GPtrArray *paths)
{
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GPtrArray) parents = list_parents(commit, paths->pdata[i]);
    for (guint n = 0; n < parents->len; n++)
      if (g_hash_table_add(seen, g_strdup(parents->pdata[n])) && !kiln_disk_sync_folder(parents->pdata[n]))
        return FALSE;
  }
  return kiln_disk_sync_folder(commit->folder);
}

/* A folder whose last file has gone goes too. */
static void remove_empty_parents(const KilnCommit *commit, const char *path)
{
  g_autoptr(GPtrArray) parents = list_parents(commit, path);
  for (guint i = 0; i < parents->len; i++)
    if (g_rmdir(parents->pdata[i]) != 0 && errno != ENOENT)
      return;
}

static gboolean restore_file(const KilnCommit *commit, guint index, const char *line, GError **error)
{
  const char *path = line + 1;
  g_autofree char *target = g_build_filename(commit->folder, path, NULL);
  g_autofree char *old = dup_staged_name(commit, "old", index);
  if (!check_path(commit, path, error))
    return FALSE;

  /* What is missing was restored before, or never replaced. */
  int outcome = line[0] == WAS_ABSENT ? g_unlink(target) : g_rename(old, target);
  if (outcome != 0 && errno != ENOENT && errno != ENOTDIR)
    return kiln_fail_errno(error, target, _("cannot restore the file after an unfinished save"));
  if (line[0] == WAS_ABSENT)
    remove_empty_parents(commit, path);
  return TRUE;
}

static gboolean restore_files(const KilnCommit *commit, GError **error)
{
  g_autoptr(GBytes) manifest = kiln_file_read(commit->manifest, commit->manifest, error);
  if (manifest == NULL)
    return FALSE;
  g_auto(GStrv) lines =
      g_strsplit(g_bytes_get_size(manifest) > 0 ? g_bytes_get_data(manifest, NULL) : "", "\n", -1);
  g_autoptr(GPtrArray) paths = g_ptr_array_new();
  for (guint i = 0; lines[i] != NULL && lines[i][0] != '\0'; i++) {
    if (!restore_file(commit, i, lines[i], error))
      return FALSE;
    g_ptr_array_add(paths, lines[i] + 1);
  }
  return (sync_parents(commit, paths) && g_unlink(commit->manifest) == 0) ||
         kiln_fail_errno(error, commit->manifest, _("cannot clear up after an unfinished save"));
}

static gboolean roll_back(const KilnCommit *commit, GError **error)
{
  /* Kiln has never staged anything behind a link. */
  if (!check_no_links(commit, STAGING_FOLDER "/", NULL))
    return TRUE;
  if (g_file_test(commit->manifest, G_FILE_TEST_EXISTS) && !restore_files(commit, error))
    return FALSE;
  kiln_disk_remove_tree(commit->staging);
  remove_empty_parents(commit, STAGING_FOLDER);
  return TRUE;
}

KilnCommit *kiln_commit_begin(const char *folder, GError **error)
{
  g_autoptr(KilnCommit) commit = g_new(KilnCommit, 1);
  *commit = (KilnCommit){g_strdup(folder), g_build_filename(folder, STAGING_FOLDER, NULL),
                         g_build_filename(folder, STAGING_FOLDER, "manifest", NULL), kiln_disk_lock(folder)};
  return roll_back(commit, error) ? g_steal_pointer(&commit) : NULL;
}

gboolean kiln_commit_recover(const char *folder, GError **error)
{
  g_autoptr(KilnCommit) commit = kiln_commit_begin(folder, error);
  return commit != NULL;
}

static gboolean keep_old_file(const char *target, const char *old)
{
  if (link(target, old) == 0)
    return TRUE;

  /* Not every file system has links. */
  g_autoptr(GBytes) bytes = kiln_file_read(target, target, NULL);
  return bytes != NULL && kiln_disk_create(old, bytes, 0666);
}

static gboolean stage_file(const KilnCommit *commit, guint index, const char *path, GBytes *bytes,
                           GString *manifest, GError **error)
{
  g_autofree char *target = g_build_filename(commit->folder, path, NULL);
  g_autofree char *old = dup_staged_name(commit, "old", index);
  g_autofree char *fresh = dup_staged_name(commit, "new", index);
  if (!check_path(commit, path, error))
    return FALSE;

  GStatBuf status;
  gboolean exists = g_lstat(target, &status) == 0;
  if (!exists && errno != ENOENT && errno != ENOTDIR)
    return kiln_fail_errno(error, target, _("cannot write"));
  if (exists && S_ISDIR(status.st_mode))
    return kiln_fail(error, target, 0, _("cannot write: a folder has that name"));
  if (exists && !keep_old_file(target, old))
    return kiln_fail_errno(error, target, _("cannot keep the old file while saving"));
  if (bytes != NULL && !kiln_disk_create(fresh, bytes, 0666))
    return kiln_fail_errno(error, target, _("cannot write"));
  if (bytes != NULL && exists && S_ISREG(status.st_mode))
    g_chmod(fresh, status.st_mode & 0777);

  g_string_append_printf(manifest, "%c%s\n", exists ? HAD_OLD_FILE : WAS_ABSENT, path);
  return TRUE;
}

static gboolean stage_all(const KilnCommit *commit, const GPtrArray *paths, GHashTable *files, GError **error)
{
  if (!check_no_links(commit, STAGING_FOLDER "/", error))
    return FALSE;
  if (g_mkdir_with_parents(commit->staging, 0777) != 0)
    return kiln_fail_errno(error, commit->folder, _("cannot write in this folder"));

  g_autoptr(GString) manifest = g_string_new(NULL);
  for (guint i = 0; i < paths->len; i++)
    if (!stage_file(commit, i, paths->pdata[i], g_hash_table_lookup(files, paths->pdata[i]), manifest, error))
      return FALSE;

  g_autofree char *draft = dup_staged_name(commit, "manifest", 0);
  g_autoptr(GBytes) text = g_bytes_new_static(manifest->str, manifest->len);
  g_autoptr(GPtrArray) staged = g_ptr_array_new();
  g_ptr_array_add(staged, STAGING_FOLDER "/");
  return (kiln_disk_create(draft, text, 0666) && g_rename(draft, commit->manifest) == 0 &&
          sync_parents(commit, staged)) ||
         kiln_fail_errno(error, commit->folder, _("cannot write in this folder"));
}

static gboolean install_file(const KilnCommit *commit, guint index, const char *path, gboolean deletes,
                             GError **error)
{
  g_autofree char *target = g_build_filename(commit->folder, path, NULL);
  g_autofree char *parent = g_path_get_dirname(target), *fresh = dup_staged_name(commit, "new", index);
  if (deletes && g_unlink(target) != 0 && errno != ENOENT)
    return kiln_fail_errno(error, target, _("cannot delete"));
  if (!deletes && (g_mkdir_with_parents(parent, 0777) != 0 || g_rename(fresh, target) != 0))
    return kiln_fail_errno(error, target, _("cannot write"));
  return TRUE;
}

static gboolean install_all(const KilnCommit *commit, const GPtrArray *paths, GHashTable *files,
                            GError **error)
{
  for (guint i = 0; i < paths->len; i++)
    if (!install_file(commit, i, paths->pdata[i], g_hash_table_lookup(files, paths->pdata[i]) == NULL, error))
      return FALSE;
  if (!sync_parents(commit, paths) || g_unlink(commit->manifest) != 0)
    return kiln_fail_errno(error, commit->folder, _("cannot finish saving"));

  /* There is no way back now. Should this fail and then the power too, the old files return, whole. */
  kiln_disk_sync_folder(commit->staging);
  for (guint i = 0; i < paths->len; i++)
    if (g_hash_table_lookup(files, paths->pdata[i]) == NULL)
      remove_empty_parents(commit, paths->pdata[i]);
  return TRUE;
}

gboolean kiln_commit_write(KilnCommit *commit, GHashTable *files, GError **error)
{
  g_autoptr(GPtrArray) paths = kiln_file_set_list(files);
  gboolean is_done =
      paths->len == 0 || (stage_all(commit, paths, files, error) && install_all(commit, paths, files, error));

  /* After success there is no manifest, and this only clears the staging folder. */
  roll_back(commit, NULL);
  return is_done;
}

gboolean kiln_commit_write_into_mod(KilnCommit *commit, const KilnMod *mod, GHashTable *files, GError **error)
{
  g_autoptr(GHashTable) stored = kiln_file_set_new();
  GHashTableIter iter;
  gpointer path, bytes;
  g_hash_table_iter_init(&iter, files);
  while (g_hash_table_iter_next(&iter, &path, &bytes))
    g_hash_table_insert(stored, kiln_mod_dup_stored_path(mod, path),
                        bytes != NULL ? g_bytes_ref(bytes) : NULL);
  return kiln_commit_write(commit, stored, error);
}
