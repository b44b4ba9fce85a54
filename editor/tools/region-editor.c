/* Trigger regions are dragged out as circles or boxes. They and ambience regions are changed by the handles
 * of the selected one. */

#include "editor/tools/shapes.h"
#include "editor/tools/traits.h"

#define LEAST_SIZE 0.1
#define TURN_HANDLE_PIXELS 28.0f
#define EDGE_PIXELS 7.0f

enum {
  NEW_REGION = 1, /* It is made when the drag begins. */
  CENTRE,
  RIM,
  CORNER, /* Its number is a place in `corners`. */
  TURN
};

static const KilnPoint corners[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
static const KilnPoint rims[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

/* FALSE if the entity has no region. */
static gboolean read_region(KilnStage *stage, KilnEntityId id, KilnExtent *extent)
{
  const KilnWorld *world = kiln_stage_get_world(stage);
  const char *component = kiln_stage_find_region(kiln_world_get_values(world, id));
  if (component == NULL)
    return FALSE;
  const KilnParam *values = kiln_param_find(kiln_world_get_values(world, id), component);
  const KilnDescription *description = kiln_world_find_description(world, component);
  double radius = kiln_field_read(kiln_description_find_field(description, "Radius"), values, NULL).number;
  extent->width = kiln_field_read(kiln_description_find_field(description, "Width"), values, NULL).number;
  extent->depth = kiln_field_read(kiln_description_find_field(description, "Depth"), values, NULL).number;
  extent->is_box = extent->width > 0 && extent->depth > 0;
  if (!extent->is_box)
    extent->width = extent->depth = 2 * radius;
  return TRUE;
}

static KilnPoint get_corner(KilnExtent extent, int number)
{
  return (KilnPoint){corners[number].x * extent.width / 2, corners[number].z * extent.depth / 2};
}

static void list_handles(KilnToolbox *toolbox, GArray *handles)
{
  KilnEntityId id = kiln_stage_get_last_selected(toolbox->stage);
  KilnExtent extent;
  if (!read_region(toolbox->stage, id, &extent) || kiln_stage_is_locked(toolbox->stage, id))
    return;
  KilnPlacement placement = kiln_stage_get_placement(toolbox->stage, id);
  vec3s centre = kiln_toolbox_drape(toolbox, (KilnPoint){placement.x, placement.z});
  for (int i = 0; i < (int)G_N_ELEMENTS(corners); i++) {
    KilnPoint own = extent.is_box ? get_corner(extent, i) : kiln_point_scale(rims[i], extent.width / 2);
    kiln_handles_add(handles,
                     (KilnHandle){kiln_toolbox_drape(toolbox, kiln_placement_to_map(&placement, own)),
                                  KILN_HANDLE_BLUE, FALSE, extent.is_box ? CORNER : RIM, i});
  }
  kiln_handles_add(handles, (KilnHandle){centre, KILN_HANDLE_WHITE, FALSE, CENTRE});
  if (!extent.is_box)
    return;
  double beyond = kiln_shapes_measure_pixels(toolbox, centre, TURN_HANDLE_PIXELS) / placement.scale;
  KilnPoint ahead = kiln_placement_to_map(&placement, (KilnPoint){0, extent.depth / 2 + beyond});
  kiln_handles_add(handles,
                   (KilnHandle){kiln_toolbox_drape(toolbox, ahead), KILN_HANDLE_YELLOW, FALSE, TURN});
}

/* Metres from the region's outline; negative inside it. */
static double measure_to_edge(KilnExtent extent, const KilnPlacement *placement, KilnPoint at)
{
  KilnPoint own = kiln_placement_to_own(placement, at);
  if (!extent.is_box)
    return placement->scale * (kiln_point_length(own) - extent.width / 2);
  return placement->scale * fmax(fabs(own.x) - extent.width / 2, fabs(own.z) - extent.depth / 2);
}

/* The smallest region under the pointer, or 0. */
static KilnEntityId find_region(KilnToolbox *toolbox)
{
  KilnStage *stage = toolbox->stage;
  double slack = kiln_shapes_measure_pixels(toolbox, toolbox->ground, EDGE_PIXELS), least = INFINITY;
  KilnEntityId found = 0;
  g_autoptr(GList) regions = kiln_stage_list_regions(stage);
  for (const GList *each = regions; each != NULL; each = each->next) {
    KilnPlacement placement = kiln_stage_get_placement(stage, GPOINTER_TO_UINT(each->data));
    KilnExtent extent;
    if (!read_region(stage, placement.id, &extent) || kiln_stage_is_locked(stage, placement.id) ||
        kiln_stage_is_hidden(stage, placement.id) || extent.width * extent.depth >= least ||
        measure_to_edge(extent, &placement, kiln_toolbox_get_point(toolbox)) > slack)
      continue;
    least = extent.width * extent.depth;
    found = placement.id;
  }
  return found;
}

static void press(KilnToolbox *toolbox, const KilnHandle *handle)
{
  KilnShapesState *state = kiln_shapes_get_state(toolbox);
  KilnEntityId id = kiln_stage_get_last_selected(toolbox->stage);
  KilnExtent extent;
  if (handle == NULL && toolbox->is_on_ground) {
    kiln_stage_select(toolbox->stage, find_region(toolbox));
    state->held.role = NEW_REGION;
    state->anchor = kiln_toolbox_get_point(toolbox);
  } else if (handle != NULL && handle->role == CORNER && read_region(toolbox->stage, id, &extent)) {
    KilnPlacement placement = kiln_stage_get_placement(toolbox->stage, id);
    state->anchor =
        kiln_placement_to_map(&placement, kiln_point_scale(get_corner(extent, handle->number), -1));
  }
}

static void set_size(KilnToolbox *toolbox, const char *key, double metres)
{
  KilnStage *stage = toolbox->stage;
  KilnEntityId id = kiln_stage_get_last_selected(stage);
  const char *component = kiln_stage_find_region(kiln_world_get_values(kiln_stage_get_world(stage), id));
  KilnTransaction *transaction = kiln_toolbox_edit(toolbox, _("Resize Region"));
  KilnNode region =
      kiln_stage_ensure_component(transaction, stage, id, component != NULL ? component : "TriggerRegion");
  kiln_component_set_metres(transaction, kiln_stage_get_map(stage), region, key,
                            CLAMP(metres, LEAST_SIZE, 10000));
}

/* The opposite corner stays. Something that is drawn must not wander, so its region grows about it. */
static void drag_corner(KilnToolbox *toolbox, const KilnPlacement *placement)
{
  KilnPoint at = kiln_toolbox_get_point(toolbox), anchor = kiln_shapes_get_state(toolbox)->anchor;
  const KilnParam *values = kiln_world_get_values(kiln_stage_get_world(toolbox->stage), placement->id);
  gboolean stays = toolbox->pointer.shift || kiln_param_find(values, "VisualActor") != NULL;
  KilnPoint own = kiln_placement_to_own(placement, at);
  KilnPoint span =
      stays ? kiln_point_scale(own, 2) : kiln_point_sub(own, kiln_placement_to_own(placement, anchor));
  set_size(toolbox, "Width", fabs(span.x));
  set_size(toolbox, "Depth", fabs(span.z));
  if (!stays)
    kiln_shapes_move_selected(toolbox, _("Resize Region"), kiln_point_scale(kiln_point_add(at, anchor), 0.5));
}

static void begin_region(KilnToolbox *toolbox)
{
  KilnShapesState *state = kiln_shapes_get_state(toolbox);
  KilnEntityId id = kiln_stage_add_marker(kiln_toolbox_edit(toolbox, _("Draw Region")), toolbox->stage,
                                          "logic/trigger", state->anchor);
  kiln_stage_select(toolbox->stage, id);
  state->held.role = kiln_shapes_get_mode(toolbox) == KILN_SHAPE_BOX ? CORNER : RIM;
}

static void drag(KilnToolbox *toolbox)
{
  const KilnShapesState *state = kiln_shapes_get_state(toolbox);
  if (!toolbox->is_on_ground)
    return;
  if (state->held.role == NEW_REGION)
    begin_region(toolbox);
  KilnPlacement placement =
      kiln_stage_get_placement(toolbox->stage, kiln_stage_get_last_selected(toolbox->stage));
  KilnPoint at = kiln_toolbox_get_point(toolbox);
  double yaw;
  if (placement.id == 0)
    return;

  if (state->held.role == CENTRE)
    kiln_shapes_move_selected(toolbox, _("Move Region"), at);
  else if (state->held.role == RIM)
    set_size(toolbox, "Radius", kiln_point_length(kiln_placement_to_own(&placement, at)));
  else if (state->held.role == CORNER)
    drag_corner(toolbox, &placement);
  else if (kiln_toolbox_aim(toolbox, kiln_vec3((float)placement.x, toolbox->ground.y, (float)placement.z),
                            &yaw))
    kiln_shapes_turn_selected(toolbox, _("Turn Region"), yaw);
}

const KilnShapeEditor kiln_region_editor = {N_("Drag to draw a trigger region · Click one to select it · "
                                               "Blue dots resize, white moves, yellow turns"),
                                            list_handles, press, drag};
