#include "editor/tools/reselection.h"

struct KilnReselection {
  KilnStage *stage;
  GHashTable *watched; /* An <Entity> to its place in the selection that it was watched in. */
  GHashTable *removed; /* Those of them that are out of the map. */
  GPtrArray *returned; /* Those that the step in progress has put back. */
};

static int compare_places(gconstpointer first, gconstpointer second, gpointer watched)
{
  return GPOINTER_TO_INT(g_hash_table_lookup(watched, *(const gpointer *)first)) -
         GPOINTER_TO_INT(g_hash_table_lookup(watched, *(const gpointer *)second));
}

static void select_returned(KilnReselection *self)
{
  const KilnXml *xml = kiln_stage_get_map(self->stage)->xml;
  g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  g_ptr_array_sort_with_data(self->returned, compare_places, self->watched);
  for (guint i = 0; i < self->returned->len; i++) {
    KilnEntityId id = kiln_map_read_id(xml, GPOINTER_TO_UINT(self->returned->pdata[i]));
    if (!g_hash_table_contains(self->removed, self->returned->pdata[i]))
      g_array_append_val(ids, id);
  }
  g_ptr_array_set_size(self->returned, 0);
  if (ids->len > 0)
    kiln_stage_set_selection(self->stage, (const KilnEntityId *)ids->data, ids->len);
}

static void observe(const KilnChange *change, gpointer data)
{
  KilnReselection *self = data;
  gpointer node = GUINT_TO_POINTER(change->node);
  if (change->kind == KILN_CHANGE_SETTLED && self->returned->len > 0)
    select_returned(self);
  if (change->kind != KILN_CHANGE_NODE || change->document != kiln_stage_get_map(self->stage) ||
      !g_hash_table_contains(self->watched, node))
    return;

  if (kiln_xml_is_removed(change->document->xml, change->node))
    g_hash_table_add(self->removed, node);
  else if (g_hash_table_remove(self->removed, node))
    g_ptr_array_add(self->returned, node);
}

KilnReselection *kiln_reselection_new(KilnStage *stage)
{
  KilnReselection *self = g_new(KilnReselection, 1);
  *self =
      (KilnReselection){stage, g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL), g_ptr_array_new()};
  kiln_history_add_observer(kiln_stage_get_project(stage)->history, observe, self);
  return self;
}

void kiln_reselection_free(KilnReselection *self)
{
  kiln_history_remove_observer(kiln_stage_get_project(self->stage)->history, self);
  g_hash_table_unref(self->watched);
  g_hash_table_unref(self->removed);
  g_ptr_array_unref(self->returned);
  g_free(self);
}

void kiln_reselection_watch(KilnReselection *self)
{
  const GArray *selection = kiln_stage_get_selection(self->stage);
  for (guint i = 0; i < selection->len; i++) {
    KilnNode node = kiln_stage_find(self->stage, g_array_index(selection, KilnEntityId, i));
    g_hash_table_insert(self->watched, GUINT_TO_POINTER(node), GUINT_TO_POINTER(i));
  }
}
