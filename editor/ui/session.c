#include "editor/ui/session-private.h"

#include "editor/ui/memory.h"

enum {
  PROGRESS_STEPS = 1000
};

G_DEFINE_FINAL_TYPE(KilnSession, kiln_session, G_TYPE_OBJECT)

static gboolean emit_changed(gpointer data)
{
  KilnSession *self = data;
  self->changed_source = 0;
  g_signal_emit_by_name(self, "changed");
  return G_SOURCE_REMOVE;
}

void kiln_session_touch(KilnSession *self)
{
  if (self->is_closed)
    return;

  /* Ahead of drawing, which may never be idle while a game runs. */
  if (self->changed_source == 0)
    self->changed_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, emit_changed, self, NULL);
  g_signal_emit_by_name(self, "redraw");
}

/* The saved step is lost when an edit takes its place. */
static void follow_saved_step(KilnSessionState *state)
{
  const KilnHistory *history = state->project->history;
  int position = (int)kiln_history_get_position(history);
  if (!kiln_project_is_dirty(state->project))
    state->saved_step = position;
  else if (state->saved_step == position || state->saved_step > (int)kiln_history_count_steps(history))
    state->saved_step = -1;
}

/* Says so once, and again only if it has worked in between. */
static void follow_journal(KilnSession *self)
{
  const GError *failure = self->journal != NULL ? kiln_journal_get_failure(self->journal) : NULL;
  if (failure != NULL && !self->is_journal_failing)
    kiln_session_notice(self, _("Save often: unsaved work would not survive a crash. %s"), failure->message);
  self->is_journal_failing = failure != NULL;
}

static void observe(const KilnChange *change, gpointer data)
{
  KilnSession *self = data;
  if (change->kind != KILN_CHANGE_SETTLED) {
    kiln_problems_clear(self->state.play_problems);
  } else {
    follow_saved_step(&self->state);
    follow_journal(self);
  }
  kiln_session_touch(self);
}

KilnSession *kiln_session_new(KilnProject *project, KilnJournal *journal)
{
  KilnSession *self = g_object_new(KILN_TYPE_SESSION, NULL);
  self->state.project = project;
  self->state.saved_step = kiln_project_is_dirty(project) ? -1 : 0;
  self->journal = journal;
  kiln_history_add_observer(project->history, observe, self);
  return self;
}

void kiln_session_end_game(KilnSession *self)
{
  if (self->state.game == NULL)
    return;
  if (!self->is_closed)
    g_signal_emit_by_name(self, "game-ending");
  self->state.game = NULL;
  g_clear_handle_id(&self->state.shell_source, g_source_remove);
  g_clear_pointer(&self->state.shell, kiln_shell_free);
  g_signal_emit_by_name(self, "game-ended");
  kiln_memory_release_soon();
  kiln_session_touch(self);
}

void kiln_session_close(KilnSession *self)
{
  self->is_closed = TRUE;
  g_clear_pointer(&self->journal, kiln_journal_free);
  kiln_session_cancel_job(self);
  g_clear_handle_id(&self->changed_source, g_source_remove);
  kiln_session_end_game(self);
}

static void kiln_session_finalize(GObject *object)
{
  KilnSession *self = KILN_SESSION(object);
  kiln_session_close(self);
  g_hash_table_unref(self->open_maps);
  g_hash_table_unref(self->cameras);
  kiln_project_free(self->state.project);
  kiln_problems_unref(self->state.check_problems);
  kiln_problems_unref(self->state.play_problems);
  G_OBJECT_CLASS(kiln_session_parent_class)->finalize(object);
}

static void add_signal(const char *name, guint n_parameters, GType first, GType second)
{
  g_signal_new(name, KILN_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, n_parameters,
               first, second);
}

static void kiln_session_class_init(KilnSessionClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_session_finalize;
  add_signal("changed", 0, 0, 0);
  add_signal("redraw", 0, 0, 0);
  add_signal("adjusting", 0, 0, 0);
  add_signal("flush", 0, 0, 0);
  add_signal("files-changed", 0, 0, 0);
  add_signal("changed-outside", 0, 0, 0);
  add_signal("notice", 1, G_TYPE_STRING, 0);
  add_signal("failure", 2, G_TYPE_STRING, G_TYPE_STRING);
  add_signal("conflict", 1, G_TYPE_STRING, 0);
  add_signal("map-failed", 1, G_TYPE_STRING, 0);
  add_signal("last-map-closed", 0, 0, 0);
  add_signal("log", 1, G_TYPE_STRING, 0);
  add_signal("log-error", 1, G_TYPE_STRING, 0);
  add_signal("play-began", 0, 0, 0);
  add_signal("game-ending", 0, 0, 0);
  add_signal("game-ended", 0, 0, 0);
  add_signal("reported", 0, 0, 0);
  add_signal("show-file", 2, G_TYPE_STRING, G_TYPE_INT);
}

static void kiln_session_init(KilnSession *self)
{
  self->state.check_problems = kiln_problems_new();
  self->state.play_problems = kiln_problems_new();
  self->open_maps = g_hash_table_new_full(NULL, NULL, NULL, kiln_open_map_free);
  self->cameras = g_hash_table_new_full(NULL, NULL, NULL, g_free);
}

KilnSessionState *kiln_session_get_state(KilnSession *self)
{
  return &self->state;
}

void kiln_session_notice(KilnSession *self, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_signal_emit_by_name(self, "notice", text);
}

void kiln_session_fail(KilnSession *self, const char *heading, const GError *error)
{
  g_signal_emit_by_name(self, "failure", heading, error->message);
}

void kiln_session_log(const char *line, gpointer self)
{
  g_signal_emit_by_name(self, "log", line);
}

KilnTransaction *kiln_session_continue_edit(KilnSession *self, const char *name)
{
  if (self->open_edit == NULL) {
    kiln_session_prepare_edit(self);
    self->open_edit = kiln_history_begin(self->state.project->history, name);
  }
  return self->open_edit;
}

void kiln_session_cancel_edit(KilnSession *self)
{
  g_clear_pointer(&self->open_edit, kiln_transaction_cancel);
}

gboolean kiln_session_prepare_edit(KilnSession *self)
{
  g_clear_pointer(&self->open_edit, kiln_transaction_commit);
  if (self->state.toolbox != NULL)
    kiln_toolbox_finish(self->state.toolbox);
  return !self->state.is_loading_map && !self->is_closed;
}

gboolean kiln_session_prepare_command(KilnSession *self)
{
  if (!kiln_session_prepare_edit(self))
    return FALSE;
  g_signal_emit_by_name(self, "flush");
  return TRUE;
}

static void store_progress(double fraction, gpointer self)
{
  g_atomic_int_set(&((KilnSession *)self)->job_progress, (int)(fraction * PROGRESS_STEPS));
}

void kiln_session_cancel_job(KilnSession *self)
{
  if (self->state.job_is_cancelled != NULL)
    g_atomic_int_set(self->state.job_is_cancelled, TRUE);
}

double kiln_session_get_job_progress(KilnSession *self)
{
  return (double)g_atomic_int_get(&self->job_progress) / PROGRESS_STEPS;
}

typedef struct {
  KilnJob job;
  KilnSession *session; /* A reference, dropped on the main thread. */
  GError *error;
} RunningJob;

static void run_job(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  RunningJob *running = data;
  running->job.work(running->job.data, (KilnProgress){store_progress, running->session}, &running->error);
  g_task_return_boolean(task, TRUE);
}

static void finish_job(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree RunningJob *running = data;
  g_autoptr(KilnSession) self = running->session;
  self->state.job_label = NULL;
  self->state.job_is_cancelled = NULL;
  if (!self->is_closed)
    running->job.done(self, running->job.data, running->error);
  running->job.free_data(running->job.data);
  g_clear_error(&running->error);
  kiln_session_touch(self);
  g_application_release(g_application_get_default());
}

gboolean kiln_session_refuse_if_busy(KilnSession *self)
{
  if (self->state.job_label != NULL)
    kiln_session_notice(self, _("Still busy: %s"), self->state.job_label);
  return self->state.job_label != NULL;
}

gboolean kiln_session_start_job(KilnSession *self, KilnJob job)
{
  if (kiln_session_refuse_if_busy(self)) {
    job.free_data(job.data);
    return FALSE;
  }

  RunningJob *running = g_new(RunningJob, 1);
  *running = (RunningJob){job, g_object_ref(self), NULL};
  self->state.job_label = job.label;
  self->state.job_is_cancelled = job.is_cancelled;
  g_atomic_int_set(&self->job_progress, -1);

  /* Closing the window must not cut a pack short. */
  g_application_hold(g_application_get_default());
  g_autoptr(GTask) task = g_task_new(NULL, NULL, finish_job, running);
  g_task_set_task_data(task, running, NULL);
  g_task_run_in_thread(task, run_job);
  kiln_session_touch(self);
  return TRUE;
}

static gboolean save(KilnSession *self, gboolean overwrites)
{
  g_autofree char *conflict = NULL;
  g_autoptr(GError) error = NULL;
  if (!kiln_session_prepare_command(self)) {
    kiln_session_refuse_if_busy(self);
    return FALSE;
  }
  if (kiln_project_save_unless_changed(self->state.project, overwrites ? NULL : &conflict, &error))
    return TRUE;
  if (conflict != NULL) {
    g_signal_emit_by_name(self, "conflict", conflict);
    return FALSE;
  }

  g_autofree char *text =
      g_strdup_printf(_("%s\n\nNo file was changed, and your edits are still open."), error->message);
  g_signal_emit_by_name(self, "failure", _("The Project Could Not Be Saved"), text);
  return FALSE;
}

gboolean kiln_session_save(KilnSession *self)
{
  return save(self, FALSE);
}

gboolean kiln_session_overwrite(KilnSession *self)
{
  return save(self, TRUE);
}

void kiln_session_go_to_step(KilnSession *self, guint position)
{
  KilnHistory *history = self->state.project->history;
  guint from = kiln_history_get_position(history);
  if (position == from || position > kiln_history_count_steps(history) || !kiln_session_prepare_edit(self))
    return;

  /* A change to a map that is not shown would otherwise go unseen. */
  const KilnDocument *document =
      kiln_history_get_document(history, position < from ? position : position - 1);
  kiln_history_go_to(history, position);
  if (document->terrain != NULL && !document->is_absent)
    kiln_session_open(self, document->path, 0);
}

/* Fills `lists`, and returns how many there are. */
static guint get_problem_lists(KilnSession *self, KilnProblems *lists[4])
{
  lists[0] = self->state.project->art_problems;
  lists[1] = self->state.check_problems;
  lists[2] = self->state.play_problems;
  if (self->state.stage == NULL)
    return 3;
  lists[3] = kiln_stage_get_problems(self->state.stage);
  return 4;
}

KilnProblems *kiln_session_dup_problems(KilnSession *self)
{
  KilnProblems *lists[4], *all = kiln_problems_new();
  for (guint i = get_problem_lists(self, lists); i > 0; i--)
    kiln_problems_add_all(all, lists[i - 1]);
  return all;
}

guint kiln_session_get_problems_revision(KilnSession *self)
{
  KilnProblems *lists[4];
  guint revision = self->state.stage_serial << 20;
  for (guint i = get_problem_lists(self, lists); i > 0; i--)
    revision += kiln_problems_get_revision(lists[i - 1]);
  return revision;
}
