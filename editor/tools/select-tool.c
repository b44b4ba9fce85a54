/* Click or drag a box to select; drag an entity, or a handle of the gizmo, to move, turn and scale. */
#include "editor/tools/select-tool.h"

#include "editor/tools/catalogue.h"
#include "editor/tools/gizmo-drag.h"
#include "editor/tools/picking.h"
#include "editor/tools/river-handles.h"
#include "editor/tools/snapping.h"
#include "runtime/render/pick.h"
#include "shared/terrain/surface.h"

#define BOX_FILL_COLOUR 0xFFFFFF20U
#define BOX_EDGE_COLOUR 0xFFFFFFE0U

static const KilnOption mode_option = {
    .field = {"mode", N_("Mode"), KILN_FIELD_CHOICE, .help = N_("Which gizmo the selection has"),
              .choices = (const char *const[]){"move", "rotate", "scale", NULL}},
    .place = KILN_OPTION_IS_MODE,
    .choice_labels = (const char *const[]){N_("Move"), N_("Rotate"), N_("Scale")}};

static const KilnOption pivot_option = {.field = {"pivot", N_("Pivot"), KILN_FIELD_CHOICE,
                                                  .help = N_("What several entities turn and scale about"),
                                                  .choices = (const char *const[]){"centre", "each", NULL}},
                                        .choice_labels =
                                            (const char *const[]){N_("Common centre"), N_("Each its own")}};

static const KilnOption local_option = {
    .field = {"local_axes", N_("Own axes"), KILN_FIELD_BOOLEAN,
              .help =
                  N_("The arrows follow the way that the latest selected faces, and not east and north")}};

typedef enum {
  NOTHING,
  BOX,
  HANDLE, /* Of the gizmo. An entity's own body counts as the plane. */
  RIVER
} Grab;

typedef struct {
  Grab grab;
  KilnGizmoDrag drag;
  KilnEntityId pressed;  /* What was under the press. */
  gboolean was_selected; /* Before the press. */

  KilnEntityId hovered;
  KilnHandle hovered_handle;

  /* The gizmo as it was last worked out, since that takes a look at the whole selection. */
  KilnGizmo gizmo;
  KilnVector centre;
  guint n_movable, history_revision, selection_revision;
} State;

static State *get_state(KilnToolbox *toolbox)
{
  return kiln_toolbox_get_state(toolbox, &kiln_select_tool);
}

static void clear_state(gpointer state)
{
  kiln_gizmo_drag_clear(&((State *)state)->drag);
}

static vec2s get_point(const KilnPointerEvent *event)
{
  return (vec2s){{event->x, event->y}};
}

gboolean kiln_select_tool_is_about_heads(KilnToolbox *toolbox)
{
  return kiln_option_get(toolbox, &pivot_option).choice == 1;
}

/* Where its model stands, which also allows for its template's altitude and for floating. */
static vec3s locate(KilnStage *stage, const KilnPlacement *placement)
{
  KilnWhereabouts whereabouts;
  if (kiln_scene_locate(kiln_stage_get_scene(stage), placement->id, 0, &whereabouts))
    return whereabouts.position;
  double ground = kiln_terrain_height_at(kiln_stage_get_map(stage)->terrain, placement->x, placement->z);
  return kiln_vec3((float)placement->x, (float)(ground + placement->height), (float)placement->z);
}

static void survey_selection(KilnStage *stage, State *state)
{
  guint history_revision = kiln_history_get_revision(kiln_stage_get_project(stage)->history);
  guint selection_revision = kiln_stage_get_selection_revision(stage);
  if (history_revision == state->history_revision && selection_revision == state->selection_revision)
    return;
  state->history_revision = history_revision;
  state->selection_revision = selection_revision;

  g_autoptr(GPtrArray) families = kiln_families_gather_movable(stage);
  state->n_movable = families->len;
  state->centre = kiln_families_find_centre(families);
  if (families->len > 0)
    state->gizmo.anchor = *kiln_family_get_head(families->pdata[families->len - 1]);
}

gboolean kiln_select_tool_get_gizmo(KilnToolbox *toolbox, KilnGizmo *gizmo)
{
  State *state = get_state(toolbox);
  if (toolbox->tool != &kiln_select_tool)
    return FALSE;
  survey_selection(toolbox->stage, state);
  if (state->n_movable == 0)
    return FALSE;

  KilnPlacement middle = {.x = state->centre.x, .height = state->centre.y, .z = state->centre.z};
  gboolean is_on_anchor = state->n_movable == 1 || kiln_select_tool_is_about_heads(toolbox);
  *gizmo = state->gizmo;
  gizmo->mode = (KilnGizmoMode)kiln_option_get(toolbox, &mode_option).choice;
  gizmo->centre = locate(toolbox->stage, is_on_anchor ? &gizmo->anchor : &middle);
  gizmo->is_local = kiln_option_get(toolbox, &local_option).boolean;
  return TRUE;
}

static KilnHandle find_handle(KilnToolbox *toolbox, KilnGizmo *gizmo)
{
  if (!kiln_select_tool_get_gizmo(toolbox, gizmo))
    return KILN_HANDLE_NONE;
  return kiln_gizmo_find_handle(gizmo, kiln_stage_get_view(toolbox->stage), get_point(&toolbox->pointer));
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
  KilnEntityId id = toolbox->is_on_ground && water != NULL && water->level > ground.y ? water->source->id : 0;
  return kiln_selection_may_pick(toolbox->stage, id) ? id : 0;
}

static gboolean is_extending(const KilnPointerEvent *event)
{
  return event->shift || event->control;
}

static void grab_entity(KilnToolbox *toolbox, State *state)
{
  KilnStage *stage = toolbox->stage;
  if (!state->was_selected && toolbox->press.control)
    kiln_stage_toggle_selected(stage, state->pressed);
  else if (!state->was_selected)
    kiln_stage_select(stage, state->pressed);

  KilnPlacement placement = kiln_stage_get_placement(stage, state->pressed);
  state->drag.handle = KILN_HANDLE_PLANE;
  state->drag.gizmo = (KilnGizmo){KILN_GIZMO_MOVE, locate(stage, &placement), placement};
}

static void press(KilnToolbox *toolbox)
{
  State *state = get_state(toolbox);
  kiln_gizmo_drag_clear(&state->drag);
  state->hovered = 0;
  if (kiln_river_handles_press(toolbox)) {
    state->grab = RIVER;
    return;
  }

  state->pressed = kiln_selection_pick(toolbox->stage, get_point(&toolbox->pointer));
  state->was_selected = kiln_stage_is_selected(toolbox->stage, state->pressed);
  state->drag.is_about_heads = kiln_select_tool_is_about_heads(toolbox);
  state->drag.handle = state->hovered_handle = find_handle(toolbox, &state->drag.gizmo);

  /* In a forest there is no bare ground to start a box from, so with Shift one starts anywhere. */
  if (state->drag.handle == KILN_HANDLE_NONE && state->pressed != 0 && !toolbox->press.shift)
    grab_entity(toolbox, state);
  state->grab = state->drag.handle != KILN_HANDLE_NONE ? HANDLE : BOX;
}

static void drag(KilnToolbox *toolbox)
{
  State *state = get_state(toolbox);
  if (toolbox->has_moved && state->grab == RIVER)
    kiln_river_handles_drag(toolbox);
  else if (toolbox->has_moved && state->grab == HANDLE)
    kiln_gizmo_drag_update(&state->drag, toolbox);
}

static GArray *list_boxed(KilnToolbox *toolbox)
{
  return kiln_selection_pick_box(toolbox->stage, get_point(&toolbox->press), get_point(&toolbox->pointer));
}

static void finish_box(KilnToolbox *toolbox)
{
  g_autoptr(GArray) boxed = list_boxed(toolbox);
  if (toolbox->press.control)
    kiln_selection_remove(toolbox->stage, boxed);
  else if (toolbox->press.shift)
    kiln_selection_add(toolbox->stage, boxed);
  else
    kiln_stage_set_selection(toolbox->stage, (const KilnEntityId *)boxed->data, boxed->len);
}

/* A click goes through the gizmo, so that it hides nothing. */
static void finish_click(KilnToolbox *toolbox, const State *state)
{
  KilnStage *stage = toolbox->stage;
  KilnEntityId id = state->pressed != 0 ? state->pressed : find_water(toolbox);
  gboolean was_selected = state->pressed != 0 ? state->was_selected : kiln_stage_is_selected(stage, id);
  gboolean is_wanted = !(toolbox->press.control && was_selected);
  if (toolbox->press.is_double && state->pressed != 0 && !toolbox->press.control)
    kiln_selection_extend_to_kind_in_view(stage, id);
  else if (is_extending(&toolbox->press) && is_wanted != kiln_stage_is_selected(stage, id))
    kiln_stage_toggle_selected(stage, id);
  else if (!is_extending(&toolbox->press) && (id != 0 || state->grab == BOX))
    kiln_stage_select(stage, id);
}

static void release(KilnToolbox *toolbox)
{
  State *state = get_state(toolbox);
  if (!toolbox->has_moved && state->grab != RIVER)
    finish_click(toolbox, state);
  else if (state->grab == BOX)
    finish_box(toolbox);
  state->hovered_handle = KILN_HANDLE_NONE;
  kiln_gizmo_drag_clear(&state->drag);
}

static KilnMovement hover(KilnToolbox *toolbox)
{
  State *state = get_state(toolbox);
  KilnGizmo gizmo;
  KilnHandle handle = find_handle(toolbox, &gizmo);
  KilnEntityId id =
      handle == KILN_HANDLE_NONE ? kiln_selection_pick(toolbox->stage, get_point(&toolbox->pointer)) : 0;
  gboolean has_changed = handle != state->hovered_handle || id != state->hovered;
  state->hovered_handle = handle;
  state->hovered = id;
  return has_changed ? KILN_OVERLAY_MOVED : KILN_NOTHING_MOVED;
}

static void leave(KilnToolbox *toolbox)
{
  get_state(toolbox)->hovered = 0;
  get_state(toolbox)->hovered_handle = KILN_HANDLE_NONE;
}

static Grab get_grab(KilnToolbox *toolbox)
{
  return toolbox->is_pressed && toolbox->has_moved ? get_state(toolbox)->grab : NOTHING;
}

static void draw_box(KilnToolbox *toolbox, KilnSketch sketch)
{
  g_autoptr(GArray) boxed = list_boxed(toolbox);
  kiln_scene_highlight(kiln_stage_get_scene(toolbox->stage), sketch.list, KILN_HIGHLIGHT_HOVERED,
                       (const KilnEntityId *)boxed->data, boxed->len, NULL);
  vec2s from = get_point(&toolbox->press), to = get_point(&toolbox->pointer);
  const vec2s corners[] = {from, {{to.x, from.y}}, to, {{from.x, to.y}}, from};
  kiln_sketch_fill(sketch, corners, 4, BOX_FILL_COLOUR);
  kiln_sketch_trace(sketch, corners, G_N_ELEMENTS(corners), 1.5f, BOX_EDGE_COLOUR);
}

static void draw(KilnToolbox *toolbox, KilnDrawList *list)
{
  const State *state = get_state(toolbox);
  KilnSketch sketch = {list, kiln_stage_get_view(toolbox->stage)};
  Grab grab = get_grab(toolbox);
  if (grab == BOX)
    draw_box(toolbox, sketch);
  else if (grab == HANDLE)
    kiln_gizmo_drag_draw(&state->drag, toolbox, sketch);
  else if (!kiln_stage_is_selected(toolbox->stage, state->hovered))
    kiln_scene_highlight(kiln_stage_get_scene(toolbox->stage), list, KILN_HIGHLIGHT_HOVERED, &state->hovered,
                         1, NULL);

  KilnGizmo gizmo;
  if (grab != BOX && kiln_select_tool_get_gizmo(toolbox, &gizmo))
    kiln_gizmo_draw(&gizmo, sketch, state->hovered_handle, grab == HANDLE);
  kiln_river_handles_draw(toolbox, list);
}

static const char *get_hint(KilnToolbox *toolbox)
{
  static const char *const for_modes[] = {
      N_("Drag it or an arrow to move · Ctrl snaps · Shift adds to the selection · F frames"),
      N_("Drag the ring to turn, or an arch to tilt · Ctrl snaps · Shift adds to the selection"),
      N_("Drag the ring out or in to scale · Ctrl snaps · Shift adds to the selection")};

  const State *state = get_state(toolbox);
  if (get_grab(toolbox) == HANDLE && state->drag.readout != NULL)
    return state->drag.readout;
  if (get_grab(toolbox) == BOX)
    return _("Release to select what is in the box · Start with Shift to add, or with Ctrl to remove");
  const char *about_water = kiln_river_handles_get_hint(toolbox);
  if (about_water != NULL)
    return about_water;

  KilnGizmo gizmo;
  if (kiln_select_tool_get_gizmo(toolbox, &gizmo))
    return _(for_modes[gizmo.mode]);
  if (kiln_stage_get_last_selected(toolbox->stage) != 0)
    return _("What is selected is locked, and cannot be moved");
  if (kiln_stage_get_view(toolbox->stage)->camera.span > 0)
    return _("Click or drag a box to select · Middle-drag pans · Wheel zooms");
  return _("Click or drag a box to select · Right-drag orbits · Middle-drag pans · Wheel zooms");
}

const KilnTool kiln_select_tool = {
    .name = "select",
    .label = N_("Select"),
    .help = N_("Select entities, and move, turn and scale them"),
    .icon = "kiln-select-symbolic",
    .keys = "q",
    .options = (const KilnOption *const[]){&mode_option, &pivot_option, &local_option, &kiln_snap,
                                           &kiln_snap_grid, &kiln_snap_angle, &kiln_snap_scale,
                                           &kiln_snap_ground, &kiln_snap_slope, NULL},
    .commands = (const char *const[]){"toggle-snapping", "turn-left", "turn-right", "dig-river", "duplicate",
                                      "delete", NULL},
    .state_size = sizeof(State),
    .clear_state = clear_state,
    .get_hint = get_hint,
    .hover = hover,
    .leave = leave,
    .press = press,
    .drag = drag,
    .release = release,
    .draw = draw};
