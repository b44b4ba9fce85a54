#include "runtime/nav/obstacles.h"

#include <string.h>

/* Cells; just over half a diagonal. With this much clearance every cell that an obstacle touches is closed,
 * so that nothing slips through a thin one. */
#define LEAST_CLEARANCE 0.7072

/* Its first member is its key. */
typedef struct {
  KilnObstacle obstacle;
  int count;
} Entry;

struct KilnObstacles {
  KilnNavLayout layout;
  double max_clearance;
  GHashTable **chunks; /* Sets of Entry, NULL until needed. Closing cells is the same in any order. */
};

enum {
  OBSTACLE_NUMBERS = offsetof(KilnObstacle, is_door) / sizeof(double)
};

static guint hash_obstacle(gconstpointer obstacle)
{
  double numbers[OBSTACLE_NUMBERS];
  memcpy(numbers, obstacle, sizeof numbers);

  guint64 hash = 0;
  for (int i = 0; i < OBSTACLE_NUMBERS; i++) {
    double number = numbers[i] + 0.0; /* Turns −0 into 0, which it equals. */
    guint64 bits;
    memcpy(&bits, &number, sizeof bits);
    hash = (hash ^ bits ^ bits >> 32) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
  }
  return hash >> 32;
}

static gboolean are_obstacles_equal(gconstpointer first, gconstpointer second)
{
  const KilnObstacle *a = first, *b = second;
  return kiln_point_equal(a->centre, b->centre) && a->turn.sin == b->turn.sin && a->turn.cos == b->turn.cos &&
         a->half_width == b->half_width && a->half_depth == b->half_depth && a->radius == b->radius &&
         a->is_door == b->is_door;
}

KilnObstacles *kiln_obstacles_new(KilnNavLayout layout, double max_clearance)
{
  KilnObstacles *obstacles = g_new0(KilnObstacles, 1);
  obstacles->layout = layout;
  obstacles->max_clearance = max_clearance;
  obstacles->chunks = g_new0(GHashTable *, (gsize)layout.chunks_x * layout.chunks_z);
  return obstacles;
}

void kiln_obstacles_free(KilnObstacles *obstacles)
{
  for (int i = 0; i < obstacles->layout.chunks_x * obstacles->layout.chunks_z; i++)
    g_clear_pointer(&obstacles->chunks[i], g_hash_table_unref);
  g_free(obstacles->chunks);
  g_free(obstacles);
}

/* Metres from the obstacle's box within which a cell's centre closes the cell. */
static double find_reach(const KilnNavLayout *layout, const KilnObstacle *obstacle, double clearance)
{
  return obstacle->radius + MAX(clearance, LEAST_CLEARANCE * layout->cell_size);
}

/* A circle needs no turn, so a caller may leave that zero. */
static KilnTurn get_turn(const KilnObstacle *obstacle)
{
  return obstacle->turn.sin == 0 && obstacle->turn.cos == 0 ? (KilnTurn){0, 1} : obstacle->turn;
}

static KilnRect find_cells(const KilnNavLayout *layout, const KilnObstacle *obstacle, double reach)
{
  KilnTurn turn = get_turn(obstacle);
  KilnPoint extent = {obstacle->half_width * fabs(turn.cos) + obstacle->half_depth * fabs(turn.sin) + reach,
                      obstacle->half_width * fabs(turn.sin) + obstacle->half_depth * fabs(turn.cos) + reach};
  KilnPoint low = kiln_point_scale(kiln_point_sub(obstacle->centre, extent), 1 / layout->cell_size);
  KilnPoint high = kiln_point_scale(kiln_point_add(obstacle->centre, extent), 1 / layout->cell_size);

  /* Written so that a NaN misses too. */
  if (!(low.x <= high.x && low.z <= high.z && high.x >= 0 && high.z >= 0 && low.x < layout->width &&
        low.z < layout->depth))
    return (KilnRect){0};

  int west = (int)MAX(low.x, 0), east = (int)MIN(high.x, layout->width - 1);
  int south = (int)MAX(low.z, 0), north = (int)MIN(high.z, layout->depth - 1);
  return (KilnRect){west, south, east - west + 1, north - south + 1};
}

KilnRect kiln_obstacles_find_chunks(const KilnObstacles *obstacles, const KilnObstacle *obstacle,
                                    double clearance)
{
  const KilnNavLayout *layout = &obstacles->layout;
  return kiln_rect_to_cells(find_cells(layout, obstacle, find_reach(layout, obstacle, clearance)),
                            KILN_NAV_CHUNK);
}

static void add_to_chunk(GHashTable **set, const KilnObstacle *obstacle)
{
  if (*set == NULL)
    *set = g_hash_table_new_full(hash_obstacle, are_obstacles_equal, g_free, NULL);

  Entry *entry = g_hash_table_lookup(*set, obstacle);
  if (entry == NULL) {
    entry = g_new0(Entry, 1);
    entry->obstacle = *obstacle;
    g_hash_table_add(*set, entry);
  }
  entry->count++;
}

static void remove_from_chunk(GHashTable *set, const KilnObstacle *obstacle)
{
  Entry *entry = set != NULL ? g_hash_table_lookup(set, obstacle) : NULL;
  g_return_if_fail(entry != NULL);
  if (--entry->count == 0)
    g_hash_table_remove(set, obstacle);
}

void kiln_obstacles_add(KilnObstacles *obstacles, const KilnObstacle *obstacle)
{
  KilnRect chunks = kiln_obstacles_find_chunks(obstacles, obstacle, obstacles->max_clearance);
  for (int z = chunks.z; z < chunks.z + chunks.depth; z++)
    for (int x = chunks.x; x < chunks.x + chunks.width; x++)
      add_to_chunk(&obstacles->chunks[z * obstacles->layout.chunks_x + x], obstacle);
}

void kiln_obstacles_remove(KilnObstacles *obstacles, const KilnObstacle *obstacle)
{
  KilnRect chunks = kiln_obstacles_find_chunks(obstacles, obstacle, obstacles->max_clearance);
  for (int z = chunks.z; z < chunks.z + chunks.depth; z++)
    for (int x = chunks.x; x < chunks.x + chunks.width; x++)
      remove_from_chunk(obstacles->chunks[z * obstacles->layout.chunks_x + x], obstacle);
}

static void close_cells(const KilnNavLayout *layout, const KilnObstacle *obstacle, double clearance,
                        KilnRect chunk, guint64 *rows)
{
  double reach = find_reach(layout, obstacle, clearance);
  KilnTurn turn = get_turn(obstacle);
  KilnRect cells = kiln_rect_intersect(find_cells(layout, obstacle, reach), chunk);
  for (int z = cells.z; z < cells.z + cells.depth; z++) {
    guint64 closed = 0;
    for (int x = cells.x; x < cells.x + cells.width; x++) {
      KilnPoint centre = kiln_point_scale((KilnPoint){x + 0.5, z + 0.5}, layout->cell_size);
      KilnPoint local = kiln_point_unturn(kiln_point_sub(centre, obstacle->centre), turn);
      KilnPoint outside = {MAX(fabs(local.x) - obstacle->half_width, 0),
                           MAX(fabs(local.z) - obstacle->half_depth, 0)};
      closed |= (guint64)(kiln_point_dot(outside, outside) < reach * reach) << (x - chunk.x);
    }
    rows[z - chunk.z] &= ~closed;
  }
}

void kiln_obstacles_close_cells(const KilnObstacles *obstacles, int chunk, const KilnPassability *class,
                                guint64 rows[KILN_NAV_CHUNK])
{
  const KilnNavLayout *layout = &obstacles->layout;
  if (obstacles->chunks[chunk] == NULL)
    return;

  KilnRect cells = {chunk % layout->chunks_x * KILN_NAV_CHUNK, chunk / layout->chunks_x * KILN_NAV_CHUNK,
                    KILN_NAV_CHUNK, KILN_NAV_CHUNK};
  GHashTableIter iter;
  gpointer obstacle;
  g_hash_table_iter_init(&iter, obstacles->chunks[chunk]);
  while (g_hash_table_iter_next(&iter, &obstacle, NULL))
    if (class->heeds_doors || !((const KilnObstacle *)obstacle)->is_door)
      close_cells(layout, obstacle, class->clearance, cells, rows);
}
