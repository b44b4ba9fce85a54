/* kiln-player: plays a packed game or a project folder. */
#include "runtime/base/jobs.h"
#include "runtime/game/options.h"
#include "runtime/gl/offscreen.h"
#include "runtime/player/window.h"
#include "shared/base/number.h"

typedef struct {
  char **add_ons, *map, *screenshot;
  char *record, *replay, *save, *load;
  int n_threads;
  char *own_archive; /* Beside an exported game's program, when no GAME is named. */
  gboolean is_headless, traces_frames, shows_version;
  gint64 ticks, seed; /* Without ticks it plays until the window is closed, or a replay ends. */
  char *film;
  KilnFrameOptions frame;
} Options;

static void options_clear(Options *options)
{
  g_strfreev(options->add_ons);
  g_free(options->map);
  g_free(options->screenshot);
  g_free(options->film);
  g_free(options->record);
  g_free(options->replay);
  g_free(options->save);
  g_free(options->load);
  g_free(options->own_archive);
  kiln_frame_options_clear(&options->frame);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

/* The program's own file name with ".kiln" added, if there is such a file. */
static char *dup_own_archive(void)
{
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *archive = program != NULL ? g_strconcat(program, ".kiln", NULL) : NULL;
  return archive != NULL && g_file_test(archive, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&archive) : NULL;
}

static gboolean check_options(Options *options, int argc, GError **error)
{
  options->own_archive = argc == 1 ? dup_own_archive() : NULL;
  gboolean has_seed = options->seed != G_MININT64;
  options->seed = has_seed ? options->seed : 0;
  if (argc != 2 && options->own_archive == NULL && !options->shows_version)
    return kiln_fail(error, NULL, 0, _("usage: kiln-player GAME [OPTION…]; see kiln-player --help"));
  if (options->ticks < 0 &&
      ((options->is_headless && options->replay == NULL) || options->ticks != G_MININT64))
    return kiln_fail(error, NULL, 0, _("--ticks takes a number from 0 up, and --headless needs it"));
  if (options->n_threads < 1 || options->n_threads > KILN_MAX_THREADS)
    return kiln_fail(error, NULL, 0, _("--threads takes a number from 1 to %d"), KILN_MAX_THREADS);
  if (options->film != NULL && !options->is_headless)
    return kiln_fail(error, NULL, 0, _("--film needs --headless"));
  if (options->load != NULL && options->replay != NULL)
    return kiln_fail(error, NULL, 0, _("a replay holds its own start, so --replay cannot go with --load"));
  if ((options->load != NULL || options->replay != NULL) && (options->map != NULL || has_seed))
    g_printerr("%s\n", _("A save or a replay has its own map and seed; --map and --seed are ignored."));
  return TRUE;
}

static gboolean parse_options(Options *options, int *argc, char ***argv, GError **error)
{
  const GOptionEntry entries[] = {
      {"mod", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->add_ons,
       _("Mount a mod over the game; may be repeated"), "MOD"},
      {"map", 0, 0, G_OPTION_ARG_FILENAME, &options->map, _("Play this map instead of the start map"),
       "PATH"},
      {"headless", 0, 0, G_OPTION_ARG_NONE, &options->is_headless,
       _("No window and no sound, as fast as possible"), NULL},
      {"ticks", 0, 0, G_OPTION_ARG_INT64, &options->ticks, _("Stop after N ticks and print the state hash"),
       "N"},
      {"seed", 0, 0, G_OPTION_ARG_INT64, &options->seed, _("Seed of the game's random numbers (0)"), "N"},
      {"load", 0, 0, G_OPTION_ARG_FILENAME, &options->load, _("Go on from a saved game"), "FILE"},
      {"save", 0, 0, G_OPTION_ARG_FILENAME, &options->save, _("Save the game when it stops"), "FILE"},
      {"replay", 0, 0, G_OPTION_ARG_FILENAME, &options->replay,
       _("Play a replay, and check that it ends as it did"), "FILE"},
      {"record", 0, 0, G_OPTION_ARG_FILENAME, &options->record, _("Write a replay when the game stops"),
       "FILE"},
      {"threads", 0, 0, G_OPTION_ARG_INT, &options->n_threads, _("Threads for paths and crowds (1)"), "N"},
      {"screenshot", 0, 0, G_OPTION_ARG_FILENAME, &options->screenshot, _("Save the last frame"), "PNG"},
      {"film", 0, 0, G_OPTION_ARG_FILENAME, &options->film, _("With --headless, save a picture of each tick"),
       "FOLDER"},
      {"trace-frames", 0, 0, G_OPTION_ARG_NONE, &options->traces_frames,
       _("Print a line for each frame shown"), NULL},
      {"version", 0, 0, G_OPTION_ARG_NONE, &options->shows_version, _("Print the version"), NULL},
      {NULL},
  };
  g_autoptr(GOptionContext) context = g_option_context_new("GAME");
  g_option_context_set_summary(context, _("Plays a Kiln game: a .kiln archive or a project folder."));
  g_option_context_add_main_entries(context, entries, NULL);
  kiln_frame_options_add(&options->frame, context);

  options->ticks = options->seed = G_MININT64;
  options->n_threads = 1;
  return g_option_context_parse(context, argc, argv, error) &&
         kiln_frame_options_apply(&options->frame, &(KilnFrame){0}, error) &&
         check_options(options, *argc, error);
}

static void print_line(const char *line, gpointer unused)
{
  g_print("%s\n", line);
}

static void run_headless(KilnGame *game, guint64 ticks)
{
  /* Output is taken now and then, so that nothing a script prints is dropped. A GUI hears of each tick
   * before the next, so that what it commands is repeatable. */
  guint64 ticks_per_batch = kiln_game_has_gui(game) ? 1 : 100;
  KilnSimulator *simulator = kiln_game_get_simulator(game);
  kiln_simulator_set_hashing(simulator, FALSE);
  for (guint64 done = 0; done < ticks; done += ticks_per_batch) {
    kiln_simulator_wait_for_rest(simulator);
    kiln_game_update(game, 0);
    kiln_simulator_step(simulator, MIN(ticks - done, ticks_per_batch));
  }
  kiln_simulator_wait_for_rest(simulator);
  kiln_simulator_set_hashing(simulator, TRUE);
}

static gboolean run_filmed(KilnGame *game, guint64 ticks, KilnFrame frame, const Options *options,
                           GError **error)
{
  g_autoptr(KilnOffscreen) offscreen = kiln_offscreen_new(error);
  if (offscreen == NULL)
    return FALSE;
  g_mkdir_with_parents(options->film, 0777);
  KilnSimulator *simulator = kiln_game_get_simulator(game);
  KilnRenderer *renderer = kiln_offscreen_get_renderer(offscreen);
  frame.is_played = TRUE;
  for (guint64 done = 0; done <= ticks; done++) {
    if (done > 0)
      kiln_simulator_step(simulator, 1);
    kiln_simulator_wait_for_rest(simulator);
    kiln_game_update(game, 0);
    frame.view.camera = kiln_game_get_view(game)->camera;
    frame.seconds = kiln_game_get_seconds(game);
    g_autofree char *filename = g_strdup_printf("%s/%06" G_GUINT64_FORMAT ".png", options->film, done);
    if (!kiln_photograph_to_file(renderer, kiln_game_get_scene(game), &frame, filename, error))
      return FALSE;
    if (options->traces_frames)
      kiln_player_trace_frame(renderer, TRUE);
  }
  return TRUE;
}

/* Each is tried, and each failure is reported, so that one cannot cost the other. */
static gboolean write_records(KilnGame *game, const Options *options)
{
  const char *filenames[] = {[KILN_RECORD_SAVE] = options->save, [KILN_RECORD_REPLAY] = options->record};
  gboolean are_written = TRUE;
  for (KilnRecordKind kind = 0; kind < G_N_ELEMENTS(filenames); kind++) {
    g_autoptr(GError) error = NULL;
    if (filenames[kind] == NULL ||
        kiln_simulator_write(kiln_game_get_simulator(game), kind, filenames[kind], &error))
      continue;
    kiln_report_failure(error, KILN_EXIT_INPUT);
    are_written = FALSE;
  }
  return are_written;
}

/* G_MAXUINT64 when only closing the window ends the game. */
static guint64 find_last_tick(const KilnLevel *level, const Options *options)
{
  guint64 first_tick = kiln_world_get_tick(level->world);
  if (options->ticks >= 0)
    return first_tick + (guint64)options->ticks;
  return options->replay != NULL ? MAX(level->replay->last_tick, first_tick) : G_MAXUINT64;
}

static gboolean take_screenshot(KilnGame *game, KilnPlayerWindow *window, const Options *options,
                                KilnFrame frame, GError **error)
{
  g_autoptr(KilnOffscreen) offscreen = window == NULL ? kiln_offscreen_new(error) : NULL;
  if (window == NULL && offscreen == NULL)
    return FALSE;

  frame.view.camera = kiln_game_get_view(game)->camera;
  frame.seconds = kiln_game_get_seconds(game);
  KilnRenderer *renderer =
      window != NULL ? kiln_player_window_get_renderer(window) : kiln_offscreen_get_renderer(offscreen);
  return kiln_photograph_to_file(renderer, kiln_game_get_scene(game), &frame, options->screenshot, error);
}

/* Takes `level`. FALSE with no error means that what failed has been reported. */
static gboolean play(KilnLevel *level, const Options *options, GError **error)
{
  g_autoptr(KilnProblems) problems = kiln_problems_ref(level->problems);
  g_autoptr(KilnAssets) assets = kiln_assets_new(level->vfs, problems);
  guint64 first_tick = kiln_world_get_tick(level->world), last_tick = find_last_tick(level, options);
  g_autoptr(KilnGame) game =
      kiln_game_new(&(KilnGameDesc){level, assets, options->is_headless, print_line, NULL});
  KilnFrame frame = {.view.camera = level->map->start_camera, .quality = KILN_QUALITY_HIGH};
  kiln_frame_options_apply(&options->frame, &frame, NULL);
  *kiln_game_get_view(game) = frame.view;

  g_autoptr(KilnPlayerWindow) window = NULL;
  if (options->film != NULL) {
    if (!run_filmed(game, last_tick - first_tick, frame, options, error))
      return FALSE;
  } else if (options->is_headless) {
    run_headless(game, last_tick - first_tick);
  } else {
    window = kiln_player_window_new(kiln_vfs_get_top(level->vfs)->label, (int)frame.view.width,
                                    (int)frame.view.height, error);
    if (window == NULL)
      return FALSE;
    if (options->frame.quality == NULL)
      frame.quality = kiln_gl_suggest_quality(level->vfs);
    kiln_frame_options_apply(&options->frame, &frame, NULL);
    KilnPlayerLoop loop = {frame.quality, frame.effects, last_tick, options->traces_frames};
    kiln_player_window_play(window, game, &loop);
  }

  kiln_simulator_pause(kiln_game_get_simulator(game));
  kiln_simulator_wait_for_rest(kiln_game_get_simulator(game));
  KilnSimulatorStatus status = kiln_game_update(game, 0);
  gboolean has_records = write_records(game, options);
  gboolean has_picture = options->screenshot == NULL || take_screenshot(game, window, options, frame, error);
  kiln_problems_print(problems);
  if (last_tick != G_MAXUINT64)
    g_print("{\"tick\": %" G_GUINT64_FORMAT ", \"entities\": %u, \"hash\": \"%016" G_GINT64_MODIFIER "x\"}\n",
            status.tick, status.n_entities, status.hash);
  return has_records && has_picture && status.n_script_errors == 0 && !status.extent.has_left_replay;
}

int main(int argc, char **argv)
{
  kiln_locale_init();
  g_auto(Options) options = {0};
  g_autoptr(GError) error = NULL;
  if (!parse_options(&options, &argc, &argv, &error))
    return kiln_report_failure(error, KILN_EXIT_USAGE);
  if (options.shows_version) {
    g_print("kiln-player %s\n", KILN_VERSION);
    return EXIT_SUCCESS;
  }

  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnVfs) vfs = kiln_vfs_open(options.own_archive != NULL ? options.own_archive : argv[1],
                                         (const char *const *)options.add_ons, &error);
  if (vfs != NULL && options.own_archive != NULL)
    kiln_vfs_set_own_archive(vfs, options.own_archive);
  if (vfs != NULL && options.map == NULL)
    options.map = kiln_level_dup_start_map(vfs, &error);
  KilnLevelDesc desc = {vfs,
                        problems,
                        options.map,
                        (guint64)options.seed,
                        options.load,
                        options.replay,
                        (guint)options.n_threads};
  KilnLevel *level = error == NULL ? kiln_level_open(&desc, &error) : NULL;
  if (level == NULL)
    kiln_problems_print(problems);
  if (level != NULL && play(level, &options, &error))
    return EXIT_SUCCESS;
  return error != NULL ? kiln_report_failure(error, KILN_EXIT_INPUT) : KILN_EXIT_INPUT;
}
