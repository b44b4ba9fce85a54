#include "editor/ui/world-pane.h"

#include "editor/document/environment-edit.h"
#include "editor/project/looks.h"
#include "editor/ui/command-actions.h"
#include "editor/ui/list-pane.h"
#include "editor/ui/players-form.h"
#include "editor/ui/quality-menu.h"
#include "editor/ui/setting-row.h"
#include "editor/ui/widgets.h"

enum {
  MOODS_IN_A_ROW = 3
};

struct _KilnWorldPane {
  AdwBin parent;
  KilnSession *session;
  KilnSettingRow *rows[KILN_N_SETTINGS];
  GtkWidget *looks, *foreign_note, *grading_note;
};

G_DEFINE_FINAL_TYPE(KilnWorldPane, kiln_world_pane, ADW_TYPE_BIN)

static gboolean has_effect(KilnSettingId id, const KilnEnvironment *environment)
{
  switch (id) {
  case KILN_SETTING_HOUR:
  case KILN_SETTING_DAY_MINUTES:
  case KILN_SETTING_MOON:
    return environment->day.has_clock;
  case KILN_SETTING_BRIGHTNESS:
  case KILN_SETTING_CONTRAST:
  case KILN_SETTING_SATURATION:
  case KILN_SETTING_BLOOM:
    return environment->grading.effect != KILN_POST_DEFAULT;
  default:
    return environment->has_water || !g_str_has_prefix(kiln_settings[id].element, "Water/WaterBody/");
  }
}

static void update(KilnWorldPane *self)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  gtk_widget_set_sensitive(GTK_WIDGET(self), state->stage != NULL && state->game == NULL);
  if (state->is_loading_map || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;

  KilnEnvironment environment =
      state->stage != NULL ? *kiln_stage_get_environment(state->stage) : kiln_environment_default();
  for (KilnSettingId id = 0; id < KILN_N_SETTINGS; id++) {
    kiln_setting_row_show(self->rows[id], &environment);
    gtk_widget_set_sensitive(GTK_WIDGET(self->rows[id]), has_effect(id, &environment));
  }
  gtk_widget_set_visible(self->foreign_note,
                         state->stage != NULL && !kiln_map_is_native(kiln_stage_get_map(state->stage)->xml));
  KilnEffects effects = kiln_effects_for_quality(state->quality) ^ state->switched_effects;
  gtk_widget_set_visible(self->grading_note, (effects & KILN_WITH(GRADING)) == 0);
}

static void apply_look(KilnWorldPane *self, const char *name)
{
  kiln_session_run_command(self->session, "apply-look", (const char *[]){"name", name, NULL}, NULL, NULL);
}

static void on_mood_clicked(GtkWidget *button, KilnWorldPane *self)
{
  const KilnMood *mood = g_object_get_data(G_OBJECT(button), "mood");
  apply_look(self, mood->name);
}

static void on_look_picked(KilnWorldPane *self, KilnItem *item)
{
  apply_look(self, item->key);
}

/* The project's looks, and then its other maps. */
static void list_looks(const KilnSessionState *state, GPtrArray *items)
{
  g_autoptr(GPtrArray) names = kiln_looks_list(state->project->vfs);
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *label = kiln_look_dup_label(names->pdata[i]);
    kiln_items_add(items, label, NULL, names->pdata[i], 0);
  }
  g_autoptr(GPtrArray) paths = kiln_vfs_list(state->project->vfs, "maps/", ".xml");
  for (guint i = 0; i < paths->len; i++) {
    if (!kiln_path_is_map(paths->pdata[i]) ||
        g_str_equal(paths->pdata[i], kiln_stage_get_map(state->stage)->path))
      continue;
    g_autofree char *label = kiln_look_dup_label(paths->pdata[i]);
    g_autofree char *title = g_strdup_printf(_("As in the map %s"), label);
    kiln_items_add(items, title, NULL, paths->pdata[i], 0);
  }
}

static void build_look_list(GtkMenuButton *button, gpointer data)
{
  KilnWorldPane *self = data;
  g_autoptr(GPtrArray) items = kiln_items_new();
  list_looks(kiln_session_get_state(self->session), items);
  KilnListPane *list = kiln_list_pane_new((KilnListStyle){"look-search", ""});
  kiln_list_pane_set_items(list, items, _("Search"));
  kiln_list_pane_drop_from(list, button, 240, 300);
  g_signal_connect_swapped(list, "chosen", G_CALLBACK(on_look_picked), self);
}

static GtkWidget *new_looks(KilnWorldPane *self)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4), *save = kiln_command_button_new("save-look");
  self->looks = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Looks"), "name", "looks", "hexpand", TRUE,
                             "tooltip-text",
                             _("Sets the light, the sky, the fog, the water's colour and the grading"), NULL);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->looks), build_look_list, self, NULL);
  gtk_button_set_has_frame(GTK_BUTTON(save), TRUE);
  gtk_box_append(GTK_BOX(box), self->looks);
  gtk_box_append(GTK_BOX(box), save);
  return box;
}

static GtkWidget *new_moods(KilnWorldPane *self)
{
  GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 4, "row-spacing", 4, "column-homogeneous",
                                 TRUE, "tooltip-text", _("Sets the hour, the weather and the wind"), NULL);
  for (int i = 0; kiln_moods[i].name != NULL; i++) {
    g_autofree char *name = g_strconcat("mood-", kiln_moods[i].name, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _(kiln_moods[i].label), "name", name,
                                     "focus-on-click", FALSE, NULL);
    gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), PANGO_ELLIPSIZE_END);
    g_object_set_data(G_OBJECT(button), "mood", (gpointer)&kiln_moods[i]);
    g_signal_connect(button, "clicked", G_CALLBACK(on_mood_clicked), self);
    gtk_grid_attach(GTK_GRID(grid), button, i % MOODS_IN_A_ROW, i / MOODS_IN_A_ROW, 1, 1);
  }
  return grid;
}

static GtkWidget *add_note(GtkWidget *box, const char *text)
{
  GtkWidget *note = kiln_paragraph_new(text, "caption dim-label");
  gtk_label_set_max_width_chars(GTK_LABEL(note), 30);
  gtk_box_append(GTK_BOX(box), note);
  return note;
}

static void switch_grading_on(KilnWorldPane *self)
{
  kiln_quality_switch_effect(self->session, KILN_WITH(GRADING));
}

static GtkWidget *add_grading_note(KilnWorldPane *self, GtkWidget *card)
{
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *note = add_note(row, _("Colour Grading is off in the view, so these do not show."));
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Turn On"), "name", "show-grading", "valign",
                                   GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
  g_object_set(note, "hexpand", TRUE, "max-width-chars", 1, NULL);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(switch_grading_on), self);
  gtk_box_append(GTK_BOX(row), button);
  gtk_box_append(GTK_BOX(card), row);
  return row;
}

static GtkWidget *new_surroundings(KilnWorldPane *self)
{
  GtkWidget *box = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), "form");
  gtk_box_append(GTK_BOX(box), new_moods(self));
  gtk_box_append(GTK_BOX(box), new_looks(self));
  self->foreign_note =
      add_note(box, _("Only Kiln reads the time of day, the weather, the wind's strength, the "
                      "exposure and the colour table. Leave them alone in a map for 0 A.D."));

  g_autoptr(GtkSizeGroup) labels = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
  GtkWidget *card = NULL;
  for (KilnSettingId id = 0; id < KILN_N_SETTINGS; id++) {
    if (id == 0 || !g_str_equal(kiln_settings[id].group, kiln_settings[id - 1].group)) {
      card = kiln_card_new(_(kiln_settings[id].group));
      gtk_box_append(GTK_BOX(box), card);
    }
    if (id == KILN_SETTING_EXPOSURE)
      self->grading_note = add_grading_note(self, card);
    self->rows[id] = kiln_setting_row_new(self->session, &kiln_settings[id], labels);
    gtk_box_append(GTK_BOX(card), GTK_WIDGET(self->rows[id]));
  }

  return kiln_scroller_new(box, GTK_POLICY_NEVER);
}

KilnWorldPane *kiln_world_pane_new(KilnSession *session)
{
  KilnWorldPane *self = g_object_new(KILN_TYPE_WORLD_PANE, "name", "world", "hexpand", FALSE, NULL);
  self->session = session;
  GtkWidget *pages = gtk_stack_new(), *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_stack_add_titled(GTK_STACK(pages), new_surroundings(self), NULL, _("Surroundings"));
  gtk_stack_add_titled(GTK_STACK(pages), kiln_scroller_new(kiln_players_form_new(session), GTK_POLICY_NEVER),
                       NULL, _("Players"));
  gtk_box_append(GTK_BOX(box), kiln_styled(g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", pages, "name",
                                                        "world-pages", NULL),
                                           "world-pages"));
  gtk_box_append(GTK_BOX(box), pages);
  adw_bin_set_child(ADW_BIN(self), box);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect(self, "map", G_CALLBACK(update), NULL);
  return self;
}

static void kiln_world_pane_class_init(KilnWorldPaneClass *class)
{
}

static void kiln_world_pane_init(KilnWorldPane *self)
{
}
