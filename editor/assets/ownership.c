#include "editor/assets/ownership.h"

#include "editor/assets/kinds.h"
#include "shared/schema/templates.h"

static const KilnMod *find_below(KilnVfs *vfs, const char *path)
{
  for (guint i = kiln_vfs_count_mods(vfs) - 1; i > 0; i--) {
    const KilnMod *mod = kiln_vfs_get_mod(vfs, i - 1);
    if (g_hash_table_contains(mod->files, path))
      return mod;
    if (kiln_mod_hides(mod, path))
      break;
  }
  return NULL;
}

GBytes *kiln_file_read_inherited(KilnVfs *vfs, const char *path)
{
  const KilnMod *mod = find_below(vfs, path);
  return mod != NULL ? kiln_mod_read(mod, path, NULL) : NULL;
}

static const KilnMod *find_below_in_any_form(KilnVfs *vfs, const char *path)
{
  const char *const endings[] = {"", ".cached.dds", ".cached.pmd", ".cached.psa"};
  const KilnMod *mod = NULL;
  for (gsize i = 0; mod == NULL && i < G_N_ELEMENTS(endings); i++) {
    g_autofree char *stored = g_strconcat(path, endings[i], NULL);
    mod = find_below(vfs, stored);
  }
  return mod;
}

/* Undoing an edit of an inherited file leaves a draft that is the same as it. */
static gboolean repeats_inherited(KilnVfs *vfs, const char *path)
{
  g_autoptr(GBytes) inherited = kiln_file_is_text(path) ? kiln_file_read_inherited(vfs, path) : NULL;
  g_autoptr(GBytes) own = inherited != NULL ? kiln_vfs_read(vfs, path, NULL) : NULL;
  return own != NULL && g_bytes_equal(own, inherited);
}

KilnFileStanding kiln_file_get_standing(KilnVfs *vfs, const char *path, const KilnMod **lower)
{
  /* Each mod has its own. */
  const KilnMod *below = g_str_equal(path, "mod.json") ? NULL : find_below_in_any_form(vfs, path);
  if (lower != NULL)
    *lower = below;
  if (below == NULL)
    return KILN_FILE_IS_OWN;
  if (kiln_file_find(vfs, path) + 1 == (int)kiln_vfs_count_mods(vfs) && !repeats_inherited(vfs, path))
    return KILN_FILE_OVERRIDES;
  g_autofree char *patch = kiln_file_get_kind(path) == KILN_FILE_TEMPLATE
                               ? kiln_template_dup_patch_path(kiln_vfs_get_top(vfs), path)
                               : NULL;
  return patch != NULL && kiln_vfs_exists(vfs, patch) ? KILN_FILE_IS_PATCHED : KILN_FILE_IS_INHERITED;
}

char *kiln_file_dup_standing_text(KilnVfs *vfs, const char *path)
{
  const KilnMod *lower;
  switch (kiln_file_get_standing(vfs, path, &lower)) {
  case KILN_FILE_IS_INHERITED:
    return g_strdup_printf(_("Inherited from %s"), lower->label);
  case KILN_FILE_OVERRIDES:
    return g_strdup_printf(_("Overrides the file of %s"), lower->label);
  case KILN_FILE_IS_PATCHED:
    return g_strdup_printf(_("Inherited from %s, with values changed"), lower->label);
  default:
    return NULL;
  }
}
