#include "runtime/gl/compositor.h"
#include "runtime/gl/offscreen.h"
#include "runtime/gl/programs.h"
#include "runtime/text/text.h"
#include "shared/formats/png.h"
#include "tests/unit/media-support.h"
#include "tests/unit/tests.h"

enum {
  SIDE = 128
};

static const KilnColour red = {1, 0, 0, 1}, blue = {0, 0, 1, 1};

static GBytes *draw(KilnCompositor *compositor, const KilnPainting *painting, KilnAssets *assets)
{
  while (!kiln_compositor_prepare(compositor, painting))
    kiln_assets_wait(assets, G_USEC_PER_SEC);
  guint framebuffer = kiln_compositor_start_picture(compositor, SIDE, SIDE, (KilnColour){0, 0, 0, 1});
  kiln_compositor_draw(compositor, painting, framebuffer, SIDE, SIDE);
  return kiln_framebuffer_read_pixels(framebuffer, SIDE, SIDE);
}

static int get_channel(GBytes *picture, int x, int y, int channel)
{
  return ((const guint8 *)g_bytes_get_data(picture, NULL))[(y * SIDE + x) * 4 + channel];
}

#define assert_channel(picture, x, y, channel, value)                                                        \
  g_assert_cmpfloat_with_epsilon(get_channel(picture, x, y, channel), value, 3.5)

/* In pixels. */
static float measure_red(GBytes *picture, int left, int top, int side)
{
  int sum = 0;
  for (int y = top; y < top + side; y++)
    for (int x = left; x < left + side; x++)
      sum += get_channel(picture, x, y, 0);
  return (float)sum / G_MAXUINT8;
}

/* White texels alternate with black ones on the left, and on the right with green ones that are transparent.
 */
static GBytes *make_chequer(void)
{
  guint8 texels[64][64][4];
  for (int y = 0; y < 64; y++)
    for (int x = 0; x < 64; x++)
      memcpy(texels[y][x], (x + y) % 2 == 0 ? "\xFF\xFF\xFF\xFF" : x < 32 ? "\0\0\0\xFF" : "\0\xFF\0\0", 4);
  return kiln_png_encode(KILN_PNG_RGBA, 64, 64, texels[0][0]);
}

static void paint_sampler(KilnPainting *painting, KilnAssets *assets, KilnFonts *fonts)
{
  kiln_painting_clear(painting);
  kiln_painting_add_rectangle(
      painting, (KilnArea){1.8f, 2.2f, 28, 28},
      &(KilnRectangleLook){red, .radius = 8, .outline_width = 2, .outline_colour = blue});
  kiln_painting_add_circle(painting, (vec2s){{48.3f, 16}}, 10, &(KilnRectangleLook){red});
  kiln_painting_add_line(painting, (vec2s){{70, 5}}, (vec2s){{85, 25}}, 2, red);
  kiln_painting_add_triangle(painting, (vec2s[]){{{100, 4}}, {{124, 4}}, {{110, 24}}}, red);

  kiln_painting_push_clip(painting, (KilnArea){0, 40, 10, 10});
  kiln_painting_push_opacity(painting, 0.5f);
  kiln_painting_fill(painting, (KilnArea){0, 32, 30, 30}, red);
  kiln_painting_pop_opacity(painting);
  kiln_painting_pop_clip(painting);
  kiln_painting_add_rectangle(painting, (KilnArea){32, 32, 31, 31},
                              &(KilnRectangleLook){red, KILN_GRADIENT_DOWN, blue});

  KilnAsset *texture =
      kiln_assets_get(assets, KILN_ASSET_TEXTURE, (KilnReference){g_intern_string("chequer.png")});
  kiln_painting_add_picture(painting, (KilnArea){64, 32, 12, 12}, &(KilnPicture){texture});
  kiln_painting_fill(painting, (KilnArea){64, 40, 4, 4}, blue);
  for (int row = 0; row < 3; row++) {
    g_autoptr(KilnText) text =
        kiln_text_new(fonts, "[color=#00f]H[/color]", &(KilnTextFormat){.has_markup = TRUE});
    kiln_painting_fill(painting, (KilnArea){0, 64 + 20 * (float)row, 60, 20}, red);
    kiln_text_paint(text, painting, 0, 64 + 20 * (float)row, &(KilnTextInk){KILN_WHITE});
  }
}

static void assert_sampler(GBytes *picture)
{
  assert_channel(picture, 1, 16, 2, 0);
  assert_channel(picture, 2, 16, 2, 255);
  assert_channel(picture, 3, 16, 0, 0);
  assert_channel(picture, 4, 16, 0, 255);
  assert_channel(picture, 2, 2, 2, 0);
  g_assert_cmpfloat_with_epsilon(measure_red(picture, 32, 0, 32), G_PI * 100, 4);
  g_assert_cmpfloat_with_epsilon(measure_red(picture, 64, 0, 32), 50, 2);
  g_assert_cmpfloat_with_epsilon(measure_red(picture, 96, 0, 32), 240, 4);
  g_assert_cmpfloat_with_epsilon(measure_red(picture, 0, 32, 32), 50, 1);
  assert_channel(picture, 9, 49, 0, 128);
  assert_channel(picture, 40, 47, 2, 128);

  assert_channel(picture, 66, 35, 1, 180);
  assert_channel(picture, 73, 35, 0, 128);
  assert_channel(picture, 73, 35, 1, 128);
  assert_channel(picture, 66, 42, 1, 0);
  assert_channel(picture, 6, 114, 1, 0);
  g_assert_cmpint(MAX(get_channel(picture, 6, 113, 2), get_channel(picture, 6, 114, 2)), >, 180);
}

static void test_drawing(Media *media, gconstpointer unused)
{
  put_bytes(media, "chequer.png", make_chequer());
  g_autoptr(KilnAssets) assets = kiln_assets_new(media->vfs, media->problems);
  g_autoptr(KilnFonts) fonts = kiln_fonts_new(NULL, NULL);
  g_autoptr(KilnPainting) painting = kiln_painting_new();
  paint_sampler(painting, assets, fonts);

  /* The same painting serves a context that has been made anew. */
  for (int is_gles = 0; is_gles < 2; is_gles++) {
    g_setenv("KILN_GLES", is_gles ? "1" : "0", TRUE);
    g_autoptr(KilnOffscreen) offscreen = kiln_offscreen_new(NULL);
    g_autoptr(KilnCompositor) compositor = kiln_compositor_new();
    g_autoptr(GBytes) picture = draw(compositor, painting, assets);
    assert_sampler(picture);
    g_assert_cmpuint(kiln_compositor_count_draw_calls(compositor), <=, 5);
  }
}

static void test_fingerprint(void)
{
  g_autoptr(KilnPixels) pixels = kiln_pixels_new(2, 2);
  g_autoptr(KilnPainting) painting = kiln_painting_new();
  guint64 prints[4];
  for (int round = 0; round < 4; round++) {
    kiln_painting_clear(painting);
    pixels->serial += round == 2;
    kiln_painting_add_picture(painting, (KilnArea){round == 3, 0, 8, 8}, &(KilnPicture){.pixels = pixels});
    if (round == 1) {
      kiln_painting_fill(painting, (KilnArea){NAN, 0, 5, 5}, red);
      kiln_painting_add_line(painting, (vec2s){{0, 0}}, (vec2s){{INFINITY, 0}}, 1, red);
    }
    prints[round] = kiln_painting_get_fingerprint(painting);
  }
  g_assert_true(prints[0] == prints[1] && prints[1] != prints[2] && prints[2] != prints[3]);
}

/* Returns how many of them had to be compiled. */
static guint use_in_a_round(KilnPrograms *programs, const KilnShader *shaders, guint count)
{
  guint before = kiln_programs_count(programs);
  kiln_programs_begin_round(programs);
  for (guint i = 0; i < count; i++)
    g_assert_true(glIsProgram(kiln_programs_get(programs, &(KilnShaderVariant){&shaders[i]}, NULL)->name));
  return kiln_programs_count(programs) - before;
}

static void test_disused_programs_are_deleted(void)
{
  KilnShader shaders[80];
  for (gsize i = 0; i < G_N_ELEMENTS(shaders); i++)
    shaders[i] = (KilnShader){"overlay.vert", "overlay.frag"};
  g_autoptr(KilnOffscreen) offscreen = kiln_offscreen_new(NULL);
  KilnPrograms *programs = kiln_programs_new();

  for (int round = 0; round < 6; round++)
    g_assert_cmpuint(use_in_a_round(programs, round % 2 ? shaders : shaders + 40, 40), ==,
                     round < 2 ? 40 : 0);
  for (int round = 0; round < 3; round++)
    g_assert_cmpuint(use_in_a_round(programs, shaders, 40), ==, 0);
  g_assert_cmpuint(use_in_a_round(programs, shaders + 40, 40), ==, 40);
  kiln_programs_free(programs);
}

void add_painting_tests(void)
{
  g_test_add_func("/painting/disused-programs-are-deleted", test_disused_programs_are_deleted);
  add_media_test("/painting/drawing", test_drawing);
  g_test_add_func("/painting/fingerprint", test_fingerprint);
}
