/* The Sculpt tool's stamps, to choose from and add to. The card shows in that mode alone. */
#pragma once
#include "editor/ui/thumbnails.h"

GtkWidget *kiln_stamp_card_new(KilnSession *session, KilnThumbnails *thumbnails);
