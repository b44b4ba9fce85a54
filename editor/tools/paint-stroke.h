/* Paint on a terrain, whether it has alpha maps or is painted by tile. */
#pragma once
#include "editor/tools/brush.h"
#include "editor/tools/masks.h"

typedef enum {
  KILN_PAINT_COVERS,   /* The layer takes the place of whatever shows. */
  KILN_PAINT_REPLACES, /* It takes the place of one other layer alone. */
  KILN_PAINT_ERASES,   /* It goes, and what it covered shows. On tiles, the ground around takes its place. */
} KilnPaintAction;

typedef struct {
  KilnDocument *map;
  KilnPaintAction action;
  int layer, replaced;
  float opacity; /* The most that one stroke changes, from 0 to 1. Tiles change wholly or not at all. */
  KilnMasks masks;
} KilnPaint;

/* The plane that a footprint must be of. */
static inline KilnPlane kiln_paint_get_plane(const KilnTerrain *terrain)
{
  return terrain->shape.is_tiled ? KILN_PLANE_TILES : 1;
}

/* Nothing else may change the terrain while a stroke lasts. */
typedef struct KilnPaintStroke KilnPaintStroke;

KilnPaintStroke *kiln_paint_stroke_new(const KilnPaint *paint);
void kiln_paint_stroke_free(KilnPaintStroke *stroke);

/* `flow` is the share of the way to the opacity that the middle of the dab goes. */
void kiln_paint_stroke_dab(KilnPaintStroke *stroke, KilnTransaction *transaction,
                           const KilnFootprint *footprint, float flow);

/* The whole map at once. */
void kiln_paint_everywhere(const KilnPaint *paint, KilnTransaction *transaction);

/* The layer that shows most at a point, in metres. */
int kiln_paint_find_layer_at(const KilnTerrain *terrain, float x, float z);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnPaintStroke, kiln_paint_stroke_free)
