#include "runtime/base/curve.h"

static KilnPoint normalise(KilnPoint vector)
{
  double length = kiln_point_length(vector);
  return length > 0 ? kiln_point_scale(vector, 1 / length) : vector;
}

static KilnPoint get_tangent(KilnPoint before, KilnPoint at, KilnPoint after)
{
  return normalise(
      kiln_point_add(normalise(kiln_point_sub(at, before)), normalise(kiln_point_sub(after, at))));
}

/* A cubic Bézier curve. Its handles are a third of the leg, so it cannot loop however unevenly the points
 * lie. */
KilnPoint kiln_leg_find_point(const KilnLeg *leg, double share, KilnPoint *heading)
{
  double handle = kiln_point_distance(leg->from, leg->to) / 3;
  KilnPoint leaving = kiln_point_scale(get_tangent(leg->before, leg->from, leg->to), handle);
  KilnPoint arriving = kiln_point_scale(get_tangent(leg->from, leg->to, leg->after), handle);
  KilnPoint points[] = {leg->from, kiln_point_add(leg->from, leaving), kiln_point_sub(leg->to, arriving),
                        leg->to};
  for (int count = 3; count > 1; count--)
    for (int i = 0; i < count; i++)
      points[i] = kiln_point_mix(points[i], points[i + 1], share);
  *heading = normalise(kiln_point_sub(points[1], points[0]));
  return kiln_point_mix(points[0], points[1], share);
}
