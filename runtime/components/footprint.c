#include "runtime/base/exact.h"
#include "runtime/sim/world-private.h"

static const KilnField fields[] = {
    KILN_LENGTH_FIELD(KilnFootprint, radius, "Circle/@radius", 0, .label = N_("Radius"), .initial = "0.5",
                      .help = N_("Of its outline, when that is round")),
    KILN_LENGTH_FIELD(KilnFootprint, width, "Square/@width", 0, .label = N_("Width"),
                      .help = N_("From side to side; with a depth, it makes the outline a box")),
    KILN_LENGTH_FIELD(KilnFootprint, depth, "Square/@depth", 0, .label = N_("Depth"),
                      .help = N_("From front to back")),
    KILN_LENGTH_FIELD(KilnFootprint, height, "Height", 0, .initial = "2",
                      .help = N_("How tall it is to rays and projectiles")),
};

KilnObstacle kiln_outline_new(const KilnPosition *position, double radius, double width, double depth)
{
  double scale = position->scale;
  if (width > 0 && depth > 0)
    return (KilnObstacle){position->at, kiln_exact_turn(position->yaw), scale * width / 2, scale * depth / 2,
                          0};
  return (KilnObstacle){position->at, {0, 1}, 0, 0, scale * radius};
}

KilnPoint kiln_outline_find_nearest(const KilnObstacle *outline, KilnPoint point)
{
  KilnPoint local = kiln_point_unturn(kiln_point_sub(point, outline->centre), outline->turn);
  KilnPoint core = {CLAMP(local.x, -outline->half_width, outline->half_width),
                    CLAMP(local.z, -outline->half_depth, outline->half_depth)};
  KilnPoint outwards = kiln_point_sub(local, core);
  double distance = kiln_point_length(outwards);
  if (distance <= outline->radius)
    return point;
  KilnPoint nearest = kiln_point_add(core, kiln_point_scale(outwards, outline->radius / distance));
  return kiln_point_add(outline->centre, kiln_point_turn(nearest, outline->turn));
}

KilnObstacle kiln_entity_get_outline(const KilnWorld *world, const KilnPosition *position)
{
  const KilnFootprint *footprint = kiln_entity_get(world, position->entity, KILN_FOOTPRINT);
  const KilnUnitMotion *motion = kiln_entity_get(world, position->entity, KILN_UNIT_MOTION);
  if (footprint != NULL)
    return kiln_outline_new(position, footprint->radius, footprint->width, footprint->depth);
  const KilnObstruction *obstruction = kiln_entity_get(world, position->entity, KILN_OBSTRUCTION);
  if (motion == NULL && obstruction != NULL)
    return kiln_outline_new(position, obstruction->radius, obstruction->width, obstruction->depth);
  /* The room that a unit keeps in a crowd does not follow its scale. */
  return (KilnObstacle){position->at, {0, 1}, 0, 0, motion != NULL ? motion->radius : 0};
}

/* A unit can come no nearer than its radius to another, or its clearance to an obstruction. Its outline
 * counts as at least that wide, or a large one could never reach anything. */
static double measure_shortfall(const KilnWorld *world, const KilnEntity *entity, const KilnObstacle *outline,
                                gboolean is_at_obstruction)
{
  const KilnUnitMotion *motion = kiln_entity_get(world, entity, KILN_UNIT_MOTION);
  if (motion == NULL)
    return 0;
  double kept =
      is_at_obstruction
          ? g_array_index(world->passabilities->classes, KilnPassability, motion->passability).clearance
          : motion->radius;
  return fmax(kept - outline->radius - MIN(outline->half_width, outline->half_depth), 0);
}

double kiln_entity_measure_gap(const KilnWorld *world, const KilnPosition *from, const KilnPosition *to)
{
  KilnObstacle own = kiln_entity_get_outline(world, from), other = kiln_entity_get_outline(world, to);
  double distance = kiln_point_distance(from->at, kiln_outline_find_nearest(&other, from->at));
  const KilnObstruction *obstruction = kiln_entity_get(world, to->entity, KILN_OBSTRUCTION);
  distance -=
      measure_shortfall(world, from->entity, &own, obstruction != NULL && obstruction->placed != NULL);
  distance -= measure_shortfall(world, to->entity, &other, FALSE);
  return fmax(distance - own.radius - MIN(own.half_width, own.half_depth), 0);
}

const KilnNativeType kiln_footprint_type = {
    .description = {"Footprint", N_("Has an outline and a height, which rays and projectiles meet"), 1,
                    fields, G_N_ELEMENTS(fields)},
    .size = sizeof(KilnFootprint),
};
