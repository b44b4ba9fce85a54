#include "runtime/gl/pipeline.h"

#include "runtime/gl/frame-uniforms.h"

/* Uploading stops for this frame after so long, to keep a window responsive. */
#define UPLOAD_BUDGET_MICROSECONDS 60000

/* Within a step they draw in this order. Models go before the ground, so that what they hide is never shaded.
 */
/* clang-format off */
static const KilnPainter *const painters[] = {
    &kiln_baked_light_painter,
    &kiln_models_painter,
    &kiln_grass_painter,
    &kiln_ground_painter,
    &kiln_decals_painter,
    &kiln_occlusion_painter,
    &kiln_lighting_painter,
    &kiln_sky_painter,
    &kiln_water_painter,
    &kiln_quads_painter,
    &kiln_guides_painter,
    &kiln_developing_painter,
    &kiln_shroud_painter,
};
/* clang-format on */

#define N_PAINTERS G_N_ELEMENTS(painters)

/* Detail that would be lost in a reflection, or that only the main pass has the means for. */
static const KilnEffects not_in_mirror =
    KILN_WITH(SHADOWS) | KILN_WITH(LIGHTS) | KILN_WITH(NORMAL_MAPS) | KILN_WITH(SPECULAR) |
    KILN_WITH(PARALLAX) | KILN_WITH(OCCLUSION_MAPS) | KILN_WITH(TRIPLANAR) | KILN_WITH(DETILING) |
    KILN_WITH(GRASS) | KILN_WITH(SOFT_FOLIAGE) | KILN_WITH(ANISOTROPY);

void kiln_pipeline_init(KilnPipeline *pipeline)
{
  *pipeline = (KilnPipeline){.painters = g_new(gpointer, N_PAINTERS)};
  kiln_canvas_init(&pipeline->canvas);
  glGenBuffers(1, &pipeline->uniforms);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  for (gsize i = 0; i < N_PAINTERS; i++) {
    pipeline->painters[i] = g_malloc0(painters[i]->size);
    if (painters[i]->init != NULL)
      painters[i]->init(pipeline->painters[i]);
  }
}

void kiln_pipeline_clear(KilnPipeline *pipeline)
{
  for (gsize i = 0; i < N_PAINTERS; i++) {
    if (painters[i]->clear != NULL)
      painters[i]->clear(pipeline->painters[i]);
    g_free(pipeline->painters[i]);
  }
  g_free(pipeline->painters);
  kiln_shadow_target_clear(&pipeline->shadows);
  kiln_target_clear(&pipeline->mirror);
  glDeleteBuffers(1, &pipeline->uniforms);
  kiln_canvas_clear(&pipeline->canvas);
}

gboolean kiln_pipeline_prepare(KilnPipeline *pipeline)
{
  gboolean is_whole = TRUE;
  for (gsize i = 0; i < N_PAINTERS; i++) {
    pipeline->canvas.deadline = g_get_monotonic_time() + UPLOAD_BUDGET_MICROSECONDS;
    if (painters[i]->prepare != NULL)
      is_whole &= painters[i]->prepare(pipeline->painters[i], &pipeline->canvas);
  }
  return is_whole;
}

static void set_enabled(GLenum capability, gboolean is_on)
{
  if (is_on)
    glEnable(capability);
  else
    glDisable(capability);
}

static void reset_state(const KilnCanvas *canvas, KilnStep step)
{
  gboolean is_cascade = canvas->pass >= KILN_PASS_CASCADE;
  if (!is_cascade)
    kiln_target_bind(canvas->target);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glDepthMask(step == KILN_STEP_SOLID || step == KILN_STEP_ON_TOP);
  glDisable(GL_BLEND);
  glCullFace(GL_BACK);
  glFrontFace(canvas->pass == KILN_PASS_MIRROR ? GL_CW : GL_CCW);
  set_enabled(GL_CULL_FACE, !is_cascade);
  set_enabled(GL_POLYGON_OFFSET_FILL, is_cascade);
  glPolygonOffset(1.5f, 2);
}

static const char *name_pass(KilnPassKind pass, KilnStep step)
{
  static const char *const names[KILN_N_STEPS] = {[KILN_STEP_SETUP] = N_("Uploads and poses"),
                                                  [KILN_STEP_SOLID] = N_("Models and ground"),
                                                  [KILN_STEP_MARKS] = N_("Decals"),
                                                  [KILN_STEP_OCCLUSION] = N_("Ambient occlusion"),
                                                  [KILN_STEP_LIGHT] = N_("Light"),
                                                  [KILN_STEP_GLOW] = N_("Glow"),
                                                  [KILN_STEP_SKY] = N_("Sky"),
                                                  [KILN_STEP_WATER] = N_("Water"),
                                                  [KILN_STEP_TRANSLUCENT] = N_("Particles and glass"),
                                                  [KILN_STEP_SEEN_THROUGH] = N_("Shapes behind things"),
                                                  [KILN_STEP_DEVELOP] = N_("Post-processing"),
                                                  [KILN_STEP_COVER] = N_("Fog of war"),
                                                  [KILN_STEP_ON_TOP] = N_("Layers on top")};
  if (pass >= KILN_PASS_CASCADE)
    return N_("Shadows");
  return pass == KILN_PASS_MIRROR ? N_("Reflections") : names[step];
}

/* OpenGL ES 3.0 has no timer queries, so a profile waits for each step to finish. */
static void measure_step(KilnPipeline *pipeline, KilnStep step)
{
  if (pipeline->profile == NULL || pipeline->is_warming_up || step >= KILN_STEP_BURIAL)
    return;
  glFinish();
  pipeline->profile_time = kiln_profile_add(pipeline->profile, KILN_COST_PASS,
                                            name_pass(pipeline->canvas.pass, step), pipeline->profile_time);
}

static void run_step(KilnPipeline *pipeline, KilnStep step, KilnMode mode)
{
  KilnCanvas *canvas = &pipeline->canvas;
  canvas->mode = mode;
  if (step == KILN_STEP_SKY && canvas->list->is_under_water && !pipeline->is_warming_up)
    return;
  for (gsize i = 0; i < N_PAINTERS; i++) {
    if (painters[i]->draw[step] == NULL)
      continue;
    if (!pipeline->is_warming_up) {
      reset_state(canvas, step);
      painters[i]->draw[step](pipeline->painters[i], canvas);
    } else if (painters[i]->warm_up != NULL) {
      painters[i]->warm_up(pipeline->painters[i], canvas, step);
    }
  }
  measure_step(pipeline, step);
}

static void start_pass(KilnPipeline *pipeline, KilnPassKind pass, const KilnTarget *target,
                       KilnEffects left_out)
{
  KilnCanvas *canvas = &pipeline->canvas;
  canvas->pass = pass;
  canvas->target = target;
  canvas->effects = canvas->list->effects & ~left_out;
  canvas->rank = (KilnDrawRank){0};
  kiln_frame_uniforms_upload(pipeline->uniforms, canvas);
}

static void wipe(const KilnPipeline *pipeline, GLbitfield buffers)
{
  glDepthMask(GL_TRUE);
  const KilnCanvas *canvas = &pipeline->canvas;
  vec3s colour = canvas->list->is_under_water ? canvas->list->environment.fog_colour : glms_vec3_zero();
  if (canvas->target == &canvas->light)
    colour = glms_vec3_mul(colour, colour);
  glClearColor(colour.r, colour.g, colour.b, canvas->list->terrain != NULL ? 1 : 0);
  if (!pipeline->is_warming_up)
    glClear(buffers);
}

static void draw_cascades(KilnPipeline *pipeline)
{
  const KilnCascades *cascades = &pipeline->canvas.list->cascades;
  for (int i = 0; i < cascades->count; i++) {
    kiln_shadow_target_start(&pipeline->shadows, cascades->side, cascades->count, i);
    start_pass(pipeline, KILN_PASS_CASCADE + i, NULL, 0);
    wipe(pipeline, GL_DEPTH_BUFFER_BIT);
    run_step(pipeline, KILN_STEP_SOLID, KILN_MODE_DEPTH);
  }
  kiln_canvas_bind_kind(&pipeline->canvas, KILN_UNIT_SHADOW, GL_TEXTURE_2D_ARRAY, pipeline->shadows.texture,
                        KILN_SAMPLE_OWN);
}

static void draw_mirror(KilnPipeline *pipeline)
{
  KilnCanvas *canvas = &pipeline->canvas;
  const KilnDrawList *list = canvas->list;
  gboolean may_be_needed = pipeline->is_warming_up && (list->effects & KILN_WITH(REFLECTIONS));
  if (!list->passes[KILN_PASS_MIRROR].is_active && !may_be_needed)
    return;
  kiln_target_start(
      &pipeline->mirror,
      (KilnTargetDesc){(int)list->view.width / 2, (int)list->view.height / 2, {GL_RGBA8}, TRUE});
  start_pass(pipeline, KILN_PASS_MIRROR, &pipeline->mirror, not_in_mirror);
  wipe(pipeline, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  run_step(pipeline, KILN_STEP_SOLID, KILN_MODE_DIRECT);
  run_step(pipeline, KILN_STEP_SKY, KILN_MODE_DIRECT);
  kiln_canvas_bind(canvas, KILN_UNIT_MIRROR, pipeline->mirror.colours[0], KILN_SAMPLE_OWN);
}

static void draw_directly(KilnPipeline *pipeline)
{
  const KilnStep steps[] = {KILN_STEP_SOLID, KILN_STEP_MARKS,       KILN_STEP_SKY,
                            KILN_STEP_WATER, KILN_STEP_TRANSLUCENT, KILN_STEP_SEEN_THROUGH};
  KilnCanvas *canvas = &pipeline->canvas;
  kiln_target_bind(&canvas->picture);
  start_pass(pipeline, KILN_PASS_MAIN, &canvas->picture, 0);
  wipe(pipeline, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  for (gsize i = 0; i < G_N_ELEMENTS(steps); i++)
    run_step(pipeline, steps[i], KILN_MODE_DIRECT);
}

static int get_supersampling(const KilnDrawList *list)
{
  GLint longest;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longest);
  return (list->effects & KILN_WITH(SUPERSAMPLING)) &&
                 2 * fmaxf(list->view.width, list->view.height) <= (float)longest
             ? 2
             : 1;
}

static void draw_in_hdr(KilnPipeline *pipeline)
{
  KilnCanvas *canvas = &pipeline->canvas;
  int scale = get_supersampling(canvas->list);
  int width = canvas->picture.desc.width * scale, height = canvas->picture.desc.height * scale;
  kiln_target_start(&canvas->surfaces, (KilnTargetDesc){width, height, {GL_RGBA8, GL_RGB10_A2}, TRUE});
  start_pass(pipeline, KILN_PASS_MAIN, &canvas->surfaces, 0);
  wipe(pipeline, GL_DEPTH_BUFFER_BIT);
  run_step(pipeline, KILN_STEP_SOLID, KILN_MODE_SURFACES);
  run_step(pipeline, KILN_STEP_MARKS, KILN_MODE_SURFACES);
  kiln_canvas_copy_depth(canvas, &canvas->surfaces);
  run_step(pipeline, KILN_STEP_OCCLUSION, KILN_MODE_SURFACES);

  kiln_target_start(
      &canvas->light,
      (KilnTargetDesc){width, height, {canvas->light_format}, .shared_depth = canvas->surfaces.depth});
  canvas->target = &canvas->light;
  wipe(pipeline, GL_COLOR_BUFFER_BIT);
  for (KilnStep step = KILN_STEP_LIGHT; step < KILN_STEP_DEVELOP; step++)
    run_step(pipeline, step, step == KILN_STEP_GLOW ? KILN_MODE_GLOW : KILN_MODE_LINEAR);

  start_pass(pipeline, KILN_PASS_MAIN, &canvas->picture, 0);
  run_step(pipeline, KILN_STEP_DEVELOP, KILN_MODE_DIRECT);
}

/* Each rank starts with an empty depth buffer, so it covers all before it and still hides its own back. No
 * shadows fall on it, since they would come from things that it is drawn over. */
static void draw_on_top(KilnPipeline *pipeline)
{
  KilnCanvas *canvas = &pipeline->canvas;
  const GArray *ranks = canvas->list->top_ranks;
  canvas->effects &= ~not_in_mirror;
  if (pipeline->is_warming_up)
    run_step(pipeline, KILN_STEP_ON_TOP, KILN_MODE_DIRECT);
  for (guint i = 0; i < ranks->len; i++) {
    canvas->rank = g_array_index(ranks, KilnDrawRank, i);
    kiln_target_bind(&canvas->picture);
    wipe(pipeline, GL_DEPTH_BUFFER_BIT);
    run_step(pipeline, KILN_STEP_ON_TOP, KILN_MODE_DIRECT);
  }
}

void kiln_pipeline_draw(KilnPipeline *pipeline)
{
  KilnCanvas *canvas = &pipeline->canvas;
  const KilnDrawList *list = canvas->list;
  kiln_target_start(&canvas->picture,
                    (KilnTargetDesc){(int)list->view.width, (int)list->view.height, {GL_RGBA8}, TRUE});
  start_pass(pipeline, KILN_PASS_MAIN, &canvas->picture, 0);
  run_step(pipeline, KILN_STEP_SETUP, KILN_MODE_DIRECT);
  draw_cascades(pipeline);
  draw_mirror(pipeline);
  if (kiln_effects_need_hdr(list->effects))
    draw_in_hdr(pipeline);
  else
    draw_directly(pipeline);
  run_step(pipeline, KILN_STEP_COVER, KILN_MODE_DIRECT);
  draw_on_top(pipeline);
}

void kiln_pipeline_draw_silhouettes(KilnPipeline *pipeline, const KilnTarget *mask)
{
  start_pass(pipeline, KILN_PASS_MAIN, mask, not_in_mirror);
  run_step(pipeline, KILN_STEP_BURIAL, KILN_MODE_DEPTH);
  run_step(pipeline, KILN_STEP_SILHOUETTES, KILN_MODE_DEPTH);
  pipeline->canvas.mode = KILN_MODE_DIRECT;
}

void kiln_pipeline_warm_up(KilnPipeline *pipeline)
{
  kiln_programs_begin_round(pipeline->canvas.programs);
  pipeline->is_warming_up = TRUE;
  kiln_pipeline_draw(pipeline);
  pipeline->is_warming_up = FALSE;
}
