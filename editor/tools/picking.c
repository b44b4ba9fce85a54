#include "editor/tools/picking.h"

#include "runtime/render/pick.h"

gboolean kiln_selection_may_pick(KilnStage *stage, KilnEntityId id)
{
  return kiln_stage_find(stage, id) != 0 && !kiln_stage_is_hidden(stage, id) &&
         !kiln_stage_is_locked(stage, id);
}

static gboolean accepts(gpointer stage, KilnEntityId id)
{
  return kiln_selection_may_pick(stage, id);
}

KilnEntityId kiln_selection_pick(KilnStage *stage, vec2s point)
{
  return kiln_scene_pick_filtered(kiln_stage_get_scene(stage), kiln_stage_get_view(stage), point,
                                  (KilnPickFilter){accepts, stage});
}

typedef struct {
  KilnStage *stage;
  GArray *found;
} Peeling;

static gboolean accepts_another(gpointer data, KilnEntityId id)
{
  const Peeling *peeling = data;
  for (guint i = 0; i < peeling->found->len; i++)
    if (g_array_index(peeling->found, KilnEntityId, i) == id)
      return FALSE;
  return kiln_selection_may_pick(peeling->stage, id);
}

GArray *kiln_selection_pick_through(KilnStage *stage, vec2s point)
{
  const guint most = 8;
  Peeling peeling = {stage, g_array_new(FALSE, FALSE, sizeof(KilnEntityId))};
  while (peeling.found->len < most) {
    KilnEntityId id = kiln_scene_pick_filtered(kiln_stage_get_scene(stage), kiln_stage_get_view(stage), point,
                                               (KilnPickFilter){accepts_another, &peeling});
    if (id == 0)
      break;
    g_array_append_val(peeling.found, id);
  }
  return peeling.found;
}

GArray *kiln_selection_pick_box(KilnStage *stage, vec2s corner, vec2s opposite)
{
  return kiln_scene_find_in_rectangle(kiln_stage_get_scene(stage), kiln_stage_get_view(stage), corner,
                                      opposite, (KilnPickFilter){accepts, stage});
}

GArray *kiln_selection_list_unselected(KilnStage *stage)
{
  const KilnXml *xml = kiln_stage_get_map(stage)->xml;
  GArray *ids = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  KILN_XML_FOREACH (node, xml, kiln_map_get_entities(xml)) {
    KilnEntityId id = kiln_map_read_id(xml, node);
    if (kiln_selection_may_pick(stage, id) && !kiln_stage_is_selected(stage, id))
      g_array_append_val(ids, id);
  }
  return ids;
}

void kiln_selection_add(KilnStage *stage, const GArray *ids)
{
  g_autoptr(GArray) all = g_array_copy((GArray *)kiln_stage_get_selection(stage));
  g_array_append_vals(all, ids->data, ids->len);
  kiln_stage_set_selection(stage, (const KilnEntityId *)all->data, all->len);
}

void kiln_selection_remove(KilnStage *stage, const GArray *ids)
{
  g_autoptr(GHashTable) unwanted = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < ids->len; i++)
    g_hash_table_add(unwanted, GUINT_TO_POINTER(g_array_index(ids, KilnEntityId, i)));

  const GArray *selection = kiln_stage_get_selection(stage);
  g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  for (guint i = 0; i < selection->len; i++)
    if (!g_hash_table_contains(unwanted, GUINT_TO_POINTER(g_array_index(selection, KilnEntityId, i))))
      g_array_append_val(kept, g_array_index(selection, KilnEntityId, i));
  kiln_stage_set_selection(stage, (const KilnEntityId *)kept->data, kept->len);
}

static gpointer get_kind(KilnStage *stage, KilnEntityId id)
{
  return (gpointer)kiln_stage_get_placement(stage, id).template_name;
}

/* `latest` stays the latest, so that the inspector and the gizmo stay with it. */
static void add_of_kinds(KilnStage *stage, GHashTable *kinds, const GArray *candidates, KilnEntityId latest)
{
  g_autoptr(GArray) alike = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  for (guint i = 0; i < candidates->len; i++)
    if (g_hash_table_contains(kinds, get_kind(stage, g_array_index(candidates, KilnEntityId, i))))
      g_array_append_val(alike, g_array_index(candidates, KilnEntityId, i));
  kiln_selection_add(stage, alike);
  if (kiln_stage_is_selected(stage, latest))
    kiln_stage_toggle_selected(stage, latest);
  kiln_stage_toggle_selected(stage, latest);
}

void kiln_selection_extend_to_kind_in_view(KilnStage *stage, KilnEntityId id)
{
  const KilnView *view = kiln_stage_get_view(stage);
  g_autoptr(GArray) in_view =
      kiln_selection_pick_box(stage, glms_vec2_zero(), (vec2s){{view->width, view->height}});
  g_autoptr(GHashTable) kinds = g_hash_table_new(g_str_hash, g_str_equal);
  g_hash_table_add(kinds, get_kind(stage, id));
  add_of_kinds(stage, kinds, in_view, id);
}

void kiln_selection_extend_to_kinds(KilnStage *stage)
{
  const GArray *selection = kiln_stage_get_selection(stage);
  g_autoptr(GHashTable) kinds = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < selection->len; i++)
    g_hash_table_add(kinds, get_kind(stage, g_array_index(selection, KilnEntityId, i)));
  g_autoptr(GArray) others = kiln_selection_list_unselected(stage);
  add_of_kinds(stage, kinds, others, kiln_stage_get_last_selected(stage));
}
