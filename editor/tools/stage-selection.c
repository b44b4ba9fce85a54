/* Which of a stage's entities are selected. */
#include "editor/tools/stage-private.h"

static void add(KilnStage *stage, KilnEntityId id)
{
  if (kiln_entity_index_find(stage->index, id) != NULL &&
      g_hash_table_add(stage->selected, GUINT_TO_POINTER(id)))
    g_array_append_val(stage->selection, id);
}

/* Keeps those that are still in the map, other than `unwanted`. */
static void filter(KilnStage *stage, KilnEntityId unwanted)
{
  guint n_kept = 0;
  for (guint i = 0; i < stage->selection->len; i++) {
    KilnEntityId id = g_array_index(stage->selection, KilnEntityId, i);
    if (id != unwanted && kiln_entity_index_find(stage->index, id) != NULL)
      g_array_index(stage->selection, KilnEntityId, n_kept++) = id;
    else
      g_hash_table_remove(stage->selected, GUINT_TO_POINTER(id));
  }
  stage->selection_revision += n_kept < stage->selection->len;
  g_array_set_size(stage->selection, n_kept);
}

void kiln_stage_deselect_missing(KilnStage *stage)
{
  filter(stage, 0);
}

const GArray *kiln_stage_get_selection(KilnStage *stage)
{
  kiln_stage_catch_up(stage);
  return stage->selection;
}

guint kiln_stage_get_selection_revision(KilnStage *stage)
{
  kiln_stage_catch_up(stage);
  return stage->selection_revision;
}

KilnEntityId kiln_stage_get_last_selected(KilnStage *stage)
{
  const GArray *selection = kiln_stage_get_selection(stage);
  return selection->len > 0 ? g_array_index(selection, KilnEntityId, selection->len - 1) : 0;
}

gboolean kiln_stage_is_selected(KilnStage *stage, KilnEntityId id)
{
  kiln_stage_catch_up(stage);
  return g_hash_table_contains(stage->selected, GUINT_TO_POINTER(id));
}

void kiln_stage_toggle_selected(KilnStage *stage, KilnEntityId id)
{
  if (kiln_stage_is_selected(stage, id))
    filter(stage, id);
  else
    add(stage, id);
  stage->selection_revision++;
}

void kiln_stage_set_selection(KilnStage *stage, const KilnEntityId *ids, guint count)
{
  /* The ids may be the selection's own. */
  g_autofree KilnEntityId *wanted = g_memdup2(ids, count * sizeof *ids);
  kiln_stage_catch_up(stage);
  g_array_set_size(stage->selection, 0);
  g_hash_table_remove_all(stage->selected);
  for (guint i = 0; i < count; i++)
    add(stage, wanted[i]);
  stage->selection_revision++;
}

void kiln_stage_select(KilnStage *stage, KilnEntityId id)
{
  kiln_stage_set_selection(stage, &id, 1);
}
