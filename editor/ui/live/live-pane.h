/* The inspector of a running game: one entity as it is now, and a search for any other. */
#pragma once
#include "editor/ui/thumbnails.h"

GtkWidget *kiln_live_pane_new(KilnSession *session, KilnThumbnails *thumbnails);
