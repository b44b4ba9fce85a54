/* kiln recover: saves the work that a crash left unsaved. */
#include "editor/cli/cli.h"
#include "editor/recovery/recovery.h"

static void print_paths(const KilnRecovery *recovery)
{
  for (guint i = 0; recovery->work != NULL && i < recovery->work->documents->len; i++)
    puts(((const KilnDocument *)recovery->work->documents->pdata[i])->path);
}

static gboolean save_work(KilnRecovery *recovery, KilnProject *project, gboolean overwrites, GError **error)
{
  kiln_recovery_apply(recovery, project);
  return overwrites ? kiln_project_save_unless_changed(project, NULL, error)
                    : kiln_project_save(project, error);
}

int kiln_cli_recover(int argc, char **argv)
{
  gboolean lists = FALSE, discards = FALSE, overwrites = FALSE;
  const GOptionEntry entries[] = {
      {"list", 0, 0, G_OPTION_ARG_NONE, &lists, _("Only name the files that have such work"), NULL},
      {"discard", 0, 0, G_OPTION_ARG_NONE, &discards, _("Throw the work away"), NULL},
      {"overwrite", 0, 0, G_OPTION_ARG_NONE, &overwrites, _("Save even over files that have changed since"),
       NULL},
      {NULL}};
  g_autoptr(GOptionContext) context = kiln_cli_context_new(
      "recover", "PROJECT",
      _("Saves the work that was unsaved when the editor crashed, and prints its paths."), entries);
  if (!kiln_cli_parse(context, &argc, &argv, 1, 1))
    return KILN_EXIT_USAGE;
  if (lists + discards + overwrites > 1)
    return kiln_cli_wrong_call(_("give only one of --list, --discard and --overwrite"));

  g_autoptr(GError) error = NULL;
  g_autoptr(KilnProject) project = kiln_project_open(argv[1], &error);
  if (project == NULL)
    return kiln_report_failure(error, KILN_EXIT_INPUT);
  g_autofree char *folder = kiln_journal_dup_folder(argv[1]);
  g_autoptr(KilnRecovery) recovery = kiln_recovery_find(project, folder);
  if (recovery == NULL) {
    g_printerr("%s\n", _("There is no unsaved work to recover."));
    return EXIT_SUCCESS;
  }
  if (recovery->work == NULL && !discards)
    return kiln_report_failure(recovery->failure, KILN_EXIT_INPUT);

  print_paths(recovery);
  if (!lists && !discards && !save_work(recovery, project, overwrites, &error))
    return kiln_report_failure(error, KILN_EXIT_INPUT);
  if (!lists)
    kiln_recovery_discard(recovery);
  if (recovery->n_others > 0)
    g_printerr("%s\n", _("Work from an earlier crash is waiting too, and is offered next."));
  return EXIT_SUCCESS;
}
