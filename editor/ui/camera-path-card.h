/* The map's camera paths, in the Shapes tool: which is in hand, its preview, and the timing of its nodes. */
#pragma once
#include "editor/ui/thumbnails.h"

GtkWidget *kiln_camera_path_card_new(KilnSession *session, KilnThumbnails *thumbnails);
