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

typedef struct {
  int layer;
  int x, z;       /* Count squares. */
  float distance; /* Metres. Tufts that do not reach so far are left out. */
} KilnMeadowPlace;

/* Replaces the KilnTuft elements of `tufts`. */
void kiln_meadow_sow(const KilnDrawList *list, KilnWaters *waters, KilnMeadowPlace square, GArray *tufts);
