/* The cells that the terrain, the water and the map's edge deny to a passability class. */
#pragma once
#include "runtime/nav/area.h"
#include "runtime/water/waters.h"

/* The cells are as near to `cell_size` metres as the map allows. */
KilnNavLayout kiln_footing_choose_layout(const KilnTerrainShape *shape, double cell_size);

/* Initialises `closed` with a line for each row of some of the layout's chunks, starting at their first. The
 * lines are as wide as the map, but say nothing of what lies outside those chunks. */
void kiln_footing_find_closed(const KilnTerrain *terrain, KilnWaters *waters, const KilnPassability *class,
                              const KilnNavLayout *layout, KilnRect chunks, KilnBitGrid *closed);
