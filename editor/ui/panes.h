/* The panes that are plain views of the session. Each keeps itself up to date. */
#pragma once
#include "editor/ui/session.h"

GtkWidget *kiln_files_pane_new(KilnSession *session);
GtkWidget *kiln_history_pane_new(KilnSession *session);

/* Keeps a count in the title of its page in `stack`, to which it adds itself. */
void kiln_problems_pane_add(KilnSession *session, GtkStack *stack);
