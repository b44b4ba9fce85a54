#include "editor/ui/window.h"

#include "editor/project/preferences.h"
#include "editor/project/recent.h"
#include "editor/project/unsaved.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/focus-mends.h"
#include "editor/ui/mods/missing-game.h"
#include "editor/ui/opening.h"
#include "editor/ui/play.h"
#include "editor/ui/preferences-window.h"
#include "editor/ui/shortcuts-window.h"
#include "editor/ui/shortcuts.h"
#include "editor/ui/welcome.h"
#include "shared/base/program.h"

#define WINDOW "Window"

enum {
  LEAST_SIDE = 400,
  PREFERRED_WIDTH = 1600,
  PREFERRED_HEIGHT = 900
};

struct _KilnWindow {
  AdwApplicationWindow parent;
  KilnWorkspace *workspace;
  gboolean is_quitting; /* What the question about unsaved work was asked for. */
};

G_DEFINE_FINAL_TYPE(KilnWindow, kiln_window, ADW_TYPE_APPLICATION_WINDOW)

static void on_project_chosen(gpointer self, const char *location)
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

static void on_opening_failed(GtkWindow *window, const char *location, const GError *error)
{
  gtk_widget_set_sensitive(adw_application_window_get_content(ADW_APPLICATION_WINDOW(window)), TRUE);
  if (!kiln_missing_game_ask(window, location, on_project_chosen))
    kiln_dialog_show_failure(GTK_WIDGET(window), _("The Project Could Not Be Opened"), error->message);
}

static void on_project_opened(GtkWindow *window, KilnProject *project, KilnJournal *journal, const char *path)
{
  KilnWindow *self = KILN_WINDOW(window);
  const KilnMod *top = kiln_vfs_get_top(project->vfs);
  g_autofree char *title = g_strdup_printf("%s – Kiln", top->label);
  kiln_recent_add(top->location);
  set_content(self, GTK_WIDGET(kiln_workspace_new(kiln_session_new(project, journal))), title);
  gboolean has_recovered = kiln_project_is_dirty(project);
  kiln_workspace_start(self->workspace, path);
  if (has_recovered)
    kiln_session_notice(kiln_workspace_get_session(self->workspace),
                        _("Your work is back. Save to keep it."));
}

void kiln_window_open_project(KilnWindow *self, const char *location, const char *path)
{
  gtk_widget_set_sensitive(adw_application_window_get_content(ADW_APPLICATION_WINDOW(self)), FALSE);
  kiln_opening_start(GTK_WINDOW(self), location, path,
                     (KilnOpeningHandlers){on_project_opened, on_opening_failed});
}

static void remember_size(GtkWindow *window)
{
  GKeyFile *file = kiln_preferences_edit(KILN_HABITS);
  int width, height;
  gtk_window_get_default_size(window, &width, &height);
  g_key_file_set_integer(file, WINDOW, "width", width);
  g_key_file_set_integer(file, WINDOW, "height", height);
  g_key_file_set_integer(file, WINDOW, "maximized", gtk_window_is_maximized(window));
  kiln_preferences_store(KILN_HABITS);
}

static void leave_project(KilnWindow *self)
{
  remember_size(GTK_WINDOW(self));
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

static void ask_about_unsaved(KilnWindow *self, const KilnProject *project)
{
  g_autoptr(GPtrArray) paths = kiln_project_list_unsaved(project, NULL);
  g_signal_connect_object(kiln_dialog_ask_to_save(GTK_WIDGET(self), paths, NULL), "response",
                          G_CALLBACK(on_unsaved_response), self, G_CONNECT_SWAPPED);
}

static void request_leaving(KilnWindow *self, gboolean is_quitting)
{
  self->is_quitting = is_quitting;
  KilnSession *session = self->workspace != NULL ? kiln_workspace_get_session(self->workspace) : NULL;
  if (session != NULL && kiln_session_prepare_command(session) && kiln_play_stop_and_ask(session))
    return;
  if (session != NULL && kiln_project_is_dirty(kiln_session_get_state(session)->project))
    ask_about_unsaved(self, kiln_session_get_state(session)->project);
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

/* Each window is a program of its own, so that one project's trouble cannot take another's work with it. */
static void open_window(GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *program = kiln_program_dup_filename();
  char *arguments[] = {program != NULL ? program : "kiln", NULL};
  g_auto(GStrv) environment = g_environ_unsetenv(g_get_environ(), "KILN_PROBE");
  if (!g_spawn_async(NULL, arguments, environment, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, &error))
    kiln_dialog_show_failure(widget, _("No Window Could Be Opened"), error->message);
}

static void toggle_fullscreen(GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_object_set(widget, "fullscreened", !gtk_window_is_fullscreen(GTK_WINDOW(widget)), NULL);
}

static void show_preferences(GtkWidget *widget, const char *action, GVariant *parameter)
{
  kiln_preferences_window_show(GTK_WINDOW(widget));
}

static void show_shortcuts(GtkWidget *widget, const char *action, GVariant *parameter)
{
  kiln_shortcuts_window_show(GTK_WINDOW(widget));
}

/* As it was left. One that would not fit the screen fills it. */
static void choose_size(GtkWindow *window)
{
  GListModel *monitors = gdk_display_get_monitors(gtk_widget_get_display(GTK_WIDGET(window)));
  g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, 0);
  GdkRectangle screen = {.width = G_MAXINT16, .height = G_MAXINT16};
  if (monitor != NULL)
    gdk_monitor_get_geometry(monitor, &screen);
  double width = kiln_preferences_get_number(KILN_HABITS, WINDOW, "width", PREFERRED_WIDTH);
  double height = kiln_preferences_get_number(KILN_HABITS, WINDOW, "height", PREFERRED_HEIGHT);
  gtk_window_set_default_size(window, (int)CLAMP(width, LEAST_SIDE, screen.width),
                              (int)CLAMP(height, LEAST_SIDE, screen.height));
  if (width >= screen.width || height >= screen.height ||
      kiln_preferences_get_number(KILN_HABITS, WINDOW, "maximized", 0) != 0)
    gtk_window_maximize(window);
}

KilnWindow *kiln_window_new(GtkApplication *application)
{
  KilnWindow *self = g_object_new(KILN_TYPE_WINDOW, "application", application, NULL);
  choose_size(GTK_WINDOW(self));
  show_welcome(self);
  return self;
}

static void kiln_window_class_init(KilnWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  GTK_WINDOW_CLASS(class)->close_request = kiln_window_close_request;
  gtk_widget_class_install_action(widget_class, "window.close-project", NULL, close_project);
  gtk_widget_class_install_action(widget_class, "window.new", NULL, open_window);
  gtk_widget_class_install_action(widget_class, "window.fullscreen", NULL, toggle_fullscreen);
  gtk_widget_class_install_action(widget_class, "window.preferences", NULL, show_preferences);
  gtk_widget_class_install_action(widget_class, "window.shortcuts", NULL, show_shortcuts);
}

static void kiln_window_init(KilnWindow *self)
{
  kiln_shortcuts_install(GTK_WIDGET(self), "window.");
  kiln_focus_keep_out_of_closed_popovers(GTK_WINDOW(self));
}
