/* A thousand seeded edits, drawn from the descriptions of every tool and command, then all undone and redone.
 */
#include "editor/script/script.h"
#include "runtime/game/level.h"
#include "tests/unit/random-edits.h"
#include "tests/unit/tests.h"

enum {
  N_EDITS = 1000,
  EDITS_BETWEEN_AUDITS = 50
};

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
    edit_at_random(fixture, random, commands);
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
