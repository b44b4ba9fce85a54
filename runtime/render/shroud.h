#pragma once
#include "runtime/sim/output.h"

/* The fog of war as a smooth picture that lies over the map and a margin around it. */
typedef struct {
  GBytes *texels; /* From the south: 0 is unexplored, 127 explored and 255 visible. NULL without fog. */
  int width, depth;
  float texel_size, margin; /* Metres. */
  guint64 fingerprint;
} KilnShroud;

/* For a fog that has cells. The caller owns the texels. */
KilnShroud kiln_shroud_from_fog(const KilnFog *fog);
void kiln_shroud_clear(KilnShroud *shroud);
