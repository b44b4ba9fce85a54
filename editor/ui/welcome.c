#include "editor/ui/welcome.h"

#include "editor/project/create.h"
#include "editor/project/installation.h"
#include "editor/project/recent.h"
#include "editor/recovery/recovery.h"
#include "editor/ui/choice-list.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/mods/new-mod-dialog.h"
#include "editor/ui/project-place.h"
#include "editor/ui/widgets.h"
#include "shared/vfs/mod.h"

struct _KilnWelcome {
  GtkBox parent;
  KilnProjectPlace *place;
  GtkWidget *templates;

  AdwBin *templates_bin, *place_bin;
  GtkListBox *recent;
  GtkPicture *preview;
  GtkWidget *error, *create_button, *open_button, *new_mod_button;
};

G_DEFINE_FINAL_TYPE(KilnWelcome, kiln_welcome, GTK_TYPE_BOX)

static void on_place_changed(KilnWelcome *self)
{
  g_autofree char *folder = kiln_project_place_dup_folder(self->place);
  gtk_widget_set_sensitive(self->create_button,
                           folder != NULL && kiln_choice_list_get(self->templates) != NULL);
  kiln_label_set_or_hide(self->error, NULL);
}

static void on_create(KilnWelcome *self)
{
  g_autofree char *folder = kiln_project_place_dup_folder(self->place);
  g_autoptr(GError) error = NULL;
  if (!gtk_widget_is_sensitive(self->create_button))
    return;
  if (kiln_create_from_template(folder, kiln_choice_list_get(self->templates), &error))
    g_signal_emit_by_name(self, "chosen", folder);
  else
    kiln_label_set_or_hide(self->error, error->message);
}

static void open_location(gpointer self, const char *location)
{
  g_signal_emit_by_name(self, "chosen", location);
}

static void on_open(KilnWelcome *self)
{
  kiln_dialog_choose_file(GTK_WIDGET(self),
                          &(KilnFileQuestion){_("Open a Project's Folder"), _("_Open"),
                                              GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                              kiln_project_place_get_parent_folder(self->place)},
                          open_location);
}

static void on_recent_activated(KilnWelcome *self, GtkListBoxRow *row)
{
  g_autofree char *location = g_strdup(g_object_get_data(G_OBJECT(row), "location"));
  open_location(self, location);
}

static void on_new_mod(KilnWelcome *self)
{
  kiln_new_mod_dialog_show(GTK_WIDGET(self), kiln_project_place_get_parent_folder(self->place),
                           open_location);
}

static void show_preview(KilnWelcome *self)
{
  g_autofree char *folder = kiln_installation_dup_template(kiln_choice_list_get(self->templates));
  g_autofree char *preview = g_build_filename(folder, KILN_SOURCES_FOLDER, "preview.png", NULL);
  gtk_picture_set_filename(self->preview, preview);
}

static void list_templates(KilnWelcome *self)
{
  g_autoptr(GPtrArray) names = kiln_installation_list_templates();
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *folder = kiln_installation_dup_template(names->pdata[i]);
    g_autoptr(KilnMod) mod = kiln_mod_open(folder, NULL);
    if (mod != NULL)
      kiln_choice_list_add(self->templates, _(mod->label),
                           _(kiln_json_get_string(mod->manifest, "description", "")), names->pdata[i]);
  }
}

static void list_recent(KilnWelcome *self)
{
  g_autoptr(GPtrArray) locations = kiln_recent_list();
  for (guint i = 0; i < locations->len; i++) {
    g_autofree char *name = g_filename_display_basename(locations->pdata[i]);
    g_autofree char *folder = kiln_dup_shown_filename(locations->pdata[i]);
    g_autofree char *title = g_markup_escape_text(name, -1), *shown = g_markup_escape_text(folder, -1);
    g_autofree char *widget_name = g_strdup_printf("recent-%u", i);
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", shown, "subtitle-lines",
                                     1, "activatable", TRUE, "name", widget_name, NULL);
    g_autofree char *journals = kiln_journal_dup_folder(locations->pdata[i]);
    if (kiln_recovery_is_waiting(journals))
      adw_action_row_add_suffix(row,
                                kiln_styled(gtk_label_new(_("Unsaved work")), "warning caption-heading"));
    adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("go-next-symbolic"));
    g_object_set_data_full(G_OBJECT(row), "location", g_strdup(locations->pdata[i]), g_free);
    gtk_list_box_append(self->recent, GTK_WIDGET(row));
  }
}

KilnWelcome *kiln_welcome_new(void)
{
  KilnWelcome *self = g_object_new(KILN_TYPE_WELCOME, NULL);
  g_autofree char *parent_folder = g_build_filename(g_get_home_dir(), "Kiln", NULL);
  self->place = kiln_project_place_new("project-name", parent_folder, _("My Game"));
  self->templates = kiln_choice_list_new();
  adw_bin_set_child(self->place_bin, GTK_WIDGET(self->place));
  adw_bin_set_child(self->templates_bin, self->templates);
  list_templates(self);
  show_preview(self);
  list_recent(self);
  on_place_changed(self);
  g_signal_connect_swapped(self->templates, "changed", G_CALLBACK(show_preview), self);
  g_signal_connect_swapped(self->place, "changed", G_CALLBACK(on_place_changed), self);
  g_signal_connect_swapped(self->place, "entered", G_CALLBACK(on_create), self);
  g_signal_connect_swapped(self->create_button, "clicked", G_CALLBACK(on_create), self);
  g_signal_connect_swapped(self->open_button, "clicked", G_CALLBACK(on_open), self);
  g_signal_connect_swapped(self->new_mod_button, "clicked", G_CALLBACK(on_new_mod), self);
  g_signal_connect_swapped(self->recent, "row-activated", G_CALLBACK(on_recent_activated), self);
  return self;
}

static void kiln_welcome_class_init(KilnWelcomeClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_signal_new("chosen", KILN_TYPE_WELCOME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
  gtk_widget_class_set_template_from_resource(widget_class, "/kiln/editor/ui/welcome.ui");
  gtk_widget_class_bind_template_child(widget_class, KilnWelcome, templates_bin);
  gtk_widget_class_bind_template_child(widget_class, KilnWelcome, recent);
  gtk_widget_class_bind_template_child(widget_class, KilnWelcome, preview);
  gtk_widget_class_bind_template_child(widget_class, KilnWelcome, place_bin);
  gtk_widget_class_bind_template_child(widget_class, KilnWelcome, error);
  gtk_widget_class_bind_template_child(widget_class, KilnWelcome, create_button);
  gtk_widget_class_bind_template_child(widget_class, KilnWelcome, open_button);
  gtk_widget_class_bind_template_child(widget_class, KilnWelcome, new_mod_button);
}

static void kiln_welcome_init(KilnWelcome *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
