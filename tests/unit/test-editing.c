/* Tools, the inspector's edits, undo and saving, with synthetic pointer events and no display. */
#include "editor/tools/catalogue.h"
#include "editor/tools/entries.h"
#include "editor/tools/outlines.h"
#include "editor/tools/placement-fields.h"
#include "editor/tools/selection.h"
#include "editor/tools/start.h"
#include "editor/tools/subject.h"
#include "editor/tools/suggestions.h"
#include "editor/tools/toolbox.h"
#include "runtime/game/level.h"
#include "shared/terrain/surface.h"
#include "tests/unit/editing.h"
#include "tests/unit/tests.h"

static void stroke(Fixture *fixture, const KilnTool *tool, float x, float y, float length)
{
  kiln_toolbox_set_tool(fixture->toolbox, tool);
  point(fixture, KILN_POINTER_PRESS, x, y);
  point(fixture, KILN_POINTER_MOVE, x + length, y);
  point(fixture, KILN_POINTER_RELEASE, x + length, y);
}

static KilnEntityId place(Fixture *fixture, const char *template_name, float x, float y)
{
  kiln_toolbox_drop_template(fixture->toolbox, template_name, x, y);
  return kiln_stage_get_last_selected(fixture->stage);
}

/* Covers the map, its terrain, and the templates that the tests edit. */
static char *dup_digest(Fixture *fixture)
{
  const KilnDocument *map = kiln_stage_get_map(fixture->stage);
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
  GBytes *files[] = {kiln_document_dup_bytes(map),
                     kiln_vfs_read(fixture->project->vfs, "simulation/templates/characters/sheep.xml", NULL)};
  for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
    g_checksum_update(sum, g_bytes_get_data(files[i], NULL), (gssize)g_bytes_get_size(files[i]));
    g_bytes_unref(files[i]);
  }
  for (KilnPlane plane = KILN_PLANE_HOLES; plane < (int)map->terrain->layers->len; plane++) {
    if (plane == KILN_PLANE_TILES || plane == 0)
      continue;
    KilnRect rect = kiln_terrain_plane_rect(map->terrain, plane);
    gsize size = (gsize)rect.width * rect.depth * kiln_plane_sample_size(plane);
    g_autofree guint8 *samples = g_malloc(size);
    kiln_terrain_read(map->terrain, plane, rect, samples);
    g_checksum_update(sum, samples, (gssize)size);
  }
  return g_strdup(g_checksum_get_string(sum));
}

static void assert_digest(Fixture *fixture, const char *expected)
{
  g_autofree char *digest = dup_digest(fixture);
  g_assert_cmpstr(digest, ==, expected);
}

static void test_escape_cancels_a_stroke(Fixture *fixture, gconstpointer unused)
{
  g_autofree char *before = dup_digest(fixture);
  kiln_option_set(fixture->toolbox, &kiln_paint_ground, (KilnValue){.text = "snow"});
  kiln_toolbox_set_tool(fixture->toolbox, &kiln_paint_tool);
  point(fixture, KILN_POINTER_PRESS, 400, 400);
  g_assert_true(kiln_project_is_dirty(fixture->project));
  kiln_toolbox_cancel(fixture->toolbox);
  point(fixture, KILN_POINTER_MOVE, 450, 400);

  assert_digest(fixture, before);
  g_assert_false(kiln_project_is_dirty(fixture->project));
  g_assert_cmpuint(kiln_history_count_steps(fixture->project->history), ==, 0);
}

static void test_sculpting_modes(Fixture *fixture, gconstpointer unused)
{
  const KilnTerrain *terrain = kiln_stage_get_map(fixture->stage)->terrain;
  const char *const modes[] = {"raise", "smooth", "lower"};
  vec3s spot = kiln_view_find_ground(kiln_stage_get_view(fixture->stage), terrain, 400, 450);
  for (gsize i = 0; i < G_N_ELEMENTS(modes); i++) {
    double before = kiln_terrain_height_at(terrain, spot.x, spot.z),
           aside = kiln_terrain_height_at(terrain, spot.x + 7, spot.z);
    use_tool(fixture, "sculpt", "mode", modes[i], "radius", "4", NULL);
    stroke(fixture, &kiln_sculpt_tool, 400, 450, 0);
    double change = kiln_terrain_height_at(terrain, spot.x, spot.z) - before;
    g_assert_true(i == 0 ? change > 0.1 : change < 0);
    g_assert_cmpfloat(kiln_terrain_height_at(terrain, spot.x + 7, spot.z), ==, aside);
  }
}

static void test_the_limits_of_sculpting_are_explained(Fixture *fixture, gconstpointer unused)
{
  use_tool(fixture, "sculpt", "mode", "stamp", "stamp", "mesa", "stamp_height", "250", NULL);
  drag_on_map(fixture, 64, 64, 64, 64);
  kiln_toolbox_handle_overhead(fixture->toolbox, (KilnPointerEvent){KILN_POINTER_MOVE, .x = 64, .y = 64});
  g_assert_nonnull(strstr(kiln_toolbox_get_hint(fixture->toolbox), "as high as this map allows"));
  use_tool(fixture, "sculpt", "mode", "lower", NULL);
  g_assert_null(strstr(kiln_toolbox_get_hint(fixture->toolbox), "allows"));
}

static float get_drawn_height(Fixture *fixture, KilnEntityId id)
{
  KilnWhereabouts shown;
  g_assert_true(kiln_scene_locate(kiln_stage_get_scene(fixture->stage), id, 0, &shown));
  return shown.position.y;
}

static void test_objects_follow_the_ground(Fixture *fixture, gconstpointer unused)
{
  const KilnTerrain *terrain = kiln_stage_get_map(fixture->stage)->terrain;
  KilnEntityId id = place(fixture, "props/well", 400, 450);
  vec3s spot = kiln_view_find_ground(kiln_stage_get_view(fixture->stage), terrain, 400, 450);
  float before = get_drawn_height(fixture, id);

  use_tool(fixture, "sculpt", "mode", "stamp", "stamp", "mesa", "stamp_height", "5", NULL);
  point(fixture, KILN_POINTER_PRESS, 400, 450);
  float lifted = get_drawn_height(fixture, id);
  g_assert_cmpfloat(lifted, >, before + 3);
  g_assert_cmpfloat_with_epsilon(lifted, kiln_terrain_height_at(terrain, spot.x, spot.z), 0.05);
  point(fixture, KILN_POINTER_RELEASE, 400, 450);
  assert_world_is_current(fixture);

  KilnHistory *history = fixture->project->history;
  guint position = kiln_history_get_position(history);
  kiln_history_go_to(history, position - 1);
  g_assert_cmpfloat(get_drawn_height(fixture, id), ==, before);
  kiln_history_go_to(history, position);
  g_assert_cmpfloat(get_drawn_height(fixture, id), ==, lifted);
}

static void test_holes(Fixture *fixture, gconstpointer unused)
{
  const KilnTerrain *terrain = kiln_stage_get_map(fixture->stage)->terrain;
  vec3s spot = kiln_view_find_ground(kiln_stage_get_view(fixture->stage), terrain, 400, 450);
  g_autofree char *page = g_build_filename(fixture->folder, "maps/island.terrain/holes-0-0.png", NULL);
  use_tool(fixture, "sculpt", "mode", "holes", "radius", "4", NULL);
  stroke(fixture, &kiln_sculpt_tool, 400, 450, 0);
  g_assert_true(kiln_project_save(fixture->project, NULL) && g_file_test(page, G_FILE_TEST_EXISTS));

  close_project(fixture);
  open_project(fixture);
  terrain = kiln_stage_get_map(fixture->stage)->terrain;
  g_assert_true(kiln_terrain_has_hole_at(terrain, spot.x + 3, spot.z));
  g_assert_false(kiln_terrain_has_hole_at(terrain, spot.x + 5, spot.z));

  /* The brush lands in the hole as it did on the ground. */
  use_tool(fixture, "sculpt", "mode", "holes", NULL);
  kiln_toolbox_set_tool(fixture->toolbox, &kiln_sculpt_tool);
  kiln_toolbox_handle_pointer(
      fixture->toolbox, &(KilnPointerEvent){KILN_POINTER_PRESS, KILN_BUTTON_LEFT, 400, 450, .shift = TRUE});
  point(fixture, KILN_POINTER_RELEASE, 400, 450);
  g_assert_false(kiln_terrain_has_hole_at(terrain, spot.x, spot.z));
  g_assert_true(kiln_project_save(fixture->project, NULL) && !g_file_test(page, G_FILE_TEST_EXISTS));
}

static void test_xml_edit_of_an_entity(Fixture *fixture, gconstpointer unused)
{
  KilnSubject subject = {fixture->stage, place(fixture, "props/well", 300, 400), FALSE};
  g_autofree char *source = kiln_subject_dup_source(subject), *before = dup_digest(fixture);
  const char *refused[] = {"<Entity", "<Entity uid='1'/>", "<Other/>"};
  for (gsize i = 0; i < G_N_ELEMENTS(refused); i++)
    g_assert_false(kiln_subject_set_source(subject, refused[i], NULL));
  g_assert_false(kiln_subject_set_value(subject, "Position/Anchor", "sideways", NULL));
  assert_digest(fixture, before);

  g_autoptr(GString) changed = g_string_new(source);
  g_string_replace(changed, "</Entity>",
                   "  <!-- Mine. -->\n  <Components><Unknown a='1'/></Components>\n</Entity>", 1);
  g_assert_true(kiln_subject_set_source(subject, changed->str, NULL));
  g_autofree char *after = kiln_subject_dup_source(subject);
  g_assert_cmpstr(after, ==, changed->str);
  g_assert_cmpstr(kiln_param_get(kiln_subject_get_values(subject), "Unknown/@a", NULL), ==, "1");
  g_assert_false(kiln_subject_set_value(subject, "Unknown/@a", "lots", NULL));
  g_assert_false(kiln_placement_field_set(fixture->stage, subject.entity, "X", "-500", NULL));
  g_assert_true(kiln_stage_is_selected(fixture->stage, subject.entity));
}

static void test_inherited_template_gets_a_patch(Fixture *fixture, gconstpointer unused)
{
  KilnSubject subject = {fixture->stage, place(fixture, "template_walker", 300, 400), TRUE};
  g_assert_true(kiln_subject_set_value(subject, "UnitMotion/WalkSpeed", "7", NULL));
  g_assert_true(kiln_project_save(fixture->project, NULL));

  const char *patch = "simulation/patches/game/template_walker.xml";
  g_autoptr(GBytes) bytes = kiln_mod_read(kiln_vfs_get_top(fixture->project->vfs), patch, NULL);
  assert_bytes_are(bytes, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- Only what differs from the "
                          "inherited template. -->\n<Entity>\n  <UnitMotion>\n    "
                          "<WalkSpeed>7</WalkSpeed>\n  </UnitMotion>\n</Entity>\n");
  g_assert_cmpstr(kiln_param_get(kiln_subject_get_values(subject), "UnitMotion/WalkSpeed", NULL), ==, "7");

  kiln_history_go_to(fixture->project->history, 0);
  g_assert_true(kiln_project_save(fixture->project, NULL));
  g_assert_false(kiln_vfs_exists(fixture->project->vfs, patch));
}

static void test_start_is_stored(Fixture *fixture, gconstpointer unused)
{
  KilnCamera camera = {{{10, 20, 30}}, 0.5f, 0.75f};
  kiln_stage_get_view(fixture->stage)->camera = camera;
  g_assert_true(kiln_start_set_to_view(fixture->stage, NULL) && kiln_project_save(fixture->project, NULL));
  close_project(fixture);
  open_project(fixture);
  g_assert_cmpmem(&kiln_stage_get_view(fixture->stage)->camera, sizeof camera, &camera, sizeof camera);
}

static void assert_value(KilnSubject subject, const char *path, const char *expected)
{
  g_assert_cmpstr(kiln_param_get(kiln_subject_get_values(subject), path, NULL), ==, expected);
}

static void assert_suggestions(KilnSubject subject, const char *path, const char *expected)
{
  g_autoptr(GArray) suggestions = kiln_suggest_values(subject, path);
  g_autoptr(GString) joined = g_string_new(NULL);
  for (guint i = 0; i < suggestions->len; i++)
    g_string_append_printf(joined, "%s%s", i > 0 ? " " : "",
                           g_array_index(suggestions, KilnSuggestion, i).text);
  g_assert_cmpstr(joined->str, ==, expected);
}

/* NULL expects none. */
static void assert_problem(Fixture *fixture, const char *expected)
{
  g_autoptr(GArray) problems = kiln_problems_dup_list(kiln_stage_get_problems(fixture->stage));
  g_assert_cmpuint(problems->len, ==, expected != NULL);
  if (expected != NULL)
    g_assert_nonnull(strstr(g_array_index(problems, KilnProblem, 0).text, expected));
}

static void test_wiring_a_trigger(Fixture *fixture, gconstpointer unused)
{
  g_autofree char *before = dup_digest(fixture);
  KilnSubject gate = {fixture->stage, place(fixture, "props/fence", 300, 400), FALSE};
  KilnSubject trigger = {fixture->stage, place(fixture, "logic/trigger", 500, 400), FALSE};
  g_assert_true(kiln_subject_add_component(gate, "Door", NULL));
  g_assert_true(kiln_placement_field_set(fixture->stage, gate.entity, "Name", "Gate", NULL));
  g_assert_true(kiln_entry_add(trigger, "Connections", NULL));
  assert_value(trigger, "Connections/Connection1/@on", "Entered");
  assert_problem(fixture, "needs a message");

  assert_suggestions(trigger, "Connections/Connection1/@on", "Entered Left Emptied");
  assert_suggestions(trigger, "Connections/Connection1/@target", "Gate");
  assert_suggestions(trigger, "Connections/Connection1/@call", "Enable Disable Destroy");
  g_assert_true(kiln_subject_set_value(trigger, "Connections/Connection1/@target", "Gate", NULL));
  g_assert_true(kiln_subject_remove_component(gate, "Obstruction", NULL));
  assert_suggestions(trigger, "Connections/Connection1/@call", "Open Close Toggle Destroy");
  g_assert_true(kiln_subject_set_value(trigger, "Connections/Connection1/@call", "Open", NULL));
  g_assert_false(kiln_subject_set_value(trigger, "Connections/Connection1/@delay", "-1", NULL));
  assert_problem(fixture, NULL);

  g_assert_true(kiln_placement_field_set(fixture->stage, gate.entity, "Name", "Portal", NULL));
  assert_value(trigger, "Connections/Connection1/@target", "Portal");
  g_assert_false(kiln_placement_field_set(fixture->stage, trigger.entity, "Name", "Portal", NULL));
  g_assert_true(kiln_subject_set_value(trigger, "Connections/Connection1/@target", "Gate", NULL));
  assert_problem(fixture, "“Gate”, is not in the map");
  kiln_history_go_to(fixture->project->history, kiln_history_get_position(fixture->project->history) - 1);
  assert_problem(fixture, NULL);
  kiln_history_go_to(fixture->project->history, 0);
  assert_digest(fixture, before);
}

static void test_inherited_entries(Fixture *fixture, gconstpointer unused)
{
  KilnSubject entity = {fixture->stage, place(fixture, "props/fence", 300, 400), FALSE};
  KilnSubject template = {fixture->stage, entity.entity, TRUE};
  g_assert_true(kiln_subject_add_component(template, "Obstruction", NULL));
  g_assert_true(kiln_entry_add(template, "Obstruction", NULL));
  g_assert_true(kiln_subject_set_value(template, "Obstruction/Obstructions/Box1/@x", "2", NULL));
  g_assert_true(kiln_subject_revert_value(template, "Obstruction/Obstructions/Box1/@x", NULL));
  assert_value(entity, "Obstruction/Obstructions/Box1", "");
  g_assert_true(kiln_subject_set_value(template, "Obstruction/Obstructions/Box1/@x", "3", NULL));

  g_assert_false(kiln_entry_rename(entity, "Obstruction/Obstructions/Box1", "left post", NULL));
  g_assert_true(kiln_entry_rename(entity, "Obstruction/Obstructions/Box1", "Post", NULL));
  assert_value(entity, "Obstruction/Obstructions/Post/@x", "3");
  assert_value(entity, "Obstruction/Obstructions/Box1", NULL);
  g_assert_true(kiln_entry_add(entity, "Obstruction", NULL));
  g_assert_false(kiln_entry_rename(entity, "Obstruction/Obstructions/Box2", "Post", NULL));
  g_assert_true(kiln_entry_remove(entity, "Obstruction/Obstructions/Post", NULL));
  assert_value(entity, "Obstruction/Obstructions/Post", NULL);

  entity.entity = place(fixture, "props/fence", 500, 400);
  g_assert_true(kiln_entry_remove(entity, "Obstruction/Obstructions/Box1", NULL));
  assert_value(entity, "Obstruction/Obstructions/Box1", NULL);
  assert_value(template, "Obstruction/Obstructions/Box1/@x", "3");
  assert_problem(fixture, NULL);
}

static void test_nested_fields_and_words(Fixture *fixture, gconstpointer unused)
{
  KilnSubject soldier = {fixture->stage, place(fixture, "template_soldier", 300, 400), FALSE};
  g_autofree char *before = kiln_subject_dup_source(soldier);
  g_autoptr(GError) error = NULL;
  g_assert_false(kiln_subject_set_value(soldier, "Footprint/Circle/@radius", "-1", &error));
  g_assert_cmpstr(error->message, ==, "Radius must be at least 0, not -1");
  g_assert_true(kiln_subject_set_value(soldier, "Footprint/Circle/@radius", "2", NULL));
  g_assert_true(kiln_subject_set_value(soldier, "Identity/Classes", "Unit   Hero", NULL));
  assert_value(soldier, "Footprint/Circle/@radius", "2");
  assert_value(soldier, "Identity/Classes", "Unit Hero");

  g_assert_true(kiln_subject_revert_value(soldier, "Footprint/Circle/@radius", NULL));
  g_assert_true(kiln_subject_revert_value(soldier, "Identity/Classes", NULL));
  assert_value(soldier, "Identity/Classes", "Unit Soldier");
  g_autofree char *after = kiln_subject_dup_source(soldier);
  g_assert_cmpstr(after, ==, before);
}

static void set_field(Fixture *fixture, KilnEntityId id, const char *key, const char *text)
{
  g_assert_true(kiln_placement_field_set(fixture->stage, id, key, text, NULL));
}

static KilnEntityId place_named(Fixture *fixture, const char *name, const char *parent, const char *x)
{
  KilnEntityId id = place(fixture, "props/well", 300, 400);
  set_field(fixture, id, "Name", name);
  set_field(fixture, id, "Facing", "0");
  set_field(fixture, id, "X", x);
  set_field(fixture, id, "Z", "50");
  set_field(fixture, id, "Parent", parent);
  return id;
}

static void assert_place(Fixture *fixture, KilnEntityId id, double x, double z, double yaw)
{
  KilnPlacement placement = kiln_stage_get_placement(fixture->stage, id);
  g_assert_cmpfloat_with_epsilon(placement.x, x, 1e-3);
  g_assert_cmpfloat_with_epsilon(placement.z, z, 1e-3);
  g_assert_cmpfloat_with_epsilon(placement.yaw, yaw, 1e-3);
}

/* Only what has been drawn can be picked. */
static void load_models(Fixture *fixture)
{
  KilnScene *scene = kiln_stage_get_scene(fixture->stage);
  KilnDrawList *list = kiln_draw_list_new();
  do {
    kiln_scene_wait_for_assets(scene);
    kiln_scene_build(scene, &(KilnFrame){.view = *kiln_stage_get_view(fixture->stage)}, list);
  } while (list->n_loading > 0);
  kiln_draw_list_free(list);
}

static void test_parents_carry_their_descendants(Fixture *fixture, gconstpointer unused)
{
  KilnStage *stage = fixture->stage;
  KilnHistory *history = fixture->project->history;
  KilnEntityId cart = place_named(fixture, "Cart", "", "60"), box = place_named(fixture, "Box", "Cart", "62");
  KilnEntityId lid = place_named(fixture, "Lid", "Box", "65");
  g_autofree char *before = dup_digest(fixture),
                  *shown = kiln_placement_field_dup_value(stage, lid, "Parent");
  guint position = kiln_history_get_position(history);
  g_assert_cmpstr(shown, ==, "Box");
  const char *refused[] = {"Cart", "Lid", "Nobody", "5"};
  for (gsize i = 0; i < G_N_ELEMENTS(refused); i++)
    g_assert_false(kiln_placement_field_set(stage, cart, "Parent", refused[i], NULL));

  set_field(fixture, cart, "X", "61");
  set_field(fixture, cart, "Facing", "90");
  assert_place(fixture, lid, 61, 45, G_PI / 2);

  /* A selected descendant is carried, and not turned a second time. */
  kiln_stage_toggle_selected(stage, cart);
  run_command(fixture, "transform", "turn", "-90", NULL);
  assert_place(fixture, lid, 66, 50, 0);

  KilnWhereabouts start;
  vec2s foot;
  kiln_stage_select(stage, 0);
  load_models(fixture);
  g_assert_true(kiln_scene_locate(kiln_stage_get_scene(stage), cart, 0, &start) &&
                kiln_view_project(kiln_stage_get_view(stage), start.position, &foot));
  stroke(fixture, &kiln_select_tool, foot.x, foot.y, -60);
  KilnPlacement moved = kiln_stage_get_placement(stage, cart);
  g_assert_cmpfloat(moved.x, <, 60);
  assert_place(fixture, lid, moved.x + 5, moved.z, 0);
  assert_world_is_current(fixture);

  kiln_selection_delete(stage, "Delete");
  g_assert_true(kiln_stage_find(stage, box) == 0 && kiln_stage_find(stage, lid) == 0);
  assert_problem(fixture, NULL);
  g_assert_cmpuint(kiln_history_get_position(history), ==, position + 5);
  kiln_history_go_to(history, position);
  assert_digest(fixture, before);
}

static void test_a_loop_of_parents_in_xml(Fixture *fixture, gconstpointer unused)
{
  KilnSubject cart = {fixture->stage, place_named(fixture, "Cart", "", "60"), FALSE};
  KilnEntityId box = place_named(fixture, "Box", "Cart", "62");
  g_autofree char *source = kiln_subject_dup_source(cart);
  g_autofree char *looped = g_strdup_printf("<Entity parent='%u'%s", box, source + strlen("<Entity"));
  g_assert_true(kiln_subject_set_source(cart, looped, NULL));
  assert_problem(fixture, "its own ancestor");
  kiln_selection_delete(fixture->stage, "Delete");
  g_assert_cmpuint(kiln_stage_find(fixture->stage, cart.entity), ==, 0);
  assert_problem(fixture, NULL);
}

static KilnBox measure_outlines(Fixture *fixture)
{
  KilnDrawList *list = kiln_draw_list_new();
  list->terrain = kiln_stage_get_map(fixture->stage)->terrain;
  list->view = *kiln_stage_get_view(fixture->stage);
  list->pixel_ratio = 0; /* Lines then have no width. */
  kiln_outlines_draw(fixture->stage, list);
  KilnBox box = kiln_box_empty();
  for (guint i = 0; i < list->overlay->len; i++)
    box = kiln_box_add_point(box, g_array_index(list->overlay, KilnOverlayVertex, i).position);
  kiln_draw_list_free(list);
  return box;
}

static void test_outlines(Fixture *fixture, gconstpointer unused)
{
  KilnSubject subject = {fixture->stage, place_named(fixture, "Well", "", "60"), FALSE};
  set_field(fixture, subject.entity, "Facing", "90");
  g_assert_true(kiln_subject_set_value(subject, "TriggerRegion/Width", "10", NULL));
  g_assert_true(kiln_subject_set_value(subject, "TriggerRegion/Depth", "16", NULL));
  g_assert_true(kiln_subject_set_value(subject, "Locators/Step/@x", "20", NULL));
  g_assert_cmpfloat_with_epsilon(measure_outlines(fixture).min.z, 30, 0.01);

  kiln_stage_select(fixture->stage, 0);
  KilnBox region = measure_outlines(fixture);
  g_assert_cmpfloat_with_epsilon(region.min.z, 45, 0.01);
  g_assert_cmpfloat_with_epsilon(region.max.x, 68, 0.01);
  g_assert_true(kiln_subject_remove_component(subject, "TriggerRegion", NULL));
  g_assert_true(kiln_box_is_empty(measure_outlines(fixture)));
}

void add_editing_tests(void)
{
  add_editing_test("/editing/escape-cancels-a-stroke", test_escape_cancels_a_stroke);
  add_editing_test("/editing/sculpting-modes", test_sculpting_modes);
  add_editing_test("/editing/sculpting-limits", test_the_limits_of_sculpting_are_explained);
  add_editing_test("/editing/objects-follow-the-ground", test_objects_follow_the_ground);
  add_editing_test("/editing/holes", test_holes);
  add_editing_test("/editing/xml-edit-of-an-entity", test_xml_edit_of_an_entity);
  add_editing_test("/editing/inherited-template-gets-a-patch", test_inherited_template_gets_a_patch);
  add_editing_test("/editing/start-is-stored", test_start_is_stored);
  add_editing_test("/editing/wiring-a-trigger", test_wiring_a_trigger);
  add_editing_test("/editing/inherited-entries", test_inherited_entries);
  add_editing_test("/editing/nested-fields-and-words", test_nested_fields_and_words);
  add_editing_test("/editing/parents-carry-their-descendants", test_parents_carry_their_descendants);
  add_editing_test("/editing/a-loop-of-parents-in-xml", test_a_loop_of_parents_in_xml);
  add_editing_test("/editing/outlines", test_outlines);
}
