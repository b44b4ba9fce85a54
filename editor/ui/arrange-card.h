/* The Tool pane's buttons for the commands that arrange the selection. */
#pragma once
#include "editor/ui/thumbnails.h"

GtkWidget *kiln_arrange_card_new(KilnSession *session, KilnThumbnails *thumbnails);
