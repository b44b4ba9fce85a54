/* For caches of what is worked out from the ground. */
#pragma once
#include "runtime/water/waters.h"

/* Changes when the heights, the holes or the water do anywhere in those chunks of the terrain. */
guint64 kiln_ground_sign_shape(const KilnTerrain *terrain, KilnWaters *waters, KilnRect chunks);
