/* Playing inside the editor. The game is loaded as the player would load it, from the unsaved documents,
 * so stopping has nothing to restore. */
#pragma once
#include "editor/ui/session.h"

/* Starts the game, or resumes it. */
void kiln_play_run(KilnSession *session);

/* Starts as a player would, from the game's menus. */
void kiln_play_from_title(KilnSession *session);

/* Starts the game if need be, takes that many ticks, and pauses. */
void kiln_play_step(KilnSession *session, guint n_ticks);
void kiln_play_pause(KilnSession *session);
void kiln_play_stop(KilnSession *session);

/* Before the map is closed. TRUE if the game had changes worth keeping, and the user is now asked about them.
 */
gboolean kiln_play_stop_and_ask(KilnSession *session);

/* Starts from a saved game, or plays a replay and pauses at its end. Either replaces a running game. */
void kiln_play_open(KilnSession *session, KilnRecordKind kind, const char *filename);
gboolean kiln_play_is_replaying(const KilnSessionState *state);

/* Pauses the game, writes it or its replay, and tells the user how that went. */
void kiln_play_write(KilnSession *session, KilnRecordKind kind, const char *filename);

/* What the mouse and the keys do now, for the status bar. */
const char *kiln_play_get_hint(KilnSession *session);

/* Does nothing unless a game is playing. */
void kiln_play_give(KilnSession *session, const KilnEvent *event);

/* Once a frame. The game may have quit afterwards. */
void kiln_play_update(KilnSession *session, double elapsed);
