/* Finds the entity under the pointer. */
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

static void pick_instance(KilnScene *scene, const KilnInstance *instance, Pick *pick)
{
  if (instance->model == NULL || kiln_scene_fog_hides(scene, &instance->visual))
    return;

  KilnWhereabouts whereabouts = kiln_instance_locate(scene, instance, G_MAXDOUBLE);
  vec2s foot;
  if (kiln_view_project(pick->view, whereabouts.position, &foot) &&
      glms_vec2_distance(foot, pick->point) < pick->nearby_distance) {
    pick->nearby_distance = glms_vec2_distance(foot, pick->point);
    pick->nearby = instance->visual.id;
  }

  float reach = instance->model->reach * instance->visual.scale, enter, leave;
  if (!kiln_ray_hits_box(
          pick->ray,
          (KilnBox){glms_vec3_subs(whereabouts.position, reach), glms_vec3_adds(whereabouts.position, reach)},
          &enter, &leave))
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
    const GPtrArray *groups[] = {scene->cells[cell].still, scene->cells[cell].restless};
    for (gsize group = 0; group < G_N_ELEMENTS(groups); group++)
      for (guint i = 0; i < groups[group]->len; i++)
        pick_instance(scene, groups[group]->pdata[i], &pick);
  }
  return pick.hit != 0 ? pick.hit : pick.nearby;
}
