/* The cells that the terrain, the water and the map's edge deny to a passability class. */
#pragma once
#include "runtime/nav/area.h"
#include "runtime/water/waters.h"

/* Initialises `closed` with a row for each row of the layout's chunks. */
void kiln_footing_find_closed(const KilnTerrain *terrain, KilnWaters *waters, const KilnPassability *class,
                              const KilnNavLayout *layout, KilnBitGrid *closed);
