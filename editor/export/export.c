#include "editor/export/export.h"

#include "editor/check/check.h"
#include "editor/export/game.h"
#include "editor/export/mod.h"
#include "editor/project/pack.h"
#include "editor/pyromod/pyromod.h"
#include "shared/vfs/dependency.h"

/* The part of the progress bar that the checks fill. */
#define SHARE_OF_CHECKS 0.4

G_DEFINE_QUARK(kiln_export_error, kiln_export_error)

const KilnExportTarget kiln_export_targets[] = {
    {"linux", N_("Linux"), N_("A game that needs only a desktop and its graphics driver"), NULL,
     kiln_export_linux_is_possible, kiln_export_linux},
    {"windows", N_("Windows"), N_("A game for 64-bit Windows"), NULL, kiln_export_windows_is_possible,
     kiln_export_windows},
    {"mod", N_("Mod"), N_("Only what differs from the game, for its mods folder"), KILN_ARCHIVE_EXTENSION,
     kiln_export_mod_is_possible, kiln_export_mod},
    {"pyromod", N_("Mod for 0 A.D."), N_("One file that 0 A.D. itself installs and plays"), ".pyromod",
     kiln_pyromod_is_possible, kiln_export_pyromod},
    {NULL},
};

const KilnExportTarget *kiln_export_find_target(const char *name)
{
  for (const KilnExportTarget *target = kiln_export_targets; target->name != NULL; target++)
    if (g_str_equal(target->name, name))
      return target;
  return NULL;
}

const KilnExportTarget *kiln_export_suggest_target(KilnVfs *vfs)
{
  gboolean is_of_another_game = kiln_mod_get_game_name(kiln_vfs_get_top(vfs)) != NULL;
  const char *kind_of_mod = kiln_vfs_is_pyrogenesis(vfs) ? "pyromod" : "mod";
  const KilnExportTarget *target = is_of_another_game ? kiln_export_find_target(kind_of_mod) : NULL;
  return target != NULL ? target : &kiln_export_targets[0];
}

gboolean kiln_export_advance(const KilnExportDesc *desc, guint done, guint total, GError **error)
{
  kiln_progress_report(desc->progress, done, total);
  return kiln_progress_may_go_on(desc->is_cancelled, error);
}

/* A mod answers for its own files, and a game for all but those of 0 A.D., which nobody here can mend. */
static gboolean answers_for(const KilnExportTarget *target, KilnVfs *vfs, const char *path)
{
  int supplier = path != NULL ? kiln_vfs_find(vfs, path) : -1;
  if (supplier < 0 || (guint)supplier == kiln_vfs_count_mods(vfs) - 1)
    return TRUE;
  return target->extension == NULL && kiln_vfs_get_mod(vfs, (guint)supplier)->settings != NULL;
}

/* Nobody wants to hear of every map of the game when they export a mod. */
static GHashTable *list_maps_to_check(const KilnExportTarget *target, KilnVfs *vfs)
{
  GHashTable *maps = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, "maps/", ".xml");
  for (guint i = 0; i < paths->len; i++)
    if (answers_for(target, vfs, paths->pdata[i]))
      g_hash_table_add(maps, (gpointer)g_intern_string(paths->pdata[i]));
  return maps;
}

static gboolean run_checks(const KilnExportTarget *target, const KilnExportDesc *desc, GError **error)
{
  g_autoptr(KilnProblems) found = kiln_problems_new();
  g_autoptr(GHashTable) maps = list_maps_to_check(target, desc->vfs);
  KilnProgressPart part = {desc->progress, 0, SHARE_OF_CHECKS};
  kiln_check(desc->vfs, &(KilnCheckScope){.maps = maps, .is_cancelled = desc->is_cancelled}, found,
             kiln_progress_for_part(&part));

  guint n_errors = 0;
  g_autoptr(GArray) list = kiln_problems_dup_list(found);
  for (guint i = 0; i < list->len; i++) {
    const KilnProblem *problem = &g_array_index(list, KilnProblem, i);
    if (!answers_for(target, desc->vfs, problem->origin.path))
      continue;
    kiln_problems_add(desc->problems, problem->severity, problem->origin, "%s", problem->text);
    n_errors += problem->severity == KILN_SEVERITY_ERROR;
  }
  if (n_errors == 0 || desc->ignores_errors)
    return TRUE;
  g_set_error(error, KILN_EXPORT_ERROR, KILN_EXPORT_ERROR_CHECKS,
              ngettext("nothing was exported, because the checks found %u error",
                       "nothing was exported, because the checks found %u errors", n_errors),
              n_errors);
  return FALSE;
}

gboolean kiln_export(const KilnExportTarget *target, const KilnExportDesc *desc, GError **error)
{
  if (target->is_possible != NULL && !target->is_possible(desc->vfs, error))
    return FALSE;
  if (!kiln_pack_check_destination(desc->vfs, desc->output, error) || !run_checks(target, desc, error))
    return FALSE;

  g_autofree char *output = g_canonicalize_filename(desc->output, NULL), *parent = g_path_get_dirname(output);
  if (g_mkdir_with_parents(parent, 0777) != 0)
    return kiln_fail_errno(error, parent, _("cannot create the folder"));

  KilnProgressPart part = {desc->progress, SHARE_OF_CHECKS, 1};
  KilnExportDesc writing = *desc;
  writing.output = output;
  writing.progress = kiln_progress_for_part(&part);
  return kiln_export_advance(&writing, 0, 1, error) && target->write(&writing, error);
}
