/* Geometry on cglm's value types. Axes are left-handed: +X east, +Y up, +Z north.
 * Yaw is in radians, clockwise from above; 0 faces +Z. */
#pragma once
#define CGLM_ALL_UNALIGNED
#include <cglm/struct.h>
#include <glib.h>

#define KILN_PI ((float)G_PI)

typedef struct {
  vec3s origin, direction;
} KilnRay;

/* Empty when `min` exceeds `max`. */
typedef struct {
  vec3s min, max;
} KilnBox;

typedef struct {
  vec3s translation;
  versors rotation;
  vec3s scale;
} KilnPose;

static inline vec3s kiln_vec3(float x, float y, float z)
{
  return (vec3s){{x, y, z}};
}

static inline vec3s kiln_ray_at(KilnRay ray, float distance)
{
  return glms_vec3_add(ray.origin, glms_vec3_scale(ray.direction, distance));
}

static inline vec3s kiln_transform_point(mat4s matrix, vec3s point)
{
  return glms_mat4_mulv3(matrix, point, 1);
}

KilnBox kiln_box_empty(void);
gboolean kiln_box_is_empty(KilnBox box);
KilnBox kiln_box_add_point(KilnBox box, vec3s point);
KilnBox kiln_box_add_box(KilnBox box, KilnBox other, mat4s transform);
vec3s kiln_box_centre(KilnBox box);
float kiln_box_radius(KilnBox box);

mat4s kiln_pose_to_matrix(KilnPose pose);
KilnPose kiln_pose_mix(KilnPose from, KilnPose to, float share);

/* On a hit, `enter` and `leave` are distances along the ray; `enter` is 0 from inside. */
gboolean kiln_ray_hits_box(KilnRay ray, KilnBox box, float *enter, float *leave);
