/* What obstructs, for those who show it. The world need not have started. */
#pragma once
#include "runtime/nav/nav.h"
#include "runtime/sim/world.h"

/* The KilnObstacle that the entity gives the map, which the caller owns; NULL if it obstructs nothing. */
GArray *kiln_world_list_obstacles(const KilnWorld *world, KilnEntityId id, gboolean *blocks_paths);
