/* bench-live PROJECT MAP SCRIPT TEMPLATE: times the editor's own way of starting a game, of taking a saved
 * file into it, and of rewinding. Each runs by the clock until a whole draw list shows the result; nothing is
 * drawn. It prints a name, then the median and the longest time in microseconds. */
#include "editor/live/feed.h"
#include "editor/tools/stage.h"
#include "runtime/game/options.h"

enum {
  N_REPEATS = 15,
  TICKS_PLAYED = 1200,
  TIMELINE_BYTES = 256 << 20,
  WIDTH = 1280,
  HEIGHT = 720
};

typedef struct {
  KilnProject *project;
  KilnStage *stage;
  KilnProblems *problems;
  KilnDrawList *list;
  KilnFeed *feed;
  KilnShell *shell;
  KilnGame *game;   /* The shell's. */
  const char *path; /* Of the file to change. */
  int repeat;
} Bench;

static KilnSimulatorStatus show_game(Bench *bench)
{
  kiln_simulator_wait_for_rest(kiln_game_get_simulator(bench->game));
  KilnSimulatorStatus status = kiln_shell_update(bench->shell, 0).game;
  KilnFrame frame = {.view = *kiln_stage_get_view(bench->stage),
                     .effects = kiln_effects_for_quality(KILN_QUALITY_LOW),
                     .is_played = TRUE};
  do {
    kiln_scene_wait_for_assets(kiln_game_get_scene(bench->game));
    kiln_scene_build(kiln_game_get_scene(bench->game), &frame, bench->list);
  } while (bench->list->n_loading > 0);
  return status;
}

static void stop(Bench *bench)
{
  g_clear_pointer(&bench->shell, kiln_shell_free);
  g_clear_pointer(&bench->feed, kiln_feed_free);
}

static void ignore_line(const char *line, gpointer unused)
{
}

static void play(Bench *bench)
{
  g_autoptr(KilnVfs) vfs = kiln_feed_snapshot(bench->project);
  bench->feed = kiln_feed_new(bench->project);
  KilnLevel *level = kiln_level_load(vfs, kiln_stage_get_map(bench->stage)->path, 0, bench->problems, NULL);
  level->timeline_bytes = TIMELINE_BYTES;
  level->debugger = kiln_debugger_new();
  KilnShellHost host = {KILN_HOST_HEADLESS, .print = ignore_line};
  bench->shell = kiln_shell_new(&(KilnShellDesc){vfs, bench->project->assets, bench->problems, host,
                                                 .first_mode = KILN_PLAY_MODE, .level = level});
  bench->game = kiln_shell_get_game(bench->shell);
  kiln_simulator_step(kiln_game_get_simulator(bench->game), 1);
  show_game(bench);
}

/* The file must hold 1.2345 and one more digit, which this changes. */
static void edit_file(Bench *bench)
{
  KilnDocument *document = kiln_project_get_document(bench->project, bench->path, NULL);
  g_autofree char *text = kiln_document_dup_text(document, NULL);
  char *digit = strstr(text, "1.2345") + strlen("1.2345");
  *digit = (char)('0' + (*digit - '0' + 1) % 10);
  g_autoptr(GHashTable) files = kiln_file_set_new();
  g_hash_table_insert(files, g_strdup(bench->path), kiln_document_encode_text(document, text));
  kiln_project_write_files(bench->project, "Edit", files, NULL);
}

/* The window's panes make the edited map's own world follow too. */
static void save(Bench *bench)
{
  guint n_reloads = kiln_game_update(bench->game, 0).extent.n_reloads;
  if (!kiln_project_save(bench->project, NULL) || !kiln_feed_deliver(bench->feed, bench->shell))
    g_error("Nothing was saved");
  kiln_stage_get_world(bench->stage);
  if (show_game(bench).extent.n_reloads != n_reloads + 1)
    g_error("Nothing was reloaded");
}

/* Each is the tick before a checkpoint, and so the slowest to reach. */
static void rewind_game(Bench *bench)
{
  kiln_simulator_go_to(kiln_game_get_simulator(bench->game), TICKS_PLAYED - 1 - 60 * bench->repeat);
  show_game(bench);
}

static int compare_times(const void *first, const void *second)
{
  gint64 a = *(const gint64 *)first, b = *(const gint64 *)second;
  return (a > b) - (a < b);
}

/* `prepare` is not timed, and may be NULL. */
static void measure(Bench *bench, const char *name, void (*prepare)(Bench *bench), void (*act)(Bench *bench))
{
  gint64 times[N_REPEATS];
  for (bench->repeat = 0; bench->repeat < N_REPEATS; bench->repeat++) {
    if (prepare != NULL)
      prepare(bench);
    gint64 start = g_get_monotonic_time();
    act(bench);
    times[bench->repeat] = g_get_monotonic_time() - start;
  }
  qsort(times, N_REPEATS, sizeof *times, compare_times);
  g_print("%s\t%" G_GINT64_FORMAT "\t%" G_GINT64_FORMAT "\n", name, times[N_REPEATS / 2],
          times[N_REPEATS - 1]);
}

/* With a map that has unsaved edits, as it mostly has. */
static void edit_map(Bench *bench)
{
  KilnDocument *map = kiln_stage_get_map(bench->stage);
  KilnTransaction *transaction = kiln_history_begin(bench->project->history, "Edit");
  kiln_transaction_set_attribute(transaction, map, kiln_stage_find(bench->stage, 1), "name", "Renamed");
  kiln_transaction_commit(transaction);
}

int main(int argc, char **argv)
{
  g_return_val_if_fail(argc == 5, KILN_EXIT_USAGE);
  g_autoptr(GError) error = NULL;
  g_autoptr(KilnProject) project = kiln_project_open(argv[1], &error);
  g_autoptr(KilnStage) stage = project != NULL ? kiln_stage_load(project, argv[2], &error) : NULL;
  if (stage == NULL)
    return kiln_report_failure(error, KILN_EXIT_INPUT);
  kiln_stage_attach(stage);
  *kiln_stage_get_view(stage) = (KilnView){{kiln_vec3(64, 45, 20), 0, KILN_PI / 4}, WIDTH, HEIGHT};

  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnDrawList) list = kiln_draw_list_new();
  Bench bench = {project, stage, problems, list};
  edit_map(&bench);
  play(&bench); /* This loads the art, which the editor's view has done by the time of Play. */
  measure(&bench, "Play", stop, play);

  kiln_simulator_step(kiln_game_get_simulator(bench.game), TICKS_PLAYED);
  show_game(&bench);
  measure(&bench, "Rewind", NULL, rewind_game);
  kiln_project_save(project, NULL);
  bench.path = argv[3];
  measure(&bench, "A saved script", edit_file, save);
  bench.path = argv[4];
  measure(&bench, "A saved template", edit_file, save);
  stop(&bench);
  return EXIT_SUCCESS;
}
