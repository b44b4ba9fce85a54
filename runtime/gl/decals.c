#include "runtime/render/decals.h"

#include "runtime/gl/painter.h"

static const KilnShader shader = {"decal.vert", "decal.frag", .samplers = {"base_map"}};

static void init(gpointer self)
{
  *(KilnGpuMesh *)self = kiln_gpu_mesh_init();
}

static void clear(gpointer self)
{
  kiln_gpu_mesh_clear(self);
}

static gboolean prepare(gpointer self, KilnCanvas *canvas)
{
  const GArray *decals = canvas->list->parts.decals->decals;
  gboolean has_all = TRUE;
  for (guint i = 0; i < decals->len; i++)
    has_all &= kiln_canvas_request(canvas, g_array_index(decals, KilnDrawDecal, i).texture);
  return has_all;
}

static void warm_up(gpointer self, KilnCanvas *canvas, KilnStep step)
{
  kiln_canvas_use(canvas, &shader, 0, NULL);
}

static void set_up(gpointer self, KilnCanvas *canvas)
{
  const GArray *vertices = canvas->list->parts.decals->vertices;
  glBindBuffer(GL_ARRAY_BUFFER, ((KilnGpuMesh *)self)->vertices);
  glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(vertices->len * sizeof(KilnVertex)), vertices->data,
               GL_STREAM_DRAW);
}

static void draw(gpointer self, KilnCanvas *canvas)
{
  const GArray *decals = canvas->list->parts.decals->decals;
  if (decals->len == 0)
    return;
  kiln_canvas_use(canvas, &shader, 0, NULL);
  kiln_canvas_blend(canvas, KILN_BLEND_OVER);
  glDepthMask(GL_FALSE);
  glEnable(GL_POLYGON_OFFSET_FILL);
  glPolygonOffset(-1, -4);
  glBindVertexArray(((KilnGpuMesh *)self)->vertex_array);
  for (guint i = 0; i < decals->len; i++) {
    const KilnDrawDecal *decal = &g_array_index(decals, KilnDrawDecal, i);
    if (kiln_canvas_draws_rank(canvas, decal->rank) &&
        kiln_canvas_bind_asset(canvas, 0, decal->texture, KILN_SAMPLE_CLAMP))
      kiln_canvas_draw_arrays(canvas, GL_TRIANGLES, decal->first_vertex, decal->n_vertices, 1);
  }
}

const KilnPainter kiln_decals_painter = {
    sizeof(KilnGpuMesh),
    init,
    clear,
    prepare,
    warm_up,
    .draw = {[KILN_STEP_SETUP] = set_up, [KILN_STEP_MARKS] = draw, [KILN_STEP_ON_TOP] = draw},
};
