/* The sky's part of a draw list. Its contributor also sets the list's light for the hour and the weather. */
#pragma once
#include "runtime/render/contributor.h"
#include "runtime/render/daylight.h"

enum {
  KILN_SKY_FRONT,
  KILN_SKY_LEFT,
  KILN_SKY_BACK,
  KILN_SKY_RIGHT,
  KILN_SKY_TOP,
  KILN_N_SKY_FACES
};

struct KilnDrawSky {
  KilnAsset *faces[KILN_N_SKY_FACES]; /* All NULL for a computed sky. */
  KilnDaylight daylight;              /* With a sky box, its gradient is an average of the pictures. */
  vec3s haze;                         /* All that lies below the horizon. */
  vec4s cloud_shift; /* Of the cloud map, for the clouds' shapes and then for their detail. */
};

extern const KilnContributor kiln_sky_contributor;
