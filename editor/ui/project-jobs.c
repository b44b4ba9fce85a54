#include "editor/ui/project-jobs.h"

#include "editor/project/pack.h"
#include "editor/ui/dialogs.h"

typedef struct {
  KilnVfs *snapshot;
  char *filename;
  KilnProblems *problems;
} Work;

static void work_free(gpointer data)
{
  Work *work = data;
  kiln_vfs_unref(work->snapshot);
  kiln_problems_unref(work->problems);
  g_free(work->filename);
  g_free(work);
}

static void pack(gpointer data, KilnProgress progress, GError **error)
{
  Work *work = data;
  kiln_pack(&(KilnPackDesc){work->snapshot, work->filename, .progress = progress}, work->problems, error);
}

static void report_pack(KilnSession *session, gpointer data, const GError *error)
{
  g_autofree char *name = g_filename_display_basename(((Work *)data)->filename);
  guint n_errors = kiln_problems_count(((Work *)data)->problems, KILN_SEVERITY_ERROR);
  kiln_problems_add_all(kiln_session_get_state(session)->check_problems, ((Work *)data)->problems);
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
  if (!kiln_session_save(session))
    return;
  Work work = {kiln_project_snapshot(kiln_session_get_state(session)->project), g_strdup(filename),
               kiln_problems_new()};
  kiln_session_start_job(
      session, (KilnJob){_("Packing…"), pack, report_pack, g_memdup2(&work, sizeof work), work_free});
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
