/* The free camera: the right button orbits, the middle one (or Shift and the right) pans, the wheel zooms. */
#pragma once
#include "runtime/input/pointer.h"
#include "runtime/render/view.h"

/* All zeroes is "not dragging". */
typedef struct {
  KilnButton button;
  gboolean is_panning;
  vec3s anchor; /* What is orbited, or what is held under the pointer. */
  float last_x, last_y;
} KilnNavigator;

/* Returns TRUE if the event was for the camera. */
gboolean kiln_navigator_handle(KilnNavigator *navigator, KilnView *view, const KilnTerrain *terrain,
                               const KilnPointerEvent *event);

/* Slides over the ground, as the arrow keys do. One unit is the camera's height above it. */
void kiln_navigator_slide(KilnView *view, const KilnTerrain *terrain, float right, float forward);
