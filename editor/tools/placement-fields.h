/* An entity's own place in the map, described as fields so that the inspector can treat it like a component.
 */
#pragma once
#include "editor/tools/stage.h"

extern const KilnDescription kiln_placement_description;

/* FALSE for a field that means nothing for this entity, such as the player of one that cannot be owned. */
gboolean kiln_placement_field_applies(KilnStage *stage, KilnEntityId id, const char *key);
char *kiln_placement_field_dup_value(KilnStage *stage, KilnEntityId id, const char *key);

/* A bit, by its place in the description, for each field that differs. */
guint kiln_placement_fields_compare(const KilnPlacement *first, const KilnPlacement *second);

/* Each is one step of the history. The first changes every selected entity, or else none. */
gboolean kiln_placement_field_set_selected(KilnStage *stage, const char *key, const char *text,
                                           GError **error);
gboolean kiln_placement_field_set(KilnStage *stage, KilnEntityId id, const char *key, const char *text,
                                  GError **error);
