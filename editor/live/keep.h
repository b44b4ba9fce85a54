/* Carrying changes that were made in play back to the map. */
#pragma once
#include "editor/tools/stage.h"
#include "runtime/sim/live-edit.h"

typedef struct {
  KilnEntityId entity;
  const char *path;       /* As a KilnLiveEdit has it. These three are interned. */
  const char *text, *was; /* As the inspector shows them. */
} KilnKeptChange;

/* Of the KilnLiveEdit elements, the last to each value that the map could hold and does not yet. A script's
 * own state, and entities made in play, have no place in a map. */
GArray *kiln_keep_list(KilnStage *stage, const GArray *edits);

/* One step of the history. One that is refused does not hold up the others. */
gboolean kiln_keep_apply(KilnStage *stage, const GArray *changes, GError **error);
