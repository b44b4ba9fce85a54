/* Turns the HDR pipeline's linear light into the screen's colours. */
#include "runtime/gl/painter.h"

static const KilnShader shader = {"screen.vert", "develop.frag", .samplers = {"light_map"}};

static void warm_up(gpointer self, KilnCanvas *canvas, KilnStep step)
{
  kiln_canvas_use(canvas, &shader, 0, NULL);
}

static void draw(gpointer self, KilnCanvas *canvas)
{
  glDisable(GL_DEPTH_TEST);
  kiln_canvas_use(canvas, &shader, 0, NULL);
  kiln_canvas_bind(canvas, 0, canvas->light.colours[0], KILN_SAMPLE_OWN);
  kiln_canvas_draw_screen(canvas);
}

const KilnPainter kiln_developing_painter = {.warm_up = warm_up, .draw = {[KILN_STEP_DEVELOP] = draw}};
