#pragma once
#include "editor/tools/stage.h"

/* Outlines the obstructions in the nearer part of the view, as the game would place them. */
void kiln_obstruction_overlay_draw(KilnStage *stage, KilnDrawList *list);
