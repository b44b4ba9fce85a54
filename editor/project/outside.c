#include "editor/project/outside.h"

#include "editor/project/stored.h"

void kiln_outside_changes_clear(KilnOutsideChanges *changes)
{
  g_ptr_array_unref(changes->conflicts);
  g_ptr_array_unref(changes->maps);
}

/* The mod whose folder holds the file most closely, or -1; `*path` is then from there. */
static int find_mod(KilnVfs *vfs, const char *filename, const char **path)
{
  int found = -1;
  for (guint i = 0; i < kiln_vfs_count_mods(vfs); i++) {
    const KilnMod *mod = kiln_vfs_get_mod(vfs, i);
    gsize length = strlen(mod->location);
    if (mod->archive == NULL && g_str_has_prefix(filename, mod->location) && filename[length] == '/' &&
        (found < 0 || filename + length + 1 > *path)) {
      found = (int)i;
      *path = filename + length + 1;
    }
  }
  return found;
}

static void add_missing_keys(GHashTable *files, GHashTable *others, GHashTable *paths)
{
  GHashTableIter iter;
  gpointer path;
  g_hash_table_iter_init(&iter, files);
  while (g_hash_table_iter_next(&iter, &path, NULL))
    if (!g_hash_table_contains(others, path))
      g_hash_table_add(paths, (gpointer)g_intern_string(path));
}

/* Adds the paths that have appeared or gone. */
static void rescan(KilnProject *project, GHashTable *paths)
{
  g_autoptr(KilnMod) before = kiln_mod_ref((KilnMod *)kiln_vfs_get_top(project->vfs));
  if (!kiln_vfs_rescan(project->vfs, NULL))
    return;
  guint count = g_hash_table_size(paths);
  add_missing_keys(before->files, kiln_vfs_get_top(project->vfs)->files, paths);
  add_missing_keys(kiln_vfs_get_top(project->vfs)->files, before->files, paths);
  project->listing_revision += g_hash_table_size(paths) != count;
}

/* A set of interned paths. */
static GHashTable *list_changed(KilnProject *project, GHashTable *filenames)
{
  GHashTable *paths = g_hash_table_new(NULL, NULL);
  int top = (int)kiln_vfs_count_mods(project->vfs) - 1;
  gboolean needs_rescan = FALSE;
  GHashTableIter iter;
  gpointer filename;
  g_hash_table_iter_init(&iter, filenames);
  while (g_hash_table_iter_next(&iter, &filename, NULL)) {
    const char *relative = NULL;
    int mod = find_mod(project->vfs, filename, &relative);
    if (mod < 0 || !g_utf8_validate(relative, -1, NULL))
      continue;
    g_autofree char *path = kiln_path_normalise(relative);
    gboolean is_known = g_hash_table_contains(kiln_vfs_get_mod(project->vfs, mod)->files, path) &&
                        g_file_test(filename, G_FILE_TEST_IS_REGULAR);
    gboolean is_index_right = is_known == (g_hash_table_lookup(project->stored_digests, path) != NULL);
    if (mod == top && is_index_right && kiln_project_is_as_stored(project, path))
      continue;
    needs_rescan |= mod == top && (!is_known || g_str_equal(path, "mod.json"));
    if (is_known && kiln_vfs_find(project->vfs, path) <= (mod == top ? top : mod))
      g_hash_table_add(paths, (gpointer)g_intern_string(path));
  }
  if (needs_rescan)
    rescan(project, paths);
  return paths;
}

/* The loaded map that the file is, or holds some of the terrain of; or NULL. */
static KilnDocument *find_map(const KilnProject *project, const char *path)
{
  g_autofree char *map_path = kiln_terrain_file_dup_map_path(path);
  KilnDocument *map = kiln_project_find_document(project, map_path != NULL ? map_path : path);
  return map != NULL && map->terrain != NULL ? map : NULL;
}

gboolean kiln_project_read_again(KilnProject *project, const char *path, GError **error)
{
  g_autofree char *digest = kiln_project_dup_indexed_digest(project, path);
  g_autoptr(KilnVfs) vfs = kiln_vfs_snapshot(project->vfs);
  kiln_vfs_drop_draft(vfs, path);
  g_autoptr(KilnDocument) stored = kiln_document_load(vfs, path, error);
  if (stored == NULL)
    return FALSE;

  KilnDocument *document = kiln_project_find_document(project, path);
  if (document == NULL) {
    kiln_history_notify(project->history, (KilnChange){KILN_CHANGE_FILE, stored});
  } else if (kiln_document_is_dirty(document)) {
    g_autofree char *step_name = g_strdup_printf(_("Reload %s"), kiln_path_get_name(path));
    KilnTransaction *transaction = kiln_history_begin(project->history, step_name);
    kiln_transaction_write_file(transaction, document, stored->bytes);
    kiln_transaction_commit(transaction);
  } else {
    kiln_history_replace_file(project->history, document, stored->bytes);
  }
  if (document != NULL)
    kiln_document_mark_saved(document);
  kiln_vfs_drop_draft(project->vfs, path);
  kiln_project_take_digest(project, path, g_steal_pointer(&digest));
  return TRUE;
}

void kiln_project_keep_own_version(KilnProject *project, const char *path)
{
  KilnDocument *document = kiln_project_find_document(project, path);
  if (document != NULL)
    document->saved_revision = G_MAXUINT64;
  kiln_history_notify(project->history, (KilnChange){KILN_CHANGE_SETTLED});
}

static void add_once(GPtrArray *paths, const char *path)
{
  if (!g_ptr_array_find(paths, path, NULL))
    g_ptr_array_add(paths, (gpointer)path);
}

KilnOutsideChanges kiln_project_take_outside_changes(KilnProject *project, GHashTable *filenames)
{
  KilnOutsideChanges changes = {0, g_ptr_array_new(), g_ptr_array_new()};
  g_autoptr(GHashTable) changed = list_changed(project, filenames);
  g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(changed), (GCompareFunc)strcmp);
  for (const GList *path = paths; path != NULL; path = path->next) {
    KilnDocument *map = find_map(project, path->data);
    KilnDocument *document = map != NULL ? map : kiln_project_find_document(project, path->data);
    if (document != NULL && kiln_document_is_dirty(document))
      add_once(changes.conflicts, document->path);
    else if (map != NULL)
      add_once(changes.maps, map->path);
    else
      changes.n_taken += kiln_project_read_again(project, path->data, NULL);
  }
  if (changes.n_taken > 0)
    kiln_history_notify(project->history, (KilnChange){KILN_CHANGE_SETTLED});
  return changes;
}

gboolean kiln_project_can_read_map_again(KilnProject *project, const char *path, GError **error)
{
  g_autoptr(KilnDocument) stored = kiln_document_load_map(project->vfs, path, error);
  return stored != NULL;
}
