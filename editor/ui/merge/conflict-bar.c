#include "editor/ui/merge/conflict-bar.h"

#include "editor/merge/conflicts.h"
#include "editor/ui/merge/conflict-window.h"
#include "editor/ui/widgets.h"

/* Lives as long as its bar. */
typedef struct {
  KilnSession *session;
  GtkWidget *bar, *text;
  GtkWidget *window; /* A weak pointer. */
  GPtrArray
      *paths; /* Interned, of the files that have had conflicts. They stay, since undo can bring one back. */
  GHashTable *stored; /* Those that had some on the disk when last it was looked at. */
  gboolean is_searching, must_search;
  guint counted_revision; /* Of the history. */
  gboolean is_counted;
} Bar;

static void bar_free(gpointer data)
{
  Bar *self = data;
  if (self->window != NULL)
    gtk_window_destroy(GTK_WINDOW(self->window));
  g_clear_weak_pointer(&self->window);
  g_ptr_array_unref(self->paths);
  g_hash_table_unref(self->stored);
  g_free(self);
}

static Bar *get_bar(gpointer widget)
{
  return g_object_get_data(widget, "conflicts");
}

static gboolean has_conflicts(const Bar *self, const char *path)
{
  KilnDocument *document = kiln_project_find_document(kiln_session_get_state(self->session)->project, path);
  if (document == NULL)
    return g_hash_table_contains(self->stored, path);
  return kiln_document_get_xml(document, NULL) != NULL && kiln_conflicts_count(document) > 0;
}

static void show_count(Bar *self)
{
  const char *first = NULL;
  guint n_files = 0;
  for (guint i = self->paths->len; i > 0; i--) {
    if (has_conflicts(self, self->paths->pdata[i - 1])) {
      first = self->paths->pdata[i - 1];
      n_files++;
    }
  }
  gtk_widget_set_visible(self->bar, n_files > 0);
  if (n_files == 0)
    return;
  g_autofree char *text = n_files == 1
                              ? g_strdup_printf(_("A merge has left conflicts in %s."), first)
                              : g_strdup_printf(_("A merge has left conflicts in %u files."), n_files);
  gtk_label_set_text(GTK_LABEL(self->text), text);
}

static void search_in_thread(GTask *task, gpointer source, gpointer vfs, GCancellable *cancellable)
{
  g_task_return_pointer(task, kiln_conflicts_list_files(vfs, ""), (GDestroyNotify)g_ptr_array_unref);
}

static void on_searched(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(KilnSession) session = KILN_SESSION(g_object_steal_data(G_OBJECT(result), "session"));
  g_autoptr(GtkWidget) bar = data;
  g_autoptr(GPtrArray) found = g_task_propagate_pointer(G_TASK(result), NULL);
  Bar *self = get_bar(bar);
  g_hash_table_remove_all(self->stored);
  for (guint i = 0; i < found->len; i++) {
    g_hash_table_add(self->stored, found->pdata[i]);
    if (!g_ptr_array_find(self->paths, found->pdata[i], NULL))
      g_ptr_array_add(self->paths, found->pdata[i]);
  }
  self->is_searching = self->is_counted = FALSE;
  kiln_session_get_state(session)->n_pending--;
  kiln_session_touch(session);
}

static void start_search(Bar *self)
{
  KilnSessionState *state = kiln_session_get_state(self->session);
  self->is_searching = TRUE;
  self->must_search = FALSE;
  state->n_pending++;
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_searched, g_object_ref(self->bar));
  g_object_set_data(G_OBJECT(task), "session", g_object_ref(self->session));
  g_task_set_task_data(task, kiln_vfs_snapshot(state->project->vfs), (GDestroyNotify)kiln_vfs_unref);
  g_task_run_in_thread(task, search_in_thread);
}

static void update(GtkWidget *bar)
{
  Bar *self = get_bar(bar);
  const KilnSessionState *state = kiln_session_get_state(self->session);
  guint revision = kiln_history_get_revision(state->project->history) + state->stage_serial;
  if (state->is_loading_map || kiln_history_is_editing(state->project->history))
    return;
  if (self->must_search && !self->is_searching)
    start_search(self);
  if (self->is_counted && self->counted_revision == revision)
    return;
  self->is_counted = TRUE;
  self->counted_revision = revision;
  show_count(self);
  if (self->window != NULL)
    kiln_conflict_window_refresh(self->window, self->paths);
}

static void on_files_changed(GtkWidget *bar)
{
  get_bar(bar)->must_search = TRUE;
}

static void on_settle_clicked(Bar *self)
{
  if (kiln_session_refuse_if_busy(self->session) || !kiln_session_prepare_command(self->session))
    return;
  if (self->window == NULL)
    g_set_weak_pointer(&self->window, kiln_conflict_window_new(self->bar, self->session));
  kiln_conflict_window_refresh(self->window, self->paths);
  gtk_window_present(GTK_WINDOW(self->window));
}

GtkWidget *kiln_conflict_bar_new(KilnSession *session)
{
  Bar *self = g_new(Bar, 1);
  *self = (Bar){
      session,
      kiln_styled(g_object_new(GTK_TYPE_BOX, "spacing", 6, "visible", FALSE, NULL), "outside-bar dense"),
      kiln_paragraph_new("", ""),
      .paths = g_ptr_array_new(),
      .stored = g_hash_table_new(NULL, NULL),
      .must_search = TRUE};
  GtkWidget *settle = g_object_new(GTK_TYPE_BUTTON, "name", "settle-conflicts", "label", _("Settle…"),
                                   "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_set_hexpand(self->text, TRUE);
  gtk_box_append(GTK_BOX(self->bar), self->text);
  gtk_box_append(GTK_BOX(self->bar), settle);
  g_object_set_data_full(G_OBJECT(self->bar), "conflicts", self, bar_free);
  g_signal_connect_swapped(settle, "clicked", G_CALLBACK(on_settle_clicked), self);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), self->bar, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "changed-outside", G_CALLBACK(on_files_changed), self->bar,
                          G_CONNECT_SWAPPED);
  return self->bar;
}
