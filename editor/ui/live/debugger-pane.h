/* The steps, the stack and the variables of a script that has stopped; and the list of breakpoints. */
#pragma once
#include "editor/ui/session.h"

GtkWidget *kiln_debugger_pane_new(KilnSession *session);
