/* What is kept of one chunk of terrain from frame to frame. Each step does nothing unless what it depends on
 * has changed. All zeroes is a chunk that has not been seen. */
#pragma once
#include "runtime/render/ground-masks.h"
#include "runtime/render/ground-mesh.h"
#include "shared/terrain/coats.h"

/* What a layer's material asks of its triangles. */
typedef struct {
  float steep_below; /* The upward part of a normal under which it is mapped from the sides. */
  gboolean may_glow;
} KilnLayerNeeds;

typedef struct {
  KilnGroundMask blend, glow;
  guint8 *shares; /* The texels of `glow`. */
} KilnCoatMasks;

typedef struct {
  KilnCoats *coats;     /* NULL while only its shadow has been needed. */
  KilnCoatMasks *masks; /* One for each coat. */
  gboolean is_coarse;
  int lone_layer;
  guint paint_revision;

  KilnTessellation tessellation;
  gboolean is_divided, is_joined;
  float pixel_metres;
  guint shape_revision;
  KilnRims neighbours;

  KilnGroundMesh shape;  /* Each triangle once, in the tessellation's order. */
  KilnGroundMesh layers; /* Each triangle once for each coat on it. Has no serial while it is out of date. */
} KilnGroundChunk;

/* The steps, in order. `needs` has an element for each of the terrain's layers. */
void kiln_ground_chunk_paint(KilnGroundChunk *chunk, const KilnTerrain *terrain, int index,
                             gboolean is_coarse, int lone_layer, const KilnLayerNeeds *needs,
                             KilnMaskPages *pages);
void kiln_ground_chunk_divide(KilnGroundChunk *chunk, const KilnTerrain *terrain, int index,
                              float pixel_metres);
void kiln_ground_chunk_join(KilnGroundChunk *chunk, const KilnTerrain *terrain, int index,
                            const KilnRims *neighbours);
void kiln_ground_chunk_lay(KilnGroundChunk *chunk, const KilnTerrain *terrain, int index,
                           const KilnLayerNeeds *needs);

void kiln_ground_chunk_clear(KilnGroundChunk *chunk, KilnMaskPages *pages);
