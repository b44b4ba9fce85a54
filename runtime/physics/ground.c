#include "runtime/physics/ground.h"

#include "shared/terrain/surface.h"

static const KilnVector up = {0, 1, 0};

/* Cells along one axis, both ends included. */
typedef struct {
  int first, last;
} Range;

/* Part of a grid of chunks or tiles. */
typedef struct {
  Range columns, rows;
  double side; /* Of a cell, in metres. */
} Block;

/* `lowest` is the least height of the sphere's underside while it is over the cell. */
typedef void (*CellFunc)(const KilnTerrain *terrain, KilnSearch *search, int x, int z, double lowest);

KilnPoint kiln_ground_get_size(const KilnTerrain *terrain)
{
  double side = terrain->shape.tile_size;
  return (KilnPoint){terrain->shape.tiles_x * side, terrain->shape.tiles_z * side};
}

static double to_metres(const KilnTerrain *terrain, guint16 sample)
{
  return terrain->shape.min_height + sample * terrain->shape.height_step;
}

static int find_cell(double metres, double side, Range range)
{
  double cell = metres / side;
  return cell > range.first ? (int)MIN(cell, range.last) : range.first;
}

static Block get_all_tiles(const KilnTerrain *terrain)
{
  return (Block){{0, terrain->shape.tiles_x - 1}, {0, terrain->shape.tiles_z - 1}, terrain->shape.tile_size};
}

static void get_tile(const KilnTerrain *terrain, int x, int z, KilnTriangle triangles[2])
{
  double side = terrain->shape.tile_size;
  KilnVector corners[4];
  for (int i = 0; i < 4; i++) {
    int corner_x = x + (i & 1), corner_z = z + (i >> 1);
    guint16 sample = terrain->heights[corner_z * (terrain->shape.tiles_x + 1) + corner_x];
    corners[i] = (KilnVector){corner_x * side, to_metres(terrain, sample), corner_z * side};
  }
  const guint8 *order = kiln_terrain_tile_corners(terrain, x, z);
  for (int i = 0; i < 6; i++)
    triangles[i / 3].corners[i % 3] = corners[order[i]];
}

void kiln_ground_visit(const KilnTerrain *terrain, const KilnBounds *bounds, KilnTriangleFunc visit,
                       gpointer data)
{
  Block all = get_all_tiles(terrain);
  int west = find_cell(bounds->min.x, all.side, all.columns),
      south = find_cell(bounds->min.z, all.side, all.rows);
  int east = find_cell(bounds->max.x, all.side, all.columns),
      north = find_cell(bounds->max.z, all.side, all.rows);
  for (int z = south; z <= north; z++) {
    for (int x = west; x <= east; x++) {
      KilnTriangle triangles[2];
      get_tile(terrain, x, z, triangles);
      visit(&triangles[0], data);
      visit(&triangles[1], data);
    }
  }
}

/* The cells that the sphere passes during `interval`, in the order that it does. */
static Range find_passed(double from, double way, double reach, KilnInterval interval, double side,
                         Range range)
{
  double ahead = way < 0 ? -reach : reach;
  return (Range){find_cell(from + way * interval.enter - ahead, side, range),
                 find_cell(from + way * interval.leave + ahead, side, range)};
}

/* Row by row in the sweep's direction, so that a contact ends the walk soon after. */
static void walk_block(const KilnTerrain *terrain, KilnSearch *search, const Block *block, CellFunc visit)
{
  KilnVector from = search->from, way = search->way;
  double side = block->side, reach = search->radius + KILN_BOUNDS_MARGIN;
  int step_x = way.x < 0 ? -1 : 1, step_z = way.z < 0 ? -1 : 1;
  KilnInterval in_block = {0, search->contact.share};
  if (!kiln_interval_narrow(&in_block, from.x, way.x, block->columns.first * side - reach,
                            (block->columns.last + 1) * side + reach))
    return;

  Range rows = find_passed(from.z, way.z, reach, in_block, side, block->rows);
  for (int z = rows.first; z != rows.last + step_z; z += step_z) {
    KilnInterval in_row = {in_block.enter, MIN(in_block.leave, search->contact.share)};
    if (!kiln_interval_narrow(&in_row, from.z, way.z, z * side - reach, (z + 1) * side + reach))
      continue;

    Range columns = find_passed(from.x, way.x, reach, in_row, side, block->columns);
    for (int x = columns.first; x != columns.last + step_x; x += step_x) {
      KilnInterval in_cell = {in_row.enter, MIN(in_row.leave, search->contact.share)};
      if (!kiln_interval_narrow(&in_cell, from.x, way.x, x * side - reach, (x + 1) * side + reach))
        continue;
      visit(terrain, search, x, z, from.y + way.y * (way.y < 0 ? in_cell.leave : in_cell.enter) - reach);
      if (search->contact.share == 0)
        return;
    }
  }
}

static void search_tile(const KilnTerrain *terrain, KilnSearch *search, int x, int z, double lowest)
{
  const guint16 *south = &terrain->heights[z * (terrain->shape.tiles_x + 1) + x];
  const guint16 *north = south + terrain->shape.tiles_x + 1;
  guint16 highest_south = MAX(south[0], south[1]), highest_north = MAX(north[0], north[1]);
  if (lowest > to_metres(terrain, MAX(highest_south, highest_north)))
    return;

  KilnTriangle triangles[2];
  get_tile(terrain, x, z, triangles);
  kiln_search_try(search, &triangles[0]);
  kiln_search_try(search, &triangles[1]);
}

static Range get_chunk_tiles(int chunk, int n_tiles)
{
  return (Range){chunk * KILN_CHUNK_TILES, MIN((chunk + 1) * KILN_CHUNK_TILES, n_tiles) - 1};
}

static void search_chunk(const KilnTerrain *terrain, KilnSearch *search, int x, int z, double lowest)
{
  if (lowest > to_metres(terrain, terrain->chunks[z * terrain->chunks_x + x].highest))
    return;
  Block tiles = {get_chunk_tiles(x, terrain->shape.tiles_x), get_chunk_tiles(z, terrain->shape.tiles_z),
                 terrain->shape.tile_size};
  walk_block(terrain, search, &tiles, search_tile);
}

static Block get_all_chunks(const KilnTerrain *terrain)
{
  double side = (double)terrain->shape.tile_size * KILN_CHUNK_TILES;
  return (Block){{0, terrain->chunks_x - 1}, {0, terrain->chunks_z - 1}, side};
}

/* The quick answer for most things in flight: a short sweep that is higher than the chunks it crosses. */
static gboolean flies_over_chunks(const KilnSweep *sweep, const KilnTerrain *terrain)
{
  Block all = get_all_chunks(terrain);
  double reach = MAX(sweep->radius, 0) + KILN_BOUNDS_MARGIN;
  KilnBounds bounds = kiln_bounds_add_point((KilnBounds){sweep->from, sweep->from}, sweep->to);
  int west = find_cell(bounds.min.x - reach, all.side, all.columns);
  int east = find_cell(bounds.max.x + reach, all.side, all.columns);
  int south = find_cell(bounds.min.z - reach, all.side, all.rows);
  int north = find_cell(bounds.max.z + reach, all.side, all.rows);
  if (east - west > 1 || north - south > 1)
    return FALSE;

  for (int z = south; z <= north; z++)
    for (int x = west; x <= east; x++)
      if (bounds.min.y - reach <= to_metres(terrain, terrain->chunks[z * terrain->chunks_x + x].highest))
        return FALSE;
  return TRUE;
}

static gboolean is_underground(const KilnTerrain *terrain, KilnVector point)
{
  return point.y <= kiln_terrain_height_at(terrain, point.x, point.z);
}

/* Of the triangle over or under a point of the map. */
static KilnVector get_normal(const KilnTerrain *terrain, KilnVector point)
{
  Block all = get_all_tiles(terrain);
  KilnTriangle triangles[2];
  get_tile(terrain, find_cell(point.x, all.side, all.columns), find_cell(point.z, all.side, all.rows),
           triangles);

  /* The fold is the higher diagonal, so the surface is the lower of the two planes. */
  KilnVector normals[2];
  double heights[2];
  for (int i = 0; i < 2; i++) {
    KilnVector cross = kiln_triangle_get_cross(&triangles[i]);
    normals[i] = kiln_vector_normalize_or(kiln_vector_scale(cross, cross.y < 0 ? -1 : 1), up);
    KilnVector offset = kiln_vector_sub(triangles[i].corners[0], (KilnVector){point.x, 0, point.z});
    heights[i] = kiln_vector_dot(offset, normals[i]) / normals[i].y;
  }
  return normals[heights[1] < heights[0] ? 1 : 0];
}

/* A centre that comes onto the map below the surface meets the side of the ground. */
static void search_map_edge(const KilnTerrain *terrain, KilnSearch *search)
{
  KilnPoint size = kiln_ground_get_size(terrain);
  KilnInterval on_map = {0, 1};
  if (!kiln_interval_narrow(&on_map, search->from.x, search->way.x, 0, size.x))
    return;
  double enter_x = on_map.enter;
  if (!kiln_interval_narrow(&on_map, search->from.z, search->way.z, 0, size.z) ||
      !is_underground(terrain, kiln_search_get_centre(search, on_map.enter)))
    return;
  KilnVector normal = on_map.enter > enter_x ? (KilnVector){0, 0, search->way.z < 0 ? 1 : -1}
                                             : (KilnVector){search->way.x < 0 ? 1 : -1, 0, 0};
  kiln_search_offer(search, on_map.enter, normal);
}

gboolean kiln_sweep_terrain(const KilnSweep *sweep, const KilnTerrain *terrain, KilnContact *contact)
{
  if (flies_over_chunks(sweep, terrain))
    return FALSE;

  KilnPoint size = kiln_ground_get_size(terrain);
  KilnVector from = sweep->from;
  gboolean starts_on_map = from.x >= 0 && from.x <= size.x && from.z >= 0 && from.z <= size.z;
  if (starts_on_map && is_underground(terrain, from)) {
    *contact = (KilnContact){0, get_normal(terrain, from)};
    return TRUE;
  }

  KilnBounds bounds = {{0, -1e30, 0}, {size.x, to_metres(terrain, G_MAXUINT16), size.z}};
  KilnSearch search;
  if (!kiln_search_begin(&search, sweep, &bounds))
    return FALSE;
  if (!starts_on_map)
    search_map_edge(terrain, &search);

  /* The walk stops at the first overlap, and the tile under the centre has the truest normal for one. */
  if (search.radius > 0) {
    Block tiles = get_all_tiles(terrain);
    search_tile(terrain, &search, find_cell(search.from.x, tiles.side, tiles.columns),
                find_cell(search.from.z, tiles.side, tiles.rows), search.from.y - search.radius);
  }
  Block chunks = get_all_chunks(terrain);
  if (search.contact.share > 0)
    walk_block(terrain, &search, &chunks, search_chunk);
  return kiln_search_finish(&search, contact);
}
