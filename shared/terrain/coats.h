/* A chunk's blended layers, sorted out for drawing: on which tiles each shows, and whether it hides what is
 * below. */
#pragma once
#include "shared/terrain/tessellation.h"

typedef enum {
  KILN_COAT_ABSENT,
  KILN_COAT_BLENDED,
  KILN_COAT_OPAQUE,
} KilnCoverage;

typedef struct {
  int layer;
  guint8 *alpha;                      /* NULL for one that covers the whole chunk. */
  guint8 tiles[KILN_TILES_PER_CHUNK]; /* KilnCoverage; absent also where a higher coat hides it. */
} KilnCoat;

typedef struct {
  GArray *coats;                        /* KilnCoat, lowest first. */
  int texels, side;                     /* Of the alpha maps: each way on a tile, and in all. */
  float inset;                          /* Texels from a map's edge to the chunk's. */
  guint32 paints[KILN_TILES_PER_CHUNK]; /* Equal for tiles that draw the same coats in the same way. */
} KilnCoats;

/* A coarse one has one texel a tile, for ground that is far away. For `lone_layer`, see blend.h. */
KilnCoats *kiln_coats_new(const KilnTerrain *terrain, int chunk, gboolean is_coarse, int lone_layer);
void kiln_coats_free(KilnCoats *coats);

/* Writes a KilnCoverage for each coat. Exactly one is opaque. */
void kiln_coats_cover_cell(const KilnCoats *coats, KilnTerrainCell cell, guint8 *coverages);

/* How much of the ground is that layer, from 0 to 1, at a place given in tiles within the chunk. */
float kiln_coats_get_share(const KilnCoats *coats, int layer, float x, float z);

/* The same for every texel, laid out as an alpha map is. */
guint8 *kiln_coats_dup_shares(const KilnCoats *coats, int layer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnCoats, kiln_coats_free)
