#include "runtime/physics/search.h"

/* Metres by which a triangle is widened, so that no ray slips between two that share an edge. */
#define SEAM 1e-9

/* Metres. The square of a product of such lengths still fits a double. */
#define MAX_RADIUS 1e30

KilnVector kiln_vector_normalize_or(KilnVector vector, KilnVector fallback)
{
  double length = kiln_vector_length(vector);
  return length > 1e-100 ? (KilnVector){vector.x / length, vector.y / length, vector.z / length} : fallback;
}

/* In halves, because the difference of two finite numbers can overflow. */
static gboolean narrow_safely(KilnInterval *interval, double from, double to, double low, double high)
{
  if ((from < low && to < low) || (from > high && to > high))
    return FALSE;
  if (from >= low && from <= high && to >= low && to <= high)
    return TRUE;
  return isfinite(from) && isfinite(to) &&
         kiln_interval_narrow(interval, from / 2, to / 2 - from / 2, low / 2, high / 2);
}

static double mix_within(double from, double to, double share, double low, double high)
{
  double value = from == to ? from : from * (1 - share) + to * share;
  return CLAMP(value, low, high);
}

static KilnVector get_point_within(const KilnSweep *sweep, double share, KilnVector low, KilnVector high)
{
  return (KilnVector){mix_within(sweep->from.x, sweep->to.x, share, low.x, high.x),
                      mix_within(sweep->from.y, sweep->to.y, share, low.y, high.y),
                      mix_within(sweep->from.z, sweep->to.z, share, low.z, high.z)};
}

gboolean kiln_search_begin(KilnSearch *search, const KilnSweep *sweep, const KilnBounds *bounds)
{
  /* The extra metre starts a shortened sweep clear of everything. */
  double radius = sweep->radius > 0 ? MIN(sweep->radius, MAX_RADIUS) : 0;
  KilnVector margin = {radius + 1, radius + 1, radius + 1};
  KilnVector low = kiln_vector_sub(bounds->min, margin), high = kiln_vector_add(bounds->max, margin);
  KilnInterval part = {0, 1};
  if (!narrow_safely(&part, sweep->from.x, sweep->to.x, low.x, high.x) ||
      !narrow_safely(&part, sweep->from.z, sweep->to.z, low.z, high.z) ||
      !narrow_safely(&part, sweep->from.y, sweep->to.y, low.y, high.y))
    return FALSE;

  KilnVector from = get_point_within(sweep, part.enter, low, high);
  KilnVector to = get_point_within(sweep, part.leave, low, high);
  *search = (KilnSearch){from, kiln_vector_sub(to, from), radius, part, FALSE, {.share = 1}};
  return TRUE;
}

gboolean kiln_search_reaches(const KilnSearch *search, const KilnBounds *bounds, KilnInterval *interval)
{
  double reach = search->radius + KILN_BOUNDS_MARGIN;
  KilnVector from = search->from, way = search->way;
  *interval = (KilnInterval){0, search->contact.share};
  return kiln_interval_narrow(interval, from.y, way.y, bounds->min.y - reach, bounds->max.y + reach) &&
         kiln_interval_narrow(interval, from.x, way.x, bounds->min.x - reach, bounds->max.x + reach) &&
         kiln_interval_narrow(interval, from.z, way.z, bounds->min.z - reach, bounds->max.z + reach);
}

void kiln_search_offer(KilnSearch *search, double share, KilnVector normal)
{
  if (share < search->contact.share || (share == search->contact.share && !search->has_contact)) {
    search->contact = (KilnContact){share, normal};
    search->has_contact = TRUE;
  }
}

gboolean kiln_search_finish(const KilnSearch *search, KilnContact *contact)
{
  if (!search->has_contact)
    return FALSE;
  double share = search->part.enter + (search->part.leave - search->part.enter) * search->contact.share;
  *contact = (KilnContact){MIN(share, 1), search->contact.normal};
  return TRUE;
}

/* Whether `point` is straight above or below the face. `normal` follows the order of the corners. */
static gboolean is_over_face(const KilnTriangle *triangle, KilnVector normal, KilnVector point)
{
  for (int i = 0; i < 3; i++) {
    KilnVector edge = kiln_vector_sub(triangle->corners[(i + 1) % 3], triangle->corners[i]);
    KilnVector offset = kiln_vector_sub(point, triangle->corners[i]);
    double inside = kiln_vector_dot(kiln_vector_cross(edge, offset), normal);
    if (inside < 0 && inside * inside > SEAM * SEAM * kiln_vector_dot(edge, edge))
      return FALSE;
  }
  return TRUE;
}

/* From the nearest point of the triangle's edges to `point`. */
static KilnVector get_offset_from_edges(const KilnTriangle *triangle, KilnVector point)
{
  KilnVector shortest = kiln_vector_sub(point, triangle->corners[0]);
  for (int i = 0; i < 3; i++) {
    KilnVector edge = kiln_vector_sub(triangle->corners[(i + 1) % 3], triangle->corners[i]);
    KilnVector offset = kiln_vector_sub(point, triangle->corners[i]);
    double along = kiln_vector_dot(offset, edge) / kiln_vector_dot(edge, edge);
    offset = kiln_vector_sub(offset, kiln_vector_scale(edge, CLAMP(along, 0, 1)));
    if (kiln_vector_dot(offset, offset) < kiln_vector_dot(shortest, shortest))
      shortest = offset;
  }
  return shortest;
}

/* When `offset + share × way` first shrinks to `radius`, or INFINITY. */
static double find_approach(KilnVector offset, KilnVector way, double radius)
{
  double closing = -kiln_vector_dot(offset, way), way_squared = kiln_vector_dot(way, way);
  if (closing <= 0 || way_squared == 0)
    return INFINITY;
  double nearest_share = closing / way_squared;
  KilnVector nearest = kiln_vector_add(offset, kiln_vector_scale(way, nearest_share));
  double room = radius * radius - kiln_vector_dot(nearest, nearest);
  return room >= 0 ? nearest_share - sqrt(room / way_squared) : INFINITY;
}

static void try_edges(KilnSearch *search, const KilnTriangle *triangle, KilnVector facing)
{
  double first = INFINITY;
  for (int i = 0; i < 3; i++) {
    KilnVector offset = kiln_vector_sub(search->from, triangle->corners[i]);
    double at_corner = find_approach(offset, search->way, search->radius);
    first = MIN(first, at_corner);

    KilnVector edge = kiln_vector_sub(triangle->corners[(i + 1) % 3], triangle->corners[i]);
    double length_squared = kiln_vector_dot(edge, edge);
    double start_along = kiln_vector_dot(offset, edge) / length_squared;
    double way_along = kiln_vector_dot(search->way, edge) / length_squared;
    double at_line =
        find_approach(kiln_vector_sub(offset, kiln_vector_scale(edge, start_along)),
                      kiln_vector_sub(search->way, kiln_vector_scale(edge, way_along)), search->radius);
    if (at_line >= first)
      continue;
    double along = start_along + way_along * MAX(at_line, 0);
    if (along >= 0 && along <= 1)
      first = at_line;
  }

  first = MAX(first, 0);
  if (first <= search->contact.share) {
    KilnVector offset = get_offset_from_edges(triangle, kiln_search_get_centre(search, first));
    kiln_search_offer(search, first, kiln_vector_normalize_or(offset, facing));
  }
}

/* For a start that is `height` from the triangle's plane, on the side of `facing`. */
static gboolean try_start(KilnSearch *search, const KilnTriangle *triangle, KilnVector normal,
                          KilnVector facing, double height)
{
  double distance = height;
  if (!is_over_face(triangle, normal, search->from)) {
    KilnVector offset = get_offset_from_edges(triangle, search->from);
    distance = kiln_vector_length(offset);
    facing = kiln_vector_normalize_or(offset, facing);
  }
  if (distance > search->radius)
    return FALSE;
  search->radius = distance;
  search->contact = (KilnContact){0, facing};
  search->has_contact = TRUE;
  return TRUE;
}

void kiln_search_try(KilnSearch *search, const KilnTriangle *triangle)
{
  KilnVector normal = kiln_vector_normalize_or(kiln_triangle_get_cross(triangle), (KilnVector){0, 1, 0});
  double height = kiln_vector_dot(kiln_vector_sub(search->from, triangle->corners[0]), normal);
  double closing = -kiln_vector_dot(search->way, normal);
  KilnVector facing = normal;
  if (height < 0 || (height == 0 && closing < 0)) {
    facing = kiln_vector_scale(normal, -1);
    height = -height;
    closing = -closing;
  }

  double gap = height - search->radius;
  if (gap > 0) {
    if (gap > closing * search->contact.share)
      return;
    if (is_over_face(triangle, normal, kiln_search_get_centre(search, gap / closing))) {
      kiln_search_offer(search, gap / closing, facing);
      return;
    }
  } else if (try_start(search, triangle, normal, facing, height)) {
    return;
  }
  if (search->radius > 0)
    try_edges(search, triangle, facing);
}
