/* The obstacles on a map, filed under each chunk in which they could close a cell. */
#pragma once
#include "runtime/nav/area.h"

typedef struct KilnObstacles KilnObstacles;

/* `max_clearance` is the most that will be passed below. */
KilnObstacles *kiln_obstacles_new(KilnNavLayout layout, double max_clearance);
void kiln_obstacles_free(KilnObstacles *obstacles);

void kiln_obstacles_add(KilnObstacles *obstacles, const KilnObstacle *obstacle);
void kiln_obstacles_remove(KilnObstacles *obstacles, const KilnObstacle *obstacle);

/* The chunks in which one obstacle could close a cell. Of no size if there are none. */
KilnRect kiln_obstacles_find_chunks(const KilnObstacles *obstacles, const KilnObstacle *obstacle,
                                    double clearance);

/* Clears the bits of a chunk's cells that are too near an obstacle. */
void kiln_obstacles_close_cells(const KilnObstacles *obstacles, int chunk, const KilnPassability *class,
                                guint64 rows[KILN_NAV_CHUNK]);
