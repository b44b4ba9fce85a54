#include "runtime/services/player-mods.h"

#include "runtime/services/ledger.h"
#include "runtime/services/user-folders.h"

#define CHOICES_FILE "mods.json"

KilnPlayerMods *kiln_player_mods_new(const GPtrArray *game, const char *archive, KilnProblems *problems)
{
  KilnPlayerMods *mods = g_new0(KilnPlayerMods, 1);
  mods->game = g_ptr_array_new_with_free_func((GDestroyNotify)kiln_mod_unref);
  for (guint i = 0; i < game->len; i++)
    g_ptr_array_add(mods->game, kiln_mod_ref(game->pdata[i]));

  const KilnMod *top = game->pdata[game->len - 1];
  g_auto(KilnUserFolders) folders = kiln_user_folders_for_game(top->name, FALSE);
  g_autofree char *beside = archive != NULL ? g_path_get_dirname(archive) : NULL;
  mods->own_folder = g_build_filename(folders.data, "mods", NULL);
  mods->shared_folder = beside != NULL ? g_build_filename(beside, "mods", NULL) : NULL;
  mods->settings_folder = g_strdup(folders.settings);

  g_autoptr(KilnLedger) ledger = kiln_ledger_open(folders.settings, CHOICES_FILE, problems);
  JsonArray *kept = kiln_json_get_array(kiln_ledger_get_values(ledger), "mods");
  mods->kept = kept != NULL ? json_array_ref(kept) : json_array_new();
  kiln_player_mods_rescan(mods);
  return mods;
}

void kiln_player_mods_free(KilnPlayerMods *mods)
{
  if (mods == NULL)
    return;
  g_ptr_array_unref(mods->game);
  g_ptr_array_unref(mods->add_ons);
  json_array_unref(mods->kept);
  g_free(mods->own_folder);
  g_free(mods->shared_folder);
  g_free(mods->settings_folder);
  g_free(mods->failure);
  g_free(mods);
}

void kiln_player_mods_rescan(KilnPlayerMods *mods)
{
  const char *folders[] = {mods->shared_folder, mods->own_folder, NULL};
  g_clear_pointer(&mods->add_ons, g_ptr_array_unref);
  mods->add_ons = kiln_add_ons_scan(mods->shared_folder != NULL ? folders : folders + 1);
  kiln_player_mods_try(mods, mods->kept);
}

void kiln_player_mods_try(KilnPlayerMods *mods, JsonArray *choices)
{
  kiln_add_ons_choose(mods->add_ons, choices);
  kiln_add_ons_judge(mods->add_ons, mods->game);
}

/* The file is a ledger's, but a ledger would not say if writing fails. */
gboolean kiln_player_mods_keep(KilnPlayerMods *mods, GError **error)
{
  JsonArray *choices = json_array_new();
  for (guint i = 0; i < mods->add_ons->len; i++) {
    const KilnAddOn *add_on = mods->add_ons->pdata[i];
    JsonObject *choice = json_object_new();
    json_object_set_string_member(choice, "name", add_on->name);
    json_object_set_boolean_member(choice, "enabled", add_on->is_on);
    json_array_add_object_element(choices, choice);
  }
  JsonObject *values = json_object_new();
  json_object_set_array_member(values, "mods", choices);
  g_autoptr(JsonObject) file = json_object_new();
  json_object_set_int_member(file, "format", 1);
  json_object_set_object_member(file, "values", values);

  g_autofree char *text = kiln_json_format(file);
  g_autofree char *filename = g_build_filename(mods->settings_folder, CHOICES_FILE, NULL);
  if (!kiln_user_file_write(filename, text, strlen(text), error))
    return FALSE;
  json_array_unref(mods->kept);
  mods->kept = json_array_ref(choices);
  mods->wants_restart = TRUE;
  return TRUE;
}
