/* Importing from a script. The window runs the same in the background. */
#include "editor/import/delivery.h"
#include "editor/import/import.h"
#include "editor/import/made-maps.h"
#include "editor/tools/catalogue.h"

enum {
  FILE_NAME,
  HEIGHT,
  FACING,
  Z_UP,
  OMIT,
  N_PARAMETERS
};

static KilnImportWishes read_wishes(const KilnCall *call)
{
  const KilnImportChoices choices[N_PARAMETERS] = {[HEIGHT] = KILN_IMPORT_HEIGHT,
                                                   [FACING] = KILN_IMPORT_FACING,
                                                   [Z_UP] = KILN_IMPORT_UP,
                                                   [OMIT] = KILN_IMPORT_OMITTED};
  g_autofree char *omitted = g_strdelimit(g_strdup(call->arguments[OMIT].text), ",", '\n');
  KilnImportWishes wishes = {{call->arguments[HEIGHT].number, call->arguments[FACING].number,
                              call->arguments[Z_UP].boolean, kiln_path_intern("", omitted)}};
  for (int i = 0; i < N_PARAMETERS; i++)
    wishes.given |= call->is_given[i] ? choices[i] : 0;
  return wishes;
}

static gboolean import_again(KilnCall *call, GError **error)
{
  const char *path = call->arguments[FILE_NAME].text;
  g_autofree char *record = *path != '\0' ? kiln_import_dup_record_path(call->project->vfs, path) : NULL;
  if (record == NULL)
    return kiln_fail(error, NULL, 0, _("“%s” did not come from an import"), path);
  KilnImportWishes wishes = read_wishes(call);
  g_autoptr(KilnImportBatch) batch = kiln_import_batch_new_for_project(call->project);
  return kiln_import_again(batch, record, NULL, &wishes, error) &&
         kiln_project_deliver(call->project, _("Import Again"), batch->files, error);
}

static const KilnField parameters[N_PARAMETERS] = {
    {"file", N_("File"), KILN_FIELD_TEXT,
     .help = N_("The path of its actor, or of any other file that it made")},
    {"height", N_("Height"), KILN_FIELD_NUMBER, "0", 0, KILN_MOST_IMPORT_HEIGHT, N_("m"),
     N_("0 keeps the file's")},
    {"facing", N_("Facing"), KILN_FIELD_NUMBER, "0", -360, 360, "°", N_("Turns it clockwise")},
    {"z_up", N_("Z is up"), KILN_FIELD_BOOLEAN, .help = N_("For a file that lies on its back")},
    {"omit", N_("Leave out"), KILN_FIELD_TEXT, .help = N_("Names of parts, between commas")},
};

const KilnCommand kiln_import_commands[] = {
    {"import-again", N_("Import Again"),
     N_("Convert a model anew from the project's copy of its source. Options that are not given stay"),
     .section = KILN_SECTION_PROJECT, .is_unlisted = TRUE, .needs_no_map = TRUE, .parameters = parameters,
     .n_parameters = N_PARAMETERS, .run = import_again},
    {NULL},
};
