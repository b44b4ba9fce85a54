/* The space that a view sees, as planes that face inwards. */
#pragma once
#include "shared/base/maths.h"

enum {
  KILN_PLANE_NEAR = GLM_NEAR,
  KILN_N_PLANES = 6
};

typedef struct {
  vec4s planes[KILN_N_PLANES];
} KilnFrustum;

static inline KilnFrustum kiln_frustum_from_matrix(mat4s matrix)
{
  KilnFrustum frustum;
  glms_frustum_planes(matrix, frustum.planes);
  return frustum;
}

static inline float kiln_plane_distance(vec4s plane, vec3s point)
{
  return plane.x * point.x + plane.y * point.y + plane.z * point.z + plane.w;
}

static inline gboolean kiln_frustum_touches(const KilnFrustum *frustum, vec3s centre, float radius)
{
  for (int i = 0; i < KILN_N_PLANES; i++)
    if (kiln_plane_distance(frustum->planes[i], centre) < -radius)
      return FALSE;
  return TRUE;
}

/* Each plane is tried against the corner that lies furthest in. */
static inline gboolean kiln_frustum_touches_box(const KilnFrustum *frustum, KilnBox box)
{
  for (int i = 0; i < KILN_N_PLANES; i++) {
    vec4s plane = frustum->planes[i];
    vec3s corner = kiln_vec3(plane.x > 0 ? box.max.x : box.min.x, plane.y > 0 ? box.max.y : box.min.y,
                             plane.z > 0 ? box.max.z : box.min.z);
    if (kiln_plane_distance(plane, corner) < 0)
      return FALSE;
  }
  return TRUE;
}

/* With its corners swapped, the one that lies furthest out is tried. */
static inline gboolean kiln_frustum_holds_box(const KilnFrustum *frustum, KilnBox box)
{
  return kiln_frustum_touches_box(frustum, (KilnBox){box.max, box.min});
}
