/* Strikes come at times that follow from the clock alone, and land where the camera was looking as each
 * began. */
#pragma once
#include "runtime/render/quad-batches.h"

/* All zeroes is a calm sky. */
typedef struct {
  float brightness; /* From 0 to 1, at this moment. */
  guint32 seed;     /* Of the latest strike. */
  vec3s foot, top;
} KilnLightning;

/* Adds any flash to the list's environment. */
void kiln_lightning_aim(KilnLightning *lightning, KilnDrawList *list);

void kiln_lightning_add_quads(const KilnLightning *lightning, KilnQuadBatcher *batcher);
