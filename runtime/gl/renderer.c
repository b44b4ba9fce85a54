#include "runtime/gl/renderer.h"

#include "runtime/gl/compositor.h"
#include "runtime/gl/highlights.h"

static const KilnShader overlay_shader = {"overlay.vert", "overlay.frag"};

struct KilnRenderer {
  KilnPipeline pipeline;
  KilnHighlighter highlighter;
  gboolean is_whole;           /* What the last preparation found. */
  guint64 picture_fingerprint; /* Of the list that the picture shows in full; else 0. */
  guint64 warm_scene;          /* The serial of the one whose shaders are all made, for `warm_effects`. */
  KilnEffects warm_effects;
  guint64 last_scene; /* The serial of the one last prepared, with `last_effects`. */
  KilnEffects last_effects;
  GLuint overlay_array, overlay_vertices;
};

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
  kiln_pipeline_init(&renderer->pipeline);
  create_overlay_buffers(renderer);
  return renderer;
}

void kiln_renderer_free(KilnRenderer *renderer)
{
  if (renderer == NULL)
    return;
  kiln_pipeline_clear(&renderer->pipeline);
  kiln_highlighter_clear(&renderer->highlighter);
  glDeleteBuffers(1, &renderer->overlay_vertices);
  glDeleteVertexArrays(1, &renderer->overlay_array);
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

static void drop_disused(KilnRenderer *renderer, const KilnDrawList *list)
{
  KilnCanvas *canvas = &renderer->pipeline.canvas;
  if (renderer->last_scene != list->scene_serial)
    kiln_uploads_drop_outdated(canvas->uploads);

  /* A game's rounds begin when it warms up. */
  if (list->materials == NULL && renderer->last_effects != list->effects)
    kiln_programs_begin_round(canvas->programs);
  renderer->last_scene = list->scene_serial;
  renderer->last_effects = list->effects;
}

gboolean kiln_renderer_prepare(KilnRenderer *renderer, const KilnDrawList *list)
{
  KilnPipeline *pipeline = &renderer->pipeline;
  kiln_canvas_start_frame(&pipeline->canvas, list);
  drop_disused(renderer, list);
  renderer->is_whole = kiln_pipeline_prepare(pipeline) && list->n_loading == 0;
  if (list->materials != NULL &&
      (renderer->warm_scene != list->scene_serial || renderer->warm_effects != list->effects)) {
    kiln_pipeline_warm_up(pipeline);
    renderer->warm_scene = list->scene_serial;
    renderer->warm_effects = list->effects;
    renderer->picture_fingerprint = 0;
  }
  return renderer->is_whole;
}

void kiln_renderer_set_profile(KilnRenderer *renderer, KilnProfile *profile)
{
  renderer->pipeline.profile = profile;
}

static void start_measuring(KilnPipeline *pipeline, const KilnDrawList *list)
{
  if (pipeline->profile == NULL)
    return;
  glFinish();
  pipeline->profile_time = kiln_profile_add(pipeline->profile, KILN_COST_PASS, N_("Culling and batching"),
                                            g_get_monotonic_time() - list->build_microseconds);
  kiln_profile_end_round(pipeline->profile);
}

gboolean kiln_renderer_draw(KilnRenderer *renderer, const KilnDrawList *list)
{
  if (list->fingerprint == renderer->picture_fingerprint)
    return FALSE;
  renderer->picture_fingerprint = renderer->is_whole ? list->fingerprint : 0;
  KilnCanvas *canvas = &renderer->pipeline.canvas;
  kiln_canvas_start_frame(canvas, list);
  canvas->counts = (KilnDrawCounts){list->build_microseconds,
                                    list->passes[KILN_PASS_MAIN].batches->len + list->translucent->len,
                                    list->instances->len, .n_programs = canvas->counts.n_programs};
  start_measuring(&renderer->pipeline, list);
  kiln_pipeline_draw(&renderer->pipeline);
  renderer->highlighter.signature = 0;

  /* Asking can stall a driver's thread, so it is left to those who are debugging. */
  GLenum error = g_getenv("G_DEBUG") != NULL ? glGetError() : GL_NO_ERROR;
  if (error != GL_NO_ERROR)
    g_critical("OpenGL error 0x%X while drawing a frame", error);
  return TRUE;
}

KilnDrawCounts kiln_renderer_get_counts(const KilnRenderer *renderer)
{
  return renderer->pipeline.canvas.counts;
}

static void draw_overlay(KilnRenderer *renderer, const KilnDrawList *list)
{
  KilnCanvas *canvas = &renderer->pipeline.canvas;
  kiln_canvas_use(canvas, &overlay_shader, 0, NULL);
  kiln_canvas_blend(canvas, KILN_BLEND_OVER);
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  glBindVertexArray(renderer->overlay_array);
  glBindBuffer(GL_ARRAY_BUFFER, renderer->overlay_vertices);
  glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(list->overlay->len * sizeof(KilnOverlayVertex)),
               list->overlay->data, GL_STREAM_DRAW);
  kiln_canvas_draw_arrays(canvas, GL_TRIANGLES, 0, list->overlay->len, 1);
}

void kiln_renderer_present(KilnRenderer *renderer, const KilnDrawList *list, guint framebuffer, int width,
                           int height)
{
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
  kiln_target_blit(&renderer->pipeline.canvas.picture, GL_COLOR_BUFFER_BIT, width, height);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glViewport(0, 0, width, height);
  kiln_canvas_start_frame(&renderer->pipeline.canvas, list);
  kiln_highlighter_draw(&renderer->highlighter, &renderer->pipeline, framebuffer, width, height);
  draw_overlay(renderer, list);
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
  const KilnTarget *picture = &renderer->pipeline.canvas.picture;
  return kiln_framebuffer_read_pixels(picture->framebuffer, picture->desc.width, picture->desc.height);
}
