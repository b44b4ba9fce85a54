/* The character controller, at several tick rates. */
#include "runtime/physics/controller.h"
#include "runtime/physics/shapes.h"
#include "tests/unit/physics-support.h"

static const KilnPoint still = {0, 0}, eastwards = {5, 0}, westwards = {-5, 0};

/* A figure at (10, 0, 32) on a level map 64 m across, with one mesh that is built in the map's axes. */
typedef struct {
  KilnTerrain *terrain;
  GArray *triangles, *solids;
  KilnShape *shape;
  KilnFigure figure;
  KilnStance stance;
  int rate; /* Ticks a second. */
} Course;

static void set_up_course(Course *course, gconstpointer rate)
{
  *course = (Course){
      .terrain = new_terrain(64),
      .triangles = g_array_new(FALSE, FALSE, sizeof(KilnTriangle)),
      .solids = g_array_new(FALSE, FALSE, sizeof(KilnSolid)),
      .figure = {.radius = 0.4, .height = 1.8, .step_height = 0.35, .max_slope = 1, .gravity = 20},
      .stance = {{10, 0, 32}, 0, TRUE},
      .rate = GPOINTER_TO_INT(rate),
  };
}

static void tear_down_course(Course *course, gconstpointer rate)
{
  kiln_terrain_free(course->terrain);
  kiln_shape_free(course->shape);
  g_array_unref(course->triangles);
  g_array_unref(course->solids);
}

/* A parallelogram, in `pieces` × `pieces` pairs of triangles. */
static void add_sheet(Course *course, KilnVector corner, KilnVector along, KilnVector across, int pieces)
{
  along = kiln_vector_scale(along, 1.0 / pieces);
  across = kiln_vector_scale(across, 1.0 / pieces);
  for (int row = 0; row < pieces; row++) {
    for (int column = 0; column < pieces; column++) {
      KilnVector near = kiln_vector_add(
          corner, kiln_vector_add(kiln_vector_scale(along, column), kiln_vector_scale(across, row)));
      KilnVector far = kiln_vector_add(near, kiln_vector_add(along, across));
      collect(&(KilnTriangle){{near, kiln_vector_add(near, along), far}}, course->triangles);
      collect(&(KilnTriangle){{near, kiln_vector_add(near, across), far}}, course->triangles);
    }
  }
}

/* From one place and height to another further east, and 20 m from south to north. */
static void add_span(Course *course, double from_x, double from_y, double to_x, double to_y)
{
  add_sheet(course, (KilnVector){from_x, from_y, 22}, (KilnVector){to_x - from_x, to_y - from_y, 0},
            (KilnVector){0, 0, 20}, 7);
}

static void add_wall(Course *course, KilnPoint from, KilnPoint to)
{
  add_sheet(course, (KilnVector){from.x, 0, from.z}, (KilnVector){to.x - from.x, 0, to.z - from.z},
            (KilnVector){0, 5, 0}, 20);
}

static void add_box(Course *course, KilnVector base, double half_side, double height)
{
  KilnSolid box = {KILN_SOLID_BOX, base, unturned, 0, half_side, half_side, height};
  g_array_append_val(course->solids, box);
}

/* Returns how far the feet moved. */
static KilnVector tick(Course *course, KilnPoint velocity)
{
  if (course->shape == NULL) {
    /* The mesh is turned, so that the figure meets the same rounding as in a game. */
    KilnSolid mesh = {KILN_SOLID_MESH, {30, 1, 30}, kiln_exact_turn(2)};
    g_autoptr(GArray) own = g_array_copy(course->triangles);
    KilnTriangle *triangles = (KilnTriangle *)own->data;
    for (guint i = 0; i < own->len * 3; i++)
      triangles[i / 3].corners[i % 3] = kiln_solid_to_local(&mesh, triangles[i / 3].corners[i % 3]);
    mesh.shape = course->shape = kiln_shape_new(triangles, own->len);
    g_array_append_val(course->solids, mesh);
  }
  KilnSurroundings surroundings = {course->terrain, (KilnSolid *)course->solids->data, course->solids->len};
  KilnVector before = course->stance.feet;
  kiln_figure_move(&course->figure, &surroundings, velocity, 1.0 / course->rate, &course->stance);
  return kiln_vector_sub(course->stance.feet, before);
}

/* Returns the greatest height of the feet. */
static double run(Course *course, KilnPoint velocity, double seconds)
{
  double highest = -INFINITY;
  for (int i = 0; i < seconds * course->rate; i++) {
    tick(course, velocity);
    highest = fmax(highest, course->stance.feet.y);
  }
  return highest;
}

static void assert_at_rest(Course *course, KilnPoint velocity)
{
  KilnStance before;
  memcpy(&before, &course->stance, sizeof before);
  for (int i = 0; i < 3; i++) {
    g_assert_cmpfloat(kiln_vector_length(tick(course, velocity)), ==, 0);
    g_assert_cmpmem(&course->stance, sizeof before, &before, sizeof before);
  }
  g_assert_true(course->stance.is_grounded);
}

/* At full speed, on the ground, only ever up (for a `sense` of 1) or down, and able to stop anywhere. */
static void assert_walks_smoothly(Course *course, KilnPoint velocity, double seconds, double sense)
{
  for (int i = 0; i < seconds * course->rate; i++) {
    KilnVector move = tick(course, velocity);
    assert_near(move.x * course->rate, velocity.x, 1e-6);
    assert_near(move.z * course->rate, velocity.z, 1e-6);
    g_assert_cmpfloat(move.y * sense, >=, -1e-9);
    assert_at_rest(course, still);
  }
}

static void test_stairs(Course *course, gconstpointer rate)
{
  static const KilnPoint steps[] = {{0.3, 0.18}, {0.2, 0.15}, {0.35, 0.35}, {0.6, 0.3}}; /* Tread and rise. */
  for (guint kind = 0; kind < G_N_ELEMENTS(steps); kind++) {
    tear_down_course(course, rate);
    set_up_course(course, rate);
    double tread = steps[kind].x, rise = steps[kind].z;
    for (int i = 0; i < 10; i++) {
      add_span(course, 12 + i * tread, i * rise, 12 + i * tread, (i + 1) * rise);
      add_span(course, 12 + i * tread, (i + 1) * rise, i < 9 ? 12 + (i + 1) * tread : 30, (i + 1) * rise);
    }
    assert_walks_smoothly(course, (KilnPoint){5, 1}, 2, 1);
    assert_near(course->stance.feet.y, 10 * rise, 1e-9);
    assert_walks_smoothly(course, (KilnPoint){-2, -1}, 5, -1);
    g_assert_cmpfloat(course->stance.feet.y, ==, 0);
  }
}

static void test_ramps(Course *course, gconstpointer rate)
{
  course->figure.step_height = 0.1;
  add_span(course, 12, 0, 16, 4);
  add_span(course, 16, 4, 30, 4);
  add_span(course, 16, 0, 16, 4);
  assert_walks_smoothly(course, (KilnPoint){4, 1}, 1, 1);
  assert_near(course->stance.feet.y, 2, 1e-9);
  assert_walks_smoothly(course, eastwards, 1, 1);
  assert_near(course->stance.feet.y, 4, 1e-9);
  assert_walks_smoothly(course, (KilnPoint){-9, 0}, 1, -1);
  g_assert_cmpfloat(course->stance.feet.y, ==, 0);
}

static void test_follows_terrain(Course *course, gconstpointer rate)
{
  guint64 random = 8;
  roughen(course->terrain, &random, 0.6);
  tick(course, still);
  for (int i = 0; i < 4 * course->rate; i++) {
    assert_near(tick(course, (KilnPoint){7, 3}).x * course->rate, 7, 1e-9);
    KilnVector feet = course->stance.feet;
    g_assert_cmpfloat(feet.y, ==, kiln_terrain_height_at(course->terrain, feet.x, feet.z));
    assert_at_rest(course, still);
  }
  run(course, (KilnPoint){50, -40}, 2);
  assert_near(course->stance.feet.x, 64, 1e-6);
  assert_near(course->stance.feet.z, 0, 1e-6);
  assert_at_rest(course, (KilnPoint){50, -40});
}

static void test_bridges(Course *course, gconstpointer rate)
{
  for (int plank = 0; plank < 30; plank++)
    add_span(course, 12 + plank * 0.4, 2, 12.35 + plank * 0.4, 2);
  g_assert_cmpfloat(run(course, eastwards, 4), ==, 0);
  assert_near(course->stance.feet.x, 30, 1e-9);

  course->stance.feet = (KilnVector){12.1, 2, 32};
  for (int i = 0; i < 2 * course->rate; i++) {
    assert_near(tick(course, eastwards).y, 0, 1e-9);
    g_assert_true(course->stance.is_grounded);
  }
  assert_near(course->stance.feet.x, 22.1, 1e-9);
}

static void test_slides_along_walls(Course *course, gconstpointer rate)
{
  KilnPoint along = {0.6, 0.8}, inwards = {0.8, -0.6};
  add_wall(course, (KilnPoint){5, 24}, (KilnPoint){29, 56});
  KilnPoint velocity = kiln_point_add(kiln_point_scale(along, 3), kiln_point_scale(inwards, 4));
  run(course, velocity, 0.5);
  for (int i = 0; i < 4 * course->rate; i++) {
    KilnPoint move = kiln_vector_flatten(tick(course, velocity));
    assert_near(kiln_point_dot(move, along) * course->rate, 3, 1e-4);
    assert_near(kiln_point_dot(move, inwards), 0, 1e-6);
  }
  KilnPoint offset = kiln_point_sub(kiln_vector_flatten(course->stance.feet), (KilnPoint){5, 24});
  assert_near(kiln_point_dot(offset, inwards), -0.4, 1e-6);
  assert_at_rest(course, still);
}

static void test_passes_posts_and_doors(Course *course, gconstpointer rate)
{
  KilnSolid post = {KILN_SOLID_CYLINDER, {13, 0, 31.8}, unturned, .radius = 0.5, .height = 3};
  g_array_append_val(course->solids, post);
  add_wall(course, (KilnPoint){18, 20}, (KilnPoint){18, 32.45});
  add_wall(course, (KilnPoint){18, 33.3}, (KilnPoint){18, 40});
  for (int i = 0; i < 3 * course->rate; i++) {
    g_assert_cmpfloat(tick(course, eastwards).x, >, 0);
    g_assert_cmpfloat(measure_solid(&post, course->stance.feet), >, 0.4 - 1e-6);
  }
  g_assert_cmpfloat(course->stance.feet.x, >, 22);
}

static void test_corners(Course *course, gconstpointer rate)
{
  static const double half_angles[] = {0.1, 0.4, G_PI / 4, 1.2};
  for (guint i = 0; i < G_N_ELEMENTS(half_angles); i++) {
    tear_down_course(course, rate);
    set_up_course(course, rate);
    KilnTurn half = kiln_exact_turn(half_angles[i]);
    add_wall(course, (KilnPoint){18, 32}, (KilnPoint){18 - 9 * half.cos, 32 + 9 * half.sin});
    add_wall(course, (KilnPoint){18, 32}, (KilnPoint){18 - 9 * half.cos, 32 - 9 * half.sin});
    run(course, (KilnPoint){5, 1}, 5);
    assert_near(course->stance.feet.x, 18 - 0.4 / half.sin, 1e-5);
    assert_at_rest(course, (KilnPoint){5, 1});
    assert_at_rest(course, still);
    assert_near(tick(course, westwards).x * course->rate, -5, 1e-9);
  }
}

static void assert_cannot_climb(Course *course)
{
  g_assert_cmpfloat(run(course, eastwards, 2), <=, course->figure.step_height);
  assert_at_rest(course, eastwards);
  for (int i = 0; i < course->rate; i++) {
    assert_near(tick(course, (KilnPoint){5, 2}).z * course->rate, 2, 1e-4);
    g_assert_true(course->stance.is_grounded);
  }

  /* A jump at 6 m/s is 0.9 m high. */
  for (int i = 0; i < 4 * course->rate; i++) {
    if (course->stance.is_grounded)
      course->stance.rise_speed = 6;
    tick(course, eastwards);
    g_assert_cmpfloat(course->stance.feet.y, <=, 0.9 + course->figure.step_height);
  }

  course->stance = (KilnStance){{15, 8, 32}};
  run(course, still, 3);
  g_assert_cmpfloat(course->stance.feet.y, <=, course->figure.step_height);
  assert_at_rest(course, still);
}

static void test_steep_mesh(Course *course, gconstpointer rate)
{
  add_span(course, 12, 0, 17, 5.5);
  assert_cannot_climb(course);
}

static void test_steep_terrain(Course *course, gconstpointer rate)
{
  static const double slopes[] = {0.375, 0.625, 1.125};
  for (guint i = 0; i < G_N_ELEMENTS(slopes); i++) {
    for (int z = 20; z <= 44; z++)
      for (int x = 12; x <= 24; x++)
        set_height(course->terrain, x, z, (x - 12) * slopes[i]);
    course->figure.max_slope = slopes[i] - 0.05;
    course->stance = (KilnStance){{10, 0, 32}, 0, TRUE};
    assert_cannot_climb(course);
  }
}

static void test_step_height(Course *course, gconstpointer rate)
{
  add_box(course, (KilnVector){14, 0, 32}, 2, 0.35);
  add_span(course, 15, 0, 15, 0.72);
  add_span(course, 15, 0.72, 20, 0.72);
  run(course, eastwards, 2);
  assert_near(course->stance.feet.x, 14.6, 1e-6);
  assert_near(course->stance.feet.y, 0.35, 1e-9);

  add_box(course, (KilnVector){6, 0, 32}, 2, 0.37);
  run(course, westwards, 2);
  assert_near(course->stance.feet.x, 8.4, 1e-6);
  g_assert_cmpfloat(course->stance.feet.y, ==, 0);
}

static void test_walks_over_stones(Course *course, gconstpointer rate)
{
  add_span(course, 12, 0, 12.1, 0.2);
  add_span(course, 12.1, 0.2, 12.2, 0);
  assert_walks_smoothly(course, (KilnPoint){1, 0}, 3, 0);
}

static void test_falls_off_ledges(Course *course, gconstpointer rate)
{
  add_box(course, (KilnVector){10, 0, 32}, 2, 5);
  course->stance.feet.y = 5;
  while (course->stance.is_grounded) {
    g_assert_cmpfloat(course->stance.feet.y, ==, 5);
    g_assert_cmpfloat(course->stance.feet.x, <, 12.4);
    tick(course, eastwards);
  }
  int n_ticks = 0;
  for (; !course->stance.is_grounded; n_ticks++)
    g_assert_cmpfloat(tick(course, still).y, <, 0);
  assert_near((double)n_ticks / course->rate, sqrt(0.5), 1.5 / course->rate);
  g_assert_cmpfloat(course->stance.feet.y, ==, 0);
  assert_at_rest(course, still);
}

static void test_jumps(Course *course, gconstpointer rate)
{
  course->stance.rise_speed = 6;
  assert_near(run(course, still, 1), 0.9, 1e-9);
  assert_at_rest(course, still);

  add_box(course, (KilnVector){14.4, 0, 32}, 4, 1);
  course->stance.rise_speed = 6;
  run(course, eastwards, 1);
  g_assert_cmpfloat(course->stance.feet.y, ==, 1);
  assert_at_rest(course, still);
}

static void test_stops_at_a_hole(Course *course, gconstpointer rate)
{
  guint8 holes[64];
  memset(holes, 255, sizeof holes);
  kiln_terrain_write(course->terrain, KILN_PLANE_HOLES, (KilnRect){14, 0, 1, 64}, holes);
  add_box(course, (KilnVector){14.5, 0, 50}, 2, 0.2);
  run(course, (KilnPoint){5, 1}, 2);
  g_assert_true(course->stance.feet.x > 13.5 && course->stance.feet.x < 14 && course->stance.feet.z > 33.9);

  /* The box is a bridge. */
  course->stance.feet = (KilnVector){10, 0, 50};
  run(course, eastwards, 2);
  g_assert_cmpfloat(course->stance.feet.x, >, 18);
}

static void test_bumps_its_head(Course *course, gconstpointer rate)
{
  add_span(course, 5, 2.3, 30, 2.3);
  add_span(course, 12, 0, 20, 2);
  course->stance.rise_speed = 6;
  double highest = run(course, still, 0.4);
  g_assert_true(highest > 0.4 && highest < 0.5 + 1e-9);
  g_assert_true(course->stance.is_grounded);

  /* Up the ramp until there is no headroom, and then along it. */
  g_assert_cmpfloat(run(course, eastwards, 2), <, 0.5 + 1e-9);
  g_assert_cmpfloat(course->stance.feet.y, >, 0.45);
  assert_near(tick(course, (KilnPoint){5, 2}).z * course->rate, 2, 1e-6);
}

static void assert_leaves_gently(Course *course, KilnVector start)
{
  course->stance = (KilnStance){start, 0, TRUE};
  for (int i = 0; i < 2 * course->rate; i++)
    g_assert_cmpfloat(kiln_vector_length(tick(course, still)) * course->rate, <, 3);
  assert_at_rest(course, still);
}

static void test_leaves_overlaps(Course *course, gconstpointer rate)
{
  add_box(course, (KilnVector){10, 0, 10}, 2, 3);
  KilnSolid post = {KILN_SOLID_CYLINDER, {20, 0, 10}, unturned, .radius = 1, .height = 3};
  g_array_append_val(course->solids, post);
  add_wall(course, (KilnPoint){30, 5}, (KilnPoint){30, 15});
  add_span(course, 40, 0.7, 50, 0.7);
  add_span(course, 10, 1.5, 20, 1.5);

  assert_leaves_gently(course, (KilnVector){10.5, 0, 10});
  assert_near(course->stance.feet.x, 12.4, 1e-6);
  assert_leaves_gently(course, post.base);
  assert_near(measure_solid(&post, course->stance.feet), 0.4, 1e-6);
  assert_leaves_gently(course, (KilnVector){29.9, 0, 10});
  assert_near(course->stance.feet.x, 29.6, 1e-6);
  assert_leaves_gently(course, (KilnVector){30, 0, 10});
  assert_near(fabs(course->stance.feet.x - 30), 0.4, 1e-6);
  assert_leaves_gently(course, (KilnVector){45, 0, 32});
  assert_near(course->stance.feet.y, 0.7, 1e-9);
  assert_leaves_gently(course, (KilnVector){15, 0, 32});
  run(course, eastwards, 2);
  g_assert_cmpfloat(course->stance.feet.x, >, 24);

  course->stance = (KilnStance){{5, -30, 5}, -10, FALSE};
  tick(course, still);
  g_assert_cmpfloat(course->stance.feet.y, ==, 0);
  assert_at_rest(course, still);
}

static void test_is_wedged_in_a_crease(Course *course, gconstpointer rate)
{
  add_span(course, 7, 9, 10, 3);
  add_span(course, 10, 3, 13, 9);
  course->stance = (KilnStance){{11, 10, 32}};
  run(course, still, 3);
  assert_near(course->stance.feet.x, 10, 0.1);
  g_assert_cmpfloat(course->stance.feet.y, >=, 3);
  assert_at_rest(course, still);
}

static void test_never_tunnels(Course *course, gconstpointer rate)
{
  add_wall(course, (KilnPoint){20, 0}, (KilnPoint){20, 64});
  add_span(course, 30, 10, 40, 10);
  static const double speeds[] = {50, 500, 1e12};
  for (guint i = 0; i < G_N_ELEMENTS(speeds); i++) {
    course->stance = (KilnStance){{10, 0, 32}, 0, TRUE};
    run(course, (KilnPoint){speeds[i], 1}, 0.3);
    assert_near(course->stance.feet.x, 19.6, 1e-6);

    course->stance = (KilnStance){{35, 20, 32}, -speeds[i]};
    run(course, still, 0.3);
    assert_near(course->stance.feet.y, 10, 1e-9);

    course->stance = (KilnStance){{35, 0, 32}, speeds[i]};
    g_assert_cmpfloat(run(course, still, 0.3), <, 8.2 + 1e-9);
  }
}

/* A closed room of clutter, on ground that is partly too steep. */
static void build_clutter(Course *course, guint64 *random)
{
  for (int z = 26; z <= 38; z++)
    for (int x = 4; x <= 16; x++)
      set_height(course->terrain, x, z, pick(random, 0, 1.2));
  static const KilnPoint corners[] = {{4, 26}, {16, 26}, {16, 38}, {4, 38}, {4, 26}};
  for (int i = 0; i < 4; i++)
    add_wall(course, corners[i], corners[i + 1]);
  add_span(course, 3, 5, 17, 5);
  for (int i = 0; i < 25; i++) {
    KilnVector corner = pick_near(random, (KilnVector){10, 0, 32}, 6);
    corner.y = pick(random, 0, 2);
    KilnVector along = pick_near(random, (KilnVector){0}, 2), across = pick_near(random, (KilnVector){0}, 2);
    along.y /= 3;
    if (i % 5 == 0)
      add_box(course, corner, fabs(along.x) / 2, fabs(across.y));
    else
      add_sheet(course, corner, along, across, 2);
  }
}

static void test_wanders_through_clutter(Course *course, gconstpointer rate)
{
  for (guint64 seed = 0; seed < (g_test_thorough() ? 60 : 6); seed++) {
    guint64 random = seed * 100 + course->rate;
    tear_down_course(course, rate);
    set_up_course(course, rate);
    build_clutter(course, &random);
    course->stance = (KilnStance){{10, 3.1, 32}};
    for (int leg = 0; leg < 20; leg++) {
      KilnPoint velocity = kiln_vector_flatten(pick_near(&random, (KilnVector){0}, leg % 4 == 0 ? 50 : 5));
      if (leg % 3 == 0 && course->stance.is_grounded)
        course->stance.rise_speed = 8;
      run(course, velocity, 0.7);
      KilnVector feet = course->stance.feet;
      g_assert_true(feet.x > 4 && feet.x < 16 && feet.z > 26 && feet.z < 38 && feet.y < 3.2 + 1e-6);
      g_assert_cmpfloat(feet.y, >=, kiln_terrain_height_at(course->terrain, feet.x, feet.z));
      if (leg % 2 == 0) {
        run(course, still, 3);
        assert_at_rest(course, still);
      }
    }
  }
}

/* However it is obstructed, a figure on the ground never goes against its will. */
static void test_does_not_shake_in_clutter(Course *course, gconstpointer rate)
{
  for (guint64 seed = 0; seed < (g_test_thorough() ? 30 : 6); seed++) {
    guint64 random = seed * 100 + course->rate;
    tear_down_course(course, rate);
    set_up_course(course, rate);
    build_clutter(course, &random);
    course->figure.step_height = pick(&random, 0.05, 0.5);
    course->figure.max_slope = 2;
    course->stance = (KilnStance){{10, 3.1, 32}};
    run(course, still, 3);
    for (int leg = 0; leg < 20; leg++) {
      KilnPoint velocity = kiln_vector_flatten(pick_near(&random, (KilnVector){0}, 5));
      int n_setbacks = 0;
      for (int i = 0; i < 2 * course->rate; i++) {
        gboolean was_grounded = course->stance.is_grounded;
        double gain = kiln_point_dot(kiln_vector_flatten(tick(course, velocity)), velocity);
        n_setbacks += was_grounded && course->stance.is_grounded && gain < -1e-6;
      }
      g_assert_cmpint(n_setbacks, ==, 0);
    }
  }
}

static void add_at_each_rate(const char *name, void (*test)(Course *, gconstpointer))
{
  static const int rates[] = {10, 20, 60};
  for (guint i = 0; i < G_N_ELEMENTS(rates); i++) {
    g_autofree char *path = g_strdup_printf("/physics/figure/%s/%d", name, rates[i]);
    g_test_add(path, Course, GINT_TO_POINTER(rates[i]), set_up_course, test, tear_down_course);
  }
}

void add_controller_tests(void)
{
  add_at_each_rate("stairs", test_stairs);
  add_at_each_rate("ramps", test_ramps);
  add_at_each_rate("terrain", test_follows_terrain);
  add_at_each_rate("bridges", test_bridges);
  add_at_each_rate("walls", test_slides_along_walls);
  add_at_each_rate("posts-and-doors", test_passes_posts_and_doors);
  add_at_each_rate("corners", test_corners);
  add_at_each_rate("steep-mesh", test_steep_mesh);
  add_at_each_rate("steep-terrain", test_steep_terrain);
  add_at_each_rate("step-height", test_step_height);
  add_at_each_rate("stones", test_walks_over_stones);
  add_at_each_rate("ledges", test_falls_off_ledges);
  add_at_each_rate("jumps", test_jumps);
  add_at_each_rate("hole", test_stops_at_a_hole);
  add_at_each_rate("head", test_bumps_its_head);
  add_at_each_rate("overlaps", test_leaves_overlaps);
  add_at_each_rate("crease", test_is_wedged_in_a_crease);
  add_at_each_rate("speed", test_never_tunnels);
  add_at_each_rate("shaking", test_does_not_shake_in_clutter);
  add_at_each_rate("clutter", test_wanders_through_clutter);
}
