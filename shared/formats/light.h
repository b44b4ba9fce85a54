/* A point light, on an actor or on an entity. */
#pragma once
#include "shared/base/maths.h"

typedef struct {
  float range;     /* Metres at which it has faded to nothing. 0 is "no light". */
  float intensity; /* 1 lights a wall at half its range about as an overcast day does. */
  float flicker;   /* From 0 to 1: the share of it that comes and goes. */
  vec3s colour;    /* As seen on screen. */
  vec3s offset;    /* Metres, in the axes of what carries it. */
} KilnLight;

/* Linear light, before it fades with distance. */
static inline vec3s kiln_light_get_power(const KilnLight *light)
{
  return glms_vec3_scale(glms_vec3_mul(light->colour, light->colour), light->intensity);
}

/* The share of the power that arrives. get_falloff() in lighting.glsl is the same. */
static inline float kiln_light_get_falloff(float distance, float range)
{
  float reached = distance * distance / (range * range);
  float window = fmaxf(1 - reached, 0);
  return 2 * window * window / (0.5f + 8 * reached);
}
