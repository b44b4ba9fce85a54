#include "editor/export/game.h"

#include "editor/export/identity.h"
#include "editor/export/kit.h"
#include "editor/export/licences.h"
#include "editor/export/pe.h"
#include "editor/export/staging.h"
#include "editor/export/swap.h"
#include "editor/export/system-player.h"
#include "editor/export/unreferenced.h"
#include "editor/export/windows-resources.h"
#include "editor/project/installation.h"
#include "editor/project/pack.h"
#include "runtime/game/level.h"

/* The part of the writing that the archive takes. */
#define SHARE_OF_ARCHIVE 0.7

enum {
  LINUX_ICON_SIDE = 256
};

/* Goes into the game as it is, and so is not translated. */
static const char *const mods_note =
    "Put mods here, as folders or .kiln files, and switch them on under Mods in "
    "the game's menu.\n";

/* Adds the program, called after `name`, and all that it needs. */
typedef gboolean (*AddPlayer)(KilnBundle *bundle, const char *name, const KilnExportDesc *desc,
                              GError **error);

static gboolean add_linux_player(KilnBundle *bundle, const char *name, const KilnExportDesc *desc,
                                 GError **error)
{
  g_autoptr(GError) refusal = NULL;
  g_autofree char *kit = kiln_kit_find("linux", &refusal);
  if (refusal != NULL && !g_error_matches(refusal, KILN_EXPORT_ERROR, KILN_EXPORT_ERROR_NO_KIT))
    kiln_problems_add(desc->problems, KILN_SEVERITY_WARNING, (KilnOrigin){0}, "%s", refusal->message);
  g_autoptr(GBytes) player = kit != NULL ? kiln_kit_gather(kit, bundle, error)
                                         : kiln_system_player_gather(bundle, desc->problems, error);
  if (player == NULL)
    return FALSE;
  kiln_bundle_add_program(bundle, name, player);

  /* A Linux program holds no icon, so this one is for launchers. */
  g_autoptr(GBytes) icon = kiln_identity_dup_icon(desc->vfs, LINUX_ICON_SIDE);
  g_autofree char *icon_name = g_strconcat(name, ".png", NULL);
  if (icon != NULL)
    kiln_bundle_add(bundle, icon_name, icon);
  return TRUE;
}

static gboolean add_windows_player(KilnBundle *bundle, const char *name, const KilnExportDesc *desc,
                                   GError **error)
{
  g_autofree char *kit = kiln_kit_find("windows", error);
  g_autoptr(GBytes) plain = kit != NULL ? kiln_kit_gather(kit, bundle, error) : NULL;
  if (plain == NULL)
    return FALSE;

  g_autofree char *program_name = g_strconcat(name, ".exe", NULL);
  g_autoptr(GArray) resources = kiln_windows_resources_new(desc->vfs, program_name);
  g_autoptr(GBytes) player = kiln_pe_dup_with_resources(kit, plain, resources, error);
  if (player != NULL)
    kiln_bundle_add_program(bundle, program_name, player);
  return player != NULL;
}

static gboolean add_archive(KilnBundle *bundle, const char *name, const char *staging,
                            const KilnExportDesc *desc, GError **error)
{
  g_autofree char *archive_name = g_strconcat(name, KILN_ARCHIVE_EXTENSION, NULL);
  g_autofree char *filename = g_build_filename(staging, archive_name, NULL);
  g_autoptr(GHashTable) left_out = desc->is_trimmed ? kiln_unreferenced_find(desc->vfs) : NULL;
  KilnProgressPart part = {desc->progress, 0, SHARE_OF_ARCHIVE};
  KilnPackDesc packing = {desc->vfs,
                          filename,
                          desc->precompiles,
                          .left_out = left_out,
                          .progress = kiln_progress_for_part(&part),
                          .is_cancelled = desc->is_cancelled};
  return kiln_pack_write(&packing, error) && kiln_bundle_add_file(bundle, archive_name, filename, error);
}

static gboolean gather_and_write(const KilnExportDesc *desc, AddPlayer add_player, const char *staging,
                                 GError **error)
{
  g_autofree char *name = kiln_identity_dup_file_name(kiln_vfs_get_top(desc->vfs)->label);
  g_autofree char *licence = kiln_installation_dup_data("LICENSE");
  g_autoptr(KilnBundle) bundle = kiln_bundle_new();
  if (!add_player(bundle, name, desc, error) || !add_archive(bundle, name, staging, desc, error) ||
      !kiln_bundle_add_file(bundle, KILN_LICENCE_FOLDER "kiln.txt", licence, error))
    return FALSE;
  kiln_bundle_add_text(bundle, KILN_EMBEDDED_MODS "README.txt", mods_note);

  KilnProgressPart part = {desc->progress, SHARE_OF_ARCHIVE, 1};
  KilnExportDesc writing = *desc;
  writing.progress = kiln_progress_for_part(&part);
  return desc->zips ? kiln_bundle_write_zip(bundle, name, &writing, error)
                    : kiln_bundle_write_folder(bundle, staging, &writing, error);
}

static gboolean export_game(const KilnExportDesc *desc, AddPlayer add_player, GError **error)
{
  if ((!desc->zips && !kiln_bundle_check_folder(desc->output, error)) ||
      !kiln_identity_check_icon(desc->vfs, error) || !kiln_pack_check_start(desc->vfs, NULL, error))
    return FALSE;

  g_autofree char *nearest =
      desc->zips ? g_path_get_dirname(desc->output) : kiln_swap_dup_workplace(desc->output);
  g_autoptr(KilnStaging) staging = kiln_staging_new(nearest);
  if (staging == NULL)
    return kiln_fail_errno(error, desc->output, _("cannot write"));
  return gather_and_write(desc, add_player, staging->folder, error);
}

static gboolean has_start_map(KilnVfs *vfs, GError **error)
{
  g_autofree char *start_map = kiln_level_dup_start_map(vfs, error);
  return start_map != NULL;
}

gboolean kiln_export_linux_is_possible(KilnVfs *vfs, GError **error)
{
  gboolean has_own_player = kiln_system_player_exists();
  g_autofree char *kit = has_own_player ? NULL : kiln_kit_find("linux", error);
  return (has_own_player || kit != NULL) && has_start_map(vfs, error);
}

gboolean kiln_export_linux(const KilnExportDesc *desc, GError **error)
{
  return export_game(desc, add_linux_player, error);
}

gboolean kiln_export_windows_is_possible(KilnVfs *vfs, GError **error)
{
  g_autofree char *kit = kiln_kit_find("windows", error);
  return kit != NULL && has_start_map(vfs, error);
}

gboolean kiln_export_windows(const KilnExportDesc *desc, GError **error)
{
  return export_game(desc, add_windows_player, error);
}
