#include "editor/ui/export/export-dialog.h"

#include "editor/ui/dialogs.h"
#include "editor/ui/export/export-form.h"
#include "editor/ui/export/export-job.h"
#include "editor/ui/widgets.h"

enum {
  DIALOG_WIDTH = 780,
  FORM_HEIGHT = 340,
  MAX_PROBLEMS_HEIGHT = 190,
  MAX_PROBLEM_ROWS = 200,
  PROGRESS_MILLISECONDS = 50
};

/* Lives as long as its window. */
typedef struct {
  KilnSession *session;
  KilnExportForm *form;
  GtkWidget *window, *status, *progress, *problem_pane, *problem_list;
  GtkWidget *start, *stop, *insist, *show_folder, *play;
  guint progress_source;  /* 0 unless an export is running. */
  char *folder, *program; /* Of the last export. */
} Dialog;

static void dialog_free(gpointer data)
{
  Dialog *dialog = data;
  g_object_unref(dialog->session);
  g_free(dialog->folder);
  g_free(dialog->program);
  g_free(dialog);
}

static void stop_watching(Dialog *dialog)
{
  g_clear_handle_id(&dialog->progress_source, g_source_remove);
}

static void show_status(Dialog *dialog, const char *text, const char *style)
{
  gtk_label_set_text(GTK_LABEL(dialog->status), text);
  gtk_widget_set_css_classes(dialog->status, (const char *[]){style, NULL});
}

/* Takes away what was said of the last export. */
static void show_state(gpointer data)
{
  Dialog *dialog = data;
  if (dialog->form == NULL)
    return;
  gboolean is_running = dialog->progress_source != 0;
  GtkWidget *of_outcome[] = {dialog->insist, dialog->show_folder, dialog->play, dialog->problem_pane};
  for (gsize i = 0; i < G_N_ELEMENTS(of_outcome); i++)
    gtk_widget_hide(of_outcome[i]);
  gtk_widget_set_visible(dialog->progress, is_running);
  gtk_widget_set_visible(dialog->stop, is_running);
  if (is_running)
    gtk_widget_grab_focus(dialog->stop);
  gtk_widget_set_visible(dialog->status, !is_running);
  gtk_widget_set_sensitive(kiln_export_form_get_widget(dialog->form), !is_running);
  gtk_widget_set_sensitive(dialog->start, !is_running && kiln_export_form_is_complete(dialog->form));
  show_status(dialog, _("The project is saved and checked first."), "dim-label");
}

static GtkWidget *problem_row_new(const KilnProblem *problem)
{
  gboolean is_error = problem->severity == KILN_SEVERITY_ERROR;
  GtkWidget *icon = g_object_new(GTK_TYPE_IMAGE, "icon-name",
                                 is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic", "valign",
                                 GTK_ALIGN_START, "margin-top", 2, NULL);
  GtkWidget *lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  g_autofree char *sentence = kiln_dup_sentence(problem->text);
  GtkWidget *text = kiln_paragraph_new(sentence, "");
  g_object_set(text, "max-width-chars", 1, "hexpand", TRUE, NULL);
  gtk_box_append(GTK_BOX(lines), text);
  if (problem->origin.path != NULL) {
    g_autofree char *place = problem->origin.line > 0
                                 ? g_strdup_printf("%s:%d", problem->origin.path, (int)problem->origin.line)
                                 : g_strdup(problem->origin.path);
    gtk_box_append(GTK_BOX(lines), kiln_label_new(place, "dim-label caption"));
  }

  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  gtk_box_append(GTK_BOX(box), kiln_styled(icon, is_error ? "error" : "warning"));
  gtk_box_append(GTK_BOX(box), lines);
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "name", "export-problem", "child", box, "activatable",
                                problem->origin.path != NULL, NULL);
  g_object_set_data_full(G_OBJECT(row), "origin", g_memdup2(&problem->origin, sizeof problem->origin),
                         g_free);
  return row;
}

static void list_problems(Dialog *dialog, KilnProblems *problems)
{
  GtkListBox *list = GTK_LIST_BOX(dialog->problem_list);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0)) != NULL;)
    gtk_list_box_remove(list, GTK_WIDGET(row));

  g_autoptr(GArray) found = kiln_problems_dup_list(problems);
  const KilnSeverity order[] = {KILN_SEVERITY_ERROR, KILN_SEVERITY_WARNING};
  guint n_rows = 0;
  for (gsize pass = 0; pass < G_N_ELEMENTS(order); pass++) {
    for (guint i = 0; i < found->len && n_rows < MAX_PROBLEM_ROWS; i++) {
      const KilnProblem *problem = &g_array_index(found, KilnProblem, i);
      if (problem->severity == order[pass])
        gtk_list_box_insert(list, problem_row_new(problem), (int)n_rows++);
    }
  }
  if (n_rows < found->len) {
    g_autofree char *rest = g_strdup_printf(
        ngettext("“kiln export” lists %u more.", "“kiln export” lists %u more.", found->len - n_rows),
        found->len - n_rows);
    gtk_list_box_append(list, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", kiln_label_new(rest, "dim-label"),
                                           "activatable", FALSE, NULL));
  }
  gtk_widget_set_visible(dialog->problem_pane, found->len > 0);
}

static void show_outcome(GObject *window, const KilnExportOutcome *outcome)
{
  Dialog *dialog = g_object_get_data(window, "dialog");
  stop_watching(dialog);
  show_state(dialog);
  gtk_widget_grab_focus(dialog->start);
  if (g_error_matches(outcome->error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    show_status(dialog, _("Stopped. Nothing was written."), "dim-label");
    return;
  }

  list_problems(dialog, outcome->problems);
  if (outcome->error != NULL) {
    g_autofree char *reason = kiln_dup_sentence(outcome->error->message);
    show_status(dialog, reason, "error");
    gtk_widget_set_visible(dialog->insist,
                           g_error_matches(outcome->error, KILN_EXPORT_ERROR, KILN_EXPORT_ERROR_CHECKS));
    return;
  }

  g_free(dialog->folder);
  g_free(dialog->program);
  gboolean is_folder = g_file_test(outcome->output, G_FILE_TEST_IS_DIR);
  dialog->folder = is_folder ? g_strdup(outcome->output) : g_path_get_dirname(outcome->output);
  dialog->program = g_strdup(outcome->program);
  g_autofree char *name = g_filename_display_basename(outcome->output);
  g_autofree char *done = g_strdup_printf(_("Exported %s"), name);
  show_status(dialog, done, "success");
  gtk_widget_show(dialog->show_folder);
  gtk_widget_set_visible(dialog->play, dialog->program != NULL);
}

static gboolean show_progress(gpointer data)
{
  Dialog *dialog = data;
  gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(dialog->progress),
                                MAX(kiln_session_get_job_progress(dialog->session), 0));
  return G_SOURCE_CONTINUE;
}

static void start(GtkWidget *button, Dialog *dialog)
{
  g_autoptr(GError) error = NULL;
  KilnManifestIdentity identity = kiln_export_form_get_identity(dialog->form);
  if (kiln_session_refuse_if_busy(dialog->session) || !kiln_session_prepare_command(dialog->session))
    return;
  if (!kiln_manifest_set_identity(kiln_session_get_state(dialog->session)->project, &identity, &error)) {
    show_status(dialog, error->message, "error");
    return;
  }
  /* A save that fails or meets a conflict speaks up in the main window. */
  if (!kiln_session_save(dialog->session)) {
    gtk_window_destroy(GTK_WINDOW(dialog->window));
    return;
  }

  KilnExportDesc desc = kiln_export_form_get_desc(dialog->form);
  desc.ignores_errors = button == dialog->insist;
  kiln_export_form_remember(dialog->form);
  if (!kiln_export_job_start(dialog->session, kiln_export_form_get_target(dialog->form), &desc,
                             G_OBJECT(dialog->window), show_outcome))
    return;
  dialog->progress_source = g_timeout_add(PROGRESS_MILLISECONDS, show_progress, dialog);
  show_progress(dialog);
  show_state(dialog);
}

static void stop(GtkWidget *button, Dialog *dialog)
{
  kiln_session_cancel_job(dialog->session);
}

static void show_folder(GtkWidget *button, Dialog *dialog)
{
  g_autofree char *uri = g_filename_to_uri(dialog->folder, NULL, NULL);
  gtk_show_uri(GTK_WINDOW(dialog->window), uri, GDK_CURRENT_TIME);
}

static void play(GtkWidget *button, Dialog *dialog)
{
  g_autoptr(GError) error = NULL;
  char *arguments[] = {dialog->program, NULL};
  if (!g_spawn_async(dialog->folder, arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, &error))
    show_status(dialog, error->message, "error");
}

static void go_to_problem(GtkListBox *list, GtkListBoxRow *row, Dialog *dialog)
{
  const KilnOrigin *origin = g_object_get_data(G_OBJECT(row), "origin");
  if (!kiln_vfs_exists(kiln_session_get_state(dialog->session)->project->vfs, origin->path))
    return;
  kiln_session_open(dialog->session, origin->path, (int)origin->line);
  gtk_window_close(GTK_WINDOW(dialog->window));
}

static GtkWidget *add_button(Dialog *dialog, GtkWidget *bar, const char *name, const char *label,
                             void (*clicked)(GtkWidget *, Dialog *))
{
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "name", name, "label", label, "use-underline", TRUE,
                                   "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect(button, "clicked", G_CALLBACK(clicked), dialog);
  gtk_box_append(GTK_BOX(bar), button);
  return button;
}

static GtkWidget *build_bar(Dialog *dialog)
{
  GtkWidget *bar = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8), "export-bar");
  dialog->status = kiln_paragraph_new("", "");
  g_object_set(dialog->status, "name", "export-status", "hexpand", TRUE, "max-width-chars", 1, NULL);
  dialog->progress = g_object_new(GTK_TYPE_PROGRESS_BAR, "name", "export-progress", "hexpand", TRUE, "valign",
                                  GTK_ALIGN_CENTER, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(dialog->progress), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Exporting…"), -1);
  gtk_box_append(GTK_BOX(bar), dialog->status);
  gtk_box_append(GTK_BOX(bar), dialog->progress);
  dialog->stop = add_button(dialog, bar, "export-stop", _("_Stop"), stop);
  dialog->insist = add_button(dialog, bar, "export-anyway", _("Export _Anyway"), start);
  dialog->show_folder = add_button(dialog, bar, "export-show", _("Show _Folder"), show_folder);
  dialog->play = add_button(dialog, bar, "export-play", _("_Play"), play);
  dialog->start = kiln_styled(add_button(dialog, bar, "accept", _("_Export"), start), "suggested-action");
  return bar;
}

static GtkWidget *build_problem_pane(Dialog *dialog)
{
  dialog->problem_list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(dialog->problem_list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Problems"), -1);
  g_signal_connect(dialog->problem_list, "row-activated", G_CALLBACK(go_to_problem), dialog);
  dialog->problem_pane =
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", dialog->problem_list, "propagate-natural-height", TRUE,
                   "max-content-height", MAX_PROBLEMS_HEIGHT, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
  return kiln_styled(dialog->problem_pane, "export-problems");
}

void kiln_export_dialog_show(KilnBrowser *browser)
{
  if (!kiln_session_prepare_command(kiln_browser_get_session(browser)))
    return;
  Dialog *dialog = g_new0(Dialog, 1);
  dialog->session = g_object_ref(kiln_browser_get_session(browser));
  dialog->form = kiln_export_form_new(browser, show_state, dialog);
  GtkWidget *form = kiln_export_form_get_widget(dialog->form);
  gtk_widget_set_size_request(form, DIALOG_WIDTH, FORM_HEIGHT);

  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(box), adw_header_bar_new());
  gtk_box_append(GTK_BOX(box), form);
  gtk_box_append(GTK_BOX(box), build_problem_pane(dialog));
  gtk_box_append(GTK_BOX(box), build_bar(dialog));
  dialog->window = g_object_new(ADW_TYPE_WINDOW, "title", _("Export"), "modal", TRUE, "destroy-with-parent",
                                TRUE, "resizable", FALSE, "transient-for",
                                gtk_widget_get_root(kiln_browser_get_workspace(browser)), "content", box,
                                "default-widget", dialog->start, NULL);
  g_object_set_data_full(G_OBJECT(dialog->window), "dialog", dialog, dialog_free);
  g_signal_connect_swapped(dialog->window, "unrealize", G_CALLBACK(stop_watching), dialog);
  kiln_dialog_close_on_escape(dialog->window);
  show_state(dialog);
  if (kiln_export_form_is_complete(dialog->form))
    gtk_window_set_focus(GTK_WINDOW(dialog->window), dialog->start);
  gtk_window_present(GTK_WINDOW(dialog->window));
}
