#include "editor/bake/gather.h"

#include "editor/bake/bvh.h"
#include "editor/bake/chance.h"
#include "editor/bake/tracer.h"
#include "shared/terrain/surface.h"

/* Metres off the surface at which rays start. */
#define LIFT 0.02f

/* What hides the sky also throws some light back, or lets some through. These are the shares that are lost.
 */
static const float losses[KILN_N_HIT_KINDS] = {
    [KILN_HIT_GROUND] = 0.45f,
    [KILN_HIT_FOLIAGE] = 0.7f,
    [KILN_HIT_FRONT] = 0.95f,
    [KILN_HIT_BACK] = 0.95f,
};

/* A spot is inside a solid when more than this share of its rays above the ground meet back faces. */
#define BURIED_SHARE 0.6f

/* Metres. A spot whose rays go no further than this, on average, is in a gap too narrow to be seen. */
#define NARROW_GAP 0.4f

/* Metres. The first softens shadows. Nothing within the second shades a lamp, since that is its own glass. */
#define LAMP_RADIUS 0.15f
#define LAMP_CLEARANCE 0.45f

enum {
  RAYS_PER_SHADOW_RAY = 4
};

struct KilnGatherer {
  const KilnScenery *scenery;
  float reach;
  KilnTracer *tracer;
  KilnBvh lamps; /* Over their ranges. */
};

KilnGatherer *kiln_gatherer_new(const KilnScenery *scenery, float reach)
{
  g_autofree KilnBox *boxes = g_new(KilnBox, scenery->lamps->len);
  for (guint i = 0; i < scenery->lamps->len; i++) {
    const KilnLamp *lamp = &g_array_index(scenery->lamps, KilnLamp, i);
    boxes[i] =
        (KilnBox){glms_vec3_subs(lamp->position, lamp->range), glms_vec3_adds(lamp->position, lamp->range)};
  }
  KilnGatherer *gatherer = g_new(KilnGatherer, 1);
  *gatherer =
      (KilnGatherer){scenery, reach, kiln_tracer_new(scenery), kiln_bvh_build(boxes, scenery->lamps->len, 1)};
  return gatherer;
}

void kiln_gatherer_free(KilnGatherer *gatherer)
{
  kiln_tracer_free(gatherer->tracer);
  kiln_bvh_clear(&gatherer->lamps);
  g_free(gatherer);
}

static vec3s to_sphere(vec2s square)
{
  float height = 1 - 2 * square.x, radius = sqrtf(1 - height * height), angle = 2 * KILN_PI * square.y;
  return kiln_vec3(radius * cosf(angle), height, radius * sinf(angle));
}

/* A point on the unit sphere that rests on the surface, which weights directions by their cosine. */
static vec3s choose_direction(const KilnSpot *spot, guint ray)
{
  const float off_centre = 1.001f; /* So that the sum is never zero. */
  vec3s offset = to_sphere(kiln_spread(spot->pattern, spot->first_ray + ray));
  vec3s direction = glms_vec3_normalize(glms_vec3_muladds(spot->normal, off_centre, offset));
  float rise = glms_vec3_dot(direction, spot->lift);
  return rise < 0 ? glms_vec3_muladds(spot->lift, -2 * rise, direction) : direction;
}

/* FALSE for a spot that is buried. */
static gboolean gather_sky(const KilnGatherer *gatherer, const KilnSpot *spot, vec3s origin, float *openness)
{
  float lost = 0, travelled = 0;
  guint counts[KILN_N_HIT_KINDS] = {0};
  for (guint i = 0; i < spot->n_rays; i++) {
    KilnTrace trace = {
        {origin, choose_direction(spot, i)}, gatherer->reach, {spot->aloof}, kiln_scramble(spot->seed, i)};
    KilnHit hit = kiln_tracer_cast(gatherer->tracer, &trace);
    float farness = hit.distance / gatherer->reach, nearness = 1 - farness * farness;
    if (hit.kind != KILN_HIT_GROUND || spot->aloof == 0)
      lost += losses[hit.kind] * nearness;
    counts[hit.kind]++;
    travelled += hit.distance;
  }
  *openness = 1 - lost / (float)spot->n_rays;

  /* Solids overlap, so a spot inside one may see mostly the fronts of others; but it never sees out. */
  gboolean is_shut_in = counts[KILN_HIT_NOTHING] == 0 && counts[KILN_HIT_FOLIAGE] == 0;
  if (is_shut_in && (counts[KILN_HIT_BACK] > 0 || travelled < NARROW_GAP * (float)spot->n_rays))
    return FALSE;
  return (float)counts[KILN_HIT_BACK] <= BURIED_SHARE * (float)(spot->n_rays - counts[KILN_HIT_GROUND]);
}

static float get_visibility(const KilnGatherer *gatherer, const KilnSpot *spot, vec3s origin,
                            const KilnLamp *lamp)
{
  guint n_rays = MAX(spot->n_rays / RAYS_PER_SHADOW_RAY, 1), n_arrived = 0;
  for (guint i = 0; i < n_rays; i++) {
    vec3s target = glms_vec3_muladds(to_sphere(kiln_spread(spot->seed, i)), LAMP_RADIUS, lamp->position);
    vec3s way = glms_vec3_sub(target, origin);
    KilnTrace trace = {{origin, glms_vec3_normalize(way)},
                       glms_vec3_norm(way) - LAMP_CLEARANCE,
                       {spot->aloof, lamp->housing},
                       kiln_scramble(spot->seed, i)};
    n_arrived += trace.length <= 0 || kiln_tracer_cast(gatherer->tracer, &trace).kind == KILN_HIT_NOTHING;
  }
  return (float)n_arrived / (float)n_rays;
}

/* Then a step of length 0 meets the lamps whose boxes hold the point. */
static void start_lamp_search(KilnBvhWalk *walk, const KilnGatherer *gatherer, vec3s point)
{
  kiln_bvh_walk_start(walk, &gatherer->lamps, (KilnRay){point, glms_vec3_one()});
}

static vec3s gather_lamps(const KilnGatherer *gatherer, const KilnSpot *spot, vec3s origin)
{
  vec3s light = glms_vec3_zero();
  KilnBvhWalk walk;
  KilnBvhLink leaf;
  start_lamp_search(&walk, gatherer, origin);
  while (kiln_bvh_walk_next(&walk, 0, &leaf)) {
    const KilnLamp *lamp =
        &g_array_index(gatherer->scenery->lamps, KilnLamp, gatherer->lamps.order[leaf.first]);
    vec3s way = glms_vec3_sub(lamp->position, spot->position);
    float facing = glms_vec3_dot(spot->normal, glms_vec3_normalize(way));
    float share = kiln_light_get_falloff(glms_vec3_norm(way), lamp->range) *
                  (spot->is_two_sided ? fabsf(facing) : facing);
    if (share > 0)
      light = glms_vec3_muladds(lamp->power, share * get_visibility(gatherer, spot, origin, lamp), light);
  }
  return light;
}

gboolean kiln_gatherer_has_lamp_near(const KilnGatherer *gatherer, vec3s point)
{
  KilnBvhWalk walk;
  KilnBvhLink leaf;
  start_lamp_search(&walk, gatherer, point);
  return kiln_bvh_walk_next(&walk, 0, &leaf);
}

KilnGathered kiln_gather(const KilnGatherer *gatherer, const KilnSpot *spot)
{
  vec3s origin = glms_vec3_muladds(spot->lift, LIFT, spot->position);
  float openness;
  if (origin.y < kiln_terrain_height_at(gatherer->scenery->terrain, origin.x, origin.z) ||
      !gather_sky(gatherer, spot, origin, &openness))
    return (KilnGathered){0};
  return (KilnGathered){glms_vec4(gather_lamps(gatherer, spot, origin), openness), 1};
}
