#include "runtime/gl/renderer-private.h"
#include "shared/formats/png.h"

/* Uploading stops for this frame after so long, to keep a window responsive. */
#define UPLOAD_BUDGET_MICROSECONDS 60000

enum {
  BONES_PER_ROW = 256,
  HIGH_QUALITY_SAMPLES = 4
};

/* The block "Frame" in common.glsl. */
typedef struct {
  mat4s view_matrix, shadow_matrix;
  vec4s eye_and_seconds, sun_direction_and_fog_density, sun_colour_and_fog_transparency;
  vec4s ambient_colour_and_shadow_bias, fog_colour_and_shadow_texel;
  vec4s water_colour_and_height, water_tint_and_murkiness;
  vec4s shroud_scale_and_offset;
} KilnFrameUniforms;

static GLuint create_sampler(GLint wrap)
{
  GLuint sampler;
  glGenSamplers(1, &sampler);
  glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wrap);
  glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wrap);
  return sampler;
}

static void create_overlay_buffers(KilnRenderer *renderer)
{
  glGenVertexArrays(1, &renderer->overlay_array);
  glGenBuffers(1, &renderer->overlay_vertices);
  glBindVertexArray(renderer->overlay_array);
  glBindBuffer(GL_ARRAY_BUFFER, renderer->overlay_vertices);
  kiln_gl_point_attribute(0, 3, GL_FLOAT, sizeof(KilnOverlayVertex), offsetof(KilnOverlayVertex, position));
  glEnableVertexAttribArray(1);
  glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(KilnOverlayVertex),
                        GSIZE_TO_POINTER(offsetof(KilnOverlayVertex, colour)));
}

KilnRenderer *kiln_renderer_new(GError **error)
{
  if (epoxy_gl_version() < (epoxy_is_desktop_gl() ? 33 : 30)) {
    kiln_fail(error, NULL, 0, _("Kiln needs OpenGL 3.3 or OpenGL ES 3.0, and this system has %s"),
              glGetString(GL_VERSION));
    return NULL;
  }

  KilnRenderer *renderer = g_new0(KilnRenderer, 1);
  renderer->uploads = kiln_uploads_new();
  renderer->ground = kiln_ground_new();
  renderer->repeating = create_sampler(GL_REPEAT);
  renderer->clamping = create_sampler(GL_CLAMP_TO_EDGE);
  renderer->decals = kiln_gpu_mesh_init();
  glGetIntegerv(GL_MAX_SAMPLES, &renderer->max_samples);
  glGenBuffers(1, &renderer->uniforms);
  glGenBuffers(1, &renderer->instances);
  glGenTextures(1, &renderer->bones);
  glGenTextures(1, &renderer->shroud);
  glGenVertexArrays(1, &renderer->empty_array);
  create_overlay_buffers(renderer);
  return renderer;
}

void kiln_renderer_free(KilnRenderer *renderer)
{
  if (renderer == NULL)
    return;
  kiln_programs_clear(&renderer->programs);
  kiln_uploads_free(renderer->uploads);
  kiln_ground_free(renderer->ground);
  kiln_colour_target_clear(&renderer->picture);
  kiln_colour_target_clear(&renderer->multisampled);
  kiln_shadow_target_clear(&renderer->shadows);
  kiln_gpu_mesh_clear(&renderer->decals);
  glDeleteSamplers(2, (GLuint[]){renderer->repeating, renderer->clamping});
  glDeleteBuffers(3, (GLuint[]){renderer->uniforms, renderer->instances, renderer->overlay_vertices});
  glDeleteTextures(2, (GLuint[]){renderer->bones, renderer->shroud});
  glDeleteVertexArrays(2, (GLuint[]){renderer->overlay_array, renderer->empty_array});
  g_free(renderer);
}

gboolean kiln_gl_is_software(void)
{
  const char *name = (const char *)glGetString(GL_RENDERER);
  return strstr(name, "llvmpipe") != NULL || strstr(name, "softpipe") != NULL ||
         strstr(name, "SwiftShader") != NULL;
}

KilnQuality kiln_gl_suggest_quality(KilnVfs *vfs)
{
  if (!kiln_gl_is_software())
    return KILN_QUALITY_HIGH;
  return kiln_vfs_is_pyrogenesis(vfs) ? KILN_QUALITY_LOW : KILN_QUALITY_MEDIUM;
}

static gboolean prepare_texture(KilnRenderer *renderer, KilnAsset *texture, gint64 deadline)
{
  gboolean may_ask =
      g_get_monotonic_time() < deadline || kiln_uploads_has_texture(renderer->uploads, texture);
  return may_ask && kiln_uploads_get_texture(renderer->uploads, texture) != 0;
}

gboolean kiln_renderer_prepare(KilnRenderer *renderer, const KilnDrawList *list)
{
  gint64 deadline = g_get_monotonic_time() + UPLOAD_BUDGET_MICROSECONDS;
  gboolean is_whole = list->n_models_loading == 0;
  glActiveTexture(GL_TEXTURE0 + KILN_UNIT_BASE);

  for (guint i = 0; i < list->batches->len; i++)
    is_whole &= prepare_texture(renderer, ((KilnDrawBatch *)list->batches->pdata[i])->key.texture, deadline);
  for (guint i = 0; i < list->decals->len; i++)
    is_whole &= prepare_texture(renderer, g_array_index(list->decals, KilnDrawDecal, i).texture, deadline);
  for (int i = 0; i < KILN_N_SKY_FACES && list->sky[i] != NULL; i++)
    is_whole &= prepare_texture(renderer, list->sky[i], deadline);
  if (list->terrain != NULL)
    is_whole &= kiln_ground_prepare(renderer->ground, list, renderer->uploads,
                                    g_get_monotonic_time() + UPLOAD_BUDGET_MICROSECONDS);
  renderer->is_whole = is_whole;
  return is_whole;
}

/* A small picture cannot show a large map's detail, and is often small in order to be quick. */
static int get_shadow_side(const KilnDrawList *list)
{
  if (list->view.height < 480)
    return 1024;
  return list->quality == KILN_QUALITY_HIGH && !kiln_gl_is_software() ? 4096 : 2048;
}

/* The scale and the offset that take metres east and north to the shroud's texture. */
static vec4s get_shroud_mapping(const KilnShroud *shroud)
{
  if (shroud->texels == NULL)
    return glms_vec4_zero();
  float width = (float)shroud->width * shroud->texel_size, depth = (float)shroud->depth * shroud->texel_size;
  return (vec4s){{1 / width, 1 / depth, shroud->margin / width, shroud->margin / depth}};
}

static void upload_uniforms(KilnRenderer *renderer, const KilnDrawList *list)
{
  const KilnEnvironment *environment = &list->environment;
  float shadow_texel = 1.0f / (float)get_shadow_side(list);

  /* A float loses fractions of a second as it grows, so the clock wraps. */
  const double clock_period = 2000 * G_PI;
  KilnFrameUniforms uniforms = {
      list->view_matrix,
      list->shadow_matrix,
      glms_vec4(list->view.camera.eye, (float)fmod(list->seconds, clock_period)),
      glms_vec4(environment->sun_direction, environment->fog_density),
      glms_vec4(environment->sun_colour, environment->fog_transparency),
      glms_vec4(environment->ambient_colour, 2 * list->shadow_radius * shadow_texel),
      glms_vec4(environment->fog_colour, shadow_texel),
      glms_vec4(environment->water_colour, environment->water_height),
      glms_vec4(environment->water_tint, environment->water_murkiness),
      get_shroud_mapping(&list->shroud),
  };
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->uniforms);
  glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
}

static void upload_instances(KilnRenderer *renderer, const KilnDrawList *list)
{
  g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(KilnDrawInstance));
  for (guint i = 0; i < list->batches->len; i++) {
    const GArray *instances = ((const KilnDrawBatch *)list->batches->pdata[i])->instances;
    g_array_append_vals(all, instances->data, instances->len);
  }
  glBindBuffer(GL_ARRAY_BUFFER, renderer->instances);
  glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(all->len * sizeof(KilnDrawInstance)), all->data, GL_STREAM_DRAW);
}

static void upload_bones(KilnRenderer *renderer, const KilnDrawList *list)
{
  if (list->bones->len == 0)
    return;
  int full_rows = (int)(list->bones->len / BONES_PER_ROW),
      left_over = (int)(list->bones->len % BONES_PER_ROW);
  const KilnAffine *bones = (const KilnAffine *)list->bones->data;

  glActiveTexture(GL_TEXTURE0 + KILN_UNIT_BONES);
  glBindTexture(GL_TEXTURE_2D, renderer->bones);
  kiln_gl_set_filter(GL_NEAREST);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, BONES_PER_ROW * 3, full_rows + 1, 0, GL_RGBA, GL_FLOAT, NULL);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, BONES_PER_ROW * 3, full_rows, GL_RGBA, GL_FLOAT, bones);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, full_rows, left_over * 3, 1, GL_RGBA, GL_FLOAT,
                  bones + (gsize)full_rows * BONES_PER_ROW);
}

static void upload_shroud(KilnRenderer *renderer, const KilnShroud *shroud)
{
  if (shroud->texels == NULL)
    return;
  glActiveTexture(GL_TEXTURE0 + KILN_UNIT_SHROUD);
  glBindTexture(GL_TEXTURE_2D, renderer->shroud);
  if (shroud->fingerprint == renderer->shroud_fingerprint)
    return;
  renderer->shroud_fingerprint = shroud->fingerprint;
  kiln_gl_set_filter(GL_LINEAR);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, shroud->width, shroud->depth, 0, GL_RED, GL_UNSIGNED_BYTE,
               g_bytes_get_data(shroud->texels, NULL));
}

static void bind_shadow_map(GLuint texture)
{
  glActiveTexture(GL_TEXTURE0 + KILN_UNIT_SHADOW);
  glBindTexture(GL_TEXTURE_2D, texture);
  glActiveTexture(GL_TEXTURE0 + KILN_UNIT_BASE);
}

gboolean kiln_renderer_draw(KilnRenderer *renderer, const KilnDrawList *list)
{
  guint64 fingerprint = kiln_draw_list_fingerprint(list);
  if (fingerprint == renderer->picture_fingerprint)
    return FALSE;
  renderer->picture_fingerprint = renderer->is_whole ? fingerprint : 0;
  upload_uniforms(renderer, list);
  upload_instances(renderer, list);
  upload_bones(renderer, list);
  upload_shroud(renderer, &list->shroud);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);

  /* The picture stays opaque; otherwise a desktop would show through the window. */
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);

  bind_shadow_map(0);
  if (list->quality != KILN_QUALITY_LOW) {
    kiln_shadow_target_bind(&renderer->shadows, get_shadow_side(list));
    kiln_passes_draw_shadows(renderer, list);
    bind_shadow_map(renderer->shadows.texture);
  }

  int width = (int)list->view.width, height = (int)list->view.height;
  int samples = list->quality == KILN_QUALITY_HIGH ? MIN(renderer->max_samples, HIGH_QUALITY_SAMPLES) : 0;
  kiln_colour_target_bind(samples > 0 ? &renderer->multisampled : &renderer->picture, width, height, samples);
  kiln_passes_draw_colour(renderer, list);
  if (samples > 0) {
    kiln_colour_target_bind(&renderer->picture, width, height, 0);
    kiln_colour_target_blit(&renderer->multisampled, width, height);
  }
  glBindSampler(KILN_UNIT_BASE, 0);
  return TRUE;
}

void kiln_renderer_present(KilnRenderer *renderer, const KilnDrawList *list, guint framebuffer, int width,
                           int height)
{
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
  kiln_colour_target_blit(&renderer->picture, width, height);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glViewport(0, 0, width, height);
  kiln_passes_draw_overlay(renderer, list);
}

static void fill_rectangle(int x, int y, int width, int height, float grey)
{
  glScissor(x, y, width, height);
  glClearColor(grey, grey, grey, 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

void kiln_renderer_present_progress(guint framebuffer, int width, int height, double fraction)
{
  int bar_width = width / 3, bar_height = MAX(height / 150, 2);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glEnable(GL_SCISSOR_TEST);
  fill_rectangle(0, 0, width, height, 0.12f);
  fill_rectangle(bar_width, height / 2, bar_width, bar_height, 0.25f);
  fill_rectangle(bar_width, height / 2, (int)(bar_width * CLAMP(fraction, 0, 1)), bar_height, 0.9f);
  glDisable(GL_SCISSOR_TEST);
}

GBytes *kiln_renderer_read_pixels(KilnRenderer *renderer)
{
  const KilnColourTarget *picture = &renderer->picture;
  gsize stride = (gsize)picture->width * 4, size = stride * picture->height;
  g_autofree guint8 *bottom_first = g_malloc(size);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, picture->framebuffer);
  glReadPixels(0, 0, picture->width, picture->height, GL_RGBA, GL_UNSIGNED_BYTE, bottom_first);
  return g_bytes_new_take(kiln_rows_dup_flipped(bottom_first, stride, size), size);
}
