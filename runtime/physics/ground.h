/* The terrain's triangles, in doubles. */
#pragma once
#include "runtime/physics/shape.h"

/* The north-east corner of the map. */
KilnPoint kiln_ground_get_size(const KilnTerrain *terrain);

/* Visits the triangles of each tile under or over `bounds`, at any height. */
void kiln_ground_visit(const KilnTerrain *terrain, const KilnBounds *bounds, KilnTriangleFunc visit,
                       gpointer data);
