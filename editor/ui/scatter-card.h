/* The Scatter tool's set: the project's saved ones, each item with its weight, and the ground that suits it.
 */
#pragma once
#include "editor/ui/thumbnails.h"

GtkWidget *kiln_scatter_card_new(KilnSession *session, KilnThumbnails *thumbnails);
