/* Each obstacle that the goal runs into becomes a straight fence, and the goal moves to the nearest point
 * within all the fences so far. That keeps the speed along a wall, and has one answer in a corner. */
#include "runtime/physics/slide.h"

#include "runtime/physics/ground.h"

enum {
  MAX_FENCES = 12
};

/* Metres. A smaller overlap is rounding, and a smaller move is not made. */
#define SLACK 1e-7

/* Allows the moves for which `normal · move` is at least `least`. */
typedef struct {
  KilnPoint normal;
  double least;
} Fence;

/* The trunk, or its upper part, at the start. */
typedef struct {
  KilnTrunk trunk;
  double overlap; /* The deepest. */
  double push;
} Section;

typedef struct {
  const KilnVicinity *vicinity;
  const KilnSlide *slide;
  KilnPoint start;
  Section whole, upper;
  KilnPoint move; /* The best within the fences. */
  Fence fences[MAX_FENCES];
  int n_fences;
} Solver;

/* The feet keep the figure out of terrain that it can walk on. */
static gboolean may_block(const KilnFacet *facet, const KilnTrunk *trunk, KilnPoint centre)
{
  return !(facet->is_terrain && facet->is_walkable) && !kiln_facet_is_beyond(facet, centre, trunk->radius);
}

double kiln_slide_measure_overlap(const KilnVicinity *vicinity, const KilnTrunk *trunk, KilnPoint centre)
{
  double deepest = 0;
  for (guint i = 0; i < vicinity->facets->len; i++) {
    const KilnFacet *facet = &g_array_index(vicinity->facets, KilnFacet, i);
    if (may_block(facet, trunk, centre)) {
      double depth = kiln_facet_measure_overlap(facet, trunk, centre).depth;
      deepest = MAX(deepest, depth);
    }
  }
  return deepest > 2 * SLACK ? deepest : 0;
}

/* The best move breaks the new fence, so the next best lies on it. FALSE if the others leave no room there.
 */
static gboolean add_fence(Solver *solver, Fence fence)
{
  if (solver->n_fences == MAX_FENCES)
    return FALSE;

  KilnPoint origin = kiln_point_scale(fence.normal, fence.least), along = {fence.normal.z, -fence.normal.x};
  double low = -INFINITY, high = INFINITY;
  for (int i = 0; i < solver->n_fences; i++) {
    const Fence *other = &solver->fences[i];
    double rate = kiln_point_dot(other->normal, along);
    double lack = other->least - kiln_point_dot(other->normal, origin);
    if (fabs(rate) < 1e-6) {
      if (lack > SLACK)
        return FALSE;
    } else if (rate > 0) {
      low = MAX(low, lack / rate);
    } else {
      high = MIN(high, lack / rate);
    }
  }
  if (low > high + SLACK)
    return FALSE;

  double wanted = kiln_point_dot(solver->slide->way, along);
  solver->move = kiln_point_add(origin, kiln_point_scale(along, CLAMP(wanted, low, high)));
  solver->fences[solver->n_fences++] = fence;
  return TRUE;
}

static gboolean breaks(const Solver *solver, Fence fence)
{
  return kiln_point_dot(fence.normal, solver->move) < fence.least - SLACK / 2;
}

static gboolean find_map_edge(const Solver *solver, Fence *fence)
{
  if (solver->vicinity->terrain == NULL)
    return FALSE;
  KilnPoint start = solver->start, size = kiln_ground_get_size(solver->vicinity->terrain);
  Fence edges[] = {
      {{1, 0}, -start.x}, {{0, 1}, -start.z}, {{-1, 0}, start.x - size.x}, {{0, -1}, start.z - size.z}};
  for (guint i = 0; i < G_N_ELEMENTS(edges); i++) {
    *fence = edges[i];
    if (breaks(solver, *fence))
      return TRUE;
  }
  return FALSE;
}

/* The neighbours of a facet that is overlapped are allowed as much, or their seams would catch. Half the
 * radius is more than a stride, so that lets nothing through. */
static double get_allowed_depth(const Section *section, double depth_at_start)
{
  double shared = MIN(section->overlap, section->trunk.radius / 2);
  double allowed = MAX(depth_at_start, shared) - section->push;
  return section->overlap > 0 ? MAX(allowed, 0) : 0;
}

/* A fence that touches the facet nearest to the goal is the truest, but only the start is sure to be on the
 * right side of one that touches it nearest to the start. */
static Fence fence_off(const Solver *solver, const KilnFacet *facet, const KilnTrunk *trunk,
                       KilnOverlap at_goal, double allowed)
{
  Fence fence = {at_goal.away, kiln_point_dot(at_goal.away, solver->move) + at_goal.depth - allowed};
  KilnOverlap at_start = kiln_facet_measure_overlap(facet, trunk, solver->start);
  Fence cautious = {at_start.away, at_start.depth - allowed};
  return fence.least > MAX(cautious.least, 0) + SLACK / 2 ? cautious : fence;
}

static gboolean find_wall(const Solver *solver, const Section *section, KilnVector feet, Fence *fence)
{
  KilnPoint goal = kiln_vector_flatten(feet);
  KilnTrunk trunk = section->trunk;
  trunk.top = feet.y + solver->vicinity->figure.height;
  double worst = SLACK;
  for (guint i = 0; i < solver->vicinity->facets->len; i++) {
    const KilnFacet *facet = &g_array_index(solver->vicinity->facets, KilnFacet, i);
    if (!may_block(facet, &trunk, goal))
      continue;
    KilnOverlap at_goal = kiln_facet_measure_overlap(facet, &trunk, goal);
    if (at_goal.depth <= worst)
      continue;

    KilnOverlap at_start = kiln_facet_measure_overlap(facet, &section->trunk, solver->start);
    if (facet->solid == NULL && at_start.depth >= trunk.radius) {
      /* It cuts through the axis, where depth no longer tells of progress. */
      Fence way_out = {at_start.away, section->push};
      if (!facet->is_walkable && breaks(solver, way_out)) {
        *fence = way_out;
        return TRUE;
      }
      continue;
    }

    double allowed = get_allowed_depth(section, at_start.depth);
    double excess = at_goal.depth - allowed;
    if (excess > worst && (excess > 2 * SLACK || at_goal.depth > at_start.depth)) {
      worst = excess;
      *fence = fence_off(solver, facet, &trunk, at_goal, allowed);
    }
  }
  return worst > SLACK;
}

static KilnLanding land(const KilnSlide *slide, KilnPoint goal, const KilnFooting *footing)
{
  KilnLanding landing = {{goal.x, slide->height, goal.z}};
  gboolean is_drawn_down = slide->lowest < slide->height;
  if (footing->is_firm && footing->height >= slide->lowest) {
    landing.feet.y =
        is_drawn_down ? CLAMP(slide->height, footing->height, footing->highest) : footing->height;
    landing.is_supported = TRUE;
  } else if (footing->height >= slide->height) {
    landing.feet.y = footing->height;
    landing.is_slipping = TRUE;
  }
  return landing;
}

static gboolean find_obstacle(const Solver *solver, const KilnFooting *footing, KilnVector feet, Fence *fence)
{
  const KilnSlide *slide = solver->slide;
  if (find_wall(solver, &solver->whole, feet, fence) ||
      (solver->whole.overlap > 0 && find_wall(solver, &solver->upper, feet, fence))) {
    /* Under a ceiling that it cannot step aside from, it keeps from climbing. */
    if (fence->least > slide->max_detour && feet.y > slide->height)
      *fence = (Fence){footing->downhill, 0};
    return TRUE;
  }

  double climb = footing->height - MAX(slide->from.y, slide->height);
  if (footing->is_firm || climb <= 0)
    return FALSE;
  double least = kiln_point_dot(footing->downhill, solver->move) + climb / footing->slope;
  *fence = (Fence){footing->downhill, least};
  return breaks(solver, *fence);
}

static KilnPoint get_goal(const Solver *solver)
{
  if (kiln_point_length(solver->move) < SLACK)
    return solver->start;
  KilnPoint goal = kiln_point_add(solver->start, solver->move);
  if (solver->vicinity->terrain == NULL)
    return goal;
  KilnPoint size = kiln_ground_get_size(solver->vicinity->terrain);
  return (KilnPoint){CLAMP(goal.x, 0, size.x), CLAMP(goal.z, 0, size.z)};
}

/* On uneven ground the knees rise and sink, and catch on low things that they had cleared. Pushing a walker
 * back from those would make it shake, and they must not excuse its entering a wall. */
static void measure_sections(Solver *solver)
{
  const KilnSlide *slide = solver->slide;
  gboolean is_walking = slide->way.x != 0 || slide->way.z != 0;
  solver->whole =
      (Section){slide->trunk, kiln_slide_measure_overlap(solver->vicinity, &slide->trunk, solver->start),
                is_walking ? 0 : slide->push};
  if (solver->whole.overlap == 0)
    return;
  KilnTrunk upper = slide->trunk;
  upper.bottom = (upper.bottom + upper.top) / 2;
  solver->upper =
      (Section){upper, kiln_slide_measure_overlap(solver->vicinity, &upper, solver->start), slide->push};
}

/* Climbing can bring the head up to an overhang that fences off even the start. To step back from it and then
 * forward again would be to shake. */
static gboolean recoils(const Solver *solver)
{
  return solver->upper.overlap == 0 && kiln_point_dot(solver->move, solver->slide->way) < 0 &&
         kiln_point_length(solver->move) >= SLACK;
}

gboolean kiln_slide(const KilnVicinity *vicinity, const KilnSlide *slide, KilnLanding *landing)
{
  Solver solver = {vicinity, slide, kiln_vector_flatten(slide->from), .move = slide->way};
  measure_sections(&solver);
  double slip = kiln_point_length(slide->slip);
  if (slip > 0)
    add_fence(&solver, (Fence){kiln_point_scale(slide->slip, 1 / slip), slip});

  while (kiln_point_distance(solver.move, slide->way) <= slide->max_detour + SLACK &&
         kiln_point_length(solver.move) <= 2 * vicinity->stride) {
    Fence fence = {0};
    if (!find_map_edge(&solver, &fence)) {
      KilnPoint goal = get_goal(&solver);
      KilnFooting footing = kiln_footing_find(vicinity, goal, slide->knees);
      *landing = land(slide, goal, &footing);
      if (!find_obstacle(&solver, &footing, landing->feet, &fence))
        return !recoils(&solver);
    }
    if (!breaks(&solver, fence) || !add_fence(&solver, fence))
      return FALSE;
  }
  return FALSE;
}
