#include "runtime/physics/shape.h"

#include "shared/base/limits.h"

enum {
  LEAF_TRIANGLES = 4,
  MAX_UNEVEN_DEPTH = 40 /* Below this, nodes are halved by count, which bounds the recursion. */
};

/* Square metres. */
#define MIN_AREA 1e-14

typedef struct {
  KilnBounds bounds;
  guint first; /* A leaf's first triangle, or the first of two children. */
  guint count; /* Of a leaf's triangles; 0 for a node with children. */
} Node;

struct KilnShape {
  GArray *triangles; /* KilnTriangle, leaf by leaf. */
  GArray *nodes;     /* Node, the root first. None without triangles. */
  double reach, radius;
};

static Node *get_node(const KilnShape *shape, guint index)
{
  return &g_array_index(shape->nodes, Node, index);
}

static KilnTriangle *get_triangle(const KilnShape *shape, guint index)
{
  return &g_array_index(shape->triangles, KilnTriangle, index);
}

static gboolean is_usable(const KilnTriangle *triangle)
{
  for (int i = 0; i < 3; i++)
    if (!(kiln_vector_length(triangle->corners[i]) <= KILN_MAX_COORDINATE))
      return FALSE;
  return kiln_vector_length(kiln_triangle_get_cross(triangle)) > 2 * MIN_AREA;
}

static KilnVector get_centre(const KilnTriangle *triangle)
{
  KilnBounds bounds = kiln_triangle_get_bounds(triangle);
  return kiln_vector_scale(kiln_vector_add(bounds.min, bounds.max), 0.5);
}

/* Divides the triangles across the middle of their longest side, and returns how many come first. */
static guint partition(KilnTriangle *triangles, guint count)
{
  KilnBounds centres = {get_centre(&triangles[0]), get_centre(&triangles[0])};
  for (guint i = 1; i < count; i++)
    centres = kiln_bounds_add_point(centres, get_centre(&triangles[i]));
  KilnVector size = kiln_vector_sub(centres.max, centres.min), axis = {0, 0, 1};
  if (size.x >= size.y && size.x >= size.z)
    axis = (KilnVector){1, 0, 0};
  else if (size.y >= size.z)
    axis = (KilnVector){0, 1, 0};

  double middle = kiln_vector_dot(kiln_vector_add(centres.min, centres.max), axis) / 2;
  guint n_before = 0;
  for (guint i = 0; i < count; i++) {
    if (kiln_vector_dot(get_centre(&triangles[i]), axis) < middle) {
      KilnTriangle displaced = triangles[n_before];
      triangles[n_before++] = triangles[i];
      triangles[i] = displaced;
    }
  }
  return n_before;
}

static KilnBounds join(KilnBounds a, KilnBounds b)
{
  return kiln_bounds_add_point(kiln_bounds_add_point(a, b.min), b.max);
}

static void build_node(KilnShape *shape, guint index, guint first, guint count, int depth)
{
  if (count <= LEAF_TRIANGLES) {
    KilnBounds bounds = kiln_triangle_get_bounds(get_triangle(shape, first));
    for (guint i = 1; i < count; i++)
      bounds = join(bounds, kiln_triangle_get_bounds(get_triangle(shape, first + i)));
    *get_node(shape, index) = (Node){bounds, first, count};
    return;
  }

  guint n_before = partition(get_triangle(shape, first), count);
  if (n_before == 0 || n_before == count || depth > MAX_UNEVEN_DEPTH)
    n_before = count / 2;
  guint child = shape->nodes->len;
  g_array_set_size(shape->nodes, child + 2);
  build_node(shape, child, first, n_before, depth + 1);
  build_node(shape, child + 1, first + n_before, count - n_before, depth + 1);
  *get_node(shape, index) =
      (Node){join(get_node(shape, child)->bounds, get_node(shape, child + 1)->bounds), child, 0};
}

KilnShape *kiln_shape_new(const KilnTriangle *triangles, guint n_triangles)
{
  KilnShape *shape = g_new0(KilnShape, 1);
  shape->triangles = g_array_sized_new(FALSE, FALSE, sizeof(KilnTriangle), n_triangles);
  shape->nodes = g_array_new(FALSE, FALSE, sizeof(Node));
  for (guint i = 0; i < n_triangles; i++) {
    if (!is_usable(&triangles[i]))
      continue;
    g_array_append_vals(shape->triangles, &triangles[i], 1);
    for (int corner = 0; corner < 3; corner++) {
      double reach = kiln_point_length(kiln_vector_flatten(triangles[i].corners[corner]));
      shape->reach = MAX(shape->reach, reach);
      shape->radius = fmax(shape->radius, kiln_vector_length(triangles[i].corners[corner]));
    }
  }

  if (shape->triangles->len > 0) {
    g_array_set_size(shape->nodes, 1);
    build_node(shape, 0, 0, shape->triangles->len, 0);
  }
  return shape;
}

void kiln_shape_free(KilnShape *shape)
{
  if (shape == NULL)
    return;
  g_array_unref(shape->triangles);
  g_array_unref(shape->nodes);
  g_free(shape);
}

guint kiln_shape_count_triangles(const KilnShape *shape)
{
  return shape->triangles->len;
}

double kiln_shape_get_reach(const KilnShape *shape)
{
  return shape->reach;
}

double kiln_shape_get_radius(const KilnShape *shape)
{
  return shape->radius;
}

static void search_node(const KilnShape *shape, const Node *node, KilnSearch *search)
{
  if (node->count > 0) {
    for (guint i = 0; i < node->count; i++)
      kiln_search_try(search, get_triangle(shape, node->first + i));
    return;
  }

  const Node *children = get_node(shape, node->first);
  double enter[2];
  for (int i = 0; i < 2; i++) {
    KilnInterval interval;
    enter[i] = kiln_search_reaches(search, &children[i].bounds, &interval) ? interval.enter : INFINITY;
  }

  /* A contact in the nearer child often spares the other. */
  int nearer = enter[1] < enter[0] ? 1 : 0;
  if (enter[nearer] <= search->contact.share)
    search_node(shape, &children[nearer], search);
  if (enter[1 - nearer] <= search->contact.share)
    search_node(shape, &children[1 - nearer], search);
}

gboolean kiln_shape_sweep(const KilnShape *shape, const KilnSweep *sweep, KilnContact *contact)
{
  KilnSearch search;
  if (shape->nodes->len == 0 || !kiln_search_begin(&search, sweep, &get_node(shape, 0)->bounds))
    return FALSE;
  search_node(shape, get_node(shape, 0), &search);
  return kiln_search_finish(&search, contact);
}

static void visit_node(const KilnShape *shape, const Node *node, const KilnBounds *bounds,
                       KilnTriangleFunc visit, gpointer data)
{
  if (!kiln_bounds_overlap(&node->bounds, bounds))
    return;
  if (node->count == 0) {
    visit_node(shape, get_node(shape, node->first), bounds, visit, data);
    visit_node(shape, get_node(shape, node->first + 1), bounds, visit, data);
  }
  for (guint i = 0; i < node->count; i++) {
    const KilnTriangle *triangle = get_triangle(shape, node->first + i);
    KilnBounds own = kiln_triangle_get_bounds(triangle);
    if (kiln_bounds_overlap(&own, bounds))
      visit(triangle, data);
  }
}

void kiln_shape_visit(const KilnShape *shape, const KilnBounds *bounds, KilnTriangleFunc visit, gpointer data)
{
  if (shape->nodes->len > 0)
    visit_node(shape, get_node(shape, 0), bounds, visit, data);
}
