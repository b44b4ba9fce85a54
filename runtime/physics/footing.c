#include "runtime/physics/footing.h"

#include "shared/terrain/surface.h"

/* Metres. A facet this near to the axis is under it. */
#define UNDER 1e-9

/* The share of the radius within which an edge bears the figure; one flush with a wall does not. */
#define BEARING_SHARE 0.999

/* How one walkable facet would bear the figure. */
typedef struct {
  double floor;  /* The height of its nearest point. */
  double level;  /* Of the feet, were they as wide as the figure. */
  double height; /* Of the feet. */
  KilnPoint downhill;
  gboolean is_under;
} Support;

/* The highest walkable surface under the axis. */
typedef struct {
  KilnPoint point;
  double height; /* −INFINITY if there is none. */
  KilnPoint gradient;
  gboolean is_terrain_walkable;
} Spot;

static const KilnFacet *get_facet(const KilnVicinity *vicinity, guint index)
{
  return &g_array_index(vicinity->facets, KilnFacet, index);
}

static gboolean is_under(const KilnFacet *facet, KilnPoint point)
{
  KilnPoint nearest;
  return isfinite(facet->slope) && kiln_facet_find_nearest(facet, point, UNDER, &nearest);
}

/* The terrain's height is the very number that the rest of the simulation uses. */
static double get_height_under(const KilnVicinity *vicinity, const KilnFacet *facet, KilnPoint point)
{
  return facet->is_terrain ? kiln_terrain_height_at(vicinity->terrain, point.x, point.z)
                           : kiln_facet_get_height(facet, point);
}

static Spot survey(const KilnVicinity *vicinity, KilnPoint point, double highest)
{
  Spot spot = {point, .height = -INFINITY};
  for (guint i = 0; i < vicinity->facets->len; i++) {
    const KilnFacet *facet = get_facet(vicinity, i);
    if (!facet->is_walkable || !is_under(facet, point))
      continue;
    spot.is_terrain_walkable |= facet->is_terrain;
    double height = get_height_under(vicinity, facet, point);
    if (height > spot.height && (height <= highest || facet->is_terrain)) {
      spot.height = height;
      spot.gradient = facet->gradient;
    }
  }
  return spot;
}

/* Where the terrain is walkable the feet follow it exactly, so the edges of its other triangles are ignored.
 */
static gboolean find_support(const KilnVicinity *vicinity, const KilnFacet *facet, const Spot *spot,
                             Support *support)
{
  KilnPoint point = spot->point;
  const KilnFigure *figure = &vicinity->figure;
  double reach = facet->is_terrain && spot->is_terrain_walkable ? UNDER : figure->radius * BEARING_SHARE;
  KilnPoint nearest;
  if (!facet->is_walkable || !kiln_facet_find_nearest(facet, point, reach, &nearest))
    return FALSE;

  double distance = kiln_point_distance(point, nearest);
  if (distance <= UNDER) {
    double height = get_height_under(vicinity, facet, point);
    *support = (Support){height, height, height, facet->downhill, TRUE};
    return TRUE;
  }

  /* What the slope under the feet will reach anyway must not lift them off it. */
  double floor = kiln_facet_get_height(facet, nearest), plane = kiln_facet_get_height(facet, point);
  double level = MIN(floor, plane), share = distance / figure->radius;
  double rise = kiln_point_dot(spot->gradient, kiln_point_sub(nearest, point));
  if (floor - rise <= spot->height + figure->step_height + KILN_HEIGHT_TOLERANCE)
    level = MIN(level, floor - rise);
  *support = (Support){floor, level, level - figure->step_height * share * share,
                       kiln_point_scale(kiln_point_sub(point, nearest), 1 / distance), FALSE};
  return TRUE;
}

KilnFooting kiln_footing_find(const KilnVicinity *vicinity, KilnPoint point, double knees)
{
  Spot spot = survey(vicinity, point, knees);
  Support best = {-INFINITY, -INFINITY, -INFINITY};
  const KilnFacet *steep = NULL;
  double steep_height = -INFINITY;

  for (guint i = 0; i < vicinity->facets->len; i++) {
    const KilnFacet *facet = get_facet(vicinity, i);
    Support support;
    if (find_support(vicinity, facet, &spot, &support)) {
      if (support.floor > knees && !(facet->is_terrain && support.is_under))
        continue;
      if (support.height > best.height)
        best = support;
    } else if (!facet->is_walkable && is_under(facet, point)) {
      double height = get_height_under(vicinity, facet, point);
      if (height > steep_height && (height <= knees || facet->is_terrain)) {
        steep = facet;
        steep_height = height;
      }
    }
  }

  double step = vicinity->figure.step_height + KILN_HEIGHT_TOLERANCE;
  KilnFooting footing = {best.height, isfinite(best.height), best.downhill, 0, best.floor, best.height};
  if (steep != NULL && steep_height > best.height) {
    /* Within a step of a floor, something steep is a stone or a kerb to walk over. */
    footing = (KilnFooting){steep_height,    steep_height <= best.floor + step,
                            steep->downhill, steep->slope,
                            best.floor,      steep_height};
  }
  if (MAX(spot.height, steep_height) < best.floor - step)
    footing.highest = MAX(footing.height, best.level);
  return footing;
}

double kiln_footing_find_floor(const KilnVicinity *vicinity, const KilnStance *stance)
{
  if (!stance->is_grounded)
    return stance->feet.y;

  KilnPoint point = kiln_vector_flatten(stance->feet);
  Spot spot = survey(vicinity, point, stance->feet.y + UNDER);
  Support best = {-INFINITY, -INFINITY, -INFINITY};
  for (guint i = 0; i < vicinity->facets->len; i++) {
    Support support;
    if (find_support(vicinity, get_facet(vicinity, i), &spot, &support) && support.height > best.height &&
        support.height <= stance->feet.y + UNDER)
      best = support;
  }
  double step = vicinity->figure.step_height + KILN_HEIGHT_TOLERANCE;
  return best.floor + step >= stance->feet.y ? best.floor : stance->feet.y;
}

double kiln_footing_find_knees(const KilnVicinity *vicinity, KilnVector feet, double floor)
{
  KilnPoint point = kiln_vector_flatten(feet);
  double step = vicinity->figure.step_height, reach = vicinity->figure.radius + vicinity->stride;
  double knees = floor + step;
  for (guint i = 0; i < vicinity->facets->len; i++) {
    const KilnFacet *facet = get_facet(vicinity, i);
    if (!facet->is_walkable)
      continue;
    double plane = kiln_facet_get_height(facet, point);
    double ahead = MIN(plane + facet->slope * reach, facet->bounds.max.y + step);
    KilnPoint nearest;
    if (ahead > knees && plane <= feet.y + KILN_HEIGHT_TOLERANCE &&
        kiln_facet_find_nearest(facet, point, reach, &nearest))
      knees = ahead;
  }
  return knees + KILN_HEIGHT_TOLERANCE;
}

double kiln_footing_find_crossing(const KilnVicinity *vicinity, KilnVector feet)
{
  KilnPoint point = kiln_vector_flatten(feet);
  double lowest = INFINITY;
  for (guint i = 0; i < vicinity->facets->len; i++) {
    const KilnFacet *facet = get_facet(vicinity, i);
    if (facet->is_terrain || !facet->is_walkable || !is_under(facet, point))
      continue;

    /* A cylinder or box that is higher than a step is left by its side. */
    double reach = facet->solid != NULL ? vicinity->figure.step_height : vicinity->figure.height;
    double height = kiln_facet_get_height(facet, point);
    if (height > feet.y + KILN_HEIGHT_TOLERANCE && height < feet.y + reach - KILN_HEIGHT_TOLERANCE)
      lowest = MIN(lowest, height);
  }
  return lowest;
}
