/* kiln script: the editor's Lua API, without a window. */
#include "editor/script/script.h"
#include "editor/cli/cli.h"
#include "editor/plugins/edits.h"

#define MAX_INSTRUCTIONS 1000000000

static void print_line(const char *line, gpointer unused)
{
  puts(line);
}

static void keep_first_failure(const KilnFeature *feature, const GError *error, gpointer kept)
{
  if (*(GError **)kept == NULL)
    *(GError **)kept = g_error_copy(error);
}

static gboolean run_file(KilnProject *project, const char *filename, GError **error)
{
  g_autofree char *source = kiln_editor_lua_read_file(filename, error);
  g_autoptr(KilnEditorLua) script =
      kiln_editor_lua_new(&(KilnEditorLuaDesc){project, MAX_INSTRUCTIONS, .print = print_line});
  return source != NULL &&
         kiln_editor_lua_run(script, &(KilnEditorLuaRun){source, filename, _("Run Script")}, error);
}

int kiln_cli_script(int argc, char **argv)
{
  gboolean is_trial = FALSE, prints_reference = FALSE;
  const GOptionEntry entries[] = {
      {"no-save", 0, 0, G_OPTION_ARG_NONE, &is_trial, _("Do not save at the end"), NULL},
      {"reference", 0, 0, G_OPTION_ARG_NONE, &prints_reference, _("Describe the API in Markdown instead"),
       NULL},
      {NULL}};
  g_autoptr(GOptionContext) context = kiln_cli_context_new(
      "script", "PROJECT FILE.lua",
      _("Runs a script with the editor's tools and commands, and saves what it changed."), entries);
  if (!kiln_cli_parse(context, &argc, &argv, 0, 2))
    return KILN_EXIT_USAGE;
  if (prints_reference) {
    g_autofree char *page = kiln_editor_lua_dup_reference();
    fputs(page, stdout);
    return EXIT_SUCCESS;
  }
  if (argc < 3)
    return kiln_cli_wrong_call(_("kiln script needs a project and a file"));

  g_autoptr(GError) error = NULL;
  g_autoptr(KilnProject) project = kiln_project_open(argv[1], &error);
  if (project == NULL)
    return kiln_report_failure(error, KILN_EXIT_INPUT);

  g_autoptr(GError) failure_of_tool = NULL;
  kiln_plugin_edits_begin(
      &(KilnPluginAudience){project, print_line, print_line, keep_first_failure, &failure_of_tool});
  gboolean has_worked = run_file(project, argv[2], &error);
  kiln_plugin_edits_end(project);
  if (!has_worked || failure_of_tool != NULL)
    return kiln_report_failure(failure_of_tool != NULL ? failure_of_tool : error, KILN_EXIT_INPUT);
  if (!is_trial && kiln_project_is_dirty(project) && !kiln_project_save(project, &error))
    return kiln_report_failure(error, KILN_EXIT_INPUT);
  return EXIT_SUCCESS;
}
