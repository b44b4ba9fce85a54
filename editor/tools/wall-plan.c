#include "editor/tools/wall-plan.h"

#include "runtime/render/model.h"
#include "shared/base/number.h"
#include "shared/formats/actor.h"

#define LEAST_LENGTH 0.1

/* Of a post's width: what pieces may leave for it to fill. */
#define POST_SHARE 0.7

/* Of a piece's length: what is counted on in a bend, where the outer corners part. */
#define BEND_SHARE 0.94

/* The range of scales at which a piece still looks like its neighbours. */
#define LEAST_STRETCH 0.74
#define MOST_STRETCH 1.26

static KilnExtent measure_model(KilnProject *project, const KilnParam *values)
{
  const char *actor = kiln_param_get(values, "VisualActor/Actor", NULL);
  if (actor == NULL)
    return (KilnExtent){0};
  KilnVisual visual = {.actor = {kiln_path_intern(KILN_ACTOR_FOLDER, actor)},
                       .animation = g_intern_static_string("idle")};
  KilnModels *models = kiln_models_new(project->vfs, project->assets, project->art_problems);
  KilnModel *model = kiln_models_get(models, &visual, TRUE);
  while (!kiln_models_prepare(models, model))
    kiln_assets_wait(project->assets, G_TIME_SPAN_MILLISECOND);
  KilnBox box = kiln_box_is_empty(model->bounds) ? (KilnBox){0} : model->bounds;
  kiln_models_free(models);
  return (KilnExtent){box.max.x - box.min.x, box.max.z - box.min.z, box.max.y};
}

KilnWallSize kiln_wall_measure(KilnStage *stage, const char *template_name)
{
  const KilnParam *values = kiln_stage_get_template(stage, template_name);
  KilnExtent extent = kiln_extent_read(values);
  if (extent.width == 0)
    extent = measure_model(kiln_stage_get_project(stage), values);
  KilnWallSize size = {fmax(extent.width, extent.depth), fmin(extent.width, extent.depth), extent.height,
                       extent.depth > extent.width};

  /* Pyrogenesis ignores an entity's scale. */
  size.stretches = !kiln_stage_get_map(stage)->terrain->shape.is_tiled &&
                   !g_str_equal(kiln_param_get(values, "Position/Anchor", "upright"), "upright");

  /* 0 A.D.'s walls have a footprint that is larger than they are, and always run along their X. */
  double stated;
  if (kiln_number_parse(kiln_param_get(values, "WallPiece/Length", ""), &stated) && stated > 0)
    size = (KilnWallSize){stated, extent.depth, extent.height};
  return size;
}

typedef struct {
  GArray *parts;
  double piece_length, counted_length; /* The second allows for bends. */
  double post_room;                    /* 0 without posts. */
} Plan;

/* A part lies on the chord between its two ends. */
static void add_piece(const Plan *plan, const GArray *course, double middle)
{
  KilnPoint from = kiln_course_find_point(course, middle - plan->piece_length / 2);
  KilnPoint to = kiln_course_find_point(course, middle + plan->piece_length / 2);
  KilnWallPart part = {kiln_point_mix(from, to, 0.5), atan2(to.x - from.x, to.z - from.z), FALSE, 1};
  g_array_append_val(plan->parts, part);
}

static void add_post(const Plan *plan, const GArray *course, double along)
{
  KilnPoint from = kiln_course_find_point(course, along - LEAST_LENGTH);
  KilnPoint to = kiln_course_find_point(course, along + LEAST_LENGTH);
  KilnWallPart part = {kiln_course_find_point(course, along), atan2(to.x - from.x, to.z - from.z), TRUE, 1};
  g_array_append_val(plan->parts, part);
}

/* A centimetre is forgiven, because points are rounded. */
static int count_to_fill(double length, double each)
{
  return (int)fmax(ceil((length - 0.01) / each), 1);
}

static void fill_between_posts(const Plan *plan, const GArray *course)
{
  double length = kiln_course_get_length(course), margin = fmin(plan->piece_length, length) / 2;
  int count = count_to_fill(length, plan->counted_length + plan->post_room);
  for (int i = 0; i < count; i++) {
    if (i > 0)
      add_post(plan, course, length * i / count);
    add_piece(plan, course, CLAMP(length * (i + 0.5) / count, margin, length - margin));
  }
}

/* What is to spare goes first into the posts at the ends, and then into the joints. */
static void fill_end_to_end(const Plan *plan, const GArray *course)
{
  double length = kiln_course_get_length(course);
  int count = count_to_fill(length - plan->post_room, plan->counted_length);
  double stride = count > 1 ? fmin((length - plan->piece_length) / (count - 1), plan->counted_length) : 0;
  if (plan->post_room == 0 && count > 1)
    stride = (length - plan->piece_length) / (count - 1);
  for (int i = 0; i < count; i++)
    add_piece(plan, course, length / 2 + stride * (i - (count - 1) / 2.0));
}

/* Each piece reaches exactly to the next. FALSE if they would have to stretch too far. */
static gboolean fill_by_stretching(const Plan *plan, const GArray *course)
{
  double length = kiln_course_get_length(course);
  int count = (int)fmax(round(length / plan->piece_length), 1);
  double stretch = length / (count * plan->piece_length);
  if (stretch < LEAST_STRETCH || stretch > MOST_STRETCH)
    return FALSE;
  for (int i = 0; i < count; i++) {
    KilnPoint from = kiln_course_find_point(course, length * i / count);
    KilnPoint to = kiln_course_find_point(course, length * (i + 1) / count);
    KilnWallPart part = {kiln_point_mix(from, to, 0.5), atan2(to.x - from.x, to.z - from.z), FALSE,
                         fmax(kiln_point_distance(from, to) / plan->piece_length, LEAST_STRETCH)};
    g_array_append_val(plan->parts, part);
  }
  return TRUE;
}

GArray *kiln_wall_plan(const KilnSpline *spline, const KilnWallStyle *style, KilnWallSize piece,
                       KilnWallSize post)
{
  guint n_legs = kiln_spline_count_legs(spline);
  double length = fmax(style->length > 0 ? style->length : piece.length, LEAST_LENGTH);
  gboolean has_posts = style->post != NULL, bends = spline->is_smooth && n_legs > 1;
  Plan plan = {g_array_new(FALSE, FALSE, sizeof(KilnWallPart)), length, bends ? BEND_SHARE * length : length,
               has_posts ? POST_SHARE * fmin(post.length, post.thickness) : 0};

  /* Only corners and posts interrupt a run of pieces. */
  guint legs_in_run = bends && !has_posts ? n_legs : 1;
  for (guint leg = 0; leg < n_legs; leg += legs_in_run) {
    g_autoptr(GArray) course = kiln_spline_trace(spline, leg, legs_in_run, bends ? length / 4 : INFINITY);
    if (has_posts)
      add_post(&plan, course, 0);
    if (has_posts && style->has_post_at_every_joint)
      fill_between_posts(&plan, course);
    else if (has_posts || !piece.stretches || !fill_by_stretching(&plan, course))
      fill_end_to_end(&plan, course);
    if (has_posts && leg + 1 == n_legs && !kiln_spline_is_loop(spline))
      add_post(&plan, course, kiln_course_get_length(course));
  }
  return plan.parts;
}
