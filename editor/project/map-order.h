/* All that New Map asks for, copied, so that another thread can make the map or a picture of it. */
#pragma once
#include "editor/project/new-map.h"

typedef enum {
  KILN_MAP_FROM_BIOME,
  KILN_MAP_FROM_HEIGHTMAP,
  KILN_MAP_FROM_SCRIPT,
  KILN_N_MAP_SOURCES
} KilnMapSource;

/* It owns all that it points to, except the recipe's biome, which is interned. */
typedef struct {
  KilnVfs *vfs;
  KilnMapSource source;
  KilnMapRecipe recipe; /* A script takes only the seed. */
  KilnHeightmapSource heightmap_source;
  char *script_path, *map_path;

  /* What filling it gives. Each may stay NULL. */
  KilnHeightmap *heightmap;
  char *script_label, *script_help;
  GPtrArray *log;
  GHashTable *files;
  GError *error;
} KilnMapOrder;

/* Gives files or an error; or neither, if no heightmap or script is named. */
void kiln_map_order_fill(KilnMapOrder *order);
void kiln_map_order_clear(KilnMapOrder *order);
