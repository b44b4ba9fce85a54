/* Commands that move the selection. Descendants are carried along, and locked entities stay. */
#include "editor/tools/catalogue.h"
#include "editor/tools/select-tool.h"
#include "editor/tools/selection.h"
#include "editor/tools/snapping.h"
#include "shared/terrain/surface.h"

typedef enum {
  ALIGN_X,
  ALIGN_Z,
  ALIGN_HEIGHT,
  ALIGN_FACING,
  DISTRIBUTE,
  SNAP_TO_GRID,
  DROP,
  STRAIGHTEN
} Arrangement;

static gboolean has_two(KilnToolbox *toolbox)
{
  return kiln_selection_is_shown(toolbox) && kiln_stage_get_selection(toolbox->stage)->len >= 2;
}

static gboolean has_three(KilnToolbox *toolbox)
{
  return kiln_selection_is_shown(toolbox) && kiln_stage_get_selection(toolbox->stage)->len >= 3;
}

static void apply_to_selection(KilnCall *call, const char *step_name, KilnTransform transform)
{
  g_autoptr(GPtrArray) families = kiln_families_gather_movable(call->stage);
  transform.pivot = kiln_families_find_centre(families);
  transform.is_about_heads = kiln_select_tool_is_about_heads(call->toolbox);
  transform.keeps_level = !kiln_option_get(call->toolbox, &kiln_snap_ground).boolean;
  KilnTransaction *transaction = kiln_history_begin(call->project->history, step_name);
  kiln_transform_families(transaction, kiln_stage_get_map(call->stage), families, transform);
  kiln_transaction_commit(transaction);
}

static gboolean can_turn(KilnToolbox *toolbox)
{
  return kiln_place_is_ready(toolbox) || kiln_selection_is_shown(toolbox);
}

static gboolean turn(KilnCall *call, GError **error)
{
  double degrees = kiln_option_get(call->toolbox, &kiln_snap_angle).number * call->command->variant;
  if (kiln_place_is_ready(call->toolbox))
    kiln_place_turn(call->toolbox, degrees);
  else
    apply_to_selection(call, _("Turn"), (KilnTransform){.axis = {0, 1, 0}, .angle = degrees * G_PI / 180});
  return TRUE;
}

static gboolean nudge(KilnCall *call, GError **error)
{
  KilnVector way = kiln_snap_find_way(call->toolbox, 0, (KilnWayInView)call->command->variant);
  double step = kiln_option_get(call->toolbox, &kiln_snap_grid).number;
  apply_to_selection(call, _("Nudge"), (KilnTransform){.shift = kiln_vector_scale(way, step)});
  return TRUE;
}

static const KilnField transform_parameters[] = {
    {"east", N_("East"), KILN_FIELD_NUMBER, "0", -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE, "m",
     N_("How far to move east")},
    {"north", N_("North"), KILN_FIELD_NUMBER, "0", -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE, "m",
     N_("How far to move north")},
    {"up", N_("Up"), KILN_FIELD_NUMBER, "0", -KILN_MOST_HEIGHT, KILN_MOST_HEIGHT, "m",
     N_("How far to raise")},
    {"turn", N_("Turn"), KILN_FIELD_NUMBER, "0", -360, 360, "°", N_("How far to turn clockwise")},
    {"scale", N_("Scale"), KILN_FIELD_NUMBER, "1", KILN_LEAST_SCALE, KILN_MOST_SCALE, NULL,
     N_("How many times larger to make it")},
};

static gboolean transform_by_numbers(KilnCall *call, GError **error)
{
  const KilnValue *given = call->arguments;
  apply_to_selection(call, _("Transform"),
                     (KilnTransform){.shift = {given[0].number, given[2].number, given[1].number},
                                     .axis = {0, 1, 0},
                                     .angle = given[3].number * G_PI / 180,
                                     .factor = given[4].number});
  return TRUE;
}

static KilnPoint get_place(const GArray *family)
{
  return (KilnPoint){kiln_family_get_head(family)->x, kiln_family_get_head(family)->z};
}

static KilnPoint find_farthest(const GPtrArray *families, KilnPoint from)
{
  KilnPoint farthest = from;
  for (guint i = 0; i < families->len; i++)
    if (kiln_point_distance(get_place(families->pdata[i]), from) > kiln_point_distance(farthest, from))
      farthest = get_place(families->pdata[i]);
  return farthest;
}

static int compare_along(gconstpointer first, gconstpointer second, gpointer way)
{
  KilnPoint apart = kiln_point_sub(get_place(*(GArray *const *)first), get_place(*(GArray *const *)second));
  double lead = kiln_point_dot(apart, *(const KilnPoint *)way);
  return (lead > 0) - (lead < 0);
}

/* On the line between the two that are farthest apart, in the order that they already have along it. */
static void distribute(KilnTransaction *transaction, KilnDocument *map, GPtrArray *families)
{
  if (families->len < 3)
    return;
  KilnPoint start = find_farthest(families, get_place(families->pdata[0]));
  KilnPoint way = kiln_point_sub(find_farthest(families, start), start);
  g_ptr_array_sort_with_data(families, compare_along, &way);
  for (guint i = 0; i < families->len; i++) {
    KilnPoint goal = kiln_point_add(start, kiln_point_scale(way, (double)i / (families->len - 1)));
    KilnPoint shift = kiln_point_sub(goal, get_place(families->pdata[i]));
    kiln_transform_family(transaction, map, families->pdata[i],
                          (KilnTransform){.shift = {shift.x, 0, shift.z}});
  }
}

static double measure_level(const KilnTerrain *terrain, const KilnPlacement *placement)
{
  return kiln_terrain_height_at(terrain, placement->x, placement->z) + placement->height;
}

static KilnTransform plan(KilnCall *call, const KilnPlacement *own, const KilnPlacement *latest)
{
  const KilnTerrain *terrain = kiln_stage_get_map(call->stage)->terrain;
  double grid = kiln_option_get(call->toolbox, &kiln_snap_grid).number;
  switch ((Arrangement)call->command->variant) {
  case ALIGN_X:
    return (KilnTransform){.shift.x = latest->x - own->x};
  case ALIGN_Z:
    return (KilnTransform){.shift.z = latest->z - own->z};
  case ALIGN_HEIGHT:
    return (KilnTransform){.shift.y = measure_level(terrain, latest) - measure_level(terrain, own)};
  case ALIGN_FACING:
    return (KilnTransform){.is_about_heads = TRUE, .axis = {0, 1, 0}, .angle = latest->yaw - own->yaw};
  case SNAP_TO_GRID:
    return (KilnTransform){.shift = {-remainder(own->x, grid), 0, -remainder(own->z, grid)}};
  default:
    return (KilnTransform){.shift.y = -own->height,
                           .leans = kiln_option_get(call->toolbox, &kiln_snap_slope).boolean};
  }
}

static void straighten(KilnTransaction *transaction, KilnStage *stage, KilnEntityId id)
{
  kiln_family_set_angle(transaction, stage, id, KILN_ROLL, 0);
  kiln_family_set_angle(transaction, stage, id, KILN_PITCH, 0);
}

static gboolean arrange(KilnCall *call, GError **error)
{
  KilnDocument *map = kiln_stage_get_map(call->stage);
  Arrangement arrangement = (Arrangement)call->command->variant;
  KilnPlacement latest = kiln_stage_get_placement(call->stage, kiln_stage_get_last_selected(call->stage));
  g_autoptr(GPtrArray) families = kiln_families_gather_movable(call->stage);
  KilnTransaction *transaction = kiln_history_begin(call->project->history, _(call->command->label));
  if (arrangement == DISTRIBUTE)
    distribute(transaction, map, families);
  for (guint i = 0; arrangement != DISTRIBUTE && i < families->len; i++) {
    const KilnPlacement *head = kiln_family_get_head(families->pdata[i]);
    if (arrangement == STRAIGHTEN)
      straighten(transaction, call->stage, head->id);
    else
      kiln_transform_family(transaction, map, families->pdata[i], plan(call, head, &latest));
  }
  kiln_transaction_commit(transaction);
  return TRUE;
}

const KilnCommand kiln_arrange_commands[] = {
    {.name = "turn-left",
     .label = N_("Turn Left"),
     .help = N_("Turn the selection, or what is about to be placed, one step anticlockwise"),
     .icon = "object-rotate-left-symbolic",
     .keys = "comma",
     .section = KILN_SECTION_ARRANGE,
     .is_enabled = can_turn,
     .run = turn,
     .variant = -1},
    {.name = "turn-right",
     .label = N_("Turn Right"),
     .help = N_("Turn the selection, or what is about to be placed, one step clockwise"),
     .icon = "object-rotate-right-symbolic",
     .keys = "period",
     .section = KILN_SECTION_ARRANGE,
     .is_enabled = can_turn,
     .run = turn,
     .variant = 1},
    {.name = "nudge-left",
     .label = N_("Nudge Left"),
     .help = N_("Move the selection one grid step to the left of the view"),
     .keys = "<Alt>Left",
     .section = KILN_SECTION_ARRANGE,
     .is_enabled = kiln_selection_is_shown,
     .run = nudge,
     .variant = KILN_WAY_LEFT},
    {.name = "nudge-right",
     .label = N_("Nudge Right"),
     .help = N_("Move the selection one grid step to the right of the view"),
     .keys = "<Alt>Right",
     .section = KILN_SECTION_ARRANGE,
     .is_enabled = kiln_selection_is_shown,
     .run = nudge,
     .variant = KILN_WAY_RIGHT},
    {.name = "nudge-away",
     .label = N_("Nudge Away"),
     .help = N_("Move the selection one grid step away from the camera"),
     .keys = "<Alt>Up",
     .section = KILN_SECTION_ARRANGE,
     .is_enabled = kiln_selection_is_shown,
     .run = nudge,
     .variant = KILN_WAY_AWAY},
    {.name = "nudge-nearer",
     .label = N_("Nudge Nearer"),
     .help = N_("Move the selection one grid step towards the camera"),
     .keys = "<Alt>Down",
     .section = KILN_SECTION_ARRANGE,
     .is_enabled = kiln_selection_is_shown,
     .run = nudge,
     .variant = KILN_WAY_NEARER},
    {.name = "transform",
     .label = N_("Transform"),
     .help = N_("Move, turn and scale the selection by exact amounts"),
     .section = KILN_SECTION_ARRANGE,
     .parameters = transform_parameters,
     .n_parameters = G_N_ELEMENTS(transform_parameters),
     .is_enabled = kiln_selection_is_shown,
     .run = transform_by_numbers},
    {.name = "drop-to-ground",
     .label = N_("Drop to Ground"),
     .help = N_("Put the selection back on the ground"),
     .keys = "End",
     .section = KILN_SECTION_ARRANGE,
     .is_enabled = kiln_selection_is_shown,
     .run = arrange,
     .variant = DROP},
    {.name = "stand-upright",
     .label = N_("Stand Upright"),
     .help = N_("Take away the selection's pitch and roll"),
     .section = KILN_SECTION_ARRANGE,
     .is_enabled = kiln_selection_is_shown,
     .run = arrange,
     .variant = STRAIGHTEN},
    {.name = "move-to-grid",
     .label = N_("Move to Grid"),
     .help = N_("Move each selected entity to the nearest crossing of the snapping grid"),
     .section = KILN_SECTION_ARRANGE,
     .is_enabled = kiln_selection_is_shown,
     .run = arrange,
     .variant = SNAP_TO_GRID},
    {.name = "align-x",
     .label = N_("Align X"),
     .help = N_("Line the selection up north and south of the latest selected"),
     .section = KILN_SECTION_ARRANGE,
     .is_enabled = has_two,
     .run = arrange,
     .variant = ALIGN_X},
    {.name = "align-z",
     .label = N_("Align Z"),
     .help = N_("Line the selection up east and west of the latest selected"),
     .section = KILN_SECTION_ARRANGE,
     .is_enabled = has_two,
     .run = arrange,
     .variant = ALIGN_Z},
    {.name = "align-height",
     .label = N_("Align Height"),
     .help = N_("Raise or lower the selection to the level of the latest selected"),
     .section = KILN_SECTION_ARRANGE,
     .is_enabled = has_two,
     .run = arrange,
     .variant = ALIGN_HEIGHT},
    {.name = "align-facing",
     .label = N_("Align Facing"),
     .help = N_("Turn the selection to face as the latest selected does"),
     .section = KILN_SECTION_ARRANGE,
     .is_enabled = has_two,
     .run = arrange,
     .variant = ALIGN_FACING},
    {.name = "distribute",
     .label = N_("Distribute"),
     .help = N_("Space the selection evenly on the line between the two that are farthest apart"),
     .section = KILN_SECTION_ARRANGE,
     .is_enabled = has_three,
     .run = arrange,
     .variant = DISTRIBUTE},
    {NULL},
};
