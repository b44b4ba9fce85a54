#include "editor/ui/code/search-pane.h"

#include "editor/code/search.h"
#include "editor/ui/layout.h"
#include "editor/ui/list-pane.h"
#include "editor/ui/widgets.h"

enum {
  MAX_LINES = 1000,
  LEAST_CHARACTERS = 2
};

/* One search, on a thread of its own. */
typedef struct {
  KilnSession *session;
  KilnVfs *vfs;
  char *text;
  gint is_cancelled;
  GArray *lines;
  KilnListPane *list; /* NULL once it is cancelled. */
} Search;

/* Lives as long as its list. */
typedef struct {
  KilnSession *session;
  GtkWidget *status;
  Search *search; /* The one in progress, or NULL. */
  char *text;     /* What was searched for last, and in which revision of the history. */
  guint revision;
} Pane;

static Pane *get_pane(KilnListPane *list)
{
  return g_object_get_data(G_OBJECT(list), "pane");
}

static void cancel(Pane *pane)
{
  if (pane->search == NULL)
    return;
  g_atomic_int_set(&pane->search->is_cancelled, TRUE);
  pane->search->list = NULL;
  pane->search = NULL;
}

static void pane_free(gpointer pane)
{
  cancel(pane);
  g_free(((Pane *)pane)->text);
  g_free(pane);
}

static void run_search(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Search *search = data;
  search->lines = kiln_search_files(search->vfs, search->text, MAX_LINES, &search->is_cancelled);
  g_task_return_boolean(task, TRUE);
}

static void show_lines(KilnListPane *list, const GArray *lines)
{
  g_autoptr(GPtrArray) items = kiln_items_new();
  for (guint i = 0; lines != NULL && i < lines->len; i++) {
    const KilnMatchingLine *line = &g_array_index(lines, KilnMatchingLine, i);
    g_autofree char *place = g_strdup_printf("%s:%d", line->origin.path, line->origin.line);
    kiln_items_add(items, line->text, place, line->origin.path, line->origin.line);
  }
  kiln_list_pane_set_items(list, items, _("Find text in every script and XML file"));
  g_autofree char *status = items->len == MAX_LINES
                                ? g_strdup_printf(_("The first %u lines"), items->len)
                                : g_strdup_printf(ngettext("%u line", "%u lines", items->len), items->len);
  kiln_label_set_or_hide(get_pane(list)->status, lines != NULL ? status : NULL);
}

static void finish_search(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Search *search = data;
  if (search->list != NULL) {
    get_pane(search->list)->search = NULL;
    show_lines(search->list, search->lines);
  }
  kiln_session_get_state(search->session)->n_pending--;
  g_array_unref(search->lines);
  g_free(search->text);
  kiln_vfs_unref(search->vfs);
  g_object_unref(search->session);
}

static void update(KilnListPane *list)
{
  Pane *pane = get_pane(list);
  KilnSessionState *state = kiln_session_get_state(pane->session);
  const char *text = gtk_editable_get_text(kiln_list_pane_get_search(list));
  guint revision = kiln_history_get_revision(state->project->history);
  if (!gtk_widget_get_mapped(GTK_WIDGET(list)) || state->is_loading_map ||
      kiln_history_is_editing(state->project->history) ||
      (g_strcmp0(text, pane->text) == 0 && revision == pane->revision))
    return;
  cancel(pane);
  g_free(pane->text);
  pane->text = g_strdup(text);
  pane->revision = revision;
  if (g_utf8_strlen(text, -1) < LEAST_CHARACTERS) {
    show_lines(list, NULL);
    return;
  }

  pane->search = g_new(Search, 1);
  *pane->search = (Search){g_object_ref(pane->session), kiln_project_snapshot(state->project), g_strdup(text),
                           .list = list};
  state->n_pending++;
  kiln_label_set_or_hide(pane->status, _("Searching…"));
  g_autoptr(GTask) task = g_task_new(NULL, NULL, finish_search, pane->search);
  g_task_set_task_data(task, pane->search, NULL);
  g_task_run_in_thread(task, run_search);
}

static void on_chosen(KilnListPane *list, KilnItem *item)
{
  kiln_session_open(get_pane(list)->session, item->key, (int)item->number);
}

GtkWidget *kiln_search_pane_new(KilnSession *session)
{
  KilnListPane *list = kiln_list_pane_new((KilnListStyle){
      "text-search", _("Lines that hold the text show here. Case counts once you type a capital.")});
  Pane *pane = g_new(Pane, 1);
  *pane = (Pane){session, kiln_label_new("", "dim-label numeric")};
  g_object_set_data_full(G_OBJECT(list), "pane", pane, pane_free);
  g_object_set_data(G_OBJECT(list), KILN_FIRST_FOCUS, kiln_list_pane_get_search(list));
  kiln_list_pane_add_control(list, pane->status);
  g_signal_connect(list, "chosen", G_CALLBACK(on_chosen), NULL);
  g_signal_connect(list, "map", G_CALLBACK(update), NULL);
  g_signal_connect_object(kiln_list_pane_get_search(list), "search-changed", G_CALLBACK(update), list,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), list, G_CONNECT_SWAPPED);
  return GTK_WIDGET(list);
}
