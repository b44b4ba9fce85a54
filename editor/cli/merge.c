/* kiln merge: a merge driver for git. */
#include "editor/merge/merge.h"
#include "editor/cli/cli.h"
#include "editor/merge/git.h"
#include "shared/base/file.h"

#include <glib/gstdio.h>

static int register_driver(const char *folder)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(KilnMod) mod = kiln_mod_open(folder, &error);
  if (mod == NULL || !kiln_git_register(mod->location, &error))
    return kiln_report_failure(error, KILN_EXIT_INPUT);
  g_print("%s\n", _("Git will now merge this project's maps, templates and terrain with Kiln."));
  return EXIT_SUCCESS;
}

static gboolean replace_file(const char *filename, GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data(bytes, &size);
  g_autoptr(GError) reason = NULL;
  return g_file_set_contents(filename, size > 0 ? data : "", (gssize)size, &reason) ||
         kiln_fail(error, filename, 0, _("cannot write: %s"), reason->message);
}

static int merge_files(char **filenames, const char *name, gboolean are_sides_swapped)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) base = kiln_file_read(filenames[0], filenames[0], &error);
  g_autoptr(GBytes) ours = base != NULL ? kiln_file_read(filenames[1], filenames[1], &error) : NULL;
  g_autoptr(GBytes) theirs = ours != NULL ? kiln_file_read(filenames[2], filenames[2], &error) : NULL;
  g_autoptr(KilnProblems) conflicts = kiln_problems_new();
  KilnMergeFiles files = {g_intern_string(name), base, are_sides_swapped ? theirs : ours,
                          are_sides_swapped ? ours : theirs};
  g_autoptr(GBytes) merged = theirs != NULL ? kiln_merge(&files, conflicts, &error) : NULL;
  if (merged == NULL || (!g_bytes_equal(merged, ours) && !replace_file(filenames[1], merged, &error)))
    return kiln_report_failure(error, KILN_EXIT_INPUT);
  return kiln_cli_report_problems(conflicts);
}

int kiln_cli_merge(int argc, char **argv)
{
  gboolean registers = FALSE;
  g_autofree char *name = NULL;
  const GOptionEntry entries[] = {
      {"register", 0, 0, G_OPTION_ARG_NONE, &registers,
       _("Have git merge with Kiln, in the clone that holds PROJECT"), NULL},
      {"name", 0, 0, G_OPTION_ARG_FILENAME, &name, _("What messages call the file"), "PATH"},
      {NULL}};
  g_autoptr(GOptionContext) context =
      kiln_cli_context_new("merge", "BASE OURS THEIRS | --register [PROJECT]",
                           _("Merges two versions of a map, a template or a page of terrain into OURS. A "
                             "conflict keeps both sides, to be "
                             "settled in the editor."),
                           entries);
  if (!kiln_cli_parse(context, &argc, &argv, 0, 3))
    return KILN_EXIT_USAGE;
  if (registers)
    return argc > 2 ? kiln_cli_wrong_call(_("too many arguments"))
                    : register_driver(argc > 1 ? argv[1] : ".");
  if (argc < 4)
    return kiln_cli_wrong_call(_("too few arguments"));

  /* Git gives the name. In a rebase, the side that it calls theirs is the user's own. */
  return merge_files(argv + 1, name != NULL ? name : argv[2], name != NULL && kiln_git_is_rebasing());
}
