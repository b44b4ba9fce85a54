/* Changing a game while it runs: edits, reloads, going back in time, and breakpoints. */
#include "editor/project/create.h"
#include "runtime/game/simulator.h"
#include "tests/unit/tests.h"

#define COUNTER_SCRIPT "simulation/components/Counter.lua"
#define COUNTER_TEMPLATE "simulation/templates/counter.xml"
#define BUSY_MAP "maps/yard.xml"
#define COUNTING_MAP "maps/counting.xml"

#define COUNTER(default_step, sum)                                                                           \
  "local Counter = kiln.component { name = 'Counter', actions = { 'Reset' },\n"                              \
  "  fields = { { key = 'Step', type = 'number', default = " default_step " } } }\n"                         \
  "function Counter:init() self.count = 0 self.notes = { 'a', deep = { on = true } } end\n"                  \
  "local function add(first, second)\n"                                                                      \
  "  local sum = " sum "\n"                                                                                  \
  "  return sum\n"                                                                                           \
  "end\n"                                                                                                    \
  "function Counter:tick()\n"                                                                                \
  "  local total = add(self.count, self.Step)\n"                                                             \
  "  self.count = total\n"                                                                                   \
  "end\n"                                                                                                    \
  "function Counter:Reset(to) self.count = to end\n"

enum {
  PLAIN = 1,
  OVERRIDDEN = 2,
  ROOMY = 64 << 20
};

typedef struct {
  char *folder;
  KilnProblems *problems;
  KilnLevel *level;
  KilnRun *run;
} Fixture;

static void store(const Fixture *fixture, const char *path, const char *text)
{
  g_autofree char *filename = g_build_filename(fixture->folder, path, NULL);
  g_autofree char *parent = g_path_get_dirname(filename);
  g_mkdir_with_parents(parent, 0777);
  g_assert_true(g_file_set_contents(filename, text, -1, NULL));
}

static KilnLevel *open_level(const Fixture *fixture, const char *map, const char *replay, gsize memory)
{
  const char *const busy[] = {KILN_TESTS_FOLDER "/busy", NULL};
  g_autoptr(KilnVfs) vfs = kiln_vfs_open(fixture->folder, g_strcmp0(map, BUSY_MAP) == 0 ? busy : NULL, NULL);
  kiln_vfs_pin(vfs, "simulation/");
  KilnLevel *level = kiln_level_open(&(KilnLevelDesc){vfs, fixture->problems, map, 7, NULL, replay}, NULL);
  level->timeline_bytes = memory;
  return level;
}

static void start(Fixture *fixture, const char *map, gsize memory)
{
  fixture->level = open_level(fixture, map, NULL, memory);
  fixture->run = kiln_run_new(fixture->level);
  kiln_run_start(fixture->run);
}

static void set_up(Fixture *fixture, gconstpointer unused)
{
  fixture->folder = g_build_filename(g_get_home_dir(), "game", NULL);
  fixture->problems = kiln_problems_new();
  g_assert_true(kiln_create_from_template(fixture->folder, "blank", NULL));
  store(fixture, COUNTER_SCRIPT, COUNTER("1", "first + second"));
  store(fixture, COUNTER_TEMPLATE, "<Entity><Position/><Counter/><Health/></Entity>");
  store(fixture, COUNTING_MAP,
        "<Scenario version='7' kiln='1'><Terrain tilesx='32' tilesz='32' tilesize='1'><Layer id='dirt' "
        "type='dirt'/></Terrain><Entities>"
        "<Entity uid='1'><Template>counter</Template><Position x='5' z='5'/></Entity>"
        "<Entity uid='2'><Template>counter</Template><Position x='9' z='5'/>"
        "<Components><Counter><Step>10</Step></Counter></Components></Entity></Entities></Scenario>");
}

static void tear_down(Fixture *fixture, gconstpointer unused)
{
  g_clear_pointer(&fixture->run, kiln_run_free);
  kiln_level_free(fixture->level);
  kiln_problems_unref(fixture->problems);
  g_free(fixture->folder);
}

static void tick(Fixture *fixture, int count)
{
  for (int i = 0; i < count; i++)
    kiln_run_tick(fixture->run, NULL);
}

#define assert_value(fixture, id, path, expected)                                                            \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    g_autoptr(KilnReading) seen = kiln_world_inspect((fixture)->level->world, id);                           \
    g_assert_cmpstr(kiln_reading_get(seen, path, NULL), ==, expected);                                       \
  }                                                                                                          \
  G_STMT_END

static gboolean set(Fixture *fixture, const char *path, const char *text)
{
  return kiln_run_edit(fixture->run, (KilnLiveEdit){KILN_LIVE_SET, PLAIN, path, text}, NULL);
}

/* As saving does: the file changes on disk too. */
static gboolean reload(Fixture *fixture, const char *path, const char *text)
{
  g_autoptr(GHashTable) files = kiln_file_set_new();
  store(fixture, path, text);
  g_hash_table_insert(files, g_strdup(path), g_bytes_new(text, strlen(text)));
  return kiln_run_reload(fixture->run, files);
}

static guint64 hash(const Fixture *fixture)
{
  return kiln_world_hash(fixture->level->world);
}

static void test_edits(Fixture *fixture, gconstpointer unused)
{
  start(fixture, COUNTING_MAP, ROOMY);
  tick(fixture, 3);
  g_assert_true(set(fixture, "Counter/Step", "5"));
  g_assert_true(set(fixture, "Counter/notes/deep/on", "false"));
  g_assert_true(set(fixture, "Counter/notes/1", "b"));
  g_assert_true(set(fixture, KILN_LIVE_PLACEMENT "/X", "12.5"));
  g_assert_true(set(fixture, "Position/Altitude", "2"));
  tick(fixture, 1);
  assert_value(fixture, PLAIN, "Counter/count", "8");
  assert_value(fixture, PLAIN, "Counter/notes/deep/on", "false");
  assert_value(fixture, PLAIN, "Counter/notes/1", "b");
  assert_value(fixture, PLAIN, KILN_LIVE_PLACEMENT "/X", "12.5");
  assert_value(fixture, PLAIN, "Position/Altitude", "2");
  g_assert_true(kiln_run_edit(fixture->run, (KilnLiveEdit){KILN_LIVE_CALL, PLAIN, "Reset", "70"}, NULL));
  assert_value(fixture, PLAIN, "Counter/count", "70");

  guint64 before = hash(fixture);
  const char *const refused[][2] = {
      {"Counter/Step", "many"}, {"Counter/count", "many"}, {"Counter/notes", "1"}, {"Counter/absent", "1"},
      {"Counter/entity", "9"},  {"Health/Max", "-1"},      {"Door/Open", "true"},  {"Position/yaw", "1"},
      {"Counter", "1"},         {"@placement/Owner", "1"}};
  for (gsize i = 0; i < G_N_ELEMENTS(refused); i++)
    g_assert_false(set(fixture, refused[i][0], refused[i][1]));
  g_assert_cmphex(hash(fixture), ==, before);
  g_autoptr(GArray) edits = kiln_run_list_edits(fixture->run);
  g_assert_cmpuint(edits->len, ==, 6);
}

static void assert_replay_matches(Fixture *fixture)
{
  g_autofree char *filename = g_build_filename(g_get_home_dir(), "run.krpl", NULL);
  g_assert_true(kiln_run_write(fixture->run, KILN_RECORD_REPLAY, filename, NULL));
  g_autoptr(KilnLevel) level = open_level(fixture, NULL, filename, 0);
  g_autoptr(KilnRun) run = kiln_run_new(level);
  kiln_run_start(run);
  while (kiln_world_get_tick(level->world) < level->replay->last_tick)
    kiln_run_tick(run, NULL);
  g_assert_cmphex(kiln_world_hash(level->world), ==, hash(fixture));
  g_assert_cmpuint(kiln_problems_count_all(fixture->problems), ==, 0);
}

static void test_replays_repeat_edits(Fixture *fixture, gconstpointer unused)
{
  start(fixture, COUNTING_MAP, ROOMY);
  set(fixture, "Counter/Step", "2");
  tick(fixture, 5);
  set(fixture, "Counter/count", "100");
  assert_replay_matches(fixture);
  reload(fixture, COUNTER_SCRIPT, COUNTER("1", "first - second"));
  set(fixture, "Counter/Step", "3");
  tick(fixture, 30);
  assert_value(fixture, PLAIN, "Counter/count", "10");
  assert_replay_matches(fixture);
}

static void test_reloading_keeps_state(Fixture *fixture, gconstpointer unused)
{
  start(fixture, COUNTING_MAP, ROOMY);
  tick(fixture, 4);
  g_assert_true(reload(fixture, COUNTER_SCRIPT, COUNTER("3", "first + 2 * second")));
  tick(fixture, 1);
  assert_value(fixture, PLAIN, "Counter/count", "10");
  assert_value(fixture, OVERRIDDEN, "Counter/count", "60");

  set(fixture, "Health/RegenRate", "4");
  g_assert_true(reload(fixture, COUNTER_TEMPLATE,
                       "<Entity><Position><Altitude>1</Altitude></Position><Counter><Step>7</Step></Counter>"
                       "<Health><Max>30</Max></Health><Spinner/><Vision/></Entity>"));
  assert_value(fixture, PLAIN, "Counter/Step", "7");
  assert_value(fixture, OVERRIDDEN, "Counter/Step", "10");
  assert_value(fixture, OVERRIDDEN, "Health/Max", "30");
  assert_value(fixture, PLAIN, "Health/RegenRate", "4");
  assert_value(fixture, PLAIN, "Position/Altitude", "1");
  assert_value(fixture, PLAIN, "Spinner/entity", "1");

  g_assert_true(reload(fixture, COUNTER_TEMPLATE, "<Entity><Position/><Counter/></Entity>"));
  assert_value(fixture, PLAIN, "Health/Max", NULL);
  assert_value(fixture, PLAIN, "Vision", NULL);
  assert_value(fixture, PLAIN, "Counter/count", "10");
  g_assert_cmpuint(kiln_problems_count_all(fixture->problems), ==, 0);
}

static void test_broken_files_leave_the_last_good(Fixture *fixture, gconstpointer unused)
{
  const char *const broken[][2] = {{COUNTER_SCRIPT, COUNTER("1", "first + + second")},
                                   {COUNTER_SCRIPT, "error('at the top')"},
                                   {COUNTER_SCRIPT, "kiln.component { name = 'Renamed' }"},
                                   {COUNTER_TEMPLATE, "<Entity><Position>"},
                                   {COUNTER_TEMPLATE, "<Entity parent='absent'/>"}};
  const int lines[] = {5, 1, 0, 1, 1};
  start(fixture, COUNTING_MAP, ROOMY);
  for (gsize i = 0; i < G_N_ELEMENTS(broken); i++) {
    kiln_problems_clear(fixture->problems);
    g_assert_false(reload(fixture, broken[i][0], broken[i][1]));
    g_autoptr(GArray) problems = kiln_problems_dup_list(fixture->problems);
    g_assert_cmpstr(g_array_index(problems, KilnProblem, 0).origin.path, ==, broken[i][0]);
    g_assert_cmpint(g_array_index(problems, KilnProblem, 0).origin.line, ==, lines[i]);
    tick(fixture, 1);
  }
  assert_value(fixture, PLAIN, "Counter/count", "5");

  /* One that fails only as it runs is switched off, and comes back once it is mended. */
  g_assert_true(reload(fixture, COUNTER_SCRIPT, COUNTER("1", "first + nil")));
  tick(fixture, 1);
  assert_value(fixture, PLAIN, "Counter", NULL);
  g_assert_true(reload(fixture, COUNTER_SCRIPT, COUNTER("1", "first + second")));
  tick(fixture, 2);
  assert_value(fixture, OVERRIDDEN, "Counter/count", "20");
}

static void test_every_tick_can_be_reached(Fixture *fixture, gconstpointer unused)
{
  enum {
    N_TICKS = 300
  };
  guint64 hashes[N_TICKS + 1];
  g_autoptr(KilnLevel) measured = open_level(fixture, BUSY_MAP, NULL, 0);
  kiln_world_start(measured->world);
  g_autoptr(GBytes) state = kiln_world_serialise(measured->world);
  gsize cap = 8 * g_bytes_get_size(state);

  start(fixture, BUSY_MAP, cap);
  for (int i = 0; i <= N_TICKS; i++) {
    hashes[i] = hash(fixture);
    tick(fixture, i < N_TICKS);
    g_assert_cmpuint(kiln_run_get_extent(fixture->run).timeline_bytes, <=, cap);
  }
  g_assert_cmpuint(kiln_run_get_extent(fixture->run).first_tick, ==, 0);
  for (int i = 0; i <= N_TICKS; i += g_test_thorough() ? 1 : 10) {
    int target = i * 113 % (N_TICKS + 1);
    kiln_run_go_to(fixture->run, target, NULL);
    g_assert_cmphex(hash(fixture), ==, hashes[target]);
  }
}

static void test_changing_the_past(Fixture *fixture, gconstpointer unused)
{
  start(fixture, COUNTING_MAP, ROOMY);
  tick(fixture, 30);
  set(fixture, "Counter/Step", "2");
  tick(fixture, 30);
  kiln_run_go_to(fixture->run, 25, NULL);
  assert_value(fixture, PLAIN, "Counter/count", "25");
  tick(fixture, 10);
  assert_value(fixture, PLAIN, "Counter/count", "40");
  g_assert_cmpuint(kiln_run_get_extent(fixture->run).last_tick, ==, 60);

  kiln_run_go_to(fixture->run, 10, NULL);
  set(fixture, "Counter/count", "1000");
  g_assert_cmpuint(kiln_run_get_extent(fixture->run).last_tick, ==, 10);
  tick(fixture, 50);
  assert_value(fixture, PLAIN, "Counter/count", "1050");
  assert_replay_matches(fixture);

  /* The past is shown as it was, but going on from there is under the new script. */
  reload(fixture, COUNTER_SCRIPT, COUNTER("1", "first - second"));
  tick(fixture, 10);
  kiln_run_go_to(fixture->run, 15, NULL);
  assert_value(fixture, PLAIN, "Counter/count", "1005");
  kiln_run_go_to(fixture->run, 65, NULL);
  assert_value(fixture, PLAIN, "Counter/count", "1045");
  kiln_run_go_to(fixture->run, 15, NULL);
  tick(fixture, 1);
  assert_value(fixture, PLAIN, "Counter/count", "1004");
  g_assert_cmpuint(kiln_run_get_extent(fixture->run).last_tick, ==, 16);
}

static void assert_stops_at(KilnDebugger *debugger, int line, guint depth, const char *path, const char *text)
{
  g_autoptr(GArray) stack = kiln_debugger_wait_for_stop(debugger);
  const KilnStackFrame *frame = &g_array_index(stack, KilnStackFrame, 0);
  g_assert_cmpstr(frame->origin.path, ==, COUNTER_SCRIPT);
  g_assert_cmpint(frame->origin.line, ==, line);
  g_assert_cmpuint(stack->len, ==, depth);
  g_assert_cmpstr(kiln_reading_get(frame->values, path, NULL), ==, text);
}

static void test_breakpoints(Fixture *fixture, gconstpointer unused)
{
  start(fixture, COUNTING_MAP, 0);
  tick(fixture, 2);
  g_autoptr(KilnLevel) level = open_level(fixture, COUNTING_MAP, NULL, ROOMY);
  KilnDebugger *debugger = level->debugger = kiln_debugger_new();
  g_autoptr(GArray) breakpoints = g_array_new(FALSE, FALSE, sizeof(KilnOrigin));
  g_array_append_vals(breakpoints, &(KilnOrigin){COUNTER_SCRIPT, 9}, 1);
  kiln_debugger_set_breakpoints(debugger, breakpoints);
  kiln_debugger_set_entity(debugger, OVERRIDDEN);
  KilnSimulator *simulator = kiln_simulator_new(level);
  kiln_simulator_step(simulator, 2);

  assert_stops_at(debugger, 9, 1, "self/Step", "10");
  kiln_debugger_resume(debugger, KILN_DEBUG_STEP_INTO);
  assert_stops_at(debugger, 5, 2, "second", "10");
  kiln_debugger_resume(debugger, KILN_DEBUG_STEP_OUT);
  assert_stops_at(debugger, 10, 1, "total", "10");
  kiln_debugger_resume(debugger, KILN_DEBUG_CONTINUE);
  assert_stops_at(debugger, 9, 1, "self/count", "10");
  kiln_debugger_resume(debugger, KILN_DEBUG_STEP_OVER);
  assert_stops_at(debugger, 10, 1, "total", "20");
  kiln_debugger_resume(debugger, KILN_DEBUG_CONTINUE);

  KilnSimulatorStatus status;
  kiln_simulator_wait_for_rest(simulator);
  kiln_output_free(kiln_simulator_take_output(simulator, &status));
  g_assert_cmphex(status.hash, ==, hash(fixture));

  /* Stopping the game must not wait for a script that has stopped. */
  kiln_simulator_step(simulator, 1);
  assert_stops_at(debugger, 9, 1, "self/count", "20");
  kiln_simulator_free(simulator);
}

static void test_reports(Fixture *fixture, gconstpointer unused)
{
  fixture->level = open_level(fixture, COUNTING_MAP, NULL, ROOMY);
  KilnSimulator *simulator = kiln_simulator_new(fixture->level);
  kiln_simulator_set_interest(simulator, (KilnInterest){OVERRIDDEN, "COUNT", .profiles = TRUE});
  kiln_simulator_step(simulator, 40);
  kiln_simulator_wait_for_rest(simulator);
  kiln_simulator_go_to(simulator, 33);
  kiln_simulator_go_to(simulator, 4);
  kiln_simulator_step(simulator, 1);
  kiln_simulator_wait_for_rest(simulator);

  g_autoptr(KilnReport) report = kiln_simulator_take_report(simulator);
  g_assert_cmpstr(kiln_reading_get(report->entity, "Counter/count", NULL), ==, "50");
  g_assert_cmpuint(report->found->len, ==, 2);
  g_assert_cmpuint(kiln_profile_count_rounds(report->profile), ==, 41);
  g_autoptr(GArray) costs = kiln_profile_list(report->profile, KILN_COST_COMPONENT);
  gboolean has_counter = FALSE;
  for (guint i = 0; i < costs->len; i++)
    has_counter |= g_str_equal(g_array_index(costs, KilnCost, i).name, "Counter");
  g_assert_true(has_counter);
  kiln_simulator_free(simulator);
}

static void add(const char *path, void (*test)(Fixture *fixture, gconstpointer unused))
{
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

void add_live_tests(void)
{
  add("/live/edits", test_edits);
  add("/live/replays-repeat-edits", test_replays_repeat_edits);
  add("/live/reloading-keeps-state", test_reloading_keeps_state);
  add("/live/broken-files-leave-the-last-good", test_broken_files_leave_the_last_good);
  add("/live/every-tick-can-be-reached", test_every_tick_can_be_reached);
  add("/live/changing-the-past", test_changing_the_past);
  add("/live/breakpoints", test_breakpoints);
  add("/live/reports", test_reports);
}
