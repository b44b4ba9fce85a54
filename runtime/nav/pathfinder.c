/* Paths in metres: a search between cells, pulled taut. */
#include "runtime/nav/search.h"

enum {
  TIGHTENING_PASSES = 2
};

struct KilnPathfinder {
  KilnFrontier *frontier;
  GArray *corners; /* KilnCell. */
  GArray *points;  /* KilnPoint, from the start to the end. Every leg is an open line. */
};

KilnPathfinder *kiln_pathfinder_new(void)
{
  KilnPathfinder *pathfinder = g_new0(KilnPathfinder, 1);
  pathfinder->frontier = kiln_frontier_new();
  pathfinder->corners = g_array_new(FALSE, FALSE, sizeof(KilnCell));
  pathfinder->points = g_array_new(FALSE, FALSE, sizeof(KilnPoint));
  return pathfinder;
}

void kiln_pathfinder_free(KilnPathfinder *pathfinder)
{
  if (pathfinder == NULL)
    return;
  kiln_frontier_free(pathfinder->frontier);
  g_array_unref(pathfinder->corners);
  g_array_unref(pathfinder->points);
  g_free(pathfinder);
}

static void drop_needless_turns(const KilnNavArea *area, GArray *path)
{
  KilnPoint *points = &g_array_index(path, KilnPoint, 0);
  guint kept = 1;
  for (guint i = 1; i < path->len; i++) {
    while (kept > 1 && kiln_nav_area_is_line_open(area, points[kept - 2], points[i]))
      kept--;
    points[kept++] = points[i];
  }
  g_array_set_size(path, kept);
}

/* Moves a turn along its leg to `towards`, as far as it can still be seen from `other`. It stays at the
 * centre of a cell, so that legs clear corners by more than a walking mover's rounding errors. */
static KilnPoint slide_turn(const KilnNavArea *area, KilnPoint turn, KilnPoint towards, KilnPoint other)
{
  KilnPoint leg = kiln_point_sub(towards, turn), best = turn;
  double length = kiln_point_length(leg), best_length = length + kiln_point_distance(turn, other);
  int steps = (int)(length * area->cells_per_metre), seen = 0, hidden = steps;

  while (hidden - seen > 1) {
    int middle = (seen + hidden) / 2;
    KilnPoint on_leg = kiln_point_add(turn, kiln_point_scale(leg, (double)middle / steps));
    KilnPoint centre = kiln_nav_area_get_centre(area, kiln_nav_area_get_cell(area, on_leg));
    if (!kiln_nav_area_is_line_open(area, other, centre)) {
      hidden = middle;
      continue;
    }

    seen = middle;
    double new_length = kiln_point_distance(centre, towards) + kiln_point_distance(centre, other);
    if (new_length < best_length && kiln_nav_area_is_line_open(area, centre, towards)) {
      best = centre;
      best_length = new_length;
    }
  }
  return best;
}

static void smooth(const KilnNavArea *area, GArray *path)
{
  drop_needless_turns(area, path);
  for (int pass = 0; pass < TIGHTENING_PASSES; pass++) {
    KilnPoint *points = &g_array_index(path, KilnPoint, 0);
    for (guint i = 1; i + 1 < path->len; i++) {
      points[i] = slide_turn(area, points[i], points[i + 1], points[i - 1]);
      points[i] = slide_turn(area, points[i], points[i - 1], points[i + 1]);
    }
    drop_needless_turns(area, path);
  }
}

/* `end` can be reached from `start`. */
static void append_detour(KilnPathfinder *pathfinder, const KilnNavArea *area, KilnPoint start, KilnPoint end,
                          GArray *waypoints)
{
  GArray *corners = pathfinder->corners, *points = pathfinder->points;
  kiln_search_find(pathfinder->frontier, area, kiln_nav_area_get_cell(area, start),
                   kiln_nav_area_get_cell(area, end), corners);

  g_array_set_size(points, 0);
  g_array_append_val(points, start);
  for (guint i = 0; i < corners->len; i++) {
    KilnPoint centre = kiln_nav_area_get_centre(area, g_array_index(corners, KilnCell, i));
    g_array_append_val(points, centre);
  }
  g_array_append_val(points, end);

  smooth(area, points);
  g_array_append_vals(waypoints, &g_array_index(points, KilnPoint, 1), points->len - 1);
}

void kiln_pathfinder_find(KilnPathfinder *pathfinder, const KilnNavArea *area, KilnPoint from, KilnPoint goal,
                          GArray *waypoints)
{
  g_array_set_size(waypoints, 0);
  if (kiln_nav_area_is_line_open(area, from, goal)) {
    g_array_append_val(waypoints, goal);
    return;
  }

  KilnPoint start = kiln_nav_area_find_open(area, from);
  KilnPoint end = kiln_nav_area_find_reachable(area, start, goal);
  if (!kiln_nav_area_is_open(area, start) || kiln_point_equal(start, end)) {
    g_array_append_val(waypoints, end);
    return;
  }

  if (!kiln_point_equal(start, from))
    g_array_append_val(waypoints, start);
  if (kiln_nav_area_is_line_open(area, start, end))
    g_array_append_val(waypoints, end);
  else
    append_detour(pathfinder, area, start, end, waypoints);
}
