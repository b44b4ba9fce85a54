/* Arithmetic on fields: one double for each corner of the tiles, row by row from the south-west.
 * Lengths are in metres. The same input gives the same bits on every machine. */
#pragma once
#include <glib.h>

/* The distance to something that is nowhere on the map. */
#define KILN_GRID_FAR 1e6

typedef struct {
  int tiles_x, tiles_z;
  double tile_size;
} KilnGrid;

typedef struct {
  double x, z;
} KilnGridPoint;

/* The corners of one tile. */
typedef struct {
  double south_west, south_east, north_west, north_east;
} KilnCorners;

static inline int kiln_grid_count(const KilnGrid *grid)
{
  return (grid->tiles_x + 1) * (grid->tiles_z + 1);
}

static inline int kiln_grid_index(const KilnGrid *grid, int x, int z)
{
  return z * (grid->tiles_x + 1) + x;
}

static inline KilnGridPoint kiln_grid_locate(const KilnGrid *grid, int index)
{
  int x = index % (grid->tiles_x + 1), z = index / (grid->tiles_x + 1);
  return (KilnGridPoint){x * grid->tile_size, z * grid->tile_size};
}

static inline double kiln_grid_mix(double from, double to, double share)
{
  return from + (to - from) * share;
}

static inline double kiln_grid_squared_distance(KilnGridPoint a, KilnGridPoint b)
{
  return (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z);
}

static inline KilnCorners kiln_grid_get_corners(const KilnGrid *grid, const double *field, int x, int z)
{
  int south = kiln_grid_index(grid, x, z), north = kiln_grid_index(grid, x, z + 1);
  return (KilnCorners){field[south], field[south + 1], field[north], field[north + 1]};
}

static inline int kiln_corners_count_positive(KilnCorners corners)
{
  return (corners.south_west > 0) + (corners.south_east > 0) + (corners.north_west > 0) +
         (corners.north_east > 0);
}

/* `east` and `north` run from 0 to 1 across the tile. */
static inline double kiln_corners_blend(KilnCorners corners, double east, double north)
{
  return kiln_grid_mix(kiln_grid_mix(corners.south_west, corners.south_east, east),
                       kiln_grid_mix(corners.north_west, corners.north_east, east), north);
}

/* A point outside the map takes its edge. */
double kiln_grid_sample(const KilnGrid *grid, const double *field, KilnGridPoint point);

/* Rise over run. */
void kiln_grid_measure_slopes(const KilnGrid *grid, const double *heights, double *slopes);

/* In place. */
void kiln_grid_blur(const KilnGrid *grid, double *field, double radius);

typedef struct {
  double size; /* Of the largest features. */
  int octaves;
  double roughness; /* Each octave's strength, as a share of the last one's. */
} KilnNoiseDesc;

/* From −1 to 1. Advances `random_state`. */
void kiln_grid_fill_with_noise(const KilnGrid *grid, KilnNoiseDesc desc, guint64 *random_state,
                               double *field);

void kiln_grid_measure_distances(const KilnGrid *grid, const KilnGridPoint *points, int n_points,
                                 double *distances);

/* The distance to the line where `field` passes 0, negative wherever the field is not positive. */
void kiln_grid_measure_depths(const KilnGrid *grid, const double *field, double *depths);

/* Up to `max_spots` random points where `field` is positive, at least `spacing` apart and at most one to a
 * tile. Returns how many it found. */
int kiln_grid_find_spots(const KilnGrid *grid, const double *field, double spacing, guint64 *random_state,
                         KilnGridPoint *spots, int max_spots);
