/* The steps of the history. It keeps itself up to date. */
#pragma once
#include "editor/ui/session.h"

GtkWidget *kiln_history_pane_new(KilnSession *session);
