#include "editor/ui/export/export-form.h"

#include "editor/project/preferences.h"
#include "editor/ui/asset-picker.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/widgets.h"
#include "shared/formats/icon.h"

enum {
  TARGETS_WIDTH = 240,
  VERSION_CHARACTERS = 8
};

typedef enum {
  OPTION_ZIP,
  OPTION_TRIM,
  OPTION_PRECOMPILE,
  N_OPTIONS
} Option;

static const struct {
  const char *key, *label, *help;
} options[N_OPTIONS] = {
    {"zip", N_("Write one zip file"), N_("Ready to upload or to send")},
    {"referenced-only", N_("Leave out unused art and sound"),
     N_("What no map, template, page or script names stays behind")},
    {"precompile", N_("Precompile scripts"), N_("The game starts a little sooner")},
};

struct KilnExportForm {
  KilnVfs *vfs;
  char *habits; /* The project's group in the file of habits. */
  const KilnExportTarget *target;
  char *filename; /* Absolute, and with the extension that the choices call for. */
  GtkWidget *widget, *title, *version, *icon_label, *destination, *option_box, *obstacle;
  KilnAssetPicker *icon;
  GtkCheckButton *ticks[N_OPTIONS];
  void (*changed)(gpointer data);
  gpointer data;
};

static void form_free(gpointer data)
{
  KilnExportForm *form = data;
  kiln_vfs_unref(form->vfs);
  g_free(form->habits);
  g_free(form->filename);
  g_free(form);
}

static gboolean is_game(const KilnExportForm *form)
{
  return form->target->extension == NULL;
}

static gboolean is_ticked(const KilnExportForm *form, Option option)
{
  return is_game(form) && gtk_check_button_get_active(form->ticks[option]);
}

static const char *get_text(GtkWidget *entry)
{
  return gtk_editable_get_text(GTK_EDITABLE(entry));
}

/* A name that is not absolute is taken to be beside the project. */
static char *dup_filename(const KilnExportForm *form)
{
  const char *typed = get_text(form->destination);
  g_autofree char *beside = g_path_get_dirname(kiln_vfs_get_top(form->vfs)->location);
  gboolean is_from_home = g_str_has_prefix(typed, "~/");
  g_autofree char *whole = is_from_home ? g_build_filename(g_get_home_dir(), typed + 2, NULL)
                                        : g_canonicalize_filename(typed, beside);
  const char *extension = is_ticked(form, OPTION_ZIP) ? ".zip" : form->target->extension;
  return g_strconcat(
      whole, extension != NULL && !kiln_path_has_extension(whole, extension) ? extension : NULL, NULL);
}

static char *dup_obstacle(KilnExportForm *form)
{
  g_autoptr(GError) error = NULL;
  KilnManifestIdentity identity = kiln_export_form_get_identity(form);
  if (!form->target->is_possible(form->vfs, &error) || !kiln_manifest_check_identity(&identity, &error))
    return kiln_dup_sentence(error->message);
  return *get_text(form->destination) == '\0' ? g_strdup(_("Choose where to write it.")) : NULL;
}

static void update(KilnExportForm *form)
{
  if (form->target == NULL)
    return;
  g_free(form->filename);
  form->filename = dup_filename(form);
  g_autofree char *obstacle = dup_obstacle(form);
  kiln_label_set_or_hide(form->obstacle, obstacle);
  gtk_widget_set_tooltip_text(form->destination, form->filename);
  form->changed(form->data);
}

static char *dup_usual_destination(const KilnExportForm *form)
{
  char *last =
      g_key_file_get_string(kiln_preferences_get(KILN_HABITS), form->habits, form->target->name, NULL);
  if (last != NULL)
    return last;
  const KilnMod *top = kiln_vfs_get_top(form->vfs);
  g_autofree char *beside = g_path_get_dirname(top->location);
  return is_game(form) ? g_strconcat(beside, "/", top->name, "-", form->target->name, NULL)
                       : g_strconcat(beside, "/", top->name, form->target->extension, NULL);
}

static void show_destination(KilnExportForm *form, const char *filename)
{
  gtk_editable_set_text(GTK_EDITABLE(form->destination), filename);
  gtk_editable_set_position(GTK_EDITABLE(form->destination), -1);
}

static void on_target_selected(GtkListBox *list, GtkListBoxRow *row, KilnExportForm *form)
{
  if (row == NULL)
    return;
  form->target = &kiln_export_targets[gtk_list_box_row_get_index(row)];
  GtkWidget *for_games[] = {form->icon_label, GTK_WIDGET(form->icon), form->option_box};
  for (gsize i = 0; i < G_N_ELEMENTS(for_games); i++)
    gtk_widget_set_visible(for_games[i], is_game(form));
  g_autofree char *destination = dup_usual_destination(form);
  show_destination(form, destination);
  update(form);
}

static void on_destination_chosen(gpointer widget, const char *filename)
{
  show_destination(g_object_get_data(widget, "form"), filename);
}

static void choose_destination(KilnExportForm *form)
{
  gboolean is_folder = is_game(form) && !is_ticked(form, OPTION_ZIP);
  g_autofree char *folder = g_path_get_dirname(form->filename), *name = g_path_get_basename(form->filename);
  KilnFileQuestion question = {_("Export To"), _("_Select"),
                               is_folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                         : GTK_FILE_CHOOSER_ACTION_SAVE,
                               folder, is_folder ? NULL : name};
  kiln_dialog_choose_file(form->widget, &question, on_destination_chosen);
}

static void on_icon_chosen(KilnAssetPicker *picker, const char *path, KilnExportForm *form)
{
  kiln_asset_picker_set_value(picker, path);
  update(form);
}

static GtkWidget *build_targets(void)
{
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, "width-request",
                                 TARGETS_WIDTH, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL, _("What to export"),
                                 -1);
  for (const KilnExportTarget *target = kiln_export_targets; target->name != NULL; target++) {
    GtkWidget *lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *summary = kiln_paragraph_new(_(target->summary), "dim-label caption");
    gtk_label_set_max_width_chars(GTK_LABEL(summary), 1);
    gtk_box_append(GTK_BOX(lines), kiln_label_new(_(target->label), "heading"));
    gtk_box_append(GTK_BOX(lines), summary);
    g_autofree char *name = g_strconcat("export-target/", target->name, NULL);
    gtk_list_box_append(GTK_LIST_BOX(list),
                        g_object_new(GTK_TYPE_LIST_BOX_ROW, "name", name, "child", lines, NULL));
  }
  return kiln_styled(list, "navigation-sidebar export-targets");
}

static GtkWidget *entry_new(KilnExportForm *form, const char *name, const char *text)
{
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "name", name, "text", text, "hexpand", TRUE,
                                  "activates-default", TRUE, NULL);
  g_signal_connect_swapped(entry, "changed", G_CALLBACK(update), form);
  return entry;
}

/* Returns the label. */
static GtkWidget *add_line(GtkGrid *grid, int line, const char *text, GtkWidget *control, GtkWidget *labelled)
{
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "mnemonic-widget", labelled, NULL);
  gtk_grid_attach(grid, label, 0, line, 1, 1);
  gtk_grid_attach(grid, control, 1, line, 1, 1);
  return label;
}

static GtkWidget *build_options(KilnExportForm *form)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  for (Option option = 0; option < N_OPTIONS; option++) {
    g_autofree char *name = g_strconcat("export-", options[option].key, NULL);
    gboolean is_on =
        g_key_file_get_boolean(kiln_preferences_get(KILN_HABITS), form->habits, options[option].key, NULL);
    form->ticks[option] = g_object_new(GTK_TYPE_CHECK_BUTTON, "name", name, "label", _(options[option].label),
                                       "tooltip-text", _(options[option].help), "active", is_on, NULL);
    g_signal_connect_swapped(form->ticks[option], "toggled", G_CALLBACK(update), form);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(form->ticks[option]));
  }
  return box;
}

static GtkWidget *build_destination(KilnExportForm *form)
{
  form->destination = entry_new(form, "export-destination", "");
  GtkWidget *browse = g_object_new(GTK_TYPE_BUTTON, "name", "export-browse", "icon-name",
                                   "folder-open-symbolic", "tooltip-text", _("Choose a Place"), NULL);
  g_signal_connect_swapped(browse, "clicked", G_CALLBACK(choose_destination), form);
  GtkWidget *box = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "linked");
  gtk_box_append(GTK_BOX(box), form->destination);
  gtk_box_append(GTK_BOX(box), browse);
  return box;
}

static GtkWidget *build_settings(KilnExportForm *form, KilnBrowser *browser)
{
  const KilnMod *top = kiln_vfs_get_top(form->vfs);
  g_autoptr(JsonObject) manifest = kiln_manifest_read(kiln_browser_get_project(browser), NULL);
  form->title = entry_new(form, "export-title", kiln_json_get_string(manifest, "label", top->label));
  form->version = entry_new(form, "export-version", kiln_json_get_string(manifest, "version", top->version));
  g_object_set(form->version, "halign", GTK_ALIGN_START, "max-width-chars", VERSION_CHARACTERS, NULL);
  form->icon = kiln_asset_picker_new(kiln_browser_get_session(browser), kiln_browser_get_thumbnails(browser),
                                     &(KilnAssetPickerDesc){"export-icon", _("Icon"), "", "art/",
                                                            KILN_TEXTURE_EXTENSIONS, .is_required = TRUE});
  kiln_asset_picker_set_value(form->icon, kiln_json_get_string(kiln_json_get_object(manifest, "kiln"), "icon",
                                                               kiln_icon_find(form->vfs)));
  g_signal_connect(form->icon, "chosen", G_CALLBACK(on_icon_chosen), form);
  form->option_box = build_options(form);
  form->obstacle = kiln_paragraph_new("", "export-obstacle");
  g_object_set(form->obstacle, "name", "export-obstacle", "selectable", TRUE, "max-width-chars", 1, NULL);

  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 12, "hexpand", TRUE, NULL);
  add_line(grid, 0, _("Title"), form->title, form->title);
  add_line(grid, 1, _("Version"), form->version, form->version);
  form->icon_label = add_line(grid, 2, _("Icon"), GTK_WIDGET(form->icon), GTK_WIDGET(form->icon));
  GtkWidget *destination = build_destination(form);
  add_line(grid, 3, _("Export To"), destination, form->destination);
  gtk_grid_attach(grid, form->option_box, 1, 4, 1, 1);
  gtk_grid_attach(grid, form->obstacle, 0, 5, 2, 1);
  return kiln_styled(GTK_WIDGET(grid), "dialog-form");
}

/* The one that was used last. At first, the first that is possible and that suits a mod or a game. */
static const KilnExportTarget *find_usual_target(KilnExportForm *form)
{
  g_autofree char *last =
      g_key_file_get_string(kiln_preferences_get(KILN_HABITS), form->habits, "target", NULL);
  const KilnExportTarget *target = last != NULL ? kiln_export_find_target(last) : NULL;
  return target != NULL ? target : kiln_export_suggest_target(form->vfs);
}

KilnExportForm *kiln_export_form_new(KilnBrowser *browser, void (*changed)(gpointer data), gpointer data)
{
  KilnExportForm *form = g_new(KilnExportForm, 1);
  *form = (KilnExportForm){kiln_vfs_ref(kiln_browser_get_project(browser)->vfs), .changed = changed,
                           .data = data};
  g_autofree char *digest =
      g_compute_checksum_for_string(G_CHECKSUM_MD5, kiln_vfs_get_top(form->vfs)->location, -1);
  form->habits = g_strconcat("Export ", digest, NULL);

  GtkWidget *targets = build_targets();
  form->widget = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  g_object_set_data_full(G_OBJECT(form->widget), "form", form, form_free);
  gtk_box_append(GTK_BOX(form->widget), targets);
  gtk_box_append(GTK_BOX(form->widget), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
  gtk_box_append(GTK_BOX(form->widget), build_settings(form, browser));

  g_signal_connect(targets, "row-selected", G_CALLBACK(on_target_selected), form);
  int index = (int)(find_usual_target(form) - kiln_export_targets);
  gtk_list_box_select_row(GTK_LIST_BOX(targets), gtk_list_box_get_row_at_index(GTK_LIST_BOX(targets), index));
  return form;
}

GtkWidget *kiln_export_form_get_widget(KilnExportForm *form)
{
  return form->widget;
}

gboolean kiln_export_form_is_complete(KilnExportForm *form)
{
  return !gtk_widget_get_visible(form->obstacle);
}

const KilnExportTarget *kiln_export_form_get_target(KilnExportForm *form)
{
  return form->target;
}

KilnExportDesc kiln_export_form_get_desc(KilnExportForm *form)
{
  return (KilnExportDesc){.output = form->filename,
                          .zips = is_ticked(form, OPTION_ZIP),
                          .is_trimmed = is_ticked(form, OPTION_TRIM),
                          .precompiles = is_ticked(form, OPTION_PRECOMPILE)};
}

KilnManifestIdentity kiln_export_form_get_identity(KilnExportForm *form)
{
  const char *icon = kiln_asset_picker_get_value(form->icon);
  gboolean is_new_icon =
      is_game(form) && icon != NULL && *icon != '\0' && g_strcmp0(icon, kiln_icon_find(form->vfs)) != 0;
  return (KilnManifestIdentity){get_text(form->title), get_text(form->version), is_new_icon ? icon : NULL};
}

void kiln_export_form_remember(KilnExportForm *form)
{
  GKeyFile *habits = kiln_preferences_edit(KILN_HABITS);
  g_key_file_set_string(habits, form->habits, "target", form->target->name);
  g_key_file_set_string(habits, form->habits, form->target->name, get_text(form->destination));
  for (Option option = 0; option < N_OPTIONS; option++)
    g_key_file_set_boolean(habits, form->habits, options[option].key,
                           gtk_check_button_get_active(form->ticks[option]));
  kiln_preferences_store(KILN_HABITS);
}
