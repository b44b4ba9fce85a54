/* Jump point search. Among equally short paths it considers only those that go diagonally first, and such a
 * path need turn only just past the end of a wall. Only those cells, the jump points, become nodes. */
#include "runtime/nav/search.h"

#include "runtime/nav/regions.h"

/* Their ratio is so near √2 that no fraction with a denominator below 4096² lies between the two. Integer
 * costs therefore order any two paths exactly as their true lengths do. */
#define STRAIGHT_COST G_GINT64_CONSTANT(38613965)
#define DIAGONAL_COST G_GINT64_CONSTANT(54608393)

typedef struct {
  KilnFrontier *frontier;
  const KilnNavArea *area;
  KilnCell goal;
  int parent; /* The node being expanded. */
} Search;

static gint64 estimate_rest(const Search *search, int x, int z)
{
  int across = ABS(x - search->goal.x), up = ABS(z - search->goal.z);
  return MAX(across, up) * STRAIGHT_COST + MIN(across, up) * (DIAGONAL_COST - STRAIGHT_COST);
}

static void offer(const Search *search, int x, int z, int step_x, int step_z, gint64 cost)
{
  KilnSearchNode node = {
      .cost = cost, .x = x, .z = z, .step_x = step_x, .step_z = step_z, .parent = search->parent};
  kiln_frontier_offer(search->frontier, &node, cost + estimate_rest(search, x, z));
}

/* The first position beyond `position` that is closed or a jump point. */
G_ALWAYS_INLINE static inline int find_stop(const KilnNavLines *lines, int line, int position, int step)
{
  const guint64 *plain = kiln_bit_grid_line(step > 0 ? &lines->plain_up : &lines->plain_down, line);
  int next = position + step, word = next >> 6;
  guint64 stops = ~plain[word] & (step > 0 ? kiln_bits_from(next) : kiln_bits_up_to(next));
  while (stops == 0) {
    word += step;
    stops = ~plain[word];
  }
  return word * KILN_WORD_BITS + (step > 0 ? kiln_bits_lowest(stops) : kiln_bits_highest(stops));
}

/* Moves along a line until the goal or a jump point, and returns how far that is: 0 if a wall is first. */
G_ALWAYS_INLINE static inline int jump(const KilnNavLines *lines, int line, int position, int step,
                                       int goal_line, int goal_position)
{
  int stop = find_stop(lines, line, position, step);
  int distance = (stop - position) * step;
  if (G_UNLIKELY(line == goal_line)) {
    int to_goal = (goal_position - position) * step;
    if (to_goal > 0 && to_goal < distance)
      return to_goal;
  }
  return kiln_bits_get(kiln_bit_grid_line(&lines->open, line), stop) ? distance : 0;
}

G_ALWAYS_INLINE static inline void scan_row(const Search *search, int x, int z, int step, gint64 cost)
{
  int distance = jump(&search->area->rows, z, x, step, search->goal.z, search->goal.x);
  if (distance > 0)
    offer(search, x + step * distance, z, step, 0, cost + distance * STRAIGHT_COST);
}

G_ALWAYS_INLINE static inline void scan_column(const Search *search, int x, int z, int step, gint64 cost)
{
  int distance = jump(&search->area->columns, x, z, step, search->goal.x, search->goal.z);
  if (distance > 0)
    offer(search, x, z + step * distance, 0, step, cost + distance * STRAIGHT_COST);
}

/* The cells on the diagonal do not become nodes: what their rows and columns lead to hangs from the parent.
 */
G_ALWAYS_INLINE static inline void walk_diagonal(const Search *search, int x, int z, int step_x, int step_z,
                                                 gint64 cost)
{
  const KilnNavArea *area = search->area;
  while (kiln_nav_area_is_cell_open(area, x + step_x, z) && kiln_nav_area_is_cell_open(area, x, z + step_z) &&
         kiln_nav_area_is_cell_open(area, x + step_x, z + step_z)) {
    x += step_x;
    z += step_z;
    cost += DIAGONAL_COST;
    if (x == search->goal.x && z == search->goal.z) {
      offer(search, x, z, step_x, step_z, cost);
      return;
    }
    scan_row(search, x, z, step_x, cost);
    scan_column(search, x, z, step_z, cost);
  }
}

/* Constant steps give each direction a loop of its own, without tests of sign. */
static void scan_diagonal(const Search *search, int x, int z, int step_x, int step_z, gint64 cost)
{
  if (step_x > 0 && step_z > 0)
    walk_diagonal(search, x, z, 1, 1, cost);
  else if (step_x > 0)
    walk_diagonal(search, x, z, 1, -1, cost);
  else if (step_z > 0)
    walk_diagonal(search, x, z, -1, 1, cost);
  else
    walk_diagonal(search, x, z, -1, -1, cost);
}

static void expand_start(const Search *search, KilnCell start)
{
  for (int step = -1; step <= 1; step += 2) {
    scan_row(search, start.x, start.z, step, 0);
    scan_column(search, start.x, start.z, step, 0);
    scan_diagonal(search, start.x, start.z, step, -1, 0);
    scan_diagonal(search, start.x, start.z, step, 1, 0);
  }
}

/* Goes on ahead, and round the end of the wall on either side. */
static void expand(const Search *search, KilnSearchNode node)
{
  const KilnNavArea *area = search->area;
  int x = node.x, z = node.z;
  if (node.step_z == 0) {
    scan_row(search, x, z, node.step_x, node.cost);
    for (int side = -1; side <= 1; side += 2) {
      if (!kiln_nav_area_is_cell_open(area, x - node.step_x, z + side) &&
          kiln_nav_area_is_cell_open(area, x, z + side)) {
        scan_column(search, x, z, side, node.cost);
        scan_diagonal(search, x, z, node.step_x, side, node.cost);
      }
    }
  } else {
    scan_column(search, x, z, node.step_z, node.cost);
    for (int side = -1; side <= 1; side += 2) {
      if (!kiln_nav_area_is_cell_open(area, x + side, z - node.step_z) &&
          kiln_nav_area_is_cell_open(area, x + side, z)) {
        scan_row(search, x, z, side, node.cost);
        scan_diagonal(search, x, z, side, node.step_z, node.cost);
      }
    }
  }
}

/* From a node's parent, the way is diagonal and then straight. */
static void trace_back(const KilnFrontier *frontier, int last, GArray *corners)
{
  for (int number = last; number >= 0;) {
    const KilnSearchNode *node = kiln_frontier_get(frontier, number);
    KilnCell cell = {node->x, node->z};
    g_array_append_val(corners, cell);

    number = node->parent;
    if (number >= 0) {
      const KilnSearchNode *parent = kiln_frontier_get(frontier, number);
      int across = ABS(cell.x - parent->x), up = ABS(cell.z - parent->z), straight = ABS(across - up);
      KilnCell bend = {cell.x - node->step_x * straight, cell.z - node->step_z * straight};
      if (straight > 0 && MIN(across, up) > 0)
        g_array_append_val(corners, bend);
    }
  }

  KilnCell *cells = &g_array_index(corners, KilnCell, 0);
  for (guint low = 0, high = corners->len - 1; low < high; low++, high--) {
    KilnCell swapped = cells[low];
    cells[low] = cells[high];
    cells[high] = swapped;
  }
}

static gboolean are_connected(const KilnNavArea *area, KilnCell a, KilnCell b)
{
  return kiln_nav_area_is_cell_open(area, a.x, a.z) && kiln_nav_area_is_cell_open(area, b.x, b.z) &&
         kiln_regions_get_island(area->regions, a) == kiln_regions_get_island(area->regions, b);
}

gboolean kiln_search_find(KilnFrontier *frontier, const KilnNavArea *area, KilnCell start, KilnCell goal,
                          GArray *corners)
{
  g_array_set_size(corners, 0);
  if (!are_connected(area, start, goal))
    return FALSE;

  Search search = {frontier, area, goal, -1};
  kiln_frontier_reset(frontier);
  offer(&search, start.x, start.z, 0, 0, 0);
  while ((search.parent = kiln_frontier_take(frontier)) >= 0) {
    KilnSearchNode node = *kiln_frontier_get(frontier, search.parent);
    if (node.x == goal.x && node.z == goal.z) {
      trace_back(frontier, search.parent, corners);
      return TRUE;
    }
    if (node.parent < 0)
      expand_start(&search, start);
    else
      expand(&search, node);
  }
  g_return_val_if_reached(FALSE);
}

double kiln_search_measure(const GArray *corners)
{
  int straight = 0, diagonal = 0;
  for (guint i = 1; i < corners->len; i++) {
    KilnCell from = g_array_index(corners, KilnCell, i - 1), to = g_array_index(corners, KilnCell, i);
    int across = ABS(to.x - from.x), up = ABS(to.z - from.z);
    diagonal += MIN(across, up);
    straight += ABS(across - up);
  }
  return straight + diagonal * G_SQRT2;
}
