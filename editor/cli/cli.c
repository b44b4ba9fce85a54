#include "editor/cli/cli.h"

#include "shared/formats/actor.h"
#include "shared/schema/templates.h"

#include <unistd.h>

GOptionContext *kiln_cli_context_new(const char *command, const char *operands, const char *summary,
                                     const GOptionEntry *entries)
{
  g_autofree char *usage = g_strdup_printf("%s %s", command, operands);
  GOptionContext *context = g_option_context_new(usage);
  g_option_context_set_summary(context, summary);
  if (entries != NULL)
    g_option_context_add_main_entries(context, entries, NULL);
  return context;
}

int kiln_cli_wrong_call(const char *message)
{
  g_printerr(_("kiln: %s\nRun kiln --help to see how it is used.\n"), message);
  return KILN_EXIT_USAGE;
}

gboolean kiln_cli_parse(GOptionContext *context, int *argc, char ***argv, int min_operands, int max_operands)
{
  g_autoptr(GError) error = NULL;
  if (!g_option_context_parse(context, argc, argv, &error))
    kiln_cli_wrong_call(error->message);
  else if (*argc - 1 < min_operands || *argc - 1 > max_operands)
    kiln_cli_wrong_call(*argc - 1 < min_operands ? _("too few arguments") : _("too many arguments"));
  else
    return TRUE;
  return FALSE;
}

gboolean kiln_cli_parse_seed(const char *text, guint64 *seed)
{
  if (g_ascii_string_to_unsigned(text != NULL ? text : "0", 10, 0, G_MAXINT64, seed, NULL))
    return TRUE;
  kiln_cli_wrong_call(_("--seed takes a whole number, 0 or more"));
  return FALSE;
}

static void show_percentage(double fraction, gpointer unused)
{
  static int shown = -1;
  int percent = (int)(100 * fraction);
  if (percent != shown)
    g_printerr("\r%3d%%", percent);
  shown = percent;
}

KilnProgress kiln_cli_progress_begin(void)
{
  return (KilnProgress){isatty(STDERR_FILENO) ? show_percentage : NULL, NULL};
}

void kiln_cli_progress_end(void)
{
  if (isatty(STDERR_FILENO))
    g_printerr("\r    \r");
}

void kiln_cli_print_written(GHashTable *files)
{
  g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(files), (GCompareFunc)strcmp);
  for (GList *path = paths; path != NULL; path = path->next)
    if (g_hash_table_lookup(files, path->data) != NULL)
      puts(path->data);
}

int kiln_cli_report_problems(KilnProblems *problems)
{
  kiln_problems_print(problems);
  return kiln_problems_count(problems, KILN_SEVERITY_ERROR) > 0 ? KILN_EXIT_INPUT : EXIT_SUCCESS;
}

char *kiln_cli_dup_portrait_name(KilnVfs *vfs, const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = kiln_vfs_read(vfs, path, error);
  if (bytes == NULL)
    return NULL;
  if (g_str_has_prefix(path, KILN_ACTOR_FOLDER))
    return g_strconcat(KILN_SCENERY_PREFIX, path + strlen(KILN_ACTOR_FOLDER), NULL);

  char *name = kiln_template_dup_name(path);
  if (name == NULL)
    kiln_fail(error, path, 0, _("not a map, an actor or a template"));
  return name;
}
