#include "editor/project/project.h"

#include "editor/import/converter.h"
#include "editor/mods/games.h"
#include "editor/project/commit.h"
#include "editor/project/definitions.h"
#include "editor/project/stored.h"
#include "shared/vfs/stack.h"

void kiln_project_drop_map_drafts(KilnProject *project, const KilnDocument *map)
{
  g_autoptr(GPtrArray) paths = kiln_document_list_files(map);
  for (guint i = 0; i < paths->len; i++)
    kiln_vfs_drop_draft(project->vfs, paths->pdata[i]);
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
  project->stored_digests = kiln_digests_new();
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
  return g_hash_table_lookup(project->documents, kiln_path_intern("", path));
}

/* Of the files that the map may be read from. */
static GHashTable *dup_map_digests(const KilnProject *project, const char *map_path)
{
  GHashTable *digests = kiln_digests_new();
  g_autofree char *stem = kiln_path_dup_without_extension(map_path);
  g_autoptr(GPtrArray) paths = kiln_vfs_list(project->vfs, stem, "");
  for (guint i = 0; i < paths->len; i++)
    if (kiln_path_is_part_of_map(paths->pdata[i], map_path))
      g_hash_table_insert(digests, g_strdup(paths->pdata[i]),
                          kiln_project_dup_indexed_digest(project, paths->pdata[i]));
  return digests;
}

/* The digests come first, so that a file which changes meanwhile counts as changed. */
KilnDocument *kiln_project_load_map(const KilnProject *project, const char *path, GError **error)
{
  g_autoptr(GHashTable) digests = dup_map_digests(project, path);
  KilnDocument *map = kiln_document_load_map(project->vfs, path, error);
  if (map != NULL)
    map->digests = g_steal_pointer(&digests);
  return map;
}

void kiln_project_adopt(KilnProject *project, KilnDocument *document)
{
  g_return_if_fail(kiln_project_find_document(project, document->path) == NULL);
  g_hash_table_insert(project->documents, (gpointer)document->path, document);
  g_autoptr(GHashTable) digests = g_steal_pointer(&document->digests);
  g_autoptr(GPtrArray) paths = kiln_document_list_files(document);
  for (guint i = 0; i < paths->len; i++) {
    if (digests != NULL)
      kiln_project_take_digest(project, paths->pdata[i],
                               g_strdup(g_hash_table_lookup(digests, paths->pdata[i])));
    else
      kiln_project_note_stored(project, paths->pdata[i]);
  }
}

static gboolean is_part_of_map(gpointer path, gpointer digest, gpointer map_path)
{
  return kiln_path_is_part_of_map(path, map_path);
}

void kiln_project_forget_map(KilnProject *project, const char *path)
{
  KilnDocument *map = kiln_project_find_document(project, path);
  if (map == NULL)
    return;
  kiln_history_forget(project->history, map);
  g_hash_table_foreach_remove(project->stored_digests, is_part_of_map, (gpointer)map->path);
  project->stored_revision++;
  g_hash_table_remove(project->documents, map->path);
  kiln_history_notify(project->history, (KilnChange){KILN_CHANGE_SETTLED});
}

void kiln_project_release_map(KilnProject *project, const char *path)
{
  const KilnDocument *map = kiln_project_find_document(project, path);
  if (map == NULL || kiln_document_is_dirty(map) || kiln_history_has_edits(project->history, map))
    return;

  /* A file of its terrain that is open by itself shares the map's record of what is stored. */
  g_autoptr(GList) documents = g_hash_table_get_values(project->documents);
  for (const GList *item = documents; item != NULL; item = item->next) {
    const KilnDocument *other = item->data;
    if (other != map && kiln_path_is_part_of_map(other->path, map->path))
      return;
  }
  kiln_project_forget_map(project, path);
}

KilnDocument *kiln_project_get_document(KilnProject *project, const char *path, GError **error)
{
  KilnDocument *document = kiln_project_find_document(project, path);
  if (document != NULL)
    return document;

  g_autofree char *normal_path = kiln_path_normalise(path);
  g_autoptr(GHashTable) digests = kiln_digests_new();
  g_hash_table_insert(digests, g_strdup(normal_path), kiln_project_dup_indexed_digest(project, normal_path));
  document = kiln_document_load(project->vfs, normal_path, error);
  if (document != NULL) {
    document->digests = g_steal_pointer(&digests);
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

void kiln_project_begin_gesture(KilnProject *project)
{
  project->n_open_gestures++;
}

void kiln_project_end_gesture(KilnProject *project)
{
  if (--project->n_open_gestures == 0 && !kiln_history_is_editing(project->history))
    kiln_history_notify(project->history, (KilnChange){KILN_CHANGE_SETTLED});
}
