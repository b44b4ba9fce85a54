/* A map's tile layers as a minimap shows them: each tile is the mean of its picture. */
#pragma once
#include "runtime/base/hash.h"
#include "runtime/render/scene.h"

typedef struct KilnTileColours KilnTileColours;

/* It keeps what it has read of the art, so make another when that changes. */
KilnTileColours *kiln_tile_colours_new(void);
void kiln_tile_colours_free(KilnTileColours *colours);

/* Takes up those KilnTileLayer with the scene's art, and adds what they hold to `hash`. FALSE while a sheet
 * is loading. */
gboolean kiln_tile_colours_update(KilnTileColours *colours, KilnScene *scene, GPtrArray *layers,
                                  KilnHash *hash);

/* `ground` with the tiles at those metres laid over it. */
vec3s kiln_tile_colours_cover(const KilnTileColours *colours, vec3s ground, float x, float z);
