/* The shapes that components give an entity, drawn on the ground. */
#pragma once
#include "editor/tools/stage.h"

/* All those of the selected entities, and faintly every other trigger region. */
void kiln_outlines_draw(KilnStage *stage, KilnDrawList *list);
