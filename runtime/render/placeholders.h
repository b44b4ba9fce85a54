/* What is drawn in place of content that is missing. */
#pragma once
#include "shared/formats/image.h"
#include "shared/formats/mesh.h"

KilnMesh *kiln_placeholder_box_new(void);
KilnImage *kiln_placeholder_chequer_new(void);
KilnImage *kiln_placeholder_white_new(void);
KilnImage *kiln_placeholder_charcoal_new(void);
