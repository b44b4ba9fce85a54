#include "editor/ui/window.h"

#include "editor/project/recent.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/shortcuts.h"
#include "editor/ui/welcome.h"

enum {
  PREFERRED_WIDTH = 1600,
  PREFERRED_HEIGHT = 900
};

struct _KilnWindow {
  AdwApplicationWindow parent;
  KilnWorkspace *workspace;
  gboolean is_quitting; /* What the question about unsaved work was asked for. */
};

G_DEFINE_FINAL_TYPE(KilnWindow, kiln_window, ADW_TYPE_APPLICATION_WINDOW)

static void on_project_chosen(KilnWindow *self, const char *location)
{
  kiln_window_open_project(self, location, NULL);
}

static void set_content(KilnWindow *self, GtkWidget *content, const char *title)
{
  if (self->workspace != NULL)
    kiln_session_close(kiln_workspace_get_session(self->workspace));
  self->workspace = KILN_IS_WORKSPACE(content) ? KILN_WORKSPACE(content) : NULL;
  gtk_window_set_focus(GTK_WINDOW(self), NULL);
  adw_application_window_set_content(ADW_APPLICATION_WINDOW(self), content);
  gtk_window_set_title(GTK_WINDOW(self), title);
}

static void show_welcome(KilnWindow *self)
{
  KilnWelcome *welcome = kiln_welcome_new();
  g_signal_connect_object(welcome, "chosen", G_CALLBACK(on_project_chosen), self, G_CONNECT_SWAPPED);
  set_content(self, GTK_WIDGET(welcome), "Kiln");
}

static void open_in_thread(GTask *task, gpointer source, gpointer location, GCancellable *cancellable)
{
  GError *error = NULL;
  KilnProject *project = kiln_project_open(location, &error);
  if (project != NULL)
    g_task_return_pointer(task, project, (GDestroyNotify)kiln_project_free);
  else
    g_task_return_error(task, error);
}

static void on_project_opened(GObject *source, GAsyncResult *result, gpointer data)
{
  KilnWindow *self = KILN_WINDOW(source);
  g_autofree char *path = data;
  g_autoptr(GError) error = NULL;
  if (gtk_window_get_application(GTK_WINDOW(self)) == NULL)
    return;

  KilnProject *project = g_task_propagate_pointer(G_TASK(result), &error);
  if (project == NULL) {
    gtk_widget_set_sensitive(adw_application_window_get_content(ADW_APPLICATION_WINDOW(self)), TRUE);
    kiln_dialog_show_failure(GTK_WIDGET(self), _("The Project Could Not Be Opened"), error->message);
    return;
  }

  const KilnMod *top = kiln_vfs_get_top(project->vfs);
  g_autofree char *title = g_strdup_printf("%s – Kiln", top->label);
  kiln_recent_add(top->location);
  set_content(self, GTK_WIDGET(kiln_workspace_new(project)), title);
  kiln_workspace_start(self->workspace, path);
}

void kiln_window_open_project(KilnWindow *self, const char *location, const char *path)
{
  gtk_widget_set_sensitive(adw_application_window_get_content(ADW_APPLICATION_WINDOW(self)), FALSE);
  g_autoptr(GTask) task = g_task_new(self, NULL, on_project_opened, g_strdup(path));
  g_task_set_task_data(task, g_strdup(location), g_free);
  g_task_run_in_thread(task, open_in_thread);
}

static void leave_project(KilnWindow *self)
{
  if (self->workspace != NULL)
    kiln_workspace_remember(self->workspace);
  if (!self->is_quitting) {
    show_welcome(self);
    return;
  }
  if (self->workspace != NULL)
    kiln_session_close(kiln_workspace_get_session(self->workspace));
  self->workspace = NULL;
  gtk_window_destroy(GTK_WINDOW(self));
}

static void on_unsaved_response(KilnWindow *self, const char *response)
{
  if (g_str_equal(response, "discard") ||
      (g_str_equal(response, "save") && kiln_session_save(kiln_workspace_get_session(self->workspace))))
    leave_project(self);
}

static void ask_about_unsaved(KilnWindow *self)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
      GTK_WINDOW(self), _("Save Changes?"), _("The project has changes that have not been saved.")));
  adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "discard", _("_Discard"), "save",
                                   _("_Save"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "save");
  adw_message_dialog_set_close_response(dialog, "cancel");
  g_signal_connect_object(dialog, "response", G_CALLBACK(on_unsaved_response), self, G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(dialog));
}

static void request_leaving(KilnWindow *self, gboolean is_quitting)
{
  self->is_quitting = is_quitting;
  KilnSession *session = self->workspace != NULL ? kiln_workspace_get_session(self->workspace) : NULL;
  if (session != NULL)
    kiln_session_prepare_command(session);
  if (session != NULL && kiln_project_is_dirty(kiln_session_get_state(session)->project))
    ask_about_unsaved(self);
  else
    leave_project(self);
}

static gboolean kiln_window_close_request(GtkWindow *window)
{
  request_leaving(KILN_WINDOW(window), TRUE);
  return GDK_EVENT_STOP;
}

static void close_project(GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (KILN_WINDOW(widget)->workspace != NULL)
    request_leaving(KILN_WINDOW(widget), FALSE);
}

KilnWorkspace *kiln_window_get_workspace(KilnWindow *self)
{
  return self->workspace;
}

static gboolean fits_screen(GtkWidget *window)
{
  g_autoptr(GdkMonitor) monitor =
      g_list_model_get_item(gdk_display_get_monitors(gtk_widget_get_display(window)), 0);
  GdkRectangle screen = {0};
  if (monitor != NULL)
    gdk_monitor_get_geometry(monitor, &screen);
  if (monitor == NULL || (screen.width > PREFERRED_WIDTH && screen.height > PREFERRED_HEIGHT))
    return TRUE;
  gtk_window_set_default_size(GTK_WINDOW(window), MIN(screen.width, PREFERRED_WIDTH),
                              MIN(screen.height, PREFERRED_HEIGHT));
  return FALSE;
}

KilnWindow *kiln_window_new(GtkApplication *application)
{
  KilnWindow *self =
      g_object_new(KILN_TYPE_WINDOW, "application", application, "default-width", PREFERRED_WIDTH,
                   "default-height", PREFERRED_HEIGHT, "icon-name", "kiln", NULL);
  if (!fits_screen(GTK_WIDGET(self)))
    gtk_window_maximize(GTK_WINDOW(self));
  show_welcome(self);
  return self;
}

static void kiln_window_class_init(KilnWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  GTK_WINDOW_CLASS(class)->close_request = kiln_window_close_request;
  gtk_widget_class_install_action(widget_class, "window.close-project", NULL, close_project);
}

static void kiln_window_init(KilnWindow *self)
{
  kiln_shortcuts_install(GTK_WIDGET(self), "window.");
}
