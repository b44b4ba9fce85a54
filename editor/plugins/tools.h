/* A Lua plugin's tools and brushes, as tools of the toolbox. */
#pragma once
#include "editor/plugins/plugin.h"

/* Fills in `tool`, once the feature has its fields. Fails if one has a key that brushes use themselves. */
gboolean kiln_feature_make_tool(KilnFeature *feature, GError **error);

/* NULL for one of Kiln's own. */
const KilnFeature *kiln_tool_get_feature(const KilnTool *tool);
