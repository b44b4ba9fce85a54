#include "runtime/physics/shape.h"

/* Metres. A sphere this near to a rounded edge touches it. */
#define TOUCH 1e-10

enum {
  MAX_APPROACH_STEPS = 64
};

static const KilnVector up = {0, 1, 0};

static double get_scale(const KilnSolid *solid)
{
  return solid->scale > 0 ? solid->scale : 1;
}

static gboolean is_turned(KilnTurn turn)
{
  return turn.sin != 0 || turn.cos < 0;
}

double kiln_solid_get_reach(const KilnSolid *solid)
{
  if (solid->kind == KILN_SOLID_CYLINDER)
    return solid->radius;
  if (solid->kind == KILN_SOLID_BOX)
    return kiln_point_length((KilnPoint){solid->half_width, solid->half_depth});
  if (solid->shape == NULL)
    return 0;
  gboolean leans = is_turned(solid->pitch) || is_turned(solid->roll);
  return get_scale(solid) *
         (leans ? kiln_shape_get_radius(solid->shape) : kiln_shape_get_reach(solid->shape));
}

/* A cylinder's turn makes no difference, so it need not be set. */
static KilnTurn get_turn(const KilnSolid *solid)
{
  return solid->kind == KILN_SOLID_CYLINDER ? (KilnTurn){0, 1} : solid->turn;
}

static KilnVector turn_vector(KilnVector vector, KilnTurn turn)
{
  KilnPoint turned = kiln_point_turn(kiln_vector_flatten(vector), turn);
  return (KilnVector){turned.x, vector.y, turned.z};
}

static KilnVector pitch_vector(KilnVector vector, KilnTurn pitch)
{
  if (!is_turned(pitch))
    return vector;
  KilnPoint turned = kiln_point_turn((KilnPoint){vector.y, vector.z}, pitch);
  return (KilnVector){vector.x, turned.x, turned.z};
}

static KilnVector roll_vector(KilnVector vector, KilnTurn roll)
{
  if (!is_turned(roll))
    return vector;
  KilnPoint turned = kiln_point_turn((KilnPoint){vector.x, vector.y}, roll);
  return (KilnVector){turned.x, turned.z, vector.z};
}

static KilnTurn reverse(KilnTurn turn)
{
  return (KilnTurn){-turn.sin, turn.cos};
}

static KilnVector orient(const KilnSolid *solid, KilnVector direction)
{
  return turn_vector(pitch_vector(roll_vector(direction, solid->roll), solid->pitch), get_turn(solid));
}

KilnVector kiln_solid_to_local(const KilnSolid *solid, KilnVector point)
{
  KilnVector unturned = turn_vector(kiln_vector_sub(point, solid->base), reverse(get_turn(solid)));
  KilnVector upright = roll_vector(pitch_vector(unturned, reverse(solid->pitch)), reverse(solid->roll));
  return kiln_vector_scale(upright, 1 / get_scale(solid));
}

KilnVector kiln_solid_to_world(const KilnSolid *solid, KilnVector point)
{
  return kiln_vector_add(orient(solid, kiln_vector_scale(point, get_scale(solid))), solid->base);
}

static double measure_local_outline(const KilnSolid *solid, KilnPoint point, KilnPoint *away)
{
  if (solid->kind == KILN_SOLID_CYLINDER) {
    double distance = kiln_point_length(point);
    *away = distance > 0 ? (KilnPoint){point.x / distance, point.z / distance} : (KilnPoint){1, 0};
    return distance - solid->radius;
  }

  KilnPoint side = {point.x < 0 ? -1 : 1, point.z < 0 ? -1 : 1};
  KilnPoint beyond = {fabs(point.x) - solid->half_width, fabs(point.z) - solid->half_depth};
  if (beyond.x > TOUCH && beyond.z > TOUCH) {
    double distance = kiln_point_length(beyond);
    *away = (KilnPoint){side.x * beyond.x / distance, side.z * beyond.z / distance};
    return distance;
  }
  *away = beyond.x > beyond.z ? (KilnPoint){side.x, 0} : (KilnPoint){0, side.z};
  return MAX(beyond.x, beyond.z);
}

double kiln_solid_measure_outline(const KilnSolid *solid, KilnPoint point, KilnPoint *away)
{
  KilnVector local = kiln_solid_to_local(solid, (KilnVector){point.x, 0, point.z});
  double distance = measure_local_outline(solid, kiln_vector_flatten(local), away);
  *away = kiln_point_turn(*away, get_turn(solid));
  return distance;
}

/* The distance from a cylinder's or box's surface, below 0 inside, and the direction in which it grows. */
static double measure_local(const KilnSolid *solid, KilnVector point, KilnVector *away)
{
  KilnPoint outward;
  double beside = measure_local_outline(solid, kiln_vector_flatten(point), &outward);
  double upward = point.y > solid->height / 2 ? 1 : -1;
  double beyond_end = upward > 0 ? point.y - solid->height : -point.y;
  if (beside > TOUCH && beyond_end > TOUCH) {
    KilnVector offset = {outward.x * beside, upward * beyond_end, outward.z * beside};
    *away = kiln_vector_normalize_or(offset, up);
    return kiln_vector_length(offset);
  }
  *away = beside > beyond_end ? (KilnVector){outward.x, 0, outward.z} : (KilnVector){0, upward, 0};
  return MAX(beside, beyond_end);
}

/* Newton's method on the distance. That is convex along a line, so no step passes the first contact. */
static gboolean sweep_convex(const KilnSweep *sweep, const KilnSolid *solid, KilnContact *contact)
{
  KilnPoint half = solid->kind == KILN_SOLID_BOX ? (KilnPoint){solid->half_width, solid->half_depth}
                                                 : (KilnPoint){solid->radius, solid->radius};
  KilnBounds bounds = {{-half.x, 0, -half.z}, {half.x, solid->height, half.z}};
  KilnSearch search;
  if (!kiln_search_begin(&search, sweep, &bounds))
    return FALSE;

  double share = 0;
  for (int step = 0; step < MAX_APPROACH_STEPS && share <= 1; step++) {
    KilnVector away;
    double gap = measure_local(solid, kiln_search_get_centre(&search, share), &away) - search.radius;
    if (gap <= TOUCH) {
      kiln_search_offer(&search, share, away);
      break;
    }
    double closing = -kiln_vector_dot(search.way, away);
    if (closing <= 0)
      break;
    /* A sweep that ends on the surface must not miss it by rounding. */
    double next = share + gap / closing;
    share = share < 1 ? MIN(next, 1) : INFINITY;
  }
  return kiln_search_finish(&search, contact);
}

static gboolean passes_by(double from, double to, double centre, double reach)
{
  return MIN(from, to) > centre + reach || MAX(from, to) < centre - reach;
}

gboolean kiln_sweep_solid(const KilnSweep *sweep, const KilnSolid *solid, KilnContact *contact)
{
  double reach = kiln_solid_get_reach(solid) + MAX(sweep->radius, 0) + KILN_BOUNDS_MARGIN;
  if (passes_by(sweep->from.x, sweep->to.x, solid->base.x, reach) ||
      passes_by(sweep->from.z, sweep->to.z, solid->base.z, reach))
    return FALSE;

  KilnSweep local = {kiln_solid_to_local(solid, sweep->from), kiln_solid_to_local(solid, sweep->to),
                     sweep->radius / get_scale(solid)};
  gboolean touches = solid->kind == KILN_SOLID_MESH
                         ? solid->shape != NULL && kiln_shape_sweep(solid->shape, &local, contact)
                         : sweep_convex(&local, solid, contact);
  if (touches)
    contact->normal = orient(solid, contact->normal);
  return touches;
}
