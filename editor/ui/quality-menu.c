#include "editor/ui/quality-menu.h"

#include "editor/project/preferences.h"
#include "editor/ui/widgets.h"

enum {
  N_COLUMNS = 3,
  N_PRESETS = KILN_QUALITY_HIGH + 1
};

typedef struct {
  KilnSession *session;
  GtkWidget *presets[N_PRESETS], *checks[KILN_N_EFFECTS], *summary;
  gboolean is_updating;
} Menu;

static Menu *get_menu(GtkWidget *popover)
{
  return g_object_get_data(G_OBJECT(popover), "menu");
}

static void update(GtkWidget *popover)
{
  Menu *menu = get_menu(popover);
  const KilnSessionState *state = kiln_session_get_state(menu->session);
  KilnEffects effects = kiln_effects_for_quality(state->quality) ^ state->switched_effects;
  int n_switched = 0;
  menu->is_updating = TRUE;
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(menu->presets[state->quality]), TRUE);
  for (int i = 0; i < KILN_N_EFFECTS; i++) {
    gboolean is_switched = ((state->switched_effects >> i) & 1) != 0;
    n_switched += is_switched;
    gtk_check_button_set_active(GTK_CHECK_BUTTON(menu->checks[i]), ((effects >> i) & 1) != 0);
    if (is_switched)
      gtk_widget_add_css_class(menu->checks[i], "accent");
    else
      gtk_widget_remove_css_class(menu->checks[i], "accent");
  }
  menu->is_updating = FALSE;

  g_autofree char *summary =
      g_strdup_printf(ngettext("with %d change", "with %d changes", n_switched), n_switched);
  gtk_label_set_text(GTK_LABEL(menu->summary), n_switched > 0 ? summary : "");
}

static void choose(KilnSession *session, KilnQuality quality, KilnEffects switched)
{
  KilnSessionState *state = kiln_session_get_state(session);
  state->quality = quality;
  state->switched_effects = switched;
  kiln_preferences_store_quality(quality, switched);
  kiln_session_touch(session);
}

void kiln_quality_switch_effect(KilnSession *session, KilnEffects effect)
{
  const KilnSessionState *state = kiln_session_get_state(session);
  choose(session, state->quality, state->switched_effects ^ effect);
}

static void on_preset_clicked(GtkWidget *button, Menu *menu)
{
  for (KilnQuality quality = KILN_QUALITY_LOW; quality <= KILN_QUALITY_HIGH; quality++)
    if (menu->presets[quality] == button)
      choose(menu->session, quality, 0);
}

static void on_check_toggled(GtkWidget *check, Menu *menu)
{
  for (int i = 0; i < KILN_N_EFFECTS && !menu->is_updating; i++)
    if (menu->checks[i] == check)
      kiln_quality_switch_effect(menu->session, (KilnEffects)1 << i);
}

static GtkWidget *new_header(Menu *menu)
{
  const char *labels[N_PRESETS] = {_("Low"), _("Medium"), _("High")};
  GtkWidget *presets = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "linked");
  for (int i = 0; i < N_PRESETS; i++) {
    g_autofree char *name = g_strconcat("quality-", kiln_quality_names[i], NULL);
    menu->presets[i] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", labels[i], "name", name, "group",
                                    i > 0 ? menu->presets[0] : NULL, NULL);
    g_signal_connect(menu->presets[i], "clicked", G_CALLBACK(on_preset_clicked), menu);
    gtk_box_append(GTK_BOX(presets), menu->presets[i]);
  }

  GtkWidget *header = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
  menu->summary = kiln_label_new("", "accent");
  gtk_widget_set_hexpand(menu->summary, TRUE);
  gtk_box_append(GTK_BOX(header), presets);
  gtk_box_append(GTK_BOX(header), menu->summary);
  gtk_box_append(GTK_BOX(header), g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Animate While Editing"),
                                               "name", "animate", "action-name", "project.animate", NULL));
  return header;
}

static GtkWidget *new_switches(Menu *menu)
{
  GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 14, "row-spacing", 10, NULL);
  GtkWidget *group = NULL;
  for (int i = 0, n_groups = 0; i < KILN_N_EFFECTS; i++) {
    const KilnEffectInfo *info = &kiln_effect_infos[i];
    if (i == 0 || !g_str_equal(info->group, kiln_effect_infos[i - 1].group)) {
      group = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
      gtk_box_append(GTK_BOX(group), kiln_label_new(_(info->group), "heading"));
      gtk_grid_attach(GTK_GRID(grid), group, n_groups % N_COLUMNS, n_groups / N_COLUMNS, 1, 1);
      n_groups++;
    }
    g_autofree char *name = g_strconcat("effect-", info->name, NULL);
    menu->checks[i] = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _(info->label), "name", name, NULL);
    g_signal_connect(menu->checks[i], "toggled", G_CALLBACK(on_check_toggled), menu);
    gtk_box_append(GTK_BOX(group), menu->checks[i]);
  }
  return grid;
}

GtkWidget *kiln_quality_menu_new(KilnSession *session)
{
  Menu *menu = g_new0(Menu, 1);
  menu->session = session;
  GtkWidget *content = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 12), "quality-menu");
  gtk_box_append(GTK_BOX(content), new_header(menu));
  gtk_box_append(GTK_BOX(content), new_switches(menu));

  /* It opens away from the view, so that what a switch does can be seen. */
  GtkWidget *popover =
      g_object_new(GTK_TYPE_POPOVER, "child", content, "halign", GTK_ALIGN_START, "has-arrow", FALSE, NULL);
  g_object_set_data_full(G_OBJECT(popover), "menu", menu, g_free);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), popover, G_CONNECT_SWAPPED);
  return popover;
}
