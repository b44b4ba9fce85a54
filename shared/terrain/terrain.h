/* A height field painted with layers of ground. Sample (0, 0) is the south-west corner. */
#pragma once
#include "shared/base/maths.h"
#include "shared/base/problems.h"

enum {
  KILN_CHUNK_TILES = 32
};

/* A grid of samples that can be read and patched. A number from 1 up is that layer's alpha map. */
typedef int KilnPlane;
enum {
  KILN_PLANE_HOLES = -3,   /* guint8, one a tile; see kiln_terrain_is_hole(). */
  KILN_PLANE_HEIGHTS = -2, /* guint16, one a vertex. */
  KILN_PLANE_TILES = -1,   /* KilnTile, only in a terrain that is painted by tile. */
};

typedef struct {
  int x, z, width, depth;
} KilnRect;

typedef struct {
  guint16 layer;
  guint16 unused; /* Kept from the .pmp. */
  gint32 priority;
} KilnTile;

typedef struct {
  const char *type; /* A name under art/terrains/; interned. */
  const char *id;   /* Names its alpha pages; interned. */
  KilnOrigin origin;
  gboolean is_hidden; /* It keeps its paint, but is not drawn. Never so for layer 0. */
} KilnLayer;

typedef struct {
  int layer;
  guint8 *alpha;
} KilnChunkLayer;

typedef struct {
  GArray *layers; /* KilnChunkLayer, lowest first. NULL until the chunk is painted. */
  guint16 lowest, highest;
  guint shape_revision, paint_revision; /* Change when the chunk must be drawn anew. */
} KilnChunk;

typedef struct {
  int tiles_x, tiles_z;
  float tile_size;                /* Metres. */
  double min_height, height_step; /* A sample stands for min_height + sample × height_step metres. */
  int texels_per_tile;
  gboolean is_tiled; /* Painted by tile, and stored as a .pmp. */
} KilnTerrainShape;

/* Read the members freely; change samples only through kiln_terrain_write(). */
typedef struct {
  KilnTerrainShape shape;
  guint serial; /* Tells terrains apart, for caches. */
  guint16 *heights;
  KilnTile *tiles;
  guint8 *holes;  /* NULL until one is cut. */
  GArray *layers; /* KilnLayer, lowest first. Layer 0 covers everything. */
  int chunks_x, chunks_z;
  KilnChunk *chunks;
  guint64 shape_revision;    /* Changes when any chunk's does. */
  guint16 lowest, highest;   /* Of all the heights. */
  GHashTable *unsaved_pages; /* See kiln_terrain_page_key(). */
  GHashTable *dropped_ids;   /* Of layers that lost their alpha maps since saving, whose pages must go. */
  KilnProblems *flaws;       /* Alpha pages that could not be read, and so count as empty. */
  GHashTable *conflicts; /* A file's interned name, after the map's stem, to what both-sides.h found in it. */
} KilnTerrain;

KilnTerrain *kiln_terrain_new(KilnTerrainShape shape);
void kiln_terrain_free(KilnTerrain *terrain);

/* Returns the new layer's number. */
int kiln_terrain_add_layer(KilnTerrain *terrain, KilnLayer layer);

/* Takes on another list of KilnLayer, whose strings are interned. Paint follows a layer's id to its new
 * place; a layer that goes, or becomes the first, must have none left. Tiles keep their numbers. */
void kiln_terrain_set_layers(KilnTerrain *terrain, const GArray *layers);

static inline const KilnLayer *kiln_terrain_get_layer(const KilnTerrain *terrain, int layer)
{
  return &g_array_index(terrain->layers, KilnLayer, layer);
}

/* The highest layer of that type, or -1. */
int kiln_terrain_find_layer(const KilnTerrain *terrain, const char *type);

KilnRect kiln_terrain_plane_rect(const KilnTerrain *terrain, KilnPlane plane);
gsize kiln_plane_sample_size(KilnPlane plane);

/* Metres between a plane's samples. */
float kiln_terrain_get_spacing(const KilnTerrain *terrain, KilnPlane plane);

/* Where a sample lies, in metres east and north: a height on a corner, any other in the middle of its cell.
 */
static inline vec2s kiln_plane_locate(KilnPlane plane, float spacing, int x, int z)
{
  float inset = plane == KILN_PLANE_HEIGHTS ? 0 : 0.5f;
  return (vec2s){{((float)x + inset) * spacing, ((float)z + inset) * spacing}};
}

/* The samples of a plane that lie within reach of a point, all in metres. */
KilnRect kiln_terrain_cover(const KilnTerrain *terrain, KilnPlane plane, float x, float z, float reach_x,
                            float reach_z);
KilnRect kiln_rect_intersect(KilnRect a, KilnRect b);
KilnRect kiln_rect_grow(KilnRect rect, int margin);

/* The cells of a grid, `side` samples each way, that `rect` touches. */
KilnRect kiln_rect_to_cells(KilnRect rect, int side);

/* Copies `part` between two grids that cover `to_rect` and `from_rect`. */
void kiln_rect_copy(void *to, KilnRect to_rect, const void *from, KilnRect from_rect, KilnRect part,
                    gsize sample_size);

/* `rect` lies within the plane. Samples run row by row from the south. */
void kiln_terrain_read(const KilnTerrain *terrain, KilnPlane plane, KilnRect rect, void *samples);
void kiln_terrain_write(KilnTerrain *terrain, KilnPlane plane, KilnRect rect, const void *samples);

/* Whether a tile of the map is cut out. It keeps its heights and its paint. */
static inline gboolean kiln_terrain_is_hole(const KilnTerrain *terrain, int x, int z)
{
  return terrain->holes != NULL && terrain->holes[z * terrain->shape.tiles_x + x] > G_MAXUINT8 / 2;
}

/* The same for a point in metres. There are no holes outside the map. */
gboolean kiln_terrain_has_hole_at(const KilnTerrain *terrain, double x, double z);

/* The tiles of a chunk; fewer than KILN_CHUNK_TILES at the north and east edges of some maps. */
KilnRect kiln_terrain_chunk_tiles(const KilnTerrain *terrain, int chunk);

/* The chunk's part of a layer's alpha map, or NULL where the layer is absent. */
const guint8 *kiln_chunk_get_alpha(const KilnChunk *chunk, int layer);

gboolean kiln_alpha_is_blank(const guint8 *samples, gsize count);

/* A sorted array of KilnChunkLayer. The second returns a layer's place, adding `size` zeroes if it is new. */
GArray *kiln_chunk_layers_new(void);
guint kiln_chunk_layers_ensure(GArray *layers, int layer, gsize size);

/* Files hold at most this many samples each way. */
enum {
  KILN_PAGE_SIDE = 1024
};
gpointer kiln_terrain_page_key(KilnPlane plane, int page_x, int page_z);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnTerrain, kiln_terrain_free)
