/* art/terrains: the kinds of ground that can be painted. */
#pragma once
#include "shared/xml/xml.h"

typedef struct {
  KilnReference texture;
  float size;  /* Metres a repeat. */
  float angle; /* Radians. */
} KilnTerrainType;

/* Maps each type's name to its file. A name is the file's, whatever the folder. */
GHashTable *kiln_terrain_types_index(KilnVfs *vfs);

gboolean kiln_terrain_type_load(KilnVfs *vfs, GHashTable *index, const char *name, KilnTerrainType *type,
                                GError **error);
