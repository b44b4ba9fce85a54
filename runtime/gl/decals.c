/* Draws decals: on the ground before it is lit, or on the water after that is drawn. */
#include "runtime/render/decals.h"

#include "runtime/gl/ground-buffers.h"
#include "runtime/gl/materials.h"
#include "runtime/gl/painter.h"

static const KilnShader shader = {"decal.vert", "decal.frag", .features = {KILN_MATERIAL_FEATURES},
                                  .samplers = {KILN_MATERIAL_SAMPLERS},
                                  .uniforms = {KILN_MATERIAL_UNIFORMS, "opacity"}};

enum {
  OPACITY = KILN_FIRST_OWN_UNIFORM
};

static void clear(gpointer self)
{
  kiln_gpu_ground_mesh_clear(self);
}

static gboolean prepare(gpointer self, KilnCanvas *canvas)
{
  const KilnDrawDecals *decals = canvas->list->parts.decals;
  gboolean has_all = TRUE;
  for (guint i = 0; decals != NULL && i < decals->looks->len; i++) {
    const KilnDecalLook *look = &g_array_index(decals->looks, KilnDecalLook, i);
    has_all &= kiln_material_request_maps(look->material, look->maps, canvas);
  }
  return has_all;
}

static guint get_features(const KilnCanvas *canvas, const KilnMaterial *material)
{
  return kiln_material_get_features(material, canvas) & ~(KILN_FEATURE_PARALLAX | KILN_FEATURE_OCCLUDED);
}

static gboolean is_drawn(const KilnCanvas *canvas, KilnStep step, const KilnDecalLook *look)
{
  if (!kiln_canvas_draws_rank(canvas, look->rank))
    return FALSE;
  if (step == KILN_STEP_GLOW)
    return !look->is_afloat && (get_features(canvas, look->material) & KILN_FEATURE_GLOWING);
  return step == KILN_STEP_ON_TOP || look->is_afloat == (step == KILN_STEP_TRANSLUCENT);
}

static void warm_up(gpointer self, KilnCanvas *canvas, KilnStep step)
{
  for (guint i = 0; (canvas->effects & KILN_WITH(DECALS)) && i < canvas->list->materials->len; i++) {
    const KilnMaterial *material = canvas->list->materials->pdata[i];
    if (step != KILN_STEP_GLOW || (get_features(canvas, material) & KILN_FEATURE_GLOWING))
      kiln_canvas_use(canvas, &shader, get_features(canvas, material), material);
  }
}

static void draw_step(gpointer self, KilnCanvas *canvas, KilnStep step)
{
  const KilnDrawDecals *decals = canvas->list->parts.decals;
  if (decals == NULL)
    return;
  kiln_gpu_ground_mesh_bind(self, &decals->mesh);
  kiln_canvas_blend(canvas, step == KILN_STEP_GLOW ? KILN_BLEND_ADD : KILN_BLEND_OVER);
  glDepthMask(GL_FALSE);

  /* They lie in the ground's own triangles, so this has only rounding to overcome. */
  glEnable(GL_POLYGON_OFFSET_FILL);
  glPolygonOffset(-1, -4);
  for (guint i = 0; i < decals->mesh.runs->len; i++) {
    const KilnGroundRun *run = &g_array_index(decals->mesh.runs, KilnGroundRun, i);
    const KilnDecalLook *look = &g_array_index(decals->looks, KilnDecalLook, run->layer);
    guint features = get_features(canvas, look->material);
    if (!is_drawn(canvas, step, look))
      continue;
    const KilnProgram *program =
        kiln_material_use(look->material, look->maps, canvas, &shader, features, FALSE);
    if (program == NULL)
      continue;
    glUniform1f(program->uniforms[OPACITY], look->opacity);
    kiln_canvas_draw_elements(canvas, GL_UNSIGNED_INT, run->first, run->count, 1);
  }
}

static void draw_on_ground(gpointer self, KilnCanvas *canvas)
{
  draw_step(self, canvas, KILN_STEP_MARKS);
}

static void draw_glow(gpointer self, KilnCanvas *canvas)
{
  draw_step(self, canvas, KILN_STEP_GLOW);
}

static void draw_afloat(gpointer self, KilnCanvas *canvas)
{
  draw_step(self, canvas, KILN_STEP_TRANSLUCENT);
}

static void draw_on_top(gpointer self, KilnCanvas *canvas)
{
  draw_step(self, canvas, KILN_STEP_ON_TOP);
}

const KilnPainter kiln_decals_painter = {
    sizeof(KilnGpuGroundMesh),
    NULL,
    clear,
    prepare,
    warm_up,
    .draw = {[KILN_STEP_MARKS] = draw_on_ground,
             [KILN_STEP_GLOW] = draw_glow,
             [KILN_STEP_TRANSLUCENT] = draw_afloat,
             [KILN_STEP_ON_TOP] = draw_on_top},
};
