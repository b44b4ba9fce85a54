#include "editor/ui/opening.h"

#include "editor/ui/dialogs.h"

typedef struct {
  GtkWindow *window;
  char *location, *path, *journal_folder;
  KilnOpeningHandlers handlers;
  KilnProject *project;
  KilnRecovery *recovery;
  GError *error;
} Opening;

static void opening_free(Opening *opening)
{
  g_clear_pointer(&opening->recovery, kiln_recovery_free);
  kiln_project_free(opening->project);
  g_clear_error(&opening->error);
  g_free(opening->location);
  g_free(opening->path);
  g_free(opening->journal_folder);
  g_object_unref(opening->window);
  g_free(opening);
}

static void open_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Opening *opening = data;
  opening->project = kiln_project_open(opening->location, &opening->error);
  if (opening->project != NULL)
    opening->recovery = kiln_recovery_find(opening->project, opening->journal_folder);
  g_task_return_boolean(task, TRUE);
}

static char *dup_first_map(const KilnUnsavedWork *work)
{
  for (guint i = 0; i < work->documents->len; i++) {
    const KilnDocument *document = work->documents->pdata[i];
    if (document->terrain != NULL && kiln_document_exists(document))
      return g_strdup(document->path);
  }
  return NULL;
}

static void finish(Opening *opening, gboolean recovers)
{
  if (recovers && opening->path == NULL)
    opening->path = dup_first_map(opening->recovery->work);
  if (recovers)
    kiln_recovery_apply(opening->recovery, opening->project);
  KilnJournal *journal = kiln_journal_new(opening->project, opening->journal_folder);

  /* The work is never in neither journal. */
  if (recovers && kiln_journal_sync(journal))
    kiln_recovery_discard(opening->recovery);
  opening->handlers.opened(opening->window, g_steal_pointer(&opening->project), journal, opening->path);
  opening_free(opening);
}

static void on_response(Opening *opening, const char *response, GtkWidget *dialog)
{
  g_signal_handlers_disconnect_by_data(dialog, opening);
  if (gtk_window_get_application(opening->window) == NULL) {
    opening_free(opening);
    return;
  }
  if (g_str_equal(response, "discard"))
    kiln_recovery_discard(opening->recovery);
  finish(opening, g_str_equal(response, "recover"));
}

static char *dup_offer(const KilnRecovery *recovery)
{
  if (recovery->work == NULL)
    return g_strdup_printf(
        _("Kiln stopped with unsaved work, but its copy of that work cannot be read.\n\n%s"),
        recovery->failure->message);

  g_autoptr(GPtrArray) paths = g_ptr_array_new();
  for (guint i = 0; i < recovery->work->documents->len; i++)
    g_ptr_array_add(paths, (gpointer)((const KilnDocument *)recovery->work->documents->pdata[i])->path);
  g_autofree char *time = kiln_recovery_dup_time(recovery), *list = kiln_dialog_dup_path_list(paths);
  GString *offer = g_string_new(NULL);
  g_string_printf(offer,
                  _("Kiln stopped before these were saved. They can come back as they were at %s.\n%s"), time,
                  list);
  if (recovery->n_others > 0)
    g_string_append_printf(offer, "\n\n%s",
                           _("Work from an earlier crash is waiting too, and is offered next."));
  return g_string_free(offer, FALSE);
}

static void ask(Opening *opening)
{
  gboolean can_recover = opening->recovery->work != NULL;
  g_autofree char *offer = dup_offer(opening->recovery), *valid = g_utf8_make_valid(offer, -1);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
      opening->window, can_recover ? _("Recover Unsaved Work?") : _("Unsaved Work Cannot Be Recovered"),
      valid));
  adw_message_dialog_add_responses(dialog, "later", _("_Not Now"), "discard", _("_Discard"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  if (can_recover) {
    adw_message_dialog_add_response(dialog, "recover", _("_Recover"));
    adw_message_dialog_set_response_appearance(dialog, "recover", ADW_RESPONSE_SUGGESTED);
  }
  adw_message_dialog_set_default_response(dialog, can_recover ? "recover" : "later");
  adw_message_dialog_set_close_response(dialog, "later");
  g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_response), opening);
  gtk_window_present(GTK_WINDOW(dialog));
}

static void on_opened(GObject *source, GAsyncResult *result, gpointer data)
{
  Opening *opening = data;
  if (gtk_window_get_application(opening->window) == NULL) {
    opening_free(opening);
  } else if (opening->project == NULL) {
    opening->handlers.failed(opening->window, opening->location, opening->error);
    opening_free(opening);
  } else if (opening->recovery != NULL) {
    ask(opening);
  } else {
    finish(opening, FALSE);
  }
}

void kiln_opening_start(GtkWindow *window, const char *location, const char *path,
                        KilnOpeningHandlers handlers)
{
  Opening *opening = g_new(Opening, 1);
  *opening = (Opening){g_object_ref(window), g_strdup(location), g_strdup(path),
                       kiln_journal_dup_folder(location), handlers};
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_opened, opening);
  g_task_set_task_data(task, opening, NULL);
  g_task_run_in_thread(task, open_in_thread);
}
