/* GHashTable and GArray would cost several calls for each node, in the innermost loop of the search. */
#include "runtime/nav/frontier.h"

enum {
  FIRST_TABLE_BITS = 13,
  SLOTS_PER_NODE = 4,
};

typedef struct {
  guint32 key; /* 0 when empty. */
  int node;
} Slot;

typedef struct {
  gint64 estimate;
  int node;
} Entry;

struct KilnFrontier {
  KilnSearchNode *nodes;
  int node_count, node_capacity;

  Slot *table; /* From cell to node, by open addressing. */
  int table_bits;

  /* A node that is reached more cheaply is queued again, and its older entry is dropped when it comes up. */
  Entry *heap;
  gsize heap_count, heap_capacity;

  /* Nodes as promising as the one last taken, which need no sorting. Each is here at most once. */
  int *ties;
  int tie_count;
  gint64 last_estimate;
};

static guint32 make_key(const KilnSearchNode *node)
{
  return (guint32)node->z * KILN_NAV_MAX_CELLS + node->x + 1;
}

static guint find_slot(const KilnFrontier *frontier, guint32 key)
{
  guint slot = (key * 0x9E3779B1U) >> (32 - frontier->table_bits);
  while (frontier->table[slot].key != key && frontier->table[slot].key != 0)
    slot = (slot + 1) & ((1U << frontier->table_bits) - 1);
  return slot;
}

static void resize(KilnFrontier *frontier, int table_bits)
{
  frontier->table_bits = table_bits;
  frontier->node_capacity = (1 << table_bits) / SLOTS_PER_NODE;
  frontier->nodes = g_renew(KilnSearchNode, frontier->nodes, frontier->node_capacity);
  frontier->ties = g_renew(int, frontier->ties, frontier->node_capacity);

  g_free(frontier->table);
  frontier->table = g_new0(Slot, (gsize)1 << table_bits);
  for (int i = 0; i < frontier->node_count; i++) {
    KilnSearchNode *node = &frontier->nodes[i];
    node->slot = find_slot(frontier, make_key(node));
    frontier->table[node->slot] = (Slot){make_key(node), i};
  }
}

KilnFrontier *kiln_frontier_new(void)
{
  KilnFrontier *frontier = g_new0(KilnFrontier, 1);
  resize(frontier, FIRST_TABLE_BITS);
  frontier->heap_capacity = frontier->node_capacity;
  frontier->heap = g_new0(Entry, frontier->heap_capacity);
  return frontier;
}

void kiln_frontier_free(KilnFrontier *frontier)
{
  g_free(frontier->nodes);
  g_free(frontier->table);
  g_free(frontier->heap);
  g_free(frontier->ties);
  g_free(frontier);
}

void kiln_frontier_reset(KilnFrontier *frontier)
{
  for (int i = 0; i < frontier->node_count; i++)
    frontier->table[frontier->nodes[i].slot].key = 0;
  frontier->node_count = 0;
  frontier->heap_count = 0;
  frontier->tie_count = 0;
  frontier->last_estimate = -1;
}

static inline void sift_up(Entry *heap, gsize place, Entry entry)
{
  while (place > 0 && heap[(place - 1) / 2].estimate > entry.estimate) {
    heap[place] = heap[(place - 1) / 2];
    place = (place - 1) / 2;
  }
  heap[place] = entry;
}

static void push(KilnFrontier *frontier, Entry entry)
{
  if (frontier->heap_count == frontier->heap_capacity) {
    frontier->heap_capacity *= 2;
    frontier->heap = g_renew(Entry, frontier->heap, frontier->heap_capacity);
  }
  sift_up(frontier->heap, frontier->heap_count++, entry);
}

/* The hole sinks to the bottom before it is filled, which needs no branch that is hard to predict. */
static Entry pop(KilnFrontier *frontier)
{
  Entry *heap = frontier->heap, top = heap[0];
  gsize count = --frontier->heap_count, hole = 0;
  for (gsize child = 1; child < count; child = 2 * hole + 1) {
    child += heap[child + 1].estimate < heap[child].estimate;
    heap[hole] = heap[child];
    hole = child;
  }
  sift_up(heap, hole, heap[count]);
  return top;
}

void kiln_frontier_offer(KilnFrontier *frontier, const KilnSearchNode *node, gint64 estimate)
{
  if (frontier->node_count == frontier->node_capacity)
    resize(frontier, frontier->table_bits + 1);

  guint32 key = make_key(node);
  guint place = find_slot(frontier, key);
  Slot *slot = &frontier->table[place];
  if (slot->key == 0)
    *slot = (Slot){key, frontier->node_count++};
  else if (frontier->nodes[slot->node].cost <= node->cost)
    return;

  frontier->nodes[slot->node] = *node;
  frontier->nodes[slot->node].slot = place;
  if (estimate == frontier->last_estimate)
    frontier->ties[frontier->tie_count++] = slot->node;
  else
    push(frontier, (Entry){estimate, slot->node});
}

int kiln_frontier_take(KilnFrontier *frontier)
{
  while (frontier->tie_count > 0 || frontier->heap_count > 0) {
    Entry entry = frontier->tie_count > 0
                      ? (Entry){frontier->last_estimate, frontier->ties[--frontier->tie_count]}
                      : pop(frontier);
    if (!frontier->nodes[entry.node].is_expanded) {
      frontier->nodes[entry.node].is_expanded = TRUE;
      frontier->last_estimate = entry.estimate;
      return entry.node;
    }
  }
  return -1;
}

const KilnSearchNode *kiln_frontier_get(const KilnFrontier *frontier, int number)
{
  return &frontier->nodes[number];
}
