#include "editor/import/animations.h"

#include "editor/assets/kinds.h"
#include "shared/formats/mesh.h"

/* A character may lack fingers or a cape that an animation moves. */
#define LEAST_SHARE_OF_NODES 0.75

static gboolean has_node(const KilnMesh *mesh, const char *name)
{
  for (guint i = 0; i < mesh->n_bones; i++)
    if (g_strcmp0(mesh->bones[i].name, name) == 0)
      return TRUE;
  return kiln_mesh_find_point(mesh, g_intern_string(name)) != NULL;
}

static gboolean fits(KilnVfs *vfs, const KilnImportRecord *record, GStrv nodes)
{
  g_autofree char *name = g_strconcat(KILN_MESH_FOLDER, record->name, ".kmesh", NULL);
  const KilnImportedFile *file = kiln_import_record_find_made(record, name);
  g_autoptr(KilnMesh) mesh = file != NULL ? kiln_mesh_load(vfs, file->path, NULL) : NULL;
  guint n_found = 0;
  for (char **node = nodes; mesh != NULL && *node != NULL; node++)
    n_found += has_node(mesh, *node);
  return n_found > 0 && n_found >= LEAST_SHARE_OF_NODES * g_strv_length(nodes);
}

GPtrArray *kiln_import_find_models_for(KilnVfs *vfs, GBytes *moved)
{
  g_autofree char *text = g_strndup(g_bytes_get_data(moved, NULL), g_bytes_get_size(moved));
  g_auto(GStrv) nodes = g_strsplit(text != NULL ? text : "", "\n", -1);
  GPtrArray *paths = kiln_import_list_records(vfs);
  for (guint i = paths->len; i > 0; i--) {
    g_autoptr(KilnImportRecord) record = kiln_import_record_load(vfs, paths->pdata[i - 1], NULL);
    if (record == NULL || !fits(vfs, record, nodes))
      g_ptr_array_remove_index(paths, i - 1);
  }
  return paths;
}

GHashTable *kiln_import_read_added(KilnVfs *vfs, const KilnImportRecord *record)
{
  GHashTable *files = kiln_file_set_new();
  g_autoptr(GPtrArray) paths =
      kiln_vfs_list(vfs, kiln_path_intern(record->folder, KILN_ADDED_ANIMATIONS), "");
  for (guint i = 0; i < paths->len; i++) {
    GBytes *bytes = kiln_vfs_read(vfs, paths->pdata[i], NULL);
    if (bytes != NULL)
      g_hash_table_insert(files, g_strdup((const char *)paths->pdata[i] + strlen(record->folder)), bytes);
  }
  return files;
}
