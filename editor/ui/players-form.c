#include "editor/ui/players-form.h"

#include "editor/tools/player-commands.h"
#include "editor/ui/command-actions.h"
#include "editor/ui/widgets.h"
#include "shared/base/number.h"
#include "shared/formats/players.h"

typedef struct {
  KilnPlayersForm *form;
  int number;
  const char *shown_name; /* Interned: what the entry holds unless the user has typed. */
  GtkWidget *card, *colour, *name, *team, *go, *clear;
} Card;

struct _KilnPlayersForm {
  GtkBox parent;
  KilnSession *session;
  Card cards[KILN_MAX_PLAYERS];
  GtkWidget *empty_note, *add, *remove;
  int count;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE(KilnPlayersForm, kiln_players_form, GTK_TYPE_BOX)

/* `key` may be NULL. */
static void run_for_player(const Card *card, const char *command, const char *key, const char *text)
{
  KilnNumberText number = kiln_number_format(card->number);
  if (!card->form->is_updating)
    kiln_session_run_command(card->form->session, command,
                             (const char *[]){"player", number.text, key, text, NULL}, NULL, NULL);
}

static void enter_name(Card *card)
{
  const char *typed = gtk_editable_get_text(GTK_EDITABLE(card->name));
  if (g_str_equal(typed, card->shown_name))
    return;
  card->shown_name = g_intern_string(typed);
  run_for_player(card, "set-player", "name", card->shown_name);
}

static void flush(KilnPlayersForm *self)
{
  for (int i = 0; i < self->count; i++)
    enter_name(&self->cards[i]);
}

static void on_name_left(GtkEventController *focus, KilnPlayersForm *self)
{
  if (gtk_widget_get_realized(GTK_WIDGET(self)))
    flush(self);
}

static void on_colour_set(Card *card)
{
  g_autoptr(GdkRGBA) colour = NULL;
  g_object_get(card->colour, "rgba", &colour, NULL);
  g_autofree char *text =
      g_strjoin(" ", kiln_number_format(colour->red).text, kiln_number_format(colour->green).text,
                kiln_number_format(colour->blue).text, NULL);
  run_for_player(card, "set-player", "colour", text);
}

static void on_team_chosen(Card *card)
{
  run_for_player(card, "set-player", "team",
                 kiln_number_format(gtk_drop_down_get_selected(GTK_DROP_DOWN(card->team))).text);
}

static void on_camera_button_clicked(GObject *button, Card *card)
{
  run_for_player(card, g_object_get_data(button, "command"), NULL, NULL);
}

static void on_count_button_clicked(GtkWidget *button, KilnPlayersForm *self)
{
  KilnNumberText count = kiln_number_format(self->count + (button == self->add ? 1 : -1));
  kiln_session_run_command(self->session, "set-player-count", (const char *[]){"count", count.text, NULL},
                           NULL, NULL);
}

static void show_player(Card *card, const KilnPlayer *player, vec3s colour)
{
  const char *name = player->name != NULL ? player->name : g_intern_static_string("");
  if (name != card->shown_name) {
    card->shown_name = name;
    gtk_editable_set_text(GTK_EDITABLE(card->name), name);
  }
  g_object_set(card->colour, "rgba", &(GdkRGBA){colour.r, colour.g, colour.b, 1}, NULL);
  gtk_drop_down_set_selected(GTK_DROP_DOWN(card->team), player->team);
  gtk_widget_set_sensitive(card->go, player->has_camera);
  gtk_widget_set_sensitive(card->clear, player->has_camera);
}

static void update(KilnPlayersForm *self)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  if (state->stage == NULL || state->is_loading_map || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;

  KilnPlayers players = kiln_map_read_players(kiln_stage_get_map(state->stage)->xml);
  const KilnEnvironment *environment = kiln_stage_get_environment(state->stage);
  self->count = players.count;
  self->is_updating = TRUE;
  for (int number = 1; number <= KILN_MAX_PLAYERS; number++) {
    show_player(&self->cards[number - 1], &players.each[number], environment->player_colours[number]);
    gtk_widget_set_visible(self->cards[number - 1].card, number <= players.count);
  }
  self->is_updating = FALSE;
  gtk_widget_set_visible(self->empty_note, players.count == 0);
  gtk_widget_set_sensitive(self->add, players.count < KILN_MAX_PLAYERS);
  gtk_widget_set_sensitive(self->remove, players.count > 0);
}

/* Names the control "KEY-NUMBER", and for those who cannot see it, after the player. */
static void add_control(const Card *card, GtkWidget *row, GtkWidget *control, const char *key,
                        const char *label)
{
  g_autofree char *name = g_strdup_printf("%s-%d", key, card->number);
  g_autofree char *spoken = g_strdup_printf(_("Player %d: %s"), card->number, label);
  g_object_set(control, "name", name, "tooltip-text", label, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  gtk_box_append(GTK_BOX(row), control);
}

static GtkWidget *new_team_list(void)
{
  GtkStringList *teams = gtk_string_list_new((const char *[]){_("No team"), NULL});
  for (int team = 1; team <= KILN_MAX_PLAYERS; team++)
    gtk_string_list_take(teams, g_strdup_printf(_("Team %d"), team));
  return gtk_drop_down_new(G_LIST_MODEL(teams), NULL);
}

static GtkWidget *new_identity_row(Card *card)
{
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
  card->colour =
      kiln_styled(g_object_new(GTK_TYPE_COLOR_BUTTON, "title", _("Player's Colour"), "modal", TRUE, NULL),
                  "player-colour");
  card->name = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Name"), "hexpand", TRUE, "width-chars", 5,
                            "enable-undo", FALSE, NULL);
  card->team = new_team_list();
  add_control(card, row, card->colour, "player-colour", _("Colour"));
  add_control(card, row, card->name, "player-name", _("Name"));
  add_control(card, row, card->team, "player-team", _("Team, whose players are allies"));

  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_object(focus, "leave", G_CALLBACK(on_name_left), card->form, 0);
  gtk_widget_add_controller(card->name, focus);
  g_signal_connect_swapped(card->name, "activate", G_CALLBACK(enter_name), card);
  g_signal_connect_swapped(card->colour, "color-set", G_CALLBACK(on_colour_set), card);
  g_signal_connect_swapped(card->team, "notify::selected", G_CALLBACK(on_team_chosen), card);
  return row;
}

static GtkWidget *add_camera_button(Card *card, GtkWidget *row, const char *command, const char *text,
                                    const char *help)
{
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", text, "focus-on-click", FALSE, NULL);
  g_object_set_data(G_OBJECT(button), "command", (gpointer)command);
  g_signal_connect(button, "clicked", G_CALLBACK(on_camera_button_clicked), card);
  add_control(card, row, button, command, help);
  return button;
}

static GtkWidget *new_camera_row(Card *card)
{
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4), *label = kiln_label_new(_("Start camera"), "");
  GtkWidget *buttons = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "linked camera-buttons");
  add_camera_button(card, buttons, "set-start-camera", C_("verb", "Set"), _("Start with this view"));
  card->go =
      add_camera_button(card, buttons, "go-to-start-camera", _("Show"), _("Show the start camera's view"));
  card->clear = add_camera_button(card, buttons, "clear-start-camera", _("Clear"),
                                  _("Start with the map's own camera"));
  gtk_widget_set_hexpand(label, TRUE);
  gtk_box_append(GTK_BOX(row), label);
  gtk_box_append(GTK_BOX(row), buttons);
  return row;
}

static void add_card(KilnPlayersForm *self, int number)
{
  g_autofree char *heading = kiln_player_dup_name(NULL, number);
  Card *card = &self->cards[number - 1];
  *card = (Card){self, number, g_intern_static_string(""), kiln_card_new(heading)};
  g_object_set(card->card, "spacing", 4, "visible", FALSE, NULL);
  gtk_box_append(GTK_BOX(card->card), new_identity_row(card));
  gtk_box_append(GTK_BOX(card->card), new_camera_row(card));
  gtk_box_append(GTK_BOX(self), card->card);
}

static GtkWidget *add_count_button(KilnPlayersForm *self, GtkWidget *row, const char *name, const char *label)
{
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "label", label, "name", name, "focus-on-click", FALSE, NULL);
  g_signal_connect(button, "clicked", G_CALLBACK(on_count_button_clicked), self);
  gtk_box_append(GTK_BOX(row), button);
  return button;
}

GtkWidget *kiln_players_form_new(KilnSession *session)
{
  KilnPlayersForm *self =
      g_object_new(KILN_TYPE_PLAYERS_FORM, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  self->session = session;
  GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 4, "homogeneous", TRUE, NULL);
  self->add = add_count_button(self, row, "add-player", _("Add Player"));
  self->remove = add_count_button(self, row, "remove-player", _("Remove Last"));
  gtk_box_append(GTK_BOX(self), row);
  self->empty_note = kiln_paragraph_new(
      _("This map lists no players. Add them to give them names, colours, teams and start cameras."),
      "dim-label empty-text");
  gtk_label_set_max_width_chars(GTK_LABEL(self->empty_note), 1);
  gtk_box_append(GTK_BOX(self), self->empty_note);
  for (int number = 1; number <= KILN_MAX_PLAYERS; number++)
    add_card(self, number);

  g_signal_connect_object(session, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "flush", G_CALLBACK(flush), self, G_CONNECT_SWAPPED);
  g_signal_connect(self, "map", G_CALLBACK(update), NULL);
  return kiln_styled(GTK_WIDGET(self), "form");
}

static void kiln_players_form_class_init(KilnPlayersFormClass *class)
{
}

static void kiln_players_form_init(KilnPlayersForm *self)
{
}
