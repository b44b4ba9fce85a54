/* Draws the list's batches. */
#include "runtime/gl/materials.h"
#include "runtime/gl/painter.h"
#include "runtime/gl/tables.h"

#define GHOST_OPACITY 0.6f

enum {
  SKINNED = KILN_FIRST_OWN_FEATURE,
  CUT_OUT = SKINNED << 1,
  BLENDED = SKINNED << 2,
  SWAYING = SKINNED << 3,
  RIPPLING = SKINNED << 4,
  FRINGE = SKINNED << 5,
  SEEN_THROUGH = SKINNED << 6,
};

enum {
  UNIT_SLOTS = KILN_FIRST_OWN_SAMPLER,
  UNIFORM_MOTION = KILN_FIRST_OWN_UNIFORM,
  UNIFORM_FLAT_COLOUR
};

#define FEATURES                                                                                             \
  KILN_MATERIAL_FEATURES, "SKINNED", "CUT_OUT", "BLENDED", "SWAYING", "RIPPLING", "FRINGE", "SEEN_THROUGH"
#define NAMES                                                                                                \
  {FEATURES}, {KILN_MATERIAL_SAMPLERS, "slots"},                                                             \
  {                                                                                                          \
    KILN_MATERIAL_UNIFORMS, "material_motion", "flat_colour"                                                 \
  }

static const KilnShader model_shader = {"model.vert", "model.frag", NAMES};
static const KilnShader fringe_shader = {"model.vert", "fringe.frag", NAMES};
static const KilnShader seen_through_shader = {"model.vert", "seen-through.frag", NAMES};
static const KilnShader silhouette_shader = {"model.vert", "silhouette.frag", NAMES};

static const KilnShader *get_shader(guint features, KilnStep step)
{
  if (step == KILN_STEP_SILHOUETTES)
    return &silhouette_shader;
  if (step == KILN_STEP_SEEN_THROUGH)
    return &seen_through_shader;
  return features & FRINGE ? &fringe_shader : &model_shader;
}

typedef struct {
  KilnGpuTable still_slots;
  KilnPoser poser;
  GLuint instances;
  vec3s flat_colour; /* Of what is being drawn in KILN_STEP_SEEN_THROUGH. */
} Models;

static void init(gpointer self)
{
  Models *models = self;
  kiln_poser_init(&models->poser);
  glGenBuffers(1, &models->instances);
}

static void clear(gpointer self)
{
  Models *models = self;
  kiln_gpu_table_clear(&models->still_slots);
  kiln_poser_clear(&models->poser);
  glDeleteBuffers(1, &models->instances);
}

static gboolean request_batches(KilnCanvas *canvas, const GArray *batches, gboolean needs_all_maps)
{
  gboolean has_all = TRUE;
  for (guint i = 0; i < batches->len; i++) {
    const KilnLook *look = g_array_index(batches, KilnDrawBatch, i).look;
    has_all &= needs_all_maps ? kiln_material_request_maps(look->material, look->maps, canvas)
                              : kiln_canvas_request(canvas, look->maps[KILN_MAP_BASE]);
  }
  return has_all;
}

static gboolean prepare(gpointer self, KilnCanvas *canvas)
{
  gboolean has_all = request_batches(canvas, canvas->list->translucent, TRUE);
  for (int pass = 0; pass < KILN_N_PASSES; pass++)
    has_all &= request_batches(canvas, canvas->list->passes[pass].batches, pass < KILN_PASS_CASCADE);
  return has_all;
}

static guint get_features(const KilnCanvas *canvas, const KilnMaterial *material, gboolean is_skinned,
                          KilnStep step)
{
  guint features = kiln_material_get_features(material, canvas);
  if (material->alpha == KILN_ALPHA_CUT_OUT)
    features |= CUT_OUT;
  if (material->alpha == KILN_ALPHA_BLENDED)
    features |= BLENDED;
  if ((material->flags & KILN_USE_RIPPLES) && canvas->mode != KILN_MODE_DEPTH)
    features |= RIPPLING;
  if (step == KILN_STEP_TRANSLUCENT && material->alpha == KILN_ALPHA_CUT_OUT)
    features = FRINGE | (features & KILN_FEATURE_TWO_TAPS);
  if (step == KILN_STEP_SILHOUETTES || step == KILN_STEP_SEEN_THROUGH)
    features = features & (CUT_OUT | BLENDED) ? CUT_OUT : 0;
  if (step == KILN_STEP_SEEN_THROUGH)
    return features | SEEN_THROUGH | (is_skinned ? SKINNED : 0);
  if ((material->flags & KILN_USE_WIND) && (canvas->effects & KILN_WITH(WIND)))
    features |= SWAYING;

  /* These would halve the worth of the cache for the sake of what no one sees on a moving figure. */
  return is_skinned ? SKINNED | (features & ~(SWAYING | KILN_FEATURE_PARALLAX)) : features;
}

static gboolean draws_in_step(const KilnCanvas *canvas, const KilnMaterial *material, KilnStep step)
{
  gboolean is_blended = material->alpha == KILN_ALPHA_BLENDED;
  if (step == KILN_STEP_GLOW)
    return !is_blended && kiln_material_glows(material, canvas);
  if (step == KILN_STEP_TRANSLUCENT && material->alpha == KILN_ALPHA_CUT_OUT)
    return (canvas->effects & KILN_WITH(SOFT_FOLIAGE)) && material->shader.code == NULL;
  return step == KILN_STEP_ON_TOP || step == KILN_STEP_SEEN_THROUGH ||
         is_blended == (step == KILN_STEP_TRANSLUCENT);
}

static void warm_up(gpointer self, KilnCanvas *canvas, KilnStep step)
{
  if (step == KILN_STEP_SETUP) {
    kiln_canvas_use(canvas, &kiln_pose_shader, 0, NULL);
    return;
  }
  for (guint i = 0; i < canvas->list->materials->len; i++) {
    const KilnMaterial *material = canvas->list->materials->pdata[i];
    for (int is_skinned = 0; is_skinned < 2 && draws_in_step(canvas, material, step); is_skinned++) {
      guint features = get_features(canvas, material, is_skinned, step);
      kiln_canvas_use(canvas, get_shader(features, step), features, material);
    }
  }
}

static void upload_instances(const Models *models, const KilnCanvas *canvas)
{
  const GArray *instances = canvas->list->instances;
  glBindBuffer(GL_ARRAY_BUFFER, models->instances);
  glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(instances->len * sizeof(guint32)), instances->data,
               GL_STREAM_DRAW);
}

static void set_up(gpointer self, KilnCanvas *canvas)
{
  Models *models = self;
  upload_instances(models, canvas);
  kiln_gpu_table_update(&models->still_slots, canvas->list->still_slots);
  kiln_poser_run(&models->poser, canvas);
}

static void draw_batch(Models *models, KilnCanvas *canvas, const KilnDrawBatch *batch, KilnStep step)
{
  const KilnLook *look = batch->look;
  const KilnMaterial *material = look->material;
  gboolean scrolls = material->scroll.x != 0 || material->scroll.y != 0;
  guint features = get_features(canvas, material, look->is_skinned, step);
  const KilnProgram *program = kiln_material_use(material, look->maps, canvas, get_shader(features, step),
                                                 features, scrolls || !canvas->list->is_pyrogenesis);
  if (program == NULL)
    return;

  double seconds = canvas->list->seconds;
  glUniform3f(program->uniforms[UNIFORM_MOTION], (float)fmod(material->scroll.x * seconds, 1),
              (float)fmod(material->scroll.y * seconds, 1), material->sway);
  if (step == KILN_STEP_SEEN_THROUGH)
    glUniform3fv(program->uniforms[UNIFORM_FLAT_COLOUR], 1, models->flat_colour.raw);
  kiln_canvas_bind(canvas, UNIT_SLOTS,
                   look->is_posed ? models->poser.slots.texture : models->still_slots.texture,
                   KILN_SAMPLE_OWN);
  if ((material->flags & KILN_USE_TWO_SIDES) || canvas->mode == KILN_MODE_DEPTH)
    glDisable(GL_CULL_FACE);
  else
    glEnable(GL_CULL_FACE);

  const KilnDetail *detail = kiln_asset_get_detail(look->mesh);
  kiln_uploads_bind_mesh(canvas->uploads, look->mesh);
  glBindBuffer(GL_ARRAY_BUFFER, models->instances);
  glVertexAttribIPointer(KILN_ATTRIBUTE_SLOT, 1, GL_INT, sizeof(guint32),
                         GSIZE_TO_POINTER(batch->first * sizeof(guint32)));
  kiln_canvas_draw_elements(canvas, GL_UNSIGNED_INT, detail->levels[batch->level].first,
                            detail->levels[batch->level].count, batch->count);
}

static void draw_batches(Models *models, KilnCanvas *canvas, const GArray *batches, KilnStep step)
{
  for (guint i = 0; i < batches->len; i++) {
    const KilnDrawBatch *batch = &g_array_index(batches, KilnDrawBatch, i);
    if (kiln_canvas_draws_rank(canvas, batch->look->rank) &&
        draws_in_step(canvas, batch->look->material, step))
      draw_batch(models, canvas, batch, step);
  }
}

static void draw_solid(gpointer self, KilnCanvas *canvas)
{
  draw_batches(self, canvas, canvas->list->passes[canvas->pass].batches, KILN_STEP_SOLID);
}

static void draw_glow(gpointer self, KilnCanvas *canvas)
{
  kiln_canvas_blend(canvas, KILN_BLEND_ADD);
  draw_batches(self, canvas, canvas->list->passes[KILN_PASS_MAIN].batches, KILN_STEP_GLOW);
}

static void draw_translucent(gpointer self, KilnCanvas *canvas)
{
  glDepthMask(GL_FALSE);
  kiln_canvas_blend(canvas, KILN_BLEND_OVER);
  /* Fringes are thin, so they go unsorted. The solid part of a leaf is at the same depth, and is passed over.
   */
  glDepthFunc(GL_LESS);
  draw_batches(self, canvas, canvas->list->passes[KILN_PASS_MAIN].batches, KILN_STEP_TRANSLUCENT);
  glDepthFunc(GL_LEQUAL);
  draw_batches(self, canvas, canvas->list->translucent, KILN_STEP_TRANSLUCENT);
}

static void draw_seen_through(gpointer self, KilnCanvas *canvas)
{
  Models *models = self;
  glDepthFunc(GL_GREATER);
  kiln_canvas_blend(canvas, KILN_BLEND_OVER);
  for (int player = 0; player <= KILN_MAX_PLAYERS; player++) {
    models->flat_colour = canvas->list->environment.player_colours[player];
    draw_batches(models, canvas, canvas->list->seen_through[player], KILN_STEP_SEEN_THROUGH);
  }
}

/* Its depth goes first, so that only its nearest surface is blended in. */
static void start_ghost(gpointer self, KilnCanvas *canvas)
{
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  draw_solid(self, canvas);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  glEnable(GL_BLEND);
  glBlendColor(0, 0, 0, GHOST_OPACITY);
  glBlendFuncSeparate(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA, GL_ZERO, GL_ONE);
}

static void draw_on_top(gpointer self, KilnCanvas *canvas)
{
  if (canvas->rank.order == KILN_GHOST_ORDER)
    start_ghost(self, canvas);
  draw_solid(self, canvas);
  draw_translucent(self, canvas);
}

/* Each kind of highlight fills its own channel. */
static void fill_highlights(gpointer self, KilnCanvas *canvas)
{
  for (int kind = 0; kind < KILN_N_HIGHLIGHTS; kind++) {
    const GArray *batches = canvas->list->highlights[kind];
    glColorMask(kind == 0, kind == 1, kind == 2, kind == 3);
    for (guint i = 0; i < batches->len; i++)
      draw_batch(self, canvas, &g_array_index(batches, KilnDrawBatch, i), KILN_STEP_SILHOUETTES);
  }
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

/* What the ground hides is faint. A foundation then draws no eye, but what is behind a hill can be found. */
static void draw_silhouettes(gpointer self, KilnCanvas *canvas)
{
  const float buried = 0.07f;
  upload_instances(self, canvas);
  glDepthFunc(GL_GREATER);
  glEnable(GL_BLEND);
  glBlendColor(buried, buried, buried, buried);
  glBlendFunc(GL_CONSTANT_COLOR, GL_ZERO);
  fill_highlights(self, canvas);

  glDepthFunc(GL_LEQUAL);
  glDisable(GL_BLEND);
  fill_highlights(self, canvas);
}

const KilnPainter kiln_models_painter = {
    sizeof(Models),
    init,
    clear,
    prepare,
    warm_up,
    .draw =
        {
            [KILN_STEP_SETUP] = set_up,
            [KILN_STEP_SOLID] = draw_solid,
            [KILN_STEP_GLOW] = draw_glow,
            [KILN_STEP_TRANSLUCENT] = draw_translucent,
            [KILN_STEP_SEEN_THROUGH] = draw_seen_through,
            [KILN_STEP_ON_TOP] = draw_on_top,
            [KILN_STEP_SILHOUETTES] = draw_silhouettes,
        },
};
