/* The Sculpt tool's options, and what a gesture keeps from press to release. */
#include "editor/document/terrain-copy.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/masks.h"
#include "editor/tools/sculpt.h"

/* Earlier heights are kept in squares of this many vertices each way. */
enum {
  KEPT_SIDE = 32
};

const KilnOption kiln_sculpt_mode = {
    .field = {"mode", N_("Mode"), KILN_FIELD_CHOICE, .help = N_("What a stroke does to the ground"),
              .choices = (const char *const[]){"raise", "lower", "smooth", "flatten", "ramp", "noise",
                                               "terrace", "stamp", "holes", NULL}},
    .place = KILN_OPTION_IS_MODE,
    .choice_labels = (const char *const[]){N_("Raise"), N_("Lower"), N_("Smooth"), N_("Flatten"), N_("Ramp"),
                                           N_("Noise"), N_("Terrace"), N_("Stamp"), N_("Holes")}};

static KilnSculptMode get_mode(const KilnToolbox *toolbox)
{
  return kiln_option_get(toolbox, &kiln_sculpt_mode).choice;
}

static gboolean is_shape(KilnSculptMode mode)
{
  return mode == KILN_SCULPT_RAMP || mode == KILN_SCULPT_STAMP;
}

static gboolean has_strength(KilnToolbox *toolbox)
{
  return !is_shape(get_mode(toolbox)) && get_mode(toolbox) != KILN_SCULPT_HOLES;
}

static gboolean flattens(KilnToolbox *toolbox)
{
  return get_mode(toolbox) == KILN_SCULPT_FLATTEN;
}

static gboolean adds_noise(KilnToolbox *toolbox)
{
  return get_mode(toolbox) == KILN_SCULPT_NOISE;
}

static gboolean terraces(KilnToolbox *toolbox)
{
  return get_mode(toolbox) == KILN_SCULPT_TERRACE;
}

static gboolean stamps(KilnToolbox *toolbox)
{
  return get_mode(toolbox) == KILN_SCULPT_STAMP;
}

static gboolean is_round(KilnToolbox *toolbox)
{
  return !stamps(toolbox);
}

const KilnOption kiln_sculpt_radius = {KILN_RADIUS_OPTION("radius", "6"), .applies = is_round};
const KilnOption kiln_sculpt_strength = {.field = {"strength", N_("Strength"), KILN_FIELD_NUMBER, "0.5", 0.02,
                                                   1, "%",
                                                   N_("How quickly the ground moves under the brush")},
                                         .applies = has_strength};

static const KilnOption fixed_height = {
    .field = {"fixed_height", N_("Fixed height"), KILN_FIELD_BOOLEAN,
              .help = N_(
                  "Flatten to a height that stays, and not to that of the ground where each stroke starts")},
    .applies = flattens};

static gboolean flattens_to_fixed_height(KilnToolbox *toolbox)
{
  return flattens(toolbox) && kiln_option_get(toolbox, &fixed_height).boolean;
}

static const KilnOption flatten_height = {
    .field = {"height", N_("Height"), KILN_FIELD_NUMBER, .unit = "m",
              .help =
                  N_("What to flatten to while the height is fixed. Ctrl+click takes it from the ground")},
    .is_height = TRUE,
    .applies = flattens_to_fixed_height};

const KilnOption kiln_sculpt_feature_size = {.field = {"feature_size", N_("Feature size"), KILN_FIELD_NUMBER,
                                                       "6", 2, 128, "m",
                                                       N_("How wide the largest bumps of the noise are")},
                                             .is_in_tiles = TRUE,
                                             .is_logarithmic = TRUE,
                                             .applies = adds_noise};
const KilnOption kiln_sculpt_step_height = {.field = {"step_height", N_("Step height"), KILN_FIELD_NUMBER,
                                                      "4", 0.1, 50, "m",
                                                      N_("How far one terrace lies above the next")},
                                            .is_in_tiles = TRUE,
                                            .is_logarithmic = TRUE,
                                            .applies = terraces};

static gboolean check_stamp(KilnVfs *vfs, const char *name, GError **error)
{
  g_autoptr(KilnStamp) stamp = kiln_stamp_load(vfs, name, error);
  return stamp != NULL;
}

const KilnOption kiln_sculpt_stamp = {
    .field = {"stamp", N_("Stamp"), KILN_FIELD_TEXT, "mountain",
              .help = N_("The name of a PNG image under art/stamps/, without its extension")},
    .place = KILN_OPTION_UNSHOWN,
    .applies = stamps,
    .check = check_stamp};
const KilnOption kiln_stamp_radius = {KILN_RADIUS_OPTION("stamp_radius", "20"), .applies = stamps};
const KilnOption kiln_stamp_height = {
    .field = {"stamp_height", N_("Height"), KILN_FIELD_NUMBER, "12", 0.1, 250, "m",
              N_("How far the stamp’s highest or deepest point moves the ground")},
    .is_in_tiles = TRUE,
    .is_logarithmic = TRUE,
    .applies = stamps};
const KilnOption kiln_stamp_angle = {.field = {"stamp_angle", N_("Rotation"), KILN_FIELD_NUMBER, "0", -180,
                                               180, "°",
                                               N_("Clockwise from north. Dragging a stamp sets it too")},
                                     .applies = stamps};
static const KilnOption stamp_varies = {
    .field = {"stamp_varies", N_("Keep turning"), KILN_FIELD_BOOLEAN,
              .help = N_("Turn the stamp after each use, so that its repeats do not show")},
    .applies = stamps};
const KilnOption kiln_stamp_edge = {.field = {"stamp_edge", N_("Soft edge"), KILN_FIELD_NUMBER, "0.15", 0, 1,
                                              "%", N_("How much of the image fades out towards its border")},
                                    .applies = stamps};

KilnSculptState *kiln_sculpt_get_state(KilnToolbox *toolbox)
{
  return kiln_toolbox_get_state(toolbox, &kiln_sculpt_tool);
}

static void end_stroke(KilnSculptStroke *stroke)
{
  g_clear_pointer(&stroke->earlier, g_hash_table_unref);
  *stroke = (KilnSculptStroke){0};
}

static void clear_state(gpointer data)
{
  KilnSculptState *state = data;
  end_stroke(&state->stroke);
  kiln_stamp_free(state->stamp);
  g_free(state->stamp_failure);
  g_free(state->ramp_hint);
}

guint16 *kiln_sculpt_dup_earlier_heights(KilnToolbox *toolbox, KilnRect rect)
{
  const KilnTerrain *terrain = kiln_stage_get_map(toolbox->stage)->terrain;
  GHashTable *earlier = kiln_sculpt_get_state(toolbox)->stroke.earlier;
  KilnRect all = kiln_terrain_plane_rect(terrain, KILN_PLANE_HEIGHTS),
           squares = kiln_rect_to_cells(rect, KEPT_SIDE);
  guint16 *heights = g_new(guint16, (gsize)rect.width * rect.depth);
  for (int z = squares.z; z < squares.z + squares.depth; z++) {
    for (int x = squares.x; x < squares.x + squares.width; x++) {
      KilnRect square =
          kiln_rect_intersect(all, (KilnRect){x * KEPT_SIDE, z * KEPT_SIDE, KEPT_SIDE, KEPT_SIDE});
      gpointer key = GINT_TO_POINTER(z * all.width + x);
      guint16 *kept = g_hash_table_lookup(earlier, key);
      if (kept == NULL) {
        kept = g_new(guint16, (gsize)square.width * square.depth);
        kiln_terrain_read(terrain, KILN_PLANE_HEIGHTS, square, kept);
        g_hash_table_insert(earlier, key, kept);
      }
      kiln_rect_copy(heights, rect, kept, square, kiln_rect_intersect(rect, square), sizeof *heights);
    }
  }
  return heights;
}

void kiln_sculpt_write_heights(KilnToolbox *toolbox, KilnRect rect, const guint16 *heights)
{
  static const char *const step_names[] = {
      [KILN_SCULPT_RAISE] = N_("Raise Ground"),     [KILN_SCULPT_LOWER] = N_("Lower Ground"),
      [KILN_SCULPT_SMOOTH] = N_("Smooth Ground"),   [KILN_SCULPT_FLATTEN] = N_("Flatten Ground"),
      [KILN_SCULPT_RAMP] = N_("Lay Ramp"),          [KILN_SCULPT_NOISE] = N_("Roughen Ground"),
      [KILN_SCULPT_TERRACE] = N_("Terrace Ground"), [KILN_SCULPT_STAMP] = N_("Stamp Ground")};
  const char *name = _(step_names[kiln_sculpt_get_state(toolbox)->stroke.mode]);
  kiln_transaction_patch_terrain(kiln_toolbox_edit(toolbox, name), kiln_stage_get_map(toolbox->stage),
                                 KILN_PLANE_HEIGHTS, rect, heights);
}

/* Control picks a height when flattening, and otherwise smooths. Shift swaps raising and lowering. */
static KilnSculptMode choose_stroke_mode(const KilnToolbox *toolbox)
{
  KilnSculptMode mode = get_mode(toolbox);
  if (toolbox->press.control && mode != KILN_SCULPT_HOLES)
    return mode == KILN_SCULPT_FLATTEN ? KILN_SCULPT_PICK : KILN_SCULPT_SMOOTH;
  if (toolbox->press.shift && mode <= KILN_SCULPT_LOWER)
    return mode == KILN_SCULPT_RAISE ? KILN_SCULPT_LOWER : KILN_SCULPT_RAISE;
  return mode;
}

static void pick_height(KilnToolbox *toolbox)
{
  if (!toolbox->is_on_ground)
    return;
  kiln_option_set(toolbox, &fixed_height, (KilnValue){.boolean = TRUE});
  kiln_option_set(toolbox, &flatten_height, (KilnValue){.number = toolbox->ground.y});
}

static void drag(KilnToolbox *toolbox)
{
  KilnSculptStroke *stroke = &kiln_sculpt_get_state(toolbox)->stroke;
  if (!stroke->has_start && toolbox->is_on_ground) {
    stroke->has_start = TRUE;
    stroke->start = stroke->end = toolbox->ground;
    stroke->level = flattens_to_fixed_height(toolbox) ? kiln_option_get_number(toolbox, &flatten_height)
                                                      : toolbox->ground.y;
  }

  if (stroke->mode == KILN_SCULPT_PICK)
    pick_height(toolbox);
  else if (!is_shape(stroke->mode))
    kiln_brush_drag(toolbox);
  else if (stroke->has_start)
    kiln_sculpt_lay_shape(toolbox);
}

static void press(KilnToolbox *toolbox)
{
  KilnSculptStroke *stroke = &kiln_sculpt_get_state(toolbox)->stroke;
  end_stroke(stroke);
  stroke->mode = choose_stroke_mode(toolbox);
  stroke->is_reversed = toolbox->press.shift;
  stroke->earlier = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  toolbox->brush.has_dabbed = FALSE;
  drag(toolbox);
}

/* By the golden angle, so that no two stamps of a range look alike and the preview is what gets pressed. */
static void turn_stamp(KilnToolbox *toolbox)
{
  const double degrees = 137.5;
  double angle = kiln_option_get(toolbox, &kiln_stamp_angle).number + degrees;
  kiln_option_set(toolbox, &kiln_stamp_angle, (KilnValue){.number = round(remainder(angle, 360))});
}

static void release(KilnToolbox *toolbox)
{
  if (kiln_sculpt_get_state(toolbox)->stroke.mode == KILN_SCULPT_STAMP &&
      kiln_option_get(toolbox, &stamp_varies).boolean)
    turn_stamp(toolbox);
  end_stroke(&kiln_sculpt_get_state(toolbox)->stroke);
}

static void dab(KilnToolbox *toolbox, vec3s centre)
{
  const KilnSculptStroke *stroke = &kiln_sculpt_get_state(toolbox)->stroke;
  if (stroke->has_start && stroke->mode != KILN_SCULPT_PICK && !is_shape(stroke->mode))
    kiln_sculpt_dab(toolbox, centre);
}

static void draw(KilnToolbox *toolbox, KilnDrawList *list)
{
  KilnSculptMode mode = toolbox->is_pressed ? kiln_sculpt_get_state(toolbox)->stroke.mode : get_mode(toolbox);
  if (mode == KILN_SCULPT_RAMP)
    kiln_sculpt_draw_ramp(toolbox, list);
  else if (mode == KILN_SCULPT_STAMP)
    kiln_sculpt_draw_stamp(toolbox, list);
  else
    kiln_brush_draw(toolbox, list);
}

/* What to say where the ground under the pointer can go no further in this mode; otherwise NULL. */
static const char *get_limit_hint(KilnToolbox *toolbox)
{
  const KilnSculptStroke *stroke = &kiln_sculpt_get_state(toolbox)->stroke;
  KilnSculptMode mode = toolbox->is_pressed ? stroke->mode : get_mode(toolbox);
  if (mode == KILN_SCULPT_STAMP)
    mode = stroke->is_reversed ? KILN_SCULPT_LOWER : KILN_SCULPT_RAISE;
  if (!toolbox->is_on_ground || mode > KILN_SCULPT_LOWER)
    return NULL;

  const double unnoticed_metres = 0.01;
  const KilnTerrainShape *shape = &kiln_stage_get_map(toolbox->stage)->terrain->shape;
  double limit = mode == KILN_SCULPT_RAISE ? kiln_terrain_shape_get_max_height(shape) : shape->min_height;
  if (fabs(toolbox->ground.y - limit) > unnoticed_metres)
    return NULL;
  if (shape->is_tiled)
    return _("The ground is at the limit of a .pmp’s heights · Convert to Alpha Terrain lifts it");
  return mode == KILN_SCULPT_RAISE
             ? _("The ground is as high as this map allows · Change Highest in Resize or Shift Map")
             : _("The ground is as low as this map allows · Change Lowest in Resize or Shift Map");
}

static const char *get_hint(KilnToolbox *toolbox)
{
  const KilnSculptStroke *stroke = &kiln_sculpt_get_state(toolbox)->stroke;
  if (toolbox->is_pressed && stroke->has_start && stroke->mode == KILN_SCULPT_RAMP)
    return kiln_sculpt_describe_ramp(toolbox);
  if (kiln_brush_get_mask_hint(toolbox) != NULL)
    return kiln_brush_get_mask_hint(toolbox);
  if (get_limit_hint(toolbox) != NULL)
    return get_limit_hint(toolbox);
  switch (get_mode(toolbox)) {
  case KILN_SCULPT_SMOOTH:
    return _("Drag or hold to smooth · [ ] size · { } falloff · − = strength · Esc cancels the stroke");
  case KILN_SCULPT_FLATTEN:
    return flattens_to_fixed_height(toolbox) ? _("Drag to flatten to the fixed height · Ctrl+click picks "
                                                 "another · [ ] size · Esc cancels the stroke")
                                             : _("Drag to flatten to the height where you press · Ctrl+click "
                                                 "picks a height that stays · [ ] size");
  case KILN_SCULPT_RAMP:
    return _("Drag from one end of the ramp to the other · [ ] width · { } shoulders · Esc cancels it");
  case KILN_SCULPT_TERRACE:
    return _("Drag over a slope to cut steps into it · Ctrl smooths · [ ] size · Esc cancels the stroke");
  case KILN_SCULPT_STAMP:
    if (kiln_sculpt_get_stamp(toolbox) == NULL)
      return kiln_sculpt_get_state(toolbox)->stamp_failure;
    return _("Click to stamp, drag to turn it · Shift digs · [ ] size · − = height · Esc cancels it");
  case KILN_SCULPT_HOLES:
    if (kiln_stage_get_map(toolbox->stage)->terrain->shape.is_tiled)
      return _("Drag to cut a hole · Shift fills it · Kiln shows holes, but 0 A.D. itself does not");
    return _("Drag to cut a hole · Shift fills it · [ ] size · Esc cancels the stroke");
  default:
    return _(
        "Drag or hold to sculpt · Shift reverses · Ctrl smooths · [ ] size · { } falloff · − = strength");
  }
}

/* A stamp has a soft edge of its own, and a hole has none. */
static gboolean has_falloff(KilnToolbox *toolbox)
{
  return !stamps(toolbox) && get_mode(toolbox) != KILN_SCULPT_HOLES;
}

/* A pen's pressure falls to nothing just as a ramp or a stamp is settled. */
static gboolean ignores(KilnToolbox *toolbox, const KilnOption *option)
{
  if (option == &kiln_pressure_size)
    return is_shape(get_mode(toolbox));
  return option == &kiln_pressure_strength && !has_strength(toolbox);
}

static const KilnOption falloff = {.field = KILN_FALLOFF_FIELD, .applies = has_falloff};

const KilnTool kiln_sculpt_tool = {
    .name = "sculpt",
    .label = N_("Sculpt"),
    .help = N_("Shape the ground"),
    .icon = "kiln-sculpt-symbolic",
    .keys = "e",
    .options =
        (const KilnOption *const[]){&kiln_sculpt_mode, &kiln_sculpt_radius, &falloff, &kiln_sculpt_strength,
                                    &fixed_height, &flatten_height, &kiln_sculpt_feature_size,
                                    &kiln_sculpt_step_height, &kiln_sculpt_stamp, &kiln_stamp_radius,
                                    &kiln_stamp_height, &kiln_stamp_angle, &stamp_varies, &kiln_stamp_edge,
                                    KILN_MASK_OPTIONS, KILN_PRESSURE_OPTIONS, NULL},
    .hides_selection = TRUE,
    .state_size = sizeof(KilnSculptState),
    .clear_state = clear_state,
    .get_hint = get_hint,
    .press = press,
    .drag = drag,
    .release = release,
    .dab = dab,
    .draw = draw,
    .ignores = ignores};
