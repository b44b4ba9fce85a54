/* What tools that lay or clear many entities need to know of each kind. */
#pragma once
#include "editor/tools/stage.h"
#include "runtime/base/vectors.h"

/* Metres, at a scale of 1. A circle is as wide as it is deep. All zeroes when nothing says. */
typedef struct {
  double width, depth, height;
  gboolean is_box;
} KilnExtent;

/* From the Footprint among an entity's or a template's values. */
KilnExtent kiln_extent_read(const KilnParam *values);

/* NULL for a template or an actor that does not exist. Gone after the next edit. */
const KilnParam *kiln_stage_get_template(KilnStage *stage, const char *name);

/* Who owns a new one: negative if nobody can, 0 for nature's things, and otherwise the first player. */
int kiln_template_choose_player(KilnStage *stage, const char *name);

/* Trees, rocks and the like: something drawn that has no name, owner, relatives, values of its own, square
 * footprint or behaviour. */
gboolean kiln_stage_is_scenery(KilnStage *stage, KilnEntityId id);

/* Locked and hidden entities are safe from brushes, as are those that others hang from. */
gboolean kiln_stage_may_sweep_away(KilnStage *stage, KilnEntityId id);

/* Adds an entity with no look, facing north. It has the template `preferred`; or in a project that lacks
 * that, a bare one of the same name under logic/, which is written if need be. 0 if it cannot be. */
KilnEntityId kiln_stage_add_marker(KilnTransaction *transaction, KilnStage *stage, const char *preferred,
                                   KilnPoint at);

/* The entity's own element for a component, made if need be. */
KilnNode kiln_stage_ensure_component(KilnTransaction *transaction, KilnStage *stage, KilnEntityId id,
                                     const char *name);

/* Sets a field of that element, to the centimetre. */
void kiln_component_set_metres(KilnTransaction *transaction, KilnDocument *map, KilnNode component,
                               const char *key, double metres);
