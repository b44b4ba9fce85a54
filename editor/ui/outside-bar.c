#include "editor/ui/outside-bar.h"

#include "editor/project/outside.h"
#include "editor/project/stored.h"
#include "editor/project/watch.h"
#include "editor/ui/widgets.h"

/* Lives as long as its bar. */
typedef struct {
  KilnSession *session;
  KilnWatcher *watcher;
  GtkWidget *bar, *question;
  char *unreadable;  /* Why the first of the conflicts, an unedited map, could not be read again; or NULL. */
  GQueue conflicts;  /* Interned paths that the user has yet to decide on. */
  GQueue stale_maps; /* Likewise of unedited ones, which wait while the editor is playing or busy. */
} Outside;

static void outside_free(gpointer data)
{
  Outside *outside = data;
  kiln_watcher_free(outside->watcher);
  g_queue_clear(&outside->conflicts);
  g_queue_clear(&outside->stale_maps);
  g_free(outside->unreadable);
  g_free(outside);
}

static KilnProject *get_project(const Outside *outside)
{
  return kiln_session_get_state(outside->session)->project;
}

static void add_once(gpointer path, gpointer queue)
{
  if (g_queue_find(queue, path) == NULL)
    g_queue_push_tail(queue, path);
}

/* The camera stays. A map that is not in front is read when it is next shown. */
static void reload_map(Outside *outside, const char *path)
{
  KilnSessionState *state = kiln_session_get_state(outside->session);
  g_autoptr(GError) error = NULL;
  g_queue_remove(&outside->conflicts, path);
  g_clear_pointer(&outside->unreadable, g_free);
  if (!kiln_project_can_read_map_again(state->project, path, &error)) {
    outside->unreadable = g_strdup(error->message);
    g_queue_push_head(&outside->conflicts, (gpointer)path);
    return;
  }
  gboolean is_current = state->map_path == path;
  if (!kiln_session_close_map(outside->session, path))
    return;
  state->saved_step = -1;
  kiln_project_forget_map(state->project, path);
  if (is_current)
    kiln_session_show_map(outside->session, path, 0);
  kiln_session_notice(outside->session, _("Reloaded %s, which another program changed"),
                      kiln_path_get_name(path));
}

static gboolean is_busy(const KilnSessionState *state)
{
  return state->job_label != NULL || state->n_typing > 0 || kiln_history_is_editing(state->project->history);
}

static gboolean has_unsaved_edits(const Outside *outside, const char *path)
{
  const KilnDocument *document = kiln_project_find_document(get_project(outside), path);
  return document != NULL && kiln_document_is_dirty(document);
}

static char *dup_question(const Outside *outside, const char *path)
{
  if (outside->unreadable != NULL)
    return g_strdup_printf(_("Another program has changed this map, and it cannot be read now. %s"),
                           outside->unreadable);
  if (kiln_path_is_map(path))
    return g_strdup_printf(_("Another program has changed %s. Reloading drops your edits of it."), path);
  return g_strdup_printf(_("Another program has changed %s. Reloading can be undone."), path);
}

static const char *take_conflict(Outside *outside)
{
  g_clear_pointer(&outside->unreadable, g_free);
  return g_queue_pop_head(&outside->conflicts);
}

static void update(GtkWidget *bar)
{
  Outside *outside = g_object_get_data(G_OBJECT(bar), "outside");
  const KilnSessionState *state = kiln_session_get_state(outside->session);
  while (outside->stale_maps.length > 0 && state->game == NULL && !is_busy(state)) {
    const char *path = g_queue_pop_head(&outside->stale_maps);
    if (has_unsaved_edits(outside, path))
      add_once((gpointer)path, &outside->conflicts);
    else if (kiln_project_find_document(state->project, path) != NULL)
      reload_map(outside, path);
  }

  /* Overwriting it, or discarding the edits, has settled the question. */
  const char *path;
  while ((path = g_queue_peek_head(&outside->conflicts)) != NULL && outside->unreadable == NULL &&
         !has_unsaved_edits(outside, path) &&
         (kiln_project_is_as_stored(state->project, path) ||
          kiln_project_find_document(state->project, path) == NULL))
    take_conflict(outside);
  gtk_widget_set_visible(bar, path != NULL);
  if (path == NULL)
    return;
  g_autofree char *question = dup_question(outside, path);
  gtk_label_set_text(GTK_LABEL(outside->question), question);
}

static gboolean on_files_changed(GHashTable *filenames, gpointer data)
{
  Outside *outside = data;
  if (is_busy(kiln_session_get_state(outside->session)))
    return FALSE;
  g_auto(KilnOutsideChanges) changes = kiln_project_take_outside_changes(get_project(outside), filenames);

  /* A map that could not be read may have been put back as it was. */
  if (outside->unreadable != NULL && !has_unsaved_edits(outside, g_queue_peek_head(&outside->conflicts)))
    g_ptr_array_add(changes.maps, (gpointer)take_conflict(outside));
  g_ptr_array_foreach(changes.conflicts, add_once, &outside->conflicts);
  g_ptr_array_foreach(changes.maps, add_once, &outside->stale_maps);
  if (changes.n_taken > 0)
    g_signal_emit_by_name(outside->session, "files-changed");
  if (changes.n_taken + changes.conflicts->len + changes.maps->len > 0) {
    g_signal_emit_by_name(outside->session, "changed-outside");
    kiln_session_touch(outside->session);
  }
  return TRUE;
}

static void on_reload_clicked(Outside *outside)
{
  if (kiln_session_refuse_if_busy(outside->session) || !kiln_session_prepare_command(outside->session))
    return;
  const char *path = take_conflict(outside);
  g_autoptr(GError) error = NULL;
  if (kiln_path_is_map(path))
    reload_map(outside, path);
  else if (!kiln_project_read_again(get_project(outside), path, &error))
    kiln_session_fail(outside->session, _("The File Could Not Be Reloaded"), error);
  kiln_history_notify(get_project(outside)->history, (KilnChange){KILN_CHANGE_SETTLED});
}

static void on_keep_clicked(Outside *outside)
{
  if (kiln_session_prepare_command(outside->session))
    kiln_project_keep_own_version(get_project(outside), take_conflict(outside));
}

static void add_button(Outside *outside, const char *name, const char *label,
                       void (*clicked)(Outside *outside))
{
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "name", name, "label", label, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), outside);
  gtk_box_append(GTK_BOX(outside->bar), button);
}

GtkWidget *kiln_outside_bar_new(KilnSession *session)
{
  Outside *outside = g_new0(Outside, 1);
  outside->session = session;
  outside->bar =
      kiln_styled(g_object_new(GTK_TYPE_BOX, "spacing", 6, "visible", FALSE, NULL), "outside-bar dense");
  outside->question = kiln_paragraph_new("", "");
  gtk_widget_set_hexpand(outside->question, TRUE);
  gtk_box_append(GTK_BOX(outside->bar), outside->question);
  add_button(outside, "keep-mine", _("Keep Mine"), on_keep_clicked);
  add_button(outside, "reload-theirs", _("Reload"), on_reload_clicked);
  outside->watcher = kiln_watcher_new(get_project(outside)->vfs, on_files_changed, outside);
  g_object_set_data_full(G_OBJECT(outside->bar), "outside", outside, outside_free);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), outside->bar, G_CONNECT_SWAPPED);
  return outside->bar;
}
