#include "editor/entity/wire-arrows.h"
#include "editor/tools/brush.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/outlines.h"
#include "editor/tools/overlays.h"
#include "editor/tools/selection-marks.h"
#include "shared/terrain/surface.h"

/* In units of the view. */
#define DRAG_THRESHOLD 4.0f

KilnToolbox *kiln_toolbox_new(KilnStage *stage)
{
  KilnToolbox *toolbox = g_new0(KilnToolbox, 1);
  toolbox->stage = stage;
  toolbox->tool = &kiln_select_tool;
  toolbox->choices = g_array_new(FALSE, FALSE, sizeof(KilnOptionChoice));
  toolbox->tool_states = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  toolbox->reselection = kiln_reselection_new(stage);
  return toolbox;
}

static void clear_state(gpointer tool, gpointer state, gpointer unused)
{
  if (((const KilnTool *)tool)->clear_state != NULL)
    ((const KilnTool *)tool)->clear_state(state);
}

void kiln_toolbox_free(KilnToolbox *toolbox)
{
  if (toolbox == NULL)
    return;
  kiln_toolbox_finish(toolbox);
  kiln_reselection_free(toolbox->reselection);
  g_hash_table_foreach(toolbox->tool_states, clear_state, NULL);
  g_hash_table_unref(toolbox->tool_states);
  g_array_unref(toolbox->choices);
  g_free(toolbox);
}

KilnStage *kiln_toolbox_get_stage(const KilnToolbox *toolbox)
{
  return toolbox->stage;
}

gpointer kiln_toolbox_get_state(KilnToolbox *toolbox, const KilnTool *tool)
{
  if (!g_hash_table_contains(toolbox->tool_states, tool))
    g_hash_table_insert(toolbox->tool_states, (gpointer)tool, g_malloc0(tool->state_size));
  return g_hash_table_lookup(toolbox->tool_states, tool);
}

static gboolean abandon_work(KilnToolbox *toolbox)
{
  return toolbox->tool->abandon != NULL && toolbox->tool->abandon(toolbox);
}

const KilnTool *kiln_toolbox_get_tool(const KilnToolbox *toolbox)
{
  return toolbox->tool;
}

void kiln_toolbox_set_tool(KilnToolbox *toolbox, const KilnTool *tool)
{
  kiln_toolbox_finish(toolbox);
  gboolean can_wait = toolbox->tool->can_wait != NULL && toolbox->tool->can_wait(toolbox);
  if (tool != toolbox->tool && !can_wait)
    abandon_work(toolbox);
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
  return toolbox->is_pressed && toolbox->tool->dab != NULL;
}

static void end_gesture(KilnToolbox *toolbox, gboolean is_kept)
{
  gboolean was_pressed = toolbox->is_pressed;
  toolbox->is_pressed = FALSE;
  if (was_pressed && toolbox->tool->conclude != NULL)
    toolbox->tool->conclude(toolbox, is_kept);
}

void kiln_toolbox_finish(KilnToolbox *toolbox)
{
  end_gesture(toolbox, TRUE);
  g_clear_pointer(&toolbox->transaction, kiln_transaction_commit);
}

void kiln_toolbox_cancel(KilnToolbox *toolbox)
{
  end_gesture(toolbox, FALSE);
  g_clear_pointer(&toolbox->transaction, kiln_transaction_cancel);
}

void kiln_toolbox_escape(KilnToolbox *toolbox)
{
  if (toolbox->is_pressed)
    kiln_toolbox_cancel(toolbox);
  else if (toolbox->navigator.is_flying)
    toolbox->navigator.is_flying = FALSE;
  else if (abandon_work(toolbox))
    return;
  else if (toolbox->tool != &kiln_select_tool)
    kiln_toolbox_set_tool(toolbox, &kiln_select_tool);
  else
    kiln_stage_select(toolbox->stage, 0);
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
  toolbox->has_pointer = TRUE;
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
  const KilnTool *tool = toolbox->tool;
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
    if (toolbox->is_pressed)
      call(toolbox, tool->release);
    kiln_toolbox_finish(toolbox);
  } else if (toolbox->is_pressed) {
    toolbox->has_moved |= hypotf(event->x - toolbox->press.x, event->y - toolbox->press.y) > DRAG_THRESHOLD;
    call(toolbox, tool->drag);
  } else if (tool->hover != NULL) {
    return tool->hover(toolbox);
  } else if (tool->dab == NULL) {
    return KILN_NOTHING_MOVED;
  }
  return toolbox->transaction != NULL ? KILN_PICTURE_MOVED : KILN_OVERLAY_MOVED;
}

void kiln_toolbox_handle_overhead(KilnToolbox *toolbox, KilnPointerEvent event)
{
  const float headroom = 200;
  KilnView *view = kiln_stage_get_view(toolbox->stage), users = *view;
  KilnBox bounds = kiln_terrain_bounds(kiln_stage_get_map(toolbox->stage)->terrain);
  vec3s middle = kiln_box_centre(bounds);

  /* The whole map is in view, so that a point keeps its pixel throughout a gesture. */
  float span = 2 * fmaxf(bounds.max.x, bounds.max.z);
  *view = (KilnView){{kiln_vec3(middle.x, bounds.max.y + headroom, middle.z), 0, KILN_PI / 2, span},
                     span * KILN_OVERHEAD_PIXELS,
                     span * KILN_OVERHEAD_PIXELS};
  event.x = view->width / 2 + (event.x - middle.x) * KILN_OVERHEAD_PIXELS;
  event.y = view->height / 2 - (event.y - middle.z) * KILN_OVERHEAD_PIXELS;
  kiln_toolbox_handle_pointer(toolbox, &event);
  *view = users;
}

void kiln_toolbox_handle_leave(KilnToolbox *toolbox)
{
  if (toolbox->is_pressed)
    return;
  toolbox->has_pointer = toolbox->is_on_ground = FALSE;
  call(toolbox, toolbox->tool->leave);
  kiln_stage_set_ghost(toolbox->stage, NULL);
}

gboolean kiln_toolbox_is_animating(KilnToolbox *toolbox)
{
  return toolbox->tool->is_animating != NULL && toolbox->tool->is_animating(toolbox);
}

void kiln_toolbox_advance(KilnToolbox *toolbox, double seconds)
{
  if (kiln_toolbox_is_animating(toolbox))
    toolbox->tool->animate(toolbox, seconds);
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
  kiln_toolbox_set_tool(toolbox, &kiln_select_tool);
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

const char *kiln_toolbox_get_hint(KilnToolbox *toolbox)
{
  if (toolbox->navigator.is_flying)
    return _(
        "Flying: W, A, S, D move · Q, E sink and rise · Right-drag looks · Wheel sets the speed · Esc ends");
  return toolbox->tool->get_hint(toolbox);
}

void kiln_toolbox_draw(KilnToolbox *toolbox, KilnDrawList *list)
{
  kiln_overlays_draw(toolbox, list);

  /* Outlines would be in the way of a brush. */
  if (!toolbox->tool->hides_selection) {
    kiln_outlines_draw(toolbox->stage, list);
    kiln_wire_arrows_draw(toolbox, list);
    kiln_marks_draw_selection(toolbox->stage, list);
  }
  kiln_marks_draw_ghosts(toolbox->stage, list);
  if (toolbox->tool->draw != NULL)
    toolbox->tool->draw(toolbox, list);
}
