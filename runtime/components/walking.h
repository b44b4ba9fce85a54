/* One tick of walking: unit-motion.c keeps the orders, routes.c plans, and steering.c picks each step. */
#pragma once
#include "runtime/sim/world-private.h"

enum {
  KILN_MAX_NEIGHBOURS = 8
};

/* A unit that is walking or making way. No script runs while these exist, so their pointers hold. */
typedef struct {
  KilnUnitMotion *motion;
  KilnPosition *position;
  const KilnNavArea *area;

  /* What steering finds. It changes nothing else, so walkers can be steered in any order, or at once. */
  KilnPoint next;
  KilnPoint heading;
  gboolean has_met_wall;
  guint n_bumped;
  KilnUnitMotion *bumped[KILN_MAX_NEIGHBOURS]; /* Resting units that it overlaps. */
} KilnWalker;

static inline KilnPoint kiln_walker_get_waypoint(const KilnWalker *walker, guint ahead)
{
  const GArray *waypoints = walker->motion->waypoints;
  return g_array_index(waypoints, KilnPoint, waypoints->len - 1 - ahead);
}

static inline guint kiln_walker_count_waypoints(const KilnWalker *walker)
{
  return walker->motion->waypoints != NULL ? walker->motion->waypoints->len : 0;
}

/* Gives routes to the walkers that need them, as far as this tick's share of searches goes. */
void kiln_routes_plan(KilnWorld *world, GArray *walkers);

void kiln_walker_steer(const KilnWorld *world, KilnWalker *walker, double seconds);
