/* What a figure stands on.
 *
 * From its knees up, a figure is a cylinder that walls keep out. Below them it tapers to its feet, so that it
 * stands exactly on a surface under its axis and rides smoothly over the edges of steps. */
#pragma once
#include "runtime/physics/facets.h"

/* Metres by which heights may differ and still count as the same. Meshes are only as exact as floats. */
#define KILN_HEIGHT_TOLERANCE 1e-4

/* A figure and what is near it. */
typedef struct {
  KilnFigure figure;
  const KilnTerrain *terrain;
  GArray *facets; /* KilnFacet. */
  double stride;  /* The furthest it moves before it looks round again. */
} KilnVicinity;

/* Each height is −INFINITY where there is no such thing. */
typedef struct {
  double height;    /* The lowest that the feet can be. */
  gboolean is_firm; /* It can stand at that height. Otherwise it slips. */
  KilnPoint downhill;
  double slope; /* Of what it slips on. */

  double floor;   /* Of the walkable point that bears it, which may be an edge beside the feet. */
  double highest; /* Above `height` over a drop, where the figure need not sink round the edge. */
} KilnFooting;

/* Nothing higher than `knees` counts, except the terrain under `point`. */
KilnFooting kiln_footing_find(const KilnVicinity *vicinity, KilnPoint point, double knees);

/* The height of the walkable point that bears a standing figure; failing that, of its feet. */
double kiln_footing_find_floor(const KilnVicinity *vicinity, const KilnStance *stance);

/* The height above which things are walls: a step above the floor, or more to clear a walkable slope. */
double kiln_footing_find_knees(const KilnVicinity *vicinity, KilnVector feet, double floor);

/* The height of the lowest walkable surface of a solid that crosses the figure's axis, or INFINITY. */
double kiln_footing_find_crossing(const KilnVicinity *vicinity, KilnVector feet);
