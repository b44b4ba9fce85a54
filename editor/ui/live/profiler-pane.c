#include "editor/ui/live/profiler-pane.h"

#include "editor/ui/live/live.h"
#include "editor/ui/widgets.h"

enum {
  MAX_ROWS = 10,
  MICROSECONDS_TO_AVERAGE = 700000
};

typedef struct {
  GtkWidget *total;
  GtkWidget *names[MAX_ROWS], *bars[MAX_ROWS], *times[MAX_ROWS];
} Table;

/* Lives as long as its widget. */
typedef struct {
  KilnSession *session;
  Table tables[KILN_N_COST_KINDS];
  GtkWidget *memory;
  gint64 next_time;
} Pane;

static char *dup_duration(double milliseconds)
{
  double microseconds = milliseconds * 1000;
  if (milliseconds >= 1)
    return g_strdup_printf(_("%.1f ms"), milliseconds);
  return g_strdup_printf(microseconds < 10 ? _("%.1f µs") : _("%.0f µs"), microseconds);
}

static void show_table(const Table *table, const KilnProfile *profile, KilnCostKind kind)
{
  g_autoptr(GArray) costs = kiln_profile_list(profile, kind);
  double total = 0;
  for (guint i = 0; i < costs->len; i++)
    total += g_array_index(costs, KilnCost, i).milliseconds;
  g_autofree char *sum = dup_duration(total);
  g_autofree char *text = g_strdup_printf(kind == KILN_COST_PASS ? _("%s a frame") : _("%s a tick"), sum);
  gtk_label_set_text(GTK_LABEL(table->total), text);

  for (guint i = 0; i < MAX_ROWS; i++) {
    gtk_widget_set_visible(table->names[i], i < costs->len);
    if (i >= costs->len)
      continue;
    const KilnCost *cost = &g_array_index(costs, KilnCost, i);
    g_autofree char *time = dup_duration(cost->milliseconds);
    gtk_label_set_text(GTK_LABEL(table->names[i]), _(cost->name));
    gtk_label_set_text(GTK_LABEL(table->times[i]), time);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(table->bars[i]),
                                  total > 0 ? cost->milliseconds / total : 0);
  }
}

/* Figures stay until there are newer ones, so those of a paused game can be read. */
static void take_profile(Pane *pane, KilnProfile *source, KilnCostKind first, KilnCostKind last)
{
  if (kiln_profile_count_rounds(source) == 0)
    return;
  g_autoptr(KilnProfile) profile = kiln_profile_new();
  kiln_profile_move(profile, source);
  for (KilnCostKind kind = first; kind <= last; kind++)
    show_table(&pane->tables[kind], profile, kind);
}

static void update(GtkWidget *widget)
{
  Pane *pane = g_object_get_data(G_OBJECT(widget), "pane");
  const KilnSimulatorStatus *status = &kiln_session_get_state(pane->session)->game_status;
  KilnLive *live = kiln_live_get(pane->session);
  if (!live->interest.profiles || (g_get_monotonic_time() < pane->next_time && !status->is_at_rest))
    return;
  pane->next_time = g_get_monotonic_time() + MICROSECONDS_TO_AVERAGE;
  take_profile(pane, live->profile, KILN_COST_LAYER, KILN_COST_COMPONENT);
  take_profile(pane, live->frame_profile, KILN_COST_PASS, KILN_COST_PASS);
  g_autofree char *size = g_format_size(status->extent.timeline_bytes);
  g_autofree char *memory =
      g_strdup_printf(_("The timeline holds %s. Measuring slows drawing a little."), size);
  gtk_label_set_text(GTK_LABEL(pane->memory), memory);
}

static void follow_visibility(GtkWidget *widget)
{
  const Pane *pane = g_object_get_data(G_OBJECT(widget), "pane");
  KilnInterest interest = kiln_live_get(pane->session)->interest;
  interest.profiles = gtk_widget_get_mapped(widget);
  kiln_live_set_interest(pane->session, interest);
}

static GtkWidget *build_table(Table *table, const char *heading)
{
  table->total = kiln_label_new(_("Not yet run"), "dim-label numeric");
  GtkWidget *card = kiln_card_new_with_buttons(heading, (GtkWidget *const[]){table->total, NULL});
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 3, NULL);
  for (int i = 0; i < MAX_ROWS; i++) {
    table->names[i] = kiln_label_new("", "");
    g_object_set(table->names[i], "width-request", 130, "max-width-chars", 1, "visible", FALSE, NULL);
    table->bars[i] = g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    table->times[i] =
        kiln_styled(g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 8, NULL), "numeric");
    g_object_bind_property(table->names[i], "visible", table->bars[i], "visible", G_BINDING_SYNC_CREATE);
    g_object_bind_property(table->names[i], "visible", table->times[i], "visible", G_BINDING_SYNC_CREATE);
    gtk_grid_attach(grid, table->names[i], 0, i, 1, 1);
    gtk_grid_attach(grid, table->bars[i], 1, i, 1, 1);
    gtk_grid_attach(grid, table->times[i], 2, i, 1, 1);
  }
  gtk_box_append(GTK_BOX(card), GTK_WIDGET(grid));
  return card;
}

GtkWidget *kiln_profiler_pane_new(KilnSession *session)
{
  const char *const headings[KILN_N_COST_KINDS] = {_("By Layer"), _("By Component"), _("By Render Pass")};
  Pane *pane = g_new0(Pane, 1);
  pane->session = session;
  pane->memory = kiln_paragraph_new("", "caption dim-label");
  GtkWidget *column = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), "form profiler");
  for (KilnCostKind kind = 0; kind < KILN_N_COST_KINDS; kind++)
    gtk_box_append(GTK_BOX(column), build_table(&pane->tables[kind], headings[kind]));
  gtk_box_append(GTK_BOX(column), pane->memory);

  GtkWidget *widget = kiln_scroller_new(column, GTK_POLICY_NEVER);
  g_object_set_data_full(G_OBJECT(widget), "pane", pane, g_free);
  g_signal_connect_object(session, "reported", G_CALLBACK(update), widget, G_CONNECT_SWAPPED);
  g_signal_connect_after(widget, "map", G_CALLBACK(follow_visibility), NULL);
  g_signal_connect_after(widget, "unmap", G_CALLBACK(follow_visibility), NULL);
  return widget;
}
