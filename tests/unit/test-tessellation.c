/* The ground's levels of detail. */
#include "shared/terrain/speckle.h"
#include "shared/terrain/surface.h"
#include "shared/terrain/tessellation.h"
#include "tests/unit/tests.h"

/* Three chunks by two, of which the last column and row are cut short. */
enum {
  TILES_X = 83,
  TILES_Z = 50,
  N_CHUNKS = 6
};

typedef struct {
  int x, z;
} Vertex;

static KilnTerrain *hills_new(void)
{
  KilnTerrain *terrain = kiln_terrain_new((KilnTerrainShape){TILES_X, TILES_Z, 1, 0, 0.001, 1});
  for (int z = 0; z <= TILES_Z; z++)
    for (int x = 0; x <= TILES_X; x++)
      terrain->heights[z * (TILES_X + 1) + x] =
          (guint16)(6000 * kiln_patches_at((float)x / 19, (float)z / 19));
  return terrain;
}

/* The corners of all the triangles, on the map's grid. */
static GArray *tessellate(const KilnTerrain *terrain, const float *pixel_metres)
{
  KilnTessellation chunks[N_CHUNKS] = {0};
  for (int i = 0; i < N_CHUNKS; i++)
    kiln_tessellation_divide(&chunks[i], terrain, i, pixel_metres[i], NULL);

  GArray *vertices = g_array_new(FALSE, FALSE, sizeof(Vertex));
  for (int i = 0; i < N_CHUNKS; i++) {
    KilnRims rims = {0};
    for (KilnSide side = 0; side < KILN_N_SIDES; side++)
      if (kiln_terrain_find_neighbour(terrain, i, side) >= 0)
        rims.sides[side] = chunks[kiln_terrain_find_neighbour(terrain, i, side)].rims.sides[side ^ 1];
    kiln_tessellation_join(&chunks[i], terrain, i, &rims);

    KilnRect tiles = kiln_terrain_chunk_tiles(terrain, i);
    for (guint n = 0; n < chunks[i].indices->len; n++) {
      int index = g_array_index(chunks[i].indices, guint16, n);
      Vertex vertex = {tiles.x + index % KILN_CHUNK_VERTICES, tiles.z + index / KILN_CHUNK_VERTICES};
      g_array_append_val(vertices, vertex);
    }
  }
  for (int i = 0; i < N_CHUNKS; i++)
    kiln_tessellation_clear(&chunks[i]);
  return vertices;
}

static gpointer edge_key(Vertex from, Vertex to)
{
  return GINT_TO_POINTER(((from.x * 128 + from.z) * 128 + to.x) * 128 + to.z);
}

static gboolean is_on_an_outline(Vertex from, Vertex to)
{
  gboolean is_by_hole =
      MIN(from.x, to.x) >= 31 && MAX(from.x, to.x) <= 32 && MIN(from.z, to.z) >= 9 && MAX(from.z, to.z) <= 10;
  return is_by_hole || (from.x == to.x && from.x % TILES_X == 0) || (from.z == to.z && from.z % TILES_Z == 0);
}

static void test_nothing_cracks(void)
{
  g_autoptr(KilnTerrain) terrain = hills_new();
  kiln_terrain_write(terrain, KILN_PLANE_HOLES, (KilnRect){31, 9, 1, 1}, (guint8[]){255});
  g_autoptr(GArray) vertices = tessellate(terrain, (float[]){0.5f, 100, 0, 100, 0.1f, 1});

  g_autoptr(GHashTable) edges = g_hash_table_new(NULL, NULL);
  const Vertex *all = (const Vertex *)vertices->data;
  int doubled_area = 0;
  for (guint i = 0; i < vertices->len; i++) {
    Vertex from = all[i], to = all[i / 3 * 3 + (i + 1) % 3];
    g_assert_true(g_hash_table_add(edges, edge_key(from, to)));
    doubled_area += from.x * to.z - to.x * from.z;
  }
  g_assert_cmpint(doubled_area, ==, 2 * (TILES_X * TILES_Z - 1));

  for (guint i = 0; i < vertices->len; i++) {
    Vertex from = all[i], to = all[i / 3 * 3 + (i + 1) % 3];
    g_assert_true(g_hash_table_contains(edges, edge_key(to, from)) || is_on_an_outline(from, to));
  }
}

static void test_error_is_under_a_pixel(void)
{
  const float pixel = 0.5f;
  g_autoptr(KilnTerrain) terrain = hills_new();
  g_autoptr(GArray) vertices = tessellate(terrain, (float[]){pixel, pixel, pixel, pixel, pixel, pixel});
  g_assert_cmpuint(vertices->len, <, 6 * TILES_X * TILES_Z / 4);
  for (guint i = 0; i < vertices->len; i += 3) {
    vec3s middle = glms_vec3_zero();
    for (guint n = i; n < i + 3; n++) {
      Vertex vertex = g_array_index(vertices, Vertex, n);
      middle = glms_vec3_muladds(kiln_terrain_vertex_position(terrain, vertex.x, vertex.z), 1.0f / 3, middle);
    }
    g_assert_cmpfloat_with_epsilon(middle.y, kiln_terrain_height_at(terrain, middle.x, middle.z), pixel);
  }
}

void add_tessellation_tests(void)
{
  g_test_add_func("/terrain/nothing-cracks", test_nothing_cracks);
  g_test_add_func("/terrain/error-is-under-a-pixel", test_error_is_under_a_pixel);
}
