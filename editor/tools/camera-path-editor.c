/* Camera paths in the view: their lines, and handles for each node's eye and target. */
#include "editor/tools/camera-paths.h"
#include "editor/tools/shapes.h"
#include "runtime/render/overlay.h"

#define SHADOW_COLOUR 0x00000070U
#define FAINT_COLOUR 0xFFFFFF70U
#define SIGHT_COLOUR 0xFFD24AA0U

/* In units of the view: the length of the little camera at each node, and how far off the handle is that
 * gives it a target. */
#define CAMERA_PIXELS 26.0f
#define NEW_TARGET_PIXELS 46.0f

/* Metres. What is nearer to the eye than this would fill the view, as a node that was just made from it. */
#define NEAREST_SHOWN 0.5f

enum {
  STEPS_PER_LEG = 12
};

enum {
  EYE = 1,
  TARGET
};

static gboolean is_shown(const KilnToolbox *toolbox, vec3s point)
{
  const KilnCamera *camera = &kiln_stage_get_view(toolbox->stage)->camera;
  return glms_vec3_dot(glms_vec3_sub(point, camera->eye), kiln_camera_get_axes(camera).forward) >
         NEAREST_SHOWN;
}

static KilnCameraAxes get_axes(const KilnCameraPath *path, const KilnPathNode *node)
{
  KilnCamera camera = {0};
  kiln_camera_path_get_camera(path, node->seconds, &camera);
  return kiln_camera_get_axes(&camera);
}

static void list_handles(KilnToolbox *toolbox, GArray *handles)
{
  g_auto(KilnCameraPaths) paths = kiln_camera_paths_read(toolbox);
  for (guint i = 0; paths.in_hand != NULL && i < paths.in_hand->nodes->len; i++) {
    const KilnPathNode *node = &g_array_index(paths.in_hand->nodes, KilnPathNode, i);
    gboolean shows_eye = node->has_eye && is_shown(toolbox, node->eye);
    if (shows_eye)
      kiln_handles_add(handles, (KilnHandle){node->eye, KILN_HANDLE_BLUE, FALSE, EYE, (int)i});
    if (node->has_target) {
      kiln_handles_add(handles, (KilnHandle){node->target, KILN_HANDLE_YELLOW, FALSE, TARGET, (int)i});
    } else if (shows_eye) {
      float distance = kiln_shapes_measure_pixels(toolbox, node->eye, NEW_TARGET_PIXELS);
      vec3s ahead = glms_vec3_muladds(get_axes(paths.in_hand, node).forward, distance, node->eye);
      kiln_handles_add(handles, (KilnHandle){ahead, KILN_HANDLE_YELLOW, TRUE, TARGET, (int)i});
    }
  }
}

static void remove_part(KilnToolbox *toolbox, const KilnHandle *handle)
{
  KilnDocument *map = kiln_stage_get_map(toolbox->stage);
  g_auto(KilnCameraPaths) paths = kiln_camera_paths_read(toolbox);
  const KilnPathNode *node = &g_array_index(paths.in_hand->nodes, KilnPathNode, handle->number);
  if (handle->role == EYE || !node->has_eye)
    kiln_camera_path_remove_node(kiln_toolbox_edit(toolbox, _("Remove Camera Node")), map, paths.in_hand,
                                 handle->number);
  else if (node->has_target)
    kiln_transaction_remove(kiln_toolbox_edit(toolbox, _("Remove Camera Target")), map,
                            kiln_xml_child(map->xml, node->node, "Target"));
}

static void press(KilnToolbox *toolbox, const KilnHandle *handle)
{
  KilnHandle *held = &kiln_shapes_get_state(toolbox)->held;
  if (handle != NULL && toolbox->pointer.control) {
    remove_part(toolbox, handle);
    held->role = 0;
  } else if (handle == NULL && toolbox->is_on_ground) {
    vec3s eye = toolbox->ground;
    eye.y += kiln_option_get_number(toolbox, &kiln_shapes_eye_height);
    kiln_camera_path_add_node(kiln_toolbox_edit(toolbox, _("Add Camera Node")), toolbox, eye);
    g_auto(KilnCameraPaths) paths = kiln_camera_paths_read(toolbox);
    *held = (KilnHandle){.at = toolbox->ground, .role = TARGET, .number = (int)paths.in_hand->nodes->len - 1};
  }
}

/* An eye keeps its height and a target follows the ground. Shift moves either up and down. */
static gboolean find_drop(KilnToolbox *toolbox, const KilnHandle *held, vec3s *at)
{
  if (toolbox->press.shift) {
    *at = held->at;
    at->y += kiln_shapes_measure_pixels(toolbox, held->at, toolbox->press.y - toolbox->pointer.y);
    return TRUE;
  }
  if (held->role == TARGET)
    return kiln_toolbox_get_ground(toolbox, at);
  return kiln_toolbox_cast_at_level(toolbox, held->at.y, at) && glms_vec3_norm(*at) < KILN_MAX_COORDINATE;
}

static void drag(KilnToolbox *toolbox)
{
  const KilnHandle *held = &kiln_shapes_get_state(toolbox)->held;
  g_auto(KilnCameraPaths) paths = kiln_camera_paths_read(toolbox);
  vec3s at;
  if (paths.in_hand == NULL || held->number >= (int)paths.in_hand->nodes->len ||
      !find_drop(toolbox, held, &at))
    return;
  gboolean is_eye = held->role == EYE;
  kiln_camera_node_set_point(
      kiln_toolbox_edit(toolbox, is_eye ? _("Move Camera Node") : _("Move Camera Target")),
      kiln_stage_get_map(toolbox->stage),
      g_array_index(paths.in_hand->nodes, KilnPathNode, held->number).node, is_eye ? "Position" : "Target",
      at);
}

const KilnShapeEditor kiln_path_editor = {N_("Click to add a node, dragging to aim it · K adds this view · "
                                             "Drag the dots, with Shift to raise · Ctrl+click "
                                             "removes"),
                                          list_handles, press, drag};

static void draw_line(const KilnToolbox *toolbox, KilnDrawList *list, vec3s from, vec3s to, float width,
                      guint32 colour)
{
  if (is_shown(toolbox, from) && is_shown(toolbox, to) && !glms_vec3_eqv(from, to))
    kiln_overlay_add_line(list, from, to, width, colour);
}

static void draw_flight(const KilnToolbox *toolbox, KilnDrawList *list, const KilnCameraPath *path,
                        float width, guint32 colour)
{
  vec3s previous, eye, target;
  if (!kiln_camera_path_locate(path, 0, &previous, &target))
    return;
  for (guint i = 1; i < path->nodes->len; i++) {
    const KilnPathNode *to = &g_array_index(path->nodes, KilnPathNode, i), *from = to - 1;
    for (int step = 1; step <= STEPS_PER_LEG; step++) {
      double seconds = from->seconds + (to->seconds - from->seconds) * step / STEPS_PER_LEG;
      kiln_camera_path_locate(path, seconds, &eye, &target);
      draw_line(toolbox, list, previous, eye, width, colour);
      previous = eye;
    }
  }
}

/* A pyramid that opens the way the node looks, on a stalk from the ground. */
static void draw_node(const KilnToolbox *toolbox, KilnDrawList *list, const KilnCameraPath *path,
                      const KilnPathNode *node)
{
  const vec2s corners[] = {
      {{-0.6f, -0.4f}}, {{0.6f, -0.4f}}, {{0.6f, 0.4f}}, {{-0.6f, 0.4f}}, {{-0.6f, -0.4f}}};
  KilnCameraAxes axes = get_axes(path, node);
  float size = kiln_shapes_measure_pixels(toolbox, node->eye, CAMERA_PIXELS);
  vec3s previous = node->eye;
  for (gsize i = 0; i < G_N_ELEMENTS(corners); i++) {
    vec3s direction =
        glms_vec3_muladds(axes.up, corners[i].y, glms_vec3_muladds(axes.right, corners[i].x, axes.forward));
    vec3s corner = glms_vec3_muladds(direction, size, node->eye);
    draw_line(toolbox, list, previous, corner, 1.5f, KILN_HANDLE_WHITE);
    draw_line(toolbox, list, node->eye, corner, 1.5f, KILN_HANDLE_WHITE);
    previous = corner;
  }
  draw_line(toolbox, list, node->eye, kiln_overlay_drape(list->terrain, node->eye), 1, FAINT_COLOUR);
  if (node->has_target)
    draw_line(toolbox, list, node->eye, node->target, 1.5f, SIGHT_COLOUR);
}

void kiln_camera_paths_draw(KilnToolbox *toolbox, KilnDrawList *list)
{
  g_auto(KilnCameraPaths) paths = kiln_camera_paths_read(toolbox);
  if (paths.in_hand == NULL)
    return;
  for (guint i = 0; i < paths.all->len; i++)
    if (paths.all->pdata[i] != paths.in_hand)
      draw_flight(toolbox, list, paths.all->pdata[i], 2, FAINT_COLOUR);
  draw_flight(toolbox, list, paths.in_hand, 5, SHADOW_COLOUR);
  draw_flight(toolbox, list, paths.in_hand, 2.5f, KILN_HANDLE_BLUE);
  for (guint i = 0; i < paths.in_hand->nodes->len; i++)
    if (g_array_index(paths.in_hand->nodes, KilnPathNode, i).has_eye)
      draw_node(toolbox, list, paths.in_hand, &g_array_index(paths.in_hand->nodes, KilnPathNode, i));
}
