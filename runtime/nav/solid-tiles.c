#include "runtime/nav/solid-tiles.h"

/* Of a cell. Sizes are floats, so edges that should meet may overlap by a hair. */
#define ROUNDING 1e-3

enum {
  MAX_SIDE = 4 * KILN_MAX_TILE_CELLS
};

static gboolean is_solid_at(const KilnSolidTiles *solids, double east, double north)
{
  gboolean is_solid = FALSE;
  for (guint i = 0; i < solids->grids->len; i++) {
    const KilnTileGrid *grid = solids->grids->pdata[i];
    int x, z;
    if (!kiln_tile_grid_find_cell(grid, east, north, &x, &z) || grid->tiles[z][x] == KILN_NO_TILE)
      continue;
    if (grid->set == NULL)
      return grid->tiles[z][x] == KILN_TILE_BLOCKED;
    const KilnTileFrame *frame = kiln_tile_set_get_frame(grid->set, grid->tiles[z][x]);
    is_solid |= frame != NULL && frame->is_solid;
  }
  return is_solid;
}

static gboolean survey(KilnSolidTiles *solids, KilnRect cells)
{
  gboolean has_changed = FALSE;
  for (int z = cells.z; z < cells.z + cells.depth; z++) {
    for (int x = cells.x; x < cells.x + cells.width; x++) {
      gboolean is_solid = is_solid_at(solids, (x + 0.5) * solids->metres, (z + 0.5) * solids->metres);
      has_changed |= is_solid != kiln_solid_tiles_get(solids, x, z);
      solids->cells[z * solids->width + x] = (guint8)is_solid;
    }
  }
  return has_changed;
}

KilnSolidTiles *kiln_solid_tiles_new(KilnTileGrid *const *grids, guint n_grids)
{
  g_autoptr(GPtrArray) telling = g_ptr_array_new();
  double metres = INFINITY, width = 0, depth = 0;
  for (guint i = 0; i < n_grids; i++) {
    KilnTileGrid *grid = grids[i];
    if (grid == NULL || (grid->set != NULL && !grid->set->has_solids))
      continue;
    g_ptr_array_add(telling, grid);
    metres = MIN(metres, grid->metres);
    width = MAX(width, grid->width * grid->metres);
    depth = MAX(depth, grid->depth * grid->metres);
  }
  if (telling->len == 0)
    return NULL;

  KilnSolidTiles *solids = g_new(KilnSolidTiles, 1);
  solids->grids = g_steal_pointer(&telling);
  solids->metres = MAX(metres, MAX(width, depth) / MAX_SIDE);
  solids->width = MAX((int)ceil(width / solids->metres - ROUNDING), 1);
  solids->depth = MAX((int)ceil(depth / solids->metres - ROUNDING), 1);
  solids->cells = g_new0(guint8, (gsize)solids->width * solids->depth);
  survey(solids, (KilnRect){0, 0, solids->width, solids->depth});
  return solids;
}

void kiln_solid_tiles_free(KilnSolidTiles *solids)
{
  if (solids == NULL)
    return;
  g_ptr_array_unref(solids->grids);
  g_free(solids->cells);
  g_free(solids);
}

/* The cells of any grid that a box overlaps. Its corners are in metres. */
static KilnRect find_overlapped(KilnPoint low, KilnPoint high, double cell_size, int width, int depth)
{
  int west = (int)CLAMP(floor(low.x / cell_size + ROUNDING), 0, width);
  int south = (int)CLAMP(floor(low.z / cell_size + ROUNDING), 0, depth);
  int east = (int)CLAMP(ceil(high.x / cell_size - ROUNDING), west, width);
  int north = (int)CLAMP(ceil(high.z / cell_size - ROUNDING), south, depth);
  return (KilnRect){west, south, east - west, north - south};
}

/* The same for cells of another grid, with a margin in metres. */
static KilnRect convert(KilnRect cells, double from_size, double margin, double to_size, int width, int depth)
{
  KilnPoint low = {cells.x * from_size - margin, cells.z * from_size - margin};
  KilnPoint high = {(cells.x + cells.width) * from_size + margin,
                    (cells.z + cells.depth) * from_size + margin};
  return find_overlapped(low, high, to_size, width, depth);
}

KilnRect kiln_solid_tiles_update(KilnSolidTiles *solids, const KilnTileGrid *grid, int x, int z)
{
  KilnRect cells =
      convert((KilnRect){x, z, 1, 1}, grid->metres, 0, solids->metres, solids->width, solids->depth);
  return survey(solids, cells) ? cells : (KilnRect){0};
}

KilnRect kiln_solid_tiles_find_near(const KilnSolidTiles *solids, KilnPoint point, double reach)
{
  KilnPoint extent = {reach, reach};
  return find_overlapped(kiln_point_sub(point, extent), kiln_point_add(point, extent), solids->metres,
                         solids->width, solids->depth);
}

gboolean kiln_solid_tiles_cover(const KilnSolidTiles *solids, KilnPoint point)
{
  if (solids == NULL)
    return FALSE;
  double x = point.x / solids->metres, z = point.z / solids->metres;
  return x >= 0 && z >= 0 && x < solids->width && z < solids->depth &&
         kiln_solid_tiles_get(solids, (int)x, (int)z);
}

static KilnRect find_nav_cells(const KilnSolidTiles *solids, KilnRect cells, const KilnNavLayout *layout,
                               double margin)
{
  return convert(cells, solids->metres, margin, layout->cell_size, layout->width, layout->depth);
}

KilnRect kiln_solid_tiles_find_chunks(const KilnSolidTiles *solids, KilnRect cells,
                                      const KilnNavLayout *layout, double clearance)
{
  return kiln_rect_to_cells(find_nav_cells(solids, cells, layout, clearance), KILN_NAV_CHUNK);
}

/* Metres from a place on one axis to a span of cells on it. */
static double measure_gap(double place, int first, int count, double size)
{
  return fmax(fmax(first * size - place, place - (first + count) * size), 0);
}

/* `run` is some solid cells of one row. */
static void close_around(const KilnSolidTiles *solids, KilnRect run, const KilnNavLayout *layout,
                         KilnRect chunk, double clearance, guint64 *rows)
{
  KilnRect under = find_nav_cells(solids, run, layout, 0);
  KilnRect near = kiln_rect_intersect(find_nav_cells(solids, run, layout, clearance), chunk);
  for (int z = near.z; z < near.z + near.depth; z++) {
    double north = measure_gap((z + 0.5) * layout->cell_size, run.z, run.depth, solids->metres);
    for (int x = near.x; x < near.x + near.width; x++) {
      double east = measure_gap((x + 0.5) * layout->cell_size, run.x, run.width, solids->metres);
      gboolean overlaps =
          x >= under.x && z >= under.z && x < under.x + under.width && z < under.z + under.depth;
      if (overlaps || east * east + north * north < clearance * clearance)
        rows[z - chunk.z] &= ~(G_GUINT64_CONSTANT(1) << (x - chunk.x));
    }
  }
}

void kiln_solid_tiles_close_cells(const KilnSolidTiles *solids, const KilnNavLayout *layout, int chunk,
                                  double clearance, guint64 rows[KILN_NAV_CHUNK])
{
  KilnRect place = {chunk % layout->chunks_x * KILN_NAV_CHUNK, chunk / layout->chunks_x * KILN_NAV_CHUNK,
                    KILN_NAV_CHUNK, KILN_NAV_CHUNK};
  KilnRect near = convert(place, layout->cell_size, clearance, solids->metres, solids->width, solids->depth);
  for (int z = near.z; z < near.z + near.depth; z++) {
    for (int x = near.x; x < near.x + near.width; x++) {
      KilnRect run = {x, z, 0, 1};
      for (; x < near.x + near.width && kiln_solid_tiles_get(solids, x, z); x++)
        run.width++;
      if (run.width > 0)
        close_around(solids, run, layout, place, clearance, rows);
    }
  }
}
