/* A camera looking through a rectangle. Points in it count from the top left, in the units of its size. */
#pragma once
#include "runtime/render/frustum.h"
#include "shared/formats/map.h"

#define KILN_FIELD_OF_VIEW (KILN_PI / 4) /* Vertical. */

typedef struct {
  KilnCamera camera;
  float width, height;
} KilnView;

typedef struct {
  vec3s right, up, forward;
} KilnCameraAxes;

KilnCameraAxes kiln_camera_get_axes(const KilnCamera *camera);

/* Turns nothing; backs away until a sphere fills the view. */
void kiln_camera_frame(KilnCamera *camera, vec3s centre, float radius);

mat4s kiln_view_get_matrix(const KilnView *view, float near, float far);
KilnRay kiln_view_get_ray(const KilnView *view, float x, float y);

/* FALSE for a point behind the camera. */
gboolean kiln_view_project(const KilnView *view, vec3s point, vec2s *on_screen);

/* The rectangle that holds a box. FALSE if some of it is behind the camera. */
gboolean kiln_view_project_box(const KilnView *view, KilnBox box, vec2s *low, vec2s *high);

/* Units of the view that one metre spans, seen from one metre away. */
float kiln_view_get_focal_length(const KilnView *view);

/* How far away a point is, for judging its size. In an orthographic view all points are equally far. */
static inline float kiln_view_get_distance(const KilnView *view, vec3s point)
{
  if (view->camera.span > 0)
    return view->camera.span / 2 / tanf(KILN_FIELD_OF_VIEW / 2);
  return glms_vec3_distance(point, view->camera.eye);
}

/* Where the ground is under a point of the view; failing that, somewhere sensible along its ray. */
vec3s kiln_view_find_ground(const KilnView *view, const KilnTerrain *terrain, float x, float y);
