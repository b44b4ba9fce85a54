/* Draws and edits what has no look of its own: trigger regions, markers, locators and camera paths. */
#include "editor/tools/camera-paths.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/family.h"
#include "editor/tools/shapes.h"
#include "runtime/base/exact.h"

static gboolean draws_path(KilnToolbox *toolbox)
{
  return kiln_shapes_get_mode(toolbox) == KILN_SHAPE_PATH;
}

const KilnOption kiln_shapes_mode = {
    .field = {"mode", N_("Mode"), KILN_FIELD_CHOICE, "circle", .help = N_("What is drawn"),
              .choices = (const char *const[]){"circle", "box", "marker", "locator", "path", NULL}},
    .place = KILN_OPTION_IS_MODE,
    .choice_labels =
        (const char *const[]){N_("Circle"), N_("Box"), N_("Marker"), N_("Locator"), N_("Camera Path")}};
const KilnOption kiln_shapes_path = {
    .field = {"path", N_("Route"), KILN_FIELD_TEXT,
              .help = N_("The name of the camera path in hand. If the map has none of that name, its first")},
    .place = KILN_OPTION_UNSHOWN};
const KilnOption kiln_shapes_eye_height = {
    .field = {"eye_height", N_("Eye height"), KILN_FIELD_NUMBER, "8", 0.5, 100, "m",
              N_("Of a camera path's node, above the ground that is clicked")},
    .heading = N_("New Nodes"),
    .is_in_tiles = TRUE,
    .is_logarithmic = TRUE,
    .applies = draws_path};
const KilnOption kiln_shapes_node_seconds = {
    .field = {"node_seconds", N_("Time"), KILN_FIELD_NUMBER, "3", 0.1, 60, "s",
              N_("How long the camera takes to reach a new node from the one before")},
    .is_logarithmic = TRUE,
    .applies = draws_path};

KilnShapesState *kiln_shapes_get_state(KilnToolbox *toolbox)
{
  return kiln_toolbox_get_state(toolbox, &kiln_shapes_tool);
}

KilnShapeMode kiln_shapes_get_mode(const KilnToolbox *toolbox)
{
  return kiln_option_get(toolbox, &kiln_shapes_mode).choice;
}

KilnPoint kiln_placement_to_map(const KilnPlacement *placement, KilnPoint own)
{
  KilnPoint offset =
      kiln_point_turn(kiln_point_scale(own, placement->scale), kiln_exact_turn(placement->yaw));
  return kiln_point_add((KilnPoint){placement->x, placement->z}, offset);
}

KilnPoint kiln_placement_to_own(const KilnPlacement *placement, KilnPoint at)
{
  KilnPoint offset = kiln_point_sub(at, (KilnPoint){placement->x, placement->z});
  return kiln_point_scale(kiln_point_unturn(offset, kiln_exact_turn(placement->yaw)), 1 / placement->scale);
}

void kiln_shapes_move_selected(KilnToolbox *toolbox, const char *step_name, KilnPoint at)
{
  g_autoptr(GArray) family = kiln_family_gather(toolbox->stage, kiln_stage_get_last_selected(toolbox->stage));
  kiln_family_move(kiln_toolbox_edit(toolbox, step_name), kiln_stage_get_map(toolbox->stage), family,
                   kiln_round_to_centimetres(at.x), kiln_round_to_centimetres(at.z));
}

void kiln_shapes_turn_selected(KilnToolbox *toolbox, const char *step_name, double yaw)
{
  g_autoptr(GArray) family = kiln_family_gather(toolbox->stage, kiln_stage_get_last_selected(toolbox->stage));
  kiln_family_turn(kiln_toolbox_edit(toolbox, step_name), kiln_stage_get_map(toolbox->stage), family,
                   yaw - kiln_family_get_head(family)->yaw);
}

float kiln_shapes_measure_pixels(const KilnToolbox *toolbox, vec3s point, float pixels)
{
  const KilnView *view = kiln_stage_get_view(toolbox->stage);
  return pixels * kiln_view_get_distance(view, point) / kiln_view_get_focal_length(view);
}

static const KilnShapeEditor *get_editor(const KilnToolbox *toolbox)
{
  static const KilnShapeEditor *const editors[] = {[KILN_SHAPE_CIRCLE] = &kiln_region_editor,
                                                   [KILN_SHAPE_BOX] = &kiln_region_editor,
                                                   [KILN_SHAPE_MARKER] = &kiln_marker_editor,
                                                   [KILN_SHAPE_LOCATOR] = &kiln_locator_editor,
                                                   [KILN_SHAPE_PATH] = &kiln_path_editor};
  return editors[kiln_shapes_get_mode(toolbox)];
}

static GArray *list_handles(KilnToolbox *toolbox)
{
  GArray *handles = kiln_handles_new();
  get_editor(toolbox)->list_handles(toolbox, handles);
  return handles;
}

static void press(KilnToolbox *toolbox)
{
  KilnShapesState *state = kiln_shapes_get_state(toolbox);
  state->held = (KilnHandle){0};
  if (kiln_camera_preview_stop(toolbox))
    return;
  g_autoptr(GArray) handles = list_handles(toolbox);
  const KilnHandle *handle = kiln_handles_find(toolbox, handles);
  if (handle != NULL)
    state->held = *handle;
  get_editor(toolbox)->press(toolbox, handle);
}

static void drag(KilnToolbox *toolbox)
{
  if (toolbox->has_moved && kiln_shapes_get_state(toolbox)->held.role != 0)
    get_editor(toolbox)->drag(toolbox);
}

static KilnMovement hover(KilnToolbox *toolbox)
{
  return KILN_OVERLAY_MOVED;
}

static void draw(KilnToolbox *toolbox, KilnDrawList *list)
{
  if (kiln_shapes_get_state(toolbox)->is_previewing)
    return;
  if (draws_path(toolbox))
    kiln_camera_paths_draw(toolbox, list);
  g_autoptr(GArray) handles = list_handles(toolbox);
  kiln_handles_draw(toolbox, handles, list);
}

static gboolean is_animating(KilnToolbox *toolbox)
{
  return kiln_shapes_get_state(toolbox)->is_playing;
}

static const char *get_hint(KilnToolbox *toolbox)
{
  if (kiln_shapes_get_state(toolbox)->is_previewing)
    return _("Looking through the camera path · Esc or a click goes back");
  return _(get_editor(toolbox)->hint);
}

const KilnTool kiln_shapes_tool = {
    .name = "shapes",
    .label = N_("Shapes"),
    .help = N_("Draw trigger regions, markers, locators and camera paths"),
    .icon = "kiln-shapes-symbolic",
    .keys = "i",
    .options = (const KilnOption *const[]){&kiln_shapes_mode, &kiln_shapes_path, &kiln_shapes_eye_height,
                                           &kiln_shapes_node_seconds, NULL},
    .needs_pane = draws_path,
    .state_size = sizeof(KilnShapesState),
    .get_hint = get_hint,
    .hover = hover,
    .press = press,
    .drag = drag,
    .draw = draw,
    .abandon = kiln_camera_preview_stop,
    .is_animating = is_animating,
    .animate = kiln_camera_preview_advance};
