/* The "project." actions and their keys. Buttons, menus and shortcuts all go through these. */
#pragma once
#include "editor/ui/workspace.h"

void kiln_actions_install(KilnWorkspace *workspace, GSimpleActionGroup *actions);
