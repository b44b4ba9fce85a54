#include "runtime/render/daylight.h"

/* The light turns a quarter of a degree at a time. Turning in every frame would make shadow edges crawl. */
#define STEPS_IN_AN_HOUR 60

/* The sine of the lowest angle that light comes from, since lower still would put all the ground in shadow.
 */
#define LOWEST_LIGHT 0.28f

/* The sun's height at which the moon takes over. Both are dark there. */
#define CHANGE_OF_LIGHT (-0.06f)

/* The brightness of the fog that the stages' colours suit. */
#define USUAL_FOG_LUMA 0.85f

/* The look of the day when the sun is at one height: 1 at noon, 0 on the horizon and −1 at midnight. */
typedef struct {
  float height;
  vec3s sun, ambient; /* Factors for the map's. */
  vec3s zenith, horizon, glow, cloud_lit, cloud_shade;
} Stage;

static const Stage night = {
    .height = -0.3f,
    .ambient = {{0.36f, 0.43f, 0.7f}},
    .zenith = {{0.015f, 0.03f, 0.09f}},
    .horizon = {{0.09f, 0.14f, 0.25f}},
    .glow = {{0.09f, 0.14f, 0.25f}},
    .cloud_lit = {{0.2f, 0.25f, 0.36f}},
    .cloud_shade = {{0.06f, 0.08f, 0.15f}},
};

static const Stage twilight = {
    .height = CHANGE_OF_LIGHT,
    .ambient = {{0.74f, 0.64f, 0.8f}},
    .zenith = {{0.08f, 0.13f, 0.34f}},
    .horizon = {{0.42f, 0.35f, 0.5f}},
    .glow = {{0.95f, 0.42f, 0.24f}},
    .cloud_lit = {{0.78f, 0.36f, 0.38f}},
    .cloud_shade = {{0.2f, 0.17f, 0.32f}},
};

static const Stage sunset = {
    .height = 0.01f,
    .sun = {{1.3f, 0.6f, 0.32f}},
    .ambient = {{0.94f, 0.76f, 0.82f}},
    .zenith = {{0.14f, 0.23f, 0.5f}},
    .horizon = {{0.7f, 0.52f, 0.55f}},
    .glow = {{1.08f, 0.52f, 0.2f}},
    .cloud_lit = {{1.05f, 0.56f, 0.4f}},
    .cloud_shade = {{0.36f, 0.27f, 0.42f}},
};

static const Stage golden_hour = {
    .height = 0.12f,
    .sun = {{1.6f, 1.02f, 0.6f}},
    .ambient = {{1.04f, 0.88f, 0.88f}},
    .zenith = {{0.2f, 0.35f, 0.66f}},
    .horizon = {{0.86f, 0.72f, 0.66f}},
    .glow = {{1.08f, 0.74f, 0.38f}},
    .cloud_lit = {{1.08f, 0.8f, 0.58f}},
    .cloud_shade = {{0.52f, 0.44f, 0.54f}},
};

static float get_luma(vec3s colour)
{
  return glms_vec3_dot(colour, kiln_vec3(0.299f, 0.587f, 0.114f));
}

/* Broad day, all of which follows from the colours that the map gives. */
static Stage get_day(const KilnEnvironment *environment)
{
  vec3s fog = environment->fog_colour, sun = environment->sun_colour;
  float lowness =
      environment->day.has_clock ? 0 : 1 - glm_smoothstep(0.05f, 0.5f, -environment->sun_direction.y);
  vec3s lit = glms_vec3_muladds(sun, 0.62f, environment->ambient_colour);
  return (Stage){
      .height = 0.45f,
      .sun = glms_vec3_one(),
      .ambient = glms_vec3_one(),
      .zenith = glms_vec3_mul(fog, kiln_vec3(0.3f, 0.53f, 0.9f)),
      .horizon = fog,
      .glow = glms_vec3_lerp(fog, glms_vec3_muladds(sun, 0.9f, glms_vec3_scale(fog, 0.4f)),
                             0.25f + 0.75f * lowness),
      .cloud_lit = glms_vec3_clamp(
          glms_vec3_lerp(lit, glms_vec3_fill(glms_vec3_max(lit)), 0.5f - 0.5f * lowness), 0, 1.02f),
      .cloud_shade = glms_vec3_mul(fog, kiln_vec3(0.8f, 0.79f, 0.83f)),
  };
}

static Stage mix_stages(const Stage *from, const Stage *to, float share)
{
  return (Stage){
      .sun = glms_vec3_lerp(from->sun, to->sun, share),
      .ambient = glms_vec3_lerp(from->ambient, to->ambient, share),
      .zenith = glms_vec3_lerp(from->zenith, to->zenith, share),
      .horizon = glms_vec3_lerp(from->horizon, to->horizon, share),
      .glow = glms_vec3_lerp(from->glow, to->glow, share),
      .cloud_lit = glms_vec3_lerp(from->cloud_lit, to->cloud_lit, share),
      .cloud_shade = glms_vec3_lerp(from->cloud_shade, to->cloud_shade, share),
  };
}

static Stage find_stage(const KilnEnvironment *environment, float height)
{
  Stage stages[] = {night, twilight, sunset, golden_hour, get_day(environment)};
  const gsize last = G_N_ELEMENTS(stages) - 1;
  if (height >= stages[last].height)
    return stages[last];

  /* A map with a murky noon has a murky evening too. */
  float murk = fminf(get_luma(environment->fog_colour) / USUAL_FOG_LUMA, 1);
  for (Stage *stage = stages; stage < stages + last; stage++) {
    vec3s *colours[] = {&stage->zenith, &stage->horizon, &stage->glow, &stage->cloud_lit,
                        &stage->cloud_shade};
    for (gsize i = 0; i < G_N_ELEMENTS(colours); i++)
      *colours[i] = glms_vec3_scale(*colours[i], murk);
  }

  const Stage *above = &stages[1];
  while (height > above->height)
    above++;
  const Stage *below = above - 1;
  return mix_stages(below, above, glm_clamp_zo(glm_percent(below->height, above->height, height)));
}

/* Morning air is cleaner than evening's, so a dawn is paler and cooler than a sunset. */
static void freshen(Stage *stage, float height)
{
  float share = glm_smoothstep(night.height, 0, height) - glm_smoothstep(0.1f, 0.4f, height);
  vec3s factor = glms_vec3_lerp(glms_vec3_one(), kiln_vec3(0.95f, 1.1f, 1.3f), share);
  vec3s *colours[] = {&stage->sun, &stage->glow, &stage->cloud_lit};
  for (gsize i = 0; i < G_N_ELEMENTS(colours); i++)
    *colours[i] = glms_vec3_mul(*colours[i], factor);
  stage->horizon = glms_vec3_mul(stage->horizon, glms_vec3_sqrt(factor));
}

/* The sun's path is a great circle through its place at noon, which lies along z of these axes. */
static mat3s get_heavens(const KilnEnvironment *environment, float hour)
{
  float angle = (hour - 12) * KILN_PI / 12;
  vec3s noon = glms_vec3_negate(environment->sun_direction);
  vec3s west = kiln_vec3(-cosf(environment->sun_rotation), 0, sinf(environment->sun_rotation));
  vec3s to_sun = glms_vec3_muladds(west, sinf(angle), glms_vec3_scale(noon, cosf(angle)));
  vec3s pole = glms_vec3_cross(noon, west);
  return (mat3s){.col = {glms_vec3_cross(pole, to_sun), pole, to_sun}};
}

static vec3s get_light_direction(const KilnEnvironment *environment, float hour, gboolean is_moonlit)
{
  float stepped = roundf(hour * STEPS_IN_AN_HOUR) / STEPS_IN_AN_HOUR;
  vec3s to_light = get_heavens(environment, is_moonlit ? stepped + 12 : stepped).col[2];
  to_light.y = fmaxf(to_light.y, fminf(LOWEST_LIGHT, -environment->sun_direction.y));
  return glms_vec3_negate(glms_vec3_normalize(to_light));
}

/* The moon stands opposite the sun whatever its phase, so that every night has some light to play by. */
static void add_moonlight(KilnEnvironment *environment, KilnDaylight *daylight, float height)
{
  float darkness = 1 - glm_smoothstep(night.height, CHANGE_OF_LIGHT, height);
  float fullness = 0.5f - 0.5f * cosf(2 * KILN_PI * environment->day.moon_phase);
  environment->sun_colour =
      glms_vec3_scale(kiln_vec3(0.2f, 0.25f, 0.44f), darkness * glm_lerp(0.35f, 1, fullness));
  daylight->halo = glms_vec3_scale(kiln_vec3(0.3f, 0.38f, 0.52f), darkness * fullness);
  daylight->cloud_lit = glms_vec3_scale(daylight->cloud_lit, 1 - 0.45f * darkness * (1 - fullness));
  daylight->starlight = darkness;
}

static vec3s cloud_over(vec3s colour, float overcast, float brightness)
{
  vec3s grey = glms_vec3_scale(kiln_vec3(0.96f, 1, 1.07f), get_luma(colour) * brightness);
  return glms_vec3_lerp(colour, glms_vec3_lerp(grey, glms_vec3_scale(colour, brightness), 0.2f), overcast);
}

static void add_overcast(KilnEnvironment *environment, KilnDaylight *daylight)
{
  const KilnWeather *weather = &environment->weather;
  float overcast = daylight->overcast = glm_smoothstep(0.55f, 1, weather->clouds);
  float gloom = 1 - 0.35f * fmaxf(weather->rain, weather->lightning);
  environment->sun_colour = cloud_over(environment->sun_colour, overcast, 0.16f * gloom);
  environment->ambient_colour = cloud_over(environment->ambient_colour, overcast, 0.5f + 0.7f * gloom);
  daylight->horizon = cloud_over(daylight->horizon, overcast, 0.85f * gloom);
  daylight->glow = glms_vec3_lerp(daylight->glow, daylight->horizon, 0.85f * overcast);
  daylight->zenith = glms_vec3_lerp(daylight->zenith, glms_vec3_scale(daylight->horizon, 0.8f), overcast);
  daylight->cloud_lit = cloud_over(daylight->cloud_lit, overcast, 0.76f * gloom);
  daylight->cloud_shade = cloud_over(daylight->cloud_shade, overcast, 0.74f * gloom * gloom);
  daylight->halo = glms_vec3_scale(daylight->halo, 1 - 0.8f * overcast);
  daylight->sun_disc = glms_vec3_scale(daylight->sun_disc, 1 - overcast);
  daylight->moon_disc = glms_vec3_scale(daylight->moon_disc, 1 - overcast);
  daylight->starlight *= 1 - overcast;
}

KilnDaylight kiln_daylight_apply(KilnEnvironment *environment, double seconds)
{
  gboolean has_clock = environment->day.has_clock;
  float hour = has_clock ? kiln_day_get_hour(&environment->day, seconds) : 12;
  float height = cosf((hour - 12) * KILN_PI / 12);
  Stage stage = find_stage(environment, height);
  if (hour < 12)
    freshen(&stage, height);
  KilnDaylight daylight = {
      .heavens = get_heavens(environment, hour),
      .zenith = stage.zenith,
      .horizon = stage.horizon,
      .glow = stage.glow,
      .moon_disc = glms_vec3_scale(kiln_vec3(0.98f, 0.97f, 0.9f), 1 - glm_smoothstep(-0.2f, 0.05f, height)),
      .cloud_lit = stage.cloud_lit,
      .cloud_shade = stage.cloud_shade,
      .is_moonlit = height < CHANGE_OF_LIGHT,
  };
  daylight.to_sun = daylight.heavens.col[2];
  daylight.to_moon = glms_vec3_negate(daylight.to_sun);

  environment->sun_colour = glms_vec3_mul(environment->sun_colour, stage.sun);
  environment->ambient_colour = glms_vec3_mul(environment->ambient_colour, stage.ambient);
  daylight.halo = glms_vec3_scale(environment->sun_colour, 0.65f);
  daylight.sun_disc = glms_vec3_scale(environment->sun_colour, 3);
  if (has_clock)
    environment->sun_direction = get_light_direction(environment, hour, daylight.is_moonlit);
  if (daylight.is_moonlit)
    add_moonlight(environment, &daylight, height);
  add_overcast(environment, &daylight);

  /* The constant keeps black fog from dividing by nothing. */
  daylight.picture_tint = glms_vec3_clamp(
      glms_vec3_div(glms_vec3_adds(daylight.horizon, 0.01f), glms_vec3_adds(environment->fog_colour, 0.01f)),
      0, 1.2f);
  environment->fog_colour = daylight.horizon;
  environment->day.hour = hour;
  environment->day.since = seconds;
  return daylight;
}
