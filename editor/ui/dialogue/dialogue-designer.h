/* The designer of a dialogue: its graph, the form of the selected step, and a play-through. */
#pragma once
#include "editor/ui/designers.h"

#include <json-glib/json-glib.h>

GtkWidget *kiln_dialogue_designer_new(const KilnDesign *design);

/* For tests: where each card "ID", its port "ID>" and each link "ID>ID" is in the widget "cards", with the
 * ids that are "selected" and "lit". NULL unless `widget` is that one. */
JsonObject *kiln_dialogue_designer_describe(GtkWidget *widget);
