/* Draws the sky on a cube that lies infinitely far away, and then the stars, the sun and the moon on that. */
#include "runtime/render/sky.h"

#include "runtime/gl/painter.h"
#include "runtime/render/cloud-map.h"

/* The sky has faded into the haze this far down a side of the cube, whose height is 2. As in sky.frag. */
#define HAZE_LINE (-0.12f)

/* The tangent of half the angle that a disc's square covers. Both look far larger than in life. */
#define SUN_SIZE 0.03f
#define MOON_SIZE 0.036f

enum {
  N_STARS = 6000,
  N_SIDES = 4
};

enum {
  BOX = 1,
  HAZE = 2,
  MOON = 4,
  CLOUDY = 8
};

/* The shaders share one list of uniforms, of which each uses some. */
enum {
  FACE_AXES,
  FACE_ROWS,
  TINT,
  HAZE_COLOUR,
  TO_LIGHT,
  HALO_COLOUR,
  CLOUD_LIT,
  CLOUD_SHADE,
  CLOUD_SHIFT,
  CLOUD_COVER,
  MOON_PHASE
};

#define SKY_SHADER(vertex, fragment)                                                                         \
  {                                                                                                          \
    vertex, fragment, {"BOX", "HAZE", "MOON", "CLOUDY"}, {"face_map", "cloud_map"},                          \
    {                                                                                                        \
      "face_axes", "face_rows", "tint", "haze_colour", "to_light", "halo_colour", "cloud_lit",               \
          "cloud_shade", "cloud_shift", "cloud_cover", "moon_phase"                                          \
    }                                                                                                        \
  }

static const KilnShader face_shader = SKY_SHADER("sky.vert", "sky.frag");
static const KilnShader disc_shader = SKY_SHADER("sky.vert", "sky-disc.frag");
static const KilnShader stars_shader = SKY_SHADER("stars.vert", "stars.frag");

typedef struct {
  GLuint cloud_map; /* 0 until it is needed. */
} Sky;

static void clear(gpointer self)
{
  glDeleteTextures(1, &((Sky *)self)->cloud_map);
}

static GLuint create_cloud_map(void)
{
  g_autofree guint8 *texels = kiln_cloud_map_new();
  GLuint texture = kiln_gl_create_texture(GL_LINEAR);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, KILN_CLOUD_MAP_SIDE, KILN_CLOUD_MAP_SIDE, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, texels);
  glGenerateMipmap(GL_TEXTURE_2D);
  return texture;
}

static gboolean prepare(gpointer self, KilnCanvas *canvas)
{
  Sky *painter = self;
  const KilnDrawSky *sky = canvas->list->parts.sky;
  if (sky == NULL)
    return TRUE;
  if (sky->faces[0] == NULL && painter->cloud_map == 0)
    painter->cloud_map = create_cloud_map();

  gboolean has_all = TRUE;
  for (int i = 0; i < KILN_N_SKY_FACES && sky->faces[i] != NULL; i++)
    has_all &= kiln_canvas_request(canvas, sky->faces[i]);
  return has_all;
}

/* Clouds that are switched on are drawn even in a clear sky, or the first to appear would need a new shader.
 */
static guint get_cloud_feature(const KilnCanvas *canvas)
{
  return canvas->effects & KILN_WITH(CLOUDS) ? CLOUDY : 0;
}

static void warm_up(gpointer self, KilnCanvas *canvas, KilnStep step)
{
  guint clouds = get_cloud_feature(canvas);
  kiln_canvas_use(canvas, &face_shader, HAZE, NULL);
  kiln_canvas_use(canvas, &face_shader, BOX, NULL);
  kiln_canvas_use(canvas, &face_shader, clouds, NULL);
  kiln_canvas_use(canvas, &disc_shader, clouds, NULL);
  kiln_canvas_use(canvas, &disc_shader, clouds | MOON, NULL);
  kiln_canvas_use(canvas, &stars_shader, clouds, NULL);
}

static const GLint *use(KilnCanvas *canvas, const KilnShader *shader, guint features, vec3s tint)
{
  const KilnDrawSky *sky = canvas->list->parts.sky;
  const KilnDaylight *daylight = &sky->daylight;
  const GLint *uniforms = kiln_canvas_use(canvas, shader, features, NULL)->uniforms;
  glUniform3fv(uniforms[TINT], 1, tint.raw);
  glUniform3fv(uniforms[HAZE_COLOUR], 1, sky->haze.raw);
  glUniform3fv(uniforms[TO_LIGHT], 1, daylight->is_moonlit ? daylight->to_moon.raw : daylight->to_sun.raw);
  glUniform3fv(uniforms[HALO_COLOUR], 1, daylight->halo.raw);
  glUniform3fv(uniforms[CLOUD_LIT], 1, daylight->cloud_lit.raw);
  glUniform3fv(uniforms[CLOUD_SHADE], 1, daylight->cloud_shade.raw);
  glUniform4fv(uniforms[CLOUD_SHIFT], 1, sky->cloud_shift.raw);
  glUniform2f(uniforms[CLOUD_COVER], canvas->list->environment.weather.clouds, daylight->overcast);
  glUniform1f(uniforms[MOON_PHASE], 2 * KILN_PI * canvas->list->environment.day.moon_phase);
  return uniforms;
}

/* The part of a square from `low` to `high`, where −1 is its bottom edge and 1 its top. */
static void draw_face(KilnCanvas *canvas, const GLint *uniforms, KilnCameraAxes axes, float low, float high)
{
  mat3s matrix = {.col = {axes.right, axes.up, axes.forward}};
  glUniformMatrix3fv(uniforms[FACE_AXES], 1, GL_FALSE, matrix.raw[0]);
  glUniform2f(uniforms[FACE_ROWS], low, high);
  kiln_canvas_draw_arrays(canvas, GL_TRIANGLE_STRIP, 0, 4, 1);
}

/* The sides follow one another to the right, with the middle of "left" towards the sun. The top joins
 * "front". */
static KilnCameraAxes get_face_axes(const KilnCanvas *canvas, int quarter_turns, float pitch)
{
  float yaw = canvas->list->environment.sun_rotation + (float)(quarter_turns + 1) * KILN_PI / 2;
  return kiln_camera_get_axes(&(KilnCamera){.yaw = yaw, .pitch = pitch});
}

/* Most of the sky that a view from above has is this, so it has a shader that does no work. */
static void draw_haze(KilnCanvas *canvas)
{
  const GLint *uniforms = use(canvas, &face_shader, HAZE, glms_vec3_one());
  draw_face(canvas, uniforms, get_face_axes(canvas, 0, KILN_PI / 2), -1, 1);

  /* The sides reach a little under the sky's, so that no crack opens between the two. */
  for (int side = 0; side < N_SIDES && canvas->list->view.camera.span <= 0; side++)
    draw_face(canvas, uniforms, get_face_axes(canvas, side, 0), -1, HAZE_LINE + 0.005f);
}

static void draw_faces(KilnCanvas *canvas, guint features)
{
  const KilnDrawSky *sky = canvas->list->parts.sky;
  const GLint *uniforms = use(canvas, &face_shader, features, sky->daylight.picture_tint);
  for (int face = 0; face < KILN_N_SKY_FACES; face++) {
    if (features == BOX && !kiln_canvas_bind_asset(canvas, 0, sky->faces[face], KILN_SAMPLE_CLAMP_CHEAPLY))
      continue;
    if (face == KILN_SKY_TOP)
      draw_face(canvas, uniforms, get_face_axes(canvas, 0, -KILN_PI / 2), -1, 1);
    else
      draw_face(canvas, uniforms, get_face_axes(canvas, face, 0), HAZE_LINE, 1);
  }
}

static void draw_disc(KilnCanvas *canvas, guint features, vec3s direction, float size, vec3s colour)
{
  if (glms_vec3_max(colour) <= 0 || direction.y < -size)
    return;
  KilnCameraAxes axes = kiln_camera_get_axes(
      &(KilnCamera){.yaw = atan2f(direction.x, direction.z), .pitch = -asinf(fminf(direction.y, 1))});
  axes.right = glms_vec3_scale(axes.right, size);
  axes.up = glms_vec3_scale(axes.up, size);
  draw_face(canvas, use(canvas, &disc_shader, features, colour), axes, -1, 1);
}

static void draw_heavens(KilnCanvas *canvas, guint clouds)
{
  const KilnDaylight *daylight = &canvas->list->parts.sky->daylight;
  kiln_canvas_blend(canvas, KILN_BLEND_ADD);
  glDisable(GL_CULL_FACE);
  draw_disc(canvas, clouds, daylight->to_sun, SUN_SIZE, daylight->sun_disc);
  draw_disc(canvas, clouds | MOON, daylight->to_moon, MOON_SIZE, daylight->moon_disc);
  if (daylight->starlight <= 0)
    return;
  const GLint *uniforms = use(canvas, &stars_shader, clouds, glms_vec3_fill(daylight->starlight));
  glUniformMatrix3fv(uniforms[FACE_AXES], 1, GL_FALSE, daylight->heavens.raw[0]);
  kiln_canvas_draw_arrays(canvas, GL_TRIANGLES, 0, 3 * N_STARS, 1);
}

/* The mirror looks at the sky from any angle, and the main view only if one of its top corners is high
 * enough. */
static gboolean sees_sky(const KilnCanvas *canvas)
{
  const KilnView *view = &canvas->list->view;
  if (view->camera.span > 0)
    return FALSE;
  return canvas->pass == KILN_PASS_MIRROR || kiln_view_get_ray(view, 0, 0).direction.y > 2 * HAZE_LINE;
}

static void draw(gpointer self, KilnCanvas *canvas)
{
  const KilnDrawSky *sky = canvas->list->parts.sky;
  if (sky == NULL)
    return;
  kiln_canvas_bind_no_vertices(canvas);
  draw_haze(canvas);
  if (!sees_sky(canvas))
    return;

  if (sky->faces[0] != NULL) {
    draw_faces(canvas, BOX);
    return;
  }
  kiln_canvas_bind(canvas, 1, ((const Sky *)self)->cloud_map, KILN_SAMPLE_REPEAT_CHEAPLY);
  draw_faces(canvas, get_cloud_feature(canvas));
  draw_heavens(canvas, get_cloud_feature(canvas));
}

const KilnPainter kiln_sky_painter = {sizeof(Sky), .clear = clear, .prepare = prepare, .warm_up = warm_up,
                                      .draw = {[KILN_STEP_SKY] = draw}};
