/* Ambient occlusion from the depth buffer, at half the picture's size. The lighting reads it. */
#include "runtime/gl/painter.h"

static const KilnShader probe_shader = {"screen.vert", "occlusion.frag", .samplers = {"normals_map"}};
static const KilnShader blur_shader = {"screen.vert", "occlusion-blur.frag", .samplers = {"noisy_map"}};

typedef struct {
  KilnTarget noisy, smooth;
} Occlusion;

static void clear(gpointer self)
{
  kiln_target_clear(&((Occlusion *)self)->noisy);
  kiln_target_clear(&((Occlusion *)self)->smooth);
}

static void warm_up(gpointer self, KilnCanvas *canvas, KilnStep step)
{
  if ((canvas->effects & KILN_WITH(SCREEN_OCCLUSION)) == 0)
    return;
  kiln_canvas_use(canvas, &probe_shader, 0, NULL);
  kiln_canvas_use(canvas, &blur_shader, 0, NULL);
}

static void draw(gpointer self, KilnCanvas *canvas)
{
  Occlusion *occlusion = self;
  if ((canvas->effects & KILN_WITH(SCREEN_OCCLUSION)) == 0)
    return;
  KilnTargetDesc desc = {
      (canvas->picture.desc.width + 1) / 2, (canvas->picture.desc.height + 1) / 2, {GL_RGBA8}};
  kiln_target_start(&occlusion->noisy, desc);
  kiln_canvas_use(canvas, &probe_shader, 0, NULL);
  kiln_canvas_bind(canvas, 0, canvas->surfaces.colours[1], KILN_SAMPLE_OWN);
  kiln_canvas_draw_screen(canvas);

  kiln_target_start(&occlusion->smooth, desc);
  kiln_canvas_use(canvas, &blur_shader, 0, NULL);
  kiln_canvas_bind(canvas, 0, occlusion->noisy.colours[0], KILN_SAMPLE_OWN);
  kiln_canvas_draw_screen(canvas);
  canvas->screen_occlusion = occlusion->smooth.colours[0];
}

const KilnPainter kiln_occlusion_painter = {sizeof(Occlusion), .clear = clear, .warm_up = warm_up,
                                            .draw = {[KILN_STEP_OCCLUSION] = draw}};
