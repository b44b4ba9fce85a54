/* Walks the cells near the view, and hands what is in them to the batcher. */
#include "runtime/render/gather.h"

/* Reading actors stops for this frame after so long, to keep a window responsive. */
#define LOADING_BUDGET_MICROSECONDS 40000
#define SMALLEST_PIXELS 2.0f
#define TOLERATED_PIXELS 1.0f
/* Once the nearer cells have given so many attachments, only those with a coarse grain are taken. */
#define MANY_ATTACHMENTS 500
#define CROWDED_GRAIN_PIXELS 30.0f

enum {
  SIZE_STEPS = 24
};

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
      vec4s sphere = glms_vec4(glms_vec3(instance->transform.col[3]),
                               instance->scale * kiln_box_radius(instance->model->bounds));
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
    /* With one cascade to choose from, what is in view is in that. */
    KilnPasses cascades = visit.possible & KILN_IN_CASCADES;
    if (visit.certain != 0 && (cascades & (cascades - 1)) == 0)
      visit.certain |= cascades;
    kiln_cell_tidy(scene, i);
    g_array_append_val(visits, visit);
  }
  g_array_sort(visits, compare_visits);
  return visits;
}

void kiln_scene_gather(KilnScene *scene, const KilnFrame *frame, KilnDrawList *list)
{
  scene->n_builds++;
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
  scene->smallest_drawn = gatherer.smallest;

  for (guint i = 0; i < visits->len; i++) {
    const Visit *visit = &g_array_index(visits, Visit, i);
    gboolean is_crowded = scene->attachments->len >= MANY_ATTACHMENTS;
    gatherer.finest_grain =
        list->terrain == NULL ? 0 : metres_per_pixel * (is_crowded ? CROWDED_GRAIN_PIXELS : 1);
    kiln_gather_still(&gatherer, visit);
    kiln_gather_restless(&gatherer, visit);
  }
  kiln_batcher_finish(&scene->batcher, list);
}
