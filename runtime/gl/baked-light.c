/* Keeps a map's baked light on the GPU, where baked.glsl reads it. */
#include "runtime/gl/painter.h"

typedef struct {
  guint64 serial;
  GLuint ground, scenery;
} Baked;

static void clear(gpointer self)
{
  Baked *copy = self;
  glDeleteTextures(2, (GLuint[]){copy->ground, copy->scenery});
}

static void upload(Baked *copy, const KilnBakedLight *baked)
{
  copy->ground = kiln_gl_create_texture(GL_LINEAR);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, baked->ground_width, baked->ground_depth, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, baked->ground);

  int full_rows = (int)baked->texels->len / KILN_TABLE_WIDTH,
      left_over = (int)baked->texels->len % KILN_TABLE_WIDTH;
  const KilnBakedTexel *texels = (const KilnBakedTexel *)baked->texels->data;
  copy->scenery = kiln_gl_create_texture(GL_NEAREST);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, KILN_TABLE_WIDTH, full_rows + (left_over > 0 || full_rows == 0), 0,
               GL_RGBA, GL_UNSIGNED_BYTE, NULL);
  if (full_rows > 0)
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, KILN_TABLE_WIDTH, full_rows, GL_RGBA, GL_UNSIGNED_BYTE, texels);
  if (left_over > 0)
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, full_rows, left_over, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                    texels + (gsize)full_rows * KILN_TABLE_WIDTH);
}

static void set_up(gpointer self, KilnCanvas *canvas)
{
  Baked *copy = self;
  const KilnDrawList *list = canvas->list;
  if ((list->effects & KILN_WITH(BAKED_LIGHT)) == 0)
    return;
  if (copy->serial != list->baked_serial) {
    clear(copy);
    upload(copy, list->baked);
    copy->serial = list->baked_serial;
  }
  kiln_canvas_bind(canvas, KILN_UNIT_BAKED_GROUND, copy->ground, KILN_SAMPLE_OWN);
  kiln_canvas_bind(canvas, KILN_UNIT_BAKED_SCENERY, copy->scenery, KILN_SAMPLE_OWN);
}

const KilnPainter kiln_baked_light_painter = {sizeof(Baked), .clear = clear,
                                              .draw = {[KILN_STEP_SETUP] = set_up}};
