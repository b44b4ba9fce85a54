/* Evenly scattered points: each tile that might do is tried once, in random order. */
#include "runtime/base/exact.h"
#include "runtime/mapgen/grid.h"

#include <math.h>

/* Spots lie on whole millimetres, so the map's text holds exactly the point that was tested. */
#define STEPS_PER_METRE 1000

/* The spots so far, listed by square. A square is at least the spacing wide, so nine hold all that matter. */
typedef struct {
  double side;
  int columns;
  int *last_in_square, *previous; /* Spots, counted from 1; 0 ends a list. */
} Squares;

/* There is a border of empty squares all round. */
static int find_square(const Squares *squares, KilnGridPoint point)
{
  return ((int)(point.z / squares->side) + 1) * squares->columns + (int)(point.x / squares->side) + 1;
}

static gboolean is_crowded(const Squares *squares, const KilnGridPoint *spots, KilnGridPoint point,
                           double spacing)
{
  int middle = find_square(squares, point);
  for (int near = 0; near < 9; near++) {
    int square = middle + (near / 3 - 1) * squares->columns + (near % 3 - 1);
    for (int spot = squares->last_in_square[square]; spot != 0; spot = squares->previous[spot - 1])
      if (kiln_grid_squared_distance(spots[spot - 1], point) < spacing * spacing)
        return TRUE;
  }
  return FALSE;
}

/* Each tile is named by the index of its south-west corner. */
static GArray *list_candidates(const KilnGrid *grid, const double *field)
{
  GArray *tiles = g_array_new(FALSE, FALSE, sizeof(int));
  for (int z = 0; z < grid->tiles_z; z++) {
    for (int x = 0; x < grid->tiles_x; x++) {
      int tile = kiln_grid_index(grid, x, z);
      if (kiln_corners_count_positive(kiln_grid_get_corners(grid, field, x, z)) > 0)
        g_array_append_val(tiles, tile);
    }
  }
  return tiles;
}

static double jitter(double start, double length, guint64 *random_state)
{
  return floor((start + length * kiln_exact_random(random_state)) * STEPS_PER_METRE) / STEPS_PER_METRE;
}

int kiln_grid_find_spots(const KilnGrid *grid, const double *field, double spacing, guint64 *random_state,
                         KilnGridPoint *spots, int max_spots)
{
  double side = MAX(spacing, grid->tile_size);
  int columns = (int)(grid->tiles_x * grid->tile_size / side) + 4;
  int rows = (int)(grid->tiles_z * grid->tile_size / side) + 4;
  g_autofree int *last_in_square = g_new0(int, (gsize)rows *columns);
  g_autofree int *previous = g_new0(int, max_spots);
  Squares squares = {side, columns, last_in_square, previous};

  int n_spots = 0;
  g_autoptr(GArray) tiles = list_candidates(grid, field);
  while (tiles->len > 0 && n_spots < max_spots) {
    guint chosen = (guint)(kiln_exact_random(random_state) * tiles->len);
    KilnGridPoint point = kiln_grid_locate(grid, g_array_index(tiles, int, chosen));
    g_array_remove_index_fast(tiles, chosen);
    point.x = jitter(point.x, grid->tile_size, random_state);
    point.z = jitter(point.z, grid->tile_size, random_state);
    if (kiln_grid_sample(grid, field, point) <= 0 || is_crowded(&squares, spots, point, spacing))
      continue;

    int square = find_square(&squares, point);
    spots[n_spots] = point;
    previous[n_spots] = last_in_square[square];
    last_in_square[square] = ++n_spots;
  }
  return n_spots;
}
