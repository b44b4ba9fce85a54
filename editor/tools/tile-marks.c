#include "editor/tools/tile-marks.h"

#include "runtime/render/bird-view.h"
#include "runtime/render/overlay.h"

#define SHADOW 0x00000070U
#define SOLID_TINT 0xF0203070U
#define OPEN_TINT 0x20E07060U
#define SIGN 0xFFFFFFE0U

/* Of the view. In a smaller cell a sign would only be noise. */
#define LEAST_SIGNED_PIXELS 12

/* `x` and `z` are in cells. */
static vec3s locate(const KilnDrawList *list, float x, float z, float metres)
{
  return kiln_overlay_drape(list->terrain, kiln_vec3(x * metres, 0, z * metres));
}

/* Round from the south-west. */
static void find_corners(const KilnDrawList *list, KilnRect cells, float metres, vec3s corners[4])
{
  float west = (float)cells.x, east = west + (float)cells.width;
  float south = (float)cells.z, north = south + (float)cells.depth;
  corners[0] = locate(list, west, south, metres);
  corners[1] = locate(list, east, south, metres);
  corners[2] = locate(list, east, north, metres);
  corners[3] = locate(list, west, north, metres);
}

void kiln_tile_marks_draw_frame(KilnDrawList *list, KilnRect cells, float metres, guint32 colour)
{
  vec3s corners[4];
  find_corners(list, cells, metres, corners);
  for (int i = 0; i < 4; i++)
    kiln_overlay_add_line(list, corners[i], corners[(i + 1) % 4], 4, SHADOW);
  for (int i = 0; i < 4; i++)
    kiln_overlay_add_line(list, corners[i], corners[(i + 1) % 4], 2, colour);
}

static void tint(KilnDrawList *list, KilnRect cells, float metres, guint32 colour)
{
  const int triangles[] = {0, 1, 2, 0, 2, 3};
  vec3s corners[4];
  find_corners(list, cells, metres, corners);
  for (gsize i = 0; i < G_N_ELEMENTS(triangles); i++)
    kiln_overlay_add_vertex(list, corners[triangles[i]], colour);
}

/* In perspective the horizon may be in view, and then so may any of them. */
static KilnRect find_cells_in_view(const KilnDrawList *list, float metres, int width, int depth)
{
  KilnRect all = {0, 0, width, depth};
  if (list->view.camera.span <= 0)
    return all;
  vec2s corners[4];
  kiln_bird_view_find_footprint(&list->view, list->terrain, corners);
  vec2s low = corners[0], high = corners[0];
  for (int i = 1; i < 4; i++) {
    low = glms_vec2_minv(low, corners[i]);
    high = glms_vec2_maxv(high, corners[i]);
  }
  low = glms_vec2_clamp(glms_vec2_divs(low, metres), 0, (float)MAX(width, depth));
  high = glms_vec2_clamp(glms_vec2_divs(high, metres), 0, (float)MAX(width, depth));
  KilnRect seen = {(int)low.x, (int)low.y, (int)high.x - (int)low.x + 1, (int)high.y - (int)low.y + 1};
  return kiln_rect_intersect(seen, all);
}

static void tint_solids(KilnDrawList *list, const KilnSolidTiles *solids)
{
  KilnRect seen = find_cells_in_view(list, (float)solids->metres, solids->width, solids->depth);
  for (int z = seen.z; z < seen.z + seen.depth; z++) {
    for (int x = seen.x; x < seen.x + seen.width; x++) {
      KilnRect run = {x, z, 0, 1};
      for (; x < seen.x + seen.width && kiln_solid_tiles_get(solids, x, z); x++)
        run.width++;
      if (run.width > 0)
        tint(list, run, (float)solids->metres, SOLID_TINT);
    }
  }
}

/* A cross or a tick, so that colour is not all that tells the two apart. */
static void sign_cell(KilnDrawList *list, int x, int z, float metres, gboolean is_blocked)
{
  static const vec2s cross[] = {{{0.3f, 0.3f}}, {{0.7f, 0.7f}}, {{0.3f, 0.7f}}, {{0.7f, 0.3f}}};
  static const vec2s tick[] = {{{0.27f, 0.5f}}, {{0.45f, 0.32f}}, {{0.43f, 0.32f}}, {{0.74f, 0.7f}}};
  const vec2s *ends = is_blocked ? cross : tick;
  vec3s points[4];
  for (int i = 0; i < 4; i++)
    points[i] = locate(list, (float)x + ends[i].x, (float)z + ends[i].y, metres);
  float pixels =
      metres * kiln_view_get_focal_length(&list->view) / kiln_view_get_distance(&list->view, points[0]);
  if (pixels < LEAST_SIGNED_PIXELS * list->pixel_ratio)
    return;
  kiln_overlay_add_line(list, points[0], points[1], 2, SIGN);
  kiln_overlay_add_line(list, points[2], points[3], 2, SIGN);
}

static void mark_painted(KilnDrawList *list, const KilnTileLayer *painted)
{
  KilnRect seen = find_cells_in_view(list, painted->metres, KILN_MAX_TILE_CELLS, KILN_MAX_TILE_CELLS);
  for (int z = seen.z; z < seen.z + seen.depth; z++) {
    for (int x = seen.x; x < MIN(seen.x + seen.width, painted->rows[z].length); x++) {
      guint16 passage = painted->rows[z].tiles[x];
      if (passage == KILN_TILE_OPEN)
        tint(list, (KilnRect){x, z, 1, 1}, painted->metres, OPEN_TINT);
      if (passage != KILN_NO_TILE)
        sign_cell(list, x, z, painted->metres, passage == KILN_TILE_BLOCKED);
    }
  }
}

void kiln_tile_marks_draw_passability(KilnDrawList *list, const KilnSolidTiles *solids,
                                      const KilnTileLayer *painted)
{
  if (solids != NULL)
    tint_solids(list, solids);
  if (painted != NULL)
    mark_painted(list, painted);
}
