/* Brings the plugins into the window, and keeps its menus, keys and tools in step with them. The action
 * "project.plugin" takes a feature's id. */
#pragma once
#include "editor/ui/workspace.h"

/* Call it once the right pane has its other pages. */
void kiln_plugin_actions_install(KilnWorkspace *workspace, GActionMap *actions, KilnThumbnails *thumbnails,
                                 GtkStack *right_pages);
