/* The grid that instances are kept in, and the placing of those that are still. */
#include "runtime/render/scene-private.h"
#include "shared/terrain/surface.h"

void kiln_cell_init(KilnCell *cell)
{
  *cell = (KilnCell){g_ptr_array_new(),
                     g_ptr_array_new(),
                     g_array_new(FALSE, FALSE, sizeof(KilnPiece)),
                     g_array_new(FALSE, FALSE, sizeof(KilnFixture)),
                     .still_bounds = kiln_box_empty(),
                     .runs = g_array_new(FALSE, FALSE, sizeof(KilnRun)),
                     .run_slots = g_array_new(FALSE, FALSE, sizeof(guint32)),
                     .water_top = -INFINITY};
}

void kiln_cell_clear(KilnCell *cell)
{
  g_ptr_array_unref(cell->restless);
  g_ptr_array_unref(cell->still);
  g_array_unref(cell->pieces);
  g_array_unref(cell->fixtures);
  g_array_unref(cell->runs);
  g_array_unref(cell->run_slots);
}

KilnBox kiln_scene_get_ground_bounds(const KilnScene *scene, int cell)
{
  return scene->desc.terrain != NULL ? kiln_terrain_chunk_bounds(scene->desc.terrain, cell) : (KilnBox){0};
}

KilnBox kiln_scene_get_cell_bounds(const KilnScene *scene, int cell)
{
  KilnBox box = kiln_scene_get_ground_bounds(scene, cell);
  box.max.y = fmaxf(box.max.y, scene->cells[cell].water_top);
  if (scene->desc.environment.has_water)
    box.max.y = fmaxf(box.max.y, scene->desc.environment.water_height);
  return (KilnBox){glms_vec3_subs(box.min, scene->cells[cell].reach),
                   glms_vec3_adds(box.max, scene->cells[cell].reach)};
}

/* `first` and `last` are the south-western and the north-eastern cell of a block. */
static KilnBox get_block_bounds(const KilnScene *scene, int first, int last)
{
  if (first == last)
    return kiln_scene_get_cell_bounds(scene, first);
  KilnBox box = {kiln_scene_get_ground_bounds(scene, first).min,
                 kiln_scene_get_ground_bounds(scene, last).max};
  KilnBox whole = kiln_terrain_bounds(scene->desc.terrain);
  box.min.y = whole.min.y;
  box.max.y = fmaxf(whole.max.y, scene->highest_water);
  if (scene->desc.environment.has_water)
    box.max.y = fmaxf(box.max.y, scene->desc.environment.water_height);
  return (KilnBox){glms_vec3_subs(box.min, scene->longest_reach),
                   glms_vec3_adds(box.max, scene->longest_reach)};
}

static void search_block(const KilnScene *scene, const KilnCellSearch *search, int first, int width,
                         int depth)
{
  int stride = scene->desc.terrain != NULL ? scene->desc.terrain->chunks_x : 1;
  if (!search->touches(search->data,
                       get_block_bounds(scene, first, first + (depth - 1) * stride + width - 1)))
    return;
  if (width > depth) {
    search_block(scene, search, first, width / 2, depth);
    search_block(scene, search, first + width / 2, width - width / 2, depth);
  } else if (depth > 1) {
    search_block(scene, search, first, width, depth / 2);
    search_block(scene, search, first + depth / 2 * stride, width, depth - depth / 2);
  } else {
    const GPtrArray *groups[] = {scene->cells[first].still, scene->cells[first].restless};
    for (gsize group = 0; group < G_N_ELEMENTS(groups); group++)
      for (guint i = 0; i < groups[group]->len; i++)
        search->visit(search->data, groups[group]->pdata[i]);
  }
}

void kiln_scene_search(const KilnScene *scene, KilnCellSearch search)
{
  int width = scene->desc.terrain != NULL ? scene->desc.terrain->chunks_x : 1;
  search_block(scene, &search, 0, width, scene->n_cells / width);
}

void kiln_instance_widen_cell(KilnScene *scene, const KilnInstance *instance)
{
  const KilnVisual *visual = &instance->visual;
  KilnBox chunk = kiln_scene_get_ground_bounds(scene, instance->cell);
  float outside = fmaxf(fmaxf(chunk.min.x - visual->x, visual->x - chunk.max.x),
                        fmaxf(chunk.min.z - visual->z, visual->z - chunk.max.z));
  float reach = fmaxf(KILN_GUESSED_REACH, visual->light.range + glms_vec3_norm(visual->light.offset));
  if (instance->model != NULL)
    reach = fmaxf(reach, fmaxf(instance->model->reach, instance->model->influence));
  reach *= fmaxf(visual->scale, 1);
  KilnCell *cell = &scene->cells[instance->cell];
  cell->reach = fmaxf(cell->reach, reach + fabsf(visual->altitude) + fmaxf(outside, 0));
  scene->longest_reach = fmaxf(scene->longest_reach, cell->reach);
}

static void join(GPtrArray *members, KilnInstance *instance)
{
  instance->place = members->len;
  g_ptr_array_add(members, instance);
}

static void depart(GPtrArray *members, const KilnInstance *instance)
{
  ((KilnInstance *)members->pdata[members->len - 1])->place = instance->place;
  g_ptr_array_remove_index_fast(members, instance->place);
}

void kiln_instance_enter_cell(KilnScene *scene, KilnInstance *instance)
{
  const KilnTerrain *terrain = scene->desc.terrain;
  if (terrain != NULL) {
    float side = KILN_CHUNK_TILES * terrain->shape.tile_size;
    int x = (int)glm_clamp(instance->visual.x / side, 0, (float)terrain->chunks_x - 1);
    int z = (int)glm_clamp(instance->visual.z / side, 0, (float)terrain->chunks_z - 1);
    instance->cell = z * terrain->chunks_x + x;
  }
  join(scene->cells[instance->cell].restless, instance);
  kiln_instance_widen_cell(scene, instance);
}

void kiln_instance_leave_cell(KilnScene *scene, KilnInstance *instance)
{
  KilnCell *cell = &scene->cells[instance->cell];
  depart(instance->is_still ? cell->still : cell->restless, instance);
  for (guint i = 0; i < instance->n_pieces; i++) {
    KilnPiece *piece = &g_array_index(cell->pieces, KilnPiece, instance->first_piece + i);
    g_array_append_val(scene->free_slots, piece->slot);
    piece->bin = NULL;
  }
  for (guint i = 0; i < instance->n_fixtures; i++)
    g_array_index(cell->fixtures, KilnFixture, instance->first_fixture + i).instance = NULL;
  cell->has_gaps |= instance->is_still;
  instance->is_still = FALSE;
  instance->n_pieces = instance->n_fixtures = 0;
}

static guint32 take_slot(KilnScene *scene)
{
  GArray *free_slots = scene->free_slots;
  if (free_slots->len == 0)
    return kiln_table_grow(&scene->still_slots, KILN_SLOT_TEXELS) / KILN_SLOT_TEXELS;
  guint32 slot = g_array_index(free_slots, guint32, free_slots->len - 1);
  g_array_set_size(free_slots, free_slots->len - 1);
  return slot;
}

static KilnPiece place_piece(KilnScene *scene, KilnInstance *instance, guint index, const mat4s *transform)
{
  const KilnModelPart *part = &instance->model->parts[index];
  const KilnVisual *visual = &instance->visual;
  vec3s tint = part->material->alpha == KILN_ALPHA_PLAYER_COLOUR
                   ? scene->desc.environment.player_colours[visual->player]
                   : part->tint;
  guint32 slot = take_slot(scene);
  vec4s *texels = kiln_table_edit(&scene->still_slots, slot * KILN_SLOT_TEXELS, KILN_SLOT_TEXELS);
  kiln_texels_set_matrix(texels, transform);
  texels[3] = (vec4s){{kiln_colour_pack(tint)}};
  const KilnBakedPart *baked =
      scene->baked != NULL ? kiln_baked_light_find(scene->baked, visual->id, index, part->mesh, *transform)
                           : NULL;
  if (baked != NULL) {
    texels[3].z = (float)baked->first_texel + 1;
    texels[3].w = baked->n_vertices > 0 ? 1 : 0;
  }

  KilnLook look = kiln_model_part_get_look(part, kiln_visual_get_rank(visual), FALSE);
  return (KilnPiece){kiln_transform_point(*transform, part->centre),
                     part->radius * visual->scale,
                     kiln_batcher_get_bin(&scene->batcher, &look),
                     instance,
                     slot,
                     kiln_instance_get_passes(instance),
                     visual->scale};
}

void kiln_instance_settle(KilnScene *scene, KilnInstance *instance)
{
  KilnCell *cell = &scene->cells[instance->cell];
  depart(cell->restless, instance);
  join(cell->still, instance);
  instance->is_still = TRUE;
  cell->has_runs = FALSE;
  instance->first_piece = cell->pieces->len;
  instance->first_fixture = cell->fixtures->len;

  const KilnModel *model = instance->model;
  kiln_model_pose(model, instance->transform, 0, scene->desc.terrain, &scene->posed);
  for (guint i = 0; i < model->n_parts; i++) {
    const mat4s *transform = &g_array_index(scene->posed.transforms, mat4s, i);
    if (!kiln_model_shows_part(model, i, 0))
      continue;
    if (model->parts[i].mesh != NULL) {
      KilnPiece piece = place_piece(scene, instance, i, transform);
      g_array_append_val(cell->pieces, piece);
      cell->still_bounds = kiln_box_add_point(cell->still_bounds, glms_vec3_subs(piece.centre, piece.radius));
      cell->still_bounds = kiln_box_add_point(cell->still_bounds, glms_vec3_adds(piece.centre, piece.radius));
    }
    KilnFixture fixture = {instance, i, kiln_instance_get_influence(instance, i),
                           kiln_instance_get_grain(instance, i), *transform};
    cell->coarsest_grain = fmaxf(cell->coarsest_grain, fixture.grain);
    if (fixture.radius > 0)
      g_array_append_val(cell->fixtures, fixture);
  }
  instance->n_pieces = cell->pieces->len - instance->first_piece;
  instance->n_fixtures = cell->fixtures->len - instance->first_fixture;
}

void kiln_cell_stir(KilnScene *scene, KilnCell *cell)
{
  while (cell->still->len > 0) {
    KilnInstance *instance = cell->still->pdata[cell->still->len - 1];
    kiln_instance_leave_cell(scene, instance);
    join(cell->restless, instance);
  }
  for (guint i = 0; i < cell->restless->len; i++) {
    KilnInstance *instance = cell->restless->pdata[i];
    instance->has_transform = FALSE;
    instance->rig = NULL;
  }
}

static void close_gaps(KilnCell *cell)
{
  guint kept = 0;
  for (guint i = 0; i < cell->pieces->len; i++) {
    KilnPiece piece = g_array_index(cell->pieces, KilnPiece, i);
    if (piece.bin != NULL && piece.instance->first_piece == i)
      piece.instance->first_piece = kept;
    if (piece.bin != NULL)
      g_array_index(cell->pieces, KilnPiece, kept++) = piece;
  }
  g_array_set_size(cell->pieces, kept);

  kept = 0;
  for (guint i = 0; i < cell->fixtures->len; i++) {
    KilnFixture fixture = g_array_index(cell->fixtures, KilnFixture, i);
    if (fixture.instance != NULL && fixture.instance->first_fixture == i)
      fixture.instance->first_fixture = kept;
    if (fixture.instance != NULL)
      g_array_index(cell->fixtures, KilnFixture, kept++) = fixture;
  }
  g_array_set_size(cell->fixtures, kept);
  cell->has_gaps = cell->has_runs = FALSE;
}

void kiln_cell_tidy(KilnScene *scene, int index)
{
  KilnCell *cell = &scene->cells[index];
  const KilnTerrain *terrain = scene->desc.terrain;
  if (terrain != NULL && cell->shape_revision != terrain->chunks[index].shape_revision) {
    cell->shape_revision = terrain->chunks[index].shape_revision;
    kiln_cell_stir(scene, cell);
  }
  if (cell->has_gaps)
    close_gaps(cell);
}
