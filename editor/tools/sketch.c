#include "editor/tools/sketch.h"

#include "runtime/render/overlay.h"

#define TRANSPARENT(colour) ((colour)&0xFFFFFF00U)

/* Half way between the clipping planes, where nothing can cut it off. */
static void add_corner(KilnSketch sketch, vec2s point, guint32 colour)
{
  KilnRay ray = kiln_view_get_ray(sketch.view, point.x, point.y);
  vec3s forward = kiln_camera_get_axes(&sketch.view->camera).forward;
  float depth = (sketch.list->near + sketch.list->far) / 2 -
                glms_vec3_dot(glms_vec3_sub(ray.origin, sketch.view->camera.eye), forward);
  kiln_overlay_add_vertex(sketch.list, kiln_ray_at(ray, depth / glms_vec3_dot(ray.direction, forward)),
                          colour);
}

static vec2s find_across(vec2s from, vec2s to)
{
  return glms_vec2_normalize((vec2s){{to.y - from.y, from.x - to.x}});
}

/* A strip one unit wide that fades out from a side. */
static void add_fringe(KilnSketch sketch, vec2s from, vec2s to, vec2s outwards, guint32 colour)
{
  add_corner(sketch, from, colour);
  add_corner(sketch, to, colour);
  add_corner(sketch, glms_vec2_add(to, outwards), TRANSPARENT(colour));
  add_corner(sketch, from, colour);
  add_corner(sketch, glms_vec2_add(to, outwards), TRANSPARENT(colour));
  add_corner(sketch, glms_vec2_add(from, outwards), TRANSPARENT(colour));
}

void kiln_sketch_fill(KilnSketch sketch, const vec2s *corners, int count, guint32 colour)
{
  for (int i = 2; i < count; i++) {
    add_corner(sketch, corners[0], colour);
    add_corner(sketch, corners[i - 1], colour);
    add_corner(sketch, corners[i], colour);
  }
  for (int i = 0; i < count; i++) {
    vec2s from = corners[i], to = corners[(i + 1) % count], across = find_across(from, to);
    gboolean points_in = glms_vec2_dot(across, glms_vec2_sub(corners[(i + 2) % count], to)) > 0;
    add_fringe(sketch, from, to, points_in ? glms_vec2_negate(across) : across, colour);
  }
}

void kiln_sketch_trace(KilnSketch sketch, const vec2s *points, int count, float width, guint32 colour)
{
  for (int i = 1; i < count; i++) {
    vec2s from = points[i - 1], to = points[i];
    vec2s half = glms_vec2_scale(find_across(from, to), fmaxf(width - 1, 0.2f) / 2);
    const vec2s corners[] = {glms_vec2_add(from, half), glms_vec2_add(to, half), glms_vec2_sub(to, half),
                             glms_vec2_sub(from, half)};
    kiln_sketch_fill(sketch, corners, G_N_ELEMENTS(corners), colour);
  }
}
