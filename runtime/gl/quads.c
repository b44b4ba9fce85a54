/* Draws the batches of quad-batches.h. */
#include "runtime/gl/painter.h"
#include "runtime/gl/sheets.h"
#include "runtime/render/emitters.h"
#include "runtime/render/precipitation.h"
#include "runtime/render/tile-meshes.h"

/* The first two are those of every shader here. */
enum {
  EMISSION,
  COVERS,
  SHARPNESS,
  LEAST,
  MOST,
  DICE,
  COLOUR_CURVE,
  SIZE_CURVE,
  FORCE_AND_DRAG,
  DRIFT_AND_STRETCH,
  FRAMES_AND_RATE,
  PORTRAIT_PIXELS
};

enum {
  CUBE = COVERS + 1,
  FALLEN_AND_SEED,
  STREAK_AND_WIDTH,
  SWAY_PHASE_AND_OPACITY
};

enum {
  SOFT = 1, /* The feature. */
  QUAD_INDICES = 6
};

static const KilnShader quad_shader = {"quad.vert", "quad.frag", .samplers = {"sheet_map"},
                                       .uniforms = {"emission", "covers"}};
static const KilnShader drop_shader = {"drop.vert", "quad.frag", .samplers = {"sheet_map"},
                                       .uniforms = {"emission", "covers", "cube", "fallen_and_seed",
                                                    "streak_and_width", "sway_phase_and_opacity"}};
static const KilnShader particle_shader = {
    "particle.vert", "quad.frag", .features = {"SOFT"}, .samplers = {"sheet_map"},
    .uniforms = {"emission", "covers", "sharpness", "least", "most", "dice", "colour_curve", "size_curve",
                 "force_and_drag", "drift_and_stretch", "frames_and_rate", "portrait_pixels"}};

typedef struct {
  KilnSheets *sheets;
  GLuint vertex_array, packet_array, bare_array; /* All share the indices. */
  GLuint stream, indices;
  guint n_indexed_quads;
  GLuint tile_buffers[KILN_MAX_TILE_LAYERS];
  guint64 tile_layouts[KILN_MAX_TILE_LAYERS], tile_serials[KILN_MAX_TILE_LAYERS]; /* Of what each holds. */
} Painter;

static GLuint create_array(GLuint indices)
{
  GLuint array;
  glGenVertexArrays(1, &array);
  glBindVertexArray(array);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
  return array;
}

static void init(gpointer data)
{
  Painter *self = data;
  self->sheets = kiln_sheets_new();
  glGenBuffers(1, &self->stream);
  glGenBuffers(1, &self->indices);
  glGenBuffers(KILN_MAX_TILE_LAYERS, self->tile_buffers);
  self->vertex_array = create_array(self->indices);
  self->bare_array = create_array(self->indices);
  self->packet_array = create_array(self->indices);
  for (GLuint location = 0; location < 4; location++)
    glVertexAttribDivisor(location, 1);
}

static void clear(gpointer data)
{
  Painter *self = data;
  kiln_sheets_free(self->sheets);
  glDeleteVertexArrays(3, (GLuint[]){self->vertex_array, self->packet_array, self->bare_array});
  glDeleteBuffers(2, (GLuint[]){self->stream, self->indices});
  glDeleteBuffers(KILN_MAX_TILE_LAYERS, self->tile_buffers);
}

static guint count_batches(const KilnCanvas *canvas)
{
  return canvas->list->parts.quads != NULL ? canvas->list->parts.quads->batches->len : 0;
}

static const KilnQuadBatch *get_batch(const KilnCanvas *canvas, guint index)
{
  return &g_array_index(canvas->list->parts.quads->batches, KilnQuadBatch, index);
}

static gboolean prepare(gpointer data, KilnCanvas *canvas)
{
  gboolean has_all = TRUE;
  for (guint i = 0; i < count_batches(canvas); i++)
    has_all &= kiln_sheets_request(((Painter *)data)->sheets, canvas, get_batch(canvas, i)->texture,
                                   get_batch(canvas, i)->style.sheet);
  return has_all;
}

static void warm_up(gpointer data, KilnCanvas *canvas, KilnStep step)
{
  kiln_canvas_use(canvas, &quad_shader, 0, NULL);
  kiln_canvas_use(canvas, &particle_shader, SOFT, NULL);
  if (step == KILN_STEP_TRANSLUCENT)
    kiln_canvas_use(canvas, &drop_shader, 0, NULL);
}

static void set_up(gpointer data, KilnCanvas *canvas)
{
  if (count_batches(canvas) == 0)
    return;
  const GByteArray *stream = canvas->list->parts.quads->stream;
  glBindBuffer(GL_ARRAY_BUFFER, ((Painter *)data)->stream);
  glBufferData(GL_ARRAY_BUFFER, stream->len, stream->data, GL_STREAM_DRAW);
}

/* From the bound vertex array, whose indices grow to suit. */
static void draw_quads(Painter *self, KilnCanvas *canvas, guint n_quads, guint n_instances)
{
  if (n_quads > self->n_indexed_quads) {
    const guint32 corners[QUAD_INDICES] = {0, 1, 2, 2, 1, 3};
    self->n_indexed_quads = MAX(n_quads, 2 * self->n_indexed_quads);
    guint n_indices = self->n_indexed_quads * QUAD_INDICES;
    g_autofree guint32 *indices = g_new(guint32, n_indices);
    for (guint i = 0; i < n_indices; i++)
      indices[i] = i / QUAD_INDICES * 4 + corners[i % QUAD_INDICES];
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(n_indices * sizeof *indices), indices, GL_STATIC_DRAW);
  }
  kiln_canvas_draw_elements(canvas, GL_UNSIGNED_INT, 0, n_quads * QUAD_INDICES, n_instances);
}

/* From the bound array buffer. */
static void draw_vertices(Painter *self, KilnCanvas *canvas, gsize offset, guint n_quads)
{
  const gsize stride = sizeof(KilnQuadVertex);
  glBindVertexArray(self->vertex_array);
  kiln_gl_point_attribute(0, 3, GL_FLOAT, stride, offset + offsetof(KilnQuadVertex, position));
  kiln_gl_point_attribute(1, 2, GL_UNSIGNED_SHORT, stride, offset + offsetof(KilnQuadVertex, uv));
  kiln_gl_point_attribute(2, 3, GL_UNSIGNED_SHORT, stride, offset + offsetof(KilnQuadVertex, frame));
  kiln_gl_point_attribute(3, 1, GL_FLOAT, stride, offset + offsetof(KilnQuadVertex, rate));
  kiln_gl_point_attribute(4, 4, GL_UNSIGNED_BYTE, stride, offset + offsetof(KilnQuadVertex, colour));
  draw_quads(self, canvas, n_quads, 1);
}

/* Into the bound array buffer, which holds the mesh as it was at `serial`. */
static void upload_changed_rows(const KilnTileMesh *mesh, guint64 serial)
{
  const gsize quad_size = 4 * sizeof(KilnQuadVertex);
  for (int z = 0; z < KILN_MAX_TILE_CELLS; z++) {
    gsize start = mesh->row_starts[z] * quad_size, end = mesh->row_starts[z + 1] * quad_size;
    if (mesh->row_serials[z] > serial && end > start)
      glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)start, (GLsizeiptr)(end - start),
                      mesh->vertices->data + start);
  }
}

static void draw_tiles(Painter *self, KilnCanvas *canvas, const KilnQuadBatch *batch)
{
  const KilnTileMesh *mesh = batch->style.source;
  glBindBuffer(GL_ARRAY_BUFFER, self->tile_buffers[mesh->slot]);
  if (self->tile_layouts[mesh->slot] != mesh->layout_serial)
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->vertices->len * sizeof(KilnQuadVertex)),
                 mesh->vertices->data, GL_STATIC_DRAW);
  else if (self->tile_serials[mesh->slot] != mesh->serial)
    upload_changed_rows(mesh, self->tile_serials[mesh->slot]);
  self->tile_layouts[mesh->slot] = mesh->layout_serial;
  self->tile_serials[mesh->slot] = mesh->serial;
  draw_vertices(self, canvas, 4 * sizeof(KilnQuadVertex) * batch->first, batch->count);
}

static void set_particle_uniforms(const GLint *uniforms, const KilnParticles *particles,
                                  const KilnDrawList *list)
{
  const float softness = 0.2f; /* Of a particle's size at birth. */
  vec3s drift = glms_vec3_scale(kiln_environment_get_wind(&list->environment), particles->wind_share);
  glUniform1f(uniforms[PORTRAIT_PIXELS], list->terrain == NULL ? 4 : 0);
  glUniform1f(uniforms[SHARPNESS], 1 / fmaxf(softness * particles->most[KILN_PARTICLE_SIZE], 0.01f));
  glUniform4fv(uniforms[LEAST], KILN_N_PARTICLE_VARIABLES / 4, particles->least);
  glUniform4fv(uniforms[MOST], KILN_N_PARTICLE_VARIABLES / 4, particles->most);
  glUniform4iv(uniforms[DICE], KILN_N_PARTICLE_VARIABLES / 4, particles->dice);
  glUniform4fv(uniforms[COLOUR_CURVE], KILN_CURVE_SAMPLES, particles->colour_curve[0].raw);
  glUniform1fv(uniforms[SIZE_CURVE], KILN_CURVE_SAMPLES, particles->size_curve);
  glUniform4f(uniforms[FORCE_AND_DRAG], particles->force.x, particles->force.y, particles->force.z,
              particles->drag);
  glUniform4f(uniforms[DRIFT_AND_STRETCH], drift.x, drift.y, drift.z, particles->stretch);
  glUniform2f(uniforms[FRAMES_AND_RATE], (float)kiln_sheet_count_frames(&particles->sheet),
              particles->frame_rate);
}

static void draw_particles(Painter *self, KilnCanvas *canvas, const KilnQuadBatch *batch)
{
  const gsize stride = sizeof(KilnParticlePacket), offset = batch->first;
  glBindVertexArray(self->packet_array);
  kiln_gl_point_attribute(0, 4, GL_FLOAT, stride, offset + offsetof(KilnParticlePacket, origin));
  kiln_gl_point_attribute(1, 4, GL_FLOAT, stride, offset + offsetof(KilnParticlePacket, turn));
  kiln_gl_point_attribute(2, 1, GL_FLOAT, stride, offset + offsetof(KilnParticlePacket, age_step));
  glEnableVertexAttribArray(3);
  glVertexAttribIPointer(3, 3, GL_UNSIGNED_INT, (GLsizei)stride,
                         GSIZE_TO_POINTER(offset + offsetof(KilnParticlePacket, seed)));
  draw_quads(self, canvas, batch->style.kind == KILN_QUADS_PARTICLES ? KILN_PACKET_PARTICLES : 1,
             batch->count / stride);
}

static void set_drop_uniforms(const GLint *uniforms, const KilnDrops *drops)
{
  glUniform4fv(uniforms[CUBE], 1, drops->cube.raw);
  glUniform4f(uniforms[FALLEN_AND_SEED], drops->fallen.x, drops->fallen.y, drops->fallen.z, drops->seed);
  glUniform4f(uniforms[STREAK_AND_WIDTH], drops->streak.x, drops->streak.y, drops->streak.z, drops->width);
  glUniform3f(uniforms[SWAY_PHASE_AND_OPACITY], drops->sway, drops->sway_phase, drops->opacity);
}

/* What a shader writes is premultiplied. */
static void set_blend(KilnQuadBlend blend)
{
  const GLenum kept[] = {[KILN_QUAD_OVER] = GL_ONE_MINUS_SRC_ALPHA,
                         [KILN_QUAD_ADD] = GL_ONE,
                         [KILN_QUAD_SUBTRACT] = GL_ONE,
                         [KILN_QUAD_MULTIPLY] = GL_ONE_MINUS_SRC_COLOR};
  glBlendEquationSeparate(blend == KILN_QUAD_SUBTRACT ? GL_FUNC_REVERSE_SUBTRACT : GL_FUNC_ADD, GL_FUNC_ADD);
  glBlendFuncSeparate(blend == KILN_QUAD_MULTIPLY ? GL_ZERO : GL_ONE, kept[blend], GL_ONE,
                      GL_ONE_MINUS_SRC_ALPHA);
}

static const GLint *use_shader(KilnCanvas *canvas, const KilnShader *shader, const KilnQuadStyle *style)
{
  const GLint *uniforms =
      kiln_canvas_use(canvas, shader, shader == &particle_shader ? SOFT : 0, NULL)->uniforms;
  glUniform1f(uniforms[EMISSION], style->sheet->emission);
  glUniform1f(uniforms[COVERS], style->blend == KILN_QUAD_OVER ? 1 : 0);
  return uniforms;
}

static void draw_batch(Painter *self, KilnCanvas *canvas, const KilnQuadBatch *batch)
{
  const KilnQuadStyle *style = &batch->style;
  set_blend(style->blend);
  glBindBuffer(GL_ARRAY_BUFFER, self->stream);
  switch (style->kind) {
  case KILN_QUADS_VERTICES:
    use_shader(canvas, &quad_shader, style);
    draw_vertices(self, canvas, batch->first, batch->count / (4 * sizeof(KilnQuadVertex)));
    break;
  case KILN_QUADS_TILES:
    use_shader(canvas, &quad_shader, style);
    draw_tiles(self, canvas, batch);
    break;
  case KILN_QUADS_PARTICLES:
  case KILN_QUADS_LONE_PARTICLES:
    set_particle_uniforms(use_shader(canvas, &particle_shader, style), style->source, canvas->list);
    draw_particles(self, canvas, batch);
    break;
  case KILN_QUADS_DROPS:
    set_drop_uniforms(use_shader(canvas, &drop_shader, style), style->source);
    glBindVertexArray(self->bare_array);
    draw_quads(self, canvas, batch->count, 1);
    break;
  }
}

static void draw(gpointer data, KilnCanvas *canvas)
{
  Painter *self = data;
  glEnable(GL_BLEND);
  glDisable(GL_CULL_FACE);
  glDepthMask(GL_FALSE);
  for (guint i = 0; i < count_batches(canvas); i++) {
    const KilnQuadBatch *batch = get_batch(canvas, i);
    const KilnSheet *sheet = batch->style.sheet;
    GLuint texture = kiln_sheets_find(self->sheets, batch->texture, sheet);
    if (texture == 0 || !kiln_canvas_draws_rank(canvas, batch->style.rank))
      continue;
    kiln_canvas_bind_kind(canvas, 0, GL_TEXTURE_2D_ARRAY, texture,
                          sheet->is_pixel_art ? KILN_SAMPLE_PIXELS : KILN_SAMPLE_CLAMP_CHEAPLY);
    draw_batch(self, canvas, batch);
  }
  glBlendEquation(GL_FUNC_ADD);
}

const KilnPainter kiln_quads_painter = {
    sizeof(Painter),
    init,
    clear,
    prepare,
    warm_up,
    .draw = {[KILN_STEP_SETUP] = set_up, [KILN_STEP_TRANSLUCENT] = draw, [KILN_STEP_ON_TOP] = draw},
};
