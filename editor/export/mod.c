#include "editor/export/mod.h"

#include "editor/mods/changes.h"
#include "editor/project/manifest.h"
#include "editor/project/pack.h"
#include "shared/vfs/dependency.h"

/* Whether the project keeps that mod under its own mods/. */
static gboolean is_embedded(const KilnMod *top, const KilnMod *mod)
{
  g_autofree char *folder = g_build_filename(top->location, KILN_EMBEDDED_MODS, mod->name, NULL);
  return g_str_equal(mod->location, folder) || g_str_equal(mod->location, top->location);
}

gboolean kiln_export_mod_is_possible(KilnVfs *vfs, GError **error)
{
  const KilnMod *top = kiln_vfs_get_top(vfs);
  for (guint i = 0; i + 1 < kiln_vfs_count_mods(vfs); i++)
    if (!is_embedded(top, kiln_vfs_get_mod(vfs, i)))
      return TRUE;
  return kiln_fail(error, NULL, 0,
                   _("“%s” is a game of its own. New Mod, on the welcome page, starts a mod of it."),
                   top->label);
}

static GHashTable *list_unchanged(KilnVfs *vfs)
{
  GHashTable *paths = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GPtrArray) own = kiln_mod_list(kiln_vfs_get_top(vfs));
  for (guint i = 0; i < own->len; i++)
    g_hash_table_add(paths, own->pdata[i]);
  g_hash_table_remove(paths, KILN_MANIFEST);

  g_autoptr(GArray) changes = kiln_mod_list_changes(vfs);
  for (guint i = 0; i < changes->len; i++) {
    const GPtrArray *files = g_array_index(changes, KilnModChange, i).files;
    for (guint n = 0; n < files->len; n++)
      g_hash_table_remove(paths, files->pdata[n]);
  }
  return paths;
}

static void warn_of_embedded(const KilnExportDesc *desc)
{
  const KilnMod *top = kiln_vfs_get_top(desc->vfs);
  for (guint i = 0; i + 1 < kiln_vfs_count_mods(desc->vfs); i++)
    if (is_embedded(top, kiln_vfs_get_mod(desc->vfs, i)))
      kiln_problems_add(desc->problems, KILN_SEVERITY_WARNING, (KilnOrigin){g_intern_string(KILN_MANIFEST)},
                        _("players also need the mod “%s”, which is not in this file"),
                        kiln_vfs_get_mod(desc->vfs, i)->name);
}

gboolean kiln_export_mod(const KilnExportDesc *desc, GError **error)
{
  g_autoptr(GHashTable) unchanged = list_unchanged(desc->vfs);
  warn_of_embedded(desc);
  KilnPackDesc pack = {desc->vfs,
                       desc->output,
                       .is_top_only = TRUE,
                       .left_out = unchanged,
                       .progress = desc->progress,
                       .is_cancelled = desc->is_cancelled};
  return kiln_pack_write(&pack, error);
}
