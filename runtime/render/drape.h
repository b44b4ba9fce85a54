/* Cuts a rectangle out of the very triangles that the ground is drawn with, so that it lies in them at any
 * level of detail. */
#pragma once
#include "runtime/render/landscape.h"

/* A rectangle on the map. */
typedef struct {
  vec2s centre;
  vec2s across, down; /* Metres along the picture's rows and columns, from one edge to the other. */
  float floor;        /* It lies no lower than this. */
} KilnDrape;

/* Equal for as long as the same triangles are shown under it; 0 when none are. */
guint64 kiln_drape_sign_ground(const KilnDrape *drape, const KilnDrawList *list);

/* Makes `mesh` one run. */
void kiln_drape_build(const KilnDrape *drape, const KilnDrawList *list, KilnGroundMesh *mesh);
