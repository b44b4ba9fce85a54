/* What the editor draws on the ground to help with editing it. */
#pragma once
#include "runtime/render/draw-list.h"

typedef enum {
  KILN_CELL_OPEN,
  KILN_CELL_CLOSED_BY_GROUND,
  KILN_CELL_CLOSED_BY_OBSTACLE
} KilnCellState;

/* A byte holds the states of 2×2 cells, so that the largest grid fits the smallest texture that GL allows. */
enum {
  KILN_CELL_BLOCK_SIDE = 64,
  KILN_CELL_BLOCK_TEXELS = KILN_CELL_BLOCK_SIDE / 2
};

typedef struct {
  guint64 revision; /* A hash of the texels; 0 until they are first touched. */
  guint8 texels[KILN_CELL_BLOCK_TEXELS][KILN_CELL_BLOCK_TEXELS];
} KilnCellBlock;

typedef struct {
  float cell_size; /* Metres. */
  int blocks_x, blocks_z;
  KilnCellBlock *blocks; /* Row by row from the south. */
  guint64 revision;      /* Grows when a block changes. */
} KilnCellMap;

struct KilnDrawGuides {
  gboolean shows_grid, shows_wireframe;
  const KilnCellMap *cells; /* NULL shows no passability. */
  float grid_size;          /* Metres; 0 for that of the terrain's tiles. */
};

/* `x` and `z` count from the block's corner. The first takes a cell that is open. */
void kiln_cell_block_close(KilnCellBlock *block, int x, int z, KilnCellState state);
KilnCellState kiln_cell_block_get(const KilnCellBlock *block, int x, int z);

/* Call after changing a block. */
void kiln_cell_map_touch(KilnCellMap *map, KilnCellBlock *block);

/* For a list that has been built. It borrows `guides`. */
void kiln_draw_list_add_guides(KilnDrawList *list, const KilnDrawGuides *guides);
