#include "runtime/render/quad-batches.h"

enum {
  GRID_SIDE = 128,   /* Overlaps are judged on a grid over the view. */
  MOST_SEARCHED = 64 /* Batches that are looked through for one to join. */
};

struct KilnQuadBatcher {
  KilnAssets *assets;
  const KilnDrawList *list;
  KilnDrawQuads drawn;
  GPtrArray *contents;              /* A GByteArray for each batch, and spare ones. */
  guint sealed;                     /* Batches before this one take no more. */
  guint tops[GRID_SIDE][GRID_SIDE]; /* The last batch that reaches each cell. */
};

typedef struct {
  int left, right, bottom, top; /* Inclusive. */
} Cells;

KilnQuadBatcher *kiln_quad_batcher_new(KilnAssets *assets)
{
  KilnQuadBatcher *batcher = g_new0(KilnQuadBatcher, 1);
  batcher->assets = assets;
  batcher->drawn = (KilnDrawQuads){g_array_new(FALSE, FALSE, sizeof(KilnQuadBatch)), g_byte_array_new()};
  batcher->contents = g_ptr_array_new_with_free_func((GDestroyNotify)g_byte_array_unref);
  return batcher;
}

void kiln_quad_batcher_free(KilnQuadBatcher *batcher)
{
  g_array_unref(batcher->drawn.batches);
  g_byte_array_unref(batcher->drawn.stream);
  g_ptr_array_unref(batcher->contents);
  g_free(batcher);
}

void kiln_quad_batcher_start(KilnQuadBatcher *batcher, const KilnDrawList *list)
{
  batcher->list = list;
  batcher->sealed = 0;
  g_array_set_size(batcher->drawn.batches, 0);
  g_byte_array_set_size(batcher->drawn.stream, 0);
  memset(batcher->tops, 0, sizeof batcher->tops);
}

static int to_cell(float clip)
{
  return (int)glm_clamp((clip + 1) / 2 * GRID_SIDE, 0, GRID_SIDE - 1);
}

/* FALSE when all the points are off one side of the view. */
static gboolean find_cells(const KilnQuadBatcher *batcher, const vec3s *points, int n_points, Cells *cells)
{
  vec2s low = {{INFINITY, INFINITY}}, high = {{-INFINITY, -INFINITY}};
  int n_behind = 0;
  for (int i = 0; i < n_points; i++) {
    vec4s clip = glms_mat4_mulv(batcher->list->passes[KILN_PASS_MAIN].matrix, glms_vec4(points[i], 1));
    vec2s seen = {{clip.x / clip.w, clip.y / clip.w}};
    n_behind += !(clip.w > 0);
    low = glms_vec2_minv(low, seen);
    high = glms_vec2_maxv(high, seen);
  }
  if (n_behind > 0) {
    *cells = (Cells){0, GRID_SIDE - 1, 0, GRID_SIDE - 1};
    return n_behind < n_points;
  }
  if (!(low.x < 1 && low.y < 1 && high.x > -1 && high.y > -1))
    return FALSE;
  *cells = (Cells){to_cell(low.x), to_cell(high.x), to_cell(low.y), to_cell(high.y)};
  return TRUE;
}

static gboolean are_alike(const KilnQuadStyle *a, const KilnQuadStyle *b)
{
  const KilnSheet *one = a->sheet, *other = b->sheet;
  return one->texture.path == other->texture.path && one->columns == other->columns &&
         one->rows == other->rows && one->is_pixel_art == other->is_pixel_art &&
         one->emission == other->emission && a->kind == b->kind && a->blend == b->blend &&
         a->source == b->source && kiln_draw_rank_compare(a->rank, b->rank) == 0;
}

static guint add_batch(KilnQuadBatcher *batcher, const KilnQuadStyle *style, guint first, guint count)
{
  KilnQuadBatch batch = {*style, NULL, first, count};
  if (style->sheet->texture.path != NULL)
    batch.texture = kiln_assets_get(batcher->assets, KILN_ASSET_TEXTURE, style->sheet->texture);
  guint number = batcher->drawn.batches->len;
  g_array_append_val(batcher->drawn.batches, batch);
  if (number == batcher->contents->len)
    g_ptr_array_add(batcher->contents, g_byte_array_new());
  g_byte_array_set_size(batcher->contents->pdata[number], 0);
  return number;
}

/* The first batch of that style from `earliest` on, which leaves the most room for what follows; or else a
 * new one. */
static guint find_batch(KilnQuadBatcher *batcher, const KilnQuadStyle *style, guint earliest)
{
  const GArray *batches = batcher->drawn.batches;
  for (guint i = earliest; i < batches->len && i - earliest < MOST_SEARCHED; i++)
    if (are_alike(&g_array_index(batches, KilnQuadBatch, i).style, style))
      return i;
  return add_batch(batcher, style, 0, 0);
}

GByteArray *kiln_quad_batcher_open(KilnQuadBatcher *batcher, const KilnQuadStyle *style, const vec3s *points,
                                   int n_points)
{
  Cells cells;
  if (!find_cells(batcher, points, n_points, &cells))
    return NULL;

  guint earliest = batcher->sealed;
  for (int y = cells.bottom; y <= cells.top; y++)
    for (int x = cells.left; x <= cells.right; x++)
      earliest = MAX(earliest, batcher->tops[y][x]);
  guint number = find_batch(batcher, style, earliest);
  for (int y = cells.bottom; y <= cells.top; y++)
    for (int x = cells.left; x <= cells.right; x++)
      batcher->tops[y][x] = number;
  return batcher->contents->pdata[number];
}

void kiln_quad_batcher_add_quad(KilnQuadBatcher *batcher, const KilnQuadStyle *style,
                                const KilnQuadVertex *corners)
{
  const vec3s points[] = {corners[0].position, corners[1].position, corners[2].position, corners[3].position};
  GByteArray *vertices = kiln_quad_batcher_open(batcher, style, points, G_N_ELEMENTS(points));
  if (vertices != NULL)
    g_byte_array_append(vertices, (const guint8 *)corners, 4 * sizeof *corners);
}

void kiln_quad_batcher_add_whole(KilnQuadBatcher *batcher, const KilnQuadStyle *style, guint first,
                                 guint count)
{
  batcher->sealed = add_batch(batcher, style, first, count) + 1;
}

const KilnDrawQuads *kiln_quad_batcher_finish(KilnQuadBatcher *batcher)
{
  KilnDrawQuads *drawn = &batcher->drawn;
  guint n_kept = 0;
  for (guint i = 0; i < drawn->batches->len; i++) {
    KilnQuadBatch batch = g_array_index(drawn->batches, KilnQuadBatch, i);
    const GByteArray *content = batcher->contents->pdata[i];
    if (content->len > 0) {
      batch.first = drawn->stream->len;
      batch.count = content->len;
      g_byte_array_append(drawn->stream, content->data, content->len);
    }
    if (batch.count > 0)
      g_array_index(drawn->batches, KilnQuadBatch, n_kept++) = batch;
  }
  g_array_set_size(drawn->batches, n_kept);
  return n_kept > 0 ? drawn : NULL;
}

KilnQuadVertex kiln_quad_vertex_make(vec3s position, float u, float v, int frame, vec4s colour)
{
  KilnQuadVertex vertex = {
      position, {(guint16)(u * G_MAXUINT16), (guint16)(v * G_MAXUINT16)}, (guint16)frame, 1};
  for (int i = 0; i < 4; i++)
    vertex.colour[i] = (guint8)(glm_clamp_zo(colour.raw[i]) * (G_MAXUINT8 + 0.5f));
  return vertex;
}

vec3s kiln_draw_list_get_sight_line(const KilnDrawList *list, vec3s point)
{
  if (list->view.camera.span > 0)
    return glms_vec3(list->passes[KILN_PASS_MAIN].frustum.planes[KILN_PLANE_NEAR]);
  return glms_vec3_normalize(glms_vec3_sub(point, list->view.camera.eye));
}

void kiln_quad_batcher_add_ribbon(KilnQuadBatcher *batcher, const KilnQuadStyle *style,
                                  const KilnRibbonPoint *points, int n_points)
{
  const float least_pixels = 2;
  const KilnView *view = &batcher->list->view;
  KilnQuadVertex corners[4] = {0};
  for (int i = 0; i < n_points; i++) {
    const KilnRibbonPoint *point = &points[i];
    vec3s along = glms_vec3_sub(points[MIN(i + 1, n_points - 1)].position, points[MAX(i - 1, 0)].position);
    vec3s across = glms_vec3_crossn(along, kiln_draw_list_get_sight_line(batcher->list, point->position));

    /* Any narrower it would break up, so it fades instead. */
    float width = fmaxf(point->width, least_pixels * kiln_view_get_distance(view, point->position) /
                                          kiln_view_get_focal_length(view));
    vec4s colour = point->colour;
    colour.w *= point->width / fmaxf(width, FLT_MIN);

    corners[0] = corners[2];
    corners[1] = corners[3];
    corners[2] =
        kiln_quad_vertex_make(glms_vec3_muladds(across, -width / 2, point->position), 0, point->v, 0, colour);
    corners[3] =
        kiln_quad_vertex_make(glms_vec3_muladds(across, width / 2, point->position), 1, point->v, 0, colour);
    if (i > 0)
      kiln_quad_batcher_add_quad(batcher, style, corners);
  }
}
