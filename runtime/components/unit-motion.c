#include "runtime/components/walking.h"
#include "runtime/sim/snapshot.h"

/* Seconds without progress after which a walker counts as having arrived: when it is nearly there, when it
 * is after an entity, and wherever it is. */
#define SETTLING_TIME 1.0
#define CHASING_PATIENCE 2.0
#define GIVING_UP_TIME 30.0

#define JOSTLING_TIME 3.0

/* In radii. */
#define NEARLY_THERE 4.0
#define NEAR_CORNER 12.0
#define WIDEST_CROWD 60.0

/* The share of the ground that a crowd covers when there is no room for more. */
#define FULL_DENSITY 0.45

enum {
  TICKS_BETWEEN_LOOKS = 8,
  WALKERS_IN_A_BATCH = 256
};

static const KilnField fields[] = {
    {.key = "WalkSpeed",
     .type = KILN_FIELD_NUMBER,
     .initial = "3",
     .min = 0,
     .max = KILN_MAX_SPEED,
     .unit = "m/s",
     .help = N_("How fast it walks"),
     .offset = offsetof(KilnUnitMotion, walk_speed)},
    {.key = "Radius",
     .type = KILN_FIELD_NUMBER,
     .initial = "0.4",
     .min = 0,
     .max = 100,
     .unit = "m",
     .help = N_("The room that it keeps among other units; with 0 it passes through them"),
     .offset = offsetof(KilnUnitMotion, radius)},
    {.key = "PassabilityClass",
     .label = N_("Passability"),
     .type = KILN_FIELD_TEXT,
     .initial = "default",
     .help = N_("Where it can go: a class from simulation/data/pathfinder.xml"),
     .offset = offsetof(KilnUnitMotion, passability_name)},
};

static const char *const messages[] = {"Arrived", NULL};

static void enlist(KilnWorld *world, const KilnUnitMotion *motion)
{
  gboolean has_work = motion->gait == KILN_GAIT_WALKING || motion->jostled_ticks > 0;
  kiln_roster_set(world, KILN_ROSTER_WALKING, motion->entity,
                  has_work && motion->entity->components[KILN_POSITION] != 0);
}

static void set_gait(KilnWorld *world, KilnUnitMotion *motion, KilnGait gait)
{
  if (gait == KILN_GAIT_WALKING || motion->gait == KILN_GAIT_WALKING)
    kiln_visual_actor_play(world, motion->entity,
                           gait == KILN_GAIT_WALKING ? world->tuning.walk_animation
                                                     : world->tuning.idle_animation);
  motion->gait = (int)gait;
  motion->needs_route = motion->is_fresh = gait == KILN_GAIT_WALKING;
  motion->target = 0;
  motion->stalled_ticks = motion->jostled_ticks = 0;
  motion->goal = motion->heading = motion->step = (KilnPoint){0, 0};
  if (motion->waypoints != NULL)
    g_array_set_size(motion->waypoints, 0);
  enlist(world, motion);
}

void kiln_unit_motion_walk_to(KilnWorld *world, KilnUnitMotion *motion, KilnPoint goal, double range)
{
  set_gait(world, motion, KILN_GAIT_WALKING);
  motion->goal = kiln_space_clamp(world->space, goal);
  motion->range = range;
}

void kiln_unit_motion_approach(KilnWorld *world, KilnUnitMotion *motion, KilnEntityId target, double range)
{
  set_gait(world, motion, KILN_GAIT_WALKING);
  motion->target = target;
  motion->range = range;
}

void kiln_unit_motion_stop(KilnWorld *world, KilnEntity *entity)
{
  KilnUnitMotion *motion = kiln_entity_get(world, entity, KILN_UNIT_MOTION);
  if (motion != NULL)
    set_gait(world, motion, KILN_GAIT_RESTING);
}

static void jostle(KilnWorld *world, KilnUnitMotion *motion, int ticks)
{
  if (motion->gait != KILN_GAIT_RESTING)
    return;
  motion->jostled_ticks = MAX(motion->jostled_ticks, ticks);
  enlist(world, motion);
}

void kiln_unit_motion_unsettle(KilnWorld *world, KilnUnitMotion *motion)
{
  if (motion->gait == KILN_GAIT_HOLDING)
    motion->gait = KILN_GAIT_RESTING;
  if (motion->waypoints != NULL)
    g_array_set_size(motion->waypoints, 0);
  motion->needs_route = motion->gait == KILN_GAIT_WALKING;
  jostle(world, motion, (int)kiln_world_count_ticks(world, JOSTLING_TIME));
}

static void arrive(KilnWorld *world, KilnUnitMotion *motion, KilnGait gait)
{
  set_gait(world, motion, gait);
  jostle(world, motion, 1);
  kiln_entity_announce(world, motion->entity, "Arrived", 0);
}

/* Ends the walk if it is within range, and otherwise keeps the goal on a target that moves. */
static void review_goal(KilnWorld *world, const KilnWalker *walker)
{
  KilnUnitMotion *motion = walker->motion;
  KilnPoint at = walker->position->at;
  if (motion->target == 0) {
    if (motion->range > 0 && kiln_point_distance(at, motion->goal) <= motion->range)
      arrive(world, motion, KILN_GAIT_RESTING);
    return;
  }

  const KilnEntity *target = kiln_world_find_entity(world, motion->target);
  const KilnPosition *quarry = target != NULL ? kiln_entity_get(world, target, KILN_POSITION) : NULL;
  if (quarry == NULL || kiln_entity_measure_gap(world, walker->position, quarry) <= motion->range) {
    arrive(world, motion, quarry != NULL ? KILN_GAIT_HOLDING : KILN_GAIT_RESTING);
    return;
  }

  /* Its goal on a building stays put, or it would slide along the wall as the walker does. */
  gboolean is_unit = kiln_entity_is_mobile(target);
  KilnObstacle outline = kiln_entity_get_outline(world, quarry);
  KilnPoint nearest =
      is_unit ? quarry->at : kiln_outline_find_nearest(&outline, motion->is_fresh ? at : motion->goal);
  if (motion->is_fresh ||
      kiln_point_distance(nearest, motion->goal) > 0.1 + 0.15 * kiln_point_distance(at, nearest)) {
    motion->goal = kiln_space_clamp(world->space, nearest);
    motion->needs_route = TRUE;
  }
}

/* After obstacles have changed: a route may be cut, and a goal may have come within reach. */
static gboolean is_route_sound(const KilnWalker *walker)
{
  KilnPoint from = walker->position->at;
  for (guint i = 0; i < kiln_walker_count_waypoints(walker); i++) {
    if (!kiln_nav_area_is_line_open(walker->area, from, kiln_walker_get_waypoint(walker, i)))
      return FALSE;
    from = kiln_walker_get_waypoint(walker, i);
  }
  return kiln_point_equal(from, walker->motion->goal) || walker->motion->target != 0 ||
         kiln_point_equal(
             from, kiln_nav_area_find_reachable(walker->area, walker->position->at, walker->motion->goal));
}

static GArray *list_walkers(KilnWorld *world)
{
  const GPtrArray *entities = kiln_roster_settle(world, KILN_ROSTER_WALKING);
  GArray *walkers = g_array_sized_new(FALSE, FALSE, sizeof(KilnWalker), entities->len);
  for (guint i = 0; i < entities->len; i++) {
    const KilnEntity *entity = entities->pdata[i];
    KilnWalker walker = {kiln_entity_require(world, entity, KILN_UNIT_MOTION),
                         kiln_entity_require(world, entity, KILN_POSITION)};
    KilnUnitMotion *motion = walker.motion;
    if (kiln_entity_is_frozen(world, entity))
      continue;
    walker.area = kiln_nav_get_area(world->space->nav, motion->passability);
    if (motion->gait == KILN_GAIT_WALKING)
      review_goal(world, &walker);
    if (motion->gait == KILN_GAIT_WALKING && !motion->needs_route && world->have_obstacles_changed)
      motion->needs_route = !is_route_sound(&walker);
    if (motion->gait != KILN_GAIT_HOLDING)
      g_array_append_val(walkers, walker);
  }
  world->have_obstacles_changed = FALSE;
  return walkers;
}

/* A crowd cannot all touch one corner, so a waypoint is passed as soon as the next is in view. */
static void pass_waypoints(const KilnWalker *walker, gboolean is_due_to_look)
{
  KilnUnitMotion *motion = walker->motion;
  KilnPoint at = walker->position->at;
  while (motion->waypoints->len > 1) {
    double distance = kiln_point_distance(at, kiln_walker_get_waypoint(walker, 0));
    gboolean may_look = is_due_to_look || distance < NEAR_CORNER * motion->radius;
    if (distance > 0 &&
        !(may_look && kiln_nav_area_is_line_open(walker->area, at, kiln_walker_get_waypoint(walker, 1))))
      return;
    g_array_set_size(motion->waypoints, motion->waypoints->len - 1);
    motion->closest = kiln_point_distance(at, kiln_walker_get_waypoint(walker, 0));
  }
}

/* Whether units at rest already fill the circle between the walker and the end of its route. */
static gboolean is_goal_full(const KilnWorld *world, const KilnWalker *walker, KilnPoint end, double left)
{
  if (walker->n_bumped == 0 || walker->motion->target != 0 || left > WIDEST_CROWD * walker->motion->radius)
    return FALSE;
  guint count = 0;
  KilnGridScan scan = kiln_grid_scan(&world->space->grids[KILN_GRID_CROWD], end, end, left);
  KILN_GRID_FOREACH (entry, scan) {
    const KilnUnitMotion *other = kiln_entity_get(world, entry->entity, KILN_UNIT_MOTION);
    count += other->gait != KILN_GAIT_WALKING && kiln_point_distance(entry->at, end) < left;
  }
  double radii = left / walker->motion->radius;
  return count > 0 && count >= FULL_DENSITY * radii * radii;
}

static void review_progress(KilnWorld *world, const KilnWalker *walker, double seconds)
{
  KilnUnitMotion *motion = walker->motion;
  KilnPoint at = walker->position->at;
  double distance = kiln_point_distance(at, kiln_walker_get_waypoint(walker, 0));
  if (distance <= motion->closest - motion->walk_speed * seconds / 4) {
    motion->closest = distance;
    motion->stalled_ticks = MAX(motion->stalled_ticks * 7 / 8 - 1, 0);
  } else {
    motion->stalled_ticks++;
  }

  gboolean is_due_to_look = (world->tick + motion->entity->id) % TICKS_BETWEEN_LOOKS == 0;
  pass_waypoints(walker, is_due_to_look);
  KilnPoint waypoint = kiln_walker_get_waypoint(walker, 0);
  if (is_due_to_look && walker->has_met_wall && !kiln_nav_area_is_line_open(walker->area, at, waypoint))
    motion->needs_route = TRUE;

  double stalled = motion->stalled_ticks * seconds;
  double left = motion->waypoints->len == 1 ? kiln_point_distance(at, waypoint) : INFINITY;
  if (left == 0 || is_goal_full(world, walker, waypoint, left) ||
      (left < NEARLY_THERE * motion->radius && stalled > SETTLING_TIME) ||
      stalled > (motion->target != 0 ? CHASING_PATIENCE : GIVING_UP_TIME))
    arrive(world, motion, KILN_GAIT_RESTING);
}

static void take_step(KilnWorld *world, const KilnWalker *walker, double seconds)
{
  KilnUnitMotion *motion = walker->motion;
  KilnPosition *position = walker->position;
  gboolean is_walking = motion->gait == KILN_GAIT_WALKING,
           has_moved = !kiln_point_equal(walker->next, position->at);
  motion->step = kiln_point_sub(walker->next, position->at);
  motion->heading = walker->heading;
  if (!is_walking)
    motion->jostled_ticks = has_moved ? MAX(motion->jostled_ticks - 1, 0) : 0;

  if (has_moved) {
    position->at = walker->next;
    if (is_walking && kiln_point_dot(walker->heading, walker->heading) > 0)
      kiln_position_turn_towards(
          position,
          kiln_point_add(motion->step, kiln_point_scale(walker->heading, motion->walk_speed * seconds)),
          seconds);
    kiln_position_commit(world, position);
  }
  if (is_walking && kiln_walker_count_waypoints(walker) > 0)
    review_progress(world, walker, seconds);
  enlist(world, motion);
}

typedef struct {
  const KilnWorld *world;
  GArray *walkers;
  double seconds;
} Steering;

static void steer(guint index, guint worker, gpointer data)
{
  const Steering *steering = data;
  kiln_walker_steer(steering->world, &g_array_index(steering->walkers, KilnWalker, index), steering->seconds);
}

static void tick(KilnWorld *world, double seconds)
{
  g_autoptr(GArray) walkers = list_walkers(world);
  kiln_routes_plan(world, walkers);
  kiln_jobs_run(world->jobs, walkers->len, WALKERS_IN_A_BATCH, steer, &(Steering){world, walkers, seconds});

  for (guint i = 0; i < walkers->len; i++)
    take_step(world, &g_array_index(walkers, KilnWalker, i), seconds);

  /* What one resting unit passes on to the next is ever shorter, so a packed crowd comes to rest. */
  int full_jostle = (int)kiln_world_count_ticks(world, JOSTLING_TIME);
  for (guint i = 0; i < walkers->len; i++) {
    const KilnWalker *walker = &g_array_index(walkers, KilnWalker, i);
    gboolean is_walking = kiln_point_dot(walker->heading, walker->heading) > 0;
    for (guint n = 0; n < walker->n_bumped; n++)
      jostle(world, walker->bumped[n], is_walking ? full_jostle : walker->motion->jostled_ticks);
  }
}

static void withdraw(KilnWorld *world, void *component)
{
  KilnUnitMotion *motion = component;
  kiln_grid_remove(&world->space->grids[KILN_GRID_CROWD], motion->entity);
  kiln_roster_set(world, KILN_ROSTER_WALKING, motion->entity, FALSE);
}

/* One that rides on another is no part of the crowd. */
static void update(KilnWorld *world, void *component, const KilnPosition *position)
{
  KilnUnitMotion *motion = component;
  KilnEntity *entity = motion->entity;
  if (motion->passability_found != motion->passability_name) {
    int found = kiln_passabilities_find(world->passabilities, motion->passability_name);
    motion->passability = MAX(found, 0);
    motion->passability_found = motion->passability_name;
  }

  KilnGrid *crowd = &world->space->grids[KILN_GRID_CROWD];
  if (motion->radius > 0 && entity->parent == NULL)
    kiln_grid_put(crowd, (KilnGridEntry){position->at, entity, (float)motion->radius,
                                         kiln_entity_get_player(world, entity)});
  else
    kiln_grid_remove(crowd, entity);
  enlist(world, motion);
}

static void clear(KilnWorld *world, void *component)
{
  g_clear_pointer(&((KilnUnitMotion *)component)->waypoints, g_array_unref);
}

static void stream(KilnSnapshot *snapshot, void *component)
{
  KilnUnitMotion *motion = component;
  KilnStream *state = snapshot->stream;
  kiln_stream_int(state, &motion->gait, KILN_GAIT_RESTING, KILN_GAIT_WALKING);
  kiln_stream_int(state, &motion->jostled_ticks, 0, G_MAXINT16);
  if (motion->gait != KILN_GAIT_WALKING)
    return;

  kiln_stream_point(state, &motion->goal);
  kiln_stream_u32(state, &motion->target);
  kiln_stream_number(state, &motion->range);
  kiln_stream_boolean(state, &motion->needs_route);
  kiln_stream_boolean(state, &motion->is_fresh);
  kiln_stream_point(state, &motion->heading);
  kiln_stream_point(state, &motion->step);
  kiln_stream_int(state, &motion->stalled_ticks, 0, G_MAXINT16);
  guint count = kiln_entries_stream_count(state, &motion->waypoints, sizeof(KilnPoint));
  for (guint i = 0; i < count; i++)
    kiln_stream_point(state, &g_array_index(motion->waypoints, KilnPoint, i));
  if (count > 0)
    kiln_stream_number(state, &motion->closest);
}

static void check(const KilnWorld *world, const KilnParam *values)
{
  const KilnParam *name = kiln_param_find(values, "PassabilityClass");
  if (name != NULL && kiln_passabilities_find(world->passabilities, name->value) < 0)
    kiln_problems_add(world->desc.problems, KILN_SEVERITY_ERROR, name->origin,
                      _("there is no passability class called “%s”"), name->value);
}

const KilnNativeType kiln_unit_motion_type = {
    .description = {"UnitMotion",
                    N_("Finds its way to where it is sent, around obstructions and other units"), 1, fields,
                    G_N_ELEMENTS(fields), messages},
    .size = sizeof(KilnUnitMotion),
    .clear = clear,
    .update = update,
    .withdraw = withdraw,
    .tick = tick,
    .stream = stream,
    .check = check,
};
