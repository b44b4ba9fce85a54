/* Works out which files a project's unsaved documents come to, and writes them. */
#include "editor/project/project.h"

#include "editor/assets/ownership.h"
#include "editor/project/commit.h"
#include "editor/project/save-checks.h"
#include "editor/project/stored.h"
#include "shared/vfs/stack.h"

/* The files that held a map's terrain when it was read or saved, and that its present one has no use for. */
static void collect_outgrown_files(const KilnProject *project, const KilnDocument *map, GHashTable *files)
{
  g_autofree char *stem = kiln_path_dup_without_extension(map->path);
  g_autofree char *folder = g_strconcat(stem, ".terrain/", NULL), *pmp = g_strconcat(stem, ".pmp", NULL);
  g_autoptr(GPtrArray) paths = kiln_map_terrain_list_files(map->terrain, map->path);
  g_autoptr(GHashTable) in_use = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < paths->len; i++)
    g_hash_table_add(in_use, paths->pdata[i]);

  g_autoptr(GList) stored = g_hash_table_get_keys(project->stored_digests);
  for (GList *item = stored; item != NULL; item = item->next) {
    const char *path = item->data;
    gboolean is_page = g_str_has_prefix(path, folder) && g_str_has_suffix(path, ".png");
    if ((is_page || g_str_equal(path, pmp)) && !g_hash_table_contains(in_use, path) &&
        kiln_project_find_document(project, path) == NULL && kiln_vfs_exists(project->vfs, path))
      g_hash_table_replace(files, g_strdup(path), NULL);
  }
}

/* Written out anew, a reverted map might not have the very bytes of the inherited one. */
static void collect_inherited_map(const KilnProject *project, const KilnDocument *map, GHashTable *files)
{
  g_autofree char *stem = kiln_path_dup_without_extension(map->path);
  g_autoptr(KilnVfs) below = kiln_vfs_new_below_top(project->vfs);
  g_autoptr(GPtrArray) paths = kiln_vfs_list(project->vfs, stem, "");
  g_ptr_array_extend_and_steal(paths, kiln_vfs_list(below, stem, ""));
  for (guint i = 0; i < paths->len; i++)
    if (kiln_path_is_part_of_map(paths->pdata[i], map->path))
      g_hash_table_replace(files, g_strdup(paths->pdata[i]), kiln_vfs_read(below, paths->pdata[i], NULL));
}

static GHashTable *collect_changes(const KilnProject *project)
{
  GHashTable *files = kiln_file_set_new();
  g_autoptr(GList) documents = g_hash_table_get_values(project->documents);
  for (GList *item = documents; item != NULL; item = item->next) {
    const KilnDocument *document = item->data;
    if (kiln_document_is_reverted_map(document) && kiln_document_is_dirty(document)) {
      collect_inherited_map(project, document, files);
      continue;
    }
    if (document->terrain != NULL && kiln_document_is_dirty(document))
      collect_outgrown_files(project, document, files);
    kiln_document_collect_changes(document, files);
  }
  return files;
}

/* Deleting the top mod's file would uncover one below, so that case leaves a marker that hides it. Writing
 * the file again takes the marker away. */
static void update_hiding_markers(KilnVfs *vfs, GHashTable *files)
{
  g_autoptr(GList) paths = g_hash_table_get_keys(files);
  for (GList *path = paths; path != NULL; path = path->next) {
    gboolean is_inherited = FALSE;
    for (guint i = 0; i + 1 < kiln_vfs_count_mods(vfs); i++)
      is_inherited |= g_hash_table_contains(kiln_vfs_get_mod(vfs, i)->files, path->data);
    gboolean is_deleted = g_hash_table_lookup(files, path->data) == NULL;
    gboolean is_marked =
        g_ptr_array_find_with_equal_func(kiln_vfs_get_top(vfs)->hidden, path->data, g_str_equal, NULL);
    if (is_inherited && (is_deleted || is_marked))
      g_hash_table_replace(files, g_strconcat(path->data, KILN_DELETED_SUFFIX, NULL),
                           is_deleted ? g_bytes_new_static("", 0) : NULL);
  }
}

static gboolean is_plain_document(const KilnProject *project, const char *path)
{
  const KilnDocument *document = kiln_project_find_document(project, path);
  return document != NULL && document->terrain == NULL;
}

static gboolean belongs_to_reverted_map(gpointer key, gpointer document, gpointer path)
{
  return kiln_document_is_reverted_map(document) &&
         kiln_path_is_part_of_map(path, ((KilnDocument *)document)->path);
}

/* Whether a marker will still hide the inherited file once `files` are written. */
static gboolean stays_hidden(const KilnMod *top, const char *path, GHashTable *files)
{
  for (guint i = 0; i < top->hidden->len; i++) {
    const char *hidden = top->hidden->pdata[i];
    g_autofree char *marker = g_strconcat(hidden, KILN_DELETED_SUFFIX, NULL);
    gpointer bytes;
    gboolean is_going = g_hash_table_lookup_extended(files, marker, NULL, &bytes) && bytes == NULL;
    if (!is_going && g_str_has_prefix(path, hidden) && strchr("/", path[strlen(hidden)]) != NULL)
      return TRUE;
  }
  return FALSE;
}

/* A file that is the same as the one it would override is not kept, unless it is part of a changed map. */
static void drop_repeats(KilnProject *project, GHashTable *files)
{
  GHashTableIter iter;
  gpointer path, bytes;
  g_hash_table_iter_init(&iter, files);
  while (g_hash_table_iter_next(&iter, &path, &bytes)) {
    gboolean is_comparable = bytes != NULL && !g_str_equal(path, "mod.json") &&
                             (!g_str_has_prefix(path, "maps/") || is_plain_document(project, path) ||
                              g_hash_table_find(project->documents, belongs_to_reverted_map, path) != NULL);
    g_autoptr(GBytes) inherited = is_comparable ? kiln_file_read_inherited(project->vfs, path) : NULL;
    if (inherited != NULL && g_bytes_equal(inherited, bytes) &&
        !stays_hidden(kiln_vfs_get_top(project->vfs), path, files))
      g_hash_table_iter_replace(&iter, NULL);
  }
}

static void finish_file(gpointer path, gpointer bytes, gpointer project)
{
  kiln_vfs_drop_draft(((KilnProject *)project)->vfs, path);
  kiln_project_take_digest(project, path, kiln_digest_dup_of_bytes(bytes));
}

static void finish_document(gpointer path, gpointer document, gpointer vfs)
{
  kiln_document_mark_saved(document);
  kiln_vfs_drop_draft(vfs, path);
}

/* Pages that were not edited here must be written too, or the map would be a mixture of two. */
static void collect_maps_changed_outside(const KilnProject *project, GHashTable *files)
{
  g_autoptr(GList) documents = g_hash_table_get_values(project->documents);
  for (GList *item = documents; item != NULL; item = item->next) {
    const KilnDocument *map = item->data;
    if (map->terrain != NULL && kiln_document_is_dirty(map) && !kiln_document_is_reverted_map(map) &&
        kiln_save_has_changed_files(project, map))
      kiln_map_collect_whole(map, map->path, files);
  }
}

/* Holds the folder's lock from the checks to the last write, so that no other Kiln can save in between. */
static gboolean check_and_write(KilnProject *project, GHashTable *files, char **conflict, GError **error)
{
  const KilnMod *top = kiln_vfs_get_top(project->vfs);
  g_autoptr(KilnCommit) commit = kiln_commit_begin(top->location, error);
  if (commit == NULL)
    return FALSE;
  collect_maps_changed_outside(project, files);
  if (!kiln_save_check(project, files, error))
    return FALSE;
  if (conflict != NULL) {
    *conflict = kiln_save_dup_conflict(project, files);
    if (*conflict != NULL)
      return FALSE;
  }
  update_hiding_markers(project->vfs, files);
  drop_repeats(project, files);
  return kiln_commit_write_into_mod(commit, top, files, error) && kiln_vfs_rescan(project->vfs, error);
}

gboolean kiln_project_save_unless_changed(KilnProject *project, char **conflict, GError **error)
{
  g_return_val_if_fail(!kiln_history_is_editing(project->history), FALSE);
  if (!kiln_project_is_dirty(project))
    return TRUE;
  const KilnMod *top = kiln_vfs_get_top(project->vfs);
  if (top->archive != NULL)
    return kiln_fail(error, top->location, 0, _("an archive cannot be changed; make a mod of it instead"));

  guint n_files = g_hash_table_size(top->files);
  g_autoptr(GHashTable) files = collect_changes(project);
  if (!check_and_write(project, files, conflict, error))
    return FALSE;
  g_hash_table_foreach(project->documents, finish_document, project->vfs);
  g_hash_table_foreach(files, finish_file, project);
  project->listing_revision += g_hash_table_size(kiln_vfs_get_top(project->vfs)->files) != n_files;
  kiln_history_notify(project->history, (KilnChange){KILN_CHANGE_SETTLED});
  return TRUE;
}

gboolean kiln_project_save(KilnProject *project, GError **error)
{
  g_autofree char *conflict = NULL;
  if (kiln_project_save_unless_changed(project, &conflict, error))
    return TRUE;
  return conflict != NULL &&
         kiln_fail(error, conflict, 0, _("another program has changed it, so nothing was saved"));
}

KilnVfs *kiln_project_snapshot(KilnProject *project)
{
  g_autoptr(GHashTable) files = collect_changes(project);
  return kiln_vfs_snapshot_with(project->vfs, files);
}
