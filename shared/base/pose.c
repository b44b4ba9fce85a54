#include "shared/base/pose.h"

KilnPose kiln_pose_from_matrix(mat4s matrix)
{
  KilnPose pose = {.translation = glms_vec3(matrix.col[3])};
  mat4s rotation = glms_mat4_identity();
  float handedness = glms_mat4_det(matrix) < 0 ? -1.0f : 1.0f;
  for (int axis = 0; axis < 3; axis++) {
    pose.scale.raw[axis] = glms_vec4_norm(matrix.col[axis]) * handedness;
    if (pose.scale.raw[axis] != 0)
      rotation.col[axis] = glms_vec4_divs(matrix.col[axis], pose.scale.raw[axis]);
  }
  pose.rotation = glms_mat4_quat(rotation);
  return pose;
}

mat4s kiln_matrix_without_scale(mat4s matrix)
{
  KilnPose pose = kiln_pose_from_matrix(matrix);
  pose.scale = glms_vec3_one();
  return kiln_pose_to_matrix(pose);
}
