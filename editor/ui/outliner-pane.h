/* The Scene pane: the map's entities as a tree, with a search field. */
#pragma once
#include "editor/ui/session.h"

#define KILN_TYPE_OUTLINER_PANE (kiln_outliner_pane_get_type())
G_DECLARE_FINAL_TYPE(KilnOutlinerPane, kiln_outliner_pane, KILN, OUTLINER_PANE, GtkBox)

KilnOutlinerPane *kiln_outliner_pane_new(KilnSession *session);

/* Asks for a new name for the selected entity or group. */
void kiln_outliner_pane_rename(KilnOutlinerPane *self);
