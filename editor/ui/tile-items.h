/* Tiles as items of the palette. The key of one is "tile|SET|NUMBER", with SET under art/tiles/. */
#pragma once
#include "editor/ui/item.h"
#include "shared/vfs/vfs.h"

#define KILN_TILE_PREFIX "tile|"

/* Adds every tile of every set, but for the later frames of animated ones. */
void kiln_tile_items_list(GPtrArray *items, KilnVfs *vfs);

/* NULL for no set. */
const char *kiln_tile_key_intern(const char *set, guint16 tile);

/* Returns the set, interned. */
const char *kiln_tile_key_parse(const char *key, guint16 *tile);

GdkTexture *kiln_tile_picture_new(KilnVfs *vfs, const char *key, int side);
