/* What the project changes in the mods below it, and where it conflicts with others. It is the designer of
 * mod.json. */
#pragma once
#include "editor/ui/designers.h"

GtkWidget *kiln_changes_view_new(const KilnDesign *design);
