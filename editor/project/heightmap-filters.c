/* Resampling, smoothing and shading of heightmaps. */
#include "editor/project/heightmap.h"
#include "runtime/mapgen/grid.h"

/* Half the distance between two levels of an 8-bit file. */
#define HALF_STEP 128.0

/* The source samples along one axis that make one new sample, weighted like a tent. */
typedef struct {
  double centre, radius;
  int first, last;
} Tent;

static Tent pitch_tent(int index, int count, int source_count)
{
  double step = (double)(source_count - 1) / (count - 1);
  Tent tent = {.centre = index * step};

  /* A tent that hung over the edge would pull the edge towards the middle. */
  double room = fmin(tent.centre, source_count - 1 - tent.centre);
  tent.radius = fmax(fmin(step, room), 1);
  tent.first = MAX((int)floor(tent.centre - tent.radius) + 1, 0);
  tent.last = MIN((int)ceil(tent.centre + tent.radius) - 1, source_count - 1);
  return tent;
}

static double weigh(const Tent *tent, int index)
{
  return 1 - fabs(index - tent->centre) / tent->radius;
}

static guint16 average(const KilnHeightmap *source, const Tent *across, const Tent *along)
{
  double sum = 0, total_weight = 0;
  for (int z = along->first; z <= along->last; z++) {
    for (int x = across->first; x <= across->last; x++) {
      double weight = weigh(across, x) * weigh(along, z);
      sum += weight * source->samples[(gsize)z * source->width + x];
      total_weight += weight;
    }
  }
  return (guint16)lround(sum / total_weight);
}

KilnHeightmap *kiln_heightmap_dup_resampled(const KilnHeightmap *heightmap, int width, int depth)
{
  KilnHeightmap *result = kiln_heightmap_new(width, depth);
  if (width == heightmap->width && depth == heightmap->depth) {
    memcpy(result->samples, heightmap->samples, (gsize)width * depth * sizeof(guint16));
    return result;
  }

  g_autofree Tent *columns = g_new(Tent, width);
  for (int x = 0; x < width; x++)
    columns[x] = pitch_tent(x, width, heightmap->width);
  for (int z = 0; z < depth; z++) {
    Tent row = pitch_tent(z, depth, heightmap->depth);
    for (int x = 0; x < width; x++)
      result->samples[(gsize)z * width + x] = average(heightmap, &columns[x], &row);
  }
  return result;
}

/* Wide blurs melt broad terraces, and narrow ones the creases that holding each sample in its step leaves. */
void kiln_heightmap_smooth(KilnHeightmap *heightmap)
{
  static const double radii[] = {8, 4, 2, 2};
  KilnGrid grid = {heightmap->width - 1, heightmap->depth - 1, 1};
  int count = kiln_grid_count(&grid);
  g_autofree double *field = g_new(double, count);
  for (int i = 0; i < count; i++)
    field[i] = heightmap->samples[i];

  for (gsize pass = 0; pass < G_N_ELEMENTS(radii); pass++) {
    kiln_grid_blur(&grid, field, radii[pass]);
    for (int i = 0; i < count; i++)
      field[i] = CLAMP(field[i], heightmap->samples[i] - HALF_STEP, heightmap->samples[i] + HALF_STEP);
  }
  for (int i = 0; i < count; i++)
    heightmap->samples[i] = (guint16)lround(CLAMP(field[i], 0, G_MAXUINT16));
}

static float get_metres(const KilnHeightmap *heightmap, const KilnTerrainShape *shape, int x, int z)
{
  x = CLAMP(x, 0, heightmap->width - 1);
  z = CLAMP(z, 0, heightmap->depth - 1);
  return (float)(shape->min_height +
                 shape->height_step * heightmap->samples[(gsize)z * heightmap->width + x]);
}

/* As in an atlas: green lowlands, tan hills and pale summits. */
static vec3s tint_by_height(float share)
{
  const vec3s low = {{0.36f, 0.56f, 0.36f}}, middle = {{0.78f, 0.7f, 0.48f}}, high = {{0.96f, 0.95f, 0.93f}};
  return share < 0.5f ? glms_vec3_lerp(low, middle, 2 * share) : glms_vec3_lerp(middle, high, 2 * share - 1);
}

static float measure_brightness(const KilnHeightmap *heightmap, const KilnTerrainShape *shape, int x, int z)
{
  const vec3s light = glms_vec3_normalize(kiln_vec3(-1, 1.4f, 1));
  const float ambient = 0.35f, direct = 0.85f;
  float spacing = shape->tile_size * (float)shape->tiles_x / (float)(heightmap->width - 1);
  float east = get_metres(heightmap, shape, x + 1, z) - get_metres(heightmap, shape, x - 1, z);
  float north = get_metres(heightmap, shape, x, z + 1) - get_metres(heightmap, shape, x, z - 1);
  vec3s normal = glms_vec3_normalize(kiln_vec3(-east, 2 * spacing, -north));
  return ambient + direct * fmaxf(glms_vec3_dot(normal, light), 0);
}

KilnRelief kiln_heightmap_draw_relief(const KilnHeightmap *heightmap, const KilnTerrainShape *shape, int side,
                                      double sea_level)
{
  const vec3s sea = {{0.25f, 0.48f, 0.66f}};
  int longer = MAX(shape->tiles_x, shape->tiles_z);
  side = MIN(side, longer);
  int width = 1 + MAX(side * shape->tiles_x / longer, 1), depth = 1 + MAX(side * shape->tiles_z / longer, 1);
  g_autoptr(KilnHeightmap) small = kiln_heightmap_dup_resampled(heightmap, width, depth);
  float lowest = INFINITY, highest = -INFINITY;
  for (int i = 0; i < width * depth; i++) {
    lowest = fminf(lowest, fmaxf(get_metres(small, shape, i % width, i / width), (float)sea_level));
    highest = fmaxf(highest, get_metres(small, shape, i % width, i / width));
  }

  gsize size = (gsize)4 * width * depth;
  guint8 *pixels = g_malloc(size), *pixel = pixels;
  for (int z = depth - 1; z >= 0; z--) {
    for (int x = 0; x < width; x++, pixel += 4) {
      float metres = get_metres(small, shape, x, z), brightness = measure_brightness(small, shape, x, z);
      vec3s tint = metres < sea_level ? sea : tint_by_height((metres - lowest) / fmaxf(highest - lowest, 1));
      for (int channel = 0; channel < 3; channel++)
        pixel[channel] = (guint8)(G_MAXUINT8 * fminf(tint.raw[channel] * brightness, 1));
      pixel[3] = G_MAXUINT8;
    }
  }
  return (KilnRelief){g_bytes_new_take(pixels, size), width, depth};
}
