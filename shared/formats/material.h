/* art/materials: how a surface takes light, for models and for ground. */
#pragma once
#include "shared/base/limits.h"
#include "shared/base/maths.h"
#include "shared/xml/xml.h"

#define KILN_MATERIAL_FOLDER "art/materials/"
#define KILN_SHADER_FOLDER "art/shaders/"

/* The textures of a surface. */
typedef enum {
  KILN_MAP_BASE,
  KILN_MAP_NORMAL, /* With height in its alpha. */
  KILN_MAP_SPECULAR,
  KILN_MAP_OCCLUSION, /* On the second UV set. */
  KILN_MAP_EMISSIVE,
  KILN_N_MAPS
} KilnMapKind;

/* "baseTex" and the rest. Gives KILN_N_MAPS for any other name. */
KilnMapKind kiln_map_kind_from_name(const char *name);
const char *kiln_map_kind_get_name(KilnMapKind kind);

typedef enum {
  KILN_ALPHA_IGNORED,
  KILN_ALPHA_PLAYER_COLOUR, /* Alpha 0 is fully tinted. */
  KILN_ALPHA_OBJECT_COLOUR,
  KILN_ALPHA_CUT_OUT,
  KILN_ALPHA_BLENDED,
} KilnAlphaMeaning;

/* Each is the define USE_ and the same name. */
typedef enum {
  KILN_USE_NORMAL_MAP = 1 << 0,
  KILN_USE_PARALLAX = 1 << 1,
  KILN_USE_SPECULAR = 1 << 2,
  KILN_USE_SPECULAR_MAP = 1 << 3,
  KILN_USE_SELF_LIGHT = 1 << 4,
  KILN_USE_EMISSIVE_MAP = 1 << 5,
  KILN_USE_AO = 1 << 6,
  KILN_USE_WIND = 1 << 7,
  KILN_USE_TRIPLANAR = 1 << 8,
  KILN_USE_TWO_SIDES = 1 << 9,
  KILN_USE_RIPPLES = 1 << 10,
} KilnMaterialFlags;

typedef struct {
  const char *name; /* Interned. */
  int n_values;
  float values[4];
} KilnUniform;

/* A mod's own GLSL. Strings are interned, so equal code is one pointer. */
typedef struct {
  KilnReference file; /* No path: there is none. */
  const char *code;
  const char *defines; /* The material's, as lines of GLSL. */
} KilnShaderCode;

/* Plain data that owns nothing. */
typedef struct {
  KilnAlphaMeaning alpha;
  KilnMaterialFlags flags;
  float normal_strength;
  float parallax_depth; /* In repeats of the texture. */
  float specular_strength, specular_power;
  float emissive_strength;
  float sway;   /* 1 is a tree's. */
  vec2s scroll; /* Repeats of the texture a second. */

  KilnShaderCode shader;
  guint n_uniforms;
  KilnUniform uniforms[KILN_MAX_UNIFORMS];
} KilnMaterial;

KilnMaterial kiln_material_default(void);

/* A file that cannot be read fails, and leaves the default. Lesser flaws go to `problems`. */
gboolean kiln_material_load(KilnVfs *vfs, const char *path, KilnMaterial *material, KilnProblems *problems,
                            GError **error);
