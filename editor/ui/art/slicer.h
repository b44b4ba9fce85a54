/* The sheet of a sprite or a tile set, under a bar that sets how it is cut. Dragging over its frames makes
 * and changes the items of the form's lists. It follows the page by itself. */
#pragma once
#include "editor/ui/art/art-page.h"
#include "editor/ui/art/frame-grid.h"

/* Each list among `sections`, which made `form`, is of runs of frames. A drag adds to the first of them.
 * `preview` stands beside the sheet. */
GtkWidget *kiln_slicer_new(KilnArtPage *page, GtkWidget *form, const KilnArtSection *sections,
                           GtkWidget *preview);

KilnFrameGrid *kiln_slicer_get_sheet(GtkWidget *widget);

/* The element that is open in the form, or 0. */
KilnNode kiln_slicer_get_open(GtkWidget *widget);
