#include "editor/ui/project-place.h"

#include "editor/ui/dialogs.h"
#include "editor/ui/widgets.h"

struct _KilnProjectPlace {
  AdwBin parent;
  char *parent_folder;
  GtkListBox *rows;
  GtkEditable *name;
  AdwActionRow *location;
};

G_DEFINE_FINAL_TYPE(KilnProjectPlace, kiln_project_place, ADW_TYPE_BIN)

char *kiln_dup_shown_filename(const char *filename)
{
  g_autofree char *home = g_strconcat(g_get_home_dir(), "/", NULL);
  g_autofree char *shortened = g_str_has_prefix(filename, home)
                                   ? g_strconcat("~/", filename + strlen(home), NULL)
                                   : g_strdup(filename);
  return g_filename_display_name(shortened);
}

char *kiln_project_place_dup_folder(KilnProjectPlace *self)
{
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
  return *name != '\0' ? g_build_filename(self->parent_folder, g_strdelimit(name, "/\\", '-'), NULL) : NULL;
}

const char *kiln_project_place_get_parent_folder(KilnProjectPlace *self)
{
  return self->parent_folder;
}

static void update(KilnProjectPlace *self)
{
  g_autofree char *folder = kiln_project_place_dup_folder(self);
  g_autofree char *shown = kiln_dup_shown_filename(folder != NULL ? folder : self->parent_folder);
  g_autofree char *markup = g_markup_escape_text(shown, -1);
  adw_action_row_set_subtitle(self->location, markup);
  g_signal_emit_by_name(self, "changed");
}

static void set_parent_folder(gpointer owner, const char *folder)
{
  KilnProjectPlace *self = owner;
  g_free(self->parent_folder);
  self->parent_folder = g_strdup(folder);
  update(self);
}

static void ask_for_folder(KilnProjectPlace *self)
{
  kiln_dialog_choose_file(GTK_WIDGET(self),
                          &(KilnFileQuestion){_("Where to Keep the Project"), _("_Select"),
                                              GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, self->parent_folder},
                          set_parent_folder);
}

static void on_entered(KilnProjectPlace *self)
{
  g_signal_emit_by_name(self, "entered");
}

static void suggest_name(KilnProjectPlace *self, const char *wanted)
{
  for (int number = 1;; number++) {
    g_autofree char *name = number == 1 ? g_strdup(wanted) : g_strdup_printf("%s %d", wanted, number);
    gtk_editable_set_text(self->name, name);
    g_autofree char *folder = kiln_project_place_dup_folder(self);
    if (!g_file_test(folder, G_FILE_TEST_EXISTS))
      return;
  }
}

KilnProjectPlace *kiln_project_place_new(const char *field_name, const char *parent_folder, const char *name)
{
  KilnProjectPlace *self = g_object_new(KILN_TYPE_PROJECT_PLACE, NULL);
  self->parent_folder = g_strdup(parent_folder);
  self->rows = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  self->name = g_object_new(ADW_TYPE_ENTRY_ROW, "name", field_name, "title", _("Name"), NULL);
  self->location =
      g_object_new(ADW_TYPE_ACTION_ROW, "title", _("Folder"), "activatable", TRUE, "subtitle-lines", 1, NULL);
  adw_action_row_add_suffix(self->location, gtk_image_new_from_icon_name("folder-open-symbolic"));
  gtk_list_box_append(self->rows, GTK_WIDGET(self->name));
  gtk_list_box_append(self->rows, GTK_WIDGET(self->location));
  adw_bin_set_child(ADW_BIN(self), kiln_styled(GTK_WIDGET(self->rows), "boxed-list"));

  g_signal_connect_swapped(self->name, "changed", G_CALLBACK(update), self);
  g_signal_connect_swapped(self->name, "entry-activated", G_CALLBACK(on_entered), self);
  g_signal_connect_swapped(self->location, "activated", G_CALLBACK(ask_for_folder), self);
  suggest_name(self, name);
  return self;
}

static void kiln_project_place_finalize(GObject *object)
{
  g_free(KILN_PROJECT_PLACE(object)->parent_folder);
  G_OBJECT_CLASS(kiln_project_place_parent_class)->finalize(object);
}

static void kiln_project_place_class_init(KilnProjectPlaceClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_project_place_finalize;
  g_signal_new("changed", KILN_TYPE_PROJECT_PLACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("entered", KILN_TYPE_PROJECT_PLACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void kiln_project_place_init(KilnProjectPlace *self)
{
}
