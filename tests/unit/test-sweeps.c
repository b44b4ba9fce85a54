/* Rays and spheres against solids and terrain, compared with brute force. */
#include "runtime/physics/shapes.h"
#include "tests/unit/physics-support.h"

/* The reference works another way than the library: it narrows in on the least of a convex distance. */
static double measure_segment(KilnVector point, KilnVector from, KilnVector to)
{
  KilnVector way = kiln_vector_sub(to, from);
  double share = kiln_vector_dot(kiln_vector_sub(point, from), way) / kiln_vector_dot(way, way);
  return get_distance(point, get_centre(&(KilnSweep){from, to}, CLAMP(share, 0, 1)));
}

static double measure_triangle(gconstpointer data, KilnVector point)
{
  const KilnVector *corners = ((const KilnTriangle *)data)->corners;
  KilnVector first = kiln_vector_sub(corners[1], corners[0]),
             second = kiln_vector_sub(corners[2], corners[0]);
  KilnVector offset = kiln_vector_sub(point, corners[0]), normal = kiln_vector_cross(first, second);
  double u = kiln_vector_dot(kiln_vector_cross(offset, second), normal) / kiln_vector_dot(normal, normal);
  double v = kiln_vector_dot(kiln_vector_cross(first, offset), normal) / kiln_vector_dot(normal, normal);
  if (u >= 0 && v >= 0 && u + v <= 1)
    return fabs(kiln_vector_dot(offset, normal)) / kiln_vector_length(normal);
  double least = INFINITY;
  for (int i = 0; i < 3; i++)
    least = fmin(least, measure_segment(point, corners[i], corners[(i + 1) % 3]));
  return least;
}

static double find_share(const KilnSweep *sweep, double (*measure)(gconstpointer, KilnVector),
                         gconstpointer thing)
{
  double touching = sweep->radius + 1e-11, at_start = measure(thing, sweep->from);
  if (at_start <= touching)
    return 0;
  if (at_start > touching + get_distance(sweep->from, sweep->to))
    return INFINITY;

  double low = 0, high = 1;
  for (int i = 0; i < 80; i++) {
    double early = low + (high - low) / 3, late = high - (high - low) / 3;
    if (measure(thing, get_centre(sweep, early)) <= measure(thing, get_centre(sweep, late)))
      high = late;
    else
      low = early;
  }
  if (measure(thing, get_centre(sweep, high)) > touching)
    return INFINITY;

  low = 0;
  for (int i = 0; i < 50; i++) {
    double middle = (low + high) / 2;
    if (measure(thing, get_centre(sweep, middle)) <= touching)
      high = middle;
    else
      low = middle;
  }
  return high;
}

static double find_share_among(const KilnSweep *sweep, const GArray *triangles)
{
  double first = INFINITY;
  for (guint i = 0; i < triangles->len; i++)
    first = fmin(first, find_share(sweep, measure_triangle, &g_array_index(triangles, KilnTriangle, i)));
  return first;
}

/* Rays, spheres and overlap tests, some along an axis. */
static KilnSweep pick_sweep(guint64 *random, int number, KilnVector centre, double reach)
{
  KilnSweep sweep = {.from = pick_near(random, centre, reach)};
  sweep.to = number % 11 == 0 ? sweep.from : pick_near(random, centre, reach);
  sweep.radius = number % 2 == 0 ? 0 : pick(random, 0, 1.5);
  if (number % 5 == 0)
    sweep.to.x = sweep.from.x;
  if (number % 7 == 0)
    sweep.to.z = sweep.from.z;
  return sweep;
}

static void assert_contact(const KilnSweep *sweep, gboolean touches, const KilnContact *contact, double share)
{
  g_assert_cmpint(touches, ==, isfinite(share) != 0);
  if (!touches) {
    g_assert_cmpfloat(contact->share, ==, -1);
    return;
  }
  assert_near(contact->share, share, 1e-6);
  assert_near(kiln_vector_length(contact->normal), 1, 1e-9);
  if (share > 0)
    g_assert_cmpfloat(kiln_vector_dot(contact->normal, kiln_vector_sub(sweep->to, sweep->from)), <, 0);
  else
    g_assert_cmpfloat(contact->share, ==, 0);
}

static void test_cylinders_and_boxes_match_brute_force(void)
{
  guint64 random = 1;
  int n_touching = 0;
  for (int i = 0; i < 20000; i++) {
    KilnSolid solid = {.kind = i % 3 == 0 ? KILN_SOLID_BOX : KILN_SOLID_CYLINDER, .base = {50, 3, -20}};
    solid.turn = kiln_exact_turn(pick(&random, -4, 4));
    solid.radius = solid.half_width = pick(&random, 0.1, 3);
    solid.half_depth = pick(&random, 0.1, 3);
    solid.height = pick(&random, 0.1, 4);
    KilnSweep sweep = pick_sweep(&random, i, solid.base, 6);
    KilnContact contact = {.share = -1};
    gboolean touches = kiln_sweep_solid(&sweep, &solid, &contact);
    assert_contact(&sweep, touches, &contact, find_share(&sweep, measure_solid, &solid));
    n_touching += touches;

    if (touches && contact.share > 0) {
      KilnVector off = kiln_vector_add(get_centre(&sweep, contact.share), contact.normal);
      assert_near(measure_solid(&solid, off), sweep.radius + 1, 1e-6);
    }
  }
  g_assert_cmpint(n_touching, >, 3000);
}

static void test_meshes_match_brute_force(void)
{
  guint64 random = 2;
  KilnTriangle own[200];
  KilnSolid solid = {KILN_SOLID_MESH, {100, 5, 200}, kiln_exact_turn(0.7)};
  g_autoptr(GArray) placed = g_array_new(FALSE, FALSE, sizeof(KilnTriangle));
  for (guint i = 0; i < G_N_ELEMENTS(own); i++) {
    KilnVector centre = pick_near(&random, (KilnVector){0}, 8);
    KilnTriangle triangle;
    for (int corner = 0; corner < 3; corner++) {
      own[i].corners[corner] = pick_near(&random, centre, 2);
      triangle.corners[corner] = kiln_solid_to_world(&solid, own[i].corners[corner]);
    }
    collect(&triangle, placed);
  }
  g_autoptr(KilnShape) shape = kiln_shape_new(own, G_N_ELEMENTS(own));
  solid.shape = shape;

  int n_touching = 0;
  for (int i = 0; i < 600; i++) {
    KilnSweep sweep = pick_sweep(&random, i, solid.base, 12);
    KilnContact contact = {.share = -1};
    gboolean touches = kiln_sweep_solid(&sweep, &solid, &contact);
    assert_contact(&sweep, touches, &contact, find_share_among(&sweep, placed));
    n_touching += touches;
  }
  g_assert_cmpint(n_touching, >, 150);
}

static gboolean is_underground(const KilnTerrain *terrain, KilnVector point)
{
  KilnPoint size = kiln_ground_get_size(terrain);
  return point.x >= 0 && point.x <= size.x && point.z >= 0 && point.z <= size.z &&
         point.y < kiln_terrain_height_at(terrain, point.x, point.z);
}

static void test_terrain_matches_brute_force(void)
{
  guint64 random = 3;
  g_autoptr(KilnTerrain) terrain = new_terrain(40);
  roughen(terrain, &random, 2);
  g_autoptr(GArray) triangles = g_array_new(FALSE, FALSE, sizeof(KilnTriangle));
  kiln_ground_visit(terrain, &(KilnBounds){{0, 0, 0}, {40, 0, 40}}, collect, triangles);

  int n_touching = 0;
  for (int i = 0; i < 500; i++) {
    /* Round the place where four chunks meet; the longer ones leave the map. */
    KilnSweep sweep = pick_sweep(&random, i, (KilnVector){32, 7, 32}, 6);
    if (i % 9 == 0)
      sweep.to = pick_near(&random, (KilnVector){20, 0, 20}, 30);
    KilnContact contact = {.share = -1};
    gboolean touches = kiln_sweep_terrain(&sweep, terrain, &contact);
    double share = is_underground(terrain, sweep.from) ? 0 : find_share_among(&sweep, triangles);
    assert_contact(&sweep, touches, &contact, share);
    n_touching += touches;

    if (touches && share > 0 && sweep.radius == 0) {
      KilnVector hit = get_centre(&sweep, contact.share);
      assert_near(hit.y, kiln_terrain_height_at(terrain, hit.x, hit.z), 1e-9);
    }
  }
  g_assert_cmpint(n_touching, >, 150);
}

static void test_terrain_has_no_cracks_and_ends_at_its_edge(void)
{
  guint64 random = 4;
  g_autoptr(KilnTerrain) terrain = new_terrain(40);
  roughen(terrain, &random, 2);
  KilnContact contact;
  for (int z = 0; z <= 80; z++) {
    for (int x = 0; x <= 80; x++) {
      KilnSweep down = {{x / 2.0, 10, z / 2.0}, {x / 2.0, 0, z / 2.0}};
      g_assert_true(kiln_sweep_terrain(&down, terrain, &contact));
      assert_near(10 - 10 * contact.share, kiln_terrain_height_at(terrain, x / 2.0, z / 2.0), 1e-9);
    }
  }

  g_assert_false(kiln_sweep_terrain(&(KilnSweep){{-1, 10, 5}, {-1, -10, 5}}, terrain, &contact));
  g_assert_true(kiln_sweep_terrain(&(KilnSweep){{-10, -1, 5}, {10, -1, 5}}, terrain, &contact));
  assert_near(contact.share, 0.5, 1e-12);
  g_assert_cmpfloat(contact.normal.x, ==, -1);

  g_assert_true(kiln_sweep_terrain(&(KilnSweep){{5.2, -9, 5.3}, {5.2, 9, 5.3}}, terrain, &contact));
  g_assert_cmpfloat(contact.share, ==, 0);
  double rise = kiln_terrain_height_at(terrain, 5.21, 5.3) - kiln_terrain_height_at(terrain, 5.2, 5.3);
  assert_near(-contact.normal.x / contact.normal.y, rise / 0.01, 1e-6);
}

static void test_sweeps_from_far_away_are_safe(void)
{
  static const double values[] = {-DBL_MAX, -1e200, -1e18, -3e9, -1, 0, 1e-300, 5, 3e9, 1e18, 1e200, DBL_MAX};
  g_autoptr(KilnTerrain) terrain = new_terrain(40);
  g_autoptr(KilnShape) shape = kiln_shape_new(&(KilnTriangle){{{0, 0, 0}, {9, 0, 0}, {0, 9, 9}}}, 1);
  guint64 random = 5;
  for (int i = 0; i < 20000; i++) {
    double picked[7];
    for (guint n = 0; n < G_N_ELEMENTS(picked); n++)
      picked[n] = values[(guint)pick(&random, 0, 1e6) % G_N_ELEMENTS(values)];
    KilnSweep sweep = {{picked[0], picked[1], picked[2]}, {picked[3], picked[4], picked[5]}, picked[6]};
    KilnSolid solid = {i % 3, {1, 1, 1}, kiln_exact_turn(1), 2, 2, 2, 2, shape};
    KilnContact contact;
    if (i % 2 == 0 ? kiln_sweep_terrain(&sweep, terrain, &contact)
                   : kiln_sweep_solid(&sweep, &solid, &contact)) {
      g_assert_true(contact.share >= 0 && contact.share <= 1);
      assert_near(kiln_vector_length(contact.normal), 1, 1e-9);
    }
  }

  KilnContact contact;
  g_assert_true(kiln_sweep_terrain(&(KilnSweep){{-1e9, 1e9, 5}, {1e9 + 10, -1e9, 5}}, terrain, &contact));
  assert_near(contact.share, 0.5, 1e-12);
}

static void test_degenerate_triangles_are_dropped(void)
{
  KilnTriangle triangles[1004] = {
      {{{0, 0, 0}, {1, 1, 1}, {2, 2, 2}}},
      {{{1, 1, 1}, {1, 1, 1}, {1, 1, 1}}},
      {{{NAN, 0, 0}, {1, 0, 0}, {0, 0, 1}}},
      {{{INFINITY, 0, 0}, {1, 0, 0}, {0, 0, 1}}},
  };
  for (int i = 4; i < 1004; i++)
    triangles[i] = (KilnTriangle){{{-3, 0, -4}, {3, 0, -4}, {0, 0, 4}}};

  static const guint counts[] = {0, 4, 1004};
  for (guint i = 0; i < G_N_ELEMENTS(counts); i++) {
    g_autoptr(KilnShape) shape = kiln_shape_new(triangles, counts[i]);
    KilnSolid solid = {KILN_SOLID_MESH, .turn = unturned, .shape = shape};
    KilnContact contact;
    gboolean is_whole = counts[i] > 4;
    g_assert_cmpuint(kiln_shape_count_triangles(shape), ==, is_whole ? 1000 : 0);
    g_assert_cmpfloat(kiln_solid_get_reach(&solid), ==, is_whole ? 5 : 0);
    g_assert_cmpint(kiln_sweep_solid(&(KilnSweep){{0, 5, 0}, {0, -5, 0}, 1}, &solid, &contact), ==, is_whole);
  }
}

void add_sweep_tests(void)
{
  g_test_add_func("/physics/sweep/cylinders-and-boxes", test_cylinders_and_boxes_match_brute_force);
  g_test_add_func("/physics/sweep/meshes", test_meshes_match_brute_force);
  g_test_add_func("/physics/sweep/terrain", test_terrain_matches_brute_force);
  g_test_add_func("/physics/sweep/cracks-and-edges", test_terrain_has_no_cracks_and_ends_at_its_edge);
  g_test_add_func("/physics/sweep/far-away", test_sweeps_from_far_away_are_safe);
  g_test_add_func("/physics/shapes/degenerate", test_degenerate_triangles_are_dropped);
}
