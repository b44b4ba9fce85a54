#include "shared/formats/particles.h"

#define MAX_MAGNITUDE 10000.0f
#define MAX_LIFETIME 600.0f
#define SHORTEST_INTERVAL 0.05f

/* The file names the rate like a variable, though it is the emitter's and not a particle's. */
enum {
  RATE = KILN_N_PARTICLE_VARIABLES,
  N_NAMES
};

static const char *const variable_names[N_NAMES + 1] = {
    "position.x", "position.y",      "position.z", "lifetime",       "velocity.x",   "velocity.y",
    "velocity.z", "speed",           "color.r",    "color.g",        "color.b",      "frame",
    "size",       "size.growthRate", "angle",      "velocity.angle", "emissionrate", NULL};

typedef struct {
  float least, most;
  int die;
} Range;

typedef enum {
  CURVE_SIZE,
  CURVE_OPACITY,
  CURVE_COLOUR
} CurveKind;

static void read_variable(const KilnArtReader *reader, KilnNode node, Range *ranges)
{
  const KilnXml *xml = reader->xml;
  int index = kiln_art_read_choice(reader, node, "name", variable_names, -1);
  if (index < 0)
    return;
  gboolean is_count = index == RATE || index == KILN_PARTICLE_LIFETIME || index == KILN_PARTICLE_FRAME;
  float lowest = is_count ? 0 : -MAX_MAGNITUDE,
        highest = index == KILN_PARTICLE_LIFETIME ? MAX_LIFETIME : MAX_MAGNITUDE;

  Range range = {ranges[index].least, .die = index};
  if (kiln_xml_is(xml, node, "copy")) {
    int from = kiln_art_read_choice(reader, node, "from", variable_names, -1);
    range = ranges[from >= 0 ? from : index];
  } else if (kiln_xml_is(xml, node, "uniform")) {
    range.least = kiln_art_read_number(reader, node, "min", range.least, lowest, highest);
    range.most = kiln_art_read_number(reader, node, "max", range.least, lowest, highest);
  } else if (kiln_xml_is(xml, node, "expr")) {
    /* Its factor is a variable of Pyrogenesis's rules, such as the number of builders; here that is 1. */
    range.least = range.most = fminf(kiln_art_read_number(reader, node, "mul", 1, lowest, highest),
                                     kiln_art_read_number(reader, node, "max", highest, lowest, highest));
  } else {
    range.least = range.most = kiln_art_read_number(reader, node, "value", range.least, lowest, highest);
  }
  range.least = glm_clamp(range.least, lowest, highest);
  range.most = glm_clamp(range.most, range.least, highest);
  ranges[index] = range;
}

static void read_variables(const KilnArtReader *reader, KilnParticles *particles)
{
  const KilnXml *xml = reader->xml;
  const float defaults[N_NAMES] = {[KILN_PARTICLE_LIFETIME] = 3,
                                   [KILN_PARTICLE_VELOCITY_Y] = 1,
                                   [KILN_PARTICLE_RED] = 1,
                                   [KILN_PARTICLE_GREEN] = 1,
                                   [KILN_PARTICLE_BLUE] = 1,
                                   [KILN_PARTICLE_SIZE] = 1,
                                   [RATE] = particles->n_bursts > 0 ? 0 : 10};
  Range ranges[N_NAMES];
  for (int i = 0; i < N_NAMES; i++)
    ranges[i] = (Range){defaults[i], defaults[i], i};

  KILN_XML_FOREACH (node, xml, kiln_xml_root(xml))
    if (kiln_xml_is(xml, node, "constant") || kiln_xml_is(xml, node, "uniform") ||
        kiln_xml_is(xml, node, "copy") || kiln_xml_is(xml, node, "expr"))
      read_variable(reader, node, ranges);

  for (int i = 0; i < KILN_N_PARTICLE_VARIABLES; i++) {
    particles->least[i] = ranges[i].least;
    particles->most[i] = ranges[i].most;
    particles->dice[i] = ranges[i].die;
  }
  particles->rate = (ranges[RATE].least + ranges[RATE].most) / 2;
}

static void set_sample(KilnParticles *particles, CurveKind kind, int sample, vec3s value)
{
  vec4s *colour = &particles->colour_curve[sample];
  if (kind == CURVE_SIZE)
    particles->size_curve[sample] = value.x;
  else if (kind == CURVE_OPACITY)
    colour->w = value.x;
  else
    *colour = glms_vec4(value, colour->w);
}

static float get_sample_share(int sample)
{
  return (float)sample / (KILN_CURVE_SAMPLES - 1);
}

static void read_curve(const KilnArtReader *reader, KilnNode node, KilnParticles *particles)
{
  const float largest_scale = 100;
  int kind =
      kiln_art_read_choice(reader, node, "name", (const char *const[]){"size", "opacity", "color", NULL}, -1);
  if (kind < 0)
    return;

  int sample = 0, n_keys = 0;
  float last_at = 0;
  vec3s last = {0};
  KILN_XML_FOREACH (key, reader->xml, node) {
    float at = kiln_art_read_number(reader, key, "at", last_at, last_at, 1);
    vec3s value = kind == CURVE_COLOUR
                      ? kiln_art_read_colour(reader, key, "value")
                      : glms_vec3_broadcast(kiln_art_read_number(reader, key, "value", 1, 0,
                                                                 kind == CURVE_SIZE ? largest_scale : 1));
    if (n_keys++ == 0)
      last = value;
    for (; get_sample_share(sample) < at; sample++)
      set_sample(particles, kind, sample,
                 glms_vec3_lerp(last, value, (get_sample_share(sample) - last_at) / (at - last_at)));
    last = value;
    last_at = at;
  }

  if (n_keys == 0)
    kiln_art_complain(reader, node, _("a curve needs at least one <key at=\"…\" value=\"…\"/>"));
  for (; n_keys > 0 && sample < KILN_CURVE_SAMPLES; sample++)
    set_sample(particles, kind, sample, last);
}

static void read_burst(const KilnArtReader *reader, KilnNode node, KilnParticles *particles)
{
  if (particles->n_bursts == KILN_MAX_BURSTS) {
    kiln_art_complain(reader, node, _("an emitter has at most %d bursts"), KILN_MAX_BURSTS);
    return;
  }
  particles->bursts[particles->n_bursts++] = (KilnBurst){
      .delay = kiln_art_read_number(reader, node, "delay", 0, 0, MAX_LIFETIME),
      .interval = kiln_art_read_number(reader, node, "every", 0, SHORTEST_INTERVAL, MAX_LIFETIME),
      .count = kiln_art_read_integer(reader, node, "count", 10, 1, KILN_MAX_LIVE_PARTICLES),
      .follows_animation =
          kiln_art_read_choice(reader, node, "from", (const char *const[]){"birth", "animation", NULL}, 0),
  };
}

static void read_child(const KilnArtReader *reader, KilnNode node, KilnParticles *particles)
{
  const KilnXml *xml = reader->xml;
  if (kiln_xml_is(xml, node, "force")) {
    for (int i = 0; i < 3; i++)
      particles->force.raw[i] +=
          kiln_art_read_number(reader, node, (char[]){"xyz"[i], '\0'}, 0, -MAX_MAGNITUDE, MAX_MAGNITUDE);
  } else if (kiln_xml_is(xml, node, "drag")) {
    particles->drag = kiln_art_read_number(reader, node, "value", 0, 0.01f, 100);
  } else if (kiln_xml_is(xml, node, "wind")) {
    particles->wind_share = kiln_art_read_number(reader, node, "value", 1, 0, 10);
  } else if (kiln_xml_is(xml, node, "stretch")) {
    particles->stretch = kiln_art_read_number(reader, node, "seconds", 0.05f, 0, 1);
  } else if (kiln_xml_is(xml, node, "animation")) {
    particles->frame_rate = kiln_art_read_number(reader, node, "rate", -1, 0, KILN_MAX_FRAME_RATE);
  } else if (kiln_xml_is(xml, node, "curve")) {
    read_curve(reader, node, particles);
  } else if (kiln_xml_is(xml, node, "burst")) {
    read_burst(reader, node, particles);
  }
}

float kiln_particles_count_living(const KilnParticles *particles)
{
  float lifetime = particles->most[KILN_PARTICLE_LIFETIME], count = particles->rate * lifetime;
  for (int i = 0; i < particles->n_bursts; i++) {
    const KilnBurst *burst = &particles->bursts[i];
    count += (float)burst->count * (burst->interval > 0 ? ceilf(lifetime / burst->interval) : 1);
  }
  return particles->is_trail ? 0 : count;
}

/* Thins the emitter out, so that it keeps its shape. */
static void limit_population(const KilnArtReader *reader, KilnParticles *particles)
{
  float population = kiln_particles_count_living(particles);
  if (population <= KILN_MAX_LIVE_PARTICLES)
    return;

  kiln_problems_add(
      reader->problems, KILN_SEVERITY_WARNING, kiln_xml_origin(reader->xml, kiln_xml_root(reader->xml)),
      _("%.0f particles would live at once; only %d are drawn"), population, KILN_MAX_LIVE_PARTICLES);
  float share = KILN_MAX_LIVE_PARTICLES / population;
  particles->rate *= share;
  for (int i = 0; i < particles->n_bursts; i++)
    particles->bursts[i].count = (int)((float)particles->bursts[i].count * share);
}

/* Pyrogenesis averages a particle's colour with the sun's, and its files were tuned to that. */
static void pale_colours(KilnParticles *particles)
{
  for (int i = KILN_PARTICLE_RED; i <= KILN_PARTICLE_BLUE; i++) {
    particles->least[i] = (particles->least[i] + 1) / 2;
    particles->most[i] = (particles->most[i] + 1) / 2;
  }
}

KilnParticles *kiln_particles_load(KilnVfs *vfs, const char *path, KilnProblems *problems, GError **error)
{
  const char *const blend_names[] = {"over", "add", "subtract", "multiply", NULL};
  g_autoptr(KilnXml) xml = kiln_art_load(vfs, path, "particles", error);
  if (xml == NULL)
    return NULL;

  KilnArtReader reader = {xml, problems};
  KilnNode root = kiln_xml_root(xml);
  static const char *const single[] = {
      "blend", "start_full", "use_relative_velocity", "drag", "wind", "stretch", "animation", "trail", NULL};
  static const char *const repeated[] = {"constant", "uniform", "copy",  "expr",
                                         "force",    "curve",   "burst", NULL};
  kiln_art_check_children(&reader, single, repeated);

  KilnParticles *particles = g_new0(KilnParticles, 1);
  particles->blend =
      kiln_art_read_choice(&reader, kiln_xml_child(xml, root, "blend"), "mode", blend_names, KILN_QUAD_OVER);
  particles->sheet = kiln_art_read_sheet(&reader, particles->blend == KILN_QUAD_OVER ? 0 : 1);
  particles->starts_full = kiln_xml_child(xml, root, "start_full") != 0;
  particles->turns_with_emitter = kiln_xml_child(xml, root, "use_relative_velocity") != 0;
  particles->is_trail = kiln_xml_child(xml, root, "trail") != 0;
  for (int i = 0; i < KILN_CURVE_SAMPLES; i++) {
    float share = get_sample_share(i);
    particles->colour_curve[i] =
        (vec4s){{1, 1, 1, particles->is_trail ? 1 - share : fminf(1 - share, 5 * share)}};
    particles->size_curve[i] = 1;
  }

  KILN_XML_FOREACH (node, xml, root)
    read_child(&reader, node, particles);
  read_variables(&reader, particles);
  limit_population(&reader, particles);
  if (kiln_vfs_is_pyrogenesis(vfs) && kiln_xml_attribute(xml, root, "version") == NULL)
    pale_colours(particles);
  return particles;
}

/* The sample before a share of life, and how far it is to the next. */
static int find_sample(float share, float *onwards)
{
  float place = glm_clamp_zo(share) * (KILN_CURVE_SAMPLES - 1);
  int sample = MIN((int)place, KILN_CURVE_SAMPLES - 2);
  *onwards = place - (float)sample;
  return sample;
}

vec4s kiln_particles_get_colour(const KilnParticles *particles, float share)
{
  float onwards;
  int sample = find_sample(share, &onwards);
  return glms_vec4_lerp(particles->colour_curve[sample], particles->colour_curve[sample + 1], onwards);
}

float kiln_particles_get_scale(const KilnParticles *particles, float share)
{
  float onwards;
  int sample = find_sample(share, &onwards);
  return glm_lerp(particles->size_curve[sample], particles->size_curve[sample + 1], onwards);
}

static float get_size(const KilnParticles *particles, float share)
{
  const float *most = particles->most;
  float grown = most[KILN_PARTICLE_SIZE] + most[KILN_PARTICLE_GROWTH] * most[KILN_PARTICLE_LIFETIME] * share;
  return fmaxf(grown, 0) * kiln_particles_get_scale(particles, share);
}

float kiln_particles_get_largest(const KilnParticles *particles)
{
  float largest = 0;
  for (int i = 0; i < KILN_CURVE_SAMPLES; i++)
    largest = fmaxf(largest, get_size(particles, get_sample_share(i)));
  return largest;
}

static vec3s get_triple(const float *variables, KilnParticleVariable first)
{
  return kiln_vec3(variables[first], variables[first + 1], variables[first + 2]);
}

/* particle.vert has the same. */
vec2s kiln_particles_get_travel(const KilnParticles *particles, double age)
{
  double drag = particles->drag;
  if (drag == 0)
    return (vec2s){{(float)age, (float)(age * age / 2)}};
  double coasted = -expm1(-drag * age) / drag;
  return (vec2s){{(float)coasted, (float)((age - coasted) / drag)}};
}

KilnBox kiln_particles_get_bounds(const KilnParticles *particles, float share)
{
  float speed =
      fmaxf(fabsf(particles->least[KILN_PARTICLE_SPEED]), fabsf(particles->most[KILN_PARTICLE_SPEED]));
  KilnBox starts = {get_triple(particles->least, KILN_PARTICLE_X),
                    get_triple(particles->most, KILN_PARTICLE_X)};
  KilnBox velocities = {glms_vec3_subs(get_triple(particles->least, KILN_PARTICLE_VELOCITY_X), speed),
                        glms_vec3_adds(get_triple(particles->most, KILN_PARTICLE_VELOCITY_X), speed)};

  KilnBox bounds = kiln_box_empty();
  for (int i = 0; i < KILN_CURVE_SAMPLES; i++) {
    vec2s travel = kiln_particles_get_travel(particles, get_sample_share(i) * share *
                                                            particles->most[KILN_PARTICLE_LIFETIME]);
    vec3s fall = glms_vec3_scale(particles->force, travel.y);
    float radius = get_size(particles, get_sample_share(i) * share) / 2;
    bounds = kiln_box_add_point(
        bounds,
        glms_vec3_muladds(velocities.min, travel.x, glms_vec3_subs(glms_vec3_add(starts.min, fall), radius)));
    bounds = kiln_box_add_point(
        bounds,
        glms_vec3_muladds(velocities.max, travel.x, glms_vec3_adds(glms_vec3_add(starts.max, fall), radius)));
  }
  return bounds;
}
