/* The part of a shader that material.glsl provides, for models, ground and decals alike. */
#pragma once
#include "runtime/gl/canvas.h"

/* A KilnShader that includes material.glsl starts its lists with these. */
#define KILN_MATERIAL_FEATURES "BUMPY", "SHINY", "PARALLAX", "OCCLUDED", "GLOWING", "TWO_TAPS"
#define KILN_MATERIAL_SAMPLERS "base_map", "normal_map", "specular_map", "occlusion_map", "emissive_map"
#define KILN_MATERIAL_UNIFORMS "material_finish", "material_glow"

enum {
  KILN_FEATURE_BUMPY = 1 << 0,
  KILN_FEATURE_SHINY = 1 << 1,
  KILN_FEATURE_PARALLAX = 1 << 2,
  KILN_FEATURE_OCCLUDED = 1 << 3,
  KILN_FEATURE_GLOWING = 1 << 4,
  KILN_FEATURE_TWO_TAPS = 1 << 5, /* See two-taps.glsl. */
  KILN_FIRST_OWN_FEATURE = 1 << 6
};

enum {
  KILN_FIRST_OWN_SAMPLER = KILN_N_MAPS,
  KILN_FIRST_OWN_UNIFORM = 2
};

/* What the canvas's mode and effects leave of a material. They depend on no texture, so they are known before
 * play. */
guint kiln_material_get_features(const KilnMaterial *material, const KilnCanvas *canvas);

/* Whether it has anything to draw in KILN_STEP_GLOW. */
gboolean kiln_material_glows(const KilnMaterial *material, const KilnCanvas *canvas);

/* Requests those of KILN_N_MAPS textures that the frame's effects use. Any but the base may be NULL. */
gboolean kiln_material_request_maps(const KilnMaterial *material, KilnAsset *const *maps, KilnCanvas *canvas);

/* Makes the variant current, with the material's uniforms and maps; a neutral one stands in for a map that is
 * missing. NULL if the base has not arrived. */
const KilnProgram *kiln_material_use(const KilnMaterial *material, KilnAsset *const *maps, KilnCanvas *canvas,
                                     const KilnShader *shader, guint features, gboolean repeats);
