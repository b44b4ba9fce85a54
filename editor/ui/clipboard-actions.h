/* Carries entities between the commands that copy and paste them and the system's clipboard. */
#pragma once
#include "editor/ui/workspace.h"

void kiln_clipboard_actions_install(GActionMap *actions, KilnWorkspace *workspace);
