/* The mean colour of each kind of ground. Textures are decoded on the assets' worker threads. */
#pragma once
#include "runtime/render/assets.h"
#include "shared/terrain/terrain.h"

typedef struct KilnGroundColours KilnGroundColours;

/* Borrows both. */
KilnGroundColours *kiln_ground_colours_new(KilnVfs *vfs, KilnAssets *assets);
void kiln_ground_colours_free(KilnGroundColours *colours);

/* Fills `found` with a vec3s for each of the terrain's layers. FALSE while a texture is still loading; ask
 * again later. */
gboolean kiln_ground_colours_find(KilnGroundColours *colours, const KilnTerrain *terrain, GArray *found);
