/* The map's connections as a node graph. A connection that is selected in it is edited in the inspector. */
#pragma once
#include "editor/ui/inspector.h"
#include "editor/ui/viewport.h"

#include <json-glib/json-glib.h>

#define KILN_TYPE_WIRING_PANE (kiln_wiring_pane_get_type())
G_DECLARE_FINAL_TYPE(KilnWiringPane, kiln_wiring_pane, KILN, WIRING_PANE, GtkBox)

/* In play it is redrawn with `viewport`. */
KilnWiringPane *kiln_wiring_pane_new(KilnSession *session, KilnViewport *viewport, KilnInspector *inspector);

/* For tests: where each "TITLE", "TITLE<ACTION", "TITLE>MESSAGE" and "TITLE/CONNECTION" is in the widget
 * "graph", and under "lit" the connections that are alight. */
JsonObject *kiln_wiring_pane_describe(KilnWiringPane *self);
