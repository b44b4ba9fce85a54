/* Picking, speed, going back, and the debugger's steps. */
#pragma once
#include "editor/ui/session.h"

/* Slowest first, and ending with 0. */
extern const double kiln_speeds[];
char *kiln_speed_dup_label(double speed);

void kiln_live_actions_install(GActionMap *actions, KilnSession *session);
