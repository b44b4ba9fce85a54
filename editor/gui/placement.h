/* From where a widget should be to the attributes that put it there. Areas are in pixels. */
#pragma once
#include "editor/gui/page-edit.h"
#include "runtime/gui/page-private.h"

/* The smallest length worth writing in the page's units: 1 in a page 720 high, 0.1 in one 24 high. */
double kiln_page_get_grain(const KilnPage *page);

/* From pixels, to the nearest grain. */
double kiln_page_to_units(const KilnPage *page, float pixels);

/* Whether a child of it would be anchored. */
gboolean kiln_widget_anchors_children(const KilnWidget *container);

/* The anchor nearest to the box, within `room`. */
int kiln_placement_choose_anchor(KilnArea box, KilnArea room);

/* The x and y, in units, that put the widget at `box` from that anchor of `room`. */
void kiln_placement_find_offset(const KilnWidget *widget, int anchor, KilnArea box, KilnArea room,
                                double offset[2]);

/* Leaves out what is the default, unless the widget has a style that might say otherwise. */
void kiln_placement_write(KilnArtEdit edit, KilnNode node, int anchor, const double offset[2]);

/* One of the lines that a dragged edge may keep to. */
typedef struct {
  float shift; /* What brings the edge to it; 0 if none is near. */
  float line;  /* Or NAN. */
} KilnSnap;

/* Tries so many `edges` along one axis (0 across, 1 down) against the container and its other children. */
KilnSnap kiln_placement_snap(const KilnWidget *container, const KilnWidget *dragged, int axis,
                             const float *edges, int n_edges, float reach);
