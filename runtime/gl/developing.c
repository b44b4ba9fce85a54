/* Turns the HDR pipeline's linear light into the screen's colours, and smooths their edges. */
#include "runtime/gl/bloom.h"
#include "runtime/gl/painter.h"
#include "runtime/render/grading.h"

/* The value of a map's <Bloom> that asks for no haze. */
#define NO_HAZE 0.2f

enum {
  TABLE = 1 << 0,
  FOCUS = 1 << 1,
  DOUBLED = 1 << 2,
};

static const KilnShader develop_shader = {
    "screen.vert",
    "develop.frag",
    {"TABLE", "FOCUS", "DOUBLED"},
    {"light_map", "glare_map", "blurred_map", "colour_table"},
    {"grade", "glare_gain"},
};

static const KilnShader edge_shader = {"screen.vert", "smooth-edges.frag", .samplers = {"picture"}};

typedef struct {
  KilnBloom bloom;
  KilnTarget jagged; /* The picture before its edges are smoothed. */
  GLuint table;
  guint64 table_serial;
} Developer;

static void init(gpointer self)
{
  glGenTextures(1, &((Developer *)self)->table);
}

static void clear(gpointer self)
{
  Developer *developer = self;
  kiln_bloom_clear(&developer->bloom);
  kiln_target_clear(&developer->jagged);
  glDeleteTextures(1, &developer->table);
}

static guint get_size_feature(const KilnCanvas *canvas)
{
  return canvas->light.desc.width > canvas->picture.desc.width ? DOUBLED : 0;
}

static void warm_up(gpointer self, KilnCanvas *canvas, KilnStep step)
{
  kiln_bloom_warm_up(canvas);
  kiln_canvas_use(canvas, &edge_shader, 0, NULL);
  for (guint features = 0; features <= (TABLE | FOCUS); features++)
    kiln_canvas_use(canvas, &develop_shader, features | get_size_feature(canvas), NULL);
}

static void bind_table(Developer *developer, KilnCanvas *canvas, const KilnDrawGrading *grading)
{
  if (developer->table_serial != grading->serial) {
    int side = grading->table->side;
    developer->table_serial = grading->serial;
    glBindTexture(GL_TEXTURE_3D, developer->table);
    kiln_gl_set_filter(GL_TEXTURE_3D, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_WRAP_R, GL_CLAMP_TO_EDGE);
    glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA8, side, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 grading->table->texels);
  }
  kiln_canvas_bind_kind(canvas, 3, GL_TEXTURE_3D, developer->table, KILN_SAMPLE_OWN);
}

static KilnGrading get_grading(const KilnCanvas *canvas)
{
  KilnGrading grading = canvas->list->environment.grading;
  if (grading.effect != KILN_POST_HDR)
    return (KilnGrading){grading.effect, .contrast = 1, .saturation = 1, .bloom = NO_HAZE,
                         .exposure = grading.exposure};
  return grading;
}

/* What is brighter than white always glares. A map's haze brings that threshold down. Returns the glare's
 * gain. */
static float spread_glare(Developer *developer, KilnCanvas *canvas, const KilnGrading *grading)
{
  float haze = glm_clamp_zo(1 - grading->bloom / NO_HAZE);
  float white = canvas->light_format == GL_RGBA16F ? 1.1f : 0.9f;
  kiln_bloom_spread_glare(&developer->bloom, canvas, glm_lerp(white, 0.1f, sqrtf(haze)));
  kiln_canvas_bind(canvas, 1, developer->bloom.glare[0].colours[0], KILN_SAMPLE_OWN);
  return 0.3f / KILN_BLOOM_LEVELS;
}

static void draw(gpointer self, KilnCanvas *canvas)
{
  Developer *developer = self;
  const KilnDrawGrading *table = canvas->list->parts.grading;
  KilnGrading grading = get_grading(canvas);
  gboolean blooms = (canvas->effects & KILN_WITH(BLOOM)) != 0;
  gboolean focuses =
      grading.effect == KILN_POST_DEPTH_OF_FIELD && (canvas->effects & KILN_WITH(DEPTH_OF_FIELD));
  gboolean smooths = (canvas->effects & KILN_WITH(ANTI_ALIASING)) != 0;
  glDisable(GL_DEPTH_TEST);
  if (blooms || focuses)
    kiln_bloom_blur(&developer->bloom, canvas);
  float glare_gain = blooms ? spread_glare(developer, canvas, &grading) : 0;
  if (focuses) {
    kiln_canvas_copy_depth(canvas, &canvas->surfaces);
    kiln_canvas_bind(canvas, 2, developer->bloom.blurred.colours[0], KILN_SAMPLE_OWN);
  }
  if (table != NULL)
    bind_table(developer, canvas, table);

  kiln_target_bind(&canvas->picture);
  if (smooths)
    kiln_target_start(&developer->jagged,
                      (KilnTargetDesc){canvas->picture.desc.width, canvas->picture.desc.height, {GL_RGBA8}});
  guint features = (table != NULL ? TABLE : 0) | (focuses ? FOCUS : 0) | get_size_feature(canvas);
  const KilnProgram *program = kiln_canvas_use(canvas, &develop_shader, features, NULL);
  glUniform4f(program->uniforms[0], exp2f(grading.exposure), grading.brightness, grading.contrast,
              grading.saturation);
  glUniform1f(program->uniforms[1], glare_gain);
  kiln_canvas_bind(canvas, 0, canvas->light.colours[0], KILN_SAMPLE_OWN);
  kiln_canvas_draw_screen(canvas);
  if (!smooths)
    return;

  kiln_target_bind(&canvas->picture);
  kiln_canvas_use(canvas, &edge_shader, 0, NULL);
  kiln_canvas_bind(canvas, 0, developer->jagged.colours[0], KILN_SAMPLE_OWN);
  kiln_canvas_draw_screen(canvas);
}

const KilnPainter kiln_developing_painter = {sizeof(Developer), init, clear, .warm_up = warm_up,
                                             .draw = {[KILN_STEP_DEVELOP] = draw}};
