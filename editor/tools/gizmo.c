#include "editor/tools/gizmo.h"

/* In units of the view. */
#define ARROW_LENGTH 84.0f
#define ARROW_GAP 14.0f
#define RING_RADIUS 72.0f
#define TILT_RADIUS 56.0f
#define SCALE_RADIUS 62.0f
#define GRAB_DISTANCE 8.0f
#define LINE_WIDTH 3.0f

#define SHADOW_COLOUR 0x00000060U
#define LIT_COLOUR 0xFFFFFFFFU

enum {
  RING_SEGMENTS = 48
};

const char *const kiln_handle_names[KILN_N_HANDLES] = {"none", "plane", "x",    "y",    "z",
                                                       "yaw",  "pitch", "roll", "scale"};

static const struct {
  KilnGizmoMode mode;
  guint32 colour;
} handles[KILN_N_HANDLES] = {
    [KILN_HANDLE_PLANE] = {KILN_GIZMO_MOVE, 0xFFD24AFFU},
    [KILN_HANDLE_X] = {KILN_GIZMO_MOVE, 0xF5405AFFU},
    [KILN_HANDLE_Y] = {KILN_GIZMO_MOVE, 0x8CF03CFFU},
    [KILN_HANDLE_Z] = {KILN_GIZMO_MOVE, 0x3C96FFFFU},
    [KILN_HANDLE_YAW] = {KILN_GIZMO_ROTATE, 0x8CF03CFFU},
    [KILN_HANDLE_PITCH] = {KILN_GIZMO_ROTATE, 0xF5405AFFU},
    [KILN_HANDLE_ROLL] = {KILN_GIZMO_ROTATE, 0x3C96FFFFU},
    [KILN_HANDLE_SCALE] = {KILN_GIZMO_SCALE, 0xFFD24AFFU},
};

/* A handle as the view shows it. */
typedef struct {
  const KilnView *view;
  vec3s centre;
  float metres_per_unit;
  vec2s points[RING_SEGMENTS + 1];
  int count; /* 0 if it does not show. */
} Trace;

vec3s kiln_gizmo_get_axis(const KilnGizmo *gizmo, KilnHandle handle)
{
  if (handles[handle].mode == KILN_GIZMO_ROTATE) {
    KilnVector axis = kiln_placement_get_axis(&gizmo->anchor, (KilnAngle)(handle - KILN_HANDLE_YAW));
    return kiln_vec3((float)axis.x, (float)axis.y, (float)axis.z);
  }
  float yaw = gizmo->is_local ? (float)gizmo->anchor.yaw : 0;
  if (handle == KILN_HANDLE_X)
    return kiln_vec3(cosf(yaw), 0, -sinf(yaw));
  return handle == KILN_HANDLE_Z ? kiln_vec3(sinf(yaw), 0, cosf(yaw)) : kiln_vec3(0, 1, 0);
}

/* At so many units of the view along each of two directions. */
static void add_point(Trace *trace, vec3s first, float along_first, vec3s second, float along_second)
{
  vec3s offset = glms_vec3_muladds(first, along_first, glms_vec3_scale(second, along_second));
  vec3s point = glms_vec3_muladds(offset, trace->metres_per_unit, trace->centre);
  trace->count += kiln_view_project(trace->view, point, &trace->points[trace->count]);
}

static void add_arc(Trace *trace, vec3s first, vec3s second, float radius, int n_segments)
{
  for (int i = 0; i <= n_segments; i++) {
    float angle = 2 * KILN_PI * (float)i / RING_SEGMENTS;
    add_point(trace, first, radius * cosf(angle), second, radius * sinf(angle));
  }
}

static void add_square(Trace *trace, vec3s first, vec3s second)
{
  const float near = 20, far = 42;
  const vec2s corners[] = {{{near, near}}, {{far, near}}, {{far, far}}, {{near, far}}, {{near, near}}};
  for (gsize i = 0; i < G_N_ELEMENTS(corners); i++)
    add_point(trace, first, corners[i].x, second, corners[i].y);
}

/* The rings that tilt are arches over the one that turns. */
static void add_ring(Trace *trace, KilnHandle handle, vec3s axis)
{
  if (handle == KILN_HANDLE_YAW) {
    add_arc(trace, kiln_vec3(1, 0, 0), kiln_vec3(0, 0, 1), RING_RADIUS, RING_SEGMENTS);
    return;
  }
  vec3s level = fabsf(axis.y) < 0.999f ? glms_vec3_crossn(kiln_vec3(0, 1, 0), axis) : kiln_vec3(1, 0, 0);
  add_arc(trace, level, glms_vec3_cross(axis, level), TILT_RADIUS, RING_SEGMENTS / 2);
}

/* A level arrow that leads away from the camera would lie on the upright one, so it is drawn backwards. */
static vec3s aim_arrow(const KilnGizmo *gizmo, const KilnView *view, KilnHandle handle)
{
  const float nearly_ahead = 0.87f, overhead_pitch = 1.35f;
  vec3s axis = kiln_gizmo_get_axis(gizmo, handle), away = glms_vec3_sub(gizmo->centre, view->camera.eye);
  if (view->camera.span > 0)
    away = kiln_camera_get_axes(&view->camera).forward;
  away.y = 0;
  gboolean is_hidden =
      view->camera.pitch < overhead_pitch && glms_vec3_dot(axis, glms_vec3_normalize(away)) > nearly_ahead;
  return is_hidden ? glms_vec3_negate(axis) : axis;
}

static Trace trace_handle(const KilnGizmo *gizmo, const KilnView *view, KilnHandle handle)
{
  KilnCameraAxes camera = kiln_camera_get_axes(&view->camera);
  vec3s offset = glms_vec3_sub(gizmo->centre, view->camera.eye);
  gboolean is_orthographic = view->camera.span > 0;
  float depth =
      is_orthographic ? kiln_view_get_distance(view, gizmo->centre) : glms_vec3_dot(offset, camera.forward);
  Trace trace = {view, gizmo->centre, depth / kiln_view_get_focal_length(view)};
  if (handles[handle].mode != gizmo->mode || depth <= 0)
    return trace;

  vec3s axis = kiln_gizmo_get_axis(gizmo, handle);
  float facing = fabsf(glms_vec3_dot(axis, is_orthographic ? camera.forward : glms_vec3_normalize(offset)));
  const float edge_on = 0.06f, end_on = 0.97f;
  if (handle == KILN_HANDLE_SCALE) {
    add_arc(&trace, camera.right, camera.up, SCALE_RADIUS, RING_SEGMENTS);
  } else if (gizmo->mode == KILN_GIZMO_ROTATE) {
    if (!is_orthographic || facing > edge_on)
      add_ring(&trace, handle, axis);
  } else if (handle == KILN_HANDLE_PLANE) {
    if (facing > edge_on)
      add_square(&trace, aim_arrow(gizmo, view, KILN_HANDLE_X), aim_arrow(gizmo, view, KILN_HANDLE_Z));
  } else if (facing < end_on) {
    vec3s way = aim_arrow(gizmo, view, handle);
    add_point(&trace, way, ARROW_GAP, way, 0);
    add_point(&trace, way, ARROW_LENGTH, way, 0);
  }
  if (trace.count < 2)
    trace.count = 0;
  return trace;
}

static float measure_to_segment(vec2s point, vec2s from, vec2s to)
{
  vec2s way = glms_vec2_sub(to, from);
  float share = glms_vec2_dot(glms_vec2_sub(point, from), way) / fmaxf(glms_vec2_norm2(way), FLT_EPSILON);
  return glms_vec2_distance(point, glms_vec2_lerp(from, to, glm_clamp_zo(share)));
}

static float measure_to_handle(const Trace *trace, KilnHandle handle, vec2s point)
{
  float nearest = INFINITY;
  for (int i = 1; i < trace->count; i++)
    nearest = fminf(nearest, measure_to_segment(point, trace->points[i - 1], trace->points[i]));

  /* With its diagonals, all of the square is near a line. */
  for (int i = 2; handle == KILN_HANDLE_PLANE && i < trace->count; i++)
    nearest = fminf(nearest, measure_to_segment(point, trace->points[i - 2], trace->points[i]));
  return nearest;
}

KilnHandle kiln_gizmo_find_handle(const KilnGizmo *gizmo, const KilnView *view, vec2s pointer)
{
  KilnHandle found = KILN_HANDLE_NONE;
  float nearest = GRAB_DISTANCE;
  for (KilnHandle handle = KILN_HANDLE_PLANE; handle < KILN_N_HANDLES; handle++) {
    Trace trace = trace_handle(gizmo, view, handle);
    float distance = measure_to_handle(&trace, handle, pointer);
    if (distance < nearest) {
      nearest = distance;
      found = handle;
    }
  }
  return found;
}

gboolean kiln_gizmo_locate(const KilnGizmo *gizmo, const KilnView *view, KilnHandle handle, vec2s *on_screen)
{
  Trace trace = trace_handle(gizmo, view, handle);
  if (trace.count == 0)
    return FALSE;
  if (trace.count > RING_SEGMENTS / 4)
    *on_screen = trace.points[RING_SEGMENTS / 8];
  else
    *on_screen = glms_vec2_lerp(trace.points[0], trace.points[trace.count / 2], 0.6f);
  return TRUE;
}

static void draw_arrow(KilnSketch sketch, const Trace *trace, float swelling, guint32 colour)
{
  const float head_length = 15, head_half_width = 5.5f;
  vec2s tip = trace->points[1], way = glms_vec2_normalize(glms_vec2_sub(tip, trace->points[0]));
  vec2s neck = glms_vec2_muladds(way, -head_length, tip), back = glms_vec2_muladds(way, -swelling / 2, neck);
  vec2s barb = glms_vec2_scale((vec2s){{way.y, -way.x}}, head_half_width + swelling * 0.75f);
  const vec2s head[] = {glms_vec2_muladds(way, swelling * 1.4f, tip), glms_vec2_add(back, barb),
                        glms_vec2_sub(back, barb)};
  kiln_sketch_trace(sketch, (vec2s[]){trace->points[0], neck}, 2, LINE_WIDTH + swelling, colour);
  kiln_sketch_fill(sketch, head, G_N_ELEMENTS(head), colour);
}

static void draw_knobs(KilnSketch sketch, const Trace *trace, float half, guint32 colour)
{
  for (int i = RING_SEGMENTS / 8; i < trace->count; i += RING_SEGMENTS / 4) {
    vec2s at = trace->points[i];
    const vec2s corners[] = {{{at.x - half, at.y - half}},
                             {{at.x + half, at.y - half}},
                             {{at.x + half, at.y + half}},
                             {{at.x - half, at.y + half}}};
    kiln_sketch_fill(sketch, corners, G_N_ELEMENTS(corners), colour);
  }
}

/* `swelling` widens it, for the shadow that keeps it clear on any ground. */
static void draw_handle(KilnSketch sketch, const Trace *trace, KilnHandle handle, float swelling,
                        guint32 colour)
{
  const float knob_half = 5;
  if (handle >= KILN_HANDLE_X && handle <= KILN_HANDLE_Z) {
    draw_arrow(sketch, trace, swelling, colour);
    return;
  }
  gboolean is_ring = handles[handle].mode == KILN_GIZMO_ROTATE;
  kiln_sketch_trace(sketch, trace->points, trace->count, (is_ring ? LINE_WIDTH : LINE_WIDTH / 2) + swelling,
                    colour);
  if (handle == KILN_HANDLE_SCALE)
    draw_knobs(sketch, trace, knob_half + swelling / 2, colour);
  else if (handle == KILN_HANDLE_PLANE && swelling == 0)
    kiln_sketch_fill(sketch, trace->points, trace->count - 1, colour & 0xFFFFFF70U);
}

void kiln_gizmo_draw(const KilnGizmo *gizmo, KilnSketch sketch, KilnHandle lit, gboolean is_held)
{
  const float shadow_swelling = 2.5f;
  for (KilnHandle handle = KILN_HANDLE_PLANE; handle < KILN_N_HANDLES; handle++) {
    Trace trace = trace_handle(gizmo, sketch.view, handle);
    if (trace.count == 0 || (is_held && handle != lit))
      continue;
    draw_handle(sketch, &trace, handle, shadow_swelling, SHADOW_COLOUR);
    draw_handle(sketch, &trace, handle, 0, handle == lit ? LIT_COLOUR : handles[handle].colour);
  }
}
