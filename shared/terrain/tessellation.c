#include "shared/terrain/tessellation.h"

#include "shared/terrain/surface.h"

/* Light and fog may be worked out at the corners alone, so even level ground has cells no wider than this. */
#define WIDEST_PIXELS 64.0f

/* A cell draws every layer that shows on any of its tiles, which costs more than triangles once it is this
 * wide. */
#define WIDEST_MIXED_PIXELS 10.0f

/* How much of a change in slope counts as an error, since it shows in the shading. */
#define SLOPE_WEIGHT 1.5f

typedef struct {
  const KilnTerrain *terrain;
  KilnRect tiles;
  float pixel_metres;
  const guint32 *paints;
  KilnTessellation *tessellation;

  /* The height, and the rise over one tile eastwards and northwards, in metres. */
  vec3s samples[KILN_CHUNK_VERTICES][KILN_CHUNK_VERTICES];
} Divider;

/* A bit for each vertex of a chunk, row by row. */
typedef struct {
  guint64 rows[KILN_CHUNK_VERTICES];
} Corners;

static void take_samples(Divider *divider)
{
  const KilnTerrain *terrain = divider->terrain;
  for (int row = 0; row <= divider->tiles.depth; row++) {
    for (int column = 0; column <= divider->tiles.width; column++) {
      int x = divider->tiles.x + column, z = divider->tiles.z + row;
      vec3s normal = kiln_terrain_vertex_normal(terrain, x, z);
      divider->samples[row][column] =
          kiln_vec3((float)kiln_terrain_vertex_height(terrain, x, z), -normal.x * terrain->shape.tile_size,
                    -normal.z * terrain->shape.tile_size);
    }
  }
}

/* However the cell is cut into triangles, they lie between the highest and the lowest that it strays from one
 * plane. */
static gboolean is_flat_enough(const Divider *divider, KilnTerrainCell cell)
{
  vec3s origin = divider->samples[cell.z][cell.x];
  vec3s east = glms_vec3_divs(glms_vec3_sub(divider->samples[cell.z][cell.x + cell.side], origin), cell.side);
  vec3s north =
      glms_vec3_divs(glms_vec3_sub(divider->samples[cell.z + cell.side][cell.x], origin), cell.side);
  float above = 0, below = 0;
  for (int row = 0; row <= cell.side; row++) {
    for (int column = 0; column <= cell.side; column++) {
      vec3s plane = glms_vec3_add(glms_vec3_scale(east, (float)column), glms_vec3_scale(north, (float)row));
      vec3s stray =
          glms_vec3_sub(divider->samples[cell.z + row][cell.x + column], glms_vec3_add(origin, plane));
      above = MAX(above, stray.x);
      below = MIN(below, stray.x);
      if (above - below > divider->pixel_metres ||
          SLOPE_WEIGHT * MAX(fabsf(stray.y), fabsf(stray.z)) > divider->pixel_metres)
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean can_merge(const Divider *divider, KilnTerrainCell cell)
{
  float metres = (float)cell.side * divider->terrain->shape.tile_size;
  if (metres > WIDEST_PIXELS * divider->pixel_metres || cell.x + cell.side > divider->tiles.width ||
      cell.z + cell.side > divider->tiles.depth)
    return FALSE;

  const guint32 *paints = metres > WIDEST_MIXED_PIXELS * divider->pixel_metres ? divider->paints : NULL;
  for (int z = cell.z; z < cell.z + cell.side; z++) {
    for (int x = cell.x; x < cell.x + cell.side; x++) {
      if (kiln_terrain_is_hole(divider->terrain, divider->tiles.x + x, divider->tiles.z + z))
        return FALSE;
      if (paints != NULL && paints[z * KILN_CHUNK_TILES + x] != paints[cell.z * KILN_CHUNK_TILES + cell.x])
        return FALSE;
    }
  }
  return is_flat_enough(divider, cell);
}

static void add_cell(Divider *divider, KilnTerrainCell cell)
{
  guint64 *sides = divider->tessellation->rims.sides;
  guint64 ends = 1 | (guint64)1 << cell.side;
  sides[KILN_SIDE_WEST] |= cell.x == 0 ? ends << cell.z : 0;
  sides[KILN_SIDE_EAST] |= cell.x + cell.side == KILN_CHUNK_TILES ? ends << cell.z : 0;
  sides[KILN_SIDE_SOUTH] |= cell.z == 0 ? ends << cell.x : 0;
  sides[KILN_SIDE_NORTH] |= cell.z + cell.side == KILN_CHUNK_TILES ? ends << cell.x : 0;
  g_array_append_val(divider->tessellation->cells, cell);
}

static void divide(Divider *divider, KilnTerrainCell cell)
{
  if (cell.x >= divider->tiles.width || cell.z >= divider->tiles.depth)
    return;
  if (cell.side == 1) {
    if (!kiln_terrain_is_hole(divider->terrain, divider->tiles.x + cell.x, divider->tiles.z + cell.z))
      add_cell(divider, cell);
  } else if (can_merge(divider, cell)) {
    add_cell(divider, cell);
  } else {
    guint8 half = cell.side / 2;
    for (int i = 0; i < 4; i++)
      divide(divider, (KilnTerrainCell){cell.x + (i & 1) * half, cell.z + (i >> 1) * half, half});
  }
}

void kiln_tessellation_divide(KilnTessellation *tessellation, const KilnTerrain *terrain, int chunk,
                              float pixel_metres, const guint32 *paints)
{
  kiln_tessellation_clear(tessellation);
  tessellation->cells = g_array_new(FALSE, FALSE, sizeof(KilnTerrainCell));
  tessellation->indices = g_array_new(FALSE, FALSE, sizeof(guint16));
  Divider divider = {terrain, kiln_terrain_chunk_tiles(terrain, chunk), pixel_metres, paints, tessellation};
  take_samples(&divider);
  divide(&divider, (KilnTerrainCell){0, 0, KILN_CHUNK_TILES});
}

static Corners find_corners(const GArray *cells, const KilnRims *neighbours)
{
  Corners corners = {0};
  corners.rows[0] = neighbours->sides[KILN_SIDE_SOUTH];
  corners.rows[KILN_CHUNK_TILES] = neighbours->sides[KILN_SIDE_NORTH];
  for (int row = 0; row < KILN_CHUNK_VERTICES; row++) {
    corners.rows[row] |= neighbours->sides[KILN_SIDE_WEST] >> row & 1;
    corners.rows[row] |= (neighbours->sides[KILN_SIDE_EAST] >> row & 1) << KILN_CHUNK_TILES;
  }
  for (guint i = 0; i < cells->len; i++) {
    KilnTerrainCell cell = g_array_index(cells, KilnTerrainCell, i);
    guint64 ends = (1 | (guint64)1 << cell.side) << cell.x;
    corners.rows[cell.z] |= ends;
    corners.rows[cell.z + cell.side] |= ends;
  }
  return corners;
}

/* The corners on a cell's sides, anticlockwise from its south-west one. Returns how many there are. */
static int trace_outline(const Corners *corners, KilnTerrainCell cell, guint16 *outline)
{
  static const int steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  int count = 0, x = cell.x, z = cell.z;
  for (int i = 0; i < 4 * cell.side; i++) {
    if (corners->rows[z] >> x & 1)
      outline[count++] = (guint16)(z * KILN_CHUNK_VERTICES + x);
    x += steps[i / cell.side][0];
    z += steps[i / cell.side][1];
  }
  return count;
}

static void add_fan(GArray *indices, KilnTerrainCell cell, const guint16 *outline, int count)
{
  guint16 centre = (guint16)((cell.z + cell.side / 2) * KILN_CHUNK_VERTICES + cell.x + cell.side / 2);
  for (int i = 0; i < count; i++) {
    guint16 triangle[] = {centre, outline[i], outline[(i + 1) % count]};
    g_array_append_vals(indices, triangle, 3);
  }
}

/* `order` is as kiln_terrain_tile_corners() gives it. */
static void add_pair(GArray *indices, KilnTerrainCell cell, const guint8 *order)
{
  guint16 pair[6];
  for (int i = 0; i < 6; i++) {
    int row = cell.z + (order[i] >> 1) * cell.side, column = cell.x + (order[i] & 1) * cell.side;
    pair[i] = (guint16)(row * KILN_CHUNK_VERTICES + column);
  }
  g_array_append_vals(indices, pair, 6);
}

void kiln_tessellation_join(KilnTessellation *tessellation, const KilnTerrain *terrain, int chunk,
                            const KilnRims *neighbours)
{
  KilnRect tiles = kiln_terrain_chunk_tiles(terrain, chunk);
  Corners corners = find_corners(tessellation->cells, neighbours);
  GArray *indices = tessellation->indices;
  g_array_set_size(indices, 0);
  for (guint i = 0; i < tessellation->cells->len; i++) {
    KilnTerrainCell *cell = &g_array_index(tessellation->cells, KilnTerrainCell, i);
    guint16 outline[4 * KILN_CHUNK_TILES];
    int count = cell->side > 1 ? trace_outline(&corners, *cell, outline) : 4;
    cell->first = (guint16)indices->len;
    if (count > 4)
      add_fan(indices, *cell, outline, count);
    else
      add_pair(indices, *cell, kiln_terrain_tile_corners(terrain, tiles.x + cell->x, tiles.z + cell->z));
    cell->count = (guint16)(indices->len - cell->first);
  }
}

void kiln_tessellation_clear(KilnTessellation *tessellation)
{
  g_clear_pointer(&tessellation->cells, g_array_unref);
  g_clear_pointer(&tessellation->indices, g_array_unref);
  tessellation->rims = (KilnRims){0};
}

int kiln_terrain_find_neighbour(const KilnTerrain *terrain, int chunk, KilnSide side)
{
  int x = chunk % terrain->chunks_x + (side == KILN_SIDE_EAST) - (side == KILN_SIDE_WEST);
  int z = chunk / terrain->chunks_x + (side == KILN_SIDE_NORTH) - (side == KILN_SIDE_SOUTH);
  return x >= 0 && x < terrain->chunks_x && z >= 0 && z < terrain->chunks_z ? z * terrain->chunks_x + x : -1;
}
