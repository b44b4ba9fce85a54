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

/* A cell this many of its own radii away is taken whole, at one level of detail. */
#define FAR_CELL_RADII 4.0f

/* Once the nearer cells have given so many attachments, only those with a coarse grain are taken. */
#define MANY_ATTACHMENTS 1000
#define CROWDED_GRAIN_PIXELS 20.0f

enum {
  SIZE_STEPS = 24,
  PREFETCH_AHEAD = 4
};

typedef struct {
  KilnScene *scene;
  KilnDrawList *list;
  float smallest;     /* The least radius that is drawn, for each metre of distance. */
  float finest_grain; /* Of an attachment, likewise. */
  float tolerance;    /* How wrong a shape may be, likewise. */
  float player_tints[KILN_MAX_PLAYERS + 1];
  gint64 deadline;
} Gatherer;

/* A cell near the view. */
typedef struct {
  KilnCell *cell;
  float distance;               /* To its middle. */
  KilnPasses possible, certain; /* For anything in it. */
} Visit;

static inline KilnPasses find_passes(const Gatherer *gatherer, const Visit *visit, vec3s centre, float radius,
                                     KilnPasses allowed)
{
  KilnPasses doubtful = allowed & visit->possible & ~visit->certain;
  KilnPasses passes = allowed & visit->certain;
  return doubtful != 0 ? kiln_draw_list_find_passes(gatherer->list, centre, radius, doubtful, passes)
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

/* Even what is hidden or just out of view is loaded, since only then can it be still and cost nothing. */
static void load_instance(Gatherer *gatherer, KilnInstance *instance)
{
  KilnDrawList *list = gatherer->list;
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
    if (i + 4 * PREFETCH_AHEAD < restless->len)
      __builtin_prefetch(restless->pdata[i + 4 * PREFETCH_AHEAD]);
    if (i + PREFETCH_AHEAD < restless->len)
      __builtin_prefetch(((KilnInstance *)restless->pdata[i + PREFETCH_AHEAD])->model);
    if (!instance->is_current)
      load_instance(gatherer, instance);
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

static void add_pieces(const Gatherer *gatherer, const Visit *visit)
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
      kiln_batcher_add(&scene->batcher, piece->bin, &piece->slot, 1, passes, distance,
                       distance * gatherer->tolerance);
  }
}

static void add_runs(const Gatherer *gatherer, const KilnCell *cell, KilnPasses passes, float nearest)
{
  kiln_cell_update_runs(gatherer->scene, (int)(cell - gatherer->scene->cells));
  for (guint i = 0; i < cell->runs->len; i++) {
    const KilnRun *run = &g_array_index(cell->runs, KilnRun, i);
    const KilnPiece *piece = &run->first_piece;
    KilnPasses own = drop_if_small(gatherer, piece->passes & passes, piece->radius, nearest);
    if (own != 0)
      kiln_batcher_add(&gatherer->scene->batcher, piece->bin,
                       &g_array_index(cell->run_slots, guint32, run->first), run->count, own,
                       kiln_view_get_distance(&gatherer->list->view, piece->centre),
                       nearest * gatherer->tolerance);
  }
}

/* A far cell that the edge of the view cuts is still worth culling piece by piece, unless it is very far. */
static void add_still(const Gatherer *gatherer, const Visit *visit)
{
  const KilnDrawList *list = gatherer->list;
  KilnBox bounds = visit->cell->still_bounds;
  if (visit->cell->pieces->len == 0)
    return;
  float radius = kiln_box_radius(bounds),
        distance = kiln_view_get_distance(&list->view, kiln_box_centre(bounds));
  gboolean is_held = kiln_frustum_holds_box(&list->passes[KILN_PASS_MAIN].frustum, bounds);
  Visit narrowed = {visit->cell, distance, kiln_draw_list_find_box_passes(list, bounds),
                    is_held ? KILN_IN_MAIN : 0};
  if (distance > (is_held ? 1 : 2) * FAR_CELL_RADII * radius)
    add_runs(gatherer, visit->cell, narrowed.possible, distance - radius / 2);
  else if (narrowed.possible != 0)
    add_pieces(gatherer, &narrowed);
}

static gboolean shows_grain(const Gatherer *gatherer, float grain, float distance)
{
  return grain >= gatherer->finest_grain * distance;
}

static void add_fixtures(const Gatherer *gatherer, const Visit *visit)
{
  KilnScene *scene = gatherer->scene;
  const KilnCell *cell = visit->cell;
  if (!shows_grain(gatherer, cell->coarsest_grain,
                   visit->distance -
                       kiln_box_radius(kiln_scene_get_ground_bounds(scene, (int)(cell - scene->cells))) -
                       cell->reach))
    return;
  for (guint i = 0; i < cell->fixtures->len; i++) {
    const KilnFixture *fixture = &g_array_index(cell->fixtures, KilnFixture, i);
    if (!shows_grain(gatherer, fixture->grain,
                     kiln_view_get_distance(&gatherer->list->view, glms_vec3(fixture->transform.col[3]))))
      continue;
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
    guint32 slot = first_slot + piece->slot;
    if (own != 0)
      kiln_batcher_add(&scene->batcher, piece->bin, &slot, 1, own, distance, distance * gatherer->tolerance);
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
      influence > 0 && (instance->visual.light.range > 0 || shows_grain(gatherer, model->grain, distance)) &&
      find_passes(gatherer, visit, position, influence, KILN_IN_MAIN) != 0;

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

/* A crowd's instances and rigs are far larger than the processor's cache, so each is asked for ahead of its
 * turn. */
static void add_all_restless(const Gatherer *gatherer, const Visit *visit)
{
  const gsize line = 64;
  KilnInstance **instances = (KilnInstance **)visit->cell->restless->pdata;
  guint count = visit->cell->restless->len;
  for (guint i = 0; i < count; i++) {
    for (gsize offset = 0; i + 2 * PREFETCH_AHEAD < count && offset < offsetof(KilnInstance, wanted);
         offset += line)
      __builtin_prefetch((const char *)instances[i + 2 * PREFETCH_AHEAD] + offset);
    const KilnInstance *soon = instances[MIN(i + PREFETCH_AHEAD, count - 1)];
    __builtin_prefetch(soon->model);
    for (gsize offset = 0; soon->rig != NULL && offset < 5 * line; offset += line)
      __builtin_prefetch((const char *)soon->rig + offset);
    add_restless(gatherer, visit, instances[i]);
  }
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

static int compare_visits(gconstpointer first, gconstpointer second)
{
  const Visit *a = first, *b = second;
  return (a->distance > b->distance) - (a->distance < b->distance);
}

/* Nearest first, so that the instances of a batch hide those that follow. */
static GArray *list_visits(KilnScene *scene, const KilnDrawList *list)
{
  GArray *visits = g_array_new(FALSE, FALSE, sizeof(Visit));
  for (int i = 0; i < scene->n_cells; i++) {
    KilnCell *cell = &scene->cells[i];
    if (cell->restless->len + cell->still->len == 0)
      continue;
    KilnBox bounds = kiln_scene_get_cell_bounds(scene, i);
    Visit visit = {cell, kiln_view_get_distance(&list->view, kiln_box_centre(bounds)),
                   kiln_draw_list_find_box_passes(list, bounds), 0};
    if (visit.possible == 0)
      continue;
    if (kiln_frustum_holds_box(&list->passes[KILN_PASS_MAIN].frustum, bounds))
      visit.certain |= KILN_IN_MAIN;
    kiln_cell_tidy(scene, i);
    g_array_append_val(visits, visit);
  }
  g_array_sort(visits, compare_visits);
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
    gboolean is_crowded = scene->attachments->len >= MANY_ATTACHMENTS;
    gatherer.finest_grain =
        list->terrain == NULL ? 0 : metres_per_pixel * (is_crowded ? CROWDED_GRAIN_PIXELS : 1);
    add_still(&gatherer, visit);
    add_fixtures(&gatherer, visit);
    add_all_restless(&gatherer, visit);
  }
  kiln_batcher_finish(&scene->batcher, list);
}
