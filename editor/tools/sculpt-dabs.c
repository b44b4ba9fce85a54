/* What one touch of the brush does to the heights, or the holes, in each mode. */
#include "editor/tools/masks.h"
#include "editor/tools/sculpt.h"
#include "shared/terrain/speckle.h"

/* At full strength one dab lifts its middle by this share of the brush's radius. */
#define LIFT_PER_DAB 0.08f

/* Likewise for noise, as a share of its feature size. */
#define NOISE_PER_DAB 0.03f

/* Smoothing takes the mean this share of the radius each way, so that a large brush wears down large forms.
 */
#define SMOOTHING_REACH 0.25f

/* The share of a slope that becomes the cliff between two terraces. */
#define RISER_SHARE 0.3f

typedef struct {
  KilnToolbox *toolbox;
  const KilnTerrain *terrain;
  const KilnSculptStroke *stroke;
  float radius, strength;
  KilnFootprint footprint;
  guint16 *heights; /* Those of the footprint. */
} Dab;

static void lift(Dab *dab, gsize index, double metres)
{
  double samples = metres * dab->footprint.weights[index] * dab->strength / dab->terrain->shape.height_step;
  dab->heights[index] = kiln_sculpt_round(dab->heights[index] + samples);
}

/* Rounding towards the goal lets repeated dabs reach it exactly. */
static void approach(Dab *dab, gsize index, guint16 goal)
{
  float step = (float)(goal - dab->heights[index]) * dab->footprint.weights[index] * dab->strength;
  dab->heights[index] = (guint16)(dab->heights[index] + (int)copysignf(ceilf(fabsf(step)), step));
}

static void raise_or_lower(Dab *dab)
{
  float metres = dab->radius * LIFT_PER_DAB * (dab->stroke->mode == KILN_SCULPT_RAISE ? 1.0f : -1.0f);
  for (gsize i = 0; i < dab->footprint.count; i++)
    lift(dab, i, metres);
}

/* Element (x, z) is the sum of the heights of `rect` west of x and south of z, so there is one more each way.
 */
static gint64 *dup_running_sums(const KilnTerrain *terrain, KilnRect rect)
{
  gsize stride = rect.width + 1;
  gint64 *sums = g_new0(gint64, stride * (rect.depth + 1));
  for (int z = 0; z < rect.depth; z++) {
    const guint16 *row = &terrain->heights[(gsize)(rect.z + z) * (terrain->shape.tiles_x + 1) + rect.x];
    gint64 along_row = 0;
    for (int x = 0; x < rect.width; x++) {
      along_row += row[x];
      sums[(z + 1) * stride + x + 1] = sums[z * stride + x + 1] + along_row;
    }
  }
  return sums;
}

static void smooth(Dab *dab)
{
  int reach = MAX(1, (int)lroundf(dab->radius * SMOOTHING_REACH / dab->terrain->shape.tile_size));
  KilnRect rect = dab->footprint.rect;
  KilnRect around = kiln_rect_intersect(kiln_rect_grow(rect, reach),
                                        kiln_terrain_plane_rect(dab->terrain, KILN_PLANE_HEIGHTS));
  g_autofree gint64 *sums = dup_running_sums(dab->terrain, around);
  gsize stride = around.width + 1;
  for (int i = 0; i < (int)dab->footprint.count; i++) {
    int x = rect.x - around.x + i % rect.width, z = rect.z - around.z + i / rect.width;

    /* Near the map's edge the square shrinks on both sides, so that an even slope stays as it is. */
    int across = MIN(reach, MIN(x, around.width - 1 - x)), along = MIN(reach, MIN(z, around.depth - 1 - z));
    const gint64 *south = &sums[(z - along) * stride], *north = &sums[(z + along + 1) * stride];
    gint64 sum = north[x + across + 1] - north[x - across] - south[x + across + 1] + south[x - across];
    double mean = (double)sum / ((2 * across + 1) * (2 * along + 1));
    double share = dab->footprint.weights[i] * dab->strength;
    dab->heights[i] = kiln_sculpt_round(dab->heights[i] + (mean - dab->heights[i]) * share);
  }
}

static guint16 to_sample(const KilnTerrain *terrain, double metres)
{
  return kiln_sculpt_round((metres - terrain->shape.min_height) / terrain->shape.height_step);
}

static void flatten(Dab *dab)
{
  guint16 goal = to_sample(dab->terrain, dab->stroke->level);
  for (gsize i = 0; i < dab->footprint.count; i++)
    approach(dab, i, goal);
}

/* From about −1 to 1. Each octave is turned as well as shrunk, which hides the grid that the patches lie on.
 */
static float get_noise(vec2s place)
{
  const int n_octaves = 3;
  const float turn = 0.9f, persistence = 0.45f;
  float sum = 0, amplitude = 1;
  for (int octave = 0; octave < n_octaves; octave++) {
    place = glms_vec2_rotate(place, turn);
    sum += amplitude * (2 * kiln_patches_at(place.x, place.y) - 1);
    place = glms_vec2_scale(place, 2);
    amplitude *= persistence;
  }
  return sum;
}

/* The pattern is fixed to the map, so that dabs deepen it and do not cancel out. */
static void add_noise(Dab *dab)
{
  float size = kiln_option_get_number(dab->toolbox, &kiln_sculpt_feature_size);
  float metres = size * NOISE_PER_DAB * (dab->stroke->is_reversed ? -1.0f : 1.0f);
  float spacing = dab->terrain->shape.tile_size / size;
  KilnRect rect = dab->footprint.rect;
  for (int i = 0; i < (int)dab->footprint.count; i++) {
    vec2s place =
        kiln_plane_locate(KILN_PLANE_HEIGHTS, spacing, rect.x + i % rect.width, rect.z + i / rect.width);
    if (dab->footprint.weights[i] > 0)
      lift(dab, i, metres * get_noise(place));
  }
}

/* The steps are cut from the slope as the stroke found it. Otherwise each dab would sharpen the last one's
 * cliffs until they followed the tiles. */
static void terrace(Dab *dab)
{
  const KilnTerrainShape *shape = &dab->terrain->shape;
  double step = kiln_option_get(dab->toolbox, &kiln_sculpt_step_height).number;
  g_autofree guint16 *earlier = kiln_sculpt_dup_earlier_heights(dab->toolbox, dab->footprint.rect);
  for (gsize i = 0; i < dab->footprint.count; i++) {
    double steps = (shape->min_height + earlier[i] * shape->height_step) / step, below = floor(steps);
    float rise = glm_smoothstep(0.5f - RISER_SHARE / 2, 0.5f + RISER_SHARE / 2, (float)(steps - below));
    approach(dab, i, to_sample(dab->terrain, (below + rise) * step));
  }
}

static void change_holes(KilnToolbox *toolbox, const KilnFootprint *footprint, gboolean fills)
{
  KilnDocument *map = kiln_stage_get_map(toolbox->stage);
  g_autofree guint8 *holes = g_malloc(footprint->count);
  kiln_terrain_read(map->terrain, KILN_PLANE_HOLES, footprint->rect, holes);
  for (gsize i = 0; i < footprint->count; i++)
    if (footprint->weights[i] >= 0.5f)
      holes[i] = fills ? 0 : G_MAXUINT8;
  kiln_transaction_patch_terrain(kiln_toolbox_edit(toolbox, fills ? _("Fill Hole") : _("Cut Hole")), map,
                                 KILN_PLANE_HOLES, footprint->rect, holes);
}

void kiln_sculpt_dab(KilnToolbox *toolbox, vec3s centre)
{
  static void (*const move_heights[])(Dab *) = {
      [KILN_SCULPT_RAISE] = raise_or_lower, [KILN_SCULPT_LOWER] = raise_or_lower,
      [KILN_SCULPT_SMOOTH] = smooth,        [KILN_SCULPT_FLATTEN] = flatten,
      [KILN_SCULPT_NOISE] = add_noise,      [KILN_SCULPT_TERRACE] = terrace};
  const KilnSculptStroke *stroke = &kiln_sculpt_get_state(toolbox)->stroke;
  KilnPlane plane = stroke->mode == KILN_SCULPT_HOLES ? KILN_PLANE_HOLES : KILN_PLANE_HEIGHTS;
  KilnMasks masks = kiln_masks_read(toolbox);
  g_auto(KilnFootprint) footprint = kiln_brush_cover(toolbox, plane, centre);
  if (!kiln_masks_apply(&masks, plane, footprint.rect, footprint.weights))
    return;
  if (plane == KILN_PLANE_HOLES) {
    change_holes(toolbox, &footprint, stroke->is_reversed);
    return;
  }

  KilnBrush brush = kiln_brush_read(toolbox);
  float strength = brush.force * kiln_option_get_number(toolbox, &kiln_sculpt_strength);
  g_autofree guint16 *heights = g_new(guint16, footprint.count);
  kiln_terrain_read(masks.terrain, plane, footprint.rect, heights);
  move_heights[stroke->mode](
      &(Dab){toolbox, masks.terrain, stroke, brush.radius, strength, footprint, heights});
  kiln_sculpt_write_heights(toolbox, footprint.rect, heights);
}
