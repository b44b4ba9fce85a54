#include "editor/ui/assets/file-jobs.h"

#include "editor/assets/move.h"
#include "editor/assets/ownership.h"
#include "editor/tools/catalogue.h"
#include "editor/ui/assets/name-dialog.h"
#include "editor/ui/command-actions.h"

enum {
  MAX_USERS_NAMED = 4
};

/* Each job uses the members it needs. A job is not heard of once its session is closed. */
typedef struct {
  KilnBrowser *browser;
  KilnVfs *snapshot;
  guint history_revision;
  char *path, *to;
  GtkWidget *dialog; /* Weak. */
  gboolean had_dialog;
  GArray *uses;
  KilnMove *move;
} Work;

static void work_free(gpointer data)
{
  Work *work = data;
  kiln_vfs_unref(work->snapshot);
  g_free(work->path);
  g_free(work->to);
  g_clear_weak_pointer(&work->dialog);
  g_clear_pointer(&work->uses, g_array_unref);
  kiln_move_free(work->move);
  g_free(work);
}

static void start(KilnBrowser *browser, const char *path, const char *to, GtkWidget *dialog, KilnJob job)
{
  KilnSession *session = kiln_browser_get_session(browser);
  KilnProject *project = kiln_browser_get_project(browser);
  if (kiln_session_refuse_if_busy(session) || !kiln_session_prepare_command(session))
    return;
  Work *work = g_new(Work, 1);
  *work = (Work){browser,
                 kiln_project_snapshot(project),
                 kiln_history_get_revision(project->history),
                 g_strdup(path),
                 g_strdup(to),
                 .had_dialog = dialog != NULL};
  g_set_weak_pointer(&work->dialog, dialog);
  job.data = work;
  job.free_data = work_free;
  kiln_session_start_job(session, job);
}

static void search(gpointer data, KilnProgress progress, GError **error)
{
  Work *work = data;
  g_autoptr(GPtrArray) paths = kiln_files_list_at(work->snapshot, work->path);
  work->uses = kiln_uses_find(work->snapshot, paths, progress);
}

static void list_uses(KilnSession *session, gpointer data, const GError *error)
{
  Work *work = data;
  g_autofree char *name = kiln_entry_dup_name(work->path), *heading = g_strdup_printf(_("Uses of %s"), name);
  g_signal_emit_by_name(work->browser, "uses", heading, work->uses);
}

void kiln_file_jobs_find_uses(KilnBrowser *browser, const char *path)
{
  start(browser, path, NULL, NULL, (KilnJob){_("Finding uses…"), search, list_uses});
}

static void delete_now(KilnBrowser *browser, const char *path)
{
  gboolean is_own =
      kiln_file_get_standing(kiln_browser_get_project(browser)->vfs, path, NULL) == KILN_FILE_IS_OWN;
  kiln_session_run_command(kiln_browser_get_session(browser),
                           is_own ? "delete-file" : "delete-inherited-file",
                           (const char *[]){"file", path, NULL}, NULL, NULL);
}

static void on_delete_answer(GtkWidget *dialog, const char *response, KilnBrowser *browser)
{
  const char *path = g_object_get_data(G_OBJECT(dialog), "path");
  if (g_str_equal(response, "delete"))
    delete_now(browser, path);
  else if (g_str_equal(response, "uses"))
    kiln_file_jobs_find_uses(browser, path);
}

/* The files that would miss it. */
static GPtrArray *list_users(const Work *work)
{
  GPtrArray *users = g_ptr_array_new();
  for (guint i = 0; i < work->uses->len; i++) {
    const KilnMention *use = &g_array_index(work->uses, KilnMention, i);
    const char *user = use->origin.path;
    if (!g_str_has_prefix(user, work->path) && !g_str_has_prefix(user, KILN_SOURCES_FOLDER) &&
        (users->len == 0 || users->pdata[users->len - 1] != user))
      g_ptr_array_add(users, (gpointer)user);
  }
  return users;
}

static void ask_to_delete(KilnSession *session, gpointer data, const GError *error)
{
  Work *work = data;
  g_autoptr(GPtrArray) users = list_users(work);
  if (users->len == 0) {
    delete_now(work->browser, work->path);
    return;
  }

  g_autoptr(GString) body = g_string_new(NULL);
  g_string_printf(body, ngettext("%u file uses it:\n", "%u files use it:\n", users->len), users->len);
  for (guint i = 0; i < MIN(users->len, MAX_USERS_NAMED); i++)
    g_string_append_printf(body, "\n%s", (const char *)users->pdata[i]);
  g_string_append(body, users->len > MAX_USERS_NAMED ? "\n…" : "");
  g_autofree char *name = kiln_entry_dup_name(work->path), *heading = g_strdup_printf(_("Delete %s?"), name);
  GtkRoot *window = gtk_widget_get_root(kiln_browser_get_workspace(work->browser));
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(window), heading, body->str));
  adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "uses", _("_Show Uses"), "delete",
                                   _("_Delete"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "delete", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response(dialog, "cancel");
  g_object_set_data_full(G_OBJECT(dialog), "path", g_strdup(work->path), g_free);
  g_signal_connect_object(dialog, "response", G_CALLBACK(on_delete_answer), work->browser, 0);
  gtk_window_present(GTK_WINDOW(dialog));
}

void kiln_file_jobs_delete(KilnBrowser *browser, const char *path)
{
  start(browser, path, NULL, NULL, (KilnJob){_("Finding uses…"), search, ask_to_delete});
}

static void plan(gpointer data, KilnProgress progress, GError **error)
{
  Work *work = data;
  work->move = kiln_move_plan(work->snapshot, work->path, work->to, progress, error);
}

/* The old tabs close by themselves, since their files have gone. */
static void follow_with_tabs(KilnBrowser *browser, const KilnMove *move)
{
  KilnSession *session = kiln_browser_get_session(browser);
  KilnTabs *tabs = kiln_workspace_get_tabs(KILN_WORKSPACE(kiln_browser_get_workspace(browser)));
  const char *shown = g_hash_table_lookup(move->renames, kiln_tabs_get_shown_path(tabs));
  g_autoptr(GPtrArray) paths = kiln_tabs_list_paths(tabs);
  for (guint i = 0; i < paths->len; i++) {
    const char *new_path = g_hash_table_lookup(move->renames, paths->pdata[i]);
    const KilnCamera *camera = kiln_session_get_camera(session, paths->pdata[i]);
    if (new_path != NULL && camera != NULL)
      kiln_session_plan_camera(session, new_path, camera);
    if (new_path != NULL)
      kiln_tabs_add(tabs, new_path, NULL);
  }
  if (shown != NULL)
    kiln_session_open(session, shown, 0);
}

static void follow_with_tool(KilnToolbox *toolbox, const KilnOption *option, const char *prefix,
                             const KilnMove *move)
{
  const char *name = kiln_option_get_name(toolbox, option);
  GHashTableIter iter;
  gpointer old_path, new_path;
  g_hash_table_iter_init(&iter, move->renames);
  while (g_hash_table_iter_next(&iter, &old_path, &new_path)) {
    g_autofree char *old_key = kiln_file_dup_tool_key(old_path), *new_key = kiln_file_dup_tool_key(new_path);
    if (old_key != NULL && g_str_has_prefix(old_key, prefix) &&
        g_strcmp0(old_key + strlen(prefix), name) == 0)
      kiln_option_set(toolbox, option, (KilnValue){.text = new_key + strlen(prefix)});
  }
}

static void list_doubts(KilnBrowser *browser, const KilnMove *move)
{
  g_autoptr(GArray) doubts = g_array_new(FALSE, FALSE, sizeof(KilnMention));
  for (guint i = 0; i < move->uses->len; i++) {
    KilnMention use = g_array_index(move->uses, KilnMention, i);
    const char *moved_user = g_hash_table_lookup(move->renames, use.origin.path);
    use.origin.path = moved_user != NULL ? moved_user : use.origin.path;
    if (use.certainty == KILN_MENTION_DOUBTFUL)
      g_array_append_val(doubts, use);
  }
  g_autofree char *name = kiln_entry_dup_name(move->from);
  g_autofree char *heading = g_strdup_printf(_("Not changed, but may mean %s"), name);
  if (doubts->len > 0)
    g_signal_emit_by_name(browser, "uses", heading, doubts);
}

static void apply(KilnSession *session, gpointer data, const GError *error)
{
  Work *work = data;
  const KilnSessionState *state = kiln_session_get_state(session);
  if ((work->had_dialog && work->dialog == NULL) || !kiln_session_prepare_command(session))
    return;
  if (error == NULL && work->history_revision != kiln_history_get_revision(state->project->history)) {
    kiln_file_jobs_move(work->browser, work->path, work->to, work->dialog);
    return;
  }

  g_autoptr(GError) failure = error != NULL ? g_error_copy(error) : NULL;
  if (failure != NULL || !kiln_move_apply(work->move, state->project, &failure)) {
    if (work->dialog != NULL)
      kiln_name_dialog_show_error(work->dialog, failure->message);
    else
      kiln_session_fail(session, _("It Could Not Be Moved"), failure);
    return;
  }
  if (work->dialog != NULL)
    gtk_window_destroy(GTK_WINDOW(work->dialog));
  if (state->toolbox != NULL) {
    follow_with_tool(state->toolbox, &kiln_place_template, "", work->move);
    follow_with_tool(state->toolbox, &kiln_paint_ground, KILN_GROUND_PREFIX, work->move);
  }
  g_autofree char *summary = kiln_move_dup_summary(work->move);
  kiln_session_notice(session, "%s", summary);
  list_doubts(work->browser, work->move);
  follow_with_tabs(work->browser, work->move);
}

void kiln_file_jobs_move(KilnBrowser *browser, const char *from, const char *to, GtkWidget *dialog)
{
  start(browser, from, to, dialog, (KilnJob){_("Finding uses…"), plan, apply});
}
