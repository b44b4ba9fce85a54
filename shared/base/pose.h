/* Takes matrices apart. Shear is lost, and a mirror becomes a negative scale on every axis. */
#pragma once
#include "shared/base/maths.h"

KilnPose kiln_pose_from_matrix(mat4s matrix);
mat4s kiln_matrix_without_scale(mat4s matrix);
