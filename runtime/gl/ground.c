/* Terrain chunks on the GPU, rebuilt when their revisions change. Each layer is drawn only on the tiles
 * where it shows, and without blending where it covers them. */
#include "runtime/gl/painter.h"
#include "runtime/render/landscape.h"

#include "shared/terrain/blend.h"
#include "shared/terrain/surface.h"

enum {
  CHUNK_VERTICES = KILN_CHUNK_TILES + 1,
  TILES_PER_CHUNK = KILN_CHUNK_TILES * KILN_CHUNK_TILES
};

/* How one layer is drawn on one tile. */
typedef enum {
  ABSENT,
  BLENDED,
  OPAQUE,
  N_COVERAGES
} Coverage;

typedef struct {
  guint first, count; /* Indices. */
} Range;

typedef struct {
  int layer;
  GLuint alpha_map;              /* 0 for a layer that covers the whole chunk, or none of it. */
  guint8 tiles[TILES_PER_CHUNK]; /* Coverage, as the alpha map has it. */
  guint8 cells[TILES_PER_CHUNK]; /* Coverage, as it is drawn. */
  Range ranges[N_COVERAGES];
} Pass;

typedef struct {
  KilnGpuMesh mesh; /* Its first `n_indices` are the whole chunk; the passes' ranges follow. */
  GArray *passes;   /* NULL until it is built. */
  guint shape_revision, paint_revision;
  int stride;
} Chunk;

/* A square of `stride` tiles each way, drawn as two triangles. */
typedef struct {
  guint16 indices[6];
  int x, z; /* Of its first tile, within the chunk. */
} Cell;

typedef struct {
  guint terrain_serial;
  int n_chunks;
  Chunk *chunks;
} KilnGround;

static const KilnShader shader = {
    "ground.vert", "ground.frag", {"BLENDED"}, {"base_map", "alpha_map"}, {"tiling"}};

static void drop_chunks(KilnGround *ground)
{
  for (int i = 0; i < ground->n_chunks; i++) {
    kiln_gpu_mesh_clear(&ground->chunks[i].mesh);
    g_clear_pointer(&ground->chunks[i].passes, g_array_unref);
  }
  g_clear_pointer(&ground->chunks, g_free);
}

static void clear(gpointer self)
{
  drop_chunks(self);
}

static void pass_clear(gpointer pass)
{
  glDeleteTextures(1, &((Pass *)pass)->alpha_map);
}

/* Filtering reads one texel beyond the tile. */
static Coverage measure_tile(const guint8 *alpha, int side, int texels, int tile)
{
  int first_x = (tile % KILN_CHUNK_TILES + 1) * texels - 1,
      first_z = (tile / KILN_CHUNK_TILES + 1) * texels - 1;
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

static Coverage measure_cell(const Pass *pass, const Cell *cell, int stride)
{
  Coverage first = pass->tiles[cell->z * KILN_CHUNK_TILES + cell->x];
  for (int z = cell->z; z < cell->z + stride; z++)
    for (int x = cell->x; x < cell->x + stride; x++)
      if (pass->tiles[z * KILN_CHUNK_TILES + x] != first)
        return BLENDED;
  return first;
}

/* Leaves one opaque layer on the cell: the highest that covers it, or else the lowest that shows. */
static void choose_base(GArray *passes, const Cell *cell, guint place, int stride)
{
  guint8 *base = NULL;
  for (guint i = passes->len; i > 0; i--) {
    guint8 *coverage = &g_array_index(passes, Pass, i - 1).cells[place];
    *coverage = measure_cell(&g_array_index(passes, Pass, i - 1), cell, stride);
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
      pass->tiles[tile] = measure_tile(layer->alpha, side, terrain->shape.texels_per_tile, tile);
    if (measure_cell(pass, &(Cell){0}, KILN_CHUNK_TILES) != BLENDED)
      continue;
    pass->alpha_map = kiln_gl_create_texture(GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, layer->alpha);
  }
}

static GArray *list_cells(const KilnTerrain *terrain, KilnRect tiles, int stride)
{
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(Cell));
  for (int z = 0; z < tiles.depth; z += stride) {
    for (int x = 0; x < tiles.width; x += stride) {
      const guint8 *corners = kiln_terrain_tile_corners(terrain, tiles.x + x, tiles.z + z);
      Cell cell = {.x = x, .z = z};
      for (int i = 0; i < 6; i++) {
        int row = MIN(z + (corners[i] >> 1) * stride, tiles.depth),
            column = MIN(x + (corners[i] & 1) * stride, tiles.width);
        cell.indices[i] = (guint16)(row * CHUNK_VERTICES + column);
      }
      g_array_append_val(cells, cell);
    }
  }
  return cells;
}

/* Adds the cells that `pass` covers in that way; without a pass, all of them. */
static Range add_cells(GArray *indices, const GArray *cells, const Pass *pass, Coverage coverage)
{
  guint first = indices->len;
  for (guint i = 0; i < cells->len; i++)
    if (pass == NULL || pass->cells[i] == coverage)
      g_array_append_vals(indices, g_array_index(cells, Cell, i).indices, 6);
  return (Range){first, indices->len - first};
}

static void build_mesh(Chunk *chunk, const KilnTerrain *terrain, int index)
{
  KilnRect tiles = {index % terrain->chunks_x * KILN_CHUNK_TILES,
                    index / terrain->chunks_x * KILN_CHUNK_TILES, KILN_CHUNK_TILES, KILN_CHUNK_TILES};
  tiles = kiln_rect_intersect(tiles, kiln_terrain_plane_rect(terrain, KILN_PLANE_TILES));

  KilnVertex vertices[CHUNK_VERTICES][CHUNK_VERTICES];
  for (int z = 0; z < CHUNK_VERTICES; z++) {
    for (int x = 0; x < CHUNK_VERTICES; x++) {
      vertices[z][x].position = kiln_terrain_vertex_position(terrain, tiles.x + x, tiles.z + z);
      vertices[z][x].normal = kiln_terrain_vertex_normal(terrain, tiles.x + x, tiles.z + z);
      vertices[z][x].uv = glms_vec2_divs((vec2s){{(float)x + 1, (float)z + 1}}, KILN_CHUNK_TILES + 2);
    }
  }

  g_autoptr(GArray) cells = list_cells(terrain, tiles, chunk->stride);
  for (guint i = 0; i < cells->len; i++)
    choose_base(chunk->passes, &g_array_index(cells, Cell, i), i, chunk->stride);

  g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(guint16));
  chunk->mesh.n_indices = (GLsizei)add_cells(indices, cells, NULL, ABSENT).count;
  for (guint i = 0; i < chunk->passes->len; i++) {
    Pass *pass = &g_array_index(chunk->passes, Pass, i);
    pass->ranges[OPAQUE] = add_cells(indices, cells, pass, OPAQUE);
    pass->ranges[BLENDED] = add_cells(indices, cells, pass, BLENDED);
  }

  glBindVertexArray(chunk->mesh.vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, chunk->mesh.vertices);
  glBufferData(GL_ARRAY_BUFFER, sizeof vertices, vertices, GL_STATIC_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(indices->len * sizeof(guint16)), indices->data,
               GL_STATIC_DRAW);
}

static void update_chunk(Chunk *chunk, const KilnTerrain *terrain, int index, int stride)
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
  if (is_repainted || chunk->shape_revision != source->shape_revision || chunk->stride != stride) {
    chunk->stride = stride;
    build_mesh(chunk, terrain, index);
  }
  chunk->paint_revision = source->paint_revision;
  chunk->shape_revision = source->shape_revision;
}

/* NULL for a layer that an undo took away after the pass was built. */
static const KilnDrawLayer *get_layer(const KilnDrawList *list, const Pass *pass)
{
  const GArray *layers = list->parts.landscape->layers;
  return pass->layer < (int)layers->len ? &g_array_index(layers, KilnDrawLayer, pass->layer) : NULL;
}

static gboolean prepare_chunk(KilnGround *ground, KilnCanvas *canvas, int index, gboolean is_textured)
{
  const KilnDrawList *list = canvas->list;
  Chunk *chunk = &ground->chunks[index];
  if (chunk->passes == NULL && g_get_monotonic_time() > canvas->deadline)
    return FALSE;

  gboolean is_ready = TRUE;
  update_chunk(chunk, list->terrain, index, list->parts.landscape->stride);
  for (guint n = 0; is_textured && n < chunk->passes->len; n++) {
    const Pass *pass = &g_array_index(chunk->passes, Pass, n);
    if (pass->ranges[OPAQUE].count + pass->ranges[BLENDED].count > 0 && get_layer(list, pass) != NULL)
      is_ready &= kiln_canvas_request(canvas, get_layer(list, pass)->texture);
  }
  return is_ready;
}

static gboolean prepare(gpointer self, KilnCanvas *canvas)
{
  KilnGround *ground = self;
  const KilnTerrain *terrain = canvas->list->terrain;
  if (terrain == NULL)
    return TRUE;
  if (terrain->serial != ground->terrain_serial) {
    drop_chunks(ground);
    *ground = (KilnGround){terrain->serial, terrain->chunks_x * terrain->chunks_z, NULL};
    ground->chunks = g_new0(Chunk, ground->n_chunks);
  }

  gboolean is_ready = TRUE;
  for (int pass = 0; pass < KILN_N_PASSES; pass++) {
    const GArray *chunks = canvas->list->parts.landscape->chunks[pass];
    for (guint i = 0; i < chunks->len; i++)
      is_ready &= prepare_chunk(ground, canvas, g_array_index(chunks, int, i), pass < KILN_PASS_CASCADE);
  }
  return is_ready;
}

static void draw_passes(const Chunk *chunk, KilnCanvas *canvas, GLint tiling, Coverage coverage)
{
  for (guint i = 0; i < chunk->passes->len; i++) {
    const Pass *pass = &g_array_index(chunk->passes, Pass, i);
    const KilnDrawLayer *layer = get_layer(canvas->list, pass);
    Range range = pass->ranges[coverage];
    if (range.count == 0 || layer == NULL ||
        !kiln_canvas_bind_asset(canvas, 0, layer->texture, KILN_SAMPLE_REPEAT))
      continue;
    kiln_canvas_bind(canvas, 1, pass->alpha_map, KILN_SAMPLE_OWN);
    glUniform2f(tiling, cosf(layer->angle) / layer->size, sinf(layer->angle) / layer->size);
    kiln_canvas_draw_elements(canvas, GL_UNSIGNED_SHORT, range.first, range.count, 1);
  }
}

static void draw_coverage(KilnGround *ground, KilnCanvas *canvas, Coverage coverage)
{
  const GArray *chunks = canvas->list->parts.landscape->chunks[canvas->pass];
  const KilnProgram *program = kiln_canvas_use(canvas, &shader, coverage == BLENDED, NULL);
  for (guint i = 0; i < chunks->len; i++) {
    const Chunk *chunk = &ground->chunks[g_array_index(chunks, int, i)];
    if (chunk->passes == NULL)
      continue;
    glBindVertexArray(chunk->mesh.vertex_array);
    if (canvas->mode == KILN_MODE_DEPTH)
      kiln_canvas_draw_elements(canvas, GL_UNSIGNED_SHORT, 0, chunk->mesh.n_indices, 1);
    else
      draw_passes(chunk, canvas, program->uniforms[0], coverage);
  }
}

static void warm_up(gpointer self, KilnCanvas *canvas, KilnStep step)
{
  kiln_canvas_use(canvas, &shader, 0, NULL);
  kiln_canvas_use(canvas, &shader, canvas->mode != KILN_MODE_DEPTH, NULL);
}

static void draw(gpointer self, KilnCanvas *canvas)
{
  if (canvas->list->terrain == NULL)
    return;

  /* Only slopes that face away from the sun cast shadows, which spares most of the ground. */
  glEnable(GL_CULL_FACE);
  glCullFace(canvas->mode == KILN_MODE_DEPTH ? GL_FRONT : GL_BACK);
  draw_coverage(self, canvas, OPAQUE);
  if (canvas->mode == KILN_MODE_DEPTH)
    return;
  kiln_canvas_blend(canvas, KILN_BLEND_OVER);
  glDepthMask(GL_FALSE);
  draw_coverage(self, canvas, BLENDED);
}

const KilnPainter kiln_ground_painter = {
    sizeof(KilnGround), NULL, clear, prepare, warm_up, .draw = {[KILN_STEP_SOLID] = draw}};
