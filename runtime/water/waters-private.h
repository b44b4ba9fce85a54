#pragma once
#include "runtime/water/waters.h"

struct KilnWaters {
  const KilnTerrain *terrain;
  double sea_level;
  GArray *sources; /* KilnWaterSource: rivers and then lakes, each by id. */

  gboolean is_stale;
  guint revision;
  KilnWaterVertex **blocks; /* Squares of KILN_CHUNK_TILES vertices; NULL where there is no inland water. */
  int blocks_x, blocks_z;
  float *chunk_tops;
  GHashTable *faults; /* Id to a translated text. */
};

/* The vertex is on the map. */
KilnWaterVertex *kiln_waters_ensure_vertex(KilnWaters *waters, int x, int z);

/* Each adds the water of one source, and returns its fault or NULL. */
const char *kiln_waters_run_river(KilnWaters *waters, const KilnWaterSource *river);
const char *kiln_waters_fill_lake(KilnWaters *waters, const KilnWaterSource *lake);
