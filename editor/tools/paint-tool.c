/* Paints, erases, fills, replaces and picks the ground. */
#include "editor/tools/paint-tool.h"

#include "editor/document/layer-edit.h"
#include "editor/document/map-edit.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/paint-stroke.h"
#include "runtime/render/overlay.h"
#include "shared/formats/terrain-type.h"

/* Fill shows the masks around the pointer, out to this share of its distance from the camera. */
#define FILL_PREVIEW_SHARE 0.12f

typedef enum {
  PAINT,
  ERASE,
  FILL,
  REPLACE,
  PICK
} Mode;

typedef struct {
  Mode mode;               /* Of the gesture, with its modifier keys applied. */
  gboolean has_begun;      /* A gesture that starts off the map begins where it first meets the ground. */
  KilnPaintStroke *stroke; /* NULL unless the gesture is brushing. */
} State;

static const KilnOption paint_mode = {
    .field = {"mode", N_("Mode"), KILN_FIELD_CHOICE, .help = N_("What a stroke does with the chosen ground"),
              .choices = (const char *const[]){"paint", "erase", "fill", "replace", "pick", NULL}},
    .place = KILN_OPTION_IS_MODE,
    .choice_labels =
        (const char *const[]){N_("Paint"), N_("Erase"), N_("Fill"), N_("Replace"), N_("Eyedropper")}};

gboolean kiln_paint_check_ground(KilnVfs *vfs, const char *type, GError **error)
{
  g_autoptr(GHashTable) types = kiln_terrain_types_index(vfs);
  return g_hash_table_contains(types, type) ||
         kiln_fail(error, NULL, 0, _("There is no ground “%s” under art/terrains/"), type);
}

const KilnOption kiln_paint_ground = {.field = {"ground", N_("Ground"), KILN_FIELD_TEXT,
                                                .help = N_("The name of a ground type under art/terrains/")},
                                      .place = KILN_OPTION_UNSHOWN,
                                      .check = kiln_paint_check_ground};

static const KilnOption layer_id = {
    .field = {"layer", N_("Layer"), KILN_FIELD_TEXT,
              .help = N_(
                  "The id of the layer to use where several have that ground; otherwise it is the highest")},
    .place = KILN_OPTION_UNSHOWN};

const KilnOption kiln_paint_alpha_view = {
    .field = {"alpha_view", N_("Alpha map"), KILN_FIELD_BOOLEAN,
              .help = N_("Draw the chosen layer’s alpha map in place of the ground")},
    .place = KILN_OPTION_UNSHOWN};

static Mode get_mode(const KilnToolbox *toolbox)
{
  return kiln_option_get(toolbox, &paint_mode).choice;
}

static const KilnTerrain *get_terrain(const KilnToolbox *toolbox)
{
  return kiln_stage_get_map(toolbox->stage)->terrain;
}

static gboolean has_opacity(KilnToolbox *toolbox)
{
  return !get_terrain(toolbox)->shape.is_tiled && get_mode(toolbox) != PICK;
}

static gboolean has_soft_brush(KilnToolbox *toolbox)
{
  return has_opacity(toolbox) && get_mode(toolbox) != FILL;
}

static gboolean ignores(KilnToolbox *toolbox, const KilnOption *option)
{
  if (get_mode(toolbox) == PICK)
    return option->place == KILN_OPTION_IN_PANE;
  if (option == &kiln_pressure_strength)
    return !has_soft_brush(toolbox);
  return get_mode(toolbox) == FILL && (option == &kiln_brush_radius || option == &kiln_pressure_size);
}

static const KilnOption falloff = {.field = KILN_FALLOFF_FIELD, .applies = has_soft_brush};
static const KilnOption opacity = {.field = {"opacity", N_("Opacity"), KILN_FIELD_NUMBER, "1", 0.02, 1, "%",
                                             N_("The most that one stroke covers, however often it passes")},
                                   .applies = has_opacity};
static const KilnOption flow = {.field = {"flow", N_("Flow"), KILN_FIELD_NUMBER, "0.5", 0.02, 1, "%",
                                          N_("How quickly paint builds up to the opacity")},
                                .applies = has_soft_brush};

int kiln_paint_get_layer(const KilnToolbox *toolbox)
{
  const KilnTerrain *terrain = get_terrain(toolbox);
  const char *type = kiln_option_get_name(toolbox, &kiln_paint_ground),
             *id = kiln_option_get_name(toolbox, &layer_id);
  for (int i = 0; id != NULL && i < (int)terrain->layers->len; i++)
    if (kiln_terrain_get_layer(terrain, i)->id == id && kiln_terrain_get_layer(terrain, i)->type == type)
      return i;
  return type != NULL ? kiln_terrain_find_layer(terrain, type) : -1;
}

void kiln_paint_choose_layer(KilnToolbox *toolbox, int layer)
{
  const KilnLayer *chosen = kiln_terrain_get_layer(get_terrain(toolbox), layer);
  kiln_option_set(toolbox, &kiln_paint_ground, (KilnValue){.text = chosen->type});
  kiln_option_set(toolbox, &layer_id, (KilnValue){.text = chosen->id});
}

KilnAlphaView kiln_paint_get_alpha_view(const KilnToolbox *toolbox)
{
  if (toolbox->tool != &kiln_paint_tool || !kiln_option_get(toolbox, &kiln_paint_alpha_view).boolean)
    return (KilnAlphaView){0};
  return (KilnAlphaView){TRUE, kiln_paint_get_layer(toolbox)};
}

static State *get_state(KilnToolbox *toolbox)
{
  return kiln_toolbox_get_state(toolbox, &kiln_paint_tool);
}

static void clear_state(gpointer state)
{
  kiln_paint_stroke_free(((State *)state)->stroke);
  *(State *)state = (State){0};
}

static int find_layer_under_pointer(const KilnToolbox *toolbox)
{
  return kiln_paint_find_layer_at(get_terrain(toolbox), toolbox->ground.x, toolbox->ground.z);
}

/* Nothing lies under the first alpha layer. */
static gboolean can_erase(const KilnToolbox *toolbox)
{
  return kiln_paint_get_layer(toolbox) >= (get_terrain(toolbox)->shape.is_tiled ? 0 : 1);
}

static char *dup_step_name(const KilnPaint *paint, Mode mode, const char *type)
{
  if (paint->action == KILN_PAINT_ERASES)
    return g_strdup_printf(_("Erase %s"), type);
  if (paint->action == KILN_PAINT_REPLACES)
    return g_strdup_printf(_("Replace %s with %s"),
                           kiln_terrain_get_layer(paint->map->terrain, paint->replaced)->type, type);
  return mode == FILL ? g_strdup_printf(_("Fill with %s"), type) : g_strdup_printf(_("Paint %s"), type);
}

/* Opens the gesture's transaction and readies the layer; FALSE if the gesture can do nothing. */
static gboolean prepare(KilnToolbox *toolbox, Mode mode, KilnPaint *paint)
{
  const char *type = kiln_option_get_name(toolbox, &kiln_paint_ground);
  *paint = (KilnPaint){kiln_stage_get_map(toolbox->stage),
                       KILN_PAINT_COVERS,
                       kiln_paint_get_layer(toolbox),
                       find_layer_under_pointer(toolbox),
                       kiln_option_get_number(toolbox, &opacity),
                       kiln_masks_read(toolbox)};
  if (mode == REPLACE)
    paint->action = KILN_PAINT_REPLACES;
  else if (mode == ERASE || (mode == FILL && toolbox->press.shift))
    paint->action = KILN_PAINT_ERASES;
  if (type == NULL || (mode == REPLACE && paint->replaced == paint->layer) ||
      (paint->action == KILN_PAINT_ERASES && !can_erase(toolbox)))
    return FALSE;

  g_autofree char *step_name = dup_step_name(paint, mode, type);
  KilnTransaction *transaction = kiln_toolbox_edit(toolbox, step_name);
  if (paint->layer < 0)
    paint->layer = kiln_map_ensure_layer(transaction, paint->map, type);

  /* Nobody should paint without seeing it. */
  kiln_map_set_layer_hidden(transaction, paint->map, paint->layer, FALSE);
  return TRUE;
}

static void begin(KilnToolbox *toolbox, State *state)
{
  KilnPaint paint;
  state->has_begun = TRUE;
  if (!prepare(toolbox, state->mode, &paint))
    return;
  if (state->mode == FILL || (state->mode == REPLACE && toolbox->press.shift))
    kiln_paint_everywhere(&paint, toolbox->transaction);
  else
    state->stroke = kiln_paint_stroke_new(&paint);
}

static void drag(KilnToolbox *toolbox)
{
  State *state = get_state(toolbox);
  if (toolbox->is_on_ground && state->mode == PICK)
    kiln_paint_choose_layer(toolbox, find_layer_under_pointer(toolbox));
  else if (toolbox->is_on_ground && !state->has_begun)
    begin(toolbox, state);
  kiln_brush_drag(toolbox);
}

static void press(KilnToolbox *toolbox)
{
  State *state = get_state(toolbox);
  clear_state(state);
  state->mode = get_mode(toolbox);
  if (toolbox->press.control)
    state->mode = PICK;
  else if (toolbox->press.shift && state->mode <= ERASE)
    state->mode = state->mode == PAINT ? ERASE : PAINT;
  toolbox->brush.has_dabbed = FALSE;
  drag(toolbox);
}

static void release(KilnToolbox *toolbox)
{
  clear_state(get_state(toolbox));
}

static void dab(KilnToolbox *toolbox, vec3s centre)
{
  KilnPaintStroke *stroke = get_state(toolbox)->stroke;
  if (stroke == NULL)
    return;
  g_auto(KilnFootprint) footprint =
      kiln_brush_cover(toolbox, kiln_paint_get_plane(get_terrain(toolbox)), centre);
  kiln_paint_stroke_dab(stroke, toolbox->transaction, &footprint,
                        kiln_brush_read(toolbox).force * kiln_option_get_number(toolbox, &flow));
}

static void draw(KilnToolbox *toolbox, KilnDrawList *list)
{
  Mode mode = toolbox->is_pressed ? get_state(toolbox)->mode : get_mode(toolbox);
  if (mode != FILL && mode != PICK) {
    kiln_brush_draw(toolbox, list);
  } else if (toolbox->is_on_ground) {
    float shown_reach = FILL_PREVIEW_SHARE * kiln_view_get_distance(&list->view, toolbox->ground);
    kiln_brush_draw_masks(toolbox, list, toolbox->ground, fmaxf(shown_reach, 1));
    kiln_overlay_add_dot(list, toolbox->ground, 10, 0x00000080U);
    kiln_overlay_add_dot(list, toolbox->ground, 7, 0xFFFFFFFFU);
  }
}

static const char *get_hint(KilnToolbox *toolbox)
{
  if (get_mode(toolbox) == PICK)
    return _("Click the map to choose the ground that is there");
  if (kiln_option_get_name(toolbox, &kiln_paint_ground) == NULL)
    return _("Choose a layer, or a kind of ground from the assets below · Ctrl+click picks one from the map");

  if (get_mode(toolbox) != FILL && kiln_brush_get_mask_hint(toolbox) != NULL)
    return kiln_brush_get_mask_hint(toolbox);

  switch (get_mode(toolbox)) {
  case ERASE:
    if (kiln_paint_get_layer(toolbox) < 0)
      return _("The map has none of this ground to erase · Ctrl+click picks one that it has");
    if (!can_erase(toolbox))
      return _("Nothing lies under the base layer, so it cannot be erased · Ctrl+click picks another");
    return _("Drag to erase the chosen ground · Shift paints it · Ctrl+click picks another · [ ] size");
  case FILL:
    return _(
        "Click to cover the whole map, through the masks · Shift erases instead · Ctrl+click picks a ground");
  case REPLACE:
    return _("Drag to replace only the ground that you press on · Shift+click replaces it on the whole map");
  default:
    return _("Drag to paint · Shift erases · Ctrl+click picks a ground · [ ] size · Esc cancels the stroke");
  }
}

const KilnTool kiln_paint_tool = {
    .name = "paint",
    .label = N_("Paint"),
    .help = N_("Paint the ground"),
    .icon = "kiln-paint-symbolic",
    .keys = "r",
    .options = (const KilnOption *const[]){&paint_mode, &kiln_paint_ground, &layer_id, &kiln_paint_alpha_view,
                                           &kiln_brush_radius, &falloff, &opacity, &flow, KILN_MASK_OPTIONS,
                                           KILN_PRESSURE_OPTIONS, NULL},
    .hides_selection = TRUE,
    .state_size = sizeof(State),
    .clear_state = clear_state,
    .get_hint = get_hint,
    .press = press,
    .drag = drag,
    .release = release,
    .dab = dab,
    .draw = draw,
    .ignores = ignores};
