/* The tufts that grow near the camera, wherever a ground type with grass is painted. */
#pragma once
#include "runtime/render/meadow.h"

/* One draw call. */
typedef struct {
  const KilnDrawLayer *layer;
  KilnAsset *texture; /* NULL for plain blades. */
  guint first, count; /* Tufts. */
} KilnDrawSward;

struct KilnDrawGrass {
  guint64 serial; /* Changes with the tufts. */
  GArray *tufts;  /* KilnTuft. */
  GArray *swards; /* KilnDrawSward. */
};

/* Comes after the landscape's. */
extern const KilnContributor kiln_grass_contributor;
