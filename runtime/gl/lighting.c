/* Lights the surfaces of the HDR pipeline: the sun and the sky in one pass, and then a rectangle for each
 * lamp. */
#include "runtime/gl/painter.h"

static const KilnShader sun_shader = {"screen.vert", "sunlight.frag",
                                      .samplers = {"albedo_map", "normals_map", "openness_map"}};
static const KilnShader lamp_shader = {"lamp.vert", "lamp.frag", .samplers = {"albedo_map", "normals_map"}};

typedef struct {
  GLuint vertex_array, lamps;
} Lighting;

static void init(gpointer self)
{
  Lighting *lighting = self;
  glGenVertexArrays(1, &lighting->vertex_array);
  glGenBuffers(1, &lighting->lamps);
  glBindVertexArray(lighting->vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, lighting->lamps);
  kiln_gl_point_attribute(0, 4, GL_FLOAT, sizeof(KilnDrawLight), offsetof(KilnDrawLight, position));
  kiln_gl_point_attribute(1, 3, GL_FLOAT, sizeof(KilnDrawLight), offsetof(KilnDrawLight, power));
  glVertexAttribDivisor(0, 1);
  glVertexAttribDivisor(1, 1);
}

static void clear(gpointer self)
{
  Lighting *lighting = self;
  glDeleteVertexArrays(1, &lighting->vertex_array);
  glDeleteBuffers(1, &lighting->lamps);
}

static void warm_up(gpointer self, KilnCanvas *canvas, KilnStep step)
{
  kiln_canvas_use(canvas, &sun_shader, 0, NULL);
  kiln_canvas_use(canvas, &lamp_shader, 0, NULL);
}

static void draw(gpointer self, KilnCanvas *canvas)
{
  Lighting *lighting = self;
  kiln_canvas_bind(canvas, 0, canvas->surfaces.colours[0], KILN_SAMPLE_OWN);
  kiln_canvas_bind(canvas, 1, canvas->surfaces.colours[1], KILN_SAMPLE_OWN);
  kiln_canvas_bind(canvas, 2, canvas->screen_occlusion, KILN_SAMPLE_OWN);
  kiln_canvas_use(canvas, &sun_shader, 0, NULL);
  glDepthFunc(GL_GREATER);
  kiln_canvas_draw_screen(canvas);

  const GArray *lamps = canvas->list->lights;
  if (lamps->len == 0)
    return;
  kiln_canvas_use(canvas, &lamp_shader, 0, NULL);
  kiln_canvas_blend(canvas, KILN_BLEND_ADD);
  glBindVertexArray(lighting->vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, lighting->lamps);
  glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(lamps->len * sizeof(KilnDrawLight)), lamps->data,
               GL_STREAM_DRAW);
  kiln_canvas_draw_arrays(canvas, GL_TRIANGLE_STRIP, 0, 4, lamps->len);
}

const KilnPainter kiln_lighting_painter = {sizeof(Lighting), init, clear, .warm_up = warm_up,
                                           .draw = {[KILN_STEP_LIGHT] = draw}};
