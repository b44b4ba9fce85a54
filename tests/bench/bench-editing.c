/* bench-editing PROJECT MAP: times what a designer does most, near the map's south-west corner. For each it
 * prints a name, then the median and the longest time in microseconds, then the median for building the next
 * frame's draw list. Nothing is drawn. */
#include "editor/recovery/journal.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/finder.h"
#include "editor/tools/outliner.h"
#include "editor/tools/placement-fields.h"
#include "editor/tools/scatter.h"
#include "editor/tools/subject.h"
#include "runtime/game/options.h"
#include "shared/base/number.h"

#include <time.h>

enum {
  N_REPEATS = 101,
  WIDTH = 1280,
  HEIGHT = 720
};

typedef struct {
  KilnProject *project;
  KilnStage *stage;
  KilnToolbox *toolbox;
  KilnDrawList *list;
  KilnFinder *finder;
  int repeat;
} Bench;

/* This thread's own, so that other work on the machine counts for little. */
static double read_microseconds(void)
{
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static int compare_times(const void *first, const void *second)
{
  double a = *(const double *)first, b = *(const double *)second;
  return (a > b) - (a < b);
}

static void build_frame(Bench *bench)
{
  KilnFrame frame = {.view = *kiln_stage_get_view(bench->stage),
                     .effects = kiln_effects_for_quality(KILN_QUALITY_LOW)};
  kiln_scene_build(kiln_stage_get_scene(bench->stage), &frame, bench->list);
  kiln_toolbox_draw(bench->toolbox, bench->list);
}

/* The time includes bringing the world, the scene and the list of problems up to date. `prepare` is not
 * timed, and may be NULL. */
static void measure(Bench *bench, const char *name, void (*prepare)(Bench *bench), void (*act)(Bench *bench))
{
  double acting[N_REPEATS], building[N_REPEATS];
  for (bench->repeat = 0; bench->repeat < N_REPEATS; bench->repeat++) {
    if (prepare != NULL) {
      prepare(bench);
      build_frame(bench);
    }
    double start = read_microseconds();
    act(bench);
    kiln_stage_get_problems(bench->stage);
    double middle = read_microseconds();
    build_frame(bench);
    acting[bench->repeat] = middle - start;
    building[bench->repeat] = read_microseconds() - middle;
  }
  kiln_toolbox_finish(bench->toolbox);
  qsort(acting, N_REPEATS, sizeof acting[0], compare_times);
  qsort(building, N_REPEATS, sizeof building[0], compare_times);
  g_print("%s\t%.0f\t%.0f\t%.0f\n", name, acting[N_REPEATS / 2], acting[N_REPEATS - 1],
          building[N_REPEATS / 2]);
}

static void point(Bench *bench, KilnPointerAction action, float x, float y)
{
  kiln_toolbox_handle_pointer(bench->toolbox, &(KilnPointerEvent){action, KILN_BUTTON_LEFT, x, y});
}

/* Round a circle, in moves long enough for a dab or two each. */
static void step_brush(Bench *bench)
{
  const float radius = 200, radians_a_step = 0.25f;
  float angle = radians_a_step * (float)bench->repeat;
  point(bench, bench->repeat == 0 ? KILN_POINTER_PRESS : KILN_POINTER_MOVE,
        WIDTH / 2.0f + radius * cosf(angle), HEIGHT / 2.0f + radius * sinf(angle));
}

static void click(Bench *bench)
{
  float x = (float)(100 + bench->repeat * 389 % (WIDTH - 200)),
        y = (float)(100 + bench->repeat * 151 % (HEIGHT - 200));
  point(bench, KILN_POINTER_PRESS, x, y);
  point(bench, KILN_POINTER_RELEASE, x, y);
}

static void edit_position(Bench *bench)
{
  KilnEntityId id = kiln_stage_look_up(bench->stage, "Subject");
  g_assert_true(kiln_placement_field_set(bench->stage, id, "X",
                                         kiln_number_format(50 + 0.1 * bench->repeat).text, NULL));
}

static void edit_component(Bench *bench)
{
  KilnSubject subject = {bench->stage, kiln_stage_look_up(bench->stage, "Subject")};
  g_assert_true(kiln_subject_set_value(subject, "Position/Altitude",
                                       kiln_number_format(0.01 * (1 + bench->repeat)).text, NULL));
}

static void undo(Bench *bench)
{
  kiln_history_go_to(bench->project->history, kiln_history_get_position(bench->project->history) - 1);
}

static void short_stroke(Bench *bench)
{
  point(bench, KILN_POINTER_PRESS, 500, 400);
  point(bench, KILN_POINTER_MOVE, 700, 400);
  point(bench, KILN_POINTER_RELEASE, 700, 400);
}

static void take_brush(Bench *bench, const KilnTool *tool)
{
  kiln_toolbox_set_tool(bench->toolbox, tool);
  kiln_option_set(bench->toolbox, kiln_tool_find_option(tool, "radius"), (KilnValue){.number = 8});
}

static void set_option(Bench *bench, const char *key, const char *text)
{
  const KilnOption *option = kiln_tool_find_option(kiln_toolbox_get_tool(bench->toolbox), key);
  KilnField field = kiln_option_get_field(bench->toolbox, option);
  KilnValue value;
  g_assert_true(kiln_field_parse(&field, text, &value, NULL));
  kiln_option_set(bench->toolbox, option, value);
}

/* Each stroke is undone, so that the next finds the same ground. */
static void measure_modes(Bench *bench, const KilnTool *tool, const char *const *modes)
{
  take_brush(bench, tool);
  for (const char *const *mode = modes; *mode != NULL; mode++) {
    g_autofree char *name = g_strdup_printf("%s step: %s", tool->label, *mode);
    guint before = kiln_history_get_position(bench->project->history);
    set_option(bench, "mode", *mode);
    measure(bench, name, NULL, step_brush);
    kiln_history_go_to(bench->project->history, before);
  }
}

/* Each step has fresh ground to fill, because the one before is undone. */
static void clear_scattered(Bench *bench)
{
  kiln_toolbox_cancel(bench->toolbox);
  point(bench, KILN_POINTER_PRESS, 500, 400);
}

static void step_aside(Bench *bench)
{
  point(bench, KILN_POINTER_MOVE, 560, 400);
}

static void start_erasing(Bench *bench)
{
  kiln_option_set(bench->toolbox, &kiln_scatter_mode, (KilnValue){.choice = 1});
  clear_scattered(bench);
}

static void measure_scattering(Bench *bench)
{
  take_brush(bench, &kiln_scatter_tool);
  g_auto(KilnCall) call =
      kiln_call_init(kiln_command_find("load-scatter-set"), bench->project, bench->toolbox);
  g_assert_true(kiln_call_set_argument(&call, "name", "forest", NULL) && kiln_call_run(&call, NULL));
  kiln_option_set(bench->toolbox, &kiln_scatter_never_on, (KilnValue){.text = "rock"});
  kiln_option_set(bench->toolbox, &kiln_scatter_seed, (KilnValue){.number = 1});
  measure(bench, "Scatter step", clear_scattered, step_aside);
  measure(bench, "Erase scenery step", start_erasing, step_aside);
}

static void measure_tools(Bench *bench)
{
  const KilnHistory *history = bench->project->history;
  take_brush(bench, &kiln_sculpt_tool);
  measure(bench, "Sculpt step", NULL, step_brush);
  g_print("Undo bytes of that stroke\t%zu\n",
          kiln_history_measure_step(history, kiln_history_get_position(history) - 1));
  measure(bench, "Undo a stroke", short_stroke, undo);
  take_brush(bench, &kiln_paint_tool);
  kiln_option_set(bench->toolbox, &kiln_paint_ground, (KilnValue){.text = "dirt"});
  measure(bench, "Paint step", NULL, step_brush);
  measure_modes(bench, &kiln_paint_tool, (const char *const[]){"erase", NULL});
  set_option(bench, "ground", "rock");
  measure_modes(bench, &kiln_paint_tool, (const char *const[]){"replace", NULL});
  measure_modes(
      bench, &kiln_sculpt_tool,
      (const char *const[]){"smooth", "flatten", "ramp", "noise", "terrace", "stamp", "holes", NULL});

  kiln_toolbox_set_tool(bench->toolbox, &kiln_select_tool);
  measure(bench, "Pick", NULL, click);
  measure(bench, "Inspector edit: position", NULL, edit_position);
  measure(bench, "Inspector edit: component", NULL, edit_component);
  measure(bench, "Undo an inspector edit", NULL, undo);

  kiln_toolbox_set_tool(bench->toolbox, &kiln_place_tool);
  kiln_option_set(bench->toolbox, &kiln_place_template, (KilnValue){.text = "nature/oak"});
  measure(bench, "Place", NULL, click);
  measure(bench, "Undo placing", NULL, undo);
  measure_scattering(bench);
}

/* What a search field holds as two words are typed into it and taken back. */
static const char *get_typed(const Bench *bench)
{
  static const char *const texts[] = {"p", "pi", "pin", "pine", "", "s", "su", "sub", "subj", ""};
  return texts[(gsize)bench->repeat % G_N_ELEMENTS(texts)];
}

/* A screenful, from anywhere in the list. */
static void read_rows(Bench *bench)
{
  const guint n_shown = 40;
  KilnOutliner *outliner = kiln_toolbox_get_outliner(bench->toolbox);
  guint n_rows = kiln_outliner_count_rows(outliner), first = n_rows / N_REPEATS * (guint)bench->repeat;
  for (guint i = first; i < MIN(first + n_shown, n_rows); i++)
    g_assert_nonnull(kiln_outliner_get_row(outliner, i).title);
}

static void filter_outliner(Bench *bench)
{
  kiln_outliner_filter(kiln_toolbox_get_outliner(bench->toolbox), get_typed(bench));
  read_rows(bench);
}

static void place_and_follow(Bench *bench)
{
  click(bench);
  kiln_outliner_follow(kiln_toolbox_get_outliner(bench->toolbox));
  read_rows(bench);
}

static void search_palette(Bench *bench)
{
  g_array_unref(kiln_finder_search(bench->finder, get_typed(bench), (const char *const[]){NULL}));
}

static void measure_lists(Bench *bench)
{
  KilnOutliner *outliner = kiln_toolbox_get_outliner(bench->toolbox);
  for (guint i = 0; i < kiln_outliner_count_rows(outliner); i++)
    if (kiln_outliner_get_row(outliner, i).can_open)
      kiln_outliner_set_open(outliner, i, TRUE);
  measure(bench, "Outliner: scroll, all open", NULL, read_rows);
  kiln_toolbox_set_tool(bench->toolbox, &kiln_place_tool);
  measure(bench, "Outliner: place, all open", NULL, place_and_follow);
  measure(bench, "Outliner: a letter typed", NULL, filter_outliner);

  g_autoptr(KilnFinder) finder = kiln_finder_new(bench->project);
  while (kiln_finder_work(finder, bench->stage, 1))
    continue;
  bench->finder = finder;
  measure(bench, "Palette: a letter typed", NULL, search_palette);
  bench->finder = NULL;
}

int main(int argc, char **argv)
{
  g_return_val_if_fail(argc == 3, KILN_EXIT_USAGE);
  g_autoptr(GError) error = NULL;
  g_autoptr(KilnProject) project = kiln_project_open(argv[1], &error);
  g_autoptr(KilnStage) stage = project != NULL ? kiln_stage_load(project, argv[2], &error) : NULL;
  if (stage == NULL)
    return kiln_report_failure(error, KILN_EXIT_INPUT);
  kiln_stage_attach(stage);
  *kiln_stage_get_view(stage) = (KilnView){{kiln_vec3(64, 45, 20), 0, KILN_PI / 4}, WIDTH, HEIGHT};

  g_autofree char *journals = g_strconcat(argv[1], "-journals", NULL);
  g_autoptr(KilnJournal) journal = kiln_journal_new(project, journals);
  g_autoptr(KilnToolbox) toolbox = kiln_toolbox_new(stage);
  g_autoptr(KilnDrawList) list = kiln_draw_list_new();
  Bench bench = {project, stage, toolbox, list};
  do {
    build_frame(&bench);
    kiln_scene_wait_for_assets(kiln_stage_get_scene(stage));
  } while (list->n_loading > 0);
  measure_tools(&bench);
  measure_lists(&bench);
  return EXIT_SUCCESS;
}
