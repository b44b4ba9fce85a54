#include "runtime/gl/frame-uniforms.h"

#include "runtime/render/sky.h"

enum {
  NEAR_LIGHTS = 8
};

typedef struct {
  mat4s view_matrix, sun_matrix;
  vec4s cascades[KILN_MAX_CASCADES];
  vec4s eye_and_seconds;
  vec4s right_and_focal_length, up_and_shadow_texel, forward_and_last_cascade;
  vec4s depth_terms, view_spread;
  vec4s sun_direction_and_fog_density, sun_colour_and_fog_transparency;
  vec4s ambient_colour_and_near, fog_colour_and_far;
  vec4s sun_light_and_n_lights;
  vec4s zenith_colour, horizon_colour, glow_colour, sun_bearing;
  vec2s wind, pixel_size;
  vec4s light_places[NEAR_LIGHTS], light_powers[NEAR_LIGHTS];
  vec4s map_scale;
} FrameBlock;

static void fill_view(FrameBlock *block, const KilnCanvas *canvas)
{
  /* A float loses fractions of a second as it grows, so the clock wraps. */
  const double clock_period = 2000 * G_PI;
  const KilnDrawList *list = canvas->list;
  const KilnView *view = &list->view;
  KilnCameraAxes axes = kiln_camera_get_axes(&view->camera);
  block->view_matrix = list->passes[canvas->pass].matrix;
  block->eye_and_seconds =
      glms_vec4(list->passes[canvas->pass].eye, (float)fmod(list->seconds, clock_period));
  block->right_and_focal_length = glms_vec4(axes.right, kiln_view_get_focal_length(view));
  block->up_and_shadow_texel = glms_vec4(axes.up, 1 / (float)MAX(list->cascades.side, 1));
  block->forward_and_last_cascade = glms_vec4(axes.forward, (float)list->cascades.count - 1);
  if (canvas->target != NULL)
    block->pixel_size =
        (vec2s){{1 / (float)canvas->target->desc.width, 1 / (float)canvas->target->desc.height}};

  float aspect = view->width / view->height, depth = list->far - list->near;
  float slope = tanf(KILN_FIELD_OF_VIEW / 2), half_span = view->camera.span / 2;
  if (half_span > 0) {
    block->depth_terms = (vec4s){{list->far, -depth, 1, 0}};
    block->view_spread = (vec4s){{0, 0, half_span * aspect, half_span}};
  } else {
    block->depth_terms = (vec4s){{list->near * list->far, 0, list->near, depth}};
    block->view_spread = (vec4s){{slope * aspect, slope, 0, 0}};
  }
}

/* Authors choose sun and ambient colours that add up on screen. This is the linear sunlight that gives level
 * ground that same brightness. A low sun is reckoned as a higher one, or it would barely light a wall. */
static vec3s get_sun_light(const KilnEnvironment *environment)
{
  float incidence = fmaxf(-environment->sun_direction.y, 0.5f);
  vec3s ambient = environment->ambient_colour;
  vec3s lit = glms_vec3_muladds(environment->sun_colour, incidence, ambient);
  return glms_vec3_divs(glms_vec3_sub(glms_vec3_mul(lit, lit), glms_vec3_mul(ambient, ambient)), incidence);
}

static void fill_light(FrameBlock *block, const KilnCanvas *canvas)
{
  const KilnDrawList *list = canvas->list;
  const KilnEnvironment *environment = &list->environment;
  guint n_lights = MIN(list->lights->len, NEAR_LIGHTS);
  block->sun_direction_and_fog_density = glms_vec4(environment->sun_direction, environment->fog_density);
  block->sun_colour_and_fog_transparency = glms_vec4(environment->sun_colour, environment->fog_transparency);
  block->ambient_colour_and_near = glms_vec4(environment->ambient_colour, list->near);
  block->fog_colour_and_far = glms_vec4(environment->fog_colour, list->far);
  block->sun_light_and_n_lights = glms_vec4(get_sun_light(environment), (float)n_lights);
  for (guint i = 0; i < n_lights; i++) {
    const KilnDrawLight *light = &g_array_index(list->lights, KilnDrawLight, i);
    block->light_places[i] = glms_vec4(light->position, light->range);
    block->light_powers[i] = glms_vec4(light->power, 0);
  }

  const KilnCascades *cascades = &list->cascades;
  block->sun_matrix = cascades->to_sun;
  for (int i = 0; i < KILN_MAX_CASCADES && cascades->count > 0; i++) {
    int used = MIN(i, cascades->count - 1);
    block->cascades[i] = (vec4s){
        {cascades->centres[used].x, cascades->centres[used].y, 1 / cascades->radii[used], (float)used}};
  }
}

static void fill_sky(FrameBlock *block, const KilnDaylight *daylight)
{
  vec2s bearing = glms_vec2_normalize((vec2s){{daylight->to_sun.x, daylight->to_sun.z}});
  block->zenith_colour = glms_vec4(daylight->zenith, 0);
  block->horizon_colour = glms_vec4(daylight->horizon, 0);
  block->glow_colour = glms_vec4(daylight->glow, 0);
  block->sun_bearing = (vec4s){{bearing.x, bearing.y}};
}

void kiln_frame_uniforms_upload(GLuint buffer, const KilnCanvas *canvas)
{
  const KilnEnvironment *environment = &canvas->list->environment;
  const KilnTerrain *terrain = canvas->list->terrain;
  FrameBlock block = {.wind = {{sinf(environment->wind_angle) * environment->wind_strength,
                                cosf(environment->wind_angle) * environment->wind_strength}}};
  if (terrain != NULL)
    block.map_scale = (vec4s){{1 / ((float)terrain->shape.tiles_x * terrain->shape.tile_size),
                               1 / ((float)terrain->shape.tiles_z * terrain->shape.tile_size)}};
  fill_view(&block, canvas);
  fill_light(&block, canvas);
  if (canvas->list->parts.sky != NULL)
    fill_sky(&block, &canvas->list->parts.sky->daylight);
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer);
  glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
}
