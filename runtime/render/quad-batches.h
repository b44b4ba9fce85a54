/* Blended quads, in as few calls as their order allows. */
#pragma once
#include "runtime/render/draw-list.h"
#include "shared/formats/particles.h"

enum {
  KILN_PACKET_PARTICLES = 16
};

/* Four make a quad: bottom left, bottom right, top left, top right. */
typedef struct {
  vec3s position;
  guint16 uv[2];           /* Shares of a frame, from its top left. */
  guint16 frame, n_frames; /* It steps through so many of the sheet's, */
  guint16 frames_skipped;  /* passing over so many each time, */
  guint16 padding;
  float rate;       /* so often a second. */
  guint8 colour[4]; /* As seen on screen, with opacity. */
} KilnQuadVertex;

/* Particles that left one place, evenly spaced in time. particle.vert works out the rest. */
typedef struct {
  vec3s origin;
  float age;     /* Seconds, of the first and oldest. */
  float turn[4]; /* A quaternion, for velocities. */
  float age_step;
  guint32 seed, seed_step, count;
} KilnParticlePacket;

typedef enum {
  KILN_QUADS_VERTICES,       /* KilnQuadVertex. */
  KILN_QUADS_PARTICLES,      /* KilnParticlePacket; the source is a KilnParticles. */
  KILN_QUADS_LONE_PARTICLES, /* The same, with one particle in each packet. */
  KILN_QUADS_TILES,          /* Quads of the source, a KilnTileMesh. */
  KILN_QUADS_DROPS           /* Of the source, a KilnDrops. */
} KilnQuadKind;

/* What must agree for quads to be drawn by one call. */
typedef struct {
  KilnQuadKind kind;
  const KilnSheet *sheet;
  KilnQuadBlend blend;
  gconstpointer source;
  KilnDrawRank rank;
} KilnQuadStyle;

typedef struct {
  KilnQuadStyle style;
  KilnAsset *texture; /* NULL for the soft dot. */
  guint first, count; /* Bytes of the stream; or with tiles and drops, quads of the source. */
} KilnQuadBatch;

struct KilnDrawQuads {
  GArray *batches;    /* KilnQuadBatch, in order. */
  GByteArray *stream; /* Vertices and packets. */
};

typedef struct KilnQuadBatcher KilnQuadBatcher;

KilnQuadBatcher *kiln_quad_batcher_new(KilnAssets *assets);
void kiln_quad_batcher_free(KilnQuadBatcher *batcher);
void kiln_quad_batcher_start(KilnQuadBatcher *batcher, const KilnDrawList *list);

/* The array for the vertices or packets of something that lies within the points' hull, and is to be drawn
 * over all that came before. It joins an earlier batch if nothing since can overlap it on screen. NULL when
 * it is out of view. */
GByteArray *kiln_quad_batcher_open(KilnQuadBatcher *batcher, const KilnQuadStyle *style, const vec3s *points,
                                   int n_points);

void kiln_quad_batcher_add_quad(KilnQuadBatcher *batcher, const KilnQuadStyle *style,
                                const KilnQuadVertex *corners);

/* A batch of the style's source, over all that came before and under all that follows. */
void kiln_quad_batcher_add_whole(KilnQuadBatcher *batcher, const KilnQuadStyle *style, guint first,
                                 guint count);

/* Lent until the next start. NULL when there is nothing to draw. */
const KilnDrawQuads *kiln_quad_batcher_finish(KilnQuadBatcher *batcher);

typedef struct {
  vec3s position;
  float width;
  vec4s colour;
  float v; /* The row of the texture that runs across it. */
} KilnRibbonPoint;

/* A strip through the points that keeps its face to the camera. */
void kiln_quad_batcher_add_ribbon(KilnQuadBatcher *batcher, const KilnQuadStyle *style,
                                  const KilnRibbonPoint *points, int n_points);

KilnQuadVertex kiln_quad_vertex_make(vec3s position, float u, float v, int frame, vec4s colour);

/* Of length 1. */
vec3s kiln_draw_list_get_sight_line(const KilnDrawList *list, vec3s point);
