#include "editor/ui/play.h"

typedef struct {
  KilnVfs *snapshot;
  KilnProblems *problems;
  const char *map_path;
  guint n_ticks; /* 0 to run freely. */
  KilnLevel *level;
} Launch;

static void launch_free(gpointer data)
{
  Launch *launch = data;
  kiln_level_free(launch->level);
  kiln_vfs_unref(launch->snapshot);
  g_free(launch);
}

static void load_level(gpointer data, KilnProgress progress, GError **error)
{
  Launch *launch = data;
  launch->level = kiln_level_load(launch->snapshot, launch->map_path, 0, launch->problems, error);
}

static void advance(KilnSession *session, guint n_ticks)
{
  KilnSessionState *state = kiln_session_get_state(session);
  if (n_ticks > 0)
    kiln_simulator_step(kiln_game_get_simulator(state->game), n_ticks);
  else
    kiln_simulator_run(kiln_game_get_simulator(state->game), G_MAXUINT64);
  state->game_status.is_at_rest = FALSE;
  kiln_session_touch(session);
}

static void start_game(KilnSession *session, gpointer data, const GError *error)
{
  Launch *launch = data;
  KilnSessionState *state = kiln_session_get_state(session);
  if (error != NULL) {
    kiln_session_fail(session, _("The Game Could Not Be Started"), error);
    return;
  }

  kiln_session_prepare_edit(session);
  state->game = kiln_game_new(&(KilnGameDesc){g_steal_pointer(&launch->level), state->project->assets, FALSE,
                                              kiln_session_log, session});
  state->game_status = (KilnSimulatorStatus){0};
  *kiln_game_get_view(state->game) = *kiln_stage_get_view(state->stage);
  g_signal_emit_by_name(session, "show-file", launch->map_path, 0);
  advance(session, launch->n_ticks);
}

void kiln_play_step(KilnSession *session, guint n_ticks)
{
  KilnSessionState *state = kiln_session_get_state(session);
  if (state->game != NULL) {
    advance(session, n_ticks);
    return;
  }
  if (state->stage == NULL || !kiln_session_prepare_command(session))
    return;

  kiln_problems_clear(state->play_problems);
  Launch launch = {kiln_project_snapshot(state->project), state->play_problems,
                   kiln_stage_get_map(state->stage)->path, n_ticks, NULL};
  kiln_session_start_job(session, (KilnJob){_("Starting the game…"), load_level, start_game,
                                            g_memdup2(&launch, sizeof launch), launch_free});
}

void kiln_play_run(KilnSession *session)
{
  kiln_play_step(session, 0);
}

void kiln_play_pause(KilnSession *session)
{
  kiln_simulator_pause(kiln_game_get_simulator(kiln_session_get_state(session)->game));
}

void kiln_play_stop(KilnSession *session)
{
  g_clear_pointer(&kiln_session_get_state(session)->game, kiln_game_free);
  kiln_session_touch(session);
}

void kiln_play_update(KilnSession *session, double elapsed)
{
  KilnSessionState *state = kiln_session_get_state(session);
  KilnSimulatorStatus before = state->game_status;
  state->game_status = kiln_game_update(state->game, elapsed);
  if (state->game_status.is_at_rest != before.is_at_rest)
    kiln_session_touch(session);
}
