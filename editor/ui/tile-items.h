/* Tiles as items of the palette. The key of one is "tile|SET|NUMBER", or for a kind "tile|SET|=NAME", with
 * SET under art/tiles/. */
#pragma once
#include "editor/tools/toolbox.h"
#include "editor/ui/item.h"

#define KILN_TILE_PREFIX "tile|"

/* Adds the kinds of every set, and then the frames that are of no kind, but for those that are blank and the
 * later ones of animated tiles. */
void kiln_tile_items_list(GPtrArray *items, KilnVfs *vfs);

/* Of what the Tiles tool holds; interned. NULL for no set. */
const char *kiln_tile_items_get_held_key(KilnToolbox *toolbox);

/* Takes up the Tiles tool with that item. */
void kiln_tile_items_take_up(KilnToolbox *toolbox, const char *key);

GdkTexture *kiln_tile_picture_new(KilnVfs *vfs, const char *key, int side);
