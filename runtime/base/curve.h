/* The smooth curve through a row of points, as rivers, roads and walls follow it. */
#pragma once
#include "runtime/base/vectors.h"

/* The stretch between two points. At an end of the row, the missing neighbour is the end itself. */
typedef struct {
  KilnPoint before, from, to, after;
} KilnLeg;

/* `share` runs from 0 to 1 along the leg. `heading` gets a length of 1. */
KilnPoint kiln_leg_find_point(const KilnLeg *leg, double share, KilnPoint *heading);

static inline KilnPoint kiln_point_mix(KilnPoint from, KilnPoint to, double share)
{
  return (KilnPoint){from.x + (to.x - from.x) * share, from.z + (to.z - from.z) * share};
}

/* Of the way from `from` to `to`, for the place between them that is nearest to `at`. */
static inline double kiln_point_find_share(KilnPoint at, KilnPoint from, KilnPoint to)
{
  KilnPoint stretch = kiln_point_sub(to, from);
  double length_squared = fmax(kiln_point_dot(stretch, stretch), 1e-12);
  return fmin(fmax(kiln_point_dot(kiln_point_sub(at, from), stretch) / length_squared, 0), 1);
}
