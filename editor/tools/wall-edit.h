/* Walls in a map. The parts of one share a group, and the first, its head, carries the line that they were
 * laid along in "wall-…" attributes. That line is in the head's own axes, so it moves and is copied with the
 * wall. */
#pragma once
#include "editor/tools/wall-plan.h"

typedef struct {
  KilnEntityId head;
  GArray *points; /* KilnPoint, on the map. */
  gboolean is_smooth, is_closed;
  KilnWallStyle style;
} KilnWall;

/* The wall that an entity is part of. FALSE for none. */
gboolean kiln_wall_find(KilnStage *stage, KilnEntityId part, KilnWall *wall);
void kiln_wall_clear(KilnWall *wall);

/* Takes the place of the wall whose head is `replaced`, unless that is 0. Of its parts, those that were moved
 * away, named, locked or given another template stay. Returns the new KilnEntityId elements. */
GArray *kiln_wall_lay(KilnTransaction *transaction, KilnStage *stage, const KilnSpline *spline,
                      const KilnWallStyle *style, KilnEntityId replaced);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnWall, kiln_wall_clear)
