/* Triangles in a tree of bounding boxes, in an entity's own axes: +X to its right, +Z ahead. */
#pragma once
#include "runtime/physics/search.h"

/* Copies the triangles, less those with no area or with a corner that is absurdly far out. */
KilnShape *kiln_shape_new(const KilnTriangle *triangles, guint n_triangles);
void kiln_shape_free(KilnShape *shape);

guint kiln_shape_count_triangles(const KilnShape *shape);

/* From the vertical axis to the furthest corner. */
double kiln_shape_get_reach(const KilnShape *shape);

/* From the origin to the furthest corner. */
double kiln_shape_get_radius(const KilnShape *shape);

gboolean kiln_shape_sweep(const KilnShape *shape, const KilnSweep *sweep, KilnContact *contact);

typedef void (*KilnTriangleFunc)(const KilnTriangle *triangle, gpointer data);

/* Visits each triangle whose bounds overlap `bounds`, in a repeatable order. */
void kiln_shape_visit(const KilnShape *shape, const KilnBounds *bounds, KilnTriangleFunc visit,
                      gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnShape, kiln_shape_free)
