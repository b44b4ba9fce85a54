/* Shapes that are made from meshes and actors. */
#include "editor/project/installation.h"
#include "runtime/physics/shapes.h"
#include "runtime/render/scene-private.h"
#include "tests/unit/physics-support.h"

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

/* Of `visual`, only the pitch, the roll and the scale count. */
static void assert_lies_as_drawn(KilnVfs *vfs, const char *actor, const KilnShape *shape, KilnVisual visual)
{
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnAssets) assets = kiln_assets_new(vfs, problems);
  KilnModels *models = kiln_models_new(vfs, assets, problems);
  KilnModel *model = kiln_models_get(
      models, &(KilnVisual){.actor = refer_to(actor), .animation = g_intern_string("idle")}, TRUE);
  while (!kiln_models_prepare(models, model))
    kiln_assets_wait(assets, G_USEC_PER_SEC);
  g_assert_cmpuint(kiln_shape_count_triangles(shape), ==, model->n_triangles);

  KilnWhereabouts whereabouts = {kiln_vec3(10, 2, 20), 0.875f, visual.pitch};
  KilnPosedModel posed = kiln_posed_model_init();
  kiln_model_pose(
      model, kiln_instance_get_transform(&(KilnScene){0}, &(KilnInstance){.visual = visual}, &whereabouts), 0,
      NULL, &posed);
  KilnSolid solid = {KILN_SOLID_MESH,
                     {10, 2, 20},
                     kiln_exact_turn(0.875),
                     .shape = shape,
                     .scale = visual.scale,
                     .pitch = kiln_exact_turn(visual.pitch),
                     .roll = kiln_exact_turn(visual.roll)};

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
  assert_lies_as_drawn(vfs, "art/actors/odd.xml", actor, (KilnVisual){.scale = 1});
  assert_lies_as_drawn(vfs, "art/actors/odd.xml", actor,
                       (KilnVisual){.pitch = 0.5f, .roll = -1.25f, .scale = 1.5f});
  assert_lies_as_drawn(vfs, "art/actors/leaf.xml",
                       kiln_shapes_get_mesh(shapes, refer_to("art/meshes/odd.kmesh")),
                       (KilnVisual){.scale = 1});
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

void add_shape_tests(void)
{
  g_test_add_func("/physics/shapes/as-drawn", test_shapes_lie_where_they_are_drawn);
  g_test_add_func("/physics/shapes/shared", test_shapes_are_shared_and_failures_reported);
}
