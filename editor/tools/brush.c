#include "editor/tools/brush.h"

#include "editor/tools/catalogue.h"
#include "editor/tools/masks.h"
#include "runtime/render/overlay.h"

#define DABS_PER_RADIUS 4.0f
#define HELD_DAB_SECONDS 0.06
#define MAX_HELD_SECONDS 0.25 /* A stalled frame must not dig a pit. */

#define SHADOW_COLOUR 0x00000060U
#define RIM_COLOUR 0xFFFFFFFFU
#define CORE_COLOUR 0xFFFFFFB0U
#define MASKED_COLOUR 0xF0403000U /* Its alpha follows the masks. */
#define MASK_DOTS_PER_RADIUS 5.0f

enum {
  LINE_SEGMENTS = 32
};

const KilnOption kiln_brush_radius = {KILN_RADIUS_OPTION("radius", "4")};
const KilnOption kiln_pressure_strength = {
    .field = {"pressure_strength", N_("Strength"), KILN_FIELD_BOOLEAN, "true",
              .help = N_("Pressing a tablet’s pen lightly makes the brush weaker")},
    .heading = N_("Pen Pressure")};
const KilnOption kiln_pressure_size = {
    .field = {"pressure_size", N_("Size"), KILN_FIELD_BOOLEAN,
              .help = N_("Pressing a tablet’s pen lightly makes the brush smaller")}};

const KilnOption *kiln_brush_find_option(KilnToolbox *toolbox, const char *key)
{
  const KilnOption *option = kiln_tool_find_option(toolbox->tool, key);
  return option != NULL && kiln_option_applies(toolbox, option) ? option : NULL;
}

const KilnOption *kiln_brush_find_radius(KilnToolbox *toolbox)
{
  const KilnOption *radius = kiln_brush_find_option(toolbox, "radius");
  return radius != NULL ? radius : kiln_brush_find_option(toolbox, "stamp_radius");
}

/* 1 unless a pen is down, and the tool lets its pressure drive that. */
static float get_pressure(KilnToolbox *toolbox, const KilnOption *driven)
{
  gboolean counts = toolbox->is_pressed && toolbox->pointer.pressure > 0 &&
                    kiln_brush_find_option(toolbox, driven->field.key) == driven &&
                    kiln_option_get(toolbox, driven).boolean;
  return counts ? fminf(toolbox->pointer.pressure, 1) : 1;
}

KilnBrush kiln_brush_read(KilnToolbox *toolbox)
{
  const KilnOption *falloff = kiln_brush_find_option(toolbox, "falloff");
  const KilnOption *size = kiln_tool_find_option(toolbox->tool, "radius");
  float radius = kiln_option_get_number(toolbox, size != NULL ? size : &kiln_brush_radius) *
                 get_pressure(toolbox, &kiln_pressure_size);
  return (KilnBrush){.radius = fmaxf(radius, (float)kiln_option_get_field(toolbox, &kiln_brush_radius).min),
                     .falloff = falloff != NULL ? kiln_option_get_number(toolbox, falloff) : 0,
                     .force = get_pressure(toolbox, &kiln_pressure_strength)};
}

static void lay_dab(KilnToolbox *toolbox, vec3s centre)
{
  toolbox->brush.last_dab = centre;
  toolbox->brush.has_dabbed = TRUE;
  toolbox->tool->dab(toolbox, centre);
}

void kiln_brush_press(KilnToolbox *toolbox)
{
  toolbox->brush.has_dabbed = FALSE;
  kiln_brush_drag(toolbox);
}

void kiln_brush_drag(KilnToolbox *toolbox)
{
  if (!toolbox->is_on_ground) {
    toolbox->brush.has_dabbed = FALSE;
    return;
  }
  if (!toolbox->brush.has_dabbed) {
    toolbox->brush.idle_seconds = 0;
    lay_dab(toolbox, toolbox->ground);
    return;
  }

  vec3s from = toolbox->brush.last_dab, to = toolbox->ground;
  float spacing = kiln_brush_read(toolbox).radius / DABS_PER_RADIUS,
        length = hypotf(to.x - from.x, to.z - from.z);
  for (int i = 1; i <= (int)(length / spacing); i++) {
    toolbox->brush.idle_seconds = 0;
    lay_dab(toolbox, glms_vec3_lerp(from, to, (float)i * spacing / length));
  }
}

void kiln_brush_hold(KilnToolbox *toolbox, double seconds)
{
  if (!toolbox->is_on_ground)
    return;
  toolbox->brush.idle_seconds += fmin(seconds, MAX_HELD_SECONDS);
  while (toolbox->brush.idle_seconds >= HELD_DAB_SECONDS) {
    toolbox->brush.idle_seconds -= HELD_DAB_SECONDS;
    lay_dab(toolbox, toolbox->ground);
  }
}

void kiln_brush_draw_rings(KilnDrawList *list, vec3s centre, float core, float rim)
{
  kiln_overlay_add_ring(list, centre, rim, 4, SHADOW_COLOUR);
  kiln_overlay_add_ring(list, centre, rim, 2, RIM_COLOUR);
  if (core > 0 && core < rim) {
    kiln_overlay_add_ring(list, centre, core, 3, SHADOW_COLOUR);
    kiln_overlay_add_ring(list, centre, core, 1.2f, CORE_COLOUR);
  }
  kiln_overlay_add_dot(list, kiln_overlay_drape(list->terrain, centre), 4, RIM_COLOUR);
}

static void draw_draped_line(KilnDrawList *list, vec3s from, vec3s to, float width, guint32 colour)
{
  vec3s previous = kiln_overlay_drape(list->terrain, from);
  for (int i = 1; i <= LINE_SEGMENTS; i++) {
    vec3s point = kiln_overlay_drape(list->terrain, glms_vec3_lerp(from, to, (float)i / LINE_SEGMENTS));
    kiln_overlay_add_line(list, previous, point, width, colour);
    previous = point;
  }
}

void kiln_brush_draw_line(KilnDrawList *list, vec3s from, vec3s to, gboolean is_rim)
{
  draw_draped_line(list, from, to, is_rim ? 4 : 3, SHADOW_COLOUR);
  draw_draped_line(list, from, to, is_rim ? 2 : 1.2f, is_rim ? RIM_COLOUR : CORE_COLOUR);
}

static gboolean has_masks(KilnToolbox *toolbox)
{
  return kiln_brush_find_option(toolbox, kiln_slope_mask.field.key) != NULL;
}

void kiln_brush_draw_masks(KilnToolbox *toolbox, KilnDrawList *list, vec3s centre, float radius)
{
  if (!has_masks(toolbox))
    return;

  /* The dots lie on a grid that is fixed to the map, so that they do not swim as the pointer moves. */
  KilnMasks masks = kiln_masks_read(toolbox);
  float spacing = exp2f(roundf(log2f(radius / MASK_DOTS_PER_RADIUS)));
  int reach = (int)ceilf(radius / spacing);
  for (int row = -reach; row <= reach; row++) {
    for (int column = -reach; column <= reach; column++) {
      float x = (roundf(centre.x / spacing) + (float)column) * spacing;
      float z = (roundf(centre.z / spacing) + (float)row) * spacing;
      guint8 alpha = (guint8)((1 - kiln_masks_weigh(&masks, x, z)) * G_MAXUINT8);
      if (alpha > 0 && hypotf(x - centre.x, z - centre.z) < radius)
        kiln_overlay_add_dot(list, kiln_overlay_drape(list->terrain, kiln_vec3(x, 0, z)), 4,
                             MASKED_COLOUR | alpha);
    }
  }
}

const char *kiln_brush_get_mask_hint(KilnToolbox *toolbox)
{
  KilnMasks masks = kiln_masks_read(toolbox);
  if (!toolbox->is_on_ground || !has_masks(toolbox) ||
      kiln_masks_weigh(&masks, toolbox->ground.x, toolbox->ground.z) > 0)
    return NULL;
  return _("The masks protect the ground with red dots · Change them in the Tool pane");
}

void kiln_brush_draw(KilnToolbox *toolbox, KilnDrawList *list)
{
  KilnBrush brush = kiln_brush_read(toolbox);
  if (!toolbox->is_on_ground)
    return;
  kiln_brush_draw_masks(toolbox, list, toolbox->ground, brush.radius);
  kiln_brush_draw_rings(list, toolbox->ground, brush.radius * (1 - brush.falloff), brush.radius);
}

KilnFootprint kiln_brush_cover(KilnToolbox *toolbox, KilnPlane plane, vec3s centre)
{
  const KilnTerrain *terrain = kiln_stage_get_map(toolbox->stage)->terrain;
  float spacing = kiln_terrain_get_spacing(terrain, plane);
  KilnBrush brush = kiln_brush_read(toolbox);

  /* Even the smallest brush must reach a sample. With a hard rim it need only just do so. */
  float rim = fmaxf(brush.radius, brush.falloff == 0 ? 0.71f * spacing : spacing),
        core = rim * (1 - brush.falloff);
  KilnFootprint footprint =
      kiln_footprint_init(kiln_terrain_cover(terrain, plane, centre.x, centre.z, rim, rim));
  KilnRect rect = footprint.rect;
  for (int z = 0; z < rect.depth; z++) {
    for (int x = 0; x < rect.width; x++) {
      vec2s place = kiln_plane_locate(plane, spacing, rect.x + x, rect.z + z);
      float distance = glms_vec2_distance(place, (vec2s){{centre.x, centre.z}});
      footprint.weights[z * rect.width + x] = kiln_brush_fade(distance, core, rim);
    }
  }
  return footprint;
}

KilnFootprint kiln_footprint_init(KilnRect rect)
{
  gsize count = (gsize)rect.width * rect.depth;
  KilnFootprint footprint = {rect, count, g_new(float, count)};
  for (gsize i = 0; i < count; i++)
    footprint.weights[i] = 1;
  return footprint;
}

void kiln_footprint_clear(KilnFootprint *footprint)
{
  g_free(footprint->weights);
}
