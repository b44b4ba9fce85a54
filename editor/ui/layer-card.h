/* The Paint tool's list of the map's layers. */
#pragma once
#include "editor/ui/thumbnails.h"

GtkWidget *kiln_layer_card_new(KilnSession *session, KilnThumbnails *thumbnails);
