/* Paint on a .pmp terrain, where each tile has one ground. */
#pragma once
#include "editor/tools/paint-stroke.h"

/* Changes the tiles that the footprint reaches and the masks let at least half through. */
void kiln_paint_tiles(const KilnPaint *paint, KilnTransaction *transaction, const KilnFootprint *footprint);
