/* Heights as other programs exchange them: a PNG or a raw file, with its top row in the north. */
#pragma once
#include "shared/terrain/terrain.h"

typedef struct {
  int width, depth;       /* In samples. */
  guint16 *samples;       /* Row by row from the south, like a terrain's. */
  gboolean is_coarse;     /* The file had 8 bits a sample, or fewer. */
  gboolean is_big_endian; /* How a raw file was read. */
} KilnHeightmap;

typedef enum {
  KILN_BYTES_UNKNOWN,
  KILN_BYTES_LITTLE_ENDIAN,
  KILN_BYTES_BIG_ENDIAN
} KilnByteOrder;

/* As the command line and Lua spell them; NULL-terminated. */
extern const char *const kiln_byte_order_names[];

typedef struct {
  const char *filename;
  int raw_width, raw_depth; /* 0 when unknown. One is enough for 16-bit samples. */
  KilnByteOrder byte_order;
  gboolean smooths; /* Rounds off the steps of a coarse file, moving no sample by more than half a step. */
} KilnHeightmapSource;

/* What a raw file leaves open. Each message ends by asking for it, so that a caller can add how to answer. */
#define KILN_HEIGHTMAP_QUESTION (kiln_heightmap_question_quark())
GQuark kiln_heightmap_question_quark(void);
enum {
  KILN_HEIGHTMAP_NEEDS_SIZE,
  KILN_HEIGHTMAP_NEEDS_BYTE_ORDER
};

gboolean kiln_heightmap_is_raw(const char *filename);

/* Any thread. */
KilnHeightmap *kiln_heightmap_read(const KilnHeightmapSource *source, GError **error);

/* The terrain's own samples, as the file's extension says. An unknown order is little-endian. */
gboolean kiln_heightmap_write(const KilnTerrain *terrain, const char *filename, KilnByteOrder byte_order,
                              GError **error);

/* What another program must be told about that file, as JSON. */
char *kiln_heightmap_dup_description(const KilnTerrain *terrain);

KilnHeightmap *kiln_heightmap_new(int width, int depth);
void kiln_heightmap_free(KilnHeightmap *heightmap);

/* Borrows the terrain's samples. */
KilnHeightmap kiln_heightmap_of_terrain(const KilnTerrain *terrain);

/* Whether it has 16 bits for each vertex of such a terrain, as that terrain's own export has. */
static inline gboolean kiln_heightmap_is_exact_for(const KilnHeightmap *heightmap,
                                                   const KilnTerrainShape *shape)
{
  return !heightmap->is_coarse && heightmap->width == shape->tiles_x + 1 &&
         heightmap->depth == shape->tiles_z + 1;
}

/* Corners stay corners. At the same size it is an exact copy. */
KilnHeightmap *kiln_heightmap_dup_resampled(const KilnHeightmap *heightmap, int width, int depth);
void kiln_heightmap_smooth(KilnHeightmap *heightmap);

typedef struct {
  GBytes *pixels; /* RGBA, from the north-west; the caller's to free. */
  int width, height;
} KilnRelief;

/* A picture of the heightmap stretched over `shape` and lit from the north-west, `side` pixels along its
 * longer side. Ground below `sea_level` metres is blue. */
KilnRelief kiln_heightmap_draw_relief(const KilnHeightmap *heightmap, const KilnTerrainShape *shape, int side,
                                      double sea_level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnHeightmap, kiln_heightmap_free)
