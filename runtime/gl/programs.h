/* The variants of shaders that have been compiled. */
#pragma once
#include "runtime/gl/shader-source.h"

#include <epoxy/gl.h>

/* Units that any shader may read, by the names in programs.c. Those below are each painter's own. */
enum {
  KILN_UNIT_SHADOW = KILN_MAX_SHADER_SAMPLERS,
  KILN_UNIT_DEPTH,
  KILN_UNIT_BACKDROP,
  KILN_UNIT_MIRROR,
  KILN_UNIT_BAKED_GROUND,
  KILN_UNIT_BAKED_SCENERY,
  KILN_UNIT_SCRATCH = 15 /* Always the active one, so that making a texture disturbs nothing. */
};

typedef struct {
  GLuint name;
  GLint uniforms[KILN_MAX_SHADER_UNIFORMS];
} KilnProgram;

typedef struct KilnPrograms KilnPrograms;

KilnPrograms *kiln_programs_new(void);
void kiln_programs_free(KilnPrograms *programs);

/* Compiles it if need be. When a material's code fails, that is reported and the built-in shading stands in.
 * May change the current program. */
const KilnProgram *kiln_programs_get(KilnPrograms *programs, const KilnShaderVariant *variant,
                                     KilnProblems *problems);

/* For when the scene or its effects change. Deletes programs that the last few rounds did not ask for. */
void kiln_programs_begin_round(KilnPrograms *programs);

/* How many have ever been compiled. */
guint kiln_programs_count(const KilnPrograms *programs);
