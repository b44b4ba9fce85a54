/* The shapes that components give an entity, drawn on the ground. */
#pragma once
#include "editor/tools/stage.h"
#include "runtime/base/vectors.h"

/* All those of the selected entities, and faintly every other trigger region. */
void kiln_outlines_draw(KilnStage *stage, KilnDrawList *list);

/* Metres from an entity's origin to the edge of its footprint or obstruction, along a level direction. 0 if
 * it has neither. */
double kiln_outlines_measure_reach(KilnStage *stage, KilnEntityId id, KilnVector way);
