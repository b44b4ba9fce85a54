#include "editor/ui/panes.h"

#include "editor/ui/list-pane.h"
#include "editor/ui/widgets.h"

/* Lives as long as its list. */
typedef struct {
  KilnSession *session;
  KilnListPane *list;
  guint64 shown_revision; /* Of whatever the list shows; 0 before the first time. */
} Pane;

static Pane *get_pane(KilnListPane *list)
{
  return g_object_get_data(G_OBJECT(list), "pane");
}

static Pane *pane_new(KilnSession *session, KilnListStyle style, void (*update)(KilnListPane *list),
                      void (*choose)(Pane *pane, KilnItem *item))
{
  Pane *pane = g_new(Pane, 1);
  *pane = (Pane){.session = session, .list = kiln_list_pane_new(style)};
  g_object_set_data_full(G_OBJECT(pane->list), "pane", pane, g_free);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), pane->list, G_CONNECT_SWAPPED);
  g_signal_connect(pane->list, "map", G_CALLBACK(update), NULL);
  g_signal_connect_swapped(pane->list, "chosen", G_CALLBACK(choose), pane);
  return pane;
}

static gboolean take_revision(Pane *pane, guint64 revision)
{
  gboolean is_new = pane->shown_revision != revision + 1;
  pane->shown_revision = revision + 1;
  return is_new;
}

static void add_step(GPtrArray *items, const KilnSessionState *state, guint position)
{
  const KilnHistory *history = state->project->history;
  gboolean is_saved = (int)position == state->saved_step;
  KilnItem *item =
      kiln_items_add(items, position > 0 ? kiln_history_get_name(history, position - 1) : _("Opened"),
                     is_saved ? _("Saved") : NULL, NULL, position);
  item->is_dimmed = position > kiln_history_get_position(history);
  if (position > 0)
    item->tooltip =
        g_strdup_printf("%s · %s", item->title, kiln_history_get_document(history, position - 1)->path);
}

/* A gesture changes the history's revision as it goes, but adds no step until it ends. */
static void update_history(KilnListPane *list)
{
  Pane *pane = get_pane(list);
  const KilnSessionState *state = kiln_session_get_state(pane->session);
  const KilnHistory *history = state->project->history;
  if (!gtk_widget_get_mapped(GTK_WIDGET(list)) || kiln_history_is_editing(history) ||
      !take_revision(pane, (guint64)(state->saved_step + 1) << 32 | kiln_history_get_revision(history)))
    return;

  g_autoptr(GPtrArray) items = kiln_items_new();
  for (guint position = 0; position <= kiln_history_count_steps(history); position++)
    add_step(items, state, position);
  kiln_list_pane_set_items(list, items, _("Find a step"));
  kiln_list_pane_select(list, kiln_history_get_position(history));
}

static void choose_step(Pane *pane, KilnItem *item)
{
  if (kiln_session_prepare_command(pane->session))
    kiln_session_go_to_step(pane->session, item->number);
}

GtkWidget *kiln_history_pane_new(KilnSession *session)
{
  return GTK_WIDGET(pane_new(session, (KilnListStyle){"history-search", "", .shows_selection = TRUE},
                             update_history, choose_step)
                        ->list);
}
