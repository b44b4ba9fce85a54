/* Pictures draped on the terrain. */
#pragma once
#include "runtime/render/contributor.h"
#include "runtime/render/ground-mesh.h"

/* What must agree for decals to be drawn by one call. */
typedef struct {
  KilnAsset *maps[KILN_N_MAPS]; /* NULL for one that it lacks; the base is always there. */
  const KilnMaterial *material;
  KilnDrawRank rank;
  float opacity;
  gboolean is_afloat; /* Its middle lies on water. */
} KilnDecalLook;

struct KilnDrawDecals {
  KilnGroundMesh mesh; /* A run for each look, by rank. */
  GArray *looks;       /* KilnDecalLook. */
};

/* Comes after the landscape's. */
extern const KilnContributor kiln_decals_contributor;
