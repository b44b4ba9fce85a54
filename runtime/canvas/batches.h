/* The inside of a painting: triangles, gathered into one batch for each draw call. */
#pragma once
#include "runtime/canvas/painting.h"

typedef struct {
  vec2s position, uv;
  guint8 colour[4]; /* Premultiplied. */
} KilnPaintVertex;

typedef enum {
  KILN_PAINT_NEAREST,
  KILN_PAINT_LINEAR,
  KILN_PAINT_SHRUNK, /* Reads the smaller levels. */
  KILN_N_PAINT_FILTERS
} KilnPaintFilter;

/* At most one of the pointers is set. With none, triangles have only their colours. */
typedef struct {
  KilnAsset *texture;
  KilnPixels *pixels;
  const KilnDrawList *view;
  KilnPaintFilter filter;
} KilnPaintSource;

typedef struct {
  KilnPaintSource source;
  gboolean is_clipped;
  KilnArea clip, bounds;
  GArray *indices; /* guint32. */
} KilnPaintBatch;

struct KilnPainting {
  GArray *vertices; /* KilnPaintVertex. */
  GArray *batches;  /* KilnPaintBatch. Those from `n_batches` on only keep their memory. */
  guint n_batches;
  GArray *clips, *opacities; /* Stacks of KilnArea and of float, whose first elements stay. */
};

static inline KilnPaintBatch *kiln_painting_get_batch(const KilnPainting *painting, guint index)
{
  return &g_array_index(painting->batches, KilnPaintBatch, index);
}

/* The indices to which something within `bounds` adds its triangles. NULL if it would not show. */
GArray *kiln_painting_start_shape(KilnPainting *painting, const KilnPaintSource *source, KilnArea bounds);

/* Applies the opacity, and returns the vertex's index. */
guint32 kiln_painting_add_vertex(KilnPainting *painting, vec2s position, vec2s uv, KilnColour colour);
