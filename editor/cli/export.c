/* kiln export. */
#include "editor/export/export.h"
#include "editor/cli/cli.h"
#include "editor/cli/plugins.h"

static char *dup_target_names(void)
{
  GString *names = g_string_new(NULL);
  for (const KilnExportTarget *target = kiln_export_targets; target->name != NULL; target++)
    g_string_append_printf(names, "%s%s", names->len > 0 ? "|" : "", target->name);
  return g_string_free(names, FALSE);
}

static int export_project(const char *location, const KilnExportTarget *target, KilnExportDesc desc)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(KilnProject) project = kiln_project_open(location, &error);
  if (project == NULL)
    return kiln_report_failure(error, KILN_EXIT_INPUT);

  g_autoptr(KilnProblems) problems = kiln_problems_new();
  desc.vfs = project->vfs;
  desc.problems = problems;
  desc.progress = kiln_cli_progress_begin();
  gboolean is_exported = kiln_export(target, &desc, &error);
  kiln_cli_progress_end();
  kiln_problems_print(problems);
  return is_exported ? EXIT_SUCCESS : kiln_report_failure(error, KILN_EXIT_INPUT);
}

int kiln_cli_export(int argc, char **argv)
{
  g_autofree char *output = NULL, *target_name = NULL, *names = dup_target_names();
  KilnExportDesc desc = {0};
  g_auto(GStrv) settings = NULL;
  const GOptionEntry entries[] = {
      {"target", 0, 0, G_OPTION_ARG_STRING, &target_name, _("What to export"), names},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, _("A game's folder, or a mod's file"), "OUT"},
      {"zip", 0, 0, G_OPTION_ARG_NONE, &desc.zips, _("Write a game as one zip, as when OUT ends in .zip"),
       NULL},
      {"referenced-only", 0, 0, G_OPTION_ARG_NONE, &desc.is_trimmed,
       _("Leave out the art and sound that nothing refers to"), NULL},
      {"precompile", 0, 0, G_OPTION_ARG_NONE, &desc.precompiles, _("Add bytecode for a game's scripts"),
       NULL},
      {"force", 0, 0, G_OPTION_ARG_NONE, &desc.ignores_errors, _("Export even if the checks find errors"),
       NULL},
      {"set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &settings, _("For the exporter of a plugin"), "KEY=VALUE"},
      {NULL}};
  g_autoptr(GOptionContext) context =
      kiln_cli_context_new("export", "PROJECT --target TARGET -o OUT",
                           _("Checks a project, and writes a standalone game or a mod."), entries);
  if (!kiln_cli_parse(context, &argc, &argv, 1, 1))
    return KILN_EXIT_USAGE;

  if (target_name != NULL && strchr(target_name, '.') != NULL && output != NULL)
    return kiln_cli_export_with_plugin(argv[1], target_name, output, settings);
  if (settings != NULL)
    return kiln_cli_wrong_call(_("--set is for the exporter of a plugin"));

  const KilnExportTarget *target = target_name != NULL ? kiln_export_find_target(target_name) : NULL;
  if (target == NULL || output == NULL) {
    g_autofree char *message = g_strdup_printf(_("export needs --target %s and -o OUT"), names);
    return kiln_cli_wrong_call(message);
  }
  if (target->extension != NULL && (desc.zips || desc.is_trimmed || desc.precompiles))
    return kiln_cli_wrong_call(_("--zip, --referenced-only and --precompile are for games, not for mods"));

  gboolean is_named_zip = kiln_path_has_extension(output, ".zip");
  g_autofree char *filename = g_strconcat(output, desc.zips && !is_named_zip ? ".zip" : NULL, NULL);
  desc.zips = desc.zips || is_named_zip;
  desc.output = filename;
  return export_project(argv[1], target, desc);
}
