/* The curves of a node graph, and the view onto it. Places are in the graph, in pixels at a zoom of 1. */
#pragma once
#include "shared/base/maths.h"

typedef struct {
  vec2s points[4];
} KilnBezier;

vec2s kiln_bezier_get_point(KilnBezier curve, float along);
float kiln_bezier_get_distance(KilnBezier curve, vec2s place);

typedef struct {
  vec2s origin; /* Where the graph's 0, 0 is in the canvas. */
  float zoom;
} KilnGraphView;

#define KILN_LEAST_GRAPH_ZOOM 0.2f

vec2s kiln_graph_view_to_graph(KilnGraphView view, vec2s in_canvas);
vec2s kiln_graph_view_to_canvas(KilnGraphView view, vec2s place);

/* How far the origin moves in a frame, to show more, while a drag is at the edge of a canvas of that size. */
vec2s kiln_graph_find_creep(vec2s in_canvas, vec2s size);

/* What is at that point of the canvas stays there. */
void kiln_graph_view_zoom(KilnGraphView *view, float notches, vec2s in_canvas);
