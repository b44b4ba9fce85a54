#include "runtime/gl/ground.h"

#include "shared/terrain/blend.h"
#include "shared/terrain/surface.h"

enum { CHUNK_VERTICES = KILN_CHUNK_TILES + 1, TILES_PER_CHUNK = KILN_CHUNK_TILES * KILN_CHUNK_TILES };

/* How one layer is drawn on one tile. */
typedef enum { ABSENT, BLENDED, OPAQUE, N_COVERAGES } Coverage;

typedef struct {
  guint first, count; /* Indices. */
} Range;

typedef struct {
  int layer;
  GLuint alpha_map; /* 0 if it is never blended. */
  guint8 coverage[TILES_PER_CHUNK];
  Range ranges[N_COVERAGES];
} Pass;

typedef struct {
  KilnGpuMesh mesh; /* Its first `n_indices` are the whole chunk; the passes' ranges follow. */
  GArray *passes;   /* NULL until it is built. */
  guint shape_revision, paint_revision;
} Chunk;

struct KilnGround {
  guint terrain_serial;
  int n_chunks;
  Chunk *chunks;
};

KilnGround *kiln_ground_new(void)
{
  return g_new0(KilnGround, 1);
}

static void drop_chunks(KilnGround *ground)
{
  for (int i = 0; i < ground->n_chunks; i++) {
    kiln_gpu_mesh_clear(&ground->chunks[i].mesh);
    g_clear_pointer(&ground->chunks[i].passes, g_array_unref);
  }
  g_clear_pointer(&ground->chunks, g_free);
}

void kiln_ground_free(KilnGround *ground)
{
  drop_chunks(ground);
  g_free(ground);
}

static void pass_clear(gpointer pass)
{
  glDeleteTextures(1, &((Pass *)pass)->alpha_map);
}

/* Filtering reads one texel beyond the tile. */
static Coverage measure_tile(const guint8 *alpha, int side, int texels, int tile)
{
  int first_x = (tile % KILN_CHUNK_TILES + 1) * texels - 1, first_z = (tile / KILN_CHUNK_TILES + 1) * texels - 1;
  guint8 any = 0, all = 255;
  for (int z = first_z; z < first_z + texels + 2; z++) {
    for (int x = first_x; x < first_x + texels + 2; x++) {
      any |= alpha[z * side + x];
      all &= alpha[z * side + x];
    }
  }
  if (any == 0)
    return ABSENT;
  return all == 255 ? OPAQUE : BLENDED;
}

/* Leaves one opaque layer on the tile: the highest that covers it, or else the lowest that shows. */
static void choose_base(GArray *passes, int tile)
{
  guint8 *base = NULL;
  for (guint i = passes->len; i > 0; i--) {
    guint8 *coverage = &g_array_index(passes, Pass, i - 1).coverage[tile];
    if (base != NULL && *base == OPAQUE)
      *coverage = ABSENT;
    else if (*coverage != ABSENT)
      base = coverage;
  }
  if (base != NULL)
    *base = OPAQUE;
}

static void build_passes(Chunk *chunk, const KilnTerrain *terrain, int index)
{
  g_autoptr(GArray) layers = kiln_terrain_blend_chunk(terrain, index);
  int side = kiln_terrain_blend_side(terrain);
  g_array_set_size(chunk->passes, 0);
  g_array_set_size(chunk->passes, layers->len);

  for (guint i = 0; i < layers->len; i++) {
    const KilnChunkLayer *layer = &g_array_index(layers, KilnChunkLayer, i);
    Pass *pass = &g_array_index(chunk->passes, Pass, i);
    pass->layer = layer->layer;
    for (int tile = 0; tile < TILES_PER_CHUNK; tile++)
      pass->coverage[tile] = measure_tile(layer->alpha, side, terrain->shape.texels_per_tile, tile);
  }
  for (int tile = 0; tile < TILES_PER_CHUNK; tile++)
    choose_base(chunk->passes, tile);

  for (guint i = 0; i < layers->len; i++) {
    Pass *pass = &g_array_index(chunk->passes, Pass, i);
    if (memchr(pass->coverage, BLENDED, TILES_PER_CHUNK) == NULL)
      continue;
    glGenTextures(1, &pass->alpha_map);
    glBindTexture(GL_TEXTURE_2D, pass->alpha_map);
    kiln_gl_set_filter(GL_LINEAR);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, g_array_index(layers, KilnChunkLayer, i).alpha);
  }
}

/* Adds the tiles that `pass` covers in that way; without a pass, all of them. */
static Range add_tiles(GArray *indices, const KilnTerrain *terrain, KilnRect tiles, const Pass *pass, Coverage coverage)
{
  guint first = indices->len;
  for (int z = 0; z < tiles.depth; z++) {
    for (int x = 0; x < tiles.width; x++) {
      if (pass != NULL && pass->coverage[z * KILN_CHUNK_TILES + x] != coverage)
        continue;
      const guint8 *corners = kiln_terrain_tile_corners(terrain, tiles.x + x, tiles.z + z);
      guint16 triangles[6];
      for (int i = 0; i < 6; i++)
        triangles[i] = (guint16)((z + (corners[i] >> 1)) * CHUNK_VERTICES + x + (corners[i] & 1));
      g_array_append_vals(indices, triangles, 6);
    }
  }
  return (Range){first, indices->len - first};
}

static void build_mesh(Chunk *chunk, const KilnTerrain *terrain, int index)
{
  KilnRect tiles = {index % terrain->chunks_x * KILN_CHUNK_TILES, index / terrain->chunks_x * KILN_CHUNK_TILES, KILN_CHUNK_TILES, KILN_CHUNK_TILES};
  tiles = kiln_rect_intersect(tiles, kiln_terrain_plane_rect(terrain, KILN_PLANE_TILES));

  KilnVertex vertices[CHUNK_VERTICES][CHUNK_VERTICES];
  for (int z = 0; z < CHUNK_VERTICES; z++) {
    for (int x = 0; x < CHUNK_VERTICES; x++) {
      vertices[z][x].position = kiln_terrain_vertex_position(terrain, tiles.x + x, tiles.z + z);
      vertices[z][x].normal = kiln_terrain_vertex_normal(terrain, tiles.x + x, tiles.z + z);
      vertices[z][x].uv = glms_vec2_divs((vec2s){{(float)x + 1, (float)z + 1}}, KILN_CHUNK_TILES + 2);
    }
  }

  g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(guint16));
  chunk->mesh.n_indices = (GLsizei)add_tiles(indices, terrain, tiles, NULL, ABSENT).count;
  for (guint i = 0; i < chunk->passes->len; i++) {
    Pass *pass = &g_array_index(chunk->passes, Pass, i);
    pass->ranges[OPAQUE] = add_tiles(indices, terrain, tiles, pass, OPAQUE);
    pass->ranges[BLENDED] = add_tiles(indices, terrain, tiles, pass, BLENDED);
  }

  glBindVertexArray(chunk->mesh.vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, chunk->mesh.vertices);
  glBufferData(GL_ARRAY_BUFFER, sizeof vertices, vertices, GL_STATIC_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(indices->len * sizeof(guint16)), indices->data, GL_STATIC_DRAW);
}

static void update_chunk(Chunk *chunk, const KilnTerrain *terrain, int index)
{
  const KilnChunk *source = &terrain->chunks[index];
  gboolean is_new = chunk->passes == NULL;
  if (is_new) {
    chunk->mesh = kiln_gpu_mesh_init();
    chunk->passes = g_array_new(FALSE, TRUE, sizeof(Pass));
    g_array_set_clear_func(chunk->passes, pass_clear);
  }

  gboolean is_repainted = is_new || chunk->paint_revision != source->paint_revision;
  if (is_repainted)
    build_passes(chunk, terrain, index);
  if (is_repainted || chunk->shape_revision != source->shape_revision)
    build_mesh(chunk, terrain, index);
  chunk->paint_revision = source->paint_revision;
  chunk->shape_revision = source->shape_revision;
}

/* NULL for a layer that an undo took away after the pass was built. */
static const KilnDrawLayer *get_layer(const KilnDrawList *list, const Pass *pass)
{
  return pass->layer < (int)list->layers->len ? &g_array_index(list->layers, KilnDrawLayer, pass->layer) : NULL;
}

gboolean kiln_ground_prepare(KilnGround *ground, const KilnDrawList *list, KilnUploads *uploads, gint64 deadline)
{
  const KilnTerrain *terrain = list->terrain;
  if (terrain->serial != ground->terrain_serial) {
    drop_chunks(ground);
    *ground = (KilnGround){terrain->serial, terrain->chunks_x * terrain->chunks_z, NULL};
    ground->chunks = g_new0(Chunk, ground->n_chunks);
  }

  gboolean is_ready = TRUE;
  for (guint i = 0; i < list->chunks->len; i++) {
    int index = g_array_index(list->chunks, int, i);
    Chunk *chunk = &ground->chunks[index];
    if (chunk->passes == NULL && g_get_monotonic_time() > deadline) {
      is_ready = FALSE;
      continue;
    }

    update_chunk(chunk, terrain, index);
    for (guint n = 0; n < chunk->passes->len; n++) {
      const Pass *pass = &g_array_index(chunk->passes, Pass, n);
      if (pass->ranges[OPAQUE].count + pass->ranges[BLENDED].count > 0 && get_layer(list, pass) != NULL)
        is_ready &= kiln_uploads_get_texture(uploads, get_layer(list, pass)->texture) != 0;
    }
  }
  return is_ready;
}

static void draw_passes(const Chunk *chunk, const KilnDrawList *list, KilnUploads *uploads, GLint tiling, Coverage coverage)
{
  glBindVertexArray(chunk->mesh.vertex_array);
  for (guint i = 0; i < chunk->passes->len; i++) {
    const Pass *pass = &g_array_index(chunk->passes, Pass, i);
    const KilnDrawLayer *layer = get_layer(list, pass);
    Range range = pass->ranges[coverage];
    GLuint texture = range.count > 0 && layer != NULL ? kiln_uploads_get_texture(uploads, layer->texture) : 0;
    if (texture == 0)
      continue;

    glActiveTexture(GL_TEXTURE0 + KILN_UNIT_ALPHA);
    glBindTexture(GL_TEXTURE_2D, pass->alpha_map);
    glActiveTexture(GL_TEXTURE0 + KILN_UNIT_BASE);
    glBindTexture(GL_TEXTURE_2D, texture);
    glUniform2f(tiling, cosf(layer->angle) / layer->size, sinf(layer->angle) / layer->size);
    glDrawElements(GL_TRIANGLES, (GLsizei)range.count, GL_UNSIGNED_SHORT, GSIZE_TO_POINTER(range.first * sizeof(guint16)));
  }
}

void kiln_ground_draw_layers(KilnGround *ground, const KilnDrawList *list, KilnUploads *uploads, KilnPrograms *programs, guint features)
{
  for (Coverage coverage = OPAQUE; coverage >= BLENDED; coverage--) {
    GLuint program = kiln_programs_use(programs, KILN_SHADER_GROUND, features | (coverage == BLENDED ? KILN_WITH_BLENDED : 0));
    GLint tiling = glGetUniformLocation(program, "tiling");
    if (coverage == BLENDED) {
      glEnable(GL_BLEND);
      glDepthMask(GL_FALSE);
    }
    for (guint i = 0; i < list->chunks->len; i++) {
      const Chunk *chunk = &ground->chunks[g_array_index(list->chunks, int, i)];
      if (chunk->passes != NULL)
        draw_passes(chunk, list, uploads, tiling, coverage);
    }
  }
}

void kiln_ground_draw_shape(KilnGround *ground, const KilnDrawList *list, float ceiling)
{
  for (guint i = 0; i < list->chunks->len; i++) {
    int index = g_array_index(list->chunks, int, i);
    const Chunk *chunk = &ground->chunks[index];
    if (chunk->passes == NULL || kiln_terrain_chunk_bounds(list->terrain, index).min.y >= ceiling)
      continue;
    glBindVertexArray(chunk->mesh.vertex_array);
    glDrawElements(GL_TRIANGLES, chunk->mesh.n_indices, GL_UNSIGNED_SHORT, NULL);
  }
}
