#include "runtime/render/sky.h"

#include "runtime/gl/painter.h"

enum {
  SKY_BOX = 1
};

static const KilnShader shader = {"sky.vert", "sky.frag", {"SKY_BOX"}, {"face_map"}, {"face_axes"}};

static gboolean prepare(gpointer self, KilnCanvas *canvas)
{
  const KilnDrawSky *sky = canvas->list->parts.sky;
  gboolean has_all = TRUE;
  for (int i = 0; sky != NULL && i < KILN_N_SKY_FACES && sky->faces[i] != NULL; i++)
    has_all &= kiln_canvas_request(canvas, sky->faces[i]);
  return has_all;
}

static void warm_up(gpointer self, KilnCanvas *canvas, KilnStep step)
{
  kiln_canvas_use(canvas, &shader, 0, NULL);
  kiln_canvas_use(canvas, &shader, SKY_BOX, NULL);
}

static void draw(gpointer self, KilnCanvas *canvas)
{
  const KilnDrawSky *sky = canvas->list->parts.sky;
  if (sky == NULL)
    return;
  gboolean is_box = sky->faces[0] != NULL;
  const KilnProgram *program = kiln_canvas_use(canvas, &shader, is_box ? SKY_BOX : 0, NULL);
  kiln_canvas_bind_no_vertices(canvas);

  /* The sides follow one another to the right, with the middle of "left" towards the sun. The top joins
   * "front". */
  float front_yaw = canvas->list->environment.sun_rotation + KILN_PI / 2;
  for (int face = 0; face <= KILN_N_SKY_FACES; face++) {
    KilnCamera facing = {.yaw = front_yaw};
    if (face < KILN_SKY_TOP)
      facing.yaw += (float)face * KILN_PI / 2;
    else
      facing.pitch = face == KILN_SKY_TOP ? -KILN_PI / 2 : KILN_PI / 2;

    KilnCameraAxes axes = kiln_camera_get_axes(&facing);
    glUniformMatrix3fv(program->uniforms[0], 1, GL_FALSE, (const float *)&axes);
    if (!is_box || (face < KILN_N_SKY_FACES &&
                    kiln_canvas_bind_asset(canvas, 0, sky->faces[face], KILN_SAMPLE_CLAMP_CHEAPLY)))
      kiln_canvas_draw_arrays(canvas, GL_TRIANGLE_STRIP, 0, 4, 1);
  }
}

const KilnPainter kiln_sky_painter = {
    .prepare = prepare, .warm_up = warm_up, .draw = {[KILN_STEP_SKY] = draw}};
