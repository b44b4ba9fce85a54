/* Finding what is wrong with a game's GUI without playing it. */
#include "runtime/audio/names.h"
#include "runtime/shell/shell-private.h"

#define OUTSIDE_COMMENT "^(?:(?!--).)*"
#define WHOLE_STRING "\"([^\"\\\\]+)\"(?! *\\.\\.)"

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

static void check_line(KilnShell *shell, const GRegex *call, const char *line, KilnOrigin origin)
{
  g_autoptr(GMatchInfo) match = NULL;
  g_autoptr(GError) error = NULL;
  if (!g_regex_match(call, line, 0, &match))
    return;
  g_autofree char *kind = g_match_info_fetch(match, 1), *name = g_match_info_fetch(match, 2);
  if ((g_str_equal(kind, "music") ? kiln_find_music : kiln_find_sound)(shell->desc.vfs, name, &error) == NULL)
    kiln_problems_add_error(shell->desc.problems, error, origin);
}

/* Only a name that is written out in the call, before any comment, can be known without playing. */
static void check_sound_names(KilnShell *shell)
{
  g_autoptr(GRegex) call =
      g_regex_new(OUTSIDE_COMMENT "kiln\\.play_(sound|music)[ (]*" WHOLE_STRING, G_REGEX_RAW, 0, NULL);
  g_autoptr(GRegex) member =
      g_regex_new(OUTSIDE_COMMENT "\\b(music) *=[ {]*" WHOLE_STRING, G_REGEX_RAW, 0, NULL);
  g_autoptr(GPtrArray) paths = kiln_vfs_list(shell->desc.vfs, "gui/", ".lua");
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GBytes) bytes = kiln_vfs_read(shell->desc.vfs, paths->pdata[i], NULL);
    g_autofree char *text =
        bytes != NULL ? g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : NULL;
    g_auto(GStrv) lines = g_strsplit(text != NULL ? text : "", "\n", -1);
    for (int line = 0; lines[line] != NULL; line++)
      check_line(shell, g_str_equal(paths->pdata[i], KILN_GAME_DESCRIPTION) ? member : call, lines[line],
                 (KilnOrigin){g_intern_string(paths->pdata[i]), line + 1});
  }
}

void kiln_shell_check(KilnVfs *vfs, KilnProblems *problems)
{
  g_autoptr(KilnAssets) assets = kiln_assets_new(vfs, problems);
  g_autoptr(KilnShell) shell =
      kiln_shell_new(&(KilnShellDesc){vfs, assets, problems, {KILN_HOST_HEADLESS, .print = ignore_line}});
  check_folder(shell, KILN_MODE_FOLDER);
  check_folder(shell, KILN_OVERLAY_FOLDER);
  check_sound_names(shell);
}
