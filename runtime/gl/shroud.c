/* Lays the fog of war over the finished picture, by where in the world each pixel is. */
#include "runtime/gl/painter.h"

static const KilnShader shader = {"screen.vert", "shroud.frag", .samplers = {"shroud_map", "picture"},
                                  .uniforms = {"shroud_mapping"}};

typedef struct {
  GLuint texture;
  guint64 fingerprint;
  KilnTarget unshrouded;
} Shroud;

static void init(gpointer self)
{
  ((Shroud *)self)->texture = kiln_gl_create_texture(GL_LINEAR);
}

static void clear(gpointer self)
{
  Shroud *copy = self;
  glDeleteTextures(1, &copy->texture);
  kiln_target_clear(&copy->unshrouded);
}

static void warm_up(gpointer self, KilnCanvas *canvas, KilnStep step)
{
  kiln_canvas_use(canvas, &shader, 0, NULL);
}

static void draw(gpointer self, KilnCanvas *canvas)
{
  Shroud *copy = self;
  const KilnShroud *shroud = &canvas->list->shroud;
  if (shroud->texels == NULL)
    return;
  if (shroud->fingerprint != copy->fingerprint) {
    copy->fingerprint = shroud->fingerprint;
    glBindTexture(GL_TEXTURE_2D, copy->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, shroud->width, shroud->depth, 0, GL_RED, GL_UNSIGNED_BYTE,
                 g_bytes_get_data(shroud->texels, NULL));
  }

  const KilnTargetDesc *picture = &canvas->picture.desc;
  kiln_target_start(&copy->unshrouded, (KilnTargetDesc){picture->width, picture->height, {GL_RGBA8}});
  kiln_target_blit(&canvas->picture, GL_COLOR_BUFFER_BIT, picture->width, picture->height);
  kiln_canvas_copy_depth(canvas,
                         kiln_effects_need_hdr(canvas->effects) ? &canvas->surfaces : &canvas->picture);

  float width = (float)shroud->width * shroud->texel_size, depth = (float)shroud->depth * shroud->texel_size;
  const KilnProgram *program = kiln_canvas_use(canvas, &shader, 0, NULL);
  glUniform4f(program->uniforms[0], 1 / width, 1 / depth, shroud->margin / width, shroud->margin / depth);
  kiln_canvas_bind(canvas, 0, copy->texture, KILN_SAMPLE_OWN);
  kiln_canvas_bind(canvas, 1, copy->unshrouded.colours[0], KILN_SAMPLE_OWN);
  glDisable(GL_DEPTH_TEST);
  kiln_canvas_draw_screen(canvas);
}

const KilnPainter kiln_shroud_painter = {sizeof(Shroud), init, clear, .warm_up = warm_up,
                                         .draw = {[KILN_STEP_COVER] = draw}};
