/* Asks for the new name of an entity or a group, and stays open to say why a name is refused. */
#pragma once
#include "editor/tools/outliner.h"
#include "editor/ui/session.h"

GtkWidget *kiln_rename_popover_new(KilnSession *session);
void kiln_rename_popover_show(GtkWidget *popover, const KilnOutlinerRow *row);
