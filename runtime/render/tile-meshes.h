/* A map's tile layers as quads draped on the terrain, each row kept until its tiles or the ground change. */
#pragma once
#include "runtime/render/contributor.h"
#include "runtime/render/quad-batches.h"

typedef struct {
  guint64 serial;                           /* Changes with the vertices. */
  guint64 layout_serial;                    /* Changes when any row moves among them. */
  guint64 row_serials[KILN_MAX_TILE_CELLS]; /* What `serial` became when each row last changed. */
  GArray *vertices;                         /* KilnQuadVertex, row by row from the south. */
  int slot;                                 /* Below KILN_MAX_TILE_LAYERS. */

  const KilnTileSet *set;
  guint64 digest, ground_revision;
  guint64 row_digests[KILN_MAX_TILE_CELLS];
  guint row_starts[KILN_MAX_TILE_CELLS + 1]; /* Quads. */
  KilnBox row_bounds[KILN_MAX_TILE_CELLS];
} KilnTileMesh;

/* All zeroes is an empty one. */
typedef struct {
  KilnTileMesh *meshes[KILN_MAX_TILE_LAYERS];
} KilnTileMeshes;

void kiln_tile_meshes_clear(KilnTileMeshes *meshes);

/* One batch for each layer that covers sprites, or else for each that lies under them. */
void kiln_tile_meshes_add_quads(KilnTileMeshes *meshes, gboolean over_sprites,
                                const KilnContributorContext *context, const KilnDrawList *list,
                                KilnQuadBatcher *batcher);
