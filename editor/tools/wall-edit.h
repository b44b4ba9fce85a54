/* Finds walls in a map, and lays them. */
#pragma once
#include "editor/tools/wall-record.h"

/* Quick: whether the entity is a part of a wall, or at least in a group. */
gboolean kiln_wall_may_include(KilnStage *stage, KilnEntityId id);

/* The wall that an entity is part of, or else the nearest in its group. Fails, saying why, if there is none
 * that can be laid again. */
gboolean kiln_wall_find(KilnStage *stage, KilnEntityId part, KilnWall *wall, GError **error);

/* Takes the place of the wall whose number is `replaced`, unless that is 0. Of its parts, those that were
 * named, locked, hidden or given another template stay. Returns the new KilnEntityId elements. */
GArray *kiln_wall_lay(KilnTransaction *transaction, KilnStage *stage, const KilnSpline *spline,
                      const KilnWallStyle *style, guint32 replaced);
