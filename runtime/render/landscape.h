/* The terrain's part of a draw list. */
#pragma once
#include "runtime/render/contributor.h"

typedef struct {
  KilnAsset *texture;
  float size, angle;
} KilnDrawLayer;

struct KilnDrawLandscape {
  GArray *chunks[KILN_N_PASSES]; /* int: those that matter to each pass. */
  int stride;                    /* Tiles each way that are drawn as one. */
  GArray *layers;                /* KilnDrawLayer, one for each of the terrain's. */
};

extern const KilnContributor kiln_landscape_contributor;
