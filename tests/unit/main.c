#include "shared/base/number.h"
#include "tests/unit/tests.h"

void assert_bytes_are(GBytes *bytes, const char *text)
{
  g_autofree char *actual = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_assert_cmpstr(actual, ==, text);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  kiln_locale_init();
  add_number_tests();
  add_view_tests();
  add_input_tests();
  add_xml_tests();
  add_format_tests();
  add_painting_tests();
  add_text_tests();
  add_audio_tests();
  add_tessellation_tests();
  add_editing_tests();
  add_random_edit_tests();
  add_template_tests();
  add_wiring_tests();
  add_dialogue_tests();
  add_art_property_tests();
  add_actor_design_tests();
  add_object_tests();
  add_quad_tests();
  add_finder_tests();
  add_unsaved_tests();
  add_nav_tests();
  add_sweep_tests();
  add_shape_tests();
  add_controller_tests();
  add_simulation_tests();
  add_gui_designer_tests();
  add_gui_layout_tests();
  add_gui_picture_tests();
  add_gui_widget_tests();
  add_live_tests();
  add_outside_tests();
  add_recovery_tests();
  add_code_tests();
  add_corpus_tests();
  return g_test_run();
}
