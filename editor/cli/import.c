/* kiln import. */
#include "editor/import/import.h"

#include "editor/cli/cli.h"
#include "editor/cli/heightmap.h"
#include "editor/import/delivery.h"
#include "editor/import/origins.h"
#include "editor/import/several.h"
#include "shared/base/number.h"

enum {
  FULL_TURN = 360
};

typedef struct {
  char *height, *facing, *up, *folder;
  GStrv omitted;
  gboolean takes_changed;
} Flags;

static void flags_clear(Flags *flags)
{
  g_free(flags->height);
  g_free(flags->facing);
  g_free(flags->up);
  g_free(flags->folder);
  g_strfreev(flags->omitted);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flags, flags_clear)

static gboolean parse_within(const char *text, double least, double most, double *value)
{
  return text == NULL || (kiln_number_parse(text, value) && *value >= least && *value <= most);
}

/* Gives what is wrong, or NULL. */
static const char *read_wishes(const Flags *flags, KilnImportWishes *wishes)
{
  KilnImportOptions *options = &wishes->options;
  if (!parse_within(flags->height, 0, KILN_MOST_IMPORT_HEIGHT, &options->height))
    return _("--height takes metres, from 0 to 10000");
  if (!parse_within(flags->facing, -FULL_TURN, FULL_TURN, &options->facing))
    return _("--facing takes degrees, from -360 to 360");
  if (flags->up != NULL && !g_str_equal(flags->up, "y") && !g_str_equal(flags->up, "z"))
    return _("--up takes y or z");
  if (flags->folder != NULL &&
      (!kiln_path_is_safe(flags->folder) ||
       !(g_str_has_prefix(flags->folder, "art/") || g_str_has_prefix(flags->folder, "audio"))))
    return _("--into takes a folder of the project under art/ or audio/");

  g_autofree char *omitted =
      flags->omitted != NULL ? g_strdelimit(g_strjoinv("\n", flags->omitted), ",", '\n') : NULL;
  options->is_z_up = g_strcmp0(flags->up, "z") == 0;
  options->omitted = kiln_path_intern("", omitted);
  if (flags->folder != NULL)
    options->folder = kiln_path_intern_folder(flags->folder);
  wishes->given =
      (flags->height != NULL ? KILN_IMPORT_HEIGHT : 0) | (flags->facing != NULL ? KILN_IMPORT_FACING : 0) |
      (flags->up != NULL ? KILN_IMPORT_UP : 0) | (flags->omitted != NULL ? KILN_IMPORT_OMITTED : 0);
  return NULL;
}

static gboolean import_changed(KilnImportBatch *batch, GError **error)
{
  g_autoptr(GArray) stale = kiln_import_list_stale(batch->vfs);
  for (guint i = 0; i < stale->len; i++) {
    const KilnStaleImport *entry = &g_array_index(stale, KilnStaleImport, i);
    if (!kiln_import_again(batch, entry->record_path, entry->origin, &(KilnImportWishes){0}, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean collect(KilnVfs *vfs, GPtrArray *filenames, char **chosen, GError **error)
{
  for (; *chosen != NULL; chosen++) {
    guint count = filenames->len;
    kiln_import_collect(vfs, filenames, *chosen);
    if (filenames->len == count)
      return kiln_fail(error, *chosen, 0, _("holds no model, picture or sound"));
  }
  return TRUE;
}

/* `chosen` is NULL-terminated. */
static int import(const char *location, char **chosen, const KilnImportWishes *wishes, gboolean takes_changed)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(KilnProject) project = kiln_project_open(location, &error);
  g_autoptr(GPtrArray) filenames = g_ptr_array_new_with_free_func(g_free);
  if (project == NULL || !collect(project->vfs, filenames, chosen, &error))
    return kiln_report_failure(error, KILN_EXIT_INPUT);

  g_autoptr(KilnImportBatch) batch = kiln_import_batch_new(project->vfs);
  g_autoptr(GString) failures = g_string_new(NULL);
  kiln_import_several(batch, filenames, wishes, kiln_cli_progress_begin(), failures);
  kiln_cli_progress_end();
  if (failures->len > 0) {
    g_printerr("%s", failures->str);
    if (filenames->len > 1)
      g_printerr("%s\n", _("None of the files was imported."));
    return KILN_EXIT_INPUT;
  }
  if ((takes_changed && !import_changed(batch, &error)) ||
      !kiln_project_deliver(project, _("Import"), batch->files, &error) ||
      !kiln_project_save(project, &error))
    return kiln_report_failure(error, KILN_EXIT_INPUT);
  g_printerr("%s", batch->warnings->str);
  kiln_cli_print_written(batch->files);
  return EXIT_SUCCESS;
}

int kiln_cli_import(int argc, char **argv)
{
  g_auto(Flags) flags = {0};
  const GOptionEntry entries[] = {
      {"height", 0, 0, G_OPTION_ARG_STRING, &flags.height, _("Make a model this tall; 0 keeps its size"),
       "M"},
      {"facing", 0, 0, G_OPTION_ARG_STRING, &flags.facing, _("Turn a model clockwise"), "DEGREES"},
      {"up", 0, 0, G_OPTION_ARG_STRING, &flags.up, _("z stands up a model that lies on its back"), "y|z"},
      {"omit", 0, 0, G_OPTION_ARG_STRING_ARRAY, &flags.omitted, _("Leave out these parts of a model"),
       "NAME,…"},
      {"into", 0, 0, G_OPTION_ARG_FILENAME, &flags.folder, _("Where pictures or sounds go"), "FOLDER"},
      {"changed", 0, 0, G_OPTION_ARG_NONE, &flags.takes_changed,
       _("Import again every source that has changed"), NULL},
      {NULL}};
  g_autoptr(GOptionContext) context = kiln_cli_context_new(
      "import", "PROJECT FILE…",
      _("Turns glTF, COLLADA, FBX and OBJ models into actors, takes in pictures and sounds, or "
        "turns a heightmap into a map."),
      entries);
  g_auto(KilnHeightmapFlags) heightmap = {0};
  kiln_heightmap_flags_add(&heightmap, context);
  if (!kiln_cli_parse(context, &argc, &argv, 1, G_MAXINT))
    return KILN_EXIT_USAGE;
  if (argc == 2 && (!flags.takes_changed || kiln_heightmap_flags_are_used(&heightmap)))
    return kiln_cli_wrong_call(_("import needs a FILE, or --changed"));
  if (kiln_heightmap_flags_are_used(&heightmap))
    return kiln_cli_import_heightmap(&heightmap, argc, argv);

  KilnImportWishes wishes = {0};
  const char *fault = read_wishes(&flags, &wishes);
  return fault != NULL ? kiln_cli_wrong_call(fault) : import(argv[1], argv + 2, &wishes, flags.takes_changed);
}
