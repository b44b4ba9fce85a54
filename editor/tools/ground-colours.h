/* The mean colour of each kind of ground. Textures are decoded on the project's worker threads. */
#pragma once
#include "editor/project/project.h"

typedef struct KilnGroundColours KilnGroundColours;

KilnGroundColours *kiln_ground_colours_new(KilnProject *project);
void kiln_ground_colours_free(KilnGroundColours *colours);

/* `type` is interned. FALSE while its texture is still loading; ask again later. */
gboolean kiln_ground_colours_find(KilnGroundColours *colours, const char *type, vec3s *colour);
