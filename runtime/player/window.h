/* The player's SDL window and its main loop. */
#pragma once
#include "runtime/player/command-line.h"
#include "runtime/shell/screen.h"

typedef struct KilnPlayerWindow KilnPlayerWindow;

KilnPlayerWindow *kiln_player_window_new(const char *title, int width, int height, GError **error);

/* Only for its renderer: it cannot be played in. */
KilnPlayerWindow *kiln_player_window_new_hidden(GError **error);
void kiln_player_window_free(KilnPlayerWindow *window);

/* Does nothing for a game that has no icon. */
void kiln_player_window_show_icon(KilnPlayerWindow *window, KilnVfs *vfs);
KilnRenderer *kiln_player_window_get_renderer(KilnPlayerWindow *window);

/* Drops all that it holds of the last shell's art, so that it can play another. */
gboolean kiln_player_window_start_afresh(KilnPlayerWindow *window, GError **error);

/* For a KilnShellHost. The first does nothing without a window. */
void kiln_player_window_copy_text(const char *text, gpointer unused);
gboolean kiln_player_window_open_folder(const char *folder, gpointer unused);

typedef struct {
  const KilnPlayerOptions *options;
  KilnQuality suggested_quality; /* For when neither the options nor the settings name one. */
  guint64 last_tick;             /* Of the game that is being played; G_MAXUINT64 for none. */
} KilnPlayerLoop;

/* Plays until the player quits, a script fails or the last tick has passed. A game that the shell starts with
 * waits behind a progress bar until its first view has loaded. Returns the last frame. */
KilnScreenFrame kiln_player_window_play(KilnPlayerWindow *window, KilnShell *shell,
                                        const KilnPlayerLoop *loop);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnPlayerWindow, kiln_player_window_free)
