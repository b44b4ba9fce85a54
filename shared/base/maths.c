#include "shared/base/maths.h"

KilnBox kiln_box_empty(void)
{
  return (KilnBox){glms_vec3_broadcast(FLT_MAX), glms_vec3_broadcast(-FLT_MAX)};
}

gboolean kiln_box_is_empty(KilnBox box)
{
  return box.min.x > box.max.x;
}

KilnBox kiln_box_add_point(KilnBox box, vec3s point)
{
  return (KilnBox){glms_vec3_minv(box.min, point), glms_vec3_maxv(box.max, point)};
}

KilnBox kiln_box_add_box(KilnBox box, KilnBox other, mat4s transform)
{
  if (kiln_box_is_empty(other))
    return box;
  for (int corner = 0; corner < 8; corner++) {
    vec3s point;
    for (int axis = 0; axis < 3; axis++)
      point.raw[axis] = (corner & (1 << axis)) ? other.max.raw[axis] : other.min.raw[axis];
    box = kiln_box_add_point(box, kiln_transform_point(transform, point));
  }
  return box;
}

vec3s kiln_box_centre(KilnBox box)
{
  return glms_vec3_center(box.min, box.max);
}

float kiln_box_radius(KilnBox box)
{
  return glms_vec3_distance(box.min, box.max) / 2;
}

mat4s kiln_pose_to_matrix(KilnPose pose)
{
  mat4s matrix = glms_scale(glms_quat_mat4(pose.rotation), pose.scale);
  matrix.col[3] = glms_vec4(pose.translation, 1);
  return matrix;
}

/* Frames are close together, so a normalised blend cannot be told from a spherical one. */
KilnPose kiln_pose_mix(KilnPose from, KilnPose to, float share)
{
  float nearer_side = glms_quat_dot(from.rotation, to.rotation) < 0 ? -1.0f : 1.0f;
  versors rotation;
  for (int i = 0; i < 4; i++)
    rotation.raw[i] = from.rotation.raw[i] * (1 - share) + to.rotation.raw[i] * share * nearer_side;

  return (KilnPose){
      .translation = glms_vec3_lerp(from.translation, to.translation, share),
      .rotation = glms_quat_normalize(rotation),
      .scale = glms_vec3_lerp(from.scale, to.scale, share),
  };
}

gboolean kiln_ray_hits_box(KilnRay ray, KilnBox box, float *enter, float *leave)
{
  *enter = 0;
  *leave = FLT_MAX;
  for (int axis = 0; axis < 3; axis++) {
    float step = ray.direction.raw[axis] != 0 ? ray.direction.raw[axis] : 1e-12f;
    float to_min = (box.min.raw[axis] - ray.origin.raw[axis]) / step;
    float to_max = (box.max.raw[axis] - ray.origin.raw[axis]) / step;
    *enter = fmaxf(*enter, fminf(to_min, to_max));
    *leave = fminf(*leave, fmaxf(to_min, to_max));
  }
  return !kiln_box_is_empty(box) && *enter <= *leave;
}
