/* Distances in time linear in the map's area. The corners beside each target note its position, and two
 * sweeps pass the nearest position known on from neighbour to neighbour. */
#include "runtime/mapgen/grid.h"

#include <math.h>

typedef struct {
  const KilnGrid *grid;
  KilnGridPoint *nearest;
  double *squares; /* Of the distance to `nearest`; infinite while none is known. */
} Search;

static Search search_begin(const KilnGrid *grid, double *result)
{
  for (int i = 0; i < kiln_grid_count(grid); i++)
    result[i] = INFINITY;
  return (Search){grid, g_new0(KilnGridPoint, kiln_grid_count(grid)), result};
}

static inline void offer(const Search *search, int x, int z, KilnGridPoint target)
{
  int index = kiln_grid_index(search->grid, x, z);
  KilnGridPoint corner = {x * search->grid->tile_size, z * search->grid->tile_size};
  double square = kiln_grid_squared_distance(corner, target);
  if (square < search->squares[index]) {
    search->squares[index] = square;
    search->nearest[index] = target;
  }
}

static inline void ask_neighbour(const Search *search, int x, int z, int from_x, int from_z)
{
  const KilnGrid *grid = search->grid;
  if (from_x < 0 || from_x > grid->tiles_x || from_z < 0 || from_z > grid->tiles_z)
    return;
  int from = kiln_grid_index(grid, from_x, from_z);
  if (search->squares[from] < INFINITY)
    offer(search, x, z, search->nearest[from]);
}

static void sweep_row(const Search *search, int z, int previous_z)
{
  for (int x = 0; x <= search->grid->tiles_x; x++) {
    ask_neighbour(search, x, z, x - 1, previous_z);
    ask_neighbour(search, x, z, x, previous_z);
    ask_neighbour(search, x, z, x + 1, previous_z);
    ask_neighbour(search, x, z, x - 1, z);
  }
  for (int x = search->grid->tiles_x; x >= 0; x--)
    ask_neighbour(search, x, z, x + 1, z);
}

/* Leaves distances in place of their squares. */
static void search_finish(const Search *search)
{
  for (int z = 0; z <= search->grid->tiles_z; z++)
    sweep_row(search, z, z - 1);
  for (int z = search->grid->tiles_z; z >= 0; z--)
    sweep_row(search, z, z + 1);
  for (int i = 0; i < kiln_grid_count(search->grid); i++)
    search->squares[i] = search->squares[i] < INFINITY ? sqrt(search->squares[i]) : KILN_GRID_FAR;
  g_free(search->nearest);
}

void kiln_grid_measure_distances(const KilnGrid *grid, const KilnGridPoint *points, int n_points,
                                 double *distances)
{
  Search search = search_begin(grid, distances);
  for (int i = 0; i < n_points; i++) {
    int x = (int)CLAMP(points[i].x / grid->tile_size, 0, grid->tiles_x - 1);
    int z = (int)CLAMP(points[i].z / grid->tile_size, 0, grid->tiles_z - 1);
    for (int corner = 0; corner < 4; corner++)
      offer(&search, x + corner % 2, z + corner / 2, points[i]);
  }
  search_finish(&search);
}

static KilnGridPoint mix_points(KilnGridPoint from, KilnGridPoint to, double share)
{
  return (KilnGridPoint){kiln_grid_mix(from.x, to.x, share), kiln_grid_mix(from.z, to.z, share)};
}

static KilnGridPoint find_nearest_on_segment(KilnGridPoint from, KilnGridPoint to, KilnGridPoint point)
{
  double square = kiln_grid_squared_distance(from, to);
  double along = (point.x - from.x) * (to.x - from.x) + (point.z - from.z) * (to.z - from.z);
  return square > 0 ? mix_points(from, to, CLAMP(along / square, 0, 1)) : from;
}

/* The zero line crosses two or four of the tile's sides, and is taken as straight between each pair. */
static void offer_outline(const Search *search, const double *field, int x, int z)
{
  static const int ring_x[] = {0, 1, 1, 0, 0}, ring_z[] = {0, 0, 1, 1, 0};
  const KilnGrid *grid = search->grid;
  KilnGridPoint crossings[4];
  int n_crossings = 0;
  for (int side = 0; side < 4; side++) {
    int from = kiln_grid_index(grid, x + ring_x[side], z + ring_z[side]);
    int to = kiln_grid_index(grid, x + ring_x[side + 1], z + ring_z[side + 1]);
    if ((field[from] > 0) != (field[to] > 0))
      crossings[n_crossings++] = mix_points(kiln_grid_locate(grid, from), kiln_grid_locate(grid, to),
                                            field[from] / (field[from] - field[to]));
  }

  for (int first = 0; first + 1 < n_crossings; first += 2) {
    for (int corner = 0; corner < 4; corner++) {
      int corner_x = x + ring_x[corner], corner_z = z + ring_z[corner];
      KilnGridPoint point = {corner_x * grid->tile_size, corner_z * grid->tile_size};
      offer(search, corner_x, corner_z,
            find_nearest_on_segment(crossings[first], crossings[first + 1], point));
    }
  }
}

void kiln_grid_measure_depths(const KilnGrid *grid, const double *field, double *depths)
{
  Search search = search_begin(grid, depths);
  for (int z = 0; z < grid->tiles_z; z++) {
    for (int x = 0; x < grid->tiles_x; x++) {
      int n_inside = kiln_corners_count_positive(kiln_grid_get_corners(grid, field, x, z));
      if (n_inside > 0 && n_inside < 4)
        offer_outline(&search, field, x, z);
    }
  }
  search_finish(&search);
  for (int i = 0; i < kiln_grid_count(grid); i++)
    if (field[i] <= 0)
      depths[i] = -depths[i];
}
