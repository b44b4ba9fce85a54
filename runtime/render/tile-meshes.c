#include "runtime/render/tile-meshes.h"

#include "shared/terrain/surface.h"

void kiln_tile_meshes_clear(KilnTileMeshes *meshes)
{
  for (int i = 0; i < KILN_MAX_TILE_LAYERS; i++) {
    if (meshes->meshes[i] != NULL)
      g_array_unref(meshes->meshes[i]->vertices);
    g_clear_pointer(&meshes->meshes[i], g_free);
  }
}

static guint64 get_ground_revision(const KilnTerrain *terrain)
{
  guint64 revision = 0;
  for (int i = 0; i < terrain->chunks_x * terrain->chunks_z; i++)
    revision += terrain->chunks[i].shape_revision;
  return revision;
}

static void make_tile(KilnTileMesh *mesh, const KilnTerrain *terrain, int x, int z, guint16 tile,
                      KilnQuadVertex corners[4])
{
  const KilnTileFrame *frame = &mesh->set->frames[tile];
  for (int i = 0; i < 4; i++) {
    vec3s position =
        kiln_vec3((float)(x + (i & 1)) * mesh->set->metres, 0, (float)(z + (i >> 1)) * mesh->set->metres);
    position.y = (float)kiln_terrain_height_at(terrain, position.x, position.z);
    corners[i] =
        kiln_quad_vertex_make(position, (float)(i & 1), (float)(1 - (i >> 1)), tile, glms_vec4_one());
    corners[i].n_frames = frame->n_frames;
    corners[i].frames_skipped = frame->frame_step - 1;
    corners[i].rate = frame->rate;
    mesh->row_bounds[z] = kiln_box_add_point(mesh->row_bounds[z], position);
  }

  /* A quad folds between its second corner and its third; like the terrain, it takes the higher diagonal. */
  if (corners[0].position.y + corners[3].position.y > corners[1].position.y + corners[2].position.y) {
    const KilnQuadVertex turned[] = {corners[1], corners[3], corners[0], corners[2]};
    memcpy(corners, turned, sizeof turned);
  }
}

/* Makes room for exactly so many quads in a row, by moving those that follow. */
static void resize_row(KilnTileMesh *mesh, int z, guint n_quads)
{
  guint old_end = mesh->row_starts[z + 1], end = mesh->row_starts[z] + n_quads;
  guint n_later = mesh->row_starts[KILN_MAX_TILE_CELLS] - old_end;
  if (end == old_end)
    return;
  g_array_set_size(mesh->vertices, 4 * (MAX(end, old_end) + n_later));
  KilnQuadVertex *vertices = (KilnQuadVertex *)mesh->vertices->data;
  memmove(&vertices[(gsize)4 * end], &vertices[(gsize)4 * old_end], sizeof *vertices * 4 * n_later);
  g_array_set_size(mesh->vertices, 4 * (end + n_later));
  for (int later = z + 1; later <= KILN_MAX_TILE_CELLS; later++)
    mesh->row_starts[later] += end - old_end;
  mesh->layout_serial = mesh->serial;
}

static void build_row(KilnTileMesh *mesh, const KilnTileRow *row, int z, const KilnTerrain *terrain)
{
  int n_frames = kiln_sheet_count_frames(&mesh->set->sheet);
  guint n_quads = 0;
  for (int x = 0; x < row->length; x++)
    n_quads += row->tiles[x] < n_frames;
  resize_row(mesh, z, n_quads);

  mesh->row_bounds[z] = kiln_box_empty();
  mesh->row_digests[z] = row->digest;
  mesh->row_serials[z] = mesh->serial;
  gsize quad = mesh->row_starts[z];
  for (int x = 0; x < row->length; x++)
    if (row->tiles[x] < n_frames)
      make_tile(mesh, terrain, x, z, row->tiles[x],
                &g_array_index(mesh->vertices, KilnQuadVertex, 4 * quad++));
}

static void empty_mesh(KilnTileMesh *mesh)
{
  g_array_set_size(mesh->vertices, 0);
  memset(mesh->row_starts, 0, sizeof mesh->row_starts);
  memset(mesh->row_digests, 0, sizeof mesh->row_digests);
  mesh->layout_serial = mesh->serial;
}

static const KilnTileMesh *update_mesh(KilnTileMeshes *meshes, int slot, const KilnTileSet *set,
                                       const KilnSceneDesc *desc)
{
  if (meshes->meshes[slot] == NULL) {
    meshes->meshes[slot] = g_new0(KilnTileMesh, 1);
    meshes->meshes[slot]->vertices = g_array_new(FALSE, FALSE, sizeof(KilnQuadVertex));
    meshes->meshes[slot]->slot = slot;
  }
  KilnTileMesh *mesh = meshes->meshes[slot];
  const KilnTileLayer *layer = desc->tile_layers->pdata[slot];
  guint64 ground_revision = get_ground_revision(desc->terrain);
  if (mesh->set == set && mesh->digest == layer->digest && mesh->ground_revision == ground_revision)
    return mesh;

  mesh->serial = kiln_serial_next();
  if (mesh->set != set || mesh->ground_revision != ground_revision)
    empty_mesh(mesh);
  mesh->set = set;
  mesh->digest = layer->digest;
  mesh->ground_revision = ground_revision;
  kiln_tile_layer_check(layer, set, desc->problems);
  for (int z = 0; z < KILN_MAX_TILE_CELLS; z++)
    if (mesh->row_digests[z] != layer->rows[z].digest)
      build_row(mesh, &layer->rows[z], z, desc->terrain);
  return mesh;
}

static gboolean shows_row(const KilnTileMesh *mesh, int z, const KilnDrawList *list)
{
  return mesh->row_starts[z + 1] > mesh->row_starts[z] &&
         kiln_frustum_touches_box(&list->passes[KILN_PASS_MAIN].frustum, mesh->row_bounds[z]);
}

void kiln_tile_meshes_add_quads(KilnTileMeshes *meshes, gboolean over_sprites,
                                const KilnContributorContext *context, const KilnDrawList *list,
                                KilnQuadBatcher *batcher)
{
  const GPtrArray *layers = context->desc->tile_layers;
  for (guint i = 0; layers != NULL && i < layers->len; i++) {
    const KilnTileLayer *layer = layers->pdata[i];
    const KilnTileSet *set =
        kiln_flat_art_get_tile_set(kiln_actors_get_flat_art(context->actors), layer->set);
    if (set == NULL || layer->is_hidden || (layer->order > 0) != over_sprites)
      continue;

    const KilnTileMesh *mesh = update_mesh(meshes, (int)i, set, context->desc);
    int first = 0, end = KILN_MAX_TILE_CELLS;
    while (first < end && !shows_row(mesh, first, list))
      first++;
    while (end > first && !shows_row(mesh, end - 1, list))
      end--;
    KilnQuadStyle style = {KILN_QUADS_TILES, &set->sheet, .source = mesh};
    kiln_quad_batcher_add_whole(batcher, &style, mesh->row_starts[first],
                                mesh->row_starts[end] - mesh->row_starts[first]);
  }
}
