/* Puts together the GLSL of one variant of a shader, and traces a driver's complaints back to file and line.
 */
#pragma once
#include "runtime/render/effects.h"
#include "shared/formats/material.h"

enum {
  KILN_MAX_SHADER_FEATURES = 16,
  KILN_MAX_SHADER_SAMPLERS = 8,
  KILN_MAX_SHADER_UNIFORMS = 20
};

/* A constant that describes a pair of files in data/shaders. */
typedef struct {
  const char *vertex, *fragment;
  const char *features[KILN_MAX_SHADER_FEATURES]; /* Bit n of a variant's features defines the nth. */
  const char *samplers[KILN_MAX_SHADER_SAMPLERS]; /* The nth reads texture unit n. */
  const char *uniforms[KILN_MAX_SHADER_UNIFORMS]; /* The nth is at KilnProgram.uniforms[n]. */
  const char *const *captured; /* NULL-terminated outputs for transform feedback, or NULL. */
} KilnShader;

/* What a fragment shader writes. Each is a define, such as MODE_DIRECT. */
typedef enum {
  KILN_MODE_DIRECT,   /* The screen's colours, lit at each vertex. */
  KILN_MODE_DEPTH,    /* Nothing. */
  KILN_MODE_SURFACES, /* Albedo and normal, to be lit afterwards. */
  KILN_MODE_GLOW,     /* Linear light that is given off. */
  KILN_MODE_LINEAR,   /* Linear light, worked out on the spot. */
  KILN_N_MODES
} KilnMode;

typedef struct {
  const KilnShader *shader;
  KilnMode mode;
  guint features;
  KilnEffects effects;
  const KilnMaterial *material; /* NULL unless it has code of its own. */
} KilnShaderVariant;

typedef struct {
  GString *text;
  GPtrArray *files; /* Interned names, in the order of their numbers. */
} KilnShaderSource;

/* Only what the text mentions is defined, so variants that do not differ have the same text. */
KilnShaderSource kiln_shader_source_compose(const KilnShaderVariant *variant, gboolean is_fragment,
                                            gboolean is_gles);
void kiln_shader_source_clear(KilnShaderSource *source);

/* The first error of a driver's log, without its position. `origin` is left alone if the log gives none. */
char *kiln_shader_source_explain(const KilnShaderSource *source, const char *log, KilnOrigin *origin);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnShaderSource, kiln_shader_source_clear)
