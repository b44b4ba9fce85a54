/* What kiln-player was asked to do. */
#pragma once
#include "runtime/game/options.h"

typedef struct {
  char **add_ons, *map, *screenshot;
  char *record, *replay, *save, *load;
  int n_threads;
  char *own_archive; /* Beside an exported game's program, when no GAME is named. */
  gboolean is_headless, omits_mod_folders, traces_frames, shows_version;
  gint64 ticks, seed; /* Without ticks it plays until the window is closed, or a replay ends. */
  char *film;
  char *setup_text;
  JsonObject *setup;
  KilnFrameOptions frame;
  gboolean is_for_a_person; /* Otherwise nothing is asked, and nothing of a player's is read or kept. */
  gboolean skips_menus;     /* Something has said which game to play. */
} KilnPlayerOptions;

/* Leaves GAME, if there is one, as the second argument. */
gboolean kiln_player_options_parse(KilnPlayerOptions *options, int *argc, char ***argv, GError **error);
void kiln_player_options_clear(KilnPlayerOptions *options);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnPlayerOptions, kiln_player_options_clear)
