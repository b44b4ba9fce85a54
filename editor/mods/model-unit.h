/* The unit of a game that best serves as an example: one that its player soon meets. */
#pragma once
#include "shared/formats/map.h"
#include "shared/schema/templates.h"

typedef struct {
  const char *name; /* Interned, as are the next two. */
  KilnParam *values;

  /* The template that lists it, as a building does what it trains, and that value's path; or NULL. */
  const char *trainer, *roster;
} KilnModelUnit;

/* Fails if the game has nothing that walks. */
KilnModelUnit *kiln_model_unit_choose(KilnVfs *vfs, GError **error);
void kiln_model_unit_free(KilnModelUnit *unit);

/* The first entity of that template that a player owns, or one whose id is 0. */
KilnPlacement kiln_map_find_owned(const KilnXml *map, const char *template_name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnModelUnit, kiln_model_unit_free)
