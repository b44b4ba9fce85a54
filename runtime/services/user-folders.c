#include "runtime/services/user-folders.h"

#include "shared/vfs/path.h"

KilnUserFolders kiln_user_folders_for_game(const char *game, gboolean is_playtest)
{
  /* Anyone can name a mod, so the name must not choose another program's folder. */
  const char *shelf = is_playtest ? "playtests" : "games";
  g_autofree char *name = kiln_path_dup_identifier(game);
  KilnUserFolders folders = {g_build_filename(g_get_user_config_dir(), "kiln", shelf, name, NULL),
                             g_build_filename(g_get_user_data_dir(), "kiln", shelf, name, NULL)};
  folders.saves = g_build_filename(folders.data, "saves", NULL);
  folders.screenshots = g_build_filename(folders.data, "screenshots", NULL);
  return folders;
}

void kiln_user_folders_clear(KilnUserFolders *folders)
{
  g_free(folders->settings);
  g_free(folders->data);
  g_free(folders->saves);
  g_free(folders->screenshots);
  *folders = (KilnUserFolders){0};
}

gboolean kiln_user_file_write(const char *filename, gconstpointer data, gsize size, GError **error)
{
  g_autofree char *folder = g_path_get_dirname(filename);
  if (g_mkdir_with_parents(folder, 0777) != 0)
    return kiln_fail_errno(error, folder, _("cannot make the folder"));
  g_autoptr(GError) reason = NULL;
  return g_file_set_contents_full(filename, data, (gssize)size,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666,
                                  &reason) ||
         kiln_fail(error, filename, 0, _("cannot write: %s"), reason->message);
}
