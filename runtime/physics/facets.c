#include "runtime/physics/facets.h"

#include "runtime/physics/ground.h"

/* A triangle cut at two heights has five corners at most; the rest is room for rounding. */
enum {
  MAX_CORNERS = 8
};

/* Rise over run. Beyond it a triangle counts as upright. */
#define UPRIGHT_SLOPE 1e6

/* Lets a slope that was modelled at the limit be walked on, though its corners were rounded to floats. */
#define SLOPE_TOLERANCE 1e-4

typedef struct {
  KilnVector corners[MAX_CORNERS];
  int n_corners;
} Polygon;

typedef struct {
  GArray *facets;
  const KilnSolid *mesh; /* Whose triangles are being added; NULL for the terrain's. */
  double max_slope;
} Gatherer;

static void add_triangle(const KilnTriangle *triangle, gpointer data)
{
  const Gatherer *gatherer = data;
  KilnFacet facet = {.triangle = *triangle, .is_terrain = gatherer->mesh == NULL, .downhill = {1, 0}};
  for (int i = 0; gatherer->mesh != NULL && i < 3; i++)
    facet.triangle.corners[i] = kiln_solid_to_world(gatherer->mesh, triangle->corners[i]);
  facet.bounds = kiln_triangle_get_bounds(&facet.triangle);

  KilnVector normal = kiln_triangle_get_cross(&facet.triangle);
  KilnPoint across = kiln_vector_flatten(normal);
  double length = kiln_point_length(across);
  gboolean is_upright = length >= fabs(normal.y) * UPRIGHT_SLOPE;
  facet.slope = is_upright ? INFINITY : length / fabs(normal.y);
  facet.is_walkable = facet.slope <= gatherer->max_slope + SLOPE_TOLERANCE;
  if (!is_upright)
    facet.gradient = kiln_point_scale(across, -1 / normal.y);

  /* Upright triangles in one plane agree on a side, whichever way their corners run. */
  double side = is_upright ? across.x + across.z * G_PI : normal.y;
  if (length > 0)
    facet.downhill = kiln_point_scale(across, (side < 0 ? -1 : 1) / length);
  g_array_append_val(gatherer->facets, facet);
}

static void add_mesh(Gatherer *gatherer, const KilnSolid *solid, const KilnBounds *bounds)
{
  KilnVector lowest = kiln_solid_to_local(solid, bounds->min);
  KilnBounds local = {lowest, lowest};
  for (int i = 1; i < 8; i++) {
    KilnVector corner = {i & 1 ? bounds->max.x : bounds->min.x, i & 4 ? bounds->max.y : bounds->min.y,
                         i & 2 ? bounds->max.z : bounds->min.z};
    local = kiln_bounds_add_point(local, kiln_solid_to_local(solid, corner));
  }
  gatherer->mesh = solid;
  kiln_shape_visit(solid->shape, &local, add_triangle, gatherer);
}

void kiln_facets_gather(GArray *facets, const KilnSurroundings *surroundings, const KilnBounds *bounds,
                        double max_slope)
{
  Gatherer gatherer = {facets, NULL, max_slope};
  g_array_set_size(facets, 0);
  if (surroundings->terrain != NULL)
    kiln_ground_visit(surroundings->terrain, bounds, add_triangle, &gatherer);

  for (guint i = 0; i < surroundings->n_solids; i++) {
    const KilnSolid *solid = &surroundings->solids[i];
    if (solid->kind == KILN_SOLID_MESH) {
      if (solid->shape != NULL)
        add_mesh(&gatherer, solid, bounds);
      continue;
    }
    double reach = kiln_solid_get_reach(solid);
    KilnBounds own = {kiln_vector_add(solid->base, (KilnVector){-reach, 0, -reach}),
                      kiln_vector_add(solid->base, (KilnVector){reach, solid->height, reach})};
    if (kiln_bounds_overlap(&own, bounds)) {
      KilnFacet facet = {.solid = solid, .bounds = own, .downhill = {1, 0}, .is_walkable = TRUE};
      g_array_append_val(facets, facet);
    }
  }
}

double kiln_facet_get_height(const KilnFacet *facet, KilnPoint point)
{
  if (facet->solid != NULL)
    return facet->bounds.max.y;
  KilnVector corner = facet->triangle.corners[0];
  return corner.y + kiln_point_dot(facet->gradient, kiln_point_sub(point, kiln_vector_flatten(corner)));
}

/* Of a convex polygon, seen from above. */
static KilnPoint find_nearest(const KilnVector *corners, int n_corners, gboolean has_inside, KilnPoint point)
{
  KilnPoint nearest = kiln_vector_flatten(corners[0]);
  double least = INFINITY;
  gboolean is_left = FALSE, is_right = FALSE;
  for (int i = 0; i < n_corners; i++) {
    KilnPoint start = kiln_vector_flatten(corners[i]);
    KilnPoint edge = kiln_point_sub(kiln_vector_flatten(corners[i + 1 < n_corners ? i + 1 : 0]), start);
    KilnPoint offset = kiln_point_sub(point, start);
    double length_squared = kiln_point_dot(edge, edge), along = 0;
    if (length_squared > 1e-20) {
      double side = edge.x * offset.z - edge.z * offset.x;
      is_left |= side >= 0;
      is_right |= side <= 0;
      along = kiln_point_dot(offset, edge) / length_squared;
    }

    KilnPoint on_edge = kiln_point_add(start, kiln_point_scale(edge, CLAMP(along, 0, 1)));
    KilnPoint gap = kiln_point_sub(point, on_edge);
    if (kiln_point_dot(gap, gap) < least) {
      least = kiln_point_dot(gap, gap);
      nearest = on_edge;
    }
  }
  return has_inside && is_left != is_right ? point : nearest;
}

gboolean kiln_facet_find_nearest(const KilnFacet *facet, KilnPoint point, double reach, KilnPoint *nearest)
{
  if (kiln_facet_is_beyond(facet, point, reach))
    return FALSE;
  if (facet->solid != NULL) {
    KilnPoint away;
    double distance = kiln_solid_measure_outline(facet->solid, point, &away);
    *nearest = kiln_point_sub(point, kiln_point_scale(away, MAX(distance, 0)));
  } else {
    *nearest = find_nearest(facet->triangle.corners, 3, isfinite(facet->slope), point);
  }
  return kiln_point_distance(point, *nearest) <= reach;
}

/* Keeps what is above `height` for a `side` of 1, and below it for −1. */
static void cut(Polygon *polygon, double height, double side)
{
  Polygon whole = *polygon;
  polygon->n_corners = 0;
  for (int i = 0; i < whole.n_corners; i++) {
    KilnVector from = whole.corners[i], to = whole.corners[(i + 1) % whole.n_corners];
    gboolean keeps_from = (from.y - height) * side >= 0, keeps_to = (to.y - height) * side >= 0;
    if (keeps_from)
      polygon->corners[polygon->n_corners++] = from;
    if (keeps_from != keeps_to) {
      double share = (height - from.y) / (to.y - from.y);
      polygon->corners[polygon->n_corners++] =
          kiln_vector_add(from, kiln_vector_scale(kiln_vector_sub(to, from), share));
    }
  }
}

KilnOverlap kiln_facet_measure_overlap(const KilnFacet *facet, const KilnTrunk *trunk, KilnPoint centre)
{
  KilnOverlap overlap = {-INFINITY, facet->downhill};
  if (facet->bounds.max.y <= trunk->bottom || facet->bounds.min.y >= trunk->top ||
      trunk->top <= trunk->bottom)
    return overlap;
  if (facet->solid != NULL) {
    overlap.depth = trunk->radius - kiln_solid_measure_outline(facet->solid, centre, &overlap.away);
    return overlap;
  }

  const KilnVector *corners = facet->triangle.corners;
  Polygon polygon = {{corners[0], corners[1], corners[2]}, 3};
  if (facet->bounds.min.y < trunk->bottom)
    cut(&polygon, trunk->bottom, 1);
  if (facet->bounds.max.y > trunk->top)
    cut(&polygon, trunk->top, -1);
  KilnPoint nearest = find_nearest(polygon.corners, polygon.n_corners, isfinite(facet->slope), centre);
  double distance = kiln_point_distance(centre, nearest);
  overlap.depth = trunk->radius;
  if (distance > 1e-9) {
    overlap.depth -= distance;
    overlap.away = kiln_point_scale(kiln_point_sub(centre, nearest), 1 / distance);
  }
  return overlap;
}
