#include "editor/graph/geometry.h"

#define MOST_ZOOM 2.0f
#define ZOOM_PER_NOTCH 1.15f
#define EDGE_PIXELS 16.0f
#define CREEP_PIXELS 4.0f

enum {
  CURVE_SAMPLES = 64
};

vec2s kiln_bezier_get_point(KilnBezier curve, float along)
{
  for (int count = 3; count > 0; count--)
    for (int i = 0; i < count; i++)
      curve.points[i] = glms_vec2_lerp(curve.points[i], curve.points[i + 1], along);
  return curve.points[0];
}

float kiln_bezier_get_distance(KilnBezier curve, vec2s place)
{
  float nearest = INFINITY;
  for (int i = 0; i <= CURVE_SAMPLES; i++)
    nearest =
        fminf(nearest, glms_vec2_distance(kiln_bezier_get_point(curve, (float)i / CURVE_SAMPLES), place));
  return nearest;
}

vec2s kiln_graph_view_to_graph(KilnGraphView view, vec2s in_canvas)
{
  return glms_vec2_divs(glms_vec2_sub(in_canvas, view.origin), view.zoom);
}

vec2s kiln_graph_view_to_canvas(KilnGraphView view, vec2s place)
{
  return glms_vec2_muladds(place, view.zoom, view.origin);
}

vec2s kiln_graph_find_creep(vec2s in_canvas, vec2s size)
{
  vec2s way = {{(float)((in_canvas.x < EDGE_PIXELS) - (in_canvas.x > size.x - EDGE_PIXELS)),
                (float)((in_canvas.y < EDGE_PIXELS) - (in_canvas.y > size.y - EDGE_PIXELS))}};
  return glms_vec2_scale(way, CREEP_PIXELS);
}

void kiln_graph_view_zoom(KilnGraphView *view, float notches, vec2s in_canvas)
{
  vec2s pivot = kiln_graph_view_to_graph(*view, in_canvas);
  view->zoom = glm_clamp(view->zoom * powf(ZOOM_PER_NOTCH, notches), KILN_LEAST_GRAPH_ZOOM, MOST_ZOOM);
  view->origin = glms_vec2_muladds(pivot, -view->zoom, in_canvas);
}
