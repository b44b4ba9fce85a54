#include "editor/ui/project-jobs.h"

#include "editor/project/check.h"
#include "editor/project/import.h"
#include "editor/project/pack.h"
#include "editor/tools/catalogue.h"
#include "editor/ui/dialogs.h"

/* Each job uses the members it needs. */
typedef struct {
  KilnVfs *snapshot;
  char *filename, *model_name;
  GHashTable *files;
  GString *warnings;
  KilnProblems *problems;
} Work;

static void work_free(gpointer data)
{
  Work *work = data;
  kiln_vfs_unref(work->snapshot);
  g_free(work->filename);
  g_free(work->model_name);
  g_hash_table_unref(work->files);
  g_string_free(work->warnings, TRUE);
  g_free(work);
}

static void start(KilnSession *session, const char *filename, KilnJob job)
{
  const KilnSessionState *state = kiln_session_get_state(session);
  Work work = {kiln_project_snapshot(state->project),
               g_strdup(filename),
               NULL,
               kiln_file_set_new(),
               g_string_new(NULL),
               state->check_problems};
  job.data = g_memdup2(&work, sizeof work);
  job.free_data = work_free;
  kiln_session_start_job(session, job);
}

static void pack(gpointer data, KilnProgress progress, GError **error)
{
  Work *work = data;
  kiln_pack(work->snapshot, work->filename, work->problems, progress, error);
}

static void report_pack(KilnSession *session, gpointer data, const GError *error)
{
  g_autofree char *name = g_filename_display_basename(((Work *)data)->filename);
  guint n_errors = kiln_problems_count(((Work *)data)->problems, KILN_SEVERITY_ERROR);
  if (error != NULL)
    kiln_session_fail(session, _("The Game Could Not Be Packed"), error);
  else if (n_errors > 0)
    kiln_session_notice(session,
                        ngettext("Packed %s, with %u error listed under Problems",
                                 "Packed %s, with %u errors listed under Problems", n_errors),
                        name, n_errors);
  else
    kiln_session_notice(session, _("Packed. Play it with: kiln-player %s"), name);
}

static void pack_to(gpointer workspace, const char *filename)
{
  KilnSession *session = kiln_workspace_get_session(workspace);
  if (kiln_session_save(session))
    start(session, filename, (KilnJob){_("Packing…"), pack, report_pack});
}

void kiln_jobs_pack(KilnWorkspace *workspace)
{
  const KilnMod *top =
      kiln_vfs_get_top(kiln_session_get_state(kiln_workspace_get_session(workspace))->project->vfs);
  g_autofree char *folder = g_path_get_dirname(top->location),
                  *name = g_strconcat(top->name, KILN_ARCHIVE_EXTENSION, NULL);
  kiln_dialog_choose_file(GTK_WIDGET(workspace),
                          &(KilnFileQuestion){_("Save and Pack the Game"), _("_Pack"),
                                              GTK_FILE_CHOOSER_ACTION_SAVE, folder, name},
                          pack_to);
}

static void convert(gpointer data, KilnProgress progress, GError **error)
{
  Work *work = data;
  work->model_name = kiln_import_dup_name(work->snapshot, work->files, work->filename);
  kiln_import_model(work->filename, work->model_name, work->files, work->warnings, error);
}

static void take_up_import(KilnSession *session, gpointer data, const GError *error)
{
  Work *work = data;
  const KilnSessionState *state = kiln_session_get_state(session);
  g_autoptr(GError) write_error = NULL;
  g_autofree char *actor = g_strconcat(work->model_name, ".xml", NULL);
  g_autofree char *actor_path = g_strconcat(KILN_ACTOR_FOLDER, actor, NULL);
  gboolean replaces = kiln_vfs_exists(state->project->vfs, actor_path);
  g_autofree char *step_name = g_strdup_printf(_("Import %s"), actor);
  kiln_session_prepare_command(session);
  if (error != NULL || !kiln_project_write_files(state->project, step_name, work->files, &write_error)) {
    kiln_session_fail(session, _("The Model Could Not Be Imported"), error != NULL ? error : write_error);
    return;
  }

  if (work->warnings->len > 0)
    g_signal_emit_by_name(session, "failure", _("The Model Was Imported with Warnings"), work->warnings->str);
  kiln_session_notice(session,
                      replaces ? _("Replaced %s, which came from a file of that name.")
                               : _("Imported %s. Click the map to place it."),
                      actor);
  if (state->toolbox != NULL) {
    kiln_option_set(state->toolbox, &kiln_place_template,
                    (KilnValue){.text = kiln_path_intern(KILN_SCENERY_PREFIX, actor)});
    kiln_toolbox_set_tool(state->toolbox, &kiln_place_tool);
  }
}

static void import_from(gpointer workspace, const char *filename)
{
  start(kiln_workspace_get_session(workspace), filename, (KilnJob){_("Importing…"), convert, take_up_import});
}

void kiln_jobs_import(KilnWorkspace *workspace)
{
  static const char *const suffixes[] = {"glb", "gltf", "dae", "fbx", "obj", NULL};
  kiln_dialog_choose_file(GTK_WIDGET(workspace),
                          &(KilnFileQuestion){_("Import a Model"), _("_Import"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                              NULL, NULL, _("Models"), suffixes},
                          import_from);
}

static void check(gpointer data, KilnProgress progress, GError **error)
{
  Work *work = data;
  kiln_check(work->snapshot, FALSE, work->problems, progress);
}

static void report_check(KilnSession *session, gpointer data, const GError *error)
{
  KilnProblems *problems = ((Work *)data)->problems;
  guint count = kiln_problems_count_all(problems);
  if (count == 0)
    kiln_session_notice(session, _("No problems found"));
  else
    kiln_session_notice(session, ngettext("%u problem found", "%u problems found", count), count);
}

void kiln_jobs_check(KilnWorkspace *workspace)
{
  KilnSession *session = kiln_workspace_get_session(workspace);
  if (!kiln_session_prepare_command(session))
    return;
  kiln_problems_clear(kiln_session_get_state(session)->check_problems);
  kiln_workspace_show_problems(workspace);
  start(session, NULL, (KilnJob){_("Checking the project…"), check, report_check});
}
