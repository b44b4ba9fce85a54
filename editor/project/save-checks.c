#include "editor/project/save-checks.h"

#include "editor/document/newer.h"
#include "editor/project/stored.h"
#include "shared/base/file.h"

char *kiln_save_dup_conflict(const KilnProject *project, GHashTable *files)
{
  g_autoptr(GPtrArray) paths = kiln_file_set_list(files);
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    g_autofree char *present = kiln_project_dup_digest(project, path);
    if (g_strcmp0(present, g_hash_table_lookup(project->stored_digests, path)) == 0)
      continue;
    g_autofree char *wanted = kiln_digest_dup_of_bytes(g_hash_table_lookup(files, path));
    if (g_strcmp0(present, wanted) != 0)
      return g_strdup(path);
  }
  return NULL;
}

gboolean kiln_save_has_changed_files(const KilnProject *project, const KilnDocument *document)
{
  g_autoptr(GPtrArray) paths = kiln_document_list_files(document);
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *present = kiln_project_dup_digest(project, paths->pdata[i]);
    if (g_strcmp0(present, g_hash_table_lookup(project->stored_digests, paths->pdata[i])) != 0)
      return TRUE;
  }
  return FALSE;
}

static GBytes *read_from_disk(const KilnProject *project, const char *path)
{
  g_autofree char *filename = kiln_mod_dup_filename(kiln_vfs_get_top(project->vfs), path);
  return kiln_file_read(filename, path, NULL);
}

static gboolean check_version(const KilnProject *project, const char *path, GBytes *bytes, GError **error)
{
  /* A map was checked when it was loaded, and is slow to parse. */
  const KilnDocument *document = kiln_project_find_document(project, path);
  gboolean is_map = document != NULL && document->terrain != NULL;
  if (is_map && kiln_project_is_as_stored(project, path))
    return TRUE;
  g_autoptr(GBytes) old = read_from_disk(project, path);
  if (old == NULL || g_bytes_equal(old, bytes))
    return TRUE;
  if (!kiln_file_check_not_newer(path, old, error))
    return FALSE;

  /* A slip in typing would otherwise make a file that can never be saved again. */
  g_autoptr(GError) reason = NULL;
  return is_map || kiln_file_check_not_newer(path, bytes, &reason) ||
         kiln_fail(error, path, kiln_error_get_origin(reason).line,
                   _("this Kiln does not know that version"));
}

static gboolean check_manifest(const KilnProject *project, GHashTable *files, GError **error)
{
  g_autoptr(GBytes) stored = read_from_disk(project, "mod.json");
  gpointer edited;
  if (!g_hash_table_lookup_extended(files, "mod.json", NULL, &edited))
    return stored == NULL || kiln_manifest_check("mod.json", stored, error);
  if (edited == NULL)
    return kiln_fail(error, "mod.json", 0, _("a project cannot do without it"));
  return (stored == NULL || kiln_manifest_check_not_newer("mod.json", stored, error)) &&
         kiln_manifest_check("mod.json", edited, error);
}

static gboolean check_maps(const KilnProject *project, GHashTable *files, GError **error)
{
  g_autoptr(KilnVfs) saved = kiln_vfs_snapshot_with(project->vfs, files);
  g_autoptr(GList) documents = g_hash_table_get_values(project->documents);
  for (GList *item = documents; item != NULL; item = item->next) {
    const KilnDocument *map = item->data;
    if (map->terrain != NULL && kiln_document_is_dirty(map) && kiln_document_exists(map) &&
        (!kiln_map_terrain_check_limits(saved, map->terrain, map->path, error) ||
         !kiln_map_check_entity_count(map->xml, error)))
      return FALSE;
  }
  return TRUE;
}

gboolean kiln_save_check(const KilnProject *project, GHashTable *files, GError **error)
{
  g_autoptr(GPtrArray) paths = kiln_file_set_list(files);
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    GBytes *bytes = g_hash_table_lookup(files, path);
    if (bytes != NULL && (!kiln_file_check_size(path, g_bytes_get_size(bytes), error) ||
                          !check_version(project, path, bytes, error)))
      return FALSE;
  }
  return check_manifest(project, files, error) && check_maps(project, files, error);
}
