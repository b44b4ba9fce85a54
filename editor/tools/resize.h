/* Changing a map's size, and moving all that is on it. */
#pragma once
#include "editor/tools/stage.h"
#include "runtime/water/source.h"

/* Where the old map sits in the new: row by row from the north-west. NULL-terminated. */
extern const char *const kiln_anchor_names[];

typedef struct {
  KilnTerrainShape shape;
  int east, north; /* Tiles that everything moves. */
  gboolean keeps_fallen;
} KilnResize;

/* Adds to `east` and `north` what it takes to put the old map at the anchor. */
void kiln_resize_apply_anchor(KilnResize *resize, const KilnTerrainShape *old, int anchor);

/* Whether an entity that stands at a point of the old map is lost. One that was outside already is not, and
 * nor is a river that still crosses the map. `waters` holds the map's KilnWaterSource. */
gboolean kiln_resize_drops(const KilnResize *resize, const KilnTerrainShape *old, const GArray *waters,
                           KilnEntityId id, KilnPoint at);

gboolean kiln_resize_check(const KilnResize *resize, const KilnDocument *map, GError **error);

/* What would be lost, a sentence a line; or NULL for nothing. */
char *kiln_resize_dup_losses(const KilnResize *resize, KilnStage *stage, guint n_fallen);

/* The resize has passed its check. Returns how many entities fell off. */
guint kiln_resize_apply(KilnTransaction *transaction, KilnStage *stage, const KilnResize *resize);
