/* For renameat2(). */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "editor/export/swap.h"

#include "editor/project/disk.h"
#include "shared/base/file.h"
#include "shared/vfs/path.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

char *kiln_swap_dup_workplace(const char *target)
{
  g_autofree char *real = realpath(target, NULL);
  if (real == NULL) {
    g_autofree char *absolute = g_canonicalize_filename(target, NULL);
    return g_path_get_dirname(absolute);
  }

  /* Renaming works only within one file system. And a shell that stands in the folder would be left in the
   * one that goes. */
  g_autofree char *parent = g_path_get_dirname(real), *current = realpath(".", NULL);
  GStatBuf inner, outer;
  gboolean can_move = g_stat(real, &inner) == 0 && g_stat(parent, &outer) == 0 &&
                      inner.st_dev == outer.st_dev && g_access(parent, W_OK) == 0 &&
                      g_strcmp0(real, current) != 0 && !kiln_file_lies_within(".", real);
  return can_move ? g_steal_pointer(&parent) : g_steal_pointer(&real);
}

/* Gives `fresh` a link to each of the user's files below the folder `name`. */
static gboolean link_kept_files(const KilnSwap *swap, const char *name)
{
  g_autofree char *folder = g_build_filename(swap->target, name, NULL);
  g_autofree char *copy = g_build_filename(swap->fresh, name, NULL);
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  guint n_entries = 0;
  for (const char *entry; listing != NULL && (entry = g_dir_read_name(listing)) != NULL; n_entries++) {
    g_autofree char *path = g_build_filename(name, entry, NULL);
    g_autofree char *from = g_build_filename(folder, entry, NULL), *to = g_build_filename(copy, entry, NULL);
    GStatBuf status;
    if (g_lstat(from, &status) != 0)
      return FALSE;
    if (S_ISDIR(status.st_mode)) {
      if (!link_kept_files(swap, path))
        return FALSE;
    } else if (!g_hash_table_contains(swap->outdated, path)) {
      /* A fresh file takes the place of an old one, but a fresh folder not that of the user's link. */
      gboolean is_replaced = g_file_test(to, G_FILE_TEST_IS_REGULAR);
      if (!is_replaced && (g_mkdir_with_parents(copy, 0777) != 0 || link(from, to) != 0))
        return FALSE;
    }
  }
  return listing != NULL && (n_entries > 0 || g_mkdir_with_parents(copy, 0777) == 0);
}

static gboolean sync_tree(const char *folder)
{
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
    g_autofree char *inner = g_build_filename(folder, name, NULL);
    if (!g_file_test(inner, G_FILE_TEST_IS_SYMLINK) && !sync_tree(inner))
      return FALSE;
  }
  return listing == NULL || kiln_disk_sync_folder(folder);
}

static void remove_with_empty_parents(const char *folder, const char *name)
{
  g_autofree char *filename = g_build_filename(folder, name, NULL), *parent = g_path_get_dirname(name);
  if (kiln_path_is_safe(name) && kiln_file_lies_within(filename, folder) && g_remove(filename) == 0)
    remove_with_empty_parents(folder, parent);
}

static gboolean move_one_by_one(const KilnSwap *swap)
{
  for (guint i = 0; i < swap->names->len; i++) {
    g_autofree char *from = g_build_filename(swap->fresh, swap->names->pdata[i], NULL);
    g_autofree char *to = g_build_filename(swap->target, swap->names->pdata[i], NULL);
    g_autofree char *parent = g_path_get_dirname(to);
    if (g_mkdir_with_parents(parent, 0777) != 0 || g_rename(from, to) != 0)
      return FALSE;
    g_hash_table_remove(swap->outdated, swap->names->pdata[i]);
  }
  g_autoptr(GList) names = g_hash_table_get_keys(swap->outdated);
  for (GList *name = names; name != NULL; name = name->next)
    remove_with_empty_parents(swap->target, name->data);
  return TRUE;
}

static gboolean is_beyond_file_system(int reason)
{
  return reason == EINVAL || reason == ENOSYS || reason == EBUSY || reason == EXDEV;
}

gboolean kiln_swap_folders(const KilnSwap *swap)
{
  g_autofree char *real = realpath(swap->target, NULL);
  if (real == NULL)
    return sync_tree(swap->fresh) && g_rename(swap->fresh, swap->target) == 0;
  if (kiln_file_lies_within(swap->fresh, real) || !link_kept_files(swap, ""))
    return move_one_by_one(swap);

  GStatBuf status;
  if (g_stat(real, &status) == 0)
    g_chmod(swap->fresh, status.st_mode & 07777);
  if (!sync_tree(swap->fresh))
    return FALSE;
  if (renameat2(AT_FDCWD, swap->fresh, AT_FDCWD, real, RENAME_EXCHANGE) != 0)
    return is_beyond_file_system(errno) && move_one_by_one(swap);

  /* Before the old files are removed. */
  g_autofree char *parent = g_path_get_dirname(real);
  kiln_disk_sync_folder(parent);
  return TRUE;
}
