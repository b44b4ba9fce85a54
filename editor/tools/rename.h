#pragma once
#include "editor/tools/stage.h"

/* One step of the history. The map's connections and fields that named the entity go on naming it; those in
 * templates, which other maps share, are left alone. "" removes the name. Fails for a name that is a number
 * or another entity's. */
gboolean kiln_entity_rename(KilnStage *stage, KilnEntityId id, const char *name, GError **error);
