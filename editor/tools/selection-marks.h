#pragma once
#include "editor/tools/stage.h"

/* Outlines the selected entities, and tints the ghosts, in a list that the stage's scene has just built. */
void kiln_marks_draw_selection(KilnStage *stage, KilnDrawList *list);
void kiln_marks_draw_ghosts(KilnStage *stage, KilnDrawList *list);
