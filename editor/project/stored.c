#include "editor/project/stored.h"

#include "shared/base/file.h"

GHashTable *kiln_digests_new(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

char *kiln_digest_dup_of_bytes(GBytes *bytes)
{
  return bytes != NULL ? g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes) : NULL;
}

char *kiln_project_dup_digest(const KilnProject *project, const char *path)
{
  g_autofree char *filename = kiln_mod_dup_filename(kiln_vfs_get_top(project->vfs), path);
  g_autoptr(GBytes) bytes = kiln_file_read(filename, path, NULL);
  if (bytes == NULL && g_file_test(filename, G_FILE_TEST_IS_REGULAR))
    return g_strdup("unreadable");
  return kiln_digest_dup_of_bytes(bytes);
}

char *kiln_project_dup_indexed_digest(const KilnProject *project, const char *path)
{
  gboolean is_indexed = g_hash_table_contains(kiln_vfs_get_top(project->vfs)->files, path);
  return is_indexed ? kiln_project_dup_digest(project, path) : NULL;
}

void kiln_project_take_digest(KilnProject *project, const char *path, char *digest)
{
  g_hash_table_replace(project->stored_digests, g_strdup(path), digest);
  project->stored_revision++;
}

void kiln_project_note_stored(KilnProject *project, const char *path)
{
  kiln_project_take_digest(project, path, kiln_project_dup_indexed_digest(project, path));
}

gboolean kiln_project_is_as_stored(const KilnProject *project, const char *path)
{
  if (!g_hash_table_contains(project->stored_digests, path))
    return FALSE;
  g_autofree char *digest = kiln_project_dup_digest(project, path);
  return g_strcmp0(digest, g_hash_table_lookup(project->stored_digests, path)) == 0;
}

gboolean kiln_path_is_part_of_map(const char *path, const char *map_path)
{
  gsize stem_length = strlen(map_path) - strlen(".xml");
  if (strncmp(path, map_path, stem_length) != 0)
    return FALSE;
  const char *ending = path + stem_length;
  return g_str_equal(ending, ".xml") || g_str_equal(ending, ".pmp") || g_str_has_prefix(ending, ".terrain/");
}
