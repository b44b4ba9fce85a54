/* The ground is cut into square plots, coloured so that no two of a colour are neighbours. A drop may leave
 * its plot by at most half a plot, so the plots of one colour never touch the same vertex and can be worked
 * at once. Each has random numbers of its own. The plots lie elsewhere in every round, so that their edges
 * leave no trace. */
#include "rain.h"

#include <math.h>
#include <stdint.h>

/* Heights are in vertex spacings here, so that a slope means the same on any map. */
#define INERTIA 0.15f
#define CAPACITY 2.0f
#define SETTLING 0.06f
#define EVAPORATION 0.015f
#define GRAVITY 1.5f
#define DRAG 0.75f
#define MOST_CARVING 0.12f
#define BED_RADIUS 1.25f
#define BED_SHARE 0.25f
#define BROADEST 2 /* Times the radius that the user chose. */
#define DROPS_PER_VERTEX_AND_ROUND 0.03125

enum {
  PLOT = 128,
  REACH = PLOT / 2 - BROADEST * RAIN_MOST_RADIUS - 2,
  MOST_STEPS = 80,
  N_COLOURS = 4,
  BRUSH_SIDE = 2 * BROADEST * RAIN_MOST_RADIUS + 2
};

typedef struct {
  const Rain *rain;
  KilnPluginGrid *ground;
  float floor, radius;
  int round, drops_per_plot;
  int origin_x, origin_z, plots_x; /* Of the plots of the present colour, which lie two plots apart. */
} Storm;

typedef struct {
  float west, south, east, north;
} Bounds;

typedef struct {
  float height, east, north; /* The last two are how it rises in each direction. */
} Slope;

typedef struct {
  float x, z, heading_x, heading_z;
  float speed_squared, water, soil;
} Drop;

/* SplitMix64. */
static uint64_t next_random(uint64_t *state)
{
  uint64_t bits = *state += 0x9E3779B97F4A7C15U;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
  return bits ^ bits >> 31;
}

static uint64_t mix(uint64_t state, int number)
{
  state ^= (uint32_t)number;
  return next_random(&state);
}

static float next_share(uint64_t *state)
{
  return (float)(next_random(state) >> 40) / (float)(1 << 24);
}

static float *get_vertex(const KilnPluginGrid *ground, int x, int z)
{
  return &ground->values[(size_t)z * ground->width + x];
}

static Slope measure(const KilnPluginGrid *ground, float x, float z)
{
  const float *south = get_vertex(ground, (int)x, (int)z), *north = south + ground->width;
  float across = x - (float)(int)x, up = z - (float)(int)z;
  float southern = south[0] + (south[1] - south[0]) * across,
        northern = north[0] + (north[1] - north[0]) * across;
  return (Slope){southern + (northern - southern) * up,
                 (south[1] - south[0]) * (1 - up) + (north[1] - north[0]) * up, northern - southern};
}

static int clamp(int value, int least, int most)
{
  if (value < least)
    return least;
  return value > most ? most : value;
}

/* Adds `soil`, which may be negative, as a smooth mound. */
static void spread(const KilnPluginGrid *ground, float x, float z, float radius, float soil)
{
  int west = clamp((int)(x - radius) + 1, 0, ground->width - 1),
      east = clamp((int)(x + radius), 0, ground->width - 1);
  int south = clamp((int)(z - radius) + 1, 0, ground->depth - 1),
      north = clamp((int)(z + radius), 0, ground->depth - 1);
  float weights[BRUSH_SIDE], across_sum = 0, up_sum = 0;
  for (int column = west; column <= east; column++) {
    weights[column - west] = radius - fabsf((float)column - x);
    across_sum += weights[column - west];
  }
  for (int row = south; row <= north; row++)
    up_sum += radius - fabsf((float)row - z);

  for (int row = south; row <= north; row++) {
    float share = soil * (radius - fabsf((float)row - z)) / (across_sum * up_sum);
    float *vertices = get_vertex(ground, west, row);
    for (int column = west; column <= east; column++)
      vertices[column - west] += share * weights[column - west];
  }
}

/* Returns 0 on level ground. */
static int steer(Drop *drop, Slope slope)
{
  float steepness = sqrtf(slope.east * slope.east + slope.north * slope.north);
  if (steepness < 1e-5f)
    return 0;
  float x = drop->heading_x * INERTIA - slope.east / steepness * (1 - INERTIA);
  float z = drop->heading_z * INERTIA - slope.north / steepness * (1 - INERTIA);
  float length = sqrtf(x * x + z * z);
  drop->heading_x = x / length;
  drop->heading_z = z / length;
  return 1;
}

/* At the drop's place, before it goes on downhill by `fall`. */
static void trade_soil(const Storm *storm, Drop *drop, float fall)
{
  float capacity = fall > 0 ? CAPACITY * fall * sqrtf(drop->speed_squared) * drop->water : 0;
  if (drop->soil > capacity) {
    float settled = (drop->soil - capacity) * SETTLING;
    spread(storm->ground, drop->x, drop->z, storm->radius, settled);
    drop->soil -= settled;
  } else {
    float carved = fminf((capacity - drop->soil) * MOST_CARVING * (float)storm->rain->carving, fall);
    /* The banks cave in as the bed sinks, which makes a V of the gully. */
    spread(storm->ground, drop->x, drop->z, BED_RADIUS, -carved * BED_SHARE);
    spread(storm->ground, drop->x, drop->z, storm->radius, -carved * (1 - BED_SHARE));
    drop->soil += carved;
  }
}

/* What a drop still carries at its end is lost, as if a river had taken it away. */
static void follow_drop(const Storm *storm, Bounds bounds, float x, float z)
{
  Drop drop = {x, z, .water = 1};
  for (int step = 0; step < MOST_STEPS; step++) {
    Slope slope = measure(storm->ground, drop.x, drop.z);
    if (slope.height < storm->floor || !steer(&drop, slope))
      return;
    x = drop.x + drop.heading_x;
    z = drop.z + drop.heading_z;
    if (!(x >= bounds.west && x < bounds.east && z >= bounds.south && z < bounds.north))
      return;

    float fall = slope.height - measure(storm->ground, x, z).height;
    trade_soil(storm, &drop, fall);
    drop.speed_squared = fmaxf(drop.speed_squared * DRAG + fall * GRAVITY, 0);
    drop.water *= 1 - EVAPORATION;
    drop.x = x;
    drop.z = z;
  }
}

static void rain_on_plot(int plot, void *data)
{
  const Storm *storm = data;
  int west = storm->origin_x + plot % storm->plots_x * 2 * PLOT;
  int south = storm->origin_z + plot / storm->plots_x * 2 * PLOT;
  Bounds bounds = {fmaxf((float)(west - REACH), 0), fmaxf((float)(south - REACH), 0),
                   fminf((float)(west + PLOT + REACH), (float)(storm->ground->width - 1)),
                   fminf((float)(south + PLOT + REACH), (float)(storm->ground->depth - 1))};
  uint64_t random = mix(mix(mix(storm->rain->seed, storm->round), west), south);
  for (int i = 0; i < storm->drops_per_plot; i++) {
    float x = (float)west + next_share(&random) * PLOT;
    float z = (float)south + next_share(&random) * PLOT;
    if (x >= 0 && x < bounds.east && z >= 0 && z < bounds.north)
      follow_drop(storm, bounds, x, z);
  }
}

static int count_plots(int origin, int length)
{
  return origin < length ? (length - origin - 1) / (2 * PLOT) + 1 : 0;
}

static void run_round(const KilnPluginHost *kiln, KilnPluginJob *job, Storm *storm)
{
  uint64_t random = mix(storm->rain->seed, ~storm->round);
  int shift_x = (int)(next_random(&random) % PLOT);
  int shift_z = (int)(next_random(&random) % PLOT);
  for (int colour = 0; colour < N_COLOURS; colour++) {
    storm->origin_x = colour % 2 * PLOT - shift_x;
    storm->origin_z = colour / 2 * PLOT - shift_z;
    storm->plots_x = count_plots(storm->origin_x, storm->ground->width);
    int count = storm->plots_x * count_plots(storm->origin_z, storm->ground->depth);
    kiln->for_each(job, count, storm->rain->threads, rain_on_plot, storm);
  }
}

static void scale(KilnPluginGrid *ground, float factor)
{
  for (size_t i = 0; i < (size_t)ground->width * ground->depth; i++)
    ground->values[i] *= factor;
}

int rain_fall(const KilnPluginHost *kiln, KilnPluginJob *job, const Rain *rain, KilnPluginGrid *ground)
{
  int n_rounds = (int)ceil(rain->amount / DROPS_PER_VERTEX_AND_ROUND);
  Storm storm = {rain, ground, (float)rain->floor / ground->spacing,
                 .drops_per_plot = (int)(rain->amount * PLOT * PLOT / n_rounds)};
  scale(ground, 1 / ground->spacing);
  for (; storm.round < n_rounds; storm.round++) {
    if (!kiln->progress(job, (double)storm.round / n_rounds))
      return 0;
    /* Broad valleys come first, and the gullies that feed them last. */
    float share_left = 1 - (float)(storm.round + 1) / (float)n_rounds;
    storm.radius = (float)rain->radius * (1 + (BROADEST - 1) * share_left);
    run_round(kiln, job, &storm);
  }
  scale(ground, ground->spacing);
  return 1;
}
