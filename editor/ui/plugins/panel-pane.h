/* The page "plugin" of the right pane. It shows one plugin's panel, and is on offer only while it does. */
#pragma once
#include "editor/plugins/plugin.h"
#include "editor/ui/thumbnails.h"

GtkWidget *kiln_panel_pane_add(KilnSession *session, KilnThumbnails *thumbnails, GtkStack *pages);

/* NULL closes it. */
void kiln_panel_pane_show(GtkWidget *box, const KilnFeature *panel);
