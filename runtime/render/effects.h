/* The switches of the renderer, and the three presets that set them. */
#pragma once
#include <glib.h>

typedef enum {
  KILN_QUALITY_LOW,
  KILN_QUALITY_MEDIUM,
  KILN_QUALITY_HIGH
} KilnQuality;

/* "low", "medium" and "high", then NULL. */
extern const char *const kiln_quality_names[];
gboolean kiln_quality_parse(const char *name, KilnQuality *quality);

typedef enum {
  KILN_EFFECT_SHADOWS,
  KILN_EFFECT_SOFT_SHADOWS,
  KILN_EFFECT_LIGHTS,
  KILN_EFFECT_BAKED_LIGHT,
  KILN_EFFECT_OCCLUSION_MAPS,
  KILN_EFFECT_SCREEN_OCCLUSION,
  KILN_EFFECT_NORMAL_MAPS,
  KILN_EFFECT_SPECULAR,
  KILN_EFFECT_PARALLAX,
  KILN_EFFECT_GLOW,
  KILN_EFFECT_SOFT_FOLIAGE,
  KILN_EFFECT_ANISOTROPY,
  KILN_EFFECT_TRIPLANAR,
  KILN_EFFECT_DETILING,
  KILN_EFFECT_GRASS,
  KILN_EFFECT_DECALS,
  KILN_EFFECT_REFLECTIONS,
  KILN_EFFECT_REFRACTION,
  KILN_EFFECT_FOAM,
  KILN_EFFECT_CLOUDS,
  KILN_EFFECT_FOG,
  KILN_EFFECT_WIND,
  KILN_EFFECT_PARTICLES,
  KILN_EFFECT_WEATHER,
  KILN_EFFECT_CROSS_FADES,
  KILN_EFFECT_DETAIL_LEVELS,
  KILN_EFFECT_TONE_MAPPING,
  KILN_EFFECT_BLOOM,
  KILN_EFFECT_DEPTH_OF_FIELD,
  KILN_EFFECT_GRADING,
  KILN_EFFECT_ANTI_ALIASING,
  KILN_EFFECT_SUPERSAMPLING,
  KILN_N_EFFECTS
} KilnEffect;

/* One bit for each KilnEffect. */
typedef guint64 KilnEffects;

/* As in KILN_WITH(SHADOWS). */
#define KILN_WITH(name) ((KilnEffects)1 << KILN_EFFECT_##name)

typedef struct {
  const char *name;                /* As --effects takes it. In GLSL, "soft-shadows" is WITH_SOFT_SHADOWS. */
  const char *group, *label;       /* To be translated. */
  int first_quality, last_quality; /* The presets that have it. */
} KilnEffectInfo;

extern const KilnEffectInfo kiln_effect_infos[KILN_N_EFFECTS];

KilnEffects kiln_effects_for_quality(KilnQuality quality);

/* Applies a list such as "bloom,-shadows", in which a minus switches off. "all" names every effect. */
gboolean kiln_effects_parse(const char *list, KilnEffects *effects, GError **error);

/* TRUE when light is worked out for each pixel, into a linear HDR picture. Otherwise it is worked out for
 * each vertex and drawn straight to the screen's colours, which is far quicker. */
gboolean kiln_effects_need_hdr(KilnEffects effects);
