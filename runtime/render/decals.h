/* Pictures draped on the terrain. */
#pragma once
#include "runtime/render/contributor.h"

typedef struct {
  KilnAsset *texture;
  guint first_vertex, n_vertices;
  KilnDrawRank rank;
} KilnDrawDecal;

struct KilnDrawDecals {
  GArray *decals;   /* KilnDrawDecal, by rank. */
  GArray *vertices; /* KilnVertex. */
};

extern const KilnContributor kiln_decals_contributor;
