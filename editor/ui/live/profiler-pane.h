/* Where a running game's time goes. It measures only while it is in sight. */
#pragma once
#include "editor/ui/session.h"

GtkWidget *kiln_profiler_pane_new(KilnSession *session);
