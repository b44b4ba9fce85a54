/* Ramps and stamps: shapes that follow the pointer until it is released. */
#include "editor/tools/masks.h"
#include "editor/tools/sculpt.h"
#include "runtime/render/overlay.h"
#include "shared/terrain/surface.h"

enum {
  PREVIEW_LINES = 20 /* Each way, in the net that shows a stamp before it is pressed. */
};

/* Level across `core` metres to either side of its line, with shoulders out to `rim`. */
typedef struct {
  vec3s start, end;
  float core, rim;
} Ramp;

/* A stamp on the map. */
typedef struct {
  const KilnStamp *stamp;
  vec3s centre;
  vec2s right, top; /* From the centre to the middles of two sides, in metres east and north. */
  float radius, height, edge;
} Imprint;

static vec2s flat(vec3s point)
{
  return (vec2s){{point.x, point.z}};
}

static const KilnTerrain *get_terrain(const KilnToolbox *toolbox)
{
  return kiln_stage_get_map(toolbox->stage)->terrain;
}

static vec2s locate_vertex(const KilnTerrain *terrain, KilnRect rect, int index)
{
  return kiln_plane_locate(KILN_PLANE_HEIGHTS, terrain->shape.tile_size, rect.x + index % rect.width,
                           rect.z + index / rect.width);
}

static Ramp read_ramp(KilnToolbox *toolbox, vec3s start, vec3s end)
{
  float core =
      fmaxf(kiln_option_get_number(toolbox, &kiln_sculpt_radius), get_terrain(toolbox)->shape.tile_size);
  return (Ramp){start, end, core, core * (1 + kiln_brush_read(toolbox).falloff)};
}

static Imprint read_imprint(KilnToolbox *toolbox, vec3s centre, gboolean digs)
{
  float radius = kiln_option_get_number(toolbox, &kiln_stamp_radius);
  float angle = glm_rad(kiln_option_get_number(toolbox, &kiln_stamp_angle));
  float height = kiln_option_get_number(toolbox, &kiln_stamp_height);
  return (Imprint){.stamp = kiln_sculpt_get_stamp(toolbox),
                   .centre = centre,
                   .right = {{radius * cosf(angle), -radius * sinf(angle)}},
                   .top = {{radius * sinf(angle), radius * cosf(angle)}},
                   .radius = radius,
                   .height = digs ? -height : height,
                   .edge = kiln_option_get_number(toolbox, &kiln_stamp_edge)};
}

/* In metres. `place` runs from −1 to 1 each way; `spacing` is that of the samples being taken, in the same
 * unit. */
static float get_lift(const Imprint *imprint, vec2s place, float spacing)
{
  float fade = kiln_brush_fade(fabsf(place.x), 1 - imprint->edge, 1) *
               kiln_brush_fade(fabsf(place.y), 1 - imprint->edge, 1);
  return fade > 0 ? fade * imprint->height * kiln_stamp_sample(imprint->stamp, place, spacing) : 0;
}

/* Makes `rect` the one that is shaped now. Its weights are those of the masks. */
static KilnFootprint claim(KilnToolbox *toolbox, KilnRect rect)
{
  KilnMasks masks = kiln_masks_read(toolbox);
  KilnFootprint footprint = kiln_footprint_init(rect);
  kiln_masks_apply(&masks, KILN_PLANE_HEIGHTS, rect, footprint.weights);
  kiln_sculpt_get_state(toolbox)->stroke.shaped = rect;
  return footprint;
}

static void lay_ramp(KilnToolbox *toolbox, Ramp ramp)
{
  const KilnTerrain *terrain = get_terrain(toolbox);
  vec2s span = glms_vec2_sub(flat(ramp.end), flat(ramp.start));
  if (glms_vec2_norm(span) < terrain->shape.tile_size)
    return;

  vec3s middle = glms_vec3_center(ramp.start, ramp.end);
  KilnRect rect = kiln_terrain_cover(terrain, KILN_PLANE_HEIGHTS, middle.x, middle.z,
                                     fabsf(span.x) / 2 + ramp.rim, fabsf(span.y) / 2 + ramp.rim);
  g_auto(KilnFootprint) footprint = claim(toolbox, rect);
  g_autofree guint16 *heights = kiln_sculpt_dup_earlier_heights(toolbox, rect);
  for (int i = 0; i < (int)footprint.count; i++) {
    vec2s offset = glms_vec2_sub(locate_vertex(terrain, rect, i), flat(ramp.start));
    float along = glm_clamp_zo(glms_vec2_dot(offset, span) / glms_vec2_norm2(span));
    float distance = glms_vec2_distance(offset, glms_vec2_scale(span, along));
    double goal =
        (glm_lerp(ramp.start.y, ramp.end.y, along) - terrain->shape.min_height) / terrain->shape.height_step;
    float share = footprint.weights[i] * kiln_brush_fade(distance, ramp.core, ramp.rim);
    heights[i] = kiln_sculpt_round(heights[i] + (goal - heights[i]) * share);
  }
  kiln_sculpt_write_heights(toolbox, rect, heights);
}

static void lay_stamp(KilnToolbox *toolbox, Imprint imprint)
{
  const KilnTerrain *terrain = get_terrain(toolbox);
  if (imprint.stamp == NULL)
    return;

  float reach = fabsf(imprint.right.x) + fabsf(imprint.right.y), area = imprint.radius * imprint.radius;
  KilnRect rect =
      kiln_terrain_cover(terrain, KILN_PLANE_HEIGHTS, imprint.centre.x, imprint.centre.z, reach, reach);
  g_auto(KilnFootprint) footprint = claim(toolbox, rect);
  g_autofree guint16 *heights = kiln_sculpt_dup_earlier_heights(toolbox, rect);
  for (int i = 0; i < (int)footprint.count; i++) {
    vec2s offset = glms_vec2_sub(locate_vertex(terrain, rect, i), flat(imprint.centre));
    vec2s place = {{glms_vec2_dot(offset, imprint.right) / area, glms_vec2_dot(offset, imprint.top) / area}};
    float metres =
        footprint.weights[i] * get_lift(&imprint, place, terrain->shape.tile_size / imprint.radius);
    heights[i] = kiln_sculpt_round(heights[i] + metres / terrain->shape.height_step);
  }
  kiln_sculpt_write_heights(toolbox, rect, heights);
}

void kiln_sculpt_lay_shape(KilnToolbox *toolbox)
{
  KilnSculptStroke *stroke = &kiln_sculpt_get_state(toolbox)->stroke;
  if (stroke->shaped.width > 0) {
    g_autofree guint16 *earlier = kiln_sculpt_dup_earlier_heights(toolbox, stroke->shaped);
    kiln_sculpt_write_heights(toolbox, stroke->shaped, earlier);
    stroke->shaped = (KilnRect){0};
  }

  if (stroke->mode == KILN_SCULPT_RAMP) {
    /* The pointer is over the preview, but the ramp ends on the ground beneath that. */
    KilnRay ray =
        kiln_view_get_ray(kiln_stage_get_view(toolbox->stage), toolbox->pointer.x, toolbox->pointer.y);
    kiln_terrain_cast_ray(get_terrain(toolbox), ray, &stroke->end);
    lay_ramp(toolbox, read_ramp(toolbox, stroke->start, stroke->end));
    return;
  }

  double yaw;
  if (toolbox->has_moved && kiln_toolbox_aim(toolbox, stroke->start, &yaw))
    kiln_option_set(toolbox, &kiln_stamp_angle, (KilnValue){.number = round(yaw * 180 / G_PI)});
  lay_stamp(toolbox, read_imprint(toolbox, stroke->start, stroke->is_reversed));
}

void kiln_sculpt_draw_ramp(KilnToolbox *toolbox, KilnDrawList *list)
{
  const KilnSculptStroke *stroke = &kiln_sculpt_get_state(toolbox)->stroke;
  Ramp ramp = read_ramp(toolbox, stroke->start, stroke->end);
  if (!toolbox->is_pressed || !stroke->has_start) {
    if (toolbox->is_on_ground)
      kiln_brush_draw_rings(list, toolbox->ground, ramp.core, ramp.rim);
    return;
  }

  kiln_brush_draw_rings(list, ramp.start, ramp.core, ramp.rim);
  kiln_brush_draw_rings(list, ramp.end, ramp.core, ramp.rim);
  vec3s across = glms_vec3_normalize(kiln_vec3(ramp.end.z - ramp.start.z, 0, ramp.start.x - ramp.end.x));
  const float offsets[] = {-ramp.rim, -ramp.core, ramp.core, ramp.rim};
  for (gsize i = 0; i < G_N_ELEMENTS(offsets); i++)
    kiln_brush_draw_line(list, glms_vec3_muladds(across, offsets[i], ramp.start),
                         glms_vec3_muladds(across, offsets[i], ramp.end), fabsf(offsets[i]) > ramp.core);
}

const char *kiln_sculpt_describe_ramp(KilnToolbox *toolbox)
{
  KilnSculptState *state = kiln_sculpt_get_state(toolbox);
  float run = glms_vec2_distance(flat(state->stroke.start), flat(state->stroke.end));
  float rise = fabsf(state->stroke.end.y - state->stroke.start.y);
  g_free(state->ramp_hint);
  state->ramp_hint = g_strdup_printf(_("%.1f m long and %.1f m high, at %.0f° · Esc cancels it"), run, rise,
                                     glm_deg(atan2f(rise, run)));
  return state->ramp_hint;
}

static vec3s locate_on_imprint(const Imprint *imprint, vec2s place)
{
  vec2s offset = glms_vec2_muladds(imprint->top, place.y, glms_vec2_scale(imprint->right, place.x));
  return glms_vec3_add(imprint->centre, kiln_vec3(offset.x, 0, offset.y));
}

/* A net in the shape that the ground would take. */
static void draw_preview(const Imprint *imprint, KilnDrawList *list)
{
  const float spacing = 2.0f / PREVIEW_LINES;
  const guint32 colour = 0xFFFFFF70U;
  vec3s knots[PREVIEW_LINES + 1][PREVIEW_LINES + 1];
  for (int row = 0; row <= PREVIEW_LINES; row++) {
    for (int column = 0; column <= PREVIEW_LINES; column++) {
      vec2s place = {{(float)column * spacing - 1, (float)row * spacing - 1}};
      vec3s knot = kiln_overlay_drape(list->terrain, locate_on_imprint(imprint, place));
      knot.y += get_lift(imprint, place, spacing);
      knots[row][column] = knot;
      if (row > 0)
        kiln_overlay_add_line(list, knots[row - 1][column], knot, 1, colour);
      if (column > 0)
        kiln_overlay_add_line(list, knots[row][column - 1], knot, 1, colour);
    }
  }
}

void kiln_sculpt_draw_stamp(KilnToolbox *toolbox, KilnDrawList *list)
{
  static const vec2s corners[] = {{{-1, -1}}, {{1, -1}}, {{1, 1}}, {{-1, 1}}, {{-1, -1}}};
  const KilnSculptStroke *stroke = &kiln_sculpt_get_state(toolbox)->stroke;
  gboolean is_laid = toolbox->is_pressed && stroke->has_start;
  if (!is_laid && !toolbox->is_on_ground)
    return;

  Imprint imprint = read_imprint(toolbox, is_laid ? stroke->start : toolbox->ground, toolbox->pointer.shift);
  kiln_brush_draw_masks(toolbox, list, imprint.centre, imprint.radius);
  if (is_laid)
    kiln_brush_draw_line(list, imprint.centre, locate_on_imprint(&imprint, (vec2s){{0, 1}}), FALSE);
  else if (imprint.stamp != NULL)
    draw_preview(&imprint, list);
  for (gsize i = 1; i < G_N_ELEMENTS(corners); i++)
    kiln_brush_draw_line(list, locate_on_imprint(&imprint, corners[i - 1]),
                         locate_on_imprint(&imprint, corners[i]), TRUE);
}

const KilnStamp *kiln_sculpt_get_stamp(KilnToolbox *toolbox)
{
  KilnSculptState *state = kiln_sculpt_get_state(toolbox);
  const KilnProject *project = kiln_stage_get_project(toolbox->stage);
  const char *name = kiln_option_get(toolbox, &kiln_sculpt_stamp).text;
  if (name == state->stamp_name && project->content_revision == state->stamp_revision)
    return state->stamp;

  g_autoptr(GError) error = NULL;
  kiln_stamp_free(state->stamp);
  g_free(state->stamp_failure);
  state->stamp_name = name;
  state->stamp_revision = project->content_revision;
  state->stamp = kiln_stamp_load(project->vfs, name, &error);
  state->stamp_failure =
      error != NULL ? g_strdup_printf(_("Choose or add a stamp in the Tool pane · %s"), error->message)
                    : NULL;
  return state->stamp;
}
