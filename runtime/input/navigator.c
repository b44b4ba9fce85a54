#include "runtime/input/navigator.h"

#include "shared/terrain/surface.h"

#define RADIANS_PER_UNIT 0.006f
#define MIN_PITCH 0.02f
#define MAX_PITCH 1.55f
#define ZOOM_PER_NOTCH 1.18f
#define LOOK_RADIANS_PER_UNIT 0.004f
#define TILES_PER_SECOND 12.0f
#define SPEED_PER_NOTCH 1.25f
#define MAX_SPEED_NOTCHES 18.0f
#define MIN_CLEARANCE 0.5f /* Metres between the camera and the ground. */

static float get_clearance(const KilnCamera *camera, const KilnTerrain *terrain)
{
  return camera->eye.y - (float)kiln_terrain_height_at(terrain, camera->eye.x, camera->eye.z);
}

void kiln_camera_stay_above_ground(KilnCamera *camera, const KilnTerrain *terrain)
{
  camera->eye.y += fmaxf(MIN_CLEARANCE - get_clearance(camera, terrain), 0);
}

static void orbit(KilnCamera *camera, vec3s pivot, float east, float down)
{
  float distance = glms_vec3_distance(camera->eye, pivot);
  camera->yaw += east * RADIANS_PER_UNIT;
  /* Flying may have left it looking upwards. */
  float least = fminf(MIN_PITCH, camera->pitch);
  camera->pitch = glm_clamp(camera->pitch + down * RADIANS_PER_UNIT, least, MAX_PITCH);
  camera->eye = kiln_ray_at((KilnRay){pivot, kiln_camera_get_axes(camera).forward}, -distance);
}

static void look(KilnCamera *camera, float right, float down)
{
  camera->yaw += right * LOOK_RADIANS_PER_UNIT;
  camera->pitch = glm_clamp(camera->pitch + down * LOOK_RADIANS_PER_UNIT, -MAX_PITCH, MAX_PITCH);
}

static void pan(KilnView *view, vec3s anchor, float x, float y)
{
  /* Near the horizon a small movement would throw the camera far away. */
  const float min_descent = 0.05f;
  KilnRay ray = kiln_view_get_ray(view, x, y);
  if (-ray.direction.y < min_descent || anchor.y >= ray.origin.y)
    return;
  vec3s under_pointer = kiln_ray_at(ray, (anchor.y - ray.origin.y) / ray.direction.y);
  view->camera.eye = glms_vec3_add(view->camera.eye, glms_vec3_sub(anchor, under_pointer));
}

/* The eye comes and goes with the span, since fog and sound still depend on where it is. */
static void zoom_orthographic(KilnView *view, const KilnTerrain *terrain, vec3s target, float notches)
{
  KilnCamera *camera = &view->camera;
  float widest = fmaxf(4 * kiln_box_radius(kiln_terrain_bounds(terrain)), camera->span);
  float wanted =
      glm_clamp(camera->span * powf(ZOOM_PER_NOTCH, notches), KILN_LEAST_SPAN, fminf(widest, KILN_MOST_SPAN));
  camera->eye = glms_vec3_muladds(glms_vec3_sub(camera->eye, target), wanted / camera->span, target);
  camera->span = wanted;
}

static void zoom(KilnView *view, const KilnTerrain *terrain, const KilnPointerEvent *event)
{
  vec3s target = kiln_view_find_ground(view, terrain, event->x, event->y);
  if (view->camera.span > 0) {
    zoom_orthographic(view, terrain, target, event->scroll);
    return;
  }
  float distance = fmaxf(glms_vec3_distance(view->camera.eye, target), 0.01f);
  float furthest = fmaxf(4 * kiln_box_radius(kiln_terrain_bounds(terrain)), distance);
  float wanted = glm_clamp(distance * powf(ZOOM_PER_NOTCH, event->scroll), 3 * MIN_CLEARANCE, furthest);
  view->camera.eye = glms_vec3_lerp(target, view->camera.eye, wanted / distance);
}

static void begin_drag(KilnNavigator *navigator, const KilnView *view, const KilnTerrain *terrain,
                       const KilnPointerEvent *event)
{
  navigator->button = event->button;
  navigator->is_steering = FALSE;
  navigator->is_panning = event->button == KILN_BUTTON_MIDDLE || (event->shift && !navigator->is_flying) ||
                          (view->camera.span > 0 && view->camera.pitch > MAX_PITCH);
  if (navigator->is_panning)
    navigator->anchor = kiln_view_find_ground(view, terrain, event->x, event->y);
  else
    navigator->anchor = kiln_view_find_ground(view, terrain, view->width / 2, view->height / 2);
}

gboolean kiln_navigator_handle(KilnNavigator *navigator, KilnView *view, const KilnTerrain *terrain,
                               const KilnPointerEvent *event)
{
  gboolean is_dragging = navigator->button != KILN_BUTTON_NONE;
  gboolean flies =
      view->camera.span == 0 && (navigator->is_flying || (is_dragging && navigator->is_steering));
  if (event->action == KILN_POINTER_SCROLL && flies)
    navigator->speed_notches =
        glm_clamp(navigator->speed_notches - event->scroll, -MAX_SPEED_NOTCHES, MAX_SPEED_NOTCHES);
  else if (event->action == KILN_POINTER_SCROLL)
    zoom(view, terrain, event);
  else if (event->action == KILN_POINTER_PRESS && event->button != KILN_BUTTON_LEFT)
    begin_drag(navigator, view, terrain, event);
  else if (event->action == KILN_POINTER_RELEASE && is_dragging && event->button == navigator->button)
    navigator->button = KILN_BUTTON_NONE;
  else if (event->action != KILN_POINTER_MOVE || !is_dragging)
    return FALSE;
  else if (navigator->is_panning)
    pan(view, navigator->anchor, event->x, event->y);
  else if (flies)
    look(&view->camera, event->x - navigator->last_x, event->y - navigator->last_y);
  else
    orbit(&view->camera, navigator->anchor, event->x - navigator->last_x, event->y - navigator->last_y);

  navigator->last_x = event->x;
  navigator->last_y = event->y;
  kiln_camera_stay_above_ground(&view->camera, terrain);
  return TRUE;
}

void kiln_navigator_toggle_top_view(KilnNavigator *navigator, KilnView *view, const KilnTerrain *terrain)
{
  KilnCamera *camera = &view->camera;
  vec3s focus = kiln_view_find_ground(view, terrain, view->width / 2, view->height / 2);
  float distance = kiln_view_get_distance(view, focus);
  if (camera->span > 0) {
    *camera = (KilnCamera){.yaw = navigator->left_yaw,
                           .pitch = navigator->left_pitch > 0 ? navigator->left_pitch : KILN_PI / 4};
  } else {
    navigator->is_flying = FALSE;
    navigator->left_yaw = camera->yaw;
    navigator->left_pitch = camera->pitch;
    float span = 2 * distance * tanf(KILN_FIELD_OF_VIEW / 2);
    *camera = (KilnCamera){.pitch = KILN_PI / 2, .span = glm_clamp(span, KILN_LEAST_SPAN, KILN_MOST_SPAN)};
  }
  camera->eye = kiln_ray_at((KilnRay){focus, kiln_camera_get_axes(camera).forward}, -distance);
  kiln_camera_stay_above_ground(camera, terrain);
}

gboolean kiln_navigator_can_fly(const KilnNavigator *navigator, const KilnView *view)
{
  return view->camera.span == 0 && (navigator->is_flying || navigator->button == KILN_BUTTON_RIGHT);
}

float kiln_navigator_get_speed(const KilnNavigator *navigator, const KilnTerrain *terrain)
{
  return TILES_PER_SECOND * terrain->shape.tile_size * powf(SPEED_PER_NOTCH, navigator->speed_notches);
}

void kiln_navigator_fly(KilnNavigator *navigator, KilnView *view, const KilnTerrain *terrain, vec3s way)
{
  if (navigator->button == KILN_BUTTON_RIGHT) {
    navigator->is_steering = TRUE;
    navigator->is_panning = FALSE;
  }
  KilnCamera *camera = &view->camera;
  KilnCameraAxes axes = kiln_camera_get_axes(camera);
  vec3s step = glms_vec3_muladds(axes.right, way.x, glms_vec3_scale(axes.forward, way.z));
  step.y += way.y;
  camera->eye = glms_vec3_muladds(step, kiln_navigator_get_speed(navigator, terrain), camera->eye);
  kiln_camera_stay_above_ground(camera, terrain);
}

void kiln_navigator_go_to(KilnView *view, const KilnTerrain *terrain, float x, float z)
{
  vec3s focus = kiln_view_find_ground(view, terrain, view->width / 2, view->height / 2);
  vec3s target = kiln_vec3(x, (float)kiln_terrain_height_at(terrain, x, z), z);
  view->camera.eye = glms_vec3_add(view->camera.eye, glms_vec3_sub(target, focus));
  kiln_camera_stay_above_ground(&view->camera, terrain);
}

void kiln_navigator_slide(KilnView *view, const KilnTerrain *terrain, float right, float forward)
{
  KilnCamera *camera = &view->camera;
  float unit = camera->span > 0 ? camera->span : fmaxf(get_clearance(camera, terrain), 4);
  camera->eye.x += (cosf(camera->yaw) * right + sinf(camera->yaw) * forward) * unit;
  camera->eye.z += (cosf(camera->yaw) * forward - sinf(camera->yaw) * right) * unit;
  kiln_camera_stay_above_ground(camera, terrain);
}
