/* Bake Light, Remove Baked Light, and the Cancel that shows while a bake runs. */
#pragma once
#include "editor/ui/session.h"

/* Adds "bake", "remove-bake" and "cancel-job", and keeps each enabled only while it can be used. */
void kiln_bake_actions_install(GActionMap *actions, KilnSession *session);
