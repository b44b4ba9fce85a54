/* The menu that a right click in the view opens while selecting: what lies under the pointer, nearest first,
 * and what can be done with the selection. */
#pragma once
#include "editor/ui/viewport.h"

/* The point is in the viewport. It does nothing if there is nothing to offer. */
void kiln_view_menu_show(KilnViewport *viewport, KilnSession *session, vec2s point);
