#pragma once
#include "editor/tools/gizmo.h"
#include "editor/tools/toolbox.h"

/* Whether each of several turns and scales about its own foot, and not about their common centre. */
gboolean kiln_select_tool_is_about_heads(KilnToolbox *toolbox);

/* FALSE while the tool is not in hand, or nothing that can be moved is selected. */
gboolean kiln_select_tool_get_gizmo(KilnToolbox *toolbox, KilnGizmo *gizmo);
