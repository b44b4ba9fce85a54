/* Import Heightmap and Export Heightmap, for the open map. */
#pragma once
#include "editor/ui/session.h"

void kiln_import_heightmap_dialog_show(GtkWidget *parent, KilnSession *session);
void kiln_export_heightmap_dialog_show(GtkWidget *parent, KilnSession *session);
