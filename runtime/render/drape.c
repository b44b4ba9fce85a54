#include "runtime/render/drape.h"

enum {
  MOST_CORNERS = 8 /* Of a triangle that four lines have cut. */
};

typedef struct {
  int count;
  KilnVertex corners[MOST_CORNERS];
} Polygon;

static vec2s get_reach(const KilnDrape *drape)
{
  return (vec2s){{(fabsf(drape->across.x) + fabsf(drape->down.x)) / 2,
                  (fabsf(drape->across.y) + fabsf(drape->down.y)) / 2}};
}

guint64 kiln_drape_sign_ground(const KilnDrape *drape, const KilnDrawList *list)
{
  KilnRect chunks = kiln_landscape_cover(list->terrain, drape->centre, get_reach(drape));
  guint64 signature = 0;
  for (int z = chunks.z; z < chunks.z + chunks.depth; z++) {
    for (int x = chunks.x; x < chunks.x + chunks.width; x++) {
      const KilnGroundChunk *chunk = list->parts.landscape->shown[z * list->terrain->chunks_x + x];
      if (chunk != NULL)
        signature = signature * 1000003 + chunk->shape.serial;
    }
  }
  return signature;
}

static KilnVertex mix_vertices(const KilnVertex *from, const KilnVertex *to, float share)
{
  return (KilnVertex){glms_vec3_lerp(from->position, to->position, share),
                      glms_vec3_lerp(from->normal, to->normal, share),
                      glms_vec2_lerp(from->uv, to->uv, share)};
}

/* Keeps what is inside one edge of the picture: where texture coordinate `axis` is `edge`, which is 0 or 1.
 */
static void cut(Polygon *polygon, int axis, float edge)
{
  Polygon kept = {0};
  for (int i = 0; i < polygon->count && kept.count + 2 <= MOST_CORNERS; i++) {
    const KilnVertex *from = &polygon->corners[i], *to = &polygon->corners[(i + 1) % polygon->count];
    float from_depth = (from->uv.raw[axis] - edge) * (1 - 2 * edge),
          to_depth = (to->uv.raw[axis] - edge) * (1 - 2 * edge);
    if (from_depth >= 0)
      kept.corners[kept.count++] = *from;

    /* Always from the inside, so that both triangles along an edge get the same point. */
    if (from_depth >= 0 && to_depth < 0)
      kept.corners[kept.count++] = mix_vertices(from, to, from_depth / (from_depth - to_depth));
    else if (from_depth < 0 && to_depth >= 0)
      kept.corners[kept.count++] = mix_vertices(to, from, to_depth / (to_depth - from_depth));
  }
  *polygon = kept;
}

static KilnVertex place_vertex(const KilnDrape *drape, KilnVertex vertex)
{
  vec2s offset = glms_vec2_sub((vec2s){{vertex.position.x, vertex.position.z}}, drape->centre);
  vertex.uv.x = 0.5f + glms_vec2_dot(offset, drape->across) / glms_vec2_norm2(drape->across);
  vertex.uv.y = 0.5f + glms_vec2_dot(offset, drape->down) / glms_vec2_norm2(drape->down);
  if (vertex.position.y < drape->floor) {
    vertex.position.y = drape->floor;
    vertex.normal = kiln_vec3(0, 1, 0);
  }
  return vertex;
}

static void add_triangle(const KilnDrape *drape, const KilnGroundMesh *ground, guint first,
                         KilnGroundMesh *mesh)
{
  Polygon polygon = {3};
  for (guint i = 0; i < 3; i++) {
    guint32 index = g_array_index(ground->indices, guint32, first + i);
    polygon.corners[i] = place_vertex(drape, g_array_index(ground->vertices, KilnVertex, index));
  }
  for (int axis = 0; axis < 2; axis++) {
    cut(&polygon, axis, 0);
    cut(&polygon, axis, 1);
  }

  guint32 start = mesh->vertices->len;
  g_array_append_vals(mesh->vertices, polygon.corners, polygon.count);
  for (int i = 2; i < polygon.count; i++) {
    guint32 triangle[] = {start, start + i - 1, start + i};
    g_array_append_vals(mesh->indices, triangle, 3);
  }
}

/* `tiles` is counted from the chunk's corner. */
static void add_chunk(const KilnDrape *drape, const KilnGroundChunk *chunk, KilnRect tiles,
                      KilnGroundMesh *mesh)
{
  for (guint i = 0; i < chunk->tessellation.cells->len; i++) {
    KilnTerrainCell cell = g_array_index(chunk->tessellation.cells, KilnTerrainCell, i);
    if (cell.x >= tiles.x + tiles.width || cell.x + cell.side <= tiles.x || cell.z >= tiles.z + tiles.depth ||
        cell.z + cell.side <= tiles.z)
      continue;
    for (guint first = cell.first; first < (guint)cell.first + cell.count; first += 3)
      add_triangle(drape, &chunk->shape, first, mesh);
  }
}

void kiln_drape_build(const KilnDrape *drape, const KilnDrawList *list, KilnGroundMesh *mesh)
{
  vec2s reach = get_reach(drape);
  KilnRect tiles =
      kiln_terrain_cover(list->terrain, KILN_PLANE_TILES, drape->centre.x, drape->centre.y, reach.x, reach.y);
  KilnRect chunks = kiln_rect_to_cells(tiles, KILN_CHUNK_TILES);
  kiln_ground_mesh_empty(mesh);
  for (int z = chunks.z; z < chunks.z + chunks.depth; z++) {
    for (int x = chunks.x; x < chunks.x + chunks.width; x++) {
      const KilnGroundChunk *chunk = list->parts.landscape->shown[z * list->terrain->chunks_x + x];
      KilnRect own = {tiles.x - x * KILN_CHUNK_TILES, tiles.z - z * KILN_CHUNK_TILES, tiles.width,
                      tiles.depth};
      if (chunk != NULL)
        add_chunk(drape, chunk, own, mesh);
    }
  }
  kiln_ground_mesh_end_run(mesh, (KilnGroundRun){0});
}
