/* The nearest open or reachable place, found by looking at chunks in rings around the target. */
#include "runtime/nav/regions.h"

/* Cells. The place lies this far inside its cell, so that rounding cannot put a mover outside. */
#define INSET 0.125

/* Cells. A target further out is drawn in, because its distances would all round to the same. */
#define FAR 1e7

/* Everything is in cells, and distances are squared. */
typedef struct {
  const KilnNavArea *area;
  int island;
  KilnPoint target, best;
  double best_distance;
} Query;

static KilnPoint clamp_to_box(KilnPoint point, double west, double south, double east, double north)
{
  return (KilnPoint){CLAMP(point.x, west, east), CLAMP(point.z, south, north)};
}

static double measure(const Query *query, KilnPoint place)
{
  KilnPoint offset = kiln_point_sub(place, query->target);
  return kiln_point_dot(offset, offset);
}

static gboolean could_improve(const Query *query, int west, int south, int width, int depth)
{
  KilnPoint nearest = clamp_to_box(query->target, west, south, west + width, south + depth);
  return measure(query, nearest) < query->best_distance;
}

static void search_row(Query *query, guint64 cells, int west, int z)
{
  while (cells != 0) {
    guint64 run = kiln_bits_take_run(&cells);
    KilnPoint place = clamp_to_box(query->target, west + kiln_bits_lowest(run) + INSET, z + INSET,
                                   west + kiln_bits_highest(run) + 1 - INSET, z + 1 - INSET);
    double distance = measure(query, place);
    if (distance < query->best_distance) {
      query->best = place;
      query->best_distance = distance;
    }
  }
}

static void search_chunk(Query *query, int chunk_x, int chunk_z)
{
  const KilnNavArea *area = query->area;
  int chunk = chunk_z * area->layout.chunks_x + chunk_x;
  int west = chunk_x * KILN_NAV_CHUNK, south = chunk_z * KILN_NAV_CHUNK;
  if (chunk_x < 0 || chunk_x >= area->layout.chunks_x ||
      !could_improve(query, west, south, KILN_NAV_CHUNK, KILN_NAV_CHUNK) ||
      !kiln_regions_chunk_has_island(area->regions, chunk, query->island))
    return;

  for (int row = 0; row < KILN_NAV_CHUNK; row++)
    if (could_improve(query, west, south + row, KILN_NAV_CHUNK, 1))
      search_row(query, kiln_regions_get_island_row(area->regions, chunk, row, query->island), west,
                 south + row);
}

static void search_ring(Query *query, int centre_x, int centre_z, int ring)
{
  int last_z = MIN(centre_z + ring, query->area->layout.chunks_z - 1);
  for (int z = MAX(centre_z - ring, 0); z <= last_z; z++) {
    int step = ABS(z - centre_z) == ring ? 1 : 2 * ring;
    for (int x = centre_x - ring; x <= centre_x + ring; x += step)
      search_chunk(query, x, z);
  }
}

/* Of equally near places the first seen wins, and the order depends only on the target. */
static KilnPoint find_nearest(const KilnNavArea *area, KilnPoint point, int island)
{
  const KilnNavLayout *layout = &area->layout;
  KilnPoint cells = kiln_point_scale(point, area->cells_per_metre);
  Query query = {.area = area,
                 .island = island,
                 .target = {fmin(fmax(cells.x, -FAR), FAR), fmin(fmax(cells.z, -FAR), FAR)},
                 .best_distance = INFINITY};
  KilnPoint centre = clamp_to_box(query.target, 0, 0, layout->width - 1, layout->depth - 1);

  for (int ring = 0; ring < MAX(layout->chunks_x, layout->chunks_z); ring++) {
    search_ring(&query, (int)centre.x / KILN_NAV_CHUNK, (int)centre.z / KILN_NAV_CHUNK, ring);
    double covered = ring * KILN_NAV_CHUNK;
    if (query.best_distance <= covered * covered)
      break;
  }
  return isinf(query.best_distance) ? point : kiln_point_scale(query.best, layout->cell_size);
}

static int get_island(const KilnNavArea *area, KilnPoint point)
{
  return kiln_regions_get_island(area->regions, kiln_nav_area_get_cell(area, point));
}

KilnPoint kiln_nav_area_find_open(const KilnNavArea *area, KilnPoint point)
{
  return kiln_nav_area_is_open(area, point) ? point : find_nearest(area, point, KILN_ANY_ISLAND);
}

KilnPoint kiln_nav_area_find_reachable(const KilnNavArea *area, KilnPoint from, KilnPoint goal)
{
  KilnPoint start = kiln_nav_area_find_open(area, from);
  if (!kiln_nav_area_is_open(area, start))
    return from;

  int island = get_island(area, start);
  if (kiln_nav_area_is_open(area, goal) && get_island(area, goal) == island)
    return goal;
  return find_nearest(area, goal, island);
}
