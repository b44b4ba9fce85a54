#include "editor/import/delivery.h"

#include "editor/assets/rewrite.h"
#include "editor/document/map-edit.h"
#include "editor/document/terrain-exchange.h"
#include "editor/import/made-maps.h"

/* The interned path of the map that the file is, or holds terrain for; or NULL. */
static const char *get_map_path(const char *path)
{
  if (kiln_path_is_map(path))
    return g_intern_string(path);
  g_autofree char *map_path = kiln_terrain_file_dup_map_path(path);
  return g_intern_string(map_path);
}

static void remove_children(KilnTransaction *transaction, KilnDocument *map, KilnNode parent, KilnNode kept)
{
  for (KilnNode child = kiln_xml_first_child(map->xml, parent), next; child != 0; child = next) {
    next = kiln_xml_next(map->xml, child);
    if (child != kept)
      kiln_transaction_remove(transaction, map, child);
  }
}

static void copy_children(KilnTransaction *transaction, KilnDocument *map, KilnNode parent,
                          const KilnXml *from, KilnNode from_parent)
{
  KilnNode previous = 0;
  KILN_XML_FOREACH (child, from, from_parent) {
    g_autofree char *source = kiln_xml_is(from, child, "Entities") ? NULL : kiln_xml_dup_source(from, child);
    if (source != NULL)
      previous = kiln_transaction_insert(transaction, map, parent, previous, source, NULL);
  }
}

/* Element by element, since a stage may be following the map. */
static void replace_content(KilnTransaction *transaction, KilnDocument *map, KilnDocument *fresh)
{
  KilnNode root = kiln_xml_root(map->xml),
           entities = kiln_ensure_child(transaction, map, root, 0, "Entities");
  remove_children(transaction, map, entities, 0);
  remove_children(transaction, map, root, entities);
  copy_children(transaction, map, root, fresh->xml, kiln_xml_root(fresh->xml));
  copy_children(transaction, map, entities, fresh->xml, kiln_map_get_entities(fresh->xml));
  kiln_map_replace_terrain(transaction, map, g_steal_pointer(&fresh->terrain));
}

static gboolean deliver_map(KilnProject *project, KilnTransaction *transaction, GHashTable *files,
                            const char *path, GError **error)
{
  g_autoptr(KilnVfs) present = kiln_vfs_snapshot(project->vfs);
  kiln_vfs_draft_map(present, kiln_project_find_document(project, path));
  g_autoptr(KilnVfs) delivered = kiln_vfs_snapshot_with(present, files);

  /* A map that the source no longer makes is the user's to delete. */
  if (!kiln_vfs_exists(delivered, path))
    return TRUE;
  g_autoptr(KilnDocument) fresh = kiln_document_load_map(delivered, path, error);
  if (fresh == NULL ||
      (kiln_vfs_exists(present, path) && kiln_project_get_parsed(project, path, error) == NULL))
    return FALSE;

  KilnDocument *map = kiln_project_find_document(project, path);
  if (map != NULL && map->terrain == NULL)
    return kiln_fail(error, path, 0, _("was opened as text; choose another name"));
  if (map == NULL) {
    map = g_steal_pointer(&fresh);
    map->is_absent = TRUE;
    kiln_project_adopt(project, map);
    kiln_map_restore(transaction, map, NULL);
  } else if (map->is_absent) {
    kiln_map_restore(transaction, map, fresh);
  } else {
    replace_content(transaction, map, fresh);
  }
  return TRUE;
}

static gboolean deliver(KilnProject *project, KilnTransaction *transaction, GHashTable *files, GError **error)
{
  g_autoptr(GPtrArray) maps = g_ptr_array_new();
  g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(files), (GCompareFunc)strcmp);
  for (GList *path = paths; path != NULL; path = path->next) {
    const char *map_path = get_map_path(path->data);
    if (map_path != NULL) {
      if (!g_ptr_array_find(maps, map_path, NULL))
        g_ptr_array_add(maps, (gpointer)map_path);
      continue;
    }
    KilnDocument *document = kiln_project_get_document(project, path->data, error);
    if (document == NULL)
      return FALSE;
    kiln_transaction_write_file(transaction, document, g_hash_table_lookup(files, path->data));
  }
  for (guint i = 0; i < maps->len; i++)
    if (!deliver_map(project, transaction, files, maps->pdata[i], error))
      return FALSE;
  return TRUE;
}

gboolean kiln_project_deliver(KilnProject *project, const char *step_name, GHashTable *files, GError **error)
{
  KilnTransaction *transaction = kiln_history_begin(project->history, step_name);
  return kiln_transaction_end(transaction, deliver(project, transaction, files, error));
}
