#include "runtime/render/precipitation.h"

#include "runtime/render/emitters.h"
#include "shared/terrain/surface.h"

#define SMALLEST_CUBE 7.0f /* Metres. Its drops fall at their true speed. */

/* Each drop's speed is a whole number of eighths of the mean, so after eight sides all are where they began.
 */
#define REPEAT_SIDES 8.0

typedef struct {
  float fall_speed, wind_share; /* Metres a second in the smallest cube. */
  float exposure;               /* Seconds that a streak stands for. */
  float width, sway;            /* Sides. */
  float opacity;
  float most_drops; /* In one cube. */
} Kind;

static const Kind rain = {8, 0.7f, 0.035f, 0.0014f, 0, 0.5f, 4000};
static const Kind snow = {0.9f, 0.25f, 0, 0.0042f, 0.012f, 1, 5000};
static const KilnSheet soft_dot = {.columns = 1, .rows = 1};

/* The side of the smallest cube that matters. An orthographic view needs one that covers it. */
static float get_least_side(const KilnDrawList *list)
{
  const KilnView *view = &list->view;
  if (view->camera.span > 0)
    return 2.2f * view->camera.span * fmaxf(view->width / view->height, 1);
  vec3s eye = view->camera.eye;
  float ground = (float)kiln_terrain_height_at(list->terrain, eye.x, eye.z);
  if (list->environment.has_water)
    ground = fmaxf(ground, list->environment.water_height);
  return fmaxf(0.8f * (eye.y - ground), SMALLEST_CUBE);
}

static KilnDrops make_drops(const Kind *kind, const KilnDrawList *list, float side)
{
  const KilnView *view = &list->view;
  KilnCameraAxes axes = kiln_camera_get_axes(&view->camera);
  vec3s velocity = glms_vec3_scale(kiln_environment_get_wind(&list->environment), kind->wind_share);
  velocity.y = -kind->fall_speed;
  vec3s centre = glms_vec3_muladds(axes.forward, 0.42f * side, view->camera.eye);
  float scale = side; /* That sizes go by. */
  if (view->camera.span > 0) {
    /* From straight above, drops would only stand still; so they fall down the picture. */
    velocity = glms_vec3_muladds(axes.up, -kind->fall_speed * axes.forward.y * axes.forward.y, velocity);
    centre = glms_vec3_muladds(axes.forward, -0.45f * side,
                               kiln_view_find_ground(view, list->terrain, view->width / 2, view->height / 2));
    scale = 3.2f * view->camera.span;
  }

  /* True to scale, the fall would be too quick from afar to feel distant. */
  float haste = powf(side / SMALLEST_CUBE, 0.75f);
  KilnDrops drops = {
      .cube = glms_vec4(centre, side),
      .streak = glms_vec3_scale(velocity, kind->exposure * scale / SMALLEST_CUBE),
      .width = kind->width * scale,
      .sway = kind->sway * scale / side,
      .sway_phase = (float)fmod(list->seconds * 0.4, 2 * G_PI),
      .seed = log2f(side) + kind->fall_speed,
  };
  for (int i = 0; i < 3; i++)
    drops.fallen.raw[i] = (float)fmod(list->seconds * velocity.raw[i] * haste / side, REPEAT_SIDES);
  return drops;
}

static void add_kind(const Kind *kind, float amount, KilnDrops *octaves, const KilnDrawList *list,
                     KilnQuadBatcher *batcher)
{
  float level = log2f(get_least_side(list)), lowest = floorf(level), rise = level - lowest;
  int n_octaves = list->view.camera.span > 0 ? 2 : KILN_DROP_OCTAVES;
  for (int i = n_octaves - 1; i >= 0; i--) {
    /* The smallest cube fades out as the largest fades in. */
    float weight = fminf(fminf((float)i + 1 - rise, (float)(n_octaves - 1 - i) + rise), 1);
    octaves[i] = make_drops(kind, list, exp2f(lowest + (float)i));
    octaves[i].opacity = kind->opacity;
    KilnQuadStyle style = {KILN_QUADS_DROPS, &soft_dot, .source = &octaves[i]};
    kiln_quad_batcher_add_whole(batcher, &style, 0,
                                (guint)(kind->most_drops * glm_clamp_zo(amount) * weight));
  }
}

void kiln_precipitation_add_quads(KilnPrecipitation *precipitation, const KilnDrawList *list,
                                  KilnQuadBatcher *batcher)
{
  const KilnWeather *weather = &list->environment.weather;
  if ((list->effects & KILN_WITH(WEATHER)) == 0 || list->terrain == NULL)
    return;
  if (weather->rain > 0)
    add_kind(&rain, weather->rain, precipitation->rain, list, batcher);
  if (weather->snow > 0)
    add_kind(&snow, weather->snow, precipitation->snow, list, batcher);
}
