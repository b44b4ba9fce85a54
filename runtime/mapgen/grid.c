#include "runtime/mapgen/grid.h"

#include <math.h>

/* Three box filters in a row are close to a bell curve. */
enum {
  BLUR_PASSES = 3
};

double kiln_grid_sample(const KilnGrid *grid, const double *field, KilnGridPoint point)
{
  double x = CLAMP(point.x / grid->tile_size, 0, grid->tiles_x);
  double z = CLAMP(point.z / grid->tile_size, 0, grid->tiles_z);
  int tile_x = MIN((int)x, grid->tiles_x - 1), tile_z = MIN((int)z, grid->tiles_z - 1);
  return kiln_corners_blend(kiln_grid_get_corners(grid, field, tile_x, tile_z), x - tile_x, z - tile_z);
}

void kiln_grid_measure_slopes(const KilnGrid *grid, const double *heights, double *slopes)
{
  for (int z = 0; z <= grid->tiles_z; z++) {
    int south = MAX(z - 1, 0), north = MIN(z + 1, grid->tiles_z);
    for (int x = 0; x <= grid->tiles_x; x++) {
      int west = MAX(x - 1, 0), east = MIN(x + 1, grid->tiles_x);
      double rise_x = heights[kiln_grid_index(grid, east, z)] - heights[kiln_grid_index(grid, west, z)];
      double rise_z = heights[kiln_grid_index(grid, x, north)] - heights[kiln_grid_index(grid, x, south)];
      rise_x /= east - west;
      rise_z /= north - south;
      slopes[kiln_grid_index(grid, x, z)] = sqrt(rise_x * rise_x + rise_z * rise_z) / grid->tile_size;
    }
  }
}

/* Averages each value with those up to `reach` either side. `sums` has room for `count` + 1. */
static void blur_line(double *line, int count, int stride, int reach, double *sums)
{
  sums[0] = 0;
  for (int i = 0; i < count; i++)
    sums[i + 1] = sums[i] + line[i * stride];
  for (int i = 0; i < count; i++) {
    int first = MAX(i - reach, 0), end = MIN(i + reach + 1, count);
    line[i * stride] = (sums[end] - sums[first]) / (end - first);
  }
}

void kiln_grid_blur(const KilnGrid *grid, double *field, double radius)
{
  int width = grid->tiles_x + 1, depth = grid->tiles_z + 1;
  int total_reach = (int)(radius / grid->tile_size + 0.5);
  g_autofree double *sums = g_new0(double, MAX(width, depth) + 1);
  for (int pass = 0; pass < BLUR_PASSES; pass++) {
    int reach = (total_reach + pass) / BLUR_PASSES;
    if (reach == 0)
      continue;
    for (int z = 0; z < depth; z++)
      blur_line(field + z * width, width, 1, reach, sums);
    for (int x = 0; x < width; x++)
      blur_line(field + x, depth, width, reach, sums);
  }
}
