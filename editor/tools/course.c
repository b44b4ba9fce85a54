#include "editor/tools/course.h"

enum {
  MAX_STATIONS_PER_LEG = 1024,
  BLOCK_SIDE = 32
};

gboolean kiln_spline_is_loop(const KilnSpline *spline)
{
  return spline->is_closed && spline->n_points > 2;
}

guint kiln_spline_count_legs(const KilnSpline *spline)
{
  return kiln_spline_is_loop(spline) ? spline->n_points : MAX(spline->n_points, 1) - 1;
}

static KilnPoint get_point(const KilnSpline *spline, int number)
{
  int count = (int)spline->n_points;
  return spline->points[kiln_spline_is_loop(spline) ? (number + count) % count : CLAMP(number, 0, count - 1)];
}

KilnPoint kiln_spline_find_point(const KilnSpline *spline, guint leg, double share)
{
  int from = (int)leg;
  KilnLeg curve = {get_point(spline, from - 1), get_point(spline, from), get_point(spline, from + 1),
                   get_point(spline, from + 2)};
  KilnPoint heading;
  return spline->is_smooth ? kiln_leg_find_point(&curve, share, &heading)
                           : kiln_point_mix(curve.from, curve.to, share);
}

GArray *kiln_spline_trace(const KilnSpline *spline, guint first_leg, guint n_legs, double spacing)
{
  GArray *course = g_array_new(FALSE, FALSE, sizeof(KilnStation));
  KilnStation station = {get_point(spline, (int)first_leg), 0};
  g_array_append_val(course, station);
  for (guint leg = first_leg; leg < first_leg + n_legs; leg++) {
    double span = kiln_point_distance(get_point(spline, (int)leg), get_point(spline, (int)leg + 1));
    int count = (int)CLAMP(ceil(span / spacing), 1, MAX_STATIONS_PER_LEG);
    for (int i = 1; i <= count; i++) {
      KilnPoint at = kiln_spline_find_point(spline, leg, (double)i / count);
      station = (KilnStation){at, station.along + kiln_point_distance(station.at, at)};
      g_array_append_val(course, station);
    }
  }
  return course;
}

double kiln_course_get_length(const GArray *course)
{
  return g_array_index(course, KilnStation, course->len - 1).along;
}

guint kiln_course_find_stretch(const GArray *course, double along, double *share)
{
  const KilnStation *stations = (const KilnStation *)course->data;
  guint low = 0, high = course->len - 1;
  while (high - low > 1) {
    guint middle = (low + high) / 2;
    if (stations[middle].along <= along)
      low = middle;
    else
      high = middle;
  }
  double length = stations[high].along - stations[low].along;
  *share = length > 0 ? (along - stations[low].along) / length : 0;
  return low;
}

KilnPoint kiln_course_find_point(const GArray *course, double along)
{
  double share;
  const KilnStation *from =
      &g_array_index(course, KilnStation, kiln_course_find_stretch(course, along, &share));
  return kiln_point_mix(from[0].at, from[1].at, share);
}

double kiln_course_measure(const GArray *course, KilnPoint at)
{
  double least = INFINITY;
  for (guint i = 0; i + 1 < course->len; i++) {
    const KilnStation *from = &g_array_index(course, KilnStation, i), *to = from + 1;
    double share = kiln_point_find_share(at, from->at, to->at);
    least = fmin(least, kiln_point_distance(at, kiln_point_mix(from->at, to->at, share)));
  }
  return least;
}

/* Heights lie on corners, and the other planes in the middle of their cells. */
static KilnPoint locate_sample(KilnPlane plane, double spacing, int x, int z)
{
  double inset = plane == KILN_PLANE_HEIGHTS ? 0 : 0.5;
  return (KilnPoint){(x + inset) * spacing, (z + inset) * spacing};
}

KilnPoint kiln_verge_locate(const KilnVerge *verge, const KilnTerrain *terrain, KilnPlane plane, gsize sample)
{
  KilnRect rect = verge->rect;
  return locate_sample(plane, kiln_terrain_get_spacing(terrain, plane), rect.x + (int)sample % rect.width,
                       rect.z + (int)sample / rect.width);
}

typedef struct {
  const KilnTerrain *terrain;
  KilnPlane plane;
  double reach;
  GPtrArray *verges;
  GHashTable *by_block;
} Cover;

static void verge_free(gpointer data)
{
  KilnVerge *verge = data;
  g_free(verge->offsets);
  g_free(verge->alongs);
  g_free(verge);
}

static KilnVerge *ensure_verge(Cover *cover, int column, int row)
{
  gpointer key = GINT_TO_POINTER(row << 16 | column);
  KilnVerge *verge = g_hash_table_lookup(cover->by_block, key);
  if (verge != NULL)
    return verge;

  KilnRect rect =
      kiln_rect_intersect((KilnRect){column * BLOCK_SIDE, row * BLOCK_SIDE, BLOCK_SIDE, BLOCK_SIDE},
                          kiln_terrain_plane_rect(cover->terrain, cover->plane));
  gsize count = (gsize)rect.width * rect.depth;
  verge = g_new(KilnVerge, 1);
  *verge = (KilnVerge){rect, count, g_new(float, count), g_new0(float, count)};
  for (gsize i = 0; i < count; i++)
    verge->offsets[i] = INFINITY;
  g_hash_table_insert(cover->by_block, key, verge);
  g_ptr_array_add(cover->verges, verge);
  return verge;
}

static void note_stretch(const Cover *cover, KilnVerge *verge, KilnRect near, const KilnStation *from)
{
  const KilnStation *to = from + 1;
  double spacing = kiln_terrain_get_spacing(cover->terrain, cover->plane);
  KilnRect rect = kiln_rect_intersect(near, verge->rect);
  for (int z = rect.z; z < rect.z + rect.depth; z++) {
    for (int x = rect.x; x < rect.x + rect.width; x++) {
      KilnPoint at = locate_sample(cover->plane, spacing, x, z);
      double share = kiln_point_find_share(at, from->at, to->at);
      double offset = kiln_point_distance(at, kiln_point_mix(from->at, to->at, share));
      int sample = (z - verge->rect.z) * verge->rect.width + x - verge->rect.x;
      if (offset > cover->reach || offset >= verge->offsets[sample])
        continue;
      verge->offsets[sample] = (float)offset;
      verge->alongs[sample] = (float)(from->along + (to->along - from->along) * share);
    }
  }
}

GPtrArray *kiln_course_cover(const GArray *course, const KilnTerrain *terrain, KilnPlane plane, double reach)
{
  g_autoptr(GHashTable) by_block = g_hash_table_new(NULL, NULL);
  Cover cover = {terrain, plane, reach, g_ptr_array_new_with_free_func(verge_free), by_block};
  for (guint i = 0; i + 1 < course->len; i++) {
    const KilnStation *from = &g_array_index(course, KilnStation, i);
    KilnPoint middle = kiln_point_mix(from[0].at, from[1].at, 0.5);
    float radius = (float)(reach + (from[1].along - from[0].along) / 2);
    KilnRect near = kiln_terrain_cover(terrain, plane, (float)middle.x, (float)middle.z, radius, radius);
    if (near.width <= 0 || near.depth <= 0)
      continue;
    KilnRect blocks = kiln_rect_to_cells(near, BLOCK_SIDE);
    for (int row = blocks.z; row < blocks.z + blocks.depth; row++)
      for (int column = blocks.x; column < blocks.x + blocks.width; column++)
        note_stretch(&cover, ensure_verge(&cover, column, row), near, from);
  }
  return cover.verges;
}
