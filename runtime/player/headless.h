/* Playing without a window, as fast as possible. */
#pragma once
#include "runtime/shell/screen.h"

void kiln_player_run_headless(KilnShell *shell, guint64 ticks);

/* Also saves a picture of each tick in `folder`. */
gboolean kiln_player_run_filmed(KilnShell *shell, guint64 ticks, KilnScreenFrame frame, const char *folder,
                                gboolean traces_frames, GError **error);

/* Prints the line of --trace-frames for the frame that was last drawn. */
void kiln_player_trace_frame(const KilnRenderer *renderer, gboolean is_whole);
