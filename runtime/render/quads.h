/* Everything that is drawn as blended quads: tile layers, sprites, particles, trails and the weather. */
#pragma once
#include "runtime/render/contributor.h"
#include "runtime/render/quad-batches.h"

extern const KilnContributor kiln_quads_contributor;
