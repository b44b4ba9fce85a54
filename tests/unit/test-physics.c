#include "editor/project/installation.h"
#include "runtime/base/exact.h"
#include "runtime/physics/controller.h"
#include "runtime/physics/ground.h"
#include "runtime/physics/shapes.h"
#include "runtime/render/scene-private.h"
#include "shared/terrain/surface.h"
#include "tests/unit/tests.h"

#define assert_near(actual, expected, tolerance) g_assert_cmpfloat_with_epsilon(actual, expected, tolerance)

static const KilnTurn unturned = {0, 1};
static const KilnPoint still = {0, 0}, eastwards = {5, 0}, westwards = {-5, 0};

static double pick(guint64 *random, double low, double high)
{
  return low + (high - low) * kiln_exact_random(random);
}

static KilnVector pick_near(guint64 *random, KilnVector centre, double reach)
{
  centre.x += pick(random, -reach, reach);
  centre.y += pick(random, -reach, reach);
  centre.z += pick(random, -reach, reach);
  return centre;
}

static double get_distance(KilnVector a, KilnVector b)
{
  return kiln_vector_length(kiln_vector_sub(a, b));
}

static KilnVector get_centre(const KilnSweep *sweep, double share)
{
  return kiln_vector_add(sweep->from, kiln_vector_scale(kiln_vector_sub(sweep->to, sweep->from), share));
}

/* Level at height 0, with tiles of a metre and heights in 1,024ths of one. */
static KilnTerrain *new_terrain(int tiles)
{
  return kiln_terrain_new((KilnTerrainShape){tiles, tiles, 1, 0, 1.0 / 1024, 1});
}

static void set_height(KilnTerrain *terrain, int x, int z, double metres)
{
  guint16 sample = (guint16)(metres * 1024);
  kiln_terrain_write(terrain, KILN_PLANE_HEIGHTS, (KilnRect){x, z, 1, 1}, &sample);
}

static void roughen(KilnTerrain *terrain, guint64 *random, double height)
{
  for (int z = 0; z <= terrain->shape.tiles_z; z++)
    for (int x = 0; x <= terrain->shape.tiles_x; x++)
      set_height(terrain, x, z, pick(random, 0, height) + x * height / 20);
}

static void collect(const KilnTriangle *triangle, gpointer triangles)
{
  g_array_append_vals(triangles, triangle, 1);
}

/* ---- Sweeps ---- */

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

static double measure_solid(gconstpointer data, KilnVector point)
{
  const KilnSolid *solid = data;
  KilnVector offset = kiln_vector_sub(point, solid->base);
  KilnPoint own = kiln_point_unturn(kiln_vector_flatten(offset), solid->turn);
  double beside = solid->kind == KILN_SOLID_CYLINDER ? fmax(kiln_point_length(own) - solid->radius, 0)
                                                     : hypot(fmax(fabs(own.x) - solid->half_width, 0),
                                                             fmax(fabs(own.z) - solid->half_depth, 0));
  return hypot(beside, fmax(fmax(-offset.y, offset.y - solid->height), 0));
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

/* ---- Shapes from files ---- */

static KilnReference refer_to(const char *path)
{
  return (KilnReference){g_intern_string(path), {g_intern_string("asker.xml"), 7}};
}

static void draft_actor(KilnVfs *vfs, const char *path, const char *variants)
{
  char *text = g_strdup_printf("<actor version=\"1\"><group>%s</group></actor>", variants);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  kiln_vfs_set_draft(vfs, path, bytes);
}

/* The blank template, with a lopsided mesh that bears copies of itself on a bone and on a plain point. */
static KilnVfs *open_with_lopsided_actor(void)
{
  g_autofree char *folder = kiln_installation_dup_template("blank");
  KilnVfs *vfs = kiln_vfs_open(folder, NULL, NULL);
  g_autoptr(KilnMesh) mesh = kiln_mesh_new(30, 30, 1, 2);
  guint64 random = 6;
  for (guint i = 0; i < mesh->n_vertices; i++) {
    KilnVector corner = pick_near(&random, (KilnVector){1, 2, -0.5}, 2);
    mesh->vertices[i].position = kiln_vec3((float)corner.x, (float)corner.y, (float)corner.z);
    mesh->indices[i] = i;
  }
  mat4s tilted = glms_rotate(glms_translate_make(kiln_vec3(2, 1, 0)), 1, kiln_vec3(1, 2, 3));
  mat4s stretched = glms_scale(glms_translate_make(kiln_vec3(0, -1, 2)), kiln_vec3(1, 0.5f, 1.5f));
  mesh->bones[0] = (KilnBone){.name = "arm", .rest = tilted};
  mesh->points[0] = (KilnPropPoint){"hand", stretched, 0};
  mesh->points[1] = (KilnPropPoint){"top", tilted, KILN_NO_BONE};
  g_autoptr(GBytes) bytes = kiln_mesh_encode(mesh);
  kiln_vfs_set_draft(vfs, "art/meshes/odd.kmesh", bytes);

  draft_actor(vfs, "art/actors/leaf.xml", "<variant><mesh>odd.kmesh</mesh></variant>");
  draft_actor(vfs, "art/actors/branch.xml",
              "<variant><mesh>odd.kmesh</mesh><props><prop actor='leaf.xml' attachpoint='top'/>"
              "<prop actor='leaf.xml' attachpoint='absent'/></props></variant>");
  draft_actor(vfs, "art/actors/odd.xml",
              "<variant><mesh>odd.kmesh</mesh><props><prop actor='branch.xml' "
              "attachpoint='hand'/></props></variant>");
  return vfs;
}

static void assert_lies_as_drawn(KilnVfs *vfs, const char *actor, const KilnShape *shape)
{
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnAssets) assets = kiln_assets_new(vfs, problems);
  KilnModels *models = kiln_models_new(vfs, assets, problems);
  KilnModel *model =
      kiln_models_get(models, &(KilnVisual){.actor = refer_to(actor), .animation = g_intern_string("idle")});
  while (!kiln_models_prepare(models, model))
    kiln_assets_wait(assets, G_USEC_PER_SEC);
  g_assert_cmpuint(kiln_shape_count_triangles(shape), ==, model->n_triangles);

  KilnWhereabouts whereabouts = {kiln_vec3(10, 2, 20), 0.875f};
  KilnPosedModel posed = kiln_posed_model_init();
  kiln_model_pose(model, kiln_instance_get_transform(&(KilnScene){0}, &(KilnInstance){0}, &whereabouts), 0,
                  NULL, &posed);
  KilnSolid solid = {KILN_SOLID_MESH, {10, 2, 20}, kiln_exact_turn(0.875), .shape = shape};

  guint64 random = 7;
  int n_hits = 0;
  for (int i = 0; i < 1000; i++) {
    KilnVector from = pick_near(&random, solid.base, 10);
    KilnVector way = kiln_vector_normalize_or(kiln_vector_sub(pick_near(&random, solid.base, 4), from), from);
    KilnRay ray = {kiln_vec3(from.x, from.y, from.z), kiln_vec3(way.x, way.y, way.z)};
    float drawn = kiln_model_cast_ray(model, &posed, ray);
    KilnSweep sweep = {from, kiln_vector_add(from, kiln_vector_scale(way, 100))};
    KilnContact contact;
    g_assert_cmpint(kiln_sweep_solid(&sweep, &solid, &contact), ==, isfinite(drawn) != 0);
    if (isfinite(drawn)) {
      assert_near(contact.share * 100, drawn, 1e-3);
      n_hits++;
    }
  }
  g_assert_cmpint(n_hits, >, 50);
  kiln_posed_model_clear(&posed);
  kiln_models_free(models);
}

static void test_shapes_lie_where_they_are_drawn(void)
{
  g_autoptr(KilnVfs) vfs = open_with_lopsided_actor();
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnShapes) shapes = kiln_shapes_new(vfs, problems);
  const KilnShape *actor = kiln_shapes_get_actor(shapes, refer_to("art/actors/odd.xml"), 0);
  g_assert_cmpuint(kiln_shape_count_triangles(actor), ==, 30);
  assert_lies_as_drawn(vfs, "art/actors/odd.xml", actor);
  assert_lies_as_drawn(vfs, "art/actors/leaf.xml",
                       kiln_shapes_get_mesh(shapes, refer_to("art/meshes/odd.kmesh")));
  g_assert_cmpuint(kiln_problems_count_all(problems), ==, 0);
}

static void test_shapes_are_shared_and_failures_reported(void)
{
  g_autoptr(KilnVfs) vfs = open_with_lopsided_actor();
  draft_actor(
      vfs, "art/actors/either.xml",
      "<variant name='a' frequency='1'><mesh>odd.kmesh</mesh></variant><variant name='b' frequency='1'/>");
  draft_actor(vfs, "art/actors/broken.xml", "<variant><mesh>lost.kmesh</mesh></variant>");
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnShapes) shapes = kiln_shapes_new(vfs, problems);

  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  for (guint32 seed = 0; seed < 40; seed++)
    g_hash_table_add(seen, (gpointer)kiln_shapes_get_actor(shapes, refer_to("art/actors/either.xml"), seed));
  g_assert_cmpuint(g_hash_table_size(seen), ==, 2);
  g_assert_false(g_hash_table_contains(seen, NULL));

  g_assert_null(kiln_shapes_get_mesh(shapes, refer_to("art/meshes/absent.kmesh")));
  g_assert_null(kiln_shapes_get_actor(shapes, refer_to("art/actors/absent.xml"), 0));
  g_assert_null(kiln_shapes_get_actor(shapes, refer_to("art/actors/broken.xml"), 0));
  g_assert_cmpuint(kiln_problems_count_all(problems), ==, 3);
}

/* ---- The controller ---- */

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

void add_physics_tests(void)
{
  g_test_add_func("/physics/sweep/cylinders-and-boxes", test_cylinders_and_boxes_match_brute_force);
  g_test_add_func("/physics/sweep/meshes", test_meshes_match_brute_force);
  g_test_add_func("/physics/sweep/terrain", test_terrain_matches_brute_force);
  g_test_add_func("/physics/sweep/cracks-and-edges", test_terrain_has_no_cracks_and_ends_at_its_edge);
  g_test_add_func("/physics/sweep/far-away", test_sweeps_from_far_away_are_safe);
  g_test_add_func("/physics/shapes/degenerate", test_degenerate_triangles_are_dropped);
  g_test_add_func("/physics/shapes/as-drawn", test_shapes_lie_where_they_are_drawn);
  g_test_add_func("/physics/shapes/shared", test_shapes_are_shared_and_failures_reported);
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
  add_at_each_rate("head", test_bumps_its_head);
  add_at_each_rate("overlaps", test_leaves_overlaps);
  add_at_each_rate("crease", test_is_wedged_in_a_crease);
  add_at_each_rate("speed", test_never_tunnels);
  add_at_each_rate("shaking", test_does_not_shake_in_clutter);
  add_at_each_rate("clutter", test_wanders_through_clutter);
}
