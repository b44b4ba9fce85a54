/* Point lights, from entities and from the parts of their actors. */
#pragma once
#include "runtime/render/contributor.h"

extern const KilnContributor kiln_lights_contributor;
