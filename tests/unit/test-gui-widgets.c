/* What widgets do with the pointer, keys, time and scripts. */
#include "tests/unit/gui-support.h"

/* One letter a step: up, down, left, right, next, previous, accept, back. */
static void navigate(Gui *gui, const char *steps)
{
  const char *letters = "udlrnpab";
  for (; *steps != '\0'; steps++) {
    g_assert_true(kiln_page_navigate(gui->page, strchr(letters, *steps) - letters));
    gui_frame(gui, 0);
  }
}

#define assert_focus(gui, id) g_assert_cmpstr(kiln_widget_get_text((gui)->page->focus, KILN_GUI_ID), ==, id)

static gboolean press_key(Gui *gui, const char *name, gboolean shift)
{
  return kiln_page_handle(gui->page, &(KilnEvent){KILN_EVENT_KEY, .name = name, .value = 1, .shift = shift});
}

static void test_buttons(Gui *gui, gconstpointer unused)
{
  gui_open(gui, "<Page><Button id='b' width='100' height='50' on_click='go' on_right_click='back' "
                "click_sound='tick'><Image fill='#fff' width='fill' height='fill'/></Button><Group "
                "width='fill' height='fill'/><Button id='off' y='100' enabled='false' "
                "on_click='never'/><Button id='lost' y='200' on_click='missing'/></Page>");
  gui_click(gui, "b");
  gui_click(gui, "off");
  gui_point(gui, KILN_POINTER_PRESS, KILN_BUTTON_RIGHT, 5, 5);
  gui_point(gui, KILN_POINTER_RELEASE, KILN_BUTTON_RIGHT, 5, 5);
  gui_frame(gui, 0);
  assert_log(gui, "sound tick|go|sound tick|back");

  /* Letting go elsewhere is no click, and the game does not hear of it either. */
  gui_point(gui, KILN_POINTER_PRESS, KILN_BUTTON_LEFT, 5, 5);
  g_assert_true(gui_point(gui, KILN_POINTER_RELEASE, KILN_BUTTON_LEFT, 500, 500));

  /* A box that is dragged out over the world may end on the HUD. */
  g_assert_false(gui_point(gui, KILN_POINTER_PRESS, KILN_BUTTON_LEFT, 500, 500));
  g_assert_false(gui_point(gui, KILN_POINTER_MOVE, KILN_BUTTON_NONE, 5, 5));
  g_assert_false(gui_point(gui, KILN_POINTER_RELEASE, KILN_BUTTON_LEFT, 5, 5));
  gui_click(gui, "lost");
  assert_log(gui, "gui/pages/test.xml:1: on_click names “missing”, but the mode has no such function");
}

static void test_values(Gui *gui, gconstpointer unused)
{
  gui_open(gui, "<Page layout='column' align='start' focus='t'><Toggle id='t' on_change='t'/><Slider id='s' "
                "step='0.1' show_value='false' on_change='s'/><Choice id='c' on_change='c'><Option value='a' "
                "text='A'/><Option text='B'/><Option value='c'/></Choice></Page>");
  const char *report = "print(page:find('t').checked, page:find('s').value, page:find('c').value)";
  gui_run(gui, report);
  navigate(gui, "adlrrrdl");
  gui_run(gui, report);
  assert_log(gui, "false\t0\ta|t|s|s|s|c|true\t0.3\tc");
  gui_click(gui, "t");
  gui_click(gui, "s");
  gui_click(gui, "c");
  gui_click(gui, "c");
  gui_run(gui, report);
  assert_log(gui, "t|s|c|c|false\t0.5\tB");

  KilnArea slider = gui_find(gui, "s")->box;
  gui_point(gui, KILN_POINTER_PRESS, KILN_BUTTON_LEFT, slider.x + slider.width / 2, slider.y + 5);
  gui_point(gui, KILN_POINTER_MOVE, KILN_BUTTON_NONE, 1000, 600);
  gui_run(gui, "page:find('t').checked = true page:find('c').options = { 'x', { value = 'y', text = 'Y' } }");
  gui_frame(gui, 0);
  gui_run(gui, report);
  assert_log(gui, "s|true\t1\tx");
}

static void test_focus(Gui *gui, gconstpointer unused)
{
  gui_open(gui, "<Page on_back='leave'><Grid columns='3' cell_width='100' cell_height='40' gap='10'><Button "
                "id='a'/><Button id='b' enabled='false'/><Button id='c'/><Button id='d'/><Button id='e' "
                "on_click='e'/><Label/><Button id='g'/></Grid></Page>");
  const char *const walk[][2] = {{"d", "a"}, {"r", "c"}, {"r", "c"}, {"d", "e"}, {"l", "d"},  {"d", "g"},
                                 {"d", "a"}, {"u", "g"}, {"n", "a"}, {"n", "c"}, {"pp", "g"}, {"p", "e"}};
  for (gsize i = 0; i < G_N_ELEMENTS(walk); i++) {
    navigate(gui, walk[i][0]);
    assert_focus(gui, walk[i][1]);
  }
  g_assert_true(kiln_page_shows_focus(gui->page));
  navigate(gui, "ab");
  assert_log(gui, "e|leave");
  gui_click(gui, "a");
  assert_focus(gui, "a");
  g_assert_false(kiln_page_shows_focus(gui->page));

  gui_run(gui, "page:find('a').visible = false page.navigation = false");
  gui_frame(gui, 0);
  g_assert_null(gui->page->focus);
  g_assert_false(kiln_page_navigate(gui->page, KILN_NAVIGATE_ACCEPT));
}

static void test_lists(Gui *gui, gconstpointer unused)
{
  gui_open(gui, "<Page layout='column' focus='list'><List id='list' height='100' padding='0' gap='0' "
                "on_change='pick' on_activate='open'/><Button id='ok'/><Prototype name='row'><Row "
                "height='40' style='ListItem'><Label id='name'/></Row></Prototype></Page>");
  gui_run(gui, "for i = 1, 5 do page:find('list'):add('row', { id = 'row' .. i, data = i * i "
               "}):find('name').text = i end");
  const char *report =
      "local list = page:find('list') print(list.selected, list.scroll, list:child(list.selected).data)";
  navigate(gui, "dddda");
  gui_run(gui, report);
  assert_log(gui, "pick|pick|pick|pick|open|4\t60\t16");
  g_assert_true(kiln_widget_is(gui_find(gui, "row4"), KILN_STATE_CHECKED));
  navigate(gui, "dd");
  assert_focus(gui, "ok");

  kiln_page_handle(gui->page,
                   &(KilnEvent){KILN_EVENT_POINTER, {KILN_POINTER_SCROLL, .x = 9, .y = 9, .scroll = -9}});
  gui_click(gui, "row2");
  gui_run(gui, "page:find('row1'):remove()");
  gui_run(gui, report);
  assert_log(gui, "pick|pick|1\t0\t4");

  gui_point(gui, KILN_POINTER_PRESS, KILN_BUTTON_LEFT, 1277, 10);
  gui_point(gui, KILN_POINTER_MOVE, KILN_BUTTON_NONE, 1277, 500);
  assert_box(gui, "row5", "0 60 1266 40");
  gui_run(gui, "page:find('list').items = { 'a', 'b' } print(table.concat(page:find('list').items))");
  assert_log(gui, "ab");
}

static void test_scroll_follows_focus(Gui *gui, gconstpointer unused)
{
  gui_open(gui, "<Page layout='column' focus='a'><Scroll height='60'><Button id='a' height='50'/><Button "
                "id='b' height='50'/><Button id='c' height='50'/></Scroll><Button id='below'/></Page>");
  navigate(gui, "dd");
  assert_focus(gui, "c");
  assert_box(gui, "c", "0 10 1266 50");
  navigate(gui, "d");
  assert_focus(gui, "below");
}

static void test_entry(Gui *gui, gconstpointer unused)
{
  gui_open(gui, "<Page navigation='false'><Entry id='e' max_length='5' on_submit='send'/></Page>");
  g_assert_false(press_key(gui, "a", FALSE));
  gui_click(gui, "e");
  g_assert_true(kiln_page_is_typing(gui->page));
  kiln_page_handle(gui->page, &(KilnEvent){KILN_EVENT_TEXT, .name = "añ\nbécd"});
  gui_run(gui, "print(page:find('e').text)");
  press_key(gui, "left", FALSE);
  press_key(gui, "backspace", FALSE);
  press_key(gui, "left", TRUE);
  press_key(gui, "left", TRUE);
  kiln_page_handle(gui->page, &(KilnEvent){KILN_EVENT_TEXT, .name = "ß"});
  press_key(gui, "home", FALSE);
  press_key(gui, "delete", FALSE);
  g_assert_true(press_key(gui, "return", FALSE));
  gui_frame(gui, 0);
  gui_run(gui, "print(page:find('e').text)");
  assert_log(gui, "añbéc|send|ßc");
  g_assert_false(kiln_page_is_typing(gui->page));
}

static void test_tooltip(Gui *gui, gconstpointer unused)
{
  gui_open(
      gui,
      "<Page><Button id='b' anchor='bottom_right' enabled='false' tooltip='Costs [b]50[/b] wood'/></Page>");
  g_assert_false(kiln_page_is_animating(gui->page));
  gui_point(gui, KILN_POINTER_MOVE, KILN_BUTTON_NONE, 1275, 715);
  gui_frame(gui, 0.1);
  g_assert_null(gui->page->tooltip);
  g_assert_true(kiln_page_is_animating(gui->page));
  gui_frame(gui, 0.5);
  KilnArea box = gui->page->tooltip->box;
  g_assert_cmpfloat(box.x + box.width, <, 1280);
  g_assert_cmpfloat(box.y + box.height, <, gui_find(gui, "b")->box.y);
  g_assert_false(kiln_page_is_animating(gui->page));

  g_autoptr(JsonArray) widgets = json_array_new();
  kiln_page_describe(gui->page, widgets);
  g_assert_cmpstr(json_object_get_string_member(json_array_get_object_element(widgets, 2), "type"), ==,
                  "Tooltip");
  gui_run(gui, "page:clear()");
  gui_frame(gui, 0);
  g_assert_null(gui->page->tooltip);
}

static void test_minimap(Gui *gui, gconstpointer unused)
{
  gui_open(gui, "<Page><Minimap width='200' height='200' on_click='look' on_drag='pan' "
                "on_right_click='order'/></Page>");
  gui_point(gui, KILN_POINTER_PRESS, KILN_BUTTON_LEFT, 50, 50);
  gui_point(gui, KILN_POINTER_MOVE, KILN_BUTTON_NONE, 100, 50);
  gui_point(gui, KILN_POINTER_RELEASE, KILN_BUTTON_LEFT, 100, 50);
  kiln_page_handle(gui->page, &(KilnEvent){KILN_EVENT_POINTER,
                                           {KILN_POINTER_PRESS, KILN_BUTTON_RIGHT, 20, 180, .shift = TRUE}});
  gui_frame(gui, 0);
  assert_log(gui, "look 25 75|pan 50 75|order 10 10 shift");
}

static void test_time(Gui *gui, gconstpointer unused)
{
  gui_open(gui, "<Page><Panel id='p' width='10'/><Animation id='a' columns='4' rate='2' loop='false' "
                "on_end='played'/></Page>");
  gui_run(
      gui,
      "page:find('p'):fade(0, 1, function(p) print(p.visible) end) page:find('p'):animate('width', 30, 1)");
  gui_frame(gui, 0.5);
  gui_run(gui, "print(page:find('p').opacity, page:find('p').width)");
  gui_frame(gui, 0.5);
  gui_frame(gui, 1);
  gui_frame(gui, 0);
  assert_log(gui, "0.5\t20|false|played");
  g_assert_false(kiln_page_is_animating(gui->page));
  gui_run(gui, "page:find('a').playing = true page:find('p'):fade(1, 1) print(page:find('p').visible)");
  gui_frame(gui, 1.5);
  gui_frame(gui, 0);
  assert_log(gui, "true");
}

static void test_setting_the_same_is_free(Gui *gui, gconstpointer unused)
{
  gui_open(gui, "<Page><Label id='l'/><List id='list'/></Page>");
  const char *script = "page:find('l'):set{ text = 42, width = '50%', padding = '1 2', fill = { 1, 0, 0 }, "
                       "visible = true, style = 'Tooltip' } page:find('list').items = { 'a', 'b' }";
  gui_run(gui, script);
  g_assert_true(gui->page->needs_layout);
  gui_frame(gui, 0);
  gui_run(gui, script);
  g_assert_false(kiln_page_is_animating(gui->page));
}

static void test_handlers_may_remove(Gui *gui, gconstpointer unused)
{
  gui_open(gui, "<Page/>");
  gui_run(gui, "page:add('Button', { id = 'b', on_leave = 'gone' }):on('click', function(b) print(b.type, "
               "b.index) b:remove() end)");
  KilnArea box = gui_find(gui, "b")->box;
  for (int i = 0; i < 4; i++)
    gui_point(gui, KILN_POINTER_PRESS + i % 2, KILN_BUTTON_LEFT, box.x + 2, box.y + 2);
  gui_frame(gui, 0);
  assert_log(gui, "Button\t1");
  g_assert_false(kiln_page_covers(gui->page, box.x + 2, box.y + 2));
}

static void test_script_errors(Gui *gui, gconstpointer unused)
{
  gui_open(gui, "<Page><Label id='l'/></Page>");
  const char *const cases[][2] = {
      {"page:find('x')", "no widget within <Page> at gui/pages/test.xml:1 has the id “x”"},
      {"page:find('l').txet = 1", "<Label> has no “txet”; did you mean “text”?"},
      {"page:find('l').visible = 1", "“visible” cannot be a number value"},
      {"page:find('l').fill = 'red'", "“fill” must be #rrggbb"},
      {"page:find('l').x = 0 / 0", "“x” needs a finite number"},
      {"page:find('l').text = '\\xff'", "must be UTF-8"},
      {"page:find('l').style = 'no'", "there is no style called “no”"},
      {"page:find('l'):add('Label')", "<Label> cannot hold <Label>"},
      {"page.find('l')", "a dot where a colon should be"},
      {"page:add('row2')", "there is no widget or prototype called “row2”"},
      {"page:remove()", "a page cannot be removed"},
      {"local w = page:add('Label') w:remove() w.text = ''", "this widget has been removed"},
      {"local w = page while true do w = w:add('Group') end", "at most 20000 widgets, 64 deep"},
      {"page:set_count(1e9, 'Group')", "at most 20000 widgets"},
      {"canvas:rectangle(1, 1, { color = '#fff' })", "there is no option “color”"},
      {"canvas:square()", "the canvas has no “square”"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    gui_refuse(gui, cases[i][0], cases[i][1]);
}

void add_gui_widget_tests(void)
{
  add_gui_test("/gui/widgets/buttons", test_buttons);
  add_gui_test("/gui/widgets/values", test_values);
  add_gui_test("/gui/widgets/focus", test_focus);
  add_gui_test("/gui/widgets/lists", test_lists);
  add_gui_test("/gui/widgets/scroll-follows-focus", test_scroll_follows_focus);
  add_gui_test("/gui/widgets/entry", test_entry);
  add_gui_test("/gui/widgets/tooltip", test_tooltip);
  add_gui_test("/gui/widgets/minimap", test_minimap);
  add_gui_test("/gui/widgets/time", test_time);
  add_gui_test("/gui/lua/setting-the-same-is-free", test_setting_the_same_is_free);
  add_gui_test("/gui/lua/handlers-may-remove", test_handlers_may_remove);
  add_gui_test("/gui/lua/errors", test_script_errors);
}
