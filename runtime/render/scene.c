#include "runtime/render/scene-private.h"
#include "shared/terrain/surface.h"

/* A click this near an entity's foot picks it when it hits nothing. In units of the view. */
#define PICK_TOLERANCE 12.0f

/* Metres a second. What would have to glide faster than an arrow flies has been teleported. */
#define FASTEST_GLIDE 120.0f

KilnScene *kiln_scene_new(const KilnSceneDesc *desc)
{
  KilnScene *scene = g_new0(KilnScene, 1);
  scene->desc = *desc;
  kiln_vfs_ref(desc->vfs);
  kiln_problems_ref(desc->problems);
  scene->models = kiln_models_new(desc->vfs, desc->assets, desc->problems);
  scene->instances = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  scene->layers = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  scene->posed = kiln_posed_model_init();
  scene->n_cells = desc->terrain != NULL ? desc->terrain->chunks_x * desc->terrain->chunks_z : 1;
  scene->cells = g_new0(KilnCell, scene->n_cells);
  for (int i = 0; i < scene->n_cells; i++)
    scene->cells[i].instances = g_ptr_array_new();
  return scene;
}

void kiln_scene_free(KilnScene *scene)
{
  if (scene == NULL)
    return;
  for (int i = 0; i < scene->n_cells; i++)
    g_ptr_array_unref(scene->cells[i].instances);
  g_free(scene->cells);
  g_bytes_unref(scene->fog.cells);
  kiln_shroud_clear(&scene->shroud);
  kiln_posed_model_clear(&scene->posed);
  g_clear_pointer(&scene->terrain_types, g_hash_table_unref);
  g_hash_table_unref(scene->layers);
  g_hash_table_unref(scene->instances);
  kiln_models_free(scene->models);
  kiln_problems_unref(scene->desc.problems);
  kiln_vfs_unref(scene->desc.vfs);
  g_free(scene);
}

void kiln_scene_set_environment(KilnScene *scene, const KilnEnvironment *environment)
{
  scene->desc.environment = *environment;
}

void kiln_scene_wait_for_assets(KilnScene *scene)
{
  kiln_assets_wait(scene->desc.assets, 15 * G_TIME_SPAN_MILLISECOND);
}

KilnBox kiln_scene_get_cell_bounds(const KilnScene *scene, int cell)
{
  KilnBox box =
      scene->desc.terrain != NULL ? kiln_terrain_chunk_bounds(scene->desc.terrain, cell) : (KilnBox){0};
  if (scene->desc.environment.has_water)
    box.max.y = fmaxf(box.max.y, scene->desc.environment.water_height);
  return (KilnBox){glms_vec3_subs(box.min, scene->cells[cell].reach),
                   glms_vec3_adds(box.max, scene->cells[cell].reach)};
}

static void widen_cell(KilnScene *scene, const KilnInstance *instance, float model_reach)
{
  const KilnVisual *visual = &instance->visual;
  KilnBox chunk = scene->desc.terrain != NULL ? kiln_terrain_chunk_bounds(scene->desc.terrain, instance->cell)
                                              : (KilnBox){0};
  float outside = fmaxf(fmaxf(chunk.min.x - visual->x, visual->x - chunk.max.x),
                        fmaxf(chunk.min.z - visual->z, visual->z - chunk.max.z));
  KilnCell *cell = &scene->cells[instance->cell];
  cell->reach = fmaxf(cell->reach, model_reach + fabsf(visual->altitude) + fmaxf(outside, 0));
}

static void enter_cell(KilnScene *scene, KilnInstance *instance)
{
  const KilnTerrain *terrain = scene->desc.terrain;
  if (terrain != NULL) {
    float side = KILN_CHUNK_TILES * terrain->shape.tile_size;
    int x = (int)glm_clamp(instance->visual.x / side, 0, (float)terrain->chunks_x - 1);
    int z = (int)glm_clamp(instance->visual.z / side, 0, (float)terrain->chunks_z - 1);
    instance->cell = z * terrain->chunks_x + x;
  }
  instance->place_in_cell = scene->cells[instance->cell].instances->len;
  g_ptr_array_add(scene->cells[instance->cell].instances, instance);
  widen_cell(scene, instance,
             fmaxf(KILN_GUESSED_REACH, instance->model != NULL ? instance->model->reach : 0));
}

static void leave_cell(KilnScene *scene, const KilnInstance *instance)
{
  GPtrArray *members = scene->cells[instance->cell].instances;
  ((KilnInstance *)members->pdata[members->len - 1])->place_in_cell = instance->place_in_cell;
  g_ptr_array_remove_index_fast(members, instance->place_in_cell);
}

static vec3s get_goal(const KilnVisual *visual)
{
  return kiln_vec3(visual->x, visual->altitude, visual->z);
}

/* The position's y is the altitude, and there are no bounds. */
static KilnWhereabouts get_glide_point(const KilnInstance *instance, double now)
{
  const KilnVisual *visual = &instance->visual;
  KilnWhereabouts point = {get_goal(visual), visual->yaw, visual->pitch, kiln_box_empty()};
  if (instance->glide_seconds <= 0 || now >= instance->glide_start + instance->glide_seconds)
    return point;

  float share = glm_clamp_zo((float)(now - instance->glide_start) / instance->glide_seconds);
  point.yaw -= remainderf(visual->yaw - instance->glide_from_yaw, 2 * KILN_PI) * (1 - share);
  point.pitch -= remainderf(visual->pitch - instance->glide_from_pitch, 2 * KILN_PI) * (1 - share);
  point.position = glms_vec3_lerp(instance->glide_from, point.position, share);
  return point;
}

static void start_glide(KilnInstance *instance, const KilnVisual *next, double now, float seconds)
{
  KilnWhereabouts from = get_glide_point(instance, now);
  float jump = glms_vec3_distance(get_goal(&instance->visual), get_goal(next));
  instance->glide_from = from.position;
  instance->glide_from_yaw = from.yaw;
  instance->glide_from_pitch = from.pitch;
  instance->glide_start = now;
  instance->glide_seconds = jump <= FASTEST_GLIDE * seconds ? seconds : 0;
}

static gboolean look_alike(const KilnVisual *a, const KilnVisual *b)
{
  return a->actor.path == b->actor.path && a->seed == b->seed && a->animation == b->animation &&
         a->selections == b->selections && a->is_broken == b->is_broken;
}

void kiln_scene_set_visual(KilnScene *scene, const KilnVisual *visual, double now, float glide_seconds)
{
  gboolean is_marker = visual->is_editor_only || (visual->actor.path == NULL && !visual->is_broken);
  if (is_marker && !scene->desc.shows_markers) {
    kiln_scene_remove_visual(scene, visual->id);
    return;
  }

  KilnInstance *instance = g_hash_table_lookup(scene->instances, GUINT_TO_POINTER(visual->id));
  if (instance == NULL) {
    instance = g_new0(KilnInstance, 1);
    g_hash_table_insert(scene->instances, GUINT_TO_POINTER(visual->id), instance);
  } else {
    start_glide(instance, visual, now, glide_seconds);
    if (!look_alike(&instance->visual, visual)) {
      instance->previous_model =
          instance->model != NULL && instance->model->is_ready ? instance->model : instance->previous_model;
      instance->model = NULL;
    }
    leave_cell(scene, instance);
  }
  instance->visual = *visual;
  enter_cell(scene, instance);
}

void kiln_scene_remove_visual(KilnScene *scene, KilnEntityId id)
{
  const KilnInstance *instance = g_hash_table_lookup(scene->instances, GUINT_TO_POINTER(id));
  if (instance == NULL)
    return;
  leave_cell(scene, instance);
  g_hash_table_remove(scene->instances, GUINT_TO_POINTER(id));
}

static void set_fog(KilnScene *scene, const KilnFog *fog)
{
  g_bytes_unref(scene->fog.cells);
  kiln_shroud_clear(&scene->shroud);
  scene->fog = *fog;
  if (fog->cells != NULL)
    g_bytes_ref(fog->cells);
}

gboolean kiln_scene_fog_hides(const KilnScene *scene, const KilnVisual *visual)
{
  const KilnFog *fog = &scene->fog;
  if (fog->cells == NULL || visual->player == fog->player)
    return FALSE;
  int column = (int)glm_clamp(visual->x / fog->cell_size, 0, (float)fog->width - 1);
  int row = (int)glm_clamp(visual->z / fog->cell_size, 0, (float)fog->depth - 1);
  const guint8 *cells = g_bytes_get_data(fog->cells, NULL);
  return cells[row * fog->width + column] < (visual->stays_in_fog ? KILN_EXPLORED : KILN_VISIBLE);
}

void kiln_scene_apply(KilnScene *scene, const KilnOutput *output, double now, float glide_seconds)
{
  if (output->has_new_fog)
    set_fog(scene, &output->fog);

  GHashTableIter iter;
  gpointer id, visual;
  g_hash_table_iter_init(&iter, output->visuals);
  while (g_hash_table_iter_next(&iter, &id, &visual)) {
    if (visual != NULL)
      kiln_scene_set_visual(scene, visual, now, glide_seconds);
    else
      kiln_scene_remove_visual(scene, GPOINTER_TO_UINT(id));
  }
}

gboolean kiln_instance_prepare(KilnScene *scene, KilnInstance *instance)
{
  if (instance->model == NULL)
    instance->model = kiln_models_get(scene->models, &instance->visual);
  if (!kiln_models_prepare(scene->models, instance->model))
    return FALSE;
  if (instance->model->reach > KILN_GUESSED_REACH)
    widen_cell(scene, instance, instance->model->reach);
  return TRUE;
}

KilnWhereabouts kiln_instance_locate(const KilnScene *scene, const KilnInstance *instance, double now)
{
  const KilnModel *model = instance->model;
  const KilnEnvironment *environment = &scene->desc.environment;
  KilnWhereabouts result = get_glide_point(instance, now);
  if (model != NULL && model->is_ready)
    result.bounds = model->bounds;

  float base = scene->desc.terrain != NULL
                   ? (float)kiln_terrain_height_at(scene->desc.terrain, result.position.x, result.position.z)
                   : 0;
  if (environment->has_water && (instance->visual.floats || (model != NULL && model->floats)))
    base = fmaxf(base, environment->water_height - instance->visual.float_depth);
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
  return (mat4s){
      .col = {glms_vec4(side, 0), glms_vec4(up, 0), glms_vec4(back, 0), glms_vec4(whereabouts->position, 1)}};
}

gboolean kiln_scene_locate(KilnScene *scene, KilnEntityId id, double now, KilnWhereabouts *whereabouts)
{
  KilnInstance *instance = g_hash_table_lookup(scene->instances, GUINT_TO_POINTER(id));
  if (instance == NULL)
    return FALSE;
  kiln_instance_prepare(scene, instance);
  *whereabouts = kiln_instance_locate(scene, instance, now);
  return TRUE;
}

typedef struct {
  const KilnView *view;
  vec2s point;
  KilnRay ray;
  KilnEntityId hit, nearby;
  float hit_distance, nearby_distance;
  KilnDrawRank hit_rank;
} Pick;

/* Whether something at that distance along the ray is drawn over the best hit so far. */
static gboolean covers_hit(const Pick *pick, KilnDrawRank rank, float distance)
{
  if (isinf(distance))
    return FALSE;
  int by_rank = kiln_draw_rank_compare(rank, pick->hit_rank);
  gboolean ignores_depth = rank.is_on_top || pick->hit_rank.is_on_top;
  if (by_rank != 0 && (ignores_depth || distance == pick->hit_distance))
    return by_rank > 0;
  return distance < pick->hit_distance;
}

static void pick_instance(KilnScene *scene, const KilnInstance *instance, Pick *pick)
{
  if (instance->model == NULL || !instance->model->is_ready || kiln_scene_fog_hides(scene, &instance->visual))
    return;

  KilnWhereabouts whereabouts = kiln_instance_locate(scene, instance, G_MAXDOUBLE);
  vec2s foot;
  if (kiln_view_project(pick->view, whereabouts.position, &foot) &&
      glms_vec2_distance(foot, pick->point) < pick->nearby_distance) {
    pick->nearby_distance = glms_vec2_distance(foot, pick->point);
    pick->nearby = instance->visual.id;
  }

  float reach = instance->model->reach, enter, leave;
  if (!kiln_ray_hits_box(
          pick->ray,
          (KilnBox){glms_vec3_subs(whereabouts.position, reach), glms_vec3_adds(whereabouts.position, reach)},
          &enter, &leave))
    return;
  kiln_model_pose(instance->model, kiln_instance_get_transform(scene, instance, &whereabouts), 0,
                  scene->desc.terrain, &scene->posed);
  float distance = kiln_model_cast_ray(instance->model, &scene->posed, pick->ray);
  KilnDrawRank rank = kiln_visual_get_rank(&instance->visual);
  if (covers_hit(pick, rank, distance)) {
    pick->hit_rank = rank;
    pick->hit_distance = distance;
    pick->hit = instance->visual.id;
  }
}

KilnEntityId kiln_scene_pick(KilnScene *scene, const KilnView *view, float x, float y)
{
  Pick pick = {view, {{x, y}}, kiln_view_get_ray(view, x, y), 0, 0, INFINITY, PICK_TOLERANCE};
  vec3s ground;
  if (scene->desc.terrain != NULL && kiln_terrain_cast_ray(scene->desc.terrain, pick.ray, &ground))
    pick.hit_distance = glms_vec3_distance(ground, pick.ray.origin);

  for (int cell = 0; cell < scene->n_cells; cell++) {
    float enter, leave;
    if (!kiln_ray_hits_box(pick.ray, kiln_scene_get_cell_bounds(scene, cell), &enter, &leave))
      continue;
    for (guint i = 0; i < scene->cells[cell].instances->len; i++)
      pick_instance(scene, scene->cells[cell].instances->pdata[i], &pick);
  }
  return pick.hit != 0 ? pick.hit : pick.nearby;
}
