/* The terrain's part of a draw list. */
#pragma once
#include "runtime/render/contributor.h"
#include "runtime/render/ground-chunk.h"
#include "shared/formats/terrain-type.h"

/* How a ground type looks. */
typedef struct {
  KilnAsset *maps[KILN_N_MAPS]; /* NULL for one that it lacks; the base is always there. */
  const KilnMaterial *material;
  vec2s tiling; /* The cosine and sine of the texture's angle, over its size. */
  gboolean is_regular;
  KilnLayerNeeds needs;
  KilnGrass grass;
} KilnDrawLayer;

struct KilnDrawLandscape {
  /* The main pass and the mirror have a run for each layer; a cascade has one for the shape. All passes have
   * the same triangles, so that the ground does not shadow itself. */
  KilnGroundMesh meshes[KILN_N_PASSES];
  GArray *masks;  /* KilnGroundMask: those that the meshes use. They change only when a mesh does. */
  GArray *layers; /* KilnDrawLayer, one for each of the terrain's. */

  const KilnGroundChunk **shown; /* For each chunk of the terrain; NULL unless the main pass draws it. */
};

/* The chunks that lie under a rectangle, given in metres as its middle and half its sides. */
KilnRect kiln_landscape_cover(const KilnTerrain *terrain, vec2s centre, vec2s reach);

extern const KilnContributor kiln_landscape_contributor;
