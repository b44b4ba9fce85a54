#include "editor/art/samples.h"

#include "editor/assets/kinds.h"
#include "editor/assets/stand-ins.h"
#include "shared/base/maths.h"
#include "shared/formats/png.h"

enum {
  SIDE = 512,
  TILES_AROUND = 12, /* On the ball. */
  TILES_DOWN = 6,
  FLOOR_SQUARES = 5
};

/* The colour at shares of the picture's width and height. */
typedef vec4s (*Painter)(float u, float v);

static GBytes *paint(Painter painter)
{
  g_autofree guint8 *pixels = g_malloc((gsize)SIDE * SIDE * 4);
  guint8 *channel = pixels;
  for (int y = 0; y < SIDE; y++) {
    for (int x = 0; x < SIDE; x++) {
      vec4s colour = painter(((float)x + 0.5f) / SIDE, ((float)y + 0.5f) / SIDE);
      for (int i = 0; i < 4; i++)
        *channel++ = (guint8)lroundf(glm_clamp_zo(colour.raw[i]) * 255);
    }
  }
  return kiln_png_encode(KILN_PNG_RGBA, SIDE, SIDE, pixels);
}

static float get_distance_to_whole(float value)
{
  return fabsf(value - roundf(value));
}

/* 0 in the joints between the ball's tiles, and 1 on their faces. */
static float get_height(float u, float v)
{
  float inset = fminf(get_distance_to_whole(u * TILES_AROUND), get_distance_to_whole(v * TILES_DOWN));
  return glm_smoothstep(0.02f, 0.14f, inset);
}

static gboolean is_marked_tile(float u, float v)
{
  return ((int)(u * TILES_AROUND) + (int)(v * TILES_DOWN)) % 2 == 0 && get_height(u, v) > 0.3f;
}

/* Every other tile has little alpha, to show what the material makes of that. */
static vec4s paint_base(float u, float v)
{
  float shade = glm_lerp(0.55f, 1, get_height(u, v));
  return (vec4s){{0.80f * shade, 0.77f * shade, 0.72f * shade, is_marked_tile(u, v) ? 0.2f : 1}};
}

static vec4s paint_normal(float u, float v)
{
  const float step = 1.0f / SIDE, steepness = 1.3f;
  vec3s normal =
      glms_vec3_normalize(kiln_vec3((get_height(u - step, v) - get_height(u + step, v)) * steepness,
                                    (get_height(u, v + step) - get_height(u, v - step)) * 2 * steepness, 1));
  return glms_vec4(glms_vec3_adds(glms_vec3_scale(normal, 0.5f), 0.5f), get_height(u, v));
}

static vec4s paint_specular(float u, float v)
{
  return glms_vec4(glms_vec3_broadcast(get_height(u, v)), is_marked_tile(u, v) ? 0 : 1);
}

static vec4s paint_occlusion(float u, float v)
{
  return glms_vec4(glms_vec3_broadcast(glm_lerp(0.25f, 1, get_height(u, v))), 1);
}

static vec4s paint_emissive(float u, float v)
{
  return glms_vec4(glms_vec3_scale(kiln_vec3(1, 0.55f, 0.15f), 1 - get_height(u, v)), 1);
}

void kiln_samples_supply_ball(KilnAssets *assets)
{
  const struct {
    const char *name;
    Painter painter;
  } skins[] = {{"base.png", paint_base},
               {"normal.png", paint_normal},
               {"specular.png", paint_specular},
               {"occlusion.png", paint_occlusion},
               {"emissive.png", paint_emissive}};
  const char *mesh = kiln_path_intern(KILN_MESH_FOLDER, KILN_SAMPLE "ball.kmesh");
  if (kiln_assets_are_supplied(assets, mesh))
    return;
  kiln_assets_supply(assets, mesh, kiln_stand_in_encode_ball());
  for (gsize i = 0; i < G_N_ELEMENTS(skins); i++)
    kiln_assets_supply(assets, kiln_path_intern(KILN_SKIN_FOLDER KILN_SAMPLE, skins[i].name),
                       paint(skins[i].painter));
}

/* How much of a line, `width` pixels across, covers a pixel of a picture that has `count` each way. */
static float get_line_cover(float u, float v, int count, float width)
{
  float shares = fminf(get_distance_to_whole(u * (float)count), get_distance_to_whole(v * (float)count));
  return glm_clamp_zo(width / 2 + 0.5f - shares * SIDE / (float)count);
}

static vec4s paint_floor(float u, float v)
{
  float line =
      fmaxf(0.055f * get_line_cover(u, v, FLOOR_SQUARES, 1.6f), 0.1f * get_line_cover(u, v, 1, 2.4f));
  return glms_vec4(glms_vec3_adds(kiln_vec3(0.235f, 0.245f, 0.265f), line), 1);
}

void kiln_samples_supply_floor(KilnAssets *assets)
{
  const char *path = kiln_path_intern("art/textures/terrain/", KILN_SAMPLE "floor.png");
  if (!kiln_assets_are_supplied(assets, path))
    kiln_assets_supply(assets, path, paint(paint_floor));
}

/* From 0 to 1, at a corner of a grid that repeats after `period`. */
static float get_corner_noise(int x, int y, int period)
{
  guint32 hash = (guint32)(x % period) * 0x9E3779B1U ^ (guint32)(y % period + period) * 0x85EBCA6BU;
  hash = (hash ^ (hash >> 15)) * 0x2C1B3C6DU;
  return (float)((hash ^ (hash >> 13)) & 0xFFFF) / 0xFFFF;
}

static float get_noise(float u, float v, int period)
{
  float x = u * (float)period, y = v * (float)period;
  int left = (int)x, top = (int)y;
  float across = glm_smoothstep(0, 1, x - (float)left), down = glm_smoothstep(0, 1, y - (float)top);
  float above =
      glm_lerp(get_corner_noise(left, top, period), get_corner_noise(left + 1, top, period), across);
  float below =
      glm_lerp(get_corner_noise(left, top + 1, period), get_corner_noise(left + 1, top + 1, period), across);
  return glm_lerp(above, below, down);
}

static vec4s paint_earth(float u, float v)
{
  float patches = 0.5f * get_noise(u, v, 6) + 0.3f * get_noise(u, v, 17) + 0.2f * get_noise(u, v, 53);
  vec3s colour = glms_vec3_lerp(kiln_vec3(0.42f, 0.33f, 0.22f), kiln_vec3(0.62f, 0.56f, 0.36f), patches);
  return glms_vec4(glms_vec3_scale(colour, 0.92f + 0.16f * get_noise(u, v, 170)), 1);
}

GBytes *kiln_samples_encode_earth(void)
{
  return paint(paint_earth);
}
