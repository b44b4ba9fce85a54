/* kiln bake: traces occlusion and lamp light into a map. */
#include "editor/bake/bake.h"
#include "editor/cli/cli.h"
#include "runtime/base/jobs.h"

/* NULL deletes the file. */
static gboolean store(KilnProject *project, const char *path, GBytes *bytes, GError **error)
{
  g_autoptr(GHashTable) files = kiln_file_set_new();
  g_hash_table_insert(files, g_strdup(path), bytes != NULL ? g_bytes_ref(bytes) : NULL);
  return kiln_project_write_files(project, _("Bake Light"), files, error) &&
         kiln_project_save(project, error);
}

static gboolean bake(KilnProject *project, const char *map_path, guint n_threads, GError **error)
{
  const KilnMod *top = kiln_vfs_get_top(project->vfs);
  if (top->archive != NULL)
    return kiln_fail(error, top->location, 0, _("an archive cannot be changed; make a mod of it instead"));

  KilnBakeDesc desc = {project->vfs, map_path, project->art_problems, n_threads, kiln_cli_progress_begin()};
  g_autoptr(GBytes) bytes = kiln_bake(&desc, error);
  kiln_cli_progress_end();
  kiln_problems_print(project->art_problems);
  return bytes != NULL && store(project, kiln_baked_light_get_path(map_path), bytes, error);
}

static gboolean remove_bake(KilnProject *project, const char *map_path, GError **error)
{
  const char *path = kiln_baked_light_get_path(map_path);
  if (!kiln_vfs_exists(project->vfs, path))
    return kiln_fail(error, map_path, 0, _("has no baked light"));
  return store(project, path, NULL, error);
}

int kiln_cli_bake(int argc, char **argv)
{
  int n_threads = MIN((int)g_get_num_processors(), KILN_MAX_THREADS);
  gboolean removes = FALSE;
  const GOptionEntry entries[] = {
      {"threads", 0, 0, G_OPTION_ARG_INT, &n_threads, _("Threads to trace with (one for each processor)"),
       "N"},
      {"remove", 0, 0, G_OPTION_ARG_NONE, &removes, _("Delete the map's baked light instead"), NULL},
      {NULL}};
  g_autoptr(GOptionContext) context = kiln_cli_context_new(
      "bake", "PROJECT PATH",
      _("Traces occlusion and lamp light into the ground and static scenery of the map PATH."), entries);
  if (!kiln_cli_parse(context, &argc, &argv, 2, 2))
    return KILN_EXIT_USAGE;
  if (n_threads < 1 || n_threads > KILN_MAX_THREADS) {
    g_autofree char *message = g_strdup_printf(_("--threads takes a number from 1 to %d"), KILN_MAX_THREADS);
    return kiln_cli_wrong_call(message);
  }

  g_autoptr(GError) error = NULL;
  g_autofree char *map_path = kiln_path_normalise(argv[2]);
  g_autoptr(KilnProject) project = kiln_project_open(argv[1], &error);
  if (project == NULL ||
      !(removes ? remove_bake(project, map_path, &error) : bake(project, map_path, (guint)n_threads, &error)))
    return kiln_report_failure(error, KILN_EXIT_INPUT);
  puts(kiln_baked_light_get_path(map_path));
  return EXIT_SUCCESS;
}
