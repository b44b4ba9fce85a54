#include "runtime/render/effects.h"

#include "shared/base/error.h"

enum {
  LOW = KILN_QUALITY_LOW,
  MEDIUM = KILN_QUALITY_MEDIUM,
  HIGH = KILN_QUALITY_HIGH,
  NO_PRESET
};

const char *const kiln_quality_names[] = {"low", "medium", "high", NULL};

const KilnEffectInfo kiln_effect_infos[KILN_N_EFFECTS] = {
    [KILN_EFFECT_SHADOWS] = {"shadows", N_("Light"), N_("Shadows"), MEDIUM, HIGH},
    [KILN_EFFECT_SOFT_SHADOWS] = {"soft-shadows", N_("Light"), N_("Soft Shadow Edges"), HIGH, HIGH},
    [KILN_EFFECT_LIGHTS] = {"lights", N_("Light"), N_("Point Lights"), MEDIUM, HIGH},
    [KILN_EFFECT_BAKED_LIGHT] = {"baked-light", N_("Light"), N_("Baked Light"), LOW, LOW},
    [KILN_EFFECT_OCCLUSION_MAPS] = {"occlusion-maps", N_("Light"), N_("Occlusion Maps"), MEDIUM, HIGH},
    [KILN_EFFECT_SCREEN_OCCLUSION] = {"screen-occlusion", N_("Light"), N_("Screen-Space Occlusion"), HIGH,
                                      HIGH},
    [KILN_EFFECT_NORMAL_MAPS] = {"normal-maps", N_("Surfaces"), N_("Normal Maps"), HIGH, HIGH},
    [KILN_EFFECT_SPECULAR] = {"specular", N_("Surfaces"), N_("Highlights"), HIGH, HIGH},
    [KILN_EFFECT_PARALLAX] = {"parallax", N_("Surfaces"), N_("Parallax"), HIGH, HIGH},
    [KILN_EFFECT_GLOW] = {"glow", N_("Surfaces"), N_("Emissive Maps"), LOW, HIGH},
    [KILN_EFFECT_SOFT_FOLIAGE] = {"soft-foliage", N_("Surfaces"), N_("Soft Edges on Foliage"), HIGH, HIGH},
    [KILN_EFFECT_ANISOTROPY] = {"anisotropy", N_("Surfaces"), N_("Anisotropic Filtering"), HIGH, HIGH},
    [KILN_EFFECT_TRIPLANAR] = {"triplanar", N_("Ground"), N_("Triplanar Cliffs"), MEDIUM, HIGH},
    [KILN_EFFECT_DETILING] = {"detiling", N_("Ground"), N_("Hide Tiling"), MEDIUM, HIGH},
    [KILN_EFFECT_GRASS] = {"grass", N_("Ground"), N_("Grass"), MEDIUM, HIGH},
    [KILN_EFFECT_DECALS] = {"decals", N_("Ground"), N_("Decals"), LOW, HIGH},
    [KILN_EFFECT_REFLECTIONS] = {"reflections", N_("Water and Sky"), N_("Reflections"), HIGH, HIGH},
    [KILN_EFFECT_REFRACTION] = {"refraction", N_("Water and Sky"), N_("Refraction"), MEDIUM, HIGH},
    [KILN_EFFECT_FOAM] = {"foam", N_("Water and Sky"), N_("Foam"), MEDIUM, HIGH},
    [KILN_EFFECT_CLOUDS] = {"clouds", N_("Water and Sky"), N_("Clouds"), LOW, HIGH},
    [KILN_EFFECT_FOG] = {"fog", N_("Water and Sky"), N_("Fog"), LOW, HIGH},
    [KILN_EFFECT_WIND] = {"wind", N_("Motion"), N_("Wind in Foliage"), MEDIUM, HIGH},
    [KILN_EFFECT_PARTICLES] = {"particles", N_("Motion"), N_("Particles and Trails"), LOW, HIGH},
    [KILN_EFFECT_WEATHER] = {"weather", N_("Motion"), N_("Rain, Snow and Lightning"), LOW, HIGH},
    [KILN_EFFECT_CROSS_FADES] = {"cross-fades", N_("Motion"), N_("Cross-Fade Animations"), LOW, HIGH},
    [KILN_EFFECT_DETAIL_LEVELS] = {"detail-levels", N_("Picture"), N_("Simplify What Is Far"), LOW, HIGH},
    [KILN_EFFECT_TONE_MAPPING] = {"tone-mapping", N_("Picture"), N_("Tone Mapping"), MEDIUM, HIGH},
    [KILN_EFFECT_BLOOM] = {"bloom", N_("Picture"), N_("Bloom"), HIGH, HIGH},
    [KILN_EFFECT_DEPTH_OF_FIELD] = {"depth-of-field", N_("Picture"), N_("Depth of Field"), HIGH, HIGH},
    [KILN_EFFECT_GRADING] = {"grading", N_("Picture"), N_("Colour Grading"), MEDIUM, HIGH},
    [KILN_EFFECT_ANTI_ALIASING] = {"anti-aliasing", N_("Picture"), N_("Smooth Edges"), HIGH, HIGH},
    [KILN_EFFECT_SUPERSAMPLING] = {"supersampling", N_("Picture"), N_("Supersampling"), NO_PRESET, NO_PRESET},
};

gboolean kiln_quality_parse(const char *name, KilnQuality *quality)
{
  for (KilnQuality preset = KILN_QUALITY_LOW; preset <= KILN_QUALITY_HIGH; preset++) {
    if (g_str_equal(name, kiln_quality_names[preset])) {
      *quality = preset;
      return TRUE;
    }
  }
  return FALSE;
}

KilnEffects kiln_effects_for_quality(KilnQuality quality)
{
  KilnEffects effects = 0;
  for (int i = 0; i < KILN_N_EFFECTS; i++)
    if ((int)quality >= kiln_effect_infos[i].first_quality &&
        (int)quality <= kiln_effect_infos[i].last_quality)
      effects |= (KilnEffects)1 << i;
  return effects;
}

static KilnEffects find_effects(const char *name)
{
  KilnEffects named = 0;
  for (int i = 0; i < KILN_N_EFFECTS; i++)
    if (g_str_equal(name, "all") || g_str_equal(name, kiln_effect_infos[i].name))
      named |= (KilnEffects)1 << i;
  return named;
}

gboolean kiln_effects_parse(const char *list, KilnEffects *effects, GError **error)
{
  g_auto(GStrv) words = g_strsplit(list, ",", -1);
  for (char **word = words; *word != NULL; word++) {
    const char *name = g_strstrip(*word);
    gboolean is_off = *name == '-';
    KilnEffects named = find_effects(name + (is_off || *name == '+'));
    if (named == 0) {
      g_autoptr(GString) names = g_string_new("all");
      for (int i = 0; i < KILN_N_EFFECTS; i++)
        g_string_append_printf(names, ", %s", kiln_effect_infos[i].name);
      return kiln_fail(error, NULL, 0, _("there is no effect “%s”; there are %s"), name, names->str);
    }
    *effects = is_off ? *effects & ~named : *effects | named;
  }
  return TRUE;
}

gboolean kiln_effects_need_hdr(KilnEffects effects)
{
  const KilnEffects of_light = KILN_WITH(SHADOWS) | KILN_WITH(LIGHTS) | KILN_WITH(SCREEN_OCCLUSION);
  const KilnEffects of_surfaces =
      KILN_WITH(NORMAL_MAPS) | KILN_WITH(SPECULAR) | KILN_WITH(PARALLAX) | KILN_WITH(OCCLUSION_MAPS);
  const KilnEffects of_picture = KILN_WITH(TONE_MAPPING) | KILN_WITH(BLOOM) | KILN_WITH(DEPTH_OF_FIELD) |
                                 KILN_WITH(GRADING) | KILN_WITH(ANTI_ALIASING) | KILN_WITH(SUPERSAMPLING);
  return (effects & (of_light | of_surfaces | of_picture)) != 0;
}
