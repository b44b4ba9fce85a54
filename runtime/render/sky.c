#include "runtime/render/sky.h"

#include "shared/formats/image.h"

/* Widths of the cloud map that pass each second in a breeze. */
#define CLOUD_SPEED 0.002

/* The detail is drawn so many times smaller (as in clouds.glsl), and outruns the shapes, which makes them
 * churn. */
#define DETAIL_SCALE 5.0
#define DETAIL_HASTE 1.35

/* Metres at which the ground's fog is matched to the haze beneath a sky box. */
#define HAZE_DISTANCE 800.0f

typedef struct {
  const KilnAsset *face; /* The one that `colour` was taken from. */
  vec3s colour;
} Average;

typedef struct {
  KilnDrawSky drawn;
  Average averages[KILN_N_SKY_FACES];
  double drift_start[2], drift_speed[2]; /* East and north: the clouds have gone start + speed × seconds. */
  gboolean has_drifted;
  vec3s fog_colour; /* As this contributor left it. */
} Sky;

/* A change of wind changes the clouds' speed, and leaves them where they are. */
static void drift_clouds(Sky *sky, const KilnDrawList *list)
{
  const KilnEnvironment *environment = &list->environment;
  const float wind[] = {sinf(environment->wind_angle), cosf(environment->wind_angle)};
  for (int axis = 0; axis < 2; axis++) {
    double speed = CLOUD_SPEED * wind[axis] * environment->wind_strength;
    if (sky->has_drifted)
      sky->drift_start[axis] += (sky->drift_speed[axis] - speed) * list->seconds;
    sky->drift_speed[axis] = speed;
    double drift = sky->drift_start[axis] + speed * list->seconds;
    sky->drawn.cloud_shift.raw[axis] = (float)fmod(-drift, 1);
    sky->drawn.cloud_shift.raw[axis + 2] = (float)fmod(-drift * DETAIL_SCALE * DETAIL_HASTE, 1);
  }
  sky->has_drifted = TRUE;
}

/* Of the rows between two shares of the height, from the top. */
static vec3s average_rows(const KilnImage *image, float from, float to)
{
  const int wide_enough = 64;
  int level = 0;
  while (level + 1 < image->n_levels && image->levels[level + 1].width >= wide_enough)
    level++;
  g_autoptr(GBytes) pixels = kiln_image_dup_rgba(image, level);
  const guint8 *texels = g_bytes_get_data(pixels, NULL);
  gsize width = image->levels[level].width;
  float last_row = (float)image->levels[level].height - 1;
  gsize first = (gsize)(from * last_row) * width, end = ((gsize)(to * last_row) + 1) * width;

  vec3s sum = {0};
  for (gsize i = first; i < end; i++)
    sum = glms_vec3_add(sum, kiln_vec3(texels[4 * i], texels[4 * i + 1], texels[4 * i + 2]));
  return glms_vec3_divs(sum, (float)(255 * (end - first)));
}

/* A side gives the band just over its horizon, and the top all of itself. */
static void take_average(Average *average, KilnAsset *face, gboolean is_top, KilnDrawList *list)
{
  list->n_wanted++;
  if (average->face == face)
    return;
  if (!kiln_asset_request(face)) {
    list->n_loading++;
    return;
  }
  const KilnImage *image = kiln_asset_get_data(face);
  *average = (Average){face, is_top ? average_rows(image, 0, 1) : average_rows(image, 0.42f, 0.48f)};
}

static void use_box(Sky *sky, const KilnContributorContext *context, KilnDrawList *list)
{
  const char *names[KILN_N_SKY_FACES] = {"/front.dds", "/left.dds", "/back.dds", "/right.dds", "/top.dds"};
  const KilnEnvironment *environment = &list->environment;
  KilnDaylight *daylight = &sky->drawn.daylight;
  vec3s colours[KILN_N_SKY_FACES];
  for (int i = 0; i < KILN_N_SKY_FACES; i++) {
    KilnReference file = {kiln_path_intern(environment->sky.path, names[i]), environment->sky.origin};
    sky->drawn.faces[i] = kiln_assets_get(context->desc->assets, KILN_ASSET_TEXTURE, file);
    take_average(&sky->averages[i], sky->drawn.faces[i], i == KILN_SKY_TOP, list);
    colours[i] = glms_vec3_mul(sky->averages[i].colour, daylight->picture_tint);
  }

  vec3s beside_sun = glms_vec3_center(colours[KILN_SKY_FRONT], colours[KILN_SKY_BACK]);
  daylight->horizon = glms_vec3_lerp(beside_sun, colours[KILN_SKY_RIGHT], 1 / 3.0f);
  daylight->glow = colours[KILN_SKY_LEFT];
  daylight->zenith = colours[KILN_SKY_TOP];
  daylight->to_sun = kiln_vec3(-sinf(environment->sun_rotation), 0, -cosf(environment->sun_rotation));

  float depth = list->effects & KILN_WITH(FOG) ? environment->fog_density * HAZE_DISTANCE : 0;
  float fog = (1 - expf(-depth * depth)) * (1 - environment->fog_transparency);
  sky->drawn.haze = glms_vec3_lerp(daylight->horizon, environment->fog_colour, fog);
}

static void aim(gpointer self, const KilnContributorContext *context, KilnDrawList *list)
{
  Sky *sky = self;
  if (list->terrain == NULL)
    return;
  sky->drawn = (KilnDrawSky){.daylight = kiln_daylight_apply(&list->environment, list->seconds)};
  sky->drawn.haze = sky->drawn.daylight.horizon;
  drift_clouds(sky, list);
  if (list->environment.sky.path != NULL)
    use_box(sky, context, list);
  sky->fog_colour = list->environment.fog_colour;
}

/* Whatever has brightened the fog since, as lightning does, lights the sky too. */
static void add(gpointer self, const KilnContributorContext *context, KilnDrawList *list)
{
  Sky *sky = self;
  if (list->terrain == NULL)
    return;
  KilnDaylight *daylight = &sky->drawn.daylight;
  vec3s flash = glms_vec3_sub(list->environment.fog_colour, sky->fog_colour);
  vec3s *colours[] = {&sky->drawn.haze,  &daylight->horizon,     &daylight->glow,
                      &daylight->zenith, &daylight->cloud_shade, &daylight->picture_tint};
  for (gsize i = 0; i < G_N_ELEMENTS(colours); i++)
    *colours[i] = glms_vec3_add(*colours[i], flash);
  daylight->cloud_lit = glms_vec3_muladds(flash, 2, daylight->cloud_lit);
  list->parts.sky = &sky->drawn;
}

const KilnContributor kiln_sky_contributor = {sizeof(Sky), .aim = aim, .add = add};
