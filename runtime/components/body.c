/* What rays and characters meet of an entity. A Collider's mesh serves both. Without one, rays meet the
 * Footprint, or failing that the Obstruction, and characters meet the Obstruction. */
#include "runtime/base/exact.h"
#include "runtime/sim/world-private.h"

/* Metres. An obstruction reaches below its foot, so that nothing slips under it on a slope. */
#define OBSTRUCTION_HEIGHT 3.0
#define OBSTRUCTION_ROOT 3.0

static const KilnShape *get_shape(const KilnWorld *world, const KilnEntity *entity)
{
  const KilnCollider *collider = kiln_entity_get(world, entity, KILN_COLLIDER);
  return collider != NULL ? collider->shape : NULL;
}

static const GArray *get_obstacles(const KilnWorld *world, const KilnEntity *entity)
{
  const KilnObstruction *obstruction = kiln_entity_get(world, entity, KILN_OBSTRUCTION);
  return obstruction != NULL ? obstruction->placed : NULL;
}

static KilnSolid place_mesh(const KilnShape *shape, const KilnPosition *position, KilnVector base)
{
  return (KilnSolid){.kind = KILN_SOLID_MESH,
                     .base = base,
                     .turn = kiln_exact_turn(position->yaw),
                     .shape = shape,
                     .scale = position->scale,
                     .pitch = kiln_exact_turn(position->pitch),
                     .roll = kiln_exact_turn(position->roll)};
}

static double measure_reach(const KilnWorld *world, const KilnPosition *position)
{
  const KilnShape *shape = get_shape(world, position->entity);
  if (shape != NULL) {
    KilnSolid mesh = place_mesh(shape, position, (KilnVector){0});
    return kiln_solid_get_reach(&mesh);
  }

  double reach = 0;
  const KilnFootprint *footprint = kiln_entity_get(world, position->entity, KILN_FOOTPRINT);
  if (footprint != NULL)
    reach = position->scale * MAX(footprint->radius, (footprint->width + footprint->depth) / 2);
  const GArray *obstacles = get_obstacles(world, position->entity);
  for (guint i = 0; obstacles != NULL && i < obstacles->len; i++) {
    const KilnObstacle *obstacle = &g_array_index(obstacles, KilnObstacle, i);
    double size = obstacle->half_width + obstacle->half_depth + obstacle->radius;
    reach = fmax(reach, kiln_point_distance(obstacle->centre, position->at) + size);
  }
  return reach;
}

void kiln_body_update(KilnWorld *world, KilnEntity *entity, const KilnPosition *position)
{
  /* The grid keeps a reach as a float, which must not come out short. */
  const double rounding_margin = 1.001;
  KilnGrid *grid = &world->space->grids[KILN_GRID_BODIES];
  const KilnGridEntry *old = kiln_grid_get(grid, entity);
  gboolean may_bear_characters =
      entity->components[KILN_UNIT_MOTION] == 0 || entity->components[KILN_COLLIDER] != 0;
  if (old != NULL && may_bear_characters)
    kiln_characters_wake_near(world, old->at, old->reach);

  double reach = position != NULL ? measure_reach(world, position) * rounding_margin : 0;
  if (position == NULL || reach == 0) {
    kiln_grid_remove(grid, entity);
    return;
  }
  kiln_grid_put(grid,
                (KilnGridEntry){position->at, entity, (float)reach, kiln_entity_get_player(world, entity)});
  if (may_bear_characters)
    kiln_characters_wake_near(world, position->at, reach);
}

static void add_upright(GArray *solids, const KilnObstacle *outline, double foot, double height)
{
  KilnSolid solid = {
      .kind = outline->half_width > 0 ? KILN_SOLID_BOX : KILN_SOLID_CYLINDER,
      .base = {outline->centre.x, foot, outline->centre.z},
      .turn = outline->turn,
      .radius = outline->radius,
      .half_width = outline->half_width,
      .half_depth = outline->half_depth,
      .height = height,
  };
  g_array_append_val(solids, solid);
}

const GArray *kiln_body_list_solids(KilnWorld *world, const KilnEntity *entity, KilnBodyUse use)
{
  const KilnPosition *position = kiln_entity_require(world, entity, KILN_POSITION);
  const KilnFootprint *footprint = kiln_entity_get(world, entity, KILN_FOOTPRINT);
  const KilnShape *shape = get_shape(world, entity);
  const GArray *obstacles = get_obstacles(world, entity);
  KilnVector base = kiln_position_get_vector(world, position);
  g_array_set_size(world->solids, 0);

  if (shape != NULL) {
    KilnSolid mesh = place_mesh(shape, position, base);
    g_array_append_val(world->solids, mesh);
  } else if (use == KILN_BODY_FOR_RAYS && footprint != NULL) {
    KilnObstacle outline = kiln_entity_get_outline(world, position);
    add_upright(world->solids, &outline, base.y, position->scale * footprint->height);
  } else {
    double height = position->scale * (footprint != NULL ? footprint->height : OBSTRUCTION_HEIGHT);
    double root = position->altitude <= 0 ? OBSTRUCTION_ROOT : 0;
    for (guint i = 0; obstacles != NULL && i < obstacles->len; i++)
      add_upright(world->solids, &g_array_index(obstacles, KilnObstacle, i), base.y - root, height + root);
  }
  return world->solids;
}
