/* Walks the cells near the view, and hands what is in them to the batcher. */
#include "runtime/render/scene-private.h"

/* Reading actors stops for this frame after so long, to keep a window responsive. */
#define LOADING_BUDGET_MICROSECONDS 40000
#define SMALLEST_PIXELS 2.0f
#define TOLERATED_PIXELS 1.0f
#define CROSS_FADE_SECONDS 0.2

/* A float loses fractions of a second as it grows, so the GPU's clocks wrap after about this long. */
#define LONGEST_CLOCK_SECONDS 2000

/* Reflections are blurred by waves, so they leave out more. */
#define MIRROR_COARSENESS 6.0f

enum {
  SIZE_STEPS = 24
};

typedef struct {
  KilnScene *scene;
  KilnDrawList *list;
  float smallest;  /* The least radius that is drawn, for each metre of distance. */
  float tolerance; /* How wrong a shape may be, likewise. */
  float player_tints[KILN_MAX_PLAYERS + 1];
  gint64 deadline;
} Gatherer;

/* A cell near the view. */
typedef struct {
  KilnCell *cell;
  KilnPasses possible, certain; /* For anything in it. */
} Visit;

static inline KilnPasses find_passes(const Gatherer *gatherer, const Visit *visit, vec3s centre, float radius,
                                     KilnPasses allowed)
{
  KilnPasses doubtful = allowed & visit->possible & ~visit->certain;
  KilnPasses passes = allowed & visit->certain;
  return doubtful != 0 ? passes | kiln_draw_list_find_passes(gatherer->list, centre, radius, doubtful)
                       : passes;
}

static inline KilnPasses drop_if_small(const Gatherer *gatherer, KilnPasses passes, float radius,
                                       float distance)
{
  float least = gatherer->smallest * distance;
  if (radius < least)
    return 0;
  return radius < MIRROR_COARSENESS * least ? passes & ~KILN_IN_MIRROR : passes;
}

static void update_transform(const Gatherer *gatherer, KilnInstance *instance)
{
  if (instance->has_transform)
    return;
  double now = gatherer->list->seconds;
  KilnWhereabouts whereabouts = kiln_instance_locate(gatherer->scene, instance, now);
  instance->transform = kiln_instance_get_transform(gatherer->scene, instance, &whereabouts);
  instance->has_transform = !kiln_instance_is_gliding(instance, now);
}

static void load_instance(Gatherer *gatherer, const Visit *visit, KilnInstance *instance)
{
  KilnDrawList *list = gatherer->list;
  vec3s position = kiln_instance_locate(gatherer->scene, instance, list->seconds).position;
  float reach = fmaxf(KILN_GUESSED_REACH, instance->visual.light.range);
  if (kiln_scene_fog_hides(gatherer->scene, &instance->visual) ||
      find_passes(gatherer, visit, position, reach, visit->possible) == 0)
    return;
  gboolean has_time = instance->wanted != NULL || g_get_monotonic_time() < gatherer->deadline;
  list->n_loading += !(has_time && kiln_instance_prepare(gatherer->scene, instance, list->seconds));
}

/* Loads what has come near the view, and lets what has come to rest be still. */
static void update_cell(Gatherer *gatherer, const Visit *visit)
{
  GPtrArray *restless = visit->cell->restless;
  gatherer->list->n_wanted += restless->len + visit->cell->still->len;
  for (guint i = 0; i < restless->len; i++) {
    KilnInstance *instance = restless->pdata[i];
    if (!instance->is_current)
      load_instance(gatherer, visit, instance);
    if (!instance->is_current || instance->model->is_animated ||
        kiln_instance_is_gliding(instance, gatherer->list->seconds))
      continue;
    update_transform(gatherer, instance);
    kiln_instance_settle(gatherer->scene, instance);
    i--; /* Another has taken its place. */
  }
}

static void add_attachment(const Gatherer *gatherer, const KilnInstance *instance, guint part,
                           const mat4s *transform)
{
  double now = gatherer->list->seconds;
  KilnAttachment attachment = {&instance->visual,     &instance->model->parts[part].source, part, *transform,
                               now - instance->birth, now - instance->animation_start};
  g_array_append_val(gatherer->scene->attachments, attachment);
}

static void add_still(const Gatherer *gatherer, const Visit *visit)
{
  KilnScene *scene = gatherer->scene;
  const KilnCell *cell = visit->cell;
  gboolean has_fog = scene->fog.cells != NULL;
  for (guint i = 0; i < cell->pieces->len; i++) {
    const KilnPiece *piece = &g_array_index(cell->pieces, KilnPiece, i);
    float distance = kiln_view_get_distance(&gatherer->list->view, piece->centre);
    KilnPasses passes = drop_if_small(gatherer, piece->passes, piece->radius, distance);
    passes = find_passes(gatherer, visit, piece->centre, piece->radius, passes);
    if (passes != 0 && !(has_fog && kiln_scene_fog_hides(scene, &piece->instance->visual)))
      kiln_batcher_add(&scene->batcher, piece->bin, piece->slot, passes, distance,
                       distance * gatherer->tolerance);
  }

  for (guint i = 0; i < cell->fixtures->len; i++) {
    const KilnFixture *fixture = &g_array_index(cell->fixtures, KilnFixture, i);
    if (find_passes(gatherer, visit, glms_vec3(fixture->transform.col[3]), fixture->radius, KILN_IN_MAIN) !=
            0 &&
        !kiln_scene_fog_hides(scene, &fixture->instance->visual))
      add_attachment(gatherer, fixture->instance, fixture->part, &fixture->transform);
  }
}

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
  return (float)fmod(seconds, ceil(LONGEST_CLOCK_SECONDS / model->period) * model->period);
}

static void add_meshes(const Gatherer *gatherer, KilnInstance *instance, KilnPasses passes, double clock,
                       float distance)
{
  KilnScene *scene = gatherer->scene;
  KilnDrawList *list = gatherer->list;
  KilnRigPose pose = {&instance->transform, wrap_clock(instance->model, clock),
                      .player_tint = gatherer->player_tints[instance->visual.player]};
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
  for (guint i = 0; i < rig->n_pieces; i++) {
    const KilnRigPiece *piece = &rig->pieces[i];
    KilnPasses own = drop_if_small(gatherer, passes, piece->radius, distance);
    if (own != 0)
      kiln_batcher_add(&scene->batcher, piece->bin, first_slot + piece->slot, own, distance,
                       distance * gatherer->tolerance);
  }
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
  KilnPasses passes = drop_if_small(gatherer, kiln_instance_get_passes(instance), model->reach, distance);
  passes = find_passes(gatherer, visit, position, model->reach, passes);
  float influence =
      MAX(model->influence, instance->visual.light.range > 0 ? kiln_instance_get_influence(instance, 0) : 0);
  gboolean has_attachments =
      influence > 0 && find_passes(gatherer, visit, position, influence, KILN_IN_MAIN) != 0;

  double clock = kiln_instance_get_clock(instance, gatherer->list->seconds);
  if (has_attachments || (passes != 0 && model->follows_ground))
    kiln_model_pose(model, instance->transform, clock, scene->desc.terrain, &scene->posed);
  for (guint i = 0; has_attachments && i < model->n_parts; i++)
    if (kiln_instance_get_influence(instance, i) > 0 && kiln_model_shows_part(model, i, clock))
      add_attachment(gatherer, instance, i, &g_array_index(scene->posed.transforms, mat4s, i));
  if (passes != 0)
    add_meshes(gatherer, instance, passes, clock, distance);
  if (model->has_events)
    report_events(gatherer, instance, clock);
}

/* Counts the triangles of something in view under the step of size that would leave it out. */
static void tally(const Gatherer *gatherer, const Visit *visit, vec4s sphere, guint n_triangles, float step,
                  guint64 *triangles)
{
  vec3s centre = glms_vec3(sphere);
  float size = sphere.w / kiln_view_get_distance(&gatherer->list->view, centre) / gatherer->smallest;
  if (size >= 1 && find_passes(gatherer, visit, centre, sphere.w, KILN_IN_MAIN) != 0)
    triangles[(int)fminf(logf(size) / logf(step), SIZE_STEPS)] += n_triangles;
}

static void fit_triangle_budget(Gatherer *gatherer, const KilnFrame *frame, const GArray *visits)
{
  const float step = 1.2f;
  guint64 triangles[SIZE_STEPS + 1] = {0}, total = 0;
  for (guint v = 0; v < visits->len; v++) {
    const Visit *visit = &g_array_index(visits, Visit, v);
    for (guint i = 0; i < visit->cell->pieces->len; i++) {
      const KilnPiece *piece = &g_array_index(visit->cell->pieces, KilnPiece, i);
      tally(gatherer, visit, glms_vec4(piece->centre, piece->radius), piece->bin->n_triangles, step,
            triangles);
    }
    for (guint i = 0; i < visit->cell->restless->len; i++) {
      KilnInstance *instance = visit->cell->restless->pdata[i];
      if (instance->model == NULL)
        continue;
      update_transform(gatherer, instance);
      vec4s sphere =
          glms_vec4(glms_vec3(instance->transform.col[3]), kiln_box_radius(instance->model->bounds));
      tally(gatherer, visit, sphere, instance->model->n_triangles, step, triangles);
    }
  }

  for (int i = 0; i <= SIZE_STEPS; i++)
    total += triangles[i];
  float largest_expendable = frame->expendable_pixels / 2 / kiln_view_get_focal_length(&frame->view);
  for (int i = 0;
       i < SIZE_STEPS && total > frame->max_triangles && gatherer->smallest * step <= largest_expendable;
       i++) {
    total -= triangles[i];
    gatherer->smallest *= step;
  }
}

static GArray *list_visits(KilnScene *scene, const KilnDrawList *list)
{
  GArray *visits = g_array_new(FALSE, FALSE, sizeof(Visit));
  for (int i = 0; i < scene->n_cells; i++) {
    KilnCell *cell = &scene->cells[i];
    if (cell->restless->len + cell->still->len == 0)
      continue;
    KilnBox bounds = kiln_scene_get_cell_bounds(scene, i);
    Visit visit = {cell, kiln_draw_list_find_box_passes(list, bounds), 0};
    if (visit.possible == 0)
      continue;
    if (kiln_frustum_holds_box(&list->passes[KILN_PASS_MAIN].frustum, bounds))
      visit.certain |= KILN_IN_MAIN;
    kiln_cell_tidy(scene, i);
    g_array_append_val(visits, visit);
  }
  return visits;
}

void kiln_scene_gather(KilnScene *scene, const KilnFrame *frame, KilnDrawList *list)
{
  float metres_per_pixel = 1 / kiln_view_get_focal_length(&list->view);
  Gatherer gatherer = {
      .scene = scene,
      .list = list,
      .smallest = SMALLEST_PIXELS / 2 * metres_per_pixel,
      .tolerance = list->effects & KILN_WITH(DETAIL_LEVELS) ? TOLERATED_PIXELS * metres_per_pixel : 0,
      .deadline = g_get_monotonic_time() + LOADING_BUDGET_MICROSECONDS,
  };
  for (int i = 0; i <= KILN_MAX_PLAYERS; i++)
    gatherer.player_tints[i] = kiln_colour_pack(list->environment.player_colours[i]);

  g_autoptr(GArray) visits = list_visits(scene, list);
  for (guint i = 0; i < visits->len; i++)
    update_cell(&gatherer, &g_array_index(visits, Visit, i));

  /* Until all have loaded, the budget cannot say which will be drawn, and so whose textures are needed. */
  if (list->n_loading > 0 && frame->waits_for_models)
    return;
  if (frame->max_triangles > 0)
    fit_triangle_budget(&gatherer, frame, visits);

  for (guint i = 0; i < visits->len; i++) {
    const Visit *visit = &g_array_index(visits, Visit, i);
    add_still(&gatherer, visit);
    for (guint n = 0; n < visit->cell->restless->len; n++)
      add_restless(&gatherer, visit, visit->cell->restless->pdata[n]);
  }
  kiln_batcher_finish(&scene->batcher, list);
}
