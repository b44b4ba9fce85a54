#include "editor/ui/live/profiler-pane.h"

#include "editor/ui/live/live.h"
#include "editor/ui/widgets.h"

enum {
  MILLISECONDS_TO_AVERAGE = 700
};

typedef enum {
  COLUMN_NAME,
  COLUMN_BAR,
  COLUMN_TIME,
  N_COLUMNS
} Column;

typedef struct {
  GtkWidget *total;
  GtkGrid *grid;
  int n_rows;
} Table;

/* Lives as long as its widget. */
typedef struct {
  KilnSession *session;
  Table tables[KILN_N_COST_KINDS];
  GtkWidget *memory;
  guint timer; /* While the pane is in sight. */
} Pane;

static char *dup_duration(double milliseconds)
{
  double microseconds = milliseconds * 1000;
  if (milliseconds >= 1)
    return g_strdup_printf(_("%.1f ms"), milliseconds);
  return g_strdup_printf(microseconds < 10 ? _("%.1f µs") : _("%.0f µs"), microseconds);
}

static void add_row(Table *table)
{
  GtkWidget *cells[N_COLUMNS] = {
      [COLUMN_NAME] = kiln_label_new("", ""),
      [COLUMN_BAR] = g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL),
      [COLUMN_TIME] =
          kiln_styled(g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 8, NULL), "numeric"),
  };
  g_object_set(cells[COLUMN_NAME], "width-request", 130, "max-width-chars", 1, NULL);
  for (Column column = 0; column < N_COLUMNS; column++)
    gtk_grid_attach(table->grid, cells[column], (int)column, table->n_rows, 1, 1);
  table->n_rows++;
}

static void show_row(const Table *table, int row, const KilnCost *cost, double total_milliseconds)
{
  g_autofree char *time = dup_duration(cost->milliseconds);
  gtk_label_set_text(GTK_LABEL(gtk_grid_get_child_at(table->grid, COLUMN_NAME, row)), _(cost->name));
  gtk_label_set_text(GTK_LABEL(gtk_grid_get_child_at(table->grid, COLUMN_TIME, row)), time);
  gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(gtk_grid_get_child_at(table->grid, COLUMN_BAR, row)),
                                total_milliseconds > 0 ? cost->milliseconds / total_milliseconds : 0);
}

static void show_table(Table *table, const KilnProfile *profile, KilnCostKind kind)
{
  g_autoptr(GArray) costs = kiln_profile_list(profile, kind);
  double total = 0;
  for (guint i = 0; i < costs->len; i++)
    total += g_array_index(costs, KilnCost, i).milliseconds;
  g_autofree char *sum = dup_duration(total);
  g_autofree char *text = g_strdup_printf(kind == KILN_COST_PASS ? _("%s a frame") : _("%s a tick"), sum);
  gtk_label_set_text(GTK_LABEL(table->total), text);

  while (table->n_rows < (int)costs->len)
    add_row(table);
  while (table->n_rows > (int)costs->len)
    gtk_grid_remove_row(table->grid, --table->n_rows);
  for (int row = 0; row < table->n_rows; row++)
    show_row(table, row, &g_array_index(costs, KilnCost, row), total);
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

static gboolean show_figures(gpointer data)
{
  Pane *pane = data;
  const KilnSimulatorStatus *status = &kiln_session_get_state(pane->session)->game_status;
  KilnLive *live = kiln_live_get(pane->session);
  take_profile(pane, live->profile, KILN_COST_LAYER, KILN_COST_COMPONENT);
  take_profile(pane, live->frame_profile, KILN_COST_PASS, KILN_COST_PASS);
  g_autofree char *size = g_format_size(status->extent.timeline_bytes);
  g_autofree char *memory =
      g_strdup_printf(_("The timeline holds %s. Measuring slows drawing a little."), size);
  gtk_label_set_text(GTK_LABEL(pane->memory), memory);
  return G_SOURCE_CONTINUE;
}

/* A step shows its figures at once. */
static void on_reported(GtkWidget *widget)
{
  Pane *pane = g_object_get_data(G_OBJECT(widget), "pane");
  if (pane->timer != 0 && kiln_session_get_state(pane->session)->game_status.is_at_rest)
    show_figures(pane);
}

static void follow_visibility(GtkWidget *widget)
{
  Pane *pane = g_object_get_data(G_OBJECT(widget), "pane");
  KilnInterest interest = kiln_live_get(pane->session)->interest;
  interest.profiles = gtk_widget_get_mapped(widget);
  kiln_live_set_interest(pane->session, interest);

  g_clear_handle_id(&pane->timer, g_source_remove);
  if (interest.profiles)
    pane->timer = g_timeout_add(MILLISECONDS_TO_AVERAGE, show_figures, pane);
}

static GtkWidget *build_table(Table *table, const char *heading)
{
  table->total = kiln_label_new(_("Not yet run"), "dim-label numeric");
  GtkWidget *card = kiln_card_new_with_buttons(heading, (GtkWidget *const[]){table->total, NULL});
  table->grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 3, NULL);
  gtk_box_append(GTK_BOX(card), GTK_WIDGET(table->grid));
  return card;
}

GtkWidget *kiln_profiler_pane_new(KilnSession *session)
{
  const char *const headings[KILN_N_COST_KINDS] = {_("By Layer"), _("By Component"), _("By Render Pass")};
  Pane *pane = g_new0(Pane, 1);
  pane->session = session;
  pane->memory = kiln_paragraph_new("", "caption dim-label");
  GtkWidget *column = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), "form profiler");
  /* The components go last, as theirs is the one list that grows with the game. */
  const KilnCostKind order[KILN_N_COST_KINDS] = {KILN_COST_LAYER, KILN_COST_PASS, KILN_COST_COMPONENT};
  for (gsize i = 0; i < G_N_ELEMENTS(order); i++)
    gtk_box_append(GTK_BOX(column), build_table(&pane->tables[order[i]], headings[order[i]]));
  gtk_box_append(GTK_BOX(column), pane->memory);

  GtkWidget *widget = kiln_scroller_new(column, GTK_POLICY_NEVER);
  g_object_set_data_full(G_OBJECT(widget), "pane", pane, g_free);
  g_signal_connect_object(session, "reported", G_CALLBACK(on_reported), widget, G_CONNECT_SWAPPED);
  g_signal_connect_after(widget, "map", G_CALLBACK(follow_visibility), NULL);
  g_signal_connect_after(widget, "unmap", G_CALLBACK(follow_visibility), NULL);
  return widget;
}
