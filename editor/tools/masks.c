#include "editor/tools/masks.h"

#include "editor/tools/catalogue.h"
#include "editor/tools/toolbox.h"
#include "shared/terrain/surface.h"

#define STEEPEST 90

static gboolean masks_slope(KilnToolbox *toolbox)
{
  return kiln_option_get(toolbox, &kiln_slope_mask).boolean;
}

static gboolean masks_height(KilnToolbox *toolbox)
{
  return kiln_option_get(toolbox, &kiln_height_mask).boolean;
}

const KilnOption kiln_slope_mask = {.field = {"slope_mask", N_("By slope"), KILN_FIELD_BOOLEAN,
                                              .help = N_("Work only on ground of a certain steepness")},
                                    .heading = N_("Masks"),
                                    .is_per_tool = TRUE};
const KilnOption kiln_min_slope = {.field = {"min_slope", N_("From"), KILN_FIELD_NUMBER, "30", 0, STEEPEST,
                                             "°", N_("The gentlest slope that the mask lets through")},
                                   .applies = masks_slope,
                                   .is_per_tool = TRUE};
const KilnOption kiln_max_slope = {.field = {"max_slope", N_("To"), KILN_FIELD_NUMBER, "90", 0, STEEPEST, "°",
                                             N_("The steepest slope that the mask lets through")},
                                   .applies = masks_slope,
                                   .is_per_tool = TRUE};
const KilnOption kiln_min_gentle_slope = {.field = {"min_slope", N_("From"), KILN_FIELD_NUMBER, "0", 0,
                                                    STEEPEST, "°",
                                                    N_("The gentlest slope that the mask lets through")},
                                          .applies = masks_slope};
const KilnOption kiln_max_gentle_slope = {.field = {"max_slope", N_("To"), KILN_FIELD_NUMBER, "35", 0,
                                                    STEEPEST, "°",
                                                    N_("The steepest slope that the mask lets through")},
                                          .applies = masks_slope};
const KilnOption kiln_slope_softness = {.field = {"slope_softness", N_("Soft edge"), KILN_FIELD_NUMBER, "12",
                                                  0, 30, "°",
                                                  N_("How far inside its range the slope mask fades in")},
                                        .applies = masks_slope,
                                        .is_per_tool = TRUE};

const KilnOption kiln_height_mask = {.field = {"height_mask", N_("By height"), KILN_FIELD_BOOLEAN,
                                               .help = N_("Work only on ground between two heights")},
                                     .is_per_tool = TRUE};
const KilnOption kiln_min_height = {.field = {"min_height", N_("From"), KILN_FIELD_NUMBER, "0", .unit = "m",
                                              .help = N_("The lowest ground that the mask lets through")},
                                    .is_height = TRUE,
                                    .applies = masks_height,
                                    .is_per_tool = TRUE};
const KilnOption kiln_max_height = {.field = {"max_height", N_("To"), KILN_FIELD_NUMBER, "100", .unit = "m",
                                              .help = N_("The highest ground that the mask lets through")},
                                    .is_height = TRUE,
                                    .applies = masks_height,
                                    .is_per_tool = TRUE};
const KilnOption kiln_height_softness = {.field = {"height_softness", N_("Soft edge"), KILN_FIELD_NUMBER, "1",
                                                   0, 20, "m",
                                                   N_("How far inside its range the height mask fades in")},
                                         .applies = masks_height,
                                         .is_per_tool = TRUE};

static KilnMaskRange read_range(const KilnToolbox *toolbox, const KilnOption *is_on, const KilnOption *from,
                                const KilnOption *to, const KilnOption *softness)
{
  float a = kiln_option_get_number(toolbox, from), b = kiln_option_get_number(toolbox, to);
  KilnMaskRange range = {kiln_option_get(toolbox, is_on).boolean, fminf(a, b), fmaxf(a, b)};

  /* The middle of even a narrow range gets the full weight. */
  range.softness = fminf(kiln_option_get_number(toolbox, softness), (range.max - range.min) / 2);
  return range;
}

KilnMasks kiln_masks_read(const KilnToolbox *toolbox)
{
  gboolean is_gentle =
      kiln_tool_find_option(kiln_toolbox_get_tool(toolbox), "min_slope") == &kiln_min_gentle_slope;
  KilnMasks masks = {
      kiln_stage_get_map(kiln_toolbox_get_stage(toolbox))->terrain,
      read_range(toolbox, &kiln_slope_mask, is_gentle ? &kiln_min_gentle_slope : &kiln_min_slope,
                 is_gentle ? &kiln_max_gentle_slope : &kiln_max_slope, &kiln_slope_softness),
      read_range(toolbox, &kiln_height_mask, &kiln_min_height, &kiln_max_height, &kiln_height_softness)};

  /* An end that no ground can lie beyond has no edge to soften. */
  const KilnTerrainShape *shape = &masks.terrain->shape;
  if (masks.slope.min <= 0)
    masks.slope.min = -INFINITY;
  if (masks.slope.max >= STEEPEST)
    masks.slope.max = INFINITY;
  if (masks.height.min <= shape->min_height + shape->height_step)
    masks.height.min = -INFINITY;
  if (masks.height.max >= shape->min_height + (G_MAXUINT16 - 1) * shape->height_step)
    masks.height.max = INFINITY;
  return masks;
}

static float weigh(const KilnMaskRange *range, float value)
{
  float depth = fminf(value - range->min, range->max - value);
  if (depth >= range->softness)
    return 1;
  return depth > 0 ? glm_smoothstep(0, range->softness, depth) : 0;
}

float kiln_masks_weigh(const KilnMasks *masks, float x, float z)
{
  float weight = 1;
  if (masks->height.is_on)
    weight = weigh(&masks->height, (float)kiln_terrain_height_at(masks->terrain, x, z));
  if (masks->slope.is_on && weight > 0) {
    float upness = fminf(kiln_terrain_normal_at(masks->terrain, x, z).y, 1);
    weight *= weigh(&masks->slope, glm_deg(acosf(upness)));
  }
  return weight;
}

typedef struct {
  int least, most;
} Bounds;

static void include(Bounds *bounds, int value)
{
  bounds->least = MIN(bounds->least, value);
  bounds->most = MAX(bounds->most, value);
}

static float get_least_size(Bounds bounds)
{
  return (float)MAX(0, MAX(bounds.least, -bounds.most));
}

static float get_greatest_size(Bounds bounds)
{
  return (float)MAX(-bounds.least, bounds.most);
}

/* The one weight of all values from `least` to `most`, or NAN if they may differ. */
static float weigh_span(const KilnMaskRange *range, float least, float most)
{
  if (!range->is_on || (weigh(range, least) == 1 && weigh(range, most) == 1))
    return 1;
  return most < range->min || least > range->max ? 0 : NAN;
}

/* The same for the ground on some tiles. Its vertices tell that far sooner than its texels would. */
static float weigh_tiles(const KilnMasks *masks, KilnRect tiles)
{
  const KilnTerrainShape *shape = &masks->terrain->shape;
  Bounds heights = {G_MAXINT, G_MININT}, eastwards = heights, northwards = heights;

  /* A slope is measured half a tile to either side. Beyond the map the ground goes on level. */
  for (int z = tiles.z - 1; z <= tiles.z + tiles.depth + 1; z++) {
    const guint16 *row = &masks->terrain->heights[(gsize)CLAMP(z, 0, shape->tiles_z) * (shape->tiles_x + 1)];
    const guint16 *next =
        &masks->terrain->heights[(gsize)CLAMP(z + 1, 0, shape->tiles_z) * (shape->tiles_x + 1)];
    for (int x = tiles.x - 1; x <= tiles.x + tiles.width + 1; x++) {
      int column = CLAMP(x, 0, shape->tiles_x);
      include(&heights, row[column]);
      include(&eastwards, row[CLAMP(x + 1, 0, shape->tiles_x)] - row[column]);
      include(&northwards, next[column] - row[column]);
    }
  }

  float run = shape->tile_size / (float)shape->height_step;
  float gentlest = atan2f(hypotf(get_least_size(eastwards), get_least_size(northwards)), run);
  float steepest = atan2f(hypotf(get_greatest_size(eastwards), get_greatest_size(northwards)), run);
  float by_slope = weigh_span(&masks->slope, glm_deg(gentlest), glm_deg(steepest));
  float by_height =
      weigh_span(&masks->height, (float)(shape->min_height + heights.least * shape->height_step),
                 (float)(shape->min_height + heights.most * shape->height_step));
  return by_slope == 0 || by_height == 0 ? 0 : by_slope * by_height;
}

gboolean kiln_masks_apply(const KilnMasks *masks, KilnPlane plane, KilnRect rect, float *weights)
{
  if (rect.width == 0 || (!masks->slope.is_on && !masks->height.is_on))
    return rect.width > 0;
  KilnRect tiles = plane < 0 ? rect : kiln_rect_to_cells(rect, masks->terrain->shape.texels_per_tile);
  float common = weigh_tiles(masks, tiles);
  if (common == 0)
    memset(weights, 0, (gsize)rect.width * rect.depth * sizeof *weights);
  if (!isnan(common))
    return common > 0;

  float spacing = kiln_terrain_get_spacing(masks->terrain, plane);
  for (int i = 0; i < rect.width * rect.depth; i++) {
    vec2s place = kiln_plane_locate(plane, spacing, rect.x + i % rect.width, rect.z + i / rect.width);
    if (weights[i] > 0)
      weights[i] *= kiln_masks_weigh(masks, place.x, place.y);
  }
  return TRUE;
}
