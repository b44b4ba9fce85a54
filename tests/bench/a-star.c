#include "tests/bench/a-star.h"

/* Whole numbers, so that equal estimates really tie. The ratio is within 10⁻¹⁵ of √2. */
#define STRAIGHT_COST G_GINT64_CONSTANT(38613965)
#define DIAGONAL_COST G_GINT64_CONSTANT(54608393)

typedef struct {
  gint64 cost;
  guint32 query;  /* The rest is left over from an earlier query unless this is the current one. */
  int heap_place; /* While it is queued. */
} Node;

typedef struct {
  gint64 estimate;
  int cell;
} Entry;

struct AStar {
  int stride; /* The cells have a closed border, so no move needs a test of bounds. */
  guint8 *is_open;
  Node *nodes;
  Entry *heap;
  int heap_count;
  guint32 query;
  KilnCell goal;
};

static int get_index(const AStar *search, int x, int z)
{
  return (z + 1) * search->stride + x + 1;
}

AStar *a_star_new(const BenchMap *map)
{
  AStar *search = g_new0(AStar, 1);
  search->stride = map->width + 2;
  gsize count = (gsize)search->stride * (map->depth + 2);
  search->is_open = g_new0(guint8, count);
  search->nodes = g_new0(Node, count);
  search->heap = g_new0(Entry, count);
  for (int z = 0; z < map->depth; z++)
    memcpy(&search->is_open[get_index(search, 0, z)], &map->is_open[z * map->width], map->width);
  return search;
}

void a_star_free(AStar *search)
{
  g_free(search->is_open);
  g_free(search->nodes);
  g_free(search->heap);
  g_free(search);
}

static inline void put(AStar *search, int place, Entry entry)
{
  search->heap[place] = entry;
  search->nodes[entry.cell].heap_place = place;
}

/* The newest of equal estimates goes first, which follows one good path to its end. */
static inline void sift_up(AStar *search, int place, Entry entry)
{
  while (place > 0 && search->heap[(place - 1) / 2].estimate >= entry.estimate) {
    put(search, place, search->heap[(place - 1) / 2]);
    place = (place - 1) / 2;
  }
  put(search, place, entry);
}

static int pop(AStar *search)
{
  const Entry *heap = search->heap;
  int top = heap[0].cell, count = --search->heap_count, hole = 0;
  Entry last = heap[count];
  for (int child = 1; child < count; child = 2 * hole + 1) {
    child += heap[child + 1].estimate < heap[child].estimate;
    if (heap[child].estimate >= last.estimate)
      break;
    put(search, hole, heap[child]);
    hole = child;
  }
  put(search, hole, last);
  return top;
}

/* The heuristic is consistent, so a cell that was expanded is never reached more cheaply. */
static inline void reach(AStar *search, int x, int z, gint64 cost)
{
  int cell = get_index(search, x, z);
  Node *node = &search->nodes[cell];
  if (node->query != search->query)
    *node = (Node){cost, search->query, search->heap_count++};
  else if (cost < node->cost)
    node->cost = cost;
  else
    return;

  int across = ABS(x - search->goal.x), up = ABS(z - search->goal.z);
  gint64 rest = MAX(across, up) * STRAIGHT_COST + MIN(across, up) * (DIAGONAL_COST - STRAIGHT_COST);
  sift_up(search, node->heap_place, (Entry){cost + rest, cell});
}

static void expand(AStar *search, int cell)
{
  int stride = search->stride, x = cell % stride - 1, z = cell / stride - 1;
  const guint8 *open = &search->is_open[cell];
  gint64 straight = search->nodes[cell].cost + STRAIGHT_COST;
  gint64 diagonal = search->nodes[cell].cost + DIAGONAL_COST;

  for (int step = -1; step <= 1; step += 2) {
    if (open[step])
      reach(search, x + step, z, straight);
    if (open[step * stride])
      reach(search, x, z + step, straight);
  }
  for (int step = -1; step <= 1; step += 2) {
    if (open[step] && open[-stride] && open[step - stride])
      reach(search, x + step, z - 1, diagonal);
    if (open[step] && open[stride] && open[step + stride])
      reach(search, x + step, z + 1, diagonal);
  }
}

double a_star_find(AStar *search, BenchQuery query)
{
  int goal = get_index(search, query.goal.x, query.goal.z);
  if (!search->is_open[get_index(search, query.start.x, query.start.z)] || !search->is_open[goal])
    return -1;

  search->query++;
  search->heap_count = 0;
  search->goal = query.goal;
  reach(search, query.start.x, query.start.z, 0);
  while (search->heap_count > 0) {
    int cell = pop(search);
    if (cell == goal)
      return (double)search->nodes[cell].cost / STRAIGHT_COST;
    expand(search, cell);
  }
  return -1;
}
