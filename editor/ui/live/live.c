#include "editor/ui/live/live.h"

#include "editor/project/preferences.h"
#include "runtime/render/overlay.h"

#define WATCHED_COLOUR 0xFFD24AFF

static void live_free(gpointer data)
{
  KilnLive *live = data;
  kiln_profile_free(live->profile);
  kiln_profile_free(live->frame_profile);
  g_array_unref(live->breakpoints);
  g_clear_pointer(&live->last_edits, g_array_unref);
  g_hash_table_unref(live->logged);
  g_free(live);
}

static KilnGame *get_game(KilnSession *session)
{
  return kiln_session_get_state(session)->game;
}

/* The view takes in what the game publishes only while it is not at rest. */
static void expect_news(KilnSession *session)
{
  kiln_session_get_state(session)->game_status.is_at_rest = FALSE;
  g_signal_emit_by_name(session, "redraw");
}

static void deliver_files(KilnSession *session)
{
  KilnLive *live = kiln_live_get(session);
  if (get_game(session) == NULL || !kiln_feed_deliver(live->feed, kiln_session_get_state(session)->shell))
    return;

  /* The rest of this tick runs the old text, in which the breakpoints' lines mean nothing. */
  if (live->stack != NULL)
    kiln_debugger_skip_tick(live->debugger);
  expect_news(session);
}

static void let_go_of_game(KilnSession *session)
{
  KilnLive *live = kiln_live_get(session);
  if (kiln_session_get_state(session)->shell == NULL)
    g_clear_pointer(&live->feed, kiln_feed_free);
  g_clear_pointer(&live->report, kiln_report_free);
  g_clear_pointer(&live->stack, g_array_unref);
  g_hash_table_remove_all(live->logged);
  live->debugger = NULL;
  live->is_picking = live->has_edited = FALSE;
  kiln_session_get_state(session)->is_at_breakpoint = FALSE;
}

KilnLive *kiln_live_get(KilnSession *session)
{
  KilnLive *live = g_object_get_data(G_OBJECT(session), "live");
  if (live != NULL)
    return live;
  live = g_new(KilnLive, 1);
  *live = (KilnLive){.speed = 1,
                     .profile = kiln_profile_new(),
                     .frame_profile = kiln_profile_new(),
                     .breakpoints = g_array_new(FALSE, FALSE, sizeof(KilnOrigin)),
                     .logged = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  g_object_set_data_full(G_OBJECT(session), "live", live, live_free);
  g_signal_connect(session, "changed", G_CALLBACK(deliver_files), NULL);
  g_signal_connect(session, "game-ended", G_CALLBACK(let_go_of_game), NULL);
  return live;
}

static void brief_debugger(const KilnLive *live)
{
  if (live->debugger == NULL)
    return;
  kiln_debugger_set_breakpoints(live->debugger, live->breakpoints);
  kiln_debugger_set_entity(live->debugger, live->breaks_for_watched_only ? live->interest.entity : 0);
}

void kiln_live_equip(KilnSession *session, KilnLevel *level)
{
  KilnLive *live = kiln_live_get(session);
  KilnStage *stage = kiln_session_get_state(session)->stage;
  level->timeline_bytes = (gsize)kiln_preference_get(&kiln_prefer_rewind_memory) << 20;
  live->debugger = level->debugger = kiln_debugger_new();
  if (kiln_stage_get_last_selected(stage) != 0)
    live->interest.entity = kiln_stage_get_last_selected(stage);
  brief_debugger(live);
}

void kiln_live_begin(KilnSession *session)
{
  const KilnLive *live = kiln_live_get(session);
  kiln_live_set_interest(session, live->interest);
  kiln_game_set_speed(get_game(session), live->speed);
}

static void log_new_errors(KilnSession *session)
{
  KilnLive *live = kiln_live_get(session);
  KilnProblems *problems = kiln_session_get_state(session)->play_problems;
  if (kiln_problems_get_revision(problems) == live->logged_revision)
    return;
  live->logged_revision = kiln_problems_get_revision(problems);
  g_autoptr(GArray) list = kiln_problems_dup_list(problems);
  if (list->len == 0)
    g_hash_table_remove_all(live->logged);
  for (guint i = 0; i < list->len; i++) {
    const KilnProblem *problem = &g_array_index(list, KilnProblem, i);
    g_autofree char *line = kiln_origin_format(problem->origin, problem->text);
    if (problem->severity == KILN_SEVERITY_ERROR && g_hash_table_add(live->logged, g_strdup(line)))
      g_signal_emit_by_name(session, "log-error", line);
  }
}

/* The game pauses too, so that stepping out of the tick does not set it racing. */
static void notice_stop(KilnSession *session)
{
  KilnLive *live = kiln_live_get(session);
  if (live->stack != NULL || (live->stack = kiln_debugger_dup_stack(live->debugger)) == NULL)
    return;
  kiln_session_get_state(session)->is_at_breakpoint = TRUE;
  kiln_simulator_pause(kiln_game_get_simulator(get_game(session)));
  kiln_live_show_frame(session, 0);
}

gboolean kiln_live_has_script_stopped(KilnSession *session)
{
  return kiln_debugger_has_stopped(kiln_live_get(session)->debugger);
}

void kiln_live_update(KilnSession *session, const KilnSimulatorStatus *before, gboolean had_script_stopped)
{
  KilnLive *live = kiln_live_get(session);
  const KilnSessionState *state = kiln_session_get_state(session);
  KilnReport *report = kiln_simulator_take_report(kiln_game_get_simulator(state->game));
  if (report != NULL) {
    kiln_report_free(live->report);
    live->report = report;
    kiln_profile_move(live->profile, report->profile);
  }
  log_new_errors(session);
  if (state->game_status.n_refused_reloads > before->n_refused_reloads)
    kiln_session_notice(
        session, _("A file has an error, so the game keeps its last good version. Console says where"));
  if (had_script_stopped)
    notice_stop(session);
  if (report != NULL || state->game_status.tick != before->tick || state->game_status.is_at_rest)
    g_signal_emit_by_name(session, "reported");
}

void kiln_live_set_interest(KilnSession *session, KilnInterest interest)
{
  KilnLive *live = kiln_live_get(session);
  live->interest = interest;
  if (get_game(session) == NULL)
    return;
  brief_debugger(live);
  kiln_simulator_set_interest(kiln_game_get_simulator(get_game(session)), interest);
  expect_news(session);
}

void kiln_live_watch(KilnSession *session, KilnEntityId entity)
{
  KilnInterest interest = kiln_live_get(session)->interest;
  interest.entity = entity;
  kiln_live_set_interest(session, interest);
  KilnStage *stage = kiln_session_get_state(session)->stage;
  if (kiln_stage_get_last_selected(stage) != entity)
    kiln_stage_select(stage, entity);
  kiln_session_touch(session);
}

void kiln_live_set_speed(KilnSession *session, double speed)
{
  kiln_live_get(session)->speed = speed;
  if (get_game(session) != NULL)
    kiln_game_set_speed(get_game(session), speed);
  kiln_session_touch(session);
}

void kiln_live_edit(KilnSession *session, KilnLiveEdit edit)
{
  if (get_game(session) == NULL)
    return;
  kiln_simulator_edit(kiln_game_get_simulator(get_game(session)), edit);
  kiln_session_get_state(session)->replay_end = 0;
  kiln_live_get(session)->has_edited = TRUE;
  expect_news(session);
}

void kiln_live_go_to(KilnSession *session, guint64 tick)
{
  if (get_game(session) == NULL || kiln_live_get(session)->stack != NULL)
    return;
  kiln_simulator_go_to(kiln_game_get_simulator(get_game(session)), tick);
  g_signal_emit_by_name(session, "adjusting");
  expect_news(session);
}

gboolean kiln_live_handle_pointer(KilnSession *session, const KilnPointerEvent *event)
{
  KilnGame *game = get_game(session);
  gboolean is_picking = kiln_live_get(session)->is_picking;
  if (!is_picking && !kiln_session_get_state(session)->is_at_breakpoint)
    return FALSE;
  if (kiln_game_navigate(game, event))
    g_signal_emit_by_name(session, "adjusting");
  else if (is_picking && event->action == KILN_POINTER_PRESS && event->button == KILN_BUTTON_LEFT)
    kiln_live_watch(session,
                    kiln_scene_pick(kiln_game_get_scene(game), kiln_game_get_view(game), event->x, event->y));
  return TRUE;
}

void kiln_live_draw(KilnSession *session, KilnDrawList *list)
{
  const float least_radius = 0.6f, width = 2.5f;
  const KilnLive *live = kiln_live_get(session);
  KilnGame *game = get_game(session);
  KilnWhereabouts place;
  if (!kiln_scene_locate(kiln_game_get_scene(game), live->interest.entity, kiln_game_get_seconds(game),
                         &place))
    return;
  vec3s size =
      kiln_box_is_empty(place.bounds) ? glms_vec3_zero() : glms_vec3_sub(place.bounds.max, place.bounds.min);
  kiln_overlay_add_ring(list, place.position, fmaxf(0.6f * fmaxf(size.x, size.z), least_radius), width,
                        WATCHED_COLOUR);
}

void kiln_live_set_breakpoints(KilnSession *session, const char *path, const GArray *lines)
{
  KilnLive *live = kiln_live_get(session);
  KilnOrigin breakpoint = {g_intern_string(path)};
  for (guint i = live->breakpoints->len; i > 0; i--)
    if (g_array_index(live->breakpoints, KilnOrigin, i - 1).path == breakpoint.path)
      g_array_remove_index(live->breakpoints, i - 1);
  for (guint i = 0; lines != NULL && i < lines->len; i++) {
    breakpoint.line = g_array_index(lines, int, i);
    g_array_append_val(live->breakpoints, breakpoint);
  }
  brief_debugger(live);
  kiln_session_touch(session);
}

void kiln_live_break_for_watched_only(KilnSession *session, gboolean is_on)
{
  kiln_live_get(session)->breaks_for_watched_only = is_on;
  brief_debugger(kiln_live_get(session));
}

void kiln_live_resume(KilnSession *session, KilnDebugStep step)
{
  KilnLive *live = kiln_live_get(session);
  if (live->stack == NULL)
    return;
  g_clear_pointer(&live->stack, g_array_unref);
  kiln_session_get_state(session)->is_at_breakpoint = FALSE;
  kiln_debugger_resume(live->debugger, step);
  expect_news(session);
  kiln_session_touch(session);
}

void kiln_live_show_frame(KilnSession *session, guint frame)
{
  KilnLive *live = kiln_live_get(session);
  if (live->stack == NULL || frame >= live->stack->len)
    return;
  KilnOrigin origin = g_array_index(live->stack, KilnStackFrame, frame).origin;
  live->frame = frame;
  kiln_session_open(session, origin.path, origin.line);
}
