/* Finds a sweep's first contact among triangles that are offered one by one. */
#pragma once
#include "runtime/physics/solid.h"

typedef struct {
  KilnVector corners[3];
} KilnTriangle;

typedef struct {
  KilnVector min, max;
} KilnBounds;

/* Shares of a sweep's way. */
typedef struct {
  double enter, leave;
} KilnInterval;

/* As long as twice the triangle's area. */
static inline KilnVector kiln_triangle_get_cross(const KilnTriangle *triangle)
{
  const KilnVector *corners = triangle->corners;
  return kiln_vector_cross(kiln_vector_sub(corners[1], corners[0]), kiln_vector_sub(corners[2], corners[0]));
}

static inline KilnBounds kiln_bounds_add_point(KilnBounds bounds, KilnVector point)
{
  return (KilnBounds){{MIN(bounds.min.x, point.x), MIN(bounds.min.y, point.y), MIN(bounds.min.z, point.z)},
                      {MAX(bounds.max.x, point.x), MAX(bounds.max.y, point.y), MAX(bounds.max.z, point.z)}};
}

static inline KilnBounds kiln_triangle_get_bounds(const KilnTriangle *triangle)
{
  KilnBounds bounds = {triangle->corners[0], triangle->corners[0]};
  return kiln_bounds_add_point(kiln_bounds_add_point(bounds, triangle->corners[1]), triangle->corners[2]);
}

static inline gboolean kiln_bounds_overlap(const KilnBounds *a, const KilnBounds *b)
{
  return a->min.x <= b->max.x && a->max.x >= b->min.x && a->min.z <= b->max.z && a->max.z >= b->min.z &&
         a->min.y <= b->max.y && a->max.y >= b->min.y;
}

/* Keeps the part of `interval` in which `from + share × way` lies from `low` to `high`. FALSE if none does.
 */
static inline gboolean kiln_interval_narrow(KilnInterval *interval, double from, double way, double low,
                                            double high)
{
  if (way == 0)
    return from >= low && from <= high && interval->enter <= interval->leave;
  double enter = ((way > 0 ? low : high) - from) / way, leave = ((way > 0 ? high : low) - from) / way;
  interval->enter = MAX(interval->enter, enter);
  interval->leave = MIN(interval->leave, leave);
  return interval->enter <= interval->leave;
}

/* The vector at length 1, or `fallback` if it has no direction. */
KilnVector kiln_vector_normalize_or(KilnVector vector, KilnVector fallback);

/* Metres by which bounds are widened, so that rounding loses nothing on their borders. */
#define KILN_BOUNDS_MARGIN 1e-6

typedef struct {
  KilnVector from, way;
  double radius;     /* After an overlap at the start, the distance to it: only nearer ones then count. */
  KilnInterval part; /* Of the sweep, which `from` and `way` cover. */
  gboolean has_contact;
  KilnContact contact; /* Its share is of `way`, and 1 until there is a contact. */
} KilnSearch;

/* Keeps to the part of the sweep that is near `bounds`, which keeps the numbers small. FALSE if none is. */
gboolean kiln_search_begin(KilnSearch *search, const KilnSweep *sweep, const KilnBounds *bounds);

/* When the sphere is near `bounds`, up to the best contact so far. FALSE if never. */
gboolean kiln_search_reaches(const KilnSearch *search, const KilnBounds *bounds, KilnInterval *interval);

/* The triangle must have an area. */
void kiln_search_try(KilnSearch *search, const KilnTriangle *triangle);

/* Keeps the contact if it is the earliest. */
void kiln_search_offer(KilnSearch *search, double share, KilnVector normal);

gboolean kiln_search_finish(const KilnSearch *search, KilnContact *contact);

static inline KilnVector kiln_search_get_centre(const KilnSearch *search, double share)
{
  return kiln_vector_add(search->from, kiln_vector_scale(search->way, share));
}
