#include "editor/tools/paint-tiles.h"

static KilnRect get_surroundings(const KilnTerrain *terrain, KilnRect rect)
{
  return kiln_rect_intersect(kiln_rect_grow(rect, 1), kiln_terrain_plane_rect(terrain, KILN_PLANE_TILES));
}

/* Painted tiles rank above all the other ground around them, so that it is they that spread at the border. */
static gint32 choose_priority(const KilnTerrain *terrain, KilnRect rect, int layer)
{
  KilnRect around = get_surroundings(terrain, rect);
  gint32 priority = 0;
  for (int z = around.z; z < around.z + around.depth; z++) {
    for (int x = around.x; x < around.x + around.width; x++) {
      KilnTile tile = terrain->tiles[z * terrain->shape.tiles_x + x];
      priority = MAX(priority, tile.priority + (tile.layer != layer && tile.priority < G_MAXINT32));
    }
  }
  return priority;
}

/* The commonest ground in and around `rect` besides `layer`; or `layer` itself if there is no other. */
static int find_commonest_other(const KilnTerrain *terrain, KilnRect rect, int layer)
{
  KilnRect around = get_surroundings(terrain, rect);
  g_autofree guint *counts = g_new0(guint, terrain->layers->len);
  int commonest = layer;
  for (int z = around.z; z < around.z + around.depth; z++) {
    for (int x = around.x; x < around.x + around.width; x++) {
      int other = terrain->tiles[z * terrain->shape.tiles_x + x].layer;
      if (other != layer && ++counts[other] > counts[commonest])
        commonest = other;
    }
  }
  return commonest;
}

void kiln_paint_tiles(const KilnPaint *paint, KilnTransaction *transaction, const KilnFootprint *footprint)
{
  const KilnTerrain *terrain = paint->map->terrain;
  KilnRect rect = footprint->rect;
  g_auto(KilnFootprint) passed = kiln_footprint_init(rect);
  if (!kiln_masks_apply(&paint->masks, KILN_PLANE_TILES, rect, passed.weights))
    return;

  gboolean erases = paint->action == KILN_PAINT_ERASES;
  int old_layer = erases ? paint->layer : paint->replaced;
  guint16 new_layer = (guint16)(erases ? find_commonest_other(terrain, rect, paint->layer) : paint->layer);
  gint32 priority = choose_priority(terrain, rect, new_layer);
  g_autofree KilnTile *tiles = g_new(KilnTile, footprint->count);
  kiln_terrain_read(terrain, KILN_PLANE_TILES, rect, tiles);
  for (gsize i = 0; i < footprint->count; i++) {
    if (footprint->weights[i] == 0 || passed.weights[i] < 0.5f)
      continue;
    if (paint->action == KILN_PAINT_COVERS)
      tiles[i] = (KilnTile){new_layer, tiles[i].unused, priority};
    else if (tiles[i].layer == old_layer)
      tiles[i].layer = new_layer;
  }
  kiln_transaction_patch_terrain(transaction, paint->map, KILN_PLANE_TILES, rect, tiles);
}
