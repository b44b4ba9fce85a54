#include "editor/ui/plugins/running.h"

#include "editor/plugins/edits.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/plugins/form.h"
#include "editor/ui/widgets.h"

#define EXPORT_KEY "plugin-export"

enum {
  DIALOG_WIDTH = 420,
  MOST_FORM_HEIGHT = 520
};

void kiln_plugin_show_failure(KilnSession *session, const KilnFeature *feature, const GError *error)
{
  if (kiln_plugin_get_failure(feature->plugin) == NULL) {
    kiln_session_fail(session, _(feature->label), error);
    return;
  }
  g_autofree char *heading =
      g_strdup_printf(_("The Plugin “%s” Has Been Disabled"), _(feature->plugin->label));
  g_autofree char *text = g_strdup_printf(
      _("%s\n\nNothing was changed. Once it is mended, choose Reload Plugins."), error->message);
  g_signal_emit_by_name(session, "log-error", error->message);
  g_signal_emit_by_name(session, "failure", heading, text);
  kiln_session_touch(session);
}

typedef struct {
  KilnPluginJob *job;
  char *filename; /* Of an export. */
  gint is_cancelled;
} Work;

static void work_free(gpointer data)
{
  Work *work = data;
  kiln_plugin_job_free(work->job);
  g_free(work->filename);
  g_free(work);
}

static void run_work(gpointer data, KilnProgress progress, GError **error)
{
  Work *work = data;
  work->job->progress = progress;
  if (work->filename != NULL)
    kiln_plugin_job_export(work->job, work->filename, error);
  else
    kiln_plugin_job_run(work->job, error);
}

static void show_warnings(KilnSession *session, const KilnPluginJob *job)
{
  g_autoptr(GArray) list = kiln_problems_dup_list(job->problems);
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < list->len; i++) {
    const KilnProblem *problem = &g_array_index(list, KilnProblem, i);
    g_autofree char *line = kiln_origin_format(problem->origin, problem->text);
    g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", line);
  }
  if (text->len > 0)
    g_signal_emit_by_name(session, "failure", _(job->feature->label), text->str);
}

static void finish_work(KilnSession *session, gpointer data, const GError *error)
{
  Work *work = data;
  const KilnFeature *feature = work->job->feature;
  gboolean is_written = work->filename != NULL && error == NULL;
  if (g_atomic_int_get(&work->is_cancelled) && !is_written) {
    kiln_session_notice(session, _("Cancelled: %s"), _(feature->label));
    return;
  }

  g_autoptr(GError) failure = NULL;
  if (error == NULL && !is_written) {
    kiln_session_prepare_command(session);
    kiln_plugin_apply_job(work->job, &failure);
  }
  if (error != NULL || failure != NULL) {
    kiln_plugin_show_failure(session, feature, error != NULL ? error : failure);
    return;
  }
  g_autofree char *name = is_written ? g_filename_display_basename(work->filename) : NULL;
  if (is_written)
    kiln_session_notice(session, _("Exported %s"), name);
  show_warnings(session, work->job);
}

/* `filename` is NULL for a command. */
static void start_job(KilnSession *session, const KilnFeature *feature, const char *const *arguments,
                      const char *filename)
{
  if (kiln_session_refuse_if_busy(session) || !kiln_session_prepare_command(session))
    return;
  g_autoptr(GError) error = NULL;
  KilnPluginJob *job =
      kiln_plugin_prepare_job(feature, kiln_session_get_state(session)->toolbox, arguments, &error);
  if (job == NULL) {
    kiln_plugin_show_failure(session, feature, error);
    return;
  }
  Work *work = g_new(Work, 1);
  *work = (Work){job, g_strdup(filename)};
  job->is_cancelled = &work->is_cancelled;
  g_autofree char *label = g_strdup_printf(_("%s…"), _(feature->label));
  kiln_session_start_job(session, (KilnJob){g_intern_string(label), run_work, finish_work, work, work_free,
                                            &work->is_cancelled});
}

void kiln_plugin_start_command(KilnSession *session, const KilnFeature *command, const char *const *arguments)
{
  if (command->run_native != NULL) {
    start_job(session, command, arguments, NULL);
    return;
  }
  if (!kiln_session_prepare_command(session))
    return;
  g_autoptr(GError) error = NULL;
  const char *map_to_show = NULL;
  if (!kiln_plugin_run_command(command, kiln_session_get_state(session)->toolbox, arguments, &map_to_show,
                               &error))
    kiln_plugin_show_failure(session, command, error);
  else if (map_to_show != NULL)
    kiln_session_open(session, map_to_show, 0);
  kiln_session_touch(session);
}

/* Waits on the workspace while its file is chosen. */
typedef struct {
  const KilnFeature *exporter;
  GStrv arguments;
} Export;

static void export_free(gpointer data)
{
  g_strfreev(((Export *)data)->arguments);
  g_free(data);
}

static void export_to(gpointer workspace, const char *filename)
{
  const Export *export = g_object_get_data(workspace, EXPORT_KEY);
  start_job(kiln_workspace_get_session(workspace), export->exporter, (const char *const *)export->arguments,
            filename);
}

static void ask_for_file(KilnWorkspace *workspace, const KilnFeature *exporter, GStrv arguments)
{
  const KilnSessionState *state = kiln_session_get_state(kiln_workspace_get_session(workspace));
  const KilnMod *top = kiln_vfs_get_top(state->project->vfs);
  g_autofree char *stem = state->map_path != NULL ? kiln_path_dup_stem(state->map_path) : g_strdup(top->name);
  g_autofree char *name = g_strjoin(".", stem, exporter->extensions->pdata[0], NULL);
  Export export = {exporter, g_strdupv(arguments)};
  g_object_set_data_full(G_OBJECT(workspace), EXPORT_KEY, g_memdup2(&export, sizeof export), export_free);
  kiln_dialog_choose_file(
      GTK_WIDGET(workspace),
      &(KilnFileQuestion){_(exporter->label), _("_Export"), GTK_FILE_CHOOSER_ACTION_SAVE, NULL, name},
      export_to);
}

static void go_on(KilnWorkspace *workspace, const KilnFeature *feature, GStrv arguments)
{
  if (feature->kind == KILN_FEATURE_EXPORTER)
    ask_for_file(workspace, feature, arguments);
  else
    kiln_plugin_start_command(kiln_workspace_get_session(workspace), feature, (const char *const *)arguments);
}

/* Lives as long as its window. */
typedef struct {
  KilnWorkspace *workspace;
  const KilnFeature *feature;
  GtkWidget *window, *form;
} Dialog;

static void accept(const Dialog *shown)
{
  Dialog dialog = *shown;

  /* A number that is being typed counts once it loses the focus. */
  gtk_window_set_focus(GTK_WINDOW(dialog.window), NULL);
  g_auto(GStrv) arguments = kiln_plugin_form_dup_arguments(dialog.form);
  kiln_plugin_form_remember(dialog.form);
  gtk_window_destroy(GTK_WINDOW(dialog.window));
  go_on(dialog.workspace, dialog.feature, arguments);
}

void kiln_plugin_ask_and_run(KilnWorkspace *workspace, KilnThumbnails *thumbnails, const KilnFeature *feature)
{
  if (feature->options->len == 0) {
    go_on(workspace, feature, NULL);
    return;
  }
  Dialog *dialog = g_new(Dialog, 1);
  *dialog =
      (Dialog){workspace, feature,
               .form = kiln_plugin_form_new(kiln_workspace_get_session(workspace), thumbnails, feature)};
  GtkWidget *box = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 10), "dialog-form"), *button;
  if (feature->help != NULL)
    gtk_box_append(GTK_BOX(box), kiln_paragraph_new(_(feature->help), "dim-label"));
  gtk_box_append(GTK_BOX(box), dialog->form);
  GtkWidget *scroller = kiln_scroller_new(box, GTK_POLICY_NEVER);
  g_object_set(scroller, "propagate-natural-height", TRUE, "max-content-height", MOST_FORM_HEIGHT, NULL);

  dialog->window = kiln_dialog_new(GTK_WIDGET(workspace), _(feature->label), _("_OK"), scroller, &button);
  g_object_set_data_full(G_OBJECT(dialog->window), "dialog", dialog, g_free);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(accept), dialog);
  gtk_window_set_default_size(GTK_WINDOW(dialog->window), DIALOG_WIDTH, -1);
  gtk_window_present(GTK_WINDOW(dialog->window));
}
