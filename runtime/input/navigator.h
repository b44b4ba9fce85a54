/* The free camera: the right button orbits, the middle one (or Shift and the right) pans, the wheel zooms.
 * An orthographic view from straight above does not orbit; there both buttons pan. */
#pragma once
#include "runtime/input/pointer.h"
#include "runtime/render/view.h"

/* All zeroes is "not dragging". */
typedef struct {
  KilnButton button;
  gboolean is_panning;
  vec3s anchor; /* What is orbited, or what is held under the pointer. */
  float last_x, last_y;
  float left_yaw, left_pitch; /* Of the perspective view that a top view replaced. */
} KilnNavigator;

/* Returns TRUE if the event was for the camera. */
gboolean kiln_navigator_handle(KilnNavigator *navigator, KilnView *view, const KilnTerrain *terrain,
                               const KilnPointerEvent *event);

/* From perspective to an orthographic view from above, with north up; or from any orthographic view back.
 * What is in the middle keeps its place and its size. */
void kiln_navigator_toggle_top_view(KilnNavigator *navigator, KilnView *view, const KilnTerrain *terrain);

/* Slides over the ground, as the arrow keys do. One unit is the camera's height above it, or its span. */
void kiln_navigator_slide(KilnView *view, const KilnTerrain *terrain, float right, float forward);
