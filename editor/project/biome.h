/* Biomes: what a new map starts as. docs/editor/maps.md describes their files. */
#pragma once
#include "shared/xml/xml.h"

#define KILN_BIOME_FOLDER "editor/biomes/"

/* A ground type or a plant, and where it goes: where all its conditions hold. NAN sets none. */
typedef struct {
  const char *type;  /* Interned. A plant's is its template. */
  double density;    /* Plants to a hectare. */
  double patches;    /* The share of the map that its patches cover. */
  double patch_size; /* Tiles. */
  double steeper;    /* Degrees. */
  double below;      /* Metres. */
  double above;      /* A share of the way from the map's lowest point to its highest. */
} KilnBiomeLayer;

typedef struct {
  char *name, *label, *help;
  double order;      /* Lower is listed first. */
  double hills;      /* Tiles from a valley to a top. */
  double hill_size;  /* Tiles across. */
  double coast;      /* Tiles that the map's edges sink below height 0; 0 for no coast. */
  GArray *layers;    /* KilnBiomeLayer, lowest first. There is at least one. */
  GArray *plants;    /* KilnBiomeLayer. */
  char *environment; /* The source of an <Environment>, or NULL. */
} KilnBiome;

/* The stack's KilnBiome, in order. If it has no biome files, each folder of ground types stands for one.
 * A file that cannot be used is left out, and added to `problems`. */
GPtrArray *kiln_biomes_load(KilnVfs *vfs, KilnProblems *problems);

/* NULL or "" gives the first. */
KilnBiome *kiln_biome_load(KilnVfs *vfs, const char *name, GError **error);
void kiln_biome_free(KilnBiome *biome);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnBiome, kiln_biome_free)
