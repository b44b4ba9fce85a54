#include "editor/ui/welcome.h"

#include "editor/project/create.h"
#include "editor/project/installation.h"
#include "editor/project/recent.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/widgets.h"
#include "shared/vfs/mod.h"

struct _KilnWelcome {
  GtkBox parent;
  char *parent_folder;
  GtkCheckButton *first_choice, *chosen; /* Each choice holds a "template" or a "game". */

  GtkListBox *starts, *recent;
  GtkPicture *preview;
  GtkEditable *name;
  AdwActionRow *location;
  GtkWidget *error, *create_button, *open_button, *other_game;
};

G_DEFINE_FINAL_TYPE(KilnWelcome, kiln_welcome, GTK_TYPE_BOX)

/* Markup, with the home folder as "~". */
static char *dup_shown_folder(const char *filename)
{
  g_autofree char *home = g_strconcat(g_get_home_dir(), "/", NULL);
  g_autofree char *shortened = g_str_has_prefix(filename, home)
                                   ? g_strconcat("~/", filename + strlen(home), NULL)
                                   : g_strdup(filename);
  g_autofree char *shown = g_filename_display_name(shortened);
  return g_markup_escape_text(shown, -1);
}

static char *dup_project_folder(KilnWelcome *self)
{
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
  return g_build_filename(self->parent_folder, g_strdelimit(name, "/\\", '-'), NULL);
}

static void update_location(KilnWelcome *self)
{
  g_autofree char *folder = dup_project_folder(self), *shown = dup_shown_folder(folder);
  adw_action_row_set_subtitle(self->location, shown);
  gtk_widget_set_sensitive(self->create_button, !g_str_equal(folder, self->parent_folder));
  kiln_label_set_or_hide(self->error, NULL);
}

static void set_parent_folder(gpointer owner, const char *folder)
{
  KilnWelcome *self = owner;
  g_free(self->parent_folder);
  self->parent_folder = g_strdup(folder);
  update_location(self);
}

static void on_location_activated(KilnWelcome *self)
{
  kiln_dialog_choose_file(GTK_WIDGET(self),
                          &(KilnFileQuestion){_("Where to Keep the Project"), _("_Select"),
                                              GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, self->parent_folder},
                          set_parent_folder);
}

static void on_create(KilnWelcome *self)
{
  g_autofree char *folder = dup_project_folder(self);
  g_autoptr(GError) error = NULL;
  const char *template_name = g_object_get_data(G_OBJECT(self->chosen), "template"),
             *game = g_object_get_data(G_OBJECT(self->chosen), "game");
  if (!gtk_widget_is_sensitive(self->create_button))
    return;

  if (template_name != NULL ? kiln_create_from_template(folder, template_name, &error)
                            : kiln_create_mod_of(folder, game, &error))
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
                                              GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, self->parent_folder},
                          open_location);
}

static void on_recent_activated(KilnWelcome *self, GtkListBoxRow *row)
{
  g_autofree char *location = g_strdup(g_object_get_data(G_OBJECT(row), "location"));
  open_location(self, location);
}

static void on_choice_toggled(KilnWelcome *self, GtkCheckButton *choice)
{
  if (gtk_check_button_get_active(choice))
    self->chosen = choice;
}

static AdwActionRow *add_choice(KilnWelcome *self, const char *title, const char *subtitle, const char *kind,
                                const char *value)
{
  GtkCheckButton *choice =
      g_object_new(GTK_TYPE_CHECK_BUTTON, "group", self->first_choice, "valign", GTK_ALIGN_CENTER, NULL);
  g_object_set_data_full(G_OBJECT(choice), kind, g_strdup(value), g_free);
  g_signal_connect_swapped(choice, "toggled", G_CALLBACK(on_choice_toggled), self);
  if (self->first_choice == NULL) {
    self->first_choice = choice;
    gtk_check_button_set_active(choice, TRUE);
  }

  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                   "activatable-widget", choice, "name", value, NULL);
  adw_action_row_add_prefix(row, GTK_WIDGET(choice));
  gtk_list_box_append(self->starts, GTK_WIDGET(row));
  return row;
}

/* The game is named by its archive or by its mod.json, since one dialog cannot offer files and folders. */
static void add_game_choice(gpointer owner, const char *filename)
{
  KilnWelcome *self = owner;
  g_autofree char *game =
      g_str_has_suffix(filename, "/mod.json") ? g_path_get_dirname(filename) : g_strdup(filename);
  g_autofree char *name = g_filename_display_basename(game), *shown = dup_shown_folder(game);
  g_autofree char *title = g_markup_printf_escaped(_("Mod of %s"), name);
  gtk_widget_activate(adw_action_row_get_activatable_widget(add_choice(self, title, shown, "game", game)));
}

static void on_other_game(KilnWelcome *self)
{
  static const char *const suffixes[] = {"kiln", "zip", "pyromod", "json", NULL};
  kiln_dialog_choose_file(GTK_WIDGET(self),
                          &(KilnFileQuestion){_("Choose a Game's Archive or Its mod.json"), _("_Select"),
                                              GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL, _("Games and mods"),
                                              suffixes},
                          add_game_choice);
}

static void list_starts(KilnWelcome *self)
{
  g_autoptr(GPtrArray) names = kiln_installation_list_templates();
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *folder = kiln_installation_dup_template(names->pdata[i]);
    g_autofree char *preview = g_build_filename(folder, KILN_SOURCES_FOLDER, "preview.png", NULL);
    g_autoptr(KilnMod) mod = kiln_mod_open(folder, NULL);
    if (mod != NULL)
      add_choice(self, mod->label, kiln_json_get_string(mod->manifest, "description", ""), "template",
                 names->pdata[i]);
    if (i == 0)
      gtk_picture_set_filename(self->preview, preview);
  }

  g_autofree char *installed_game = kiln_installation_find_0ad();
  if (installed_game != NULL)
    add_choice(self, _("Mod of 0 A.D."),
               _("Uses the installed game where it lies, and keeps only your changes."), "game",
               installed_game);
}

static void list_recent(KilnWelcome *self)
{
  g_autoptr(GPtrArray) locations = kiln_recent_list();
  for (guint i = 0; i < locations->len; i++) {
    g_autofree char *name = g_filename_display_basename(locations->pdata[i]);
    g_autofree char *title = g_markup_escape_text(name, -1), *shown = dup_shown_folder(locations->pdata[i]);
    g_autofree char *widget_name = g_strdup_printf("recent-%u", i);
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", shown, "subtitle-lines",
                                     1, "activatable", TRUE, "name", widget_name, NULL);
    adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("go-next-symbolic"));
    g_object_set_data_full(G_OBJECT(row), "location", g_strdup(locations->pdata[i]), g_free);
    gtk_list_box_append(self->recent, GTK_WIDGET(row));
  }
}

static void suggest_name(KilnWelcome *self)
{
  for (int number = 1;; number++) {
    g_autofree char *name = number == 1 ? g_strdup(_("My Game")) : g_strdup_printf(_("My Game %d"), number);
    gtk_editable_set_text(self->name, name);
    g_autofree char *folder = dup_project_folder(self);
    if (!g_file_test(folder, G_FILE_TEST_EXISTS))
      return;
  }
}

KilnWelcome *kiln_welcome_new(void)
{
  KilnWelcome *self = g_object_new(KILN_TYPE_WELCOME, NULL);
  self->parent_folder = g_build_filename(g_get_home_dir(), "Kiln", NULL);
  list_starts(self);
  list_recent(self);
  g_signal_connect_swapped(self->name, "changed", G_CALLBACK(update_location), self);
  g_signal_connect_swapped(self->name, "entry-activated", G_CALLBACK(on_create), self);
  g_signal_connect_swapped(self->create_button, "clicked", G_CALLBACK(on_create), self);
  g_signal_connect_swapped(self->open_button, "clicked", G_CALLBACK(on_open), self);
  g_signal_connect_swapped(self->other_game, "clicked", G_CALLBACK(on_other_game), self);
  g_signal_connect_swapped(self->location, "activated", G_CALLBACK(on_location_activated), self);
  g_signal_connect_swapped(self->recent, "row-activated", G_CALLBACK(on_recent_activated), self);
  suggest_name(self);
  return self;
}

static void kiln_welcome_finalize(GObject *object)
{
  g_free(KILN_WELCOME(object)->parent_folder);
  G_OBJECT_CLASS(kiln_welcome_parent_class)->finalize(object);
}

static void kiln_welcome_class_init(KilnWelcomeClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = kiln_welcome_finalize;
  g_signal_new("chosen", KILN_TYPE_WELCOME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
  gtk_widget_class_set_template_from_resource(widget_class, "/kiln/editor/ui/welcome.ui");
  gtk_widget_class_bind_template_child(widget_class, KilnWelcome, starts);
  gtk_widget_class_bind_template_child(widget_class, KilnWelcome, recent);
  gtk_widget_class_bind_template_child(widget_class, KilnWelcome, preview);
  gtk_widget_class_bind_template_child(widget_class, KilnWelcome, name);
  gtk_widget_class_bind_template_child(widget_class, KilnWelcome, location);
  gtk_widget_class_bind_template_child(widget_class, KilnWelcome, error);
  gtk_widget_class_bind_template_child(widget_class, KilnWelcome, create_button);
  gtk_widget_class_bind_template_child(widget_class, KilnWelcome, open_button);
  gtk_widget_class_bind_template_child(widget_class, KilnWelcome, other_game);
}

static void kiln_welcome_init(KilnWelcome *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
