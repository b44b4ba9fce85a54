/* The pieces of the world near a figure, as seen from above: triangles, and whole cylinders and boxes. */
#pragma once
#include "runtime/physics/controller.h"
#include "runtime/physics/search.h"

typedef struct {
  const KilnSolid *solid; /* A cylinder or a box, whose surface is its top. NULL for a triangle. */
  KilnTriangle triangle;
  KilnBounds bounds;
  KilnPoint gradient; /* Rise for each metre east and north; 0 for an upright triangle. */
  KilnPoint downhill; /* Of length 1. */
  double slope;       /* INFINITY for an upright triangle. */
  gboolean is_walkable, is_terrain;
} KilnFacet;

/* Replaces the KilnFacet elements of `facets`. The terrain's are included whatever their height. */
void kiln_facets_gather(GArray *facets, const KilnSurroundings *surroundings, const KilnBounds *bounds,
                        double max_slope);

/* Of the facet's plane, which goes on past its edges. Not for an upright triangle. */
double kiln_facet_get_height(const KilnFacet *facet, KilnPoint point);

/* The nearest point of the facet's outline or inside. FALSE if that is further than `reach`. */
gboolean kiln_facet_find_nearest(const KilnFacet *facet, KilnPoint point, double reach, KilnPoint *nearest);

/* An upright cylinder, less its position on the map. */
typedef struct {
  double radius, bottom, top;
} KilnTrunk;

typedef struct {
  double depth;   /* Metres across the map. Below 0 it is the gap, and −INFINITY if they never meet. */
  KilnPoint away; /* The way out, of length 1. */
} KilnOverlap;

/* A triangle that crosses the trunk's axis is as deep as the radius. */
KilnOverlap kiln_facet_measure_overlap(const KilnFacet *facet, const KilnTrunk *trunk, KilnPoint centre);

/* A quick test that the facet is further than `reach` from `point`. */
static inline gboolean kiln_facet_is_beyond(const KilnFacet *facet, KilnPoint point, double reach)
{
  return point.x + reach < facet->bounds.min.x || point.x - reach > facet->bounds.max.x ||
         point.z + reach < facet->bounds.min.z || point.z - reach > facet->bounds.max.z;
}
