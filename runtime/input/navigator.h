/* The free camera: the right button orbits, the middle one (or Shift and the right) pans, the wheel zooms.
 * An orthographic view from straight above does not orbit; there both buttons pan.
 * While flying, the right button turns the camera on the spot, and the wheel sets the speed. */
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
  gboolean is_flying;
  gboolean is_steering; /* The right drag in progress has become a flight. */
  float speed_notches;  /* How far the wheel has changed the speed. */
} KilnNavigator;

/* Returns TRUE if the event was for the camera. */
gboolean kiln_navigator_handle(KilnNavigator *navigator, KilnView *view, const KilnTerrain *terrain,
                               const KilnPointerEvent *event);

/* From perspective to an orthographic view from above, with north up; or from any orthographic view back.
 * What is in the middle keeps its place and its size. */
void kiln_navigator_toggle_top_view(KilnNavigator *navigator, KilnView *view, const KilnTerrain *terrain);

/* Lifts a camera that is under the ground, or nearly so. */
void kiln_camera_stay_above_ground(KilnCamera *camera, const KilnTerrain *terrain);

/* Whether kiln_navigator_fly() is on offer: while flying, and during a right drag in perspective. */
gboolean kiln_navigator_can_fly(const KilnNavigator *navigator, const KilnView *view);

/* Metres a second. */
float kiln_navigator_get_speed(const KilnNavigator *navigator, const KilnTerrain *terrain);

/* `way` is seconds of travel: to the right, straight up, and where the camera looks. */
void kiln_navigator_fly(KilnNavigator *navigator, KilnView *view, const KilnTerrain *terrain, vec3s way);

/* Brings the ground at that place to the middle of the view, from the same side and as near as before. */
void kiln_navigator_go_to(KilnView *view, const KilnTerrain *terrain, float x, float z);

/* Slides over the ground, as the arrow keys do. One unit is the camera's height above it, or its span. */
void kiln_navigator_slide(KilnView *view, const KilnTerrain *terrain, float right, float forward);
