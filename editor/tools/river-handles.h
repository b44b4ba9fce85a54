/* The select tool's handles on the river that was selected last. */
#pragma once
#include "editor/tools/tool.h"

/* TRUE if the press was on a handle; the drag is then for kiln_river_handles_drag(). */
gboolean kiln_river_handles_press(KilnToolbox *toolbox);
void kiln_river_handles_drag(KilnToolbox *toolbox);
void kiln_river_handles_draw(KilnToolbox *toolbox, KilnDrawList *list);

/* What is wrong with the selected lake or river, or how to use the handles. NULL for other entities. */
const char *kiln_river_handles_get_hint(const KilnToolbox *toolbox);
