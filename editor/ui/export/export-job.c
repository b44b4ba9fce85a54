#include "editor/ui/export/export-job.h"

#include "editor/export/identity.h"

typedef struct {
  const KilnExportTarget *target;
  KilnExportDesc desc;
  char *location, *output, *program;
  gint is_cancelled;
  GWeakRef listener;
  void (*report)(GObject *listener, const KilnExportOutcome *outcome);
} Work;

static void work_free(gpointer data)
{
  Work *work = data;
  g_weak_ref_clear(&work->listener);
  kiln_problems_unref(work->desc.problems);
  g_free(work->location);
  g_free(work->output);
  g_free(work->program);
  g_free(work);
}

/* The stack is opened afresh, as `kiln export` opens it, so that both write the same bytes. */
static void export_project(gpointer data, KilnProgress progress, GError **error)
{
  Work *work = data;
  g_autoptr(KilnVfs) vfs = kiln_project_open_stack(work->location, error);
  KilnExportDesc desc = work->desc;
  desc.vfs = vfs;
  desc.output = work->output;
  desc.progress = progress;
  desc.is_cancelled = &work->is_cancelled;
  if (vfs == NULL || !kiln_export(work->target, &desc, error))
    return;

  g_autofree char *name = kiln_identity_dup_file_name(kiln_vfs_get_top(vfs)->label);
  g_autofree char *program = g_build_filename(work->output, name, NULL);
  if (g_file_test(program, G_FILE_TEST_IS_EXECUTABLE))
    work->program = g_steal_pointer(&program);
}

static void finish(KilnSession *session, gpointer data, const GError *error)
{
  Work *work = data;
  g_autoptr(GObject) listener = g_weak_ref_get(&work->listener);
  g_autofree char *name = g_filename_display_basename(work->output);
  if (listener != NULL)
    work->report(listener,
                 &(KilnExportOutcome){work->target, work->output, work->program, work->desc.problems, error});
  else if (error == NULL)
    kiln_session_notice(session, _("Exported %s"), name);
  else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    kiln_session_fail(session, _("The Project Could Not Be Exported"), error);
}

gboolean kiln_export_job_start(KilnSession *session, const KilnExportTarget *target,
                               const KilnExportDesc *desc, GObject *listener,
                               void (*report)(GObject *listener, const KilnExportOutcome *))
{
  const KilnMod *top = kiln_vfs_get_top(kiln_session_get_state(session)->project->vfs);
  Work *work = g_new(Work, 1);
  *work = (Work){target, *desc, g_strdup(top->location), g_strdup(desc->output), .report = report};
  work->desc.problems = kiln_problems_new();
  g_weak_ref_init(&work->listener, listener);
  return kiln_session_start_job(
      session, (KilnJob){_("Exporting…"), export_project, finish, work, work_free, &work->is_cancelled});
}
