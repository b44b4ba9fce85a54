#include "editor/tools/gizmo-drag.h"

#include "editor/tools/snapping.h"
#include "shared/terrain/surface.h"

#define GUIDE_COLOUR 0xFFFFFFA0U

void kiln_gizmo_drag_clear(KilnGizmoDrag *drag)
{
  g_clear_pointer(&drag->families, g_ptr_array_unref);
  g_free(drag->readout);
  *drag = (KilnGizmoDrag){0};
}

static KilnRay get_ray(KilnToolbox *toolbox, const KilnPointerEvent *event)
{
  return kiln_view_get_ray(kiln_stage_get_view(toolbox->stage), event->x, event->y);
}

static vec2s get_point(const KilnPointerEvent *event)
{
  return (vec2s){{event->x, event->y}};
}

static const KilnTerrain *get_terrain(KilnToolbox *toolbox)
{
  return kiln_stage_get_map(toolbox->stage)->terrain;
}

static gboolean cast_at_plane(KilnRay ray, vec3s point, vec3s normal, vec3s *hit)
{
  float distance =
      glms_vec3_dot(glms_vec3_sub(point, ray.origin), normal) / glms_vec3_dot(ray.direction, normal);
  *hit = kiln_ray_at(ray, distance);
  return isfinite(distance) && distance > 0;
}

/* The centre keeps its offset from the pointer, so grabbing a tree by its crown does not make it jump. */
static gboolean slide(const KilnGizmoDrag *drag, KilnToolbox *toolbox, KilnTransform *transform)
{
  const KilnView *view = kiln_stage_get_view(toolbox->stage);
  vec3s centre = drag->gizmo.centre, goal;
  vec2s foot;
  if (!kiln_view_project(view, centre, &foot))
    return FALSE;
  foot = glms_vec2_add(foot, glms_vec2_sub(get_point(&toolbox->pointer), get_point(&toolbox->press)));

  KilnRay ray = kiln_view_get_ray(view, foot.x, foot.y), lowered = ray;
  lowered.origin.y -= centre.y - (float)kiln_terrain_height_at(get_terrain(toolbox), centre.x, centre.z);
  if (transform->keeps_level ? !cast_at_plane(ray, centre, kiln_vec3(0, 1, 0), &goal)
                             : !kiln_terrain_cast_ray(get_terrain(toolbox), lowered, &goal))
    return FALSE;

  const KilnPlacement *anchor = &drag->gizmo.anchor;
  transform->shift.x = kiln_snap_to(toolbox, &kiln_snap_grid, anchor->x + goal.x - centre.x) - anchor->x;
  transform->shift.z = kiln_snap_to(toolbox, &kiln_snap_grid, anchor->z + goal.z - centre.z) - anchor->z;
  return TRUE;
}

/* Metres along the axis to the point of it that is nearest to the ray. */
static gboolean measure_along(KilnRay ray, vec3s centre, vec3s axis, float *metres)
{
  vec3s normal = glms_vec3_cross(axis, glms_vec3_cross(ray.direction, axis)), hit;
  if (!cast_at_plane(ray, centre, normal, &hit))
    return FALSE;
  *metres = glms_vec3_dot(glms_vec3_sub(hit, centre), axis);
  return TRUE;
}

static gboolean push(const KilnGizmoDrag *drag, KilnToolbox *toolbox, KilnTransform *transform)
{
  vec3s axis = kiln_gizmo_get_axis(&drag->gizmo, drag->handle);
  float from, to;
  if (!measure_along(get_ray(toolbox, &toolbox->press), drag->gizmo.centre, axis, &from) ||
      !measure_along(get_ray(toolbox, &toolbox->pointer), drag->gizmo.centre, axis, &to))
    return FALSE;

  /* Turned arrows cross the grid, so they go in steps from where they start. */
  KilnVector way = {axis.x, axis.y, axis.z};
  gboolean is_on_grid = !drag->gizmo.is_local || drag->handle == KILN_HANDLE_Y;
  double start = is_on_grid ? kiln_vector_dot(kiln_placement_get_foot(&drag->gizmo.anchor), way) : 0;
  transform->shift =
      kiln_vector_scale(way, kiln_snap_to(toolbox, &kiln_snap_grid, start + to - from) - start);
  return TRUE;
}

static char *move(const KilnGizmoDrag *drag, KilnToolbox *toolbox, KilnTransform *transform)
{
  transform->leans = kiln_option_get(toolbox, &kiln_snap_slope).boolean && drag->handle != KILN_HANDLE_Y;
  if (!(drag->handle == KILN_HANDLE_PLANE ? slide(drag, toolbox, transform) : push(drag, toolbox, transform)))
    return NULL;
  const KilnPlacement *anchor = &drag->gizmo.anchor;
  KilnVector *shift = &transform->shift;
  if (drag->handle == KILN_HANDLE_Y)
    return g_strdup_printf(_("Raised %+.2f m, to %.2f m above the ground"), shift->y,
                           anchor->height + shift->y);

  /* Near the horizon a pixel is a long way, and would throw things off the map. */
  const KilnTerrainShape *shape = &get_terrain(toolbox)->shape;
  double width = (double)shape->tiles_x * shape->tile_size, depth = (double)shape->tiles_z * shape->tile_size;
  shift->x = CLAMP(shift->x, MIN(-anchor->x, 0), MAX(width - anchor->x, 0));
  shift->z = CLAMP(shift->z, MIN(-anchor->z, 0), MAX(depth - anchor->z, 0));
  return g_strdup_printf(_("Moved %.2f m: %+.2f east, %+.2f north"), hypot(shift->x, shift->z), shift->x,
                         shift->z);
}

/* A ring that is seen nearly edge on is turned as it appears on screen instead. */
static gboolean measure_turn(const KilnGizmoDrag *drag, KilnToolbox *toolbox, double *radians)
{
  const float edge_on = 0.15f;
  vec3s centre = drag->gizmo.centre, axis = kiln_gizmo_get_axis(&drag->gizmo, drag->handle), from, to;
  KilnRay first = get_ray(toolbox, &toolbox->press), last = get_ray(toolbox, &toolbox->pointer);
  float facing = glms_vec3_dot(axis, first.direction);
  vec3s normal = fabsf(facing) > edge_on ? axis : glms_vec3_scale(first.direction, copysignf(1, facing));
  if (!cast_at_plane(first, centre, normal, &from) || !cast_at_plane(last, centre, normal, &to))
    return FALSE;
  from = glms_vec3_sub(from, centre);
  to = glms_vec3_sub(to, centre);
  *radians = atan2f(glms_vec3_dot(normal, glms_vec3_cross(from, to)), glms_vec3_dot(from, to));
  return TRUE;
}

/* One entity snaps to round values. Several snap to round changes, which keeps them in line. */
static char *turn(const KilnGizmoDrag *drag, KilnToolbox *toolbox, KilnTransform *transform)
{
  double radians;
  if (!measure_turn(drag, toolbox, &radians))
    return NULL;
  KilnAngle angle = (KilnAngle)(drag->handle - KILN_HANDLE_YAW);
  double start = drag->families->len == 1 ? kiln_placement_get_angle(&drag->gizmo.anchor, angle) : 0;
  transform->axis = kiln_placement_get_axis(&drag->gizmo.anchor, angle);
  transform->angle = kiln_snap_to(toolbox, &kiln_snap_angle, start + radians) - start;
  return g_strdup_printf(angle == KILN_YAW ? _("Turned %+.1f°") : _("Tilted %+.1f°"),
                         transform->angle * 180 / G_PI);
}

static char *scale(const KilnGizmoDrag *drag, KilnToolbox *toolbox, KilnTransform *transform)
{
  vec2s centre;
  if (!kiln_view_project(kiln_stage_get_view(toolbox->stage), drag->gizmo.centre, &centre))
    return NULL;
  double factor = glms_vec2_distance(get_point(&toolbox->pointer), centre) /
                  glms_vec2_distance(get_point(&toolbox->press), centre);
  double start = drag->families->len == 1 ? drag->gizmo.anchor.scale : 1;
  double end = kiln_snap_to(toolbox, &kiln_snap_scale, start * factor);
  if (end < KILN_LEAST_SCALE || end > KILN_MOST_SCALE)
    return NULL;
  transform->factor = end / start;
  return g_strdup_printf(_("Scaled to %.0f%%"), end * 100);
}

void kiln_gizmo_drag_update(KilnGizmoDrag *drag, KilnToolbox *toolbox)
{
  static const struct {
    const char *step_name;
    char *(*measure)(const KilnGizmoDrag *drag, KilnToolbox *toolbox, KilnTransform *transform);
  } modes[] = {{N_("Move"), move}, {N_("Turn"), turn}, {N_("Scale"), scale}};

  if (drag->families == NULL)
    drag->families = kiln_families_gather_movable(toolbox->stage);
  KilnTransform transform = {.pivot = kiln_families_find_centre(drag->families),
                             .is_about_heads = drag->is_about_heads,
                             .keeps_level = !kiln_option_get(toolbox, &kiln_snap_ground).boolean};
  char *readout = modes[drag->gizmo.mode].measure(drag, toolbox, &transform);
  if (readout == NULL)
    return;
  g_free(drag->readout);
  drag->readout = readout;
  kiln_transform_families(kiln_toolbox_edit(toolbox, _(modes[drag->gizmo.mode].step_name)),
                          kiln_stage_get_map(toolbox->stage), drag->families, transform);
}

void kiln_gizmo_drag_draw(const KilnGizmoDrag *drag, KilnToolbox *toolbox, KilnSketch sketch)
{
  KilnPlacement anchor = kiln_stage_get_placement(toolbox->stage, drag->gizmo.anchor.id);
  if (drag->gizmo.mode == KILN_GIZMO_MOVE && drag->handle != KILN_HANDLE_Y)
    kiln_snap_draw_grid(toolbox, sketch.list, anchor.x, anchor.z);

  vec2s centre, arrow;
  if (drag->handle == KILN_HANDLE_PLANE || !kiln_view_project(sketch.view, drag->gizmo.centre, &centre))
    return;
  if (drag->gizmo.mode != KILN_GIZMO_MOVE) {
    const vec2s spokes[] = {get_point(&toolbox->press), centre, get_point(&toolbox->pointer)};
    kiln_sketch_trace(sketch, spokes, G_N_ELEMENTS(spokes), 1.5f, GUIDE_COLOUR);
  } else if (kiln_gizmo_locate(&drag->gizmo, sketch.view, drag->handle, &arrow)) {
    vec2s way = glms_vec2_scale_as(glms_vec2_sub(arrow, centre), sketch.view->width + sketch.view->height);
    kiln_sketch_trace(sketch, (vec2s[]){glms_vec2_sub(centre, way), glms_vec2_add(centre, way)}, 2, 1,
                      GUIDE_COLOUR);
  }
}
