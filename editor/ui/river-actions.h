/* Dig River Bed. */
#pragma once
#include "editor/ui/session.h"

/* Adds "dig-river", and keeps it enabled only while a river is selected. */
void kiln_river_actions_install(GActionMap *actions, KilnSession *session);
