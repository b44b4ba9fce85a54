/* Where movers may go on one map, and the ways between places. It knows nothing of entities.
 * Every answer depends only on the terrain, the water and the obstacles present, never on the order in which
 * they came and went or on earlier questions, so none of this is saved. */
#pragma once
#include "runtime/base/vectors.h"
#include "runtime/nav/passability.h"
#include "runtime/water/waters.h"

typedef struct KilnNav KilnNav;

/* The ground as one passability class finds it. Any number of threads may read one at once. */
typedef struct KilnNavArea KilnNavArea;

typedef struct KilnSolidTiles KilnSolidTiles;

/* Working memory for finding paths. One for each thread; it serves any area. */
typedef struct KilnPathfinder KilnPathfinder;

/* A turned box grown by `radius`. A box of no size gives a circle. */
typedef struct {
  KilnPoint centre;
  KilnTurn turn;
  double half_width, half_depth, radius;
  gint64 is_door; /* Only for classes that heed doors. This wide, it leaves no padding to upset memcmp. */
} KilnObstacle;

/* Borrows all three. Nothing is computed until an area is asked for. */
KilnNav *kiln_nav_new(const KilnTerrain *terrain, KilnWaters *waters, const KilnPassabilities *passabilities);
void kiln_nav_free(KilnNav *nav);

/* After a change to the waters. Each area is surveyed afresh when it is next asked for. */
void kiln_nav_note_new_water(KilnNav *nav);

/* Obstacles may overlap or lie off the map. Removing takes the same values as adding did. */
void kiln_nav_add_obstacle(KilnNav *nav, const KilnObstacle *obstacle);
void kiln_nav_remove_obstacle(KilnNav *nav, const KilnObstacle *obstacle);

/* Borrows `solids`, which may be NULL, before any area is asked for. They count as obstacles. */
void kiln_nav_set_solid_tiles(KilnNav *nav, const KilnSolidTiles *solids);

/* After a change to those cells of them. */
void kiln_nav_note_solid_tiles(KilnNav *nav, KilnRect cells);

/* Builds the area, or updates it where obstacles changed. It is valid until they next do. */
const KilnNavArea *kiln_nav_get_area(KilnNav *nav, int passability);

double kiln_nav_area_get_cell_size(const KilnNavArea *area);

/* Everything off the map is closed. */
gboolean kiln_nav_area_is_open(const KilnNavArea *area, KilnPoint point);
gboolean kiln_nav_area_is_line_open(const KilnNavArea *area, KilnPoint from, KilnPoint to);

/* `point` if it is open, or else the nearest open place. `point` again if there is none. */
KilnPoint kiln_nav_area_find_open(const KilnNavArea *area, KilnPoint point);

/* `goal` if it can be reached from `from`, or else the nearest place to it that can. Searches no path. */
KilnPoint kiln_nav_area_find_reachable(const KilnNavArea *area, KilnPoint from, KilnPoint goal);

KilnPathfinder *kiln_pathfinder_new(void);
void kiln_pathfinder_free(KilnPathfinder *pathfinder);

/* Fills `waypoints` (KilnPoint) with a smoothed path, without `from`. It has at least one, and ends where
 * kiln_nav_area_find_reachable() says. Every leg is an open line, except that from a closed `from` the
 * first leads to the nearest open place. */
void kiln_pathfinder_find(KilnPathfinder *pathfinder, const KilnNavArea *area, KilnPoint from, KilnPoint goal,
                          GArray *waypoints);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnNav, kiln_nav_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnPathfinder, kiln_pathfinder_free)
