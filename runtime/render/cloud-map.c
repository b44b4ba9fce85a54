#include "runtime/render/cloud-map.h"

#include <math.h>

enum {
  SIDE = KILN_CLOUD_MAP_SIDE,
  N_TEXELS = SIDE * SIDE,
  N_OCTAVES = 4,
  N_BINS = 4096,
  SLOPE_REACH = 2 /* Texels. */
};

/* Adds round puffs, one in each of `count` by `count` cells: 1 at their centres, and creased where they meet.
 */
static void add_puffs(float *field, int count, float weight, GRand *random)
{
  g_autofree float *centres = g_new(float, (gsize)2 * count * count);
  for (int i = 0; i < 2 * count * count; i++)
    centres[i] = (float)g_rand_double(random);

  for (int i = 0; i < N_TEXELS; i++) {
    int texel_x = i % SIDE, texel_y = i / SIDE;
    float x = (float)(texel_x * count) / SIDE, y = (float)(texel_y * count) / SIDE, nearest = 1;
    for (int row = (int)y - 1; row <= (int)y + 1; row++) {
      const float *in_row = centres + (gsize)2 * count * ((row + count) % count);
      for (int column = (int)x - 1; column <= (int)x + 1; column++) {
        const float *centre = in_row + (gsize)2 * ((column + count) % count);
        float across = (float)column + centre[0] - x, along = (float)row + centre[1] - y;
        nearest = MIN(nearest, across * across + along * along);
      }
    }
    field[i] += weight * (1 - sqrtf(nearest));
  }
}

/* From 0 to 1. */
static float *new_billows(int first_count, float persistence, GRand *random)
{
  float *field = g_new0(float, N_TEXELS);
  float weight = (1 - persistence) / (1 - powf(persistence, N_OCTAVES));
  for (int octave = 0, count = first_count; octave < N_OCTAVES; octave++, count = 2 * count + 1) {
    add_puffs(field, count, weight, random);
    weight *= persistence;
  }
  return field;
}

static int get_bin(float value)
{
  return CLAMP((int)(value * N_BINS), 0, N_BINS - 1);
}

/* Writes each value's rank into every fourth byte. */
static void store_ranks(const float *field, guint8 *channel)
{
  g_autofree int *n_up_to = g_new0(int, N_BINS);
  for (int i = 0; i < N_TEXELS; i++)
    n_up_to[get_bin(field[i])]++;
  for (int bin = 1; bin < N_BINS; bin++)
    n_up_to[bin] += n_up_to[bin - 1];
  for (gsize i = 0; i < N_TEXELS; i++)
    channel[4 * i] = (guint8)(n_up_to[get_bin(field[i])] * 255 / N_TEXELS);
}

static guint8 get_slope(const float *field, int x, int y, int step_x, int step_y)
{
  const float steepness = 520;
  float ahead = field[(y + step_y) % SIDE * SIDE + (x + step_x) % SIDE];
  float behind = field[(y - step_y + SIDE) % SIDE * SIDE + (x - step_x + SIDE) % SIDE];
  return (guint8)CLAMP(128 + (ahead - behind) * steepness, 0, 255);
}

guint8 *kiln_cloud_map_new(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  g_autofree float *density = new_billows(5, 0.55f, random);
  g_autofree float *detail = new_billows(7, 0.6f, random);
  guint8 *texels = g_new(guint8, (gsize)4 * N_TEXELS);
  store_ranks(density, texels);
  store_ranks(detail, texels + 3);
  for (int i = 0; i < N_TEXELS; i++) {
    texels[4 * i + 1] = get_slope(density, i % SIDE, i / SIDE, SLOPE_REACH, 0);
    texels[4 * i + 2] = get_slope(density, i % SIDE, i / SIDE, 0, SLOPE_REACH);
  }
  return texels;
}
