/* Searches, lines and nearest places on random grids, each against a slow and obvious way to the answer. */
#include "runtime/nav/search.h"
#include "tests/unit/tests.h"

/* Cells are one metre. */
typedef struct {
  int width, depth;
  guint8 *is_open;
  KilnNavArea *area;
  GRand *random;
} Grid;

static gboolean is_open(const Grid *grid, int x, int z)
{
  return x >= 0 && z >= 0 && x < grid->width && z < grid->depth && grid->is_open[z * grid->width + x];
}

static KilnCell pick_cell(const Grid *grid)
{
  int x = g_rand_int_range(grid->random, 0, grid->width);
  return (KilnCell){x, g_rand_int_range(grid->random, 0, grid->depth)};
}

/* Half of them lie on the edges, corners or centres of cells. */
static KilnPoint pick_point(const Grid *grid, double beyond)
{
  double x = g_rand_double_range(grid->random, -beyond, grid->width + beyond);
  double z = g_rand_double_range(grid->random, -beyond, grid->depth + beyond);
  return g_rand_boolean(grid->random) ? (KilnPoint){x, z} : (KilnPoint){floor(2 * x) / 2, floor(2 * z) / 2};
}

static void scatter_blocks(Grid *grid, int count, int largest, gboolean open)
{
  for (int i = 0; i < count; i++) {
    KilnCell corner = pick_cell(grid);
    int east = corner.x + g_rand_int_range(grid->random, 0, largest);
    int north = corner.z + g_rand_int_range(grid->random, 0, largest);
    for (int z = corner.z; z <= MIN(north, grid->depth - 1); z++)
      for (int x = corner.x; x <= MIN(east, grid->width - 1); x++)
        grid->is_open[z * grid->width + x] = open;
  }
}

static void update_area(Grid *grid)
{
  const KilnNavLayout *layout = &grid->area->layout;
  for (int chunk = 0; chunk < layout->chunks_x * layout->chunks_z; chunk++) {
    int west = chunk % layout->chunks_x * KILN_NAV_CHUNK, south = chunk / layout->chunks_x * KILN_NAV_CHUNK;
    guint64 rows[KILN_NAV_CHUNK] = {0};
    for (int z = 0; z < KILN_NAV_CHUNK; z++)
      for (int x = 0; x < KILN_NAV_CHUNK; x++)
        rows[z] |= (guint64)is_open(grid, west + x, south + z) << x;
    kiln_nav_area_set_chunk(grid->area, chunk, rows);
  }
  kiln_nav_area_commit(grid->area);
}

/* From nearly empty to broken into islands, in sizes on both sides of a chunk's. Each is then edited. */
static void check_random_grids(gconstpointer data)
{
  void (*check)(const Grid *) = data;
  static const int sides[] = {1, 7, 63, 64, 65, 128, 150};
  for (int seed = 0; seed < (g_test_thorough() ? 1000 : 100); seed++) {
    Grid grid = {sides[seed % 7], sides[seed / 7 % 7], .random = g_rand_new_with_seed(seed)};
    int cells = grid.width * grid.depth, largest = 1 + seed % 4 * 3;
    grid.is_open = memset(g_malloc(cells), TRUE, cells);
    grid.area = kiln_nav_area_new(kiln_nav_layout_make(grid.width, grid.depth, 1));

    double cover = g_rand_double(grid.random);
    scatter_blocks(&grid, (int)(cover * cover * 4 * cells / ((largest + 1) * (largest + 1))), largest, FALSE);
    update_area(&grid);
    scatter_blocks(&grid, 2, 20, seed % 3 == 0);
    update_area(&grid);
    check(&grid);

    kiln_nav_area_free(grid.area);
    g_rand_free(grid.random);
    g_free(grid.is_open);
  }
}

typedef struct {
  double distance;
  KilnCell cell;
} Visit;

static int compare_visits(gconstpointer a, gconstpointer b, gpointer unused)
{
  double difference = ((const Visit *)a)->distance - ((const Visit *)b)->distance;
  return (difference > 0) - (difference < 0);
}

/* Dijkstra's algorithm. Unreachable cells are infinitely far. */
static double *find_distances(const Grid *grid, KilnCell start)
{
  double *distances = g_new(double, (gsize)grid->width * grid->depth);
  for (int i = 0; i < grid->width * grid->depth; i++)
    distances[i] = INFINITY;
  if (!is_open(grid, start.x, start.z))
    return distances;

  g_autoptr(GSequence) queue = g_sequence_new(g_free);
  distances[start.z * grid->width + start.x] = 0;
  g_sequence_append(queue, g_memdup2(&(Visit){0, start}, sizeof(Visit)));
  while (!g_sequence_is_empty(queue)) {
    Visit from = *(Visit *)g_sequence_get(g_sequence_get_begin_iter(queue));
    g_sequence_remove(g_sequence_get_begin_iter(queue));
    for (int move = 0; move < 9; move++) {
      int x = from.cell.x + move % 3 - 1, z = from.cell.z + move / 3 - 1;
      Visit to = {from.distance + (move % 2 == 0 ? G_SQRT2 : 1), {x, z}};
      if (is_open(grid, x, z) && is_open(grid, x, from.cell.z) && is_open(grid, from.cell.x, z) &&
          to.distance < distances[z * grid->width + x] - 1e-9) {
        distances[z * grid->width + x] = to.distance;
        g_sequence_insert_sorted(queue, g_memdup2(&to, sizeof to), compare_visits, NULL);
      }
    }
  }
  return distances;
}

static void assert_walkable(const Grid *grid, const GArray *corners, KilnCell at, KilnCell goal)
{
  g_assert_cmpmem(corners->data, sizeof at, &at, sizeof at);
  for (guint i = 1; i < corners->len; i++) {
    KilnCell to = g_array_index(corners, KilnCell, i);
    g_assert_true(at.x == to.x || at.z == to.z || ABS(to.x - at.x) == ABS(to.z - at.z));
    while (at.x != to.x || at.z != to.z) {
      KilnCell next = {at.x + CLAMP(to.x - at.x, -1, 1), at.z + CLAMP(to.z - at.z, -1, 1)};
      g_assert_true(is_open(grid, next.x, next.z) && is_open(grid, at.x, next.z) &&
                    is_open(grid, next.x, at.z));
      at = next;
    }
  }
  g_assert_cmpmem(&at, sizeof at, &goal, sizeof goal);
}

static void check_search(const Grid *grid)
{
  g_autoptr(KilnFrontier) frontier = kiln_frontier_new();
  g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(KilnCell));
  for (int i = 0; i < 3; i++) {
    KilnCell start = pick_cell(grid);
    g_autofree double *distances = find_distances(grid, start);
    for (int j = 0; j < 60; j++) {
      KilnCell goal = pick_cell(grid);
      double expected = distances[goal.z * grid->width + goal.x];
      g_assert_cmpint(kiln_search_find(frontier, grid->area, start, goal, corners), ==, !isinf(expected));
      if (!isinf(expected)) {
        g_assert_cmpfloat_with_epsilon(kiln_search_measure(corners), expected, 1e-7);
        assert_walkable(grid, corners, start, goal);
      }
    }
  }
}

/* Whether the segment meets a closed cell that is grown by `margin`. */
static gboolean meets_closed_cell(const Grid *grid, KilnPoint a, KilnPoint b, double margin)
{
  KilnPoint along = kiln_point_sub(b, a);
  double half = 0.5 + margin;
  for (int z = (int)MIN(a.z, b.z) - 1; z <= (int)MAX(a.z, b.z) + 1; z++) {
    for (int x = (int)MIN(a.x, b.x) - 1; x <= (int)MAX(a.x, b.x) + 1; x++) {
      KilnPoint offset = {x + 0.5 - (a.x + b.x) / 2, z + 0.5 - (a.z + b.z) / 2};
      if (!is_open(grid, x, z) && fabs(offset.x) <= half + fabs(along.x) / 2 &&
          fabs(offset.z) <= half + fabs(along.z) / 2 &&
          fabs(offset.x * along.z - offset.z * along.x) <= half * (fabs(along.x) + fabs(along.z)))
        return TRUE;
    }
  }
  return FALSE;
}

static void check_lines(const Grid *grid)
{
  for (int i = 0; i < 300; i++) {
    KilnPoint a = pick_point(grid, 0), b = pick_point(grid, 0);
    if (i % 2 == 0)
      b = kiln_point_add(a, kiln_point_scale(kiln_point_sub(b, a), 0.125));

    gboolean is_line_open = kiln_nav_area_is_line_open(grid->area, a, b);
    g_assert_cmpint(kiln_nav_area_is_open(grid->area, a), ==, is_open(grid, (int)a.x, (int)a.z));
    g_assert_cmpint(kiln_nav_area_is_line_open(grid->area, b, a), ==, is_line_open);
    if (is_line_open) {
      g_assert_false(meets_closed_cell(grid, a, b, -1e-5));
      g_assert_true(kiln_point_equal(kiln_nav_area_find_reachable(grid->area, a, b), b));
    } else {
      g_assert_true(meets_closed_cell(grid, a, b, 1e-5));
    }
  }
}

/* To the nearest open cell, or reachable one if there are `distances`, less its outer eighth. */
static double measure_nearest(const Grid *grid, const double *distances, KilnPoint point)
{
  double least = INFINITY;
  for (int z = 0; z < grid->depth; z++) {
    for (int x = 0; x < grid->width; x++) {
      KilnPoint place = {CLAMP(point.x, x + 0.125, x + 0.875), CLAMP(point.z, z + 0.125, z + 0.875)};
      if (is_open(grid, x, z) && (distances == NULL || !isinf(distances[z * grid->width + x])))
        least = MIN(least, kiln_point_distance(place, point));
    }
  }
  return least;
}

/* Along a row, the place may also lie between two open cells, and so be slightly nearer. */
static void assert_nearest(KilnPoint found, KilnPoint target, double nearest)
{
  g_assert_cmpfloat(kiln_point_distance(found, target), <=, nearest + 1e-9);
  g_assert_cmpfloat(kiln_point_distance(found, target), >=, nearest - 0.125);
}

static void check_journey(const Grid *grid, KilnPathfinder *pathfinder, KilnPoint from, KilnPoint start,
                          const double *distances)
{
  KilnPoint goal = pick_point(grid, 20), end = kiln_nav_area_find_reachable(grid->area, from, goal);
  double grid_length = distances[(int)end.z * grid->width + (int)end.x];
  g_assert_false(isinf(grid_length));
  if (kiln_nav_area_is_open(grid->area, goal) && !isinf(distances[(int)goal.z * grid->width + (int)goal.x]))
    g_assert_true(kiln_point_equal(end, goal));
  else
    assert_nearest(end, goal, measure_nearest(grid, distances, goal));

  g_autoptr(GArray) waypoints = g_array_new(FALSE, FALSE, sizeof(KilnPoint));
  kiln_pathfinder_find(pathfinder, grid->area, from, goal, waypoints);
  g_assert_true(kiln_point_equal(start, from) ||
                kiln_point_equal(g_array_index(waypoints, KilnPoint, 0), start));

  KilnPoint at = start;
  double length = 0;
  for (guint i = 0; i < waypoints->len; i++) {
    KilnPoint next = g_array_index(waypoints, KilnPoint, i);
    KilnPoint part_way = kiln_point_add(at, kiln_point_scale(kiln_point_sub(next, at), 0.37));
    g_assert_true(kiln_nav_area_is_line_open(grid->area, at, next));
    g_assert_true(kiln_nav_area_is_line_open(grid->area, part_way, next));
    length += kiln_point_distance(at, next);
    at = next;
  }
  g_assert_cmpuint(waypoints->len, >, 0);
  g_assert_true(kiln_point_equal(at, end));
  g_assert_cmpfloat(length, <=, grid_length + G_SQRT2 + 1e-9);
}

static void check_paths(const Grid *grid)
{
  g_autoptr(KilnPathfinder) pathfinder = kiln_pathfinder_new();
  for (int i = 0; i < 3; i++) {
    KilnPoint from = pick_point(grid, 3), start = kiln_nav_area_find_open(grid->area, from);
    double nearest = measure_nearest(grid, NULL, from);
    if (kiln_nav_area_is_open(grid->area, from) || isinf(nearest))
      g_assert_true(kiln_point_equal(start, from));
    else
      assert_nearest(start, from, nearest);
    if (isinf(nearest))
      continue;

    g_autofree double *distances = find_distances(grid, (KilnCell){(int)start.x, (int)start.z});
    for (int j = 0; j < 20; j++)
      check_journey(grid, pathfinder, from, start, distances);
  }
}

static void test_corner_is_no_gap(void)
{
  guint8 cells[] = {1, 0, 0, 1};
  Grid grid = {2, 2, cells, kiln_nav_area_new(kiln_nav_layout_make(2, 2, 1))};
  update_area(&grid);
  g_assert_false(kiln_nav_area_is_line_open(grid.area, (KilnPoint){0.5, 0.5}, (KilnPoint){1.5, 1.5}));
  g_assert_false(kiln_nav_area_is_line_open(grid.area, (KilnPoint){1, 1}, (KilnPoint){0.99, 0.99}));
  g_assert_true(kiln_nav_area_is_line_open(grid.area, (KilnPoint){1, 1}, (KilnPoint){1.5, 1.5}));
  kiln_nav_area_free(grid.area);
}

void add_nav_grid_tests(void)
{
  g_test_add_data_func("/nav/grid/search-is-optimal", check_search, check_random_grids);
  g_test_add_data_func("/nav/grid/lines", check_lines, check_random_grids);
  g_test_add_data_func("/nav/grid/paths-end-at-nearest-reachable", check_paths, check_random_grids);
  g_test_add_func("/nav/grid/corner-is-no-gap", test_corner_is_no_gap);
}
