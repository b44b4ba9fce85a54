/* Reading pages and styles, and where widgets end up. */
#include "tests/unit/gui-support.h"

#define CORNERS                                                                                              \
  "<Group id='a' width='100' height='50' x='10' y='20'/><Group id='b' anchor='bottom_right' width='25%' "    \
  "height='50' margin='10'/><Group id='c' anchor='centre' width='200' height='fill' margin='60 0'/>"

static void test_anchors_reach_the_edges(Gui *gui, gconstpointer unused)
{
  gui_open(gui, "<Page>" CORNERS "</Page>");
  assert_box(gui, "a", "10 20 100 50");
  assert_box(gui, "b", "950 660 320 50");
  assert_box(gui, "c", "540 60 200 600");
  gui->size = (vec2s){{4000, 1440}};
  gui_frame(gui, 0);
  assert_box(gui, "a", "20 40 200 100");
  assert_box(gui, "b", "2980 1320 1000 100");
  assert_box(gui, "c", "1800 120 400 1200");
}

static void test_letterbox(Gui *gui, gconstpointer unused)
{
  gui->size = (vec2s){{1280, 1000}};
  gui_open(gui, "<Page fit='letterbox' fill='#123'>" CORNERS "</Page>");
  assert_box(gui, "a", "10 160 100 50");
  assert_box(gui, "b", "950 800 320 50");
  g_assert_false(kiln_page_covers(gui->page, 600, 100));
  g_assert_true(kiln_page_covers(gui->page, 600, 150));
}

static void test_units_mix(Gui *gui, gconstpointer unused)
{
  gui_put(gui, "gui/styles/a.xml",
          "<Styles units='640 360'><Style name='tile' width='30' height='30'/></Styles>");
  gui_put(gui, "gui/pages/part.xml",
          "<Page layout='row' gap='60'><Group id='p' width='90'/><Group id='q' width='30'/></Page>");
  gui->size = (vec2s){{960, 720}};
  gui_open(gui, "<Page units='32 24'><Group id='a' x='1' y='2' style='tile'/><Include page='part' y='10' "
                "height='1'/></Page>");
  assert_box(gui, "a", "30 60 60 60");
  assert_box(gui, "q", "150 300 30 30");
  gui_run(gui, "print(page:find('a').width, page:find('p').width, page:find('a'):box())");
  assert_log(gui, "2\t3\t1.0\t2.0\t2.0\t2.0");
}

static void test_lines(Gui *gui, gconstpointer unused)
{
  gui_open(gui,
           "<Page><Row id='row' width='520' padding='10' gap='10'><Group id='a' width='80' "
           "height='40'/><Group id='b' grow='1'/><Group visible='false' width='99'/><Group id='c' grow='3' "
           "height='10'/><Group id='badge' floating='true' anchor='top_right' width='8' height='8'/></Row>"
           "<Column id='column' y='100' height='200' align='end' justify='spread'><Group id='d' width='50' "
           "height='20'/><Group id='e' width='30' height='20'/></Column>"
           "<Row y='400' width='300'><Group id='f' grow='1' max_width='50' height='5'/><Group id='g' "
           "width='fill'/></Row></Page>");
  assert_box(gui, "row", "0 0 520 60");
  assert_box(gui, "b", "100 10 100 40");
  assert_box(gui, "c", "210 10 300 10");
  assert_box(gui, "badge", "502 10 8 8");
  assert_box(gui, "column", "0 100 50 200");
  assert_box(gui, "e", "20 280 30 20");
  assert_box(gui, "g", "50 400 250 5");
  gui_run(gui, "page:find('a').visible = false");
  assert_box(gui, "row", "0 0 520 30");
}

static void test_grids(Gui *gui, gconstpointer unused)
{
  gui_open(gui, "<Page><Grid id='fixed' columns='3' cell_width='40' cell_height='30' gap='5'/><Grid "
                "id='flowing' y='200' width='100' cell_width='30' cell_height='30' gap='5'/></Page>");
  gui_run(gui, "for _, id in ipairs{'fixed', 'flowing'} do page:find(id):set_count(5, 'Group') "
               "page:find(id):child(5).id = id .. 5 end");
  assert_box(gui, "fixed", "0 0 130 65");
  assert_box(gui, "fixed5", "45 35 40 30");
  assert_box(gui, "flowing5", "35 235 30 30");
}

static void test_wrapping(Gui *gui, gconstpointer unused)
{
  gui_open(gui, "<Page><Label id='one' text='Some words that will not fit on one line'/><Column id='narrow' "
                "width='150'><Label text='Some words that will not fit on one line'/></Column>"
                "<Row width='200'><Label id='beside' text='Some words that will not fit on one line'/><Group "
                "id='last' width='50'/></Row></Page>");
  float line = gui_find(gui, "one")->box.height;
  g_assert_cmpfloat_with_epsilon(gui_find(gui, "narrow")->box.height, 3 * line, 2);
  g_assert_cmpfloat_with_epsilon(gui_find(gui, "beside")->box.height, 3 * line, 2);
  g_assert_cmpfloat_with_epsilon(gui_find(gui, "last")->box.x, 150, 0.01);

  /* What fits its text never wraps, whatever the rounding. */
  gui_run(gui, "page:clear() page:add('Panel', { layout = 'row', padding = 7.3, gap = 1.1 }):add('Column', { "
               "margin = 0.7 }):add('Label', { id = 'fits', text = 'Two words' })");
  for (int width = 500; width < 2000; width += 37) {
    gui->size = (vec2s){{(float)width, 2000}};
    gui_frame(gui, 0);
    g_assert_cmpfloat(gui_find(gui, "fits")->box.height, <, 1.5 * line * width / 1280);
  }
}

static void test_pictures_keep_their_shape(Gui *gui, gconstpointer unused)
{
  static const guint8 pixels[40 * 20 * 4];
  gui_put_png(gui, "wide.png", 40, 20, pixels);
  gui_open(
      gui,
      "<Page><Image id='a' picture='wide.png'/><Image id='b' picture='wide.png' width='100'/><Image id='c' "
      "picture='wide.png' height='100'/><Animation id='d' picture='wide.png' columns='4'/></Page>");
  assert_box(gui, "a", "0 0 40 20");
  assert_box(gui, "b", "0 0 100 50");
  assert_box(gui, "c", "0 0 200 100");
  assert_box(gui, "d", "0 0 10 20");
}

static void test_styles(Gui *gui, gconstpointer unused)
{
  gui_put(gui, "gui/styles/a.xml",
          "<Styles><Style name='Button' fill='#111111' radius='1'><Hover fill='#222222' "
          "text_colour='#ff0000'/><Disabled fill='#333333'/></Style><Style name='big' radius='2' "
          "gap='1'/><Style name='huge' parent='big' gap='9'/></Styles>");
  gui_put(gui, "gui/styles/b.xml", "<Styles><Style name='big' radius='3'/></Styles>");
  gui_open(gui, "<Page text_size='30'><Button id='b' style='huge' width='100' height='100'><Label "
                "id='l'/></Button></Page>");
  const char *report = "local b, l = page:find('b'), page:find('l') print(b.fill, b.radius, b.gap, "
                       "l.text_size, l.text_colour)";
  gui_run(gui, report);
  gui_point(gui, KILN_POINTER_MOVE, KILN_BUTTON_NONE, 50, 50);
  gui_run(gui, report);
  gui_run(gui, "page.enabled = false page.text_size = 12 page:find('b').gap = 4");
  gui_run(gui, report);
  gui_run(gui, "page:find('b').gap = nil print(page:find('b').gap)");
  assert_log(gui, "#111111\t3\t9\t30\t#f0f2f5|#222222\t3\t9\t30\t#ff0000|#333333\t3\t4\t12\t#f0f2f5|9");
}

static void test_flaws(Gui *gui, gconstpointer unused)
{
  gui_put(gui, "gui/styles/a.xml",
          "<Styles>\n<Style name='a' parent='b'/>\n<Style name='b' parent='a' "
          "tooltip='x'>\n<Hovered/></Style></Styles>");
  gui_open(gui, "<Page focus='nobody'>\n<Buton/>\n<Label txet='a'/>\n<Label width='wide'/>\n<Label "
                "opacity='2'/>\n<Image picture='no.png' visible='false'/>\n<Label "
                "style='no'/>\n<Label><Label/></Label>\n<Include page='test'/>\n<Prototype "
                "name='p'/>\n<Group id='sound' width='5' height='5'/></Page>");
  assert_problems(
      gui,
      "test.xml:1: no widget has the id “nobody”|test.xml:2: there is no widget called “Buton”; did you mean "
      "“Button”?|test.xml:3: <Label> has no “txet”; did you mean “text”?|"
      "test.xml:4: “width” must be a number, a percentage, fill or auto, not “wide”|test.xml:5: “opacity” "
      "must be from 0 to 1|test.xml:6: art/textures/ui/no.png: no such file|"
      "test.xml:7: there is no style called “no”|test.xml:8: <Label> cannot hold <Label>|test.xml:9: the "
      "page “test” includes itself|test.xml:10: <Prototype> needs a name, and exactly one widget inside|"
      "a.xml:2: the parents of the style “a” go round in a circle, or are more than 16|a.xml:3: a style "
      "cannot set “tooltip”|a.xml:4: <Hovered> is not a state; those are Checked, Focused, Hover, Pressed "
      "and "
      "Disabled");
  assert_box(gui, "sound", "0 0 5 5");
}

static void test_translation(Gui *gui, gconstpointer unused)
{
  gui_put(gui, "l10n/de.po", "msgid \"Quit\"\nmsgstr \"Das Spiel beenden\"\n");
  gui_open(gui, "<Page><Label id='a' text='Quit'/><Label id='b' text='Quit' translate='false'/><Entry id='c' "
                "text='Quit'/></Page>");
  float english = gui_find(gui, "a")->box.width;
  g_assert_true(kiln_translator_set_language(gui->desc.translator, "de"));
  gui_frame(gui, 0);
  g_assert_cmpfloat(gui_find(gui, "a")->box.width, >, 3 * english);
  g_assert_cmpfloat(gui_find(gui, "b")->box.width, ==, english);
  g_assert_cmpstr(kiln_widget_get_words(gui_find(gui, "c"), KILN_GUI_TEXT), ==, "Quit");
}

void add_gui_layout_tests(void)
{
  add_gui_test("/gui/layout/anchors-reach-the-edges", test_anchors_reach_the_edges);
  add_gui_test("/gui/layout/letterbox", test_letterbox);
  add_gui_test("/gui/layout/units-mix", test_units_mix);
  add_gui_test("/gui/layout/lines", test_lines);
  add_gui_test("/gui/layout/grids", test_grids);
  add_gui_test("/gui/layout/wrapping", test_wrapping);
  add_gui_test("/gui/layout/pictures-keep-their-shape", test_pictures_keep_their_shape);
  add_gui_test("/gui/styles", test_styles);
  add_gui_test("/gui/flaws", test_flaws);
  add_gui_test("/gui/translation", test_translation);
}
