/* kiln-player: plays a packed game or a project folder. */
#include "runtime/game/options.h"
#include "runtime/gl/offscreen.h"
#include "runtime/player/window.h"
#include "shared/base/number.h"

typedef struct {
  char **add_ons, *map, *screenshot;
  gboolean is_headless, traces_frames, shows_version;
  gint64 ticks, seed; /* -1 ticks plays until the window is closed. */
  KilnFrameOptions frame;
} Options;

static void options_clear(Options *options)
{
  g_strfreev(options->add_ons);
  g_free(options->map);
  g_free(options->screenshot);
  kiln_frame_options_clear(&options->frame);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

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
      {"screenshot", 0, 0, G_OPTION_ARG_FILENAME, &options->screenshot, _("Save the last frame"), "PNG"},
      {"trace-frames", 0, 0, G_OPTION_ARG_NONE, &options->traces_frames,
       _("Print a line for each frame shown"), NULL},
      {"version", 0, 0, G_OPTION_ARG_NONE, &options->shows_version, _("Print the version"), NULL},
      {NULL},
  };
  g_autoptr(GOptionContext) context = g_option_context_new("GAME");
  g_option_context_set_summary(context, _("Plays a Kiln game: a .kiln archive or a project folder."));
  g_option_context_add_main_entries(context, entries, NULL);
  kiln_frame_options_add(&options->frame, context);

  options->ticks = G_MININT64;
  if (!g_option_context_parse(context, argc, argv, error) ||
      !kiln_frame_options_apply(&options->frame, &(KilnFrame){0}, error))
    return FALSE;
  if (*argc != 2 && !options->shows_version)
    return kiln_fail(error, NULL, 0, _("usage: kiln-player GAME [OPTION…]; see kiln-player --help"));
  if (options->ticks < 0 && (options->is_headless || options->ticks != G_MININT64))
    return kiln_fail(error, NULL, 0, _("--ticks takes a number from 0 up, and --headless needs it"));
  return TRUE;
}

static void print_line(const char *line, gpointer unused)
{
  g_print("%s\n", line);
}

static void run_headless(KilnGame *game, guint64 ticks)
{
  /* Output is taken now and then, so that nothing a script prints is dropped. */
  const guint64 ticks_per_batch = 100;
  KilnSimulator *simulator = kiln_game_get_simulator(game);
  for (guint64 done = 0; done < ticks; done += ticks_per_batch) {
    kiln_simulator_step(simulator, MIN(ticks - done, ticks_per_batch));
    kiln_simulator_wait_for_rest(simulator);
    kiln_game_update(game, 0);
  }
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

/* Takes `level`. FALSE with no error means that a script failed. */
static gboolean play(KilnLevel *level, const Options *options, GError **error)
{
  g_autoptr(KilnProblems) problems = kiln_problems_ref(level->problems);
  g_autoptr(KilnAssets) assets = kiln_assets_new(level->vfs, problems);
  g_autoptr(KilnGame) game =
      kiln_game_new(&(KilnGameDesc){level, assets, options->is_headless, print_line, NULL});
  KilnFrame frame = {.view.camera = level->camera, .quality = KILN_QUALITY_HIGH};
  kiln_frame_options_apply(&options->frame, &frame, NULL);
  *kiln_game_get_view(game) = frame.view;

  g_autoptr(KilnPlayerWindow) window = NULL;
  if (options->is_headless) {
    run_headless(game, options->ticks);
  } else {
    window = kiln_player_window_new(kiln_vfs_get_top(level->vfs)->label, (int)frame.view.width,
                                    (int)frame.view.height, error);
    if (window == NULL)
      return FALSE;
    if (options->frame.quality == NULL)
      frame.quality = kiln_gl_suggest_quality(level->vfs);
    KilnPlayerLoop loop = {frame.quality, options->ticks >= 0 ? (guint64)options->ticks : G_MAXUINT64,
                           options->traces_frames};
    kiln_player_window_play(window, game, &loop);
  }

  kiln_simulator_pause(kiln_game_get_simulator(game));
  kiln_simulator_wait_for_rest(kiln_game_get_simulator(game));
  KilnSimulatorStatus status = kiln_game_update(game, 0);
  gboolean has_picture = options->screenshot == NULL || take_screenshot(game, window, options, frame, error);
  kiln_problems_print(problems);
  if (options->ticks >= 0)
    g_print("{\"tick\": %" G_GUINT64_FORMAT ", \"entities\": %u, \"hash\": \"%016" G_GINT64_MODIFIER "x\"}\n",
            status.tick, status.n_entities, status.hash);
  return has_picture && status.n_script_errors == 0;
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
  g_autoptr(KilnVfs) vfs = kiln_vfs_open(argv[1], (const char *const *)options.add_ons, &error);
  if (vfs != NULL && options.map == NULL)
    options.map = kiln_level_dup_start_map(vfs, &error);
  KilnLevel *level = error == NULL ? kiln_level_load(vfs, options.map, options.seed, problems, &error) : NULL;
  if (level != NULL && play(level, &options, &error))
    return EXIT_SUCCESS;
  return error != NULL ? kiln_report_failure(error, KILN_EXIT_INPUT) : KILN_EXIT_INPUT;
}
