#include "editor/ui/play.h"

#include "editor/ui/live/live.h"

#define QUIET_UPDATE_MILLISECONDS 250

typedef struct {
  KilnLevelDesc desc; /* It holds a reference to the vfs; its strings are interned. */
  guint n_ticks;      /* 0 to run freely. */
  gboolean shows_title;
  KilnLevel *level;
  KilnFeed *feed; /* From the moment of the snapshot, so that no edit falls between. */
} Launch;

static void launch_free(gpointer data)
{
  Launch *launch = data;
  kiln_level_free(launch->level);
  kiln_feed_free(launch->feed);
  kiln_vfs_unref(launch->desc.vfs);
  g_free(launch);
}

static void load_level(gpointer data, KilnProgress progress, GError **error)
{
  Launch *launch = data;
  launch->level = kiln_level_open(&launch->desc, error);
}

gboolean kiln_play_is_replaying(const KilnSessionState *state)
{
  return state->game != NULL && state->game_status.tick < state->replay_end;
}

static void advance(KilnSession *session, guint n_ticks)
{
  KilnSessionState *state = kiln_session_get_state(session);
  KilnSimulator *simulator = kiln_game_get_simulator(state->game);
  if (n_ticks > 0)
    kiln_simulator_step(simulator, n_ticks);
  else
    kiln_simulator_run(simulator, kiln_play_is_replaying(state) ? state->replay_end : G_MAXUINT64);
  kiln_live_resume(session, KILN_DEBUG_CONTINUE);
  state->game_status.is_at_rest = FALSE;
  state->game_status.is_running = n_ticks == 0;
  kiln_session_touch(session);
}

static const char *get_failure_heading(const KilnLevelDesc *desc)
{
  if (desc->replay_file != NULL)
    return _("The Replay Could Not Be Played");
  return desc->save_file != NULL ? _("The Saved Game Could Not Be Loaded")
                                 : _("The Game Could Not Be Started");
}

static void announce_start(KilnSession *session, const KilnLevelDesc *desc)
{
  const char *file = desc->replay_file != NULL ? desc->replay_file : desc->save_file;
  if (file == NULL)
    return;
  g_autofree char *name = g_filename_display_basename(file);
  kiln_session_notice(session, desc->replay_file != NULL ? _("Replaying %s") : _("Playing from %s"), name);
}

static void note_level(KilnSession *session, KilnLevel *level)
{
  KilnSessionState *state = kiln_session_get_state(session);
  state->replay_end = level->replay_file != NULL ? level->replay->last_tick : 0;
  state->game_status = (KilnSimulatorStatus){.tick = kiln_world_get_tick(level->world)};
  state->tick_rate = kiln_world_get_tick_rate(level->world);
  kiln_live_equip(session, level);
}

static void before_game(KilnLevel *level, gpointer session)
{
  g_signal_emit_by_name(session, "game-ending");
  g_signal_emit_by_name(session, "game-ended");
  note_level(session, level);
}

static void copy_text(const char *text, gpointer unused)
{
  gdk_clipboard_set_text(gdk_display_get_clipboard(gdk_display_get_default()), text);
}

static void after_game(gpointer session)
{
  KilnSessionState *state = kiln_session_get_state(session);
  state->game = kiln_shell_get_game(state->shell);
  kiln_live_begin(session);
  kiln_session_touch(session);
}

/* A menu has timers of its own, and the view does not draw while nothing moves. */
static gboolean update_quietly(gpointer session)
{
  const KilnSessionState *state = kiln_session_get_state(session);
  if (state->is_shell_lively || !state->game_status.is_at_rest)
    return G_SOURCE_CONTINUE;
  kiln_play_update(session, QUIET_UPDATE_MILLISECONDS / 1000.0);
  if (state->is_shell_lively)
    g_signal_emit_by_name(session, "redraw");
  return G_SOURCE_CONTINUE;
}

static void open_shell(KilnSession *session, Launch *launch)
{
  KilnSessionState *state = kiln_session_get_state(session);
  KilnLevel *level = g_steal_pointer(&launch->level);
  kiln_live_get(session)->feed = g_steal_pointer(&launch->feed);
  note_level(session, level);
  state->shell = kiln_shell_new(&(KilnShellDesc){
      .vfs = level->vfs,
      .assets = state->project->assets,
      .problems = level->problems,
      .host = {KILN_HOST_EDITOR, session, kiln_session_log, before_game, after_game, copy_text},
      .folders = kiln_user_folders_for_game(kiln_vfs_get_top(level->vfs)->name, TRUE),
      .first_mode = launch->shows_title ? KILN_TITLE_MODE : KILN_PLAY_MODE,
      .level = level,
  });
  state->is_shell_lively = TRUE;
  state->shell_source = g_timeout_add(QUIET_UPDATE_MILLISECONDS, update_quietly, session);
  after_game(session);
  g_signal_emit_by_name(session, "play-began");
}

/* A game that is already running gives way only once the new one has loaded. */
static void start_game(KilnSession *session, gpointer data, const GError *error)
{
  Launch *launch = data;
  KilnSessionState *state = kiln_session_get_state(session);
  if (error != NULL) {
    kiln_session_fail(session, get_failure_heading(&launch->desc), error);
    return;
  }

  kiln_session_prepare_edit(session);
  kiln_session_end_game(session);
  const KilnRecord *start = launch->level->replay;
  gboolean is_on_open_map = g_str_equal(start->map_path, launch->desc.map_path);
  open_shell(session, launch);

  KilnView *view = kiln_game_get_view(state->game);
  KilnCamera stored = view->camera;
  *view = *kiln_stage_get_view(state->stage);
  if (!is_on_open_map)
    view->camera = stored;
  g_signal_emit_by_name(session, "show-file", launch->desc.map_path, 0);
  announce_start(session, &launch->desc);
  advance(session, launch->n_ticks);
}

static void start_launch(KilnSession *session, Launch launch)
{
  KilnSessionState *state = kiln_session_get_state(session);
  if (state->stage == NULL || !kiln_session_prepare_command(session))
    return;

  kiln_problems_clear(state->play_problems);
  launch.desc.vfs = kiln_feed_snapshot(state->project);
  launch.feed = kiln_feed_new(state->project);
  launch.desc.problems = state->play_problems;
  launch.desc.map_path = kiln_stage_get_map(state->stage)->path;
  kiln_session_start_job(session, (KilnJob){_("Starting the game…"), load_level, start_game,
                                            g_memdup2(&launch, sizeof launch), launch_free});
}

void kiln_play_from_title(KilnSession *session)
{
  if (kiln_shell_has_mode(kiln_session_get_state(session)->project->vfs, KILN_TITLE_MODE))
    start_launch(session, (Launch){.shows_title = TRUE});
  else
    kiln_session_notice(session, _("This game has no title screen. It would be %s%s.lua"), KILN_MODE_FOLDER,
                        KILN_TITLE_MODE);
}

void kiln_play_step(KilnSession *session, guint n_ticks)
{
  if (kiln_session_get_state(session)->game != NULL)
    advance(session, n_ticks);
  else
    start_launch(session, (Launch){.n_ticks = n_ticks});
}

void kiln_play_open(KilnSession *session, KilnRecordKind kind, const char *filename)
{
  Launch launch = {0};
  if (kind == KILN_RECORD_SAVE)
    launch.desc.save_file = g_intern_string(filename);
  else
    launch.desc.replay_file = g_intern_string(filename);
  start_launch(session, launch);
}

void kiln_play_write(KilnSession *session, KilnRecordKind kind, const char *filename)
{
  KilnGame *game = kiln_session_get_state(session)->game;
  if (game == NULL)
    return;
  gboolean is_save = kind == KILN_RECORD_SAVE;
  g_autoptr(GError) error = NULL;
  g_autofree char *name = g_filename_display_basename(filename);
  kiln_live_resume(session, KILN_DEBUG_CONTINUE);
  if (kiln_simulator_write(kiln_game_get_simulator(game), kind, filename, &error))
    kiln_session_notice(session, is_save ? _("Saved the game as %s") : _("Saved the replay as %s"), name);
  else
    kiln_session_fail(session,
                      is_save ? _("The Game Could Not Be Saved") : _("The Replay Could Not Be Saved"), error);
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
  kiln_session_end_game(session);
}

gboolean kiln_play_stop_and_ask(KilnSession *session)
{
  const KilnLive *live = kiln_live_get(session);
  if (kiln_session_get_state(session)->game == NULL || !live->has_edited)
    return FALSE;
  kiln_play_stop(session);
  return live->is_asking;
}

const char *kiln_play_get_hint(KilnSession *session)
{
  const KilnSessionState *state = kiln_session_get_state(session);
  if (state->is_at_breakpoint)
    return _("At a breakpoint · F10 goes to the next line · F6 runs on · F5 stops");
  if (state->has_shell_failed)
    return _("The game's mode has stopped with an error · Mend it and save to go on · F5 stops");
  if (kiln_live_get(session)->is_picking)
    return _("Click picks an entity · F4 gives clicks back to the game · Right-drag orbits · F5 stops");
  if (kiln_play_is_replaying(state))
    return _("Watching a replay · F5 stops");
  if (state->game_status.extent.has_newer_content)
    return _("In the past · Going on from here uses the newer files, and starts a new future · F5 stops");
  if (state->game_status.tick < state->game_status.extent.last_tick)
    return _("In the past · F6 plays it again · A click or a change starts a new future · F5 stops");
  return _("Playing · Keys, clicks and gamepads go to the game · F4 picks an entity · F5 stops");
}

void kiln_play_give(KilnSession *session, const KilnEvent *event)
{
  KilnSessionState *state = kiln_session_get_state(session);
  if (state->shell == NULL)
    return;
  kiln_shell_handle(state->shell, event);
  state->is_shell_lively = TRUE;
  g_signal_emit_by_name(session, "redraw");
}

/* FALSE if the game has quit. */
static gboolean update_shell(KilnSession *session, double elapsed)
{
  KilnSessionState *state = kiln_session_get_state(session);
  KilnCamera camera = kiln_game_get_view(state->game)->camera;
  KilnShellStatus status = kiln_shell_update(state->shell, elapsed);
  state->game_status = status.game;
  state->is_shell_lively = status.is_lively;
  if (status.failure != NULL && !state->has_shell_failed)
    kiln_session_notice(session, _("The game's mode has stopped with an error. Console says where"));
  state->has_shell_failed = status.failure != NULL;
  if (status.has_quit)
    kiln_play_stop(session);
  else if (!glms_vec3_eqv(camera.eye, kiln_game_get_view(state->game)->camera.eye))
    g_signal_emit_by_name(session, "adjusting");
  return !status.has_quit;
}

void kiln_play_update(KilnSession *session, double elapsed)
{
  KilnSessionState *state = kiln_session_get_state(session);
  KilnSimulatorStatus before = state->game_status;
  if (state->is_at_breakpoint)
    return;
  gboolean was_replaying = kiln_play_is_replaying(state);
  gboolean had_script_stopped = kiln_live_has_script_stopped(session);
  if (!update_shell(session, elapsed))
    return;
  if (was_replaying && !kiln_play_is_replaying(state))
    kiln_session_notice(session, state->game_status.extent.has_left_replay
                                     ? _("The replay has ended, but not as it was recorded")
                                     : _("The replay has ended. F6 plays on from here"));
  kiln_live_update(session, &before, had_script_stopped);
  if (state->game_status.is_at_rest != before.is_at_rest ||
      state->game_status.is_running != before.is_running)
    kiln_session_touch(session);
}
