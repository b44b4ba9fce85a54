/* The built-in shaders, each variant compiled when it is first used. */
#pragma once
#include <epoxy/gl.h>
#include <glib.h>

typedef enum {
  KILN_SHADER_MODEL,
  KILN_SHADER_GROUND,
  KILN_SHADER_WATER,
  KILN_SHADER_SKY,
  KILN_SHADER_OVERLAY,
  KILN_N_SHADERS
} KilnShader;

/* Each is a #define of the same name, without the prefix. */
typedef enum {
  KILN_WITH_SKINNED = 1 << 0,
  KILN_WITH_CUT_OUT = 1 << 1,
  KILN_WITH_DEPTH_ONLY = 1 << 2,
  KILN_WITH_SHADOWS = 1 << 3,
  KILN_WITH_SOFT_SHADOWS = 1 << 4,
  KILN_WITH_BLENDED = 1 << 5,
  KILN_WITH_DECAL = 1 << 6,
  KILN_WITH_SKY_BOX = 1 << 7,
  KILN_WITH_SHROUD = 1 << 8,
  KILN_N_SHADER_VARIANTS = 1 << 9,
} KilnShaderFeatures;

enum {
  KILN_UNIT_BASE,
  KILN_UNIT_ALPHA,
  KILN_UNIT_BONES,
  KILN_UNIT_SHADOW,
  KILN_UNIT_SHROUD
};

/* All zeroes is an empty set. */
typedef struct {
  GLuint names[KILN_N_SHADERS][KILN_N_SHADER_VARIANTS];
} KilnPrograms;

/* Makes the variant current, and returns it. */
GLuint kiln_programs_use(KilnPrograms *programs, KilnShader shader, guint features);
void kiln_programs_clear(KilnPrograms *programs);
