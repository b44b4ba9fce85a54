#include "editor/ui/new-map-dialog.h"

#include "editor/project/generate.h"
#include "editor/ui/new-map-form.h"
#include "editor/ui/widgets.h"

/* Larger than it is shown, which smooths its edges. */
enum {
  PICTURE_WIDTH = 975,
  PICTURE_HEIGHT = 840
};

/* The map takes this name in the preview only. */
#define PREVIEW_PATH "maps/preview.xml"

/* Lives as long as its window. */
typedef struct {
  KilnSession *session;
  GtkWidget *window, *accept;
  KilnMapPreview *preview;
  KilnNewMapForm choices;
  KilnOrigin failed_at;
  gboolean has_failed, is_creating;
} Dialog;

/* One making of the map on another thread: for a picture, or for keeping. */
typedef struct {
  Dialog *dialog; /* For the main thread only. */
  KilnMapOrder order;
  GBytes *pixels;
} Run;

static void run_free(gpointer data)
{
  Run *run = data;
  kiln_map_order_clear(&run->order);
  g_bytes_unref(run->pixels);
  g_free(run);
}

static void work(gpointer data)
{
  Run *run = data;
  KilnMapOrder *order = &run->order;
  kiln_map_order_fill(order);
  if (order->files != NULL && order->recipe.is_preview)
    run->pixels = kiln_generate_dup_overview(order->vfs, order->map_path, order->files, PICTURE_WIDTH,
                                             PICTURE_HEIGHT, &order->error);
}

static KilnProject *get_project(const Dialog *dialog)
{
  return kiln_session_get_state(dialog->session)->project;
}

/* Says what is wrong with the choices, if anything, and offers Create only when nothing is. */
static void check_choices(Dialog *dialog)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *map_path = kiln_new_map_form_dup_path(&dialog->choices);
  if (kiln_new_map_form_check(&dialog->choices, &error))
    kiln_generate_check_path(get_project(dialog), map_path, &error);
  kiln_label_set_or_hide(dialog->choices.complaint, error != NULL ? error->message : NULL);
  gtk_widget_set_sensitive(dialog->accept, error == NULL && !dialog->is_creating && !dialog->has_failed);
  gtk_widget_set_sensitive(GTK_WIDGET(dialog->choices.form), !dialog->is_creating);
}

static void close_and_open(Dialog *dialog, const char *path, int line)
{
  KilnSession *session = dialog->session;
  gtk_window_destroy(GTK_WINDOW(dialog->window));
  kiln_session_open(session, path, line);
}

static void show_fault(Dialog *dialog)
{
  close_and_open(dialog, dialog->failed_at.path, dialog->failed_at.line);
}

static void show_failure(Dialog *dialog, const KilnMapOrder *order)
{
  if (order->source == KILN_MAP_FROM_HEIGHTMAP) {
    kiln_heightmap_explain(dialog->preview, order->error);
    return;
  }
  if (order->error == NULL) {
    kiln_map_preview_show_message(
        dialog->preview, "kiln-dice-symbolic", _("No Map Scripts"),
        _("Put a Lua script in the project’s folder maps/random/. The manual’s page on "
          "random maps has one to start from."));
    return;
  }

  AdwStatusPage *page = kiln_map_preview_show_message(
      dialog->preview, "dialog-warning-symbolic",
      order->files == NULL ? _("The Map Cannot Be Made") : _("No Picture"), order->error->message);
  dialog->failed_at = kiln_error_get_origin(order->error);
  if (dialog->failed_at.path != NULL && dialog->failed_at.line > 0) {
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("_Show in File"), "use-underline", TRUE,
                                     "name", "show-fault", "halign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(show_fault), dialog);
    adw_status_page_set_child(page, button);
  }
}

static void show_result(gpointer data)
{
  const Run *run = data;
  const KilnMapOrder *order = &run->order;
  Dialog *dialog = run->dialog;
  for (guint i = 0; order->log != NULL && i < order->log->len; i++)
    kiln_session_log(order->log->pdata[i], dialog->session);
  kiln_new_map_form_show_outcome(&dialog->choices, order);
  if (run->pixels != NULL)
    kiln_map_preview_show_picture(dialog->preview, run->pixels, PICTURE_WIDTH, PICTURE_HEIGHT);
  else
    show_failure(dialog, order);
  dialog->has_failed = order->files == NULL;
  check_choices(dialog);
}

static void keep_result(gpointer data)
{
  Run *run = data;
  KilnMapOrder *order = &run->order;
  Dialog *dialog = run->dialog;
  dialog->is_creating = FALSE;
  if (order->files != NULL &&
      kiln_generate_add_map(get_project(dialog), order->map_path, order->files, &order->error)) {
    kiln_session_notice(dialog->session, _("Created %s"), order->map_path);
    close_and_open(dialog, order->map_path, 0);
    return;
  }
  g_clear_pointer(&order->files, g_hash_table_unref);
  show_result(run);
}

static void start_run(Dialog *dialog)
{
  Run *run = g_new(Run, 1);
  *run = (Run){dialog, kiln_new_map_form_read(&dialog->choices)};
  run->order.recipe.is_preview = !dialog->is_creating;
  run->order.map_path =
      dialog->is_creating ? kiln_new_map_form_dup_path(&dialog->choices) : g_strdup(PREVIEW_PATH);
  kiln_map_preview_run(
      dialog->preview,
      (KilnPreviewJob){work, dialog->is_creating ? keep_result : show_result, run, run_free});
  dialog->has_failed = FALSE;
  check_choices(dialog);
}

static void create(Dialog *dialog)
{
  dialog->is_creating = TRUE;
  start_run(dialog);
}

static void dialog_free(gpointer data)
{
  kiln_new_map_form_clear(&((Dialog *)data)->choices);
  g_free(data);
}

static void show(GtkWidget *parent, KilnSession *session, KilnMapSource source)
{
  Dialog *dialog = g_new(Dialog, 1);
  *dialog = (Dialog){session, .preview = kiln_map_preview_new(GTK_CONTENT_FIT_COVER)};
  kiln_new_map_form_init(&dialog->choices, kiln_project_snapshot(get_project(dialog)), source);
  dialog->window = kiln_map_dialog_new(parent, _("New Map"), _("C_reate"), GTK_WIDGET(dialog->preview),
                                       dialog->choices.form, &dialog->accept);
  g_object_set_data_full(G_OBJECT(dialog->window), "dialog", dialog, dialog_free);
  g_signal_connect_swapped(dialog->choices.form, "changed", G_CALLBACK(start_run), dialog);
  g_signal_connect_swapped(dialog->choices.name, "changed", G_CALLBACK(check_choices), dialog);
  g_signal_connect_swapped(dialog->accept, "clicked", G_CALLBACK(create), dialog);
  start_run(dialog);
  gtk_widget_grab_focus(dialog->choices.name);
  gtk_window_present(GTK_WINDOW(dialog->window));
}

void kiln_new_map_dialog_show(GtkWidget *parent, KilnSession *session)
{
  show(parent, session, KILN_MAP_FROM_BIOME);
}

void kiln_new_map_dialog_show_scripts(GtkWidget *parent, KilnSession *session)
{
  show(parent, session, KILN_MAP_FROM_SCRIPT);
}
