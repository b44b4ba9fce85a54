#include "editor/project/installation.h"
#include "shared/formats/clip.h"
#include "shared/formats/dds.h"
#include "shared/formats/map-terrain.h"
#include "shared/formats/pmp.h"
#include "shared/formats/terrain-type.h"
#include "shared/terrain/blend.h"
#include "shared/terrain/surface.h"
#include "tests/unit/tests.h"

static GBytes *read_from_blank(const char *path)
{
  g_autofree char *folder = kiln_installation_dup_template("blank");
  g_autoptr(KilnVfs) vfs = kiln_vfs_open(folder, NULL, NULL);
  return kiln_vfs_read(vfs, path, NULL);
}

static void test_meshes_and_clips_round_trip(void)
{
  g_autoptr(GBytes) mesh_file = read_from_blank("art/meshes/hero.kmesh");
  g_autoptr(KilnMesh) mesh = kiln_mesh_decode("hero", mesh_file, NULL);
  g_autoptr(GBytes) mesh_again = kiln_mesh_encode(mesh);
  g_assert_true(g_bytes_equal(mesh_file, mesh_again));

  g_autoptr(GBytes) clip_file = read_from_blank("art/animation/hero/walk.kanim");
  g_autoptr(KilnClip) clip = kiln_clip_decode("walk", clip_file, NULL);
  g_autoptr(GBytes) clip_again = kiln_clip_encode(clip);
  g_assert_true(g_bytes_equal(clip_file, clip_again));
  g_assert_cmpuint(clip->n_bones, ==, mesh->n_bones);
}

static gboolean decodes(guint kind, GBytes *bytes, GError **error)
{
  g_autoptr(KilnMesh) mesh = kind == 0 ? kiln_mesh_decode("file", bytes, error) : NULL;
  g_autoptr(KilnClip) clip = kind == 1 ? kiln_clip_decode("file", bytes, error) : NULL;
  g_autoptr(KilnTerrain) terrain = kind == 2 ? kiln_pmp_decode("file", bytes, error) : NULL;
  return mesh != NULL || clip != NULL || terrain != NULL;
}

static void test_damaged_files_are_refused(void)
{
  g_autoptr(KilnTerrain) flat = kiln_pmp_new_flat(1, (KilnLayer){.type = "grass"}, 0, 100);
  GBytes *files[] = {read_from_blank("art/meshes/hero.kmesh"),
                     read_from_blank("art/animation/hero/walk.kanim"), kiln_pmp_encode(flat)};
  for (guint kind = 0; kind < G_N_ELEMENTS(files); kind++) {
    gsize size = g_bytes_get_size(files[kind]);
    g_assert_true(decodes(kind, files[kind], NULL));
    for (gsize length = 0; length < size; length += 1 + length / 8) {
      g_autoptr(GBytes) cut = g_bytes_new(g_bytes_get_data(files[kind], NULL), length);
      g_autoptr(GError) error = NULL;
      g_assert_false(decodes(kind, cut, &error));
      g_assert_true(g_str_has_prefix(error->message, "file: "));
    }
    for (gsize place = 0; place < 64; place++) {
      guint8 *data = g_memdup2(g_bytes_get_data(files[kind], NULL), size);
      data[place] ^= 0xFF;
      g_autoptr(GBytes) flipped = g_bytes_new_take(data, size);
      g_autoptr(GError) error = NULL;
      g_assert_true(decodes(kind, flipped, &error) == (error == NULL));
    }
    g_bytes_unref(files[kind]);
  }
}

static void test_block_decompression(void)
{
  /* Alpha runs from 255 to 0 and colour from red to blue; the first two pixels take the two ends. */
  const guint8 block[] = {255, 0, 0x08, 0, 0, 0, 0, 0, 0x00, 0xF8, 0x1F, 0x00, 0x04, 0, 0, 0};
  const guint8 expected[] = {255, 0, 0, 255, 0, 0, 255, 0};
  g_autoptr(GBytes) pixels =
      kiln_dds_decompress(KILN_PIXELS_DXT5, &(KilnImageLevel){2, 1, block, sizeof block});
  g_assert_cmpmem(g_bytes_get_data(pixels, NULL), g_bytes_get_size(pixels), expected, sizeof expected);
}

static void test_surface(void)
{
  g_autoptr(KilnTerrain) terrain = kiln_pmp_new_flat(1, (KilnLayer){.type = "grass"}, 0, 0);
  kiln_terrain_write(terrain, KILN_PLANE_HEIGHTS, (KilnRect){2, 2, 1, 1}, (guint16[]){920});
  g_assert_cmpfloat_with_epsilon(kiln_terrain_height_at(terrain, 8, 8), 10, 1e-9);

  /* Each of the four tiles folds through the peak, so their middles lie half way up. */
  for (int corner = 0; corner < 4; corner++)
    g_assert_cmpfloat_with_epsilon(
        kiln_terrain_height_at(terrain, (corner & 1) ? 10 : 6, (corner & 2) ? 10 : 6), 5, 1e-9);

  vec3s hit;
  g_assert_true(kiln_terrain_cast_ray(terrain, (KilnRay){{{-20, 5, 8}}, {{1, 0, 0}}}, &hit));
  g_assert_cmpfloat_with_epsilon(hit.x, 6, 1e-3);
  g_assert_false(kiln_terrain_cast_ray(terrain, (KilnRay){{{-20, 11, 8}}, {{1, 0, 0}}}, &hit));
}

static void test_higher_tiles_spread(void)
{
  for (int priority = -1; priority <= 1; priority += 2) {
    g_autoptr(KilnTerrain) terrain = kiln_pmp_new_flat(1, (KilnLayer){.type = "grass"}, 0, 0);
    kiln_terrain_add_layer(terrain, (KilnLayer){.type = "sand"});
    kiln_terrain_write(terrain, KILN_PLANE_TILES, (KilnRect){4, 4, 1, 1}, &(KilnTile){1, 0, priority});

    /* A row through the sand tile, which with the border starts at texel 20. */
    g_autoptr(GArray) layers = kiln_terrain_blend_chunk(terrain, 0, 0);
    const guint8 *sand =
        g_array_index(layers, KilnChunkLayer, 1).alpha + 21 * kiln_terrain_blend_side(terrain);
    g_assert_cmpint(sand[15], ==, 0);
    if (priority > 0)
      g_assert_true(sand[20] == 255 && sand[19] > 128 && sand[17] < 128 && sand[16] == 0);
    else
      g_assert_true(sand[19] == 0 && sand[20] == 0 && sand[22] < 255 && sand[24] == 0);
  }
}

static void test_a_ground_type_outlives_bad_values(void)
{
  const char text[] =
      "<terrain><textures><texture name='baseTex' file='grass.png'/></textures>"
      "<props size='0' angle='90'/><grass density='9' height='2' width='1000' color='red'/></terrain>";
  g_autofree char *folder = kiln_installation_dup_template("blank");
  g_autoptr(KilnVfs) vfs = kiln_vfs_open(folder, NULL, NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  kiln_vfs_set_draft(vfs, "art/terrains/grass.xml", bytes);
  g_autoptr(GHashTable) index = kiln_terrain_types_index(vfs);
  g_autoptr(KilnProblems) problems = kiln_problems_new();

  KilnTerrainType type;
  g_assert_true(kiln_terrain_type_load(vfs, index, "grass", &type, problems, NULL));
  g_assert_cmpuint(kiln_problems_count(problems, KILN_SEVERITY_ERROR), ==, 3);
  g_assert_cmpfloat(type.size, ==, 32);
  g_assert_cmpfloat(type.grass.density, ==, 9);
  g_assert_cmpfloat(type.grass.width, ==, 3);
  g_assert_false(type.grass.has_colour);
}

static void test_holes_leave_a_pmp_alone(void)
{
  g_autoptr(KilnTerrain) terrain = kiln_pmp_new_flat(1, (KilnLayer){.type = "grass"}, 0, 0);
  g_autoptr(GHashTable) files =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
  kiln_terrain_write(terrain, KILN_PLANE_HOLES, (KilnRect){4, 4, 1, 1}, (guint8[]){255});
  kiln_map_terrain_collect_changes(terrain, "maps/a.xml", files);
  g_assert_true(g_hash_table_size(files) == 1 &&
                g_hash_table_contains(files, "maps/a.terrain/holes-0-0.png"));

  kiln_terrain_write(terrain, KILN_PLANE_HEIGHTS, (KilnRect){4, 4, 1, 1}, (guint16[]){1});
  kiln_map_terrain_collect_changes(terrain, "maps/a.xml", files);
  g_assert_true(g_hash_table_contains(files, "maps/a.pmp"));
}

void add_format_tests(void)
{
  g_test_add_func("/formats/meshes-and-clips-round-trip", test_meshes_and_clips_round_trip);
  g_test_add_func("/formats/damaged-files-are-refused", test_damaged_files_are_refused);
  g_test_add_func("/formats/block-decompression", test_block_decompression);
  g_test_add_func("/formats/a-ground-type-outlives-bad-values", test_a_ground_type_outlives_bad_values);
  g_test_add_func("/terrain/surface", test_surface);
  g_test_add_func("/terrain/holes-leave-a-pmp-alone", test_holes_leave_a_pmp_alone);
  g_test_add_func("/terrain/higher-tiles-spread", test_higher_tiles_spread);
}
