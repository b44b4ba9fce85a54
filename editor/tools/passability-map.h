/* The cells that the game would close to one passability class, kept in step with a map being edited. It uses
 * the pathfinder's own rules, a block at a time, and only where it is looked at. */
#pragma once
#include "editor/tools/stage.h"
#include "runtime/nav/passability.h"
#include "runtime/render/guides.h"

typedef struct KilnPassabilityMap KilnPassabilityMap;

KilnPassabilityMap *kiln_passability_map_new(KilnStage *stage);
void kiln_passability_map_free(KilnPassabilityMap *map);

/* Works on the blocks that `frustum` may show, or on all if it is NULL, until they are up to date, which
 * gives TRUE, or until `deadline` in monotonic microseconds. An unknown class stands for "default". */
gboolean kiln_passability_map_update(KilnPassabilityMap *map, const char *class_name,
                                     const KilnFrustum *frustum, gint64 deadline);

/* Valid until the next update. */
const KilnCellMap *kiln_passability_map_get_cells(const KilnPassabilityMap *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnPassabilityMap, kiln_passability_map_free)
