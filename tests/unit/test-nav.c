/* Navigation over terrain and round obstacles, and the files that define passability classes. */
#include "editor/project/create.h"
#include "runtime/base/exact.h"
#include "runtime/nav/nav.h"
#include "tests/unit/tests.h"

#define ZERO_AD "/usr/share/games/0ad/mods/public"

enum {
  WALKER,
  LARGE,
  SHIP,
  FLYING,
  TILES = 25,
};

/* A map of 100 m in tiles of 4 m and cells of 0.5 m, with heights in centimetres. */
typedef struct {
  KilnTerrain *terrain;
  KilnPassabilities passabilities;
  KilnWaters *waters;
  KilnNav *nav;
  KilnPathfinder *pathfinder;
  GArray *waypoints;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer unused)
{
  static const KilnPassability classes[] = {
      {"default", 1, 0, 0.5, 0.4, TRUE},
      {"large", 1, 0, 0.5, 2, TRUE},
      {"ship", INFINITY, 1, INFINITY, 0, TRUE},
      {"flying", INFINITY, 0, INFINITY, 0, FALSE},
  };
  fixture->terrain = kiln_terrain_new((KilnTerrainShape){TILES, TILES, 4, 0, 0.01, 1});
  fixture->passabilities = (KilnPassabilities){0.5, g_array_new(FALSE, FALSE, sizeof(KilnPassability))};
  g_array_append_vals(fixture->passabilities.classes, classes, G_N_ELEMENTS(classes));
  fixture->waters = kiln_waters_new(fixture->terrain, -INFINITY);
  fixture->nav = kiln_nav_new(fixture->terrain, fixture->waters, &fixture->passabilities);
  fixture->pathfinder = kiln_pathfinder_new();
  fixture->waypoints = g_array_new(FALSE, FALSE, sizeof(KilnPoint));
}

static void tear_down(Fixture *fixture, gconstpointer unused)
{
  g_array_unref(fixture->waypoints);
  kiln_pathfinder_free(fixture->pathfinder);
  kiln_nav_free(fixture->nav);
  g_array_unref(fixture->passabilities.classes);
  kiln_waters_free(fixture->waters);
  kiln_terrain_free(fixture->terrain);
}

static void restart(Fixture *fixture, double water_height)
{
  kiln_nav_free(fixture->nav);
  kiln_waters_set_sea_level(fixture->waters, water_height);
  fixture->nav = kiln_nav_new(fixture->terrain, fixture->waters, &fixture->passabilities);
}

/* Rises are in centimetres a tile. */
static void tilt(Fixture *fixture, int east_rise, int north_rise)
{
  for (int z = 0; z <= TILES; z++)
    for (int x = 0; x <= TILES; x++)
      fixture->terrain->heights[z * (TILES + 1) + x] = x * east_rise + z * north_rise;
  restart(fixture, -INFINITY);
}

static gboolean is_open(Fixture *fixture, int class, double x, double z)
{
  return kiln_nav_area_is_open(kiln_nav_get_area(fixture->nav, class), (KilnPoint){x, z});
}

/* Returns where the path ends. */
static KilnPoint walk(Fixture *fixture, int class, KilnPoint from, KilnPoint goal)
{
  GArray *waypoints = fixture->waypoints;
  kiln_pathfinder_find(fixture->pathfinder, kiln_nav_get_area(fixture->nav, class), from, goal, waypoints);
  return g_array_index(waypoints, KilnPoint, waypoints->len - 1);
}

static gboolean arrives(Fixture *fixture, int class, KilnPoint from, KilnPoint goal)
{
  return kiln_point_equal(walk(fixture, class, from, goal), goal);
}

static void test_slope(Fixture *fixture, gconstpointer unused)
{
  static const int rises[][3] = {{390, 0, TRUE}, {0, 410, FALSE}, {280, 280, TRUE}, {290, 290, FALSE}};
  for (guint i = 0; i < G_N_ELEMENTS(rises); i++) {
    tilt(fixture, rises[i][0], rises[i][1]);
    g_assert_cmpint(is_open(fixture, WALKER, 50, 50), ==, rises[i][2]);
    g_assert_true(is_open(fixture, FLYING, 50, 50));
  }

  /* A spike closes the four tiles around it, from 36 to 44 m. */
  tilt(fixture, 0, 0);
  fixture->terrain->heights[10 * (TILES + 1) + 10] = 1000;
  g_assert_false(is_open(fixture, WALKER, 44.25, 40));
  g_assert_true(is_open(fixture, WALKER, 44.75, 40));
  g_assert_false(is_open(fixture, LARGE, 40, 34.25));
  g_assert_true(is_open(fixture, LARGE, 40, 33.75));
  g_assert_false(is_open(fixture, LARGE, 45.25, 45.25));
  g_assert_true(is_open(fixture, LARGE, 45.75, 45.75));
}

static void test_holes(Fixture *fixture, gconstpointer unused)
{
  kiln_terrain_write(fixture->terrain, KILN_PLANE_HOLES, (KilnRect){10, 10, 2, 1}, (guint8[]){255, 127});
  restart(fixture, -INFINITY);
  g_assert_false(is_open(fixture, WALKER, 42, 42));
  g_assert_true(is_open(fixture, WALKER, 46, 42));
  g_assert_true(is_open(fixture, FLYING, 42, 42));
  g_assert_true(arrives(fixture, WALKER, (KilnPoint){42, 30}, (KilnPoint){42, 60}));
  g_assert_cmpuint(fixture->waypoints->len, >, 1);
}

static void test_water(Fixture *fixture, gconstpointer unused)
{
  g_assert_false(is_open(fixture, SHIP, 50, 50));
  g_assert_true(
      kiln_point_equal(walk(fixture, SHIP, (KilnPoint){5, 5}, (KilnPoint){9, 9}), (KilnPoint){5, 5}));

  /* The water is 1 m deep at 41 m and 0.5 m deep at 46 m, both inside tiles. */
  tilt(fixture, 40, 0);
  restart(fixture, 5.1);
  g_assert_true(is_open(fixture, SHIP, 40.75, 50));
  g_assert_false(is_open(fixture, SHIP, 41.25, 50));
  g_assert_false(is_open(fixture, WALKER, 46.25, 50));
  g_assert_true(is_open(fixture, WALKER, 46.75, 50));
  g_assert_true(is_open(fixture, FLYING, 5, 50));

  KilnPoint shore = walk(fixture, WALKER, (KilnPoint){90, 10}, (KilnPoint){10, 70.25});
  g_assert_cmpfloat(kiln_point_distance(shore, (KilnPoint){46.5, 70.25}), <, 0.1);
}

static void test_edges(Fixture *fixture, gconstpointer unused)
{
  g_assert_true(is_open(fixture, FLYING, 0, 99.99));
  g_assert_false(is_open(fixture, FLYING, -0.01, 50) || is_open(fixture, FLYING, 50, 100));
  g_assert_false(is_open(fixture, LARGE, 1.9, 50) || is_open(fixture, LARGE, 98.1, 50));
  g_assert_false(is_open(fixture, LARGE, 50, 1.9) || is_open(fixture, LARGE, 50, 98.1));
  g_assert_true(is_open(fixture, LARGE, 2.1, 97.9));

  static const double far[] = {-G_MAXDOUBLE, -1e30, -3e9, 3e9, 1e30, G_MAXDOUBLE};
  for (guint i = 0; i < G_N_ELEMENTS(far); i++) {
    KilnPoint outside = {far[i], far[i / 2]}, inside = {50, 50};
    kiln_nav_add_obstacle(fixture->nav, &(KilnObstacle){.centre = outside, .radius = 5});
    const KilnNavArea *area = kiln_nav_get_area(fixture->nav, WALKER);
    g_assert_false(kiln_nav_area_is_line_open(area, inside, outside));
    g_assert_true(kiln_nav_area_is_open(area, walk(fixture, WALKER, inside, outside)));
    g_assert_true(arrives(fixture, WALKER, outside, inside));
  }
}

static void test_odd_map_sizes(Fixture *fixture, gconstpointer unused)
{
  static const struct {
    KilnTerrainShape shape;
    double cell_size;
  } cases[] = {{{1024, 3, 4}, 1}, {{1, 1, 0.25F}, 0.25}, {{333, 77, 0.1F}, 0.5}, {{1, 4096, 200}, 200}};
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    const KilnTerrainShape *shape = &cases[i].shape;
    g_autoptr(KilnTerrain) terrain = kiln_terrain_new(*shape);
    g_autoptr(KilnWaters) waters = kiln_waters_new(terrain, -INFINITY);
    g_autoptr(KilnNav) nav = kiln_nav_new(terrain, waters, &fixture->passabilities);
    KilnPoint middle = kiln_point_scale((KilnPoint){shape->tiles_x, shape->tiles_z}, shape->tile_size / 2);
    g_assert_cmpfloat(kiln_nav_area_get_cell_size(kiln_nav_get_area(nav, LARGE)), ==, cases[i].cell_size);
    g_assert_true(kiln_nav_area_is_open(kiln_nav_get_area(nav, FLYING), middle));
    g_assert_false(kiln_nav_area_is_open(kiln_nav_get_area(nav, SHIP), middle));
  }
}

/* Two fences of no thickness right across the map, with a gap between them near its middle. */
static gboolean passes_gap(Fixture *fixture, int class, double yaw, double gap)
{
  KilnTurn turn = kiln_exact_turn(yaw);
  KilnPoint middle = {50 + yaw / 7, 50 - yaw / 5},
            along = kiln_point_turn((KilnPoint){100 + gap / 2, 0}, turn);
  restart(fixture, class == SHIP ? 5 : -INFINITY);
  kiln_nav_add_obstacle(fixture->nav, &(KilnObstacle){kiln_point_add(middle, along), turn, 100});
  kiln_nav_add_obstacle(fixture->nav, &(KilnObstacle){kiln_point_sub(middle, along), turn, 100});
  return arrives(fixture, class, kiln_point_add(middle, kiln_point_turn((KilnPoint){20, 10}, turn)),
                 kiln_point_add(middle, kiln_point_turn((KilnPoint){20, -10}, turn)));
}

/* The open gaps are twice the clearance, or the least that is kept, and a cell and a half. */
static void test_fences_and_gaps(Fixture *fixture, gconstpointer unused)
{
  for (int i = 0; i < 64; i++) {
    double yaw = i * G_PI / 32;
    g_assert_false(passes_gap(fixture, SHIP, yaw, 0));
    g_assert_true(passes_gap(fixture, SHIP, yaw, 1.46));
    g_assert_false(passes_gap(fixture, WALKER, yaw, 0.5));
    g_assert_true(passes_gap(fixture, WALKER, yaw, 1.55));
    g_assert_false(passes_gap(fixture, LARGE, yaw, 3.9));
    g_assert_true(passes_gap(fixture, LARGE, yaw, 4.75));
    g_assert_true(passes_gap(fixture, FLYING, yaw, 0));
  }
}

static void test_building_comes_and_goes(Fixture *fixture, gconstpointer unused)
{
  KilnPoint west = {10, 50}, east = {90, 52};
  KilnObstacle house = {{50, 50}, {0, 1}, 5, 10}, same_house = {{50, 50}, {-0.0, 1}, 5, 10};
  g_assert_true(arrives(fixture, WALKER, west, east));
  g_assert_cmpuint(fixture->waypoints->len, ==, 1);

  kiln_nav_add_obstacle(fixture->nav, &house);
  kiln_nav_add_obstacle(fixture->nav, &house);
  kiln_nav_remove_obstacle(fixture->nav, &same_house);
  g_assert_true(arrives(fixture, WALKER, west, east));
  g_assert_cmpuint(fixture->waypoints->len, ==, 3);
  g_assert_cmpfloat(kiln_point_distance(g_array_index(fixture->waypoints, KilnPoint, 0), (KilnPoint){45, 60}),
                    <, 2);
  g_assert_cmpfloat(kiln_point_distance(g_array_index(fixture->waypoints, KilnPoint, 1), (KilnPoint){55, 60}),
                    <, 2);

  KilnPoint door = walk(fixture, WALKER, west, (KilnPoint){53, 50.25});
  g_assert_cmpfloat(kiln_point_distance(door, (KilnPoint){55.5, 50.25}), <, 0.1);

  kiln_nav_remove_obstacle(fixture->nav, &house);
  g_assert_true(arrives(fixture, WALKER, west, east));
  g_assert_cmpuint(fixture->waypoints->len, ==, 1);
}

/* On whole metres, so that ties are common. */
static KilnPoint pick_point(guint64 *seed)
{
  double x = floor(kiln_exact_random(seed) * 120);
  return (KilnPoint){x - 10, floor(kiln_exact_random(seed) * 120) - 10};
}

static void assert_same_as_fresh(Fixture *fixture, const GArray *obstacles, int class, guint64 *seed)
{
  g_autoptr(KilnNav) fresh = kiln_nav_new(fixture->terrain, fixture->waters, &fixture->passabilities);
  for (guint i = obstacles->len; i > 0; i--)
    kiln_nav_add_obstacle(fresh, &g_array_index(obstacles, KilnObstacle, i - 1));
  const KilnNavArea *area = kiln_nav_get_area(fresh, class);
  for (int z = 0; z < 200; z++)
    for (int x = 0; x < 200; x++)
      g_assert_cmpint(is_open(fixture, class, x / 2.0, z / 2.0), ==,
                      kiln_nav_area_is_open(area, (KilnPoint){x / 2.0, z / 2.0}));

  g_autoptr(GArray) expected = g_array_new(FALSE, FALSE, sizeof(KilnPoint));
  for (int i = 0; i < 50; i++) {
    g_autoptr(KilnPathfinder) pathfinder = kiln_pathfinder_new();
    KilnPoint from = pick_point(seed), goal = pick_point(seed);
    kiln_pathfinder_find(pathfinder, area, from, goal, expected);
    walk(fixture, class, from, goal);
    g_assert_cmpmem(fixture->waypoints->data, fixture->waypoints->len * sizeof(KilnPoint), expected->data,
                    expected->len * sizeof(KilnPoint));
  }
}

static void test_history_does_not_matter(Fixture *fixture, gconstpointer unused)
{
  guint64 seed = 1;
  g_autoptr(GArray) obstacles = g_array_new(FALSE, FALSE, sizeof(KilnObstacle));
  for (int edit = 1; edit <= 2000; edit++) {
    guint chosen = (guint)(kiln_exact_random(&seed) * 200);
    if (chosen < obstacles->len) {
      kiln_nav_remove_obstacle(fixture->nav, &g_array_index(obstacles, KilnObstacle, chosen));
      g_array_remove_index_fast(obstacles, chosen);
    } else {
      KilnObstacle obstacle = {pick_point(&seed), kiln_exact_turn(edit % 5), edit % 13, edit % 2,
                               edit % 3 / 2.0};
      kiln_nav_add_obstacle(fixture->nav, &obstacle);
      g_array_append_val(obstacles, obstacle);
    }

    if (edit % 3 == 0)
      kiln_nav_get_area(fixture->nav, edit % 2 == 0 ? WALKER : LARGE);
    if (edit % 100 == 0)
      assert_same_as_fresh(fixture, obstacles, edit % 200 == 0 ? WALKER : LARGE, &seed);
  }
}

static KilnVfs *open_blank_game(void)
{
  g_autofree char *folder = g_build_filename(g_get_home_dir(), "game", NULL);
  g_assert_true(kiln_create_from_template(folder, "blank", NULL));
  return kiln_vfs_open(folder, NULL, NULL);
}

static void put_file(KilnVfs *vfs, const char *path, const char *text)
{
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  kiln_vfs_set_draft(vfs, path, bytes);
}

static const KilnPassability *get_class(const KilnPassabilities *passabilities, const char *name)
{
  int number = kiln_passabilities_find(passabilities, name);
  g_assert_cmpint(number, >=, 0);
  return &g_array_index(passabilities->classes, KilnPassability, number);
}

static void test_classes_combine(void)
{
  g_autoptr(KilnVfs) vfs = open_blank_game();
  put_file(vfs, KILN_PASSABILITY_FOLDER "b.xml",
           "<Pathfinder><PassabilityClasses><goat><MaxTerrainSlope>3</MaxTerrainSlope></goat>"
           "<default><Clearance>0.2</Clearance></default></PassabilityClasses></Pathfinder>");
  put_file(vfs, KILN_PASSABILITY_FOLDER "a.xml",
           "<Pathfinder><CellSize>2</CellSize><PassabilityClasses><goat><Clearance>9</Clearance></goat>"
           "</PassabilityClasses></Pathfinder>");
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnPassabilities) loaded = kiln_passabilities_load(vfs, problems);

  g_assert_cmpuint(kiln_problems_count_all(problems), ==, 0);
  g_assert_cmpfloat(loaded->cell_size, ==, 2);
  g_assert_cmpuint(loaded->classes->len, ==, 5);
  g_assert_cmpint(kiln_passabilities_find(loaded, "default"), ==, 0);
  g_assert_cmpint(kiln_passabilities_find(loaded, "submarine"), ==, -1);
  g_assert_cmpfloat(get_class(loaded, "default")->clearance, ==, 0.2);
  g_assert_cmpfloat(get_class(loaded, "goat")->max_slope, ==, 3);
  g_assert_cmpfloat(get_class(loaded, "goat")->clearance, ==, 0);
  g_assert_cmpfloat(get_class(loaded, "ship")->min_water_depth, ==, 1);
  g_assert_true(get_class(loaded, "large")->heeds_obstacles);
  g_assert_false(get_class(loaded, "flying")->heeds_obstacles);
}

static void test_no_file(void)
{
  g_autoptr(KilnVfs) vfs = open_blank_game();
  kiln_vfs_set_draft(vfs, KILN_PASSABILITY_FILE, NULL);
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnPassabilities) loaded = kiln_passabilities_load(vfs, problems);
  const KilnPassability *only = get_class(loaded, "default");

  g_assert_cmpuint(kiln_problems_count_all(problems), ==, 0);
  g_assert_cmpuint(loaded->classes->len, ==, 1);
  g_assert_cmpfloat(loaded->cell_size, ==, 0.5);
  g_assert_true(only->max_slope == 1 && only->max_water_depth == 0.5 && only->clearance == 0.4);
}

static void test_bad_files(void)
{
  g_autoptr(KilnVfs) vfs = open_blank_game();
  put_file(vfs, KILN_PASSABILITY_FOLDER "torn.xml", "<Pathfinder>\n\n</Path>");
  put_file(vfs, KILN_PASSABILITY_FILE,
           "<Pathfinder>\n<CellSize>0</CellSize>\n<Pushing/>\n<PassabilityClasses><cart>\n"
           "<Clearance>1e9</Clearance>\n<MaxTerrainSlope>steep</MaxTerrainSlope>\n"
           "<Obstructions>some</Obstructions>\n<MaxShoreDistance>1</MaxShoreDistance></cart>\n"
           "<eel><MinWaterDepth>2</MinWaterDepth><MaxWaterDepth>1</MaxWaterDepth></eel>\n"
           "</PassabilityClasses></Pathfinder>");
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnPassabilities) loaded = kiln_passabilities_load(vfs, problems);
  g_assert_cmpfloat(loaded->cell_size, ==, 0.5);
  g_assert_cmpfloat(get_class(loaded, "cart")->clearance, ==, 0);

  g_autoptr(GArray) list = kiln_problems_dup_list(problems);
  g_autoptr(GString) places = g_string_new(NULL);
  for (guint i = 0; i < list->len; i++) {
    const KilnProblem *problem = &g_array_index(list, KilnProblem, i);
    g_string_append_printf(places, "%s:%d%s ", strrchr(problem->origin.path, '/') + 1, problem->origin.line,
                           problem->severity == KILN_SEVERITY_WARNING ? "(warning)" : "");
  }
  g_assert_cmpstr(places->str, ==,
                  "torn.xml:3 pathfinder.xml:2 pathfinder.xml:3(warning) pathfinder.xml:5 pathfinder.xml:6 "
                  "pathfinder.xml:7 pathfinder.xml:8(warning) pathfinder.xml:9(warning) ");
}

static void test_0ad_classes(void)
{
  if (!g_file_test(ZERO_AD, G_FILE_TEST_EXISTS)) {
    g_test_skip("0ad-data is not installed");
    return;
  }
  g_autoptr(KilnVfs) vfs = kiln_vfs_open(ZERO_AD, NULL, NULL);
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnPassabilities) loaded = kiln_passabilities_load(vfs, problems);
  g_assert_cmpuint(kiln_problems_count_all(problems), ==, 0);
  g_assert_cmpfloat(loaded->cell_size, ==, 1);
  g_assert_cmpfloat(get_class(loaded, "default")->max_water_depth, ==, 2);
  g_assert_cmpfloat(get_class(loaded, "ship")->clearance, ==, 10);
  g_assert_true(get_class(loaded, "building-land")->heeds_obstacles);
  g_assert_false(get_class(loaded, "unrestricted")->heeds_obstacles);
}

void add_nav_tests(void)
{
  add_nav_grid_tests();
  g_test_add("/nav/slope", Fixture, NULL, set_up, test_slope, tear_down);
  g_test_add("/nav/water", Fixture, NULL, set_up, test_water, tear_down);
  g_test_add("/nav/holes", Fixture, NULL, set_up, test_holes, tear_down);
  g_test_add("/nav/edges", Fixture, NULL, set_up, test_edges, tear_down);
  g_test_add("/nav/odd-map-sizes", Fixture, NULL, set_up, test_odd_map_sizes, tear_down);
  g_test_add("/nav/fences-and-gaps", Fixture, NULL, set_up, test_fences_and_gaps, tear_down);
  g_test_add("/nav/building-comes-and-goes", Fixture, NULL, set_up, test_building_comes_and_goes, tear_down);
  g_test_add("/nav/history-does-not-matter", Fixture, NULL, set_up, test_history_does_not_matter, tear_down);
  g_test_add_func("/nav/classes/combine", test_classes_combine);
  g_test_add_func("/nav/classes/no-file", test_no_file);
  g_test_add_func("/nav/classes/bad-files", test_bad_files);
  g_test_add_func("/nav/classes/0ad", test_0ad_classes);
}
