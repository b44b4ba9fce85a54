/* Where the tufts of one layer's grass stand in one square of the map. They follow from the place and the
 * paint alone, so painting adds and removes tufts but moves none. */
#pragma once
#include "runtime/render/landscape.h"

#define KILN_MEADOW_METRES 8.0f

/* As grass.vert takes it. */
typedef struct {
  vec3s position;
  float reach;  /* Metres from the camera at which it has dwindled away. */
  vec2s normal; /* The ground's, eastwards and northwards. */
  float yaw, size;
} KilnTuft;

/* Metres: within `full` every tuft stands, and beyond `last` none does. Between them they thin out as the
 * square of the distance, which keeps them equally dense on the screen. */
typedef struct {
  float full, last;
} KilnGrassRange;

KilnGrassRange kiln_grass_get_range(const KilnGrass *grass);

/* Replaces `tufts` with KilnTuft elements, those with the longest reach first. `x` and `z` count squares. */
void kiln_meadow_sow(const KilnDrawList *list, KilnWaters *waters, int layer, int x, int z, GArray *tufts);
