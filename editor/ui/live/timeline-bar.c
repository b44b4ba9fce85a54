#include "editor/ui/live/timeline-bar.h"

#include "editor/ui/live/live-actions.h"
#include "editor/ui/live/live.h"
#include "editor/ui/quality-menu.h"
#include "editor/ui/shortcuts.h"
#include "editor/ui/widgets.h"

/* Lives as long as its bar. */
typedef struct {
  KilnSession *session;
  GtkRange *slider;
  GtkLabel *time;
  GtkMenuButton *speed;
} Bar;

static char *dup_time(guint64 tick, guint tick_rate)
{
  guint64 tenths = tick * 10 / tick_rate;
  return g_strdup_printf("%d:%02d.%d", (int)(tenths / 600), (int)(tenths / 10 % 60), (int)(tenths % 10));
}

static void show_time(GtkWidget *widget)
{
  const Bar *bar = g_object_get_data(G_OBJECT(widget), "bar");
  const KilnSessionState *state = kiln_session_get_state(bar->session);
  const KilnSimulatorStatus *status = &state->game_status;
  if (state->game == NULL)
    return;

  /* While a jump is under way, the handle stays where the user put it. */
  guint64 first = status->extent.first_tick;
  gtk_range_set_range(bar->slider, (double)first, (double)MAX(status->extent.last_tick, first + 1));
  if (status->is_running || status->is_at_rest)
    gtk_range_set_value(bar->slider, (double)status->tick);
  g_autofree char *now = dup_time(status->tick, state->tick_rate);
  g_autofree char *end = dup_time(status->extent.last_tick, state->tick_rate);
  g_autofree char *text = g_strdup_printf("%s / %s", now, end);
  if (!g_str_equal(gtk_label_get_text(bar->time), text))
    gtk_label_set_text(bar->time, text);
}

static void update(GtkWidget *widget)
{
  const Bar *bar = g_object_get_data(G_OBJECT(widget), "bar");
  const KilnSessionState *state = kiln_session_get_state(bar->session);
  gtk_widget_set_visible(widget, state->game != NULL);
  gtk_widget_set_sensitive(GTK_WIDGET(bar->slider), !state->is_at_breakpoint);
  g_autofree char *speed = kiln_speed_dup_label(kiln_live_get(bar->session)->speed);
  gtk_menu_button_set_label(bar->speed, speed);
  show_time(widget);
}

static gboolean on_slid(Bar *bar, GtkScrollType how, double tick)
{
  kiln_live_go_to(bar->session, (guint64)fmax(round(tick), 0));
  return GDK_EVENT_PROPAGATE;
}

static void add_button(GtkWidget *box, GType type, const char *name, const char *action, const char *icon,
                       const char *help)
{
  GtkWidget *button = g_object_new(type, "name", name, "icon-name", icon, "focus-on-click", FALSE, NULL);
  gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, help, -1);
  kiln_shortcuts_explain(button, help, action);
  gtk_box_append(GTK_BOX(box), kiln_styled(button, "flat"));
}

static GtkMenuButton *build_speed_button(void)
{
  g_autoptr(GMenu) menu = g_menu_new();
  for (const double *speed = kiln_speeds; *speed != 0; speed++) {
    g_autofree char *label = kiln_speed_dup_label(*speed);
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, "project.speed", "d", *speed);
    g_menu_append_item(menu, item);
  }
  return g_object_new(GTK_TYPE_MENU_BUTTON, "name", "speed", "menu-model", menu, "has-frame", FALSE,
                      "direction", GTK_ARROW_UP, "tooltip-text", _("Speed of the game"), "focus-on-click",
                      FALSE, NULL);
}

static GtkWidget *build_quality_button(KilnSession *session)
{
  const char *help = _("Picture quality");
  GtkWidget *button =
      g_object_new(GTK_TYPE_MENU_BUTTON, "name", "play-quality", "icon-name", "display-brightness-symbolic",
                   "popover", kiln_quality_menu_new(session), "has-frame", FALSE, "direction", GTK_ARROW_UP,
                   "tooltip-text", help, "focus-on-click", FALSE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, help, -1);
  return button;
}

GtkWidget *kiln_timeline_bar_new(KilnSession *session)
{
  GtkWidget *box =
      kiln_styled(g_object_new(GTK_TYPE_BOX, "spacing", 2, "visible", FALSE, NULL), "view-bar timeline");
  Bar *bar = g_new(Bar, 1);
  *bar = (Bar){session, GTK_RANGE(kiln_slider_new(0, 1, 1)),
               GTK_LABEL(kiln_styled(gtk_label_new(""), "numeric")), build_speed_button()};
  g_object_set(bar->slider, "name", "timeline", "hexpand", TRUE, "focus-on-click", FALSE, "tooltip-text",
               _("Drag back to any earlier tick. Changing something there drops what came after."), NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(bar->slider), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Timeline"),
                                 -1);
  g_signal_connect_swapped(bar->slider, "change-value", G_CALLBACK(on_slid), bar);

  add_button(box, GTK_TYPE_TOGGLE_BUTTON, "pick", "project.pick", "kiln-select-symbolic",
             _("Clicks pick an entity, instead of going to the game"));
  add_button(box, GTK_TYPE_BUTTON, "step-back", "project.step-back", "media-skip-backward-symbolic",
             _("Back one tick"));
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(bar->slider));
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(bar->time));
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(bar->speed));
  gtk_box_append(GTK_BOX(box), build_quality_button(session));
  g_object_set_data_full(G_OBJECT(box), "bar", bar, g_free);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), box, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "reported", G_CALLBACK(show_time), box, G_CONNECT_SWAPPED);
  return box;
}
