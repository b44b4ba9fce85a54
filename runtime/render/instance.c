/* One entity of a scene: where it is between ticks, and which model and animation it shows. */
#include "runtime/render/scene-private.h"
#include "shared/terrain/surface.h"

/* Metres a second. What would have to glide faster than an arrow flies has been teleported. */
#define FASTEST_GLIDE 120.0f

#define SECONDS_PER_SEED 0.0137f

static vec3s get_goal(const KilnVisual *visual)
{
  return kiln_vec3(visual->x, visual->altitude, visual->z);
}

/* The position's y is the altitude, and there are no bounds. */
static KilnWhereabouts get_glide_point(const KilnInstance *instance, double now)
{
  const KilnVisual *visual = &instance->visual;
  KilnWhereabouts point = {get_goal(visual), visual->yaw, visual->pitch, kiln_box_empty()};
  if (!kiln_instance_is_gliding(instance, now))
    return point;

  float share = glm_clamp_zo((float)(now - instance->glide_start) / instance->glide_seconds);
  point.yaw -= instance->glide_turn * (1 - share);
  point.pitch -= instance->glide_tilt * (1 - share);
  point.position = glms_vec3_lerp(instance->glide_from, point.position, share);
  return point;
}

static void start_glide(KilnInstance *instance, const KilnVisual *next, double now, float seconds)
{
  KilnWhereabouts from = get_glide_point(instance, now);
  float jump = glms_vec3_distance(get_goal(&instance->visual), get_goal(next));
  instance->glide_from = from.position;
  instance->glide_turn = remainderf(next->yaw - from.yaw, 2 * KILN_PI);
  instance->glide_tilt = remainderf(next->pitch - from.pitch, 2 * KILN_PI);
  instance->glide_start = now;
  instance->glide_seconds = jump <= FASTEST_GLIDE * seconds ? seconds : 0;
}

static gboolean have_same_variants(const KilnVisual *a, const KilnVisual *b)
{
  return a->actor.path == b->actor.path && a->seed == b->seed && a->selections == b->selections &&
         a->is_broken == b->is_broken && a->is_editor_only == b->is_editor_only;
}

void kiln_instance_change(KilnInstance *instance, const KilnVisual *visual, double now, float glide_seconds)
{
  gboolean has_new_variants = !have_same_variants(&instance->visual, visual);
  gboolean has_new_animation = instance->visual.animation != visual->animation;
  if (has_new_variants)
    memset(instance->remembered, 0, sizeof instance->remembered);
  if (has_new_animation)
    instance->wanted_start = now;
  if (has_new_variants || has_new_animation) {
    instance->wanted = NULL;
    instance->is_current = FALSE;
  }
  if (kiln_draw_rank_compare(kiln_visual_get_rank(&instance->visual), kiln_visual_get_rank(visual)) != 0)
    instance->rig = NULL;
  start_glide(instance, visual, now, glide_seconds);
  instance->has_transform = FALSE;
  instance->visual = *visual;
}

static KilnModel *find_model(KilnScene *scene, KilnInstance *instance)
{
  for (int i = 0; i < KILN_REMEMBERED_ANIMATIONS; i++)
    if (instance->remembered[i].model != NULL &&
        instance->remembered[i].animation == instance->visual.animation)
      return instance->remembered[i].model;

  memmove(instance->remembered + 1, instance->remembered,
          sizeof instance->remembered - sizeof instance->remembered[0]);
  instance->remembered[0].animation = instance->visual.animation;
  instance->remembered[0].model =
      kiln_models_get(scene->models, &instance->visual, scene->desc.shows_markers);
  return instance->remembered[0].model;
}

double kiln_instance_get_clock(const KilnInstance *instance, double now)
{
  const double long_ago = 1e6;
  if (instance->model->is_timed && isfinite(instance->animation_start))
    return MAX(now - instance->animation_start, 0);

  return instance->model->plays_once ? long_ago : now + instance->phase;
}

gboolean kiln_instance_prepare(KilnScene *scene, KilnInstance *instance, double now)
{
  if (instance->is_current)
    return TRUE;
  if (instance->wanted == NULL)
    instance->wanted = find_model(scene, instance);
  if (!kiln_models_prepare(scene->models, instance->wanted))
    return FALSE;

  gboolean has_new_animation = instance->wanted_start != instance->animation_start;
  if (has_new_animation && instance->model != NULL && instance->model != instance->wanted) {
    instance->fading = instance->model;
    instance->fading_offset = kiln_instance_get_clock(instance, now) - now;
    instance->fade_start = instance->wanted_start;
  }
  if (has_new_animation || instance->model == NULL)
    instance->events_heard =
        instance->wanted->is_timed && isfinite(instance->wanted_start) ? -G_MINFLOAT : -INFINITY;
  instance->phase = (float)(instance->visual.seed % 1000) * SECONDS_PER_SEED;
  instance->animation_start = instance->wanted_start;
  instance->model = instance->wanted;
  instance->rig = NULL;
  instance->is_current = TRUE;
  instance->has_transform = FALSE;
  kiln_instance_widen_cell(scene, instance);
  scene->revision++;
  return TRUE;
}

KilnPasses kiln_instance_get_passes(const KilnInstance *instance)
{
  const KilnVisual *visual = &instance->visual;
  KilnPasses passes = KILN_IN_MAIN;
  if (!visual->is_unreflected && !visual->is_on_top)
    passes |= KILN_IN_MIRROR;
  if (!visual->is_shadowless && instance->model->casts_shadow)
    passes |= KILN_IN_CASCADES;
  return passes;
}

float kiln_instance_get_influence(const KilnInstance *instance, guint part)
{
  const KilnLight *light = &instance->visual.light;
  float influence = instance->model->parts[part].influence;
  if (part == 0 && light->range > 0)
    influence = fmaxf(influence, light->range + glms_vec3_norm(light->offset));

  /* Lights and particles move with the scale, but do not shrink. */
  return influence * fmaxf(instance->visual.scale, 1);
}

KilnWhereabouts kiln_instance_locate(const KilnScene *scene, const KilnInstance *instance, double now)
{
  const KilnModel *model = instance->model;
  KilnWhereabouts result = get_glide_point(instance, now);
  if (model != NULL && !kiln_box_is_empty(model->bounds))
    result.bounds = (KilnBox){glms_vec3_scale(model->bounds.min, instance->visual.scale),
                              glms_vec3_scale(model->bounds.max, instance->visual.scale)};

  float base = scene->desc.terrain != NULL
                   ? (float)kiln_terrain_height_at(scene->desc.terrain, result.position.x, result.position.z)
                   : 0;
  if (scene->waters != NULL && (instance->visual.floats || (model != NULL && model->floats)))
    base = fmaxf(base, (float)kiln_waters_get_level(scene->waters, result.position.x, result.position.z) -
                           instance->visual.float_depth);
  result.position.y += base;
  return result;
}

mat4s kiln_instance_get_transform(const KilnScene *scene, const KilnInstance *instance,
                                  const KilnWhereabouts *whereabouts)
{
  /* Meshes are modelled facing −Z, hence the half turn. */
  vec3s back = kiln_vec3(-sinf(whereabouts->yaw), 0, -cosf(whereabouts->yaw));
  vec3s side = kiln_vec3(back.z, 0, -back.x), up = kiln_vec3(0, 1, 0);

  KilnAnchor anchor = instance->visual.anchor;
  if (anchor != KILN_ANCHOR_UPRIGHT && scene->desc.terrain != NULL && !instance->visual.floats) {
    up = kiln_terrain_normal_at(scene->desc.terrain, whereabouts->position.x, whereabouts->position.z);
    if (anchor != KILN_ANCHOR_PITCH_ROLL) {
      vec3s level_axis = anchor == KILN_ANCHOR_PITCH ? side : back;
      up = glms_vec3_normalize(glms_vec3_muladds(level_axis, -glms_vec3_dot(up, level_axis), up));
    }
    side = glms_vec3_crossn(up, back);
    back = glms_vec3_cross(side, up);
  }
  if (whereabouts->pitch != 0) {
    back = glms_vec3_muladds(up, -sinf(whereabouts->pitch), glms_vec3_scale(back, cosf(whereabouts->pitch)));
    up = glms_vec3_cross(back, side);
  }
  float roll = instance->visual.roll;
  if (roll != 0) {
    side = glms_vec3_muladds(up, sinf(roll), glms_vec3_scale(side, cosf(roll)));
    up = glms_vec3_cross(back, side);
  }
  mat4s transform = {
      .col = {glms_vec4(side, 0), glms_vec4(up, 0), glms_vec4(back, 0), glms_vec4(whereabouts->position, 1)}};
  return glms_scale_uni(transform, instance->visual.scale);
}
