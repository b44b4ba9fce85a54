#include "runtime/gl/materials.h"

static gboolean has(const KilnMaterial *material, KilnMaterialFlags flags, KilnEffects effects,
                    KilnEffects effect)
{
  return (material->flags & flags) != 0 && (effects & effect) != 0;
}

static guint get_all_features(const KilnMaterial *material, KilnEffects effects)
{
  guint features = 0;
  if (has(material, KILN_USE_NORMAL_MAP, effects, KILN_WITH(NORMAL_MAPS)))
    features |= KILN_FEATURE_BUMPY;
  if (has(material, KILN_USE_SPECULAR | KILN_USE_SPECULAR_MAP, effects, KILN_WITH(SPECULAR)))
    features |= KILN_FEATURE_SHINY;
  if (has(material, KILN_USE_PARALLAX, effects, KILN_WITH(PARALLAX)))
    features |= KILN_FEATURE_PARALLAX;
  if (has(material, KILN_USE_AO, effects, KILN_WITH(OCCLUSION_MAPS)))
    features |= KILN_FEATURE_OCCLUDED;
  if (has(material, KILN_USE_SELF_LIGHT | KILN_USE_EMISSIVE_MAP, effects, KILN_WITH(GLOW)))
    features |= KILN_FEATURE_GLOWING;
  return features;
}

guint kiln_material_get_features(const KilnMaterial *material, const KilnCanvas *canvas)
{
  guint features = get_all_features(material, canvas->effects);
  if (canvas->mode == KILN_MODE_DEPTH)
    return 0;
  if (canvas->mode == KILN_MODE_GLOW)
    return features & (KILN_FEATURE_GLOWING | KILN_FEATURE_PARALLAX);
  if (canvas->is_software && (canvas->effects & KILN_WITH(ANISOTROPY)))
    features |= KILN_FEATURE_TWO_TAPS;
  return features;
}

gboolean kiln_material_glows(const KilnMaterial *material, const KilnCanvas *canvas)
{
  if (material->shader.code != NULL && strstr(material->shader.code, "emission") != NULL)
    return TRUE;
  return (get_all_features(material, canvas->effects) & KILN_FEATURE_GLOWING) != 0;
}

static gboolean reads_map(const KilnMaterial *material, guint features, KilnMapKind kind)
{
  gboolean glows = (features & KILN_FEATURE_GLOWING) != 0;
  if (kind == KILN_MAP_BASE || material->shader.code != NULL)
    return TRUE;
  if (kind == KILN_MAP_NORMAL)
    return (features & (KILN_FEATURE_BUMPY | KILN_FEATURE_PARALLAX)) != 0;
  if (kind == KILN_MAP_SPECULAR)
    return (features & KILN_FEATURE_SHINY) || glows;
  return kind == KILN_MAP_OCCLUSION ? (features & KILN_FEATURE_OCCLUDED) != 0 : glows;
}

gboolean kiln_material_request_maps(const KilnMaterial *material, KilnAsset *const *maps, KilnCanvas *canvas)
{
  guint features = get_all_features(material, canvas->list->effects);
  gboolean has_all = TRUE;
  for (KilnMapKind kind = 0; kind < KILN_N_MAPS; kind++)
    if (maps[kind] != NULL && reads_map(material, features, kind))
      has_all &= kiln_canvas_request(canvas, maps[kind]);
  return has_all;
}

static KilnNeutral choose_neutral(const KilnMaterial *material, KilnMapKind kind)
{
  if (kind == KILN_MAP_NORMAL)
    return KILN_NEUTRAL_NORMAL;
  gboolean is_dull = kind == KILN_MAP_SPECULAR && (material->flags & KILN_USE_SPECULAR) == 0;
  return kind == KILN_MAP_EMISSIVE || is_dull ? KILN_NEUTRAL_BLACK : KILN_NEUTRAL_WHITE;
}

/* Only the base is filtered with full care. The others change the light, where the eye forgives more. */
static void bind_maps(const KilnMaterial *material, KilnAsset *const *maps, KilnCanvas *canvas,
                      guint features, gboolean repeats)
{
  KilnSampling cheap = repeats ? KILN_SAMPLE_REPEAT_CHEAPLY : KILN_SAMPLE_CLAMP_CHEAPLY;
  KilnSampling careful = repeats ? KILN_SAMPLE_REPEAT : KILN_SAMPLE_CLAMP;
  for (KilnMapKind kind = 0; kind < KILN_N_MAPS; kind++) {
    if (!reads_map(material, features, kind))
      continue;
    gboolean is_careful = canvas->pass == KILN_PASS_MAIN && !(features & KILN_FEATURE_TWO_TAPS) &&
                          (kind == KILN_MAP_BASE || !canvas->is_software);
    GLuint texture = maps[kind] != NULL ? kiln_uploads_find_texture(canvas->uploads, maps[kind]) : 0;
    if (texture == 0)
      texture = kiln_uploads_get_neutral(canvas->uploads, choose_neutral(material, kind));
    kiln_canvas_bind(canvas, (int)kind, texture, is_careful ? careful : cheap);
  }
}

const KilnProgram *kiln_material_use(const KilnMaterial *material, KilnAsset *const *maps, KilnCanvas *canvas,
                                     const KilnShader *shader, guint features, gboolean repeats)
{
  if (kiln_uploads_find_texture(canvas->uploads, maps[KILN_MAP_BASE]) == 0)
    return NULL;
  bind_maps(material, maps, canvas, features, repeats);

  /* Pyrogenesis's normal maps have green towards the bottom of the picture, and glTF's towards the top. */
  float green = canvas->list->is_pyrogenesis ? 1 : -1;
  float self_light = material->flags & KILN_USE_SELF_LIGHT ? 1 : 0;
  const KilnProgram *program = kiln_canvas_use(canvas, shader, features, material);
  glUniform4f(program->uniforms[0], material->normal_strength, material->parallax_depth,
              material->specular_strength, material->specular_power);
  glUniform3f(program->uniforms[1], material->emissive_strength, self_light, green);
  return program;
}
