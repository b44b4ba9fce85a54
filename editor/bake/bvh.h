/* A bounding volume hierarchy over boxes, with four children to a node. It knows nothing of what they hold.
 */
#pragma once
#include "shared/base/maths.h"

enum {
  KILN_BVH_WIDTH = 4,
  KILN_BVH_MAX_DEPTH = 48,
};

/* A node, or with a count that many items in a row. */
typedef struct {
  guint32 first, count;
} KilnBvhLink;

typedef struct {
  vec4s min[3], max[3]; /* For each axis, that side of each child's box. */
  KilnBvhLink children[KILN_BVH_WIDTH];
} KilnBvhNode;

typedef struct {
  GArray *nodes;  /* KilnBvhNode; the root is first. */
  guint32 *order; /* The number of the box at each place. A link counts in places. */
} KilnBvh;

KilnBvh kiln_bvh_build(const KilnBox *boxes, guint n_boxes, guint leaf_size);
void kiln_bvh_clear(KilnBvh *bvh);

/* A ray on its way through a hierarchy. Nearer boxes tend to come first. */
typedef struct {
  const KilnBvhNode *nodes;
  vec4s origin[3], inverse_direction[3];
  guint n_waiting;
  struct {
    KilnBvhLink link;
    float distance;
  } waiting[KILN_BVH_WIDTH * KILN_BVH_MAX_DEPTH];
} KilnBvhWalk;

void kiln_bvh_walk_start(KilnBvhWalk *walk, const KilnBvh *bvh, KilnRay ray);

/* The next leaf that the ray enters within `limit`. FALSE when there is none. */
gboolean kiln_bvh_walk_next(KilnBvhWalk *walk, float limit, KilnBvhLink *leaf);
