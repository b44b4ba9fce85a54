/* Reads each file of particles, sprites and tile sets once. For one thread at a time. */
#pragma once
#include "shared/formats/particles.h"
#include "shared/formats/sprite.h"
#include "shared/formats/tiles.h"

typedef struct KilnFlatArt KilnFlatArt;

KilnFlatArt *kiln_flat_art_new(KilnVfs *vfs, KilnProblems *problems);
void kiln_flat_art_free(KilnFlatArt *art);

/* NULL for no path, and for a missing or broken file, which is reported. */
const KilnParticles *kiln_flat_art_get_particles(KilnFlatArt *art, KilnReference file);
const KilnSprite *kiln_flat_art_get_sprite(KilnFlatArt *art, KilnReference file);
const KilnTileSet *kiln_flat_art_get_tile_set(KilnFlatArt *art, KilnReference file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnFlatArt, kiln_flat_art_free)
