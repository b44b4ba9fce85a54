#include "editor/ui/assets/importing.h"

#include "editor/import/conversions.h"
#include "editor/import/delivery.h"
#include "editor/import/made-maps.h"
#include "editor/import/origins.h"
#include "editor/import/several.h"
#include "editor/tools/catalogue.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/pointer-mends.h"

#define WATCH_KEY "import-watch"
#define LAST_IMPORTS_KEY "last-imports"

enum {
  LOOK_DELAY_MILLISECONDS = 400
};

typedef struct {
  KilnBrowser *browser;
  KilnImportBatch *batch;
  KilnImportWishes wishes;
  GPtrArray *filenames;
  GArray *repeats; /* KilnStaleImport. */
  GString *failures;
} Work;

static void work_free(gpointer data)
{
  Work *work = data;
  kiln_import_batch_free(work->batch);
  g_ptr_array_unref(work->filenames);
  g_array_unref(work->repeats);
  g_string_free(work->failures, TRUE);
  g_free(work);
}

static Work *work_new(KilnBrowser *browser)
{
  Work *work = g_new(Work, 1);
  *work =
      (Work){browser, .filenames = g_ptr_array_new_with_free_func(g_free),
             .repeats = g_array_new(FALSE, FALSE, sizeof(KilnStaleImport)), .failures = g_string_new(NULL)};
  return work;
}

static void convert(gpointer data, KilnProgress progress, GError **error)
{
  Work *work = data;
  kiln_import_several(work->batch, work->filenames, &work->wishes,
                      work->filenames->len > 1 ? progress : (KilnProgress){0}, work->failures);
  for (guint i = 0; i < work->repeats->len; i++) {
    g_autoptr(GError) failure = NULL;
    const KilnStaleImport *repeat = &g_array_index(work->repeats, KilnStaleImport, i);
    if (work->repeats->len > 1)
      kiln_progress_report(progress, i, work->repeats->len);
    if (!kiln_import_again(work->batch, repeat->record_path, repeat->origin, &work->wishes, &failure))
      g_string_append_printf(work->failures, "%s\n", failure->message);
  }
}

static void present(const Work *work)
{
  KilnSession *session = kiln_browser_get_session(work->browser);
  KilnToolbox *toolbox = kiln_session_get_state(session)->toolbox;
  const KilnImportBatch *batch = work->batch;
  const char *first = batch->products->pdata[0];
  g_autofree char *key = kiln_file_dup_tool_key(first);
  gboolean is_new = batch->n_repeats == 0,
           is_placed = key != NULL && toolbox != NULL && work->filenames->len > 0;
  if (batch->products->len > 1)
    kiln_session_notice(session, is_new ? _("Imported %u files") : _("Imported %u files again"),
                        batch->products->len);
  else if (!is_new)
    kiln_session_notice(session, _("Imported %s again"), kiln_path_get_name(first));
  else
    kiln_session_notice(
        session,
        is_placed ? _("Imported %s. Click the map to place it, or right-click its picture for settings.")
                  : _("Imported %s"),
        kiln_path_get_name(first));

  if (is_placed)
    kiln_toolbox_take_up(toolbox, key);
  else if (work->filenames->len > 0 && kiln_path_is_map(first))
    kiln_session_open(session, first, 0);
  else if (work->filenames->len > 0)
    kiln_browser_show(work->browser, first);
}

/* A table from an interned record's path to the KilnImportRecord that it was last written as. */
static GHashTable *get_last_imports(KilnBrowser *browser)
{
  if (g_object_get_data(G_OBJECT(browser), LAST_IMPORTS_KEY) == NULL)
    g_object_set_data_full(G_OBJECT(browser), LAST_IMPORTS_KEY,
                           g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)kiln_import_record_free),
                           (GDestroyNotify)g_hash_table_unref);
  return g_object_get_data(G_OBJECT(browser), LAST_IMPORTS_KEY);
}

static void take_results(KilnSession *session, gpointer data, const GError *error)
{
  Work *work = data;
  const KilnImportBatch *batch = work->batch;
  g_autoptr(GError) failure = NULL;
  for (guint i = 0; i < batch->records->len; i++)
    g_hash_table_replace(get_last_imports(work->browser), batch->records->pdata[i],
                         kiln_import_record_load(batch->vfs, batch->records->pdata[i], NULL));
  if (batch->products->len > 0) {
    g_autofree char *step_name =
        batch->products->len == 1
            ? g_strdup_printf(_("Import %s"), kiln_path_get_name(batch->products->pdata[0]))
            : g_strdup_printf(_("Import %u Files"), batch->products->len);
    kiln_session_prepare_command(session);
    if (kiln_project_deliver(kiln_session_get_state(session)->project, step_name, batch->files, &failure))
      present(work);
    else
      g_string_append(work->failures, failure->message);
  }

  g_autofree char *text = g_strstrip(g_strconcat(work->failures->str, batch->warnings->str, NULL));
  if (work->failures->len > 0)
    g_signal_emit_by_name(
        session, "failure",
        batch->products->len > 0 ? _("Not Everything Could Be Imported") : _("The Import Failed"), text);
  else if (*text != '\0' && (work->filenames->len > 0 || batch->has_kept_map))
    g_signal_emit_by_name(session, "failure", _("Imported with Warnings"), text);
}

/* Takes `work`. */
static gboolean start(Work *work)
{
  KilnSession *session = kiln_browser_get_session(work->browser);
  kiln_session_prepare_command(session);
  work->batch = kiln_import_batch_new_for_project(kiln_browser_get_project(work->browser));
  return kiln_session_start_job(session, (KilnJob){_("Importing…"), convert, take_results, work, work_free});
}

gboolean kiln_importing_repeat(KilnBrowser *browser, const char *record_path, const KilnImportWishes *wishes)
{
  Work *work = work_new(browser);
  work->wishes = *wishes;
  g_array_append_val(work->repeats, ((KilnStaleImport){g_intern_string(record_path)}));
  return start(work);
}

static Work *work_new_for_files(KilnBrowser *browser)
{
  Work *work = work_new(browser);
  const char *folder = kiln_browser_get_folder(browser);
  if (g_str_has_prefix(folder, KILN_SOUND_FOLDER) || g_str_has_prefix(folder, "art/stamps/") ||
      (g_str_has_prefix(folder, "art/textures/") && !g_str_equal(folder, "art/textures/")))
    work->wishes.options.folder = folder;
  return work;
}

static void import_chosen(gpointer workspace, const char *filename)
{
  Work *work = work_new_for_files(kiln_browser_find(workspace));
  g_ptr_array_add(work->filenames, g_strdup(filename));
  start(work);
}

void kiln_importing_choose_file(KilnBrowser *browser)
{
  g_autoptr(GPtrArray) suffixes = kiln_import_list_suffixes(kiln_browser_get_project(browser)->vfs);
  kiln_dialog_choose_file(kiln_browser_get_workspace(browser),
                          &(KilnFileQuestion){_("Import a File"), _("_Import"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                              NULL, NULL, _("Files That Kiln Imports"),
                                              (const char *const *)suffixes->pdata},
                          import_chosen);
}

/* A model's .bin and .mtl files are often dropped with it, and it reads them itself. */
static gboolean on_drop(KilnBrowser *browser, const GValue *value)
{
  Work *work = work_new_for_files(browser);
  KilnVfs *vfs = kiln_browser_get_project(browser)->vfs;
  for (const GSList *file = g_value_get_boxed(value); file != NULL; file = file->next) {
    const char *filename = g_file_peek_path(file->data);
    if (filename != NULL && (kiln_import_takes(vfs, filename) || g_file_test(filename, G_FILE_TEST_IS_DIR)))
      kiln_import_collect(vfs, work->filenames, filename);
  }
  if (work->filenames->len > 0)
    return start(work);
  g_autoptr(GPtrArray) suffixes = kiln_import_list_suffixes(vfs);
  g_autofree char *listed = g_strjoinv(", ", (char **)suffixes->pdata);
  kiln_session_notice(kiln_browser_get_session(browser), _("Kiln imports these kinds of file: %s"), listed);
  work_free(work);
  return FALSE;
}

/* Lives as long as the browser. */
typedef struct {
  KilnBrowser *browser;
  guint timer;
  GCancellable *look; /* NULL unless sources are being read. */
  GHashTable *tried;  /* Interned record to the digest of the sources that it was last imported from. */
} Watch;

static void watch_free(gpointer data)
{
  Watch *watch = data;
  g_clear_handle_id(&watch->timer, g_source_remove);
  g_cancellable_cancel(watch->look);
  g_clear_object(&watch->look);
  g_hash_table_unref(watch->tried);
  g_free(watch);
}

static void look_soon(KilnBrowser *browser);

static gboolean is_at_ease(KilnBrowser *browser)
{
  const KilnSessionState *state = kiln_session_get_state(kiln_browser_get_session(browser));
  return state->job_label == NULL && !kiln_history_is_editing(state->project->history);
}

/* A source that failed, or whose import was undone, is left alone until it changes again. */
static void take_stale(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(GArray) stale = g_task_propagate_pointer(G_TASK(result), NULL);
  if (stale == NULL)
    return;
  Watch *watch = data;
  g_clear_object(&watch->look);
  if (stale->len > 0 && !is_at_ease(watch->browser)) {
    look_soon(watch->browser);
    return;
  }
  Work *work = work_new(watch->browser);
  for (guint i = 0; i < stale->len; i++) {
    KilnStaleImport entry = g_array_index(stale, KilnStaleImport, i);
    const KilnImportRecord *last = g_hash_table_lookup(get_last_imports(watch->browser), entry.record_path);
    gboolean was_undone = last != NULL && kiln_stale_import_repeats(&entry, last);
    if (!was_undone && g_hash_table_lookup(watch->tried, entry.record_path) != entry.digest)
      g_array_append_val(work->repeats, entry);
    g_hash_table_insert(watch->tried, (gpointer)entry.record_path, (gpointer)entry.digest);
  }
  if (work->repeats->len > 0)
    start(work);
  else
    work_free(work);
}

static void find_stale(GTask *task, gpointer source, gpointer vfs, GCancellable *cancellable)
{
  g_task_return_pointer(task, kiln_import_list_stale(vfs), (GDestroyNotify)g_array_unref);
}

static gboolean look(gpointer data)
{
  Watch *watch = data;
  if (watch->look != NULL || !is_at_ease(watch->browser))
    return G_SOURCE_CONTINUE;
  watch->look = g_cancellable_new();
  g_autoptr(GTask) task = g_task_new(NULL, watch->look, take_stale, watch);
  g_task_set_task_data(task, kiln_vfs_snapshot(kiln_browser_get_project(watch->browser)->vfs),
                       (GDestroyNotify)kiln_vfs_unref);
  g_task_run_in_thread(task, find_stale);
  watch->timer = 0;
  return G_SOURCE_REMOVE;
}

static void look_soon(KilnBrowser *browser)
{
  Watch *watch = g_object_get_data(G_OBJECT(browser), WATCH_KEY);
  if (watch != NULL && watch->timer == 0)
    watch->timer = g_timeout_add(LOOK_DELAY_MILLISECONDS, look, watch);
}

/* The user may be back from a modelling program. */
static void on_active_changed(GtkWindow *window, GParamSpec *property, KilnBrowser *browser)
{
  if (gtk_window_is_active(window))
    look_soon(browser);
}

static void start_watching(GtkWidget *workspace, KilnBrowser *browser)
{
  Watch *watch = g_new(Watch, 1);
  *watch = (Watch){browser, .tried = g_hash_table_new(NULL, NULL)};
  g_object_set_data_full(G_OBJECT(browser), WATCH_KEY, watch, watch_free);
  g_signal_connect_object(gtk_widget_get_root(workspace), "notify::is-active", G_CALLBACK(on_active_changed),
                          browser, 0);
  look_soon(browser);
}

static void stop_watching(GtkWidget *workspace, KilnBrowser *browser)
{
  g_object_set_data(G_OBJECT(browser), WATCH_KEY, NULL);
}

void kiln_importing_attach(KilnBrowser *browser)
{
  GtkWidget *workspace = kiln_browser_get_workspace(browser);
  GtkDropTarget *target = kiln_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  g_signal_connect_object(target, "drop", G_CALLBACK(on_drop), browser, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(workspace, GTK_EVENT_CONTROLLER(target));
  g_signal_connect_object(workspace, "realize", G_CALLBACK(start_watching), browser, 0);
  g_signal_connect_object(workspace, "unrealize", G_CALLBACK(stop_watching), browser, 0);
  g_signal_connect_object(kiln_browser_get_session(browser), "files-changed", G_CALLBACK(look_soon), browser,
                          G_CONNECT_SWAPPED);
}
