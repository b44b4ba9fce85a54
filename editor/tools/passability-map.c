#include "editor/tools/passability-map.h"

#include "editor/tools/entity-feed.h"
#include "editor/tools/ground-signature.h"
#include "editor/tools/tile-solids.h"
#include "runtime/components/obstruction.h"
#include "runtime/nav/footing.h"
#include "runtime/nav/obstacles.h"
#include "runtime/render/landscape.h"
#include "shared/terrain/surface.h"

G_STATIC_ASSERT((int)KILN_CELL_BLOCK_SIDE == (int)KILN_NAV_CHUNK);

struct KilnPassabilityMap {
  KilnStage *stage;
  KilnEntityFeed *feed;
  guint content_revision, terrain_serial; /* Of what the rest was made from. */

  KilnPassabilities *classes;
  const KilnPassability *class;
  KilnNavLayout layout;
  KilnObstacles *obstacles;
  GHashTable *placed;  /* An element to the GArray of KilnObstacle that it has among `obstacles`. */
  guint64 *signatures; /* For each block, of the ground that it was worked out from; 0 if it is stale. */
  KilnTileSolids tiles;
  KilnCellMap cells;
};

KilnPassabilityMap *kiln_passability_map_new(KilnStage *stage)
{
  KilnPassabilityMap *map = g_new0(KilnPassabilityMap, 1);
  map->stage = stage;
  map->feed = kiln_entity_feed_new(stage);
  map->placed = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
  return map;
}

static void forget(KilnPassabilityMap *map)
{
  map->class = NULL;
  g_clear_pointer(&map->classes, kiln_passabilities_free);
  g_clear_pointer(&map->obstacles, kiln_obstacles_free);
  g_clear_pointer(&map->signatures, g_free);
  g_clear_pointer(&map->cells.blocks, g_free);
  kiln_tile_solids_clear(&map->tiles);
  g_hash_table_remove_all(map->placed);
}

void kiln_passability_map_free(KilnPassabilityMap *map)
{
  forget(map);
  kiln_entity_feed_free(map->feed);
  g_hash_table_unref(map->placed);
  g_free(map);
}

static const KilnTerrain *get_terrain(const KilnPassabilityMap *map)
{
  return kiln_stage_get_map(map->stage)->terrain;
}

static void start_afresh(KilnPassabilityMap *map)
{
  const KilnProject *project = kiln_stage_get_project(map->stage);
  forget(map);
  map->content_revision = project->content_revision;
  map->terrain_serial = get_terrain(map)->serial;
  map->classes = kiln_passabilities_load(project->vfs, NULL);
  map->layout = kiln_footing_choose_layout(&get_terrain(map)->shape, map->classes->cell_size);

  double max_clearance = 0;
  for (guint i = 0; i < map->classes->classes->len; i++)
    max_clearance = MAX(max_clearance, g_array_index(map->classes->classes, KilnPassability, i).clearance);
  map->obstacles = kiln_obstacles_new(map->layout, max_clearance);

  gsize n_blocks = (gsize)map->layout.chunks_x * map->layout.chunks_z;
  map->signatures = g_new0(guint64, n_blocks);
  map->cells = (KilnCellMap){(float)map->layout.cell_size, map->layout.chunks_x, map->layout.chunks_z,
                             g_new0(KilnCellBlock, n_blocks), map->cells.revision + 1};
  kiln_entity_feed_rewind(map->feed);
}

static void mark_stale(KilnPassabilityMap *map, KilnRect blocks)
{
  for (int z = blocks.z; z < blocks.z + blocks.depth; z++)
    for (int x = blocks.x; x < blocks.x + blocks.width; x++)
      map->signatures[z * map->layout.chunks_x + x] = 0;
}

static void choose_class(KilnPassabilityMap *map, const char *name)
{
  int number = MAX(kiln_passabilities_find(map->classes, name), 0);
  const KilnPassability *class = &g_array_index(map->classes->classes, KilnPassability, number);
  if (class != map->class)
    mark_stale(map, (KilnRect){0, 0, map->layout.chunks_x, map->layout.chunks_z});
  map->class = class;
}

static void change_obstacles(KilnPassabilityMap *map, const GArray *obstacles,
                             void (*change)(KilnObstacles *obstacles, const KilnObstacle *obstacle))
{
  for (guint i = 0; obstacles != NULL && i < obstacles->len; i++) {
    const KilnObstacle *obstacle = &g_array_index(obstacles, KilnObstacle, i);
    change(map->obstacles, obstacle);
    mark_stale(map, kiln_obstacles_find_chunks(map->obstacles, obstacle, map->class->clearance));
  }
}

static void read_entity(KilnPassabilityMap *map, KilnNode node)
{
  change_obstacles(map, g_hash_table_lookup(map->placed, GUINT_TO_POINTER(node)), kiln_obstacles_remove);
  g_hash_table_remove(map->placed, GUINT_TO_POINTER(node));

  KilnEntityId id = kiln_map_read_id(kiln_stage_get_map(map->stage)->xml, node);
  if (kiln_stage_find(map->stage, id) != node)
    return;
  gboolean blocks_paths = FALSE;
  g_autoptr(GArray) obstacles =
      kiln_world_list_obstacles(kiln_stage_get_world(map->stage), id, &blocks_paths);
  if (obstacles == NULL)
    return;
  change_obstacles(map, obstacles, kiln_obstacles_add);
  g_hash_table_insert(map->placed, GUINT_TO_POINTER(node), g_steal_pointer(&obstacles));
}

static void survey_block(KilnPassabilityMap *map, KilnWaters *waters, int index)
{
  KilnRect place = {index % map->layout.chunks_x, index / map->layout.chunks_x, 1, 1};
  KilnBitGrid closed;
  kiln_footing_find_closed(get_terrain(map), waters, map->class, &map->layout, place, &closed);
  guint64 unobstructed[KILN_NAV_CHUNK];
  memset(unobstructed, 0xFF, sizeof unobstructed);
  if (map->class->heeds_obstacles)
    kiln_obstacles_close_cells(map->obstacles, index, map->class, unobstructed);
  if (map->class->heeds_obstacles && map->tiles.solids != NULL)
    kiln_solid_tiles_close_cells(map->tiles.solids, &map->layout, index, map->class->clearance, unobstructed);

  KilnCellBlock *block = &map->cells.blocks[index];
  memset(block->texels, 0, sizeof block->texels);
  for (int z = 0; z < KILN_NAV_CHUNK; z++) {
    guint64 by_ground = kiln_bit_grid_line(&closed, z)[place.x];
    for (guint64 rest = by_ground | ~unobstructed[z]; rest != 0; rest &= rest - 1) {
      int x = kiln_bits_lowest(rest);
      kiln_cell_block_close(block, x, z,
                            kiln_bits_get(&by_ground, x) ? KILN_CELL_CLOSED_BY_GROUND
                                                         : KILN_CELL_CLOSED_BY_OBSTACLE);
    }
  }
  kiln_cell_map_touch(&map->cells, block);
  kiln_bit_grid_clear(&closed);
}

/* The chunks of the terrain whose ground can close a cell of the block. */
static KilnRect find_ground_under(const KilnPassabilityMap *map, int index)
{
  int column = index % map->layout.chunks_x, row = index / map->layout.chunks_x;
  float side = KILN_NAV_CHUNK * map->cells.cell_size;
  float reach = side / 2 + (float)map->class->clearance + map->cells.cell_size;
  vec2s centre = {{((float)column + 0.5f) * side, ((float)row + 0.5f) * side}};
  return kiln_landscape_cover(get_terrain(map), centre, (vec2s){{reach, reach}});
}

static gboolean is_any_seen(const KilnTerrain *terrain, KilnRect chunks, const KilnFrustum *frustum)
{
  for (int z = chunks.z; z < chunks.z + chunks.depth; z++)
    for (int x = chunks.x; x < chunks.x + chunks.width; x++)
      if (kiln_frustum_touches_box(frustum, kiln_terrain_chunk_bounds(terrain, z * terrain->chunks_x + x)))
        return TRUE;
  return FALSE;
}

gboolean kiln_passability_map_update(KilnPassabilityMap *map, const char *class_name,
                                     const KilnFrustum *frustum, gint64 deadline)
{
  const KilnTerrain *terrain = get_terrain(map);
  if (map->classes == NULL || map->terrain_serial != terrain->serial ||
      map->content_revision != kiln_stage_get_project(map->stage)->content_revision)
    start_afresh(map);
  choose_class(map, class_name);
  if (kiln_tile_solids_update(&map->tiles, map->stage, kiln_stage_get_tile_layers(map->stage)))
    mark_stale(map, (KilnRect){0, 0, map->layout.chunks_x, map->layout.chunks_z});
  for (KilnNode node; (node = kiln_entity_feed_take(map->feed)) != 0;) {
    read_entity(map, node);
    if (g_get_monotonic_time() > deadline)
      return FALSE;
  }

  KilnWaters *waters = kiln_scene_get_waters(kiln_stage_get_scene(map->stage));
  for (int i = 0; i < map->layout.chunks_x * map->layout.chunks_z; i++) {
    KilnRect ground = find_ground_under(map, i);
    if (frustum != NULL && !is_any_seen(terrain, ground, frustum))
      continue;
    guint64 signature = kiln_ground_sign_shape(terrain, waters, ground);
    if (signature == map->signatures[i])
      continue;
    map->signatures[i] = signature;
    survey_block(map, waters, i);
    if (g_get_monotonic_time() > deadline)
      return FALSE;
  }
  return TRUE;
}

const KilnCellMap *kiln_passability_map_get_cells(const KilnPassabilityMap *map)
{
  return &map->cells;
}
