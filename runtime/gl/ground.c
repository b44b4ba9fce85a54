/* Draws the terrain: each layer's opaque triangles, and then its blended ones, lowest first. */
#include "runtime/gl/ground-buffers.h"
#include "runtime/gl/materials.h"
#include "runtime/gl/painter.h"
#include "runtime/render/landscape.h"

/* Painting by tile gives no say in how wide a border is, and a narrower one shows less of two grounds at
 * once. */
#define TILED_EDGE_HARDNESS 1.35f

/* How far one sees into a hole. */
#define HOLE_DEPTH_TILES 40

static const KilnShader shader = {
    "ground.vert",
    "ground.frag",
    .features = {KILN_MATERIAL_FEATURES, "BLENDED", "STEEP", "DETILED"},
    .samplers = {KILN_MATERIAL_SAMPLERS, "mask_page"},
    .uniforms = {KILN_MATERIAL_UNIFORMS, "tiling", "steep_below", "edge_hardness"},
};
static const KilnShader depth_shader = {"ground.vert", "nothing.frag"};
static const KilnShader hole_shader = {"hole.vert", "hole.frag", .uniforms = {"push"}};

enum {
  BLENDED = KILN_FIRST_OWN_FEATURE,
  STEEP = KILN_FIRST_OWN_FEATURE << 1,
  DETILED = KILN_FIRST_OWN_FEATURE << 2,
};

enum {
  TILING = KILN_FIRST_OWN_UNIFORM,
  STEEP_BELOW,
  EDGE_HARDNESS
};

typedef struct {
  KilnGpuGroundMesh meshes[KILN_N_PASSES];
  KilnGpuMasks masks;
} Ground;

static void clear(gpointer self)
{
  Ground *ground = self;
  for (int pass = 0; pass < KILN_N_PASSES; pass++)
    kiln_gpu_ground_mesh_clear(&ground->meshes[pass]);
  kiln_gpu_masks_clear(&ground->masks);
}

static const KilnDrawLayer *get_layer(const KilnCanvas *canvas, const KilnGroundRun *run)
{
  return &g_array_index(canvas->list->parts.landscape->layers, KilnDrawLayer, run->layer);
}

static gboolean prepare(gpointer self, KilnCanvas *canvas)
{
  const KilnDrawLandscape *landscape = canvas->list->parts.landscape;
  gboolean has_all = TRUE;
  for (int pass = 0; landscape != NULL && pass < KILN_PASS_CASCADE; pass++) {
    const GArray *runs = landscape->meshes[pass].runs;
    for (guint i = 0; i < runs->len; i++) {
      const KilnDrawLayer *layer = get_layer(canvas, &g_array_index(runs, KilnGroundRun, i));
      has_all &= kiln_material_request_maps(layer->material, layer->maps, canvas);
    }
  }
  return has_all;
}

static guint get_features(const KilnCanvas *canvas, const KilnGroundRun *run)
{
  const KilnDrawLayer *layer = get_layer(canvas, run);
  guint features = kiln_material_get_features(layer->material, canvas) & ~KILN_FEATURE_OCCLUDED;
  if (run->kind != KILN_RUN_OPAQUE)
    features |= BLENDED;
  if (run->is_steep && (canvas->effects & KILN_WITH(TRIPLANAR)))
    features |= STEEP;
  if (!layer->is_regular && (canvas->effects & KILN_WITH(DETILING)))
    features |= DETILED;
  return features;
}

static gboolean is_drawn(const KilnCanvas *canvas, const KilnGroundRun *run)
{
  if (canvas->mode == KILN_MODE_GLOW)
    return run->kind == KILN_RUN_GLOW && kiln_material_glows(get_layer(canvas, run)->material, canvas);
  return run->kind <= KILN_RUN_BLENDED;
}

static gboolean shows_holes(const KilnCanvas *canvas)
{
  return canvas->list->terrain->holes != NULL && canvas->pass == KILN_PASS_MAIN &&
         canvas->mode != KILN_MODE_GLOW;
}

static void warm_up(gpointer self, KilnCanvas *canvas, KilnStep step)
{
  const KilnDrawLandscape *landscape = canvas->list->parts.landscape;
  if (landscape == NULL || step == KILN_STEP_SETUP)
    return;
  if (canvas->mode == KILN_MODE_DEPTH) {
    kiln_canvas_use(canvas, &depth_shader, 0, NULL);
    return;
  }

  if (shows_holes(canvas))
    kiln_canvas_use(canvas, &hole_shader, 0, NULL);
  for (KilnGroundRun run = {0}; run.layer < (int)landscape->layers->len; run.layer++) {
    const KilnDrawLayer *layer = get_layer(canvas, &run);
    for (run.kind = 0; run.kind <= KILN_RUN_GLOW; run.kind++)
      for (run.is_steep = FALSE; run.is_steep <= TRUE && is_drawn(canvas, &run); run.is_steep++)
        kiln_canvas_use(canvas, &shader, get_features(canvas, &run), layer->material);
  }
}

static void set_up(gpointer self, KilnCanvas *canvas)
{
  const KilnDrawList *list = canvas->list;
  if (list->parts.landscape != NULL)
    kiln_gpu_masks_update(&((Ground *)self)->masks, list->parts.landscape->masks, list->scene_serial);
}

static void draw_run(const Ground *ground, KilnCanvas *canvas, const KilnGroundRun *run)
{
  const KilnDrawList *list = canvas->list;
  const KilnDrawLayer *layer = get_layer(canvas, run);
  const KilnProgram *program =
      kiln_material_use(layer->material, layer->maps, canvas, &shader, get_features(canvas, run), TRUE);
  if (program == NULL)
    return;

  vec2s scroll = layer->material->scroll;
  glUniform4f(program->uniforms[TILING], layer->tiling.x, layer->tiling.y,
              (float)fmod(scroll.x * list->seconds, 1), (float)fmod(scroll.y * list->seconds, 1));
  glUniform1f(program->uniforms[STEEP_BELOW], layer->needs.steep_below);
  glUniform1f(program->uniforms[EDGE_HARDNESS], list->terrain->shape.is_tiled ? TILED_EDGE_HARDNESS : 1);
  if (run->kind != KILN_RUN_OPAQUE) {
    kiln_canvas_bind(canvas, KILN_FIRST_OWN_SAMPLER, kiln_gpu_masks_get_page(&ground->masks, run->mask_page),
                     KILN_SAMPLE_OWN);
    kiln_canvas_blend(canvas, run->kind == KILN_RUN_GLOW ? KILN_BLEND_ADD : KILN_BLEND_OVER);
    glDepthMask(GL_FALSE);
  }
  kiln_canvas_draw_elements(canvas, GL_UNSIGNED_INT, run->first, run->count, 1);
}

/* Only slopes that face away from the sun cast shadows, which spares most of the ground. But through a hole
 * one can see what lies under the rest. */
static void draw_shadow(KilnCanvas *canvas, const KilnGroundMesh *mesh)
{
  if (canvas->list->terrain->holes == NULL) {
    glEnable(GL_CULL_FACE);
    glCullFace(GL_FRONT);
  }
  kiln_canvas_use(canvas, &depth_shader, 0, NULL);
  kiln_canvas_draw_elements(canvas, GL_UNSIGNED_INT, 0, mesh->indices->len, 1);
}

/* Darkens the depths of the holes in view, and the underside of the ground, so that no sky shows through. */
static void draw_holes(KilnCanvas *canvas, const GArray *runs)
{
  const KilnGroundRun *run = (const KilnGroundRun *)runs->data;
  if (runs->len == 0 || run[runs->len - 1].kind != KILN_RUN_HOLES)
    return;
  const KilnProgram *program = kiln_canvas_use(canvas, &hole_shader, 0, NULL);
  kiln_canvas_blend(canvas, KILN_BLEND_NONE);
  glDepthMask(GL_TRUE);
  glUniform1f(program->uniforms[0], HOLE_DEPTH_TILES * canvas->list->terrain->shape.tile_size);
  kiln_canvas_draw_elements(canvas, GL_UNSIGNED_INT, run[runs->len - 1].first, run[runs->len - 1].count, 1);

  while (run->kind == KILN_RUN_OPAQUE)
    run++;
  glUniform1f(program->uniforms[0], 0);
  glCullFace(GL_FRONT);
  glDepthFunc(GL_LESS);
  kiln_canvas_draw_elements(canvas, GL_UNSIGNED_INT, 0, run->first, 1);
}

static void draw(gpointer self, KilnCanvas *canvas)
{
  Ground *ground = self;
  if (canvas->list->parts.landscape == NULL)
    return;
  const KilnGroundMesh *mesh = &canvas->list->parts.landscape->meshes[canvas->pass];
  kiln_gpu_ground_mesh_bind(&ground->meshes[canvas->pass], mesh);
  if (canvas->mode == KILN_MODE_DEPTH) {
    draw_shadow(canvas, mesh);
    return;
  }
  for (guint i = 0; i < mesh->runs->len; i++)
    if (is_drawn(canvas, &g_array_index(mesh->runs, KilnGroundRun, i)))
      draw_run(ground, canvas, &g_array_index(mesh->runs, KilnGroundRun, i));
  if (shows_holes(canvas))
    draw_holes(canvas, mesh->runs);
}

/* It is pushed back a little, so that what lies flat on it is not buried. */
static void draw_burial(gpointer self, KilnCanvas *canvas)
{
  Ground *ground = self;
  if (canvas->list->parts.landscape == NULL)
    return;
  const KilnGroundMesh *mesh = &canvas->list->parts.landscape->meshes[canvas->pass];
  kiln_gpu_ground_mesh_bind(&ground->meshes[canvas->pass], mesh);
  kiln_canvas_use(canvas, &depth_shader, 0, NULL);
  glEnable(GL_POLYGON_OFFSET_FILL);
  glDepthMask(GL_TRUE);
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  for (guint i = 0; i < mesh->runs->len; i++) {
    const KilnGroundRun *run = &g_array_index(mesh->runs, KilnGroundRun, i);
    if (run->kind == KILN_RUN_OPAQUE)
      kiln_canvas_draw_elements(canvas, GL_UNSIGNED_INT, run->first, run->count, 1);
  }
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

const KilnPainter kiln_ground_painter = {
    sizeof(Ground),
    NULL,
    clear,
    prepare,
    warm_up,
    .draw =
        {
            [KILN_STEP_SETUP] = set_up,
            [KILN_STEP_SOLID] = draw,
            [KILN_STEP_GLOW] = draw,
            [KILN_STEP_BURIAL] = draw_burial,
        },
};
