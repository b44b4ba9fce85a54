/* What sculpting and painting share: a round, soft brush that lays dabs along a stroke. */
#pragma once
#include "editor/tools/tool.h"

extern const KilnOption kiln_brush_radius, kiln_brush_strength;

/* These call the active tool's `dab`. */
void kiln_brush_press(KilnToolbox *toolbox);

/* Dabs are evenly spaced, so a stroke does not depend on how often the pointer reports. */
void kiln_brush_drag(KilnToolbox *toolbox);
void kiln_brush_hold(KilnToolbox *toolbox, double seconds);
void kiln_brush_draw(KilnToolbox *toolbox, KilnDrawList *list);

/* The samples of a plane under one dab, with how strongly it bears on each. */
typedef struct {
  KilnRect rect;
  gsize count;
  float *weights; /* 1 in the middle, falling to 0 at the rim. */
} KilnFootprint;

KilnFootprint kiln_brush_cover(const KilnToolbox *toolbox, KilnPlane plane, vec3s centre);
void kiln_footprint_clear(KilnFootprint *footprint);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnFootprint, kiln_footprint_clear)
