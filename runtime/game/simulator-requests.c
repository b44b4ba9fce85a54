/* What an editor asks of a simulator, and what it is told. */
#include "runtime/game/simulator-private.h"

enum {
  MAX_ENTITIES_FOUND = 200,
  MICROSECONDS_BETWEEN_REPORTS = 150000
};

typedef enum {
  EDIT,
  DROP_FUTURE,
  RELOAD,
  GO_TO,
  PUBLISH_WHOLE,
  REPORT
} RequestKind;

typedef struct {
  RequestKind kind;
  KilnLiveEdit edit;
  GHashTable *files;
  guint64 tick;
} Request;

static void request_free(gpointer data)
{
  Request *request = data;
  g_clear_pointer(&request->files, g_hash_table_unref);
  g_free(request);
}

void kiln_simulator_clear_requests(KilnSimulator *simulator)
{
  g_queue_clear_full(&simulator->requests, request_free);
}

/* Dragging along the timeline asks for many jumps, of which only the last matters. */
static void ask(KilnSimulator *simulator, Request request)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&simulator->lock);
  const Request *last = g_queue_peek_tail(&simulator->requests);
  if (request.kind == GO_TO && last == NULL)
    g_atomic_int_set(&simulator->abandons_jump, TRUE);
  else if (request.kind == GO_TO && last->kind == GO_TO)
    request_free(g_queue_pop_tail(&simulator->requests));
  g_queue_push_tail(&simulator->requests, g_memdup2(&request, sizeof request));
  simulator->status.is_at_rest = FALSE;
  g_cond_broadcast(&simulator->changed);
}

void kiln_simulator_edit(KilnSimulator *simulator, KilnLiveEdit edit)
{
  edit.path = g_intern_string(edit.path);
  edit.text = g_intern_string(edit.text);
  ask(simulator, (Request){EDIT, edit});
}

void kiln_simulator_drop_future(KilnSimulator *simulator)
{
  ask(simulator, (Request){DROP_FUTURE});
}

void kiln_simulator_reload(KilnSimulator *simulator, GHashTable *files)
{
  ask(simulator, (Request){RELOAD, .files = g_hash_table_ref(files)});
}

void kiln_simulator_go_to(KilnSimulator *simulator, guint64 tick)
{
  kiln_simulator_pause(simulator);
  ask(simulator, (Request){GO_TO, .tick = tick});
}

void kiln_simulator_publish_whole(KilnSimulator *simulator)
{
  ask(simulator, (Request){PUBLISH_WHOLE});
}

void kiln_simulator_set_interest(KilnSimulator *simulator, KilnInterest interest)
{
  g_mutex_lock(&simulator->lock);
  simulator->interest = interest;
  g_mutex_unlock(&simulator->lock);
  ask(simulator, (Request){REPORT});
}

GArray *kiln_simulator_list_edits(KilnSimulator *simulator)
{
  kiln_simulator_halt(simulator);
  return kiln_run_list_edits(simulator->run);
}

/* A goal that was set for after the jump counts from where that has led. */
static void follow_jump(KilnSimulator *simulator)
{
  guint64 now = kiln_world_get_tick(simulator->level->world);
  if (!simulator->is_real_time)
    simulator->last_tick = now + (MAX(simulator->last_tick, simulator->status.tick) - simulator->status.tick);
  g_array_set_size(simulator->commands, 0);
}

void kiln_simulator_serve(KilnSimulator *simulator)
{
  Request *request = g_queue_pop_head(&simulator->requests);
  g_autoptr(GError) error = NULL;
  gboolean is_refused = FALSE;
  g_atomic_int_set(&simulator->abandons_jump, FALSE);
  g_mutex_unlock(&simulator->lock);
  if (request->kind == EDIT)
    kiln_run_edit(simulator->run, request->edit, &error);
  else if (request->kind == DROP_FUTURE)
    kiln_run_drop_future(simulator->run);
  else if (request->kind == RELOAD)
    is_refused = !kiln_run_reload(simulator->run, request->files);
  else if (request->kind == GO_TO)
    kiln_run_go_to(simulator->run, request->tick, &simulator->abandons_jump);
  g_mutex_lock(&simulator->lock);

  if (error != NULL)
    g_ptr_array_add(simulator->output->log,
                    g_strdup_printf(_("%s was not changed: %s"), request->edit.path, error->message));
  if (request->kind == GO_TO)
    follow_jump(simulator);
  if (request->kind == PUBLISH_WHOLE)
    kiln_world_publish_whole(simulator->level->world, simulator->output);
  simulator->status.n_refused_reloads += is_refused;
  simulator->next_report_time = 0;
  request_free(request);
}

void kiln_report_free(KilnReport *report)
{
  if (report == NULL)
    return;
  kiln_reading_free(report->entity);
  g_clear_pointer(&report->found, g_array_unref);
  kiln_profile_free(report->profile);
  g_free(report);
}

void kiln_simulator_make_report(KilnSimulator *simulator)
{
  KilnInterest interest = simulator->interest;
  KilnWorld *world = simulator->level->world;
  simulator->next_report_time = g_get_monotonic_time() + MICROSECONDS_BETWEEN_REPORTS;
  kiln_run_set_profile(simulator->run, interest.profiles ? simulator->profile : NULL);
  if (interest.entity == 0 && interest.search == NULL && !interest.profiles)
    return;

  g_mutex_unlock(&simulator->lock);
  KilnReport *report = g_new(KilnReport, 1);
  *report = (KilnReport){interest, kiln_world_inspect(world, interest.entity), NULL, kiln_profile_new()};
  if (interest.search != NULL)
    report->found = kiln_world_search(world, interest.search, MAX_ENTITIES_FOUND);
  kiln_profile_move(report->profile, simulator->profile);
  g_mutex_lock(&simulator->lock);

  if (simulator->report != NULL)
    kiln_profile_move(report->profile, simulator->report->profile);
  kiln_report_free(simulator->report);
  simulator->report = report;
}

KilnReport *kiln_simulator_take_report(KilnSimulator *simulator)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&simulator->lock);
  return g_steal_pointer(&simulator->report);
}
