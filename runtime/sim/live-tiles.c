#include "runtime/sim/live-tiles.h"

#include "runtime/sim/world-private.h"
#include "shared/terrain/surface.h"

/* Metres above and below the ground. Nothing jumps over a solid tile, or slips under it on a slope. */
#define WALL_REACH 100.0

enum {
  MAX_GRIDS = KILN_MAX_TILE_LAYERS + 1,
  N_CELLS = KILN_MAX_TILE_CELLS * KILN_MAX_TILE_CELLS
};

/* Its arrays run beside the map's `tile_layers`. */
struct KilnLiveTiles {
  const KilnLoadedMap *map;
  KilnNav *nav;
  guint count;
  KilnTileGrid *grids[MAX_GRIDS]; /* NULL where the set is broken. Their changed rows are unpublished. */
  KilnTileLayer *published[MAX_GRIDS];
  gboolean is_unpublished;
  KilnSolidTiles *solids;
};

typedef struct {
  guint32 cell; /* Counted row by row. */
  guint32 tile;
} Change;

KilnLiveTiles *kiln_live_tiles_new(const KilnLoadedMap *map, KilnNav *nav)
{
  const KilnTerrainShape *shape = &map->terrain->shape;
  KilnLiveTiles *tiles = g_new(KilnLiveTiles, 1);
  *tiles = (KilnLiveTiles){map, nav, map->tile_layers->len};
  for (guint i = 0; i < tiles->count; i++) {
    KilnTileLayer *layer = map->tile_layers->pdata[i];
    const KilnTileSet *set = g_hash_table_lookup(map->tile_sets, layer->set.path);
    tiles->published[i] = kiln_tile_layer_ref(layer);
    if (set != NULL || kiln_tile_layer_is_passability(layer))
      tiles->grids[i] = kiln_tile_grid_new(layer, set, shape->tiles_x * (double)shape->tile_size,
                                           shape->tiles_z * (double)shape->tile_size);
  }
  tiles->solids = kiln_solid_tiles_new(tiles->grids, tiles->count);
  kiln_nav_set_solid_tiles(nav, tiles->solids);
  return tiles;
}

void kiln_live_tiles_free(KilnLiveTiles *tiles)
{
  kiln_solid_tiles_free(tiles->solids);
  for (guint i = 0; i < tiles->count; i++) {
    g_free(tiles->grids[i]);
    kiln_tile_layer_unref(tiles->published[i]);
  }
  g_free(tiles);
}

KilnTileGrid *kiln_live_tiles_find(const KilnLiveTiles *tiles, const char *name)
{
  for (guint i = 0; i < tiles->count; i++)
    if (tiles->published[i]->name != NULL && g_str_equal(tiles->published[i]->name, name))
      return tiles->grids[i];
  return NULL;
}

const KilnSolidTiles *kiln_live_tiles_get_solids(const KilnLiveTiles *tiles)
{
  return tiles->solids;
}

/* Gives whether the cell has become solid, or ceased to be. */
static gboolean note_change(KilnLiveTiles *tiles, const KilnTileGrid *grid, int x, int z)
{
  tiles->is_unpublished = TRUE;
  if (!grid->set->has_solids)
    return FALSE;
  KilnRect cells = kiln_solid_tiles_update(tiles->solids, grid, x, z);
  if (cells.width > 0)
    kiln_nav_note_solid_tiles(tiles->nav, cells);
  return cells.width > 0;
}

void kiln_live_tiles_lay(KilnWorld *world, KilnTileGrid *grid, int x, int z, KilnTileChoice choice)
{
  guint16 old = grid->tiles[z][x];
  kiln_tile_grid_lay(grid, x, z, choice);
  if (grid->tiles[z][x] == old)
    return;

  /* A neighbour that has taken another frame of its kind may have taken one that <solid> names. */
  gboolean has_changed_ways = FALSE;
  KilnRect around = kiln_rect_intersect(kiln_rect_grow((KilnRect){x, z, 1, 1}, 1),
                                        (KilnRect){0, 0, grid->width, grid->depth});
  for (int row = around.z; row < around.z + around.depth; row++)
    for (int column = around.x; column < around.x + around.width; column++)
      has_changed_ways |= note_change(world->space->tiles, grid, column, row);
  if (!has_changed_ways)
    return;
  world->have_obstacles_changed = TRUE;
  kiln_characters_wake_near(world, kiln_point_scale((KilnPoint){x + 0.5, z + 0.5}, grid->metres),
                            2 * grid->metres);
}

void kiln_live_tiles_list_solids(const KilnWorld *world, KilnPoint at, double reach, GArray *solids)
{
  const KilnSolidTiles *tiles = world->space->tiles->solids;
  if (tiles == NULL)
    return;
  double ground = kiln_terrain_height_at(world->space->terrain, at.x, at.z);
  KilnRect near = kiln_solid_tiles_find_near(tiles, at, reach);
  for (int z = near.z; z < near.z + near.depth; z++) {
    for (int x = near.x; x < near.x + near.width; x++) {
      int west = x;
      while (x < near.x + near.width && kiln_solid_tiles_get(tiles, x, z))
        x++;
      if (x == west)
        continue;
      KilnSolid run = {
          .kind = KILN_SOLID_BOX,
          .base = {(west + x) * tiles->metres / 2, ground - WALL_REACH, (z + 0.5) * tiles->metres},
          .turn = {0, 1},
          .half_width = (x - west) * tiles->metres / 2,
          .half_depth = tiles->metres / 2,
          .height = 2 * WALL_REACH};
      g_array_append_val(solids, run);
    }
  }
}

/* In rising order of cell. A row that is as it was published, with the map's very tiles, is not looked at. */
static GArray *list_changes(const KilnLiveTiles *tiles, guint number)
{
  const KilnTileLayer *original = tiles->map->tile_layers->pdata[number];
  const KilnTileGrid *grid = tiles->grids[number];
  GArray *changes = g_array_new(FALSE, FALSE, sizeof(Change));
  for (int z = 0; grid != NULL && z < grid->depth; z++) {
    if (!grid->changed_rows[z] && tiles->published[number]->rows[z].tiles == original->rows[z].tiles)
      continue;
    for (int x = 0; x < grid->width; x++)
      if (grid->tiles[z][x] != kiln_tile_layer_get(original, x, z))
        g_array_append_vals(changes, &(Change){z * KILN_MAX_TILE_CELLS + x, grid->tiles[z][x]}, 1);
  }
  return changes;
}

gboolean kiln_live_tiles_differ_from_map(const KilnLiveTiles *tiles)
{
  for (guint i = 0; i < tiles->count; i++) {
    g_autoptr(GArray) changes = list_changes(tiles, i);
    if (changes->len > 0)
      return TRUE;
  }
  return FALSE;
}

/* Each cell is told by how far it is from the one before, and no tile is 0, so most take two bytes. */
static void stream_changes(KilnStream *stream, GArray *changes)
{
  g_array_set_size(changes, kiln_stream_count(stream, changes->len));
  guint32 previous = 0;
  for (guint i = 0; i < changes->len; i++) {
    Change *change = &g_array_index(changes, Change, i);
    int step = (int)(change->cell - previous), tile = (guint16)(change->tile + 1);
    kiln_stream_int(stream, &step, 0, N_CELLS - 1 - (int)previous);
    kiln_stream_int(stream, &tile, 0, KILN_MAX_SHEET_FRAMES);
    *change = (Change){previous + step, (guint16)(tile - 1)};
    previous = change->cell;
  }
}

/* A layer or a cell that the map has lost since the game was saved is passed over. */
static void read_layers(KilnLiveTiles *tiles, KilnStream *stream)
{
  const char *name = NULL;
  for (kiln_stream_name(stream, &name); name != NULL && !kiln_stream_is_damaged(stream);
       kiln_stream_name(stream, &name)) {
    g_autoptr(GArray) changes = g_array_new(FALSE, TRUE, sizeof(Change));
    stream_changes(stream, changes);
    KilnTileGrid *grid = kiln_live_tiles_find(tiles, name);
    for (guint i = 0; grid != NULL && i < changes->len; i++) {
      Change change = g_array_index(changes, Change, i);
      int x = (int)change.cell % KILN_MAX_TILE_CELLS, z = (int)change.cell / KILN_MAX_TILE_CELLS;
      if (!kiln_tile_grid_has_cell(grid, x, z))
        continue;
      kiln_tile_grid_put(grid, x, z, (guint16)change.tile);
      note_change(tiles, grid, x, z);
    }
  }
}

/* Names, each with its changes, and then NULL. */
static void write_layers(const KilnLiveTiles *tiles, KilnStream *stream)
{
  for (guint i = 0; i < tiles->count; i++) {
    g_autoptr(GArray) changes = list_changes(tiles, i);
    if (changes->len == 0)
      continue;
    kiln_stream_name(stream, &(const char *){tiles->published[i]->name});
    stream_changes(stream, changes);
  }
  kiln_stream_name(stream, &(const char *){NULL});
}

void kiln_live_tiles_stream(KilnLiveTiles *tiles, KilnStream *stream)
{
  if (kiln_stream_is_reading(stream))
    read_layers(tiles, stream);
  else
    write_layers(tiles, stream);
}

/* Whoever shows the old copy may be reading it, so a new one takes its place. They share all other rows. */
static void publish_layer(KilnTileGrid *grid, KilnTileLayer **published)
{
  KilnTileLayer *copy = NULL;
  for (int z = 0; z < grid->depth; z++) {
    if (!grid->changed_rows[z])
      continue;
    if (copy == NULL)
      copy = kiln_tile_layer_dup(*published);
    kiln_tile_layer_set_row(copy, z, grid->tiles[z]);
    grid->changed_rows[z] = FALSE;
  }
  if (copy == NULL)
    return;
  kiln_tile_layer_unref(*published);
  *published = copy;
}

void kiln_live_tiles_publish(KilnLiveTiles *tiles, KilnOutput *output, gboolean even_if_unchanged)
{
  if (!tiles->is_unpublished && !even_if_unchanged)
    return;
  tiles->is_unpublished = FALSE;
  g_clear_pointer(&output->tile_layers, g_ptr_array_unref);
  output->tile_layers = g_ptr_array_new_with_free_func(kiln_tile_layer_unref);
  for (guint i = 0; i < tiles->count; i++) {
    if (tiles->grids[i] != NULL)
      publish_layer(tiles->grids[i], &tiles->published[i]);
    g_ptr_array_add(output->tile_layers, kiln_tile_layer_ref(tiles->published[i]));
  }
}
