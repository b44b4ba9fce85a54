/* Gives the commands that make, resize, import and export maps dialogs of their own. */
#pragma once
#include "editor/ui/workspace.h"

void kiln_map_actions_install(GActionMap *actions, KilnWorkspace *workspace);
