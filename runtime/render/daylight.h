/* What the hour and the weather make of a map's light, and of its sky. */
#pragma once
#include "shared/formats/environment.h"

/* Colours are as seen on screen. */
typedef struct {
  vec3s to_sun, to_moon;
  mat3s heavens; /* Turns the stars about the pole. */

  vec3s zenith, horizon;
  vec3s glow;                /* The horizon on the sun's side. */
  vec3s sun_disc, moon_disc; /* Black while it cannot be seen. */
  vec3s halo;                /* Around whichever of those two gives the light. */
  vec3s cloud_lit, cloud_shade;
  vec3s picture_tint; /* For a sky box, which shows the map's noon. */
  float overcast;     /* From 0 to 1. */
  float starlight;    /* Likewise. */
  gboolean is_moonlit;
} KilnDaylight;

/* Changes the environment's hour, sun, ambient light and fog to those of that moment. By night its "sun" is
 * the moon. With no clock and fair weather it stays exactly as its author set it. */
KilnDaylight kiln_daylight_apply(KilnEnvironment *environment, double seconds);
