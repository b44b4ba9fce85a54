/* All the water of one map: the sea, and the lakes and rivers above it. Inland water has a level at each
 * vertex of the terrain that it covers or borders. Every answer depends only on the terrain and on the
 * sources present, and is the same on every machine, so none of this is saved. */
#pragma once
#include "runtime/water/source.h"
#include "shared/terrain/terrain.h"

typedef struct KilnWaters KilnWaters;

typedef struct {
  const KilnWaterSource *source; /* NULL where there is no inland water; the rest then means nothing. */
  float level;                   /* Under the ground at a vertex of the shore. */
  float flow_x, flow_z;          /* Metres a second. */
  float gradient;                /* Metres that it falls in one. */
  float offset;                  /* In a river: 0 in the middle, and 1 at the banks. */
  float crest;                   /* In a river: the level in its middle. */
} KilnWaterVertex;

/* Borrows the terrain. `sea_level` is −INFINITY on a map with no sea. */
KilnWaters *kiln_waters_new(const KilnTerrain *terrain, double sea_level);
void kiln_waters_free(KilnWaters *waters);

/* Changes. An entity can be one lake and one river. Those that return a value say whether anything changed.
 */
gboolean kiln_waters_put(KilnWaters *waters, const KilnWaterSource *source);
gboolean kiln_waters_remove(KilnWaters *waters, guint32 id, gboolean is_river);
void kiln_waters_set_sources(KilnWaters *waters, const GArray *sources);
void kiln_waters_set_sea_level(KilnWaters *waters, double sea_level);
void kiln_waters_note_sculpting(KilnWaters *waters);

/* The rest first work out the levels if anything has changed, so they belong to one thread. What they lend is
 * valid until the next change. */

/* Grows whenever the levels are worked out anew. */
guint kiln_waters_get_revision(KilnWaters *waters);
double kiln_waters_get_sea_level(const KilnWaters *waters);

/* Metres: the higher of the sea and any inland water. It may be under the ground, or −INFINITY. */
double kiln_waters_get_level(KilnWaters *waters, double x, double z);

/* Metres; 0 on dry land. */
double kiln_waters_get_depth(KilnWaters *waters, double x, double z);

/* NULL where there is no inland water. */
const KilnWaterVertex *kiln_waters_get_vertex(KilnWaters *waters, int x, int z);

/* TRUE if all four of its corners have inland water. */
gboolean kiln_waters_cover_tile(KilnWaters *waters, int x, int z);

/* The highest level of inland water in a chunk of the terrain, or −INFINITY. */
float kiln_waters_get_chunk_top(KilnWaters *waters, int chunk);

/* Why the ground does not suit an entity's lake or river, translated; or NULL. */
const char *kiln_waters_find_fault(KilnWaters *waters, guint32 id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnWaters, kiln_waters_free)
