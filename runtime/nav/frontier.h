/* The cells that one search has reached, and the order in which to expand them. Memory grows with the
 * number of cells reached, not with the map. */
#pragma once
#include "runtime/nav/area.h"

typedef struct {
  gint64 cost; /* From the start. */
  gint16 x, z;
  gint8 step_x, step_z; /* The last move on the way here; both 0 at the start. */
  gboolean is_expanded;
  int parent; /* A node's number, or -1. */
  guint slot; /* Its place in the frontier's table. */
} KilnSearchNode;

typedef struct KilnFrontier KilnFrontier;

KilnFrontier *kiln_frontier_new(void);
void kiln_frontier_free(KilnFrontier *frontier);
void kiln_frontier_reset(KilnFrontier *frontier);

/* Queues the node unless its cell was already reached as cheaply. `estimate` is for the whole path, and
 * is not below that of the node last taken. */
void kiln_frontier_offer(KilnFrontier *frontier, const KilnSearchNode *node, gint64 estimate);

/* The number of the unexpanded node with the lowest estimate, or -1. */
int kiln_frontier_take(KilnFrontier *frontier);

/* Valid until the next offer. */
const KilnSearchNode *kiln_frontier_get(const KilnFrontier *frontier, int number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnFrontier, kiln_frontier_free)
