#pragma once
#include "editor/ui/thumbnails.h"

/* The options of the tool in hand, in cards. */
GtkWidget *kiln_tool_pane_new(KilnSession *session, KilnThumbnails *thumbnails);
