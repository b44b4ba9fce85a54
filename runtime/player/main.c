/* kiln-player: plays a packed game or a project folder. */
#include "runtime/player/crash.h"
#include "runtime/player/failure.h"
#include "runtime/player/headless.h"
#include "runtime/player/mounting.h"
#include "runtime/player/terminal.h"
#include "runtime/player/unseen.h"
#include "runtime/player/window.h"
#include "shared/base/messages.h"
#include "shared/base/number.h"
#include "shared/vfs/stack.h"

typedef struct {
  const KilnPlayerOptions *options;
  const char *location; /* Of the game. */
  KilnMounting mounted;
  KilnPlayerWindow *window; /* It stays open while the game starts again with other mods. */
  KilnProblems *problems;
  KilnPlayerLoop loop;
  gboolean skips_menus, is_rescued;
} Player;

static void print_line(const char *line, gpointer unused)
{
  g_print("%s\n", line);
}

static void forget_last_tick(gpointer player)
{
  ((Player *)player)->loop.last_tick = G_MAXUINT64;
}

/* The game's own mod, and not one that is mounted over it. NULL if the game could not be opened. */
static const KilnMod *find_game_mod(const Player *player)
{
  return player->mounted.vfs != NULL ? kiln_vfs_get_game(player->mounted.vfs) : NULL;
}

/* Each is tried, and each failure is reported, so that one cannot cost the other. */
static gboolean write_records(KilnGame *game, const KilnPlayerOptions *options)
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

/* G_MAXUINT64 when only the player ends the game. */
static guint64 find_last_tick(const KilnLevel *level, const KilnPlayerOptions *options)
{
  guint64 first_tick = kiln_world_get_tick(level->world);
  if (options->ticks >= 0)
    return first_tick + (guint64)options->ticks;
  return options->replay != NULL ? MAX(level->replay->last_tick, first_tick) : G_MAXUINT64;
}

static gboolean take_screenshot(KilnShell *shell, KilnPlayerWindow *window, KilnScreenFrame frame,
                                const char *filename, GError **error)
{
  g_autoptr(KilnUnseen) unseen = window == NULL ? kiln_unseen_new(error) : NULL;
  if (window == NULL && unseen == NULL)
    return FALSE;
  g_autoptr(KilnScreen) screen = kiln_screen_new(window != NULL ? kiln_player_window_get_renderer(window)
                                                                : kiln_unseen_get_renderer(unseen));
  frame.is_played = FALSE;
  return kiln_screen_photograph(screen, shell, frame, filename, error);
}

/* FALSE with no error means that what failed has been reported. */
static gboolean finish(Player *player, KilnShell *shell, KilnPlayerWindow *window, KilnScreenFrame frame,
                       GError **error)
{
  const KilnPlayerOptions *options = player->options;
  if (kiln_shell_get_game(shell) != NULL) {
    kiln_simulator_pause(kiln_game_get_simulator(kiln_shell_get_game(shell)));
    kiln_simulator_wait_for_rest(kiln_game_get_simulator(kiln_shell_get_game(shell)));
  }
  KilnShellStatus status = kiln_shell_update(shell, 0);
  gboolean has_records =
      kiln_shell_get_game(shell) == NULL || write_records(kiln_shell_get_game(shell), options);
  gboolean has_picture =
      options->screenshot == NULL || take_screenshot(shell, window, frame, options->screenshot, error);
  if (player->loop.last_tick != G_MAXUINT64 || options->is_headless)
    g_print("{\"tick\": %" G_GUINT64_FORMAT ", \"entities\": %u, \"hash\": \"%016" G_GINT64_MODIFIER "x\"}\n",
            status.game.tick, status.game.n_entities, status.game.hash);

  if (status.failure != NULL && has_picture && options->is_for_a_person) {
    player->is_rescued = kiln_shell_rescue_game(shell);
    return kiln_fail(error, NULL, 0, "%s", status.failure);
  }
  return has_records && has_picture && status.game.n_script_errors == 0 &&
         !status.game.extent.has_left_replay;
}

/* Takes `level`, which may be NULL. */
static KilnShell *open_shell(Player *player, KilnLevel *level, KilnAssets *assets)
{
  const KilnPlayerOptions *options = player->options;
  KilnShellDesc desc = {
      .vfs = player->mounted.vfs,
      .assets = assets,
      .problems = player->problems,
      .host = {options->is_headless ? KILN_HOST_HEADLESS : KILN_HOST_PLAYER, player, print_line,
               .after_game = forget_last_tick, .copy_text = kiln_player_window_copy_text,
               .open_folder = kiln_player_window_open_folder},
      .first_mode = level != NULL ? KILN_PLAY_MODE : KILN_TITLE_MODE,
      .level = level,
      .setup = player->skips_menus ? options->setup : NULL,
      .n_threads = (guint)options->n_threads,
      .mods = options->is_for_a_person ? player->mounted.mods : NULL,
  };
  if (options->is_for_a_person)
    desc.folders = kiln_user_folders_for_game(find_game_mod(player)->name, FALSE);
  return kiln_shell_new(&desc);
}

static gboolean wants_restart(const Player *player)
{
  return player->mounted.mods != NULL && player->mounted.mods->wants_restart;
}

static gboolean open_window(Player *player, KilnScreenFrame frame, GError **error)
{
  if (player->window != NULL)
    return kiln_player_window_start_afresh(player->window, error);
  player->window = kiln_player_window_new(find_game_mod(player)->label, frame.width, frame.height, error);
  return player->window != NULL;
}

static gboolean play(Player *player, KilnLevel *level, GError **error)
{
  const KilnPlayerOptions *options = player->options;
  KilnFrame look = {.quality = KILN_QUALITY_HIGH};
  guint64 n_ticks = 0;
  if (level != NULL) {
    look.view.camera = level->map->start_camera;
    player->loop.last_tick = find_last_tick(level, options);
    n_ticks = player->loop.last_tick - kiln_world_get_tick(level->world);
  }
  kiln_frame_options_apply(&options->frame, &look, NULL);
  KilnScreenFrame frame = {look.quality, look.effects, 1, 0, (int)look.view.width, (int)look.view.height};

  g_autoptr(KilnAssets) assets = kiln_assets_new(player->mounted.vfs, player->problems);
  g_autoptr(KilnShell) shell = open_shell(player, level, assets);
  kiln_shell_set_size(shell, look.view.width, look.view.height, 1);
  if (level != NULL)
    *kiln_game_get_view(kiln_shell_get_game(shell)) = look.view;

  if (options->film != NULL) {
    if (!kiln_player_run_filmed(shell, n_ticks, frame, options->film, options->traces_frames, error))
      return FALSE;
  } else if (options->is_headless) {
    kiln_player_run_headless(shell, n_ticks);
  } else {
    if (!open_window(player, frame, error))
      return FALSE;
    kiln_player_window_show_icon(player->window, player->mounted.vfs);
    player->loop.suggested_quality = kiln_gl_suggest_quality(player->mounted.vfs);
    frame = kiln_player_window_play(player->window, shell, &player->loop);
  }
  return wants_restart(player) || finish(player, shell, player->window, frame, error);
}

static void watch_for_crashes(const Player *player)
{
  const KilnMod *mod = find_game_mod(player);
  g_auto(KilnUserFolders) folders = kiln_user_folders_for_game(mod->name, FALSE);
  kiln_crash_watch(mod->label, folders.data);
}

static gboolean start(Player *player, GError **error)
{
  const KilnPlayerOptions *options = player->options;
  if (!player->skips_menus && kiln_shell_has_mode(player->mounted.vfs, KILN_TITLE_MODE))
    return play(player, NULL, error);

  g_autofree char *map =
      options->map != NULL ? g_strdup(options->map) : kiln_level_dup_start_map(player->mounted.vfs, error);
  KilnLevelDesc desc = {player->mounted.vfs,      player->problems, map,
                        (guint64)options->seed,   options->load,    options->replay,
                        (guint)options->n_threads};
  KilnLevel *level = map != NULL ? kiln_level_open(&desc, error) : NULL;
  return level != NULL && play(player, level, error);
}

static gboolean mount_again(Player *player, gboolean omits_folders, GError **error)
{
  kiln_mounting_clear(&player->mounted);
  player->loop.last_tick = G_MAXUINT64;
  return kiln_mounting_open(&player->mounted, player->location, player->options, omits_folders, error);
}

/* A game that was being played has been saved, and its player is told so in the usual way. */
static gboolean may_blame_mods(const Player *player, const GError *error)
{
  return error != NULL && player->options->is_for_a_person && player->mounted.n_from_folders > 0 &&
         player->window != NULL && !player->skips_menus && !player->is_rescued;
}

/* The game starts again when the player applies other mods, and without them if they break its menus. */
static gboolean open_and_play(Player *player, GError **error)
{
  const KilnPlayerOptions *options = player->options;
  player->skips_menus = options->skips_menus;
  if (!mount_again(player, options->omits_mod_folders, error))
    return FALSE;
  if (options->is_for_a_person)
    watch_for_crashes(player);

  for (;;) {
    g_autoptr(GError) failure = NULL;
    gboolean has_succeeded = start(player, &failure), blames_mods = may_blame_mods(player, failure);
    if (!blames_mods && (failure != NULL || !wants_restart(player))) {
      if (failure != NULL)
        g_propagate_error(error, g_steal_pointer(&failure));
      return has_succeeded;
    }
    player->skips_menus = FALSE;
    if (!mount_again(player, blames_mods, error))
      return FALSE;
    if (blames_mods) {
      g_printerr(_("The game failed with its mods, and starts again without them: %s\n"), failure->message);
      player->mounted.mods->failure = g_utf8_make_valid(failure->message, -1);
    }
  }
}

static void announce_failure(const Player *player, const GError *error)
{
  const KilnMod *mod = find_game_mod(player);
  g_autofree char *file = g_filename_display_basename(player->location), *stem = kiln_path_dup_stem(file);
  g_auto(KilnUserFolders) folders = kiln_user_folders_for_game(mod != NULL ? mod->name : stem, FALSE);
  kiln_player_announce_failure(&(KilnFailure){mod != NULL ? mod->label : stem, folders.data, error->message,
                                              player->problems, player->is_rescued});
}

int main(int argc, char **argv)
{
  kiln_terminal_init(&argc, &argv);
  kiln_locale_init();
  kiln_messages_init();
  if (kiln_crash_announce_if_asked(argc, argv))
    return EXIT_SUCCESS;
  g_auto(KilnPlayerOptions) options = {0};
  g_autoptr(GError) error = NULL;
  if (!kiln_player_options_parse(&options, &argc, &argv, &error))
    return kiln_report_failure(error, KILN_EXIT_USAGE);
  if (options.shows_version) {
    g_print("kiln-player %s\n", KILN_VERSION);
    return EXIT_SUCCESS;
  }

  g_autoptr(KilnProblems) problems = kiln_problems_new();
  Player player = {&options, options.own_archive != NULL ? options.own_archive : argv[1],
                   .problems = problems, .loop = {&options, .last_tick = G_MAXUINT64}};
  gboolean has_succeeded = open_and_play(&player, &error);
  kiln_player_window_free(player.window);
  kiln_problems_print(problems);
  if (error != NULL)
    kiln_report_failure(error, KILN_EXIT_INPUT);
  if (error != NULL && options.is_for_a_person)
    announce_failure(&player, error);
  kiln_mounting_clear(&player.mounted);
  return has_succeeded ? EXIT_SUCCESS : KILN_EXIT_INPUT;
}
