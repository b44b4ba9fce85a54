#include "editor/tools/brush.h"
#include "editor/tools/outlines.h"
#include "shared/terrain/surface.h"

/* In units of the view. */
#define DRAG_THRESHOLD 4.0f

static const KilnTool *const tools[KILN_N_TOOLS] = {&kiln_select_tool, &kiln_place_tool, &kiln_sculpt_tool,
                                                    &kiln_paint_tool, &kiln_tile_tool};

KilnToolbox *kiln_toolbox_new(KilnStage *stage)
{
  KilnToolbox *toolbox = g_new0(KilnToolbox, 1);
  toolbox->stage = stage;
  toolbox->settings.brush_radius = 4 * kiln_stage_get_map(stage)->terrain->shape.tile_size;
  toolbox->settings.brush_strength = 0.5f;
  toolbox->place.seed = g_random_int_range(0, G_MAXUINT16);
  toolbox->place.yaw = G_PI;
  toolbox->settings.tile_order = -1;
  return toolbox;
}

void kiln_toolbox_free(KilnToolbox *toolbox)
{
  if (toolbox == NULL)
    return;
  kiln_toolbox_finish(toolbox);
  g_clear_pointer(&toolbox->select.families, g_ptr_array_unref);
  g_free(toolbox);
}

KilnToolSettings *kiln_toolbox_get_settings(KilnToolbox *toolbox)
{
  return &toolbox->settings;
}

const KilnTool *kiln_toolbox_get_active(const KilnToolbox *toolbox)
{
  return tools[toolbox->tool];
}

KilnToolKind kiln_toolbox_get_tool(const KilnToolbox *toolbox)
{
  return toolbox->tool;
}

void kiln_toolbox_set_tool(KilnToolbox *toolbox, KilnToolKind tool)
{
  kiln_toolbox_finish(toolbox);
  kiln_stage_set_ghost(toolbox->stage, NULL);
  toolbox->tool = tool;
}

KilnTransaction *kiln_toolbox_edit(KilnToolbox *toolbox, const char *name)
{
  if (toolbox->transaction == NULL)
    toolbox->transaction = kiln_history_begin(kiln_stage_get_project(toolbox->stage)->history, name);
  return toolbox->transaction;
}

gboolean kiln_toolbox_is_in_gesture(const KilnToolbox *toolbox)
{
  return toolbox->is_pressed;
}

gboolean kiln_toolbox_is_brushing(const KilnToolbox *toolbox)
{
  return toolbox->is_pressed && tools[toolbox->tool]->dab != NULL;
}

void kiln_toolbox_get_radius_range(const KilnToolbox *toolbox, float *smallest, float *largest)
{
  float tile_size = kiln_stage_get_map(toolbox->stage)->terrain->shape.tile_size;
  *smallest = tile_size / 2;
  *largest = tile_size * 48;
}

void kiln_toolbox_finish(KilnToolbox *toolbox)
{
  toolbox->is_pressed = FALSE;
  g_clear_pointer(&toolbox->transaction, kiln_transaction_commit);
}

void kiln_toolbox_cancel(KilnToolbox *toolbox)
{
  toolbox->is_pressed = FALSE;
  g_clear_pointer(&toolbox->transaction, kiln_transaction_cancel);
}

static KilnRay get_pointer_ray(KilnToolbox *toolbox)
{
  return kiln_view_get_ray(kiln_stage_get_view(toolbox->stage), toolbox->pointer.x, toolbox->pointer.y);
}

gboolean kiln_toolbox_cast_at_level(KilnToolbox *toolbox, float height, vec3s *hit)
{
  KilnRay ray = get_pointer_ray(toolbox);
  float distance = (height - ray.origin.y) / ray.direction.y;
  *hit = kiln_ray_at(ray, distance);
  return isfinite(distance) && distance > 0;
}

gboolean kiln_toolbox_aim(KilnToolbox *toolbox, vec3s centre, double *yaw)
{
  const double snap = G_PI / 12;
  vec3s target;
  if (!kiln_toolbox_cast_at_level(toolbox, centre.y, &target))
    return FALSE;
  *yaw = atan2f(target.x - centre.x, target.z - centre.z);
  if (toolbox->pointer.control)
    *yaw = round(*yaw / snap) * snap;
  return TRUE;
}

static void track_pointer(KilnToolbox *toolbox, const KilnPointerEvent *event)
{
  toolbox->pointer = *event;
  toolbox->is_on_ground = kiln_terrain_cast_ray(kiln_stage_get_map(toolbox->stage)->terrain,
                                                get_pointer_ray(toolbox), &toolbox->ground);
}

static void call(KilnToolbox *toolbox, void (*function)(KilnToolbox *toolbox))
{
  if (function != NULL)
    function(toolbox);
}

KilnMovement kiln_toolbox_handle_pointer(KilnToolbox *toolbox, const KilnPointerEvent *event)
{
  const KilnTool *tool = tools[toolbox->tool];
  gboolean moved_camera = kiln_navigator_handle(&toolbox->navigator, kiln_stage_get_view(toolbox->stage),
                                                kiln_stage_get_map(toolbox->stage)->terrain, event);
  track_pointer(toolbox, event);
  if (moved_camera)
    return KILN_PICTURE_MOVED;

  if (event->action == KILN_POINTER_PRESS) {
    kiln_toolbox_finish(toolbox);
    toolbox->is_pressed = TRUE;
    toolbox->has_moved = FALSE;
    toolbox->press = *event;
    call(toolbox, tool->press);
  } else if (event->action == KILN_POINTER_RELEASE && event->button == KILN_BUTTON_LEFT) {
    kiln_toolbox_finish(toolbox);
  } else if (toolbox->is_pressed) {
    toolbox->has_moved |= hypotf(event->x - toolbox->press.x, event->y - toolbox->press.y) > DRAG_THRESHOLD;
    call(toolbox, tool->drag);
  } else if (tool->hover != NULL) {
    tool->hover(toolbox);
    return toolbox->settings.template_name != NULL ? KILN_PICTURE_MOVED : KILN_NOTHING_MOVED;
  } else if (tool->dab == NULL && toolbox->tool != KILN_TOOL_TILES) {
    return KILN_NOTHING_MOVED;
  }
  return toolbox->transaction != NULL ? KILN_PICTURE_MOVED : KILN_OVERLAY_MOVED;
}

void kiln_toolbox_handle_leave(KilnToolbox *toolbox)
{
  if (toolbox->is_pressed)
    return;
  toolbox->is_on_ground = FALSE;
  kiln_stage_set_ghost(toolbox->stage, NULL);
}

void kiln_toolbox_toggle_top_view(KilnToolbox *toolbox)
{
  kiln_toolbox_finish(toolbox);
  kiln_navigator_toggle_top_view(&toolbox->navigator, kiln_stage_get_view(toolbox->stage),
                                 kiln_stage_get_map(toolbox->stage)->terrain);
  toolbox->is_on_ground = FALSE;
}

void kiln_toolbox_advance(KilnToolbox *toolbox, double seconds)
{
  if (kiln_toolbox_is_brushing(toolbox))
    kiln_brush_hold(toolbox, seconds);
}

gboolean kiln_toolbox_hover_template(KilnToolbox *toolbox, const char *template_name, float x, float y)
{
  track_pointer(toolbox, &(KilnPointerEvent){.x = x, .y = y});
  kiln_place_preview(toolbox, template_name);
  return toolbox->is_on_ground;
}

gboolean kiln_toolbox_drop_template(KilnToolbox *toolbox, const char *template_name, float x, float y)
{
  kiln_toolbox_set_tool(toolbox, KILN_TOOL_SELECT);
  track_pointer(toolbox, &(KilnPointerEvent){.x = x, .y = y});
  kiln_place_entity(toolbox, template_name);
  kiln_toolbox_finish(toolbox);
  return toolbox->is_on_ground;
}

gboolean kiln_toolbox_get_ground(const KilnToolbox *toolbox, vec3s *ground)
{
  *ground = toolbox->ground;
  return toolbox->is_on_ground;
}

const char *kiln_toolbox_get_hint(const KilnToolbox *toolbox)
{
  return tools[toolbox->tool]->get_hint(toolbox);
}

void kiln_toolbox_draw(KilnToolbox *toolbox, KilnDrawList *list)
{
  /* Like the selection's ring, outlines would be in the way of a brush. */
  if (toolbox->tool == KILN_TOOL_SELECT || toolbox->tool == KILN_TOOL_PLACE)
    kiln_outlines_draw(toolbox->stage, list);
  if (tools[toolbox->tool]->draw != NULL)
    tools[toolbox->tool]->draw(toolbox, list);
}
