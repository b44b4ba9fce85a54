/* A chunk as fewer triangles than its tiles have. Squares of tiles are merged into cells where that would not
 * show, and each cell's triangles pass through every corner that its neighbours have on its sides, so nothing
 * cracks. */
#pragma once
#include "shared/terrain/terrain.h"

enum {
  KILN_CHUNK_VERTICES = KILN_CHUNK_TILES + 1, /* Each way. */
  KILN_TILES_PER_CHUNK = KILN_CHUNK_TILES * KILN_CHUNK_TILES,
};

/* Opposite sides differ in their lowest bit. */
typedef enum {
  KILN_SIDE_WEST,
  KILN_SIDE_EAST,
  KILN_SIDE_SOUTH,
  KILN_SIDE_NORTH,
  KILN_N_SIDES
} KilnSide;

/* Which vertices along each side of a chunk are in use, one bit each, from the south or west. */
typedef struct {
  guint64 sides[KILN_N_SIDES];
} KilnRims;

typedef struct {
  guint8 x, z, side;    /* Tiles within the chunk. */
  guint16 first, count; /* In the tessellation's indices. */
} KilnTerrainCell;

typedef struct {
  GArray *cells; /* KilnTerrainCell. Holes have none. */
  KilnRims rims; /* Of its own cells. */
  GArray
      *indices; /* guint16: row × KILN_CHUNK_VERTICES + column; three a triangle, anticlockwise on the map. */
} KilnTessellation;

/* Chooses the cells. No height is off by more than `pixel_metres`, which is what one pixel spans there; 0
 * keeps every tile. `paints` is NULL, or a number for each tile that is equal where they have the same
 * layers. `tessellation` is all zeroes, or was divided before. */
void kiln_tessellation_divide(KilnTessellation *tessellation, const KilnTerrain *terrain, int chunk,
                              float pixel_metres, const guint32 *paints);

/* Makes the triangles. `neighbours` has, for each side, the rim that the next chunk turns towards it. */
void kiln_tessellation_join(KilnTessellation *tessellation, const KilnTerrain *terrain, int chunk,
                            const KilnRims *neighbours);
void kiln_tessellation_clear(KilnTessellation *tessellation);

/* The chunk on that side, or -1. */
int kiln_terrain_find_neighbour(const KilnTerrain *terrain, int chunk, KilnSide side);
