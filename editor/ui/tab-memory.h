/* Each project's tabs, and the cameras of its maps, from one run to the next. */
#pragma once
#include "editor/ui/tabs.h"

void kiln_tabs_remember(KilnTabs *tabs, KilnSession *session);

/* Adds those whose files still exist. Returns the interned path of the one to show, or NULL for none. */
const char *kiln_tabs_restore(KilnTabs *tabs, KilnSession *session);
