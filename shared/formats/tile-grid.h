/* One tile layer while it is being changed, by a game, a map script or the editor; and auto-tiling. */
#pragma once
#include "shared/formats/tiles.h"
#include "shared/terrain/terrain.h"

typedef struct {
  const KilnTileSet *set;                                  /* Borrowed. NULL for the map's passability. */
  double metres;                                           /* Along a cell's side. */
  int width, depth;                                        /* The cells that lie on the map. */
  gboolean changed_rows[KILN_MAX_TILE_CELLS];              /* Set by each change; for the owner to clear. */
  guint16 tiles[KILN_MAX_TILE_CELLS][KILN_MAX_TILE_CELLS]; /* By z, and then x. */
} KilnTileGrid;

/* What to lay: a kind, or else that very frame, which may be KILN_NO_TILE. */
typedef struct {
  const KilnTileKind *kind;
  guint16 frame;
} KilnTileChoice;

/* The sides of a cell and its corners, as bits. */
enum {
  KILN_JOINS_NORTH = 1,
  KILN_JOINS_NORTH_EAST = 2,
  KILN_JOINS_EAST = 4,
  KILN_JOINS_SOUTH_EAST = 8,
  KILN_JOINS_SOUTH = 16,
  KILN_JOINS_SOUTH_WEST = 32,
  KILN_JOINS_WEST = 64,
  KILN_JOINS_NORTH_WEST = 128
};

/* The kind's frame for that cell, when those neighbours join it. */
guint16 kiln_tile_kind_choose_frame(const KilnTileKind *kind, guint neighbours, int x, int z);

/* How many cells of that size it takes to cover a length of the map. */
int kiln_tile_count_cells(double map_metres, double cell_metres);

/* With the tiles of `layer`, or empty if that is NULL. The caller frees it with g_free(). */
KilnTileGrid *kiln_tile_grid_new(const KilnTileLayer *layer, const KilnTileSet *set, double map_width,
                                 double map_depth);

static inline gboolean kiln_tile_grid_has_cell(const KilnTileGrid *grid, int x, int z)
{
  return x >= 0 && z >= 0 && x < grid->width && z < grid->depth;
}

/* FALSE if those metres are off the grid. */
static inline gboolean kiln_tile_grid_find_cell(const KilnTileGrid *grid, double east, double north, int *x,
                                                int *z)
{
  double column = east / grid->metres, row = north / grid->metres;
  if (!(column >= 0 && row >= 0 && column < grid->width && row < grid->depth))
    return FALSE;
  *x = (int)column;
  *z = (int)row;
  return TRUE;
}

/* Sets one cell of the grid, and no other. */
void kiln_tile_grid_put(KilnTileGrid *grid, int x, int z, guint16 tile);

/* Sets one cell of the grid, and fits it and its eight neighbours to each other. */
void kiln_tile_grid_lay(KilnTileGrid *grid, int x, int z, KilnTileChoice choice);
