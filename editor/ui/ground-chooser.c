#include "editor/ui/ground-chooser.h"

#include "editor/tools/scatter.h"
#include "editor/ui/widgets.h"

enum {
  MOST_HEIGHT = 320
};

/* Lives as long as its box. */
typedef struct {
  KilnSession *session;
  const KilnOption *option;
  const char *nothing;
  GtkWidget *summary, *ticks;
} Chooser;

static void on_toggled(GtkCheckButton *tick, Chooser *chooser)
{
  kiln_scatter_list_ground(kiln_session_get_state(chooser->session)->toolbox, chooser->option,
                           gtk_check_button_get_label(tick), gtk_check_button_get_active(tick));
  kiln_session_touch(chooser->session);
}

static void add_tick(Chooser *chooser, const char *type, gboolean is_listed)
{
  g_autofree char *name = g_strconcat("ground-", type, NULL);
  GtkWidget *tick =
      g_object_new(GTK_TYPE_CHECK_BUTTON, "name", name, "label", type, "active", is_listed, NULL);
  g_signal_connect(tick, "toggled", G_CALLBACK(on_toggled), chooser);
  gtk_box_append(GTK_BOX(chooser->ticks), tick);
}

/* What is listed comes first, and need not be on the map yet. */
static void list_ticks(GtkMenuButton *button, gpointer data)
{
  Chooser *chooser = data;
  const KilnSessionState *state = kiln_session_get_state(chooser->session);
  const GArray *layers = kiln_stage_get_map(state->stage)->terrain->layers;
  g_auto(GStrv) listed = kiln_scatter_dup_grounds(state->toolbox, chooser->option);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  kiln_box_clear(chooser->ticks);
  for (char **type = listed; *type != NULL; type++)
    if (g_hash_table_add(seen, *type))
      add_tick(chooser, *type, TRUE);
  for (guint i = 0; i < layers->len; i++) {
    const char *type = g_array_index(layers, KilnLayer, i).type;
    if (g_hash_table_add(seen, (gpointer)type))
      add_tick(chooser, type, FALSE);
  }
}

static void update(GtkWidget *box)
{
  const Chooser *chooser = g_object_get_data(G_OBJECT(box), "chooser");
  KilnToolbox *toolbox = kiln_session_get_state(chooser->session)->toolbox;
  if (toolbox == NULL)
    return;
  const char *list = kiln_option_get_name(toolbox, chooser->option);
  gtk_label_set_text(GTK_LABEL(chooser->summary), list != NULL ? list : chooser->nothing);
  gtk_widget_set_visible(box, kiln_option_applies(toolbox, chooser->option));
}

GtkWidget *kiln_ground_chooser_new(KilnSession *session, const KilnOption *option, const char *nothing,
                                   GtkSizeGroup *labels)
{
  Chooser *chooser = g_new(Chooser, 1);
  *chooser = (Chooser){session, option, nothing, kiln_label_new("", "plain"),
                       gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)};
  gtk_widget_set_hexpand(chooser->summary, TRUE);
  GtkWidget *scroller = kiln_scroller_new(chooser->ticks, GTK_POLICY_NEVER);
  g_object_set(scroller, "propagate-natural-height", TRUE, "max-content-height", MOST_HEIGHT, NULL);

  g_autofree char *name = g_strconcat("option-", option->field.key, NULL);
  GtkWidget *button =
      g_object_new(GTK_TYPE_MENU_BUTTON, "name", name, "child", chooser->summary, "always-show-arrow", TRUE,
                   "hexpand", TRUE, "popover", g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL), NULL);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), list_ticks, chooser, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(option->field.label), -1);

  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", _(option->field.label), "xalign", 0.0, NULL);
  gtk_size_group_add_widget(labels, label);
  gtk_box_append(GTK_BOX(box), label);
  gtk_box_append(GTK_BOX(box), button);
  gtk_widget_set_tooltip_text(box, _(option->field.help));
  g_object_set_data_full(G_OBJECT(box), "chooser", chooser, g_free);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), box, G_CONNECT_SWAPPED);
  update(box);
  return box;
}
