/* Click to select, drag to move, and drag the handle on the ring to turn. */
#include "editor/tools/catalogue.h"
#include "editor/tools/family.h"
#include "editor/tools/river-handles.h"
#include "runtime/render/overlay.h"
#include "shared/terrain/surface.h"

#define HANDLE_WIDTH 13.0f
#define MIN_RING_PIXELS 22.0f
#define MARK_COLOUR 0xFFD24AFFU
#define OUTLINE_COLOUR 0x000000B0U

/* The ring around a selected entity. */
typedef struct {
  vec3s centre, handle;
  float radius;
} Mark;

static gboolean find_mark(KilnToolbox *toolbox, KilnEntityId id, Mark *mark)
{
  KilnWhereabouts whereabouts;
  if (!kiln_scene_locate(kiln_stage_get_scene(toolbox->stage), id, 0, &whereabouts))
    return FALSE;

  const KilnView *view = kiln_stage_get_view(toolbox->stage);
  const KilnTerrain *terrain = kiln_stage_get_map(toolbox->stage)->terrain;
  KilnBox bounds = kiln_box_is_empty(whereabouts.bounds) ? (KilnBox){0} : whereabouts.bounds;
  mark->centre = kiln_overlay_drape(terrain, whereabouts.position);
  float smallest =
      MIN_RING_PIXELS * glms_vec3_distance(mark->centre, view->camera.eye) / kiln_view_get_focal_length(view);
  mark->radius = fmaxf(hypotf(bounds.max.x - bounds.min.x, bounds.max.z - bounds.min.z) / 2, smallest);
  mark->handle = kiln_overlay_drape(
      terrain, glms_vec3_muladds(kiln_vec3(sinf(whereabouts.yaw), 0, cosf(whereabouts.yaw)), mark->radius,
                                 mark->centre));
  return TRUE;
}

/* The handle belongs to the entity that was selected last. */
static gboolean find_handle(KilnToolbox *toolbox, Mark *mark)
{
  return find_mark(toolbox, kiln_stage_get_last_selected(toolbox->stage), mark);
}

gboolean kiln_toolbox_get_turn_handle(KilnToolbox *toolbox, vec2s *on_screen)
{
  Mark mark;
  return toolbox->tool == &kiln_select_tool && find_handle(toolbox, &mark) &&
         kiln_view_project(kiln_stage_get_view(toolbox->stage), mark.handle, on_screen);
}

static void remember_starts(KilnToolbox *toolbox)
{
  KilnStage *stage = toolbox->stage;
  toolbox->select.families = kiln_family_gather_selection(stage);
  toolbox->select.start_yaw = kiln_stage_get_placement(stage, kiln_stage_get_last_selected(stage)).yaw;
}

/* The lake or the river under the pointer, or 0. It is selected by its water, but moved only by its marker.
 */
static KilnEntityId find_water(KilnToolbox *toolbox)
{
  KilnWaters *waters = kiln_scene_get_waters(kiln_stage_get_scene(toolbox->stage));
  float tile_size = kiln_stage_get_map(toolbox->stage)->terrain->shape.tile_size;
  vec3s ground = toolbox->ground;
  const KilnWaterVertex *water =
      kiln_waters_get_vertex(waters, (int)lroundf(ground.x / tile_size), (int)lroundf(ground.z / tile_size));
  return toolbox->is_on_ground && water != NULL && water->level > ground.y ? water->source->id : 0;
}

static void press(KilnToolbox *toolbox)
{
  KilnStage *stage = toolbox->stage;
  const KilnPointerEvent *pointer = &toolbox->pointer;
  g_clear_pointer(&toolbox->select.families, g_ptr_array_unref);
  if (kiln_river_handles_press(toolbox))
    return;

  Mark mark;
  vec2s handle;
  toolbox->select.is_turning = kiln_toolbox_get_turn_handle(toolbox, &handle) &&
                               hypotf(handle.x - pointer->x, handle.y - pointer->y) < HANDLE_WIDTH;
  if (toolbox->select.is_turning && find_handle(toolbox, &mark)) {
    toolbox->select.grip = mark.centre;
    remember_starts(toolbox);
    return;
  }

  KilnEntityId hit =
      kiln_scene_pick(kiln_stage_get_scene(stage), kiln_stage_get_view(stage), pointer->x, pointer->y);
  gboolean is_water = hit == 0;
  if (is_water)
    hit = find_water(toolbox);
  if (pointer->shift)
    kiln_stage_toggle_selected(stage, hit);
  else if (!kiln_stage_is_selected(stage, hit))
    kiln_stage_select(stage, hit);
  if (is_water || !kiln_stage_is_selected(stage, hit) || !find_mark(toolbox, hit, &mark))
    return;

  /* The foot keeps its offset from the pointer, so grabbing a tree by its crown does not make it jump. */
  vec2s foot;
  if (!kiln_view_project(kiln_stage_get_view(stage), mark.centre, &foot))
    return;
  toolbox->select.grip = mark.centre;
  toolbox->select.foot_offset = (vec2s){{foot.x - pointer->x, foot.y - pointer->y}};
  remember_starts(toolbox);
}

static void turn(KilnToolbox *toolbox)
{
  double yaw;
  if (!kiln_toolbox_aim(toolbox, toolbox->select.grip, &yaw))
    return;
  for (guint i = 0; i < toolbox->select.families->len; i++)
    kiln_family_turn(kiln_toolbox_edit(toolbox, _("Turn")), kiln_stage_get_map(toolbox->stage),
                     toolbox->select.families->pdata[i], yaw - toolbox->select.start_yaw);
}

static void move(KilnToolbox *toolbox)
{
  KilnDocument *map = kiln_stage_get_map(toolbox->stage);
  vec2s offset = toolbox->select.foot_offset;
  vec3s foot;
  if (!kiln_terrain_cast_ray(map->terrain,
                             kiln_view_get_ray(kiln_stage_get_view(toolbox->stage),
                                               toolbox->pointer.x + offset.x, toolbox->pointer.y + offset.y),
                             &foot))
    return;

  vec3s shift = glms_vec3_sub(foot, toolbox->select.grip);
  for (guint i = 0; i < toolbox->select.families->len; i++) {
    const GArray *family = toolbox->select.families->pdata[i];
    const KilnPlacement *start = kiln_family_get_head(family);
    kiln_family_move(kiln_toolbox_edit(toolbox, _("Move")), map, family,
                     kiln_round_to_centimetres(start->x + shift.x),
                     kiln_round_to_centimetres(start->z + shift.z));
  }
}

static void drag(KilnToolbox *toolbox)
{
  if (!toolbox->has_moved)
    return;
  if (toolbox->select.families == NULL)
    kiln_river_handles_drag(toolbox);
  else if (toolbox->select.is_turning)
    turn(toolbox);
  else
    move(toolbox);
}

static void draw(KilnToolbox *toolbox, KilnDrawList *list)
{
  const GArray *selection = kiln_stage_get_selection(toolbox->stage);
  kiln_river_handles_draw(toolbox, list);
  Mark mark;
  for (guint i = 0; i < selection->len; i++) {
    if (!find_mark(toolbox, g_array_index(selection, KilnEntityId, i), &mark))
      continue;
    kiln_overlay_add_ring(list, mark.centre, mark.radius, 5.5f, OUTLINE_COLOUR);
    kiln_overlay_add_ring(list, mark.centre, mark.radius, 2.5f, MARK_COLOUR);
  }
  if (find_handle(toolbox, &mark)) {
    kiln_overlay_add_dot(list, mark.handle, HANDLE_WIDTH + 3, OUTLINE_COLOUR);
    kiln_overlay_add_dot(list, mark.handle, HANDLE_WIDTH, MARK_COLOUR);
  }
}

static const char *get_hint(KilnToolbox *toolbox)
{
  const char *about_water = kiln_river_handles_get_hint(toolbox);
  if (about_water != NULL)
    return about_water;
  if (kiln_stage_get_selection(toolbox->stage)->len > 0)
    return _(
        "Drag to move · Drag the dot to turn, with Ctrl to snap · Shift adds to the selection · F frames");
  return _("Click to select · Right-drag orbits · Middle-drag or Shift+right-drag pans · Wheel zooms");
}

const KilnTool kiln_select_tool = {
    .name = "select",
    .label = N_("Select"),
    .help = N_("Select, move and turn entities"),
    .icon = "kiln-select-symbolic",
    .keys = "q",
    .commands = (const char *const[]){"turn-left", "turn-right", "dig-river", "delete", NULL},
    .get_hint = get_hint,
    .press = press,
    .drag = drag,
    .draw = draw};
