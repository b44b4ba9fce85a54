#include "runtime/render/posing.h"

#include "shared/terrain/surface.h"

KilnPosedModel kiln_posed_model_init(void)
{
  return (KilnPosedModel){g_array_new(FALSE, FALSE, sizeof(mat4s)), g_array_new(FALSE, FALSE, sizeof(float))};
}

void kiln_posed_model_clear(KilnPosedModel *posed)
{
  g_array_unref(posed->transforms);
  g_array_unref(posed->rises);
}

double kiln_model_part_count_plays(const KilnModelPart *part, double seconds)
{
  const KilnActorAnimation *animation = &part->source.animation;
  double plays = seconds * animation->speed / (part->clip->frame_seconds * (double)part->clip->n_frames);
  return animation->plays_once ? MIN(plays, 1) : plays;
}

gboolean kiln_model_shows_part(const KilnModel *model, guint index, double seconds)
{
  const KilnModelPart *part = &model->parts[index];
  for (; !part->is_hidden && part->source.parent >= 0; part = &model->parts[part->source.parent]) {
    if (part->shown_for >= 1)
      continue;
    double since =
        kiln_model_part_count_plays(&model->parts[part->source.parent], seconds) - part->shown_from;
    if (since - floor(since) >= part->shown_for)
      return FALSE;
  }
  return !part->is_hidden;
}

static float find_rise(const KilnActorProp *attachment, const KilnTerrain *terrain, const mat4s *own,
                       const mat4s *parents)
{
  if (terrain == NULL || (attachment->min_height == 0 && attachment->max_height == 0))
    return 0;
  double rise = kiln_terrain_height_at(terrain, own->m30, own->m32) -
                kiln_terrain_height_at(terrain, parents->m30, parents->m32);
  return glm_clamp((float)rise, attachment->min_height, attachment->max_height);
}

void kiln_model_pose(const KilnModel *model, mat4s transform, double seconds, const KilnTerrain *terrain,
                     KilnPosedModel *posed)
{
  mat4s *transforms = (mat4s *)g_array_set_size(posed->transforms, model->n_parts)->data;
  float *rises = (float *)g_array_set_size(posed->rises, model->n_parts)->data;
  transforms[0] = transform;
  rises[0] = 0;
  for (guint i = 1; i < model->n_parts; i++) {
    const KilnModelPart *part = &model->parts[i], *parent = &model->parts[part->source.parent];
    mat4s local = part->local;
    if (part->bone != KILN_NO_BONE) {
      const KilnActorAnimation *animation = &parent->source.animation;
      local = glms_mat4_mul(
          kiln_clip_sample_bone(parent->clip, seconds * animation->speed, animation->plays_once, part->bone),
          local);
    }
    transforms[i] = glms_mat4_mul(transforms[part->source.parent], local);
    float rise =
        find_rise(&part->source.attachment, terrain, &transforms[i], &transforms[part->source.parent]);
    transforms[i].m31 += rise;
    rises[i] = rises[part->source.parent] + rise;
  }
}

static float cast_at_mesh(const KilnMesh *mesh, KilnRay ray)
{
  float nearest = INFINITY, enter, leave;
  if (!kiln_ray_hits_box(ray, mesh->bounds, &enter, &leave))
    return nearest;

  for (guint i = 0; i < mesh->n_indices; i += 3) {
    float distance;
    const guint32 *corners = &mesh->indices[i];
    if (glm_ray_triangle(ray.origin.raw, ray.direction.raw, mesh->vertices[corners[0]].position.raw,
                         mesh->vertices[corners[1]].position.raw, mesh->vertices[corners[2]].position.raw,
                         &distance))
      nearest = fminf(nearest, distance);
  }
  return nearest;
}

float kiln_model_cast_ray(const KilnModel *model, const KilnPosedModel *posed, KilnRay ray)
{
  float nearest = INFINITY;
  for (guint i = 0; i < model->n_parts; i++) {
    if (model->parts[i].mesh == NULL)
      continue;

    /* The direction keeps its scale, so distances stay in world metres. */
    mat4s to_local = glms_mat4_inv(g_array_index(posed->transforms, mat4s, i));
    KilnRay local = {kiln_transform_point(to_local, ray.origin), glms_mat4_mulv3(to_local, ray.direction, 0)};
    nearest = fminf(nearest, cast_at_mesh(model->parts[i].mesh, local));
  }
  return nearest;
}
