/* kiln new, check and pack. */
#include "editor/check/check.h"
#include "editor/check/fixes.h"
#include "editor/cli/cli.h"
#include "editor/mods/starters.h"
#include "editor/project/create.h"
#include "editor/project/pack.h"

static char *dup_starter_names(void)
{
  GString *names = g_string_new(NULL);
  for (const KilnStarter *starter = kiln_starters; starter->name != NULL; starter++)
    g_string_append_printf(names, "%s%s", names->len > 0 ? "|" : "", starter->name);
  return g_string_free(names, FALSE);
}

int kiln_cli_new(int argc, char **argv)
{
  g_autofree char *template_name = NULL, *game = NULL, *starter = NULL, *language = NULL;
  g_autofree char *starter_names = dup_starter_names();
  const GOptionEntry entries[] = {
      {"template", 0, 0, G_OPTION_ARG_STRING, &template_name, _("Start from this template (blank)"), "NAME"},
      {"mod-of", 0, 0, G_OPTION_ARG_FILENAME, &game,
       _("Make a mod of a project, an archive, an exported game, a template or 0ad"), "GAME"},
      {"starter", 0, 0, G_OPTION_ARG_STRING, &starter, _("Give the mod a first change"), starter_names},
      {"language", 0, 0, G_OPTION_ARG_STRING, &language, _("The language of a translation"), "LANGUAGE"},
      {NULL},
  };
  g_autoptr(GOptionContext) context = kiln_cli_context_new("new", "DIR", _("Creates a project."), entries);
  if (!kiln_cli_parse(context, &argc, &argv, 1, 1))
    return KILN_EXIT_USAGE;
  if (template_name != NULL && game != NULL)
    return kiln_cli_wrong_call(_("give --template or --mod-of, not both"));
  KilnModRecipe recipe = {game, starter != NULL ? kiln_starter_find(starter) : NULL, language};
  if (starter != NULL && (game == NULL || recipe.starter == NULL)) {
    g_autofree char *message = g_strdup_printf(_("--starter takes %s, and needs --mod-of"), starter_names);
    return kiln_cli_wrong_call(message);
  }
  if (language != NULL && g_strcmp0(starter, "translation") != 0)
    return kiln_cli_wrong_call(_("--language needs --starter translation"));

  g_autoptr(GError) error = NULL;
  g_autofree char *first_file = NULL;
  if (game != NULL)
    kiln_mod_create(argv[1], &recipe, &first_file, &error);
  else
    kiln_create_from_template(argv[1], template_name != NULL ? template_name : "blank", &error);
  if (first_file != NULL)
    puts(first_file);
  return error != NULL ? kiln_report_failure(error, KILN_EXIT_INPUT) : EXIT_SUCCESS;
}

/* `project` is NULL if it could not be opened. */
static void print_problems_as_json(KilnProject *project, KilnProblems *problems)
{
  g_autoptr(KilnFixer) fixer = project != NULL ? kiln_fixer_new(project->vfs) : NULL;
  g_autoptr(GArray) list = kiln_problems_dup_list(problems);
  JsonArray *items = json_array_new();
  for (guint i = 0; i < list->len; i++) {
    const KilnProblem *problem = &g_array_index(list, KilnProblem, i);
    JsonObject *item = json_object_new();
    json_object_set_string_member(item, "severity",
                                  problem->severity == KILN_SEVERITY_ERROR ? "error" : "warning");
    json_object_set_string_member(item, "file", problem->origin.path);
    json_object_set_int_member(item, "line", problem->origin.line);
    json_object_set_string_member(item, "message", problem->text);
    g_autofree char *fix = fixer != NULL ? kiln_fixer_dup_label(fixer, problem) : NULL;
    if (fix != NULL)
      json_object_set_string_member(item, "fix", fix);
    json_array_add_object_element(items, item);
  }

  g_autoptr(JsonObject) report = json_object_new();
  json_object_set_int_member(report, "errors", kiln_problems_count(problems, KILN_SEVERITY_ERROR));
  json_object_set_int_member(report, "warnings", kiln_problems_count(problems, KILN_SEVERITY_WARNING));
  json_object_set_array_member(report, "problems", items);
  g_autofree char *text = kiln_json_format(report);
  fputs(text, stdout);
}

int kiln_cli_check(int argc, char **argv)
{
  gboolean as_json = FALSE, is_deep = FALSE;
  const GOptionEntry entries[] = {
      {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, _("Also print the result as JSON"), NULL},
      {"deep", 0, 0, G_OPTION_ARG_NONE, &is_deep, _("Also decode the art and sound in 0 A.D.'s archives"),
       NULL},
      {NULL},
  };
  g_autoptr(GOptionContext) context = kiln_cli_context_new(
      "check", "PROJECT", _("Looks for broken files and references in the whole stack."), entries);
  if (!kiln_cli_parse(context, &argc, &argv, 1, 1))
    return KILN_EXIT_USAGE;

  g_autoptr(GError) error = NULL;
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnProject) project = kiln_project_open(argv[1], &error);
  if (project != NULL)
    kiln_check(project->vfs, &(KilnCheckScope){.is_deep = is_deep}, problems, kiln_cli_progress_begin());
  else
    kiln_problems_add_error(problems, error, (KilnOrigin){0});
  kiln_cli_progress_end();

  int status = kiln_cli_report_problems(problems);
  if (as_json)
    print_problems_as_json(project, problems);
  else
    g_print(_("errors: %u, warnings: %u\n"), kiln_problems_count(problems, KILN_SEVERITY_ERROR),
            kiln_problems_count(problems, KILN_SEVERITY_WARNING));
  return status;
}

int kiln_cli_pack(int argc, char **argv)
{
  g_autofree char *output = NULL;
  gboolean precompiles = FALSE;
  const GOptionEntry entries[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, _("The archive to write"), "GAME.kiln"},
      {"precompile", 0, 0, G_OPTION_ARG_NONE, &precompiles, _("Add bytecode, for an exported game"), NULL},
      {NULL}};
  g_autoptr(GOptionContext) context = kiln_cli_context_new(
      "pack", "PROJECT -o GAME.kiln", _("Writes one archive with everything the game needs."), entries);
  if (!kiln_cli_parse(context, &argc, &argv, 1, 1))
    return KILN_EXIT_USAGE;
  if (output == NULL)
    return kiln_cli_wrong_call(_("pack needs -o GAME.kiln"));

  g_autoptr(GError) error = NULL;
  g_autoptr(KilnProject) project = kiln_project_open(argv[1], &error);
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  if (project != NULL)
    kiln_pack(&(KilnPackDesc){project->vfs, output, precompiles, .progress = kiln_cli_progress_begin()},
              problems, &error);
  kiln_cli_progress_end();
  kiln_problems_print(problems);
  return error != NULL ? kiln_report_failure(error, KILN_EXIT_INPUT) : EXIT_SUCCESS;
}
