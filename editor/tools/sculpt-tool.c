/* Raises, lowers and smooths the heights, and cuts and fills holes. */
#include "editor/tools/brush.h"
#include "shared/terrain/surface.h"

/* At full strength one dab lifts its middle by this share of the brush's radius. */
#define LIFT_PER_DAB 0.08f

typedef enum {
  KILN_SCULPT_RAISE,
  KILN_SCULPT_LOWER,
  KILN_SCULPT_SMOOTH,
  KILN_SCULPT_HOLES
} KilnSculptMode;

static const KilnOption sculpt_mode = {
    .field = {"mode", N_("Mode"), KILN_FIELD_CHOICE,
              .choices = (const char *const[]){"raise", "lower", "smooth", "holes", NULL}},
    .place = KILN_OPTION_IS_MODE,
    .choice_labels = (const char *const[]){N_("Raise"), N_("Lower"), N_("Smooth"), N_("Holes")}};

/* Shift swaps raising and lowering, and Control smooths. */
static KilnSculptMode get_mode(const KilnToolbox *toolbox)
{
  KilnSculptMode mode =
      toolbox->press.control ? KILN_SCULPT_SMOOTH : kiln_option_get(toolbox, &sculpt_mode).choice;
  if (toolbox->press.shift && mode != KILN_SCULPT_SMOOTH)
    return mode == KILN_SCULPT_RAISE ? KILN_SCULPT_LOWER : KILN_SCULPT_RAISE;
  return mode;
}

static double get_mean_height(const KilnTerrain *terrain, int x, int z)
{
  double sum = 0;
  for (int north = -1; north <= 1; north++)
    for (int east = -1; east <= 1; east++)
      sum += kiln_terrain_vertex_height(terrain, x + east, z + north);
  return sum / 9;
}

/* Metres that a vertex moves where the brush bears fully. */
static double get_change(const KilnToolbox *toolbox, const KilnTerrain *terrain, int x, int z)
{
  float strength = kiln_option_get_number(toolbox, &kiln_brush_strength);
  if (get_mode(toolbox) == KILN_SCULPT_SMOOTH)
    return (get_mean_height(terrain, x, z) - kiln_terrain_vertex_height(terrain, x, z)) * sqrtf(strength);
  double lift = kiln_option_get_number(toolbox, &kiln_brush_radius) * strength * LIFT_PER_DAB;
  return get_mode(toolbox) == KILN_SCULPT_RAISE ? lift : -lift;
}

static void move_heights(KilnToolbox *toolbox, vec3s centre)
{
  const char *step_names[] = {_("Raise Ground"), _("Lower Ground"), _("Smooth Ground")};
  KilnDocument *map = kiln_stage_get_map(toolbox->stage);
  g_auto(KilnFootprint) footprint = kiln_brush_cover(toolbox, KILN_PLANE_HEIGHTS, centre);
  KilnRect rect = footprint.rect;
  g_autofree guint16 *heights = g_new(guint16, footprint.count);
  kiln_terrain_read(map->terrain, KILN_PLANE_HEIGHTS, rect, heights);

  for (int i = 0; i < (int)footprint.count; i++) {
    double metres = get_change(toolbox, map->terrain, rect.x + i % rect.width, rect.z + i / rect.width) *
                    footprint.weights[i];
    double sample = round(heights[i] + metres / map->terrain->shape.height_step);
    heights[i] = (guint16)CLAMP(sample, 0, G_MAXUINT16);
  }
  kiln_transaction_patch_terrain(kiln_toolbox_edit(toolbox, step_names[get_mode(toolbox)]), map,
                                 KILN_PLANE_HEIGHTS, rect, heights);
}

static void change_holes(KilnToolbox *toolbox, vec3s centre)
{
  gboolean fills = toolbox->press.shift;
  KilnDocument *map = kiln_stage_get_map(toolbox->stage);
  g_auto(KilnFootprint) footprint = kiln_brush_cover(toolbox, KILN_PLANE_HOLES, centre);
  g_autofree guint8 *holes = g_malloc(footprint.count);
  kiln_terrain_read(map->terrain, KILN_PLANE_HOLES, footprint.rect, holes);

  for (gsize i = 0; i < footprint.count; i++)
    if (footprint.weights[i] > 0)
      holes[i] = fills ? 0 : G_MAXUINT8;
  kiln_transaction_patch_terrain(kiln_toolbox_edit(toolbox, fills ? _("Fill Hole") : _("Cut Hole")), map,
                                 KILN_PLANE_HOLES, footprint.rect, holes);
}

static void dab(KilnToolbox *toolbox, vec3s centre)
{
  if (kiln_option_get(toolbox, &sculpt_mode).choice == KILN_SCULPT_HOLES)
    change_holes(toolbox, centre);
  else
    move_heights(toolbox, centre);
}

static const char *get_hint(KilnToolbox *toolbox)
{
  if (kiln_option_get(toolbox, &sculpt_mode).choice == KILN_SCULPT_HOLES)
    return _("Drag to cut a hole · Shift fills it · [ and ] resize · Esc cancels the stroke");
  return _(
      "Drag or hold to sculpt · Shift reverses · Ctrl smooths · [ and ] resize · Esc cancels the stroke");
}

const KilnTool kiln_sculpt_tool = {
    .name = "sculpt",
    .label = N_("Sculpt"),
    .help = N_("Shape the ground"),
    .icon = "kiln-sculpt-symbolic",
    .keys = "e",
    .options = (const KilnOption *const[]){&sculpt_mode, &kiln_brush_radius, &kiln_brush_strength, NULL},
    .hides_selection = TRUE,
    .get_hint = get_hint,
    .press = kiln_brush_press,
    .drag = kiln_brush_drag,
    .dab = dab,
    .draw = kiln_brush_draw};
