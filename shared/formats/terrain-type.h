/* art/terrains: the kinds of ground that can be painted. */
#pragma once
#include "shared/formats/material.h"

/* What grows wherever a type is painted. */
typedef struct {
  float density;       /* Tufts a square metre; 0 for none. */
  float height, width; /* Of a tuft, in metres. */
  gboolean has_colour; /* Otherwise the tips are a little lighter than the ground. */
  vec3s colour;
  KilnReference texture; /* With no path, tufts are made of plain blades. */
} KilnGrass;

typedef struct {
  KilnReference maps[KILN_N_MAPS]; /* The base always has a path. */
  KilnReference material;          /* No path: the default. */
  float size;                      /* Metres a repeat. */
  float angle;                     /* Radians. */
  gboolean is_regular;             /* A pattern such as paving, whose repeats must stay in line. */
  KilnGrass grass;
} KilnTerrainType;

/* Maps each type's name to its file. A name is the file's, whatever the folder. */
GHashTable *kiln_terrain_types_index(KilnVfs *vfs);

/* Fails only when there is nothing to draw. A bad value goes to `problems`, and its default stands in. */
gboolean kiln_terrain_type_load(KilnVfs *vfs, GHashTable *index, const char *name, KilnTerrainType *type,
                                KilnProblems *problems, GError **error);

/* Whether a type that does not say is regular, as none of 0 A.D.'s do. */
gboolean kiln_terrain_type_is_named_like_a_pattern(const char *name);
