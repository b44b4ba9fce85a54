#include "runtime/render/lightning.h"

#include "shared/terrain/surface.h"

/* Each period has at most one strike, which begins at least a second in. At full strength every period has
 * one. */
#define PERIOD_SECONDS 4.0
#define STRIKE_SECONDS 0.6f

enum {
  TRUNK_JOINTS = 65, /* A power of two, and one. */
  FORK_JOINTS = 17,
  N_FORKS = 6
};

static const KilnSheet glowing_dot = {.columns = 1, .rows = 1, .emission = 4};

/* From 0 to 1. */
static float roll(guint32 *state)
{
  *state += 0x9E3779B9U;
  guint32 bits = (*state ^ *state >> 16) * 0x21F0AAADU;
  bits = (bits ^ bits >> 15) * 0x735A2D97U;
  return (float)((bits ^ bits >> 15) >> 8) / (1 << 24);
}

static vec3s roll_offset(guint32 *state)
{
  float x = roll(state), y = roll(state), z = roll(state);
  return kiln_vec3(2 * x - 1, (2 * y - 1) / 3, 2 * z - 1);
}

/* A stroke and one return stroke. More flashes than that in a second can harm those who are sensitive to
 * them. */
static float get_brightness(float seconds)
{
  const float return_stroke = 0.22f, fade_seconds = 0.13f;
  if (seconds < 0 || seconds >= STRIKE_SECONDS)
    return 0;
  return seconds < return_stroke ? expf(-seconds / fade_seconds)
                                 : 0.8f * expf((return_stroke - seconds) / fade_seconds);
}

/* On the ground in the upper part of the view, or towards the horizon when that is sky. */
static void place_strike(KilnLightning *lightning, const KilnDrawList *list, guint32 *state)
{
  const float nearest = 30;
  const KilnView *view = &list->view;
  float x = (0.15f + 0.7f * roll(state)) * view->width, y = (0.35f + 0.2f * roll(state)) * view->height;
  vec3s foot = kiln_view_find_ground(view, list->terrain, x, y);
  float distance = kiln_view_get_distance(view, foot);
  if (view->camera.span == 0 && distance < nearest) {
    foot = kiln_ray_at(kiln_view_get_ray(view, x, y), nearest);
    distance = nearest;
  }
  foot.y = (float)kiln_terrain_height_at(list->terrain, foot.x, foot.z);
  lightning->foot = foot;
  lightning->top = glms_vec3_muladds(
      glms_vec3_add(kiln_camera_get_axes(&view->camera).up, kiln_vec3(0, 1, 0)), 0.4f * distance, foot);
}

void kiln_lightning_aim(KilnLightning *lightning, KilnDrawList *list)
{
  KilnEnvironment *environment = &list->environment;
  double period = floor(list->seconds / PERIOD_SECONDS);
  guint32 seed = (guint32)(gint64)(period + 1) * 0x2C1B3C6DU, state = seed;
  gboolean strikes = roll(&state) < environment->weather.lightning && (list->effects & KILN_WITH(WEATHER)) &&
                     list->terrain != NULL;
  float start = 1 + roll(&state) * ((float)PERIOD_SECONDS - 1 - STRIKE_SECONDS);
  lightning->brightness =
      strikes ? get_brightness((float)(list->seconds - period * PERIOD_SECONDS) - start) : 0;
  if (lightning->brightness == 0)
    return;
  if (lightning->seed != seed)
    place_strike(lightning, list, &state);
  lightning->seed = seed;

  /* It turns night into day, but adds little to a day that is already bright. */
  float darkness = glm_clamp(1 - environment->ambient_colour.g - environment->sun_colour.g / 3, 0.25f, 1);
  vec3s flash = glms_vec3_scale(kiln_vec3(0.62f, 0.66f, 0.85f), lightning->brightness * darkness);
  environment->ambient_colour = glms_vec3_add(environment->ambient_colour, flash);
  environment->fog_colour = glms_vec3_muladds(flash, 0.4f, environment->fog_colour);
}

/* Fills in the joints between the first and the last, by displacing the middles of ever shorter stretches. */
static void zigzag(vec3s *joints, int n_joints, guint32 *state)
{
  const float roughness = 0.17f;
  for (int step = (n_joints - 1) / 2; step > 0; step /= 2) {
    for (int i = step; i < n_joints; i += 2 * step) {
      vec3s from = joints[i - step], to = joints[i + step];
      joints[i] = glms_vec3_muladds(roll_offset(state), roughness * glms_vec3_distance(from, to),
                                    glms_vec3_center(from, to));
    }
  }
}

/* A white core in a blue glow. Both narrow to `taper` of their width. */
static void add_channel(const KilnLightning *lightning, const vec3s *joints, int n_joints, float width,
                        float taper, KilnQuadBatcher *batcher)
{
  const float widths[] = {4 * width, width};
  const vec4s colours[] = {{{0.3f, 0.35f, 0.8f, 0.12f}}, {{0.9f, 0.92f, 1, 1}}};
  KilnQuadStyle style = {KILN_QUADS_VERTICES, &glowing_dot, KILN_QUAD_ADD};
  for (gsize layer = 0; layer < G_N_ELEMENTS(widths); layer++) {
    KilnRibbonPoint points[TRUNK_JOINTS];
    for (int i = 0; i < n_joints; i++) {
      points[i] =
          (KilnRibbonPoint){joints[i], widths[layer] * glm_lerp(1, taper, (float)i / (float)(n_joints - 1)),
                            colours[layer], 0.5f};
      points[i].colour.w *= sqrtf(lightning->brightness);
    }
    kiln_quad_batcher_add_ribbon(batcher, &style, points, n_joints);
  }
}

void kiln_lightning_add_quads(const KilnLightning *lightning, KilnQuadBatcher *batcher)
{
  if (lightning->brightness == 0)
    return;
  guint32 state = ~lightning->seed;
  vec3s down = glms_vec3_sub(lightning->foot, lightning->top);
  float length = glms_vec3_norm(down), width = 0.01f * length;
  vec3s trunk[TRUNK_JOINTS] = {glms_vec3_muladds(roll_offset(&state), 0.15f * length, lightning->top),
                               [TRUNK_JOINTS - 1] = lightning->foot};
  zigzag(trunk, TRUNK_JOINTS, &state);
  add_channel(lightning, trunk, TRUNK_JOINTS, width, 0.7f, batcher);

  for (int i = 0; i < N_FORKS; i++) {
    float share = 0.25f + 0.55f * roll(&state);
    vec3s fork[FORK_JOINTS] = {trunk[(int)(share * TRUNK_JOINTS)]};
    vec3s heading = glms_vec3_muladds(roll_offset(&state), length, down);
    fork[FORK_JOINTS - 1] = glms_vec3_muladds(heading, 0.45f * (1 - share), fork[0]);
    zigzag(fork, FORK_JOINTS, &state);
    add_channel(lightning, fork, FORK_JOINTS, width / 2, 0.1f, batcher);
  }
}
