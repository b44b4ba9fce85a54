/* What the editor is shown of a running world. Looking changes nothing. */
#pragma once
#include "runtime/base/reading.h"
#include "runtime/sim/world.h"

/* NULL if there is no such entity. The reading is named as the entity is, its text is the template, and
 * each child is a component, so that paths are those of a KilnLiveEdit. */
KilnReading *kiln_world_inspect(KilnWorld *world, KilnEntityId id);

typedef struct {
  KilnEntityId id;
  const char *name, *template_name; /* Interned; "" for none. */
} KilnRosterLine;

/* The first KilnRosterLine elements whose name, template or id holds `text`. Entities that have a name or a
 * script come before the scenery. */
GArray *kiln_world_search(const KilnWorld *world, const char *text, guint most);
