/* Finding what is wrong with a game's GUI without playing it. */
#include "runtime/shell/shell-private.h"

static void ignore_line(const char *line, gpointer unused)
{
}

/* Each is made, which loads its file and its page, but is not started. */
static void check_folder(KilnShell *shell, const char *folder)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(shell->desc.vfs, folder, ".lua");
  for (guint i = 0; i < paths->len; i++)
    kiln_mode_free(kiln_mode_new(shell, paths->pdata[i], 0));
}

void kiln_shell_check(KilnVfs *vfs, KilnProblems *problems)
{
  g_autoptr(KilnAssets) assets = kiln_assets_new(vfs, problems);
  g_autoptr(KilnShell) shell =
      kiln_shell_new(&(KilnShellDesc){vfs, assets, problems, {KILN_HOST_HEADLESS, .print = ignore_line}});
  check_folder(shell, KILN_MODE_FOLDER);
  check_folder(shell, KILN_OVERLAY_FOLDER);
}
