/* Sorts the nodes of a graph into ranks, which a layout makes its rows or columns. */
#pragma once
#include <glib.h>

typedef struct {
  guint from, to;
} KilnArc;

/* For each node, how many arcs the longest way to it has. An arc that closes a loop does not count, so those
 * alone lead to a rank that is no higher. Loops are entered from the first node that nothing leads to.
 * `arcs` has KilnArc. */
guint *kiln_ranks_new(guint n_nodes, const GArray *arcs);
