/* The inside of a KilnNavArea: its open cells, and the tables derived from them chunk by chunk. */
#pragma once
#include "runtime/nav/bit-grid.h"
#include "runtime/nav/nav.h"

enum {
  KILN_NAV_MAX_CELLS = 4096,       /* Each way. */
  KILN_NAV_CHUNK = KILN_WORD_BITS, /* Cells each way, so that a chunk's row is one word. */
  KILN_NAV_BAND = 8,               /* Lines that a line test can pass at once. */
};

typedef struct {
  int x, z;
} KilnCell;

/* How a map is cut into cells. Chunks count row by row from the south. */
typedef struct {
  double cell_size; /* Metres. */
  int width, depth; /* Cells. */
  int chunks_x, chunks_z;
} KilnNavLayout;

/* The cells as parallel lines, either rows or columns. */
typedef struct {
  KilnBitGrid open;
  KilnBitGrid open_bands; /* Open in each of KILN_NAV_BAND lines. */

  /* Open, and not just past the end of a wall beside the line, for a mover going up or down the line. */
  KilnBitGrid plain_up, plain_down;
} KilnNavLines;

typedef struct KilnRegions KilnRegions;

struct KilnNavArea {
  KilnNavLayout layout;
  double cells_per_metre;
  KilnNavLines rows;    /* Line z, position x. */
  KilnNavLines columns; /* Line x, position z. */
  KilnRegions *regions;
  GArray *changed_chunks; /* int; those set since the last commit. */
};

KilnNavLayout kiln_nav_layout_make(int width, int depth, double cell_size);

/* Every cell starts closed. */
KilnNavArea *kiln_nav_area_new(KilnNavLayout layout);
void kiln_nav_area_free(KilnNavArea *area);

/* A set bit is an open cell; those beyond the map are ignored. Commit before reading the area again. */
void kiln_nav_area_set_chunk(KilnNavArea *area, int chunk, const guint64 rows[KILN_NAV_CHUNK]);
void kiln_nav_area_commit(KilnNavArea *area);

/* The cell is on the map or next to it. */
static inline gboolean kiln_nav_area_is_cell_open(const KilnNavArea *area, int x, int z)
{
  return kiln_bits_get(kiln_bit_grid_line(&area->rows.open, z), x);
}

/* The point is on the map. */
static inline KilnCell kiln_nav_area_get_cell(const KilnNavArea *area, KilnPoint point)
{
  return (KilnCell){(int)(point.x * area->cells_per_metre), (int)(point.z * area->cells_per_metre)};
}

static inline KilnPoint kiln_nav_area_get_centre(const KilnNavArea *area, KilnCell cell)
{
  return kiln_point_scale((KilnPoint){cell.x + 0.5, cell.z + 0.5}, area->layout.cell_size);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnNavArea, kiln_nav_area_free)
