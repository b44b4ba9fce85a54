#pragma once
#include <glib.h>

void add_actor_design_tests(void);
void add_art_property_tests(void);
void add_audio_tests(void);
void add_controller_tests(void);
void add_painting_tests(void);
void add_text_tests(void);
void add_corpus_tests(void);
void add_editing_tests(void);
void add_finder_tests(void);
void add_format_tests(void);
void add_tessellation_tests(void);
void add_code_tests(void);
void add_gui_designer_tests(void);
void add_gui_layout_tests(void);
void add_gui_picture_tests(void);
void add_gui_widget_tests(void);
void add_live_tests(void);
void add_outside_tests(void);
void add_nav_grid_tests(void);
void add_nav_tests(void);
void add_number_tests(void);
void add_quad_tests(void);
void add_random_edit_tests(void);
void add_object_tests(void);
void add_shape_tests(void);
void add_simulation_tests(void);
void add_sweep_tests(void);
void add_template_tests(void);
void add_wiring_tests(void);
void add_unsaved_tests(void);
void add_view_tests(void);
void add_xml_tests(void);
void add_input_tests(void);

void assert_bytes_are(GBytes *bytes, const char *text);
