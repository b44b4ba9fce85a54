#include "runtime/render/overlay.h"

#include "shared/terrain/surface.h"

enum {
  RING_SEGMENTS = 72,
  DOT_SEGMENTS = 16
};

vec3s kiln_overlay_drape(const KilnTerrain *terrain, vec3s point)
{
  point.y = (float)kiln_terrain_height_at(terrain, point.x, point.z);

  return point;
}

void kiln_overlay_add_vertex(KilnDrawList *list, vec3s position, guint32 colour)
{
  KilnOverlayVertex vertex = {position,
                              {colour >> 24, (colour >> 16) & 255, (colour >> 8) & 255, colour & 255}};
  g_array_append_val(list->overlay, vertex);
}

static float pixels_to_metres(const KilnDrawList *list, vec3s point, float pixels)
{
  return pixels * list->pixel_ratio * kiln_view_get_distance(&list->view, point) /
         kiln_view_get_focal_length(&list->view);
}

void kiln_overlay_add_line(KilnDrawList *list, vec3s from, vec3s to, float width, guint32 colour)
{
  const KilnCamera *camera = &list->view.camera;
  vec3s sight_line =
      camera->span > 0 ? kiln_camera_get_axes(camera).forward : glms_vec3_sub(from, camera->eye);
  vec3s across = glms_vec3_crossn(glms_vec3_sub(to, from), sight_line);
  const int corners[] = {0, 1, 2, 1, 3, 2};
  for (gsize i = 0; i < G_N_ELEMENTS(corners); i++) {
    vec3s end = (corners[i] & 2) ? to : from;
    float offset = pixels_to_metres(list, end, (corners[i] & 1) ? width / 2 : -width / 2);
    kiln_overlay_add_vertex(list, glms_vec3_muladds(across, offset, end), colour);
  }
}

static vec3s get_circle_point(vec3s centre, vec3s first_axis, vec3s second_axis, float radius, float turns)
{
  centre = glms_vec3_muladds(first_axis, radius * cosf(2 * KILN_PI * turns), centre);
  return glms_vec3_muladds(second_axis, radius * sinf(2 * KILN_PI * turns), centre);
}

void kiln_overlay_add_ring(KilnDrawList *list, vec3s centre, float radius, float width, guint32 colour)
{
  vec3s previous = {0};
  for (int i = 0; i <= RING_SEGMENTS; i++) {
    vec3s point =
        get_circle_point(centre, kiln_vec3(1, 0, 0), kiln_vec3(0, 0, 1), radius, (float)i / RING_SEGMENTS);
    point = kiln_overlay_drape(list->terrain, point);
    if (i > 0)
      kiln_overlay_add_line(list, previous, point, width, colour);
    previous = point;
  }
}

void kiln_overlay_add_dot(KilnDrawList *list, vec3s centre, float width, guint32 colour)
{
  KilnCameraAxes axes = kiln_camera_get_axes(&list->view.camera);
  float radius = pixels_to_metres(list, centre, width / 2);
  for (int i = 0; i < DOT_SEGMENTS; i++) {
    kiln_overlay_add_vertex(list, centre, colour);
    kiln_overlay_add_vertex(
        list, get_circle_point(centre, axes.right, axes.up, radius, (float)i / DOT_SEGMENTS), colour);
    kiln_overlay_add_vertex(
        list, get_circle_point(centre, axes.right, axes.up, radius, (float)(i + 1) / DOT_SEGMENTS), colour);
  }
}
