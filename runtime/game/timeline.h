/* Whole states of a game at some of its earlier ticks, within a cap on memory. Any tick between two of them
 * is reached by running on from the first, so thinning them out only makes that slower. */
#pragma once
#include "runtime/sim/world.h"

typedef struct {
  guint64 tick;
  guint n_commands_done; /* Of the game's record. */
  GBytes *state;
  KilnVfs *vfs; /* Another than that of the one before, after a reload. */
  KilnLoadedMap *map;
  GArray *casualties; /* KilnCasualty. */
} KilnCheckpoint;

typedef struct KilnTimeline KilnTimeline;

KilnTimeline *kiln_timeline_new(gsize max_bytes);
void kiln_timeline_free(KilnTimeline *timeline);

/* The world's tick must not be before the last one's. The newest always stays, whatever its size. */
void kiln_timeline_add(KilnTimeline *timeline, KilnWorld *world, guint n_commands_done);
void kiln_timeline_drop_after(KilnTimeline *timeline, guint64 tick);

/* There must be one. These lend the last at or before `tick`, or else the first of all; and the first with
 * that content, or NULL. */
const KilnCheckpoint *kiln_timeline_find(const KilnTimeline *timeline, guint64 tick);
const KilnCheckpoint *kiln_timeline_find_content(const KilnTimeline *timeline, const KilnVfs *vfs);

guint64 kiln_timeline_get_first_tick(const KilnTimeline *timeline);
gsize kiln_timeline_get_bytes(const KilnTimeline *timeline);

/* A world that is otherwise made like `model`. */
KilnWorld *kiln_checkpoint_restore(const KilnCheckpoint *checkpoint, const KilnWorld *model, GError **error);
