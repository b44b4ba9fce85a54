#include "runtime/gl/highlights.h"

#include "runtime/base/hash.h"

/* In the user's pixels. */
#define OUTLINE_WIDTH 2.0f

static const KilnShader outline_shader = {"screen.vert", "outline.frag", .samplers = {"mask"},
                                          .uniforms = {"reach"}};

static guint64 sign(const KilnDrawList *list)
{
  KilnHash hash = {0};
  for (KilnHighlight kind = 0; kind < KILN_N_HIGHLIGHTS; kind++) {
    kiln_hash_add_integer(&hash, list->highlights[kind]->len);
    for (guint i = 0; i < list->highlights[kind]->len; i++) {
      const KilnDrawBatch *batch = &g_array_index(list->highlights[kind], KilnDrawBatch, i);
      kiln_hash_add_integer(&hash, GPOINTER_TO_SIZE(batch->look));
      kiln_hash_add_bytes(&hash, (const char *)&g_array_index(list->instances, guint32, batch->first),
                          batch->count * sizeof(guint32));
    }
  }
  return hash.value;
}

/* Software GL pays for every pixel, so only those near the highlights are looked at. */
static void confine(const KilnDrawList *list, int width, int height)
{
  const float margin = 12; /* Pixels; also for leaves that sway. */
  KilnView view = {list->view.camera, (float)width, (float)height};
  vec2s low, high;
  if (!kiln_view_project_box(&view, list->highlight_bounds, &low, &high))
    return;
  int left = (int)glm_clamp(low.x - margin, 0, view.width),
      right = (int)glm_clamp(high.x + margin, 0, view.width);
  int top = (int)glm_clamp(low.y - margin, 0, view.height),
      bottom = (int)glm_clamp(high.y + margin, 0, view.height);
  glEnable(GL_SCISSOR_TEST);
  glScissor(left, height - bottom, right - left, bottom - top);
}

static void update_mask(KilnHighlighter *highlighter, KilnPipeline *pipeline)
{
  const KilnTargetDesc *picture = &pipeline->canvas.picture.desc;
  guint64 signature = sign(pipeline->canvas.list);
  if (signature == highlighter->signature)
    return;
  highlighter->signature = signature;
  kiln_target_start(&highlighter->mask, (KilnTargetDesc){picture->width, picture->height, {GL_RGBA8}, TRUE});
  glClearColor(0, 0, 0, 0);
  glDepthMask(GL_TRUE);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  confine(pipeline->canvas.list, picture->width, picture->height);
  kiln_pipeline_draw_silhouettes(pipeline, &highlighter->mask);
  glDisable(GL_SCISSOR_TEST);
}

void kiln_highlighter_draw(KilnHighlighter *highlighter, KilnPipeline *pipeline, GLuint framebuffer,
                           int width, int height)
{
  KilnCanvas *canvas = &pipeline->canvas;
  const KilnDrawList *list = canvas->list;
  if (kiln_box_is_empty(list->highlight_bounds))
    return;
  update_mask(highlighter, pipeline);

  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glViewport(0, 0, width, height);
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  const KilnProgram *program = kiln_canvas_use(canvas, &outline_shader, 0, NULL);
  float reach = OUTLINE_WIDTH * list->pixel_ratio;
  glUniform2f(program->uniforms[0], reach / list->view.width, reach / list->view.height);
  kiln_canvas_bind(canvas, 0, highlighter->mask.colours[0], KILN_SAMPLE_OWN);
  kiln_canvas_blend(canvas, KILN_BLEND_PREMULTIPLIED);
  confine(list, width, height);
  kiln_canvas_draw_screen(canvas);
  glDisable(GL_SCISSOR_TEST);
}

void kiln_highlighter_clear(KilnHighlighter *highlighter)
{
  kiln_target_clear(&highlighter->mask);
}
