/* The files of a new map, from a biome and perhaps a heightmap. */
#pragma once
#include "editor/project/biome.h"
#include "editor/project/heightmap.h"

typedef struct {
  const char *biome; /* NULL for the first. */
  double tile_size;  /* Metres. */
  guint64 seed;

  int tiles_x, tiles_z;
  double hills;  /* Times the height of the biome's. 0 is level ground. */
  double plants; /* Times the number of the biome's. */

  const KilnHeightmap *heightmap; /* If there is one, it gives the size and the relief instead. */
  double black, white;            /* The metres that its samples span. */

  gboolean is_preview; /* A large map is made with fewer, larger tiles. */
} KilnMapRecipe;

/* Where the map that the user calls `name` goes. A name that is already a map's path stays as it is. */
char *kiln_new_map_dup_path(KilnVfs *vfs, const char *name);

/* Fails for a size or heights that a map cannot have. On a 0 A.D. stack, a map that has no heightmap is a
 * .pmp, so that the game can play it. */
gboolean kiln_new_map_check_recipe(KilnVfs *vfs, const KilnMapRecipe *recipe, GError **error);

/* A file set for kiln_generate_add_map(). Any thread. */
GHashTable *kiln_new_map_dup_files(KilnVfs *vfs, const KilnMapRecipe *recipe, const char *map_path,
                                   GError **error);

/* These hold for every map. */
gboolean kiln_map_check_size(int tiles_x, int tiles_z, gboolean is_tiled, GError **error);
gboolean kiln_map_check_height_range(double lowest, double highest, GError **error);
