#include "runtime/player/command-line.h"

#include "runtime/base/jobs.h"
#include "runtime/player/terminal.h"
#include "shared/base/program.h"
#include "shared/vfs/path.h"

void kiln_player_options_clear(KilnPlayerOptions *options)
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
  g_free(options->setup_text);
  g_clear_pointer(&options->setup, json_object_unref);
  kiln_frame_options_clear(&options->frame);
}

/* The program's own file name with ".kiln" added, or in place of ".exe", if there is such a file. */
static char *dup_own_archive(void)
{
  g_autofree char *program = kiln_program_dup_filename();
  if (program != NULL && kiln_path_has_extension(program, ".exe"))
    program[strlen(program) - strlen(".exe")] = '\0';
  g_autofree char *archive = program != NULL ? g_strconcat(program, ".kiln", NULL) : NULL;
  return archive != NULL && g_file_test(archive, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&archive) : NULL;
}

static gboolean check_options(KilnPlayerOptions *options, int argc, GError **error)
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
  options->is_for_a_person = !options->is_headless && options->ticks < 0;
  options->skips_menus = options->ticks >= 0 || options->map != NULL || options->load != NULL ||
                         options->replay != NULL || options->setup_text != NULL ||
                         options->frame.camera != NULL || has_seed;
  if (options->setup_text == NULL)
    return TRUE;
  if (options->load != NULL || options->replay != NULL)
    return kiln_fail(error, NULL, 0, _("--setup is for a new game, so it cannot go with --load or --replay"));
  options->setup =
      kiln_json_parse_object("--setup", 1, options->setup_text, strlen(options->setup_text), error);
  return options->setup != NULL;
}

gboolean kiln_player_options_parse(KilnPlayerOptions *options, int *argc, char ***argv, GError **error)
{
  const GOptionEntry entries[] = {
      {"mod", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->add_ons,
       _("Mount a mod over the game; may be repeated"), "MOD"},
      {"no-mods", 0, 0, G_OPTION_ARG_NONE, &options->omits_mod_folders,
       _("Load nothing from the mods folders"), NULL},
      {"map", 0, 0, G_OPTION_ARG_FILENAME, &options->map, _("Play this map instead of the start map"),
       "PATH"},
      {"headless", 0, 0, G_OPTION_ARG_NONE, &options->is_headless,
       _("No window and no sound, as fast as possible"), NULL},
      {"ticks", 0, 0, G_OPTION_ARG_INT64, &options->ticks, _("Stop after N ticks and print the state hash"),
       "N"},
      {"seed", 0, 0, G_OPTION_ARG_INT64, &options->seed, _("Seed of the game's random numbers (0)"), "N"},
      {"setup", 0, 0, G_OPTION_ARG_FILENAME, &options->setup_text,
       _("Give a new game this object as the command “setup”"), "JSON"},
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
  return kiln_terminal_parse(context, argc, argv, error) &&
         kiln_frame_options_apply(&options->frame, &(KilnFrame){0}, error) &&
         check_options(options, *argc, error);
}
