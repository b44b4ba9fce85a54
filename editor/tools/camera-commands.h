/* The editor's camera, for the widgets that steer it and show where it is. */
#pragma once
#include "editor/tools/toolbox.h"

KilnNavigator *kiln_toolbox_get_navigator(KilnToolbox *toolbox);
gboolean kiln_toolbox_shows_minimap(KilnToolbox *toolbox);
