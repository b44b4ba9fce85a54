/* The sky's part of a draw list. */
#pragma once
#include "runtime/render/contributor.h"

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
};

extern const KilnContributor kiln_sky_contributor;
