/* Pyrogenesis's terrain file: heights, and one texture with a priority for each tile. */
#pragma once
#include "shared/terrain/terrain.h"

enum {
  KILN_PMP_PATCH_TILES = 16,
  KILN_PMP_TILE_METRES = 4
};

KilnTerrain *kiln_pmp_decode(const char *path, GBytes *bytes, GError **error);
GBytes *kiln_pmp_encode(const KilnTerrain *terrain);

/* What stands in for the file in a map that has none. `height` is in the file's units. */
KilnTerrain *kiln_pmp_new_flat(int patches, KilnLayer layer, gint32 priority, guint16 height);
