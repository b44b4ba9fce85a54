#include "runtime/gl/canvas.h"

static GLuint create_sampler(GLint wrap, GLint minifying, GLint magnifying)
{
  GLuint sampler;
  glGenSamplers(1, &sampler);
  glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, minifying);
  glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, magnifying);
  glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wrap);
  glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wrap);
  return sampler;
}

void kiln_canvas_init(KilnCanvas *canvas)
{
  *canvas = (KilnCanvas){
      .light_format = kiln_gl_get_light_format(),
      .is_software = kiln_gl_is_software(),
      .uploads = kiln_uploads_new(),
      .programs = kiln_programs_new(),
      .anisotropy = 1,
      .max_anisotropy = 1,
  };
  GLuint *samplers = canvas->samplers;
  samplers[KILN_SAMPLE_REPEAT] = create_sampler(GL_REPEAT, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR);
  samplers[KILN_SAMPLE_CLAMP] = create_sampler(GL_CLAMP_TO_EDGE, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR);
  samplers[KILN_SAMPLE_PIXELS] = create_sampler(GL_CLAMP_TO_EDGE, GL_NEAREST_MIPMAP_LINEAR, GL_NEAREST);
  samplers[KILN_SAMPLE_REPEAT_CHEAPLY] = create_sampler(GL_REPEAT, GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR);
  samplers[KILN_SAMPLE_CLAMP_CHEAPLY] = create_sampler(GL_CLAMP_TO_EDGE, GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR);
  if (epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic"))
    glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &canvas->max_anisotropy);
  glGenVertexArrays(1, &canvas->empty_array);
}

void kiln_canvas_clear(KilnCanvas *canvas)
{
  KilnTarget *targets[] = {&canvas->picture, &canvas->surfaces, &canvas->light, &canvas->depth_copy,
                           &canvas->backdrop};
  for (gsize i = 0; i < G_N_ELEMENTS(targets); i++)
    kiln_target_clear(targets[i]);
  kiln_uploads_free(canvas->uploads);
  kiln_programs_free(canvas->programs);
  glDeleteSamplers(KILN_N_SAMPLINGS, canvas->samplers);
  glDeleteVertexArrays(1, &canvas->empty_array);
}

void kiln_canvas_start_frame(KilnCanvas *canvas, const KilnDrawList *list)
{
  canvas->list = list;
  canvas->effects = list->effects;
  canvas->pass = KILN_PASS_MAIN;
  canvas->mode = KILN_MODE_DIRECT;
  canvas->program = NULL;
  glActiveTexture(GL_TEXTURE0 + KILN_UNIT_SCRATCH);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);

  /* Software GL filters in the shader instead. */
  float wanted = canvas->is_software ? 1 : 8;
  float anisotropy = list->effects & KILN_WITH(ANISOTROPY) ? fminf(wanted, canvas->max_anisotropy) : 1;
  if (anisotropy == canvas->anisotropy)
    return;
  canvas->anisotropy = anisotropy;
  glSamplerParameterf(canvas->samplers[KILN_SAMPLE_REPEAT], GL_TEXTURE_MAX_ANISOTROPY_EXT, anisotropy);
  glSamplerParameterf(canvas->samplers[KILN_SAMPLE_CLAMP], GL_TEXTURE_MAX_ANISOTROPY_EXT, anisotropy);
}

gboolean kiln_canvas_request(KilnCanvas *canvas, KilnAsset *texture)
{
  if (kiln_uploads_find_texture(canvas->uploads, texture) != 0)
    return TRUE;
  return g_get_monotonic_time() < canvas->deadline &&
         kiln_uploads_request_texture(canvas->uploads, texture) != 0;
}

static void set_own_uniforms(GLuint program, const KilnMaterial *material)
{
  for (guint i = 0; i < material->n_uniforms; i++) {
    const KilnUniform *uniform = &material->uniforms[i];
    GLint location = glGetUniformLocation(program, uniform->name);
    if (uniform->n_values == 1)
      glUniform1fv(location, 1, uniform->values);
    else if (uniform->n_values == 2)
      glUniform2fv(location, 1, uniform->values);
    else if (uniform->n_values == 3)
      glUniform3fv(location, 1, uniform->values);
    else
      glUniform4fv(location, 1, uniform->values);
  }
}

const KilnProgram *kiln_canvas_use(KilnCanvas *canvas, const KilnShader *shader, guint features,
                                   const KilnMaterial *material)
{
  KilnShaderVariant variant = {shader, canvas->mode, features, canvas->effects};
  if (material != NULL && material->shader.code != NULL)
    variant.material = material;
  const KilnProgram *program = kiln_programs_get(canvas->programs, &variant, canvas->list->problems);
  if (program != canvas->program)
    glUseProgram(program->name);
  canvas->program = program;
  canvas->counts.n_programs = kiln_programs_count(canvas->programs);
  if (variant.material != NULL)
    set_own_uniforms(program->name, material);
  return program;
}

void kiln_canvas_bind_kind(KilnCanvas *canvas, int unit, GLenum kind, GLuint texture, KilnSampling sampling)
{
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(kind, texture);
  glBindSampler(unit, canvas->samplers[sampling]);
  glActiveTexture(GL_TEXTURE0 + KILN_UNIT_SCRATCH);
}

void kiln_canvas_bind(KilnCanvas *canvas, int unit, GLuint texture, KilnSampling sampling)
{
  kiln_canvas_bind_kind(canvas, unit, GL_TEXTURE_2D, texture, sampling);
}

gboolean kiln_canvas_bind_asset(KilnCanvas *canvas, int unit, const KilnAsset *texture, KilnSampling sampling)
{
  GLuint name = kiln_uploads_find_texture(canvas->uploads, texture);
  if (name != 0)
    kiln_canvas_bind(canvas, unit, name, sampling);
  return name != 0;
}

void kiln_canvas_blend(KilnCanvas *canvas, KilnBlend blend)
{
  if (blend == KILN_BLEND_NONE) {
    glDisable(GL_BLEND);
    return;
  }

  /* The alpha of the surfaces holds other things than coverage, and keeps the values of what lies beneath. */
  glEnable(GL_BLEND);
  GLenum source = blend == KILN_BLEND_OVER ? GL_SRC_ALPHA : GL_ONE;
  if (blend == KILN_BLEND_ADD)
    glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE);
  else if (canvas->mode == KILN_MODE_SURFACES)
    glBlendFuncSeparate(source, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  else
    glBlendFuncSeparate(source, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void kiln_canvas_copy_depth(KilnCanvas *canvas, const KilnTarget *target)
{
  int width = target->desc.width, height = target->desc.height;
  kiln_target_start(&canvas->depth_copy, (KilnTargetDesc){width, height, .has_depth = TRUE});
  kiln_target_blit(target, GL_DEPTH_BUFFER_BIT, width, height);
  kiln_canvas_bind(canvas, KILN_UNIT_DEPTH, canvas->depth_copy.depth, KILN_SAMPLE_OWN);
  kiln_target_bind(canvas->target);
}

void kiln_canvas_copy_backdrop(KilnCanvas *canvas)
{
  const KilnTargetDesc *desc = &canvas->target->desc;
  kiln_target_start(&canvas->backdrop, (KilnTargetDesc){desc->width, desc->height, {desc->colours[0]}});
  kiln_target_blit(canvas->target, GL_COLOR_BUFFER_BIT, desc->width, desc->height);
  kiln_canvas_bind(canvas, KILN_UNIT_BACKDROP, canvas->backdrop.colours[0], KILN_SAMPLE_OWN);
  kiln_target_bind(canvas->target);
}

void kiln_canvas_draw_arrays(KilnCanvas *canvas, GLenum primitive, guint first, guint count,
                             guint n_instances)
{
  if (count == 0 || n_instances == 0)
    return;
  glDrawArraysInstanced(primitive, (GLint)first, (GLsizei)count, (GLsizei)n_instances);
  canvas->counts.n_draw_calls++;
  if (primitive != GL_POINTS)
    canvas->counts.n_triangles += (guint64)(primitive == GL_TRIANGLES ? count / 3 : count - 2) * n_instances;
}

void kiln_canvas_draw_elements(KilnCanvas *canvas, GLenum index_type, guint first, guint count,
                               guint n_instances)
{
  if (count == 0 || n_instances == 0)
    return;
  gsize offset = first * (index_type == GL_UNSIGNED_SHORT ? sizeof(guint16) : sizeof(guint32));
  glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)count, index_type, GSIZE_TO_POINTER(offset),
                          (GLsizei)n_instances);
  canvas->counts.n_draw_calls++;
  canvas->counts.n_triangles += (guint64)count / 3 * n_instances;
}

void kiln_canvas_bind_no_vertices(KilnCanvas *canvas)
{
  glBindVertexArray(canvas->empty_array);
}

void kiln_canvas_draw_screen(KilnCanvas *canvas)
{
  kiln_canvas_bind_no_vertices(canvas);
  kiln_canvas_draw_arrays(canvas, GL_TRIANGLES, 0, 3, 1);
}
