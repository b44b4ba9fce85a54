/* What can be laid over the view of a map: passability, obstructions, a grid and a wireframe. */
#pragma once
#include "editor/tools/toolbox.h"

/* The name of the class whose passability is shown, or would be. */
const char *kiln_overlays_get_class(KilnToolbox *toolbox);

/* Adds those that are on to a list that has been built. While they are incomplete, so is the list. */
void kiln_overlays_draw(KilnToolbox *toolbox, KilnDrawList *list);
