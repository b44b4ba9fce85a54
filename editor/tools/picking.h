/* Choosing entities by where they are in the stage's view, or by their kind. Those that are hidden or locked
 * are passed over. Arrays hold KilnEntityId, and the caller frees those that it is given. */
#pragma once
#include "editor/tools/stage.h"

gboolean kiln_selection_may_pick(KilnStage *stage, KilnEntityId id);

/* 0 for nothing. */
KilnEntityId kiln_selection_pick(KilnStage *stage, vec2s point);

/* What is at the point and what is behind that, nearest first. There are at most eight. */
GArray *kiln_selection_pick_through(KilnStage *stage, vec2s point);
GArray *kiln_selection_pick_box(KilnStage *stage, vec2s corner, vec2s opposite);
GArray *kiln_selection_list_unselected(KilnStage *stage);

void kiln_selection_add(KilnStage *stage, const GArray *ids);
void kiln_selection_remove(KilnStage *stage, const GArray *ids);

/* Both add entities with the same template: as `id`, and in view; or as any selected, and anywhere. */
void kiln_selection_extend_to_kind_in_view(KilnStage *stage, KilnEntityId id);
void kiln_selection_extend_to_kinds(KilnStage *stage);
