/* Random numbers that follow from a place alone, for the look of the ground. All run from 0 to 1. */
#pragma once
#include "shared/base/maths.h"

/* Unrelated to its neighbours, and to any other `draw` at the same place. */
static inline float kiln_chance_at(int x, int z, guint32 draw)
{
  guint32 bits = (guint32)x * 0x9E3779B1U + (guint32)z * 0x85EBCA77U + draw * 0xC2B2AE3DU;
  bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
  bits = (bits ^ bits >> 12) * 0x297A2D39U;
  return (float)((bits ^ bits >> 15) >> 8) / (1 << 24);
}

/* Smooth, in patches about one unit wide. */
static inline float kiln_patches_at(float x, float z)
{
  float west = floorf(x), south = floorf(z);
  float east_share = glm_smooth(x - west), north_share = glm_smooth(z - south);
  int column = (int)west, row = (int)south;
  float along_south =
      glm_lerp(kiln_chance_at(column, row, 1), kiln_chance_at(column + 1, row, 1), east_share);
  float along_north =
      glm_lerp(kiln_chance_at(column, row + 1, 1), kiln_chance_at(column + 1, row + 1, 1), east_share);
  return glm_lerp(along_south, along_north, north_share);
}
