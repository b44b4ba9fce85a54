#include "editor/ui/mods/new-mod-dialog.h"

#include "editor/mods/games.h"
#include "editor/mods/starters.h"
#include "editor/project/installation.h"
#include "editor/project/recent.h"
#include "editor/ui/choice-list.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/project-place.h"
#include "editor/ui/widgets.h"
#include "shared/vfs/dependency.h"

enum {
  MAX_RECENT_GAMES = 2
};

/* Lives as long as its window. */
typedef struct {
  GtkWidget *owner;
  void (*created)(gpointer owner, const char *folder);
  GtkWidget *window, *content, *accept, *spinner, *error, *language;
  GtkWidget *games, *starters;
  KilnProjectPlace *place;
} Dialog;

static Dialog *get_dialog(gpointer window)
{
  return g_object_get_data(window, "dialog");
}

static void update(Dialog *self)
{
  g_autofree char *folder = kiln_project_place_dup_folder(self->place);
  gtk_widget_set_sensitive(self->accept, folder != NULL && kiln_choice_list_get(self->games) != NULL);
  gtk_widget_set_visible(self->language, g_strcmp0(kiln_choice_list_get(self->starters), "translation") == 0);
  kiln_label_set_or_hide(self->error, NULL);
}

static void add_game(Dialog *self, const KilnMod *game)
{
  g_autofree char *shown = kiln_dup_shown_filename(game->location);
  kiln_choice_list_add(self->games, game->label, shown, game->location);
}

static void add_chosen_game(gpointer window, const char *filename)
{
  Dialog *self = get_dialog(window);
  g_autoptr(GError) error = NULL;
  g_autofree char *location = kiln_game_locate(filename, &error);
  g_autoptr(KilnMod) game = location != NULL ? kiln_mod_open(location, &error) : NULL;
  if (game == NULL) {
    kiln_label_set_or_hide(self->error, error->message);
    return;
  }
  if (!kiln_choice_list_choose(self->games, game->location)) {
    add_game(self, game);
    kiln_choice_list_choose(self->games, game->location);
  }
}

static void ask_for_file(Dialog *self)
{
  kiln_dialog_choose_file(self->window,
                          &(KilnFileQuestion){_("Choose a Game’s Program or Archive"), _("_Select"),
                                              GTK_FILE_CHOOSER_ACTION_OPEN},
                          add_chosen_game);
}

static void ask_for_folder(Dialog *self)
{
  kiln_dialog_choose_file(self->window,
                          &(KilnFileQuestion){_("Choose the Folder of a Game or a Project"), _("_Select"),
                                              GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER},
                          add_chosen_game);
}

static void list_games(Dialog *self)
{
  g_autofree char *installed = kiln_installation_find_0ad();
  if (installed != NULL)
    kiln_choice_list_add(self->games, "0 A.D.", _("Installed on this computer"), KILN_0AD_NAME);

  g_autoptr(GPtrArray) recent = kiln_recent_list();
  for (guint i = 0, count = 0; i < recent->len && count < MAX_RECENT_GAMES; i++) {
    g_autoptr(KilnMod) game = kiln_mod_open(recent->pdata[i], NULL);
    if (game != NULL && game->settings != NULL && kiln_mod_get_game_name(game) == NULL) {
      add_game(self, game);
      count++;
    }
  }

  g_autoptr(GPtrArray) names = kiln_installation_list_templates();
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *folder = kiln_installation_dup_template(names->pdata[i]);
    g_autoptr(KilnMod) game = kiln_mod_open(folder, NULL);
    if (game != NULL)
      kiln_choice_list_add(self->games, _(game->label), _("A template that comes with Kiln"), folder);
  }
}

typedef struct {
  char *folder, *game, *language;
  const KilnStarter *starter;
} Order;

static void order_free(gpointer data)
{
  Order *order = data;
  g_free(order->folder);
  g_free(order->game);
  g_free(order->language);
  g_free(order);
}

static void create_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;
  GError *error = NULL;
  KilnModRecipe recipe = {order->game, order->starter, *order->language != '\0' ? order->language : NULL};
  if (kiln_mod_create(order->folder, &recipe, NULL, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void set_busy(Dialog *self, gboolean is_busy)
{
  gtk_widget_set_sensitive(adw_window_get_content(ADW_WINDOW(self->window)), !is_busy);
  gtk_spinner_set_spinning(GTK_SPINNER(self->spinner), is_busy);
}

/* The mod is being written, and would be left unopened. */
static gboolean refuse_closing_while_busy(Dialog *self)
{
  return gtk_spinner_get_spinning(GTK_SPINNER(self->spinner));
}

static void on_created(GObject *window, GAsyncResult *result, gpointer unused)
{
  Dialog *self = get_dialog(window);
  g_autoptr(GError) error = NULL;
  if (!gtk_widget_get_visible(self->window))
    return;
  set_busy(self, FALSE);
  if (!g_task_propagate_boolean(G_TASK(result), &error)) {
    kiln_label_set_or_hide(self->error, error->message);
    return;
  }
  gtk_window_destroy(GTK_WINDOW(window));
  self->created(self->owner, ((const Order *)g_task_get_task_data(G_TASK(result)))->folder);
}

static void create(Dialog *self)
{
  if (!gtk_widget_is_sensitive(self->accept))
    return;
  Order *order = g_new(Order, 1);
  *order = (Order){kiln_project_place_dup_folder(self->place), g_strdup(kiln_choice_list_get(self->games)),
                   g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->language)))),
                   kiln_starter_find(kiln_choice_list_get(self->starters))};
  gtk_window_set_focus(GTK_WINDOW(self->window), NULL);
  set_busy(self, TRUE);
  g_autoptr(GTask) task = g_task_new(self->window, NULL, on_created, NULL);
  g_task_set_task_data(task, order, order_free);
  g_task_run_in_thread(task, create_in_thread);
}

static GtkWidget *column_new(const char *heading, GtkWidget *list)
{
  GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
  gtk_box_append(GTK_BOX(column), kiln_label_new(heading, "heading"));
  gtk_box_append(GTK_BOX(column), list);
  return column;
}

static void add_browsing_button(Dialog *self, GtkWidget *row, const char *name, const char *label,
                                void (*ask)(Dialog *self))
{
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "name", name, "label", label, NULL);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(ask), self);
  gtk_box_append(GTK_BOX(row), button);
}

static GtkWidget *build_games(Dialog *self)
{
  self->games = kiln_choice_list_new();
  list_games(self);
  GtkWidget *column = column_new(_("Game"), self->games);
  GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, "homogeneous", TRUE, NULL);
  add_browsing_button(self, row, "game-folder", _("Game’s Folder…"), ask_for_folder);
  add_browsing_button(self, row, "game-file", _("Program or Archive…"), ask_for_file);
  gtk_box_append(GTK_BOX(column), row);
  gtk_box_append(GTK_BOX(column),
                 kiln_paragraph_new(_("The game stays as it is. The mod holds only your changes."),
                                    "caption dim-label"));
  return column;
}

static GtkWidget *build_starters(Dialog *self)
{
  self->starters = kiln_choice_list_new();
  for (const KilnStarter *starter = kiln_starters; starter->name != NULL; starter++)
    kiln_choice_list_add(self->starters, _(starter->label), _(starter->help), starter->name);
  kiln_choice_list_add(self->starters, _("Nothing"), _("An empty mod"), "empty");
  self->language = g_object_new(GTK_TYPE_ENTRY, "name", "mod-language", "placeholder-text",
                                _("Language, such as French or fr"), "tooltip-text",
                                _("Left empty, Kiln picks one that the game lacks"), NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->language), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Language"),
                                 -1);
  GtkWidget *column = column_new(_("Start With"), self->starters);
  gtk_box_append(GTK_BOX(column), self->language);
  return column;
}

static void build_content(Dialog *self, const char *parent_folder)
{
  GtkWidget *columns = g_object_new(GTK_TYPE_BOX, "spacing", 18, "homogeneous", TRUE, NULL);
  gtk_box_append(GTK_BOX(columns), build_games(self));
  gtk_box_append(GTK_BOX(columns), build_starters(self));

  self->place = kiln_project_place_new("mod-name", parent_folder, _("My Mod"));
  self->error = kiln_paragraph_new("", "error");
  self->spinner = g_object_new(GTK_TYPE_SPINNER, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                               "width-request", 40, "height-request", 40, "can-target", FALSE, NULL);

  GtkWidget *form = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 14), "new-mod");
  gtk_box_append(GTK_BOX(form), self->error);
  gtk_box_append(GTK_BOX(form), columns);
  gtk_box_append(GTK_BOX(form), GTK_WIDGET(self->place));
  GtkWidget *scroller = kiln_scroller_new(form, GTK_POLICY_NEVER);
  g_object_set(scroller, "propagate-natural-height", TRUE, NULL);
  self->content = g_object_new(GTK_TYPE_OVERLAY, "child", scroller, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(self->content), self->spinner);
}

void kiln_new_mod_dialog_show(GtkWidget *owner, const char *parent_folder,
                              void (*created)(gpointer owner, const char *folder))
{
  Dialog *self = g_new(Dialog, 1);
  *self = (Dialog){owner, created};
  build_content(self, parent_folder);
  self->window = kiln_dialog_new(owner, _("New Mod"), _("C_reate"), self->content, &self->accept);
  g_object_set_data_full(G_OBJECT(self->window), "dialog", self, g_free);
  gtk_window_set_default_size(GTK_WINDOW(self->window), 800, 590);
  update(self);

  g_signal_connect_swapped(self->games, "changed", G_CALLBACK(update), self);
  g_signal_connect_swapped(self->starters, "changed", G_CALLBACK(update), self);
  g_signal_connect_swapped(self->place, "changed", G_CALLBACK(update), self);
  g_signal_connect_swapped(self->place, "entered", G_CALLBACK(create), self);
  g_signal_connect_swapped(self->language, "activate", G_CALLBACK(create), self);
  g_signal_connect_swapped(self->accept, "clicked", G_CALLBACK(create), self);
  g_signal_connect_swapped(self->window, "close-request", G_CALLBACK(refuse_closing_while_busy), self);
  gtk_window_present(GTK_WINDOW(self->window));
}
