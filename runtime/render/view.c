#include "runtime/render/view.h"

#include "shared/terrain/surface.h"

KilnCameraAxes kiln_camera_get_axes(const KilnCamera *camera)
{
  float level = cosf(camera->pitch);
  vec3s forward = kiln_vec3(sinf(camera->yaw) * level, -sinf(camera->pitch), cosf(camera->yaw) * level);
  vec3s right = kiln_vec3(cosf(camera->yaw), 0, -sinf(camera->yaw));
  return (KilnCameraAxes){right, glms_vec3_cross(forward, right), forward};
}

void kiln_camera_frame(KilnCamera *camera, vec3s centre, float radius)
{
  float distance = radius / sinf(KILN_FIELD_OF_VIEW / 2);
  if (camera->span > 0)
    camera->span = glm_clamp(2 * radius, KILN_LEAST_SPAN, KILN_MOST_SPAN);
  camera->eye = kiln_ray_at((KilnRay){centre, kiln_camera_get_axes(camera).forward}, -distance);
}

/* OpenGL's eye looks down −Z. Negating that one axis is what turns our left-handed world into it. */
mat4s kiln_view_get_matrix(const KilnView *view, float near, float far)
{
  KilnCameraAxes axes = kiln_camera_get_axes(&view->camera);
  mat4s eye_to_world = {.col = {glms_vec4(axes.right, 0), glms_vec4(axes.up, 0),
                                glms_vec4(glms_vec3_negate(axes.forward), 0),
                                glms_vec4(view->camera.eye, 1)}};
  float aspect = view->width / view->height, top = view->camera.span / 2;
  mat4s projection = top > 0 ? glms_ortho(-top * aspect, top * aspect, -top, top, near, far)
                             : glms_perspective(KILN_FIELD_OF_VIEW, aspect, near, far);
  return glms_mat4_mul(projection, glms_mat4_inv(eye_to_world));
}

float kiln_view_get_focal_length(const KilnView *view)
{
  return view->height / 2 / tanf(KILN_FIELD_OF_VIEW / 2);
}

KilnRay kiln_view_get_ray(const KilnView *view, float x, float y)
{
  KilnCameraAxes axes = kiln_camera_get_axes(&view->camera);
  vec3s across =
      glms_vec3_muladds(axes.up, view->height / 2 - y, glms_vec3_scale(axes.right, x - view->width / 2));
  if (view->camera.span > 0) {
    /* An orthographic view also shows what is behind the camera, so its rays start well back. */
    const float set_back = 500;
    KilnRay ray = {glms_vec3_muladds(across, view->camera.span / view->height, view->camera.eye),
                   axes.forward};
    return (KilnRay){kiln_ray_at(ray, -set_back), axes.forward};
  }
  vec3s direction = glms_vec3_muladds(axes.forward, kiln_view_get_focal_length(view), across);
  return (KilnRay){view->camera.eye, glms_vec3_normalize(direction)};
}

gboolean kiln_view_project(const KilnView *view, vec3s point, vec2s *on_screen)
{
  KilnCameraAxes axes = kiln_camera_get_axes(&view->camera);
  vec3s offset = glms_vec3_sub(point, view->camera.eye);
  float depth =
      view->camera.span > 0 ? kiln_view_get_distance(view, point) : glms_vec3_dot(offset, axes.forward);
  if (depth <= 0)
    return FALSE;
  float scale = kiln_view_get_focal_length(view) / depth;
  on_screen->x = view->width / 2 + glms_vec3_dot(offset, axes.right) * scale;
  on_screen->y = view->height / 2 - glms_vec3_dot(offset, axes.up) * scale;
  return TRUE;
}

gboolean kiln_view_project_box(const KilnView *view, KilnBox box, vec2s *low, vec2s *high)
{
  *low = (vec2s){{INFINITY, INFINITY}};
  *high = glms_vec2_negate(*low);
  for (int i = 0; i < 8; i++) {
    vec3s corner = kiln_vec3(i & 1 ? box.max.x : box.min.x, i & 2 ? box.max.y : box.min.y,
                             i & 4 ? box.max.z : box.min.z);
    vec2s point;
    if (!kiln_view_project(view, corner, &point))
      return FALSE;
    *low = glms_vec2_minv(*low, point);
    *high = glms_vec2_maxv(*high, point);
  }
  return TRUE;
}

vec3s kiln_view_find_ground(const KilnView *view, const KilnTerrain *terrain, float x, float y)
{
  KilnRay ray = kiln_view_get_ray(view, x, y);
  vec3s hit;
  if (terrain != NULL && kiln_terrain_cast_ray(terrain, ray, &hit))
    return hit;

  float ground = terrain != NULL ? (float)kiln_terrain_height_at(terrain, ray.origin.x, ray.origin.z) : 0;
  return kiln_ray_at(ray, fmaxf(ray.origin.y - ground, 1) / fmaxf(-ray.direction.y, 0.2f));
}
