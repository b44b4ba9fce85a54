/* Masks keep a brush to ground of some steepness or height. Each tool that lists them has its own values. */
#pragma once
#include "editor/tools/option.h"
#include "shared/terrain/terrain.h"

extern const KilnOption kiln_slope_mask, kiln_min_slope, kiln_max_slope, kiln_slope_softness;
extern const KilnOption kiln_height_mask, kiln_min_height, kiln_max_height, kiln_height_softness;

/* For a tool's array of options. They begin a card of their own. */
#define KILN_MASK_OPTIONS                                                                                    \
  &kiln_slope_mask, &kiln_min_slope, &kiln_max_slope, &kiln_slope_softness, &kiln_height_mask,               \
      &kiln_min_height, &kiln_max_height, &kiln_height_softness

/* The same, but the range of slopes is at first the gentle ground that things stand on. */
extern const KilnOption kiln_min_gentle_slope, kiln_max_gentle_slope;
#define KILN_GENTLE_MASK_OPTIONS                                                                             \
  &kiln_slope_mask, &kiln_min_gentle_slope, &kiln_max_gentle_slope, &kiln_slope_softness, &kiln_height_mask, \
      &kiln_min_height, &kiln_max_height, &kiln_height_softness

/* Nothing outside the range passes. The weight rises to 1 over `softness`, inwards from each end. */
typedef struct {
  gboolean is_on;
  float min, max, softness;
} KilnMaskRange;

typedef struct {
  const KilnTerrain *terrain;
  KilnMaskRange slope;  /* Degrees. */
  KilnMaskRange height; /* Metres. */
} KilnMasks;

/* The options as they are now. Read them once for a dab, and not for each point. */
KilnMasks kiln_masks_read(const KilnToolbox *toolbox);

/* From 0, masked out, to 1, at a point in metres. It is 1 everywhere while both masks are off. */
float kiln_masks_weigh(const KilnMasks *masks, float x, float z);

/* Multiplies a weight for each sample of `rect` by the masks'. FALSE if that plainly leaves nothing. */
gboolean kiln_masks_apply(const KilnMasks *masks, KilnPlane plane, KilnRect rect, float *weights);
