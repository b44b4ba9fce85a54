#include "editor/ui/generate-dialog.h"

#include "editor/project/generate.h"
#include "editor/ui/widgets.h"
#include "runtime/mapgen/mapgen.h"

/* Larger than it is shown, which smooths its edges. */
enum {
  PICTURE_WIDTH = 1120,
  PICTURE_HEIGHT = 700,
  LARGEST_ROLL = 99999
};

/* The map takes this name in the preview only. */
#define PREVIEW_PATH "maps/preview.xml"

#define KILN_TYPE_GENERATE_DIALOG (kiln_generate_dialog_get_type())
G_DECLARE_FINAL_TYPE(KilnGenerateDialog, kiln_generate_dialog, KILN, GENERATE_DIALOG, AdwWindow)

struct _KilnGenerateDialog {
  AdwWindow parent;
  GtkWidget *pages, *script, *seed, *name, *help, *complaint, *create_button;
  GtkWidget *preview_pages, *picture, *spinner, *failure, *show_script;

  KilnSession *session; /* NULL once the dialog has closed. */
  KilnVfs *snapshot;
  GPtrArray *scripts; /* Paths, in the order of the list. */
  char *suggested_name;
  KilnOrigin failed_at;

  /* One run goes on at a time. What the user asks for meanwhile waits here. */
  gboolean is_running, needs_preview, is_creating;
};

G_DEFINE_FINAL_TYPE(KilnGenerateDialog, kiln_generate_dialog, ADW_TYPE_WINDOW)

/* One run of a script on another thread: for a picture, or for keeping. */
typedef struct {
  KilnGenerateDialog *dialog; /* A reference, dropped on the main thread. */
  KilnVfs *vfs;
  char *script_path, *map_path;
  guint64 seed;
  gboolean is_preview;

  char *label, *help;
  GPtrArray *log;
  GHashTable *files;
  GBytes *pixels;
  GError *error;
} Run;

static void run_free(Run *run)
{
  g_object_unref(run->dialog);
  kiln_vfs_unref(run->vfs);
  g_free(run->script_path);
  g_free(run->map_path);
  g_free(run->label);
  g_free(run->help);
  g_ptr_array_unref(run->log);
  g_clear_pointer(&run->files, g_hash_table_unref);
  g_bytes_unref(run->pixels);
  g_clear_error(&run->error);
  g_free(run);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_free)

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Run *run = data;
  if (kiln_mapgen_describe(run->vfs, run->script_path, &run->label, &run->help, &run->error))
    run->files = kiln_mapgen_run(run->vfs, run->script_path, run->seed, run->map_path, run->log, &run->error);
  if (run->files != NULL && run->is_preview)
    run->pixels = kiln_generate_dup_overview(run->vfs, run->map_path, run->files, PICTURE_WIDTH,
                                             PICTURE_HEIGHT, &run->error);
  g_task_return_boolean(task, TRUE);
}

static KilnProject *get_project(KilnGenerateDialog *self)
{
  return kiln_session_get_state(self->session)->project;
}

static const char *get_script_path(KilnGenerateDialog *self)
{
  return self->scripts->pdata[adw_combo_row_get_selected(ADW_COMBO_ROW(self->script))];
}

static gboolean read_seed(KilnGenerateDialog *self, guint64 *seed)
{
  return g_ascii_string_to_unsigned(gtk_editable_get_text(GTK_EDITABLE(self->seed)), 10, 0, G_MAXINT64, seed,
                                    NULL);
}

static char *dup_map_path(KilnGenerateDialog *self)
{
  g_autofree char *stem = kiln_path_dup_identifier(gtk_editable_get_text(GTK_EDITABLE(self->name)));
  return g_strconcat("maps/", stem, ".xml", NULL);
}

/* Says what is wrong with the choices, if anything, and offers Create only when nothing is. */
static void check_choices(KilnGenerateDialog *self)
{
  guint64 seed;
  g_autoptr(GError) error = NULL;
  g_autofree char *map_path = dup_map_path(self);
  if (!read_seed(self, &seed))
    kiln_fail(&error, NULL, 0, _("The seed is a whole number, 0 or more."));
  else if (*gtk_editable_get_text(GTK_EDITABLE(self->name)) == '\0')
    kiln_fail(&error, NULL, 0, _("The map needs a name."));
  else
    kiln_generate_check_path(get_project(self), map_path, &error);

  kiln_label_set_or_hide(self->complaint, error != NULL ? error->message : NULL);
  gtk_widget_set_sensitive(self->create_button,
                           error == NULL && !self->is_creating && self->failed_at.path == NULL);
  gtk_widget_set_sensitive(self->pages, !self->is_creating);
}

static void show_failure(KilnGenerateDialog *self, const GError *error)
{
  g_autofree char *text = g_utf8_make_valid(error->message, -1);
  gtk_label_set_text(GTK_LABEL(self->failure), text);
  gtk_widget_set_visible(self->show_script, self->failed_at.path != NULL);
  gtk_stack_set_visible_child_name(GTK_STACK(self->preview_pages), "failure");
}

static void show_result(KilnGenerateDialog *self, const Run *run)
{
  for (guint i = 0; run->is_preview && i < run->log->len; i++)
    kiln_session_log(run->log->pdata[i], self->session);
  g_autofree char *about =
      run->label != NULL ? g_markup_printf_escaped("<b>%s</b>\n%s", run->label, run->help) : NULL;
  gtk_label_set_markup(GTK_LABEL(self->help), about != NULL ? about : "");

  if (run->files == NULL)
    self->failed_at = kiln_error_get_origin(run->error);
  if (run->error != NULL) {
    show_failure(self, run->error);
  } else if (run->pixels != NULL) {
    g_autoptr(GdkTexture) texture =
        gdk_memory_texture_new(PICTURE_WIDTH, PICTURE_HEIGHT, GDK_MEMORY_R8G8B8A8_PREMULTIPLIED, run->pixels,
                               (gsize)PICTURE_WIDTH * 4);
    gtk_picture_set_paintable(GTK_PICTURE(self->picture), GDK_PAINTABLE(texture));
    gtk_stack_set_visible_child_name(GTK_STACK(self->preview_pages), "picture");
  }
}

static void close_and_open(KilnGenerateDialog *self, const char *path, int line)
{
  g_autoptr(KilnSession) session = g_object_ref(self->session);
  gtk_window_close(GTK_WINDOW(self));
  kiln_session_open(session, path, line);
}

static void start_next_run(KilnGenerateDialog *self);

static void finish_run(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(Run) run = data;
  KilnGenerateDialog *self = run->dialog;
  self->is_running = FALSE;
  g_application_release(g_application_get_default());
  if (self->session == NULL)
    return;

  if (!run->is_preview) {
    self->is_creating = FALSE;
    if (run->files != NULL &&
        kiln_generate_add_map(get_project(self), run->map_path, run->files, &run->error)) {
      kiln_session_notice(self->session, _("Created %s"), run->map_path);
      close_and_open(self, run->map_path, 0);
      return;
    }
  }
  if (!self->needs_preview)
    show_result(self, run);
  start_next_run(self);
}

static void start_next_run(KilnGenerateDialog *self)
{
  guint64 seed;
  if (!self->is_running && (self->needs_preview || self->is_creating) && read_seed(self, &seed)) {
    Run *run = g_new(Run, 1);
    *run = (Run){.dialog = g_object_ref(self),
                 .vfs = kiln_vfs_ref(self->snapshot),
                 .script_path = g_strdup(get_script_path(self)),
                 .map_path = self->is_creating ? dup_map_path(self) : g_strdup(PREVIEW_PATH),
                 .seed = seed,
                 .is_preview = !self->is_creating,
                 .log = g_ptr_array_new_with_free_func(g_free)};
    self->is_running = TRUE;
    self->needs_preview = FALSE;

    /* The program must not end under a thread that is drawing. */
    g_application_hold(g_application_get_default());
    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish_run, run);
    g_task_set_task_data(task, run, NULL);
    g_task_run_in_thread(task, work);
  }
  gtk_widget_set_visible(self->spinner, self->is_running);
  check_choices(self);
}

/* The name follows the script and the seed until the user types another. */
static void suggest_name(KilnGenerateDialog *self)
{
  guint64 seed;
  if (!read_seed(self, &seed) ||
      !g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self->name)), self->suggested_name))
    return;
  g_autofree char *stem = kiln_path_dup_stem(get_script_path(self));
  g_free(self->suggested_name);
  self->suggested_name = g_strdup_printf("%s_%" G_GUINT64_FORMAT, stem, seed);
  gtk_editable_set_text(GTK_EDITABLE(self->name), self->suggested_name);
}

static void on_choice_changed(KilnGenerateDialog *self)
{
  self->needs_preview = TRUE;
  self->failed_at = (KilnOrigin){0};
  suggest_name(self);
  start_next_run(self);
}

static void roll_seed(KilnGenerateDialog *self)
{
  g_autofree char *text = g_strdup_printf("%d", g_random_int_range(1, LARGEST_ROLL + 1));
  gtk_editable_set_text(GTK_EDITABLE(self->seed), text);
}

static void create(KilnGenerateDialog *self)
{
  if (!gtk_widget_get_sensitive(self->create_button))
    return;
  self->is_creating = TRUE;
  start_next_run(self);
}

static void show_script(KilnGenerateDialog *self)
{
  if (self->failed_at.path != NULL)
    close_and_open(self, self->failed_at.path, self->failed_at.line);
}

/* A run that is under way may keep the dialog for a while, but must then do nothing. */
static void kiln_generate_dialog_unmap(GtkWidget *widget)
{
  g_clear_object(&KILN_GENERATE_DIALOG(widget)->session);
  GTK_WIDGET_CLASS(kiln_generate_dialog_parent_class)->unmap(widget);
}

static void kiln_generate_dialog_finalize(GObject *object)
{
  KilnGenerateDialog *self = KILN_GENERATE_DIALOG(object);
  kiln_vfs_unref(self->snapshot);
  g_ptr_array_unref(self->scripts);
  g_free(self->suggested_name);
  G_OBJECT_CLASS(kiln_generate_dialog_parent_class)->finalize(object);
}

static void kiln_generate_dialog_class_init(KilnGenerateDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = kiln_generate_dialog_finalize;
  widget_class->unmap = kiln_generate_dialog_unmap;
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource(widget_class, "/kiln/editor/ui/generate-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, KilnGenerateDialog, pages);
  gtk_widget_class_bind_template_child(widget_class, KilnGenerateDialog, script);
  gtk_widget_class_bind_template_child(widget_class, KilnGenerateDialog, seed);
  gtk_widget_class_bind_template_child(widget_class, KilnGenerateDialog, name);
  gtk_widget_class_bind_template_child(widget_class, KilnGenerateDialog, help);
  gtk_widget_class_bind_template_child(widget_class, KilnGenerateDialog, complaint);
  gtk_widget_class_bind_template_child(widget_class, KilnGenerateDialog, create_button);
  gtk_widget_class_bind_template_child(widget_class, KilnGenerateDialog, preview_pages);
  gtk_widget_class_bind_template_child(widget_class, KilnGenerateDialog, picture);
  gtk_widget_class_bind_template_child(widget_class, KilnGenerateDialog, spinner);
  gtk_widget_class_bind_template_child(widget_class, KilnGenerateDialog, failure);
  gtk_widget_class_bind_template_child(widget_class, KilnGenerateDialog, show_script);
  gtk_widget_class_bind_template_callback(widget_class, roll_seed);
  gtk_widget_class_bind_template_callback(widget_class, create);
  gtk_widget_class_bind_template_callback(widget_class, show_script);
}

static void kiln_generate_dialog_init(KilnGenerateDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->suggested_name = g_strdup("");
}

static void offer_scripts(KilnGenerateDialog *self)
{
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  for (guint i = 0; i < self->scripts->len; i++)
    gtk_string_list_take(names, kiln_path_dup_stem(self->scripts->pdata[i]));
  adw_combo_row_set_model(ADW_COMBO_ROW(self->script), G_LIST_MODEL(names));

  g_signal_connect_swapped(self->script, "notify::selected", G_CALLBACK(on_choice_changed), self);
  g_signal_connect_swapped(self->seed, "changed", G_CALLBACK(on_choice_changed), self);
  g_signal_connect_swapped(self->name, "changed", G_CALLBACK(check_choices), self);
  gtk_stack_set_visible_child_name(GTK_STACK(self->pages), "form");
  roll_seed(self);
  gtk_widget_grab_focus(self->seed);
}

void kiln_generate_dialog_show(GtkWidget *parent, KilnSession *session)
{
  KilnGenerateDialog *self =
      g_object_new(KILN_TYPE_GENERATE_DIALOG, "transient-for", gtk_widget_get_root(parent), NULL);
  self->session = g_object_ref(session);
  self->snapshot = kiln_project_snapshot(get_project(self));
  self->scripts = kiln_mapgen_list(self->snapshot);
  if (self->scripts->len > 0)
    offer_scripts(self);
  gtk_window_present(GTK_WINDOW(self));
}
