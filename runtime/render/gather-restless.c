/* Adds what moves or is animated in a cell to the frame. */
#include "runtime/render/gather.h"

#define CROSS_FADE_SECONDS 0.2

/* A float loses fractions of a second as it grows, so the GPU's clocks wrap after about this long. */
#define LONGEST_CLOCK_SECONDS 2000

/* Metres. From further away, bent grass could not be told from straight. */
#define FURTHEST_TREAD 30.0f
#define NARROWEST_TREAD 0.4f
#define WIDEST_TREAD 3.0f

/* Props repeat the events of what carries them, so only the first part with any is heard. */
static void report_events(const Gatherer *gatherer, KilnInstance *instance, double clock)
{
  const double longest_gap = 1; /* After longer out of view, what was missed is not made up for. */
  const KilnModelPart *part = instance->model->parts;
  while (part->clip == NULL || part->source.animation.n_events == 0)
    part++;
  double heard = instance->events_heard;
  instance->events_heard = clock;
  if (!(clock - heard < longest_gap))
    return;

  double from = kiln_model_part_count_plays(part, heard), to = kiln_model_part_count_plays(part, clock);
  for (guint i = 0; i < part->source.animation.n_events; i++) {
    const KilnActorEvent *event = &part->source.animation.events[i];
    /* A clip that plays once passes each moment once; one that loops, once in every play. */
    gboolean has_passed = part->source.animation.plays_once ? from < event->at && to >= event->at
                                                            : floor(to - event->at) > floor(from - event->at);
    if (has_passed) {
      KilnAnimationEvent heard_event = {instance->visual.id, event->name, event->sound,
                                        glms_vec3(instance->transform.col[3])};
      g_array_append_val(gatherer->scene->events, heard_event);
    }
  }
}

static float wrap_clock(const KilnModel *model, double seconds)
{
  if (seconds < LONGEST_CLOCK_SECONDS || !model->is_animated)
    return (float)MIN(seconds, LONGEST_CLOCK_SECONDS);
  if (model->plays_once)
    return LONGEST_CLOCK_SECONDS;
  return (float)fmod(seconds, ceil(LONGEST_CLOCK_SECONDS / (double)model->period) * model->period);
}

static void add_meshes(const Gatherer *gatherer, KilnInstance *instance, KilnPasses passes, double clock,
                       float distance)
{
  KilnScene *scene = gatherer->scene;
  KilnDrawList *list = gatherer->list;
  KilnRigPose pose = {&instance->transform, wrap_clock(instance->model, clock),
                      .player_tint = gatherer->player_tints[instance->player]};
  if (instance->model->follows_ground)
    pose.rises = (const float *)scene->posed.rises->data;

  if (instance->fading != NULL) {
    float share = (float)((list->seconds - instance->fade_start) / CROSS_FADE_SECONDS);
    pose.fade = 1 - glm_smoothstep(0, 1, share);
    pose.fading_seconds = wrap_clock(instance->fading, list->seconds + instance->fading_offset);
    if (share >= 1 || (list->effects & KILN_WITH(CROSS_FADES)) == 0) {
      instance->fading = NULL;
      instance->rig = NULL;
      pose.fade = 0;
    }
  }
  if (instance->rig == NULL)
    instance->rig = kiln_rigs_get(&scene->rigs, &scene->batcher, instance->model, instance->fading,
                                  kiln_visual_get_rank(&instance->visual));

  const KilnRig *rig = instance->rig;
  guint32 first_slot = kiln_rig_pose(rig, &pose, list);
  instance->posed_build = scene->n_builds;
  instance->posed_slot = first_slot;
  for (guint i = 0; i < rig->n_pieces; i++) {
    const KilnRigPiece *piece = &rig->pieces[i];
    KilnPasses own = drop_if_small(gatherer, passes, piece->radius * instance->scale, distance);
    guint32 slot = first_slot + piece->slot;
    if (own != 0)
      kiln_batcher_add(&scene->batcher, piece->bin, &slot, 1, own, distance,
                       distance * gatherer->tolerance / instance->scale);
  }
}

static void add_tread(KilnTreads *treads, vec3s foot, float reach, float distance)
{
  int slot = treads->count;
  if (slot == KILN_MAX_TREADS) {
    slot = 0;
    for (int i = 1; i < KILN_MAX_TREADS; i++)
      if (treads->distances[i] > treads->distances[slot])
        slot = i;
    if (treads->distances[slot] <= distance)
      return;
  }
  treads->count = MAX(treads->count, slot + 1);
  treads->places[slot] = glms_vec4(foot, glm_clamp(0.5f * reach, NARROWEST_TREAD, WIDEST_TREAD));
  treads->distances[slot] = distance;
}

static void add_restless(const Gatherer *gatherer, const Visit *visit, KilnInstance *instance)
{
  KilnScene *scene = gatherer->scene;
  const KilnModel *model = instance->model;
  if (model == NULL || (scene->fog.cells != NULL && kiln_scene_fog_hides(scene, &instance->visual)))
    return;

  update_transform(gatherer, instance);
  vec3s position = glms_vec3(instance->transform.col[3]);
  float distance = kiln_view_get_distance(&gatherer->list->view, position);
  float reach = model->reach * instance->scale;
  KilnPasses passes = drop_if_small(gatherer, instance->passes, reach, distance);
  passes = find_passes(gatherer, visit, position, reach, passes);
  float influence = MAX(model->influence * MAX(instance->scale, 1),
                        instance->has_light ? kiln_instance_get_influence(instance, 0) : 0);
  gboolean has_attachments =
      influence > 0 &&
      (instance->has_light || shows_grain(gatherer, model->grain * instance->scale, distance)) &&
      find_passes(gatherer, visit, position, influence, KILN_IN_MAIN) != 0;

  double clock = kiln_instance_get_clock(instance, gatherer->list->seconds);
  if (has_attachments || (passes != 0 && model->follows_ground))
    kiln_model_pose(model, instance->transform, clock, scene->desc.terrain, &scene->posed);
  for (guint i = 0; has_attachments && i < model->n_parts; i++)
    if (kiln_instance_get_influence(instance, i) > 0 && kiln_model_shows_part(model, i, clock))
      add_attachment(gatherer, instance, i, &g_array_index(scene->posed.transforms, mat4s, i));
  if (passes != 0)
    add_meshes(gatherer, instance, passes, clock, distance);
  gboolean is_mobile = !instance->visual.stays_in_fog;
  if (is_mobile && distance < FURTHEST_TREAD && (passes & KILN_IN_MAIN))
    add_tread(&gatherer->list->treads, position, reach, distance);
  if (model->has_events)
    report_events(gatherer, instance, clock);
}

/* A crowd's instances and rigs are far larger than the processor's cache, so each is asked for ahead of its
 * turn. */
void kiln_gather_restless(const Gatherer *gatherer, const Visit *visit)
{
  const gsize line = 64;
  KilnInstance **instances = (KilnInstance **)visit->cell->restless->pdata;
  guint count = visit->cell->restless->len;
  for (guint i = 0; i < count; i++) {
    for (gsize offset = 0; i + 2 * PREFETCH_AHEAD < count && offset < offsetof(KilnInstance, glide_from);
         offset += line)
      __builtin_prefetch((const char *)instances[i + 2 * PREFETCH_AHEAD] + offset);
    const KilnInstance *soon = instances[MIN(i + PREFETCH_AHEAD, count - 1)];
    __builtin_prefetch(soon->model);
    for (gsize offset = 0; soon->rig != NULL && offset < 5 * line; offset += line)
      __builtin_prefetch((const char *)soon->rig + offset);
    add_restless(gatherer, visit, instances[i]);
  }
}
