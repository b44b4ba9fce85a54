/* Hydraulic erosion: its panel, and the paint that shows where soil was taken and where it settled. */
#include "rain.h"

#include <math.h>
#include <stdlib.h>

/* Marks a text for translation. Kiln looks it up when it shows it. */
#define N_(text) (text)

/* Paint is full where the ground has changed by this many times the average change. */
#define FULL_PAINT_CHANGE 2.5f

static size_t count_vertices(const KilnPluginGrid *grid)
{
  return (size_t)grid->width * grid->depth;
}

static float get_average_change(const KilnPluginGrid *before, const KilnPluginGrid *after)
{
  double sum = 0;
  size_t count = 0;
  for (size_t i = 0; i < count_vertices(before); i++) {
    float change = fabsf(after->values[i] - before->values[i]);
    sum += change;
    count += change > 1e-3f;
  }
  return count > 0 ? (float)(sum / (double)count) : 1;
}

/* `direction` is 1 to paint what rose, and -1 for what sank. */
static int paint_change(const KilnPluginHost *kiln, KilnPluginJob *job, const char *key, float direction,
                        const KilnPluginGrid *before, const KilnPluginGrid *after)
{
  const char *ground = kiln->get_text(job, key);
  if (*ground == '\0')
    return 1;
  float *weights = malloc(count_vertices(before) * sizeof *weights);
  if (weights == NULL)
    return kiln->fail(job, N_("There is not enough memory"), NULL, 0);

  float full = FULL_PAINT_CHANGE * get_average_change(before, after);
  for (size_t i = 0; i < count_vertices(before); i++) {
    float share = fminf(fmaxf(direction * (after->values[i] - before->values[i]) / full, 0), 1);
    weights[i] = share * share * (3 - 2 * share);
  }
  int has_worked = kiln->paint(job, ground, weights);
  free(weights);
  return has_worked;
}

static int erode(const KilnPluginHost *kiln, KilnPluginJob *job)
{
  const KilnPluginGrid *before = kiln->heights(job, NULL);
  KilnPluginGrid *ground = kiln->heights(job, NULL);
  const Rain rain = {.amount = kiln->get_number(job, "rain"),
                     .carving = kiln->get_number(job, "carving"),
                     .radius = kiln->get_number(job, "width"),
                     .floor = kiln->get_number(job, "sea_level"),
                     .seed = (unsigned)kiln->get_number(job, "seed"),
                     .threads = (int)kiln->get_number(job, "threads")};
  return before != NULL && ground != NULL && rain_fall(kiln, job, &rain, ground) &&
         kiln->set_heights(job, ground->values) && paint_change(kiln, job, "bare", -1, before, ground) &&
         paint_change(kiln, job, "silt", 1, before, ground);
}

static const KilnPluginField fields[] = {
    {"rain", N_("Rain"), "number", "1", 0.1, 5, "×",
     N_("More rain wears the ground further, and takes longer")},
    {"carving", N_("Softness"), "number", "0.5", 0.05, 1, "%", N_("How readily the ground gives way")},
    {"width", N_("Gully width"), "number", "2.5", 1.5, RAIN_MOST_RADIUS, N_("tiles"),
     N_("From the middle of the finest gully to its side")},
    {"sea_level", N_("Sea level"), "height", "0",
     .help = N_("Rain that gets this low has reached the sea, and carves no more")},
    {"bare", N_("Worn ground"), "ground", .help = N_("Painted where soil is washed away"),
     .heading = N_("Paint")},
    {"silt", N_("Silt"), "ground", .help = N_("Painted where soil settles")},
    {"seed", N_("Seed"), "integer", "1", 0, 9999,
     .help = N_("The same seed on the same ground gives the same result"), .heading = N_("Advanced")},
    {"threads", N_("Threads"), "integer", "0", 0, 64,
     .help = N_("0 uses every processor. The result is the same for any number")},
    {0},
};

static const KilnPluginFeature features[] = {
    {KILN_PLUGIN_PANEL, "erode", N_("Erode Terrain"),
     N_("Lets rain run over the whole map. It carves gullies on slopes, and fills hollows with what it "
        "carries."),
     erode, fields},
    {0},
};

const KilnPluginLibrary kiln_plugin = {KILN_PLUGIN_ABI, features};
