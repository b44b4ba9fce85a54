#include "editor/tools/brush.h"

#include "editor/tools/catalogue.h"
#include "runtime/render/overlay.h"

#define DABS_PER_RADIUS 4.0f
#define HELD_DAB_SECONDS 0.06
#define MAX_HELD_SECONDS 0.25 /* A stalled frame must not dig a pit. */

const KilnOption kiln_brush_radius = {.field = {"radius", N_("Radius"), KILN_FIELD_NUMBER, "4", 0.5, 48, "m"},
                                      .is_in_tiles = TRUE,
                                      .is_logarithmic = TRUE};
const KilnOption kiln_brush_strength = {
    .field = {"strength", N_("Strength"), KILN_FIELD_NUMBER, "0.5", 0.02, 1, "%"}};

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
  float spacing = kiln_option_get_number(toolbox, &kiln_brush_radius) / DABS_PER_RADIUS,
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

void kiln_brush_draw(KilnToolbox *toolbox, KilnDrawList *list)
{
  if (!toolbox->is_on_ground)
    return;
  float radius = kiln_option_get_number(toolbox, &kiln_brush_radius);
  kiln_overlay_add_ring(list, toolbox->ground, radius, 4, 0x00000060U);
  kiln_overlay_add_ring(list, toolbox->ground, radius, 2, 0xFFFFFFFFU);
  kiln_overlay_add_ring(list, toolbox->ground, radius / 2, 1.2f, 0xFFFFFF90U);
  kiln_overlay_add_dot(list, kiln_overlay_drape(list->terrain, toolbox->ground), 4, 0xFFFFFFFFU);
}

KilnFootprint kiln_brush_cover(const KilnToolbox *toolbox, KilnPlane plane, vec3s centre)
{
  const KilnTerrain *terrain = kiln_stage_get_map(toolbox->stage)->terrain;
  float spacing = kiln_terrain_get_spacing(terrain, plane);

  /* Even the smallest brush must reach a sample. A hole's rim is hard, so there it need only just do so. */
  float radius = fmaxf(kiln_option_get_number(toolbox, &kiln_brush_radius),
                       plane == KILN_PLANE_HOLES ? 0.71f * spacing : spacing);
  KilnFootprint footprint = {.rect = kiln_terrain_cover(terrain, plane, centre.x, centre.z, radius, radius)};
  footprint.count = (gsize)footprint.rect.width * footprint.rect.depth;
  footprint.weights = g_new(float, footprint.count);

  /* Heights lie on corners, and the other planes in the middle of their cells. */
  float inset = plane == KILN_PLANE_HEIGHTS ? 0 : 0.5f;
  for (int z = 0; z < footprint.rect.depth; z++) {
    for (int x = 0; x < footprint.rect.width; x++) {
      float east = ((float)(footprint.rect.x + x) + inset) * spacing - centre.x;
      float north = ((float)(footprint.rect.z + z) + inset) * spacing - centre.z;
      footprint.weights[z * footprint.rect.width + x] = 1 - glm_smoothstep(0, radius, hypotf(east, north));
    }
  }
  return footprint;
}

void kiln_footprint_clear(KilnFootprint *footprint)
{
  g_free(footprint->weights);
}

static gboolean holds_brush(KilnToolbox *toolbox)
{
  return kiln_tool_find_option(toolbox->tool, kiln_brush_radius.field.key) == &kiln_brush_radius;
}

static gboolean resize(KilnCall *call, GError **error)
{
  kiln_option_step(call->toolbox, &kiln_brush_radius, call->command->variant);
  return TRUE;
}

const KilnCommand kiln_brush_commands[] = {
    {.name = "smaller-brush",
     .label = N_("Smaller Brush"),
     .help = N_("Make the brush smaller"),
     .keys = "bracketleft",
     .section = KILN_SECTION_TOOLS,
     .is_enabled = holds_brush,
     .run = resize,
     .variant = -1},
    {.name = "larger-brush",
     .label = N_("Larger Brush"),
     .help = N_("Make the brush larger"),
     .keys = "bracketright",
     .section = KILN_SECTION_TOOLS,
     .is_enabled = holds_brush,
     .run = resize,
     .variant = 1},
    {NULL},
};
