/* Starting, loading and saving the game that the shell plays. */
#include "runtime/services/saves.h"
#include "runtime/shell/shell-private.h"

/* Of the progress, when the level has been read and its art is still to come. */
#define LEVEL_SHARE 0.3

void kiln_shell_begin_game(KilnShell *shell, KilnLevel *level)
{
  const KilnShellHost *host = &shell->desc.host;
  kiln_game_free(shell->game);
  shell->has_played = FALSE;
  shell->game =
      kiln_game_new(&(KilnGameDesc){level, shell->desc.assets, shell->audio, host->print, host->data});
  kiln_shell_set_size(shell, shell->width, shell->height, shell->pixel_ratio);
  kiln_game_minimap_preview(shell->minimap, NULL);
  kiln_modes_load_scripts(shell);
}

void kiln_shell_load_game(KilnShell *shell, KilnLevelDesc desc, GBytes *setup)
{
  desc.vfs = shell->desc.vfs;
  desc.problems = shell->desc.problems;
  desc.n_threads = shell->desc.n_threads;
  kiln_loader_start(shell->loader, &desc);
  g_bytes_unref(shell->setup);
  shell->setup = setup;
  shell->loading = KILN_LOADING_LEVEL;
  shell->progress = 0;
}

static void replace_game(KilnShell *shell, KilnLevel *level)
{
  const KilnShellHost *host = &shell->desc.host;
  if (host->before_game != NULL)
    host->before_game(level, host->data);
  kiln_audio_reset(shell->audio, NULL);
  if (shell->setup != NULL) {
    KilnParcel setup = {g_intern_static_string("setup"), g_steal_pointer(&shell->setup), KILN_HUMAN_PLAYER};
    g_array_append_val(shell->commands, setup);
  }
  kiln_shell_begin_game(shell, level);
  kiln_shell_post_commands(shell, FALSE);
  kiln_game_set_held(shell->game, TRUE);
  if (host->kind != KILN_HOST_HEADLESS)
    kiln_simulator_run(kiln_game_get_simulator(shell->game), G_MAXUINT64);
  if (host->after_game != NULL)
    host->after_game(host->data);

  shell->loading = KILN_LOADING_VIEW;
  shell->progress = host->kind == KILN_HOST_HEADLESS ? 1 : LEVEL_SHARE;
}

/* The game that there was stays, if the new one cannot be loaded. */
void kiln_shell_follow_loading(KilnShell *shell)
{
  KilnLevel *level = NULL;
  g_autoptr(GError) error = NULL;
  if (shell->loading == KILN_LOADING_VIEW && shell->progress == 1) {
    shell->loading = KILN_LOADING_NOTHING;
    kiln_modes_tell_all(shell, (KilnCall){"loaded"});
    kiln_shell_return_world(shell);
  }
  if (!kiln_loader_finish(shell->loader, shell->desc.host.kind == KILN_HOST_HEADLESS, &level, &error))
    return;
  if (level != NULL) {
    replace_game(shell, level);
    return;
  }
  shell->loading = KILN_LOADING_NOTHING;
  kiln_problems_add_error(shell->desc.problems, error, (KilnOrigin){0});
  kiln_modes_tell_all(shell, (KilnCall){"load_failed", kiln_call_push_text, error->message});
  kiln_shell_return_world(shell);
}

void kiln_shell_note_world(KilnShell *shell, const KilnDrawList *list, gboolean is_whole)
{
  const double nearly = 0.99;
  if (shell->loading != KILN_LOADING_VIEW)
    return;
  double progress = LEVEL_SHARE + (nearly - LEVEL_SHARE) * kiln_draw_list_get_progress(list);
  shell->progress = is_whole && kiln_game_has_started(shell->game) ? 1 : MAX(shell->progress, progress);
}

gboolean kiln_shell_save_game(KilnShell *shell, const char *slot, JsonObject *notes, GError **error)
{
  const char *folder = shell->desc.folders.saves;
  KilnWorld *world = kiln_shell_borrow_world(shell);
  if (folder == NULL || world == NULL)
    return kiln_fail(error, NULL, 0, _("this run of the game keeps no saves"));

  g_autoptr(KilnRecord) save = kiln_record_new_save(world);
  g_autofree char *filename = kiln_save_begin(folder, slot, error);
  if (filename == NULL || !kiln_record_write(save, KILN_RECORD_SAVE, shell->desc.vfs, filename, error) ||
      !kiln_save_finish(folder, slot, notes, error))
    return FALSE;
  g_ptr_array_add(shell->wanted_thumbnails,
                  kiln_save_dup_filename(folder, slot, KILN_SAVE_PICTURE_EXTENSION));
  return TRUE;
}

gboolean kiln_shell_rescue_game(KilnShell *shell)
{
  g_autoptr(JsonObject) notes = json_object_new();
  json_object_set_string_member(notes, "name", _("Before the error"));
  gboolean is_saved = shell->has_played && kiln_shell_save_game(shell, "rescued", notes, NULL);
  kiln_shell_return_world(shell);
  return is_saved;
}
