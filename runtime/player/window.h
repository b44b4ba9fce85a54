/* The player's SDL window and its main loop. */
#pragma once
#include "runtime/game/game.h"
#include "runtime/gl/renderer.h"

typedef struct KilnPlayerWindow KilnPlayerWindow;

KilnPlayerWindow *kiln_player_window_new(const char *title, int width, int height, GError **error);
void kiln_player_window_free(KilnPlayerWindow *window);
KilnRenderer *kiln_player_window_get_renderer(KilnPlayerWindow *window);

typedef struct {
  KilnQuality quality;
  KilnEffects effects;
  guint64 last_tick;
  gboolean traces_frames;
} KilnPlayerLoop;

/* Shows progress until the first view has loaded, then plays until the window is closed or the last tick. */
void kiln_player_window_play(KilnPlayerWindow *window, KilnGame *game, const KilnPlayerLoop *loop);

/* Prints the line of --trace-frames for the frame that was last drawn. */
void kiln_player_trace_frame(const KilnRenderer *renderer, gboolean is_whole);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnPlayerWindow, kiln_player_window_free)
