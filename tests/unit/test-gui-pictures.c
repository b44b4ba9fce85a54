/* What pages and the canvas come to on the screen. */
#include "runtime/gl/compositor.h"
#include "runtime/gl/offscreen.h"
#include "tests/unit/gui-support.h"
#include "tests/unit/media-support.h"

/* Over mid grey. */
static GBytes *photograph(Gui *gui)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(KilnOffscreen) offscreen = kiln_offscreen_new(&error);
  g_assert_no_error(error);
  g_autoptr(KilnCompositor) compositor = kiln_compositor_new();
  while (!kiln_compositor_prepare(compositor, gui->painting))
    gui_frame(gui, 0);
  int width = (int)gui->size.x, height = (int)gui->size.y;
  guint framebuffer =
      kiln_compositor_start_picture(compositor, width, height, (KilnColour){0.4f, 0.4f, 0.4f, 1});
  kiln_compositor_draw(compositor, gui->painting, framebuffer, width, height);
  return kiln_framebuffer_read_pixels(framebuffer, width, height);
}

typedef struct {
  int x, y;
  guint32 rgb;
} Sample;

/* Up to one whose x is 0. */
static void assert_colours(Gui *gui, const Sample *samples)
{
  g_autoptr(GBytes) picture = photograph(gui);
  for (const Sample *sample = samples; sample->x != 0; sample++) {
    const guint8 *pixel = (const guint8 *)g_bytes_get_data(picture, NULL) +
                          4 * ((gsize)sample->y * (int)gui->size.x + sample->x);
    for (int i = 0; i < 3; i++)
      if (abs(pixel[i] - (int)((sample->rgb >> (16 - 8 * i)) & 255)) > 8)
        g_error("(%d, %d) is %02x%02x%02x, not %06x", sample->x, sample->y, pixel[0], pixel[1], pixel[2],
                sample->rgb);
  }
}

static void test_backgrounds(Gui *gui, gconstpointer unused)
{
  /* Red within 4 texels of the edge, and blue inside. */
  guint8 frame[12][12][4] = {0};
  for (int y = 0; y < 12; y++)
    for (int x = 0; x < 12; x++) {
      frame[y][x][x / 4 == 1 && y / 4 == 1 ? 2 : 0] = 255;
      frame[y][x][3] = 255;
    }
  gui_put_png(gui, "frame.png", 12, 12, &frame[0][0][0]);
  gui->size = (vec2s){{400, 300}};
  gui_open(gui, "<Page units='400 200' fit='letterbox'><Image picture='frame.png' slice='4' slice_scale='2' "
                "width='200' height='60'/>"
                "<Group y='100' width='100' height='100' radius='30' fill='#ffffff' fill_bottom='#000000' "
                "outline='#00ff00' outline_width='4'/>"
                "<Progress x='200' width='100' height='20' value='0.25' accent='#ffff00' track='#0000ff'/>"
                "<Group x='200' y='100' width='20' height='20' clip='true' opacity='0.5'><Group width='99' "
                "height='99' fill='#000'/></Group></Page>");
  assert_colours(gui, (Sample[]){{300, 20, 0x000000},
                                 {350, 100, 0x666666},
                                 {4, 80, 0xff0000},
                                 {100, 54, 0xff0000},
                                 {50, 80, 0x0000ff},
                                 {1, 151, 0x666666},
                                 {1, 200, 0x00ff00},
                                 {50, 175, 0xbfbfbf},
                                 {220, 60, 0xffff00},
                                 {230, 60, 0x0000ff},
                                 {210, 160, 0x333333},
                                 {230, 160, 0x666666},
                                 {0}});
}

static void test_focus_ring_and_bars(Gui *gui, gconstpointer unused)
{
  gui->size = (vec2s){{1280, 720}};
  gui_open(gui, "<Page bars='0.1'><Button x='100' y='100' width='100' height='40' fill='#000080'/></Page>");
  kiln_page_navigate(gui->page, KILN_NAVIGATE_NEXT);
  gui_frame(gui, 0);
  assert_colours(gui, (Sample[]){{150, 97, 0xffd98a},
                                 {150, 120, 0x000080},
                                 {9, 70, 0x000000},
                                 {9, 74, 0x666666},
                                 {9, 650, 0x000000},
                                 {0}});
}

static void test_canvas(Gui *gui, gconstpointer unused)
{
  gui->size = (vec2s){{640, 480}};
  gui_open(gui, "<Page/>");
  gui_run(gui, "canvas:move_to(100, 100):rectangle(-40, 40, { fill = '#ff0000' }):move_by(200, "
               "0):rectangle(40, 40, { anchor = 'centre', outline = '#00ff00', outline_width = 8 })"
               "canvas:move_to(0, 400):line_by(600, 0, { colour = { 0, 0, 1 }, width = 10 }):text('█', { "
               "size = 200, colour = '#ffff00', anchor = 'centre' })"
               "print(canvas.width, canvas.height, canvas:position())");
  assert_log(gui, "1280.0\t960.0\t600.0\t400.0");
  assert_colours(gui, (Sample[]){{40, 60, 0xff0000},
                                 {55, 60, 0x666666},
                                 {141, 50, 0x00ff00},
                                 {150, 50, 0x666666},
                                 {100, 200, 0x0000ff},
                                 {300, 180, 0xffff00},
                                 {0}});
}

static void test_video(Gui *gui, gconstpointer unused)
{
  g_autoptr(GBytes) film = make_video(64, 32, (guint32[]){0x808080, 0xc0c0c0, 0x404040}, 3, 0);
  kiln_vfs_set_draft(gui->desc.vfs, "video/intro.ogv", film);
  gui_open(gui, "<Page><Video id='v' video='intro.ogv' width='640' on_end='played'/></Page>");
  assert_box(gui, "v", "0 0 640 320");
  gui_frame(gui, 0.15);
  assert_colours(gui, (Sample[]){{300, 60, 0xc0c0c0}, {300, 260, 0x000000}, {0}});
  gui_frame(gui, 0.5);
  gui_frame(gui, 0);
  assert_log(gui, "played");
  g_assert_false(kiln_page_is_animating(gui->page));
}

void add_gui_picture_tests(void)
{
  add_gui_test("/gui/pictures/video", test_video);
  add_gui_test("/gui/pictures/backgrounds", test_backgrounds);
  add_gui_test("/gui/pictures/focus-ring-and-bars", test_focus_ring_and_bars);
  add_gui_test("/gui/pictures/canvas", test_canvas);
}
