/* From events to commands. */
#include "runtime/input/input.h"
#include "tests/unit/tests.h"

static const char file[] = "<Input>"
                           "  <Context name='play'>"
                           "    <Command name='pause' bind='key:escape pad:start'/>"
                           "    <Command name='group' bind='key:1'/>"
                           "    <Command name='assign' bind='KEY:Ctrl+1'/>"
                           "    <Command name='zoom' bind='mouse:wheel_up'/>"
                           "    <Command name='west' bind='key:a key:left pad:left_x-'/>"
                           "    <Command name='east' bind='pad:left_x+'/>"
                           "  </Context>"
                           "  <Context name='menu'>"
                           "    <Command name='back' bind='key:escape'/>"
                           "    <Command name='next' bind='key:tab pad:left_x+' repeats='true'/>"
                           "  </Context>"
                           "</Input>";

static void activate(KilnInput *input, const char *names)
{
  g_auto(GStrv) each = g_strsplit(names, " ", -1);
  g_autoptr(GPtrArray) contexts = g_ptr_array_new();
  for (char **name = each; *name != NULL; name++)
    g_ptr_array_add(contexts, (gpointer)g_intern_string(*name));
  kiln_input_set_contexts(input, contexts);
}

static KilnInput *open_input(const char *contexts)
{
  g_autoptr(KilnVfs) vfs = kiln_vfs_open(KILN_TESTS_FOLDER "/../templates/base", NULL, NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_static(file, strlen(file));
  kiln_vfs_set_draft(vfs, KILN_INPUT_FOLDER "base.xml", bytes);
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  KilnInput *input = kiln_input_new(kiln_bindings_load(vfs, problems));
  g_assert_cmpuint(kiln_problems_count_all(problems), ==, 0);
  activate(input, contexts);
  return input;
}

static void key(KilnInput *input, const char *name, float value)
{
  kiln_input_handle(input, &(KilnEvent){KILN_EVENT_KEY, .name = g_intern_string(name), .value = value});
}

static void stick(KilnInput *input, float value)
{
  kiln_input_handle(input, &(KilnEvent){KILN_EVENT_PAD, .name = g_intern_string("left_x"), .value = value});
}

/* Such as "+pause -pause". */
static void expect_strokes(KilnInput *input, const char *expected)
{
  g_autoptr(GString) strokes = g_string_new(NULL);
  for (KilnStroke stroke; kiln_input_take_stroke(input, &stroke);)
    g_string_append_printf(strokes, "%s%c%s", strokes->len > 0 ? " " : "", stroke.is_press ? '+' : '-',
                           stroke.command);
  g_assert_cmpstr(strokes->str, ==, expected);
}

static KilnCommandState get_state(const KilnInput *input, const char *command)
{
  return kiln_input_get_state(input, g_intern_string(command));
}

static void test_states(void)
{
  g_autoptr(KilnInput) input = open_input("play");
  key(input, "a", 1);
  key(input, "left", 1);
  key(input, "a", 0);
  expect_strokes(input, "+west");
  g_assert_true(get_state(input, "west").was_pressed && get_state(input, "west").is_held);
  kiln_input_end_frame(input);
  g_assert_true(!get_state(input, "west").was_pressed && get_state(input, "west").is_held);

  kiln_input_handle(input, &(KilnEvent){KILN_EVENT_FOCUS_LOST});
  expect_strokes(input, "-west");
  g_assert_true(get_state(input, "west").was_released && kiln_input_is_idle(input));

  kiln_input_handle(input, &(KilnEvent){KILN_EVENT_POINTER, {KILN_POINTER_SCROLL, .scroll = -1}});
  expect_strokes(input, "+zoom -zoom");
}

static void test_modifiers(void)
{
  g_autoptr(KilnInput) input = open_input("play");
  const char *one = g_intern_string("1");
  kiln_input_handle(input, &(KilnEvent){KILN_EVENT_KEY, .name = one, .value = 1, .control = TRUE});
  key(input, "1", 0);
  kiln_input_handle(input, &(KilnEvent){KILN_EVENT_KEY, .name = one, .value = 1, .shift = TRUE});
  expect_strokes(input, "+assign -assign +group");
}

static void test_contexts(void)
{
  g_autoptr(KilnInput) input = open_input("play");
  key(input, "escape", 1);
  activate(input, "menu");
  kiln_input_handle(
      input, &(KilnEvent){KILN_EVENT_KEY, .name = g_intern_string("escape"), .value = 1, .is_repeat = TRUE});
  key(input, "escape", 0);
  expect_strokes(input, "+pause -pause");

  activate(input, "play menu");
  key(input, "escape", 1);
  key(input, "a", 1);
  expect_strokes(input, "+back +west");
}

static void test_sticks(void)
{
  g_autoptr(KilnInput) input = open_input("play");
  stick(input, 0.15f);
  g_assert_true(kiln_input_is_idle(input));
  stick(input, -0.4f);
  g_assert_cmpfloat_with_epsilon(get_state(input, "west").strength, 0.25, 1e-6);
  const float trembling[] = {-0.62f, -0.58f, -0.63f, 1};
  for (gsize i = 0; i < G_N_ELEMENTS(trembling); i++)
    stick(input, trembling[i]);
  expect_strokes(input, "+west -west +east");

  activate(input, "menu");
  stick(input, 0.98f);
  expect_strokes(input, "-east");
  stick(input, 0);
  stick(input, 1);
  kiln_input_handle(input, &(KilnEvent){KILN_EVENT_PAD_REMOVED, .pad = 1});
  expect_strokes(input, "+next");
  kiln_input_handle(input, &(KilnEvent){KILN_EVENT_PAD_REMOVED});
  expect_strokes(input, "-next");
}

static void test_repeating(void)
{
  g_autoptr(KilnInput) input = open_input("menu");
  key(input, "tab", 1);
  key(input, "escape", 1);
  const double frames[] = {5, 0.3, 0.15, 0.05, 0.05};
  for (gsize i = 0; i < G_N_ELEMENTS(frames); i++) {
    kiln_input_advance(input, frames[i]);
    kiln_input_end_frame(input);
  }
  expect_strokes(input, "+next +back +next +next");
}

static void test_names(void)
{
  const char *const good[][2] = {{"key:ctrl+shift++", "Ctrl+Shift++"},
                                 {"key:é", "É"},
                                 {"key:f12", "F12"},
                                 {"mouse:alt+middle", "Alt+Middle Click"},
                                 {"pad:right_y-", "Right Stick Up"}};
  KilnControl control;
  for (gsize i = 0; i < G_N_ELEMENTS(good); i++) {
    g_assert_true(kiln_control_parse(good[i][0], &control, NULL));
    g_autofree char *text = kiln_control_format(control), *label = kiln_control_describe(control, NULL);
    g_assert_cmpstr(text, ==, good[i][0]);
    g_assert_cmpstr(label, ==, good[i][1]);
  }
  const char *const bad[] = {"",        "a",          "key:",   "key:ctrl+", "key:f13",
                             "key:f01", "pad:left_x", "pad:a+", "pad:-",     "\xff"};
  for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
    g_assert_false(kiln_control_parse(bad[i], &control, NULL));
}

void add_input_tests(void)
{
  g_test_add_func("/input/states", test_states);
  g_test_add_func("/input/modifiers", test_modifiers);
  g_test_add_func("/input/contexts", test_contexts);
  g_test_add_func("/input/sticks", test_sticks);
  g_test_add_func("/input/repeating", test_repeating);
  g_test_add_func("/input/names", test_names);
}
