#include "editor/tools/contour.h"

#include "runtime/render/overlay.h"

/* The line is traced through a grid that reaches this many cells each way from the point. */
enum {
  REACH = 96
};

/* A cell is at least the camera's distance over this. */
#define CELLS_TO_CAMERA 96.0f
#define LINE_PIXELS 2.0f

static void trace_triangle(KilnDrawList *list, const vec3s corners[3], float height, guint32 colour)
{
  vec3s ends[2];
  int n_ends = 0;
  for (int i = 0; i < 3; i++) {
    vec3s from = corners[i], to = corners[(i + 1) % 3];
    if ((from.y < height) != (to.y < height))
      ends[n_ends++] = glms_vec3_lerp(from, to, (height - from.y) / (to.y - from.y));
  }
  if (n_ends == 2)
    kiln_overlay_add_line(list, ends[0], ends[1], LINE_PIXELS, colour);
}

/* One beyond the map's north or east edge is brought back to it. */
static vec3s locate_vertex(const KilnTerrain *terrain, int x, int z)
{
  const KilnTerrainShape *shape = &terrain->shape;
  x = MIN(x, shape->tiles_x);
  z = MIN(z, shape->tiles_z);
  double height =
      shape->min_height + shape->height_step * terrain->heights[(gsize)z * (shape->tiles_x + 1) + x];
  return kiln_vec3((float)x * shape->tile_size, (float)height, (float)z * shape->tile_size);
}

void kiln_contour_draw(KilnDrawList *list, vec3s point, guint32 colour)
{
  const KilnTerrain *terrain = list->terrain;
  const KilnTerrainShape *shape = &terrain->shape;

  /* Cells are a power of two tiles wide and fixed to the map, so that the line does not swim. */
  float wanted_tiles = kiln_view_get_distance(&list->view, point) / CELLS_TO_CAMERA / shape->tile_size;
  int step = 1 << (int)ceilf(log2f(glm_clamp(wanted_tiles, 1, (float)MAX(shape->tiles_x, shape->tiles_z))));
  int middle_x = (int)(point.x / shape->tile_size) / step * step;
  int middle_z = (int)(point.z / shape->tile_size) / step * step;
  int reach = REACH * step;

  for (int z = MAX(middle_z - reach, 0); z < MIN(middle_z + reach, shape->tiles_z); z += step) {
    for (int x = MAX(middle_x - reach, 0); x < MIN(middle_x + reach, shape->tiles_x); x += step) {
      const vec3s strip[] = {locate_vertex(terrain, x, z), locate_vertex(terrain, x + step, z),
                             locate_vertex(terrain, x, z + step), locate_vertex(terrain, x + step, z + step)};
      trace_triangle(list, strip, point.y, colour);
      trace_triangle(list, strip + 1, point.y, colour);
    }
  }
}
