/* New Map: choose a biome, a heightmap or a script, see the result, and keep it as a map. */
#pragma once
#include "editor/ui/session.h"

void kiln_new_map_dialog_show(GtkWidget *parent, KilnSession *session);
void kiln_new_map_dialog_show_scripts(GtkWidget *parent, KilnSession *session);
