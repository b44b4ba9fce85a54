/* Flat shapes with smooth edges, drawn over the view. Points are in the view's units; colours are 0xRRGGBBAA.
 */
#pragma once
#include "runtime/render/draw-list.h"

typedef struct {
  KilnDrawList *list;
  const KilnView *view; /* The user's, which the list's picture may be smaller or larger than. */
} KilnSketch;

/* The polygon must be convex. */
void kiln_sketch_fill(KilnSketch sketch, const vec2s *corners, int count, guint32 colour);
void kiln_sketch_trace(KilnSketch sketch, const vec2s *points, int count, float width, guint32 colour);
