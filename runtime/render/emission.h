/* What an emitter has given off by now: packets of particles, or a trail. */
#pragma once
#include "runtime/render/emitters.h"
#include "runtime/render/quad-batches.h"

void kiln_emitter_add_quads(const KilnEmitter *emitter, const KilnDrawList *list, KilnQuadBatcher *batcher);
