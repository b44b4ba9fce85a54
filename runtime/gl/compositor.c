#include "runtime/gl/compositor.h"

#include "runtime/gl/paint-textures.h"
#include "runtime/gl/programs.h"
#include "runtime/gl/targets.h"
#include "runtime/gl/uploads.h"
#include "shared/formats/png.h"

enum {
  FEATURE_PICTURE = 1,
  FEATURE_SHRUNK = 2
};

static const KilnShader painting_shader = {
    "painting.vert", "painting.frag", {"PICTURE", "SHRUNK"}, {"picture"}, {"target_size"}};

struct KilnCompositor {
  KilnPrograms *programs;
  KilnPaintTextures *textures;
  GLuint samplers[KILN_N_PAINT_FILTERS];
  GLuint vertex_array, vertices, indices;
  GArray *all_indices;
  KilnTarget picture;
  guint n_draw_calls;
};

static void create_samplers(KilnCompositor *compositor)
{
  const GLint shrinking[] = {GL_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_LINEAR};
  glGenSamplers(KILN_N_PAINT_FILTERS, compositor->samplers);
  for (KilnPaintFilter filter = 0; filter < KILN_N_PAINT_FILTERS; filter++) {
    GLuint sampler = compositor->samplers[filter];
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, shrinking[filter]);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER,
                        filter == KILN_PAINT_NEAREST ? GL_NEAREST : GL_LINEAR);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  }
}

static void create_buffers(KilnCompositor *compositor)
{
  glGenVertexArrays(1, &compositor->vertex_array);
  glGenBuffers(1, &compositor->vertices);
  glGenBuffers(1, &compositor->indices);
  glBindVertexArray(compositor->vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, compositor->vertices);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, compositor->indices);
  kiln_gl_point_attribute(0, 2, GL_FLOAT, sizeof(KilnPaintVertex), offsetof(KilnPaintVertex, position));
  kiln_gl_point_attribute(1, 2, GL_FLOAT, sizeof(KilnPaintVertex), offsetof(KilnPaintVertex, uv));
  glEnableVertexAttribArray(2);
  glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(KilnPaintVertex),
                        GSIZE_TO_POINTER(offsetof(KilnPaintVertex, colour)));
  glBindVertexArray(0);
}

KilnCompositor *kiln_compositor_new(void)
{
  KilnCompositor *compositor = g_new0(KilnCompositor, 1);
  compositor->programs = kiln_programs_new();
  compositor->textures = kiln_paint_textures_new();
  compositor->all_indices = g_array_new(FALSE, FALSE, sizeof(guint32));
  create_samplers(compositor);
  create_buffers(compositor);
  return compositor;
}

void kiln_compositor_free(KilnCompositor *compositor)
{
  if (compositor == NULL)
    return;
  kiln_target_clear(&compositor->picture);
  glDeleteVertexArrays(1, &compositor->vertex_array);
  glDeleteBuffers(2, (GLuint[]){compositor->vertices, compositor->indices});
  glDeleteSamplers(KILN_N_PAINT_FILTERS, compositor->samplers);
  g_array_unref(compositor->all_indices);
  kiln_paint_textures_free(compositor->textures);
  kiln_programs_free(compositor->programs);
  g_free(compositor);
}

/* Gives each batch's texture. */
static GLuint *request_textures(KilnCompositor *compositor, const KilnPainting *painting, gboolean *is_whole)
{
  GLuint *names = g_new(GLuint, painting->n_batches);
  glActiveTexture(GL_TEXTURE0 + KILN_UNIT_SCRATCH);
  for (guint i = 0; i < painting->n_batches; i++)
    names[i] = kiln_paint_textures_request(compositor->textures,
                                           &kiln_painting_get_batch(painting, i)->source, is_whole);
  return names;
}

gboolean kiln_compositor_prepare(KilnCompositor *compositor, const KilnPainting *painting)
{
  gboolean is_whole = TRUE;
  g_free(request_textures(compositor, painting, &is_whole));
  return is_whole;
}

static void upload_triangles(KilnCompositor *compositor, const KilnPainting *painting)
{
  GArray *indices = g_array_set_size(compositor->all_indices, 0);
  for (guint i = 0; i < painting->n_batches; i++) {
    const GArray *own = kiln_painting_get_batch(painting, i)->indices;
    g_array_append_vals(indices, own->data, own->len);
  }
  glBindVertexArray(compositor->vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, compositor->vertices);
  glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(painting->vertices->len * sizeof(KilnPaintVertex)),
               painting->vertices->data, GL_STREAM_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(indices->len * sizeof(guint32)), indices->data,
               GL_STREAM_DRAW);
}

static void set_up_batch(KilnCompositor *compositor, const KilnPaintBatch *batch, GLuint texture, int width,
                         int height)
{
  KilnShaderVariant variant = {&painting_shader};
  if (texture != 0) {
    variant.features = FEATURE_PICTURE | (batch->source.filter == KILN_PAINT_SHRUNK ? FEATURE_SHRUNK : 0);
    glBindTexture(GL_TEXTURE_2D, texture);
    glBindSampler(0, compositor->samplers[batch->source.filter]);
  }
  const KilnProgram *program = kiln_programs_get(compositor->programs, &variant, NULL);
  glUseProgram(program->name);
  glUniform2f(program->uniforms[0], (float)width, (float)height);

  KilnArea clip = kiln_area_intersect(batch->clip, (KilnArea){0, 0, (float)width, (float)height});
  glScissor((int)clip.x, height - (int)(clip.y + clip.height), (int)clip.width, (int)clip.height);
}

void kiln_compositor_draw(KilnCompositor *compositor, const KilnPainting *painting, guint framebuffer,
                          int width, int height)
{
  gboolean is_whole = TRUE;
  g_autofree GLuint *textures = request_textures(compositor, painting, &is_whole);
  upload_triangles(compositor, painting);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glViewport(0, 0, width, height);
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  glEnable(GL_SCISSOR_TEST);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glActiveTexture(GL_TEXTURE0);

  compositor->n_draw_calls = 0;
  gsize first = 0;
  for (guint i = 0; i < painting->n_batches; i++) {
    const KilnPaintBatch *batch = kiln_painting_get_batch(painting, i);
    if (textures[i] != 0 || (batch->source.texture == NULL && batch->source.view == NULL)) {
      set_up_batch(compositor, batch, textures[i], width, height);
      glDrawElements(GL_TRIANGLES, (GLsizei)batch->indices->len, GL_UNSIGNED_INT,
                     GSIZE_TO_POINTER(first * sizeof(guint32)));
      compositor->n_draw_calls++;
    }
    first += batch->indices->len;
  }

  glBindSampler(0, 0);
  glBindVertexArray(0);
  glDisable(GL_SCISSOR_TEST);
  glActiveTexture(GL_TEXTURE0 + KILN_UNIT_SCRATCH);
  kiln_paint_textures_drop_unused(compositor->textures);
}

guint kiln_compositor_count_draw_calls(const KilnCompositor *compositor)
{
  return compositor->n_draw_calls;
}

guint kiln_compositor_start_picture(KilnCompositor *compositor, int width, int height, KilnColour background)
{
  kiln_target_start(&compositor->picture, (KilnTargetDesc){width, height, {GL_RGBA8}});
  glClearColor(background.red * background.alpha, background.green * background.alpha,
               background.blue * background.alpha, background.alpha);
  glClear(GL_COLOR_BUFFER_BIT);
  return compositor->picture.framebuffer;
}

GBytes *kiln_framebuffer_read_pixels(guint framebuffer, int width, int height)
{
  gsize stride = (gsize)width * 4, size = stride * height;
  g_autofree guint8 *bottom_first = g_malloc(size);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
  glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, bottom_first);
  return g_bytes_new_take(kiln_rows_dup_flipped(bottom_first, stride, size), size);
}
