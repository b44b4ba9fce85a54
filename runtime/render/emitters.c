#include "runtime/render/emitters.h"

#define BREEZE_SPEED 2.5f /* Metres a second. */
#define MOST_REACH 400.0f
#define PREVIEW_TRAIL_METRES 2.5f

/* An emitter that turns up within this long of a change of animation came with that animation's variant. */
#define FRESH_ANIMATION_SECONDS 0.5

/* Beyond these, particles are left out evenly. A screen is as many pixels drawn as the picture has. */
#define MOST_PARTICLES 200000.0f
#define MOST_SCREENS_EACH 12.0f /* On low; twice and three times that on the higher presets. */
#define MOST_SCREENS 30.0f
#define LEAST_PIXELS 0.2f

struct KilnEmitters {
  GHashTable *all; /* A set of KilnEmitter. */
  GPtrArray *visible;
  guint frame;
};

static guint hash_emitter(gconstpointer data)
{
  const KilnEmitter *emitter = data;
  return emitter->entity * 31 + emitter->part;
}

static gboolean are_same(gconstpointer first, gconstpointer second)
{
  const KilnEmitter *a = first, *b = second;
  return a->entity == b->entity && a->part == b->part && a->particles == b->particles;
}

static void emitter_free(gpointer emitter)
{
  g_array_unref(((KilnEmitter *)emitter)->wake);
  g_free(emitter);
}

KilnEmitters *kiln_emitters_new(void)
{
  KilnEmitters *emitters = g_new(KilnEmitters, 1);
  *emitters =
      (KilnEmitters){g_hash_table_new_full(hash_emitter, are_same, emitter_free, NULL), g_ptr_array_new()};
  return emitters;
}

void kiln_emitters_free(KilnEmitters *emitters)
{
  g_hash_table_unref(emitters->all);
  g_ptr_array_unref(emitters->visible);
  g_free(emitters);
}

vec3s kiln_environment_get_wind(const KilnEnvironment *environment)
{
  float speed = BREEZE_SPEED * environment->wind_strength;
  return kiln_vec3(speed * sinf(environment->wind_angle), 0, speed * cosf(environment->wind_angle));
}

static float get_lifetime(const KilnParticles *particles)
{
  return particles->most[KILN_PARTICLE_LIFETIME];
}

static float get_farthest(KilnBox box)
{
  return glms_vec3_norm(glms_vec3_maxv(glms_vec3_abs(box.min), glms_vec3_abs(box.max)));
}

float kiln_particles_get_reach(const KilnParticles *particles)
{
  const float strong_wind = 3 * BREEZE_SPEED;
  float drift = particles->wind_share * strong_wind * get_lifetime(particles);
  return fminf(get_farthest(kiln_particles_get_bounds(particles, 1)) + drift + PREVIEW_TRAIL_METRES,
               MOST_REACH);
}

/* A curl behind the emitter, in its own axes. */
static vec3s get_preview_offset(float share)
{
  return glms_vec3_scale(kiln_vec3(0.3f * sinf(share * 4), 0.12f * (1 - cosf(share * 5)), share),
                         PREVIEW_TRAIL_METRES);
}

KilnBox kiln_particles_get_portrait_bounds(const KilnParticles *particles)
{
  const float visible_life = 0.65f; /* The oldest have nearly faded. */
  KilnBox bounds = kiln_particles_get_bounds(particles, visible_life);
  /* Few reach the corners. */
  vec3s margin = glms_vec3_scale(glms_vec3_sub(bounds.max, bounds.min), 0.08f);
  bounds = (KilnBox){glms_vec3_add(bounds.min, margin), glms_vec3_sub(bounds.max, margin)};
  for (int i = 0; particles->is_trail && i <= 4; i++)
    bounds = kiln_box_add_point(bounds, get_preview_offset((float)i / 4));
  return bounds;
}

static KilnEmitter *add_emitter(KilnEmitters *emitters, const KilnEmitter *key,
                                const KilnAttachment *attachment, double now)
{
  KilnEmitter *emitter = g_memdup2(key, sizeof *key);
  const KilnParticles *particles = key->particles;
  emitter->seed = key->entity * 0x9E3779B1U + key->part * 0x85EBCA6BU;
  emitter->wake = kiln_wake_new();
  emitter->largest = kiln_particles_get_largest(particles);
  emitter->reach = kiln_particles_get_bounds(particles, 1);
  if (particles->stretch > 0) {
    /* Twice the mean speed stands in for the highest. */
    float smear =
        particles->stretch * get_farthest(emitter->reach) / fmaxf(get_lifetime(particles), FLT_EPSILON);
    emitter->reach =
        (KilnBox){glms_vec3_subs(emitter->reach.min, smear), glms_vec3_adds(emitter->reach.max, smear)};
  }
  if (particles->turns_with_emitter) {
    vec3s corner = glms_vec3_broadcast(get_farthest(emitter->reach));
    emitter->reach = (KilnBox){glms_vec3_negate(corner), corner};
  }

  double running = attachment->animation_seconds < FRESH_ANIMATION_SECONDS ? attachment->animation_seconds
                                                                           : attachment->age;
  emitter->start = particles->starts_full || emitter->is_preview ? -INFINITY : now - running;
  g_hash_table_add(emitters->all, emitter);
  return emitter;
}

static void lay_preview_wake(KilnEmitter *emitter, const KilnAttachment *attachment, KilnWakePoint present)
{
  const int n_steps = emitter->particles->is_trail ? 32 : 0;
  g_array_set_size(emitter->wake, 0);
  for (int i = n_steps; i > 0; i--) {
    float share = (float)i / (float)n_steps;
    KilnWakePoint point = {present.seconds - share * get_lifetime(emitter->particles),
                           kiln_transform_point(attachment->transform, get_preview_offset(share)),
                           present.turn};
    g_array_append_val(emitter->wake, point);
  }
  g_array_append_val(emitter->wake, present);
}

static void follow(KilnEmitters *emitters, const KilnEmitter *key, const KilnAttachment *attachment,
                   double now)
{
  KilnEmitter *emitter = g_hash_table_lookup(emitters->all, key);
  if (emitter == NULL)
    emitter = add_emitter(emitters, key, attachment, now);
  emitter->last_frame = emitters->frame;
  emitter->rank = kiln_visual_get_rank(attachment->visual);
  emitter->stop = INFINITY;
  emitter->birth = now - attachment->age;
  emitter->animation_start = now - attachment->animation_seconds;

  KilnWakePoint present = {now, glms_vec3(attachment->transform.col[3]), glms_quat_identity()};
  if (key->particles->turns_with_emitter)
    present.turn = glms_quat_normalize(
        glms_mat4_quat(glms_scale_uni(attachment->transform, 1 / attachment->visual->scale)));
  if (emitter->is_preview)
    lay_preview_wake(emitter, attachment, present);
  else
    kiln_wake_extend(emitter->wake, present, get_lifetime(key->particles));
}

/* For one that was not among this frame's attachments. */
static gboolean lingers(KilnEmitter *emitter, double now)
{
  emitter->stop = g_array_index(emitter->wake, KilnWakePoint, emitter->wake->len - 1).seconds;
  return !emitter->is_preview && now >= emitter->stop &&
         now < emitter->stop + get_lifetime(emitter->particles);
}

static gboolean is_visible(KilnEmitter *emitter, const KilnDrawList *list)
{
  const KilnParticles *particles = emitter->particles;
  vec3s drift = glms_vec3_scale(kiln_environment_get_wind(&list->environment),
                                particles->wind_share * get_lifetime(particles));
  KilnBox path = kiln_wake_get_bounds(emitter->wake);
  path = kiln_box_add_point(kiln_box_add_point(path, glms_vec3_add(path.min, drift)),
                            glms_vec3_add(path.max, drift));

  /* A turned square reaches further than half its side. */
  float corner = emitter->largest / 4;
  emitter->bounds = (KilnBox){glms_vec3_subs(glms_vec3_add(path.min, emitter->reach.min), corner),
                              glms_vec3_adds(glms_vec3_add(path.max, emitter->reach.max), corner)};
  vec3s nearest =
      glms_vec3_minv(glms_vec3_maxv(list->view.camera.eye, emitter->bounds.min), emitter->bounds.max);
  float pixels = emitter->largest * kiln_view_get_focal_length(&list->view) /
                 kiln_view_get_distance(&list->view, nearest);
  return get_lifetime(particles) > 0 && (pixels >= LEAST_PIXELS || list->terrain == NULL) &&
         kiln_frustum_touches_box(&list->passes[KILN_PASS_MAIN].frustum, emitter->bounds);
}

static float estimate_screens(const KilnEmitter *emitter, const KilnView *view)
{
  const float typical_size = 0.6f; /* Of the largest. */
  float distance = kiln_view_get_distance(view, kiln_box_centre(emitter->bounds));
  if (view->camera.span == 0)
    distance = fmaxf(distance, kiln_box_radius(emitter->bounds) / 2);
  float side = typical_size * emitter->largest * kiln_view_get_focal_length(view) / distance;
  return kiln_particles_count_living(emitter->particles) *
         fminf(side * side / (view->width * view->height), 1);
}

/* Strides are powers of two, so that what is drawn at one is also drawn at every finer one. */
static void share_out_budget(const GPtrArray *visible, const KilnDrawList *list)
{
  float generosity = 1 + (float)list->quality, allowed = MOST_SCREENS_EACH * generosity, screens = 0,
        count = 0;
  for (guint i = 0; i < visible->len; i++) {
    screens += fminf(estimate_screens(visible->pdata[i], &list->view), allowed);
    count += kiln_particles_count_living(((KilnEmitter *)visible->pdata[i])->particles);
  }
  for (guint i = 0; i < visible->len; i++) {
    KilnEmitter *emitter = visible->pdata[i];
    float own = estimate_screens(emitter, &list->view);

    /* Thinning what covers little would save nothing. */
    float crowding =
        own * (float)visible->len > MOST_SCREENS ? fmaxf(screens / (MOST_SCREENS * generosity), 1) : 1;
    float excess = fmaxf(fmaxf(own / allowed, 1) * crowding, count / MOST_PARTICLES);
    emitter->stride = 1U << (int)glm_clamp(ceilf(log2f(excess)), 0, 20);
  }
}

const GPtrArray *kiln_emitters_update(KilnEmitters *emitters, const KilnContributorContext *context,
                                      const KilnDrawList *list)
{
  emitters->frame++;
  g_ptr_array_set_size(emitters->visible, 0);
  if ((list->effects & KILN_WITH(PARTICLES)) == 0) {
    g_hash_table_remove_all(emitters->all);
    return emitters->visible;
  }

  KilnFlatArt *art = kiln_actors_get_flat_art(context->actors);
  for (guint i = 0; i < context->attachments->len; i++) {
    const KilnAttachment *attachment = &g_array_index(context->attachments, KilnAttachment, i);
    const KilnParticles *particles = kiln_flat_art_get_particles(art, attachment->part->particles);
    if (particles != NULL)
      follow(emitters,
             &(KilnEmitter){attachment->visual->id, attachment->part_number, particles,
                            .is_preview = context->desc->shows_markers},
             attachment, list->seconds);
  }

  GHashTableIter iter;
  gpointer emitter;
  g_hash_table_iter_init(&iter, emitters->all);
  while (g_hash_table_iter_next(&iter, &emitter, NULL)) {
    if (((KilnEmitter *)emitter)->last_frame != emitters->frame && !lingers(emitter, list->seconds))
      g_hash_table_iter_remove(&iter);
    else if (is_visible(emitter, list))
      g_ptr_array_add(emitters->visible, emitter);
  }
  share_out_budget(emitters->visible, list);
  return emitters->visible;
}
