#include "editor/ui/assets/import-dialog.h"

#include "editor/import/conversions.h"
#include "editor/ui/assets/importing.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/number-slider.h"
#include "editor/ui/widgets.h"

enum {
  DIALOG_WIDTH = 540,
  PICTURE_SIDE = 128,
  MAX_PARTS_HEIGHT = 200
};

static const KilnField height_field = {"height", N_("Height"), KILN_FIELD_NUMBER, "1", 0.05, 50, N_("m")};
static const KilnField facing_field = {"facing", N_("Turn"), KILN_FIELD_INTEGER, "0", -180, 180, "°"};

/* Lives as long as its window. */
typedef struct {
  KilnBrowser *browser;
  KilnImportRecord *record;
  GtkWidget *window, *resizes, *is_z_up;
  KilnNumberSlider *height, *facing;
  GPtrArray *ticks; /* One for each of the record's parts, if there are several. */
} Dialog;

static void dialog_free(gpointer data)
{
  kiln_import_record_free(((Dialog *)data)->record);
  g_ptr_array_unref(((Dialog *)data)->ticks);
  g_free(data);
}

static void accept(Dialog *dialog)
{
  g_autoptr(GString) omitted = g_string_new(NULL);
  for (guint i = 0; i < dialog->ticks->len; i++)
    if (!gtk_check_button_get_active(dialog->ticks->pdata[i]))
      g_string_append_printf(omitted, "%s%s", omitted->len > 0 ? "\n" : "",
                             (const char *)dialog->record->parts->pdata[i]);
  gboolean resizes = gtk_check_button_get_active(GTK_CHECK_BUTTON(dialog->resizes));
  KilnImportWishes wishes = {{resizes ? kiln_number_slider_get_value(dialog->height) : 0,
                              kiln_number_slider_get_value(dialog->facing),
                              gtk_check_button_get_active(GTK_CHECK_BUTTON(dialog->is_z_up)),
                              kiln_path_intern("", omitted->str)},
                             KILN_IMPORT_HEIGHT | KILN_IMPORT_FACING | KILN_IMPORT_UP | KILN_IMPORT_OMITTED};
  if (kiln_importing_repeat(dialog->browser, dialog->record->path, &wishes))
    gtk_window_destroy(GTK_WINDOW(dialog->window));
}

/* Enter in a number only enters it, so it is taken before the button is pressed. */
static void on_accept_clicked(GtkWidget *button, Dialog *dialog)
{
  gtk_widget_grab_focus(button);
  accept(dialog);
}

static void on_height_moved(Dialog *dialog)
{
  gtk_check_button_set_active(GTK_CHECK_BUTTON(dialog->resizes), TRUE);
}

static GtkWidget *tick_new(const char *name, const char *label, gboolean is_on)
{
  return g_object_new(GTK_TYPE_CHECK_BUTTON, "name", name, "label", label, "active", is_on, NULL);
}

static GtkWidget *build_options(Dialog *dialog)
{
  const KilnImportOptions *options = &dialog->record->options;
  dialog->resizes = tick_new("import-resize", _("Height"), options->height > 0);
  dialog->is_z_up = tick_new("import-z-up", _("It lies on its back: Z is up"), options->is_z_up);
  dialog->height = kiln_number_slider_new(&height_field, TRUE, "import-height");
  dialog->facing = kiln_number_slider_new(&facing_field, FALSE, "import-facing");
  kiln_number_slider_allow(dialog->height, 0.001, KILN_MOST_IMPORT_HEIGHT);
  kiln_number_slider_set_value(dialog->height,
                               options->height > 0 ? options->height : dialog->record->own_height);
  kiln_number_slider_set_value(dialog->facing, remainder(options->facing, 360));
  g_signal_connect_swapped(dialog->height, "moved", G_CALLBACK(on_height_moved), dialog);

  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 6, "hexpand", TRUE, NULL);
  gtk_grid_attach(grid, dialog->resizes, 0, 0, 1, 1);
  gtk_grid_attach(grid, GTK_WIDGET(dialog->height), 1, 0, 1, 1);
  gtk_grid_attach(
      grid,
      g_object_new(GTK_TYPE_LABEL, "label", _(facing_field.label), "xalign", 0.0, "margin-start", 4, NULL), 0,
      1, 1, 1);
  gtk_grid_attach(grid, GTK_WIDGET(dialog->facing), 1, 1, 1, 1);
  gtk_grid_attach(grid, dialog->is_z_up, 0, 2, 2, 1);
  return kiln_styled(GTK_WIDGET(grid), "settings");
}

static GtkWidget *build_parts(Dialog *dialog)
{
  GtkWidget *flow = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                                 "valign", GTK_ALIGN_START, "min-children-per-line", 2, NULL);
  for (guint i = 0; i < dialog->record->parts->len; i++) {
    const char *part = dialog->record->parts->pdata[i];
    g_autofree char *name = g_strconcat("import-part/", part, NULL);
    GtkWidget *tick = tick_new(name, part, !kiln_import_options_omit(&dialog->record->options, part));
    gtk_flow_box_append(GTK_FLOW_BOX(flow), tick);
    gtk_widget_set_focusable(gtk_widget_get_parent(tick), FALSE);
    g_ptr_array_add(dialog->ticks, tick);
  }
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", flow, "propagate-natural-height", TRUE,
                      "max-content-height", MAX_PARTS_HEIGHT, "hscrollbar-policy", GTK_POLICY_NEVER,
                      "vexpand", TRUE, NULL);
}

static GtkWidget *build_form(Dialog *dialog)
{
  g_autofree char *product = kiln_import_dup_product(dialog->record);
  const KilnImportedFile *actor = kiln_import_record_find_made(dialog->record, product);
  GtkWidget *picture =
      g_object_new(GTK_TYPE_IMAGE, "pixel-size", PICTURE_SIDE, "valign", GTK_ALIGN_START, NULL);
  kiln_thumbnails_show(kiln_browser_get_thumbnails(dialog->browser), GTK_IMAGE(picture),
                       kiln_path_intern(KILN_FILE_PREFIX, actor != NULL ? actor->path : product));
  GtkWidget *top = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(top), kiln_styled(picture, "thumbnail"));
  gtk_box_append(GTK_BOX(top), build_options(dialog));

  GtkWidget *form = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), "dialog-form dense");
  g_autofree char *help = g_strdup_printf(
      _("In its file it is %.3g m tall. The picture is of the last import, and should show its front."),
      dialog->record->own_height);
  gtk_box_append(GTK_BOX(form), kiln_label_new(help, "dim-label"));
  gtk_box_append(GTK_BOX(form), top);
  if (dialog->record->parts->len > 1) {
    gtk_box_append(GTK_BOX(form), kiln_label_new(_("Parts to Keep"), "heading"));
    gtk_box_append(GTK_BOX(form), build_parts(dialog));
  }
  return form;
}

void kiln_import_dialog_show(KilnBrowser *browser, const char *record_path)
{
  g_autoptr(GError) error = NULL;
  KilnImportRecord *record =
      kiln_import_record_load(kiln_browser_get_project(browser)->vfs, record_path, &error);
  if (record == NULL) {
    kiln_session_fail(kiln_browser_get_session(browser), _("The Import Settings Could Not Be Read"), error);
    return;
  }
  Dialog *dialog = g_new(Dialog, 1);
  *dialog = (Dialog){browser, record, .ticks = g_ptr_array_new()};
  GtkWidget *button;
  dialog->window = kiln_dialog_new(kiln_browser_get_workspace(browser), record->source, _("_Import Again"),
                                   build_form(dialog), &button);
  g_object_set_data_full(G_OBJECT(dialog->window), "dialog", dialog, dialog_free);
  g_signal_connect(button, "clicked", G_CALLBACK(on_accept_clicked), dialog);
  gtk_window_set_default_size(GTK_WINDOW(dialog->window), DIALOG_WIDTH, -1);
  gtk_window_present(GTK_WINDOW(dialog->window));
}
