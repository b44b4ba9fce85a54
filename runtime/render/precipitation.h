/* Rain and snow. Drops fill cubes that repeat through the world, and only the cubes around the camera are
 * drawn. Larger cubes have larger drops, and take over as the camera rises, so the weather looks alike from
 * any height. */
#pragma once
#include "runtime/render/quad-batches.h"

/* drop.vert works out each drop from these. */
typedef struct {
  vec4s cube;   /* Its centre, and its side in metres. */
  vec3s fallen; /* Sides that the drops have travelled. */
  vec3s streak; /* Metres from a drop's tail to its head. */
  float width;
  float sway, sway_phase; /* Sides, and radians. */
  float opacity, seed;
} KilnDrops;

enum {
  KILN_DROP_OCTAVES = 3
};

typedef struct {
  KilnDrops rain[KILN_DROP_OCTAVES], snow[KILN_DROP_OCTAVES];
} KilnPrecipitation;

/* The batches borrow from `precipitation`. */
void kiln_precipitation_add_quads(KilnPrecipitation *precipitation, const KilnDrawList *list,
                                  KilnQuadBatcher *batcher);
