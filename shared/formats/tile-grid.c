#include "shared/formats/tile-grid.h"

/* In the order of the KILN_JOINS bits. */
static const struct {
  int east, north;
} steps[8] = {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};

/* Every set of neighbours in which each corner has both of its sides. */
static const guint8 blob_masks[KILN_BLOB_FRAMES] = {
    0,   1,   4,   5,   7,   16,  17,  20,  21,  23,  28,  29,  31,  64,  65,  68,
    69,  71,  80,  81,  84,  85,  87,  92,  93,  95,  112, 113, 116, 117, 119, 124,
    125, 127, 193, 197, 199, 209, 213, 215, 221, 223, 241, 245, 247, 253, 255};

static int find_blob_offset(guint neighbours)
{
  const guint all_sides = KILN_JOINS_NORTH | KILN_JOINS_EAST | KILN_JOINS_SOUTH | KILN_JOINS_WEST;
  guint sides = neighbours & all_sides;
  guint corners_between_sides = (sides << 1) & (sides >> 1 | sides << 7);
  guint mask = sides | (neighbours & corners_between_sides);
  return (int)((const guint8 *)memchr(blob_masks, (int)mask, sizeof blob_masks) - blob_masks);
}

static int find_edges_offset(guint neighbours)
{
  int offset = 0;
  for (int side = 0; side < 4; side++)
    offset |= (int)(neighbours >> 2 * side & 1) << side;
  return offset;
}

/* Maps and saved games depend on these very numbers. */
static guint32 hash_cell(int x, int z)
{
  guint32 hash = (guint32)x * 0x9E3779B1U + (guint32)z * 0x85EBCA77U;
  hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
  hash = (hash ^ hash >> 12) * 0x297A2D39U;
  return hash ^ hash >> 15;
}

guint16 kiln_tile_kind_choose_frame(const KilnTileKind *kind, guint neighbours, int x, int z)
{
  int offset = 0;
  if (kind->pattern == KILN_TILES_RANDOM)
    offset = (int)(hash_cell(x, z) % (guint32)kind->count);
  else if (kind->pattern == KILN_TILES_EDGES)
    offset = find_edges_offset(neighbours);
  else if (kind->pattern == KILN_TILES_BLOB)
    offset = find_blob_offset(neighbours);
  return (guint16)(kind->first + offset);
}

int kiln_tile_count_cells(double map_metres, double cell_metres)
{
  /* Sizes are floats, so ten cells of 0.1 m may fall a hair short of a metre. */
  const double rounding = 1e-3;
  return (int)CLAMP(ceil(map_metres / cell_metres - rounding), 1, KILN_MAX_TILE_CELLS);
}

KilnTileGrid *kiln_tile_grid_new(const KilnTileLayer *layer, const KilnTileSet *set, double map_width,
                                 double map_depth)
{
  g_return_val_if_fail(set != NULL || layer != NULL, NULL);
  KilnTileGrid *grid = g_new(KilnTileGrid, 1);
  grid->set = set;
  grid->metres = set != NULL ? set->metres : layer->metres;
  grid->width = kiln_tile_count_cells(map_width, grid->metres);
  grid->depth = kiln_tile_count_cells(map_depth, grid->metres);
  memset(grid->changed_rows, 0, sizeof grid->changed_rows);
  memset(grid->tiles, KILN_NO_TILE & 0xFF, sizeof grid->tiles);
  for (int z = 0; layer != NULL && z < KILN_MAX_TILE_CELLS; z++)
    if (layer->rows[z].length > 0)
      memcpy(grid->tiles[z], layer->rows[z].tiles, layer->rows[z].length * sizeof(guint16));
  return grid;
}

void kiln_tile_grid_put(KilnTileGrid *grid, int x, int z, guint16 tile)
{
  grid->changed_rows[z] |= grid->tiles[z][x] != tile;
  grid->tiles[z][x] = tile;
}

static gboolean heeds_neighbours(const KilnTileKind *kind)
{
  return kind != NULL && (kind->pattern == KILN_TILES_EDGES || kind->pattern == KILN_TILES_BLOB);
}

static guint16 fit(const KilnTileGrid *grid, const KilnTileKind *kind, int x, int z)
{
  guint neighbours = 0;
  for (gsize i = 0; heeds_neighbours(kind) && i < G_N_ELEMENTS(steps); i++) {
    int next_x = x + steps[i].east, next_z = z + steps[i].north;
    if (!kiln_tile_grid_has_cell(grid, next_x, next_z) ||
        kiln_tile_kind_joins(kind, grid->set, grid->tiles[next_z][next_x]))
      neighbours |= 1U << i;
  }
  return kiln_tile_kind_choose_frame(kind, neighbours, x, z);
}

void kiln_tile_grid_lay(KilnTileGrid *grid, int x, int z, KilnTileChoice choice)
{
  guint16 old = grid->tiles[z][x];
  kiln_tile_grid_put(grid, x, z, choice.kind != NULL ? fit(grid, choice.kind, x, z) : choice.frame);
  if (grid->set == NULL ||
      kiln_tile_set_get_kind(grid->set, old) == kiln_tile_set_get_kind(grid->set, grid->tiles[z][x]))
    return;

  for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
    int next_x = x + steps[i].east, next_z = z + steps[i].north;
    if (!kiln_tile_grid_has_cell(grid, next_x, next_z))
      continue;
    const KilnTileKind *kind = kiln_tile_set_get_kind(grid->set, grid->tiles[next_z][next_x]);
    if (heeds_neighbours(kind))
      kiln_tile_grid_put(grid, next_x, next_z, fit(grid, kind, next_x, next_z));
  }
}
