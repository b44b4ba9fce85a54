#include "editor/project/project.h"

#include "editor/assets/ownership.h"
#include "editor/import/converter.h"
#include "editor/mods/games.h"
#include "editor/project/commit.h"
#include "editor/project/definitions.h"
#include "shared/vfs/stack.h"

void kiln_project_drop_map_drafts(KilnProject *project, const KilnDocument *map)
{
  g_autoptr(GPtrArray) paths = kiln_map_terrain_list_files(map->terrain, map->path);
  for (guint i = 0; i < paths->len; i++)
    kiln_vfs_drop_draft(project->vfs, paths->pdata[i]);
  kiln_vfs_drop_draft(project->vfs, map->path);
  project->listing_revision++;
}

static void add_draft(gpointer path, gpointer bytes, gpointer vfs)
{
  kiln_vfs_set_draft(vfs, path, bytes);
}

/* A map's edits make no drafts, but its coming and going must show in the stack. */
static void publish_presence(KilnProject *project, const KilnDocument *map)
{
  g_autoptr(GHashTable) files = kiln_file_set_new();
  kiln_project_drop_map_drafts(project, map);
  if (kiln_document_exists(map) != kiln_vfs_exists(project->vfs, map->path))
    kiln_map_collect_whole(map, map->path, files);
  g_hash_table_foreach(files, add_draft, project->vfs);
}

static void publish_draft(const KilnChange *change, gpointer data)
{
  KilnProject *project = data;
  if (change->kind == KILN_CHANGE_FILE && change->document->terrain != NULL)
    publish_presence(project, change->document);
  if (change->document == NULL || change->document->terrain != NULL)
    return;

  const char *path = change->document->path;
  g_autoptr(GBytes) bytes = kiln_document_dup_bytes(change->document);
  int supplier = kiln_vfs_find(project->vfs, path);
  kiln_vfs_set_draft(project->vfs, path, bytes);
  project->content_revision++;
  project->listing_revision += kiln_vfs_find(project->vfs, path) != supplier;
  if (g_str_has_prefix(path, "art/")) {
    kiln_assets_forget(project->assets, path);
    kiln_problems_clear(project->art_problems);
  }
}

KilnVfs *kiln_project_open_stack(const char *location, GError **error)
{
  GPtrArray *stack = kiln_stack_resolve(location, kiln_game_find_installed, error);
  if (stack == NULL)
    return NULL;
  KilnVfs *vfs = kiln_vfs_new(stack, stack->len);
  kiln_vfs_set_converter(vfs, kiln_converter_convert_collada);
  return vfs;
}

KilnProject *kiln_project_open(const char *location, GError **error)
{
  if (g_file_test(location, G_FILE_TEST_IS_DIR) && !kiln_commit_recover(location, error))
    return NULL;
  KilnVfs *vfs = kiln_project_open_stack(location, error);
  if (vfs == NULL)
    return NULL;

  KilnProject *project = g_new0(KilnProject, 1);
  project->vfs = vfs;
  project->history = kiln_history_new();
  project->art_problems = kiln_problems_new();
  project->assets = kiln_assets_new(vfs, project->art_problems);
  project->documents = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)kiln_document_free);
  project->stored_digests = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  kiln_history_add_observer(project->history, publish_draft, project);
  return project;
}

void kiln_project_free(KilnProject *project)
{
  if (project == NULL)
    return;
  kiln_definitions_free(project->definitions);
  kiln_history_free(project->history);
  g_hash_table_unref(project->documents);
  g_hash_table_unref(project->stored_digests);
  kiln_assets_free(project->assets);
  kiln_problems_unref(project->art_problems);
  kiln_vfs_unref(project->vfs);
  g_free(project);
}

KilnDocument *kiln_project_find_document(const KilnProject *project, const char *path)
{
  return g_hash_table_lookup(project->documents, g_intern_string(path));
}

/* Of what is on disk now; NULL if the top mod's folder has no such file. */
static char *dup_stored_digest(const KilnProject *project, const char *path)
{
  g_autofree char *filename = g_build_filename(kiln_vfs_get_top(project->vfs)->location, path, NULL);
  g_autofree char *data = NULL;
  gsize size;
  if (!g_file_test(filename, G_FILE_TEST_IS_REGULAR) || !g_file_get_contents(filename, &data, &size, NULL))
    return NULL;
  return g_compute_checksum_for_data(G_CHECKSUM_MD5, (const guchar *)data, size);
}

/* A file that the index lacks was not what the document was read from, so it stays a stranger. */
static char *dup_indexed_digest(const KilnProject *project, const char *path)
{
  gboolean is_indexed = g_hash_table_contains(kiln_vfs_get_top(project->vfs)->files, path);
  return is_indexed ? dup_stored_digest(project, path) : NULL;
}

static void remember_stored(gpointer path, gpointer data)
{
  KilnProject *project = data;
  g_hash_table_replace(project->stored_digests, g_strdup(path), dup_indexed_digest(project, path));
}

void kiln_project_note_stored(KilnProject *project, const char *path)
{
  remember_stored((gpointer)path, project);
}

gboolean kiln_project_is_as_stored(const KilnProject *project, const char *path)
{
  if (!g_hash_table_contains(project->stored_digests, path))
    return FALSE;
  g_autofree char *digest = dup_stored_digest(project, path);
  return g_strcmp0(digest, g_hash_table_lookup(project->stored_digests, path)) == 0;
}

GHashTable *kiln_project_dup_digests(const KilnProject *project, const KilnDocument *document)
{
  GHashTable *digests = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_hash_table_insert(digests, g_strdup(document->path), dup_indexed_digest(project, document->path));
  if (document->terrain != NULL) {
    g_autoptr(GPtrArray) paths = kiln_map_terrain_list_files(document->terrain, document->path);
    for (guint i = 0; i < paths->len; i++)
      g_hash_table_replace(digests, g_strdup(paths->pdata[i]), dup_indexed_digest(project, paths->pdata[i]));
  }
  return digests;
}

static void keep_digest(gpointer path, gpointer digest, gpointer digests)
{
  g_hash_table_replace(digests, g_strdup(path), g_strdup(digest));
}

void kiln_project_keep_digests(KilnProject *project, GHashTable *digests)
{
  g_clear_pointer(&project->ready_digests, g_hash_table_unref);
  project->ready_digests = digests;
}

void kiln_project_adopt(KilnProject *project, KilnDocument *document)
{
  g_return_if_fail(kiln_project_find_document(project, document->path) == NULL);
  g_hash_table_insert(project->documents, (gpointer)document->path, document);
  if (project->ready_digests == NULL || !g_hash_table_contains(project->ready_digests, document->path))
    kiln_project_keep_digests(project, kiln_project_dup_digests(project, document));
  g_hash_table_foreach(project->ready_digests, keep_digest, project->stored_digests);
  g_clear_pointer(&project->ready_digests, g_hash_table_unref);
}

KilnDocument *kiln_project_get_document(KilnProject *project, const char *path, GError **error)
{
  KilnDocument *document = kiln_project_find_document(project, path);
  if (document == NULL) {
    document = kiln_document_load(project->vfs, path, error);
    if (document != NULL)
      kiln_project_adopt(project, document);
  }
  return document;
}

gboolean kiln_project_write_files(KilnProject *project, const char *step_name, GHashTable *files,
                                  GError **error)
{
  KilnTransaction *transaction = kiln_history_begin(project->history, step_name);
  GHashTableIter iter;
  gpointer path, bytes;
  g_hash_table_iter_init(&iter, files);
  while (g_hash_table_iter_next(&iter, &path, &bytes)) {
    KilnDocument *document = kiln_project_get_document(project, path, error);
    if (document == NULL) {
      kiln_transaction_cancel(transaction);
      return FALSE;
    }
    kiln_transaction_write_file(transaction, document, bytes);
  }
  kiln_transaction_commit(transaction);
  return TRUE;
}

static gboolean is_dirty(gpointer path, gpointer document, gpointer unused)
{
  return kiln_document_is_dirty(document);
}

gboolean kiln_project_is_dirty(const KilnProject *project)
{
  return g_hash_table_find(project->documents, is_dirty, NULL) != NULL;
}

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

static gboolean is_reverted_map(const KilnDocument *document)
{
  return document->inherited_revision != 0 && document->inherited_revision == document->revision;
}

/* Whether `path` is the XML or the terrain of the map. */
static gboolean is_stored_part(const KilnDocument *map, const char *path)
{
  gsize stem_length = strlen(map->path) - strlen(".xml");
  if (strncmp(path, map->path, stem_length) != 0)
    return FALSE;
  const char *ending = path + stem_length;
  return g_str_equal(ending, ".xml") || g_str_equal(ending, ".pmp") || g_str_has_prefix(ending, ".terrain/");
}

/* Written out anew, a reverted map might not have the very bytes of the inherited one. */
static void collect_inherited_map(const KilnProject *project, const KilnDocument *map, GHashTable *files)
{
  g_autofree char *stem = kiln_path_dup_without_extension(map->path);
  g_autoptr(KilnVfs) below = kiln_vfs_new_below_top(project->vfs);
  g_autoptr(GPtrArray) paths = kiln_vfs_list(project->vfs, stem, "");
  g_ptr_array_extend_and_steal(paths, kiln_vfs_list(below, stem, ""));
  for (guint i = 0; i < paths->len; i++)
    if (is_stored_part(map, paths->pdata[i]))
      g_hash_table_replace(files, g_strdup(paths->pdata[i]), kiln_vfs_read(below, paths->pdata[i], NULL));
}

static GHashTable *collect_changes(const KilnProject *project)
{
  GHashTable *files = kiln_file_set_new();
  g_autoptr(GList) documents = g_hash_table_get_values(project->documents);
  for (GList *item = documents; item != NULL; item = item->next) {
    const KilnDocument *document = item->data;
    if (is_reverted_map(document) && kiln_document_is_dirty(document)) {
      collect_inherited_map(project, document, files);
      continue;
    }
    if (document->terrain != NULL && kiln_document_is_dirty(document))
      collect_outgrown_files(project, document, files);
    kiln_document_collect_changes(document, files);
  }
  return files;
}

static char *dup_conflict(const KilnProject *project, GHashTable *files)
{
  g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(files), (GCompareFunc)strcmp);
  for (GList *path = paths; path != NULL; path = path->next) {
    g_autofree char *digest = dup_stored_digest(project, path->data);
    if (digest != NULL && g_strcmp0(digest, g_hash_table_lookup(project->stored_digests, path->data)) != 0)
      return g_strdup(path->data);
  }
  return NULL;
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
      g_hash_table_replace(files, g_strconcat(path->data, ".DELETED", NULL),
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
  return is_reverted_map(document) && is_stored_part(document, path);
}

/* Whether a marker will still hide the inherited file once `files` are written. */
static gboolean stays_hidden(const KilnMod *top, const char *path, GHashTable *files)
{
  for (guint i = 0; i < top->hidden->len; i++) {
    const char *hidden = top->hidden->pdata[i];
    g_autofree char *marker = g_strconcat(hidden, ".DELETED", NULL);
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

static void finish_file(gpointer path, gpointer project)
{
  kiln_vfs_drop_draft(((KilnProject *)project)->vfs, path);
  remember_stored(path, project);
}

static void finish_document(gpointer path, gpointer document, gpointer vfs)
{
  kiln_document_mark_saved(document);
  kiln_vfs_drop_draft(vfs, path);
}

gboolean kiln_project_save(KilnProject *project, GError **error)
{
  return kiln_project_save_unless_changed(project, NULL, error);
}

gboolean kiln_project_save_unless_changed(KilnProject *project, char **conflict, GError **error)
{
  g_return_val_if_fail(!kiln_history_is_editing(project->history), FALSE);
  if (!kiln_project_is_dirty(project))
    return TRUE;
  const KilnMod *top = kiln_vfs_get_top(project->vfs);
  if (top->archive != NULL)
    return kiln_fail(error, top->location, 0, _("an archive cannot be changed; make a mod of it instead"));

  g_autoptr(GHashTable) files = collect_changes(project);
  if (conflict != NULL) {
    *conflict = dup_conflict(project, files);
    if (*conflict != NULL)
      return FALSE;
  }
  update_hiding_markers(project->vfs, files);
  drop_repeats(project, files);
  if (!kiln_commit_files(top->location, files, error) || !kiln_vfs_rescan(project->vfs, error))
    return FALSE;
  g_hash_table_foreach(project->documents, finish_document, project->vfs);
  g_autoptr(GList) written = g_hash_table_get_keys(files);
  g_list_foreach(written, finish_file, project);
  project->listing_revision +=
      g_hash_table_size(kiln_vfs_get_top(project->vfs)->files) != g_hash_table_size(top->files);
  kiln_history_notify(project->history, (KilnChange){KILN_CHANGE_SETTLED});
  return TRUE;
}

KilnVfs *kiln_project_snapshot(KilnProject *project)
{
  KilnVfs *snapshot = kiln_vfs_snapshot(project->vfs);
  g_autoptr(GHashTable) files = collect_changes(project);
  g_hash_table_foreach(files, add_draft, snapshot);
  return snapshot;
}
