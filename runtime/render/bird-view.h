/* The ground as a minimap shows it, for the editor's and the game's alike. */
#pragma once
#include "runtime/render/view.h"
#include "runtime/water/waters.h"

typedef struct {
  const KilnTerrain *terrain;
  KilnWaters *waters;
  const GArray *layer_colours; /* vec3s, one for each of the terrain's layers. */
  vec3s water_colour;
  float pixel_size; /* Metres. */
} KilnBirdView;

vec3s kiln_bird_view_get_colour(const KilnBirdView *view, float x, float z);

/* Where the corners of the view fall on the map, in metres east and north: top left first, then clockwise. */
void kiln_bird_view_find_footprint(const KilnView *view, const KilnTerrain *terrain, vec2s corners[4]);
