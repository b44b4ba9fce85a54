/* The part of `kiln import` that makes a map from a heightmap, and `kiln heightmap`, which writes one. */
#pragma once
#include <glib.h>

/* As they were typed. */
typedef struct {
  char *map_path, *max_height, *min_height, *tile_size, *biome, *raw_size, *byte_order;
  gboolean smooths;
} KilnHeightmapFlags;

void kiln_heightmap_flags_add(KilnHeightmapFlags *flags, GOptionContext *context);
void kiln_heightmap_flags_clear(KilnHeightmapFlags *flags);
gboolean kiln_heightmap_flags_are_used(const KilnHeightmapFlags *flags);

/* `argv` holds the operands from 1 on. Each returns the exit status. */
int kiln_cli_import_heightmap(const KilnHeightmapFlags *flags, int argc, char **argv);
int kiln_cli_heightmap(int argc, char **argv);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnHeightmapFlags, kiln_heightmap_flags_clear)
