/* bench-nav: what navigation costs a game, on a flat 1024 m map at 0.5 m cells, bare and then wooded. */
#include "runtime/base/exact.h"
#include "runtime/nav/nav.h"

#include <stdio.h>
#include <time.h>

enum {
  SIDE = 1024, /* Metres. */
  TREES = 20000,
};

static void report(const char *what, clock_t start, int count)
{
  printf("%-48s %12.3f µs\n", what, 1e6 * (double)(clock() - start) / CLOCKS_PER_SEC / count);
}

static KilnPoint pick_point(guint64 *seed, double margin)
{
  double x = kiln_exact_random(seed), z = kiln_exact_random(seed);
  return (KilnPoint){margin + x * (SIDE - 2 * margin), margin + z * (SIDE - 2 * margin)};
}

/* Pairs of points, `distance` apart. */
static KilnPoint *pick_journeys(int count, double distance)
{
  guint64 seed = 1;
  KilnPoint *ends = g_new(KilnPoint, 2 * count);
  for (int i = 0; i < count; i++) {
    KilnPoint middle = pick_point(&seed, distance / 2 + 1);
    KilnPoint half = kiln_point_turn((KilnPoint){0, distance / 2}, kiln_exact_turn(i));
    ends[2 * i] = kiln_point_sub(middle, half);
    ends[2 * i + 1] = kiln_point_add(middle, half);
  }
  return ends;
}

static void time_lines(const char *what, const KilnNavArea *area, int count)
{
  g_autofree KilnPoint *ends = pick_journeys(count, 100);
  clock_t start = clock();
  for (int i = 0; i < count; i++)
    kiln_nav_area_is_line_open(area, ends[2 * i], ends[2 * i + 1]);
  report(what, start, count);
}

static void time_paths(const char *what, const KilnNavArea *area, int count, double distance)
{
  g_autofree KilnPoint *ends = pick_journeys(count, distance);
  g_autoptr(KilnPathfinder) pathfinder = kiln_pathfinder_new();
  g_autoptr(GArray) waypoints = g_array_new(FALSE, FALSE, sizeof(KilnPoint));
  clock_t start = clock();
  for (int i = 0; i < count; i++)
    kiln_pathfinder_find(pathfinder, area, ends[2 * i], ends[2 * i + 1], waypoints);
  report(what, start, count);
}

static void time_buildings(const char *what, KilnNav *nav, int count, guint64 seed)
{
  clock_t start = clock();
  for (int i = 0; i < count; i++) {
    kiln_nav_add_obstacle(nav, &(KilnObstacle){pick_point(&seed, 0), kiln_exact_turn(i), 6, 4, 0});
    kiln_nav_get_area(nav, 0);
  }
  report(what, start, count);
}

static void time_woods(KilnNav *nav)
{
  guint64 seed = 3;
  clock_t start = clock();
  for (int i = 0; i < TREES; i++)
    kiln_nav_add_obstacle(nav, &(KilnObstacle){.centre = pick_point(&seed, 0), .radius = 0.5});
  report("Add one of 20,000 scattered trees", start, TREES);

  start = clock();
  kiln_nav_get_area(nav, 0);
  report("Update the area for all of them", start, 1);
}

int main(void)
{
  g_autoptr(KilnTerrain) terrain = kiln_terrain_new((KilnTerrainShape){256, 256, SIDE / 256.0F, 0, 0.01, 1});
  KilnPassability walker = {"default", 1, 0, 0.5, 0.4, TRUE};
  g_autoptr(GArray) classes = g_array_new(FALSE, FALSE, sizeof(KilnPassability));
  g_array_append_val(classes, walker);
  KilnPassabilities passabilities = {0.5, classes};
  g_autoptr(KilnWaters) waters = kiln_waters_new(terrain, -INFINITY);
  g_autoptr(KilnNav) nav = kiln_nav_new(terrain, waters, &passabilities);

  clock_t start = clock();
  const KilnNavArea *area = kiln_nav_get_area(nav, 0);
  report("Build the bare area", start, 1);
  time_lines("Test an open line of 100 m", area, 200000);

  time_buildings("Add a building, and update the area", nav, 200, 2);
  time_paths("Find a path of 100 m among 200 buildings", kiln_nav_get_area(nav, 0), 2000, 100);
  time_paths("Find a path of 800 m among them", kiln_nav_get_area(nav, 0), 200, 800);

  time_woods(nav);
  time_paths("Find a path of 20 m among the trees", kiln_nav_get_area(nav, 0), 2000, 20);
  time_paths("Find a path of 100 m among them", kiln_nav_get_area(nav, 0), 2000, 100);
  time_paths("Find a path of 800 m among them", kiln_nav_get_area(nav, 0), 100, 800);
  time_buildings("Add a building among them, and update", nav, 200, 4);
  return 0;
}
