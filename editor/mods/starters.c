#include "editor/mods/starters.h"

#include "editor/merge/git.h"
#include "editor/mods/games.h"
#include "editor/project/create.h"
#include "editor/project/manifest.h"

#include <glib/gstdio.h>

const KilnStarter kiln_starters[] = {
    {"unit", N_("New Unit"), N_("A stronger kind of one of the game’s units"), kiln_start_unit},
    {"map", N_("New Map"), N_("Fresh land, with its players ready to start"), kiln_start_map},
    {"balance", N_("Balance Change"), N_("One value of a unit, changed by a patch"), kiln_start_balance},
    {"translation", N_("Translation"), N_("The game’s strings, to put into another language"),
     kiln_start_translation},
    {NULL},
};

const KilnStarter *kiln_starter_find(const char *name)
{
  for (const KilnStarter *starter = kiln_starters; starter->name != NULL; starter++)
    if (g_str_equal(starter->name, name))
      return starter;
  return NULL;
}

static char *apply_starter(const char *folder, const KilnModRecipe *recipe, GError **error)
{
  g_autoptr(KilnProject) project = kiln_project_open(folder, error);
  g_autoptr(JsonObject) manifest = project != NULL ? kiln_manifest_read(project, error) : NULL;
  if (manifest == NULL)
    return NULL;

  KilnModStart start = {project, kiln_history_begin(project->history, ""), manifest, recipe->language};
  g_autofree char *path = recipe->starter->make(&start, error);
  if (path == NULL) {
    kiln_transaction_cancel(start.transaction);
    return NULL;
  }
  json_object_set_string_member(kiln_json_get_object(manifest, "kiln"), KILN_FIRST_FILE_KEY, path);
  kiln_manifest_write(start.transaction, project, manifest);
  kiln_transaction_commit(start.transaction);
  return kiln_project_save(project, error) ? g_steal_pointer(&path) : NULL;
}

/* Of the files that a new mod starts with, those that `folder` lacks so far. */
static GPtrArray *list_files_to_come(const char *folder)
{
  const char *names[] = {KILN_MANIFEST, KILN_GIT_ATTRIBUTES, KILN_GIT_IGNORE};
  GPtrArray *filenames = g_ptr_array_new_with_free_func(g_free);
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *filename = g_build_filename(folder, names[i], NULL);
    if (!g_file_test(filename, G_FILE_TEST_EXISTS))
      g_ptr_array_add(filenames, g_steal_pointer(&filename));
  }
  return filenames;
}

gboolean kiln_mod_create(const char *folder, const KilnModRecipe *recipe, char **first_file, GError **error)
{
  gboolean is_new_folder = !g_file_test(folder, G_FILE_TEST_EXISTS);
  g_autoptr(GPtrArray) new_files = list_files_to_come(folder);
  g_autofree char *game = kiln_game_locate(recipe->game, error);
  if (game == NULL || !kiln_create_mod_of(folder, game, error))
    return FALSE;
  if (recipe->starter == NULL)
    return TRUE;

  g_autofree char *path = apply_starter(folder, recipe, error);
  if (path == NULL) {
    for (guint i = 0; i < new_files->len; i++)
      g_unlink(new_files->pdata[i]);
    if (is_new_folder)
      g_rmdir(folder);
    return FALSE;
  }
  if (first_file != NULL)
    *first_file = g_steal_pointer(&path);
  return TRUE;
}
