#include "editor/mods/revert.h"

#include "editor/assets/rewrite.h"
#include "editor/assets/transfer.h"
#include "editor/document/terrain-exchange.h"
#include "editor/mods/changes.h"
#include "shared/vfs/stack.h"

/* Sets and removes attributes until `node` has those of `model`. */
static void copy_attributes(KilnTransaction *transaction, KilnDocument *map, KilnNode node,
                            const KilnXml *original, KilnNode model)
{
  const char *name = NULL, *value = NULL;
  g_autoptr(GPtrArray) surplus = g_ptr_array_new_with_free_func(g_free);
  while (kiln_xml_next_attribute(map->xml, node, &name, &value))
    if (kiln_xml_attribute(original, model, name) == NULL)
      g_ptr_array_add(surplus, g_strdup(name));
  for (guint i = 0; i < surplus->len; i++)
    kiln_transaction_set_attribute(transaction, map, node, surplus->pdata[i], NULL);
  for (name = NULL; kiln_xml_next_attribute(original, model, &name, &value);)
    kiln_transaction_set_attribute(transaction, map, node, name, value);
}

/* What tells whether an element can stay. The list of entities always can, to be mended within. */
static char *dup_identity(const KilnXml *xml, KilnNode node)
{
  return node == kiln_map_get_entities(xml) ? g_strdup("") : kiln_xml_dup_source(xml, node);
}

/* Removes the children of `node` that `model` lacks or has in another order, and returns the others. */
static GHashTable *remove_strangers(KilnTransaction *transaction, KilnDocument *map, KilnNode node,
                                    const KilnXml *original, KilnNode model)
{
  g_autoptr(GHashTable) models = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  KILN_XML_FOREACH (child, original, model)
    g_hash_table_insert(models, dup_identity(original, child), GUINT_TO_POINTER(child));

  /* Nodes of a file that was just read are numbered in its order. */
  GHashTable *kept = g_hash_table_new(NULL, NULL);
  KilnNode last_match = 0;
  for (KilnNode child = kiln_xml_first_child(map->xml, node), next; child != 0; child = next) {
    next = kiln_xml_next(map->xml, child);
    g_autofree char *identity = dup_identity(map->xml, child);
    KilnNode match = GPOINTER_TO_UINT(g_hash_table_lookup(models, identity));
    if (match > last_match) {
      g_hash_table_insert(kept, GUINT_TO_POINTER(match), GUINT_TO_POINTER(child));
      last_match = match;
    } else {
      kiln_transaction_remove(transaction, map, child);
    }
  }
  return kept;
}

/* Element by element, so that a stage that has the map open follows, and follows an undo too. */
static void copy_children(KilnTransaction *transaction, KilnDocument *map, KilnNode node,
                          const KilnXml *original, KilnNode model)
{
  g_autoptr(GHashTable) kept = remove_strangers(transaction, map, node, original, model);
  KilnNode previous = node;
  KILN_XML_FOREACH (child, original, model) {
    KilnNode own = GPOINTER_TO_UINT(g_hash_table_lookup(kept, GUINT_TO_POINTER(child)));
    if (own == 0) {
      g_autofree char *source = kiln_xml_dup_source(original, child);
      own = kiln_transaction_insert(transaction, map, node, previous, source, NULL);
    } else if (child == kiln_map_get_entities(original)) {
      copy_children(transaction, map, own, original, child);
    }
    previous = own;
  }
}

/* Takes the content of `original`. */
static KilnDocument *bring_map_back(KilnProject *project, KilnTransaction *transaction,
                                    KilnDocument **original)
{
  KilnDocument *map = kiln_project_find_document(project, (*original)->path);
  if (map == NULL) {
    map = g_steal_pointer(original);
    map->is_absent = TRUE;
    kiln_project_adopt(project, map);
  }
  kiln_map_restore(transaction, map, *original);
  return map;
}

static gboolean revert_map(KilnProject *project, KilnTransaction *transaction, KilnVfs *below,
                           const KilnModChange *change, GError **error)
{
  g_autoptr(KilnDocument) original = kiln_document_load_map(below, change->path, error);
  KilnDocument *map = kiln_project_find_document(project, change->path);
  if (original == NULL)
    return FALSE;
  if (map != NULL && map->terrain == NULL)
    return kiln_fail(error, change->path, 0, _("was opened as text; close the project, and try again"));

  if (change->action == KILN_MOD_DELETES) {
    map = bring_map_back(project, transaction, &original);
  } else {
    map = kiln_project_get_parsed(project, change->path, error);
    if (map == NULL || !kiln_map_check_terrain_is_whole(map, error))
      return FALSE;
    KilnNode root = kiln_xml_root(map->xml), model = kiln_xml_root(original->xml);
    kiln_map_replace_terrain(transaction, map, g_steal_pointer(&original->terrain));
    copy_attributes(transaction, map, root, original->xml, model);
    copy_children(transaction, map, root, original->xml, model);
  }
  map->inherited_revision = map->revision;
  return TRUE;
}

static gboolean revert_stored(KilnProject *project, KilnTransaction *transaction, KilnVfs *below,
                              const char *stored, GError **error)
{
  g_autofree char *hidden = g_str_has_suffix(stored, KILN_DELETED_SUFFIX)
                                ? g_strndup(stored, strlen(stored) - strlen(KILN_DELETED_SUFFIX))
                                : NULL;

  /* Writing a file takes its marker away on saving. A folder's marker is removed as it is. */
  const char *path = hidden != NULL && kiln_vfs_exists(below, hidden) ? hidden : stored;
  gboolean is_inherited = below != NULL && kiln_vfs_exists(below, path);
  g_autoptr(GBytes) inherited = is_inherited ? kiln_vfs_read(below, path, error) : NULL;
  return (!is_inherited || inherited != NULL) &&
         kiln_transfer_write(project, transaction, path, inherited, error);
}

static gboolean revert(KilnProject *project, KilnTransaction *transaction, const KilnModChange *change,
                       GError **error)
{
  g_autoptr(KilnVfs) below = kiln_vfs_new_below_top(project->vfs);
  gboolean is_map = kiln_path_is_map(change->path);
  if (is_map && change->action == KILN_MOD_ADDS && kiln_vfs_exists(project->vfs, change->path))
    return kiln_transfer_remove(project, transaction, change->path, error);
  if (is_map && change->action != KILN_MOD_ADDS && !revert_map(project, transaction, below, change, error))
    return FALSE;
  for (guint i = 0; i < change->files->len; i++) {
    const char *stored = change->files->pdata[i];
    gboolean is_done = is_map && change->action != KILN_MOD_ADDS && strstr(stored, ".kbake") == NULL;
    if (!is_done && !revert_stored(project, transaction, below, stored, error))
      return FALSE;
  }
  return TRUE;
}

gboolean kiln_mod_revert(KilnProject *project, const char *path, GError **error)
{
  g_autoptr(KilnVfs) snapshot = kiln_project_snapshot(project);
  g_autoptr(GArray) changes = kiln_mod_list_changes(snapshot);
  const KilnModChange *change = kiln_mod_changes_find(changes, path);
  if (change == NULL)
    return kiln_fail(error, NULL, 0, _("The project has no changes to an inherited file %s"), path);

  g_autofree char *step_name = g_strdup_printf(_("Revert %s"), kiln_path_get_name(path));
  KilnTransaction *transaction = kiln_history_begin(project->history, step_name);
  return kiln_transaction_end(transaction, revert(project, transaction, change, error));
}
