/* kiln generate: a new map from a random-map script. */
#include "editor/project/generate.h"
#include "editor/cli/cli.h"
#include "runtime/mapgen/mapgen.h"

static GHashTable *run_script(KilnProject *project, const char *script_path, guint64 seed,
                              const char *map_path, GError **error)
{
  /* Standard output is kept for the paths. */
  g_autoptr(GPtrArray) log = g_ptr_array_new_with_free_func(g_free);
  GHashTable *files = kiln_mapgen_run(project->vfs, script_path, seed, map_path, log, error);
  for (guint i = 0; i < log->len; i++)
    g_printerr("%s\n", (const char *)log->pdata[i]);
  return files;
}

int kiln_cli_generate(int argc, char **argv)
{
  g_autofree char *seed_text = NULL;
  const GOptionEntry entries[] = {
      {"seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, _("The same seed gives the same map (0)"), "N"},
      {NULL}};
  g_autoptr(GOptionContext) context = kiln_cli_context_new(
      "generate", "PROJECT SCRIPT PATH",
      _("Runs a script such as maps/random/NAME.lua, and writes the new map PATH, such as maps/NAME.xml."),
      entries);
  guint64 seed;
  if (!kiln_cli_parse(context, &argc, &argv, 3, 3) || !kiln_cli_parse_seed(seed_text, &seed))
    return KILN_EXIT_USAGE;

  g_autoptr(GError) error = NULL;
  g_autofree char *script_path = kiln_path_normalise(argv[2]), *map_path = kiln_path_normalise(argv[3]);
  g_autoptr(KilnProject) project = kiln_project_open(argv[1], &error);
  if (project == NULL || !kiln_generate_check_path(project, map_path, &error))
    return kiln_report_failure(error, KILN_EXIT_INPUT);
  g_autoptr(GHashTable) files = run_script(project, script_path, seed, map_path, &error);
  if (files == NULL || !kiln_generate_add_map(project, map_path, files, &error))
    return kiln_report_failure(error, KILN_EXIT_INPUT);

  kiln_cli_print_written(files);
  return EXIT_SUCCESS;
}
