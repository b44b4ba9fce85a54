/* A thousand seeded edits, drawn from the descriptions of every tool and command, then all undone and redone.
 */
#include "editor/script/script.h"
#include "runtime/game/level.h"
#include "shared/base/number.h"
#include "tests/unit/editing.h"
#include "tests/unit/tests.h"

enum {
  N_EDITS = 1000,
  EDITS_BETWEEN_AUDITS = 50,
  MOST_SELECTED = 3,
  MOST_ENTITIES = 150,
  SIDE = 32
};

#define SMALL_MAP                                                                                            \
  "<Scenario version=\"7\" kiln=\"1\">\n  <!-- Kept. -->\n"                                                  \
  "  <Terrain tilesx=\"32\" tilesz=\"32\" tilesize=\"1\" texels=\"2\" minheight=\"-32\" maxheight=\"96\">\n" \
  "    <Layer id=\"grass\" type=\"grass\"/>\n  </Terrain>\n</Scenario>\n"

/* What a text with one of these keys may be. Any other keeps its initial value. */
static const struct {
  const char *keys, *texts;
} vocabulary[] = {
    {"template piece post", "characters/sheep,nature/oak,props/fence,lights/lamp,logic/trigger"},
    {"ground type", "snow,grass,dirt,rock,sand"},
    {"layer", "snow,grass,dirt,rock,sand"},
    {"stamp", "mountain,crater,dunes"},
    {"setting", "hour,water_height,wind_strength,exposure"},
    {"colour", "1 0 0,0.2 0.4 1"},
    {"tile_set", "glade.xml"},
    {"set", "nature/oak,props/fence"},
    {"path", "X,Height,Facing,Pitch,Roll,Scale,Name,Parent,Position/Altitude"},
    {"text", "<Entity name='North'><Template>nature/oak</Template></Entity>,<Entity>"},
    {"name group", "North,South,East,West,storm,overcast"},
    {"value", "1,2.5,7"},
    {"parent", "props/fence,template_unit,lights/lamp"},
    {"message", "Entered,Arrived"},
    {"action", "Destroy,Disable"},
    {"component", "Wander,Locators,Connections,Light"},
};

/* These write outside the history, leave the map, or take long. */
static const char *const shunned[] = {"save", "undo", "redo", "open", "bake", "write-file", "stroke", NULL};

static char *choose(GRand *random, const char *texts)
{
  g_auto(GStrv) each = g_strsplit(texts, ",", -1);
  return g_strdup(each[g_rand_int_range(random, 0, (int)g_strv_length(each))]);
}

/* NULL to leave it. Numbers are not interned, since thousands of them would outgrow GLib's table. */
static char *invent(Fixture *fixture, GRand *random, const KilnField *field)
{
  if (g_str_equal(field->key, "entity"))
    return g_strdup(kiln_number_format(kiln_stage_get_last_selected(fixture->stage)).text);
  if (field->type == KILN_FIELD_BOOLEAN)
    return choose(random, "true,false,false");
  if (field->type == KILN_FIELD_CHOICE)
    return g_strdup(field->choices[g_rand_int_range(random, 0, (int)g_strv_length((char **)field->choices))]);
  if (field->type == KILN_FIELD_NUMBER || field->type == KILN_FIELD_INTEGER) {
    gboolean has_range = field->min < field->max;
    double least = has_range ? MAX(field->min, 0) : 0;
    double most = has_range ? MIN(field->max, least + SIDE) : SIDE;
    double number = g_rand_double_range(random, least, most);
    return g_strdup(kiln_number_format(field->type == KILN_FIELD_INTEGER ? round(number) : number).text);
  }

  for (gsize i = 0; i < G_N_ELEMENTS(vocabulary); i++) {
    g_auto(GStrv) keys = g_strsplit(vocabulary[i].keys, " ", -1);
    if (g_strv_contains((const char *const *)keys, field->key))
      return choose(random, vocabulary[i].texts);
  }
  return NULL;
}

static float choose_place(GRand *random)
{
  return (float)g_rand_double_range(random, -1, SIDE + 1);
}

/* Too many entities would only make the test slow. */
static void select_at_random(Fixture *fixture, GRand *random)
{
  const float reach = SIDE / 4.0f;
  float x = choose_place(random), z = choose_place(random);
  g_autoptr(GArray) near = kiln_stage_find_within(fixture->stage, x - reach, z - reach, x + reach, z + reach);
  kiln_stage_set_selection(fixture->stage, (KilnEntityId *)near->data, near->len);
  if (kiln_stage_count_entities(fixture->stage) > MOST_ENTITIES && near->len > 0) {
    use_tool(fixture, "select", NULL);
    run_command(fixture, "delete", NULL);
  } else {
    kiln_stage_set_selection(fixture->stage, (KilnEntityId *)near->data, MIN(near->len, MOST_SELECTED));
  }
}

static void use_random_tool(Fixture *fixture, GRand *random)
{
  const KilnTool *tool = kiln_tools[g_rand_int_range(random, 0, (int)g_strv_length((char **)kiln_tools))];
  kiln_toolbox_set_tool(fixture->toolbox, tool);
  KILN_TOOL_FOREACH_OPTION (option, tool) {
    KilnField field = kiln_option_get_field(fixture->toolbox, *option);
    g_autofree char *text = invent(fixture, random, &field);
    KilnValue value;
    if (text != NULL && kiln_field_parse(&field, text, &value, NULL))
      kiln_option_set(fixture->toolbox, *option, value);
  }

  /* Some tools gather several gestures, and wait for one of their commands. */
  const KilnHistory *history = fixture->project->history;
  for (int i = 0; i < 3; i++) {
    guint before = kiln_history_get_position(history);
    float places[] = {choose_place(random), choose_place(random), choose_place(random), choose_place(random)};
    drag_on_map(fixture, places[0], places[1], places[2], places[3]);
    g_assert_cmpuint(kiln_history_get_position(history), <=, before + 1);
    if (kiln_history_get_position(history) > before)
      return;
  }
  if (tool->commands != NULL) {
    g_auto(KilnCall) call =
        kiln_call_init(kiln_command_find(tool->commands[0]), fixture->project, fixture->toolbox);
    kiln_call_run(&call, NULL);
  }
}

/* A refusal is as good as an edit, provided that it changes nothing. */
static void run_random_command(Fixture *fixture, GRand *random, const GPtrArray *commands)
{
  const KilnCommand *command = commands->pdata[g_rand_int_range(random, 0, (int)commands->len)];
  if (command->needs_no_map || g_strv_contains(shunned, command->name) ||
      strstr(command->name, "export") != NULL)
    return;
  use_tool(fixture, "select", NULL);
  g_auto(KilnCall) call = kiln_call_init(command, fixture->project, fixture->toolbox);
  g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free); /* The call borrows them. */
  for (guint i = 0; i < command->n_parameters; i++) {
    char *text = invent(fixture, random, &command->parameters[i]);
    g_ptr_array_add(texts, text);
    if (text != NULL)
      kiln_call_set_argument(&call, command->parameters[i].key, text, NULL);
  }
  guint before = kiln_history_get_position(fixture->project->history);
  gboolean has_worked = kiln_call_run(&call, NULL);
  g_assert_cmpuint(kiln_history_get_position(fixture->project->history), <=, before + has_worked);
}

/* Independent of the order in which parts are added. */
static guint hash_part(const char *name, gconstpointer data, gsize size)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
  return g_str_hash(name) * (g_bytes_hash(bytes) | 1) + g_bytes_hash(bytes);
}

static guint hash_terrain(const KilnTerrain *terrain)
{
  guint hash = 0;
  for (KilnPlane plane = KILN_PLANE_HOLES; plane < (int)terrain->layers->len; plane++) {
    if (plane == KILN_PLANE_TILES || plane == 0)
      continue;
    KilnRect rect = kiln_terrain_plane_rect(terrain, plane);
    gsize size = (gsize)rect.width * rect.depth * kiln_plane_sample_size(plane);
    g_autofree guint8 *samples = g_malloc(size);
    kiln_terrain_read(terrain, plane, rect, samples);
    hash += hash_part(kiln_number_format(plane).text, samples, size);
  }
  return hash;
}

/* The map, and the templates and patches of the project itself. */
static guint hash_documents(Fixture *fixture)
{
  const KilnDocument *map = kiln_stage_get_map(fixture->stage);
  g_autoptr(GBytes) source = kiln_document_dup_bytes(map);
  guint hash = hash_terrain(map->terrain) + g_bytes_hash(source);
  g_autoptr(GPtrArray) paths = kiln_vfs_list(fixture->project->vfs, "simulation/", ".xml");
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GBytes) bytes = kiln_vfs_read(fixture->project->vfs, paths->pdata[i], NULL);
    hash += hash_part(paths->pdata[i], g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  }
  return hash;
}

/* Adds a line with the name and checksum of each file. */
static void list_folder(GPtrArray *lines, const char *folder)
{
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  for (const char *name = g_dir_read_name(entries); name != NULL; name = g_dir_read_name(entries)) {
    g_autofree char *filename = g_build_filename(folder, name, NULL), *data = NULL;
    gsize size;
    if (g_file_test(filename, G_FILE_TEST_IS_DIR))
      list_folder(lines, filename);
    else if (g_file_get_contents(filename, &data, &size, NULL))
      g_ptr_array_add(lines, g_strdup_printf("%s %u", filename, hash_part("", data, size)));
  }
}

static int compare_lines(gconstpointer first, gconstpointer second)
{
  return strcmp(*(char *const *)first, *(char *const *)second);
}

static GStrv save_and_list(Fixture *fixture)
{
  g_assert_true(kiln_project_save(fixture->project, NULL));
  GPtrArray *lines = g_ptr_array_new();
  list_folder(lines, fixture->folder);
  g_ptr_array_sort(lines, compare_lines);
  g_ptr_array_add(lines, NULL);
  return (GStrv)g_ptr_array_free(lines, FALSE);
}

static void append_value(const char *path, const KilnParam *param, gpointer text)
{
  g_string_append_printf(text, " %s=%s", path, param->value);
}

/* Every entity's values and place in the scene, then every problem. */
static char *describe_stage(KilnStage *stage)
{
  GString *text = g_string_new(NULL);
  /* As before each frame, the water follows the ground. */
  kiln_scene_get_waters(kiln_stage_get_scene(stage));
  g_autoptr(GArray) ids = kiln_stage_find_within(stage, -1e6, -1e6, 1e6, 1e6);
  for (guint i = 0; i < ids->len; i++) {
    KilnEntityId id = g_array_index(ids, KilnEntityId, i);
    KilnWhereabouts shown = {0};
    kiln_scene_locate(kiln_stage_get_scene(stage), id, 0, &shown);
    g_string_append_printf(text, "\n%u at %g %g %g facing %g", id, shown.position.x, shown.position.y,
                           shown.position.z, shown.yaw);
    const KilnParam *values = kiln_world_get_values(kiln_stage_get_world(stage), id);
    if (values != NULL)
      kiln_param_visit_values(values, append_value, text);
  }

  g_autoptr(GArray) problems = kiln_problems_dup_list(kiln_stage_get_problems(stage));
  for (guint i = 0; i < problems->len; i++) {
    const KilnProblem *problem = &g_array_index(problems, KilnProblem, i);
    g_string_append_printf(text, "\n%s:%d: %s", problem->origin.path, problem->origin.line, problem->text);
  }
  return g_string_free(text, FALSE);
}

/* The live stage must equal one that is built afresh from the saved files. */
static void audit(Fixture *fixture)
{
  g_assert_true(kiln_project_save(fixture->project, NULL));
  Fixture reopened = {.folder = fixture->folder};
  open_project(&reopened);
  g_assert_cmpuint(hash_documents(&reopened), ==, hash_documents(fixture));
  g_autofree char *live = describe_stage(fixture->stage), *rebuilt = describe_stage(reopened.stage);
  g_auto(GStrv) live_lines = g_strsplit(live, "\n", -1);
  g_auto(GStrv) rebuilt_lines = g_strsplit(rebuilt, "\n", -1);
  for (guint i = 0; live_lines[i] != NULL || rebuilt_lines[i] != NULL; i++)
    g_assert_cmpstr(live_lines[i], ==, rebuilt_lines[i]);
  close_project(&reopened);
}

static void use_small_map(Fixture *fixture)
{
  close_project(fixture);
  g_autofree char *filename = g_build_filename(fixture->folder, MAP, NULL);
  g_autofree char *pages = g_build_filename(fixture->folder, "maps/island.terrain", NULL);
  g_autofree char *elsewhere = g_build_filename(g_get_home_dir(), "pages", NULL);
  g_assert_true(g_file_set_contents(filename, SMALL_MAP, -1, NULL) && rename(pages, elsewhere) == 0);
  open_project(fixture);
}

/* Each step must give the documents that it first gave. */
static void walk(Fixture *fixture, const GArray *hashes, guint goal)
{
  KilnHistory *history = fixture->project->history;
  while (kiln_history_get_position(history) != goal) {
    guint position = kiln_history_get_position(history) + (goal > 0 ? 1 : -1);
    kiln_history_go_to(history, position);
    g_assert_cmpuint(hash_documents(fixture), ==, g_array_index(hashes, guint, position));
    if (position % (5 * EDITS_BETWEEN_AUDITS) == 0)
      audit(fixture);
  }
}

static void note_step(Fixture *fixture, GArray *hashes)
{
  guint position = kiln_history_get_position(fixture->project->history), hash = hash_documents(fixture);
  if (position < hashes->len) {
    g_assert_cmpuint(hash, ==, g_array_index(hashes, guint, position));

    /* A command may take a step back, as adjusting a spline does. The next edit then replaces that step. */
    g_array_set_size(hashes, position + 1);
    return;
  }

  /* Leaving a spline unadjusted redoes the step that was taken back, just before the next edit. */
  if (position > hashes->len) {
    kiln_history_go_to(fixture->project->history, position - 1);
    note_step(fixture, hashes);
    kiln_history_go_to(fixture->project->history, position);
  }
  g_array_append_val(hashes, hash);
  if (position > 0)
    g_test_message("%s", kiln_history_get_name(fixture->project->history, position - 1));
  if (position % EDITS_BETWEEN_AUDITS == 0)
    audit(fixture);
}

static void test_undo_and_redo(Fixture *fixture, gconstpointer unused)
{
  use_small_map(fixture);
  const char *chosen_seed = g_getenv("KILN_EDIT_SEED");
  guint32 seed = chosen_seed != NULL ? (guint32)g_ascii_strtoull(chosen_seed, NULL, 10) : 1;
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_random_set_seed(seed);

  g_autoptr(GPtrArray) commands = kiln_editor_lua_list_commands();
  g_autoptr(GArray) hashes = g_array_new(FALSE, FALSE, sizeof(guint));
  g_auto(GStrv) at_first = save_and_list(fixture);
  note_step(fixture, hashes);
  while (hashes->len <= N_EDITS) {
    select_at_random(fixture, random);
    note_step(fixture, hashes);
    if (g_rand_int_range(random, 0, 4) == 0)
      use_random_tool(fixture, random);
    else
      run_random_command(fixture, random, commands);
    note_step(fixture, hashes);
  }

  g_auto(GStrv) at_last = save_and_list(fixture);
  walk(fixture, hashes, 0);
  g_auto(GStrv) undone = save_and_list(fixture);
  g_assert_cmpstrv(undone, at_first);
  walk(fixture, hashes, hashes->len - 1);
  g_auto(GStrv) redone = save_and_list(fixture);
  g_assert_cmpstrv(redone, at_last);
  audit(fixture);
}

static gsize measure_stroke(Fixture *fixture, const char *radius)
{
  const KilnHistory *history = fixture->project->history;
  use_tool(fixture, "sculpt", "radius", radius, NULL);
  drag_on_map(fixture, 44, 48, 52, 48);
  return kiln_history_measure_step(history, kiln_history_get_position(history) - 1);
}

static void test_undo_memory_follows_the_brush(Fixture *fixture, gconstpointer unused)
{
  const gsize block = sizeof(guint16) * 32 * 32;
  g_assert_cmpuint(measure_stroke(fixture, "3") / block, ==, 1);
  g_assert_cmpuint(measure_stroke(fixture, "24") / block, ==, 9);
}

void add_random_edit_tests(void)
{
  add_editing_test("/random-edits/undo-and-redo", test_undo_and_redo);
  add_editing_test("/random-edits/undo-memory-follows-the-brush", test_undo_memory_follows_the_brush);
}
