/* Draws the editor's guides on the terrain's own triangles. They come after the water, so as to show through
 * it, and so they test themselves against a copy of the depth of what is solid. */
#include "runtime/render/guides.h"

#include "runtime/gl/ground-buffers.h"
#include "runtime/gl/painter.h"
#include "runtime/render/landscape.h"

static const KilnShader shader = {"guides.vert", "guides.frag", .features = {"GRID", "CELLS", "EDGES"},
                                  .samplers = {"cell_map"},
                                  .uniforms = {"tile_size", "cell_size", "line_width"}};

enum {
  GRID = 1,
  CELLS = 2,
  EDGES = 4
};

enum {
  TILE_SIZE,
  CELL_SIZE,
  LINE_WIDTH
};

typedef struct {
  KilnGpuGroundMesh ground;
  GLuint edges; /* Indices of the ground's vertices, two for each line. */
  guint64 edges_serial;
  GLuint cells;
  int blocks_x, blocks_z;
  guint64 *block_revisions;
} Guides;

static void clear(gpointer self)
{
  Guides *guides = self;
  kiln_gpu_ground_mesh_clear(&guides->ground);
  glDeleteBuffers(1, &guides->edges);
  glDeleteTextures(1, &guides->cells);
  g_free(guides->block_revisions);
}

static void make_cell_texture(Guides *guides, const KilnCellMap *map)
{
  int width = map->blocks_x * KILN_CELL_BLOCK_TEXELS, height = map->blocks_z * KILN_CELL_BLOCK_TEXELS;
  g_autofree guint8 *open = g_malloc0_n(width, height);
  glDeleteTextures(1, &guides->cells);
  guides->cells = kiln_gl_create_texture(GL_NEAREST);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, width, height, 0, GL_RED, GL_UNSIGNED_BYTE, open);

  guides->blocks_x = map->blocks_x;
  guides->blocks_z = map->blocks_z;
  g_free(guides->block_revisions);
  guides->block_revisions = g_new0(guint64, (gsize)map->blocks_x * map->blocks_z);
}

static void upload_cells(Guides *guides, const KilnCellMap *map)
{
  const int side = KILN_CELL_BLOCK_TEXELS;
  if (map->blocks_x != guides->blocks_x || map->blocks_z != guides->blocks_z)
    make_cell_texture(guides, map);
  glBindTexture(GL_TEXTURE_2D, guides->cells);
  for (int i = 0; i < map->blocks_x * map->blocks_z; i++) {
    if (guides->block_revisions[i] == map->blocks[i].revision)
      continue;
    guides->block_revisions[i] = map->blocks[i].revision;
    glTexSubImage2D(GL_TEXTURE_2D, 0, i % map->blocks_x * side, i / map->blocks_x * side, side, side, GL_RED,
                    GL_UNSIGNED_BYTE, map->blocks[i].texels);
  }
}

/* The opaque runs come first, and cover the ground once. */
static guint count_surface_indices(const KilnGroundMesh *mesh)
{
  guint count = 0;
  for (guint i = 0; i < mesh->runs->len; i++)
    if (g_array_index(mesh->runs, KilnGroundRun, i).kind == KILN_RUN_OPAQUE)
      count += g_array_index(mesh->runs, KilnGroundRun, i).count;
  return count;
}

static void use_shader(KilnCanvas *canvas, guint features)
{
  const KilnDrawList *list = canvas->list;
  const KilnProgram *program = kiln_canvas_use(canvas, &shader, features, NULL);
  float supersampling = (float)canvas->target->desc.width / list->view.width;
  float grid_size = list->parts.guides->grid_size;
  glUniform1f(program->uniforms[TILE_SIZE], grid_size > 0 ? grid_size : list->terrain->shape.tile_size);
  glUniform1f(program->uniforms[LINE_WIDTH], fmaxf(list->pixel_ratio, 1) * supersampling);
  if (features & CELLS)
    glUniform1f(program->uniforms[CELL_SIZE], list->parts.guides->cells->cell_size);
}

/* OpenGL ES cannot draw triangles as lines. */
static void draw_edges(Guides *guides, KilnCanvas *canvas, const KilnGroundMesh *mesh)
{
  gsize count = count_surface_indices(mesh);
  if (guides->edges == 0)
    glGenBuffers(1, &guides->edges);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, guides->edges);
  if (guides->edges_serial != mesh->serial) {
    guides->edges_serial = mesh->serial;
    g_autofree guint32 *ends = g_new(guint32, 2 * count);
    for (gsize i = 0; i < count; i++) {
      ends[2 * i] = g_array_index(mesh->indices, guint32, i);
      ends[2 * i + 1] = g_array_index(mesh->indices, guint32, i % 3 == 2 ? i - 2 : i + 1);
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(2 * count * sizeof(guint32)), ends, GL_DYNAMIC_DRAW);
  }
  use_shader(canvas, EDGES);
  glDrawElements(GL_LINES, (GLsizei)(2 * count), GL_UNSIGNED_INT, NULL);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, guides->ground.buffers.indices);
}

static gboolean has_guides(const KilnCanvas *canvas)
{
  return canvas->list->parts.guides != NULL && canvas->list->parts.landscape != NULL;
}

static void keep_solid_depth(gpointer self, KilnCanvas *canvas)
{
  if (has_guides(canvas) && canvas->mode == KILN_MODE_DIRECT)
    kiln_canvas_copy_depth(canvas, canvas->target);
}

static void draw(gpointer self, KilnCanvas *canvas)
{
  if (!has_guides(canvas))
    return;
  Guides *guides = self;
  const KilnDrawGuides *wanted = canvas->list->parts.guides;
  const KilnGroundMesh *mesh = &canvas->list->parts.landscape->meshes[KILN_PASS_MAIN];
  kiln_gpu_ground_mesh_bind(&guides->ground, mesh);
  glDisable(GL_DEPTH_TEST);
  kiln_canvas_blend(canvas, KILN_BLEND_OVER);

  if (wanted->cells != NULL) {
    upload_cells(guides, wanted->cells);
    kiln_canvas_bind(canvas, 0, guides->cells, KILN_SAMPLE_OWN);
  }
  guint features = (wanted->shows_grid ? GRID : 0) | (wanted->cells != NULL ? CELLS : 0);
  if (features != 0) {
    use_shader(canvas, features);
    kiln_canvas_draw_elements(canvas, GL_UNSIGNED_INT, 0, count_surface_indices(mesh), 1);
  }
  if (wanted->shows_wireframe)
    draw_edges(guides, canvas, mesh);
}

const KilnPainter kiln_guides_painter = {
    sizeof(Guides), NULL, clear,
    .draw = {[KILN_STEP_MARKS] = keep_solid_depth, [KILN_STEP_TRANSLUCENT] = draw}};
