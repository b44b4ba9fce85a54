#include "editor/mods/lineup.h"

#include "editor/mods/games.h"
#include "editor/project/pack.h"
#include "runtime/services/player-mods.h"
#include "shared/vfs/dependency.h"

/* The game is the lowest mod with a start map, or 0 A.D. */
static guint count_game_mods(KilnVfs *vfs)
{
  guint count = kiln_vfs_count_mods(vfs);
  for (guint i = 0; i + 1 < count; i++) {
    const KilnMod *mod = kiln_vfs_get_mod(vfs, i);
    if (kiln_json_get_string(mod->settings, "start_map", NULL) != NULL ||
        g_str_equal(mod->name, KILN_0AD_NAME))
      return i + 1;
  }
  return kiln_mod_get_game_name(kiln_vfs_get_top(vfs)) != NULL ? count - 1 : 0;
}

static gboolean lists_dependency(JsonObject *manifest, const char *name)
{
  g_autoptr(GArray) dependencies = kiln_mod_list_dependencies(&(KilnMod){.manifest = manifest});
  for (guint i = 0; i < dependencies->len; i++)
    if (g_str_equal(g_array_index(dependencies, KilnDependency, i).name, name))
      return TRUE;
  return FALSE;
}

/* A folder's mod.json is asked first, since indexing every project beside this one would take long. */
static KilnMod *open_if_mod_of(const char *location, const char *game)
{
  g_autoptr(JsonObject) manifest = kiln_folder_read_manifest(location);
  if (manifest != NULL)
    return lists_dependency(manifest, game) ? kiln_mod_open(location, NULL) : NULL;
  g_autoptr(KilnMod) mod =
      kiln_path_has_extension(location, KILN_ARCHIVE_EXTENSION) ? kiln_mod_open(location, NULL) : NULL;
  return mod != NULL && lists_dependency(mod->manifest, game) ? g_steal_pointer(&mod) : NULL;
}

/* Of namesakes the first stays, so an installed copy is preferred, and a folder to its exported file. */
static void add_from_folder(GPtrArray *add_ons, const char *folder, const char *game)
{
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  g_autoptr(GPtrArray) locations = g_ptr_array_new_with_free_func(g_free);
  for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;)
    g_ptr_array_add(locations, g_build_filename(folder, name, NULL));
  g_ptr_array_sort(locations, kiln_compare_strings);
  for (guint i = 0; i < locations->len; i++) {
    g_autoptr(KilnMod) mod = open_if_mod_of(locations->pdata[i], game);
    if (mod != NULL && kiln_add_ons_find(add_ons, mod->name) == NULL)
      kiln_add_ons_put(add_ons, mod);
  }
}

/* `wanted` are those that are compared whatever the player has chosen. */
static gboolean arrange(KilnPlayerMods *player, const GPtrArray *wanted, GError **error)
{
  for (guint i = 0; i < wanted->len; i++)
    kiln_add_ons_put(player->add_ons, wanted->pdata[i]);
  kiln_add_ons_choose(player->add_ons, player->kept);
  for (guint i = 0; i < wanted->len; i++)
    kiln_add_ons_find(player->add_ons, ((const KilnMod *)wanted->pdata[i])->name)->is_on = TRUE;
  kiln_add_ons_judge(player->add_ons, player->game);
  for (guint i = 0; i < wanted->len; i++) {
    const KilnAddOn *add_on = kiln_add_ons_find(player->add_ons, ((const KilnMod *)wanted->pdata[i])->name);
    if (add_on->flaw != KILN_ADD_ON_IS_SOUND)
      return kiln_fail(error, add_on->location, 0, "%s", add_on->message);
  }
  return TRUE;
}

static gboolean add_over_game(KilnLineup *lineup, const GPtrArray *wanted, const KilnMod *top, GError **error)
{
  const KilnMod *game = lineup->mods->pdata[lineup->mods->len - 1];
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnPlayerMods) player =
      kiln_player_mods_new(lineup->mods, game->archive != NULL ? game->location : NULL, problems);
  g_autofree char *beside = g_path_get_dirname(top->location);
  g_autofree char *folder_of_0ad = g_build_filename(g_get_user_data_dir(), KILN_0AD_NAME, "mods", NULL);
  if (g_str_equal(game->name, KILN_0AD_NAME))
    add_from_folder(player->add_ons, folder_of_0ad, game->name);
  add_from_folder(player->add_ons, beside, game->name);
  if (!arrange(player, wanted, error))
    return FALSE;
  kiln_add_ons_mount(player->add_ons, lineup->mods);
  return TRUE;
}

/* Whatever order the player has chosen, the stack's own mods lie as the editor and an export have them. */
static void keep_order_of_stack(KilnLineup *lineup, KilnVfs *vfs)
{
  g_autoptr(GPtrArray) own = g_ptr_array_new();
  for (guint i = 0; i < kiln_vfs_count_mods(vfs); i++)
    g_ptr_array_add(own, (gpointer)kiln_vfs_get_mod(vfs, i));
  for (guint i = 0, next = 0; i < lineup->mods->len; i++)
    if (g_ptr_array_find(own, lineup->mods->pdata[i], NULL))
      lineup->mods->pdata[i] = own->pdata[next++];
}

KilnLineup *kiln_lineup_new(KilnVfs *vfs, const char *const *further, GError **error)
{
  g_autoptr(KilnLineup) lineup = g_new(KilnLineup, 1);
  *lineup =
      (KilnLineup){g_ptr_array_new_with_free_func((GDestroyNotify)kiln_mod_unref), count_game_mods(vfs)};
  g_autoptr(GPtrArray) wanted = g_ptr_array_new_with_free_func((GDestroyNotify)kiln_mod_unref);
  for (; further != NULL && *further != NULL; further++) {
    KilnMod *mod = kiln_mod_open(*further, error);
    if (mod == NULL)
      return NULL;
    g_ptr_array_add(wanted, mod);
  }
  for (guint i = 0; i < kiln_vfs_count_mods(vfs); i++) {
    gboolean is_game = lineup->n_game == 0 || i < lineup->n_game;
    g_ptr_array_add(is_game ? lineup->mods : wanted, kiln_mod_ref((KilnMod *)kiln_vfs_get_mod(vfs, i)));
  }
  if (wanted->len > 0 && !add_over_game(lineup, wanted, kiln_vfs_get_top(vfs), error))
    return NULL;
  keep_order_of_stack(lineup, vfs);
  return g_steal_pointer(&lineup);
}

void kiln_lineup_free(KilnLineup *lineup)
{
  if (lineup == NULL)
    return;
  g_ptr_array_unref(lineup->mods);
  g_free(lineup);
}

/* What a mod needs lies below it, so one pass downwards finds all of that. */
gboolean kiln_lineup_builds_on(const KilnLineup *lineup, guint later, guint earlier)
{
  if (earlier < lineup->n_game)
    return TRUE;
  g_autoptr(GHashTable) needed = g_hash_table_new(NULL, NULL);
  for (guint i = later; i > earlier; i--) {
    const KilnMod *mod = lineup->mods->pdata[i];
    if (i != later && !g_hash_table_contains(needed, g_intern_string(mod->name)))
      continue;
    g_autoptr(GArray) dependencies = kiln_mod_list_dependencies(mod);
    for (guint n = 0; n < dependencies->len; n++)
      g_hash_table_add(needed,
                       (gpointer)g_intern_string(g_array_index(dependencies, KilnDependency, n).name));
  }
  return g_hash_table_contains(needed,
                               g_intern_string(((const KilnMod *)lineup->mods->pdata[earlier])->name));
}
