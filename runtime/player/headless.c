#include "runtime/player/headless.h"

#include "runtime/player/unseen.h"

/* An update may have replaced the game. */
static KilnSimulator *get_simulator(KilnShell *shell)
{
  return kiln_game_get_simulator(kiln_shell_get_game(shell));
}

void kiln_player_run_headless(KilnShell *shell, guint64 ticks)
{
  /* Output is taken now and then, so that nothing a script prints is dropped. A GUI script hears of each tick
   * before the next, so that what it commands is repeatable. */
  guint64 ticks_per_batch = kiln_shell_has_scripts(shell) ? 1 : 100;
  for (guint64 done = 0; done < ticks; done += ticks_per_batch) {
    kiln_simulator_set_hashing(get_simulator(shell), FALSE);
    kiln_simulator_wait_for_rest(get_simulator(shell));
    kiln_shell_update(shell, 0);
    kiln_simulator_step(get_simulator(shell), MIN(ticks - done, ticks_per_batch));
  }
  kiln_simulator_wait_for_rest(get_simulator(shell));
  kiln_simulator_set_hashing(get_simulator(shell), TRUE);
}

gboolean kiln_player_run_filmed(KilnShell *shell, guint64 ticks, KilnScreenFrame frame, const char *folder,
                                gboolean traces_frames, GError **error)
{
  g_autoptr(KilnUnseen) unseen = kiln_unseen_new(error);
  if (unseen == NULL)
    return FALSE;
  g_mkdir_with_parents(folder, 0777);
  KilnRenderer *renderer = kiln_unseen_get_renderer(unseen);
  g_autoptr(KilnScreen) screen = kiln_screen_new(renderer);
  frame.is_played = TRUE;
  for (guint64 done = 0; done <= ticks; done++) {
    if (done > 0)
      kiln_simulator_step(get_simulator(shell), 1);
    kiln_simulator_wait_for_rest(get_simulator(shell));
    kiln_shell_update(shell, 0);
    g_autofree char *filename = g_strdup_printf("%s/%06" G_GUINT64_FORMAT ".png", folder, done);
    if (!kiln_screen_photograph(screen, shell, frame, filename, error))
      return FALSE;
    if (traces_frames)
      kiln_player_trace_frame(renderer, TRUE);
  }
  return TRUE;
}

void kiln_player_trace_frame(const KilnRenderer *renderer, gboolean is_whole)
{
  KilnDrawCounts counts = kiln_renderer_get_counts(renderer);
  g_print("frame %s batches=%u triangles=%" G_GUINT64_FORMAT
          " calls=%u instances=%u programs=%u build_us=%" G_GINT64_FORMAT "\n",
          is_whole ? "whole" : "partial", counts.n_batches, counts.n_triangles, counts.n_draw_calls,
          counts.n_instances, counts.n_programs, counts.build_microseconds);
}
