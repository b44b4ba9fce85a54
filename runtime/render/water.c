#include "runtime/render/water.h"

#include "runtime/render/culling.h"
#include "shared/terrain/surface.h"

/* The share of the view under which water is not worth a mirror. */
#define LEAST_MIRRORED_SHARE 0.003f

/* In clip space: waves bend a reflection, so it is read from a little to the side. */
#define MIRROR_MARGIN 0.14f

/* The sea reaches this many times the eye's height, which is within a pixel of the horizon. */
#define HORIZON_RATIO 1500.0f
#define FARTHEST_HORIZON 3e5f

enum {
  MAX_CORNERS = 4 + KILN_N_PLANES + 1,
  SIGHT_SAMPLES = 16
};

typedef struct {
  KilnWaterPatch *patch; /* NULL until it is first in view. */
  guint shape_revision, waters_revision;
} Slot;

/* How much of the view the water at one level takes, and where. */
typedef struct {
  float level, share;
  vec2s low, high;
} Candidate;

typedef struct {
  KilnDrawWater drawn;
  Slot *slots; /* For each chunk. */
  int n_slots;
  double sea_level; /* That the patches were made for. */
  GArray *candidates;
} Water;

typedef struct {
  vec3s corners[MAX_CORNERS];
  int count;
} Polygon;

static Polygon make_rectangle(vec3s low, vec3s high)
{
  return (Polygon){{low, kiln_vec3(high.x, low.y, low.z), high, kiln_vec3(low.x, low.y, high.z)}, 4};
}

static Polygon clip(const Polygon *polygon, vec4s plane)
{
  Polygon kept = {0};
  for (int i = 0; i < polygon->count && kept.count + 2 <= MAX_CORNERS; i++) {
    vec3s from = polygon->corners[i], to = polygon->corners[(i + 1) % polygon->count];
    float from_inside = kiln_plane_distance(plane, from), to_inside = kiln_plane_distance(plane, to);
    if (from_inside >= 0)
      kept.corners[kept.count++] = from;
    if ((from_inside >= 0) != (to_inside >= 0))
      kept.corners[kept.count++] = glms_vec3_lerp(from, to, from_inside / (from_inside - to_inside));
  }
  return kept;
}

/* To a little more than the view, at any distance. */
static Polygon clip_to_view(Polygon polygon, const KilnDrawList *list)
{
  const float widening = 1.1f;
  mat4s wider = glms_mat4_mul(glms_ortho(-widening, widening, -widening, widening, 1, -1),
                              list->passes[KILN_PASS_MAIN].matrix);
  KilnFrustum frustum = kiln_frustum_from_matrix(wider);
  for (int i = 0; i < KILN_N_PLANES; i++)
    if (i != GLM_FAR && i != GLM_NEAR)
      polygon = clip(&polygon, frustum.planes[i]);
  return polygon;
}

static gboolean is_behind_ground(const KilnDrawList *list, vec3s point)
{
  for (int i = 1; i < SIGHT_SAMPLES; i++) {
    vec3s on_way = glms_vec3_lerp(point, list->view.camera.eye, (float)i / SIGHT_SAMPLES);
    if (on_way.y < kiln_terrain_height_at(list->terrain, on_way.x, on_way.z))
      return TRUE;
  }
  return FALSE;
}

static Candidate *ensure_candidate(Water *water, float level)
{
  for (guint i = 0; i < water->candidates->len; i++)
    if (g_array_index(water->candidates, Candidate, i).level == level)
      return &g_array_index(water->candidates, Candidate, i);
  g_array_append_vals(water->candidates, &(Candidate){level, 0, {{1, 1}}, {{-1, -1}}}, 1);
  return &g_array_index(water->candidates, Candidate, water->candidates->len - 1);
}

/* `seen` is level, and clipped to the view. Only its middle is tried against hills, so one that seems hidden
 * still counts a little. */
static void weigh(Water *water, const KilnDrawList *list, const Polygon *seen, float wet_share)
{
  const float hidden_weight = 0.1f;
  if (seen->count < 3 || seen->corners[0].y >= list->view.camera.eye.y)
    return;

  Candidate *candidate = ensure_candidate(water, seen->corners[0].y);
  vec2s on_screen[MAX_CORNERS];
  vec3s sum = glms_vec3_zero();
  for (int i = 0; i < seen->count; i++) {
    vec4s clipped = glms_mat4_mulv(list->passes[KILN_PASS_MAIN].matrix, glms_vec4(seen->corners[i], 1));
    on_screen[i] =
        glms_vec2_clamp(glms_vec2_divs((vec2s){{clipped.x, clipped.y}}, fmaxf(clipped.w, 1e-3f)), -1, 1);
    candidate->low = glms_vec2_minv(candidate->low, on_screen[i]);
    candidate->high = glms_vec2_maxv(candidate->high, on_screen[i]);
    sum = glms_vec3_add(sum, seen->corners[i]);
  }
  float twice_area = 0;
  for (int i = 0; i < seen->count; i++)
    twice_area += glms_vec2_cross(on_screen[i], on_screen[(i + 1) % seen->count]);
  gboolean is_hidden = is_behind_ground(list, glms_vec3_divs(sum, (float)seen->count));
  candidate->share += fabsf(twice_area) / 8 * wet_share * (is_hidden ? hidden_weight : 1);
}

static void aim_mirror(Water *water, KilnDrawList *list)
{
  Candidate best = {0};
  for (guint i = 0; i < water->candidates->len; i++)
    if (g_array_index(water->candidates, Candidate, i).share > best.share)
      best = g_array_index(water->candidates, Candidate, i);
  if (best.share < LEAST_MIRRORED_SHARE)
    return;
  water->drawn.mirror_level = best.level;
  kiln_draw_list_aim_mirror(list, best.level, glms_vec2_subs(best.low, MIRROR_MARGIN),
                            glms_vec2_adds(best.high, MIRROR_MARGIN));
}

static void add_fan(GArray *vertices, const Polygon *polygon)
{
  for (int i = 2; i < polygon->count; i++) {
    const KilnWaterMeshVertex triangle[] = {
        {polygon->corners[0]}, {polygon->corners[i - 1]}, {polygon->corners[i]}};
    g_array_append_vals(vertices, triangle, 3);
  }
}

/* Eight pieces, which overlap the map a little so that no crack shows. Each is cut at the far plane, so that
 * the shader can flatten the depth of what lies beyond it without bending that of the rest. */
static void add_offshore(Water *water, const KilnDrawList *list)
{
  const KilnTerrainShape *shape = &list->terrain->shape;
  vec3s eye = list->view.camera.eye;
  float level = list->environment.water_height, overlap = shape->tile_size / 16;
  float reach = list->far + fminf(HORIZON_RATIO * fabsf(eye.y - level), FARTHEST_HORIZON);
  const float xs[] = {eye.x - reach, overlap, (float)shape->tiles_x * shape->tile_size - overlap,
                      eye.x + reach};
  const float zs[] = {eye.z - reach, overlap, (float)shape->tiles_z * shape->tile_size - overlap,
                      eye.z + reach};
  const vec4s far_plane = list->passes[KILN_PASS_MAIN].frustum.planes[GLM_FAR];
  for (int i = 0; i < 9; i++) {
    int column = i % 3, row = i / 3;
    if (column == 1 && row == 1)
      continue;
    Polygon seen = clip_to_view(
        make_rectangle(kiln_vec3(xs[column], level, zs[row]), kiln_vec3(xs[column + 1], level, zs[row + 1])),
        list);
    Polygon near = clip(&seen, far_plane), far = clip(&seen, glms_vec4_negate(far_plane));
    add_fan(water->drawn.vertices[KILN_WATER_OFFSHORE], &near);
    add_fan(water->drawn.vertices[KILN_WATER_OFFSHORE], &far);
    weigh(water, list, &near, 1);
  }
}

static const KilnWaterPatch *get_patch(Water *water, const KilnTerrain *terrain, KilnWaters *waters,
                                       int chunk)
{
  Slot *slot = &water->slots[chunk];
  guint shape_revision = terrain->chunks[chunk].shape_revision;
  guint waters_revision =
      kiln_waters_get_chunk_top(waters, chunk) > -INFINITY ? kiln_waters_get_revision(waters) : 0;
  if (slot->patch == NULL || slot->shape_revision != shape_revision ||
      slot->waters_revision != waters_revision) {
    kiln_water_patch_free(slot->patch);
    *slot = (Slot){kiln_water_patch_new(terrain, waters, chunk), shape_revision, waters_revision};
  }
  return slot->patch;
}

static void add_chunk(Water *water, const KilnDrawList *list, KilnWaters *waters, int chunk)
{
  const KilnFrustum *frustum = &list->passes[KILN_PASS_MAIN].frustum;
  KilnBox box = kiln_terrain_chunk_bounds(list->terrain, chunk);
  box.max.y = fmaxf((float)water->sea_level, kiln_waters_get_chunk_top(waters, chunk));
  if (box.max.y <= box.min.y || !kiln_frustum_touches_box(frustum, box))
    return;
  const KilnWaterPatch *patch = get_patch(water, list->terrain, waters, chunk);
  if (patch->soundings == NULL || !kiln_frustum_touches_box(frustum, patch->bounds))
    return;

  g_ptr_array_add(water->drawn.patches, (gpointer)patch);
  g_array_append_vals(water->drawn.vertices[KILN_WATER_COAST], patch->sea->data, patch->sea->len);
  g_array_append_vals(water->drawn.vertices[KILN_WATER_INLAND], patch->inland->data, patch->inland->len);
  for (guint i = 0; i < patch->pools->len && (list->effects & KILN_WITH(REFLECTIONS)); i++) {
    const KilnPool *pool = &g_array_index(patch->pools, KilnPool, i);
    vec3s size = glms_vec3_sub(pool->bounds.max, pool->bounds.min);
    Polygon seen = clip_to_view(make_rectangle(pool->bounds.min, pool->bounds.max), list);
    weigh(water, list, &seen, pool->area / (size.x * size.z));
  }
}

static void forget_patches(Water *water)
{
  for (int i = 0; i < water->n_slots; i++)
    g_clear_pointer(&water->slots[i].patch, kiln_water_patch_free);
}

/* Under water, the water itself is the fog, and no weather reaches. */
static void dive(KilnDrawList *list, KilnWaters *waters)
{
  const float clearest_metres = 40, murkiest_metres = 6;
  KilnEnvironment *environment = &list->environment;
  vec3s eye = list->view.camera.eye;
  if (list->view.camera.span > 0 || eye.y >= kiln_waters_get_level(waters, eye.x, eye.z))
    return;
  vec3s daylight =
      glms_vec3_muladds(environment->sun_colour, -environment->sun_direction.y, environment->ambient_colour);
  environment->fog_colour = glms_vec3_mul(environment->water_colour, daylight);
  environment->fog_density =
      1 / glm_lerp(clearest_metres, murkiest_metres, glm_clamp_zo(environment->water_murkiness));
  environment->fog_transparency = 0;
  environment->sun_colour = glms_vec3_mul(environment->sun_colour, environment->water_tint);
  environment->ambient_colour = glms_vec3_mul(environment->ambient_colour, environment->water_tint);
  environment->weather = (KilnWeather){.clouds = environment->weather.clouds};
  list->is_under_water = TRUE;
}

static void aim(gpointer self, const KilnContributorContext *context, KilnDrawList *list)
{
  Water *water = self;
  if (list->terrain == NULL)
    return;
  dive(list, context->waters);
  if (water->sea_level != kiln_waters_get_sea_level(context->waters))
    forget_patches(water);
  water->sea_level = kiln_waters_get_sea_level(context->waters);
  for (int i = 0; i < KILN_N_WATER_KINDS; i++)
    g_array_set_size(water->drawn.vertices[i], 0);
  g_ptr_array_set_size(water->drawn.patches, 0);
  g_array_set_size(water->candidates, 0);

  for (int i = 0; i < water->n_slots; i++)
    add_chunk(water, list, context->waters, i);

  if (kiln_sea_goes_on(list))
    add_offshore(water, list);
  if (list->effects & KILN_WITH(REFLECTIONS))
    aim_mirror(water, list);
  if (water->drawn.patches->len > 0 || water->drawn.vertices[KILN_WATER_OFFSHORE]->len > 0)
    list->parts.water = &water->drawn;
}

static void init(gpointer self, const KilnContributorContext *context)
{
  Water *water = self;
  const KilnTerrain *terrain = context->desc->terrain;
  water->n_slots = terrain != NULL ? terrain->chunks_x * terrain->chunks_z : 0;
  water->slots = g_new0(Slot, water->n_slots);
  water->candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
  water->drawn.patches = g_ptr_array_new();
  for (int i = 0; i < KILN_N_WATER_KINDS; i++)
    water->drawn.vertices[i] = g_array_new(FALSE, FALSE, sizeof(KilnWaterMeshVertex));
}

static void clear(gpointer self)
{
  Water *water = self;
  forget_patches(water);
  g_free(water->slots);
  g_array_unref(water->candidates);
  g_ptr_array_unref(water->drawn.patches);
  for (int i = 0; i < KILN_N_WATER_KINDS; i++)
    g_array_unref(water->drawn.vertices[i]);
}

const KilnContributor kiln_water_contributor = {sizeof(Water), init, clear, aim};
