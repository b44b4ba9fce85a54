#include "runtime/render/ground-chunk.h"

#include "shared/terrain/surface.h"

enum {
  N_VERTICES = KILN_CHUNK_VERTICES * KILN_CHUNK_VERTICES
};

/* For each of a chunk's vertices: its place in a mesh, counted from 1, or 0 if it is not there yet. */
typedef struct {
  guint32 places[N_VERTICES];
} Numbering;

static void drop_coats(KilnGroundChunk *chunk, KilnMaskPages *pages)
{
  for (guint i = chunk->coats != NULL ? chunk->coats->coats->len : 0; i > 0; i--) {
    kiln_mask_pages_remove(pages, &chunk->masks[i - 1].glow);
    kiln_mask_pages_remove(pages, &chunk->masks[i - 1].blend);
    g_free(chunk->masks[i - 1].shares);
  }
  g_clear_pointer(&chunk->masks, g_free);
  g_clear_pointer(&chunk->coats, kiln_coats_free);
}

void kiln_ground_chunk_paint(KilnGroundChunk *chunk, const KilnTerrain *terrain, int index,
                             gboolean is_coarse, int lone_layer, const KilnLayerNeeds *needs,
                             KilnMaskPages *pages)
{
  guint revision = terrain->chunks[index].paint_revision;
  if (chunk->coats != NULL && chunk->paint_revision == revision && chunk->is_coarse == is_coarse &&
      chunk->lone_layer == lone_layer)
    return;

  drop_coats(chunk, pages);
  chunk->coats = kiln_coats_new(terrain, index, is_coarse, lone_layer);
  chunk->masks = g_new0(KilnCoatMasks, chunk->coats->coats->len);
  for (guint i = 0; i < chunk->coats->coats->len; i++) {
    const KilnCoat *coat = &g_array_index(chunk->coats->coats, KilnCoat, i);
    KilnCoatMasks *masks = &chunk->masks[i];
    if (coat->alpha != NULL)
      masks->blend = kiln_mask_pages_add(pages, coat->alpha, chunk->coats->side);
    if (needs[coat->layer].may_glow) {
      masks->shares = kiln_coats_dup_shares(chunk->coats, coat->layer);
      masks->glow = kiln_mask_pages_add(pages, masks->shares, chunk->coats->side);
    }
  }
  chunk->paint_revision = revision;
  chunk->is_coarse = is_coarse;
  chunk->lone_layer = lone_layer;
  chunk->is_divided = FALSE;
}

void kiln_ground_chunk_divide(KilnGroundChunk *chunk, const KilnTerrain *terrain, int index,
                              float pixel_metres)
{
  guint revision = terrain->chunks[index].shape_revision;
  if (chunk->is_divided && chunk->shape_revision == revision && chunk->pixel_metres == pixel_metres)
    return;

  kiln_tessellation_divide(&chunk->tessellation, terrain, index, pixel_metres,
                           chunk->coats != NULL ? chunk->coats->paints : NULL);
  chunk->shape_revision = revision;
  chunk->pixel_metres = pixel_metres;
  chunk->is_divided = TRUE;
  chunk->is_joined = FALSE;
}

static void build_shape(KilnGroundChunk *chunk, const KilnTerrain *terrain, KilnRect tiles)
{
  const GArray *corners = chunk->tessellation.indices;
  KilnGroundMesh *mesh = &chunk->shape;
  Numbering numbering = {0};
  kiln_ground_mesh_empty(mesh);
  g_array_set_size(mesh->indices, corners->len);
  for (guint i = 0; i < corners->len; i++) {
    guint16 corner = g_array_index(corners, guint16, i);
    if (numbering.places[corner] == 0) {
      int x = tiles.x + corner % KILN_CHUNK_VERTICES, z = tiles.z + corner / KILN_CHUNK_VERTICES;
      KilnVertex vertex = {kiln_terrain_vertex_position(terrain, x, z),
                           kiln_terrain_vertex_normal(terrain, x, z)};
      numbering.places[corner] = g_array_append_val(mesh->vertices, vertex)->len;
    }
    g_array_index(mesh->indices, guint32, i) = numbering.places[corner] - 1;
  }
  kiln_ground_mesh_end_run(mesh, (KilnGroundRun){0});
}

void kiln_ground_chunk_join(KilnGroundChunk *chunk, const KilnTerrain *terrain, int index,
                            const KilnRims *neighbours)
{
  KilnRims added;
  for (KilnSide side = 0; side < KILN_N_SIDES; side++)
    added.sides[side] = neighbours->sides[side] & ~chunk->tessellation.rims.sides[side];
  if (chunk->is_joined && memcmp(&chunk->neighbours, &added, sizeof added) == 0)
    return;

  kiln_tessellation_join(&chunk->tessellation, terrain, index, &added);
  build_shape(chunk, terrain, kiln_terrain_chunk_tiles(terrain, index));
  chunk->neighbours = added;
  chunk->is_joined = TRUE;
  chunk->layers.serial = 0;
}

/* What sorts a chunk's cells into runs. */
typedef struct {
  KilnGroundChunk *chunk;
  guint n_cells;
  guint8 *coverages; /* For each cell, a KilnCoverage for each coat. */
  float *uprights;   /* For each cell, the least upward part of its normals. */
} Survey;

static const KilnVertex *get_vertex(const KilnGroundChunk *chunk, guint index)
{
  return &g_array_index(chunk->shape.vertices, KilnVertex,
                        g_array_index(chunk->shape.indices, guint32, index));
}

static void add_cell(KilnGroundChunk *chunk, KilnTerrainCell cell, const KilnGroundMask *mask,
                     Numbering *numbering)
{
  KilnGroundMesh *mesh = &chunk->layers;
  guint start = mesh->indices->len;
  g_array_set_size(mesh->indices, start + cell.count);
  for (guint i = 0; i < cell.count; i++) {
    guint16 corner = g_array_index(chunk->tessellation.indices, guint16, cell.first + i);
    if (numbering->places[corner] == 0) {
      KilnVertex vertex = *get_vertex(chunk, cell.first + i);
      int column = mask->x + corner % KILN_CHUNK_VERTICES * chunk->coats->texels;
      int row = mask->y + corner / KILN_CHUNK_VERTICES * chunk->coats->texels;
      vertex.uv.x = ((float)column + chunk->coats->inset) / KILN_MASK_PAGE_SIDE;
      vertex.uv.y = ((float)row + chunk->coats->inset) / KILN_MASK_PAGE_SIDE;
      numbering->places[corner] = g_array_append_val(mesh->vertices, vertex)->len;
    }
    g_array_index(mesh->indices, guint32, start + i) = numbering->places[corner] - 1;
  }
}

static void add_run(const Survey *survey, guint coat, KilnGroundRun run, float steep_below)
{
  static const guint wanted_coverages[] = {
      [KILN_RUN_OPAQUE] = 1 << KILN_COAT_OPAQUE,
      [KILN_RUN_BLENDED] = 1 << KILN_COAT_BLENDED,
      [KILN_RUN_GLOW] = 1 << KILN_COAT_OPAQUE | 1 << KILN_COAT_BLENDED,
  };
  KilnGroundChunk *chunk = survey->chunk;
  const GArray *cells = chunk->tessellation.cells;
  const KilnGroundMask *mask =
      run.kind == KILN_RUN_GLOW ? &chunk->masks[coat].glow : &chunk->masks[coat].blend;
  run.mask_page = run.kind != KILN_RUN_OPAQUE ? mask->page : 0;
  run = kiln_ground_mesh_begin_run(&chunk->layers, run);

  Numbering numbering = {0};
  for (guint i = 0; i < survey->n_cells; i++) {
    KilnCoverage coverage = survey->coverages[i * chunk->coats->coats->len + coat];
    if ((wanted_coverages[run.kind] >> coverage & 1) && (survey->uprights[i] < steep_below) == run.is_steep)
      add_cell(chunk, g_array_index(cells, KilnTerrainCell, i), mask, &numbering);
  }
  kiln_ground_mesh_end_run(&chunk->layers, run);
}

static void add_runs(const Survey *survey, guint coat, const KilnLayerNeeds *needs)
{
  KilnGroundRun run = {.layer = g_array_index(survey->chunk->coats->coats, KilnCoat, coat).layer};
  KilnLayerNeeds own = needs[run.layer];
  for (run.kind = 0; run.kind <= (own.may_glow ? KILN_RUN_GLOW : KILN_RUN_BLENDED); run.kind++)
    for (run.is_steep = FALSE; run.is_steep <= TRUE; run.is_steep++)
      add_run(survey, coat, run, own.steep_below);
}

static void add_holes(KilnGroundMesh *mesh, const KilnTerrain *terrain, KilnRect tiles)
{
  KilnGroundRun run = kiln_ground_mesh_begin_run(mesh, (KilnGroundRun){KILN_RUN_HOLES});
  for (int tile = 0; tile < tiles.width * tiles.depth; tile++) {
    int x = tiles.x + tile % tiles.width, z = tiles.z + tile / tiles.width;
    if (!kiln_terrain_is_hole(terrain, x, z))
      continue;
    const guint8 *corners = kiln_terrain_tile_corners(terrain, x, z);
    for (int i = 0; i < 6; i++) {
      guint32 index = mesh->vertices->len + corners[i];
      g_array_append_val(mesh->indices, index);
    }
    for (int i = 0; i < 4; i++) {
      KilnVertex vertex = {kiln_terrain_vertex_position(terrain, x + (i & 1), z + (i >> 1))};
      g_array_append_val(mesh->vertices, vertex);
    }
  }
  kiln_ground_mesh_end_run(mesh, run);
}

void kiln_ground_chunk_lay(KilnGroundChunk *chunk, const KilnTerrain *terrain, int index,
                           const KilnLayerNeeds *needs)
{
  if (chunk->layers.serial != 0)
    return;

  const GArray *cells = chunk->tessellation.cells;
  gsize n_coats = chunk->coats->coats->len;
  g_autofree guint8 *coverages = g_malloc(cells->len * n_coats);
  g_autofree float *uprights = g_new0(float, cells->len);
  for (guint i = 0; i < cells->len; i++) {
    KilnTerrainCell cell = g_array_index(cells, KilnTerrainCell, i);
    kiln_coats_cover_cell(chunk->coats, cell, &coverages[i * n_coats]);
    uprights[i] = 1;
    for (guint n = 0; n < cell.count; n++)
      uprights[i] = MIN(uprights[i], get_vertex(chunk, cell.first + n)->normal.y);
  }

  kiln_ground_mesh_empty(&chunk->layers);
  for (guint coat = 0; coat < n_coats; coat++)
    add_runs(&(Survey){chunk, cells->len, coverages, uprights}, coat, needs);
  if (terrain->holes != NULL)
    add_holes(&chunk->layers, terrain, kiln_terrain_chunk_tiles(terrain, index));
}

void kiln_ground_chunk_clear(KilnGroundChunk *chunk, KilnMaskPages *pages)
{
  drop_coats(chunk, pages);
  kiln_tessellation_clear(&chunk->tessellation);
  kiln_ground_mesh_clear(&chunk->shape);
  kiln_ground_mesh_clear(&chunk->layers);
  *chunk = (KilnGroundChunk){0};
}
