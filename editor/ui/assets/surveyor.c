#include "editor/ui/assets/surveyor.h"

#include "editor/check/check.h"
#include "editor/check/fixes.h"
#include "editor/plugins/registry.h"

enum {
  QUIET_MILLISECONDS = 600,
  MAX_FIXES = 2000,
  /* Writing out a map with more entities would hold up the window, so it is checked when it is saved. Its
   * stage reports most problems meanwhile. */
  MAX_LINES_OF_UNSAVED_MAP = 150000
};

typedef struct {
  gboolean has_content, has_all_maps;
  GHashTable *maps; /* Interned paths. */
} Due;

typedef struct {
  KilnSurveyor *surveyor;
  GThread *thread;
  KilnVfs *vfs;
  Due due;
  GHashTable *unsaved_maps;
  gint is_cancelled;
  KilnProblems *problems;
  GHashTable *fixes;
  guint arrival; /* The source that tells the main thread. Read it only after joining. */
} Survey;

struct _KilnSurveyor {
  GObject parent;
  KilnSession *session; /* NULL once closed. */
  Due due;
  GHashTable *edited_maps; /* Since the last save. */
  guint listing_revision, plugins_revision, timer;
  Survey *survey;
  GHashTable *fixes; /* A problem's whole message to its fix's label. */
  gboolean is_starting, is_pending;
};

G_DEFINE_FINAL_TYPE(KilnSurveyor, kiln_surveyor, G_TYPE_OBJECT)

static KilnSessionState *get_state(KilnSurveyor *self)
{
  return kiln_session_get_state(self->session);
}

static void add_key(gpointer key, gpointer value, gpointer set)
{
  g_hash_table_add(set, key);
}

static gboolean covers(const Due *due, const char *path)
{
  if (path != NULL && kiln_path_is_map(path))
    return due->has_all_maps || g_hash_table_contains(due->maps, path);
  gboolean is_terrain =
      path != NULL && g_str_has_prefix(path, "maps/") && !kiln_path_has_extension(path, ".lua");
  return is_terrain ? due->has_all_maps : due->has_content;
}

static void find_fixes(Survey *survey)
{
  g_autoptr(GArray) list = kiln_problems_dup_list(survey->problems);
  g_autoptr(KilnFixer) fixer = list->len > 0 ? kiln_fixer_new(survey->vfs) : NULL;
  for (guint i = 0; i < MIN(list->len, MAX_FIXES) && !g_atomic_int_get(&survey->is_cancelled); i++) {
    const KilnProblem *problem = &g_array_index(list, KilnProblem, i);
    g_hash_table_replace(survey->fixes, kiln_origin_format(problem->origin, problem->text),
                         kiln_fixer_dup_label(fixer, problem));
  }
}

static gboolean finish(gpointer data);

static gpointer run(gpointer data)
{
  Survey *survey = data;
  KilnCheckScope scope = {.skips_content = !survey->due.has_content,
                          .maps = survey->due.has_all_maps ? NULL : survey->due.maps,
                          .unsaved_maps = survey->unsaved_maps,
                          .is_unhurried = TRUE,
                          .is_cancelled = &survey->is_cancelled};
  kiln_check(survey->vfs, &scope, survey->problems, (KilnProgress){0});
  find_fixes(survey);
  survey->arrival = g_idle_add(finish, survey->surveyor);
  return NULL;
}

static void survey_free(Survey *survey)
{
  kiln_vfs_unref(survey->vfs);
  g_hash_table_unref(survey->due.maps);
  g_hash_table_unref(survey->unsaved_maps);
  g_hash_table_unref(survey->fixes);
  kiln_problems_unref(survey->problems);
  g_free(survey);
}

static gboolean is_affordable(const KilnDocument *map)
{
  KilnNode last = 0;
  KILN_XML_FOREACH (node, map->xml, kiln_map_get_entities(map->xml))
    last = node;
  return kiln_xml_origin(map->xml, last).line <= MAX_LINES_OF_UNSAVED_MAP;
}

/* The stack has drafts of every unsaved file but the maps. */
static void add_unsaved_map(gpointer path, gpointer value, gpointer data)
{
  Survey *survey = data;
  const KilnDocument *map = value;
  if (map->terrain == NULL || !kiln_document_is_dirty(map) || !kiln_document_exists(map) ||
      !covers(&survey->due, path))
    return;
  g_autoptr(GBytes) bytes = is_affordable(map) ? kiln_document_dup_bytes(map) : NULL;
  g_autoptr(GBytes) blank = g_bytes_new_static("<Scenario/>", strlen("<Scenario/>"));
  kiln_vfs_set_draft(survey->vfs, path, bytes != NULL ? bytes : blank);
  g_hash_table_add(survey->unsaved_maps, path);
}

/* While problems are listed, they may be out of date until the next survey ends. */
static void update_pending(KilnSurveyor *self)
{
  gboolean is_pending = (self->timer != 0 || self->survey != NULL) &&
                        kiln_problems_count_all(get_state(self)->check_problems) > 0;
  get_state(self)->n_pending += is_pending - self->is_pending;
  self->is_pending = is_pending;
}

static gboolean start(gpointer data)
{
  KilnSurveyor *self = data;
  const KilnSessionState *state = get_state(self);
  if (self->survey != NULL || state->is_loading_map || kiln_history_is_editing(state->project->history))
    return G_SOURCE_CONTINUE;

  self->survey = g_new(Survey, 1);
  *self->survey = (Survey){.surveyor = self,
                           .vfs = kiln_vfs_snapshot(state->project->vfs),
                           .due = self->due,
                           .unsaved_maps = g_hash_table_new(NULL, NULL),
                           .problems = kiln_problems_new(),
                           .fixes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
  self->due = (Due){.maps = g_hash_table_new(NULL, NULL)};
  g_hash_table_foreach(state->project->documents, add_unsaved_map, self->survey);
  self->survey->thread = g_thread_new("survey", run, self->survey);
  self->timer = 0;
  return G_SOURCE_REMOVE;
}

/* What the survey in hand would find is out of date, so its work is due again. */
static void schedule(KilnSurveyor *self, guint milliseconds)
{
  if (self->survey != NULL && !g_atomic_int_get(&self->survey->is_cancelled)) {
    g_atomic_int_set(&self->survey->is_cancelled, TRUE);
    self->due.has_content |= self->survey->due.has_content;
    self->due.has_all_maps |= self->survey->due.has_all_maps;
    g_hash_table_foreach(self->survey->due.maps, add_key, self->due.maps);
  }
  g_clear_handle_id(&self->timer, g_source_remove);
  self->timer = g_timeout_add(milliseconds, start, self);
  update_pending(self);
}

/* Keeps those of the session's problems that are not in files that `due` covers, or in the one at `path`. */
static void drop_problems(KilnSurveyor *self, const Due *due, const char *path)
{
  KilnProblems *problems = get_state(self)->check_problems;
  g_autoptr(GArray) list = kiln_problems_dup_list(problems);
  kiln_problems_clear(problems);
  for (guint i = 0; i < list->len; i++) {
    const KilnProblem *problem = &g_array_index(list, KilnProblem, i);
    if (due != NULL ? !covers(due, problem->origin.path) : problem->origin.path != path)
      kiln_problems_add(problems, problem->severity, problem->origin, "%s", problem->text);
  }
}

static void keep_fix(gpointer message, gpointer label, gpointer fixes)
{
  g_hash_table_replace(fixes, g_strdup(message), g_strdup(label));
}

static gboolean finish(gpointer data)
{
  KilnSurveyor *self = data;
  Survey *survey = g_steal_pointer(&self->survey);
  g_thread_join(survey->thread);
  if (!survey->is_cancelled) {
    if (survey->due.has_content && survey->due.has_all_maps)
      g_hash_table_remove_all(self->fixes);
    g_hash_table_foreach(survey->fixes, keep_fix, self->fixes);
    drop_problems(self, &survey->due, NULL);
    kiln_problems_add_all(get_state(self)->check_problems, survey->problems);
    self->is_starting = FALSE;
    g_signal_emit_by_name(self, "finished");
  }
  survey_free(survey);
  update_pending(self);
  return G_SOURCE_REMOVE;
}

static void note_edit(KilnSurveyor *self, const KilnDocument *document)
{
  const char *path = document->path;
  gboolean is_first = document->terrain != NULL ? g_hash_table_add(self->due.maps, (gpointer)path) : TRUE;
  if (document->terrain != NULL) {
    g_hash_table_add(self->edited_maps, (gpointer)path);
  } else {
    self->due.has_content = TRUE;
    self->due.has_all_maps |= !g_str_has_prefix(path, "art/") && !g_str_has_prefix(path, "audio/");
  }

  /* Their line numbers no longer hold. */
  if (is_first && kiln_problems_count_all(get_state(self)->check_problems) > 0)
    drop_problems(self, NULL, path);
}

/* A map's terrain can be checked once it is saved. */
static gboolean take_if_saved(gpointer path, gpointer value, gpointer data)
{
  KilnSurveyor *self = data;
  const KilnDocument *map = kiln_project_find_document(get_state(self)->project, path);
  gboolean is_saved = map == NULL || !kiln_document_is_dirty(map);
  if (is_saved)
    g_hash_table_add(self->due.maps, path);
  return is_saved;
}

static void observe(const KilnChange *change, gpointer data)
{
  KilnSurveyor *self = data;
  if (change->kind == KILN_CHANGE_TERRAIN)
    g_hash_table_add(self->edited_maps, (gpointer)change->document->path);
  else if (change->document != NULL)
    note_edit(self, change->document);
  if (change->kind != KILN_CHANGE_SETTLED)
    return;
  g_hash_table_foreach_remove(self->edited_maps, take_if_saved, self);
  if (self->due.has_content || g_hash_table_size(self->due.maps) > 0)
    schedule(self, QUIET_MILLISECONDS);
}

static void check_all_after(KilnSurveyor *self, guint milliseconds)
{
  self->listing_revision = get_state(self)->project->listing_revision;
  self->plugins_revision = kiln_plugins_get_revision();
  self->due.has_content = self->due.has_all_maps = TRUE;
  schedule(self, milliseconds);
}

void kiln_surveyor_check_all(KilnSurveyor *self)
{
  const guint at_once = 20;
  check_all_after(self, at_once);
}

static void on_files_changed(KilnSurveyor *self)
{
  if (self->session != NULL)
    check_all_after(self, QUIET_MILLISECONDS);
}

static void on_session_changed(KilnSurveyor *self)
{
  if (self->session == NULL)
    return;
  if (self->listing_revision != get_state(self)->project->listing_revision ||
      self->plugins_revision != kiln_plugins_get_revision())
    check_all_after(self, QUIET_MILLISECONDS);
}

gboolean kiln_surveyor_is_starting(KilnSurveyor *self)
{
  return self->is_starting;
}

const char *kiln_surveyor_get_fix(KilnSurveyor *self, const KilnProblem *problem)
{
  g_autofree char *message = kiln_origin_format(problem->origin, problem->text);
  return g_hash_table_lookup(self->fixes, message);
}

KilnSurveyor *kiln_surveyor_new(KilnSession *session)
{
  KilnSurveyor *self = g_object_new(KILN_TYPE_SURVEYOR, NULL);
  self->session = session;
  kiln_history_add_observer(get_state(self)->project->history, observe, self);
  g_signal_connect_object(session, "changed", G_CALLBACK(on_session_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "files-changed", G_CALLBACK(on_files_changed), self, G_CONNECT_SWAPPED);
  check_all_after(self, QUIET_MILLISECONDS);
  return self;
}

void kiln_surveyor_close(KilnSurveyor *self)
{
  if (self->session == NULL)
    return;
  g_clear_handle_id(&self->timer, g_source_remove);
  if (self->survey != NULL) {
    g_atomic_int_set(&self->survey->is_cancelled, TRUE);
    g_thread_join(self->survey->thread);
    g_source_remove(self->survey->arrival);
    g_clear_pointer(&self->survey, survey_free);
  }
  kiln_history_remove_observer(get_state(self)->project->history, self);
  self->session = NULL;
}

static void kiln_surveyor_finalize(GObject *object)
{
  KilnSurveyor *self = KILN_SURVEYOR(object);
  kiln_surveyor_close(self);
  g_hash_table_unref(self->due.maps);
  g_hash_table_unref(self->edited_maps);
  g_hash_table_unref(self->fixes);
  G_OBJECT_CLASS(kiln_surveyor_parent_class)->finalize(object);
}

static void kiln_surveyor_class_init(KilnSurveyorClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_surveyor_finalize;
  g_signal_new("finished", KILN_TYPE_SURVEYOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void kiln_surveyor_init(KilnSurveyor *self)
{
  self->due.maps = g_hash_table_new(NULL, NULL);
  self->edited_maps = g_hash_table_new(NULL, NULL);
  self->fixes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  self->is_starting = TRUE;
}
