#include "runtime/render/ripples.h"

#include "runtime/base/exact.h"

enum {
  SIDE = KILN_RIPPLES_SIDE,
  N_TRAINS = 72,
  FOAM_CELLS = 22
};

/* In waves across the picture. */
#define LONGEST_TRAIN 2.5
#define SHORTEST_TRAIN 42.0

typedef struct {
  float slope_x, slope_z, height;
} Sample;

/* Each train has a whole number of waves each way, so the sum repeats. */
static void add_train(Sample *samples, const float *sines, int number, guint64 *random)
{
  double frequency = LONGEST_TRAIN * pow(SHORTEST_TRAIN / LONGEST_TRAIN, (double)number / (N_TRAINS - 1));
  double angle = (kiln_exact_random(random) + kiln_exact_random(random) - 1) * 1.5;
  int along = (int)lround(frequency * cos(angle)), across = (int)lround(frequency * sin(angle));
  int phase = (int)(kiln_exact_random(random) * SIDE);
  float steepness = (float)(pow(frequency / LONGEST_TRAIN, -0.15) * sqrt(2.0 / N_TRAINS));
  Sample size = {steepness * (float)cos(angle), steepness * (float)sin(angle),
                 steepness * (float)(2 * LONGEST_TRAIN / frequency)};
  for (int z = 0; z < SIDE; z++) {
    for (int x = 0; x < SIDE; x++) {
      guint at = (guint)(along * x + across * z + phase);
      float cosine = sines[(at + SIDE / 4) % SIDE];
      Sample *sample = &samples[z * SIDE + x];
      sample->slope_x += size.slope_x * cosine;
      sample->slope_z += size.slope_z * cosine;
      sample->height += size.height * sines[at % SIDE];
    }
  }
}

/* 0 in the middle of a bubble, and near 1 where bubbles meet. `x` and `z` are in cells, and above 1. */
static float measure_lace(const KilnPoint *centres, float x, float z)
{
  double nearest = INFINITY;
  for (int i = 0; i < 9; i++) {
    int column = (int)x + i % 3 - 1, row = (int)z + i / 3 - 1;
    KilnPoint centre = centres[row % FOAM_CELLS * FOAM_CELLS + column % FOAM_CELLS];
    KilnPoint apart = {column + centre.x - x, row + centre.z - z};
    nearest = MIN(nearest, kiln_point_dot(apart, apart));
  }
  return (float)sqrt(nearest);
}

static guint8 to_byte(float share)
{
  return (guint8)(CLAMP(share, 0, 1) * 255 + 0.5f);
}

guint8 *kiln_ripples_new(void)
{
  guint64 random = 7;
  float sines[SIDE];
  for (int i = 0; i < SIDE; i++)
    sines[i] = (float)sin(2 * G_PI * i / SIDE);
  g_autofree Sample *samples = g_new0(Sample, (gsize)SIDE * SIDE);
  for (int i = 0; i < N_TRAINS; i++)
    add_train(samples, sines, i, &random);

  KilnPoint centres[FOAM_CELLS * FOAM_CELLS];
  for (gsize i = 0; i < G_N_ELEMENTS(centres); i++) {
    centres[i].x = kiln_exact_random(&random);
    centres[i].z = kiln_exact_random(&random);
  }

  guint8 *texels = g_new(guint8, (gsize)SIDE * SIDE * 4);
  for (int i = 0; i < SIDE * SIDE; i++) {
    Sample sample = samples[i];
    int column = i % SIDE, row = i / SIDE;
    float lace = measure_lace(centres, (float)(column + SIDE) * FOAM_CELLS / SIDE + 0.2f * sample.slope_z,
                              (float)(row + SIDE) * FOAM_CELLS / SIDE + 0.2f * sample.slope_x);
    guint8 *texel = texels + (gsize)i * 4;
    texel[0] = to_byte(0.5f + 0.22f * sample.slope_x);
    texel[1] = to_byte(0.5f + 0.22f * sample.slope_z);
    texel[2] = to_byte(0.1f + 0.85f * lace + 0.1f * sample.height);
    texel[3] = to_byte(0.5f + 0.2f * sample.height);
  }
  return texels;
}
