/* Lists a project's merge conflicts, with a choice of sides for each. It leaves the main window in use. */
#pragma once
#include "editor/ui/session.h"

GtkWidget *kiln_conflict_window_new(GtkWidget *parent, KilnSession *session);

/* `paths` are the interned ones of the files to look in. No map may be loading. */
void kiln_conflict_window_refresh(GtkWidget *window, const GPtrArray *paths);
