#include "editor/tools/consensus.h"

#include "editor/tools/placement-fields.h"
#include "editor/tools/subject.h"
#include "shared/base/number.h"

void kiln_consensus_clear(KilnConsensus *consensus)
{
  g_clear_pointer(&consensus->kinds, g_array_unref);
  *consensus = (KilnConsensus){0};
}

void kiln_consensus_update(KilnConsensus *consensus, KilnStage *stage)
{
  guint history_revision = kiln_history_get_revision(kiln_stage_get_project(stage)->history);
  guint selection_revision = kiln_stage_get_selection_revision(stage);
  if (consensus->stage == stage && consensus->history_revision == history_revision &&
      consensus->selection_revision == selection_revision)
    return;
  kiln_consensus_clear(consensus);
  *consensus = (KilnConsensus){stage, history_revision, selection_revision,
                               g_array_new(FALSE, FALSE, sizeof(KilnEntityId))};

  /* Entities that override nothing share their template's values. */
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  const KilnWorld *world = kiln_stage_get_world(stage);
  const GArray *selection = kiln_stage_get_selection(stage);
  KilnPlacement latest = kiln_stage_get_placement(stage, kiln_stage_get_last_selected(stage));
  for (guint i = 0; i < selection->len; i++) {
    KilnPlacement placement = kiln_stage_get_placement(stage, g_array_index(selection, KilnEntityId, i));
    consensus->mixed_placements |= kiln_placement_fields_compare(&placement, &latest);
    if (g_hash_table_add(seen, (gpointer)kiln_world_get_values(world, placement.id)))
      g_array_append_val(consensus->kinds, placement.id);
  }
}

static KilnSubject get_kind(const KilnConsensus *consensus, guint index)
{
  return (KilnSubject){consensus->stage, g_array_index(consensus->kinds, KilnEntityId, index)};
}

static const KilnParam *get_values(const KilnConsensus *consensus, guint index)
{
  return kiln_world_get_values(kiln_stage_get_world(consensus->stage), get_kind(consensus, index).entity);
}

gboolean kiln_consensus_all_have(const KilnConsensus *consensus, const char *path)
{
  for (guint i = 0; i < consensus->kinds->len; i++)
    if (kiln_param_find(get_values(consensus, i), path) == NULL)
      return FALSE;
  return TRUE;
}

gboolean kiln_consensus_any_sets(const KilnConsensus *consensus, const char *path)
{
  for (guint i = 0; i < consensus->kinds->len; i++)
    if (kiln_subject_sets(get_kind(consensus, i), path))
      return TRUE;
  return FALSE;
}

static gboolean mean_the_same(const char *first, const char *second)
{
  double a, b;
  return g_str_equal(first, second) ||
         (kiln_number_parse(first, &a) && kiln_number_parse(second, &b) && a == b);
}

gboolean kiln_consensus_is_mixed(const KilnConsensus *consensus, const char *path, const char *initial)
{
  for (guint i = 1; i < consensus->kinds->len; i++)
    if (!mean_the_same(kiln_param_get(get_values(consensus, 0), path, initial),
                       kiln_param_get(get_values(consensus, i), path, initial)))
      return TRUE;
  return FALSE;
}
