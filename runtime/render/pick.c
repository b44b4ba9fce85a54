#include "runtime/render/pick.h"

#include "runtime/render/scene-private.h"
#include "runtime/render/sprites.h"
#include "shared/terrain/surface.h"

/* A click this near an entity's foot picks it when it hits nothing. In units of the view. */
#define PICK_TOLERANCE 12.0f

typedef struct {
  const KilnView *view;
  vec2s point;
  KilnRay ray;
  KilnEntityId hit, nearby;
  float hit_distance, nearby_distance;
  KilnDrawRank hit_rank;
  KilnScene *scene;
  KilnPickFilter filter;
} Pick;

static gboolean is_accepted(KilnPickFilter filter, KilnEntityId id)
{
  return filter.accepts == NULL || filter.accepts(filter.data, id);
}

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

/* The instance has just been posed. */
static float cast_at_sprites(const KilnScene *scene, const KilnInstance *instance, const Pick *pick)
{
  float nearest = INFINITY;
  for (guint i = 0; i < instance->model->n_parts; i++) {
    const KilnModelPart *part = &instance->model->parts[i];
    if (part->sprite == NULL || part->is_hidden)
      continue;
    KilnAttachment attachment = {
        &instance->visual, &part->source, i, g_array_index(scene->posed.transforms, mat4s, i),
        INFINITY,          INFINITY};
    nearest = fminf(
        nearest, kiln_sprite_cast_ray(part->sprite, &attachment, pick->view, pick->ray, scene->desc.assets));
  }
  return nearest;
}

static void pick_instance(gpointer data, const KilnInstance *instance)
{
  Pick *pick = data;
  KilnScene *scene = pick->scene;
  if (kiln_scene_fog_hides(scene, &instance->visual))
    return;

  KilnWhereabouts whereabouts = kiln_instance_locate(scene, instance, G_MAXDOUBLE);
  vec2s foot;
  if (kiln_view_project(pick->view, whereabouts.position, &foot) &&
      glms_vec2_distance(foot, pick->point) < pick->nearby_distance &&
      is_accepted(pick->filter, instance->visual.id)) {
    pick->nearby_distance = glms_vec2_distance(foot, pick->point);
    pick->nearby = instance->visual.id;
  }

  if (instance->model == NULL)
    return;
  float reach = instance->model->reach * instance->visual.scale, enter, leave;
  if (!kiln_ray_hits_box(
          pick->ray,
          (KilnBox){glms_vec3_subs(whereabouts.position, reach), glms_vec3_adds(whereabouts.position, reach)},
          &enter, &leave) ||
      !is_accepted(pick->filter, instance->visual.id))
    return;
  kiln_model_pose(instance->model, kiln_instance_get_transform(scene, instance, &whereabouts), 0,
                  scene->desc.terrain, &scene->posed);
  float distance = fminf(kiln_model_cast_ray(instance->model, &scene->posed, pick->ray),
                         cast_at_sprites(scene, instance, pick));
  KilnDrawRank rank = kiln_visual_get_rank(&instance->visual);
  if (covers_hit(pick, rank, distance)) {
    pick->hit_rank = rank;
    pick->hit_distance = distance;
    pick->hit = instance->visual.id;
  }
}

static gboolean ray_touches(gpointer pick, KilnBox bounds)
{
  float enter, leave;
  return kiln_ray_hits_box(((const Pick *)pick)->ray, bounds, &enter, &leave);
}

KilnEntityId kiln_scene_pick_filtered(KilnScene *scene, const KilnView *view, vec2s point,
                                      KilnPickFilter filter)
{
  Pick pick = {view,
               point,
               kiln_view_get_ray(view, point.x, point.y),
               .hit_distance = INFINITY,
               .nearby_distance = PICK_TOLERANCE,
               .scene = scene,
               .filter = filter};
  vec3s ground;
  if (scene->desc.terrain != NULL && kiln_terrain_cast_ray(scene->desc.terrain, pick.ray, &ground))
    pick.hit_distance = glms_vec3_distance(ground, pick.ray.origin);

  kiln_scene_search(scene, (KilnCellSearch){ray_touches, pick_instance, &pick});
  return pick.hit != 0 ? pick.hit : pick.nearby;
}

KilnEntityId kiln_scene_pick(KilnScene *scene, const KilnView *view, float x, float y)
{
  return kiln_scene_pick_filtered(scene, view, (vec2s){{x, y}}, (KilnPickFilter){0});
}

typedef struct {
  const KilnScene *scene;
  KilnFrustum frustum;
  KilnPickFilter filter;
  GArray *found;
} Boxing;

/* Only its four sides count, so that it reaches as far as the map does. */
static KilnFrustum narrow_frustum(const KilnView *view, vec2s corner, vec2s opposite)
{
  vec2s middle = glms_vec2_lerp(corner, opposite, 0.5f);
  mat4s matrix = kiln_view_get_matrix(view, 1, 2);
  matrix = glms_mat4_mul(
      glms_translate_make(kiln_vec3(1 - 2 * middle.x / view->width, 2 * middle.y / view->height - 1, 0)),
      matrix);
  vec3s zoom = kiln_vec3(view->width / fmaxf(fabsf(corner.x - opposite.x), 1),
                         view->height / fmaxf(fabsf(corner.y - opposite.y), 1), 1);
  KilnFrustum frustum = kiln_frustum_from_matrix(glms_mat4_mul(glms_scale_make(zoom), matrix));
  frustum.planes[GLM_NEAR] = frustum.planes[GLM_FAR] = glms_vec4_zero();
  return frustum;
}

static gboolean frustum_touches(gpointer boxing, KilnBox bounds)
{
  return kiln_frustum_touches_box(&((const Boxing *)boxing)->frustum, bounds);
}

static void box_instance(gpointer data, const KilnInstance *instance)
{
  Boxing *boxing = data;
  KilnWhereabouts whereabouts = kiln_instance_locate(boxing->scene, instance, G_MAXDOUBLE);
  vec3s middle = whereabouts.position;
  middle.y += kiln_box_is_empty(whereabouts.bounds) ? 0 : fmaxf(whereabouts.bounds.max.y / 2, 0);
  gboolean is_inside = kiln_frustum_touches(&boxing->frustum, whereabouts.position, 0) ||
                       kiln_frustum_touches(&boxing->frustum, middle, 0);
  if (is_inside && is_accepted(boxing->filter, instance->visual.id))
    g_array_append_val(boxing->found, instance->visual.id);
}

static int compare_ids(gconstpointer first, gconstpointer second)
{
  KilnEntityId a = *(const KilnEntityId *)first, b = *(const KilnEntityId *)second;
  return (a > b) - (a < b);
}

GArray *kiln_scene_find_in_rectangle(KilnScene *scene, const KilnView *view, vec2s corner, vec2s opposite,
                                     KilnPickFilter filter)
{
  Boxing boxing = {scene, narrow_frustum(view, corner, opposite), filter,
                   g_array_new(FALSE, FALSE, sizeof(KilnEntityId))};
  kiln_scene_search(scene, (KilnCellSearch){frustum_touches, box_instance, &boxing});
  g_array_sort(boxing.found, compare_ids);
  return boxing.found;
}
