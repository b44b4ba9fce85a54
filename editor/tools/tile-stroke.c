#include "editor/tools/tile-stroke.h"

#include "editor/document/tile-edit.h"
#include "editor/tools/tile-layers.h"

KilnTileStroke *kiln_tile_stroke_new(KilnStage *stage, const KilnTileLayer *layer)
{
  KilnTileSet *set = NULL;
  if (!kiln_tile_layer_is_passability(layer)) {
    set = kiln_tile_set_load(kiln_stage_get_project(stage)->vfs, layer->set.path, NULL, NULL);
    if (set == NULL)
      return NULL;
  }
  KilnTileStroke *stroke = g_new(KilnTileStroke, 1);
  *stroke =
      (KilnTileStroke){stage, kiln_tile_layer_dup(layer), set, kiln_tile_layers_new_grid(stage, layer, set)};
  return stroke;
}

void kiln_tile_stroke_free(KilnTileStroke *stroke)
{
  if (stroke == NULL)
    return;
  g_free(stroke->grid);
  g_free(stroke->set);
  kiln_tile_layer_unref(stroke->layer);
  g_free(stroke);
}

void kiln_tile_stroke_restart(KilnTileStroke *stroke)
{
  g_free(stroke->grid);
  stroke->grid = kiln_tile_layers_new_grid(stroke->stage, stroke->layer, stroke->set);
}

static int wrap(int number, int count)
{
  return (number % count + count) % count;
}

/* In a block, a frame that depends on its neighbours stands for its kind. */
static void lay(KilnTileStroke *stroke, int x, int z, const KilnTilePaint *paint)
{
  const KilnTileBlock *block = paint->block;
  if (block == NULL) {
    kiln_tile_grid_lay(stroke->grid, x, z, paint->choice);
    return;
  }
  int row = wrap(z - paint->block_z, block->depth), column = wrap(x - paint->block_x, block->width);
  guint16 frame = block->frames[row * block->width + column];
  const KilnTileKind *kind = kiln_tile_set_get_kind(stroke->set, frame);
  if (kiln_tile_set_get_frame(stroke->set, frame) != NULL)
    kiln_tile_grid_lay(
        stroke->grid, x, z,
        (KilnTileChoice){kind != NULL && kind->pattern != KILN_TILES_RANDOM ? kind : NULL, frame});
}

void kiln_tile_stroke_fill_rectangle(KilnTileStroke *stroke, KilnRect cells, const KilnTilePaint *paint)
{
  cells = kiln_rect_intersect(cells, (KilnRect){0, 0, stroke->grid->width, stroke->grid->depth});
  for (int z = cells.z; z < cells.z + cells.depth; z++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      lay(stroke, x, z, paint);
}

/* Equal for the cells that a flood takes to be alike. */
static guint describe_cell(const KilnTileStroke *stroke, const KilnSolidTiles *solids, KilnCell cell)
{
  guint16 tile = stroke->grid->tiles[cell.z][cell.x];
  const KilnTileKind *kind = stroke->set != NULL ? kiln_tile_set_get_kind(stroke->set, tile) : NULL;
  KilnPoint middle = kiln_point_scale((KilnPoint){cell.x + 0.5, cell.z + 0.5}, stroke->grid->metres);
  return 2 * (kind != NULL ? (guint)kind->first : tile) + kiln_solid_tiles_cover(solids, middle);
}

void kiln_tile_stroke_flood(KilnTileStroke *stroke, int x, int z, const KilnSolidTiles *solids,
                            const KilnTilePaint *paint)
{
  const KilnTileGrid *grid = stroke->grid;
  if (!kiln_tile_grid_has_cell(grid, x, z))
    return;
  guint wanted = describe_cell(stroke, solids, (KilnCell){x, z});
  g_autofree guint8 *is_found = g_new0(guint8, (gsize)grid->width * grid->depth);
  g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(KilnCell));
  g_array_append_vals(found, &(KilnCell){x, z}, 1);
  is_found[z * grid->width + x] = TRUE;

  for (guint i = 0; i < found->len; i++) {
    KilnCell at = g_array_index(found, KilnCell, i);
    const KilnCell sides[] = {{at.x + 1, at.z}, {at.x - 1, at.z}, {at.x, at.z + 1}, {at.x, at.z - 1}};
    for (const KilnCell *next = sides; next < sides + G_N_ELEMENTS(sides); next++) {
      if (!kiln_tile_grid_has_cell(grid, next->x, next->z) || is_found[next->z * grid->width + next->x] ||
          describe_cell(stroke, solids, *next) != wanted)
        continue;
      is_found[next->z * grid->width + next->x] = TRUE;
      g_array_append_vals(found, next, 1);
    }
  }
  for (guint i = 0; i < found->len; i++)
    lay(stroke, g_array_index(found, KilnCell, i).x, g_array_index(found, KilnCell, i).z, paint);
}

static KilnTileLayer *dup_changed_layer(const KilnTileStroke *stroke)
{
  KilnTileLayer *layer = kiln_tile_layer_dup(stroke->layer);
  for (int z = 0; z < stroke->grid->depth; z++)
    if (stroke->grid->changed_rows[z])
      kiln_tile_layer_set_row(layer, z, stroke->grid->tiles[z]);
  return layer;
}

/* A layer that is added comes last among those of its order. */
static guint find_place(const KilnTileStroke *stroke)
{
  guint place = 0, count = kiln_tile_layers_count(stroke->stage);
  for (; place < count; place++) {
    const KilnTileLayer *layer = kiln_tile_layers_get(stroke->stage, place);
    if (layer->node == stroke->layer->node || (stroke->set != NULL && layer->order > stroke->layer->order))
      break;
  }
  return place;
}

GPtrArray *kiln_tile_stroke_dup_layers(const KilnTileStroke *stroke)
{
  const GPtrArray *stored = kiln_stage_get_tile_layers(stroke->stage);
  GPtrArray *layers = g_ptr_array_new_with_free_func(kiln_tile_layer_unref);
  for (guint i = 0; i < stored->len; i++)
    if (((KilnTileLayer *)stored->pdata[i])->node != stroke->layer->node)
      g_ptr_array_add(layers, kiln_tile_layer_ref(stored->pdata[i]));
  g_ptr_array_insert(layers, (int)MIN(find_place(stroke), layers->len), dup_changed_layer(stroke));
  return layers;
}

void kiln_tile_stroke_write(const KilnTileStroke *stroke, KilnTransaction *transaction)
{
  KilnDocument *map = kiln_stage_get_map(stroke->stage);
  KilnTileLayer *changed = dup_changed_layer(stroke);
  gboolean has_changed = changed->digest != stroke->layer->digest;
  kiln_tile_layer_unref(changed);
  if (!has_changed)
    return;

  KilnNode node = stroke->layer->node;
  if (node == 0)
    node = kiln_map_add_tile_layer(transaction, map, stroke->layer);
  else if (stroke->set != NULL &&
           kiln_xml_reference(map->xml, node, "set", KILN_TILE_SET_FOLDER).path != stroke->layer->set.path)
    kiln_transaction_set_attribute(transaction, map, node, "set",
                                   kiln_tile_layer_get_set_name(stroke->layer));
  kiln_map_write_tiles(transaction, map, node, stroke->grid);
  if (stroke->set == NULL && kiln_xml_first_child(map->xml, node) == 0)
    kiln_map_remove_tile_layer(transaction, map, node);
}
