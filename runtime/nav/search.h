/* Shortest paths between cells, by moves to the eight neighbours that cut no corner. */
#pragma once
#include "runtime/nav/frontier.h"

/* Fills `corners` (KilnCell) with a shortest path from `start` to `goal`, both included, in which each leg
 * is straight or diagonal. Both are on the map. Returns FALSE if there is no path. */
gboolean kiln_search_find(KilnFrontier *frontier, const KilnNavArea *area, KilnCell start, KilnCell goal,
                          GArray *corners);

/* The length of such a path, in cells. */
double kiln_search_measure(const GArray *corners);
