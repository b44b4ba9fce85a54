/* Debian's 0ad-data 0.0.26, against known values. Without -m thorough, the long lists are sampled. */
#include "editor/document/document.h"
#include "shared/formats/clip.h"
#include "shared/formats/image.h"
#include "shared/formats/pmp.h"
#include "shared/formats/variation.h"
#include "shared/schema/templates.h"
#include "tests/unit/tests.h"

#define GAME "/usr/share/games/0ad/mods/public"

static void with_game(gconstpointer test)
{
  g_autoptr(KilnVfs) vfs = g_file_test(GAME, G_FILE_TEST_EXISTS) ? kiln_vfs_open(GAME, NULL, NULL) : NULL;
  if (g_file_test(GAME, G_FILE_TEST_EXISTS))
    ((void (*)(KilnVfs *))test)(vfs);
  else
    g_test_skip("0ad-data is not installed");
}

static void assert_near(vec3s actual, float x, float y, float z, float tolerance)
{
  g_assert_cmpfloat(glms_vec3_distance(actual, kiln_vec3(x, y, z)), <, tolerance);
}

static void test_meshes(KilnVfs *vfs)
{
  const struct {
    const char *path;
    guint vertices, triangles, bones, points;
    KilnBox bounds;
  } known[] = {
      {"art/meshes/props/wrld_barrel_a.dae",
       90,
       82,
       0,
       1,
       {{{-0.854f, -0.032f, -0.854f}}, {{0.854f, 2.182f, 0.854f}}}},
      {"art/meshes/skeletal/new/m_tunic_short.dae",
       668,
       932,
       46,
       53,
       {{{-0.964f, 0.001f, -0.409f}}, {{0.964f, 3.851f, 0.415f}}}},
      {"art/meshes/structural/han_wonder.dae",
       43252,
       21638,
       0,
       2,
       {{{-22.761f, -5.603f, -20.825f}}, {{22.761f, 25.043f, 20.825f}}}},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(known); i++) {
    g_autoptr(KilnMesh) mesh = kiln_mesh_load(vfs, known[i].path, NULL);
    g_assert_cmpuint(mesh->n_vertices, ==, known[i].vertices);
    g_assert_cmpuint(mesh->n_indices / 3, ==, known[i].triangles);
    g_assert_cmpuint(mesh->n_bones, ==, known[i].bones);
    g_assert_cmpuint(mesh->n_points, ==, known[i].points);
    g_assert_cmpfloat(glms_vec3_distance(mesh->bounds.min, known[i].bounds.min), <, 0.001);
    g_assert_cmpfloat(glms_vec3_distance(mesh->bounds.max, known[i].bounds.max), <, 0.001);
  }
}

static void test_animations_and_skinning(KilnVfs *vfs)
{
  g_autoptr(KilnClip) wolf = kiln_clip_load(vfs, "art/animation/quadraped/wolfhound_idle_long.dae", NULL);
  g_assert_true(wolf->n_bones == 40 && wolf->n_frames == 599);
  assert_near(wolf->keys[0].translation, 0, 1.7786f, 0.9658f, 1e-4f);
  g_assert_cmpfloat(glms_quat_dot(wolf->keys[0].rotation, glms_quat_init(0, 0.9991f, 0.0428f, 0)), >, 0.9999);

  g_autoptr(KilnClip) walk =
      kiln_clip_load(vfs, "art/animation/biped/infantry/spearman/walk_ready.dae", NULL);
  g_assert_true(walk->n_bones == 46 && walk->n_frames == 49);
  assert_near(walk->keys[0].translation, 0.0544f, 1.9156f, 0.2393f, 1e-4f);
  g_assert_cmpfloat(
      glms_quat_dot(walk->keys[0].rotation, glms_quat_init(0.6343f, -0.2675f, -0.1862f, -0.7010f)), >,
      0.9999);

  g_autoptr(KilnMesh) body = kiln_mesh_load(vfs, "art/meshes/skeletal/new/m_tunic_short.dae", NULL);
  vec3s skinned = {0};
  for (int slot = 0; slot < KILN_BONES_PER_VERTEX && body->influences[0].weights[slot] > 0; slot++) {
    int bone = body->influences[0].bones[slot];
    mat4s posed = kiln_clip_sample_bone(walk, 5 * walk->frame_seconds, FALSE, (guint)bone);
    vec3s moved = kiln_transform_point(glms_mat4_mul(posed, body->bones[bone].inverse_rest),
                                       body->vertices[0].position);
    skinned = glms_vec3_muladds(moved, body->influences[0].weights[slot], skinned);
  }
  assert_near(body->vertices[0].position, 0, 2.5756f, 0.1654f, 1e-4f);
  assert_near(skinned, 0.1672f, 2.4179f, 0.3559f, 2e-4f);
}

static void test_tiles(KilnVfs *vfs)
{
  const struct {
    const char *path, *texture;
    int x, z, priority;
  } known[] = {
      {"maps/skirmishes/acropolis_bay_2p.xml", "aegean_grass_01", 192, 233, 19},
      {"maps/scenarios/arcadia.xml", "medit_rocks_grass_shrubs", 53, 111, 10963},
      {"maps/tutorials/introductory_tutorial.xml", "grass1_spring", 187, 175, 0},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(known); i++) {
    g_autoptr(KilnDocument) map = kiln_document_load_map(vfs, known[i].path, NULL);
    KilnTile tile = map->terrain->tiles[known[i].z * map->terrain->shape.tiles_x + known[i].x];
    g_assert_cmpstr(g_array_index(map->terrain->layers, KilnLayer, tile.layer).type, ==, known[i].texture);
    g_assert_cmpint(tile.priority, ==, known[i].priority);
  }
}

static void test_every_map_saves_unchanged(KilnVfs *vfs)
{
  g_autoptr(GPtrArray) paths = kiln_map_list(vfs);
  guint n_entities = 0, n_terrain_files = 0;
  g_assert_cmpuint(paths->len, ==, 150);
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(KilnDocument) map = kiln_document_load_map(vfs, paths->pdata[i], &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) original = kiln_vfs_read(vfs, map->path, NULL), saved = kiln_document_dup_bytes(map);
    g_assert_true(g_bytes_equal(original, saved));
    KILN_XML_FOREACH (node, map->xml, kiln_map_get_entities(map->xml))
      n_entities += kiln_map_read_id(map->xml, node) != 0;

    g_autofree char *stem = kiln_path_dup_without_extension(map->path),
                    *pmp_path = g_strconcat(stem, ".pmp", NULL);
    g_autoptr(GBytes) pmp = kiln_vfs_read(vfs, pmp_path, NULL), saved_pmp = kiln_pmp_encode(map->terrain);
    g_assert_true(pmp == NULL || g_bytes_equal(pmp, saved_pmp));
    n_terrain_files += pmp != NULL;
  }
  g_assert_cmpuint(n_entities, ==, 478151);
  g_assert_cmpuint(n_terrain_files, ==, 144);
}

static void test_every_template_resolves(KilnVfs *vfs)
{
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnTemplates) templates = kiln_templates_new(vfs, problems);
  g_autoptr(GPtrArray) all = kiln_templates_list(vfs, TRUE), placeable = kiln_templates_list(vfs, FALSE);
  g_assert_cmpuint(all->len, ==, 1718);
  g_assert_cmpuint(placeable->len, ==, 1489);
  for (guint i = 0; i < all->len; i++)
    g_assert_nonnull(kiln_templates_get(templates, all->pdata[i], (KilnOrigin){0}));

  const KilnParam *foundation =
      kiln_templates_get(templates, "foundation|structures/athen/house", (KilnOrigin){0});
  g_assert_nonnull(kiln_param_find(foundation, "Foundation"));
  g_assert_null(kiln_param_find(foundation, "GarrisonHolder"));
  g_assert_cmpuint(kiln_problems_count(problems, KILN_SEVERITY_ERROR), ==, 0);
}

static void test_binary_files_load(KilnVfs *vfs)
{
  const char *extensions[] = {".pmd", ".psa", ".dds"};
  const guint counts[] = {4010, 1195, 8130};
  for (gsize kind = 0; kind < G_N_ELEMENTS(extensions); kind++) {
    g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, "", extensions[kind]);
    g_assert_cmpuint(paths->len, ==, counts[kind]);
    for (guint i = 0; i < paths->len; i += g_test_thorough() ? 1 : 10) {
      g_autoptr(GError) error = NULL;
      g_autoptr(KilnMesh) mesh = kind == 0 ? kiln_mesh_load(vfs, paths->pdata[i], &error) : NULL;
      g_autoptr(KilnClip) clip = kind == 1 ? kiln_clip_load(vfs, paths->pdata[i], &error) : NULL;
      g_autoptr(KilnImage) image = kind == 2 ? kiln_image_load(vfs, paths->pdata[i], &error) : NULL;
      g_assert_no_error(error);
    }
  }
}

static void test_seeds_pick_variants(KilnVfs *vfs)
{
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnActors) actors = kiln_actors_new(vfs, problems);
  g_autoptr(GHashTable) looks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  KilnReference spearman = {g_intern_string("art/actors/units/athenians/infantry_spearman_b.xml"), {0}};
  for (guint32 seed = 0; seed < 20; seed++) {
    g_autoptr(KilnVariation) first =
        kiln_variation_new(actors, spearman, seed, g_intern_string("idle"), problems);
    g_autoptr(KilnVariation) again =
        kiln_variation_new(actors, spearman, seed, g_intern_string("idle"), problems);
    g_assert_cmpstr(first->key->str, ==, again->key->str);
    g_assert_cmpuint(first->parts->len, >=, 4);
    g_assert_nonnull(strstr(g_array_index(first->parts, KilnPart, 0).animation.file.path, "idle"));
    g_hash_table_add(looks, g_strdup(first->key->str));
  }
  g_assert_cmpuint(g_hash_table_size(looks), >, 10);
}

void add_corpus_tests(void)
{
  g_test_add_data_func("/0ad/meshes", test_meshes, with_game);
  g_test_add_data_func("/0ad/animations-and-skinning", test_animations_and_skinning, with_game);
  g_test_add_data_func("/0ad/tiles", test_tiles, with_game);
  g_test_add_data_func("/0ad/every-map-saves-unchanged", test_every_map_saves_unchanged, with_game);
  g_test_add_data_func("/0ad/every-template-resolves", test_every_template_resolves, with_game);
  g_test_add_data_func("/0ad/binary-files-load", test_binary_files_load, with_game);
  g_test_add_data_func("/0ad/seeds-pick-variants", test_seeds_pick_variants, with_game);
}
