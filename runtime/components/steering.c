/* Picks one walker's step from where everyone stood at the start of the tick.
 *
 * Among those going the same way, the one behind gives way and the one ahead presses on. That order has no
 * loops, so a crowd drains through a gate. Others are walked around. A walker that still gets nowhere grows
 * impatient and at last squeezes past, so nothing jams for good. */
#include "runtime/base/exact.h"
#include "runtime/components/walking.h"

/* Seconds without progress at which it starts to squeeze, and by which it does so fully. */
#define PATIENCE 0.75
#define QUEUE_PATIENCE 10.0
#define SQUEEZE_TIME 1.5

/* Overlap that is let be, as a share of the two radii. */
#define SNUG 0.08

/* Metres a second at which overlapping units part, unless they walk faster. */
#define PARTING_SPEED 2.0

/* With more units than this in one cell of the grid, comparing each with each would stall the game. */
#define HEAP_SIZE 256

typedef struct {
  const KilnGridEntry *entry;
  double squared_distance;

  KilnUnitMotion *motion;
  KilnPoint direction;   /* Towards it. */
  double gap;            /* Between the two edges; below 0 when they overlap. */
  gboolean is_companion; /* It walks the same way. */
  double room;           /* How far the step may go towards it. */
  double give;           /* The share of an overlap that this walker clears. */
} Neighbour;

typedef struct {
  KilnWalker *walker;
  KilnPoint at, wish;
  double stride, stalled_seconds;
  int player;
  guint count;
  Neighbour neighbours[KILN_MAX_NEIGHBOURS]; /* Nearest first. */
} Crowd;

static gboolean is_nearer(const KilnGridEntry *entry, double squared_distance, const Neighbour *other)
{
  if (squared_distance != other->squared_distance)
    return squared_distance < other->squared_distance;
  return entry->entity->serial < other->entry->entity->serial;
}

static void gather(const KilnWorld *world, Crowd *crowd)
{
  const KilnUnitMotion *motion = crowd->walker->motion;
  double reach = motion->radius + 2 * crowd->stride;
  KilnGridScan scan = kiln_grid_scan(&world->space->grids[KILN_GRID_CROWD], crowd->at, crowd->at, reach);
  KILN_GRID_FOREACH (entry, scan) {
    KilnPoint offset = kiln_point_sub(entry->at, crowd->at);
    double squared_distance = kiln_point_dot(offset, offset), limit = reach + entry->reach;
    if (squared_distance >= limit * limit || entry->entity == motion->entity)
      continue;

    guint place = crowd->count;
    for (; place > 0 && is_nearer(entry, squared_distance, &crowd->neighbours[place - 1]); place--)
      if (place < KILN_MAX_NEIGHBOURS)
        crowd->neighbours[place] = crowd->neighbours[place - 1];
    if (place < KILN_MAX_NEIGHBOURS)
      crowd->neighbours[place] = (Neighbour){entry, squared_distance};
    crowd->count = MIN(crowd->count + 1, KILN_MAX_NEIGHBOURS);
  }
}

/* Two on the very same spot part along a line that their ids pick. */
static KilnPoint get_direction(const Crowd *crowd, const Neighbour *neighbour, double distance)
{
  if (distance > 0)
    return kiln_point_scale(kiln_point_sub(neighbour->entry->at, crowd->at), 1 / distance);
  KilnEntityId own = crowd->walker->motion->entity->id, other = neighbour->entry->entity->id;
  return kiln_point_turn((KilnPoint){0, own < other ? 1 : -1},
                         kiln_exact_turn((double)((own + other) % 1024)));
}

static double get_impatience(double stalled_seconds, double patience)
{
  return CLAMP((stalled_seconds - patience) / SQUEEZE_TIME, 0, 1);
}

static void size_up(const KilnWorld *world, const Crowd *crowd, Neighbour *neighbour)
{
  const KilnWalker *walker = crowd->walker;
  KilnUnitMotion *other = neighbour->motion =
      kiln_entity_require(world, neighbour->entry->entity, KILN_UNIT_MOTION);
  double distance = sqrt(neighbour->squared_distance);
  neighbour->direction = get_direction(crowd, neighbour, distance);
  neighbour->gap = distance - walker->motion->radius - neighbour->entry->reach;

  gboolean is_walking = other->gait == KILN_GAIT_WALKING && !kiln_entity_is_frozen(world, other->entity);
  gboolean is_yielding = other->gait == KILN_GAIT_RESTING && neighbour->entry->player == crowd->player;
  double receding = is_walking ? kiln_point_dot(other->step, neighbour->direction) : 0;
  double impatience = get_impatience(crowd->stalled_seconds, PATIENCE);
  neighbour->is_companion = is_walking && kiln_point_dot(walker->heading, other->heading) > 0;
  neighbour->room = fmax(neighbour->gap, 0);
  neighbour->give = is_walking || is_yielding ? 0.5 : 1;

  if (neighbour->is_companion) {
    gboolean is_ahead =
        kiln_point_dot(neighbour->direction, kiln_point_add(walker->heading, other->heading)) > 0;
    /* It takes half of the gap and counts on half the other's pace, in case that one turns or stops. */
    neighbour->room = fmax((neighbour->gap + fmax(receding, 0)) / 2, is_ahead ? 0 : crowd->stride / 8);
    neighbour->give = is_ahead ? 0.4 : 0.2;
    impatience = get_impatience(crowd->stalled_seconds, QUEUE_PATIENCE);
  } else if (is_walking) {
    neighbour->room /= 2;
    neighbour->give = 0.3;
  } else if (is_yielding) {
    neighbour->room = fmax(neighbour->gap + crowd->stride / 2, crowd->stride / 5);
    neighbour->give = crowd->stride > 0 ? 0.2 : 0.5;
  } else if (walker->motion->target != 0) {
    /* An attacker waits for a place in the ring, and does not shove into it. */
    impatience = 0;
  }
  neighbour->room += impatience * crowd->stride;
  neighbour->give *= 1 - impatience;
}

/* The neighbour whose room the step oversteps most, or NULL. */
static const Neighbour *find_blocker(const Crowd *crowd, KilnPoint step)
{
  const Neighbour *blocker = NULL;
  double worst = 1e-9;
  for (const Neighbour *neighbour = crowd->neighbours; neighbour < crowd->neighbours + crowd->count;
       neighbour++) {
    double excess = kiln_point_dot(step, neighbour->direction) - neighbour->room;
    if (excess > worst) {
      worst = excess;
      blocker = neighbour;
    }
  }
  return blocker;
}

/* Shortens the step until it oversteps nobody's room. */
static KilnPoint shorten(const Crowd *crowd, KilnPoint step)
{
  for (const Neighbour *neighbour = crowd->neighbours; neighbour < crowd->neighbours + crowd->count;
       neighbour++) {
    double approach = kiln_point_dot(step, neighbour->direction);
    if (approach > neighbour->room + 1e-9)
      step = kiln_point_scale(step, neighbour->room / approach);
  }
  return step;
}

/* Slides round the blocker on the side that it already leans to. Head on, everyone keeps right. */
static KilnPoint avoid(const Crowd *crowd)
{
  const Neighbour *blocker = find_blocker(crowd, crowd->wish);
  if (blocker == NULL)
    return crowd->wish;

  KilnPoint right = {blocker->direction.z, -blocker->direction.x};
  double lean = kiln_point_dot(crowd->wish, right), length = kiln_point_length(crowd->wish);
  double sideways = sqrt(fmax(length * length - blocker->room * blocker->room, 0));
  if (blocker->is_companion)
    sideways = (sideways + 2 * fabs(lean)) / 3;
  if (lean < -0.05 * length)
    sideways = -sideways;

  KilnPoint forwards = kiln_point_scale(blocker->direction, blocker->room);
  KilnPoint preferred = shorten(crowd, kiln_point_add(forwards, kiln_point_scale(right, sideways)));
  if (kiln_point_length(preferred) > length / 4)
    return preferred;
  KilnPoint other_way = shorten(crowd, kiln_point_sub(forwards, kiln_point_scale(right, sideways)));
  return kiln_point_dot(other_way, crowd->wish) > kiln_point_dot(preferred, crowd->wish) ? other_way
                                                                                         : preferred;
}

static KilnPoint part(Crowd *crowd, double most)
{
  KilnWalker *walker = crowd->walker;
  KilnPoint push = {0, 0};
  for (const Neighbour *neighbour = crowd->neighbours; neighbour < crowd->neighbours + crowd->count;
       neighbour++) {
    double overlap = -neighbour->gap;
    if (overlap <= SNUG * (walker->motion->radius + neighbour->entry->reach))
      continue;
    push = kiln_point_sub(push, kiln_point_scale(neighbour->direction, overlap * neighbour->give));
    if (neighbour->motion->gait == KILN_GAIT_RESTING && neighbour->entry->player == crowd->player)
      walker->bumped[walker->n_bumped++] = neighbour->motion;
  }
  double length = kiln_point_length(push);
  return length > most ? kiln_point_scale(push, most / length) : push;
}

/* Out of a heap, each in a direction and at a pace of its own. */
static KilnPoint scatter(const KilnEntity *entity, double most)
{
  guint64 state = entity->id;
  double yaw = 2 * G_PI * kiln_exact_random(&state), pace = most * sqrt(kiln_exact_random(&state));
  return kiln_point_turn((KilnPoint){0, pace}, kiln_exact_turn(yaw));
}

/* Against a wall it keeps whichever of the step's two parts takes it further. */
static KilnPoint keep_to_open_ground(KilnWalker *walker, KilnPoint at, KilnPoint step, KilnPoint fallback)
{
  gboolean is_eastward = fabs(step.x) > fabs(step.z);
  const KilnPoint east = {step.x, 0}, north = {0, step.z};
  const KilnPoint tries[] = {step, fallback, is_eastward ? east : north, is_eastward ? north : east};
  for (gsize i = 0; i < G_N_ELEMENTS(tries); i++) {
    KilnPoint next = kiln_point_add(at, tries[i]);
    if (!kiln_point_equal(next, at) && kiln_nav_area_is_line_open(walker->area, at, next))
      return next;
    walker->has_met_wall = TRUE;
  }
  return at;
}

void kiln_walker_steer(const KilnWorld *world, KilnWalker *walker, double seconds)
{
  const KilnUnitMotion *motion = walker->motion;
  Crowd crowd;
  crowd.walker = walker;
  crowd.at = walker->next = walker->position->at;
  crowd.stalled_seconds = motion->stalled_ticks * seconds;
  crowd.player = kiln_entity_get_player(world, motion->entity);
  crowd.count = 0;

  KilnPoint waypoint =
      kiln_walker_count_waypoints(walker) > 0 ? kiln_walker_get_waypoint(walker, 0) : crowd.at;
  double distance = kiln_point_distance(waypoint, crowd.at);
  crowd.stride = MIN(motion->walk_speed * seconds, distance);
  walker->heading =
      distance > 0 ? kiln_point_scale(kiln_point_sub(waypoint, crowd.at), 1 / distance) : (KilnPoint){0, 0};
  crowd.wish = kiln_point_scale(walker->heading, crowd.stride);

  const KilnGridCell *cell = motion->entity->places[KILN_GRID_CROWD].cell;
  gboolean is_in_heap = cell != NULL && cell->count > HEAP_SIZE;
  if (cell != NULL && !is_in_heap)
    gather(world, &crowd);
  for (guint i = 0; i < crowd.count; i++)
    size_up(world, &crowd, &crowd.neighbours[i]);
  KilnPoint stride = avoid(&crowd);
  double most_parting = fmax(motion->walk_speed, PARTING_SPEED) * seconds;
  KilnPoint step =
      kiln_point_add(stride, is_in_heap ? scatter(motion->entity, most_parting) : part(&crowd, most_parting));

  /* One that stands where it may not, as when a house has been built on it, walks straight out. */
  if (crowd.stride == distance && kiln_point_equal(step, crowd.wish) &&
      (!kiln_nav_area_is_open(walker->area, crowd.at) ||
       kiln_nav_area_is_line_open(walker->area, crowd.at, waypoint)))
    walker->next = waypoint;
  else if (!kiln_nav_area_is_open(walker->area, crowd.at))
    walker->next = kiln_point_add(crowd.at, crowd.stride > 0 ? crowd.wish : (KilnPoint){0, 0});
  else if (step.x != 0 || step.z != 0)
    walker->next = keep_to_open_ground(walker, crowd.at, step, shorten(&crowd, crowd.wish));
}
