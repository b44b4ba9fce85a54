/* Selecting, moving, placing, copying and editing many entities at once. */
#include "editor/tools/consensus.h"
#include "editor/tools/listing.h"
#include "editor/tools/picking.h"
#include "editor/tools/placement-fields.h"
#include "editor/tools/select-tool.h"
#include "editor/tools/subject.h"
#include "tests/unit/editing.h"
#include "tests/unit/tests.h"

#define YARD "maps/yard.xml"
#define ENTITY(uid, attributes, template, x, z)                                                              \
  "    <Entity uid=\"" #uid "\"" attributes                                                                  \
  ">\n      <Template>" template "</Template>\n"                                                             \
                                 "      <Position x=\"" #x "\" z=\"" #z "\"/>\n    </Entity>\n"

enum {
  WEST_OAK = 11,
  MIDDLE_OAK,
  EAST_OAK,
  SHEEP,
  LOCKED_OAK,
  HIDDEN_OAK,
  LAMB
};

/* clang-format off */
static const char yard[] =
    "<Scenario version=\"7\" kiln=\"1\">\n"
    "  <Terrain tilesx=\"160\" tilesz=\"96\" tilesize=\"1\" texels=\"1\" minheight=\"-32\" maxheight=\"96\">\n"
    "    <Layer id=\"grass\" type=\"grass\"/>\n  </Terrain>\n  <Entities>\n"
    ENTITY(11, "", "nature/oak", 20, 20)
    ENTITY(12, "", "nature/oak", 33, 24)
    ENTITY(13, "", "nature/oak", 60, 20)
    ENTITY(14, " name=\"Dolly\"", "characters/sheep", 40, 40)
    ENTITY(15, " locked=\"true\"", "nature/oak", 45, 10)
    ENTITY(16, " hidden=\"true\"", "nature/oak", 55, 10)
    ENTITY(17, " parent=\"14\"", "characters/sheep", 44, 40)
    "  </Entities>\n</Scenario>\n";
/* clang-format on */

static void load_models(Fixture *fixture)
{
  g_autoptr(KilnDrawList) list = kiln_draw_list_new();
  do {
    kiln_scene_wait_for_assets(kiln_stage_get_scene(fixture->stage));
    kiln_scene_build(kiln_stage_get_scene(fixture->stage),
                     &(KilnFrame){.view = *kiln_stage_get_view(fixture->stage)}, list);
  } while (list->n_loading > 0);
}

static void open_yard(Fixture *fixture)
{
  close_project(fixture);
  g_autofree char *filename = g_build_filename(fixture->folder, YARD, NULL);
  g_assert_true(g_file_set_contents(filename, yard, -1, NULL));
  fixture->project = kiln_project_open(fixture->folder, NULL);
  open_map(fixture, YARD);
  kiln_stage_get_view(fixture->stage)->camera = (KilnCamera){kiln_vec3(35, 45, -25), 0.1f, KILN_PI / 4};
}

#define SELECT(...)                                                                                          \
  kiln_stage_set_selection(fixture->stage, (KilnEntityId[]){__VA_ARGS__},                                    \
                           G_N_ELEMENTS(((KilnEntityId[]){__VA_ARGS__})))

static const char *describe_selection(Fixture *fixture)
{
  const GArray *selection = kiln_stage_get_selection(fixture->stage);
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < selection->len; i++)
    g_string_append_printf(text, "%s%u", i > 0 ? " " : "", g_array_index(selection, KilnEntityId, i));
  return g_intern_string(text->str);
}

#define assert_selected(text) g_assert_cmpstr(describe_selection(fixture), ==, text)

static KilnPlacement get(Fixture *fixture, KilnEntityId id)
{
  return kiln_stage_get_placement(fixture->stage, id);
}

static KilnPlacement get_selected(Fixture *fixture, guint index)
{
  return get(fixture, g_array_index(kiln_stage_get_selection(fixture->stage), KilnEntityId, index));
}

#define assert_at(placement, east, north)                                                                    \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    g_assert_cmpfloat_with_epsilon((placement).x, east, 0.02);                                               \
    g_assert_cmpfloat_with_epsilon((placement).z, north, 0.02);                                              \
  }                                                                                                          \
  G_STMT_END

static const char *get_source(Fixture *fixture)
{
  g_autoptr(GBytes) bytes = kiln_document_dup_bytes(kiln_stage_get_map(fixture->stage));
  g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  return g_intern_string(text);
}

static guint count_steps(Fixture *fixture)
{
  return kiln_history_get_position(fixture->project->history);
}

static void step_by(Fixture *fixture, int steps)
{
  kiln_history_go_to(fixture->project->history, count_steps(fixture) + steps);
}

static vec2s project(Fixture *fixture, float x, float y, float z)
{
  vec2s point;
  g_assert_true(kiln_view_project(kiln_stage_get_view(fixture->stage), kiln_vec3(x, y, z), &point));
  return point;
}

/* `keys` holds the modifiers. */
static void gesture(Fixture *fixture, vec2s from, vec2s to, KilnPointerEvent keys)
{
  const KilnPointerAction actions[] = {KILN_POINTER_PRESS, KILN_POINTER_MOVE, KILN_POINTER_RELEASE};
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
    keys.action = actions[i];
    keys.button = KILN_BUTTON_LEFT;
    keys.x = i == 0 ? from.x : to.x;
    keys.y = i == 0 ? from.y : to.y;
    kiln_toolbox_handle_pointer(fixture->toolbox, &keys);
  }
}

static void click_on(Fixture *fixture, KilnEntityId id, KilnPointerEvent keys)
{
  vec2s point = project(fixture, (float)get(fixture, id).x, 0.3f, (float)get(fixture, id).z);
  gesture(fixture, point, point, keys);
}

static const KilnPointerEvent plain, shift = {.shift = TRUE}, control = {.control = TRUE};

static void test_clicks_select(Fixture *fixture, gconstpointer unused)
{
  open_yard(fixture);
  load_models(fixture);
  click_on(fixture, WEST_OAK, plain);
  click_on(fixture, SHEEP, shift);
  click_on(fixture, SHEEP, shift);
  assert_selected("11 14");
  click_on(fixture, WEST_OAK, control);
  click_on(fixture, EAST_OAK, control);
  assert_selected("14 13");
  click_on(fixture, LOCKED_OAK, plain);
  assert_selected("");
  click_on(fixture, HIDDEN_OAK, plain);
  assert_selected("");

  click_on(fixture, MIDDLE_OAK, (KilnPointerEvent){.is_double = TRUE});
  assert_selected("11 13 12");
  SELECT(LAMB);
  run_command(fixture, "select-same-kind", NULL);
  assert_selected("14 17");
  run_command(fixture, "invert-selection", NULL);
  assert_selected("11 12 13");
  g_assert_cmpuint(count_steps(fixture), ==, 0);
}

static void test_boxes_select(Fixture *fixture, gconstpointer unused)
{
  open_yard(fixture);
  drag_on_map(fixture, 5, 5, 70, 30);
  assert_selected("11 12 13");
  vec2s behind_sheep = project(fixture, 36, 0, 46), before_sheep = project(fixture, 42, 0, 36);
  gesture(fixture, behind_sheep, before_sheep, shift);
  assert_selected("11 12 13 14");
  gesture(fixture, project(fixture, 15, 0, 14), project(fixture, 25, 0, 26), control);
  assert_selected("12 13 14");

  /* With Shift, a box may start on an entity. */
  load_models(fixture);
  SELECT(SHEEP);
  vec2s trunk = project(fixture, 20, 1, 20);
  g_assert_cmpuint(kiln_selection_pick(fixture->stage, trunk), ==, WEST_OAK);
  gesture(fixture, trunk, project(fixture, 37, 0, 31), shift);
  g_assert_true(kiln_stage_is_selected(fixture->stage, SHEEP) &&
                kiln_stage_is_selected(fixture->stage, MIDDLE_OAK));
  g_assert_cmpuint(count_steps(fixture), ==, 0);
}

/* The search by blocks of chunks must miss nothing, whatever the map's shape and the camera. */
static void test_picking_finds_everything(Fixture *fixture, gconstpointer unused)
{
  open_yard(fixture);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  KilnView *view = kiln_stage_get_view(fixture->stage);
  run_command(fixture, "select-all", NULL);
  run_command(fixture, "delete", NULL);
  for (int i = 0; i < 200; i++) {
    float x = (float)g_rand_int_range(random, 0, 161), z = (float)g_rand_int_range(random, 0, 97);
    g_autofree char *text = g_strdup_printf(
        "<Entity><Template>characters/sheep</Template><Position x='%d' z='%d' height='%d'/></Entity>", (int)x,
        (int)z, i % 3 * 30);
    run_command(fixture, "paste", "text", text, "in_place", "true", NULL);
    view->camera = (KilnCamera){
        .yaw = (float)i, .pitch = (float)g_rand_double_range(random, 0.05, 1.5), .span = (float)(i % 2 * 50)};
    kiln_camera_frame(&view->camera, kiln_vec3(x + 3, (float)(i % 3 * 30), z - 3), 20);
    vec2s foot = project(fixture, x, (float)(i % 3 * 30), z);
    g_assert_cmpuint(kiln_selection_pick(fixture->stage, foot), ==, get_selected(fixture, 0).id);
    g_autoptr(GArray) boxed =
        kiln_selection_pick_box(fixture->stage, glms_vec2_adds(foot, 3), glms_vec2_subs(foot, 3));
    g_autoptr(GArray) beside =
        kiln_selection_pick_box(fixture->stage, glms_vec2_adds(foot, 3), glms_vec2_adds(foot, 9));
    g_assert_true(boxed->len == 1 && beside->len == 0);
    run_command(fixture, "delete", NULL);
  }
}

static vec2s find_handle(Fixture *fixture, KilnHandle handle)
{
  KilnGizmo gizmo;
  vec2s point;
  g_assert_true(kiln_select_tool_get_gizmo(fixture->toolbox, &gizmo));
  g_assert_true(kiln_gizmo_locate(&gizmo, kiln_stage_get_view(fixture->stage), handle, &point));
  return point;
}

static void drag_handle(Fixture *fixture, KilnHandle handle, float right, float down, KilnPointerEvent keys)
{
  vec2s point = find_handle(fixture, handle);
  gesture(fixture, point, glms_vec2_add(point, (vec2s){{right, down}}), keys);
}

static void test_arrows_move_along_one_axis(Fixture *fixture, gconstpointer unused)
{
  open_yard(fixture);
  SELECT(SHEEP);
  drag_handle(fixture, KILN_HANDLE_X, 50, 20, plain);
  KilnPlacement moved = get(fixture, SHEEP);
  g_assert_true(moved.x > 43 && moved.z == 40 && moved.height == 0);
  assert_at(get(fixture, LAMB), moved.x + 4, 40);

  use_tool(fixture, "select", "grid_step", "4", NULL);
  drag_handle(fixture, KILN_HANDLE_Z, 0, -50, control);
  g_assert_true(get(fixture, SHEEP).x == moved.x && get(fixture, SHEEP).z > 40 &&
                fmod(get(fixture, SHEEP).z, 4) == 0);
  drag_handle(fixture, KILN_HANDLE_Y, 0, -30, plain);
  g_assert_cmpfloat(get(fixture, LAMB).height, >, 2);
  run_command(fixture, "drop-to-ground", NULL);
  g_assert_null(strstr(get_source(fixture), " height="));
  g_assert_cmpuint(count_steps(fixture), ==, 4);

  const char *before = get_source(fixture);
  vec2s handle = find_handle(fixture, KILN_HANDLE_PLANE);
  point(fixture, KILN_POINTER_PRESS, handle.x, handle.y);
  point(fixture, KILN_POINTER_MOVE, handle.x - 90, handle.y + 40);
  g_assert_cmpstr(get_source(fixture), !=, before);
  kiln_toolbox_escape(fixture->toolbox);
  g_assert_cmpstr(get_source(fixture), ==, before);
}

static void test_rings_turn_and_scale(Fixture *fixture, gconstpointer unused)
{
  open_yard(fixture);
  SELECT(WEST_OAK, EAST_OAK);
  use_tool(fixture, "select", "mode", "rotate", "snap", "true", "angle_step", "90", NULL);

  /* The handle is in the north-east, and goes clockwise to the south-east. */
  gesture(fixture, find_handle(fixture, KILN_HANDLE_YAW), project(fixture, 50, 0, 10), plain);
  assert_at(get(fixture, WEST_OAK), 40, 40);
  assert_at(get(fixture, EAST_OAK), 40, 0);
  g_assert_cmpfloat_with_epsilon(get(fixture, EAST_OAK).yaw, G_PI / 2, 1e-4);

  use_tool(fixture, "select", "mode", "scale", "pivot", "each", NULL);
  vec2s knob = find_handle(fixture, KILN_HANDLE_SCALE);
  vec2s outwards = glms_vec2_sub(knob, project(fixture, 40, 0, 0));
  gesture(fixture, knob, glms_vec2_muladds(outwards, 0.52f, knob), plain);
  g_assert_cmpfloat(get(fixture, WEST_OAK).scale, ==, 1.5);
  g_assert_cmpfloat(get(fixture, EAST_OAK).scale, ==, 1.5);
  assert_at(get(fixture, WEST_OAK), 40, 40);

  SELECT(MIDDLE_OAK);
  use_tool(fixture, "select", "mode", "rotate", "angle_step", "15", NULL);

  /* The handle is halfway up the west side of its arch, so taking it to the top lowers the right side. */
  gesture(fixture, find_handle(fixture, KILN_HANDLE_ROLL), project(fixture, 33, 6, 24), plain);
  KilnPlacement tilted = get(fixture, MIDDLE_OAK);
  g_assert_cmpfloat_with_epsilon(tilted.roll, G_PI / 4, 1e-4);
  g_assert_cmpfloat(tilted.pitch, ==, 0);
  g_assert_cmpfloat(tilted.yaw, ==, 0);
  run_command(fixture, "stand-upright", NULL);
  g_assert_null(strstr(get_source(fixture), "roll"));
}

static void test_aligning(Fixture *fixture, gconstpointer unused)
{
  open_yard(fixture);
  SELECT(EAST_OAK, WEST_OAK, MIDDLE_OAK);
  run_command(fixture, "distribute", NULL);
  assert_at(get(fixture, MIDDLE_OAK), 40, 20);
  SELECT(SHEEP, LOCKED_OAK, WEST_OAK);
  run_command(fixture, "align-x", NULL);
  assert_at(get(fixture, LAMB), 24, 40);
  assert_at(get(fixture, LOCKED_OAK), 45, 10);
}

static void test_nudges_follow_the_view(Fixture *fixture, gconstpointer unused)
{
  open_yard(fixture);
  SELECT(SHEEP);
  use_tool(fixture, "select", "grid_step", "2", NULL);
  run_command(fixture, "nudge-right", NULL);
  run_command(fixture, "nudge-away", NULL);
  assert_at(get(fixture, LAMB), 46, 42);

  /* Looking roughly east. */
  kiln_stage_get_view(fixture->stage)->camera.yaw = 1.3f;
  run_command(fixture, "nudge-left", NULL);
  run_command(fixture, "nudge-nearer", NULL);
  assert_at(get(fixture, SHEEP), 40, 44);
}

static void test_level_arrows_keep_clear_of_the_upright_one(Fixture *fixture, gconstpointer unused)
{
  open_yard(fixture);
  SELECT(SHEEP);
  KilnCamera *camera = &kiln_stage_get_view(fixture->stage)->camera;
  for (int degrees = 0; degrees < 360; degrees += 5) {
    *camera = (KilnCamera){.yaw = glm_rad((float)degrees), .pitch = 0.6f};
    kiln_camera_frame(camera, kiln_vec3(40, 0, 40), 20);
    vec2s upright = find_handle(fixture, KILN_HANDLE_Y);
    g_assert_cmpfloat(glms_vec2_distance(upright, find_handle(fixture, KILN_HANDLE_X)), >, 24);
    g_assert_cmpfloat(glms_vec2_distance(upright, find_handle(fixture, KILN_HANDLE_Z)), >, 24);
  }
}

static void test_duplicates_make_a_row(Fixture *fixture, gconstpointer unused)
{
  open_yard(fixture);
  run_command(fixture, "paste", "text",
              "<Entity><Template>nature/oak</Template><Orientation y='0.5'/><Components><Footprint>"
              "<Square width='6' depth='2'/></Footprint></Components></Entity>",
              "x", "100", "z", "50", NULL);
  run_command(fixture, "duplicate", NULL);
  assert_at(get_selected(fixture, 0), 100 + 6 * cos(0.5), 50 - 6 * sin(0.5));

  g_assert_true(kiln_placement_field_set_selected(fixture->stage, "X", "125", NULL));
  g_assert_true(kiln_placement_field_set_selected(fixture->stage, "Z", "55", NULL));
  run_command(fixture, "duplicate", NULL);
  assert_at(get_selected(fixture, 0), 150, 60);

  /* The row stops at the map's edge. */
  run_command(fixture, "duplicate", NULL);
  assert_at(get_selected(fixture, 0), 149, 59);

  /* Seen from its end, it still goes lengthways. */
  g_assert_true(kiln_placement_field_set_selected(fixture->stage, "Facing", "90", NULL));
  run_command(fixture, "paste", "text", run_command(fixture, "copy", NULL), "x", "100", "z", "80", NULL);
  run_command(fixture, "duplicate", NULL);
  assert_at(get_selected(fixture, 0), 100, 74);

  SELECT(WEST_OAK, MIDDLE_OAK);
  run_command(fixture, "duplicate", NULL);
  g_assert_cmpfloat(get_selected(fixture, 0).x, >=, 34);
  g_assert_cmpfloat(get_selected(fixture, 0).z, ==, 20);
}

static void test_a_paste_is_one_step_and_marks_the_map(Fixture *fixture, gconstpointer unused)
{
  open_yard(fixture);
  SELECT(SHEEP);
  const char *text = run_command(fixture, "copy", NULL);
  g_assert_false(kiln_project_is_dirty(fixture->project));
  run_command(fixture, "paste", "text", text, "x", "70", "z", "50", NULL);
  g_assert_true(kiln_project_is_dirty(fixture->project));
  KilnPlacement sheep = get_selected(fixture, 0), lamb = get_selected(fixture, 1);
  g_assert_cmpstr(sheep.name, ==, "Dolly 2");
  g_assert_true(lamb.parent == sheep.id && sheep.id != SHEEP && sheep.seed == get(fixture, SHEEP).seed);
  assert_at(lamb, 74, 50);

  const char *pasted = get_source(fixture), *selection = describe_selection(fixture);
  step_by(fixture, -1);
  g_assert_cmpstr(get_source(fixture), ==, yard);
  g_assert_false(kiln_project_is_dirty(fixture->project));
  step_by(fixture, 1);
  g_assert_cmpstr(get_source(fixture), ==, pasted);
  assert_selected(selection);

  open_map(fixture, MAP);
  guint count = kiln_stage_count_entities(fixture->stage);
  run_command(fixture, "paste", "text", text, "in_place", "true", NULL);
  g_assert_cmpuint(kiln_stage_count_entities(fixture->stage), ==, count + 2);
  g_assert_cmpstr(get_selected(fixture, 0).name, ==, "Dolly");
  assert_at(get_selected(fixture, 0), 40, 40);
  assert_world_is_current(fixture);
}

static void test_bad_text_is_refused(Fixture *fixture, gconstpointer unused)
{
  const char *const cases[][2] = {
      {"", "clipboard:1: this is not the XML of entities"},
      {"Dear Sir", "clipboard:1: this is not the XML of entities"},
      {"<html/>", "clipboard:1: "},
      {"<Entities/>", "clipboard:1: there are no entities"},
      {"<Entities>\n<Entity>\n</Entities>", "clipboard:3: "},
      {"<Entity><Template>nature/oak</Template></Entity>\n<Entity/>",
       "clipboard:2: an entity needs a <Template>"},
      {"<Entity><Template>nature/oak</Template>\n\n<Position x='far'/></Entity>", "clipboard:3: "},
  };
  open_yard(fixture);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(KilnCall) call = kiln_call_init(kiln_command_find("paste"), fixture->project, fixture->toolbox);
    g_autoptr(GError) error = NULL;
    kiln_call_set_argument(&call, "text", cases[i][0], NULL);
    g_assert_false(kiln_call_run(&call, &error));
    g_autofree char *start = g_strndup(error->message, strlen(cases[i][1]));
    g_assert_cmpstr(start, ==, cases[i][1]);
  }
  g_assert_cmpstr(get_source(fixture), ==, yard);
  g_assert_cmpuint(count_steps(fixture), ==, 0);
}

static void test_each_undo_reverts_one_change(Fixture *fixture, gconstpointer unused)
{
  enum {
    N_CHANGES = 8
  };
  open_yard(fixture);
  SELECT(WEST_OAK);
  const char *sources[N_CHANGES];
  for (int i = 0; i < N_CHANGES; i++) {
    sources[i] = get_source(fixture);
    if (i < 2)
      drag_handle(fixture, KILN_HANDLE_X, 20, 0, plain);
    else if (i < 4)
      g_assert_true(kiln_placement_field_set_selected(fixture->stage, "Scale", i == 2 ? "2" : "3", NULL));
    else
      run_command(fixture, i < 6 ? "turn-left" : "duplicate", NULL);
  }
  for (int i = N_CHANGES - 1; i >= 0; i--) {
    step_by(fixture, -1);
    g_assert_cmpstr(get_source(fixture), ==, sources[i]);
  }
}

static void test_undoing_a_delete_reselects(Fixture *fixture, gconstpointer unused)
{
  open_yard(fixture);
  SELECT(SHEEP, WEST_OAK);
  run_command(fixture, "cut", NULL);
  g_assert_cmpuint(kiln_stage_find(fixture->stage, LAMB), ==, 0);
  SELECT(EAST_OAK);
  run_command(fixture, "delete", NULL);
  step_by(fixture, -1);
  assert_selected("13");
  step_by(fixture, -1);
  assert_selected("14 11");
}

static void test_deleting_spares_what_is_locked(Fixture *fixture, gconstpointer unused)
{
  open_yard(fixture);
  SELECT(WEST_OAK);
  run_command(fixture, "lock", NULL);
  SELECT(WEST_OAK, EAST_OAK);
  run_command(fixture, "delete", NULL);
  g_assert_cmpuint(kiln_stage_find(fixture->stage, WEST_OAK), !=, 0);
  g_assert_cmpuint(kiln_stage_find(fixture->stage, EAST_OAK), ==, 0);
}

static void test_editing_many(Fixture *fixture, gconstpointer unused)
{
  open_yard(fixture);
  KilnStage *stage = fixture->stage;
  KilnConsensus consensus = {0};
  KilnSubject many = {stage, SHEEP, .is_many = TRUE};
  SELECT(LAMB, WEST_OAK, SHEEP);
  g_assert_true(kiln_subject_set_value((KilnSubject){stage, LAMB}, "Position/Altitude", "2", NULL));
  kiln_consensus_update(&consensus, stage);
  g_assert_true(kiln_consensus_is_mixed(&consensus, "Position/Altitude", "0"));

  g_assert_true(kiln_subject_set_value(many, "Position/Altitude", "3", NULL));
  g_assert_true(kiln_subject_add_component(many, "Light", NULL));
  kiln_consensus_update(&consensus, stage);
  g_assert_false(kiln_consensus_is_mixed(&consensus, "Position/Altitude", "0"));
  g_assert_true(kiln_consensus_all_have(&consensus, "Light"));
  g_assert_true(kiln_subject_remove_component(many, "Light", NULL));
  g_assert_true(kiln_subject_revert_value(many, "Position/Altitude", NULL));
  g_assert_cmpstr(get_source(fixture), ==, yard);
  g_assert_cmpuint(count_steps(fixture), ==, 5);
  kiln_consensus_clear(&consensus);

  g_assert_false(kiln_placement_field_set_selected(stage, "Parent", "11", NULL));
  g_assert_cmpstr(get_source(fixture), ==, yard);
  g_assert_true(kiln_placement_field_set_selected(stage, "X", "50", NULL));
  g_assert_true(get(fixture, LAMB).x == 50 && get(fixture, SHEEP).x == 50 && get(fixture, WEST_OAK).x == 50);
  g_assert_cmpuint(count_steps(fixture), ==, 6);
}

static void test_the_ghost_is_what_gets_placed(Fixture *fixture, gconstpointer unused)
{
  use_tool(fixture, "place", "template", "nature/oak", "random_turn", "true", "snap", "true", "grid_step",
           "2", "lean", "true", NULL);
  kiln_toolbox_handle_overhead(fixture->toolbox,
                               (KilnPointerEvent){KILN_POINTER_MOVE, .x = 30.7f, .y = 61.2f});
  KilnWhereabouts ghost, placed;
  g_assert_true(kiln_scene_locate(kiln_stage_get_scene(fixture->stage),
                                  g_array_index(kiln_stage_get_ghosts(fixture->stage), KilnEntityId, 0), 0,
                                  &ghost));
  g_assert_false(kiln_project_is_dirty(fixture->project));

  drag_on_map(fixture, 30.7f, 61.2f, 30.7f, 61.2f);
  assert_at(get_selected(fixture, 0), 30, 62);
  g_assert_true(
      kiln_scene_locate(kiln_stage_get_scene(fixture->stage), get_selected(fixture, 0).id, 0, &placed));
  g_assert_true(glms_vec3_eqv(ghost.position, placed.position) && ghost.pitch == placed.pitch &&
                placed.pitch != 0);
  g_assert_cmpfloat_with_epsilon(remainder(ghost.yaw - placed.yaw, 2 * G_PI), 0, 1e-5);
  assert_world_is_current(fixture);
}

static void test_keys_turn_the_ghost(Fixture *fixture, gconstpointer unused)
{
  open_yard(fixture);
  SELECT(SHEEP);
  use_tool(fixture, "place", "template", "nature/oak", "random_turn", "true", NULL);
  run_command(fixture, "turn-left", NULL);
  run_command(fixture, "turn-left", NULL);
  g_assert_cmpstr(get_source(fixture), ==, yard);
  drag_on_map(fixture, 80, 80, 80, 80);
  g_assert_cmpfloat_with_epsilon(get_selected(fixture, 0).yaw, 150 * G_PI / 180, 1e-4);
}

static gboolean is_listed(Fixture *fixture, const char *key)
{
  g_autoptr(GPtrArray) keys = kiln_list_assets(fixture->project->vfs, KILN_RACK_ENTITIES);
  return g_ptr_array_find_with_equal_func(keys, key, g_str_equal, NULL);
}

static void test_templates_from_a_selection(Fixture *fixture, gconstpointer unused)
{
  open_yard(fixture);
  SELECT(WEST_OAK);
  g_assert_true(
      kiln_subject_set_value((KilnSubject){fixture->stage, WEST_OAK}, "Position/Altitude", "2", NULL));
  run_command(fixture, "make-template", "name", "Floating Oak", NULL);
  drag_on_map(fixture, 80, 80, 80, 80);
  g_assert_cmpstr(get_selected(fixture, 0).template_name, ==, "floating_oak");
  KilnSubject copy = {fixture->stage, get_selected(fixture, 0).id};
  g_assert_cmpstr(kiln_param_get(kiln_subject_get_values(copy), "Position/Altitude", ""), ==, "2");

  SELECT(SHEEP, EAST_OAK);
  run_command(fixture, "make-template", "name", "farm/fold", NULL);
  g_assert_true(is_listed(fixture, "prefab|farm/fold"));
  drag_on_map(fixture, 100, 50, 100, 50);
  assert_at(get_selected(fixture, 0), 90, 60);
  assert_at(get_selected(fixture, 2), 110, 40);
  g_assert_cmpuint(get_selected(fixture, 1).parent, ==, get_selected(fixture, 0).id);

  step_by(fixture, -5);
  g_assert_false(is_listed(fixture, "prefab|farm/fold") || is_listed(fixture, "floating_oak"));
  g_assert_cmpstr(get_source(fixture), ==, yard);

  /* Place still holds a template whose making is undone. */
  SELECT(WEST_OAK);
  run_command(fixture, "make-template", "name", "gone", NULL);
  step_by(fixture, -1);
  drag_on_map(fixture, 80, 80, 80, 80);
  g_assert_cmpstr(get_source(fixture), ==, yard);
}

void add_object_tests(void)
{
  add_editing_test("/objects/clicks-select", test_clicks_select);
  add_editing_test("/objects/boxes-select", test_boxes_select);
  add_editing_test("/objects/picking-finds-everything", test_picking_finds_everything);
  add_editing_test("/objects/arrows-move-along-one-axis", test_arrows_move_along_one_axis);
  add_editing_test("/objects/rings-turn-and-scale", test_rings_turn_and_scale);
  add_editing_test("/objects/aligning", test_aligning);
  add_editing_test("/objects/nudges-follow-the-view", test_nudges_follow_the_view);
  add_editing_test("/objects/level-arrows-keep-clear", test_level_arrows_keep_clear_of_the_upright_one);
  add_editing_test("/objects/duplicates-make-a-row", test_duplicates_make_a_row);
  add_editing_test("/objects/keys-turn-the-ghost", test_keys_turn_the_ghost);
  add_editing_test("/objects/a-paste-is-one-step-and-marks-the-map",
                   test_a_paste_is_one_step_and_marks_the_map);
  add_editing_test("/objects/bad-text-is-refused", test_bad_text_is_refused);
  add_editing_test("/objects/each-undo-reverts-one-change", test_each_undo_reverts_one_change);
  add_editing_test("/objects/undoing-a-delete-reselects", test_undoing_a_delete_reselects);
  add_editing_test("/objects/deleting-spares-what-is-locked", test_deleting_spares_what_is_locked);
  add_editing_test("/objects/editing-many", test_editing_many);
  add_editing_test("/objects/the-ghost-is-what-gets-placed", test_the_ghost_is_what_gets_placed);
  add_editing_test("/objects/templates-from-a-selection", test_templates_from_a_selection);
}
