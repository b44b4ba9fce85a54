/* Draws the tufts of each layer with one instanced call. They take shadows, but cast none and are not
 * mirrored. */
#include "runtime/render/grass.h"

#include "runtime/gl/painter.h"

static const KilnShader shader = {"grass.vert", "grass.frag", .features = {"TEXTURED"},
                                  .samplers = {"ground_map", "card_map"},
                                  .uniforms = {"tiling", "grass_size", "tip_colour", "treads", "n_treads"}};

enum {
  TILING,
  GRASS_SIZE,
  TIP_COLOUR,
  TREADS,
  N_TREADS
};

enum {
  BLADES_VERTICES = 7 * 3,
  CARDS_VERTICES = 3 * 6
};

typedef struct {
  GLuint vertex_array, tufts;
  guint64 serial;
} Grass;

static void init(gpointer self)
{
  Grass *grass = self;
  glGenVertexArrays(1, &grass->vertex_array);
  glGenBuffers(1, &grass->tufts);
}

static void clear(gpointer self)
{
  Grass *grass = self;
  glDeleteVertexArrays(1, &grass->vertex_array);
  glDeleteBuffers(1, &grass->tufts);
}

static gboolean prepare(gpointer self, KilnCanvas *canvas)
{
  const KilnDrawGrass *drawn = canvas->list->parts.grass;
  gboolean has_all = TRUE;
  for (guint i = 0; drawn != NULL && i < drawn->swards->len; i++) {
    const KilnDrawSward *sward = &g_array_index(drawn->swards, KilnDrawSward, i);
    has_all &= kiln_canvas_request(canvas, sward->layer->maps[KILN_MAP_BASE]);
    has_all &= sward->texture == NULL || kiln_canvas_request(canvas, sward->texture);
  }
  return has_all;
}

static gboolean is_in_pass(const KilnCanvas *canvas)
{
  return canvas->pass == KILN_PASS_MAIN && (canvas->effects & KILN_WITH(GRASS));
}

static void warm_up(gpointer self, KilnCanvas *canvas, KilnStep step)
{
  const KilnDrawLandscape *landscape = canvas->list->parts.landscape;
  for (guint i = 0; landscape != NULL && is_in_pass(canvas) && i < landscape->layers->len; i++) {
    const KilnGrass *kind = &g_array_index(landscape->layers, KilnDrawLayer, i).grass;
    if (kind->density > 0)
      kiln_canvas_use(canvas, &shader, kind->texture.path != NULL, NULL);
  }
}

static void draw_sward(KilnCanvas *canvas, const KilnDrawSward *sward)
{
  const KilnDrawLayer *layer = sward->layer;
  const KilnGrass *kind = &layer->grass;
  gboolean is_textured = sward->texture != NULL;
  if (!kiln_canvas_bind_asset(canvas, 0, layer->maps[KILN_MAP_BASE], KILN_SAMPLE_REPEAT_CHEAPLY) ||
      (is_textured && !kiln_canvas_bind_asset(canvas, 1, sward->texture, KILN_SAMPLE_CLAMP_CHEAPLY)))
    return;

  const KilnView *view = &canvas->list->view;
  const KilnProgram *program = kiln_canvas_use(canvas, &shader, is_textured, NULL);
  glUniform2fv(program->uniforms[TILING], 1, layer->tiling.raw);
  glUniform4f(program->uniforms[GRASS_SIZE], kind->height, kind->width, kiln_grass_get_range(kind).full,
              kiln_view_get_distance(view, view->camera.eye));
  glUniform4f(program->uniforms[TIP_COLOUR], kind->colour.r, kind->colour.g, kind->colour.b,
              kind->has_colour ? 1 : 0);
  const KilnTreads *treads = &canvas->list->treads;
  glUniform4fv(program->uniforms[TREADS], treads->count, treads->places[0].raw);
  glUniform1i(program->uniforms[N_TREADS], treads->count);

  /* GLES 3.0 has no first instance, so the attributes start there instead. */
  for (GLuint location = 0; location < sizeof(KilnTuft) / sizeof(vec4s); location++) {
    kiln_gl_point_attribute(location, 4, GL_FLOAT, sizeof(KilnTuft),
                            sward->first * sizeof(KilnTuft) + location * sizeof(vec4s));
    glVertexAttribDivisor(location, 1);
  }
  kiln_canvas_draw_arrays(canvas, GL_TRIANGLES, 0, is_textured ? CARDS_VERTICES : BLADES_VERTICES,
                          sward->count);
}

static void draw(gpointer self, KilnCanvas *canvas)
{
  Grass *grass = self;
  const KilnDrawGrass *drawn = canvas->list->parts.grass;
  if (drawn == NULL || !is_in_pass(canvas))
    return;

  glBindVertexArray(grass->vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, grass->tufts);
  if (grass->serial != drawn->serial)
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(drawn->tufts->len * sizeof(KilnTuft)), drawn->tufts->data,
                 GL_DYNAMIC_DRAW);
  grass->serial = drawn->serial;

  glDisable(GL_CULL_FACE);
  for (guint i = 0; i < drawn->swards->len; i++)
    draw_sward(canvas, &g_array_index(drawn->swards, KilnDrawSward, i));
}

const KilnPainter kiln_grass_painter = {sizeof(Grass), init,    clear,
                                        prepare,       warm_up, .draw = {[KILN_STEP_SOLID] = draw}};
