/* An entity with its descendants. The map stores each one's place in its own coordinates, so the editor
 * must carry the descendants along. A family is a GArray of KilnPlacement, as they were when it was
 * gathered, with its head first. */
#pragma once
#include "editor/tools/stage.h"

GArray *kiln_family_gather(KilnStage *stage, KilnEntityId head);

/* Families that hold each selected entity and each descendant of one, once. */
GPtrArray *kiln_family_gather_selection(KilnStage *stage);

static inline const KilnPlacement *kiln_family_get_head(const GArray *family)
{
  return &g_array_index(family, KilnPlacement, 0);
}

/* Both start from the gathered places: the first puts the head at a point, and the second turns about it. */
void kiln_family_move(KilnTransaction *transaction, KilnDocument *map, const GArray *family, double x,
                      double z);
void kiln_family_turn(KilnTransaction *transaction, KilnDocument *map, const GArray *family, double radians);

/* Fails, saying why, if `parent` would make a loop or too long a chain. */
gboolean kiln_family_check_parent(KilnStage *stage, KilnEntityId child, KilnEntityId parent, GError **error);
