#include "editor/export/export.h"

#include "editor/export/checks.h"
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
  if (kiln_mod_get_game_name(kiln_vfs_get_top(vfs)) == NULL)
    return &kiln_export_targets[0];
  return kiln_export_find_target(kiln_vfs_is_pyrogenesis(vfs) ? "pyromod" : "mod");
}

gboolean kiln_export_advance(const KilnExportDesc *desc, guint done, guint total, GError **error)
{
  kiln_progress_report(desc->progress, done, total);
  return kiln_progress_may_go_on(desc->is_cancelled, error);
}

static gboolean run_checks(const KilnExportTarget *target, const KilnExportDesc *desc, GError **error)
{
  KilnProgressPart part = {desc->progress, 0, SHARE_OF_CHECKS};
  gboolean is_mod = target->extension != NULL;
  guint n_errors =
      kiln_export_check(desc->vfs, is_mod, desc->problems, kiln_progress_for_part(&part), desc->is_cancelled);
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
  if (!target->is_possible(desc->vfs, error))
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
