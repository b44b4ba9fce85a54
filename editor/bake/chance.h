/* Numbers that look random but follow from their arguments, so that a bake is the same on any thread. */
#pragma once
#include "shared/base/maths.h"

static inline guint32 kiln_scramble(guint32 seed, guint32 value)
{
  const guint32 multiplier = 0x9e3779b1U; /* 2³² over the golden ratio. */
  guint32 bits = (seed * multiplier) ^ value;
  for (int round = 0; round < 2; round++)
    bits = (bits ^ (bits >> 15)) * multiplier;
  return bits ^ (bits >> 16);
}

/* From 0 up to, but never, 1. */
static inline float kiln_to_share(guint32 bits)
{
  return (float)(bits >> 8) / (1 << 24);
}

/* Points that cover the unit square evenly, however many are taken: Roberts's R2 sequence. */
static inline vec2s kiln_spread(guint32 seed, guint32 index)
{
  const guint32 step_x = 3242174889U, step_y = 2447445414U; /* 2³² over the plastic number, and its square. */
  return (vec2s){
      {kiln_to_share(seed + index * step_x), kiln_to_share(kiln_scramble(seed, 0) + index * step_y)}};
}
