#include "runtime/player/mounting.h"

#include "shared/vfs/dependency.h"
#include "shared/vfs/stack.h"

/* One that is also given with --mod gives way, so that its maker can try a newer copy. */
static void switch_off_namesakes(KilnPlayerMods *mods, char **locations)
{
  for (; locations != NULL && *locations != NULL; locations++) {
    g_autoptr(KilnMod) mod = kiln_mod_open(*locations, NULL);
    KilnAddOn *namesake = mod != NULL ? kiln_add_ons_find(mods->add_ons, mod->name) : NULL;
    if (namesake != NULL)
      namesake->is_on = FALSE;
  }
  kiln_add_ons_judge(mods->add_ons, mods->game);
}

static void report_flaws(const KilnPlayerMods *mods, KilnProblems *problems)
{
  for (guint i = 0; i < mods->add_ons->len; i++) {
    const KilnAddOn *add_on = mods->add_ons->pdata[i];
    if (add_on->is_on && add_on->flaw != KILN_ADD_ON_IS_SOUND)
      kiln_problems_add(problems, KILN_SEVERITY_WARNING, (KilnOrigin){g_intern_string(add_on->location)},
                        _("not loaded: %s"), add_on->message);
  }
}

gboolean kiln_mounting_open(KilnMounting *mounting, const char *location, const KilnPlayerOptions *options,
                            gboolean omits_folders, GError **error)
{
  g_autoptr(GPtrArray) stack = kiln_stack_resolve(location, NULL, error);
  if (stack == NULL)
    return FALSE;

  guint n_own = stack->len;
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  if (options->is_for_a_person || (options->own_archive != NULL && !omits_folders))
    mounting->mods = kiln_player_mods_new(stack, options->own_archive, problems);
  if (mounting->mods != NULL && !omits_folders) {
    switch_off_namesakes(mounting->mods, options->add_ons);
    report_flaws(mounting->mods, problems);
    kiln_add_ons_mount(mounting->mods->add_ons, stack);
  }
  kiln_problems_print(problems);
  mounting->n_from_folders = stack->len - n_own;

  if (!kiln_stack_extend(stack, (const char *const *)options->add_ons, error))
    return FALSE;
  mounting->vfs = kiln_vfs_new(g_steal_pointer(&stack), n_own);
  if (options->own_archive != NULL)
    kiln_vfs_set_own_archive(mounting->vfs, options->own_archive);
  return TRUE;
}

void kiln_mounting_clear(KilnMounting *mounting)
{
  g_clear_pointer(&mounting->vfs, kiln_vfs_unref);
  kiln_player_mods_free(mounting->mods);
  *mounting = (KilnMounting){0};
}
