#include "runtime/render/emission.h"

enum {
  TRAIL_STEPS = 32
};

/* In the editor, a burst is this far through its life while the clock stands at 0. */
#define PREVIEW_LIFE_SHARE 0.35
#define PREVIEW_PAUSE_SECONDS 0.5

typedef struct {
  const KilnEmitter *emitter;
  double now;
  double earliest, latest; /* Births that can still be seen. */
  guint packet_size;
  GByteArray *packets;
} Packer;

/* Particles from `first` to `last` of a stream, in which number n is born at `zero` + n × `spacing`. */
static void pack(const Packer *packer, guint32 seed, double zero, double spacing, gint64 first, gint64 last)
{
  const KilnEmitter *emitter = packer->emitter;
  gint64 stride = emitter->stride;

  /* The seed decides which are kept, so that small emitters do not all keep their first. */
  first += (gint64)((seed - (guint64)first) & (emitter->stride - 1));
  for (gint64 n = first; n <= last; n += stride * packer->packet_size) {
    double birth = zero + (double)n * spacing;
    KilnWakePoint source = kiln_wake_sample(emitter->wake, birth);
    KilnParticlePacket packet = {
        .origin = source.position,
        .age = (float)(packer->now - birth),
        .turn = {source.turn.x, source.turn.y, source.turn.z, source.turn.w},
        .age_step = (float)(spacing * (double)stride),
        .seed = seed + (guint32)n,
        .seed_step = emitter->stride,
        .count = (guint32)MIN((last - n) / stride + 1, packer->packet_size),
    };
    g_byte_array_append(packer->packets, (const guint8 *)&packet, sizeof packet);
  }
}

static void pack_stream(const Packer *packer)
{
  const KilnEmitter *emitter = packer->emitter;
  const double least_rate = 1e-6;
  double rate = emitter->particles->rate;
  if (rate < least_rate)
    return;

  /* A new emitter gives off its first at once; neighbours that were always there are out of step. */
  double zero = isfinite(emitter->start) ? emitter->start : emitter->seed / (G_MAXUINT32 * rate);
  double from = MAX(packer->earliest, emitter->start);
  pack(packer, emitter->seed, zero, 1 / rate, (gint64)ceil((from - zero) * rate),
       (gint64)floor((packer->latest - zero) * rate));
}

static void pack_burst(const Packer *packer, int number)
{
  const KilnEmitter *emitter = packer->emitter;
  const KilnBurst *burst = &emitter->particles->bursts[number];
  double lifetime = packer->now - packer->earliest, interval = burst->interval;
  double cue = burst->follows_animation ? emitter->animation_start : emitter->birth;
  double zero = (isfinite(cue) ? cue : 0) + burst->delay;
  if (emitter->is_preview) {
    zero = -PREVIEW_LIFE_SHARE * lifetime;
    interval = interval > 0 ? interval : lifetime + PREVIEW_PAUSE_SECONDS;
  }

  gint64 first = 0, last = zero >= packer->earliest && zero <= packer->latest ? 0 : -1;
  if (interval > 0) {
    first = MAX((gint64)ceil((packer->earliest - zero) / interval), 0);
    last = (gint64)floor((packer->latest - zero) / interval);
  }
  for (gint64 round = first; round <= last; round++) {
    guint32 seed = emitter->seed + 0xC2B2AE35U * (guint32)(number + 1) + 0x27D4EB2FU * (guint32)round;
    pack(packer, seed, zero + (double)round * interval, 0, 0, burst->count - 1);
  }
}

static void add_particles(const KilnEmitter *emitter, double now, KilnQuadBatcher *batcher)
{
  const KilnParticles *particles = emitter->particles;
  vec3s corners[8];
  for (int i = 0; i < 8; i++)
    for (int axis = 0; axis < 3; axis++)
      corners[i].raw[axis] = (i >> axis & 1 ? emitter->bounds.max : emitter->bounds.min).raw[axis];

  /* Each particle of a moving emitter has an origin of its own. */
  gboolean is_still = kiln_wake_is_still(emitter->wake);
  KilnQuadStyle style = {is_still ? KILN_QUADS_PARTICLES : KILN_QUADS_LONE_PARTICLES, &particles->sheet,
                         particles->blend, particles, emitter->rank};
  Packer packer = {
      .emitter = emitter,
      .now = now,
      .earliest = now - particles->most[KILN_PARTICLE_LIFETIME],
      .latest = MIN(now, emitter->stop),
      .packet_size = is_still ? KILN_PACKET_PARTICLES : 1,
      .packets = kiln_quad_batcher_open(batcher, &style, corners, G_N_ELEMENTS(corners)),
  };
  if (packer.packets == NULL)
    return;
  pack_stream(&packer);
  for (int i = 0; i < particles->n_bursts; i++)
    pack_burst(&packer, i);
}

static float get_mean(const KilnParticles *particles, KilnParticleVariable variable)
{
  return (particles->least[variable] + particles->most[variable]) / 2;
}

static vec3s get_means(const KilnParticles *particles, KilnParticleVariable first)
{
  return kiln_vec3(get_mean(particles, first), get_mean(particles, first + 1),
                   get_mean(particles, first + 2));
}

/* Each point of a trail behaves as an average particle would. */
static KilnRibbonPoint make_trail_point(const KilnParticles *particles, const KilnWakePoint *source,
                                        float age, vec3s wind)
{
  float share = glm_clamp_zo(age / particles->most[KILN_PARTICLE_LIFETIME]);
  vec2s times = kiln_particles_get_travel(particles, age);
  vec3s position = glms_vec3_add(source->position, get_means(particles, KILN_PARTICLE_X));
  position = glms_vec3_muladds(
      glms_quat_rotatev(source->turn, get_means(particles, KILN_PARTICLE_VELOCITY_X)), times.x, position);
  position = glms_vec3_muladds(particles->force, times.y, position);
  float width = get_mean(particles, KILN_PARTICLE_SIZE) + get_mean(particles, KILN_PARTICLE_GROWTH) * age;
  return (KilnRibbonPoint){
      .position = glms_vec3_muladds(wind, particles->wind_share * age, position),
      .width = fmaxf(width, 0) * kiln_particles_get_scale(particles, share),
      .colour = glms_vec4_mul(glms_vec4(get_means(particles, KILN_PARTICLE_RED), 1),
                              kiln_particles_get_colour(particles, share)),
      .v = particles->sheet.texture.path != NULL ? share : 0.5f,
  };
}

/* The joints are at fixed times, so they stay where they were laid. */
static void add_trail(const KilnEmitter *emitter, const KilnDrawList *list, KilnQuadBatcher *batcher)
{
  const KilnParticles *particles = emitter->particles;
  KilnQuadStyle style = {KILN_QUADS_VERTICES, &particles->sheet, particles->blend, .rank = emitter->rank};
  double lifetime = particles->most[KILN_PARTICLE_LIFETIME], step = lifetime / TRAIL_STEPS;
  double from = MAX(list->seconds - lifetime, emitter->start), to = MIN(list->seconds, emitter->stop);
  vec3s wind = kiln_environment_get_wind(&list->environment);

  KilnRibbonPoint points[TRAIL_STEPS + 2];
  int n_points = 0;
  guint leg = 0;
  for (int i = 0; i < (int)G_N_ELEMENTS(points) && from < to; i++) {
    double seconds = CLAMP((floor(from / step) + i) * step, from, to);
    KilnWakePoint source = kiln_wake_sample(emitter->wake, seconds);
    if (source.leg != leg) {
      kiln_quad_batcher_add_ribbon(batcher, &style, points, n_points);
      n_points = 0;
      leg = source.leg;
    }
    KilnRibbonPoint point = make_trail_point(particles, &source, (float)(list->seconds - seconds), wind);
    if (n_points == 0 || !glms_vec3_eqv_eps(point.position, points[n_points - 1].position))
      points[n_points++] = point;
  }
  kiln_quad_batcher_add_ribbon(batcher, &style, points, n_points);
}

void kiln_emitter_add_quads(const KilnEmitter *emitter, const KilnDrawList *list, KilnQuadBatcher *batcher)
{
  if (emitter->particles->is_trail)
    add_trail(emitter, list, batcher);
  else
    add_particles(emitter, list->seconds, batcher);
}
