#include "editor/tools/entity-list.h"

GArray *kiln_entity_list_parse(KilnStage *stage, const char *text, GError **error)
{
  const GArray *selection = kiln_stage_get_selection(stage);
  g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  if (*text == '\0')
    g_array_append_vals(ids, selection->data, selection->len);
  while (*text != '\0') {
    gsize length = strcspn(text, ",");
    g_autofree char *word = g_strstrip(g_strndup(text, length));
    KilnEntityId id = kiln_stage_look_up(stage, word);
    if (id == 0) {
      kiln_fail(error, NULL, 0, _("No entity on this map has the name or uid “%s”"), word);
      return NULL;
    }
    g_array_append_val(ids, id);
    text += length + (text[length] == ',');
  }
  if (ids->len > 0)
    return g_steal_pointer(&ids);
  kiln_fail(error, NULL, 0, _("Nothing is selected"));
  return NULL;
}

char *kiln_entity_list_format(const GArray *ids)
{
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < ids->len; i++)
    g_string_append_printf(text, "%s%u", i > 0 ? "," : "", g_array_index(ids, KilnEntityId, i));
  return g_string_free(text, FALSE);
}

static gboolean descends_from_any(KilnStage *stage, KilnEntityId id, GHashTable *others)
{
  KilnEntityId ancestor = id;
  for (int depth = 0; depth < KILN_MAX_PARENT_DEPTH && ancestor != 0; depth++) {
    ancestor = kiln_stage_get_placement(stage, ancestor).parent;
    if (ancestor != id && g_hash_table_contains(others, GUINT_TO_POINTER(ancestor)))
      return TRUE;
  }
  return FALSE;
}

GArray *kiln_entity_list_dup_heads(KilnStage *stage, const GArray *ids)
{
  g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < ids->len; i++)
    g_hash_table_add(listed, GUINT_TO_POINTER(g_array_index(ids, KilnEntityId, i)));
  GArray *heads = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  for (guint i = 0; i < ids->len; i++)
    if (!descends_from_any(stage, g_array_index(ids, KilnEntityId, i), listed))
      g_array_append_val(heads, g_array_index(ids, KilnEntityId, i));
  return heads;
}

static void add_unlisted(GArray *all, GHashTable *listed, const GArray *ids)
{
  for (guint i = 0; ids != NULL && i < ids->len; i++)
    if (g_hash_table_add(listed, GUINT_TO_POINTER(g_array_index(ids, KilnEntityId, i))))
      g_array_append_val(all, g_array_index(ids, KilnEntityId, i));
}

GArray *kiln_entity_list_dup_with_descendants(KilnStage *stage, const GArray *ids)
{
  g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
  GArray *all = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  add_unlisted(all, listed, ids);
  for (guint i = 0; i < all->len; i++)
    add_unlisted(all, listed, kiln_stage_get_children(stage, g_array_index(all, KilnEntityId, i)));
  return all;
}

GArray *kiln_entity_list_dup_nodes(KilnStage *stage, const GArray *ids)
{
  GArray *nodes = g_array_sized_new(FALSE, FALSE, sizeof(KilnNode), ids->len);
  for (guint i = 0; i < ids->len; i++) {
    KilnNode node = kiln_stage_find(stage, g_array_index(ids, KilnEntityId, i));
    g_array_append_val(nodes, node);
  }
  return nodes;
}

void kiln_entity_nodes_set(KilnTransaction *transaction, KilnStage *stage, const GArray *nodes,
                           const char *attribute, const char *value)
{
  KilnDocument *map = kiln_stage_get_map(stage);
  for (guint i = 0; i < nodes->len; i++) {
    KilnNode node = g_array_index(nodes, KilnNode, i);
    if (g_strcmp0(kiln_xml_attribute(map->xml, node, attribute), value) != 0)
      kiln_transaction_set_attribute(transaction, map, node, attribute, value);
  }
}
