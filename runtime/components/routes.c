/* Plans the routes of one tick together, so that a group shares one search and spreads out at its goal.
 * Nothing is remembered from tick to tick, so a loaded game plans exactly as the unbroken one would. */
#include "runtime/base/exact.h"
#include "runtime/components/walking.h"

/* Metres. Walkers that start in one square of this size, and end in another, try the same route. */
#define GROUP_SQUARE 24.0

/* Between the centres of a group at rest, in radii. */
#define SPOT_SPACING 2.8
#define GOLDEN_ANGLE 2.399963229728653

enum {
  JOINABLE_WAYPOINTS = 7, /* How far into a shared route, from either end, a follower looks. */
  N_JUNCTIONS = 4,
  SPOT_TRIES = 8 /* For each member, before the rest make do with the goal itself. */
};

typedef struct {
  KilnWalker *walker;
  KilnPoint end; /* As near its goal as it can get. */
  double sort_keys[5];
  GArray *route; /* In walking order. NULL until it has been found. */

} Request;

typedef struct {
  KilnWorld *world;
  GPtrArray *requests;
} Searches;

static int compare_requests(gconstpointer first, gconstpointer second)
{
  const Request *a = first, *b = second;
  for (gsize i = 0; i < G_N_ELEMENTS(a->sort_keys); i++)
    if (a->sort_keys[i] != b->sort_keys[i])
      return a->sort_keys[i] < b->sort_keys[i] ? -1 : 1;
  return kiln_compare_serials(&a->walker->motion->entity, &b->walker->motion->entity);
}

/* The number of sorted requests, from `first` on, whose keys are the same. */
static guint count_alike(const Request *first, const Request *end)
{
  const Request *request = first;
  for (; request < end; request++)
    for (gsize i = 0; i < G_N_ELEMENTS(first->sort_keys); i++)
      if (request->sort_keys[i] != first->sort_keys[i])
        return (guint)(request - first);
  return (guint)(request - first);
}

typedef struct {
  KilnPoint at;
  double along; /* In the direction of travel. */
} Spot;

static int compare_spots(gconstpointer first, gconstpointer second)
{
  const Spot *a = first, *b = second;
  return (a->along > b->along) - (a->along < b->along);
}

/* On a sunflower's spiral, keeping to the places in plain view of the goal. */
static GArray *list_spots(const KilnNavArea *area, KilnPoint goal, double spacing, guint count)
{
  GArray *spots = g_array_new(FALSE, FALSE, sizeof(Spot));
  for (guint i = 0; spots->len < count; i++) {
    KilnPoint out =
        kiln_point_turn((KilnPoint){0, spacing * 0.55 * sqrt(i + 0.5)}, kiln_exact_turn(i * GOLDEN_ANGLE));
    Spot spot = {i < SPOT_TRIES * count ? kiln_point_add(goal, out) : goal, 0};
    if (i >= SPOT_TRIES * count || kiln_nav_area_is_line_open(area, goal, spot.at))
      g_array_append_val(spots, spot);
  }
  return spots;
}

/* Those in front take the far spots, so that nobody has to pass through the others. */
static void spread_group(Request *group, guint count)
{
  KilnPoint goal = group->end, direction = {0, 0};
  double radius = 0;
  for (guint i = 0; i < count; i++) {
    direction = kiln_point_add(direction, kiln_point_sub(goal, group[i].walker->position->at));
    radius = fmax(radius, group[i].walker->motion->radius);
  }

  g_autoptr(GArray) spots = list_spots(group->walker->area, goal, radius * SPOT_SPACING, count);
  for (guint i = 0; i < count; i++) {
    Spot *spot = &g_array_index(spots, Spot, i);
    spot->along = kiln_point_dot(spot->at, direction);
    group[i].sort_keys[G_N_ELEMENTS(group->sort_keys) - 1] =
        kiln_point_dot(group[i].walker->position->at, direction);
  }
  g_array_sort(spots, compare_spots);
  qsort(group, count, sizeof *group, compare_requests);

  /* One whose goal is out of reach keeps it, in case a way opens. */
  for (guint i = 0; i < count; i++) {
    KilnUnitMotion *motion = group[i].walker->motion;
    group[i].end = g_array_index(spots, Spot, i).at;
    if (kiln_point_equal(motion->goal, goal))
      motion->goal = group[i].end;
  }
}

static void spread_groups(GArray *requests)
{
  Request *all = (Request *)requests->data, *end = all + requests->len;
  for (Request *request = all; request < end; request++) {
    const KilnUnitMotion *motion = request->walker->motion;
    gboolean spreads = motion->is_fresh && motion->target == 0 && motion->range == 0 && motion->radius > 0;
    const double keys[] = {spreads, motion->passability, request->end.x, request->end.z, 0};
    memcpy(request->sort_keys, keys, sizeof keys);
  }
  g_array_sort(requests, compare_requests);
  for (guint count; all < end; all += count) {
    count = count_alike(all, end);
    if (count > 1 && all->sort_keys[0] != 0)
      spread_group(all, count);
  }
}

static void give_route(const Request *request, const KilnPoint *route, guint length)
{
  KilnUnitMotion *motion = request->walker->motion;
  if (motion->waypoints == NULL)
    motion->waypoints = g_array_new(FALSE, FALSE, sizeof(KilnPoint));
  g_array_set_size(motion->waypoints, length);
  for (guint i = 0; i < length; i++)
    g_array_index(motion->waypoints, KilnPoint, length - 1 - i) = route[i];
  motion->needs_route = FALSE;
  motion->closest = kiln_point_distance(request->walker->position->at, route[0]);
}

static void search(guint index, guint worker, gpointer data)
{
  const Searches *searches = data;
  Request *request = searches->requests->pdata[index];
  KilnPathfinder **pathfinder = &searches->world->pathfinders[worker];
  if (*pathfinder == NULL)
    *pathfinder = kiln_pathfinder_new();
  request->route = g_array_new(FALSE, FALSE, sizeof(KilnPoint));
  kiln_pathfinder_find(*pathfinder, request->walker->area, request->walker->position->at, request->end,
                       request->route);
  give_route(request, (const KilnPoint *)request->route->data, request->route->len);
}

/* Searches for as many as `allowance` has left. Who goes first moves on with each tick, so none waits for
 * ever. */
static void search_all(KilnWorld *world, const GPtrArray *wanted, guint *allowance)
{
  g_autoptr(GPtrArray) chosen = g_ptr_array_new();
  for (guint i = 0; i < MIN(wanted->len, *allowance); i++)
    g_ptr_array_add(chosen, wanted->pdata[(world->tick * *allowance + i) % wanted->len]);
  kiln_jobs_run(world->jobs, chosen->len, 1, search, &(Searches){world, chosen});
  *allowance -= chosen->len;
  world->n_searches += chosen->len;
}

/* A taut route grazes its corners, where only the leader can see them. So points are added along its first
 * and last legs, at which others can join and leave it. */
static void add_junctions(Request *leader)
{
  const double shares[N_JUNCTIONS] = {0.05, 0.2, 0.5, 1};
  GArray *route = leader->route;
  if (route->len < 2)
    return;
  KilnPoint first = g_array_index(route, KilnPoint, 0),
            last = g_array_index(route, KilnPoint, route->len - 2);
  KilnPoint back = kiln_point_sub(leader->walker->position->at, first);
  KilnPoint onwards = kiln_point_sub(g_array_index(route, KilnPoint, route->len - 1), last);
  g_array_set_size(route, route->len - 1);
  for (gsize i = 0; i < G_N_ELEMENTS(shares); i++) {
    KilnPoint before = kiln_point_add(first, kiln_point_scale(back, shares[i])),
              after = kiln_point_add(last, kiln_point_scale(onwards, shares[i]));
    g_array_prepend_val(route, before);
    g_array_append_val(route, after);
  }
}

/* Joins the leader's route as late as it can, and leaves it as early. */
static gboolean follow(const Request *request, const GArray *route)
{
  const KilnNavArea *area = request->walker->area;
  const KilnPoint *points = (const KilnPoint *)route->data;
  int first = MIN((int)route->len, JOINABLE_WAYPOINTS) - 1;
  while (first >= 0 && !kiln_nav_area_is_line_open(area, request->walker->position->at, points[first]))
    first--;
  if (first < 0)
    return FALSE;
  int last = MAX(first, (int)route->len - JOINABLE_WAYPOINTS);
  while (last < (int)route->len && !kiln_nav_area_is_line_open(area, points[last], request->end))
    last++;
  if (last == (int)route->len)
    return FALSE;

  g_autoptr(GArray) own = g_array_new(FALSE, FALSE, sizeof(KilnPoint));
  for (int i = first; i <= last; i++) {
    gboolean is_junction = i > first && i < last && (i < N_JUNCTIONS || i >= (int)route->len - N_JUNCTIONS);
    if (!is_junction)
      g_array_append_val(own, points[i]);
  }
  g_array_append_val(own, request->end);
  give_route(request, (const KilnPoint *)own->data, own->len);
  return TRUE;
}

static void search_in_groups(KilnWorld *world, GArray *requests)
{
  Request *all = (Request *)requests->data, *end = all + requests->len;
  for (Request *request = all; request < end; request++) {
    KilnPoint from = request->walker->position->at;
    const double keys[] = {request->walker->motion->passability, floor(from.x / GROUP_SQUARE),
                           floor(from.z / GROUP_SQUARE), floor(request->end.x / GROUP_SQUARE),
                           floor(request->end.z / GROUP_SQUARE)};
    memcpy(request->sort_keys, keys, sizeof keys);
  }
  g_array_sort(requests, compare_requests);

  g_autoptr(GPtrArray) leaders = g_ptr_array_new();
  g_autoptr(GPtrArray) strays = g_ptr_array_new();
  guint allowance = world->tuning.searches_per_tick;
  for (Request *leader = all; leader < end; leader += count_alike(leader, end))
    g_ptr_array_add(leaders, leader);
  search_all(world, leaders, &allowance);

  for (guint i = 0; i < leaders->len; i++) {
    Request *leader = leaders->pdata[i];
    if (leader->route != NULL)
      add_junctions(leader);
    for (guint n = 1, count = count_alike(leader, end); leader->route != NULL && n < count; n++)
      if (!follow(&leader[n], leader->route))
        g_ptr_array_add(strays, &leader[n]);
  }
  search_all(world, strays, &allowance);
  for (Request *request = all; request < end; request++)
    g_clear_pointer(&request->route, g_array_unref);
}

void kiln_routes_plan(KilnWorld *world, GArray *walkers)
{
  g_autoptr(GArray) requests = g_array_new(FALSE, FALSE, sizeof(Request));
  guint n_fresh = 0;
  for (guint i = 0; i < walkers->len; i++) {
    Request request = {.walker = &g_array_index(walkers, KilnWalker, i)};
    const KilnUnitMotion *motion = request.walker->motion;
    if (!motion->needs_route)
      continue;
    request.end =
        kiln_nav_area_find_reachable(request.walker->area, request.walker->position->at, motion->goal);
    n_fresh += motion->is_fresh && motion->target == 0;
    g_array_append_val(requests, request);
  }
  if (n_fresh > 1 && world->tuning.spreads_groups)
    spread_groups(requests);

  guint n_left = 0;
  for (guint i = 0; i < requests->len; i++) {
    Request request = g_array_index(requests, Request, i);
    request.walker->motion->is_fresh = FALSE;
    if (kiln_nav_area_is_line_open(request.walker->area, request.walker->position->at, request.end))
      give_route(&request, &request.end, 1);
    else
      g_array_index(requests, Request, n_left++) = request;
  }
  g_array_set_size(requests, n_left);
  if (n_left > 0)
    search_in_groups(world, requests);
}
