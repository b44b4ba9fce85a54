/* art/materials: so far, what a texture's alpha channel means. */
#pragma once
#include "shared/xml/xml.h"

typedef enum {
  KILN_ALPHA_IGNORED,
  KILN_ALPHA_PLAYER_COLOUR, /* Alpha 0 is fully tinted. */
  KILN_ALPHA_OBJECT_COLOUR,
  KILN_ALPHA_OPACITY,
} KilnAlphaMeaning;

typedef struct {
  KilnAlphaMeaning alpha;
} KilnMaterial;

gboolean kiln_material_load(KilnVfs *vfs, const char *path, KilnMaterial *material, GError **error);
