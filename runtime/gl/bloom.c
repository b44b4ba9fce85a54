#include "runtime/gl/bloom.h"

static const KilnShader shader = {"screen.vert", "bloom.frag", .samplers = {"source"},
                                  .uniforms = {"reach", "threshold"}};

void kiln_bloom_clear(KilnBloom *bloom)
{
  kiln_target_clear(&bloom->blurred);
  for (int i = 0; i < KILN_BLOOM_LEVELS; i++)
    kiln_target_clear(&bloom->glare[i]);
}

void kiln_bloom_warm_up(KilnCanvas *canvas)
{
  kiln_canvas_use(canvas, &shader, 0, NULL);
}

/* Into the bound target. */
static void filter(KilnCanvas *canvas, const KilnTarget *source, float reach_in_texels, float threshold)
{
  const KilnProgram *program = kiln_canvas_use(canvas, &shader, 0, NULL);
  glUniform2f(program->uniforms[0], reach_in_texels / (float)source->desc.width,
              reach_in_texels / (float)source->desc.height);
  glUniform1f(program->uniforms[1], threshold);
  kiln_canvas_bind(canvas, 0, source->colours[0], KILN_SAMPLE_OWN);
  kiln_canvas_draw_screen(canvas);
}

static void start_level(KilnTarget *target, const KilnCanvas *canvas, int divisor)
{
  const KilnTargetDesc *picture = &canvas->picture.desc;
  kiln_target_start(
      target, (KilnTargetDesc){picture->width / divisor, picture->height / divisor, {canvas->light_format}});
}

void kiln_bloom_blur(KilnBloom *bloom, KilnCanvas *canvas)
{
  start_level(&bloom->blurred, canvas, 4);
  filter(canvas, &canvas->light, (float)canvas->light.desc.width / (float)canvas->picture.desc.width, 0);
}

void kiln_bloom_spread_glare(KilnBloom *bloom, KilnCanvas *canvas, float threshold)
{
  for (int i = 0; i < KILN_BLOOM_LEVELS; i++) {
    start_level(&bloom->glare[i], canvas, 4 << i);
    filter(canvas, i == 0 ? &bloom->blurred : &bloom->glare[i - 1], i == 0 ? 0.5f : 1,
           i == 0 ? threshold : 0);
  }
  kiln_canvas_blend(canvas, KILN_BLEND_ADD);
  for (int i = KILN_BLOOM_LEVELS - 1; i > 0; i--) {
    kiln_target_bind(&bloom->glare[i - 1]);
    filter(canvas, &bloom->glare[i], 0.6f, 0);
  }
  kiln_canvas_blend(canvas, KILN_BLEND_NONE);
}
