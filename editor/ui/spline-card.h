/* What the Spline tool builds with: a slot for each asset, of which a click in Assets fills the open one. */
#pragma once
#include "editor/ui/thumbnails.h"

GtkWidget *kiln_spline_card_new(KilnSession *session, KilnThumbnails *thumbnails);
